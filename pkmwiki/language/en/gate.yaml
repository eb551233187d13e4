# The closed word classes that the evidence gate knows. Negations and months are in core.yaml.
# A language without this file is still safe: there, a model's claim must repeat whole sentences of its quote.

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
# Numbers that core.yaml lacks.
number: billion half twice
first_person: i my we our me
# A particle that links a clause to the next and leaves it true. English has none; Japanese has が.
trailing: ""
# An article's sentence that rests on the assistant's words must have this word.
assistant: assistant
# With these an article tells what happened in a chat. They add no fact of their own.
narrative: >-
  ask want need try work look use say tell explain suggest recommend advise propose offer give provide write list note
  describe answer reply report mention show point find learn decide choose plan consider help start begin keep remain
  gave wrote told said found chose began kept got get make made go went having set call include add state request
  assistant tool chat question problem error fix way option approach advice example step cause result
  later earlier first last next again other another same several such including using via through without between
  until against during like more most both either own only could would open unsolved confirm time month year
# What a rewording may add to make a sentence of a terse note.
glue: >-
  i my me we our a an the am is are be s have has it that which to of for on in at with from and as
# The same, but only together with a subject that the note lacks: "I use", "I want".
note_verb: use want need prefer
# Dropping one of these from the start of a note changes nothing.
note_opener: let lets us and but so
# A phrase that opens with one of these only adds to the statement before it.
adding: with which who that
