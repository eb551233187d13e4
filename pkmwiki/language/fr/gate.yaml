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
reporting: dit disait pense prétend écrit
fiction: rêve rêves rêvé histoire exemple traduis
joke: blague plaisante
correction: pardon attends enfin
framing: dans en quand selon sauf seulement ou
