worked: ça marche|fonctionne, a marché|fonctionné, ^ parfait $
failed: marche|fonctionne toujours? pas, pas marché|fonctionné, même erreur
thanks: merci, merci beaucoup
courtesy: bien sûr, certainement, désolé, je suis désolé, de rien
unable: je ne peux pas, en tant que modèle
