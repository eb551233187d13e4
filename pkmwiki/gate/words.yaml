# The closed word classes that the evidence gate knows, by language. Each value is a list of words, split at spaces.
# In scripts without spaces, an entry is one character or a short run of them.
# A language that is missing here is still safe: there, a model's claim must repeat whole clauses of its quote.
en:
  negation: not no never none nobody nothing nowhere neither nor without hardly barely
  hedge: >-
    maybe perhaps probably possibly might presumably supposedly allegedly apparently hopefully likely unlikely
    guess suspect doubt wish pretend pretending imagine suppose supposing hypothetically almost
  # Hedges only before a statement ("I think I..."), not in "think of a name".
  belief: think believe reckon assume hope considering
  condition: if unless whether
  # "if you can" and "if that helps" are manners, not conditions.
  manners: you that it this possible so not needed necessary anyone any there
  joke: kidding joking jk
  confirmation: yes yeah yep yup correct right exactly indeed true confirmed
  success: worked works fixed solved resolved succeeded
  change: >-
    now moved move switched changed replaced instead anymore longer actually updated pushed postponed rescheduled
    quit left stopped sold correction renamed raised lowered increased decreased extended became new
  # A new clause starts at these.
  joint: and but so because cause since although though while whereas as which who why how what where when given plus also
  # Nothing true turns false when a claim leaves these out.
  filler: a an the now just really also actually currently still already btw fyi anyway lol um uh kinda
  # The same, but only before a statement: "I do not sleep well" needs its last word.
  greeting: well oh ok okay hi hey hello yes yeah no oops please remember note sorry thanks then
  # What follows these may be someone else's opinion, or no fact at all.
  reporting: >-
    say says said saying tell tells told think thinks thought believes claim claims claimed wrote writes heard
    lied rumor rumour
  fiction: dream dreamt dreamed story novel joke roleplay pretend imagine suppose hypothetically false untrue example
  # Joints whose clause cannot be parted from its neighbour: "I get dizzy when I run".
  binding: as when while whereas until except
  # A phrase that opens with one of these narrows the statement before it: "..., in my dreams".
  framing: >-
    in at on according when once until before after during had were should assuming provided providing except only
    back to from per otherwise or
  # What follows "remember that" or "it turns out" is asserted.
  factive: remember note mind out now realised realized
  # A phrase made of these alone only leads in: "Good news, ...".
  aside: >-
    by way for context background reference record info information good great bad news quick question update
    correction so and but honestly unfortunately luckily however first also again there all everyone thank you
  correction: wait sorry mean meant actually oops rather
  referring: he she it they him her them his its their there that this
  # "my thesis" after one of these exists, whatever is asked or denied about it.
  preposition: with of for to about on in at from
  relative: who which that
  auxiliary: am is are was were do does did have has had can could shall should will would may might must
  asking: what which who why how where when
  function: >-
    i me my mine myself we us our ours you your user of to in on at for from with by about into over under
    after before than then or be been being s some any all each every one up out off if these those
  calendar: >-
    january february march april june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday today tomorrow yesterday
  number: >-
    zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
    dozen half twice
de:
  greeting: hallo übrigens danke also nein ja
  negation: nicht kein keine keinen keinem keiner nie niemals nichts ohne
  hedge: vielleicht wahrscheinlich eventuell vermutlich angeblich angenommen glaube
  condition: wenn falls ob
  confirmation: ja genau richtig stimmt
  success: funktioniert geklappt gelöst
  change: jetzt inzwischen umgezogen gewechselt geändert verschoben mehr stattdessen
  joint: und aber weil denn
  function: ich mein meine der die das ist habe
  referring: er sie es ihn ihm ihr dort
es:
  greeting: hola gracias bueno
  negation: nunca jamás nada nadie ni tampoco ningún ninguna
  hedge: quizá quizás probablemente ojalá creo supongamos
  condition: si
  confirmation: sí exacto correcto claro
  success: funcionó funciona resuelto
  change: ahora ya mudé cambié cambió
  joint: y pero porque
  function: yo mi el la los las en de que soy tengo
  referring: él ella ellos ellas allí
fr:
  greeting: bonjour salut merci
  negation: ne pas jamais rien aucun aucune sans
  hedge: peut probablement crois supposons
  condition: si
  confirmation: oui exactement exact
  success: marche marché fonctionne fonctionné résolu
  change: maintenant désormais déménagé changé
  joint: et mais parce
  function: je mon le les un une est suis
  referring: il elle ils elles
it:
  greeting: ciao grazie
  negation: non mai niente nessuno senza
  hedge: forse probabilmente credo
  condition: se
  confirmation: sì esatto
  success: funziona funzionato risolto
  change: ora adesso trasferito trasferita cambiato
  joint: ma perché
  referring: lui lei loro
pt:
  greeting: olá oi obrigado obrigada
  negation: não nunca nenhum nenhuma
  hedge: talvez provavelmente acho
  condition: se caso
  confirmation: sim exato
  success: funcionou funciona resolvido
  change: agora mudei mudou
  joint: mas porque
  referring: ele ela eles elas
nl:
  greeting: hoi trouwens bedankt
  negation: niet geen nooit niets zonder
  hedge: misschien waarschijnlijk
  condition: als indien
  confirmation: ja klopt precies
  success: werkt gelukt opgelost
  change: nu verhuisd veranderd
  joint: maar omdat
  function: ik mijn het een
  referring: hij zij ze
ru:
  greeting: привет кстати спасибо
  negation: не нет никогда ни без
  hedge: возможно наверное может кажется бы
  condition: если ли
  confirmation: да верно точно
  success: сработало работает помогло получилось
  change: теперь переехал переехала больше
  joint: и но потому
  referring: он она они там
zh:
  greeting: 你好 谢谢
  negation: 不 没 沒
  hedge: 可能 也许 大概 或许
  condition: 如果 假如 要是 假设
  confirmation: 对 是的
  success: 成功 解决 好了
  change: 现在 搬 改 换
  referring: 他 她 它
ja:
  greeting: こんにちは ちなみに
  negation: ない ません なかった
  hedge: かも たぶん 多分
  condition: もし なら
  confirmation: はい
  success: 解決 動いた できました
  change: 引っ越 変更 今は
  referring: 彼女 彼
