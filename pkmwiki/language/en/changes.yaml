# The English that shows whether one claim changes another. docs/lifecycle.md explains the rules.

# What a claim's own words say about it.
marks:
  change: >-
    switched, changed, moved, swapped, upgraded, downgraded, migrated, raised, increased, decreased, lowered, reduced,
    upped, bumped, extended, shortened, pushed, postponed, delayed, rescheduled, rebooked, updated, revised, renamed,
    rebranded, replaced, adjusted, shifted, slipped, doubled, halved, improved, relocated, transferred, promoted,
    converted, ported, rewrote, rewritten, rebuilt, reinstalled, reverted, traded, trimmed, scaled, expanded, instead,
    in place of, made the jump|switch|move, finished|done porting|moving|migrating|switching, from now on, going forward, brought forward, took|taken|taking over, handed to,
    went|gone|going|goes|is|am|are|'s up|down, went|gone over? to #, went|gone over to, up|down to|from #,
    had to move|push|change|raise|lower|switch|postpone|reschedule|cut|trim, put * up|back to, come|came down|up to,
    cut|dropped|grew|grown|rose|risen|fell|fallen|jumped|climbed|set * to #
  now: >-
    now, nowadays, these days, new, currently, lately, as of, from|starting this|next, decided|settled on, went with,
    going with, actually, turns|turned out, turned|reached|hit|passed|crossed #, not * until, finally, at last,
    since the move, since moving|relocating
  correction: i meant, oops
  addition: >-
    also, too $, as well, another, a|my|our second|third|spare|other, additional, extra, on top of, in addition,
    alongside, on the side, side job|gig|hustle, both, one of, either $
  unsure: >-
    might, maybe, perhaps, possibly, probably, thinking of|about, considering, wish, hope, hoping, if, whether, would,
    could, should, want|wanted|trying|tried|need to, almost, nearly, looking to|into|at|for, applying|applied to|for|at,
    tempted, think, leaning, offered, saving for|up, wondering, not sure, worried|excited|anxious|nervous|concerned|curious about|that|to
  future: >-
    will, going|about|intend to, plan|planning to|on, next week|month|year, soon,
    am|are|is moving|switching|leaving|quitting|selling|starting|joining|getting|buying|retiring
  temporary: >-
    temporarily, for now, for the week|weekend|summer|winter|day|moment, for a few|couple|while|bit, visiting, staying,
    on holiday|vacation, borrowed, borrowing, rental, trying out, tonight, this week|weekend|once, by accident|mistake
  formerly: >-
    i|we|he|she|they used to, previously, formerly, back then, years ago, grew up, as a kid|child, when i was,
    in the past, at the time, lived|worked * for # years
  # The figure in such a claim belongs to one occasion.
  occasion: >-
    i|we have? already? bought|purchased|spent|paid|scored|saved|ordered|sold|received|gave|logged|ran, have been * for #
  # These are in the past tense, yet tell how things stand.
  lasting: >-
    set booked scheduled allocated started joined adopted signed became enrolled prescribed agreed chose picked transferred
  ending: >-
    no longer, anymore, any more|longer, no more, after all, not * in|for # months|years, not * in a? year|years|months
  never: have|has never,
  recent: today, yesterday, just, recently, finally, last night|week|weekend, this morning, first time
  # What stands before these only tells who said or did it.
  source: says|said|confirmed i|we|my|our, @changes.altering my|our|the|me|us
  # `_` is the thing that was given a new value, and the alternative that was taken up.
  altered: "@changes.altering _,"
  chosen: switched|changed|moved|transferred|upgraded|downgraded * to|onto _, prefer _
  indefinite: have|got|to|managing a|an, i can
  fresh: a new,
  under_way: am|are renovating|building|writing|making|working|doing|painting|planning,
  renaming: renamed, rebranded, changed * name
  habit: mondays tuesdays wednesdays thursdays fridays saturdays sundays
  # These say nothing of what a claim is about.
  filler: >-
    run|runs|running a|an|the|on|at|in, years|year old, a|an|per|every|each|this|last day|week|month|year|hour|night,
    this morning|semester|season, over the weekend|holidays, last sprint|quarter|weekend|spring|summer|autumn|fall|winter, at last, for good, lives|live at, at all
altering: >-
  switched changed moved upgraded downgraded raised increased decreased lowered reduced upped bumped extended shortened
  pushed postponed delayed rescheduled updated revised adjusted doubled halved improved trimmed scaled cut

# `_` is what has ended. In a phrase with `*` instead, it is what follows the first word.
endings:
  ended: >-
    quit _, stopped _, stopped going to _, had to stop|quit|sell|cancel|close|rehome _, gave|given up on? _, gave|given away _,
    gave|given * away|up|back $, gave|given * away|back to, sold off? all? _, cancelled|canceled all? _, ditched|scrapped|abandoned|shelved _,
    discontinued|uninstalled|decommissioned|deleted|removed|deactivated|rehomed|donated|returned|buried|retired _,
    unsubscribed|resigned|retired|withdrew|withdrawn|recovered from _, resigned as _, got|gotten rid of _,
    dropped|pulled|backed|moved|opted out of _, pulled the plug on _, called off _,
    called|paid|got * off, wound|shut * down, took * offline, divorce from _,
    ripped|phased * out, paid off _, cut|ripped|phased out _, came|come|weaned off _, 
    took|taken me|him|her off _, done|finished with _, stepped down from|as _, walked away from _, fired _,
    laid off from|by _, moved|migrated|switched * off _, moved|migrated|switched away from _, outgrew|outgrown _,
    not renew|renewing _, said goodbye to _, broke|broken|split up with _, decided against _, had to put * down|to,
    handed * over|back, towed|hauled * away, last day at|with _,
    made|took|had|taught|sent|finished my|our|the very? last|final _
  # These end only a commitment or something with a name: "left the band", but not "left my keys".
  left: >-
    left|dropped|finished|completed|ended|closed|lost|submitted|defended|cleared _, wrapped up _,
    shut|closed|wound|took down _, am|is|are off _
  replaced: >-
    instead of _, in place of _, replaced _, swapped out? _, traded in? _, took|taken over * from _,
    ditched|dropped|left _ for,
    switched|changed|migrated|upgraded|downgraded|transferred|converted|ported|moved * from _
  # "Faro, not Porto" ends only a claim that is otherwise the same.
  contrasted: ^ not _ $,
  # The subject of these has ended.
  over: >-
    is|was|got|been|are|were|'s cancelled|canceled|scrapped|shelved|sold|stolen|discontinued|decommissioned|removed,
    is|was|got|been|are|were|'s deleted|totalled|totaled|dropped|abandoned|cured|repaid, called|paid|written off,
    is|are|'s over|off|gone|dead $, fell|fallen through, shut|closed down, folded, disbanded,
    went bust|bankrupt|under, expired, lapsed, ended $, ended in|on|last|yesterday, sold last, came|come off, healed, cleared up, went|gone away, sold $,
    split|broke up, closed for good, has|have * stopped|disappeared, died, passed away, was|been put down
  # So has the subject of these, if it is a commitment, has a name or was under way.
  done: is|are|'s done|finished $, finished in|on|last|yesterday
  # The subject of these no longer has a part in the speaker's life.
  gone: moved out, handed|gave back his|her|their keys, ended it|things, resigned, quit $, left $, ended|terminated our|my|the contract
commitment: >-
  job company firm team club band choir orchestra gym course class program degree school college university church group
  board committee league startup role position thesis dissertation phd novel project renovation internship treatment
  therapy contract lease subscription membership shop store business account loan
  blog site service
# "My gym membership" is about the gym.
transparent: >-
  membership subscription account plan lesson class course habit payment contract project business session practice
  club trip gear tablet pill dose prescription debt balance diet
# Whoever says "my wife" no longer has a girlfriend or a fiancee.
follows: >-
  wife=girlfriend fiancee, husband=boyfriend fiance, fiancee=girlfriend, fiance=boyfriend, ex-wife=wife,
  ex-husband=husband, ex-girlfriend=girlfriend, ex-boyfriend=boyfriend

# A time of life, and under the same name what shows that it is over.
stages:
  single: am|been single,
  dating: my boyfriend|girlfriend is, have a boyfriend|girlfriend, am dating
  engaged: am|are|got engaged,
  married: am|are married,
  pregnant: am * pregnant, are expecting a|our baby|first|second|child
  jobless: am job|job-hunting hunting?, am between jobs, am unemployed, am looking for a? job|work
  studying: am a|an * student|undergrad|undergraduate,
  renting: i|we rent|renting a|an|my|our * flat|apartment, am|are renting in, am|are house|house-hunting hunting?
  smoking: i smoke, am a smoker
  drinking: i drink|have * beer|beers|wine,
  meatless: am|been|went vegan|vegetarian|pescatarian, not eat meat
outgrown:
  single: my boyfriend|girlfriend|fiance|fiancee|wife|husband, have a boyfriend|girlfriend, am|got engaged|married, am dating
  dating: we broke|split up, am single, my boyfriend|girlfriend and i broke|split up
  engaged: my wife|husband, am|are|got married
  married: am|are|got divorced, my divorce is|was final|finalised|finalized
  pregnant: >-
    i gave birth, had the|our|my baby, my|our newborn, have a newborn, my|our baby|son|daughter was born,
    my|our baby|son|daughter is # day|days|week|weeks old
  jobless: got|landed|accepted|signed|started a|an|the|my new? job|offer|contract, my|a new job
  studying: graduated $, graduated today|yesterday|last|this, finished my degree|phd|masters, defended my thesis|dissertation
  renting: i|we have? bought a|an|our|my first? house|flat|apartment|home|condo $,
    i|we have? bought a|an|our|my first? house|flat|apartment|home|condo in|last|today|yesterday|this, first mortgage payment
  smoking: months|weeks|year|years without a? cigarette|cigarettes|smoking, off cigarettes, am smoke-free
  drinking: days|weeks|months|year|years sober, am sober|teetotal
  meatless: i eat|ate meat again, i|been|am|started eat|eating meat|chicken|beef|steak|pork|bacon|lamb

# What a person has one of at a time, under the ontology's name for it if it has one. `_` is the value.
# These replace an older value by themselves,
states:
  lives_in: >-
    live|lives|living|based|settled now? in _, moved|relocated|relocating|emigrated back|house|over? to _,
    moved|relocated from * to _, new flat|apartment|house|place|home|condo is? in _,
    settled|living here in _, new neighbours|neighbors here? in _
  works_at: >-
    work|works|working now? at|for _, work|works|working as * at|for _, employed|hired at|by _, joined _ as,
    new job|role|position|boss|manager|team|colleagues|coworkers at|with _, first|second|third day|week|month at _, day # at _, started as * at _, started work|working at _,
    got|took|landed|accepted|started * job|role|position at|with _, accepted * offer from|at|with _,
    @changes.occupation at _
  job_title: >-
    work|works|working now? as _, work|works|working at|for * as _, promoted me? to _, retrained|qualified as _,
    new job|role as _, moved into a|an * @changes.occupation role,
    title is now? _, first|second|third day|week|month as _
  manager: report|reports|reporting now? to _,
  major: major|majoring in _, switched|changed my? major to _
  timezone: moved|switched to @changes.zones time, am in|on @changes.zones time
  nickname: call me _, go|going by _
  bank: bank|banking with|at _,
  car: drive|drives|driving a|an _,
  diet: am|is|went|gone|became|been|turned now|fully? @changes.diets,
  age: "am|is|'s|turned|turns # $, am|is|'s|turned|turns # years|now|today|yesterday|last"
  weight: "weigh|weighs #, weighed in at #, am # kg|lbs|pounds"
  commute: "@changes.travel to work, take|taking the @changes.transport to work"
# these say that there is none,
vacates:
  works_at: >-
    laid off, made redundant, got|was|been fired, quit|lost|left my|his|her job, am|is now? retired|unemployed, i retired
  job_title: am|is now? retired|unemployed, i retired
# and these replace one only with a sign of change.
hints:
  lives_in: >-
    flat|apartment|house|home is? in _, here in _, ended up in _, settling in|into _, am|are in _ $,
    been in _ since, signed the|a|our lease in _, first|second|third week|month in _
  works_at: job|role|position is? at|with _, onboarding|probation at _, am|is at _ $, am|is at _ from|as|now|since, started|starting at _, joined _ $
  job_title: am|is now? a|an * @changes.occupation, am|is now? a|an * student, became a|an _
  workload: work|working|went|gone|going|am full|part time, work|working|went|gone|going|am full-time|part-time
  school: go|goes|transferred|moved|switched to _, attend|attends _, started|study|studies|studying at _
  car: drove home|away|off in _,
  weight: "am up|down to #,"
# The same for a thing, and only with a sign of change: "the offsite is in Ghent", "we moved the offsite to Turku".
attributes:
  name: called|named _, renamed|rebranded * to|as _, name is _, changed * name to _
  topic: is about _, topic is _, changed|switched * topic to _
  place: is|be held? at|in _, moved|relocated * to _, booked _ for
  lead: runs|leads|manages the|our, took|taken over the|our, handed * to _
# In those phrases, these are not the thing.
attribute: topic held
# Of those, the value of these is a name.
named: lives_in works_at manager nickname bank car school place lead
# The property that a cue such as `new home` speaks of, where that has another name.
renewed: home=lives_in job=works_at
# "My dentist is Dr Oyelaran" has one value at a time, and so has "my favorite ..." or "my main ...".
role: >-
  manager landlord dentist doctor therapist advisor accountant vet physio hairdresser barber trainer tutor mentor coach
  lawyer bank gym employer insurer provider carrier school university major phone car laptop editor browser timezone
  address email username handle surname agent publisher pharmacy
only: favorite main primary default preferred
roles:
  role_first: my|our|'s _ is|'s, my|our|a new|different _, my|our @changes.role, changed|renamed|switched my|our|the _ to
  name_first: is|became|become|as now? my|our|the _, took|taken over as _, is now? the new _
zones: eastern central mountain pacific atlantic
diets: vegan vegetarian pescatarian pescetarian keto paleo carnivore
travel: drive driving cycle cycling bike biking walk walking
transport: bus train tram subway metro ferry
occupation: >-
  nurse teacher engineer developer programmer designer accountant lawyer doctor pharmacist chef cook baker barista
  receptionist driver electrician plumber carpenter mechanic librarian journalist analyst scientist researcher lecturer
  professor consultant architect recruiter paramedic midwife pilot translator photographer therapist manager director
  technician administrator officer assistant editor writer

# Things that take one another's place: "I switched to Firefox" replaces "I use Chrome". A claim that names one is also
# about its kind, so "I sold the car" ends "I drive a Corolla".
kinds:
  car: >-
    toyota honda ford volkswagen vw bmw audi mercedes tesla nissan hyundai kia mazda subaru volvo skoda peugeot renault
    citroen fiat chevrolet jeep lexus dacia corolla civic prius camry
  phone: iphone pixel galaxy oneplus fairphone android
  laptop: macbook thinkpad chromebook xps zenbook
  os: windows macos linux ubuntu debian fedora arch nixos
  editor: vim neovim emacs vscode sublime intellij pycharm zed helix cursor
  browser: chrome firefox safari brave vivaldi
  shell: bash zsh powershell
  database: postgres postgresql mysql mariadb sqlite mongodb dynamodb
  host: aws gcp azure heroku hetzner digitalocean vercel netlify render cloudflare
  messenger: slack discord mattermost
  notebook: notion obsidian evernote onenote logseq
  tracker: jira trello asana linear
  installer: npm yarn pnpm bun pip poetry uv conda
  frontend: react vue angular svelte
  framework: django flask fastapi rails
  indentation: tabs spaces
  measurement: metric imperial celsius fahrenheit

person: >-
  wife husband spouse partner girlfriend boyfriend fiance fiancee mum dad parent sister brother son daughter kid baby
  toddler niece nephew aunt uncle cousin grandma grandpa friend neighbor colleague roommate lodger tenant client dog cat
  puppy kitten rabbit
# These tell little of what a claim is about.
light: >-
  use get go make take set put keep listen start begin plan schedule book give come turn reach hit become add say
  decide choose pick own buy pay cost charge spend join sign agree day time still already even ever never really quite
  around roughly approximately down back away onto per today yesterday last next ago officially usually always often
  mostly fully completely permanently longer old current previous latest one thing everything total mr mrs ms dr prof
  call name doc near put anyone move finish touch whole
# These say what kind of value is meant, but not whose.
vague: >-
  address budget deadline date price fee amount number count goal limit rate size meeting appointment session project service
  server app system version port event class team year month week hour minute level score average file work
  intake duration length value dose
# With a number, these name one of several things: "sprint 2".
label: sprint chapter phase part step module unit lesson round season episode server question ticket stage draft
# There are many of these, so another date alone does not move one.
recurring: meeting appointment session call flight trip interview exam lesson class party visit
titles: mr mrs ms dr prof new current
auxiliary: is are was were has have got will
earlier: old former previous last
# "My mortgage is with Pellin" and "my car is in Leeds" do not say what the thing is.
placing: in at on with from to for
limiting: in on at after before during for
# What follows these is a remark on the main clause.
aside: because since after so which while although though but when
synonyms: >-
  deadline due, mum mom mother, dad father, grandma grandmother, grandpa grandfather, kid child, flat apartment,
  database db, production prod, postgres postgresql, manager boss, doctor gp, salary earn wage, weight weigh, phone mobile,
  bike bicycle, university uni, goal target aim, therapy therapist, allergy allergic, flight fly, repository repo,
  roommate flatmate housemate, neighbor neighbour, advisor adviser supervisor, launch release, maximum max,
  favorite favourite, fiance fiancé, fiancee fiancée, food kibble, boat sailboat, smoke smoker, diabetes diabetic, asthma asthmatic
# Claims that take different sides of one of these are about different things.
contrasts: >-
  work home personal, production staging local, morning afternoon evening night, laptop desktop server phone tablet,
  weekday weekend, summer winter, minimum maximum average, frontend backend, primary backup replica, upload download,
  rent deposit mortgage loan, salary bonus, eldest youngest, first second third final
# A value with one of these is not the same as a value without it: "my goal weight", "the staging port".
narrowing: goal minimum maximum staging test spare work budget
# A goal or a limit is not how things are.
bound: goal limit
units:
  dose: mg mcg iu ml
  weight: kg kilo kilos lb lbs
  distance: km mile miles mi m cm mm ft
  duration: ms s second seconds min minute minutes h hour hours day days week weeks month months year years
  storage: kb mb gb tb

# What a message says about change around a claim. Evidence records only the names on the left, never the user's words.
cues:
  # These count anywhere near the quote,
  nearby:
    correction: >-
      oops, whoops, quick|small correction, correction :, typo, my bad|mistake, i meant, scratch|scrap|strike that,
      i misspoke|misread|misremembered|miscounted|mistyped, i was wrong|mistaken, got that|it|this wrong,
      wrong date|day|time|number|name, wait no, no wait, oh wait, make that, ignore|forget what i said
    change: >-
      change of plan|plans, plan|plans|things changed, has|have|got|been changed|moved|rescheduled|pushed,
      they|we|i changed|moved|rescheduled|pushed|bumped|switched it|that, made the switch|move|jump, changed my|our mind,
      from now on, going forward, update my, upgrade|migration|switch went, upgrade|migration is? done|finished,
      finished|after the upgrade|migration|switch|reorg, since the reorg, got a raise, got promoted, went|gone up|down,
      renamed, rescheduled, postponed, traded in|it, the|my trade in, the|my old one, double booked, signed the renewal
    temporary: on holiday|vacation, flying|heading home|back
    addition: >-
      on top of, in addition, as well as, alongside, on the side, side job|gig|hustle, second job|car|home|phone,
      day|main job, still have|use my|the|our, still work, both of them, another one
    new home: unpacking, unpacked, movers, housewarming, just moved, since moving, relocated, signed the lease
    new job: onboarding, first day|week|month at, handed in my notice, resigned, laid off, new colleagues|coworkers
  # and these only in the quote, or in the few words that lead into or out of it.
  beside:
    actually: sorry, actually, turns|turned out
    change: instead switched changed upgraded migrated
    now: now, nowadays, these days, currently, lately, as of
    addition: also, too, as well, another, additionally, plus
    ending: anymore, any more|longer
  # "Switched banks" and "my old phone" give the cues `new bank` and `new phone`.
  replacing: switched changed swapped switching changing replaced upgraded old previous new sold traded moved quit left
  things:
    bank: bank banks
    car: car cars van truck
    dentist: dentist dentists
    doctor: doctor doctors gp
    gym: gym gyms
    home: house flat apartment city address
    job: job jobs employer company
    laptop: laptop laptops
    manager: manager managers boss
    phone: phone phones
    vet: vet vets
