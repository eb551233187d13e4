name: Italian
stemmer: italian
stop: >-
  il lo la i gli le un uno una e o ma di del della dei delle a al alla da dal in nel nella con su per che chi come dove
  quando perché se non è sono sei ho ha hanno essere io tu lui lei noi mio mia mi ti si ci questo questa più molto anche
  puoi cosa
negation: non mai niente nessuno senza
month: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
days_away: ieri=-1 oggi=0 domani=1
date_link: del
before_month: a in da
