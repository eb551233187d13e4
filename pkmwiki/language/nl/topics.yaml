# See en/topics.yaml.
filler: >-
  alle alleen al andere bent daar dan deze doen door dus echter eens enkele gaan gaat geef geven goed graag haar had
  hebt hem hier hun iets jullie kunnen kunt maak maken meer moet moeten mogelijk na nu onder ons onze tot tussen u uw
  veel volgende waar waren wel welke werd wil willen worden zal zelf zich zo zoals zonder zou zullen
general: >-
  vraag vragen antwoord uitleg voorbeeld overzicht samenvatting advies tips hulp probleem fout oplossing verschil
  tekst gegevens bestand lijst kosten informatie schrijven verbeteren gebruik
