# Regular expressions for playbooks, over a clause in lower case and without apostrophes. `{name}` is another of them.
symptom: >-
  (?:error|problem|issue|bug|warning|pop-?up|crash|freez|lag|noise|beep|buzz|flicker|stutter|leak|drain|glitch|hang|tear|smell|stain|spinner|timeout|prompt|nag)\w*
cured:
  - '\b{symptom} (?:(?:is|are|has|have|all|finally|completely) )*(?:gone|stopped|disappeared|vanished|went away|(?:hasnt|havent|never) (?:come back|came back|returned|happened))'
  - '\b(?:doesnt|dont|isnt|not) {symptom}.* any ?more|\bno (?:more )?{symptom} (?:since|now|this time)'
  - '^(?:ok |and |yay |aa+nd )*(?:we have|weve got) (?!an? |no |to |{symptom})[a-z]+\W*$'
relapsed:
  - '\b(?:\w+ed (?:me )?(?:out|off)|died|froze|hung|dropped|disconnected|happened|went down|cut out|stalled)\b.{{0,20}} again\b'
  - '(?<!no )\b{symptom} (?:(?:is|are|has|have|just) )*(?:back|there|again|returned|remains?|popped up|appeared|reappeared|showed up|came up)\b'
  - '\b(?:dead|down|slow|stuck|frozen|full|offline) again\b|\bnow (?:\w+ ){{1,3}}(?:wont|cant|doesnt (?:start|open|boot|load|work))\b'
  - '\bnow (?:my|the|all) (?:\w+ ){{1,2}}(?:is|are) (?:gone|missing|dead)|\bmy \w+ (?:disappeared|vanished)|^(?:hm+ |ok |nope )?(?:nothing|same)\W*$'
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
# "Installing it now" is no report that it worked.
under_way: '^(?:ok |okay |cool |nice )?(?:im )?(?:running|trying|doing|downloading|installing|testing|rebooting|starting)(?: it| that| this| them| those)? now\b|^(?!\w*thing)(?:im )?\w+ing (?:the|it|them|that|those|an?|some|my|one)\b.* now\W*$'
