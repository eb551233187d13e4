# How people ask for work and say how it went, for playbooks. Text is matched without its apostrophes.

# --- How it went
failed: >-
  didnt work, did not work, doesnt work, does not work, not working, isnt working, wont work, never worked, didnt help,
  did not help, doesnt help, didnt fix, did not fix, didnt do, didnt change, didnt take, did nothing, does nothing, no luck,
  no dice, no joy, no good, no change, no difference, no effect, nothing changed, nothing happen, nothing happens,
  nothing happened, not fixed, still, same error, same thing, same problem, same issue, same result, same as before, nope,
  nah, worse, broke, broken, fails, failed, failing, crashes, crashed, hangs, not found, not recognized, not recognised,
  denied, get an error, got an error, gives an error, throws, errors out, errored, says error, invalid, unknown, no such,
  wrong, not right, not what i, cant find, dont see, dont have, there is no, theres no, greyed out, grayed out, neither,
  none of, came back, happening again, spoke too soon, i meant, not that, having trouble, having issues, having problems,
  struggling, is the same, exactly the same, just as, unchanged, timed out, times out, as ever, as * as before, as it was,
  like before, no better, no different, not any better, no improvement, nothing different, made no, changed nothing,
  same old, same story, same deal, same message, same behaviour, same behavior, stays the same, looks the same, persists,
  zero difference, didnt solve, didnt make, doesnt fix, hasnt helped, hasnt changed, no cigar, nada, no go, not quite,
  doing it again, did it again, at it again, back to square one, useless, wont boot, wont start, bricked, could not,
  says cannot, says cant, says it cant, says couldnt, says unable, complains, refuses, rejected, bounced, 404s, 500s, 502s,
  only works, only worked, wont even, cant even, doesnt even, yeah no, did already, already tried, already did that,
  tried that already, like always, no visible, made my * worse, bummer, rats, darn, that sucks, too bad, looks identical,
  is identical, exact same, does the same, doing the same, got killed, got kicked, it died, went down again
abandoned: >-
  never mind, nevermind, nvm, forget it, forget about it, forget that, leave it, park it, drop it, whatever, hold off,
  abort, cancel that, stop that, dont do that, didnt bother, didnt try, didnt run, didnt use, give up, giving up, gave up,
  scrap that, scratch that, undo, revert, roll it back, roll that back, roll back, put * back, change * back, turned out,
  turns out, ended up, didnt need, fixed itself, on its own, by itself, changed my mind, oh well, thanks for trying,
  thanks anyway, thx anyway, worth a shot, worth a try, nice try, lost cause, live with it, call it a day, ill do it myself,
  ill look at it myself, not worth it, shelve it, skip it for now, some other way, another way in the end, a different way,
  something else fixed, well wait, ill wait for, stay on * for now, stick with
partial: >-
  better, progress, closer, further, almost, nearly, halfway, partly, different error, new error, another error,
  now it says, now i get, now it complains, now what, what next, whats next, then what, next step, worked but,
  works but, so far, got past
worked: >-
  worked, works, working now, working again, its working, is working, all working, did it, did the trick, did the job,
  that fixed, this fixed, fixed it, its fixed, is fixed, all fixed, fixed now, solved, sorted, resolved, that was it,
  there it is, there we go, all good, success, im in, were in, back in business, up and running, went through, nailed it,
  problem gone, no more, bingo, like a charm, good as new, all green, got rid of it, have done it, has done it, fix is good,
  that helped, actually helped, yep thats it, yes thats it, thats done it, it let me in, does the trick, cured,
  that cleared, but it did, build passes, tests pass, much better, way better, loads better, miles better
# Reports of a good result that name no cause. They count after advice only when the message is not about later.
outcome: >-
  is back, are back, its back, back up, back online, back to normal, is gone, are gone, its gone, went away, is up, its up,
  is live, its live, now, again, finally, got, can see, i see, shows, showing, showed up, came up, came out, passes, passed,
  passing, connected, connects, boots, booted, loads, builds, compiles, runs, running, down to, freed, stopped, done, fixed,
  recovered, restored, fine, normally, properly, smoothly, cleanly, mounted, mounts, syncing, syncs, prints, printing,
  plays, playing, opens, starts, detected, recognised, recognized
settled: fixed, fixed now, healthy, green, back
dismay: ugh, argh, damn, meh, sigh, oh no, nope, no its, aaand
# Signs that something which was out of order has changed. One is enough, in a message without `doubts`.
turnaround: >-
  woke up, came on, came alive, came back on, sprang, kicked in, popped up, appeared, reappeared, cleared, cleared up,
  at last, first try, first go, straight away, right away, like new, as it should, no complaints, no errors, no issues,
  no problems, no warnings, can finally, night and day, much faster, way faster, lifesaver, life saver, legend, genius,
  wizard, hero, you saved, saved my, saved me, owe you, kiss you, magic, miracle, typing this from, posting this from,
  writing this from, were good, we are good, were back, im back in, were live, 🎉, ✅, all there, theres my, all set, spot on,
  thats the one, you were right, let me in, lets me in, zero errors, solid, stable, across the board, everythings there,
  everything is there, everythings back, got everything, got them back, got it back, straight in, right in
# Words that keep a calm report from counting as good news.
doubts: >-
  not, dont, doesnt, didnt, cant, wont, isnt, arent, wasnt, hasnt, never, nothing, same, but, though, tho, except, until,
  only, yet, anyway, hm, hmm, ugh, weird, odd, strange, scary, unfortunately, sadly, as always, as usual, as before,
  identical, frozen, blank, black, blurry, garbled, silent, empty, laggy, choppy, slower, louder, unusable, unresponsive
tried: >-
  ran, did, tried, followed, applied, pasted, rebooted, restarted, went with, used, reloaded, retried, tested, checked,
  refreshed, reopened, logged, typed, copied, entered, waited, opened, plugged, reconnected
states: is, are, its, theyre, has, can, there
# Praise for the answer, which says nothing of a result.
commentary: >-
  helpful, helps, useful, clear, clearer, explanation, idea, ideas, advice, tip, tips, answer, interesting, info, list, plan,
  what i needed, what i wanted, looking for, this is, that is, these are, those are, you are, saved, noted, bookmarked
praise: >-
  thanks, thank you, thx, ty, cheers, great, perfect, perfectly, nice, sweet, awesome, brilliant, excellent, lovely,
  beautiful, beautifully, amazing, cool, yay, yes, yess, yep, yup, woo, woohoo, phew, lifesaver, legend, boom, fantastic,
  finally, ha, hooray, wow, omg, 👍, 🎉, 🙌, 🙏, ✅, ayy, yesss, yessss, hallelujah, ta, ace, 👌
untried: >-
  will, ill, well try, gonna, going to, about to, let me, lemme, later, tomorrow, tmrw, tonight, this weekend, havent,
  not yet, hope, hopefully, should, would, might, maybe, if, whether, sounds, looks like it could, makes sense, to know,
  for me, for us, got it, i see how, i see why, i see what, how it works, how that works, how this works, understand,
  i worked, we worked, ive worked, worked on, worked at, worked with, works at, trying, can you, could you, i want, i need,
  cant run, cant try, cant test, when i get, once i, next week, next time, in the morning, brb, planning to, plan to, wish,
  so this, supposed to, waiting, fingers crossed, on my other, on another
# Phrases that hold a word of `failed` and yet bring good news.
harmless: >-
  no longer *, no more *, not * anymore, doesnt * anymore, stopped *, nothing broke, nothing failed, without *, still works,
  still working, still there, still fine, was broken, was wrong, was failing, full speed, full width, full screen,
  full size, full resolution, full bars, full signal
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
# How an assistant answers bad news without an apology.
puzzled: >-
  then the, then it, then its, then something, in that case, hm, hmm, odd, strange, thats odd, thats strange,
  thats unexpected, that points to, that suggests, so it wasnt, so its not, ill need, id need, i need more, the next thing,
  next id, that shouldnt, that should not, so it is, so its, so it must, so something, so there must
# An answer with one of these takes it that the cure worked.
settling: >-
  from now on, will keep, to keep it, to make it permanent, make it stick, if it happens again, if it ever,
  if it comes back, if it returns, in future, in the future, culprit, that confirms, that means it, was the cause,
  was the problem, was the issue, youre all set, youre set
relief: glad, great, good, nice, excellent, perfect, happy to hear, thats it, there you go, congrats, enjoy
gave_up: >-
  i couldnt, i could not, i cant, i cannot, wasnt able, was not able, im unable, was unable, none of those, none of these,
  still fails, still failing, still broken, still not, still doesnt, im stuck, out of ideas, didnt work, did not work,
  didnt help, didnt fix, no luck, was refused, was rejected, is blocked, im blocked, nothing could, nothing worked,
  nothing i tried, nothing helped, neither worked, neither helped, no way to, only option left, not possible, unrecoverable,
  havent found, havent been able, havent managed, didnt manage, no fix, not fixed, isnt fixed, unresolved, persists,
  is still down, are still failing, still crashes, still hangs, still times out, still returns, still errors, still wont,
  still cant, still the same, same error, no difference, no effect, no improvement, didnt change, dead end, giving up,
  stopping here, ill stop, blocked on, blocked by, cant proceed, cant continue, cant be done, no way around, out of my hands
# After a check that failed, these say that it should have passed.
obstacles: >-
  cant, cannot, wont, isnt, doesnt, still, but, however, blocks, blocked, unreachable, refuses, fails, failing, would need,
  youll need, youd need, unfortunately
# These end a job badly, unless going back is what was asked for.
retreats: >-
  rolled back, rolled * back, switched back, switched * back, went back to, reverted, put * back, changed * back,
  backed out, backed * out, undid, left * as it was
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
# Before a block of code, these set it apart from the steps.
optional: >-
  to undo, undo it, undo this, undo that, to revert, revert it, to reverse, to go back, to roll back, if you ever,
  if you later, if you want to, if youd like, if you prefer, if you change your mind, optional, optionally, dont run,
  do not run, never run, avoid, whatever you do
# Advice to go back to the steps that failed.
redo: >-
  run those again, run those * again, run them again, run both again, run that again, rerun those, re-run those, rerun them,
  repeat those, repeat the steps, same commands again, same command again, retry those, retry that command,
  retry the command, rerun the command
alternatives: >-
  option, options, alternative, alternatives, alternatively, either, two ways, three ways, a few ways, several ways,
  method, approach, things to try, one of these

# --- Objections.
exclamations: >-
  hang on, hold on, no, nope, wait, stop, whoa, woah, oh, omg, oops, uh, um, dude, man, argh, damn, seriously, looks like, i think
# A message that opens in alarm tells of harm when the assistant then sets about repair.
alarm: wait, hang on, hold on, hold up, whoa, woah, oh no, oh god, omg, uh oh, stop, shit, oh shit, fuck, no no, yikes
repair: >-
  restore, restoring, restored, recover, recovering, undelete, bring * back, get * back, put * back, reflog, pg_restore,
  sorry, i apologize, my mistake
thanks: thanks, thank you, thx, ty, cheers, perfect, as i asked, as planned, as expected
# With these, "don't" puts something off or asks for it.
no_ban: forget, worry, mind, yet, until, for now, know, think, see, have, understand, care, remember, get, want to, stop
ban_fillers: >-
  do, ever, again, like, use, run, here, please, next, time, anymore, any, more, directly, straight, you, me, i, or, at, repo,
  project, need, just, ok
going_back: >-
  undo, revert, roll back, rollback, roll * back, back out, last good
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
# In a project, an order that starts so is about one thing, which is then gone.
clearing: delete, remove, rename, move
untitled: new chat, new conversation, untitled
# These are verbs only before a determiner: "clean the cache", but "clean build at last".
also_adjectives: >-
  clean, clear, free, empty, back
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
