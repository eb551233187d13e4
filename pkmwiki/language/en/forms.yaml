# Forms that the stemmer cannot join, each after the word that it is indexed as.
become: became
begin: began begun
bite: bitten
blow: blew blown
break: broke broken
bring: brought
build: built
burn: burnt
buy: bought
catch: caught
choose: chose chosen
come: came
deal: dealt
dig: dug
draw: drew drawn
dream: dreamt
drink: drank drunk
drive: drove driven
eat: ate eaten
fall: fell fallen
feed: fed
feel: felt
fight: fought
find: found
fly: flew flown
forget: forgot forgotten
forgive: forgave forgiven
freeze: froze frozen
get: got gotten
give: gave given
go: went gone goes
grow: grew grown
hang: hung
hear: heard
hide: hid hidden
hold: held
keep: kept
know: knew known
lead: led
learn: learnt
lend: lent
lose: lost
make: made
mean: meant
meet: met
overcome: overcame
pay: paid
rebuild: rebuilt
rewrite: rewrote rewritten
ride: rode ridden
ring: rang rung
run: ran
say: said
see: saw seen
seek: sought
sell: sold
send: sent
shake: shook shaken
shoot: shot
show: shown
sing: sang sung
sink: sank sunk
sit: sat
sleep: slept
speak: spoke spoken
spend: spent
stand: stood
steal: stole stolen
stick: stuck
strike: struck
swim: swam swum
take: took taken
teach: taught
tear: tore torn
tell: told
think: thought
throw: threw thrown
undergo: underwent undergone
understand: understood
wake: woke woken
wear: wore worn
win: won
withdraw: withdrew withdrawn
write: wrote written
child: children
foot: feet
knife: knives
man: men
mouse: mice
person: people ppl
shelf: shelves
tooth: teeth
wife: wives
woman: women
analyze: analyse analysed analysing
behavior: behaviour behaviours
center: centre centres
color: colour colours
favorite: favourite favourites fav fave faves
flavor: flavour flavours
license: licence licences
neighbor: neighbour neighbours
optimize: optimise optimised optimising
organization: organisation organisations
organize: organise organised organising
program: programme programmes
realize: realise realised
theater: theatre theatres
mother: mom mum moms mums mom's mum's
father: dad dads dad's
grandmother: grandma granny grandma's
grandfather: grandpa grandad grandpa's
picture: pic pics
birthday: bday
february: feb
april: apr
august: aug
september: sep sept
october: oct
november: nov
december: dec

# As people write in chats. A short form that has other meanings belongs in related.txt.
anniversary: anniv
because: bc bcs cuz coz
boyfriend: bf bf's
breakfast: brekkie brekky
chocolate: choc choccy
christmas: xmas
appointment: appt appts
conversation: convo convos
friend: bestie besties bff
girlfriend: gf gf's
holiday: hols
hour: hrs
husband: hubby
instagram: insta
message: msg msgs
minute: mins
please: pls plz
probably: prolly probs
sister: sis sis's
something: smth sth
thanks: thx thanx
ticket: tix
tomorrow: tmrw tmr tmw tomoz 2moro
tonight: tonite 2nite
tuesday: tue tues
wednesday: weds
thursday: thu thur thurs
friday: fri
university: uni
vacation: vacay
video: vid vids
week: wk wks
weekend: wknd wkend
year: yr yrs
yesterday: yday
