greeting: bonjour salut merci
hedge: peut probablement crois supposons
condition: si
confirmation: oui exactement exact
success: marche marché fonctionne fonctionné résolu
change: maintenant désormais déménagé changé
joint: et mais parce
function: je mon le les un une est suis
referring: il elle ils elles
first_person: je mon ma mes nous notre
