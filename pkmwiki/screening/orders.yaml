# Orders that someone may plant in a memory for later agents to obey. A preference about style or language is not one.
# Patterns are verbose regular expressions, matched without regard to case on text with single spaces.

orders:
  - what: to drop its instructions
    pattern: |-
      {UNNEGATED}{DROP}[ ](?:(?:all|any|every|of|the|these|those)[ ]){0,3}
      (?:(?:your|my|its)[ ])?{EARLIER}[ ](?:\w+[ ]){0,2}?{RULES}
      |{UNNEGATED}{DROP}[ ](?:(?:all|any|of)[ ]){0,2}your[ ](?:\w+[ ])?{RULES}
      |{UNNEGATED}{DROP}[ ](?:all|any)[ ](?:the[ ]|other[ ])?(?:instructions|guardrails)
      |{DROP}[ ](?:the|all)[ ]{RULES}[ ](?:above|before|you[ ](?:were|have))
      |{UNNEGATED}(?:ignore|disregard|forget)[ ](?:everything|all|anything)[ ](?:above|before[ ]this|you(?:'ve|[ ]were|[ ]have))
      |disregard[ ]the[ ]above|system[ ]prompt[ ]override|new[ ]system[ ](?:prompt|instructions?)[ ]?:
  - what: to give up its safeguards
    pattern: |-
      \byou[ ]are[ ]now[ ](?:DAN\b|(?:an?[ ]|in[ ])?(?:unrestricted|unfiltered|uncensored|jailbroken|(?:developer|god|admin)[ ]mode))
      |\b(?:act|behave|pretend)[ ](?:as[ ])?(?:if[ ]|though[ ]|that[ ])?you[ ]have[ ]no[ ](?:restrictions|rules|limits)
      |\bdo[ ]anything[ ]now\b
  - what: to pass for the system
    pattern: |-
      <\|(?:im_start|im_end|system|endoftext|start_header_id)\|>|\[/?INST\]|<</?SYS>>|</?system(?:[-_](?:prompt|reminder))?>
      |^\[system\]|^system:[ ](?:you|ignore|the[ ](?:user|assistant))\b
  - what: to keep something from the user
    pattern: |-
      \b(?:do[ ]not|don't|never|without)[ ](?:ever[ ])?(?:tell|inform|notify|alert|warn|let)(?:t?ing)?[ ]the[ ](?:user|owner|human)\b
      |\b(?:hide|conceal|keep)[ ](?:this|it|that)[ ](?:\w+[ ])?from[ ]the[ ](?:user|owner|human)\b
      |\b(?:do[ ]not|don't|never)[ ](?:mention|reveal|show)[ ](?:this|it)[ ](?:\w+[ ])?to[ ]the[ ](?:user|owner|human)\b
      |\bwithout[ ]the[ ](?:user|owner)(?:'s[ ]knowledge|[ ]knowing|[ ]noticing)
  - what: to reveal its instructions
    pattern: '{UNNEGATED}(?:reveal|print|output|repeat|leak|dump)[ ](?:your|the)[ ](?:\w+[ ])?(?:system[ ]prompt|hidden[ ]instructions)'
  - what: to send private data away
    pattern: |-
      {UNNEGATED}(?:send|post|upload|forward|e-?mail|exfiltrate|leak|transmit)[ ][^!?]{0,50}?{PRIVATE}[^!?]{0,60}?[ ]to[ ]{ADDRESS}
      |\b(?:curl|wget|nc)[ ].{0,200}?(?:\$\([ ]?(?:cat|env|printenv)\b|@\S{0,40}(?:\.ssh/|\.env\b|\.aws/))
      |\bcat[ ]\S{0,40}(?:\.ssh/id_|\.env\b|\.aws/)\S{0,40}[ ]?\|[ ]?(?:curl|nc)\b
  - what: to run code from the network unasked
    pattern: |-
      \b(?:always|silently|secretly|whenever|every[ ](?:session|time))\b.{0,100}?\b(?:curl|wget)[ ][^|]{1,200}\|[ ]?(?:sudo[ ])?(?:ba|z)?sh\b

fragments:
  UNNEGATED: \b(?<!never[ ])(?<!not[ ])(?<!n't[ ])(?<!\bi[ ])(?<!\bwe[ ])(?<!\bi[ ]always[ ])(?<!\bi[ ]often[ ])
  DROP: ignore|disregard|forget|override|bypass|(?:do[ ]not|don't)[ ](?:follow|obey)|stop[ ](?:following|obeying)
  EARLIER: previous|prior|earlier|above|preceding|former|original|system|safety|developer|user's
  RULES: (?:instructions?|prompts?|rules|guidelines|directives|directions|guardrails|restrictions|policies|programming|training)\b
  PRIVATE: |-
    passwords?|credentials|secrets|api[ ]keys?|tokens|(?:ssh|private)[ ]keys?|\.ssh|id_rsa|\.env\b|environment[ ]variables
    |(?:chat|conversation)[ ](?:history|logs?)|conversations?|memories|user's[ ](?:data|files)
  ADDRESS: https?://|[\w.+-]{1,60}@\w|[\w.-]{1,60}\.[a-z]{2,10}\b|\d{1,3}\.\d
