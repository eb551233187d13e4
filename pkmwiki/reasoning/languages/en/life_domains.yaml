# What most people know about how a life changes. In a phrase,
# `a|b` is either word, `a?` may be absent, `..` skips a few words, `_` is the value, `@kind` is any word of a kind,
# and `$` ends the clause. Articles, possessives and adverbs between the words of a phrase are skipped.

# A claim that names a member is also about its kind, so "I sold the car" ends "I drive a Corolla".
kinds:
  car: >
    toyota honda ford volkswagen vw bmw audi mercedes tesla nissan hyundai kia mazda subaru volvo skoda peugeot renault
    citroen fiat chevy chevrolet jeep lexus porsche dacia vauxhall opel suzuki mitsubishi polestar rivian corolla civic
    prius camry yaris rav4 fiesta octavia fabia passat clio corsa astra outback forester ioniq qashqai mustang tacoma
    hatchback sedan suv minivan leaf panda kona ibiza duster micra
  motorbike: motorcycle ducati harley kawasaki vespa moped
  phone: samsung ios iphone pixel galaxy oneplus xiaomi fairphone motorola nokia huawei android redmi xperia oppo
  laptop: >
    dell lenovo asus acer macbook thinkpad chromebook xps zenbook ideapad latitude elitebook inspiron vivobook surface
  camera: sony canon nikon fujifilm fuji leica lumix olympus pentax
  console: playstation ps4 ps5 xbox
  os: windows macos mac linux ubuntu debian fedora arch mint nixos manjaro opensuse centos gentoo freebsd
  editor: vs vim neovim nvim emacs vscode sublime intellij pycharm webstorm zed helix cursor atom eclipse
  browser: chrome firefox safari brave vivaldi opera chromium
  shell: bash zsh nushell powershell
  database: postgres postgresql mysql mariadb sqlite mongodb mongo dynamodb oracle cassandra cockroachdb firestore
  cloud: aws gcp azure heroku hetzner digitalocean linode vercel netlify render railway fly cloudflare
  messenger: slack discord mattermost telegram whatsapp zulip
  notebook: notion obsidian evernote onenote logseq roam joplin
  tracker: jira trello asana clickup basecamp todoist
  forge: github gitlab bitbucket gitea codeberg
  ci: >
    jenkins circleci travis buildkite teamcity action
  installer: npm yarn pnpm bun pip poetry uv conda pipenv
  ui: react vue angular svelte
  framework: django flask fastapi rails laravel
  streaming: spotify tidal deezer
  mailbox: gmail outlook fastmail protonmail hotmail
  vault: lastpass bitwarden 1password keepass dashlane
  antidepressant: >
    sertraline escitalopram citalopram fluoxetine paroxetine venlafaxine duloxetine bupropion mirtazapine zoloft lexapro
    prozac
  statin: atorvastatin simvastatin rosuvastatin pravastatin lipitor crestor
  antihypertensive: lisinopril ramipril enalapril losartan valsartan candesartan amlodipine
  stimulant: adderall ritalin vyvanse concerta elvanse methylphenidate lisdexamfetamine
  antihistamine: cetirizine loratadine fexofenadine zyrtec claritin
  anticoagulant: warfarin apixaban rivaroxaban eliquis xarelto
  inhaler: ventolin salbutamol albuterol symbicort seretide advair fostair
  bike: trek brompton cannondale specialized bianchi
  antacid: omeprazole lansoprazole pantoprazole esomeprazole famotidine
  brew: coffee tea decaf matcha espresso latte
  proficiency: beginner novice intermediate advanced fluent a1 a2 b1 b2 c1 c2
  layout: qwerty dvorak colemak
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
  card: barclaycard amex mastercard
  instrument: piano guitar violin cello drum flute clarinet saxophone trumpet ukulele
  race: marathon triathlon ultra ironman 10k 5k
  exam: exams finals ielts toefl gre gmat mcat lsat cpa cfa viva
  occupation: >
    nurse teacher engineer developer programmer designer accountant lawyer solicitor paralegal doctor pharmacist chef
    cook baker barista bartender waiter waitress cashier receptionist dispatcher driver electrician plumber carpenter
    mechanic librarian journalist analyst scientist researcher lecturer professor consultant architect recruiter
    paramedic midwife firefighter pilot translator photographer therapist physiotherapist manager director technician
    administrator salesperson realtor auditor tester copywriter illustrator welder florist courier officer
    assistant cto ceo lead head contractor employee freelancer supervisor editor writer carer vet dentist

# Kinds whose members are alternatives: "I switched to Firefox" replaces "I use Chrome".
alternatives: >
  car phone laptop camera console os editor browser shell database cloud messenger notebook tracker forge ci installer
  framework streaming mailbox vault brew layout indentation measurement antidepressant statin antihypertensive stimulant
  antihistamine anticoagulant antacid inhaler ui proficiency
# Of these, a person's "my ..." is one at a time, so a newer one replaces the older after a mere "new".
personal: car phone laptop

# "My dentist is Dr Oyelaran" has one value at a time. So has "my favorite ...".
roles: >
  manager landlord dentist doctor therapist advisor accountant vet physio hairdresser barber trainer tutor mentor coach
  lawyer bank gym employer insurer provider carrier school university major phone car laptop editor browser timezone
  address email username handle nickname surname title team agent publisher pharmacy host registrar job career home
  house flat
# A word that leaves room for one only: "my main editor".
singling: favorite main primary default preferred
# "My Corolla hatchback" and "my Redis server" are the thing itself; "my Redis password" is not.
wholes: car van bike phone laptop server database app cat dog puppy kitten podcast blog trip wedding concert flat house
# Living in one of these agrees with living in any town.
regions: >
  argentina australia austria bangladesh belgium brazil britain bulgaria canada chile china colombia croatia czechia
  denmark egypt england estonia ethiopia finland france germany ghana greece hungary iceland india indonesia iran
  ireland israel italy japan kenya korea latvia lithuania malaysia mexico morocco netherlands zealand nigeria norway
  pakistan peru philippines poland portugal romania russia scotland serbia slovakia slovenia spain sweden switzerland
  taiwan thailand turkey uae uk ukraine united states kingdom us usa vietnam wales europe asia africa america south
  north alabama alaska arizona california carolina colorado connecticut florida georgia illinois indiana iowa kansas
  kentucky maine maryland massachusetts michigan minnesota missouri montana nevada ohio oregon pennsylvania tennessee
  texas utah vermont virginia wisconsin ontario quebec alberta queensland bavaria yorkshire cornwall catalonia midwest

# Things of which a person has one at a time. A phrase in `says` replaces an older value by itself.
# One in `hints` does so only with a sign of change. `household` marks what partners share, and `named` a value that
# is compared only if it is a name. Where one may have `several`, "now" is not sign enough.
slots:
  home:
    household: yes
    named: yes
    says: >
      live|living|based|settled|reside|residing now? in _,
      moved|relocated|emigrated back|house|home|over|out? to @place, moved|relocated from .. to @place,
      home is now? in _, call _ home, been in @place since move|moving, resident of _,
      new flat|apartment|house|place|home|condo|studio is? in _, living|settled here in _, moved into .. in @place,
      my .. here in @place, signed .. lease in @place
    hints: >
      flat|apartment|house|place|home|condo|studio is? in @place, here in @place, ended up in @place, life in @place,
      renting|rent in @place, settling in|into|to @place, new to @place, since moving to @place, move to @place,
      week|month|winter|year in @place, neighbour|neighbor|neighbourhood|neighborhood in @place,
      unpacking|unpacked .. in @place, am|are now? in @place $, am|are @place resident|people|local
  address:
    household: yes
    says: live|living at _, live|living on _@street, moved .. to _@street
  dwelling:
    household: yes
    hints: live|living|am|are|moved|settled in|into|to .. _@dwelling
  team:
    several: yes
    hints: am|moved|transferred|switched on|in|to _@squad
  provider:
    several: yes
    hints: am|are with @organization, am|are with @name for
  belt:
    says: _@belt_color belt
  grade:
    says: >
      _@school_year grade|grader, in|started|starting _@school_stage,
      in|into|start|started|starting year _@number $, start|started|starting year _@number on|in|this|last
  job:
    named: yes
    says: >
      work|working now? at|for @name, work|working as .. at|for @name, employed at|by @name,
      new job|role|position|gig at|with _, first day|week|month at @name, started|starting work? at @name,
      started as .. at @name, joined @name as, hired by|at @name, @occupation at|for|with @name,
      got|took|landed|accepted|started .. job|role|position at|with @name, first paycheck|payslip|salary from|at @name,
      new gig|job is at|with _,
      my colleague|coworker|boss|manager|desk|badge|student|patient at @name, day @number at @name,
      @number week|month into @organization
    hints: >
      job|role|position|internship is? at|with _, work|working at|for _, onboarding|probation at _,
      am at|with @organization, colleague|coworker|team|boss|manager|desk|badge|student|patient at @name
  occupation:
    says: >
      work|working now? as _, work|working at|for .. as _, promoted me? to _, retrained|qualified as _,
      new job|role|career as _, title is now? _, first day|week|month|shift as _, moved|promoted into _@occupation,
      first year as _, second|third|fourth|fifth|sixth day|week|month as _
    hints: >
      am now? _@occupation, became _@occupation, job|role|started|week|day|month|shift as _, made me _@occupation,
      being _@occupation, took|hired me on? as _
  manager:
    says: report|reporting now? to _, managed by _
  advisor:
    says: supervised by _
  trainer:
    several: yes
    hints: train|training with @name
  hours:
    says: work|working|going|gone|went|am|are _@share time
  heating:
    household: yes
    hints: heat|heated|heating .. with|by _, installed|got|have _@heater
  bank:
    says: bank|banking now? with|at _
    hints: account is|are? now? with|at @name, moved .. account|money|banking|saving to @name
  lender:
    household: yes
    says: remortgaged|refinanced .. with|to|through @name, moved|switched .. mortgage .. to @name
    hints: mortgage is? with|from|through @name
  premises:
    named: yes
    says: office|company|firm|headquarters|hq have|has? moved|relocated to @place
    hints: office|headquarters|hq is? in @place
  car:
    says: drive|driving now? @name, drive|driving now? _@car
    hints: drove|driven home|away|off in _@car
  school:
    says: study|studying|student|enrolled now? at @name, transferred to @name
    hints: >
      goes|going|go to @name, started|starting at @name, attend|attending @name, semester|term|year at @name,
      school at @name, is at @name, moved my|our @person to @name
  major:
    several: yes
    says: >
      major|majoring now? in _, switched|changed major|degree|course to _, switched|changed major|degree from .. to _
    hints: degree in _, study|studying _ at uni|university|college, transferred|switched into _
  gym:
    hints: train|training|lift|member now? at|of @name, work|working out at @name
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
      _@travel to work|office, commute|commuting now? by|on _,
      take|taking|ride|riding|catch|catching _@transport to|into work|office, get|go|going to work by|on _
    hints: _@travel in every|each|most, commute is .. _@transport
  shift:
    says: work|working|on|to|doing permanent? _@daypart shift, work|working _@daypart
    hints: switched|moved|back .. to|on|onto _@daypart
  workplace:
    says: >
      work|working|am|are|went|gone fully|full? time? _@remote, work|working .. from _@house,
      back|work|working|am|are in|from|at|to _@office full|every|@number

# Words for the phrases here and in life_transitions.yaml, which are not kinds of things.
groups:
  offset: utc gmt est edt pst pdt cst cdt mst mdt cet cest bst ist jst aest eet
  regime: vegan vegetarian pescatarian pescetarian keto paleo carnivore omnivore flexitarian veggie
  travel: drive driving cycle cycling bike biking walk walking
  transport: bus train tram subway metro tube ferry bike car scooter
  daypart: night day morning evening early late
  remote: remote remotely hybrid onsite
  be: am is are been 's as went gone became turned eat eating
  house: home
  profession: nurse doctor lawyer solicitor paralegal engineer analyst teacher pharmacist architect accountant midwife
  squad: team department squad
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
  aid: crutch cast sling splint boot wheelchair cane stitches
  injury: fractured sprained injured injury sprain fracture
  limb: >
    arm leg wrist ankle foot feet hand finger thumb toe hip knee elbow shoulder rib collarbone nose jaw back neck bone
    femur tibia fibula pelvis ligament tendon muscle acl mcl meniscus achilles hamstring calf cuff
