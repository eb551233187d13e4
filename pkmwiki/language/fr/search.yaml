asks:
  number: combien
  time: quand
  assistant: recommandé conseillé suggéré
  reason: pourquoi
reason: parce que, car, cause, raison
courtesy: désolé désolée excuses
