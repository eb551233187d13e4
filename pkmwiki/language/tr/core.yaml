name: Turkish
stemmer: turkish
stop: >-
  ve veya ama bir bu şu o ben sen biz benim bana için ile gibi de da mi mı mu ne nasıl neden nerede çok daha en var yok
  değil olarak olan her ki
negation: değil yok hiç asla
month: ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık
days_away: dün=-1 bugün=0 yarın=1
