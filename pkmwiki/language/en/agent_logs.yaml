# What users and coding agents say, for the digest of an agent's log and a project's briefing.
# The lists of all languages are matched at once, since a short order does not show its language.

# A user's rule for the future.
standing: >-
  ^ please|and|but|also|so? always|never, you|we|to|i should|must|can? always|never, from now on,
  going forward, in the? future, every|each time, whenever, as a rule, convention, our policy, we prefer,
  i prefer, i would rather, i rather, i expect you to, i told you, i already said, remember to|that, keep in mind, how many times,
  we use, we do not want|use|allow|support|commit|need, we only, we keep, in|for this repo|repository|project|codebase, unless i,
  without asking, ask me? first|before, should ask, under no circumstances,
  before|prior|after you|to? commit|committing|push|pushing|merge|merging,
  before|prior to? running the|any? test|tests|lint|linter|build|anything,
  at all times, explicitly choose|chose|choosed|decided, we decided, we agreed, do not ever, ^ rule $
# An order to the agent that outlasts its task, unless it is about one thing.
habit: >-
  ^ please|and|but|also|just? do not, ^ please? stop, ^ please|and|but? avoid, ^ please? prefer, ^ please|no|just? use, ^ please|no? run the? test|tests with|via|through|using,
  ^ please? stick to, ^ please? follow, ^ no more, ^ no need to|for, ^ no _ please, i want you to,
  ^ no emoji|emojis|comments|mocks|fallback|fallbacks, i would like you to, i do not want|like,
  you should|must|can|may not, you must, you need|have to run|use, can|could|would you please? stop|avoid|not,
  ^ no * in * commit|commits|comments|code
# What must hold, of the work or of the product.
directive: >-
  ^ please? keep, ^ please? only, let us only|not|keep|stick, should not|only, must, may not|only, i want all|every|no, not allowed,
  always, never, at most, maximum, no more than, to use * to|for
# What ought to be. Alone it is as likely a wish for the task in hand.
normative: >-
  should, ought to, have|has to, need|needs to be, is|are supposed to, belong|belongs|go|goes in|under,
  make sure, ensure that, be sure to
# It sets one way against another.
contrast: instead of, rather than, but instead, ^ not _ $
# It speaks of a whole class of things.
general: all, every, each, any, ever, everywhere, anywhere, per, anyway, in general, by default, consistently, constantly, in _ mode
# It is about how the work is done, and not about what the product does.
practice: >-
  test, tests, testing, commit, commits, committing, pushing, branch, branches, pr, prs, pull request, rebase, lint, linting, linter, formatter,
  changelog, change log, docs, documentation, comments, docstrings, dependency, dependencies, dockerfile, dockerfiles, ci, naming, imports,
  migrations, mocks, fallback|fallbacks, backward|backwards compatibility, emoji|emojis, type hints, venv, npm, pnpm, yarn, bun, uv, pip,
  do not run|start|restart|deploy|install, update|in|to|into claude.md|agents.md|gemini.md|.cursorrules
# It asks for a piece of work.
task: >-
  ^ please|now|and|also|then|like? add|remove|delete|update|create|generate|move|find|fix|implement|change|rename|show|display|check|review,
  ^ please|now|and|also|then? make the|it|this|that|these|a,
  ^ let us add|remove|create|fix|change|update|move
# It is about one thing that only the chat shows, or it reports something and orders nothing.
one_off: >-
  this time, just this once, right now, today, yet, this * one|task|pr|change|page|file|button|refactor|step|error|bug|case|screen|branch|context, here,
  keep the|it|this|that, we should|must do|update|add|remove|create|have,
  i allow you, do not worry|bother|know|see|think|understand|forget, never mind, nevermind,
  ^ and|but|so? it|this|that|something should|must|is, make sure it, do not * it|this|that|them|anything $, use it|this|that|them,
  should be fine|ok|okay|enough, should have, should work, i hope, i|we do not have|get|need to, ^ now? i think, ^ now we should,
  always fails|failed|returns|shows|gets|get|crashes, is|are|was|were always|never, never gets|got|shows|returns|loads|used|called,
  maybe, wondering, all * fixed|done, ^ if, ^ or
# An order that is about one thing.
one_thing: do not * the, use the|a|an, you to * the, stop the, want|like the
# A question that is an order.
polite_order: can|could|would|will you please? always|never|ensure|make|stop|avoid|keep|only|not, can|could|would|will you not
# A message that a review tool wrote.
review_comment: ^ low|medium|high|critical severity, ^ consider, suggested change|fix
# What joins short orders, and what leads up to one.
joint: and then also please now ok okay so great just yes yeah
order_verb: >-
  update add run write use keep bump rebuild regenerate format lint test check document squash rebase sign link mention include remove
  open create tag build restart
# Words that two wordings of one order need not share.
order_filler: well please too again first small md
# Replies and orders that name no work.
no_request: >-
  yes yeah yep no ok okay sure thanks thank great good continue proceed go ahead do it that this these them commit push and then please
  now let us 's the your changes all exit clear

# An assistant says what caused something.
diagnosis: >-
  the? root cause, the * issue|problem|bug|cause|culprit|error|reason is|was, because, caused by, due to, turns out, i see the issue|problem|bug,
  found the issue|problem|bug|cause, found it, i understand the issue|problem|bug, which is why, that is why, which causes|means|breaks, causing,
  pre existing, preexisting, pre-existing, unrelated to, is|are missing, does not have|exist|support|accept|match|know, no longer, is not a valid,
  requires, require, expects, stale, leftover, outdated, mismatch, instead of, ^ problem|cause|issue|bug $
# It says what it does about it.
remedy: >-
  the * fix is|was, ^ fix|fixed|solution, fixed by, to fix, i need to, we need to, i will, the correct, instead, replace, replaced, switch|switched to,
  let me fix|add|remove|use|update|change|replace|clean|delete|install|set|move|rename|auto-fix|revert|switch, added, removed, changed, updated
# It is about to look, which tells a later reader nothing.
looking: >-
  ^ now? first? let me first|also|now|just? check|look|read|see|find|verify|run|re-run|rerun|search|investigate|examine|inspect|confirm|try|understand|start|view|review|explore|trace|show,
  ^ now? i will first? check|look|read|see|find|verify|run|search|investigate|start|inspect, ^ now? let us check|look|see|run|verify
# A sentence that only reacts or announces.
pleasantry: >-
  ^ done|perfect|great|excellent|good|fixed|ok|okay|right|exactly $, good catch|point|question, you are absolutely? right, no response requested,
  here is|'s a|the summary, here is|'s what, ^ summary of? changes? $, let me know, ^ all * clean|green|pass|passes|passing|passed|done|good,
  ^ everything is? clean|green|passes|passing, ^ tests pass|passed, ^ committed, ^ commit * created, ^ pushed, ^ now? i see the issue|problem|bug $, ^ found it $,
  ^ now? i understand the? issue|problem|bug? $, ^ the issue|problem is clear $, i have the full picture, hooks * passed, all passed
# Work that is left.
unfinished: >-
  you need to, you will need to, you still need, still need|needs to, still fails|failing|broken|missing|open, not * yet, remains to, remaining work|issue|issues|failures,
  next step|steps, to complete the, left to do, todo, follow-up, i could not, i was not able, i did not run|test|get, i have not, ^ not run,
  tests|was|were|been not run, unable to,
  blocked by|on, remain|remains unstaged|uncommitted, out of scope, untested
# Why something is as it is.
reason: >-
  because, so that, the reason, in order to, to avoid|prevent|reduce|keep, otherwise, which is why, that is why, this leads to, this causes|creates|means|avoids|prevents,
  trade-off, tradeoff, since we|it|they|the|this
decision: >-
  we decided, decided to, i chose, we chose, chosen, went with, go with, opted, i|we * instead of, i|we * rather than, switch|switched to, replace|replaced * with,
  the better|right|simpler|simplest|cleanest|best approach|option|choice|way, makes sense,
  i would? recommend|suggest, my recommendation, on purpose, intentionally, deliberately, by design
# The user takes up what was proposed.
agreement: ^ yes|yeah|yep|ok|okay|sure|agreed, let us do|go, go ahead, go for it, sounds good, do it, i like
# The heading of the part of a plan that says why.
motive_heading: ^ context|contexte|contexto|kontext|background|motivation|problem|why|rationale|summary|goal|overview, ^ root cause|causes
plan_opening: ^ implement the following plan, ^ please implement this plan
# What a plan's title starts with, and says nothing.
title_label: plan
# An assistant has found what is wrong.
bug_found: >-
  the? root cause, the bug|culprit is|was, ^ the issue|problem is|was, i see the issue|problem|bug, found the issue|problem|bug|cause,
  i understand the issue|problem|bug
# What stands before an error that is quoted.
failing: fail|fails|failed|failing|crashes|crashed|exits|errors|breaks|dies with, throws, raises, error|errors $
# Words of any error, which do not show that two texts are about the same one.
error_words: error fail failed failure test tests expected file line code exit warning
# The user brings an error.
error_report: this|these|an|another|following|one|two * error|errors|warning|warnings|failure|failures|exception, error|errors from|in|when, is|are failing, failed to
# What was tried did not help, or did.
persisting: still, same error|way|problem|issue, again, did not work|help|fix
relieved: works now, passes now, that worked|fixed, it works|worked, now it works, is fixed, seems to work
# The user picks one of the ways that were offered.
choice: option #, the first|second|third|last one|option
# The heading over what the user typed, in the template of a slash command.
input_heading: user input|request, ^ arguments $
# Words that show a failure in a line that the program signs (`tar: ...`), or when they are gone after a corrected run.
complaint: >-
  error, failed, fail, cannot, cant, couldnt, could not, unable, not found, not allowed, not supported, not permitted, not a,
  does not, doesnt, did not, must, requires, required, missing, invalid, unknown, unexpected, denied, refused, rejected, locked,
  in use, already exists, too many, too large, too long, bad, mismatch, conflict, incompatible, did you mean, aborting, forbidden
# An order to save the work, which is no new work.
saving: ^ then? commit, ^ and? push
