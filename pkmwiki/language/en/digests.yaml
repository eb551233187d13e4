# What digests read in a chat. Without these lists, a language's chats are read by their shape alone.

# How a sentence that asks for something starts.
request: >-
  can|could|would|will you, please, i want|need|wonder, i would like, i am looking|trying|wondering, we need|want|should,
  how, what, why, which, where, when, who, is there|it, are there, can|should|do i|we, help, write, give, create, make,
  generate, explain, summarize, summarise, tell, show, list, find, translate, rewrite, convert, fix, compare, describe,
  review, suggest, provide, build, add, draft, plan, design, check, analyze, analyse, improve, let us
# A message that gives the assistant a role, a rule for that role, and the task that follows them.
role: i want you to act, ^ act as, ^ pretend, ^ you are a|an|my, take the role
rule: i want you to, i will
first_task: my|the first, my question|request|problem is
# What shows a question wherever it stands in a sentence.
question: how do|can|would|should i|we, can|could you, is there a|any way
# Words that open a request and say nothing of its subject. A title leaves them out.
preamble: >-
  hi, hello, hey, ok, okay, so, please, chatgpt, claude, can|could|would|will you, help me to?, tell|give|show me,
  i want|need to, i want|need you to, i would like you? to, let us
# A turn of only these says nothing of what the chat is about.
filler: >-
  hi hello hey ok okay yes no yeah yep sure please continue go on ahead proceed next more again thanks thank you great
  good morning test there done
# The user's verdict on the reply before.
worked: >-
  it|that|this|everything|all now? worked|works|helped, works now|great|perfectly|fine, worked $, works $, is|'s|are working now?,
  that|this fixed|solved|did it, did the trick, ^ fixed $, ^ solved $, problem|issue is? solved|fixed, error is gone,
  got it working, ^ perfect $, exactly what i wanted|needed, that was it
failed: >-
  not work|working|help|correct|right|fixed|true, still not|no|get|getting|gets|fails|failing|broken|gives|shows|have|see,
  still the same, same error|problem|issue|result, is|'s|are|was wrong|incorrect, ^ wrong, ^ nope, no luck, not what i,
  made it worse, does not exist, you forgot|missed, now i get, nothing happens|happened
# After these, "it works" is a wish or a question.
unreal: if, how, whether, hope, so that, make sure, until, why, when, once, should
thanks: thanks, thank you, cheers
# The user puts something off.
later: >-
  i will try|test|check|do|look * later|tomorrow|tonight, i will try|test it|that|this, come back to this|that|it,
  will get back to, still need|have to, next time, not tried * yet
# The start of an assistant's sentence that holds no part of the answer.
courtesy: >-
  sure, certainly, of course, absolutely, great, good question|point|idea|catch, excellent, perfect, hello, hi, okay, ok,
  alright, got it, understood, no problem, thank you, thanks, you are welcome|right|correct, you are absolutely, sorry,
  i am sorry|glad|happy|here, i apologize|apologise|understand|see|hope|appreciate, apologies, my apologies|mistake,
  i would be happy|glad, i will, let me, let us, happy to, glad, that 's|is a? great|good, as an ai, as a * ai|model,
  feel free, hope this, if you have|need any|more|further, please let|note|provide, would you like, do you want, want me to
# A sentence that only says that the answer follows.
announces: ^ here|below is|are|'s, ^ sure, ^ certainly, ^ of course, ^ absolutely, ^ i have created|reviewed, ^ however, ^ this limitation
# An answer that says that there is none.
hedge: >-
  difficult|hard|impossible to say|determine|identify|predict|know|tell|estimate, not possible to say|determine|identify|know,
  no direct way
# A question that any reference book answers, and how a reply goes on after it has declined.
definition: ^ what is|'s|are, ^ who is|was
consolation: however, while i, i am not
apology: apologize, apologise, apologies, sorry, my mistake
# How a sentence that comes before the answer starts, perhaps after "However,".
caveat: >-
  i can still|certainly? provide|give|help|offer|guide|tell|show|suggest, keep in mind, welcome back, fair point|enough,
  i hear you, i am going to
# A warning that the answer may be out of date.
dated: may|might|could have * since then, possible that * * * since then, may|might change over time, may|might be outdated
unable: >-
  i have no access, i can not, i am not able|aware|sure, i am unable, i do not have|know, as an ai, as a * ai|model, i could not find,
  my knowledge cutoff|cut-off, my last? training|knowledge data|update, could|can you please? provide|clarify|share|specify, please provide|clarify|specify
# The assistant needs something before it can answer.
awaits: >-
  please provide|share|paste|send|describe, please tell me, go ahead and share|send|paste|provide, could|can you please? tell me,
  let me know which, i am ready, ready when you
# How a list of choices ends.
menu: let me know which, please select|choose|pick
you: you, your
# Code that only prepares for the answer.
installs: pip|pip3|npm|apt|apt-get|brew|conda|gem|cargo install, yarn|pnpm add
# What introduces a procedure.
steps: step, steps, instructions, here is|'s how, recipe
# An offer that closes many replies, and leaves nothing open.
offer: would you like, do you want, want me to, anything else, let me know, can i help|assist, shall i, should i, does that|this
# What marks the part of a reply that cures a fault, or that gives a verdict.
cure: >-
  to fix|resolve|solve|address|troubleshoot, the fix|solution, solutions, can fix|resolve|solve, you will? need to, ^ try,
  you can|could try, make sure, corrected|fixed|updated version|code
# A reply that is still looking for the cause, and the title of one that only says how things stand.
probes: paste|send|share|post me? the|its full? output|result|results, tell me what * says|shows|prints, what do you see
status: current status, status update|report, handoff, hand-off, session summary, where we are|stand
choice: should i|we, which is|one|would, which * should|better|best, vs, versus, better, recommend, what do you think
verdict: >-
  i would? recommend|suggest, i would go|use|choose|pick, my recommendation, go with, is the best|better|right choice|option|fit,
  best|better choice|option|fit, bottom line, in summary|short|conclusion, ultimately
cause: because, since, due to, as it, so that, given
# A message that tells of a fault in words.
trouble: >-
  get|getting|got|gives|giving|throws|raises|shows * error|exception|warning, following|this error|exception,
  error message|when|while, fails|failed|crashes|crashed with|when|on|to
# A prompt that was written for a model to obey.
prompt: >-
  ^ you are a|an * assistant|agent|expert|bot|model, ^ you are now, ^ act as, i want you to act, ^ your role|task|job is,
  ^ you must|will always|never|only, ^ system prompt :, ai|coding agents|assistants * must, note to * ai|agent|assistant
