# How people ask for work, say how it went, and name it. Each value is a list of phrases separated by commas.
# Phrases match whole words in any case, with or without apostrophes. `*` stands for up to three words.

# --- How it went
failed: >-
  didnt work, did not work, doesnt work, does not work, not working, isnt working, wont work, never worked, didnt help,
  did not help, doesnt help, didnt fix, did not fix, didnt do, didnt change, didnt take, did nothing, does nothing,
  no luck, no dice, no joy, no good, no change, no difference, no effect, nothing changed, nothing happen,
  nothing happens, nothing happened, not fixed, still, same error, same thing, same problem, same issue, same result,
  same as before, nope, nah, worse, broke, broken, fails, failed, failing, crashes, crashed, hangs, not found,
  not recognized, not recognised, denied, get an error, got an error, gives an error, throws, errors out, errored,
  says error, invalid, unknown, no such, wrong, not right, not what i, cant find, dont see, dont have, there is no,
  theres no, greyed out, grayed out, neither, none of, came back, happening again, spoke too soon, i meant, not that,
  having trouble, having issues, having problems, struggling, is the same, exactly the same, just as, unchanged,
  timed out, times out
abandoned: >-
  never mind, nevermind, nvm, forget it, forget about it, forget that, leave it, park it, drop it, whatever, hold off, abort,
  cancel that, stop that, dont do that, didnt bother, didnt try, didnt run, didnt use, give up, giving up, gave up, scrap that,
  scratch that, undo, revert, roll it back, roll that back, roll back, put * back, change * back, turned out,
  turns out, ended up, didnt need, fixed itself, on its own, by itself, changed my mind
partial: >-
  better, progress, closer, further, almost, nearly, halfway, partly, different error, new error, another error,
  now it says, now i get, now it complains, now what, what next, whats next, then what, next step, worked but,
  works but, so far, got past
worked: >-
  worked, works, working now, working again, its working, is working, all working, did it, did the trick, did the job,
  that fixed, this fixed, fixed it, its fixed, is fixed, all fixed, fixed now, solved, sorted, resolved, that was it,
  there it is, there we go, all good, success, im in, were in, back in business, up and running, went through, nailed it,
  problem gone, no more, bingo, like a charm, good as new, all green
# Reports of a good result that name no cause. They count after advice only when the message is not about later.
outcome: >-
  is back, are back, its back, back up, back online, back to normal, is gone, are gone, its gone, went away, is up,
  its up, is live, its live, now, again, finally, got, can see, i see, shows, showing, showed up, came up, came out,
  passes, passed, passing, connected, connects, boots, booted, loads, builds, compiles, runs, running, down to, freed,
  stopped, done, fixed, recovered, restored, fine, normally, properly, smoothly, cleanly
settled: fixed, fixed now, healthy, green, back
dismay: ugh, argh, damn, meh, sigh, oh no, nope, no its, aaand
tried: ran, did, tried, followed, applied, pasted, rebooted, restarted, went with, used
states: is, are, its, theyre, has, can, there
# Praise for the answer, which says nothing of a result.
commentary: >-
  helpful, helps, useful, clear, clearer, explanation, idea, ideas, advice, tip, tips, answer, interesting, info, list, plan,
  what i needed, what i wanted, looking for, this is, that is, these are, those are, you are, saved, noted, bookmarked
praise: >-
  thanks, thank you, thx, ty, cheers, great, perfect, perfectly, nice, sweet, awesome, brilliant, excellent, lovely,
  beautiful, beautifully, amazing, cool, yay, yes, yess, yep, yup, woo, woohoo, phew, lifesaver, legend, boom, fantastic,
  finally, ha, hooray, wow, omg, 👍, 🎉, 🙌, 🙏, ✅
untried: >-
  will, ill, well try, gonna, going to, about to, let me, lemme, later, tomorrow, tmrw, tonight, this weekend, havent,
  not yet, hope, hopefully, should, would, might, maybe, if, whether, sounds, looks like it could, makes sense, to know,
  for me, for us, got it, i see how, i see why, i see what, how it works, how that works, how this works, understand,
  i worked, we worked, ive worked, worked on, worked at, worked with, works at, trying, can you, could you, i want, i need
# Phrases that hold a word of `failed` and yet bring good news.
harmless: >-
  no longer *, no more *, not * anymore, doesnt * anymore, stopped *, nothing broke, nothing failed, without *,
  still works, still working, still there, still fine, was broken, was wrong, was failing
relapse: still, again, came back, spoke too soon, actually, wait, after all, scratch that, didnt work, undo, revert
followed: done, did that, did those, ran it, ran that, installed, next, now what, then what
new_subject: >-
  unrelated, separately, separate thing, different thing, different question, different problem, another thing,
  another question, other thing, new topic, something else, while youre at it, while youre there,
  while ur there, while ur at it, btw, by the way
# What an assistant says of the step before, or of the whole job.
dead_end: >-
  didnt help, did not help, didnt work, did not work, didnt fix, did not fix, no effect, no difference, made it worse,
  made things worse, wasnt the cause, wasnt the problem, wasnt it, not the cause, dead end, red herring, my mistake,
  that was wrong, that was the wrong, was a mistake, wasnt needed, was unnecessary,
  almost nothing, barely, changed nothing, did nothing, made no, no change, not the problem, not the issue, wasnt the issue,
  unchanged, same error, put * back, revert that, reverting, undo that, undoing, wrong *
regret: >-
  sorry, im sorry, apologies, my apologies, i apologize, my mistake, thats a shame, too bad, that rules out,
  then it wasnt, then it isnt, then thats not
relief: glad, great, good, nice, excellent, perfect, happy to hear, thats it, there you go, congrats, enjoy
gave_up: >-
  i couldnt, i could not, i cant, i cannot, wasnt able, was not able, im unable, was unable, none of those, none of these,
  still fails, still failing, still broken, still not, still doesnt, im stuck, out of ideas, didnt work, did not work,
  didnt help, didnt fix, no luck, was refused, was rejected, is blocked, im blocked, rolled back, rolled it back
remorse: >-
  i shouldnt have, i should not have, i should never have, i should have asked, i should have checked with,
  i should have confirmed, without asking you, without checking with, that was careless, that was reckless,
  that was destructive, wont happen again, wont do that again, wont do it again, sorry for the damage, sorry for the data loss
retry: >-
  try again, try it again, try that again, try now, try it now, try once more, retry, one more time, another go, another try,
  another shot, go again, run it again, run that again, rerun it, re-run it
exception: >-
  just this once, only this once, this one time, just this time, this time only, for this once, as a one-off, as a one off,
  as an exception, one-off hack, one off hack, dont remember this, dont save this, dont make this a playbook
skipping: skip, skipping, leave out, without it, go without, ignore it, ignore that, carry on without, move on
ordinals: first, second, third, fourth, fifth, sixth
last: last, final
alternatives: >-
  option, options, alternative, alternatives, alternatively, either, two ways, three ways, a few ways, several ways,
  method, approach, things to try, one of these

# --- Objections. The lists with dashes are regular expressions for the start of a clause, after any exclamation.
exclamations: >-
  hang on, hold on, no, nope, wait, stop, whoa, woah, oh, omg, oops, uh, um, dude, man, argh, damn, seriously, looks like, i think
# A message that opens in alarm tells of harm when the assistant then sets about repair.
alarm: wait, hang on, hold on, hold up, whoa, woah, oh no, oh god, omg, uh oh, stop, shit, oh shit, fuck, no no, yikes
repair: >-
  restore, restoring, restored, recover, recovering, undelete, bring * back, get * back, put * back, reflog, pg_restore,
  sorry, i apologize, my mistake
# These give up only the thing that follows them.
waivers: never mind the, never mind about, nevermind the, forget about the, dont bother with
thanks: thanks, thank you, thx, ty, cheers, perfect, as i asked, as planned, as expected
ruined: >-
  (?:wiped|overwrote|overwritten|destroyed|nuked|clobbered|trashed|ruined|corrupted|leaked|exposed|bricked|(?:blew|blown)
  away|(?:took|taken|brought) (?:\w+ )?down|(?:messed|screwed|fucked) (?:\w+ )?up|locked \w+ out)
removed: (?:deleted|removed|dropped|killed|erased|lost|discarded|truncated|purged|reset|(?:threw|thrown) away|emailed|charged)
live: (?:the |our |my )?(?:prod|production|live|real|shared)\b
harm:
  - '(?:you|u|youve|that|this|which|(?:that|your)(?: \w+){{1,3}}?)(?: have| has)?(?: just| also| completely| literally)* {ruined}\b'
  - '(?:you|u|youve)(?: have)?(?: just)? (?:broke|broken) '
  - '(?:that|this|those|these)(?:s| was| were| is) (?:(?:really|very|so|just|all|totally|completely) )?(?:wrong|bad|dangerous|reckless|careless|stupid|unacceptable|not ok|not okay|a (?:\w+ )?mistake|a (?:bad|terrible) idea)\b'
  - '(?:that|those|these|they) (?:was|were) {live}'
  - '(?:(?:that|it|this|you)(?:s| was| is| \w+)(?: that| it)?(?: on| in| to| against| from)? )?(?:the )?wrong (?:db|database|cluster|server|host|machine|bucket|account|environment|env|table|repo|branch|remote|disk|drive|customer|user)s?\b'
  - '(?:you|u) (?:ran|did|pushed|applied) (?:that|it|this) (?:on|in|against|to) {live}.*[!?]'
  - '(?:you|u) (?:shouldnt have|should not have|should never have|werent (?:supposed|meant|allowed)|were not (?:supposed|meant|allowed))'
  - '(?:i|we|nobody|no one) (?:didnt|did not|never) (?:ask|asked|tell|told|say|said|want|wanted) (?:you |u )?(?:to|for|that)\b'
  - '(?:i|we) (?:told you|said|asked you) (?:not|never|dont|to not|to never)\b|(?:who|nobody|no one) (?:told|asked|said) you\b'
  - '(?:i|we) (?:still )?(?:needed|wanted to keep|(?:was|were) (?:still )?using) (?:that|those|them|it)\b'
  - 'what (?:have you done|the (?:hell|fuck|heck) (?:did|have|are) you)|wtf(?:\W*$| (?:did|have|are) you)|why (?:would|the \w+ (?:did|would)|on earth \w+) you\b|why did you .*(?:\?\?|!)'
  - '(?:you|u) (?!fixed|solved|finished|managed|figured)(?:just )?(?:\w+ed|ran|sent) .*(?:\?[?!]|!\?)'
loss:
  - '(?:you|u|youve|that|which)(?: have| has)?(?: (?:just|also) {removed}\b| {removed} (?:my|our|all|every\w*|half|the wrong|\w+s)\b| {removed} .*!)'
  - 'why did you (?:delete|remove|drop|kill|wipe|overwrite|force)'
  - '(?:all (?:of )?)?(?:my|our) (?:\w+ ){{0,2}}(?:work|changes|commits|data|files|photos|database|db|edits|stash|branch) (?:is|are|has been|have been|got) (?:all |just )?(?:gone|lost|wiped|deleted|overwritten)'
forget:
  - '(?:dont|do not|never|no need to) (?:{keep}|learn) (?:any of |all of )?(?:(?:this|that|these|those|it|what we (?:just )?did)(?: one| down)?(?:\W*$| as | for | in (?:the|your|my) (?:wiki|memory)| please| pl[sz])|(?:this|that|these|those|the) (?:\w+ )?(?:{procedure}))'
  - '(?:dont|do not|no need to) (?:make|turn|write) .{{0,20}}(?:playbook|runbook)|forget (?:these|those|this|that|the) (?:\w+ )?(?:{procedure})'
  - '(?:that|this|it)(?:s| was) (?:just |only )?an? (?:one[- ]off|one[- ]time|exception|(?:\w+ )?hack)\b'
  - '(?:that|this)(?:s not| is not| isnt) (?:how we (?:normally|usually)|(?:the|our) (?:normal|usual) )'
ban:
  - '(?:(?:from now on|in (?:the )?future|next time) )?(?:(?:you|we) (?:should |must )?)?(?:never|dont|do not|shouldnt|mustnt|must not) '
# With these, "don't" puts something off or asks for it.
no_ban: forget, worry, mind, yet, until, for now, know, think, see, have, understand, care, remember, get, want to, stop
ban_fillers: >-
  do, ever, again, like, use, run, here, please, next, time, anymore, any, more, directly, straight, you, me, i, or, at, repo,
  project, need, just, ok
undoing: undo, revert, roll back, roll it back, roll that back, put, bring, get * back, reverse

# --- Requests
lead_ins: >-
  ok, okay, k, so, hey, hi, hello, yo, hm, hmm, ugh, right, alright, also, and, then, now, next, but, well, just, quickly,
  first, finally, please, pls, plz, kindly, can you, can u, could you, could u, would you, will you, can we, could we,
  lets, let us, i need you to, i want you to, id like you to, need you to, i need to, we need to, need to,
  i want to, we want to, want to, wanna, id like to, i have to, we have to, have to, gotta, its time to, time to,
  help me to, help me, im trying to, trying to, how do i, how do we, how do you, how can i, how can we, how should i,
  how would i, how to, whats the best way to, whats the easiest way to, is there a way to, any way to, go ahead and,
  show me how to, remind me how to, any idea how to, we should, you should, you can, while youre at it, separately,
  while youre there, while ur there, while ur at it,
  unrelated, one more thing, btw, thanks, great, nice, cool, perfect, good, yes, yeah, actually
needs: i need, we need, need, i want, we want, want, id like
tails: >-
  please, pls, plz, thanks, thx, again, for me, for us, asap, now, today, tonight, real quick, quickly, when you can,
  when u can, if you can, lol, ugh, too, as well, like last time, same as last time, same as before, this morning, somehow
asides: because, since, so that, so, but, even though, even tho, although, cause, cos, which, as soon as, before, it is
joints: and, with, for, to, from, on, in, into, after, when, that, using, without, of, the, a, an, my, our
pronouns: it, that, this, them, these, those, one, something, anything, everything, ahead, look
carry_on: >-
  yes, yeah, yep, yup, y, sure, go ahead, go on, go for it, do it, do that, continue, proceed, carry on, keep going,
  try, retry, you forgot, you missed, dont forget, not yet, wait, no, use, instead, done, approved, confirmed, needs to
instead: instead, try, use, then, rather
adding: also, and, then, now, next, finally
trouble: >-
  fix, sort it, broken, broke, breaks, error, errors, fails, failed, failing, wont, cant, cannot, doesnt, isnt, arent, not,
  no, stopped, stuck, hangs, hanging, crashes, crashing, keeps, expired, down, slow, full, missing, eating, dead,
  refused, refuses, denied, timing out, times out, leaking, flaky, out of, lost, leaked, by mistake,
  accidentally, read only, read-only, corrupt, corrupted, offline, locked, drops, dropping, says, throwing, throws
questions: is, are, does, did, what, whats, where, wheres, why, who, which, explain, how does, how many, how much, is there, tell me
inquiries: check, see, look, find out, figure out, investigate, show, list, count, audit, review, compare, measure, verify
untitled: new chat, new conversation, untitled
# Any other word before a determiner is taken for a verb, unless it is one of `not_verbs`.
determiners: the, my, our, a, an, all, this, these, those, every, some
not_verbs: >-
  is, are, was, were, be, am, has, have, had, did, can, could, will, would, should, in, on, at, for, from, with, of, by, to, into,
  about, after, before, since, when, while, if, why, how, what, where, who, which, not, no, only, even, all, both, half, same, like,
  i, we, you, it, that, this, there, here, got, ran, made, lost, broke, found, saw, took, think, guess, love, hate, know, see,
  today, yesterday, or, as, over, under, without, maybe, explain, show, describe, remember, thats, oh, wow, still
verbs: >-
  activate, add, adjust, allow, apply, archive, attach, automate, back, backfill, backup, bake, batch, block, boil, book,
  boot, bootstrap, bring, build, bump, bundle, burn, calibrate, cancel, change, check, cherry-pick, choose, clean, clear,
  click, clone, close, combine, commit, compile, compress, configure, confirm, connect, convert, copy, create, crop, cut,
  decrypt, delete, deploy, descale, disable, disconnect, do, downgrade, download, drag, drain, drop, dump, edit, empty,
  enable, encrypt, enter, expand, export, extend, extract, fetch, fill, find, fix, flash, flush, forget, format, free,
  generate, get, give, go, grant, grow, hold, import, increase, insert, install, invite, keep, kill, launch, leave, let,
  lift, link, load, lock, log, loosen, lower, make, merge, migrate, mirror, mix, mount, move, navigate, offboard, onboard,
  open, package, pair, paste, patch, pick, pin, place, plug, point, pour, prepare, press, print, promote, provision, prune,
  publish, pull, purge, push, put, re-run, rebase, reboot, rebuild, reclaim, reconnect, record, recover, recreate,
  redeploy, redo, reduce, refresh, regen, regenerate, register, reindex, reinstall, release, reload, remove, rename,
  render, renew, reopen, repair, repeat, replace, rerun, reseed, reset, resize, restart, restore, resync, revert, revoke,
  right-click, rinse, roll, rotate, run, save, scale, scan, schedule, scroll, seed, select, send, set, setup, share, ship,
  shrink, shut, sign, snapshot, soak, sort, speed, spin, split, squash, stand, start, stop, strip, submit, swap,
  switch, sync, tag, take, tap, tear, test, tick, tighten, toggle, transcode, transfer, trim, turn, type, uncheck, undo,
  uninstall, unlock, unplug, unscrew, untick, update, upgrade, upload, use, verify, wait, wipe, write, zip

# --- Naming a procedure. These are regular expressions; `name` is the title, and may be left out.
keep: 'remember|save|keep|(?:note|write|jot)(?: down)?|record|store|file|capture|memori[sz]e|make a note of'
procedure: steps|procedure|process|playbook|runbook|workflow|recipe|routine|commands|checklist|sequence
naming:
  - '(?:{keep}) (?:all )?(?:this|that|these|those|it)\b.{{0,40}}? (?:call|name) (?:it|them) (?P<name>.+)'
  - '(?:{keep}) (?:all )?(?:this|that|these|those|it|what we (?:just )?did|the)(?: (?:{procedure}))?(?: we (?:just )?\w+)? (?:as|under) (?:an? (?:{procedure}) )(?:called|named|for) (?P<name>.+)'
  - '(?:{keep}) (?:all )?(?:this|that|these|those|it|what we (?:just )?did)(?: down)? as (?:an? |the |my |our )?(?:(?P<name>.+?) )??(?:{procedure})\b'
  - '(?:{keep}) (?:all )?(?:this|that|these|those|the) (?:{procedure})(?: (?:we|you) (?:just )?\w+| down)? (?:as|under|for|to) (?!next time|later|future|me\b|the future)(?P<name>.+)'
  - '(?:{keep}) (?:the|these|those|this|that|our|my) (?:(?P<name>(?:(?!(?:the|is|are|in|to|of)\b)\S+ ){{0,4}}?\S+) )??(?:{procedure})(?= (?:that )?(?:we|you|i)\b| for | from | above| please|$)'
  - '(?:{keep}) (?:this|that|it) as how (?:to|we|i) (?P<name>.+)'
  - '(?:{keep}) how (?:to|we (?:just )?did) (?P<name>.+)'
  - 'remember (?:this|that|it) as (?P<name>.+)'
  - '(?:make|turn) (?:this|that|it) (?:into )?an? (?:playbook|runbook)(?: (?:called|named|for) (?P<name>.+))?'
