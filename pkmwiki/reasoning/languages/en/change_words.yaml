# The English that is needed to see whether one claim changes another. docs/lifecycle.md explains the rules.
# Words are separated by spaces and phrases by commas. A plural or third-person -s is ignored.
# life_domains.yaml explains the signs in phrases.

spellings: >
  im: i am, ive: i have, i'm: i am, i've: i have, i'd: i would, i'll: i will, we're: we are, we've: we have,
  weve: we have, we'll: we will, we'd: we would, they're: they are, they've: they have, he's: he is, she's: she is,
  shes: she is, hes: he is, it's: it is, that's: that is, thats: that is, there's: there is, can't: can not,
  cant: can not, cannot: can not, won't: will not, wont: will not, dont: do not, doesnt: does not, didnt: did not,
  isnt: is not, arent: are not, wasnt: was not, havent: have not, hasnt: has not, gonna: going to, wanna: want to,
  fiancé: fiance, fiancée: fiancee, gf: girlfriend, bf: boyfriend, favourite: favorite, fave: favorite, fav: favorite,
  colour: color, canceled: cancelled, a.m: am, p.m: pm, news: headlines, seconds: secs, yrs: years, yo: years old,
  wfh: working from home, appt: appointment, mtg: meeting, w: with, hand-in: deadline, handin: deadline,
  off-limits: forbidden

classes:
  # These may stand before a noun phrase without being part of it.
  determiner: >
    a an the my our his her their its your this that new different old current previous former very using taking
  adverb: >
    finally completely officially totally entirely fully really just now all actually already recently permanently sadly
    basically literally definitely formally successfully currently mostly mainly happily properly
  frequency: >
    daily weekly monthly yearly annually nightly regularly quarterly hourly fortnightly
  predicative: a an the on at in off over up down not been gone got done going due out back still also called
  title: called named dr mr mrs ms prof
  possessive: my our
  negation: not never no
  speaker: i we
  pronoun: he she they it
  # These carry no topic.
  function: >
    i we me us you he she him they them it this that these those there here who which what when where how why am is are
    was were be been being has have had having do does did done doing will would can could should may might must shall
    not no never nor and or but so because since while although though as than then if also too very really quite pretty
    just still already again ever even only about around roughly approximately approx nearly almost of in on at to for
    from with by into onto over under after before during until till between through per off out up down back away via
    without within across against near some any all both each every most more less much many few lot own same other
    another such now currently nowadays lately recently today yesterday tomorrow tonight last next ago finally actually
    officially honestly basically usually always often sometimes mostly mainly normally typically generally happily
    completely totally entirely fully definitely apparently kinda sort bit well anymore longer instead new different old
    current previous former latest ok okay yes yeah btw oops sorry wait please thing stuff one offline anyone anything
    everything everyone something someone myself ourselves mine ours named called mr mrs ms dr prof forward onward total
    s whole entire regular exactly way good great successfully properly permanently forever altogether sadly
    unfortunately luckily meant mean
  # A verb of this class says little about the topic.
  light: >
    full show showed use used using get got gotten getting go goes went gone going make made making take took taken
    taking set setting put keep kept keeping run ran running listen listening need needed want wanted try tried trying
    start started starting begin began plan planned planning schedule scheduled book booked give gave given come came
    turn turned reach reached hit stand sit sitting become became add added say said see seeing look looking feel hold
    held happen fall land decide decided choose chose chosen pick picked own owned buy bought serve served pay paid
    paying cost costing charge charging spend include contain join joined jump sign signed agreed confirmed day time
  # A verb ends a run of nouns. The first one tells whether a claim is about the past.
  verb: >
    live work study eat drink drive ride play like love hate prefer enjoy teach learn speak write read wear owe earn
    weigh meet swim sing host manage lead report bank rent commute cycle walk train attend volunteer coach smoke sleep
    wake cook shop follow practice practise track store deploy build expire open close end leave arrive fly depart know
    think sell cover require depend support allow handle last stay visit watch feed
  present: am is are has have do does will can 's
  # Denying one of these denies having the thing at all: "I do not use Redis".
  holding: touched played opened use used using own owned go going gone went take taking get got keep run running
  # A member of a kind that is also an ordinary word counts only as a name, or after a word of the next class.
  everyday: >
    vs render fly railway react arch mint cursor opera notion poetry window space tab pixel galaxy metric lab atom helix
    eclipse brave chrome oracle rail flask yarn bun pip slack discord roam outlook sublime latitude canon tidal civic
    fiesta shepherd angular shell edge linear action surface leaf panda
  # After a maker's name, these are another product: "Galaxy Tab".
  accessory: tab watch bud tablet case charger cable book tv
  # After a number, these make it a difference.
  difference: increase decrease gain rise drop improvement reduction discount
  # After a measure, these are part of it: "50 metres long".
  dimension: long wide tall high deep thick
  # When one of these is done, what it led to has begun.
  passage: move migration switch upgrade rewrite
  parting: sell selling
  adopting: use used using to on from prefer run running with installed drive
  past: >
    was were had did ran went took ate drank drove rode wrote spoke wore met swam sang led slept woke built flew knew
    thought spent paid saw gave came made won lost found told sent felt grew fell broke caught taught said heard forgot
    began sat stood threw born left quit sold shut wound hung tore stole
  # The past tense of these tells how things stand now.
  lasting: >
    moved relocated switched changed swapped upgraded downgraded migrated raised increased decreased lowered reduced
    upped bumped cut extended shortened pushed postponed rescheduled updated renamed replaced set booked scheduled got
    bought started joined adopted signed became turned reached hit decided chose picked put promoted added grew enrolled
    settled prescribed diagnosed agreed capped fixed configured planned based named called married engaged retired
    employed unemployed hosted located deployed took leased subscribed hired dropped improved saved pinned weighed
    scaled
  not_past: need feed speed bed red seed weed breed shed hundred indeed proceed exceed succeed med ted ned fred
  zone: eastern central mountain pacific atlantic european utc gmt est pst cet
  period: >
    good while hour day week month year morning afternoon evening night weekend spring summer autumn winter monday
    tuesday wednesday thursday friday saturday sunday january february march april june july august september october
    november december
  preposition: of for with at in on to from
  # After "the trip is off" these may follow, but "off to Rome" and "ended up" end nothing.
  continuing: to up with into out about than
  coordinator: and plus
  break: say but so because since while although though which who when where after before if that as
  partner: wife husband spouse partner girlfriend boyfriend fiance fiancee
  person: >
    wife husband spouse partner girlfriend boyfriend fiance fiancee ex mum mom mother dad father parent sister brother
    sibling son daughter kid child children baby toddler eldest youngest oldest niece nephew aunt uncle cousin grandma
    grandmother gran granny nan grandpa grandfather grandad grandson granddaughter stepson stepdaughter stepdad stepmum
    friend mate buddy neighbour neighbor colleague coworker roommate flatmate housemate lodger tenant client customer
    cofounder intern teammate dog cat puppy kitten rabbit horse hamster parrot
  # People who change things on the speaker's behalf: "the vet put her on...".
  agent: >
    doctor doc gp vet dentist physio therapist psychiatrist cardiologist specialist nurse optician consultant boss
    manager landlord landlady supervisor advisor adviser professor teacher tutor coach trainer editor accountant lawyer
    surgeon client nanny babysitter cleaner hairdresser barber mentor instructor assistant
  # Says what kind of value is meant, but not whose.
  vague: >
    budget deadline date price cost fee amount number count goal target limit rate size length meeting appointment
    session call project service server app application system version port payment bill plan event class team year
    month week hour minute morning evening night daily weekly monthly yearly dose level score average file error code
    rewrite first final people work experience problem issue idea test
  # "My gym membership" is about the gym.
  transparent: >
    network shift episode gear kit equipment membership subscription account plan lesson class course habit payment
    repayment contract project business session practice training instance cluster tablet pill dose prescription
    medication med installment instalment budget deadline date price cost fee amount number count goal target limit rate
    size length version port time day balance slot total address renovation remodel application diet debt lifestyle
    level
  # With a number, these name one of several things: "sprint 2".
  label: >
    sprint chapter phase part step module unit lesson round season episode book volume server worker shard replica
    question problem task ticket issue option type day week year quarter stage milestone draft site building plot
  # A person can have several of these at once, so "now" alone replaces nothing.
  several: >
    like allergic allergy speak learn play know friend sister brother sibling son daughter kid child niece nephew cousin
    colleague client customer cat dog pet hobby read watch visit meet volunteer support hate collect follow member teach
    grow diagnosed subscribe
  # What "left", "dropped" and "finished" can end.
  commitment: >
    job company firm team club band choir orchestra gym course class program programme degree school college university
    church group board committee league union startup role position thesis dissertation phd master novel project
    renovation internship apprenticeship antibiotic treatment therapy chemo physio contract lease subscription
    membership minor major elective module shop store business cafe account bootcamp residency placement manuscript
    steroid medication rehab army navy society council

synonyms: >
  deadline due, like love enjoy adore, hate dislike, mum mom mother, dad father, grandma grandmother gran granny nan,
  grandpa grandfather grandad, kid child children, flat apartment, database db, production prod, development dev,
  postgres postgresql, kubernetes k8s, javascript js, manager boss, doctor doc gp, salary earn wage income,
  weight weigh, phone mobile smartphone, bike bicycle cycle, university uni, medication med medicine, dose dosage,
  goal target aim, food kibble, location venue, topic subject theme, therapy therapist, surgery operation,
  fear afraid scared phobia, allergy allergic, flight fly flying, repository repo, configuration config,
  holiday vacation pto, film movie, roommate flatmate housemate, neighbour neighbor, advisor adviser supervisor,
  landlord landlady, price cost charge, launch release, exam examination, maximum max, minimum min, people person,
  employee staff, yearly annual annually, run ran runner, swim swam swimmer, sing sang singer, eat ate, drink drank,
  drive drove, write wrote, teach taught, smoke smoker, ride rode, puppy pup, color colour, veterinarian vet,
  email e-mail, timezone tz, lead leader, class course, practice practise rehearsal

# Claims that take different sides of one of these are about different things. `a/b` is one side.
contrasts:
  - work/office/company/business home/personal/family/private/gaming
  - production staging development/local test/qa
  - morning/breakfast lunch/afternoon evening/dinner/night/bedtime/bed
  - laptop/macbook desktop/pc server/nas phone tablet/ipad
  - weekday weekend
  - summer winter spring autumn
  - minimum maximum average
  - frontend backend
  - primary/main secondary/backup/replica/spare
  - start/begin/open end/close/finish
  - arrive/arrival/land depart/departure/leave
  - outbound return
  - upload download
  - budget/allocated spent/price
  - rent deposit mortgage loan overdraft card
  - salary bonus
  - checking/chequing savings
  - eldest/oldest/older youngest/younger
  - left right
  - first second third final
  - indoor outdoor
  - http https
# "My work phone" is not just "my phone".
narrowing: work office company business gaming staging test spare backup travel server nas
# A value with one of these is never the same as a value without it: "my goal weight".
marked: goal minimum maximum
# Each undertaking has its own one of these, and only one.
measured: budget deadline goal
# "I changed the topic to..." speaks of what "is about" gave.
attributes:
  topic: is|'s about, paper|essay|thesis|dissertation|talk|book on
  name: called, named, calling
  location: is|be|held|meet in|at @name
  goal: trying|want|aiming|hoping to .. @number
  launch: go|goes|going|went live
  mortgage: remortgaged, paid off house|flat|home, paid house|flat|home off, house|flat|home is paid off
  wake: get|getting|am|me up at
  salary: make|making|on @number .. year
  colour: is|painted red|blue|green|yellow|black|white|grey|gray|pink|purple|orange

phrases:
  # These end a mere intention too.
  abandons: >
    decided against|not, cancelled, called off, not going, scrapped, gave|given up, fell|fallen through, after all
  schedules: >
    deadline, due, booked, scheduled, rescheduled, rebooked, planned, postponed, appointment, have got,
    set .. date|time, goal
  change: >
    switched, changed, moved, swapped, upgraded, downgraded, migrated, raised, increased, decreased, lowered, reduced,
    upped, bumped, extended, shortened, pushed, postponed, delayed, rescheduled, reschedule, rebooked, updated, revised,
    renamed, rebranded, replaced, adjusted, shifted, slipped, doubled, halved, improved, relocated, transferred,
    promoted, converted, ported, rewrote, rewritten, traded, trimmed, slashed, tapered, instead, from now on,
    going forward, brought forward, went|gone|going|goes|is|am|are|'s up|down,
    cut|dropped|grew|grown|rose|fell|jumped .. to, took|taken|taking over, in place of, wiped, reinstalled,
    finished|done porting|moving|migrating|switching|upgrading, up|down from, went|gone to @number, went|gone over to,
    relicensed, reassigned, redirected, repainted, refinanced, remortgaged, renegotiated, relaunched, reverted,
    rolled back, rebuilt, transitioned, pivoted, shrank|shrunk, crept up, make that|it,
    new deadline|date|time|budget|goal|target|price, scaled, resized, expanded, boosted, climbed, risen, fallen,
    shot up, overtaken, been handed|assigned|passed to, graduated to, hiked,
    finished|completed|after|since .. migration|rewrite|switch|upgrade,
    move|migration|rewrite|switch|upgrade .. is done|complete|finished, signed up at|with .. instead
  # The changes that put one thing in the place of another, unlike those that move a number.
  exchange: >
    switched, swapped, replaced, instead, moved, changed, migrated, upgraded, downgraded, wiped, reinstalled, relocated,
    transferred, promoted, renamed, rebranded, traded, took|taken|taking over, from now on, going forward, ported,
    converted, overtaken, in place of, rewrote, rewritten, graduated to,
    finished|completed|after|since .. migration|rewrite
  # Such a claim is about a mood. The things in it come up in passing.
  feeling: >
    worried|excited|stressed|anxious|nervous|overwhelmed|concerned|curious|thrilled|frustrated|proud about|with|that|to|by|of,
    am feeling, struggling to|with
  now: >
    now, nowadays, these days, new, a different, currently, lately, as of, from this|next, starting this|next|from,
    decided on, settled on, going with, went with, ended up, back to|on, put .. on, settled, settling,
    first day|week|month as|at|in, second|third week|month as|at|in, installed, never going back,
    since moving|switching|starting, finally on|in|at,
    picked up, setting up my, since going, first fortnight|paycheck|payslip, my usual
  # Something has begun, or is set against what went before. Alone this is too weak for any rule but the default.
  fresh: >
    since, after that|the, started, starting, joined, registered, signed, enrolled, booked, getting used to, final,
    finally, this year|season|term, the|my|our old, have got @number, week|month|year into, week|month|year out of,
    took me on, made me
  # Signs that a number has moved on, which say nothing about a name.
  progress: >
    up|down to @number, set .. to @number, passed|crossed|topped @number, not .. until, turned, reached, already,
    so far, again, latest, decided, hit, finally
  correction: i meant, oops
  actually: actually, turn|turned out, in fact, after all
  addition: >
    also, too $, added a|an, as well, another, a|my|our second, additional, extra, on top of, in addition, alongside,
    on the side, plus, side job|gig|hustle|project, a|my|our spare|third|other, both, one of, moonlighting, besides
  unsure: >
    might, maybe, perhaps, possibly, probably, thinking of|about, considering, consider, tempted, wish, hope, hoping,
    if, whether, would, could, should, want|wanted|wanting to, trying|tried to, need to, dream|dreaming, debating,
    almost, nearly, someday, one day, looking to|into|at|for, apply|applying|applied to|for|at, offered, offer from,
    shopping for, saving for, saving up, eyeing, wondering, not sure, deciding, worried about
  future: >
    will, going to, plan|planning to|on, about to, intend to,
    am|are|is moving|switching|leaving|quitting|selling|starting|joining|getting|buying|retiring
  later: next week|month|year|spring|summer|autumn|fall|winter, soon, tomorrow, in @number day|week|month
  temporary: >
    temporarily, for now, for the week|weekend|summer|day|moment|holiday, visiting, staying, on holiday|vacation, trip,
    conference, borrowed, borrowing, rental, loaner, hire|courtesy car, today only, just today|tonight,
    for a few|couple, housesitting, one off, trial, trying out, testing, hotel, airbnb, for @number day|week|night
  # Temporary, unless they date a lasting change.
  passing: this week|weekend|once|time, tonight
  pauses: >
    cancelled .. this|next week|weekend, cancelled .. tonight|tomorrow, for now, for a while|bit, temporarily,
    for the week|weekend|summer|winter|day|night|moment, for a few|couple, for lent|january, by accident|mistake,
    accidentally, off work|sick|school|duty
  formerly: >
    used to, previously, formerly, back then, back in @number, year|decade ago, grew up, growing up, as a kid|child,
    when i was, originally, last|previous|former job|employer|company, in the past, at the time
  ending: >
    no longer, anymore, any more|longer, no more, not .. in|for @number|a|over month|year,
    not .. in|for months|years|ages, not .. going back
  succeeds: took|taken|taking over, is in charge, has replaced
  accustomed: get|getting|got|am|are used to
  # The amount of one of these belongs to one occasion.
  deal: i|we have? bought|saved|paid|ordered|sold|turned|received|gave
  final: closed, finished, completed, ended
  seeks: saving|looking|shopping|hunting|searching|waiting up? for
  attains: i|we have? bought|found|got|purchased|adopted|rescued
  # The one word before these is the name of a person or a pet.
  someone_does: >
    drives|rides|cycles|earns|owes|weighs|wears|smokes|eats|drinks|sings|swims|teaches|studies|speaks|loves|hates,
    is @regime, has @number @person, takes @number of|mg|mcg, is in year|grade @number
  never: have|has never
  again: again, back to|on|at|in, rejoined, resumed, restarted
  # `_` is the thing that has ended or been replaced.
  drops: >
    quit _, quitted _, stopped _, gave|given up on? _, gave|given away _, gave|given _ away|up|back, sold off? _,
    cancelled _, ditched _, scrapped _, abandoned _, axed _, binned _, dumped _, shelved _, discontinued _,
    uninstalled _, decommissioned _, retired _, deleted _, removed _, unsubscribed from _, resigned from|as _,
    retired from _, got|gotten rid of _, dropped|pulled|backed out of _, withdrew|withdrawn from _,
    pulled the plug on _, shut|closed|wound|took|tore down _, shut|wound|took _ down, called off _, called _ off,
    paid off _, paid _ off, cut|ripped|phased out _, cut|ripped _ out, took _ out of, came|come|weaned|tapered off _,
    am|is|are off _, took|taken me|him|her off _, done|finished|through with _, stepped down|back|away from|as _,
    walked away from _, rehomed _, donated _, traded in _, fired|sacked _, laid off from|by _, let go from|by _,
    moved|migrated|switched off|away of|from? _, recovered from _, outgrew|outgrown _, grew|grown out of _, cured of _,
    packed in _, packed _ in, killed off? _, totalled|totaled _, wrote|written off _, threw|thrown out|away _,
    sunset|sunsetted _, gone|went off _, let _ lapse|expire|go, not renew|renewing|renewed _, said goodbye to _,
    parted ways with _, kicked _, lost interest in _, had to put _ down, had to put _ to sleep, had _ put down|to,
    handed in|back|over _, last day at|of|with _, hung up _, returned _, disbanded _,
    last|final ever? episode|issue of _, final day of _, finished|done moving|migrating .. off _,
    moved|migrated everything|all .. off _,
    dissolved _, chucked _, had|decided to rehome|sell|quit|cancel|stop|close|scrap|ditch|shelve|return _,
    had|decided to give up _,
    since|after leaving|quitting|selling|stopping|dropping|cancelling|closing|ditching|finishing _,
    since|after giving up _, was my|our last|final session|shift|lesson|class|gig|dose of|at|with _,
    new owner .. picked up _, buyer .. collected|took _, buyer .. picked up _, found .. buyer|home for _,
    handed _ over|back|in, what i said about being|having? _, was wrong about being|having? _, never mind _,
    took|had|finished my|our|his|her last|final _, am|got|gotten over _, towed _, nuked _, can stop _,
    threw|put|chucked _ in bin|trash|garbage, let _ run out, torched _, sacked|jacked _ off|in, pulled|knocked down _,
    pulled|knocked _ down, misdiagnosed with _, ruled out _, free of|from _, no sign|trace of _, got _ out|removed,
    had _ removed|out, cashed out|in _, surrendered _, evicted from _, kicked|thrown out of|from _, voted out of|as _,
    opted out of _, bailed on _, deactivated _, sent _ back, stole|nicked|pinched _, decided against buying|getting? _,
    decided not to buy|get|do|take|join _, moved out of _, took _ off, resigned _, not .. going ahead with _,
    broke|broken up with _, ended thing with _, split|splitting up? with _
  # These end only a commitment or something with a name: "left the band", but not "left my keys".
  may_drop: >
    left _, dropped _, finished _, completed _, ended _, closed _, lost _, submitted _, defended _, wrapped up _,
    cleared _
  # These end only what they name.
  was: former|ex|late _
  swaps: >
    forget|ignore|disregard that i have|am|was|said _, instead of _, in place of _, rather than _, replaced|replacing _,
    swapped out? _, traded _ for, took|taken over .. from _, renamed|rebranded _ to|as, not _ but,
    switched|changed|migrated|upgraded|downgraded|transferred|converted|ported|moved|went|gone .. from _
  # In a claim with one name, these end the speaker's tie to it: "Dorrance ended our contract".
  closes: >
    ended|terminated|cancelled .. contract|partnership|lease, gave|handed .. back, gave|towed|hauled .. away,
    forever home, new owner|family, quiet|empty|lonely without, parted ways, let me go, dropped me|us, cut ties,
    rest in peace, ashes, buried, wrecked, written off, wrote .. off, repossessed,
    is|are|'s out of .. stack|picture|codebase|life
  # The name is that of someone who no longer works for the speaker: "Philippa's last day was Friday".
  leaves: retired, left, quit, resigned, last day, gave notice, handed in .. notice
  # These end the tie to an unnamed thing too: "my term on the board ended".
  concludes: >
    term|contract|membership|time|lease|stint|subscription|tenancy .. ended|expired|finished|lapsed, no more,
    term|contract|membership|time|lease|stint|subscription|tenancy .. is|'s over|up|done, emptied, cleared out,
    had|did|finished|played|taught|recorded my|our last|final .. session|lesson|class|shift|episode|rehearsal|treatment|gig,
    did not work out, was not for me, gone|home|away|offline|closed|left for good, offline|closed permanently,
    behind me $
  # "I switched banks" ends the old one of a role.
  renews: switched|changed|moved|swapped _
  # The subject of these has ended. Only the first kind can end a person.
  dies: died, passed away, was|been|be put down|to, rainbow bridge
  ends: >
    is|was|got|been|are|were cancelled|scrapped|shelved|sold|stolen|axed,
    is|was|got|been|are|were discontinued|decommissioned|retired|removed|deleted|totalled|totaled|dropped|abandoned,
    is|are|'s over|off|gone|dead|done|finished|history, 's cancelled|sold, called off, fell|fallen through,
    shut|closed down, folded, disbanded, dissolved, went bust|bankrupt|under, expired, lapsed, ended, came|come off,
    healed, cleared up, went away, paid off, written off, wrapped up, closed for good, not happening, bit the dust,
    gave up the ghost, resolved, split|broke up, is|are|'s .. paid off|back, has|have gone|finished|closed,
    closed its door, ran out, no more, has|have stopped|disappeared|vanished|cleared,
    is|are|was|got complete|completed|cured|fixed|published|repaid|forgiven|sorted, finished $, stopped $,
    went away|offline, came to an end, is|was a misdiagnosis, sold, broke down for good
  arrives: >
    switched|changed|moved|migrated|upgraded|downgraded|swapped|converted|ported|transferred|renamed|rewrote .. to|onto _,
    went|gone over to _, relicensed|reassigned|redirected|reverted|transitioned|pivoted|rolled|jumped .. to _,
    rewrote|rewritten|rebuilt .. in|with _, finished|done porting|moving|migrating|switching|upgrading .. to|onto _,
    made the jump|switch|move|leap .. to _, replaced .. with|by _, ditched|dropped|swapped|traded|left .. for _,
    put .. on _, going|went with _, been handed|assigned|passed to _, graduated to _, move|migration|switch to _ is,
    transferred|moved into _, scaled|resized .. to _

numbers: >
  two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
  nineteen twenty
ordinals: second third fourth fifth sixth
number_words: "once: 1, twice: 2, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90, dozen: 12"
months: january february march april may june july august september october november december
weekdays: monday/mon tuesday/tue/tues wednesday/wed/weds thursday/thu/thur/thurs friday/fri saturday sunday
# Words after which a bare hour or a month's name is a time.
time_leads: at until till by in to for from of since early late mid
rates: "hour: hourly, day: daily, week: weekly, month: monthly, mo: monthly, year: yearly, annum: yearly"
periods: good hour day week month year while spring summer autumn winter
units:
  amount: dollar usd euro eur pound gbp quid buck yen rupee inr chf franc kr krona kroner cad aud grand k
  percent: percent pct
  dose: mg mcg ug iu ml milligram microgram unit
  weight: kg kilo kilogram lb lbs stone g gram
  distance: km kilometer kilometre mile mi meter metre m cm mm ft feet foot inch
  duration: ms millisecond s sec second min minute h hr hour day week wk month year yr
  storage: kb mb gb tb gig gib mib
  speed: mbps gbps mph kph wpm bpm rpm
  times: x time
# The word before a number that says what the number is.
measures: port version room floor size level grade extension gate desk locker seat platform apartment flat route age
