standing: immer, niemals, nie, ab jetzt, ab sofort, in zukunft, künftig, jedes mal, merk|merke dir, wir nutzen|verwenden|benutzen, in diesem projekt
habit: ^ bitte? keine|kein, ^ bitte? nutze|verwende|benutze|vermeide, ich will|möchte keine|kein|nicht
directive: darf|dürfen nicht|nur, muss, müssen, höchstens
normative: soll, sollen, sollte, sollten, stelle sicher
contrast: statt, anstatt, anstelle
general: alle, jede, jeder, jedes, überall
practice: kommentare, dokumentation, abhängigkeiten, deutsch, englisch
one_off: diesmal, erstmal, heute, hier, vielleicht, immer noch, noch immer
diagnosis: das problem ist|war|liegt|lag, die ursache, der fehler ist|war|liegt|lag, weil, fehlt, fehlte, liegt daran
remedy: die lösung, behoben, korrigiert, ersetzt, geändert
looking: ich schaue|prüfe|überprüfe|lese, lass mich * prüfen|schauen|nachsehen
pleasantry: ^ fertig|perfekt|erledigt $, du hast recht
unfinished: noch nicht, noch offen, nächste schritte, ich konnte nicht, du musst noch
reason: weil, damit, zu vermeiden, sonst
decision: entschieden, gewählt, ich empfehle
agreement: ^ ja|genau|passt, ^ ok
bug_found: die ursache, das problem ist|war, problem gefunden
error_report: diesen|folgenden fehler, fehlermeldung
persisting: immer noch, gleicher|derselbe fehler
relieved: funktioniert jetzt, geht jetzt
