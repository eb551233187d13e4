name: German
stemmer: german
stop: >-
  der die das den dem des ein eine einen einem einer und oder aber ich du er sie es wir ihr mein meine meinen mich mir
  dich dir sich ist sind bin war habe hat haben wird werden kann kannst nicht kein keine mit für von zu zum zur auf aus
  bei nach im in an am um über wie was wer wo warum wenn dass auch noch nur schon sehr bitte diese dieser so als
negation: nicht kein keine keinen keinem keiner nie niemals nichts ohne
month: januar februar märz april mai juni juli august september oktober november dezember
days_away: gestern=-1 heute=0 übermorgen=2 vorgestern=-2
before_month: im seit bis ab
