# See en/topics.yaml.
filler: >-
  alle andere bitte dann diese dieser etwas geben gibt gut hier ihr ihre ihnen kann kannst können machen mehr
  möchte muss nur sehr sich so soll um werden wird würde
general: >-
  Frage Antwort Erklärung Beispiel Übersicht Zusammenfassung Tipps Hilfe Problem Fehler Lösung Unterschied
  Vergleich Text Daten Datei Liste Kosten Informationen erstellen schreiben verbessern erklärt
