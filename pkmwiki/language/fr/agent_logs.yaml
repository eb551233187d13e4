standing: toujours, jamais, désormais, à partir de maintenant, à chaque fois, souviens-toi, je préfère, on utilise, dans ce projet, sans me demander
habit: n'utilise|n'ajoute|n'écris pas, ne fais|mets|touche|crée pas, ^ utilise, ^ évite, ^ pas de, je ne veux pas
directive: ne doit|doivent|faut pas, doit, doivent, il faut, au maximum
normative: devrait, devraient, assure-toi
contrast: au lieu de, plutôt que
general: tous, toutes, chaque, partout
practice: branche, commentaires, dépendances, français, anglais
one_off: cette fois, pour l'instant, aujourd'hui, ici, peut-être, toujours pas|la|le|rien
diagnosis: le problème est|était|vient|venait, la cause, l'erreur vient|est, parce que, à cause de, il manque, manquant
remedy: la solution, corrigé, je vais corriger|modifier|ajouter, remplacé
looking: je vais vérifier|regarder|lire|examiner|chercher, laisse-moi vérifier|regarder, vérifions
pleasantry: ^ parfait|terminé|voilà $, tu as raison, vous avez raison
unfinished: il reste, pas encore, prochaines étapes, je n'ai pas pu
reason: parce que, afin de, pour éviter, puisque, sinon
decision: décidé, j'ai choisi, je recommande, opté
agreement: ^ oui|d'accord|vas-y, ^ ok
bug_found: la cause, le problème est|était|vient, trouvé le problème
error_report: cette erreur, une erreur
persisting: toujours pas, même erreur
relieved: ça marche, ça fonctionne
