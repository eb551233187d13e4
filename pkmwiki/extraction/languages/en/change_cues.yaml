# What a message says about change around a claim. A claim's evidence records only the names on the left,
# never the user's words. Phrases are separated by commas; `a|b` is either word.

# Count anywhere near the quote.
nearby:
  correction: >
    oops, whoops, oop, quick|small correction, correction :, typo, my bad, my mistake, i meant,
    scratch|scrap|strike that, i misspoke|misread|misremembered|miscounted|mistyped, i was wrong|mistaken,
    got that|it|this wrong, got the date|day|time|number|name wrong, wrong date|day|time|number|name, wait no, no wait,
    oh wait, sorry no, mixed that|it|them up, let me correct, make that, double checked, ignore what i said,
    forget what i said
  change: >
    change of plan|plans, plan|plans changed, things changed, has|have|got|been changed|moved|rescheduled|pushed,
    they|we|i changed|moved|rescheduled|pushed|bumped|switched it|that|things, made the switch|jump|move,
    changed my|our mind|minds, from now on, going forward, update my, since the reorg|reorganisation|reorganization,
    upgrade|migration|move|switch|cutover went, upgrade|migration|switch|cutover done|finished|complete,
    upgrade|migration|switch|cutover is done|finished|complete, finished the upgrade|migration|switch,
    after the upgrade|migration|switch|move|rebrand|reshuffle, finally switched|upgraded|migrated,
    got a raise|promotion, got promoted, signed the renewal, went up|down, gone up|down, rebranded, renamed,
    rescheduled, postponed, traded in, traded it, the|my trade in, my|the old one, part exchanged, double booked
  fresh: >
    the|my|our old|previous, the last place|one|lot, good riddance, than before, used to be, fell through, no longer,
    not going back, getting used to, after all, in the end, ended up, cancelled, sold, ditched, quit, died, broke down,
    got rid, went back to, returned, expired, got stolen, packed in, packed up, gave up, caved, gave in, old one,
    my|the last place|job|car|phone|flat, new to, day one|two|three|four|five at, weeks|months|year out of
  temporary: then home, fly|flying|heading|head home|back, more day|days|week|weeks here, on holiday|vacation
  addition: >
    on top of, in addition, as well as, alongside, on the side, side job|gig|hustle, second job|car|home|phone, day job,
    main job, still have|got|keep|use|work|do, keeping the|my, both of them, another one

# Count only in the quote, or in the few words that lead into or out of it.
beside:
  actually: sorry, actually, turns|turned out
  change: instead, switched, changed, upgraded, migrated
  now: now, nowadays, these days, currently, lately, as of
  addition: also, too, as well, another, additionally, plus
  ending: anymore, any more|longer

# "switched banks" or "the old phone" gives the cue `new bank` or `new phone`.
replacing: >
  switched, changed, swapped, switching, changing, replaced, upgraded, old, previous, former, new, sold, ditched,
  traded in, moved, quit, left
things:
  bank: bank, banks
  car: car, cars, van, truck
  dentist: dentist, dentists
  doctor: doctor, doctors, gp
  editor: editor, editors, ide
  gym: gym, gyms
  home: home, house, flat, flats, apartment, apartments, place, city, cities, address, neighbourhood, neighborhood
  host: host, hosts, hosting
  insurer: insurer, insurers, insurance
  job: job, jobs, employer, employers, company, companies, career, careers, badge, workplace, role
  laptop: laptop, laptops, computer, machine
  major: major, majors, degree, degrees
  manager: manager, managers, boss
  medication: meds, medication, medications, prescription
  phone: phone, phones, mobile
  provider: network, broadband, provider, providers, carrier, carriers, supplier, suppliers, isp
  school: school, schools, uni, university
  team: team, teams

# Phrases that give the same cues without naming the thing.
signs:
  home: >
    unpacking, unpacked, moving boxes|day|van|truck, movers, the move, housewarming, house warming, settling|settled in,
    got the keys, picked up the keys, just moved, since moving, new neighbours|neighbors, relocated, signed the lease,
    since we|i got|came|arrived, all our|my stuff|things|furniture, new here, first winter|summer|christmas,
    first proper|real winter|summer, emigrated, emigrating, relocating
  salary: got a raise, my raise, pay rise|cut|bump, payrise, got promoted
  weight: weighed in, weigh in, on the scale|scales
  job: >
    onboarding, first day|week|month at, handed in my notice, gave notice, resigned, laid off,
    made redundant, new colleagues|coworkers, leaving do|drinks, probation, got promoted, promotion, i transferred,
    new gig|position, first fortnight|paycheck|payslip, my first day|week|month
