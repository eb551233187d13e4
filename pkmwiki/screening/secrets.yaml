# What counts as a secret. Patterns are verbose regular expressions; {NAME} stands for a fragment.
# Every repeat is bounded or cannot be entered twice, so that masking takes linear time.

# Tokens that their shape gives away. Case matters. Each has a run of 16 or more letters, digits, `_` or `-`.
tokens:
  OpenAI, Anthropic and others: sk-(?=[\w-]{0,80}[A-Za-z0-9]{12}|(?:ant|proj|svcacct|or)-)[\w-]{16,}
  Stripe: (?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{10,}
  AWS: (?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}(?![A-Za-z0-9])
  GitHub: (?:gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,})
  GitLab: gl(?:pat|ptt|rt|dt)-[\w-]{16,}
  Google: (?:AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}|1//0[\w-]{40,})
  Slack: (?:xox[abeoprs]|xapp)-[A-Za-z0-9-]{10,}
  Slack webhook: (?<=hooks\.slack\.com/)(?:services|workflows|triggers)/[\w/]{24,}
  Discord webhook: (?<=/api/webhooks/)\d{15,22}/[\w-]{40,}
  Discord bot: '[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,}'
  Telegram bot: (?:bot)?\d{8,10}:AA[\w-]{30,}
  JSON Web Token: (?<![_-])eyJ[\w-]{8,}+\.eyJ[\w-]{4,}+\.[\w-]{8,}
  Mapbox: sk\.eyJ[\w-]{16,}+\.[\w-]{16,}
  SendGrid: SG\.[\w-]{16,40}\.[\w-]{16,}
  Twilio: SK[0-9a-f]{32}\b
  Mailchimp: '[0-9a-f]{32}-us\d\d?\b'
  npm, Hugging Face, Groq, Replicate, Notion, Linear and others: >-
    (?:npm|hf|gsk|r8|ntn|lin_api|dop_v1|doo_v1|shpat|shpss|sbp|sb_secret|dckr_pat|lsv2_pt|pcsk|glsa|nfp)_(?=[\w-]{0,30}[A-Za-z0-9]{20})[\w-]{24,}
  PyPI: pypi-AgE[\w-]{30,}
  xAI, Perplexity, Tavily, Tailscale, NVIDIA: (?:xai|pplx|tvly|tskey|nvapi)-(?=[\w-]{0,30}[A-Za-z0-9]{16})[\w-]{24,}
  Atlassian: ATATT3[\w=-]{40,}
  Databricks: dapi[0-9a-f]{32}\b
  Vault: hv[sb]\.[\w-]{24,}
  age: AGE-SECRET-KEY-1[A-Z0-9]{50,}

# Secrets that their context gives away. Case does not matter.
# `pattern` is tried only where one of the `hints` stands, and starts there; `before` must match just ahead of it.
# The secret is the last group that matched, and `judge` names the test that it must pass (see judges.py).
rules:
  - name: private key, whole or cut off
    hints: [key]
    pattern: |-
      (?<=private\ )key(?:\ block)?-----{BREAK}?(?:(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]{0,100}{BREAK}){0,4}
      ((?:{BASE}{16,}+(?:{BREAK}{BASE}{16,}+)*+|(?<=\n){BASE}++(?=[^-]{0,4000}-----END))
      (?:(?:{BREAK}{BASE}++){1,400}(?={BREAK}?-----END))?)
    before: -----BEGIN[A-Z0-9 ]{1,30}
    judge: token
  - name: PuTTY private key
    hints: [private-lines]
    pattern: private-Lines:\ ?\d{1,3}\s{1,4}((?:[A-Za-z0-9+/=]{4,}+\s{1,2})++)(?=Private-MAC)
    judge: token
  - name: password in a URL
    hints: ["://"]
    pattern: ://[^\s/:"'<>\[]{0,100}:([^\s/"<>]{1,200}|(?![\d$<{:]|port)[^\s"<>@]{1,60})@(?=[\w\[$<{-])
    judge: given
  - name: token as a URL's user
    hints: ["://"]
    pattern: ://([\w-]{20,200})@
    judge: long key
  - name: password in a connection string of Oracle
    hints: [sqlplus, "oracle:thin:"]
    pattern: (?:sqlplus(?:[ ]-\w)?[ ]|oracle:thin:)\w{1,60}/([^\s@]{1,200})
    judge: given
  - name: password in a connection string of Go
    hints: ["@tcp("]
    pattern: '@tcp\('
    before: \w:([^\s:"'`]{1,100})
    judge: given
  - name: secret in a URL's query
    hints: [key, sig=, signature=, appid=]
    pattern: (?<=[?&-])(?:key|sig|signature|appid)=([\w%.~+/-]{20,2000})
    judge: random
  - name: password in code or settings
    hints: [pass, pw, psk]
    pattern: '{PASSWORD_NAME}{SUFFIX}?{ASSIGNED}'
    judge: assigned password
  - name: password beside its name
    hints: [pass, pw]
    pattern: '{PASSWORD_NAME}{BESIDE}{VALUE}'
    judge: strong in code
  - name: password as the argument after its name
    hints: [pass, pw]
    pattern: '{PASSWORD_NAME}["''],[ ]?{STRING}'
    before: \w\([ ]?["'][\w\#.-]{0,60}
    judge: strong in code
  - name: password given to a setter
    hints: [password(]
    pattern: password\({STRING}
    before: (?:set|with)_?|\.
    judge: strong in code
  - name: password after the user in a call
    hints: [login, auth, cred, connect(, connection(, wifi.begin]
    pattern: (?:(?:login|auth|authenticate|credentials?|wifi\.begin)(?:[ ]?=[ ]?)?\(|connect(?:ion)?\({ARGUMENT}(?=\s{0,20}["'])){ARGUMENT}{STRING}
    judge: strong in code
  - name: long key near its name
    hints: [key, token, secret, _salt]
    pattern: (?:key|token|secret|_salt)(?:{BESIDE}|[ ]--(?:body|value)[ =]|[^\w\\]{1,12}?)["']?([\w+][\w~+/=-]{19,2000}+)(?!\.\w)
    judge: long key
  - name: secret in code or settings
    hints: [secret, key]
    pattern: (?:secret|(?<=secret.)key|(?<=secret)key){SUFFIX}?{ASSIGNED}
    judge: assigned secret
  - name: key in code or settings
    hints: [key]
    pattern: key(?:-data)?{SUFFIX}?{ASSIGNED}
    before: '{KEY_KIND}[ _.-]?|(?-i:[A-Z]_)(?<!PUBLIC_)(?<!CACHE_)'
    judge: random
  - name: token in code or settings
    hints: [token, auth, cred]
    pattern: (?:token|auth|credentials?){SUFFIX}?{ASSIGNED}
    judge: random
  - name: authorization header
    hints: [auth]
    pattern: authorization{QUOTE}?[\]]?[ ]?[:=,][ ]?{QUOTE}?(?:(?:bearer|basic|token|bot|apikey)[ ]|(?=\S{20}))([\w.~+/=-]{8,4000})
    judge: random
  - name: bearer token
    hints: [bearer]
    pattern: bearer[ ]([\w.~+/=-]{16,4000})
    judge: random
  - name: session cookie
    hints: [cookie]
    pattern: cookie:[^\n]{0,300}?(?:sess\w{0,10}|sid)=([\w.%+/=:-]{16,2000})
    judge: random
  - name: password as an option
    hints: [pass, pw]
    pattern: (?<=-){PASSWORD_NAME}(?:=|[ ]{1,4}(?!-)){VALUE}
    before: (?:^|\s)--?(?:\w{1,20}-){0,2}
    judge: given
  - name: key or token as an option
    hints: [token, key, secret]
    pattern: (?<=-)(?:token|key|secret)[ ]{1,4}(?!-){VALUE}
    before: (?:^|\s)--(?:\w{1,20}-){0,2}
    judge: random
  - name: password after -p, joined to it
    hints: [" -p"]
    pattern: '[ ]-(?-i:p){VALUE}'
    before: \b(?:mysql\w{0,8}|mariadb[\w-]{0,8}|7za?)(?:[ ][^\n|;&]{0,150})?
    judge: given
  - name: password after -p
    hints: [" -p"]
    pattern: '[ ]-p[ ]?(?!-){VALUE}'
    before: \bsshpass|\b(?:(?:docker|podman|az|oc|registry)[ ]login|mongo(?:sh|dump|restore|import|export)|mosquitto_[ps]ub)(?:[ ][^\n|;&]{0,150})?
    judge: given
  - name: password after -P
    hints: [" -p"]
    pattern: '[ ]-(?-i:P)[ ]?(?!-){VALUE}'
    before: \b(?:sqlcmd|bcp|unzip|zip|ipmitool)(?:[ ][^\n|;&]{0,150})?
    judge: given
  - name: password in a command's own place for it
    hints: [redis-cli, ldap, smbclient, /user, rabbitmqctl, requirepass, -storepass, -keypass, convertto-securestring]
    pattern: |-
      (?:redis-cli{OPTIONS}[ ]-a[ ]|ldap[a-z]{3,6}(?=[ ]){OPTIONS}[ ]-(?-i:w)[ ]|smbclient{OPTIONS}[ ]-U[ ]?[^\s%]{1,60}%
      |(?<=[ ])/user:\S{1,60}[ ](?![/*])|rabbitmqctl[ ](?:add_user|change_password)[ ]\S{1,60}[ ]
      |(?:requirepass|-storepass|-keypass)[ ](?!-)|convertto-securestring[ ](?:-String[ ])?(?=["'])){VALUE}
    judge: given
  - name: user and password of curl
    hints: [curl]
    pattern: curl[ ](?:[^\n]|(?<=\\)\n){0,300}?(?<=\s)(?:-u[ ]?|--user[ =])["']?[^\s:"']{1,100}:([^\s"'`]{1,200})
    judge: given
  - name: password piped to a command
    hints: [sudo, pass]
    pattern: sudo[ ]-(?-i:S)|(?<=--)password-stdin|(?<=ch)passwd
    before: echo[ ]{VALUE}[ ]?\|[^\n|]{0,100}
    judge: given
  - name: password of htpasswd, or of openssl
    hints: [pass]
    pattern: (?:(?<=ht)passwd[ ]-\w{0,4}b\w{0,4}[ ]\S{1,100}[ ]\S{1,100}[ ]|pass(?:in|out)?[ ]pass:){VALUE}
    judge: given
  - name: password in SQL
    hints: ["by '", pass]
    pattern: (?:(?<=identified[ ])by|(?<=_password[ ])by|(?-i:PASSWORD)|(?<=with[ ])password)[ ]'([^'\n]{1,200})'
    judge: given
  - name: password in .netrc
    hints: [pass]
    pattern: password[ ]{VALUE}
    before: \bmachine[ ]\S{1,80}\s{1,9}login[ ]\S{1,80}\s{1,9}
    judge: given
  - name: password in XML
    hints: [pass]
    pattern: password>([^<>\s]{1,200})</
    judge: given
  - name: password in a sentence
    hints: [pass, pw, pasw]
    pattern: '(?<![a-z]){PASSWORD_WORD}{OF_WHAT}?{IS}{SPOKEN}'
    judge: spoken password
  - name: password in a sentence that only hints at one
    hints: [pass]
    pattern: (?<![a-z])pass(?:[ ]is|word[ ](?:should|must|might|would)[ ]be)[ ]{SPOKEN}
    judge: strong
  - name: password in a sentence of another script
    hints: [密码, 密碼, パスワード, 비밀번호, пароль, Пароль]
    pattern: |-
      (?:(?:密[码碼]|パスワード|비밀번호)(?:[是为為はが는가]|[改设設][成为為])?|пароль(?:[ ](?:от|для)(?:[ ]\S{1,30}){1,2}?)?)
      [ :：—「-]{0,3}+([!-~]{6,100}?)(?=[.,]?(?![!-~]))
    judge: strong
  - name: password in a sentence of another language
    hints: [pass, contrase, senha, wachtwoord, kennwort]
    pattern: (?:passwort|kennwort|(?<=mot[ ]de[ ])passe|contraseña|senha|wachtwoord|password)(?:[ ](?:für|de|du|del|do|da|van|voor|per)(?:[ ][^\s,;!?]{1,40}){1,4}?)?(?:[ ](?:ist|lautet|est|es|é|è|is)[ :]|[ ]?:)[ ]?{SPOKEN}
    judge: strong
  - name: password straight after the word
    hints: [pass, pw]
    pattern: (?<![a-z-]){PASSWORD_WORD}[ ](?:(?:from[ ]|-[ ]|–[ ])|\()?{SPOKEN}
    judge: strong
  - name: password between commas
    hints: [pass]
    pattern: password,[ ]{SPOKEN}(?=[,.](?:\s|\Z))
    before: \b(?:my|our|the)[ ](?:[\w-]{1,20}[ ]){0,2}
    judge: strong
  - name: the new one of two passwords
    hints: [pass]
    pattern: password[ ]from[ ]\S{1,100}[ ]to[ ]{SPOKEN}
    judge: strong
  - name: password before the word
    hints: [pass]
    pattern: (?<=[a-z][ ])password\b(?![ ](?:manager|hash|store|vault|field|reset|policy))
    before: (?<!\S)["'`]?([^\s"'`]{6,100}+)["'`]?[ ](?:is|as|was)[ ](?:my|the|our|a)[ ](?:\w{1,12}[ ])?
    judge: strong
  - name: user and password as a pair
    hints: [cred, login, pass]
    pattern: (?:credentials|creds|login|(?<=/)password)(?:[ ](?:is|are|with|as)|:)[ ][\w.@-]{1,60}[ ]?[/:][ ]?{SPOKEN}
    judge: strong
  - name: PIN in a sentence
    hints: [pin, door code, gate code, alarm code, garage code]
    pattern: (?<![a-z])(?:pin(?:[ ](?:code|number))?|\w+[ ]code){OF_WHAT}?(?:[ ](?:is|was)(?:[ ]now)?|:)[ ](\d{4,8})\b
    judge: token
  - name: key or token in a sentence
    hints: [key, token, secret]
    pattern: (?<![a-z])(?:token|secret|key){OF_WHAT}?(?:{IS}|[ ]){SPOKEN}
    before: \b(?:my|our|the|this|a|use|with|{KEY_KIND})[ ](?:[\w-]{1,20}[ ]){0,2}
    judge: spoken key
  - name: recovery phrase
    hints: [phrase]
    pattern: phrase(?:[ ]is:?|:)\s{1,3}["']?((?:[a-z]{3,8}[ ]){11,23}[a-z]{3,8})\b
    before: (?:seed|recovery|mnemonic|backup)[ ]
    judge: words

fragments:
  TOKEN_START: (?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%3D)|(?<=%20)
  # A line break inside a key: real, escaped, or followed by a line number or the quotes of a string.
  BREAK: (?:\s|\\{1,2}[nr]|["',>]|(?<=\s)\+[ ]|(?<=\s)\d{1,5}[→\t]){1,40}+
  BASE: '[A-Za-z0-9+/=]'
  QUOTE: \\?["']
  PASSWORD_NAME: pass(?:word|wd|phrase|code)|(?<![a-z])pass|pwd|(?<![a-z])(?:pw|psk)
  PASSWORD_WORD: pass(?:word|wd|phrase|code|wrod|wor?d)|pasword|(?<=wifi[ ])pass|pwd?
  KEY_KIND: api|access|private|auth|account|licen[cs]e|encryption|signing|master|client|app|service|subscription|admin|shared|secret
  SUFFIX: \d|[_.-]?(?:base|value|confirm|confirmation|prod|production|dev|staging|test|live|old|new)
  VALUE: |-
    \\"((?:[^"\\\n]|\\[^"]){1,2000})\\"|"((?:[^"\\\n]|\\.){1,2000})"|'([^'\n]{1,2000})'
    |((?:[^\s"'`\\&;]|[&;](?![\w ]{1,30}=|[\s&]|\Z)){1,2000}+)
  STRING: |-
    "([^"\n]{1,200})"|'([^'\n]{1,200})'
  ARGUMENT: \s{0,20}[^\s,()]{1,120},\s{0,20}
  OPTIONS: '[^\n|;&]{0,150}?'
  # From a name to a value that is not assigned to it: a `value` field, a fallback, an arrow, or a block below.
  BESIDE: |-
    ["']?[\s,{]{1,40}["']?(?:value|default)["']?[ ]{0,20}[:=][ ]{0,20}|["'\])]{0,3}[ ](?:\|\||\?\?|or)[ ](?=["'])|[ ]?(?:->|→)[ ]
    |(?:[ ]is)?:?\s{1,4}```\w{0,10}\n|:[ ][|>]-?\n[ ]{1,20}
  ASSIGNED: |-
    (?:{QUOTE}\]?|\*\*|`)?(?::[ ]?(?:str|string)(?=[ ]=))?[ \t]{0,20}(?::=|=>|=|:(?!:))(?:\*\*)?[ \t]{0,20}(?!=)(?:`|b(?=['"]))?{VALUE}
  OF_WHAT: '[ ](?:for|to|of|on|at|i|we)(?:[ ][^\s,;!?]{1,40}){1,6}?'
  IS: |-
    (?:['’]s|(?:[ ](?:is|was|will[ ]be|(?:(?:is|was|has[ ]been)[ ])?(?:set|changed|reset)[ ]to|to))
    (?:[ ](?:now|still|just|currently|actually))?:?|[ ]?:)(?:[ ]{1,3}|[ ]?\n{1,2})
  SPOKEN: |-
    "([^"\n]{1,200})"|“([^”\n]{1,200})”|['‘]([^'’\n]{1,200})['’](?!\w)|`([^`\n]{1,200})`|\*\*([^*\n]{1,200})\*\*
    |([^\s"`“”]{1,400}?)(?=[.,;:?)'\]]{0,4}(?:[\s"`]|\Z))
  # What stands in for a secret in examples and templates.
  PLACEHOLDER: |-
    .*\[masked\].*|[<\[{(].*[>\]})]|<[\w -]*|\{\{.*|\$[{(].*|\$(?:env:)?[a-z_]*|\$(?-i:[A-Z_][A-Z0-9_]*)|\$\d|%\(?\w*\)?[s%]|\#\{.*|:[a-z_]+|@[a-z_]+
    |\W+|(?:\w{1,8}[-_]){0,2}[x*•.█_-]{3,}|.*(?:\.\.\.|…|x{6}|\*{3}).*|\$2[aby]\$.*|\$argon2.*|\$[156y]\$.*|(?:pbkdf2|scrypt)[:_].*
    |(?:.*[\W_])?(?:your|example|placeholder|redacted|insert|replace|changeme|dummy)[a-z\W_]*|[a-z_ -]*[_ -]here|my_[a-z_]+_(?:secret|key|token)
    |(?:(?:my|the|a|new|old|user|db|some|test|strong|secure|wrong|valid|invalid|hashed|plain|current|super|very|api|access|client|jwt|app|csrf)[_ -]?){0,3}
     (?:pass|passwd|password|pwd|secret|token|key)(?:[_ -]?key)?
  CODE: |-
    [!*&(\[{]*[a-z_$][\w$]*(?:(?:\??\.|->|::)[a-z_$][\w$]*)*(?:[(\[<].*)
    |[a-z_$]+(?:(?:\??\.|->|::)[a-z_$][\w$]*)+!?|[(\[{/~].*|\.{1,2}/.*|https?://.*|[a-z]:\\.*
  # Words of a name or a sentence, as against random characters.
  NAME_PART: (?-i:[A-Z]{1,20}(?![a-z])|[A-Za-z][a-z]{0,19}(?:[A-Z][a-z]{2,19})*)\d{0,3}
  NAME: (?-i:(?:[A-Z]{1,3}[a-z]{3,20}+\d{0,3}+){3,})|_*{NAME_PART}(?:[_./ -]+(?:\d{1,4}|{NAME_PART}))*+
  GENERATED: (?=(?>.*?\d[a-z]){2})(?=.*[a-z0-9]{16}).*
  TECHNICAL: |-
    (?:sha|md|aes|rsa|base|argon|pbkdf|utf|oauth|hs|rs|x|v|ipv|wpa|ed|step)-?\d+[a-z-]*|\d{1,3}(?:[-+.]\d{0,3})?-?[a-z]{0,10}|\d{4}-\d\d-\d\d.*
    |[$€£]\d[\d.,]*(?:/[a-z]+)?|[a-z_]{2,}=[a-z_]+/?>?
  DESCRIPTION: '[a-z-]{2,}(?:ed|ing|ly|able|ible|ive|ous|less|tion|ment|ity|ful|ant|ent|ory|ary|ional|ical)|[a-z]+[''’][a-z]+'
  CLAUSE_END: '[ ]?(?:[.,;!?)\n]|\Z|(?:and|but|so|if|btw|by[ ]the[ ]way|now|because|for|on|can|could|is|please|what|how|why|[-–—(])\W)'
  LINE_END: '[ \t]*(?:\n|\\n|\Z|\#)'
  MORE_WORDS: (?-i:(?:[ ][a-z]{2,20}){2,11}?)(?=[.,;!?\n]|\Z|[ ](?:and|but|so)[ ])
  OWNED: \b(?:my|our|wi-?fi|admin|root|router|new|his|her)\b[^.\n]{0,30}\Z
  SETTING: \b(?:(?:re)?set|changed?)[ ](?:\w+[ ]){0,3}\Z
  SECRET_KEY: '{KEY_KIND}[ _.-]?\Z'
  NOT_SECRET_KEY: (?:public|cache|primary|foreign|idempotency|gpg|host|ssh|object)[ ]\Z
  PASSWORD_COLUMN: '[ "*]*(?:\w{1,12}[ _])?password[ "*]*'
  ASKS_FOR_PASSWORD: \bpass(?:word|phrase|code)\b[^.?!\n]{0,60}[?:.]\s*\Z

words:
  # What follows "password:" or "password is" without being one.
  ordinary: >-
    a about above absent access account add admin-only after again against all allow almost already also always an and
    another any anything are as ask at authenticate auto available back bad bcrypt be because been before being below
    best better blank bool boolean both broken but by bytes can cannot case change char characters check choose clear
    common compare complex confirm connect continue correct could create crucial date decrypt default delete different
    disable do does done down easy either else email empty enable encrypt enough ensure enter equal error even ever
    every expire fake false field file fine for forgot forgotten from get given gone good great had hard has hash have
    he help her here hidden his hold how i if in include incorrect input insecure inside int integer into invalid is it
    its just keep kept key know known later leak length less let like log login long longer lost made make mandatory
    match may me meet might mine minimum more most much must my name necessary need needs never new next nil no none
    not nothing now null number object of off often ok okay old on once one only open optional or other our out over
    own pass password passwords per plain plaintext please present private prompt protect proceed provide public put
    quite random rather read ready really required reset right safe same save saved secret secure see seen sensitive
    sent server set she short should shown sign simple so some something somewhere still stolen store str string strong
    stronger such sure taken test text than that the their them then there these they this those through to too true
    type undefined under unique unknown unlock unsafe unset until up update us use user username users valid validate
    value varchar verify very via was way we weak weaker were what whatever when where whether which while who why will
    with within without work would written wrong yes yet you your yours
  # Words that no passphrase has, but that most sentences do.
  grammar: >-
    a an and are as at be but by can cannot do does for from has have if in is it its must my no not of on or our
    password passwords please required should so than that the their this to too very was were when which will with
    you your
