same: >-
  boss manager, child kid, mortgage remortgage, colleague coworker workmate, doctor gp physician, lawyer solicitor
  attorney, vet veterinarian, aunt auntie, neighbour neighbor, holiday vacation, salary wage, medicine medication meds,
  scared afraid terrified frightened, job work career profession occupation employment position role, employer company
  firm business startup, boss manager supervisor, colleague coworker teammate, buy purchase order bought, cost price fee
  expense pay spend, budget spending allocate, salary wage income earn pay, money cash funds financial finances savings,
  live reside move relocate, home house apartment flat, trip travel visit vacation holiday journey tour getaway, start
  begin launch open kick, finish complete end done wrap, stop quit cancel drop, deadline due cutoff, meeting call
  appointment session, schedule plan calendar agenda, goal aim target dream ambition aspiration, like love enjoy
  favorite prefer fan passion fond, dislike hate avoid, child kid son daughter baby toddler, partner spouse husband wife
  girlfriend boyfriend fiance fiancee, marry wedding marriage engaged, friend buddy pal mate, dog puppy pup doggo, cat
  kitten kitty, car vehicle ride auto, bike bicycle cycling, movie film flick cinema, show series episode tv, book novel
  read, song track tune music album, concert gig festival performance, picture photo photograph photography image
  snapshot shot, painting drawing artwork art sketch, class course lesson workshop training, study learn education
  school, university college campus, teacher professor tutor instructor mentor coach, exam test quiz, competition
  contest tournament championship tourney, award prize trophy medal win, exercise workout gym fitness training, hike
  trail trek walk, run jog marathon race, doctor physician clinic hospital checkup, sick ill illness unwell, injury hurt
  injure pain accident, medicine medication drug pill prescription, die death passed funeral, eat food meal dish, cook
  bake recipe, restaurant cafe diner, shop store, gift present, party celebration celebrate, volunteer charity donate
  fundraiser nonprofit, help support assist, advice tip suggest recommend suggestion recommendation, problem issue
  trouble difficulty challenge struggle setback obstacle, error bug failure crash exception fault, fix repair solve
  resolve mend, change switch update replace, increase raise grow extend, decrease reduce lower cut, make create build
  craft, write author draft, talk speak speech presentation discuss chat, meet meetup gather reunion, join member enroll
  signed, attend participate go, receive get, adopt adoption rescue, relax unwind destress calm peace, stress anxiety
  worry nervous anxious, happy glad joy excited thrilled, sad upset depressed, afraid fear scared, inspire motivate
  inspiration motivation, childhood young kid, name call, old age birthday born, phone mobile smartphone, computer
  laptop pc, database db, configuration config settings setup, deploy release ship publish, delete remove erase,
  repository repo, documentation docs, application app, authentication auth login, advertisement ad advertising
  marketing promote campaign, beach sea ocean coast shore, allergy allergic intolerant
kinds:
  pet animal: dog cat puppy pup kitten bird parrot fish hamster rabbit turtle tortoise snake lizard horse guinea ferret
  family relative: mother father parent sister brother son daughter child kid husband wife grandmother grandfather aunt
  brother: bro
  family: fam
  doctor: doc dr gp
  vegetarian vegetable: veggie veg
  grandmother: nan nana gran
  alcohol: booze beer wine
  football soccer: footy
  parent: mother father
  sibling: brother sister
  grandparent: grandmother grandfather
  relationship: single married divorced dating girlfriend boyfriend husband wife partner breakup engaged
  job profession occupation career: >-
    engineer developer programmer designer teacher nurse doctor lawyer accountant manager
  sport athletic: football soccer basketball baseball tennis golf hockey volleyball rugby cricket badminton swimming
  exercise workout fitness: yoga pilates running jogging swimming cycling weights lifting cardio boxing walking hiking
  martial: karate judo taekwondo kickboxing boxing jitsu aikido kung
  hobby activity pastime interest: painting drawing reading writing hiking camping cooking baking gardening knitting
  outdoor nature: hiking camping fishing kayaking climbing surfing picnic trail park mountain forest lake beach garden
  instrument: guitar piano violin drums flute cello clarinet saxophone trumpet bass ukulele keyboard
  music musician band: rock jazz pop classical rap blues metal folk singer concert album song
  art artwork: painting drawing sculpture pottery sketch ceramics watercolor portrait mural
  genre: fantasy fiction mystery thriller romance horror comedy drama documentary action adventure
  game: chess poker cards console xbox playstation nintendo rpg puzzle boardgame
  food meal dish cuisine recipe: >-
    pizza pasta salad soup sushi curry rice chicken beef pork fish steak burger sandwich taco
  dessert sweet treat snack: cake pie cookie brownie chocolate pudding candy tart pastry cream muffin cupcake chips
  drink beverage: coffee tea juice beer wine soda cocktail whisky smoothie latte
  fruit: apple banana orange berry strawberry mango grape peach pear lemon cherry
  diet dietary: vegan vegetarian gluten dairy lactose keto halal kosher allergic
  health medical condition disease: >-
    diabetes asthma cancer migraine flu injury surgery pain allergy infection blood weight
  emotion feeling feel mood: happy sad angry proud excited nervous anxious grateful lonely scared frustrated stressed
  vehicle car: truck van suv sedan motorcycle toyota honda ford tesla bmw audi volkswagen volvo subaru
  transport commute: bus train subway metro tram car bike taxi flight ferry
  clothes clothing outfit wear: shirt dress jacket coat shoes sneakers jeans hoodie hat sweater boots suit
  jewelry accessory: necklace ring bracelet earrings pendant watch
  furniture: table chair desk sofa couch bed shelf wardrobe
  device gadget equipment: phone laptop tablet computer camera headphones keyboard mouse monitor console
  plant flower: rose tulip orchid sunflower cactus fern herb tree lily
  color: red blue green yellow black white purple pink orange brown grey
  weather: rain snow sunny storm cold hot windy cloudy
  event: conference festival concert party parade wedding workshop fair exhibition competition meetup ceremony
  holiday: christmas easter thanksgiving halloween hanukkah diwali eid
  education degree: bachelor master phd diploma graduate university college major
  subject field: math physics chemistry biology history economics psychology philosophy literature engineering law
  religion religious faith: church mosque temple synagogue pray god christian muslim jewish buddhist hindu
  language: english spanish french german italian portuguese chinese mandarin japanese korean russian arabic hindi dutch
  database: postgres postgresql mysql sqlite mongodb redis mariadb
  editor ide: vim neovim emacs vscode intellij pycharm sublime
  os: linux windows macos ubuntu debian fedora android ios
  place location: city town park beach lake mountain museum cafe restaurant island village
  country abroad: >-
    usa america canada mexico brazil argentina chile peru colombia uk england scotland ireland france spain
  city: >-
    london paris rome berlin madrid barcelona lisbon amsterdam vienna prague dublin istanbul moscow tokyo kyoto seoul
