# Classes of English words, for finding claims: first the parts of speech, then classes of meaning.
# Verbs and nouns are in their base form.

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
# Words that stand for something without saying what.
vague: >-
  something anything everything nothing someone anyone everyone somebody anybody everybody thing things stuff one ones
  lot lots bit more less much else other others same way ways kind sort here well good great fine ok okay nice better
  best right wrong sure able like such own too back enough first second third last latter former idea version option
  scratch while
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
  save scale scan schedule scrap score search secure seem select serve settle sew share shift ship shop sign simplify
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

# Words that no other language shares with English.
native: the my our and with have
# What follows these in a sentence is not taken for granted.
supposing_word: if unless whether suppose assuming imagine when whenever once would
direction: up down back forward out ahead
moment: hour hours minute minutes
arriving: to into onto
elapsed: since lately already after

# Verbs of how someone lives, when they stand in the present.
life_verb: >-
  live reside work own rent teach study run manage lead bank pay owe earn take drive ride speak play sing coach host
  volunteer attend commute wear eat drink smoke suffer struggle weigh report belong specialise specialize practice
  practise train swim cook bake collect sell operate maintain supervise employ mentor tutor freelance use grow come
  cycle hike climb meditate sleep wake travel invest subscribe support rely deploy store serve keep follow spend
liking_verb: like love prefer enjoy hate dislike adore loathe detest despise avoid value fancy
# Verbs of an event that leaves things different.
change_verb: >-
  move relocate switch change swap replace migrate upgrade downgrade rename quit resign retire leave stop cancel ditch
  drop scrap start begin join enrol enroll graduate marry divorce adopt buy purchase sell inherit hire fire promote
  sign launch found open close publish release ship finish complete win lose bury die book reschedule postpone extend
  raise increase reduce lower cut bump up double diagnose prescribe accept become grow pay refinance renew register
  submit approve allocate donate rescue meet attend celebrate break pass shut end resume recover qualify land return
  turn split step expire wipe kick cross tow decommission sunset deprecate hand settle transfer
deciding_verb: decide choose pick agree commit settle opt prioritize prioritise stick
# Verbs of a longer undertaking, when it is under way or intended.
project_verb: >-
  build make create develop design write work plan learn study train prepare apply launch start open renovate save move
  relocate travel visit teach take follow use run read recover raise organise organize host pursue finish major live
  stay retire expect date research buy sell practice practise aim become switch lose quit hire attend marry rent
  remodel conduct grow
# Verbs of a wish that outlasts the chat.
goal_verb: >-
  learn become move relocate retire lose quit study visit travel buy adopt pursue launch marry graduate own emigrate
  transition pivot
# Verbs of thinking and talking, which frame a request rather than state a fact.
mental_verb: >-
  wonder think know understand see hear mean guess suppose assume believe hope wish doubt feel seem sound appear ask
  tell say appreciate thank agree disagree notice realise realize remember forget recall mention imagine worry care
  mind look seek search propose suggest request apologize apologise refer talk chat discuss find let bet insist promise
  swear lie
# Verbs of the task at hand.
task_verb: >-
  solve calculate compute figure fix debug implement convert extract print display generate parse check verify test try
  attempt encounter receive paste attach provide share send describe explain show list select click type enter load
  download upload import export copy insert remove delete modify edit sort filter plot draw optimize optimise ensure
  handle integrate configure install set define pass call apply improve do include need want update
# Verbs that open a request.
request_verb: >-
  help give write make tell show explain suggest recommend list create generate draft provide describe find fix plan
  translate summarise summarize rewrite outline compare check review brainstorm design build let keep leave assume
  calculate convert add include use answer act advise teach guide walk craft come prepare produce put send trim sort
wanting_verb: want need like love wish hope plan intend aim try look
handover_verb: >-
  translate summarise summarize proofread rewrite rephrase paraphrase reword edit correct polish shorten improve revise
  analyse analyze classify critique review grade rate continue complete finish simplify format extract reply respond
  read check fix trim convert transcribe expand condense punctuate tidy interpret parse evaluate tldr solve answer

# A speaker's mood or state of mind, which passes.
feeling: >-
  worried concerned stressed anxious nervous excited thrilled glad happy sad curious confused unsure sure uncertain
  stuck bored tired hungry thirsty sleepy sorry afraid scared frustrated annoyed angry upset surprised impressed
  pleased grateful thankful lost ready done fine good ok okay back here busy late torn overwhelmed aware able unable
  open willing eager keen hopeful confident proud relieved exhausted drunk cold hot sick ill well serious right wrong
  correct clear satisfied disappointed puzzled skeptical sceptical intrigued alone awake free home kidding joking
  freezing starving numb furious touched craving stoked
# What a person can lastingly be, without an article.
trait: >-
  vegan vegetarian pescatarian keto allergic intolerant diabetic prediabetic coeliac celiac asthmatic autistic dyslexic
  deaf blind colorblind colourblind disabled pregnant married single divorced engaged widowed separated retired
  unemployed employed self-employed based born left-handed right-handed sober teetotal fluent bilingual gay lesbian
  trans nonbinary non-binary bisexual gluten gluten-free lactose dairy-free kosher halal muslim jewish christian
  catholic hindu buddhist atheist certified licensed qualified enrolled responsible passionate interested introverted
  overweight diagnosed male female new familiar experienced proficient located breastfeeding debt-free remote freelance
  insured vaccinated anemic anaemic reluctant sensitive hesitant job-hunting house-hunting breast-feeding
  mortgage-free
person: >-
  wife husband partner spouse girlfriend boyfriend fiance fiancee fiancé fiancée ex son daughter kid child children
  baby toddler teenager twin mother mom mum father dad parent sister brother sibling niece nephew aunt uncle cousin
  grandma grandmother grandpa grandfather grandson granddaughter grandchild grandchildren grandkid grandparent stepson
  stepdaughter mother-in-law father-in-law sister-in-law brother-in-law friend roommate flatmate housemate lodger
  tenant landlord landlady neighbor neighbour boss manager supervisor colleague coworker co-worker cofounder co-founder
  teammate mentor advisor adviser professor teacher tutor student coach trainer doctor doc gp dentist therapist physio
  vet lawyer attorney accountant employee staff intern assistant nanny family client newborn infant learner pupil
  auntie gran granny nan grandad
pet: >-
  dog cat puppy kitten rabbit hamster parrot horse pony tortoise turtle budgie goldfish ferret gecko pet beagle
  labrador retriever poodle terrier bulldog husky collie spaniel dachshund greyhound chihuahua corgi pug shepherd
  cockapoo labradoodle lurcher whippet
condition: >-
  asthma diabetes adhd autism anxiety depression arthritis eczema psoriasis migraine allergy epilepsy cancer insomnia
  hypertension hypothyroidism hyperthyroidism ibs crohn pcos endometriosis dyslexia ocd ptsd bipolar apnea apnoea gerd
  reflux gout anemia anaemia tinnitus sciatica scoliosis fibromyalgia lupus copd osteoporosis glaucoma acne rosacea
  disease disorder syndrome intolerance deficiency disability pressure cholesterol surgery pregnancy injury pacemaker
  iud crutches wheelchair chronic condition diagnosis thyroid herpes hiv knee hip shoulder braces wrist ankle chemo
  liver kidney chemotherapy dialysis stutter
medicine: >-
  insulin inhaler medication meds medicine prescription dose dosage mg mcg antidepressant statin contraceptive aspirin
  metformin levothyroxine synthroid adderall ritalin vyvanse zoloft prozac lexapro wellbutrin xanax ozempic lithium
  warfarin eliquis gabapentin lipitor prednisone bupropion buspirone buspar trazodone lamictal lamotrigine keppra
  topamax topiramate depakote seroquel quetiapine abilify effexor cymbalta celexa paxil klonopin ativan valium ambien
  concerta strattera lyrica humira enbrel dupixent methotrexate plaquenil spironolactone finasteride accutane
  isotretinoin tretinoin albuterol ventolin symbicort singulair montelukast xarelto plavix coumadin crestor norvasc
  furosemide lasix jardiance januvia glipizide mounjaro wegovy lantus prilosec nexium pepcid famotidine suboxone
  methadone naltrexone tamoxifen estradiol progesterone testosterone hrt allopurinol flomax tamsulosin valtrex
  valacyclovir cpap supplement
medicine_ending: pril sartan olol statin prazole oxetine traline opram azepam dipine glutide thiazide triptan faxine
# Things that belong to a life or a livelihood.
belonging: >-
  job career company business startup firm agency shop store restaurant cafe bakery brand team department office school
  university college degree masters phd thesis dissertation course class exam club band choir church gym league charity
  nonprofit house home flat apartment condo farm garden room kitchen car van truck bike bicycle motorbike motorcycle
  boat kayak canoe phone laptop desktop computer pc mac macbook iphone ipad tablet camera guitar piano violin oven blog
  podcast channel newsletter novel book website app application platform product project paper salary income rent
  mortgage loan debt budget savings pension insurance bank subscription membership visa passport citizenship
  qualification background diet hobby interest strength routine timezone address email name nickname birthday age
  pronoun language editor stack favorite favourite internship contract shift commute gpa weight height major role rate
  marathon trip vacation holiday honeymoon estate portfolio studio clinic hospital library lease license licence
  software tool account microwave number research values lifestyle certificate certification diploma leave inheritance
occasion: >-
  wedding meeting standup stand-up appointment interview deadline exam flight trip party conference workshop launch
  release sprint retro review demo recital concert race marathon surgery ceremony reunion anniversary birthday lesson
  class session webinar defense defence viva offsite festival reception rehearsal funeral graduation move sync checkup
  practice pickup club delivery closing hearing visit bootcamp probation treatment presentation retreat call
# Parts of a running system, which have settings worth remembering.
system: >-
  server service database db api cluster repo repository pipeline prod production staging backend frontend region
  domain port host bucket ci backup nas router wifi vpn gateway queue cache dashboard monorepo codebase site branch
  timeout tier quota container ttl
# What a task is about, and nothing after it.
artefact: >-
  list array string function method variable dataset dataframe data table column row file folder directory script code
  snippet object struct vector matrix graph tree node integer value input output error exception bug issue problem
  question query regex loop button div element component field form image text sentence paragraph word document csv
  json xml html pdf spreadsheet sheet cell formula equation set item point line model command message response answer
  result example solution task trouble difficulty doubt request prompt test parameter index map dictionary module
  package interface type page tab step option information info detail summary help advice tip suggestion recommendation
  explanation feedback probability coin dice die ball puzzle riddle story poem essay letter post description clue
  choice feeling sense look chance warning traceback log endpoint approach amount total subtotal temperature circle
  rectangle triangle square distance synonym box interval commit part ending proof guess argument photo picture video
  joke bunch recursion fraction factor
# States of a body or a day that pass.
passing: >-
  headache cold flu fever cough hangover nap lunch dinner breakfast snack shower toilet bed couch hurry mood break
  fridge freezer leftover minute moment second symptom rash sore nausea diarrhea throat dizzy nauseous pill ingredient
  chicken beef rice pasta egg tomato onion potato broccoli cheese milk flour bread apple banana vegetable fun blast ear
  nose eye stomach key mind antibiotic drop butter cup sugar train bus plane coffee dose
# Words that tie a statement to a habit, or to a change.
habit: >-
  every daily weekly monthly yearly annually nightly always usually normally typically regularly often never mornings
  evenings nights weekends weekdays mondays tuesdays wednesdays thursdays fridays saturdays sundays years months
  full-time part-time remotely mostly mainly times twice
change: >-
  now anymore longer new instead again finally officially permanently old last final due nowadays dead cancelled
  canceled gone
# Words that point at the message itself.
pointer: following above below attached here this these
request: please ideas idea tips advice thoughts suggestions recommendations help checklist thanks any
# After a comma, these open a request with no verb.
sought: best easiest cheapest quickest
# Kinds of text that a user hands over, and kinds that are made up.
document: >-
  text email e-mail mail message letter paragraph sentence passage article post review comment transcript essay excerpt
  note notes draft story poem lyrics bio tweet thread document abstract intro introduction line quote speech newsletter
  dialogue conversation chat log error output content question problem exercise prompt ad listing description reply
  profile homework
fiction: >-
  story poem song lyrics rap novel monologue dialogue scene screenplay fanfic fanfiction character narrator joke riddle
  haiku tale fiction protagonist villain diary
female: >-
  wife girlfriend fiancee fiancée daughter mother mom mum sister niece aunt grandma grandmother granddaughter landlady
  girl woman lady auntie gran granny nan mummy mommy stepdaughter mother-in-law sister-in-law mrs ms miss
male: >-
  husband boyfriend fiance fiancé son father dad brother nephew uncle grandpa grandfather grandson boy man guy grandad daddy
  stepson father-in-law brother-in-law mr
title: dr doctor prof professor mr mrs ms miss
# Words before "roleplay" or "imagine" that ask the assistant to join in.
inviting: let's lets let us you please now just ok okay can could we want wanna to start begin do this
# Sums about these are someone's real sums.
livelihood: rent salary mortgage income loan debt pension savings tax taxes insurance budget dose mg calories wedding
# The label of a turn in a pasted dialogue, and labels that are not.
party: me user customer client agent assistant interviewer patient q narrator him her
label: >-
  topic length context background update edit goal task example step tip name question problem details info information
  situation character ooc note
# After a comma, these open a remark on the fact before.
commenting: especially like given considering particularly specifically including such just exactly even maybe hopefully
# Having one of these is a fact in itself, so "my wife" in a question is worth a claim.
household: >-
  wife husband girlfriend boyfriend fiance fiancee son daughter kid baby toddler teenager twin grandson granddaughter
  newborn roommate flatmate housemate tenant lodger
diagnosis: >-
  asthma diabetes adhd autism depression arthritis eczema psoriasis migraines epilepsy insomnia hypertension
  hypothyroidism ibs pcos endometriosis dyslexia ocd ptsd apnea gerd gout tinnitus sciatica scoliosis lupus copd
remedy: >-
  medication medications meds medicine prescription dose dosage mg mcg inhaler injection injections shots pills tablets
  patch
# "Which city?" asks for one of the user's particulars. A reply with an evasion in it gives none.
particular: city town country state version os distro framework breed industry field
# Two of these mark a message as a task in programming or mathematics.
programming: >-
  code function script array string variable error exception dataframe dataset regex loop class method object python
  javascript css html sql json csv column columns file files output input implement compile syntax algorithm git docker
  api cors commits container deploy bot flask intervals tables row rows query queries schema endpoint parser parse
  integer float boolean struct pointer thread async callback component render hook directory folder makefile config
  compiler debug debugger stdout stdin parameter parameters argument arguments returns index node nodes edges vector
  matrix tensor epoch epochs loss gradient cnn neural numpy pandas pytorch tensorflow sklearn matplotlib pygame bash
  powershell excel formula spreadsheet vba macro mysql sqlite nginx websocket http url fetch div dropdown widget plugin
  module package import install command terminal cli queue cache typescript java rust haskell golang php kotlin swift
  matlab latex xml yaml ddl byte bytes bits equation integral derivative derive theorem prove radius sphere velocity
  probability median variance distribution plot axis iterate recursion recursive inputs outputs dictionary tuple sensor
  pixel pixels snippet refactor constructor instance instances
# With these, a date lies ahead even when the verb is in the past: "we booked it for May 3".
scheduling_verb: book schedule reschedule postpone push extend plan commit set
yearly: birthday anniversary born
calling: job career profession field business role position
# Undertakings that "my ..." in a request shows the user to have.
venture: >-
  company business startup agency shop store restaurant cafe bakery brand team channel podcast blog newsletter band
  thesis dissertation novel farm studio clinic nonprofit salon gym hotel practice consultancy charity club academy
  marketplace boutique bar label
# "As a result" names no role.
connective: result rule reminder test bonus follow-up followup side consequence matter last first start joke kid child
software: app application project website platform game tool software account
# After a past verb, these make it a change: "gave up", "took over", "handed back".
particle: up off over back out down away
hearsay_verb: hear read see say learn
# Words that place a statement in the speaker's own present.
recent: today tomorrow yesterday tonight now ago last next anymore nowadays soon just recently finally
# Someone else may take one of these roles, while what was said of the person stays true.
changing_role: >-
  girlfriend boyfriend fiance fiancee fiancé fiancée boss manager landlord therapist trainer coach dentist accountant
# "We met" is said of the speaker and the person just named.
mutual_verb: meet marry split
group: children family staff
# "It helps" and the like are about a whole situation, not about a thing.
effect_verb: take make help get keep improve give save reduce work show affect happen depend go
secret: password passcode passphrase pin
calculating: calculate calculating calculation calculations compute convert
# Verbs that say nothing without an object.
transitive_verb: >-
  complete buy submit introduce add use make create receive send accept say point mention suggest explain recommend
  text write ask tell reply post discuss
condition_ending: itis osis emia aemia algia opathy phobia
# Something went wrong in the task at hand.
trouble: error errors fails failing failed crash crashed crashes exception bug broken traceback
someday: someday sometime eventually
# "Is this correct English?" hands over a text, as "proofread this" does.
language: grammar grammatical grammatically english sound natural wording tone spelling formal professional
seeming_verb: seem sound look feel mean hurt say mention
# Settings of a system, and figures that someone sets for themselves.
setting: port version region url timeout
figure: >-
  budget deadline goal target limit salary income rent rate fee fund cost savings allowance quota count score accuracy
  price total date timeline duration allocation estimate coverage pace number size balance pay start money
# Asked of "this" at the end of a message, these show that the message was a text to work on.
rewording_verb: proofread rewrite rephrase paraphrase reword translate expand grade summarise summarize polish shorten
naming: name nickname favorite favourite editor language timezone bank major hobby job diet pronoun stack size
routine: call walk run workout meditation
# Traits that more often stand before a noun ("new job") than for "I'm ...".
modifying_trait: new gluten lactose remote experienced familiar
# Too common to mean an undertaking after "I want to".
light_verb: use take run read write
# "My old car" and "my future wife" do not say that the user has one.
not_present: old own future first next dream last ex late former
# With these, the name after "my son" is a second object: "teach my son Python".
giving_verb: teach give buy show tell name call get feed send teaching giving buying naming calling
# Before a colon, these show that the "I" after it is not the user.
specimen: example sample blank sheet lie lies quiz answer template caption slogan phrase translation game
# What others think of the speaker need not be so.
believing_verb: think assume believe claim suspect lie pretend imagine
finished: over done finished gone dead sold
# Those whose word about the speaker counts.
authority: >-
  doctor doc dr gp dentist vet physio therapist specialist biopsy scan test result landlord boss manager orthodontist
  surgeon allergist cardiologist dermatologist neurologist oncologist psychiatrist optician midwife consultant
# Texts that take someone weeks, when they are "my ...".
work: essay story
# With a word before them, these say something in a request too: "my adult learners", "my keto diet".
telling: student learner pupil client patient customer values lifestyle diet
# Verbs that give something a new value.
shift_verb: >-
  increase decrease raise reduce lower cut bump extend shorten lengthen move push pull shift reschedule postpone delay
  adjust revise update change switch improve grow rise fall drop climb jump expand shrink boost double triple halve
  upgrade trim cap set reset reach hit slip scale
# Verbs of getting a number of things done.
attaining_verb: >-
  complete finish secure save earn score add collect log write read solve reach achieve receive book submit win sell
  hire spend allocate raise publish attend gather
# Before a noun, these say that its value has changed.
renewed: >-
  new updated revised increased raised reduced lowered extended adjusted improved rescheduled postponed shortened
  expanded current latest higher lower
# What follows "I'm glad that" is true.
factive_feeling: >-
  glad happy thrilled excited proud relieved pleased grateful thankful sad annoyed upset surprised disappointed
# "Most of my clients" are still mine.
portion: all some most many part half each both
# "On Ubuntu, how do I ..." tells what the user has.
platform: ubuntu debian fedora arch linux windows mac macos macbook osx android ios chromebook
# "The choir I run" says that the user runs one.
keeping_verb: >-
  run own manage sell teach lead coach host maintain found build develop launch start organise organize open make write
domain: com org net io co uk de app dev ai
# Like a life_verb, in any tense.
life_phrase: use_to care_for go_through come_into suffer_from deal_with
# With a bare object these still tell of the task at hand: "I expect numbers".
handling_verb: use keep receive expect pass return store
# With a word before them, these name a lasting condition: "my kidney disease".
ailment: disease disorder syndrome ulcer condition deficiency intolerance allergy failure murmur
# "My skills: ..." fills in a profile.
profile: background skill hobby interest job role goal niche stack setup education experience diet strength
# With nothing after them, these tell how a task stands: "the chart shows up now".
functioning_verb: work show appear load run pass compile build render display start open
# What is handed over as one of these has no "I" of its own.
briefing: position job role vacancy posting internship
# These open a question that yes or no answers.
asking: is are does do can could will would should
# "Mention that I ..." asks for something true of the user to be passed on.
conveying_verb: mention add say tell explain state note include highlight emphasize emphasise stress
# Before "week" or "day", these tell how far someone is into something new.
counting: first second third fourth fifth sixth last final
# In a coding session, these belong to the task of the day.
work_state: branch pr ticket modal popup sidebar navbar tooltip diff stash worktree
# After "so", these open a remark to the assistant.
remarking: nothing no not do obviously please anything any anywhere maybe
# "He" or "she" can stand for one of these too, though they are nobody's relation.
stranger: boy girl man woman guy lady
# "My username: ..." names one of these.
handle: username handle website site domain
complement_link: for at in on about using via
# The first word of a letter, and what follows a greeting when it is the assistant that is greeted.
letter_opening: hi hello hey dear to subject from sent re fwd begin
not_addressee: there chat chatgpt gpt claude gemini copilot codex grok bard bing deepseek ai bot assistant again so um
composing_verb: write draft create make help
# A thing that is called only by one of these, and described only by those, could be anything.
generic: system project setup program thing
sizing: a an on very really pretty new big huge large small little simple complex complicated
# A statement that ends in one of these was cut short.
unfinished: called named titled says said that like including
# With a name, these tell of a change that outlasts the task at hand.
replacing_verb: switch move migrate upgrade replace rename buy join ditch quit
# With "today", these tell of a state that passes.
state_verb: be have feel plan take hate miss
