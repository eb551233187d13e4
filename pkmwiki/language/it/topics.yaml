# See en/topics.yaml.
filler: >-
  altro anche bene essere fare favore grazie molto ogni più può puoi questa questo se tutto voglio
general: >-
  domanda risposta spiegazione esempio riassunto consigli aiuto problema errore soluzione differenza confronto testo
  dati elenco informazioni creare scrivere migliorare usare
