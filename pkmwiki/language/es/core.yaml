name: Spanish
stemmer: spanish
stop: >-
  el la los las un una unos unas y o pero de del a al en con por para sin sobre que qué como cómo cuando donde dónde
  cuál porque si no es son soy está están estoy ser hay tengo tiene he ha yo tú él ella mi mis tu su sus me te se le lo
  nos este esta esto ese eso muy más ya también puedes puedo
negation: no nunca jamás nada nadie ni tampoco ningún ninguna sin
month: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
days_away: ayer=-1 hoy=0
date_link: de del
before_month: en desde hasta
