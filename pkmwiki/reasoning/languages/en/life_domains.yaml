# What most people know about how a life changes. Phrases are written as in change_words.yaml:
# `a|b` is either word, `a?` may be absent, `..` skips a few words, `_` is the value, `@kind` is any word of a kind.
# Articles and possessives between the words of a phrase are skipped.

# A claim that names a member is also about its kind, so "I sold the car" ends "I drive a Corolla".
kinds:
  car: >
    toyota honda ford volkswagen vw bmw audi mercedes tesla nissan hyundai kia mazda subaru volvo skoda peugeot renault
    citroen fiat chevy chevrolet jeep lexus porsche dacia vauxhall opel suzuki mitsubishi polestar rivian corolla civic
    prius camry yaris rav4 fiesta octavia fabia passat clio corsa astra outback forester ioniq qashqai mustang tacoma
    hatchback sedan suv minivan
  motorbike: motorcycle ducati harley kawasaki vespa moped
  phone: iphone pixel galaxy oneplus xiaomi fairphone motorola nokia huawei android redmi xperia oppo
  laptop: dell lenovo asus acer macbook thinkpad chromebook xps zenbook ideapad latitude elitebook inspiron vivobook
  camera: sony canon nikon fujifilm fuji leica lumix olympus pentax
  console: playstation ps4 ps5 xbox
  os: windows macos linux ubuntu debian fedora arch mint nixos manjaro opensuse centos gentoo freebsd
  editor: vs vim neovim nvim emacs vscode sublime intellij pycharm webstorm zed helix cursor atom eclipse
  browser: chrome firefox safari brave vivaldi opera chromium
  shell: bash zsh nushell powershell
  database: postgres postgresql mysql mariadb sqlite mongodb mongo dynamodb oracle cassandra cockroachdb firestore
  cloud: aws gcp azure heroku hetzner digitalocean linode vercel netlify render railway fly cloudflare
  messenger: slack discord mattermost telegram whatsapp zulip
  notebook: notion obsidian evernote onenote logseq roam joplin
  tracker: jira trello asana clickup basecamp todoist
  forge: github gitlab bitbucket gitea codeberg
  ci: jenkins circleci travis buildkite teamcity
  installer: npm yarn pnpm bun pip poetry uv conda pipenv
  framework: react vue angular svelte django flask fastapi rails laravel
  streaming: spotify tidal deezer
  mailbox: gmail outlook fastmail protonmail hotmail
  vault: lastpass bitwarden 1password keepass dashlane
  antidepressant: sertraline escitalopram citalopram fluoxetine paroxetine venlafaxine duloxetine bupropion mirtazapine zoloft lexapro prozac
  statin: atorvastatin simvastatin rosuvastatin pravastatin lipitor crestor
  antihypertensive: lisinopril ramipril enalapril losartan valsartan candesartan amlodipine
  stimulant: adderall ritalin vyvanse concerta elvanse methylphenidate lisdexamfetamine
  antihistamine: cetirizine loratadine fexofenadine zyrtec claritin
  anticoagulant: warfarin apixaban rivaroxaban eliquis xarelto
  antacid: omeprazole lansoprazole pantoprazole esomeprazole famotidine
  brew: coffee tea decaf matcha espresso latte
  indentation: tabs spaces
  measurement: metric imperial celsius fahrenheit
  dog: >
    puppy labrador lab retriever beagle collie spaniel terrier poodle dachshund greyhound whippet husky corgi pug
    bulldog shepherd lurcher cockapoo labradoodle chihuahua rottweiler
  cat: kitten tabby siamese ragdoll
  pet: dog cat puppy kitten rabbit hamster parrot budgie goldfish gecko tortoise ferret
  meat: >
    chicken beef pork steak bacon lamb ham turkey sausage burger brisket ribs salami meatball venison duck mince chorizo
  fish: salmon tuna cod prawn shrimp seafood sardine mackerel sushi trout
  dairy: cheese milk yogurt yoghurt butter egg omelette
  alcohol: beer wine whisky whiskey gin vodka cocktail pint booze cider rum
  cigarette: smoke smoking smoker cig tobacco nicotine
  debt: loan owe mortgage overdraft
  instrument: piano guitar violin cello drum flute clarinet saxophone trumpet ukulele
  race: marathon triathlon ultra ironman 10k 5k
  exam: exams finals ielts toefl gre gmat mcat lsat cpa cfa viva
  occupation: >
    nurse teacher engineer developer programmer designer accountant lawyer solicitor paralegal doctor pharmacist chef cook
    baker barista bartender waiter waitress cashier receptionist dispatcher driver electrician plumber carpenter mechanic
    librarian journalist analyst scientist researcher lecturer professor consultant architect recruiter paramedic midwife
    firefighter pilot translator photographer therapist physiotherapist manager director technician administrator
    salesperson realtor auditor tester copywriter illustrator welder florist postman courier officer assistant cto ceo

# Kinds whose members are alternatives: "I switched to Firefox" replaces "I use Chrome".
alternatives: >
  car phone laptop camera console os editor browser shell database cloud messenger notebook tracker forge ci installer
  framework streaming mailbox vault brew indentation measurement antidepressant statin antihypertensive stimulant
  antihistamine anticoagulant antacid
# Of these, a person's "my ..." is one at a time, so a newer one replaces the older after a mere "new".
personal: car phone laptop

# "My dentist is Dr Oyelaran" has one value at a time. So has "my favorite ...".
roles: >
  manager landlord dentist doctor therapist advisor accountant vet physio hairdresser barber trainer tutor mentor coach
  lawyer bank gym employer insurer provider carrier school university major phone car laptop editor browser timezone
  address email username handle nickname surname title team agent publisher pharmacy host registrar job career home house flat
# A word that leaves room for one only: "my main editor".
singling: favorite main primary default preferred
# "My Corolla hatchback" and "my Redis server" are the thing itself; "my Redis password" is not.
wholes: car van bike phone laptop server database app cat dog puppy kitten podcast blog trip wedding concert flat house
# Living in one of these agrees with living in any town.
regions: >
  argentina australia austria bangladesh belgium brazil britain bulgaria canada chile china colombia croatia czechia denmark
  egypt england estonia ethiopia finland france germany ghana greece hungary iceland india indonesia iran ireland israel
  italy japan kenya korea latvia lithuania malaysia mexico morocco netherlands zealand nigeria norway pakistan peru
  philippines poland portugal romania russia scotland serbia slovakia slovenia spain sweden switzerland taiwan thailand
  turkey uae uk ukraine united states kingdom us usa vietnam wales europe asia africa america south north alabama alaska
  arizona california carolina colorado connecticut florida georgia illinois indiana iowa kansas kentucky maine maryland
  massachusetts michigan minnesota missouri montana nevada ohio oregon pennsylvania tennessee texas utah vermont virginia
  wisconsin ontario quebec alberta queensland bavaria yorkshire cornwall catalonia midwest

# Things of which a person has one at a time. A phrase in `says` replaces an older value by itself.
# One in `hints` does so only with a sign of change. `household` marks what partners share, and `named` a value that
# is compared only if it is a name.
slots:
  home:
    household: yes
    named: yes
    says: >
      live|living|based|settled|reside|residing now? in _, moved|relocated|emigrated back|house|home|over|out? to @place,
      moved|relocated from .. to @place, home is now? in _, call _ home, been in @place since move|moving, resident of _,
      new flat|apartment|house|place|home|condo|studio is? in _, living|settled here in _, moved into .. in @place
    hints: >
      flat|apartment|house|place|home|condo|studio is? in @place, here in @place, ended up in @place, life in @place, renting|rent in @place,
      settling in|into|to @place, new to @place, since moving to @place, move to @place, week|month|winter|year in @place,
      neighbour|neighbor|neighbourhood|neighborhood in @place, unpacking|unpacked .. in @place, am|are now? in @place $
  address:
    household: yes
    says: live|living at _, moved to _@street
  dwelling:
    household: yes
    hints: live|living|am|are|moved|settled in|into|to .. _@dwelling
  belt:
    says: _@belt_color belt
  grade:
    says: _@school_year grade|grader, in|started|starting _@school_stage
  job:
    named: yes
    says: >
      work|working now? at|for @name, work|working as .. at|for @name, employed at|by @name, new job|role|position|gig at|with _,
      first day|week|month at @name, started|starting work? at @name, started as .. at @name, hired by|at @name,
      @occupation at|for|with @name, got|took|landed|accepted|started .. job|role|position at|with @name
    hints: >
      job|role|position|internship is? at|with _, joined @name, work|working at|for _, onboarding|probation at _,
      am now? at|with @name, colleague|coworker|team|boss|manager|desk|student|patient at @name, moved|switched to @organization
  occupation:
    says: work|working now? as _, promoted to _, retrained|qualified as _, new job|role|career as _, title is now? _, first day|week|month|shift as _
    hints: >
      am now? _@occupation, became _@occupation, job|role|started|week|day|month|shift as _, made me _@occupation
  manager:
    says: report|reporting now? to _, managed by _
  advisor:
    says: supervised by _
  trainer:
    hints: train|training with @name
  hours:
    says: work|working|going|gone|went|am|are|to _@share time
  heating:
    household: yes
    hints: heat|heated|heating .. with|by _, installed|got|have _@heater
  bank:
    says: bank|banking now? with|at _
    hints: account is|are? now? with|at @name, moved .. account|money|banking|saving to @name
  car:
    says: drive|driving now? @name, drive|driving now? _@car
  school:
    says: study|studying|student|enrolled now? at @name, transferred to @name
    hints: goes|going|go to @name, started|starting at @name, attend|attending @name, semester|term|year at @name, school at @name
  major:
    says: major|majoring now? in _, switched|changed major|degree|course to _, switched|changed major|degree from .. to _
    hints: study|studying _, degree in _
  gym:
    hints: train|training|lift|member now? at|of @name, joined @name, work|working out at @name
  timezone:
    says: >
      timezone is|to now? _, time zone is|to now? _, in|on|to _@zone time|timezone, am|are now? in|on _@offset,
      moved|switched to _@offset
  name:
    says: name is now? _, changed name to _
  nickname:
    says: call me _, go|going by _, prefer to be called _
  diet:
    says: am|went|gone|going|turned|became|been|eat|eating now|fully|strictly|mostly|back? to? _@regime
    hints: switched|moved|back to _@regime, on|doing|follow|following|started _@regime
  commute:
    says: >
      _@travel to work|office, commute|commuting now? by|on _, take|taking|ride|riding|catch|catching _@transport to|into work|office,
      get|go|going to work by|on _
    hints: _@travel in every|each|most, commute is .. _@transport
  shift:
    says: work|working|on|to|doing permanent? _@daypart shift, work|working _@daypart
    hints: switched|moved|back .. to|on _@daypart
  workplace:
    says: >
      work|working|am|are|went|gone fully|full? time? _@remote, work|working .. from _@house,
      back|work|working|am|are in|from|at|to _@office full|every|@number

# Words for the phrases above and below, which are not kinds of things.
groups:
  offset: utc gmt est edt pst pdt cst cdt mst mdt cet cest bst ist jst aest eet
  regime: vegan vegetarian pescatarian pescetarian keto paleo carnivore omnivore flexitarian veggie
  travel: drive driving cycle cycling bike biking walk walking
  transport: bus train tram subway metro tube ferry bike car scooter
  daypart: night day morning evening early late
  remote: remote remotely hybrid onsite
  be: am is are been 's as went gone became turned eat eating
  house: home
  share: full part
  heater: pump boiler furnace stove
  dwelling: flat apartment house studio dorm dormitory hall condo bungalow cottage van caravan houseboat
  street: street road lane avenue row drive close way terrace
  belt_color: white yellow orange green blue purple brown red black
  school_year: first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
  school_stage: kindergarten preschool
  office: office
  eat: eat eating ate had having cook cooking cooked grill grilling grilled love enjoy enjoying roast roasted ordered
  spouse: wife husband spouse
  sweetheart: girlfriend boyfriend
  betrothed: fiance fiancee
  lodger: lodger roommate flatmate housemate tenant
  aid: crutch cast sling splint boot wheelchair cane brace stitches
  injury: broken broke fractured sprained torn tore injured injury sprain fracture

# A claim that matches `by` ends an older one that matches `state`, if both are about the same person.
transitions:
  meatless:
    state: >
      @be .. vegan|vegetarian|veggie, vegan|vegetarian diet, plant based, not|never eat @meat, gave|given up @meat, stopped eating @meat
    by: "@eat .. @meat, @eat .. @fish, back on|to .. @meat, @meat again"
    unless: for @person, for him|her|them|guest|everyone, vegan, vegetarian, veggie, fake, plant, mock, substitute, tofu, soy
  vegan:
    state: "@be .. vegan, vegan diet, dairy free"
    by: eat|eating|ate|added|reintroduced .. @dairy, back on .. @dairy, @dairy again
    unless: for @person, vegan, oat, soy, almond, plant, free
  pescatarian:
    state: pescatarian, pescetarian
    by: "@eat .. @meat"
    unless: for @person
  meat:
    state: eat|eating|love .. @meat, carnivore
    by: am|went|gone|became|been|turned now|fully? vegan|vegetarian|veggie|pescatarian
  low carb:
    state: keto, low carb, carnivore
    by: eat|eating|back .. carb|bread|pasta|rice
    unless: low, keto, cauliflower, no
  drinking:
    state: drink|drinking|have|having|enjoy .. @alcohol, @alcohol every|most|each
    by: >
      sober, teetotal, sobriety, alcohol free, quit|stopped drinking, gave|given up drinking|alcohol|booze,
      not had|touched drink|drop|alcohol, without drink|alcohol, since last drink
    unless: coffee, tea, soda, milk, caffeine
  sober:
    state: sober, teetotal, not|never drink alcohol, quit|stopped drinking, gave|given up drinking|alcohol
    by: drinking again, drink|drinking|have|having|enjoy|enjoying .. @alcohol
    unless: free, non, zero, coffee, tea
  smoking:
    state: smoke, smoker, smoking, cigarette, pack a|per day, vape, vaping
    by: >
      smoke|nicotine|cigarette|vape free, non|ex smoker, without|since .. cigarette|smoke|smoking|nicotine|cig,
      not had|touched .. cigarette|smoke|cig|vape, last cigarette, not smoked, quit|stopped smoking
  not smoking:
    state: quit|stopped smoking, gave|given up smoking, smoke free, non smoker
    by: smoking again, started smoking, back on|to cigarette|smoking
  caffeine:
    state: drink|drinking|have .. coffee|espresso, cup of coffee, coffee a|per|every|each day|morning
    by: caffeine free, quit|off caffeine, gave|given up caffeine, cut out caffeine, only .. decaf, without coffee|caffeine
  single:
    state: am single, been single, dating app, not seeing|dating anyone
    by: my @partner, am|been|started dating|seeing @name, got engaged|married, in relationship
  dating:
    state: my @sweetheart, have @sweetheart, am|been dating
    by: >
      my @spouse, my @betrothed, got|are|am|now engaged|married, proposed to, i|he|she proposed, said yes, our wedding, honeymoon,
      tied the knot, eloped
  engaged:
    state: my @betrothed, am|are|got engaged, getting married, planning .. wedding
    by: >
      my @spouse, got|are|am|now|just|been married, back from .. honeymoon, on honeymoon, tied the knot, eloped, newlywed,
      wedding was, since|after wedding, called off wedding|engagement, wedding|engagement is|was off
  together:
    state: my @partner, have @partner, am|are|been|got married|engaged|dating, in relationship
    by: >
      broke|broken|split up $, broke|broken|split up with, breakup, divorced, divorce .. final|finalised|finalized|through, separated $, dumped me, left me $,
      am|newly single, single again, widowed, ended thing, called it quit
  pregnant:
    household: yes
    state: pregnant, expecting .. baby|twin|child|first|second, trimester, pregnancy, baby is? due
    by: >
      gave|given birth, my|our newborn, newborn, baby|daughter|son|twin|girl|boy .. born|arrived, had baby|twin, postpartum, day|week old baby|son|daughter,
      week|day old $,
      my|our daughter|son|baby|boy|girl .. week|day|month old, breastfeeding, since birth|delivery, miscarried, miscarriage, c section, baby is here
  student:
    state: >
      @be .. student|undergrad|undergraduate|freshman|sophomore, studying .. at, studying for degree|master|bachelor,
      doing|pursuing|finishing .. phd|master|degree|msc|mba|bachelor, final|second|third|first|last|senior year, in|at college|uni|university,
      phd candidate, writing .. thesis|dissertation
    by: >
      graduated, since|after graduating|graduation, graduation was, graduation .. ago|yesterday, got|received|collected|finished|completed .. degree|diploma|phd|doctorate|master,
      defended .. thesis|dissertation|phd, passed viva|defence|defense, dropped out, postdoc, am .. graduate|alum|alumnus
    unless: loan
  jobless:
    state: >
      unemployed, between job, out of work, job hunting|searching|hunt|search, looking for .. job|work, laid off, made redundant,
      lost job, applying for|to job, on sabbatical, career break
    by: >
      new job|role|employer|boss|manager|colleague|coworker, got|landed|started|accepted|took|signed .. job|offer|role|position,
      first day|week|month at, got|was|been hired, work|working|started at|for @name, first paycheck|payslip, back at|to work,
      signed .. contract, start|starting .. monday
  employed:
    state: >
      work|working at|for|as, employed at|by, my job, @occupation at|for @name, job at, my employer
    by: >
      laid off, made redundant, got|was|been fired|sacked, was|got|been let go, lost|quit|left my|the job, unemployed, i|am|have retired,
      since retiring|retirement, retirement party, first .. of retirement, i|have resigned, between job, out of work,
      went|gone freelance, freelance|freelancing full time, full time freelance|freelancer, last day at work, handed in .. badge|uniform|lanyard
    unless: side, second, weekend, saturday
  freelance:
    state: freelance, freelancer, freelancing, self employed
    by: took|accepted|started|got .. salaried|permanent|staff, took|accepted|started|got .. full time job|role|position, went|gone in house
  on leave:
    state: on .. maternity|paternity|parental|sick|medical leave, signed off work|sick
    by: back at|to|in work|office, returned to work, first day|week back
  intern:
    state: "@be .. intern|apprentice|trainee, interning, my internship, on probation"
    by: made|went|hired|converted .. permanent|full, passed probation, fully qualified, internship ended
  renting:
    household: yes
    state: rent|renting .. flat|apartment|house|room|studio|place|bedroom|bed, am|are renting, renter, my|our landlord|rent|lease, in rent, we|i rent
    by: >
      bought|purchased|own .. house|flat|apartment|home|condo|place, homeowner, home owner, closed|completed on .. house|flat|home|condo,
      first mortgage payment, our|my mortgage
    unless: rental, investment, holiday, let, tenant
  house hunting:
    household: yes
    state: house|flat|apartment hunting, looking for|to .. house|flat|apartment, saving .. deposit, saving for .. house|flat
    by: bought|found .. house|flat|apartment|home|condo|place, got|collected key, signed lease, moved in|into, homeowner
  with parents:
    state: live|living|staying .. with parent|mum|mom|dad|folk
    by: moved out, own place|flat|apartment, live|living alone, moved in with, new flat|apartment|roommate|flatmate
  alone:
    state: live|living alone, live|living by myself, live|living on my own
    by: moved in with|together, @person .. moved in, live|living with|together, new @lodger
  sharing:
    anyone: yes
    state: "@lodger, live|living|staying with, share|sharing .. flat|house|apartment, spare room"
    by: >
      moved out $, moved out of .. room|flat|house|apartment|place, handed|gave back .. key, handed|gave .. key back, returned .. key, house|flat|place|apartment to myself|ourselves,
      live|living alone, live|living by myself, live|living on my own, room is empty|free
  debt:
    household: yes
    same_thing: yes
    state: owe, debt, loan, mortgage, overdraft, paying off|back, left on .. card, card balance
    by: >
      paid .. off|back, debt|mortgage|loan free, made|sent|paid .. last|final .. payment|instalment|installment|repayment, cleared .. @debt|card|balance,
      balance .. zero, paid .. in full, @debt .. forgiven|cleared|gone|repaid|settled, repaid, owe nothing, out of debt|overdraft,
      in the black, last of .. money|debt|loan, are|am square
    unless: half, part of, some of, most of, chunk
  learner driver:
    state: learning to drive, driving lesson, learner driver|permit, provisional licence|license, not drive, not have .. licence|license
    by: passed .. driving|road test, got .. licence|license, passed .. practical
  carless:
    household: yes
    state: not have|own car, no car, car free, without car
    by: bought|got|leased .. @car, my|our @car
  driving:
    household: yes
    state: drive|driving|own|have .. @car, my|our @car, drive @name
    by: car free, carless, without car, no car
    unless: week, today, weekend
  injured:
    same_thing: yes
    state: on|in|using|use|wearing|wear|have|got .. @aid, @injury, recovering from, non weight bearing, in physio|rehab
    by: >
      unaided, signed me off, discharged, all clear, fully recovered|healed, healed, @aid .. off|out|removed, off|without|ditched @aid,
      back to running|training|walking|normal|sport|climbing, cleared me|to, pain free, full recovery,
      first .. since injury|surgery|operation|accident, on .. own two feet, no more @aid, walking normally|again
  braces:
    state: brace, invisalign, aligner
    by: retainer, brace .. off|removed
  glasses:
    state: wear|wearing|need .. glasses|contact|spectacle, short|near sighted, nearsighted, shortsighted
    by: lasik, laser eye|surgery, never going back to glasses|frames
  ill:
    state: chemo, chemotherapy, radiotherapy, have|has .. cancer|lymphoma|leukemia
    by: remission, cancer free, rang bell, all clear
  training:
    same_thing: yes
    state: training|preparing|signed .. for .. @race
    by: ran|finished|completed|did .. @race, crossed finish line, @race .. done|was
  revising:
    same_thing: yes
    state: studying|preparing|revising|prepping|cramming for
    by: passed|aced|sat .. @exam|test|bar|certification, passed @name, @exam .. over|done
  visa:
    state: on|have|hold .. visa, work|residence permit, green card, permanent resident
    by: citizenship ceremony, became|am|now .. citizen, got|granted .. citizenship, naturalised, naturalized, got green card
  waiting:
    same_thing: yes
    state: waiting for|on .. visa|permit|approval|licence|license|passport, applied for .. visa|permit|passport
    by: visa|permit|approval|licence|license|passport .. approved|arrived|granted|came|denied|refused
  childless:
    household: yes
    state: not have .. kid|child|children, no kid|child|children, childless
    by: my|our baby|newborn|son|daughter, gave birth, became .. dad|mum|mom|father|mother|parent
  petless:
    household: yes
    state: not have .. pet, no pet
    by: adopted|got|rescued .. @pet, my|our @pet
  nappies:
    state: in nappies|diaper, potty training
    by: potty trained, out of nappies|diaper
  nursery:
    state: at|in|to nursery|daycare|preschool
    by: started|starting .. school|kindergarten|reception, first day|week at|of school|kindergarten
  long hair:
    state: long .. hair, hair is .. long
    by: shaved head, pixie cut, buzz cut, chopped .. off, cut .. hair .. short
  beard:
    state: have|growing .. beard, my beard
    by: clean shaven, shaved .. off
  career:
    state: "@be .. @occupation, teach|teaching at, commute"
    by: i|am|have retired, since retiring|retirement, retirement party, first .. of retirement, enjoying retirement, my pension
  hosting:
    anyone: yes
    others: yes
    state: live|living|staying with us|me, live|living|still at home, live|living in .. basement|annex
    by: moved out|into|to|away|back, went|gone home|back, left for|home, own place|flat|apartment
  caring:
    anyone: yes
    others: yes
    state: carer|caregiver for, caring|care for, look|looking after
    by: moved into|to .. care|nursing|assisted, passed away, died, funeral
  selling a home:
    household: yes
    state: selling .. house|flat|apartment|home|condo, house|flat|apartment|home|condo is on market, house|flat is for sale
    by: sale .. completed|closed|through|done|final, buyer .. key, key .. buyer, buyer moved in, took .. off market
  renovating:
    household: yes
    same_thing: yes
    state: renovating, remodeling, remodelling, redoing, renovation, building .. extension
    by: builder|contractor .. left|finished|gone|done|packed, renovation|remodel|extension .. finished|done|complete|over
  sleepless:
    state: insomnia, not sleep, trouble sleeping, wake|waking .. night
    by: sleep|sleeping|slept .. through|well|fine|soundly|great, sleeping eight|seven|8|7 hour, sleeping like
  fostering:
    household: yes
    state: fostering, foster dog|cat|puppy|kitten
    by: forever home, got|was|been adopted, we|i adopted
  breastfeeding:
    anyone: yes
    state: breastfeeding, breastfeed, pumping
    by: weaned, formula only, only formula
  trying for a baby:
    household: yes
    state: trying for baby, trying to conceive|get pregnant, ivf
    by: am|is|are|'s .. pregnant, positive .. test, first|week scan, are|am expecting
  long distance:
    state: long distance
    by: moved in together|with, live|living together, closed the distance
  wedding:
    household: yes
    state: our|my wedding is, wedding budget
    by: back from .. honeymoon, on honeymoon, wedding was, tied the knot
  probation:
    state: on probation, probation period, in .. trial period
    by: passed probation, probation .. over|ended|done
  applying:
    state: applying to|for .. college|university|school|phd|master|program, college|university application
    by: got accepted|into, was accepted|admitted, acceptance letter, first semester|term|week at
  serving:
    state: in the army|navy|military|marine, deployed to|in, active duty
    by: veteran, discharged, civilian life, back from deployment
  abroad:
    state: on exchange, studying abroad, semester abroad, backpacking, travelling|traveling around|through, digital nomad
    by: back home, home again, flew home, back from .. exchange|abroad|travel|travelling|traveling, signed .. lease
  in hospital:
    state: in hospital, hospitalised|hospitalized
    by: discharged, came|back|am|is home, out of hospital
  dialysis:
    state: dialysis, transplant list
    by: new kidney, since|after transplant, had .. transplant
  deficient:
    same_thing: yes
    state: anaemic, anemic, anaemia, anemia, deficient, deficiency, prediabetic, prediabetes, high cholesterol, high blood pressure
    by: back to|in normal, normal range, is|are|came|back normal, reversed
  unable to swim:
    state: not swim, learning to swim
    by: swam .. length|lap|km|metre|meter
  homeschooling:
    anyone: yes
    state: homeschool, homeschooling, home school|schooling|educate
    by: started|starting|enrolled .. school, back to|in|at school, first day|week at|of school
  lawsuit:
    state: suing, lawsuit, court case, dispute with
    by: settled .. court, case .. settled|dismissed|closed, won|lost .. case, reached .. settlement
  landlord:
    household: yes
    state: am .. landlord, rent|renting|let|letting out, my tenant
    by: sold .. rental, sold .. buy to let
  empty nest:
    household: yes
    state: kid|child|children|son|daughter .. at home
    by: empty nest|nester, last .. moved out
  at school:
    state: in|at high|secondary school, high schooler, sixth form, doing .. gcse|level
    by: my dorm, at|in college|uni|university, freshers, first semester|term, graduated
  fasting:
    state: fasting
    by: eat|eating breakfast
  trading:
    household: yes
    state: own|run|running .. cafe|shop|bakery|restaurant|store|salon|bar|pub
    by: served .. last|final, closed .. door for, last day of trading, closing down sale
