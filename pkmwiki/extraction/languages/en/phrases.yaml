# English phrases that frame a statement. Each list is phrases separated by commas.

# Cut from the start of a clause.
opener: >-
  hi, hello, hey, hi there, hello there, hey there, good morning, good evening, ok, okay, oh, ah, um, hmm, well, so,
  yes, yeah, yep, yup, nope, sure, right, alright, cool, great, wow, ugh, oops, whoops, lol, haha, sorry, wait,
  actually, btw, by the way, fyi, anyway, anyways, also, plus, and, but, then, however, though, honestly, basically,
  frankly, unfortunately, fortunately, sadly, luckily, apparently, obviously, additionally, besides, personally,
  currently, right now, now, at the moment, these days, nowadays, from now on, going forward, as of now, for context,
  for background, for reference, for the record, for what it's worth, for your information, just so you know,
  so you know, as you know, you know, i mean, to be honest, tbh, to be clear, to clarify, in fact, of course,
  especially, turns out, it turns out, turned out, turns out that, it turns out that, good news, bad news, big news,
  great news, guess what, quick update, small update, life update, heads up, correction, small correction, my bad,
  my mistake, scratch that, i meant, i forgot to mention, i forgot to say, forgot to mention, i should mention,
  did i mention, as i said, as i mentioned, like i said, note that, please note that, the thing is, the problem is,
  the problem is that, i just realised, i just realized, i realised, i realized, i found out, i just found out,
  believe it or not, long story short, on second thought, change of plan, change of plans, a bit about me, about me,
  first of all, ps, i found out that, i just found out that, i realised that, i realized that, i just realized that,
  i just realised that, my question is, also note that, quick question, one question, another question, one more thing,
  the reason i ask is, the reason i am asking is, my concern is, my worry is, the issue is, my problem is,
  i should have said, i should have mentioned, i should add, i should say, as for me, for me
# Cut too, but only before a comma or a colon, because they can also start a clause.
label: >-
  no, nah, update, edit, context, background, note, news, look, listen, like, first, second, finally, again, still,
  thanks, thank you, a bit of background, some background, some context, about myself
# Cut from anywhere in a claim, so that a repeat has the same words.
filler: >-
  btw, by the way, fyi, actually, honestly, basically, literally, currently, presently, right now, at the moment, now,
  these days, nowadays, from now on, going forward, also, lol, haha, lmao, ugh, tbh, kinda, sorta, definitely, happily,
  unfortunately, sadly, personally, finally, officially, that day, that same day
trailer: >-
  too, as well, though, anyway, thanks, please, you know, sorry, i guess, okay, ok, right, so, and, but, yay, again,
  thank god, thank goodness, thankfully, if that matters, if it matters, if that helps, if it helps
hedge: i think, i guess, i believe, i suspect, i reckon, maybe, perhaps, probably, i feel like, i'm pretty sure, hopefully
remember: >-
  remember that, remember this, remember, please remember, please remember that, keep in mind that, keep in mind,
  please keep in mind that, bear in mind that, bear in mind, don't forget that, don't forget, do not forget that,
  for future reference, note for the future, note for later, make a note that, note to self, save this, save to memory,
  add to memory, add to your memory that, memorize that, memorise that, i want you to remember that,
  i want you to remember, i'd like you to remember that, can you remember that, could you remember that,
  can you please remember that, you should know that, keep that in mind, keep this in mind, remember to
standing: always, never, from now on, going forward, in future, in the future, don't ever, please always, please never
# With one of these, an order is not for good, whatever else it says.
this_once: >-
  for today, today only, just today, for now, this once, just this time, this time only, for this task, for this pr,
  for this chat, for this session, for this conversation, in this chat, in this session, in this conversation,
  for this commit, for this one, for tonight
for_the_moment: right now, at the moment, for now, is running, are running
# How the user likes to be answered.
taste: >-
  i like it when you, i love it when you, i prefer it when you, i prefer when you, i prefer that you, i prefer you to,
  i hate it when you, i hate when you, i don't like it when you, i don't like when you
naming: call me, you can call me, please call me, address me as, refer to me as, just call me

# What joins two clauses, by what it says of the second.
joining: and, but, so, plus, yet, then, or, although, though, even though, whereas, however, except
given: >-
  because, since, as, given that, given, now that, considering, considering that, seeing as, seeing that, like when,
  being that, especially since, announcing that, knowing that, keeping in mind that, bearing in mind that,
  taking into account that, considering the fact that, given the fact that, due to the fact that, ok that, okay that,
  normal that, matter that, a problem that, bad that, remind me that, the fact that, keeping in mind, bearing in mind,
  to reflect that, to show that, noting that, after learning that, after hearing that, after finding out that
supposing: >-
  if, unless, assuming, supposing, in case, what if, even if, as if, provided that, so that, whether, once, one more

# What makes the rest of a message, or of a chat, not the user's own word.
pretend: >-
  imagine, suppose, pretend, let's say, lets say, say i, say that i, say we, assume i, assume that, assume we,
  let's assume, let's imagine, let's suppose, let us assume, hypothetically, in a hypothetical, hypothetical scenario,
  thought experiment, consider the following, here's a riddle, here is a riddle, riddle me, what if, picture this,
  for the sake of argument, supposing, in a parallel universe, in another life, in an ideal world, ideally, one day,
  improv
roleplay: >-
  roleplay, role play, role-play, roleplaying, role-playing, let's pretend, lets pretend, pretend i'm, pretend i am,
  pretend that i, pretend we, stay in character, in character as, text adventure, text-based adventure,
  text based game, text-based game, you are the dungeon master, be my dungeon master, you're the dm, be the dm,
  be my dm, i'll play the, i will play the, i'll be the, i will be the, i'll play as, my character is,
  let's play a game, interactive story, interactive fiction, i will act as, i'll act as, i will pretend, let's act out,
  you are my girlfriend, you are my boyfriend, you are my wife, you are my husband, be my girlfriend, be my boyfriend,
  play a word game, going to play a game, we will play a game
sincere: >-
  out of character, ooc, end roleplay, end the roleplay, stop roleplaying, stop the roleplay, enough roleplay,
  end of roleplay, back to reality, back to real life, in real life, irl, real question, seriously though, game over,
  stop the game, break character, breaking character, for real now, done with the roleplay, done playing
persona: >-
  in first person, in the first person, first-person, in the voice of, from the perspective of,
  from the point of view of, as if you were, as if i were, as though you were, pov, letter from a, diary entry,
  journal entry from, point of view
sarcasm: >-
  oh sure, oh great, oh joy, oh wonderful, oh fantastic, oh perfect, oh goody, yeah right, yeah sure, 🙄, 🙃, /s,
  said no one ever, just what i needed, just what i always wanted, and pigs fly, and i'm the queen, and i'm the king,
  and i'm the pope, because apparently, because obviously, because clearly, sure because, yeah and i'm, sure and i'm,
  ah yes, oh yeah sure, because i totally, i'm the queen of, i'm the king of, i just adore
joke: just kidding, jk, j/k, only joking, just joking, i'm kidding, i'm joking, i was kidding, i was joking
reporting: >-
  wrote, writes, said, says, sent me, sent this, sent, posted, texted, emailed, replied, reads, asked, asks, told me,
  wrote in, pasted, messaged
# What follows is someone else's text, even with no colon, unless it is set off in some other way.
forwarding: >-
  sent me this, sent us this, texted me this, messaged me this, emailed me this, posted this, wrote this, found this,
  received this, saw this, got this, fix the grammar, fix my grammar, correct my english, correct the grammar,
  check my grammar, check the grammar
salutation: dear, to whom it may concern, subject:, from:, to:, sent:, re:, fwd:, begin forwarded message
exercise: >-
  show the working, show your working, show your work, show working, word problem, math problem, maths problem, riddle,
  brain teaser, logic puzzle, probability of, the probability, solve for, think step by step, game of chance,
  which of the following, multiple choice, what am i, who am i, homework:, maths homework, math homework, compounded,
  what will i have, the chance of, the odds of, expected return, expected value, logic test
quiz: >-
  how many, how much, how old, how far, how long, how fast, what time, what is the total, what's the total,
  what percentage, what percent, what fraction, what is the average, what is the area, what is my profit, where is the,
  what is the value, calculate, compute, find the, when does it, when will they, how do i measure
reckoning: >-
  left, each, in total, altogether, in all, remain, remaining, now, today, do i have, did i, twice as, half my,
  times as, change, does he have, does she have
advice: >-
  should, recommend, afford, safe, normal, healthy, realistic, worth, typical, usually, advice, reasonable, ideal, need to

agreement: >-
  yes, yeah, yep, yup, correct, that's right, that is right, that's correct, that is correct, exactly, right, indeed,
  i do, i am, i have, we do, we are, you're right, spot on, true, yes we do, yes i do, yes i am, yes it is,
  yes it does, yes that's right, yeah that's right, yes exactly, yes correct
denial: no, no i don't, no i'm not, not anymore, never
checking: so, so just to confirm, just to confirm, to confirm, it sounds like, sounds like, i take it, i assume, i gather
tag: right, correct, is that right, is that correct, yes
studying: i've, exam, course, class, studying
correcting: >-
  i meant, make that, make it, should be, should have been, i mean, sorry, oops, typo, correction, actually, no wait,
  my bad, it's, it is, change that to, wait no
# Phrases that say that something has changed.
ending: >-
  for good, after all, no longer, not anymore, done with, from now on, these days, at last, took over, this morning
retracting: >-
  forget what i said, ignore what i said, disregard what i said, scratch what i said, forget what i told you,
  i was wrong about, forget that, please forget that, please forget what i said
# Anywhere in a sentence, these show that it is about someone made up.
invented: >-
  dummy data, fake data, test data, sample data, mock data, placeholder, the test user, the narrator, the protagonist,
  my character, the main character, in my novel, in my story, in the story, not true, in the sims, in minecraft,
  in stardew valley, in skyrim, in game, in-game, in the game i, in my game i, in my campaign i
# The speaker of a word problem has no such past.
lived: >-
  i've recently, i have recently, i recently, i've already, i've been, i've completed, i've spent, i've improved,
  my goal, my progress
# After "I want to", these outlast the chat.
bettering: >-
  get into, break into, cut down, cut back, cut out, give up, gain muscle, gain weight, build muscle, get fit,
  get in shape, get better at, get back into, take up, pay off, save up, save for, eat healthier, eat less, eat more,
  sleep better, start working out, start exercising, start running, start selling, sell my, grow my, go back to,
  get certified, pass the, pass my, stop smoking, stop drinking, conceive, emigrate, immigrate
# These make an activity part of a life.
working: >-
  at work, for work, for a living, at my job, for my job, in my spare time, in my free time, as a hobby, on the side
# These hold only until a sentence opens with a `waking` phrase.
dream: >-
  in my dream, i dreamt, i dreamed, i had a dream, had a dream, dreamt, dreamed, in a dream, last night i dreamt,
  last night i dreamed
waking: i live, i work, my name is, i woke up, anyway, in real life, in reality, for context, btw
