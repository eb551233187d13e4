# Words that speak of one matter in a life, so that "the airline bumped me" can be tied to "my flight".
# A matter is narrow: a person seldom has two at once. The words before the slash can stand for the whole of it, so
# that "I closed the shop" ends "I sell on Etsy". Any form of a word counts, and so does any member of a kind.

matters:
  # Money
  pay: / salary earn wage income paycheck payslip payrise raise gross appraisal
  fee: / charge rate invoice quote hourly
  rent: tenancy lease / rent landlord letting lettings renewal tenant
  mortgage: mortgage / remortgage lender interest repayment fix
  saving: / save savings aside stash
  pension: pension / 401k contribute contribution superannuation
  accounts: / accountant bookkeeper bookkeeping tax
  allowance: allowance / pocket
  bank: / bank banking debit checking
  insurance: insurance policy / insurer insure premium cover deductible excess
  power: / electricity energy power supplier tariff utility
  internet: broadband / internet fibre fiber isp wifi router mbps provider
  mobile: sim / carrier network phone number reach
  streaming: streaming / netflix hulu disney hbo spotify
  # Work and study
  hours: shift / rota roster nights overtime
  office: / office desk onsite hybrid remote floor
  team: / team headcount staff layoff hire squad
  leave: sabbatical / holiday
  client: / client customer contact deal
  shop: shop stall / etsy shopify ebay sell market
  launch: / launch ship deploy rollout
  thesis: thesis dissertation / topic advisor research viva submit
  studies: degree / major semester
  exam: exam / test resit examiner
  school: / school primary academy elementary nursery daycare preschool kindergarten classroom
  class: class course / lesson tutor teacher instructor teach
  manuscript: novel manuscript / draft book chapter word title editor publisher
  podcast: podcast / episode listener
  audience: newsletter channel / subscriber follower reader
  # Home and family
  wedding: wedding / marry married ceremony reception bride groom
  guests: / guest headcount rsvp invite attendee attend
  baby: / baby pregnant midwife scan
  childcare: nanny babysitter childminder / childcare sitter
  waking: / wake alarm
  bedtime: / bedtime bed asleep
  vet: / vet clinic
  feed: / food feed eat
  poultry: coop flock / chicken hen rooster egg
  bees: hive apiary / bee beekeeper honey colony
  plot: allotment plot / vegetable
  aquarium: aquarium tank / fish
  heating: boiler furnace / heat heating pump thermostat
  bins: / bin rubbish trash garbage collection recycling
  # Travel
  flight: flight / airline plane airport depart boarding
  trip: trip holiday / travel destination honeymoon getaway offsite retreat
  lodging: / hotel hostel airbnb accommodation
  backups: / backup snapshot restore
  parking: / park parking garage bay
  boat: boat sailboat yacht dinghy kayak canoe / sail mooring marina
  camper: van camper campervan caravan motorhome rv / campsite
  # Health and sport
  weight: / weight scale
  dose: / dose prescribe prescription pharmacist tablet pill endo endocrinologist psychiatrist
  antibiotic: antibiotic course / amoxicillin doxycycline penicillin azithromycin
  therapy: therapy counselling counseling / counsellor counselor psychologist
  teeth: / dentist dental orthodontist hygienist checkup
  eyes: / prescription eye optician glasses lens
  gym: gym / fitness workout
  lifting: / lift max pr pb
  running: / run jog mileage pace
  race: marathon race triathlon / pace
  hair: / hair haircut dye blonde brunette bob fringe
  coffee: coffee / latte cappuccino espresso americano
  band: band / gig bassist drummer
  # Computers
  site: site website blog / domain url homepage wordpress squarespace wix hugo jekyll ghost
  email: / email mail inbox
  pipeline: pipeline ci / workflow
  cluster: cluster kubernetes / node pod replica helm
  memory: / ram memory
  disk: / disk storage ssd
  hosting: / host vps cloud region serve
  database: database / schema
  code: / codebase language
  payments: / payment checkout billing processor
  chat: / messenger chat
  notes: / note notebook
  tickets: / tracker ticket backlog
  logs: / log logging monitor monitoring
  throttle: / throttle quota
  expiry: / timeout ttl expire expiry
  camera: camera / shoot lens photo photography
