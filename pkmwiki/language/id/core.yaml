name: Indonesian
stemmer: indonesian
stop: >-
  yang dan atau tetapi saya aku kamu anda dia kami kita ini itu di ke dari untuk dengan pada dalam adalah ada tidak
  bukan akan sudah bisa apa bagaimana mengapa juga sangat tolong
negation: tidak bukan belum tanpa
month: januari februari maret april mei juni juli agustus september oktober november desember
days_away: kemarin=-1 besok=1
before_month: pada bulan sejak
