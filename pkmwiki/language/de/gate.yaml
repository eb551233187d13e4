greeting: hallo übrigens danke also nein ja
hedge: vielleicht wahrscheinlich eventuell vermutlich angeblich angenommen glaube
condition: wenn falls ob
confirmation: ja genau richtig stimmt
success: funktioniert geklappt gelöst
change: jetzt inzwischen umgezogen gewechselt geändert verschoben mehr stattdessen
joint: und aber weil denn
function: ich mein meine der die das ist habe
referring: er sie es ihn ihm ihr dort
first_person: ich mein meine meinen meinem meiner wir unser unsere
reporting: sagt sagte meint behauptet schreibt
fiction: traum träumte geschichte beispiel übersetze
joke: scherz spaß
correction: moment quatsch
framing: in im laut bis außer nur sobald oder
assistant: assistent
narrative: >-
  und ein eine einen den dem zu mit für von im nach wie dass sich
  später danach fragte wollte brauchte versuchte entschied sagte schlug vor empfahl erklärte
