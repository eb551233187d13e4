name: Polish
stemmer: polish
stop: >-
  i oraz lub ale ja ty on ona my mój moja moje jest są jestem być mam ma nie tak z ze w we na do od dla po przez o się
  że to ten ta co jak gdzie kiedy dlaczego czy który która już bardzo mi mnie
negation: nie nigdy nic bez
month: >-
  styczeń|stycznia|styczniu luty|lutego|lutym marzec|marca|marcu kwiecień|kwietnia|kwietniu maj|maja|maju
  czerwiec|czerwca|czerwcu lipiec|lipca|lipcu sierpień|sierpnia|sierpniu wrzesień|września|wrześniu
  październik|października|październiku listopad|listopada|listopadzie grudzień|grudnia|grudniu
days_away: wczoraj=-1 dziś=0 dzisiaj=0 jutro=1
before_month: w we od
