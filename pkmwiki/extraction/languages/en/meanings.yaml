# Classes of English words, by what they say about whether a clause is worth keeping. Verbs and nouns are in base form.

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
  anemic anaemic reluctant sensitive hesitant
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
  chemotherapy dialysis stutter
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
# Common given names that nearly always go with one pronoun.
female_name: >-
  abigail alice alison amanda amelia amy ana angela ann anna anne barbara beth betty carmen caroline catherine charlotte
  chloe christina claire clara deborah denise diana diane donna elena eleanor elizabeth ella ellen ellie emily emma eva
  fatima fiona gemma hannah helen isabel isabella isla jane janet jennifer jenny jessica joan julia julie karen kate
  katherine katie laura lauren linda lisa louise lucy margaret maria marie martha mary megan melissa mia michelle mira
  molly monica nancy natalie nicole nina olga olivia patricia paula priya rachel rebecca ruth samantha sandra sara
  sarah sharon sofia sophia sophie stephanie susan tanya teresa victoria wendy zoe
male_name: >-
  adam ahmed alan albert alfie andrew anthony arthur ben benjamin brian carl carlos charles christopher colin craig
  daniel dave david dennis donald edward eric ethan frederick gary george graham greg harry henry hugo ian ivan jacob
  jake james jason jeff jeffrey jeremy jim joe john jonathan jose joseph josh joshua juan keith kenneth kevin liam luis
  luke marcus martin matthew michael mike mohammed nathan neil nicholas noah oliver omar oscar patrick paul peter
  philip raj richard robert roger ryan scott sean simon stephen steve steven stuart thomas timothy tom tony william
# Words before "roleplay" or "imagine" that ask the assistant to join in.
inviting: let's lets let us you please now just ok okay can could we want wanna to start begin do this
# Sums about these are someone's real sums.
livelihood: rent salary mortgage income loan debt pension savings tax taxes insurance budget dose mg calories wedding
# The label of a turn in a pasted dialogue, and labels that are not.
party: me user customer client agent assistant interviewer patient q narrator him her
label: >-
  topic length context background update edit goal task example step tip name question problem details info information
  situation character ooc note
# Words that put "in two weeks" in the future.
coming: will going due is am are starts have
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
evasion: idk dunno whatever any anything anywhere either none nothing no skip thanks nevermind unsure surprise ok okay hmm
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
# "We met" is said of the speaker and the person just named.
mutual_verb: meet marry split
group: children family staff
# "It helps" and the like are about a whole situation, not about a thing.
effect_verb: take make help get keep improve give save reduce work show affect happen depend go
# Nouns that "to ..." completes: "my ability to focus".
incomplete: ability need way plan time chance opportunity decision goal reason permission right effort attempt able due
# Actions of any day, which change nothing.
everyday_verb: wake eat drink sleep sit shower nap
secret: password passcode passphrase pin
calculating: calculate calculating calculation calculations compute convert conversion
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
# "My boss at Acme" says where the user works.
workplace: team job boss manager colleague coworker role position internship
naming: name nickname favorite favourite editor language timezone bank major hobby job diet pronoun stack size
# Verbs of a task that, in the simple present, say what someone does for a living or a hobby.
trade_verb: provide do edit handle install print draw fix test import export type
counsel: advice suggestion recommendation
routine: call walk run workout meditation
# Traits that more often stand before a noun ("new job") than for "I'm ...".
modifying_trait: new gluten lactose remote experienced familiar
kitchen_verb: make cook bake eat drink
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
home: home flat house apartment place garden farm cabin shop store office
# Those whose word about the speaker counts.
authority: >-
  doctor doc dr gp dentist vet physio therapist specialist biopsy scan test result landlord boss manager orthodontist
  surgeon allergist cardiologist dermatologist neurologist oncologist psychiatrist optician midwife consultant
# Texts that take someone weeks, when they are "my ...".
work: essay story
# "My interest in ..." says that the user has one.
leaning: interest passion background experience degree studies history career
# The fields of a form: "the title is ..." fills one in for the task at hand.
slot: title subject recipient date time length width event numbers email description author location
slot_modifier: the start end due
# With a word before them, these say something in a request too: "my adult learners", "my keto diet".
telling: student learner pupil client patient customer values lifestyle diet
# Verbs that give something a new value.
shift_verb: >-
  increase decrease raise reduce lower cut bump extend shorten lengthen move push pull shift reschedule postpone delay
  adjust revise update change switch improve grow rise fall drop climb jump expand shrink boost double triple halve
  upgrade trim cap set reset reach hit slip
# Those of them that read best without "was": "the rate dropped to 2%".
unaided_verb: increase decrease improve grow rise fall drop climb jump shrink double triple go come reach hit
reaching_verb: reach hit
holding_verb: contain include hold total list feature have
# Verbs of getting a number of things done.
attaining_verb: >-
  complete finish secure save earn score add collect log write read solve reach achieve receive book submit win sell
  hire spend allocate raise publish attend gather
# "The increase in my rent to $900".
shift_noun: increase decrease rise drop reduction change extension adjustment update bump jump growth improvement shift
# Before a noun, these say that its value has changed.
renewed: >-
  new updated revised increased raised reduced lowered extended adjusted improved rescheduled postponed shortened
  expanded current latest higher lower
# After these, a change is only wanted: "get the deadline moved".
causing_verb: get make have want need keep like see
# What follows "I'm glad that" is true.
factive_feeling: >-
  glad happy thrilled excited proud relieved pleased grateful thankful sad annoyed upset surprised disappointed
# "I'm good with numbers".
skilled: good bad terrible great awful hopeless decent comfortable skilled
# After a number, these show that it is no age: "I'm 3 chapters short".
progress: toward towards through into done short behind ahead
# Wanting to write, run or make one of these is a goal.
feat: book memoir marathon ultramarathon triathlon course game app website screenplay page following audience
# "Most of my clients" are still mine.
portion: all some most many part half each both
# A message that opens with one of these describes its writer: "Huge fan of jazz."
self_label: fan beginner noob newbie novice homebuyer buyer owner enthusiast lover student grad graduate veteran lurker
# "On Ubuntu, how do I ..." tells what the user has.
platform: ubuntu debian fedora arch linux windows mac macos macbook osx android ios chromebook
parent: mother father mom mum dad parent
# "The choir I run" says that the user runs one.
keeping_verb: >-
  run own manage sell teach lead coach host maintain found build develop launch start organise organize open make write
# Conditions that are spoken of as "my Crohn's".
eponym: hashimoto crohn parkinson raynaud addison cushing tourette sjogren meniere alzheimer asperger
domain: com org net io co uk de app dev ai
# Not being able to do one of these lasts.
bodily_verb: tolerate swallow eat drink walk sleep drive swim digest
# "Dairy upsets my stomach" tells of the speaker.
affecting_verb: give upsets triggers irritates aggravates disagree
# Like a life_verb, in any tense.
life_phrase: use_to care_for go_through come_into suffer_from deal_with
# With a bare object these still tell of the task at hand: "I expect numbers".
handling_verb: use keep receive expect pass return store
# With a word before them, these name a lasting condition: "my kidney disease".
ailment: disease disorder syndrome ulcer condition deficiency intolerance allergy failure murmur
# "My skills: ..." fills in a profile.
profile: background skill hobby interest job role goal niche stack setup education experience diet strength
# After a comma, the -ing forms of other verbs only open a remark.
defining_verb: study live work teach learn major specialize specialise
# With nothing after them, these tell how a task stands: "the chart shows up now".
functioning_verb: work show appear load run pass compile build render display start open
# What is handed over as one of these has no "I" of its own.
briefing: position job role vacancy posting internship
procedure: bypass transplant replacement implant stent
praising: close dear new younger older little big whole entire fellow romantic
# "How do I ... as a freelancer" says that the user is one, unless a `casting` word stands before it.
capacity: >-
  worker freelancer teacher nurse developer designer engineer manager introvert woman man foreigner immigrant expat
  teenager vegan vegetarian writer artist
casting: >-
  you act work job career role position start such him her them dress pose play write qualify register hire if become
# "The idea is a ..." presents the user's own.
pitch: idea concept product
# A figure alone completes these.
measuring_verb: be weigh earn save pay owe sleep work
# These open a question that yes or no answers.
asking: is are does do can could will would should
# "Mention that I ..." asks for something true of the user to be passed on.
conveying_verb: mention add say tell explain state note include highlight emphasize emphasise stress
maternal: pregnant breastfeeding nursing
# Before "week" or "day", these tell how far someone is into something new.
counting: first second third fourth fifth sixth last final
# What one person at a time is, in a team or a club.
office: treasurer secretary chair chairman chairwoman captain lead owner maintainer organiser organizer coordinator
# "My high ..." or "my low ..." of these is a condition.
level: blood pressure sugar cholesterol iron testosterone thyroid
# After a comma, these tell what the speaker did next, and do not describe a noun: "I left Acme, started at Initech".
stepping_verb: start move switch join sign relocate graduate resign
# What a request ends in, after which "I'm ..." starts a new clause.
requested: plan routine recipe idea tip suggestion advice list schedule itinerary recommendation workout help please
# "I have liver issues" lasts, unlike "I have issues with Docker".
organ: liver kidney heart thyroid stomach gut lung back joint sleep skin bladder hearing mobility health digestive
complaint: issue problem trouble
# In a coding session, these belong to the task of the day.
work_state: branch pr ticket modal popup sidebar navbar tooltip diff stash worktree
# After "he's", these say how someone stands, not what they have done.
standing_participle: insured registered covered vaccinated neutered spayed adopted named called obsessed
# After "so", these open a remark to the assistant.
remarking: nothing no not do obviously please anything any anywhere maybe
# "He" or "she" can stand for one of these too, though they are nobody's relation.
stranger: boy girl man woman guy lady
