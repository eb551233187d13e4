# Words that may open a sentence of an answer, where their capital does not make them a name.
openers: >-
  according based yes also then first next finally later earlier however instead afterwards
  run use try set add check start open install change restart
