# The words that show where a name stands in a sentence, and what kind of thing it names.
# Lists of single words are divided by spaces, and lists of phrases by commas. Keys such as `place` are ontology types.

words:
  speaker: i we me us
  possessives: my our
  articles: a an the
  # Words that end a noun phrase and are never part of a name.
  grammar: i me my mine myself we us our ours you your yours he him his she her hers it its they them their a an the this
    that these those some any each every all both either neither no not none another other others such what which who
    whom whose when where why how whether if unless because since as so but and or nor yet while although though until
    till than then there here am is are was were be been being do does did have has had having will would can could may
    might must shall should cannot in on at to from of for with without by about into onto over under between among
    through throughout during before after above below near around across against along behind beyond despite via per
    like up down out off back away again too very quite rather just only also even still already always never often
    sometimes usually now today tonight tomorrow yesterday soon later once twice ever almost well more most less much
    many few several one two three four five six seven eight nine ten please yes ok okay hi hello hey thanks oh maybe
    perhaps instead anymore together last next someone something anything everything nothing everyone anyone nobody lol
    btw etc plus regarding within towards toward using including
  auxiliaries: is are was were has have had will would can could does did should might not
  prepositions: in on at to from of for with into about near like if
  # Verbs that do not show it by an ending.
  verbs: said told got went came made took gave left met saw thought knew found kept bought brought sent wrote ran ate
    broke fell felt won lost paid put set let hit hurt cut quit spent taught threw drove flew grew began became chose
    built bit woke slept sold stole wore forgot heard held led read sat spoke stood say tell get go come make take give
    want need love hate think know keep use work live help feel look stay run find see learn try start stop eat become
    understand prefer call ask remember note write add avoid include provide show explain answer reply send check
  # They look like verbs or adverbs, but go on a noun phrase.
  nouns_like_verbs: status analysis business class process access address progress series news family supply assembly
    bed feed speed seed
  adverbs: now currently just recently actually still finally mostly mainly really officially already primarily
    definitely also originally today nowadays both all
  lead_ins: actually and so but oh well also anyway yes yeah ok okay please btw fyi update correction now currently
    sorry oops hi hello hey
  moving: moved moving move
  reasons_to_move: work a good love family school university college uni now
  making: build building built make making made create creating created develop developing developed write writing wrote
    written start starting started launch launching launched work working maintain maintaining design designing run
  software: app application website site bot chatbot tracker dashboard
  # With one of these in a sentence, "in Quillpad" and "with Quillpad" are likelier a tool than a place or a person.
  technical: app code coding script frontend backend server database track tracking log logging notes deploy build built
    building implement implementing install sync configure api website spreadsheet render compile automate
  having: have has got adopted own host run
  # A relative whom one calls by this word alone: "Mum has moved in".
  kin_names: mum mom mummy mommy mam mama mother dad daddy papa father grandma granny gran nan nana grandpa grandad
    granddad
  # These count only as the name of a chat's speaker, and the next ones only with a capital.
  formal_kin_names: mother father
  unsure_kin_names: nan gran mam
  # After these, such a word is a greeting, a part that one plays, or somebody else's relative.
  not_before_kin: as like be being been am is are was were become became keep kept call called hi hello hey thanks ' " /
  determiners: my our your his her their its a an the this that these those some any each every no another other one
    what which whose 's
  # "My puppy" is not the dog of ten years ago.
  young: puppy pup kitten
  # They may be written apart from their noun: "step mum".
  noun_prefixes: step god
  liking: favorite favourite fave fav
  # Words of the lists above that may also stand before a noun.
  also_modifiers: other last next very only two three four five live work
  # A cue passes over these after "my".
  idle_in_cues: new current absolute all-time older younger oldest youngest eldest little big twin
  # A modifier makes another role of these: a release manager is not "my manager".
  qualified: partner manager lead teacher tutor coach director instructor
  # A page is named by the synonym of these.
  short_nouns: db site repository uni
  # Modifiers that do not tell one of the speaker's things from another.
  idle_modifiers: new current own little big lovely dear close good great amazing wonderful beautiful awesome sweet poor
    upcoming entire whole actual very main only existing latest recent brand beloved elderly young small tiny longtime
    long-time personal favorite favourite first next planned future initial overall simple basic cute adorable absolute
    all-time final romantic life direct line amazing lovely fantastic loving supportive
  former: old former previous ex last
  # Modifiers that do tell one relative from another.
  ordering: older younger oldest youngest eldest elder middle twin other
  # "The production database" is the speaker's own, although they say "the".
  deployment: production staging dev development test qa live primary replica backup internal home office company
  # So is "the billing service", unless its modifier is one of `impersonal`.
  understood: service microservice database db server cluster pipeline migration redesign rewrite renovation
  impersonal: customer room church civil postal military public health same other free best right wrong delivery bus
    train streaming subscription funeral memorial sunday cloud web remote local bird data schema following above
  # These nouns make a page only with a modifier: "my weather app", but not "my app".
  vague: migration redesign rewrite project app application site repo repository codebase tracker dashboard bot paper essay campaign channel trip
    event exam workshop webinar concert conference festival meetup summit tournament retreat defense defence service
    api backend frontend gateway proxy cache queue pipeline bucket instance registry broker prototype mvp club
    association union
  # These never do, because one has many or they mean too little. They still tell a named thing's type.
  pageless: person guy woman man friend buddy pal colleague coworker co-worker teammate collaborator classmate student
    neighbor neighbour cousin kid child sibling twin lead designer developer engineer analyst consultant author writer
    singer actor artist planner specialist researcher producer director guardian client vendor supplier brand store
    shop bank airline organization organisation department place city town village country region county province
    island district suburb street park beach lake office gym cafe café restaurant hotel museum bar pub gallery neighborhood
    neighbourhood hometown tool software library framework package plugin extension editor ide browser shell terminal
    compiler linter formatter distro engine sdk cli platform device desktop monitor keyboard console file folder
    directory spreadsheet document product medicine medication drug supplement book film movie series show album song
    game trilogy topic subject course pet vehicle phone system employer
  # After these, an unknown word in lower case is likelier a noun than a name: "my student loan", "my baby monitor".
  compounding: student baby child kid teacher doctor nurse partner manager assistant developer designer engineer lead
    guy person man woman author writer artist vet coach trainer tenant landlord twin pet horse snake ex director
  # After "I'm a", these give an occupation, as do the endings, unless a word of the third list comes first.
  trades: nurse doctor physician surgeon midwife paramedic dentist pharmacist vet teacher professor lecturer tutor
    librarian researcher lawyer attorney solicitor paralegal judge accountant auditor banker realtor broker recruiter
    developer programmer engineer architect designer analyst consultant manager director executive administrator
    assistant secretary receptionist clerk officer editor journalist translator interpreter copywriter illustrator
    photographer producer actor chef barista bartender waiter waitress baker butcher farmer plumber carpenter welder
    mechanic builder contractor pilot firefighter soldier cleaner cashier salesperson marketer counselor counsellor
    coach instructor planner specialist freelancer entrepreneur ceo cto cfo economist chemist physicist florist
    hairdresser barber nanny carer caregiver worker agent tester sysadmin postdoc
  trade_endings: ologist therapist scientist ician iatrist
  not_yet_trades: aspiring future wannabe retired amateur hobby student trainee bad terrible good hard slow fast home
  # Capitalised, but no thing of the speaker's.
  never_names: monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays fridays
    saturdays sundays mon tue tues wed thu thurs fri sat january february march april may june july august september
    october november december jan feb mar apr jun jul aug sep sept oct nov dec christmas xmas easter thanksgiving
    halloween ramadan eid diwali hanukkah passover lent god internet english french german spanish italian portuguese
    dutch swedish norwegian danish finnish polish czech russian ukrainian greek turkish arabic hebrew persian farsi
    hindi urdu bengali tamil telugu punjabi chinese mandarin cantonese japanese korean vietnamese thai indonesian malay
    tagalog filipino swahili latin welsh irish scottish british american canadian mexican brazilian australian indian
    european asian african swiss belgian austrian hungarian romanian bulgarian croatian serbian icelandic nigerian
    kenyan egyptian moroccan pakistani iranian israeli lebanese colombian cuban hawaiian jamaican kanji hispanic latino latina nordic catholic
    protestant muslim jewish hindu buddhist sikh orthodox mormon atheist democrat republican eastern western northern
    southern central pacific atlantic phd msc bsc mba bachelor bachelors masters covid covid-19 adhd alzheimer
    parkinson crohn hashimoto celsius fahrenheit wifi wi-fi bluetooth saas devops oauth oauth2 todo kanban scrum agile
    pomodoro pilates q1 q2 q3 q4 mr mrs ms dr prof iot ebook e-book masked
  # Ordinary words, which a capital does not turn into a name.
  common: account action activity admin advice age agenda air alert animal answer area article bad balance bar base
    basics bath bed best better bird black block blog blue board body box brain bread break breakfast brown budget bug
    build button calendar card care career case cash category center chain chapter chart chat chicken choice class
    clean code coffee cold color column comfort comment community computer content context control cook copy core cost
    country court cover credit cup custom customer dark data date day deadline deal debt default demo design desk
    detail diet difficult dinner door double draft drink early earth easy email end energy entry error example exercise
    face fact fall family fast feature feedback field figure final finance fine fire fish fit flow focus food foot form
    format free fresh front fruit full fun general gift global goal gold grade gray green grey group growth guide hair
    half hand happy hard head health heart hero high history holiday home hot hour house human idea image income index
    info input issue item job key kind label land language large late law layer layout leash legal lesson letter level
    life light limit line link list literature loan local log login long low lunch mail map market master math maths
    meal media medium meeting member memory menu message method milk mind minute mobile mode model module money month
    morning music name nature net network nice night normal note number object office old online open order outline
    output page pain panel parser part party password path pay peace people phase photo picture piece plan play point
    policy poor post power practice price primary print private problem process profile program public query question
    quick quiet rain range rate real record red remote rent report request research resource response rest result
    retail review right risk road role room round route row rule safe sale sales salt scale scene school science score
    screen script search season second section senior sense server setup share sheet short sick side sign silver size
    skill sleep slow social source space speed sport spring sprint staff stage standard state step stock story strategy
    stress string strong study style sugar summary summer support table talk task tax tea tech term test text theme
    theory thing ticket time tip tired title total touch tour town toy track trade train travel tree trouble trust type
    unit update user value version video view vision voice walk wall water way weather web week weekend weight white
    window wine winter word work world wrong year yellow yoga zero anchor bowl collar crate litter fur vet sitter walker
    shifts nights weekends myself mountains suburbs countryside hospital college university church prison abroad
    downtown upstairs somewhere anywhere everywhere nowhere long common unusual unique weird strange different same
    correct incorrect missing broken busy away unknown secret available important expensive cheap crazy stupid
    whatever whenever sir madam fear denial silence chaos hell premium pro asap doc prod dealer vet standup first third half poverty construction logistics healthcare dawn
    oil gas machine deep cloud digital global international national natural mental physical civil electrical
    mechanical chemical chemistry biology physics algebra calculus geometry geography philosophy literacy surgery
    pharmacy nursing medicine architecture agriculture culture technology economy industry supply chain operations
    product marketing advertising audit insurance estate property fashion beauty fitness wellness safety climate
    change justice policy politics civic ethics logic creative modern classic ancient advanced intermediate beginner
    junior associate executive chief vice president officer head professional personal middle elementary secondary
    higher adult youth women men children cyber crypto blockchain virtual artificial neural smart visual graphic audio
    sound photo cinema drama comedy fantasy fiction poetry jazz rock pop opera dance football soccer tennis golf chess
    cancer diabetes asthma autism anxiety arthritis disease disorder syndrome therapy vitamin protein keto vegan
    vegetarian contact overview intro settings profile inbox archive preview mode header footer sidebar modal navbar
    frontend backend stack front end back click submit save cancel delete create edit upload download import export
    phase stage round quarter semester floor suite appendix exhibit tier category option method approach matrix
  # The endings of ordinary abstract words.
  common_endings: tion sion ment ness ity ology ics ism ship ance ence ing ings tions ments ities able ible ful less ous
    ive ical ional ed ly
  # A first word that ends so is likelier "Parser" or "Dealer" than a name.
  agent_endings: er or ant ent ist
  code_endings: Error Exception Warning Id ID Controller Component Handler Model Form View Type
  editions: premium pro plus lite free enterprise business community desktop mobile online cloud server
  # Given names that also describe: "I'm Christian".
  also_adjectives: christian randy bonnie
  # They may stand inside a name: "Bank of America", "Ines de Vries".
  joiners: of de del della da di du van von der den la le al el bin upon &
  titles: dr mr mrs miss ms prof professor doctor sir aunt auntie uncle grandma grandpa coach
  # A single name after these is a surname, and after the next ones a given name.
  formal_titles: dr mr mrs ms
  kin_titles: aunt auntie uncle
  naming: named called titled entitled nicknamed codenamed dubbed
  file_endings: py js jsx ts tsx json yaml yml toml ini cfg conf env md txt csv tsv xlsx docx pdf html css scss sh sql
    rs go java rb php c h cpp xml ipynb lock log tex db sqlite
  place_endings: ville burg burgh borough bury haven shire stad stadt ford mouth chester cester land stan port field
    wick dale pool holm grad polis
  # A statement with one of these after its value is not plainly true now.
  doubts: not never anymore maybe perhaps probably possibly if unless supposedly apparently hopefully guess think might
    would temporarily formerly previously hypothetically ? or
  # These say that the value is for another time, or for a while only.
  other_times: next tomorrow soon until till starting during then weekends sometimes occasionally tonight briefly once
    while weekdays mondays tuesdays wednesdays thursdays fridays saturdays sundays summers winters
  past_times: ago last week weekend when
  changes: moved relocated switched changed migrated started turned promoted updated adopted since born grew raised
  new_clauses: because so which but and ; who where
  # These say that the value is one of several, so it must not retire another.
  additions: also too additionally part-time side well half partly
  # They judge a value without giving it: "my address is wrong".
  judgements: wrong incorrect outdated correct missing changing different same long short hard easy difficult private
    secret unknown important common rare unusual weird fine good bad high low hidden visible public somewhere gone
  # A job title ends before these, and a sum of money takes in the next ones.
  after_title: with at after for on from by earning making effective starting
  amount_units: k pounds kr kroner francs chf cad aud inr sek nok dkk hour day week month year annum mo yr hourly daily
    weekly monthly yearly annually
  # A literal value ends before these.
  value_ends: because but so since which who when while although though now instead anymore btw please thanks these as
    nowadays currently again if this last yesterday today recently myself himself herself ourselves themselves too
    unfortunately sadly lol haha tbh
  # "My favorite thing" and "my favorite part" name no kind of thing, so two of them do not conflict.
  vague_members: thing things part parts way ways one ones bit moment memory aspect

# Spellings and short forms, and the word that stands for each.
synonyms: mom=mother mum=mother mommy=mother mummy=mother mama=mother mam=mother dad=father daddy=father papa=father
  gran=grandmother nan=grandmother grandad=grandfather stepmum=stepmother cockapoo=dog labradoodle=dog lurcher=dog
  chihuahua=dog schnauzer=dog rottweiler=dog dalmatian=dog staffie=dog mutt=dog
  grandma=grandmother granny=grandmother nana=grandmother grandpa=grandfather granddad=grandfather stepmom=stepmother
  stepdad=stepfather hubby=husband fiancé=fiance fiancée=fiancee gf=girlfriend bf=boyfriend sis=sister kid=child
  kids=child children=child boss=manager coworker=colleague co-worker=colleague teammate=colleague co-founder=cofounder
  co-author=coauthor flatmate=roommate housemate=roommate neighbour=neighbor buddy=friend pal=friend adviser=advisor
  gp=doctor physician=doctor attorney=lawyer solicitor=lawyer physio=physiotherapist puppy=dog pup=dog beagle=dog
  labrador=dog retriever=dog poodle=dog terrier=dog collie=dog spaniel=dog shepherd=dog husky=dog corgi=dog
  dachshund=dog greyhound=dog whippet=dog bulldog=dog pug=dog kitten=cat tabby=cat bunny=rabbit prod=production
  db=database site=website repository=repo uni=university colour=color film=movie résumé=resume bicycle=bike

# The last word of a name tells its type.
name_ends:
  company: inc ltd llc gmbh corp corporation co plc ag bv group holdings labs technologies systems solutions software
    motors bank airlines airways industries partners consulting ventures capital studios studio media productions
    pictures entertainment press publishing insurance logistics energy foods brewery brewing bakery company agency
    mutual savings freight dental magazine shipping construction engineering design digital financial legal
    analytics robotics health pharma associates realty law gas telecom
  school: university college school academy institute elementary high polytechnic primary secondary nursery preschool
  organization: foundation association society club union council committee department ministry hospital clinic church
    team league orchestra choir guild trust network hub commission office services authority board alliance collective
    fc journal times court fund consulate embassy vets united rovers wanderers albion juniors
  venue: cafe café coffee restaurant bistro bar pub diner grill kitchen hotel inn resort lodge hall barn center centre
    library museum gallery theater theatre cinema stadium arena gym mall market airport station bookstore books
    bookshop shop store spa lounge club house farm zoo
  place: street st road rd avenue ave lane boulevard square park gardens beach bay lake river island islands isle
    mountain mountains hill hills valley falls forest trail city town village county heights springs harbor harbour
    creek coast cliffs parkway highway district bridge canyon lagoon point ridge
  event: festival fest conference conf summit marathon expo awards award prize cup championship olympics fair week
    forum symposium workshop gala challenge con meetup retreat 5k 10k 15k 20k 25k 50k 100k 5km 10km triathlon parkrun
  tool: editor app api sdk cli db cloud os js pro suite drive calendar docs toolkit engine ai
  project: project initiative
  topic: act method technique model theorem diet program programme scholarship grant visa
# So does its first word.
name_starts:
  place: mount mt lake port fort san santa saint st east west north south cape isle los las
  school: university college
  project: project operation
  venue: cafe café hotel restaurant
  tool: google microsoft ms adobe apple aws azure amazon apache github gitlab oracle ibm atlassian
  device: samsung sony dell hp lenovo asus acer canon nikon fujifilm logitech bose garmin xiaomi oneplus nvidia galaxy
  vehicle: toyota honda hyundai kia nissan mazda subaru ford chevrolet chevy volkswagen vw volvo bmw audi mercedes
    renault peugeot skoda tesla jeep fiat lexus
  product: nike adidas puma reebok asics brooks hoka saucony vans converse salomon allbirds ikea lego dyson fender
    yamaha casio

# After these phrases stands a name, even in lower case.
surely_before:
  place: live in, lives in, living in, lived in, based in, born in, grew up in, raised in, reside in, resides in,
    relocated to, relocating to, trip to, flight to, flying to, fly to, flew to, travel to, traveling to, travelling to,
    traveled to, travelled to, vacation in, holiday in, am from, originally from, located in
  organization: work at, works at, working at, worked at, work for, works for, working for, worked for, job at,
    employed by, employed at, intern at, internship at, interning at, interview at, offer from, hired by
  school: study at, studies at, studying at, studied at, student at, graduated from, degree from, enrolled at, teach at
# After these, a capitalised word is a name.
before:
  place: moved to, moving to, move to, back to, visit, visiting, visited, went to, going to, drive to, drove to,
    staying in, here in, is from, house in, apartment in, flat in, office in, near, outside
  organization: founder of, co-founder of, cofounder of, owner of, ceo of, cto of, president of, interview with,
    interviewing with, applying for, bank with, insured with, account with, talks with, deal with, joined, joining, left, position at, role at, applied to, applying to, applied at, founded, co-founded,
    client, customer of, volunteer at, plays for, member of, contract with, started at, start at
  event: attend, attending, attended, tickets to, tickets for, speaking at, submitted to
  tool: downloaded, tried, signed up for, signed up to, account on, subscribe to, logged into, log into, use, uses, using, used, via, installed, install, switched to, switching to, switch to, switched from,
    migrated to, migrating to, migrated from, upgraded to, built with, built on, written in, developed with, runs on,
    running on, hosted on, deployed to, deployed on, deploy to, deploy on, integrate, integrating, integrated,
    subscribed to, configured, set up, powered by, code in, coding in, program in
  person: name is, met, meet, meeting with, met with, told, tell, asked, ask, married, married to, dating, thank, thanked,
    emailed, texted, invited, hired, talked to, talk to, talking to, spoke to, spoke with, talked with, call with,
    chat with, dinner with, lunch with, coffee with, date with, relationship with, advice from, feedback from,
    report to, reports to, gift for, mentoring, agreed with, conversation with, friends with, hey, hi, thanks
  work: read, reading, reread, watch, watching, watched, finished, play, playing, played, listen to,
    listening to, listened to
  project: working on, work on, building, developing, maintain, launched, launching
  medicine: prescribed, mg of, dose of
  product: bought, ordered, wear, wearing, purchased, own a
  vehicle: drive a, drive an, ride a
# After these the type is a guess, which any better evidence overrides.
guess_before:
  place: in
  organization: at
  person: with
  tool: on
  thing: flying with, fly with, flew with, booked with, sailing with, from, for, fan of, my, our, my new, my old
# Before these, a capitalised word is a name.
after:
  person: said, says, told, tells, asked, thinks, thought, wants, suggested, recommended, mentioned, agreed, believes,
    feels, loves, likes, hates, lives, turned, who, and i, and me, gave me, helped me, invited, advised, insisted,
    texted, is allergic, was born, got married, is pregnant, works at, works as, 's birthday, 's advice, 's feedback,
    's wife, 's husband, 's mom, 's dad, 's suggestion, 's wedding, 's school, 's teacher, from work
  tool: account, subscription, plugin, integration, license, licence
# They show that a word such as "slack" or "rust" means the tool.
tool_context: use, uses, using, used, via, switched to, switched from, migrated to, migrated from, moved from, built with,
  written in, code in, coding in, program in, installed, learning, learn, prefer, deploy to, hosted on, runs on
# What follows these is only an example.
example_context: such as, for example, options like, tools like, apps like, things like, something like, similar to,
  platforms like, services like, companies like, brands like, places like
# What follows these is a field of knowledge, not a place.
field_context: expert in, degree in, interested in, experience in, background in, major in, majoring in, majored in,
  masters in, phd in, career in, course in, specialize in, specialise in, specializing in, fluent in, skills in,
  diploma in, certificate in, believe in, invest in, investing in, invested in, interest in, work in, working in
