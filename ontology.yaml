# What kinds of things a wiki knows, and what can be said about them. docs/ontology.md explains every key.
#
# The ontology.yaml in your wiki extends this one: its lists add to these, and its single values replace these.
# The shortest way to teach a property is to name it. After this, "My shoe size is 42" is understood:
#
#   attributes:
#     shoe_size: {datatype: number, single: true}

# `nouns` tell a thing's type ("my sister Mira", "a library called Tidewren"), and give your own unnamed things a page
# ("my thesis"). `topic` is the heading for claims about such a thing, when their words suggest no better one.
types:
  thing: {}
  person:
    nouns: [person, guy, woman, man, neighbor, neighbour, landlord, landlady, tenant, lodger, roommate, flatmate, housemate,
      friend, best friend, buddy, pal, wife, husband, spouse, partner, girlfriend, boyfriend, fiance, fiancee, fiancé,
      fiancée, ex, ex-wife, ex-husband, mother, mom, mum, father, dad, stepmother, stepfather, stepmom, stepdad,
      sister, brother, sibling, twin, son, daughter, stepson, stepdaughter, child, kid, baby, toddler, grandmother,
      grandma, granny, grandfather, grandpa, grandson, granddaughter, aunt, uncle, cousin, niece, nephew,
      mother-in-law, father-in-law, sister-in-law, brother-in-law, son-in-law, daughter-in-law, godson, goddaughter,
      stepsister, stepbrother, half-sister, half-brother, great-aunt, great-uncle,
      great-grandmother, great-grandfather,
      boss, manager, supervisor, colleague, coworker, co-worker, teammate, cofounder, co-founder, collaborator,
      co-author, coauthor, assistant, intern, mentor, mentee, advisor, adviser, professor, teacher, tutor, instructor,
      student, classmate, coach, trainer, doctor, gp, physician, dentist, therapist, psychiatrist, psychologist,
      counselor, physio, physiotherapist, cardiologist, dermatologist, surgeon, midwife, nurse, vet, lawyer, attorney,
      solicitor, accountant, realtor, recruiter, contractor, plumber, electrician, mechanic, nanny, babysitter, ceo,
      cto, cfo, director, producer, lead, designer, developer, engineer, analyst, consultant, author, writer, singer,
      actor, artist, planner, specialist, researcher, executor, guardian]
  organization:
    nouns: [organization, organisation, employer, team, club, band, choir, charity, nonprofit, non-profit, ngo, union,
      association, church, department, lab, hospital, clinic, council]
  company:
    parent: organization
    nouns: [company, firm, business, agency, studio, consultancy, client, vendor, supplier, bank, insurer,
      publisher, airline, shop, store, bakery, brewery, brand]
  startup:
    parent: [company, project]
    topic: Work
    nouns: [startup, start-up]
  school:
    parent: organization
    topic: Learning
    nouns: [school, university, uni, college, academy, institute, kindergarten, daycare]
  place:
    nouns: [place, city, town, village, hometown, country, region, county, province, island, neighborhood,
      neighbourhood, district, suburb, street, park, beach, lake]
  venue:
    parent: place
    nouns: [office, gym, cafe, café, restaurant, bar, pub, hotel, museum, gallery]
  home:
    parent: place
    topic: Home
    nouns: [house, apartment, flat, condo, cabin, cottage, farm, garden, allotment]
  project:
    topic: Projects
    nouns: [project, side project, thesis, dissertation, novel, manuscript, screenplay, memoir, podcast, blog,
      newsletter, website, site, app, application, repo, repository, monorepo, codebase, prototype, mvp, bot, chatbot,
      tracker, dashboard, portfolio, campaign, renovation, migration, redesign, rewrite, documentary, channel, essay, paper, patent]
  tool:
    topic: Tools
    nouns: [tool, software, library, framework, package, plugin, extension, editor, ide, browser, shell, terminal,
      compiler, linter, formatter, distro, operating system, package manager, password manager, engine, sdk, cli]
  service:
    parent: tool
    nouns: [service, microservice, platform, server, database, db, cluster, api, backend, frontend, gateway, proxy,
      cache, queue, pipeline, bucket, vm, vps, instance, load balancer, registry, broker]
  device:
    parent: tool
    nouns: [device, laptop, desktop, computer, pc, workstation, phone, tablet, router, nas, printer, camera, monitor,
      keyboard, console, homelab]
  file:
    topic: Projects
    nouns: [file, folder, directory, spreadsheet, document, resume, résumé, cv, cover letter, personal statement]
  event:
    topic: Plans
    nouns: [event, wedding, conference, festival, marathon, half marathon, triathlon, hackathon, workshop, webinar,
      meetup, summit, retreat, reunion, honeymoon, trip, exam, defense, defence, tournament, concert]
  pet:
    topic: Pets
    nouns: [pet, dog, puppy, cat, kitten, rabbit, bunny, hamster, guinea pig, parrot, budgie, cockatiel, horse, pony,
      tortoise, turtle, gecko, snake, ferret, goldfish, beagle, labrador, retriever, poodle, terrier, collie, spaniel,
      shepherd, husky, corgi, dachshund, greyhound, whippet, bulldog, pug, tabby]
  vehicle:
    topic: Home
    nouns: [vehicle, car, van, truck, bike, bicycle, e-bike, motorbike, motorcycle, scooter, boat, sailboat, camper]
  product:
    nouns: [product]
  medicine:
    parent: product
    topic: Health
    nouns: [medicine, medication, drug, supplement]
  work:
    topic: Interests
    nouns: [book, film, movie, series, show, album, song, game, trilogy]
  topic:
    nouns: [topic, subject, course]

# Nothing is of two types from one list.
disjoint:
  - [person, organization, place, tool, file, event, pet, vehicle, medicine, topic]
  - [person, project]
  - [person, work]
  - [person, product]
  - [pet, project]
  - [place, project]

# One person may be called by any roles from one list. Otherwise "my brother Sam" and "my colleague Sam" are two people.
overlapping_roles:
  - [partner, spouse, wife, girlfriend, fiancee]
  - [partner, spouse, husband, boyfriend, fiance]
  - [child, baby, toddler, son]
  - [child, baby, toddler, daughter]
  - [sibling, twin, sister]
  - [sibling, twin, brother]
  - [friend, best friend, roommate, classmate]
  - [colleague, manager, supervisor, lead, director, mentor, cofounder, ceo, cto, cfo]
  - [colleague, collaborator, coauthor, intern, mentee, assistant, developer, designer, engineer, analyst, producer]
  - [advisor, supervisor, mentor, professor, teacher, tutor, instructor]
  - [doctor, cardiologist, dermatologist, psychiatrist, surgeon, specialist]
  - [therapist, psychologist, counselor]
  - [coach, trainer, instructor]
  - [from work, colleague]
  - [from work, manager]
  - [from work, friend]
  - [from next door, neighbor]
  - [pet, dog]
  - [pet, cat]

# A value must lie between `min` and `max`, match the whole of `pattern` (in any case), and be one of `values`.
# The bases are text, integer, number, date and boolean.
datatypes:
  personal_name: {pattern: '.{1,80}'}
  port: {base: integer, min: 1, max: 65535}
  age: {base: integer, min: 0, max: 130}
  email: {pattern: '[^@\s]+@[^@\s]+\.[^@\s]+'}
  url: {pattern: '(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?(/\S*)?'}
  phone: {pattern: '\+?[\d(][\d ().-]{5,20}'}
  version: {pattern: 'v?\d+(\.[\dx]+)*([-+.]?[a-z][\w.]*)?'}
  money:
    pattern: |
      (?x) ((about|around|roughly|approx\w*\.?|nearly|almost|over|under|just|only|between|up\ to|at\ least|at\ most)\ )*
      ([^\s\d]{0,4} | ([a-z]{0,2}[^\w\s]|usd|eur|gbp|chf|cad|aud|inr|[dns][eok]k|kr|rs)\ ) \d .{0,40}
  timezone:
    pattern: |
      (?x) (utc|gmt) \ ? ([-+−] \ ? \d\d? (:?\d\d)?)?
      | [ecmp][sd]?t | (ak|a[ecw]|nz|h)[sd]t | [cew]es?t | [bijk]st | sast | sgt | hkt | msk | brt
      | (africa|america|asia|atlantic|australia|europe|indian|pacific|us) / [a-z_/-]+
      | (us\ )? (eastern|central|mountain|pacific) ((\ european)? (\ standard)? \ time (\ ?zone)?)?
      | (?-i:[A-Z]) [\w\ ]{1,30} \ time (\ ?zone)?

# In a cue, X is the thing that has the property and Y is the value. "X lives" also matches "I live", and "X's" matches
# "my". `a|b` is either word, and `a?` may be absent. The label and each of the `nouns` give the cues "X's label is Y"
# and "Y is X's label". `single` means that a newer value supersedes the older. `sentence` words a value that you type
# into a page's properties.
attributes:
  full_name:
    label: name
    datatype: personal_name
    domain: person
    single: true
    topic: Identity
    nouns: [full name, real name]
    cues: [X is Y]
  nickname:
    datatype: personal_name
    domain: [person, pet]
    single: true
    topic: Identity
    nouns: [preferred name]
    cues: [call X Y, you can call X Y, just call X Y, address X as Y, refer to X as Y, X goes by Y, X prefers|likes|wants to be called Y,
      X prefers to go by Y, everyone|people|friends call X Y]
    sentence: X goes by Y
  pronouns:
    domain: person
    single: true
    topic: Identity
    cues: [X uses Y pronouns]
    sentence: X's pronouns are Y
  age:
    domain: [person, pet]
    datatype: age
    single: true
    topic: Identity
    cues: [X is Y years|yrs old, X is a|an Y year old, X turned Y]
    sentence: X is Y years old
  birthday:
    domain: [person, pet]
    datatype: date
    single: true
    topic: Identity
    nouns: [date of birth]
    cues: [X was born on Y]
  timezone:
    domain: [person, organization]
    datatype: timezone
    single: true
    topic: Identity
    nouns: [time zone]
    cues: [X is in|on Y timezone, X is in|on Y time zone, X is in|on Y, X moved|switched|changed to Y,
      X lives|works in|on Y, set|change|update X's timezone to Y]
  speaks:
    domain: person
    topic: Identity
    nouns: [native language, first language, mother tongue]
    cues: [X is fluent in Y]
    sentence: X speaks Y
  email:
    domain: [person, organization]
    datatype: email
    single: true
    topic: Identity
    nouns: [email address, e-mail]
  phone_number:
    domain: [person, organization]
    datatype: phone
    single: true
    topic: Identity
    nouns: [number, phone, mobile number]
  address:
    domain: [person, organization, place]
    single: true
    topic: Home
    nouns: [home address]
  occupation:
    domain: person
    topic: Work
    nouns: [profession]
    cues: [X works as Y, X is a Y]
    sentence: X works as Y
  job_title:
    domain: person
    single: true
    topic: Work
    cues: [X was|got promoted to Y, X has been promoted to Y]
  salary: {domain: person, datatype: money, single: true, topic: Money}
  rent: {domain: [person, home], datatype: money, single: true, topic: Money}
  budget:
    domain: [project, event]
    datatype: money
    single: true
    topic: Money
    cues: [X has a budget of Y]
  allergy:
    domain: [person, pet]
    topic: Health
    cues: [X is allergic to Y, X has an allergy to Y, X has a|an Y allergy]
    sentence: X is allergic to Y
  blood_type: {domain: person, single: true, topic: Health, nouns: [blood group]}
  favorite_*:
    domain: [person, pet]
    single: true
    topic: Preferences
    nouns: [favourite *, fave *, fav *]
  deadline:
    domain: [project, event, file]
    datatype: date
    single: true
    topic: Plans
    nouns: [due date]
    cues: [X is due on|by? Y, X has a deadline of|on Y]
  port:
    domain: [tool, project]
    datatype: port
    single: true
    topic: Tools
    cues: [X listens|runs|is|serves on|at port Y, X is listening|running|served|exposed on|at port Y, X uses port Y,
      X listens on Y, X moved|switched to port Y]
    sentence: X listens on port Y
  version:
    domain: [tool, project]
    datatype: version
    single: true
    topic: Tools
    cues: [X is on|at version Y]
  website:
    domain: [person, organization, project, service]
    datatype: url
    nouns: [url, homepage]

# A relation leads to another page, of a type in `range`. `inverse` names the relation as seen from the other end.
relations:
  lives_in:
    domain: [person, pet]
    range: place
    single: true
    inverse: home_of
    topic: Home
    cues: [X lives|resides in Y, X is living|based in Y, X has been living in Y, X moved|relocated back? to Y,
      X moved|relocated from _ to Y, X has lived in Y since, X lives alone in Y, X lives on my|his|her own in Y]
    sentence: X lives in Y
  home_of: {sentence: X is the home of Y}
  comes_from:
    domain: person
    range: place
    topic: Identity
    nouns: [hometown]
    cues: [X is|comes from Y, X grew up in Y, X was born|raised in Y]
    sentence: X is from Y
  located_in:
    domain: [place, organization, event]
    range: place
    transitive: true
    acyclic: true
    inverse: location_of
    cues: [X is located|based|headquartered? in Y, X is a _ in Y]
    sentence: X is in Y
  works_at:
    domain: person
    range: [organization, venue, service]
    single: true
    inverse: employs
    topic: Work
    nouns: [employer]
    cues: [X works at|for Y, X is working|employed at|for|by Y, X works as _ at|for Y, X has been working at|for Y,
      X has worked at|for Y since,
      X started working at|for Y, X started a? new? job at|with Y]
    sentence: X works at Y
  employs: {sentence: X employs Y}
  studies_at:
    domain: person
    range: organization
    topic: Learning
    cues: [X studies _? at Y, X is studying _? at Y, X is a _? student at Y, X is enrolled at Y]
    sentence: X studies at Y
  member_of:
    domain: person
    range: organization
    inverse: has_member
    cues: [X is a member of Y, X belongs to Y, X volunteers at|for|with Y]
    sentence: X is a member of Y
  has_member: {sentence: X has Y as a member}
  manager:
    domain: person
    range: person
    single: true
    acyclic: true
    inverse: manages
    topic: Work
    nouns: [boss, line manager]
    cues: [X reports to Y, Y manages X]
  manages: {sentence: X manages Y}
  colleague:
    domain: person
    range: person
    symmetric: true
    topic: Work
    nouns: [coworker, co-worker, teammate]
  partner:
    domain: person
    range: person
    single: true
    symmetric: true
    topic: Family and friends
    nouns: [wife, husband, spouse, girlfriend, boyfriend, fiance, fiancee, fiancé, fiancée]
    cues: [X is married|engaged to Y]
  sibling:
    domain: person
    range: person
    symmetric: true
    topic: Family and friends
    nouns: [sister, brother]
  parent:
    domain: person
    range: person
    acyclic: true
    inverse: child
    topic: Family and friends
    nouns: [mother, mom, mum, father, dad]
  child:
    nouns: [son, daughter]
  friend:
    domain: person
    range: person
    symmetric: true
    topic: Family and friends
    nouns: [best friend]
    cues: [X is friends with Y]
  has_pet:
    label: pet
    domain: person
    range: pet
    inverse: pet_of
    topic: Pets
    nouns: [dog, cat, puppy, kitten]
    cues: [X has|adopted|got _ named|called Y, X has got _ named|called Y,
      X's pet|dog|cat|puppy|kitten|rabbit|horse is a _ named|called Y]
  works_on:
    domain: [person, organization]
    range: project
    inverse: worked_on_by
    topic: Projects
    cues: [X works on Y, X is working on Y, X is building|developing|writing Y, X maintains Y]
    sentence: X works on Y
  uses:
    domain: [person, organization, project, tool]
    range: tool
    inverse: used_by
    topic: Tools
    cues: [X uses Y, X is using Y, X has been using Y, X started using Y, X switched|migrated|moved over|back? to Y,
      X switched|migrated|moved from _ to Y, X is built|written with|in|on Y]
    sentence: X uses Y
  depends_on:
    domain: [project, tool]
    range: [project, tool]
    transitive: true
    acyclic: true
    inverse: needed_by
    topic: Projects
    cues: [X depends|relies on Y]
    sentence: X depends on Y
  part_of:
    transitive: true
    acyclic: true
    inverse: has_part
    cues: [X is a? part of Y]
    sentence: X is part of Y
  has_part: {sentence: X includes Y}

# The headings of a page, in order. A claim stands under the one that its property, its `kinds` and its `words` suggest
# most; the last takes the rest. A word also matches its plural and its -ed and -ing forms. The words of a phrase
# ("runs out") do not count again one by one, and a phrase of the last heading counts for nothing.
topics:
  Identity:
    kinds: [identity]
    words: [name, nickname, born, birthday, age, pronouns, nationality, citizen, timezone, native, fluent, religion,
      introvert, extrovert, passport, citizenship, driving licence, driver's license]
  Family and friends:
    words: [family, friend, wife, husband, spouse, partner, girlfriend, boyfriend, fiance, fiancee, mother, mom, mum,
      father, dad, parent, sister, brother, sibling, son, daughter, child, children, kid, baby, toddler, grandmother,
      grandma, grandfather, grandpa, grandson, granddaughter, aunt, uncle, cousin, niece, nephew, married, divorce,
      anniversary, relationship, dating, wedding, roommate, neighbor, neighbour]
  Pets:
    words: [pet, dog, puppy, cat, kitten, vet, rabbit, hamster, parrot, horse, aquarium, put to sleep]
  Work:
    words: [work, job, career, boss, manager, colleague, coworker, team, company, employer, office, client, customer,
      startup, business, freelance, promotion, promoted, interview, resume, cv, hire, retired, shift, standup,
      internship, mentor, engineer, developer, designer, nurse, analyst, consultant, profession, industry,
      self employed, self-employed, role, teach, staff, employee, hr, overtime, candidate, recruit, networking, contract, stakeholder, marketing, sales]
  Projects:
    words: [project, app, website, repo, feature, sprint, milestone, release, launch, prototype, mvp, implement, deploy,
      bug, draft, manuscript, novel, chapter, essay, screenplay, podcast, blog, patent, endpoint, codebase,
      code, module, component, design, test, login, dashboard, script, paper, article, write, edit, outline, research]
  Learning:
    words: [learn, study, student, school, university, college, course, class, degree, exam, thesis, dissertation, phd,
      masters, professor, tutor, lesson, homework, semester, graduate, quiz, beginner, practice, certification,
      academic, scholarship, grade, lecture, workshop, teacher]
  Tools:
    words: [software, editor, laptop, computer, phone, server, database, port, version, install, configure, library,
      framework, browser, terminal, shell, cluster, api, plugin, backup, keyboard]
  Home:
    words: [live, home, house, apartment, flat, garden, kitchen, bedroom, landlord, lease, car, bike, commute, address,
      neighborhood, furniture, renovate]
  Health:
    words: [health, doctor, allergic, allergy, diagnose, medication, medicine, dose, mg, pain, injury, surgery, therapy,
      therapist, sleep, diet, vegan, vegetarian, gluten, lactose, diabetes, diabetic, asthma, adhd, anxiety, depression,
      migraine, pregnant, blood, weight, weigh, exercise, workout, gym, yoga, meditation, stress, burnout, symptom,
      dentist, knee, infection, pill, walk, run, fitness, mindfulness, wellness, gp, mcg, inhaler, prescription,
      coeliac, celiac, gluten free, gluten-free]
  Money:
    words: [money, budget, salary, income, earn, pay, paid, rent, mortgage, loan, debt, saving, invest, investment, tax,
      expense, cost, price, afford, pension, insurance, fund, bank, fee, subscription, estate, asset,
      spend, spent, bought, buy, purchase, discount, refund, owe, remortgage, shop at, shopping, groceries]
  Interests:
    words: [hobby, book, film, movie, music, guitar, piano, game, chess, paint, photography, cook, bake, hike, climb,
      swim, marathon, football, soccer, tennis, basketball, knit, travel, concert, fan, camping, dance, pottery,
      read, audiobook, series, fiction, fantasy, sing, drum, art, draw, sport, play, poetry, volunteer, fishing,
      crochet, gymnastics]
  Preferences:
    kinds: [preference]
    words: [prefer, favorite, favourite, dislike, hate, rather]
  Plans:
    kinds: [plan]
    words: [plan, deadline, due, schedule, appointment, goal, trip, flight, upcoming, tomorrow, meeting]
  Events:
    kinds: [event]
  Other:
    words: [run out, runs out, running out]
