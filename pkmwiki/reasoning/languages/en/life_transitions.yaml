# The states that a life passes through, and what shows that one is over. life_domains.yaml explains the phrases.

# A claim that matches `by`, and nothing in `unless`, ends an older one that matches `state`, if both are about the
# same person. With `anyone`, the older claim need only mention that person, and with `others` it is not the speaker.
# With `same_thing`, nothing may show them to be about different loans, exams or injuries.
# With `sorts`, a newer claim that gives one of these or a name ends only an older one that has it too.
# With `newcomer`, the newer claim is about someone who is known only by a name.
transitions:
  meatless:
    state: >
      @be .. vegan|vegetarian|veggie, vegan|vegetarian diet, plant based, not|never eat @meat, gave|given up @meat,
      stopped eating @meat
    by: >
      @eat .. @meat, @eat .. @fish, back on|to .. @meat, @meat again, breakfast|lunch|dinner is .. @meat|@fish
    unless: >
      for @person, for him|her|them|guest|everyone, vegan, vegetarian, veggie, fake, plant, mock, substitute, tofu, soy
  vegan:
    state: "@be .. vegan, vegan diet, dairy free"
    by: >
      eat|eating|ate|added|reintroduced .. @dairy, back on .. @dairy, @dairy again, breakfast|lunch|dinner is .. @dairy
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
  gluten free:
    state: gluten free, not eat gluten, avoid|avoiding gluten
    by: eat|eating .. gluten|wheat, normal|regular|real bread|pizza|pasta, back on .. bread|gluten|wheat
    unless: for @person, free
  drinking:
    state: drink|drinking|have|having|enjoy .. @alcohol, @alcohol every|most|each, glass of red|white|wine
    by: >
      sober, teetotal, sobriety, alcohol free, quit|stopped drinking, gave|given up drinking|alcohol|booze,
      not had|touched drink|drop|alcohol, without drink|alcohol, since last drink
    unless: coffee, tea, soda, milk, caffeine
  sober:
    state: sober, teetotal, doing dry january, not|never drink alcohol, quit|stopped drinking, gave|given up drinking|alcohol
    by: drinking again, drink|drinking|drank|have|having|had|enjoy|enjoying|into .. @alcohol
    unless: free, non, zero, coffee, tea
  smoking:
    state: smoke, smoker, smoking, cigarette, pack a|per day, vape, vaping
    by: >
      off cigarette|nicotine, smoke|nicotine|cigarette|vape free, non|ex smoker,
      without|since .. cigarette|smoke|smoking|nicotine|cig, not had|touched .. cigarette|smoke|cig|vape,
      last cigarette, not smoked, quit|stopped smoking
  not smoking:
    state: quit|stopped smoking, gave|given up smoking, smoke free, non smoker
    by: smoking again, started smoking, back on|to cigarette|smoking
  caffeine:
    state: drink|drinking|have .. coffee|espresso, cup of coffee, coffee a|per|every|each day|morning
    by: >
      caffeine free, quit|off caffeine, gave|given up caffeine, cut out caffeine, only .. decaf, without coffee|caffeine
  single:
    state: am single, been single, on dating app, not seeing|dating anyone
    by: my @partner, am|been|started dating|seeing @name, got engaged|married, in relationship
  dating:
    state: my @sweetheart, have @sweetheart, am|been dating
    by: >
      my @spouse, my @betrothed, got|are|am|now engaged|married, proposed to, i|he|she proposed, said yes, our wedding,
      honeymoon, tied the knot, eloped, our .. wedding anniversary
  engaged:
    state: my @betrothed, am|are|got engaged, getting married, planning .. wedding
    by: >
      my @spouse, got|are|am|now|just|been married, back from .. honeymoon, on honeymoon, tied the knot, eloped,
      newlywed, our .. wedding anniversary, wedding was, since|after wedding, called off wedding|engagement,
      wedding|engagement is|was off
  together:
    state: my @partner, have @partner, am|are|been|got married|engaged|dating, in relationship
    by: >
      broke|broken|split up $, broke|broken|split up with, breakup, divorced,
      divorce .. final|finalised|finalized|through, separated $, dumped me, left me $, am|newly single, single again,
      widowed, ended thing|it, called it quit, i are done|over|finished $, is over with @name
  pregnant:
    household: yes
    state: pregnant, expecting .. baby|twin|child|first|second, trimester, pregnancy, baby is? due
    by: >
      gave|given birth, my|our newborn, newborn, baby|daughter|son|twin|girl|boy .. born|arrived, had baby|twin,
      postpartum, day|week old baby|son|daughter, week|day old $,
      my|our daughter|son|baby|boy|girl .. week|day|month old, breastfeeding, since birth|delivery, miscarried,
      miscarriage, c section, baby is here, baby is .. old
  expecting:
    newcomer: yes
    state: am|are .. pregnant, wife|partner|girlfriend is .. pregnant, are|am expecting .. baby|twin|child|first|second
    by: is @number day|week old
    unless: "@pet"
  student:
    state: >
      @be .. student|undergrad|undergraduate|freshman|sophomore, studying .. at, studying for .. degree|master|bachelor,
      doing|pursuing|finishing .. phd|master|degree|msc|mba|bachelor, in my final|second|third|first|senior year,
      in|at college|uni|university, phd candidate, year of .. degree|phd|uni|university|college,
      writing .. thesis|dissertation
    by: >
      graduated, since|after graduating|graduation, graduation was, graduation .. ago|yesterday,
      got|received|collected|finished|completed .. degree|diploma|phd|doctorate|master,
      defended .. thesis|dissertation|phd, passed viva|defence|defense, dropped out, postdoc,
      start|started .. as .. @profession, graduation photo|ceremony, first proper|real|graduate job,
      am .. graduate|alum|alumnus, first|second|third year|month|week as .. @occupation,
      am registered|qualified|licensed @profession
    unless: loan, part time, summer, intern, placement
  jobless:
    state: >
      unemployed, between job, out of work, job hunting|searching|hunt|search, looking for .. job|work, laid off,
      made redundant, lost my job, applying for|to job, on sabbatical, career break
    by: >
      new job|role|employer|boss|manager|colleague|coworker,
      got|landed|started|accepted|took|signed .. job|offer|role|position, first day|week|month at, got|was|been hired,
      work|working|started at|for @name, first paycheck|payslip, back at|to work, signed .. contract,
      start|starting .. monday, my boss|manager|colleague|coworker, my team lead,
      boss|manager|colleague|coworker|desk|badge|onboarding|probation .. at @name
  employed:
    state: >
      work|working at|for|as, employed at|by, my job, @occupation at|for @name, job at, my employer
    by: >
      laid off, made redundant, got|was|been fired|sacked, was|got|been let go, lost|quit|left my|the job, unemployed,
      i|am|have retired, since retiring|retirement, retirement party, first .. of retirement, i|have resigned,
      between job, out of work, went|gone freelance, freelance|freelancing full time, full time freelance|freelancer,
      last day at work, handed in .. badge|uniform|lanyard
    unless: side, second, weekend, saturday
  freelance:
    state: freelance, freelancer, freelancing, self employed
    by: >
      took|accepted|started|got .. salaried|permanent|staff, took|accepted|started|got .. full time job|role|position,
      went|gone in house
  on leave:
    state: on .. maternity|paternity|parental|sick|medical leave, signed off work|sick
    by: back at|to|in work|office, returned to work, first day|week back
  intern:
    state: "@be .. intern|apprentice|trainee, interning, my internship, on probation"
    by: >
      made|went|hired|converted .. permanent|full, passed probation, fully qualified, internship ended,
      am full time, am .. permanent|employee
  renting:
    household: yes
    state: >
      rent|renting .. flat|apartment|house|room|studio|place|bedroom|bed, am|are renting, renter,
      my|our landlord|rent|lease, in rent, we|i rent $
    by: >
      bought|purchased|own .. house|flat|apartment|home|condo|place, homeowner, home owner,
      closed|completed on .. house|flat|home|condo, first mortgage payment, our|my mortgage,
      first|own house|home
    unless: rental, investment, holiday, let, tenant
  house hunting:
    household: yes
    state: >
      house|flat|apartment hunting, looking for|to .. house|flat|apartment, saving .. deposit, saving for .. house|flat
    by: >
      bought|found .. house|flat|apartment|home|condo|place, got|collected key, completed|closed on .. house|flat|home,
      signed lease, moved in|into, homeowner
  with parents:
    state: live|living|staying .. with parent|mum|mom|dad|folk
    by: moved out, own place|flat|apartment, live|living alone, moved in with, new flat|apartment|roommate|flatmate
  alone:
    state: live|living alone, live|living by myself, live|living on my own
    by: >
      moved in with|together, @person .. moved in, live|living with|together, new @lodger, moved in $
  elsewhere:
    state: live|living in @place, live|living alone, live|living on his|her|their own, live|living by himself|herself
    by: moved in with me|us, come|came to live with me|us, live|living with me|us now, now live|living with me|us
    unless: for week|weekend|summer|winter|christmas|now|while|bit, for .. day|week|month, temporarily, until
  five day week:
    state: work|working monday to|through friday, work|working full time
    by: dropped|down|cut|moved|switched|went|gone .. to @number day week, work|working @number day week now
  free plan:
    same_thing: yes
    sorts: ""
    state: on|use|using .. free plan|tier|version
    by: upgraded|subscribed .. pro|premium|plus|paid, pay|paying for .. pro|premium|plus
  sharing:
    anyone: yes
    state: "@lodger, live|living|staying with, share|sharing .. flat|house|apartment, spare room"
    by: >
      moved out $, moved out of .. room|flat|house|apartment|place, handed|gave back .. key, handed|gave .. key back,
      returned .. key, house|flat|place|apartment to myself|ourselves, live|living alone, live|living by myself,
      live|living on my own, room is empty|free
  debt:
    household: yes
    same_thing: yes
    sorts: mortgage loan overdraft card
    state: owe, debt, loan, mortgage, overdraft, paying off|back, left on .. card, card balance
    by: >
      paid .. off|back, debt|mortgage|loan free,
      made|sent|paid .. last|final .. payment|instalment|installment|repayment, cleared .. @debt|card|balance,
      balance|card .. zero, paid .. in full, @debt .. forgiven|cleared|gone|repaid|settled, repaid, owe nothing,
      out of debt|overdraft, in the black, last of .. money|debt|loan, are|am square
    unless: half, part of, some of, most of, chunk
  learner driver:
    state: >
      learning to drive, driving lesson, learner driver|permit, provisional licence|license, not drive $,
      not have .. licence|license, learner 's permit
    by: >
      passed .. driving|road test, got .. licence|license, passed .. practical, new|full licence|license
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
    state: >
      on|in|using|use|wearing|wear|have|got .. @aid, @injury, broken|broke|torn|tore .. @limb,
      @limb is broken|torn, recovering from, non weight bearing, in physio|rehab
    by: >
      unaided, signed me off, discharged, all clear, fully recovered|healed, healed, @aid .. off|out|removed,
      off|without|ditched @aid, back to running|training|walking|normal|sport|climbing, cleared me|to, pain free,
      full recovery, first .. since injury|surgery|operation|accident, on .. own two feet, no more @aid,
      walking normally|again
  braces:
    state: brace, invisalign, aligner
    by: retainer, brace .. off|removed
  glasses:
    state: wear|wearing|need .. glasses|contact|spectacle, short|near sighted, nearsighted, shortsighted
    by: lasik, lasered, laser eye|surgery, never going back to glasses|frames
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
    unless: driving
  visa:
    state: on|have|hold .. visa, work|residence permit, green card, permanent resident
    by: >
      residency|citizenship .. came|approved|granted,
      citizenship ceremony, became|am|now .. citizen, got|granted .. citizenship, naturalised, naturalized,
      got green card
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
    state: >
      @be .. @occupation, teach|teaching at, commute, work|working as
    by: >
      i|am|have retired, since retiring|retirement, retirement party, first .. of retirement, enjoying retirement,
      my pension, retirement suits|is, into retirement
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
    state: >
      selling .. house|flat|apartment|home|condo, house|flat|apartment|home|condo is on market, house|flat is for sale
    by: sale .. completed|closed|through|done|final, buyer .. key, key .. buyer, buyer moved in, took .. off market
  renovating:
    household: yes
    same_thing: yes
    state: renovating, remodeling, remodelling, redoing, renovation, building .. extension
    by: >
      builder|contractor .. left|finished|gone|done|packed, renovation|remodel|extension .. finished|done|complete|over
  sleepless:
    state: insomnia, not sleep, trouble sleeping, wake|waking .. night
    by: sleep|sleeping|slept .. through|well|fine|soundly|great, sleeping eight|seven|8|7 hour, sleeping like
  fostering:
    household: yes
    state: fostering, foster dog|cat|puppy|kitten
    by: forever home, got|was|been adopted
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
    state: >
      on exchange, studying abroad, semester abroad, backpacking, travelling|traveling around|through, digital nomad
    by: back home, home again, flew home, back from .. exchange|abroad|travel|travelling|traveling, signed .. lease
  in hospital:
    state: in hospital, hospitalised|hospitalized
    by: discharged, came|back|am|is home, out of hospital
  dialysis:
    state: dialysis, transplant list
    by: new kidney, since|after transplant, had .. transplant
  deficient:
    same_thing: yes
    state: >
      anaemic, anemic, anaemia, anemia, deficient, deficiency, prediabetic, prediabetes, high cholesterol,
      high blood pressure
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
  undergraduate:
    state: "@be .. undergrad|undergraduate|freshman|sophomore"
    by: my phd|master|msc, grad school, am .. phd
  awaiting surgery:
    same_thing: yes
    state: waiting .. for .. surgery|operation|replacement
    by: had .. surgery|operation|replacement, since|after surgery|operation
