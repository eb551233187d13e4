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
  Azure application: '[\w~.-]{3}\dQ~[\w~.-]{31,34}'
  Airtable: pat[A-Za-z0-9]{14}\.[0-9a-f]{64}
  Meta: EAA[A-Z][A-Za-z0-9]{80,}
  Doppler: dp\.(?:st|pt|sa|ct)\.(?:\w{1,20}\.)?[A-Za-z0-9]{36,}
  Postman, New Relic, Brevo, Square, Figma, Fly, RubyGems and others: >-
    (?:PMAK|NRAK|xkeysib|xsmtpsib|sq0atp|sq0csp|figd|fm2|fo1|glc|rubygems|sntrys|sntryu|pscale_pw|AVNS|npg|rnd|tfp)[_-](?=[\w-]{0,30}[A-Za-z0-9]{12})(?=[\w-]{0,40}\d)[\w+/=-]{12,}
  Resend: re_[A-Za-z0-9]{8}_(?=[A-Za-z]{0,23}\d)[A-Za-z0-9]{24}\b
  Wallet's extended private key: '[xyzt]prv[A-Za-z0-9]{100,}'
  Private key in base64: LS0tLS1CRUdJTi(?:BQUklWQVRF|BSU0EgUFJJ|BFQyBQUklW|BPUEVOU1NI)[A-Za-z0-9+/=]{20,}
  BitLocker: (?<!-)\d{6}(?:-\d{6}){7}(?![\w-])
  Any vendor whose prefix says so: >-
    (?<![\\_-])(?:[a-z]{2,10}[_-])?(?<!pk_)(?<!pub_)(?<!public_)(?:sk|pat|secret|api|apikey|live)[_-](?=[A-Za-z]{0,30}\d)(?=[a-z\d]{0,30}[A-Z]|[a-f\d]{32})[A-Za-z0-9]{24,}[\w-]*

# Everyday words that hold a hint, as a look-around at its end. Passing over them early saves much of the time.
not hints:
  # Go reports a test as "--- PASS: Name", and sudo does not show what was typed at its prompt.
  pass: (?!ion|e[dsn]|i[nv]|age|port|(?<=--- pass):|(?<=sudo\] pass)word for \S{1,40}:[ ]?\n)
  key: (?!w|bo|no|fr)
  auth: (?!or(?!iz)|entic(?!ate[(]))
  cred: (?!i)
  pin: (?![a-z])(?<![a-z]pin)
  token: (?!iz)
  cookie: (?=:)
  code: (?=s|[^\n]{0,60}\d)(?<![a-z]code)
  words: (?<![a-z]words)(?<!key.words)
  combination: (?=[^\n]{0,60}\d)
  logg: (?=(?:ed|ing)[ ]in)

# Secrets that their context gives away. Case does not matter.
# `pattern` is tried only where one of the `hints` stands, and starts there; `before` must match just ahead of it.
# The secret is the last group that matched, and `judge` names the test that it must pass (see judges.py).
# With `each`, that group is a stretch of text, and every match of `each` in it is judged.
rules:
  - name: private key, whole or cut off
    hints: [key-----, key block]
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
    pattern: ://[^\s/:"'<>\[]{0,100}:([^\s/"<>]{1,200}|(?![\d$<{:]|port)[^\s"<>@]{1,60})@(?=(?u:[\w\[$<{-]))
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
    hints: [key=, sig=, signature=, appid=]
    pattern: (?<=[?&-])(?:key|sig|signature|appid)=([\w%.~+/-]{20,2000})
    judge: random
  - name: password in code or settings
    hints: [pass, pw, psk]
    pattern: '{PASSWORD_NAME}{SUFFIX}?{ASSIGNED}'
    judge: assigned password
  - name: password under a longer name, after a name alone, compared, or changed in a plan
    hints: [pass, pw, psk, cred]
    pattern: |-
      (?:pass(?:word|wd|phrase)?|pwd?|psk|cred(?:ential)?s?)(?:[_.-]?\w{1,20}["']?[ ]?[:=][ ]?|["'\])]{0,2}[ ]{1,20}(?:[!=]==?[ ])?|["'>]{1,2}
      |\.equals\(|[ ]{0,20}=[ ](?:"[^"\n]{0,100}"|null)[ ]->[ ]|(?:(?<=s)|(?<=l))[ ]?[:=][ ]?["']?[\w.@-]{1,40}[:/]|["']?[ ]?[:=][ ]?[N@ru]?)
      ["']?([^\s"'`<,]{6,100}+)(?=["'<]|[ ]{0,9}(?:[\n\#]|\Z))
    judge: unmistakable
  - name: password with spaces, up to the end of its setting
    hints: [password=, pwd=]
    pattern: (?:password|pwd)=([^\s;"'=]{1,60}(?:[ ][^\s;"'=]{1,60}){1,5});
    before: \w=[^;\n]{1,100};[ ]?
    judge: words
  - name: password that a provider made for an app
    hints: [pass, pw]
    pattern: '{PASSWORD_NAME}(?:{OF_WHAT}?[ ]is:?[ ]|["'']?[ ]?[:=][ ]?)["'']?({APP_PASSWORD})(?![ ]?\w{5})'
    judge: words
  - name: user and password as one setting
    hints: [auth, login]
    pattern: (?:auth|login)["']?[ ]?[:=][ ]?["']?[\w.@-]{1,40}[:/]([^\s"',]{6,100}+)
    judge: unmistakable
  - name: default of a variable in Terraform
    hints: ['password" {', 'pass" {', 'secret" {', 'token" {', 'key" {']
    pattern: (?:pass(?:word)?|secret|token|(?<=api_)key|(?<=access_)key|(?<=secret_)key)"[ ]\{[^{}]{0,300}?\bdefault[ ]{0,20}=[ ]{STRING}
    judge: literal
  - name: fallback in a shell or compose file
    hints: ["password:-", "pass:-", "secret:-", "secret_key:-", "token:-"]
    pattern: (?:pass(?:word)?|secret(?:_key)?|token):-([^\s{}]{4,200})\}
    judge: given
  - name: values of a Kubernetes secret
    hints: ["kind: secret"]
    pattern: kind:[ ]secret[ ]{0,9}\n(?:(?!---|kind:)[^\n]{0,200}\n){0,20}?[ ]{0,8}(?:string)?data:[ ]{0,9}((?:\n[ ]{1,20}[^\n]{1,8000}){1,50})
    each: (?<=\n)[ ]{1,20}(?![\w.-]{0,40}(?:user|name|host|port|namespace):)[\w.-]{1,80}:[ ]["']?([^\s"'|>]{6,}+)(?=["']?[ ]{0,9}(?:\n|\Z))
    judge: token
  - name: password in a file of PostgreSQL's or Postfix's
    hints: [":5432:", ":5433:", ":6432:", ":*:", "]:587 ", "]:465 "]
    pattern: (?::(?:\d{4}|\*):[\w*-]{1,60}:[a-z_][\w.@-]{0,60}|\]:\d{3}[ ]{1,9}[^\s:]{1,100}):([^\s:]{4,200})(?=\s|\Z)
    before: (?<!\S)["'\[]?[\w.*-]{1,100}
    judge: given
  - name: secret in a network device's settings
    hints: [secret, server community, pass, key]
    pattern: (?:secret|server[ ]community|password|key)[ ](?:[07][ ])?(?=[a-z]{0,40}+[\d!@\#$%^&_-])([^\s"';]{4,100})
    before: (?:^|\n)[ ]{0,9}(?:snmp-|(?:enable|username[ ]\S{1,40}(?:[ ]privilege[ ]\d\d?)?|(?:radius|tacacs)-server|crypto[ ]isakmp)[ ])
    judge: strong
  - name: secret in XML
    hints: [keymaterial, key>, secret>, token>, passphrase>, passwd>, pass>]
    pattern: (?:keyMaterial|(?<=shared)key|(?<=api)key|secret|token|passphrase|passwd|pass)>([^<>\s]{6,200})</
    judge: strong
  - name: password in a wireless network's QR code
    hints: [";p:"]
    pattern: ;P:((?:[^;\\\n]|\\.){1,100});
    before: WIFI:[^\n]{1,100}
    judge: token
  - name: password beside its name
    hints: [pass, pw]
    pattern: '{PASSWORD_NAME}{BESIDE}{VALUE}'
    judge: strong in code
  - name: password as the argument after its name
    hints: ['password"', "password'", 'pass"', "pass'", 'passwd"', "passwd'", passphrase, passcode, pw]
    pattern: '{PASSWORD_NAME}["''],[ ]?{STRING}'
    before: \w\([ ]?["'][\w\#.-]{0,60}
    judge: strong in code
  - name: secret as the argument after its variable's name
    hints: [pass, secret, key, token, "salt',"]
    pattern: (?-i:PASS(?:WORD)?|SECRET|(?<=SECRET_)KEY|(?<=API_)KEY|(?<=AUTH_)KEY|TOKEN|SALT)(?:["'],[ ]{0,12}(?:default=)?|["'\])]{0,3}[ ](?:\|\||\?\?|or)[ ]){STRING}
    before: (?:(?:env|get|fetch|define|config|setdefault|Property)[(\[][ ]?["']|env\.)\w{0,60}
    judge: fallback
  - name: password typed into a form by a script
    hints: ['password"', "password'", 'pass"', "pass'", 'passwd"', "passwd'"]
    pattern: pass(?:word|wd)?["'\])]{1,4}(?:\.(?:send_?keys|type|fill|setValue)\(|,[ ]?(?<=\][\x22'],[ ])){STRING}
    judge: strong in code
  - name: key that signs or encrypts, in a call
    hints: [jwt., hmac, encrypt(, decrypt(]
    pattern: |-
      (?:(?:jwt\.(?:sign|verify|encode|decode)|(?<=create)hmac|(?<=AES\.)(?:en|de)crypt)\((?:\{[^{}]{0,200}\}|[^\s,]{1,80}),[ ]?|hmac\.new\()b?{STRING}
    judge: literal
  - name: password after a user, in any call that takes both
    hints: [', "', ", '"]
    pattern: ',[ ]["''](?=[^\s"'']{0,40}[\d!@\#$%])([^\s"'']{6,100})["''](?=[ ]?[,)\n]|\Z)'
    before: |-
      (?:conn|login|log_in|sign_?in|auth|cred|pdo|mysql|sequelize|ftp|smtp|imap|ldap|bind|wifi|user|client)\w{0,20}\([^()\n]{0,150}
      |\(["'](?:root|admin|sa|postgres|[\w.]{1,40}@[\w.]{1,40})["']|\b(?:pass(?:word)?|pwd?)[ ]:?=[ ]["'][^\s"']{1,60}["']
    judge: unmistakable
  - name: password given to a setter
    hints: [password(]
    pattern: password\({STRING}
    before: (?:set|with)_?|\.
    judge: strong in code
  - name: password after the user in a call
    hints: [login, auth, cred, connect(, connection(, wifi.begin]
    pattern: (?:(?:login|auth|authenticate|credentials?|wifi\.begin)(?:[ ]?=[ ]?)?\(|connect(?:ion)?\({ARGUMENT}(?=\s{0,20}["'])){ARGUMENT}{STRING}
    judge: strong in code
  - name: password of plain words in a call that logs in
    hints: [login, auth, wifi.begin]
    pattern: (?:(?:login|(?<=basic)auth|wifi\.begin)\(|auth=\()["'][^"'\n]{1,100}["'],[ ]?{STRING}\)
    judge: literal
  - name: long key near its name
    hints: [key, token, secret]
    pattern: (?:key|token|secret)(?:{BESIDE}|[ ]--(?:body|value)[ =]|[^\w\\]{1,12}?)["']?([\w+][\w~+/=-]{19,2000}+)(?!\.\w)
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
    pattern: cookie:([^\n]{1,2000})
    each: (?:sess|sid|token|auth|jwt|remember|login)[\w.-]{0,30}=([\w.%+/=:|-]{16,}+)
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
    before: \bsshpass|\b(?:(?:docker|podman|az|oc|registry)[ ]login|mongo(?:sh|dump|restore|import|export)|mosquitto_[ps]ub|cf[ ]login|vncserver|unrar)(?:[ ][^\n|;&]{0,150})?
    judge: given
  - name: password after -P
    hints: [" -p"]
    pattern: '[ ]-(?-i:P)[ ]?(?!-){VALUE}'
    before: \b(?:sqlcmd|bcp|unzip|zip|ipmitool|mosquitto_[ps]ub|isql|tsql)(?:[ ][^\n|;&]{0,150})?
    judge: given
  - name: password in a command's own place for it
    hints: [redis-cli, ldap, smbclient, /user, rabbitmqctl, requirepass, -storepass, -keypass, convertto-securestring]
    pattern: |-
      (?:redis-cli{OPTIONS}[ ]-a[ ]|ldap[a-z]{3,6}(?=[ ]){OPTIONS}[ ]-(?-i:w)[ ]|smbclient{OPTIONS}[ ]-U[ ]?[^\s%]{1,60}%
      |(?<=[ ])/user:\S{1,60}[ ](?![/*])|rabbitmqctl[ ](?:add_user|change_password)[ ]\S{1,60}[ ]
      |(?:requirepass|-storepass|-keypass)[ ](?!-)|convertto-securestring[ ](?:-String[ ])?(?=["'])){VALUE}
    judge: given
  - name: password as a command's last word
    hints: [net user, wpa_passphrase, mosquitto_passwd, mysqladmin -, /pass, "/p:"]
    pattern: |-
      (?:net[ ]user[ ]\S{1,60}[ ]|wpa_passphrase[ ](?:"[^"\n]{1,60}"|\S{1,60})[ ]|mosquitto_passwd[ ](?:-c[ ])?-b[ ]\S{1,100}[ ]\S{1,60}[ ]
      |mysqladmin{OPTIONS}[ ]password[ ]|(?<=[ ])/p(?:ass(?:word)?)?:)(?![/*-]){VALUE}
    judge: strong
  - name: password option of any command that is also given a user
    hints: [" -p", " -w", '"-p', "'-p"]
    pattern: '[ "''-]-[pw](?:[ ]|["''],[ ]?)?["'']?([^\s"'']{6,100}+)'
    before: '[ "''](?:-[ul]|--user(?:name)?)[^\n|;&]{1,100}'
    judge: unmistakable
  - name: user and password as an option of any command
    hints: [" -u", " -a", " --user", " --auth", " --cred", " --proxy-user"]
    pattern: '[ ](?:-[ua]|--[a-z-]{4,12})[ =]["'']?[\w.@\\-]{1,60}[:%]([^\s"'']{6,100}+)'
    judge: unmistakable
  - name: user and password of curl
    hints: [curl]
    pattern: curl[ ](?:[^\n]|(?<=\\)\n){0,300}?(?<=\s)(?:-u[ ]?|--user[ =])["']?[^\s:"']{1,100}:([^\s"'`]{1,200})
    judge: given
  - name: password piped to a command
    hints: [sudo -s, password-stdin, passwd]
    pattern: sudo[ ]-(?-i:S)|(?<=--)password-stdin|(?<=ch)passwd|passwd[ ]--stdin
    before: echo[ ](?:-n[ ])?{VALUE}[ ]?\|[^\n|]{0,100}
    judge: given
  - name: password of htpasswd, or of openssl
    hints: [passwd -, passin pass, passout pass, pass pass]
    pattern: (?:(?<=ht)passwd[ ]-\w{0,4}b\w{0,4}[ ]\S{1,100}[ ]\S{1,100}[ ]|pass(?:in|out)?[ ]pass:){VALUE}
    judge: given
  - name: password in SQL
    hints: ["by '", "password '", "password n'", password =, password=]
    pattern: (?:(?<=identified[ ])by|(?<=_password[ ])by|(?-i:PASSWORD)|(?<=with[ ])password(?:[ ]?=)?|(?<=encrypted[ ])password)[ ]N?'([^'\n]{1,200})'
    judge: given
  - name: password in .netrc
    hints: [login]
    pattern: login[ ]\S{1,80}\s{1,9}password[ ]{VALUE}
    before: \bmachine[ ]\S{1,80}\s{1,9}
    judge: given
  - name: password in XML
    hints: [password>]
    pattern: password>([^<>\s]{1,200})</
    judge: given
  - name: password in a sentence
    hints: [pass, pw, pasw]
    pattern: '(?<![a-z]){PASSWORD_WORD}{OF_WHAT}?{IS}{SPOKEN}'
    judge: spoken password
  - name: password in a sentence that only hints at one
    hints: [pass is, password should be, password must be, password might be, password would be]
    pattern: (?<![a-z])pass(?:[ ]is|word[ ](?:should|must|might|would)[ ]be)[ ]{SPOKEN}
    judge: strong
  - name: password later in the sentence
    hints: [pass, pw, pasw, cred, login, log in, logg, sign in]
    pattern: |-
      (?<![a-z])(?:{PASSWORD_WORD}s?|(?-i:pass)(?![ ](?:the|it|them|an?|in|to)\b)|creds|credentials|login|log(?:ged|ging)?[ ]in|sign[ ]in)(?=(?:[^\n\d!@\#$%^&]{0,200}+[^\n]){1,8}?(?<=[a-z_-][\d!@\#$%^&])|[^\n]{0,200}+(?<=:)\n)
      ((?:[:,.?!]{0,3}[ ](?!{OTHER_SUBJECT}\b)[^\s]{1,60}+){1,14}+(?:(?<=:)\s{1,4}\S{6,100}+(?=[ ]?(?:\n|\Z)))?)
    each: (?:\b(?:is|was|be|it['’]?s|now|to|as|with|tried|try|typed?|typing|entered|used?|using|like|or|it)[ ]|[:=/>-]\s{1,4}|\b(?:admin|root)[:/]|[ ]\(){WORD}
    judge: unmistakable
  - name: password of a wireless network, by another name or none
    hints: [wifi, wi-fi, wlan, "ssid:", wpa, network key, security key]
    pattern: |-
      (?:wi-?fi|wlan|wpa2?|ssid|(?=network|security))(?:[^\n]{0,60}?\n?[ *-]{0,4})\b(?:key|code|pass|pw|password)(?:[ ]is|[ ]?[:=]|['’]s|(?<=password)|(?<=pw))\*{0,2}[ ]
      ["'`]?([^\s"'`]{8,63}?)(?=["'`]?(?:[.,]?(?:\n|\Z)|[.,][ ]|[ ](?:and|if|btw)[ ]))
    judge: wireless
  - name: password in a sentence of another script
    hints: [密码, 密碼, 口令, パスワード, 비밀번호, пароль, Пароль]
    pattern: |-
      (?:(?:密[码碼]|口令|パスワード|비밀번호)(?:[是为為はが는가]|[改设設][成为為])?|[Пп]ароль(?:[ ](?:от|для)(?:[ ]\S{1,30}){1,2}?)?)
      [ :：—「-]{0,3}+([!-~]{6,100}?)(?=[.,]?(?![!-~]))
    judge: strong
  - name: key in a sentence of another script
    hints: [密钥, 秘钥, 金鑰, 令牌, キー, トークン, シークレット, 토큰]
    pattern: (?:[密秘]钥|金鑰|令牌|(?<=api)キー|(?<=アクセス)キー|トークン|シークレット(?:キー)?|토큰)[是为為はが은]?[ :：「"'`]{0,3}+([\w+/=~-]{16,200}+)(?![.(])
    judge: fallback
  - name: PIN in a sentence of another script
    hints: [密码, 密碼, 暗証番号, パスワード, 비밀번호]
    pattern: (?:密[码碼]|暗証番号|パスワード|비밀번호)(?:[是为為はが는]|[ ]?[:：])[ :：「]{0,3}+(\d{4,12})(?![\w.-])
    judge: token
  - name: password in a sentence of another language
    hints: [passwort, "passe ", "passe:", contrase, "senha:", " é ", " è ", wachtwoord, kennwort]
    pattern: (?:passwort|kennwort|(?<=mot[ ]de[ ])passe|contraseña|senha|wachtwoord|password)(?:[ ](?:für|de|du|del|do|da|van|voor|per)(?:[ ][^\s,;!?]{1,40}){1,4}?)?(?:[ ](?:ist|lautet|est|es|é|è|is)[ :]|[ ]?:)[ ]?{SPOKEN}
    judge: strong
  - name: password straight after the word
    hints: [pass, pw]
    pattern: (?<![a-z-]){PASSWORD_WORD}[ ](?:(?:from[ ]|-[ ]|–[ ])|\()?{NOT_PLAIN}{SPOKEN}
    judge: strong
  - name: password between commas
    hints: ["password,"]
    pattern: password,[ ]{SPOKEN}(?=[,.](?:\s|\Z))
    before: \b(?:my|our|the)[ ](?:[\w-]{1,20}[ ]){0,2}
    judge: strong
  - name: the new one of two passwords
    hints: [password from]
    pattern: password[ ]from[ ]\S{1,100}[ ]to[ ]{SPOKEN}
    judge: strong
  - name: password before the word
    hints: [pass]
    pattern: (?<=[a-z][ ])password\b(?![ ](?:manager|hash|store|vault|field|reset|policy))
    before: |-
      (?<!\S){NOT_PLAIN}["'`]?([^\s"'`]{6,100}+)["'`]?[ ](?:(?:is|as|was)[ ](?:my|the|our|a)|(?<=\d\d.|.[!\#$%&*].)(?:for[ ]my|a(?=[ ](?:good|strong|safe|secure))))[ ](?:\w{1,12}[ ])?
    judge: strong
  - name: user and password as a pair
    hints: [cred, login, pass]
    pattern: (?:credentials|creds|login|(?<=/)password)(?:[ ](?:is|are|with|as)|:)[ ][\w.@-]{1,60}[ ]?[/:][ ]?{SPOKEN}
    judge: strong
  - name: PIN
    hints: [pin]
    pattern: pin(?:[ _]?(?:code|number))?{OF_WHAT}?{IS_NUMBER}(\d{4,8})\b(?![.,-]\d)
    judge: token
  - name: PIN or passcode in groups of digits
    hints: [pin, pass]
    pattern: (?<![a-z])(?:pin(?:[ _]?(?:code|number))?|{PASSWORD_WORD}){OF_WHAT}?{IS_NUMBER}({DIGIT_GROUPS})
    judge: token
  - name: PIN straight after the word, or changed
    hints: [pin]
    pattern: pin[ ](?:(?:code|number|to)[ ])?(\d{4,8})\b(?![.,-]\d)
    before: \b(?:my|our|card|sim|atm|debit|phone|bank|with|voicemail|{LOCK})[ ]
    judge: token
  - name: code of a lock
    hints: [code, combination, combo]
    pattern: (?:code|combination|combo){OF_WHAT}?(?:{IS_NUMBER}|[ ]){LOCK_CODE}
    before: \b{LOCK}[ ]
    judge: token
  - name: code of a lock that is named after it
    hints: [code, combination, combo]
    pattern: (?:code|combination|combo)[ ](?:for|to|of|on)[ ](?:\w{1,12}[ ]){0,3}?{LOCK}(?:[ ]\w{1,12}){0,2}?{IS_NUMBER}{LOCK_CODE}
    judge: token
  - name: security code of a card
    hints: [cvv, cvc]
    pattern: (?<![a-z])cv[vc]2?(?:{IS_NUMBER}|[ ])(\d{3,4})\b
    judge: token
  - name: recovery codes
    hints: [code, key]
    pattern: (?<=(?:ry|up|ch|cy|fa|me|ct|[cs]e|on)[ _-])(?:code|key)s?\b[^\d\n]{0,60}?((?:{LIST_GAP}{RECOVERY_CODE}){1,20}+)
    before: \b(?:recovery|back-?up|scratch|emergency|2fa|mfa|one-time|product|licen[cs]e|activation)[ _-]
    each: (?<![\w-]){RECOVERY_CODE}
    judge: recovery code
  - name: key of an authenticator, in groups
    hints: [key, secret, code]
    pattern: (?:key|secret|code)(?:[ ]is:?|:)?\s{1,2}((?=[a-z ]{0,38}[2-7])[a-z2-7]{4}(?:[ ][a-z2-7]{4}){3}(?:(?:[ ][a-z2-7]{4}){4})?)\b
    before: \b(?:2fa|mfa|t?otp|authenticator|setup|two.factor)\b[^\n]{0,40}
    judge: token
  - name: key or token in a sentence
    hints: [key, token, secret]
    pattern: (?<![a-z])(?:token|secret|key){OF_WHAT}?(?:{IS}|[ ])(?=\S{12}){NOT_PLAIN}{SPOKEN}
    before: \b(?:my|our|the|this|a|use|with|{KEY_KIND})[ ](?:[\w-]{1,20}[ ]){0,2}
    judge: spoken key
  - name: recovery phrase
    hints: [phrase, "seed:", mnemonic, wallet, words]
    pattern: |-
      (?:(?<=seed.)phrase|(?<=seed)phrase|(?<=recovery.)phrase|(?<=backup.)phrase|(?<=secret.)phrase|seed(?=:)|mnemonic(?![ ](?:for|to|device))|wallet
      |(?:(?<=12.)|(?<=24.)|(?<=seed.)|(?<=recovery.)|(?<=backup.))words)(?:[ _]?(?:phrase|words|seed|backup))?+
      [^\n]{0,60}?[\s"'`(\[:=]{1,9}+(?:1[.):]?[ ]{1,2})?((?:{SEED_WORD}{SEED_GAP}){11,23}{SEED_WORD})
    judge: token

fragments:
  TOKEN_START: (?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%3D)|(?<=%20)
  # A line break inside a key: real, escaped, or followed by a line number or the quotes of a string.
  BREAK: (?:\s|\\{1,2}[nr]|["',>]|(?<=\s)\+[ ]|(?<=\s)\d{1,5}[→\t]){1,40}+
  BASE: '[A-Za-z0-9+/=]'
  QUOTE: \\?["']
  PASSWORD_NAME: pass(?:word|wd|phrase|code)|pwd|(?:(?<![a-z])|(?<=db)|(?<=sql|ftp|ssh)|(?<=root|user|smtp|mail|wifi|mqtt)|(?<=admin))(?:pass|pw|psk)
  PASSWORD_WORD: pass(?:word|wd|phrase|code|wrod|wor?d|ord|owrd|[ ]word)|pasword|(?<=wifi[ ])pass|pwd?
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
    ["']?[\s,{]{1,40}["']?(?:value|default)["']?[ ]{0,20}[:=][ ]{0,20}|["'\])]{0,3}[ ](?:\|\||\?\?|or)[ ](?=["'])|(?<!credentials)[ ]?(?:->|→)[ ]
    |(?:[ ]is)?:?\s{1,4}```\w{0,10}\n|:[ ][|>]-?\n[ ]{1,20}
  ASSIGNED: |-
    (?:{QUOTE}\]?|\*\*|`)?(?::[ ]?(?:&?str|string|SecretStr)(?=[ ]=)|[ ]string(?=[ ]=)|\[\d{0,3}\])?[ \t]{0,20}(?::=|=>|=|:(?!:))(?:\*\*)?[ \t]{0,20}(?!=)(?:`|b(?=['"]))?{VALUE}
  OF_WHAT: '[ ](?:for|to|of|on|at|from|i|we)(?:[ ][^\s,;!?]{1,40}){1,6}?'
  IS: |-
    (?:['’]s|(?:[ ](?:is|was|will[ ]be|(?:(?:is|was|has[ ]been)[ ])?(?:set|changed|reset)[ ]to|to))
    (?:[ ](?:now|still|just|currently|actually))?:?|[ ]?:)(?:[ ]{1,3}|[ ]?\n{1,2})
  SPOKEN: |-
    "([^"\n]{1,200})"|“([^”\n]{1,200})”|['‘]([^'’\n]{1,200})['’](?!\w)|`([^`\n]{1,200})`|\*\*([^*\n]{1,200})\*\*
    |([^\s"`“”]{1,400}?)(?=[.,;:?)'\]]{0,4}(?:[\s"`]|\Z))
  NOT_PLAIN: (?![a-z]*+[.,:;?]?\s)  # spares the judges most words of a sentence
  WORD: '["''`“*]{0,2}+([^\s"''`“”]{6,100}?)(?=[.,;:?)"''`”*]{0,4}(?:\s|\Z))'
  # After these, a sentence has moved on from the password.
  OTHER_SUBJECT: user(?:[ ]?name)?|e-?mail|host(?:name)?|ssid|id|version|branch|commit|ticket|error|hash(?:ed|es|ing)?|managers?|database
  APP_PASSWORD: (?-i:[a-z]{4}(?:[ ][a-z]{4}){3})\b
  IS_NUMBER: (?:[ ](?:is|was)(?:[ ](?:now|still))?:?[ ]|['’]s[ ]|["']?[ ]?[:=][ ]?)["'*`]{0,2}
  LOCK: door|gate|alarm|garage|lock[ ]?box|key[ ]?(?:box|safe|pad)|(?:pad|un)?lock|locker|safe|entry|building|access|security|disarm
  DIGIT_GROUPS: \d{2,4}(?:[ -]\d{2,4}){1,3}(?={CLAUSE_END})
  LOCK_CODE: ([\#*]?(?:\d{4,10}|{DIGIT_GROUPS}|\d\d?(?:-\d\d?){2,4})[\#*]?)(?![\w-]|[.,]\d)
  LIST_GAP: '[\s,;:*`"''•-]{1,12}+(?:\d\d?[.)][ ]{1,3})?'
  RECOVERY_CODE: (?:\d{4}(?:[ ]\d{4}){1,2}|[a-z\d]{4,8}+(?:-[a-z\d]{4,8}+){1,7}+|(?=[a-z]{0,15}\d)[a-z\d]{8,16})(?![\w-])
  # A wallet's words have three to eight letters, and the commonest words of a sentence are not among them.
  SEED_WORD: (?!(?:the|and|for|with|are|was|were|but|not|from|your|which|has|had|how|should|would|could|these|does|its|words|phrase)\b)(?-i:[A-Za-z][a-z]{2,7})\b
  SEED_GAP: '["'']?[,\s]{1,6}+(?:\d\d?[.):]?[ ]{1,2})?["'']?'
  # What people make of a word: they add digits or a symbol, or swap letters for digits.
  CHOSEN: |-
    (?=.*[a-z]{2})(?:(?=.*\d|.*(?-i:[A-Z])).+[!@\#$%^&*].*|.*[a-z]{4}[_-]?\d{2,6}[a-z]{0,10}|[a-z]*(?-i:[A-Za-z][01345][a-z]{2})[a-z\d_-]*|(?-i:(?=.*[A-Z])(?=.*[a-z]))(?:[a-z]*\d+[a-z]){2}[a-z\d]*)
  NOT_CHOSEN: |-
    .*@[\w.-]+\.[a-z]{2,}|[\w./-]+@(?:[a-z]\w*:?|v?\d\d?(?:\.\d+)*|sha\d+:.*)|.*(?:://|=|\$\{|%[sd]|\*\*).*|[a-z]+!+|(?-i:[A-Z]+-\d+)|.*\.[a-z]{2,4}|(?-i:[a-z_]+)_\d+|\w+\#\d|(?:bug|rh|gh|pr|issue|pkcs)\#.*|.*::.*|[a-z]+(?:16|32|64)|[\da-f]{32,}
    |(?:.*[_-])?(?:windows|office|microsoft|ubuntu|debian|python|postgres|mysql|node|java|iphone|android|chrome|firefox|server|user|error|port
    |(?:u|big)?int|float|latin|ansi|ascii|base|crypt|bcrypt|sha|rfc|iso|ieee|fips|nist|curve|secp|chacha|poly|auth0|oauth)[_-]?\d*[a-z]{0,2}\d?
  # What stands before a generated value (see generated.py).
  TO_VALUE: (?:["'\])*`]{0,3}(?:[ ]?\d\d?|:[ ]?&?\w{1,8}(?=[ ]=)|[ ]string|\[\d{0,3}\])?[ \t]{0,20}(?::=|=>|[:=(,>]|[ ]--(?:body|value))?[*\s]{0,20}(?:\[\]byte\(|base64:|b(?=["']))?\\?["'`]{0,3}\n?)\Z
  WORDS_BETWEEN: (?:[,:.?]?[ ][a-z'’]{1,15}){0,10}[,:.?]?\s{1,4}[(`"'*]{0,3}\n?\Z
  TELLS_OF_SECRET: |-
    (?:secret|token|(?:api|access|private|priv|auth|master|unseal|signing|deploy|licen[cs]e|encryption)[ _-]?key|pepper|(?-i:_SALT)|hmac|credentials?|_cookie|_api|password)
    (?:(?:s|[_.-][a-z\d]{1,12}+|key|value|string){0,2}?{TO_VALUE}|{WORDS_BETWEEN})
    |(?-i:[a-z]Key|[A-Z]_KEY(?:_[A-Z\d]{1,12})?|-Key|\.login){TO_VALUE}
    |(?:client|api|bot|auth|wallet|fernet|signer|from_?key|credentials?|stripe|openai|key(?:spec)?)\((?:["'][^\s"']{1,60}["'],[ ]?)?b?["']\Z
  TELLS_OF_KEY: (?<![a-z])(?:key|auth|jwt|bearer|salt|session|cookie|login|unauthorized)(?:s?{TO_VALUE}|{WORDS_BETWEEN})
  TELLS_OF_PUBLIC: |-
    (?:(?:public|pub|publishable|cache|primary|foreign|idempotency|partition|sort|row|object|s3|host|site|gpg|pgp|ssh|lookup|dedup|storage|routing|websocket)[ _-]?key
    |(?:page|next|continuation|cursor|sync|request)[ _-]?token
    |(?:(?<![a-z])|(?-i:(?=[A-Z])))(?:ids?|uuid|guid|hash|sha\d{0,3}|md5|digest|checksum|commit|fingerprint|thumbprint|etag|address|contract|mint|name|arn|version|revision|file|path|ref|transaction|tx))
    (?:{TO_VALUE}|(?:[ ](?:is|was|of|at|for|it|this|the)){0,3}:?\s{1,4}["'`]?\Z)
  TELLS_AFTERWARDS: '["''`]?[ ](?:is|was|as|<-+)[ ](?:my|the|our)[ ](?:[\w-]{1,20}[ ]){0,2}(?:token|secret|api[ ]?key)\b'
  PUBLIC_VALUE: 0x[\da-f]{40}|(?:pk|pub|price|prod|cus|acct|req|msg|call|toolu|sha\d+)[_-].*|AAAA[BCE].*|(?-i:AC)[\da-f]{32}|(?-i:[a-z]{3,})/.*
  GOES_ON: \.[a-z]|\.\.\.|[(@…]
  SECRET_ADDRESS: |-
    (?:alchemy(?:api)?\.(?:com|io)/v\d|infura\.io/(?:ws/)?v\d|quiknode\.pro|hc-ping\.com|/with/key|/(?:web)?hooks?(?:/[\w-]{1,40}){0,2}
    |/(?:reset[-_]password|password[-_/]reset|magic[-_]link))/\Z
  # What stands in for a secret in examples and templates.
  PLACEHOLDER: |-
    .*\[masked\].*|(?:env|op|vault)://.*|[<\[{(].*[>\]})]|<[\w -]*|\{\{.*|\$[{(].*|\$(?:env:)?[a-z_]*|\$(?-i:[A-Z_][A-Z0-9_]*)|\$\d|%\(?\w*\)?[s%]|\#\{.*|:[a-z_]+|@[a-z_]+
    |(?u:\W+)|(?:\w{1,8}[-_]){0,2}[x*•.█_-]{3,}|.*(?:\.\.\.|…|x{6}|\*{3}).*|\$2[aby]\$.*|\$argon2.*|\$[156y]\$.*|(?:pbkdf2|scrypt)[:_].*
    |(?:.*[\W_])?(?:your|example|placeholder|redacted|insert|replace|changeme|dummy)[a-z\W_]*|[a-z_ -]*[_ -]here|my_[a-z_]+_(?:secret|key|token)
    |(?:(?:my|the|a|new|old|user|db|some|test|strong|secure|wrong|valid|invalid|hashed|plain|current|super|very|api|access|client|jwt|app|csrf)[_ -]?){0,3}
     (?:pass|passwd|password|pwd|secret|token|key)(?:[_ -]?key)?
  CODE: |-
    [!*&(\[{]*[a-z_$][\w$]*(?:(?:\??\.|->|::)[a-z_$][\w$]*)*(?:[(\[<].*)
    |[a-z_$]+(?:(?:\??\.|->|::)[a-z_$][\w$]*)+!?|[(\[{/~].*|\.{1,2}/.*|https?://.*|[a-z]:\\.*
  # Words of a name or a sentence, as against random characters.
  NAME_PART: (?-i:[A-Z]{1,20}(?![a-z])|[A-Za-z][a-z]{0,19}(?:[A-Z][a-z]{2,19})*)\d{0,3}
  NAME: (?-i:(?:[A-Z]{1,3}[a-z]{3,20}+\d{0,3}+){3,})|_*{NAME_PART}(?:[:_./ -]+(?:\d{1,4}|{NAME_PART}))*+
  GENERATED: (?=(?>.*?\d[a-z]){2})(?=.*[a-z0-9]{16}).*
  TECHNICAL: |-
    (?:sha|md|aes|rsa|base|argon|pbkdf|utf|oauth|hs|rs|x|v|ipv|wpa|ed|step)-?\d+[a-z-]*|\d{1,3}(?:[-+.]\d{0,3})?-?[a-z]{0,10}|\d{4}-\d\d-\d\d.*
    |[$€£]\d[\d.,]*(?:/[a-z]+)?|[a-z_]{2,}=[a-z_]+/?>?
  DESCRIPTION: '[a-z-]{2,}(?:ed|ing|ly|able|ible|ive|ous|less|tion|ment|ity|ful|ant|ent|ory|ary|ional|ical)|[a-z]+[''’][a-z]+'
  CLAUSE_END: '[ ]?(?:[.,;!?)\n]|\Z|(?:and|but|so|if|btw|by[ ]the[ ]way|now|because|for|on|can|could|is|please|what|how|why|[-–—(])\W)'
  LINE_END: '[ \t]*(?:\n|\\n|\Z|\#)'
  MORE_WORDS: (?-i:(?:[ ](?:[A-Za-z][a-z]{1,19}|\d{1,6})){2,11}?)(?=[.,;!?\n]|\Z|[ ](?:and|but|so)[ ])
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
