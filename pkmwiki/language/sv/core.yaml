name: Swedish
stemmer: swedish
stop: >-
  och eller men jag du han hon vi de den det en ett min mitt mina är var har hade kan ska inte med för av till på i om
  från att som vad hur varför när så också mig
negation: inte aldrig ingen inget utan
month: januari februari mars april maj juni juli augusti september oktober november december
days_away: igår=-1 idag=0 imorgon=1
before_month: i sedan
