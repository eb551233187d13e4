name: Portuguese
stemmer: portuguese
stop: >-
  o a os as um uma e ou mas de do da dos das em no na nos nas ao com por para sem sobre que como quando onde qual porque
  se não é são sou está estou ser tem tenho foi eu você ele ela meu minha seu sua me isso este esta esse essa muito mais
  já também pode
negation: não nunca nenhum nenhuma nada sem
month: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
days_away: ontem=-1 hoje=0 amanhã=1
date_link: de
before_month: em desde até
