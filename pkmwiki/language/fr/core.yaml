name: French
stemmer: french
stop: >-
  le la les un une des du de et ou mais je tu il elle nous vous ils on mon ma mes ton ta son sa ses ce cette ces est
  sont suis ai a avons être avoir ne pas que qui quoi comment pourquoi où dans en à au aux avec pour par sur sans plus
  très aussi me moi se si j'ai c'est qu'il peux
negation: ne pas jamais rien aucun aucune sans
month: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
days_away: hier=-1 aujourd'hui=0 demain=1
before_month: en depuis
