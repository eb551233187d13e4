# The small words that give an English clause its structure. Each list is words separated by spaces.

subject: i we you he she it they there
object: me us him them myself ourselves yourself himself herself itself themselves mine ours yours
possessive: my our your his her its their
determiner: a an the this that these those some any every each all both another no several many few most either
preposition: >-
  about above across after against along among around as at before behind below beside between beyond by despite down
  during except for from in inside into near of off on onto out outside over per since through throughout till to
  toward towards under until up upon versus via vs with within without
conjunction: and or but so because although though while whereas if unless whether nor than yet plus once whenever
question: what which who whom whose where when why how
auxiliary: am is are was were be been being have has had do does did will would can could shall should may might must
negation: not never
adverb: >-
  absolutely actually again almost already also always anymore apparently barely basically certainly completely
  currently definitely eventually ever even extremely fairly finally first frequently generally genuinely honestly
  initially just kinda lately literally longer mainly maybe mostly normally now nowadays occasionally officially often
  only originally perhaps personally possibly presently pretty previously primarily probably quite rarely rather really
  recently regularly seldom seriously simply slightly slowly sometimes somewhat soon sorta still strongly successfully
  super then too totally truly typically usually very nearly
number: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen
# Words that stand for something without saying what.
vague: >-
  something anything everything nothing someone anyone everyone somebody anybody everybody thing things stuff one ones
  lot lots bit more less much else other others same way ways kind sort here well good great fine ok okay nice better
  best right wrong sure able like such own too back enough first second third last latter former idea version option
  scratch while
abbreviation: mr mrs ms dr prof st sr jr vs e.g i.e approx no inc ltd mt fig jan feb aug sept sep oct nov dec
month: january february march april may june july august september october november december
short_month: jan feb mar apr jun jul aug sep sept oct nov dec
weekday: monday tuesday wednesday thursday friday saturday sunday
period: day week weekend month year quarter semester term summer winter spring autumn fall night morning evening
day: today tomorrow yesterday tonight noon midnight christmas easter

# Verbs by their base form. Regular endings are worked out, so an unlisted verb in -ed or -ing is still recognised.
verb: >-
  accept achieve act add adjust admit adopt adore advise affect afford agree aim allocate allow analyse analyze
  announce answer appear apply appreciate approve argue arrange arrive ask assign assist assume attach attempt attend
  audit automate average avoid babysit bake ban bank bark believe belong bike block board book boost borrow bother
  brainstorm brew budget bump bury cache calculate call camp cancel care carry cause celebrate chair change charge chat
  check clarify classify clean clear climb close coach code collaborate collect combine commit commute compare compete
  compile complete compose compute configure confirm connect consider consist consult contact contain continue
  contribute convert cook coordinate copy correct count cover craft crash create crochet cry cycle dance date debug
  decide decline decrease define delay delete deliver depend deploy describe design despise detest develop diagnose die
  direct disagree discover discuss dislike display ditch divorce donate double doubt downgrade download draft dream
  drop earn edit elaborate email employ enable encounter end enjoy enrol enroll ensure enter estimate evaluate exercise
  exist expand expect experience expire explain explore export extend extract face fail fancy fear fetch figure file
  fill finalize finish fire fix focus follow format found freelance fund gain garden gather generate graduate guess
  guide hand handle happen hate head help highlight hike hire hope host identify ignore imagine implement import
  improve include increase inherit insert insist install integrate intend interview introduce invest invite involve jog
  join jump kick kill knit lack land launch learn lease lift like limit list listen live load loathe log look love
  lower maintain manage march mark marry match matter measure meditate mention mentor merge migrate mind miss modify
  move name need negotiate note notice observe occur offer open operate optimise optimize order organise organize
  outline owe own pack paint park pass paste pause perform phone pick plan plant play point post postpone practice
  practise pray prefer prep prepare prescribe present print prioritise prioritize proceed produce program promise
  promote proofread propose prove provide publish pull purchase pursue push qualify race raise rank rate reach realise
  realize recall receive recommend record recover reduce refactor refer refinance register reject release relocate rely
  remain remember remind remove rename renew renovate rent repair repeat rephrase replace reply report request require
  reschedule rescue research reserve reside resign resolve respond retire return reveal review revise roll row sail
  save scan schedule scrap score search secure seem select serve settle sew share shift ship shop sign simplify
  simulate ski skip smoke snore solve sort sound specialise specialize specify stand start state stay stop store stream
  struggle study submit subscribe succeed suffer suggest suit summarise summarize supervise support suppose surf
  suspect swap switch talk target taste tend test thank total track trade train transfer translate travel treat trim
  trust try turn tutor type uninstall update upgrade upload use value verify visit volunteer vote wait walk want wash
  watch weigh welcome wish wonder work worry wrap emphasize emphasise transition pivot remodel derive lie text claim
  pretend expose shorten lengthen triple halve shrink cap reset slip
# base/past/participle, for the verbs that take no -ed.
irregular: >-
  become/became/become begin/began/begun bite/bit/bitten break/broke/broken bring/brought build/built buy/bought
  catch/caught choose/chose/chosen come/came/come cost/cost cut/cut deal/dealt draw/drew/drawn drink/drank/drunk
  drive/drove/driven eat/ate/eaten fall/fell/fallen feed/fed feel/felt fight/fought find/found fit/fit fly/flew/flown
  forget/forgot/forgotten freeze/froze/frozen get/got/gotten give/gave/given go/went/gone grow/grew/grown hang/hung
  hear/heard hit/hit hold/held hurt/hurt keep/kept know/knew/known lay/laid lead/led learn/learnt leave/left lend/lent
  let/let lose/lost make/made mean/meant meet/met pay/paid put/put quit/quit read/read rebuild/rebuilt
  rewrite/rewrote/rewritten ride/rode/ridden rise/rose/risen run/ran/run say/said see/saw/seen seek/sought sell/sold
  send/sent set/set shoot/shot show/showed/shown shut/shut sing/sang/sung sit/sat sleep/slept speak/spoke/spoken
  spend/spent split/split stand/stood steal/stole/stolen stick/stuck swim/swam/swum take/took/taken teach/taught
  tear/tore/torn tell/told think/thought throw/threw/thrown understand/understood wake/woke/woken wear/wore/worn
  win/won withdraw/withdrew/withdrawn write/wrote/written
# Words with a verb's ending that are none.
not_verb: >-
  thing something anything everything nothing morning evening during string spring ceiling wedding sibling king ring
  bed red shed speed seed weed hundred breed tweed indeed embed advanced experienced detailed interesting amazing
  existing upcoming boring
# After a noun these describe it ("a dog named Rex") more often than they start a predicate.
describing: named called titled entitled based located scheduled related aged given attached used required needed dated

# Chat spelling, and what it stands for.
spelling: >-
  i=I im=I'm iam=I_am ive=I've dont=don't doesnt=doesn't didnt=didn't cant=can't cannot=can't wont=won't isnt=isn't
  arent=aren't wasnt=wasn't havent=haven't hasnt=hasn't wouldnt=wouldn't couldnt=couldn't shouldnt=shouldn't
  whats=what's thats=that's theres=there's heres=here's hows=how's wheres=where's hes=he's shes=she's youre=you're
  theyre=they're weve=we've gonna=going_to wanna=want_to gotta=got_to u=you ur=your pls=please plz=please cuz=because
  coz=because bc=because cos=because becuase=because becasue=because tho=though thx=thanks teh=the ahve=have hvae=have
  fav=favorite fave=favourite tmrw=tomorrow tmr=tomorrow

# A sentence with two more of the first kind than of the second is in another language.
foreign: >-
  ich mein meine und der das ist nicht ein eine mit für steht je mon les une est avec pour dans el los una que con para
  por estoy tengo ik het een mijn niet sono che della não uma meu jag och inte
native: the my our and is to of with for have
# After a participle, these show that it describes the noun before it.
describing_preposition: by in on at for with to from
unit: cm kg lbs kilos pounds euros dollars km miles
# What follows these in a sentence is not taken for granted.
supposing_word: if unless whether suppose assuming imagine when whenever once would
passive_helper: is are was were has have been being having got gotten getting
direction: up down back forward out ahead
# Before a value.
roughly: about around approximately roughly nearly almost over under just only next
# These end the phrase that a value stands in.
turning: due despite without like instead given considering including especially
moment: hour hours minute minutes
# After "'s", these are verbs: "Teo's settling in".
ongoing_verb: go get do settle start leave stay come take work live study
indefinite: something anything
clock: am pm
# What follows these is only wished for.
ensuring: sure ensure so hope hoping wish want like need
arriving: to into onto
elapsed: since lately already after
