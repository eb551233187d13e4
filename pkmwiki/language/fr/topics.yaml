# See en/topics.yaml.
filler: >-
  aussi autre bien cela cette ces comme donner être faire leur merci peut peux plus pouvez si tous tout très veux
  voici votre vos
general: >-
  question réponse explication exemple résumé conseils aide problème erreur solution différence comparaison
  texte données fichier liste informations créer écrire améliorer utiliser
