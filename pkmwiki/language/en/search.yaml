# The English by which search reads a query. Raise search.manifest.VERSION after changing `small_talk` or `time`.

# Words with which a question frames what it asks for. They count for little.
frame: >-
  kind kinds type types sort mention mentioned mentions say said tell told describe described discuss discussed ever
  likely different across conversation conversations chat chats session sessions total thing things way ways recently
  currently current latest according regarding considering based specific often long times use used asked ask suggested
  suggest recommended recommend advised supposed

# How a question shows what kind of answer it wants.
asks:
  time: >-
    when, how long, what year, which year, what month, which month, what day, which day, what date, what time, many
    days, many weeks, many months, many years
  number: how many, how much, how old, how long, how often
  name: where, who, whose, which, name, names, named, called
  earlier: original, originally, initial, initially, previous, previously, at first, used to, earlier, former
  user: does the user, did the user, is the user, was the user, has the user, about the user, user's
  assistant: >-
    did you, you said, you gave, you told, you wrote, your advice, your suggestion, your answer, assistant, advice,
    recommended, suggested, advised, how did i|we fix|solve|get|make, the fix|solution
  reason: why, how come, the reason|cause|rationale
# "What is my budget?" asks for a number, and "what is the deadline?" for a time.
is_a:
  number: >-
    budget price cost fee pay salary income rent amount rate percentage percent score accuracy coverage count number
    quota limit total size balance allowance
  time: deadline date time schedule scheduled due

# What a message or a claim holds.
self: i my me mine myself we our us
time: >-
  yesterday today tonight tomorrow ago last next recently week weekend month year years weeks months days monday tuesday
  wednesday thursday friday saturday sunday january february march april june july august september october november
  december summer winter spring autumn since yday tmrw tmr tonite wk wks wknd yr yrs tues weds thurs fri feb apr aug sep
  sept oct nov dec
number: >-
  one two three four five six seven eight nine ten eleven twelve twenty hundred thousand twice couple few first second
  third fourth fifth
# Words of a statement that replaces an earlier value.
change: >-
  now increased decreased raised lowered reduced extended moved rescheduled postponed updated changed switched adjusted
  revised improved grown reached instead anymore longer added pushed cut dropped rose upgraded reschedule rescheduling
  postpone postponing shortened lengthened delayed doubled halved boosted expanded new slipped bumped raising increasing
  extending moving lately latest
# Words that keep a conversation going without telling anything new.
small_talk: >-
  able absolutely actually agree ahead almost along already alright always amazing another anyone anything anytime
  anyway appreciate around ask away awesome aww back bad beautiful believe best bet better big bit bring bye call care
  catch certainly challenge chance chat check cheers come congrats congratulations cool course crazy cute day definitely
  difference dream easy else encouragement enjoy enough especially even ever every everyone everything exactly excited
  experience fantastic far feel find fine forward friend fun get give glad go goal gonna good gorgeous gotta great guess
  haha happen happy hard hear hello help here hey hi hmm honestly hope huge idea image imagine impact important
  impressive incredible indeed inspire interesting journey joy keep kind kinda know lately later learn let life like
  little lmao lol long look lot love lovely luck lucky make matter maybe mean memory mind moment morning motivate need
  never new nice night nothing now oh ok okay omg passion people perfect person photo picture please positive pretty
  probably problem proud put quite real really remember remind right say see seem share show since someone something
  sometimes soon sorry sound special start stay still strong stuff super support sure sweet take talk tell thank thanks
  thing think though time together totally tough true try understand wait wanna want way welcome well wish woah wonder
  wonderful work world worry worth wow yay yeah yep yes yet yup af ah ahh btw bruh dude fr gotcha hahaha hehe idk ik imo
  lmaoo nah ngl np obv ofc oof ooh rn tbh tho ty ugh ya ye

# How a sentence shows that it gives a reason.
reason: >-
  because, since, so that, due to, caused, causes, causing, root cause, the reason|cause|problem|issue|bug, otherwise,
  to avoid|prevent|keep|ensure, that's why, this is why, which means|meant
# Headings under which reasons stand.
background: context, background, problem, cause, why, rationale, motivation, reason, the issue|bug, analysis, diagnosis
# Sentences of an assistant's that answer nothing.
courtesy: >-
  apologize, apologise, apologies, sorry, hope this|that helps, let me know, feel free, as an ai, language model, good
  luck, happy to help, you're right|correct|welcome, thank you for, ^ let me, ^ now let me, knowledge cutoff, my
  training data

# How a question asks for a property of the ontology, besides its name and its nouns. These are indexed with its claims.
property:
  occupation: job work career
  job_title: job role position title profession occupation
  works_at: company
  lives_in: home city town
  child: children kids
  partner: married
  has_pet: pets
  age: old
  birthday: born
  allergy: allergic
  salary: earn pay income
  speaks: languages
  studies_at: school university
# Words of a question that mean something else alone.
idiom: for a living=occupation, do for work=occupation
