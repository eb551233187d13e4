# A question may name a category where the chat named one of its members. Each key is the category's names.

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
