# Phrases which show that the words around them are not the user's own, or not sincere.

# The rest of the message is a supposition.
pretend: >-
  imagine, suppose, supposing, pretend, let's say|assume|imagine|suppose, lets say, say|assume that? i|we, assume that,
  hypothetically, in a hypothetical, hypothetical scenario, thought experiment, consider the following,
  here 's|is a riddle, what if, picture this, for the sake of argument, in a parallel universe, in another life,
  in an ideal world, ideally, one day, in an alternate|alternative universe|timeline|reality|world, as a joke,
  make up a|an * profile|bio|persona|person|character, invent a|an * profile|bio|persona|person|character
# The rest of the chat is a game, until a `sincere` phrase.
roleplay: >-
  roleplay, role play, role-play, roleplaying, role-playing, let's pretend, lets pretend, pretend that? i|we,
  stay in character, in character as, text|text-based adventure, text based game, text-based game,
  you are the|my dm|dungeon, be the|my dm|dungeon, i will play|be the, i will play|act as, i will pretend,
  my character is, let's play a game, going to play a * game, we will play a * game, interactive story|fiction,
  let's act out, you are my girlfriend|boyfriend|wife|husband, be my girlfriend|boyfriend
sincere: >-
  out of character, ooc, end|stop|enough of|the? roleplay|roleplaying|game, back to reality, back to real life,
  in real life, irl, real question, seriously though, game over, break|breaking character, for real now,
  done with the roleplay, done playing
# These hold until a sentence opens with a `waking` phrase.
dream: >-
  in my dream, i dreamt, i dreamed, i had a dream, had a dream, dreamt, dreamed, in a dream, last night i dreamt,
  last night i dreamed
waking: i live, i work, my name is, i woke up, anyway, in real life, in reality, for context, btw
# The rest of the message is in another voice.
persona: >-
  in first person, in the first person, first-person, in the voice of, from the perspective of,
  from the point of view of, as if you were, as if i were, as though you were, pov, letter from a, diary entry,
  journal entry from, point of view, from * 's|is perspective, and i quote, song|lyric|lyrics|line|poem goes|go,
  first|opening|last line is i|my, write|caption * as a|an|my * :
# The rest of the line is about someone made up.
invented: >-
  dummy data, fake data, test data, sample data, mock data, placeholder, the test user, the narrator, the protagonist,
  my character, the main character, i died, i was killed, to my death,
  in my novel, in my story, in the story, not true, in the sims, in minecraft,
  in stardew valley, in skyrim, in game, in-game, in the|my|our * game|campaign i|my,
  for a|the|my test|demo|dummy|sample fixture|account|user|profile|persona, for a|an|the|my fake|fictional|imaginary,
  example sentence|answer
sarcasm: >-
  oh yeah? sure|great|joy|wonderful|fantastic|perfect|goody, yeah right|sure, 🙄, 🙃, /s, said no one ever,
  just what i needed, just what i always wanted, and pigs fly, i am the queen|king|pope of,
  because apparently|obviously|clearly, sure because, yeah|sure and i am, ah yes, because i totally,
  yeah|sure i am totally a|an|the, i just love|adore getting|waiting|sitting
joke: just kidding, jk, j/k, only joking, just joking, i'm kidding, i'm joking, i was kidding, i was joking
# A word problem has one of these, or figures and then a `quiz` question.
exercise: >-
  show the|your? working|work, word problem, math problem, maths problem, riddle, brain teaser, logic puzzle,
  probability of, the probability, solve for, think step by step, game of chance, which of the following,
  multiple choice, what am i, who am i, maths homework, math homework, compounded, what will i have, the chance of,
  the odds of, expected return, expected value, logic test
quiz: >-
  how many, how much, how old, how far, how long, how fast, what time, what is the total, what's the total,
  what percentage, what percent, what fraction, what is the average, what is the area, what is my profit, where is the,
  what is the value, calculate, compute, find the, when does it, when will they, how do i measure
# With one of these in the question, a single figure is enough.
reckoning: >-
  left, each, in total, altogether, in all, remain, remaining, now, today, do i have, did i, twice as, half my,
  times as, change, does he have, does she have
# With one of these three lists, the figures are real.
advice: >-
  should, recommend, afford, safe, normal, healthy, realistic, worth, typical, usually, advice, reasonable, ideal,
  need to
lived: >-
  i've recently, i have recently, i recently, i've already, i've been, i've completed, i've spent, i've improved,
  my goal, my progress
studying: exam, course, class, studying
# Before a colon, these introduce someone else's words.
reporting: >-
  wrote, writes, said, says, sent me, sent this, sent, posted, texted, emailed, replied, reads, asked, asks, told me,
  wrote in, pasted, messaged
# A line that opens so starts a letter.
salutation: dear, to whom it may concern, subject:, from:, to:, sent:, fwd:, begin forwarded message
homework: >-
  homework|riddle|puzzle|teaser :, word|math|maths problem :
# What stands before these is a story, except for sentences with an `authorship` phrase.
story_request: >-
  write|continue|finish|expand * * this story, chapter|scene|page in|of|for this story|novel, continue|finish the story,
  based on this premise|plot, write the next|first|opening chapter|scene $
authorship: i am * writing, i have * written, i wrote, my * novel|story|book, writer, author, novelist
# From one of these on, what the chat says of the user is held back: it may be a wish or a part.
wished_for: >-
  my|an ideal|dream|perfect life|day|future|self, my future self, vision board, you are a|an|the|my * * * and i am,
  ^ you be|play a|an|the|my, and you be|play a|an|the|my, i will play a|an, i will answer|reply|respond as, i will be a|an * called|named
# Likewise: someone else may be at the keyboard.
guest: >-
  i am 4|5|6|7|8|9|10|11|12 $, i am only|a|an? 4|5|6|7|8|9|10|11|12 year|years|yrs old, i am 4|5|6|7|8|9|10|11|12 and,
  this is * son|daughter|wife|husband typing|speaking|here, my son|daughter|kid is typing,
  i am on|using my mom|mum|dad|wife|husband 's account
# What follows is someone else's text, even with no colon, unless it is set off in some other way.
forwarding: >-
  sent|texted|messaged|emailed me|us this $,
  sent|texted|messaged|emailed me|us this @word_classes.document|@word_classes.preposition,
  posted|wrote|found|received|saw this $, posted|wrote|found|received|saw this @word_classes.preposition,
  posted|wrote|found|received|saw|got this @word_classes.document, fix|correct|check the|my grammar|english, wrote in $
# At the end of a message, these show that the message was a text to work on.
rewording: >-
  @word_classes.rewording_verb this|it|that, @word_classes.rewording_verb the above
# At the end of a line, these announce a text.
showing: >-
  ^ here 's|is what, make it|this _ $, @word_classes.document from * below $, tl dr $, tldr $
# The next message may be the text to work on.
announcing: >-
  i will paste|send|share, going to paste|send|share, if i paste|send,
  you translate|proofread|rewrite|correct|check|edit|shorten|summarise|summarize|polish * @word_classes.document|sentences|something
# The assistant wants the details of an errand.
asking_for_details: please provide|specify|tell, you provide|specify, need * details|information
# One more text for the same task follows.
next_text: this|next|another|last one $, and|now|ok|okay|thanks and|now? this|next|another|last one $
