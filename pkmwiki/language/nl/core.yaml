name: Dutch
stemmer: dutch
stop: >-
  de het een en of maar ik je jij hij zij ze we wij mijn jouw zijn is ben was heb heeft hebben wordt kan kun niet geen
  met voor van naar op in aan bij uit over om te dat dit die deze wat wie waar hoe waarom als ook nog er me mij
negation: niet geen nooit niets zonder
month: januari februari maart april mei juni juli augustus september oktober november december
days_away: gisteren=-1 vandaag=0 morgen=1
before_month: in sinds tot
