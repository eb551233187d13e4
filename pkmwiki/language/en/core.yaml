# What the tokenizer, stemmer and sentence splitter know of English. docs/language.md explains the syntax.
# Stems are stored in the search index: raise its version after a change to `spelling`, `clitic` or forms.yaml.

name: English
stemmer: english
stop: >-
  a about after again all also am an and any are as at be because been before being between both but by can could did do
  does doing done during each either for from had has have having he her hers herself him himself his how i if in into
  is it its itself just me might mine more most much many my myself no nor not of off on once only or other our ours out
  over own s 's same shall she should so some such than that the their theirs them then there these they this those
  through to too under until up us very was we were what when where whether which while who whom whose why will with
  would you your yours
# Stop words as people type them, for telling the language.
contracted: >-
  i'm i've i'd i'll it's what's that's there's we're we've they're you're don't doesn't didn't isn't wasn't can't won't
  haven't im ive dont doesnt didnt isnt cant please thanks
negation: not no never none nobody nothing nowhere neither nor without hardly barely
# A negation's reach ends at these.
contrast: but because although though however so yet while since
determiner: a an the this that these those some any every each my our your his her its their
number: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen
number_value: >-
  zero=0 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 twelve=12 thirteen=13
  fourteen=14 fifteen=15 sixteen=16 seventeen=17 eighteen=18 nineteen=19 twenty=20 thirty=30 forty=40 fifty=50 sixty=60
  seventy=70 eighty=80 ninety=90 hundred=100 thousand=1000 million=1000000 dozen=12
unit_sign: percent=% dollar=$ dollars=$ usd=$ bucks=$ euro=€ euros=€ eur=€ gbp=£ quid=£ yen=¥ rupees=₹
month: >-
  january|jan february|feb march|mar april|apr may june|jun july|jul august|aug september|sep|sept october|oct
  november|nov december|dec
days_away: yesterday=-1 today=0 tonight=0 tomorrow=1
# Between a day and its month, or a month and its year.
date_link: of
# After these, a month's name alone is a date.
before_month: in during of since until till by before after from for around through this early late mid

clitic: n't=not 'm=am 're=are 've=have 'll=will 'd=would
# Chat spelling, and the one or two words that it stands for.
spelling: >-
  can't=can not, cant=can not, cannot=can not, won't=will not, wont=will not, ain't=am not, shan't=shall not, let's=let
  us, im=i am, iam=i am, ive=i have, weve=we have, youre=you are, theyre=they are, dont=do not, doesnt=does not,
  didnt=did not, isnt=is not, arent=are not, wasnt=was not, werent=were not, havent=have not, hasnt=has not, hadnt=had
  not, wouldnt=would not, couldnt=could not, shouldnt=should not, whats=what 's, thats=that 's, theres=there 's,
  heres=here 's, hows=how 's, wheres=where 's, hes=he 's, shes=she 's, gonna=going to, wanna=want to, gotta=got to,
  ur=your, pls=please, plz=please, cuz=because, coz=because, bc=because, becuase=because, becasue=because, tho=though,
  thx=thanks, teh=the, ahve=have, hvae=have, fav=favorite, fave=favorite, tmrw=tomorrow, tmr=tomorrow, tonite=tonight,
  yday=yesterday

# A full stop after these ends no sentence,
abbreviation: mr mrs ms dr prof st vs e.g i.e approx mt cf
# or only before a capital,
closing_abbreviation: etc inc ltd sr jr a.m p.m u.s u.k ph.d al
# or only if no number follows.
before_number: no nr fig p pp vol jan feb mar apr jun jul aug sep sept oct nov dec
# A line that ends in one of these goes on in the next.
unfinished: a an the my our your and or but because of to with from at by for in into than that
