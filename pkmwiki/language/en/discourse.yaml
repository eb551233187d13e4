# English phrases that frame a statement. "'s" is written as the "is" or "has" that it stands for.

# Cut from the start of a clause.
opener: >-
  hi, hello, hey, hi there, hello there, hey there, good morning, good evening, ok, okay, oh, ah, um, hmm, well, so,
  yes, yeah, yep, yup, nope, sure, right, alright, cool, great, wow, ugh, oops, whoops, lol, haha, sorry, wait,
  actually, btw, by the way, fyi, anyway, anyways, also, plus, and, but, then, however, though, honestly, basically,
  frankly, unfortunately, fortunately, sadly, luckily, apparently, obviously, additionally, besides, personally,
  currently, right now, now, at the moment, these days, nowadays, from now on, going forward, as of now, for context,
  for background, for reference, for the record, for what it is worth, for your information, just so you know,
  so you know, as you know, you know, i mean, to be honest, tbh, to be clear, to clarify, in fact, of course,
  especially, turns|turned out that?, it turns out that?, good|bad|big|great news, guess what, quick|small|life update,
  heads up, correction, small correction, my bad, my mistake, scratch that, i meant, i forgot to mention,
  i forgot to say, forgot to mention, i should mention, did i mention, as i said, as i mentioned, like i said,
  note that, please note that, the thing is, the problem is, the problem is that, i just? realised|realized that?,
  i just? found out that?, believe it or not, long story short, on second thought, change of plan, change of plans,
  a bit about me, about me, first of all, ps, my question is, also note that, quick question, one question,
  another question, one more thing, the reason i ask is, the reason i am asking is, my concern is, my worry is,
  the issue is, my problem is, i should have said, i should have mentioned, i should add, i should say, as for me,
  for me
# Cut too, but only before a comma or a colon, because they can also start a clause.
label: >-
  no, nah, update, edit, context, background, note, news, look, listen, like, first, second, finally, again, still,
  thanks, thank you, a bit of background, some background, some context, about myself
# Cut from anywhere in a claim, so that a repeat has the same words.
filler: >-
  btw, by the way, fyi, actually, honestly, basically, literally, currently, presently, right now, at the moment, now,
  these days, nowadays, from now on, going forward, also, lol, haha, lmao, ugh, tbh, kinda, sorta, definitely, happily,
  unfortunately, sadly, personally, finally, officially, that day, that same day
# Cut from the end.
trailer: >-
  too, as well, though, anyway, thanks, please, you know, sorry, i guess, okay, ok, right, so, and, but, yay, again,
  thank god, thank goodness, thankfully, if that matters, if it matters, if that helps, if it helps
hedge: >-
  i think, i guess, i believe, i suspect, i reckon, maybe, perhaps, probably, i feel like, i'm pretty sure, hopefully
# The user asks for the statement to be kept.
remember: >-
  remember that|this|to?, remember from now on that, please remember that?, please keep in mind that,
  keep|bear in mind that?, keep that|this in mind, do not forget that?, for future reference, note for the future,
  note for later, make a note that, note to self, save this, save|add to your? memory that?, memorize|memorise that,
  i want you to remember that?, i would like you to remember that, can|could you please? remember that,
  can|could you please? remember from now on that, you should know that
# These make an order hold for good, unless a `this_once` phrase limits it.
standing: always, never, from now on, going forward, in future, in the future, don't ever, please always, please never
this_once: >-
  for|just today, today only, for now, this once, just this time, this time only, for tonight,
  for this task|pr|commit|one, for|in this chat|session|conversation
for_the_moment: right now, at the moment, for now, is running, are running
# How the user likes to be answered.
taste: i like|love|prefer|hate it? when you, i prefer that you, i prefer you to, i do not like it? when you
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
# These open a bare correction.
correcting: >-
  i meant, make that, make it, should be, should have been, i mean, sorry, oops, typo, correction, actually, no wait,
  my bad, it is, change that to, wait no, that is|was wrong
# Something has changed.
ending: >-
  for good, after all, no longer, not anymore, done with, from now on, these days, at last, took over, this morning
# At the end of a clause, these say that it is news.
by_now: now, nowadays, lately, these days, anymore, any more, after all
# These make an activity part of a life.
working: >-
  at work, for work, for a living, at my job, for my job, in my spare time, in my free time, as a hobby, on the side
# These point into the assistant's last answer.
list_item: >-
  number|option|step|prompt|item|point|question|choice|idea #, option|choice a|b|c|d $,
  the first|second|third|last one|option
new_pay: salary|pay increase|rise|raise|bump to, salary of
# After "I want to", these outlast the chat.
bettering: >-
  get|break back? into, get fit|certified, get better at, get in shape, cut down|back|out, give|take|save up, pay off,
  save for, gain|build muscle|weight, eat less|more|healthier, sell|grow|pass my, stop smoking|drinking
