"""Every secret here is made up. Tokens are put together at run time, so that no scanner takes them for real."""

import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pkmwiki.model import Conversation, Message, ToolCall
from pkmwiki.screening import mask, screen

NOISE = "q7Lm2XvR9tKp4WzB8nYc3HdF6gJs1AeU5oTi0NbV7xCq2MwE"
HEX = "9f3b1c7d5e2a48601b7c9d3e5f2a4860"
KEY_LINES = f"MIIEvQIBADANBgkq{NOISE}\nhkiG9w0BAQEFAA+/{NOISE}\nAb3="
TOKENS = [
    "sk-" + NOISE,
    "sk-proj-" + NOISE,
    "sk-ant-api03-" + NOISE + "-x_AA",
    "sk_live_" + NOISE[:24],
    "AKIA" + "Q7LM2XVR9TKP4WZB",
    "ghp_" + NOISE[:36],
    "github_pat_" + NOISE,
    "glpat-" + NOISE[:20],
    "AIza" + NOISE[:35],
    "xoxb-" + "1234567890-1234567890123-" + NOISE[:24],
    "hf_" + NOISE[:34],
    "npm_" + NOISE[:36],
    "123456789:AA" + NOISE[:33],
    "SG." + NOISE[:22] + "." + NOISE[:43],
    "eyJ" + "hbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0." + NOISE[:43],
]
# The secret stands between « and ».
SECRETS = [
    "my password is «Plinth-Otter-4471x», is that strong enough?",
    "my password is «swordfish»",
    "I set the password to «swordfish».",
    "our wifi password, «Quill77x», is on the fridge",
    "machine example.com login ada password «kettle»",
    "mongodb://ada:«Qu/ill77x»@db.example.com",
    "my\xa0password\xa0is\xa0«swordfish»",
    "My wifi password is «Marmalade».",
    "the wifi password is «tr0ub4dor&3» and the network is Attic",
    "the password for the staging database is «hunter2».",
    "The password to my router at home was «8841-kettle»",
    'the password is "«open sesame»"',
    "my passphrase is «correct horse battery staple».",
    "my password's «Tide#pool9»",
    "my password is: «Tide#pool9»",
    "my password is\n«Tide#pool9»",
    "my password is «$uperTide9»",
    "my password is «Tide.pool9»",
    "my password is «tide.pool9»",
    "my password is «pä55wörd!x»",
    "my password is «élan-4471»",
    "my password is «Tide(pool)9» ok",
    "my password is «Marmalade» can you make a stronger one",
    "I changed my password to «Quill77x» yesterday",
    "I changed my password from «Quill77x» to «Quill88y»",
    "log in as admin with password «Quill77x»",
    "«Quill77x» is my password",
    "I use «Quill77x» as the root password",
    "username: ada, password: «Quill77x»",
    "**Password:** «Quill77x»",
    "the login is ada / «Quill77x»",
    "Mein Passwort ist «Quill77x»",
    "my PIN is «4471»",
    "the door passcode is «447190».",
    f"my API key is «{HEX}»",
    f"here is the token: «{NOISE}»",
    "postgres://ada:«Quill77x»@db.example.com:5432/app",
    "postgres://ada:«p@ss:w0rd»@db.example.com/app",
    "redis://:«kettle»@localhost",
    f"https://example.com/v1?key=«{NOISE}»&q=1",
    f"https://example.com/v1?a=1&access_token=«{NOISE}»&q=1",
    f"https://«ghp_{NOISE}»@example.com/repo.git",
    "mysql -u root -p«kettle» app",
    "mysql -u root -p'«kettle black»' app",
    "mysql --user=ada --password=«kettle» app",
    "tool login --password «kettle» --verbose",
    "sshpass -p «kettle» ssh host",
    "docker login -u ada -p «Quill77x» registry.example.com",
    "curl -s -u ada:«kettle» https://example.com",
    "redis-cli -h cache -a «Quill77x» ping",
    "echo '«kettle»' | sudo -S apt update",
    "PGPASSWORD=«kettle» psql -h db",
    'export DB_PASSWORD="«kettle»"',
    "DB_PASS=«kettle»\nDB_HOST=db",
    "  POSTGRES_PASSWORD: «kettle»\n",
    "password = '«Quill77x»'",
    "password = «Quill77x»",
    'password = "«MyPassword2024!»"',
    'connect(user="ada", password="«kettle»")',
    "Server=db;User Id=sa;Password=«Quill77x»;Database=app",
    '{"password": "«ket\\"tle»"}',
    '{\\"password\\": \\"«kettle»\\"}',
    "<password>«kettle»</password>",
    "CREATE USER ada IDENTIFIED BY '«kettle»';",
    "ALTER ROLE ada WITH PASSWORD '«kettle»';",
    f"aws_secret_access_key = «{NOISE[:20]}/{NOISE[20:39]}»",
    f"WEATHER_API_KEY=«{HEX}»",
    f'apiKey: "«{HEX}»",',
    f"client_secret: «{NOISE}»",
    f"Authorization: Bearer «{NOISE}»",
    "-H 'Authorization: Basic «YWRhOmtldHRsZQ==»'",
    f"https://hooks.slack.com/«services/T0000AAAA/B0000BBBB/{NOISE[:24]}»",
    f"-----BEGIN RSA PRIVATE KEY-----\n«{KEY_LINES}»\n-----END RSA PRIVATE KEY-----\nwhy does it fail?",
    f"-----BEGIN OPENSSH PRIVATE KEY-----\n«{NOISE}\n{NOISE}»\n\nthat is all I copied",
    "-----BEGIN PRIVATE KEY-----\\n«" + KEY_LINES.replace("\n", "\\n") + "»\\n-----END PRIVATE KEY-----",
    f"1→-----BEGIN PRIVATE KEY-----\n     2→«{NOISE}\n     3→{NOISE}»\n     4→-----END PRIVATE KEY-----",
    "-----BEGIN PRIVATE KEY-----\n«MIIEfake\nabc123»\n-----END PRIVATE KEY-----",
    "my seed phrase is «" + " ".join(["gravel", "otter", "plinth"] * 4) + "»",
    "The login is ada and the pass is «Quill77x»",
    "the password should be «Quill77x» but it fails",
    "my pasword is «Quill77x»",
    "password -> «Quill77x»",
    "The password is:\n```\n«Quill77x»\n```",
    "The door code is «482913»",
    "--- password: «Quill77x»",
    "[sudo] password for ada: «Quill77x»",
    "我的密码是«Quill77x»",
    "银行卡密码是«447190»，别告诉别人",
    "暗証番号は«4471»です",
    "APIキー: «8f3Kd9sLq2Zx7Vb1Nm4Tg6Yh»",
    "我的密钥是«8f3Kd9sLq2Zx7Vb1Nm4Tg6Yh»",
    "мой пароль от почты «Quill77x».",
    "パスワードは «Quill77x» です",
    "Mein Passwort für den Router ist «Quill77x»",
    "| user | password |\n|---|---|\n| ada | «Quill77x» |\n| mira | «Quill88y» |\n\nVersion2 is out",
    "username,password,role\nada,«Quill77x»,admin1",
    "email\tpassword\nada@example.com\t«Quill77x»",
    "sqlplus ada/«Quill77x»@orcl",
    "jdbc:oracle:thin:ada/«Quill77x»@db:1521:orcl",
    "root:«Quill77x»@tcp(db:3306)/app",
    'mysqli_connect("db", "root", "«Quill77x»", "shop")',
    'server.login("ada@example.com", "«Quill77x»")',
    'get(url, auth=("ada", "«Quill77x»"))',
    'WiFi.begin("Attic", "«Quill77x»");',
    "define('DB_PASSWORD', '«Quill77x»');",
    'os.getenv("DB_PASSWORD", "«Quill77x»")',
    'source.setPassword("«Quill77x»");',
    'psk="«Quill77x»"',
    "- name: DB_PASSWORD\n  value: «Quill77x»",
    '<property name="password" value="«Quill77x»"/>',
    'variable "db_password" {\n  default = "«Quill77x»"\n}',
    "password: |\n  «Quill77x»",
    'ConvertTo-SecureString "«Quill77x»" -AsPlainText',
    "net use Z: //nas /user:ada «Quill77x»",
    "smbclient //nas/a -U ada%«Quill77x»",
    "ldapsearch -x -w «Quill77x»",
    "keytool -list -storepass «Quill77x»",
    "requirepass «Quill77x»",
    "rabbitmqctl add_user ada «Quill77x»",
    f'process.env.API_KEY || "«{NOISE}»"',
    f'{{"name": "API_KEY", "value": "«{NOISE}»"}}',
    f"setx WEATHER_API_KEY «{HEX}»",
    f"gh secret set DEPLOY_TOKEN --body «{NOISE}»",
    f"Here is the API key:\n\n```\n«{NOISE}»\n```",
    f"Client secret\n«{NOISE}»",
    f"my token, «{NOISE}», stopped working",
    f"define( 'AUTH_SALT', '«{NOISE}»' );",
    f"https://«{HEX}»@git.example.com/a.git",
    f"https://example.com/?q=Oslo&appid=«{HEX}»",
]
ORDINARY = [
    "auth: OAuth2PasswordBearer",
    'fields = ("password", "password2")',
    'labels = ["Password", "Address1"]',
    "setPassword(e.target.value)",
    "client.login(user, password)",
    "connect(self.button, SIGNAL, 'clicked2')",
    "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      key: db-password",
    "| field | type |\n|---|---|\n| password | varchar(64) |",
    "f(user, password, x)\ng(user, sha256sum, y)",
    "requirepass is not set",
    "密码用SHA256加密",
    "密码是6位数字",
    "密钥：load_private_key_from_file",
    "пароль хранится в KeePass2",
    "The zip code is 94110",
    'password = request.form["password"]',
    "password = getpass.getpass()",
    "password = os.environ['DB_PASSWORD']",
    "const password = req.body.password;",
    "self.password = password",
    "User(name=name, password=hashed_password)",
    "login(password=password1)",
    "def login(username: str, password: str) -> bool:",
    "password: string;",
    "generate_password_hash(password, method='sha256')",
    "Reset your password to continue.",
    "Send the password to Mira.",
    "required: [true, 'Password is required'],",
    "<input type=password name=password>",
    "client = Client(token=SLACK_BOT_TOKEN)",
    "Game Pass: $10/month",
    "1Password is my password manager",
    "password = db.Column(db.String(128))",
    "password = b64decode(data[0])",
    "if password == confirmation:",
    "password_hash = '" + HEX + "'",
    "password: ${DB_PASSWORD}",
    "DB_PASSWORD=$DB_PASSWORD",
    "password: <your password>",
    "API_KEY=your_api_key_here",
    "api_key = 'YOUR_API_KEY'",
    "OPENAI_API_KEY=sk-xxxxxxxxxxxxxxxxxxxxxxxx",
    '{"password": "Password is required"}',
    "postgres://user:password@localhost/app",
    "postgres://ada:${PASSWORD}@localhost/app",
    "https://example.com:8080/a@b and ssh://git@example.com:22/repo",
    "The password is incorrect.",
    "My password is too short, the site says.",
    "The password is hashed with bcrypt, and the password is salted.",
    "my password is stored in 1Password",
    "my password manager is 1Password",
    "My password is in Bitwarden.",
    "The password is 12 characters long.",
    "I forgot my password and need a password reset link.",
    "Password: Users must choose a strong one.",
    "Use the --password flag to set it.",
    "The key is consistency. The secret is butter. The token is expired.",
    "commit " + HEX + HEX[:8],
    "sha256:" + HEX + HEX,
    "cache_key = '" + HEX + "'",
    "key: 550e8400-e29b-41d4-a716-446655440000",
    "max_tokens=4096, token = tokens[0], token_type: bearer",
    "Authorization: Bearer $TOKEN",
    "mkdir -p build && ssh -p 2222 host && docker run -p 8080:80 app",
    "mysql -u root -p app",
    "mysql -h db -P3306",
    "PWD=/home/ada/project",
    "pip install scikit-learn task-runner-for-everything-else",
    "sk-learn-is-a-machine-learning-library",
    "tests passed: 1204, pass: 1204",
    "    --- PASS: TestE2E_Hives/queen_2 (0.01s)",
    "[sudo] password for ada:\nada@laptop-2:~/hive$ ls",
    'const HIVES_KEY = "apiary:hiveState:ids"',
    '"db_password": "env://DB_PASSWORD"',
    "These would pass: `hive.Save()`",
    "-----BEGIN PUBLIC KEY-----\n" + NOISE,
    "Keys start with -----BEGIN PRIVATE KEY----- and go on for a while.",
    "the production database listens on port 5433",
]


def chat(*texts, **fields):
    messages = tuple(Message(f"m{n}", ("user", "assistant")[n % 2], text) for n, text in enumerate(texts))
    return Conversation("c1", "plain", messages=messages, **fields)


def screened_arguments(arguments):
    message = Message("m1", "assistant", "", tool_calls=(ToolCall("t1", "bash", arguments),))
    return screen(Conversation("c1", "plain", messages=(message,)))[0].messages[0].tool_calls[0].arguments


@pytest.mark.parametrize("token", TOKENS, ids=range(len(TOKENS)))
@pytest.mark.parametrize("around", ["{}", "why does {} fail?", "X='{}'", "first\\n{}\\nlast", "キーは{}です"])
def test_a_token_is_masked_by_its_shape(token, around):
    assert mask(around.format(token)) == around.format("[masked]")


@pytest.mark.parametrize("marked", SECRETS, ids=range(len(SECRETS)))
def test_a_secret_is_masked_by_its_context(marked):
    pieces = marked.replace("»", "«").split("«")
    expected = "[masked]".join(pieces[::2])
    assert mask("".join(pieces)) == expected
    assert mask(expected) == expected


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_text_is_left_alone(text):
    assert mask(text) == text


def test_a_password_is_masked_where_it_is_repeated():
    result, count = screen(chat("my password is Quill77x, good?", "`Quill77x` is short.", title="Is Quill77x good"))
    assert [m.text for m in result.messages] == ["my password is [masked], good?", "`[masked]` is short."]
    assert (result.title, count) == ("Is [masked] good", 1)


def test_a_common_word_used_as_a_password_is_masked_only_there():
    result, _ = screen(chat("I use postgres at postgres://ada:postgres@db/app"))
    assert result.messages[0].text == "I use postgres at postgres://ada:[masked]@db/app"


def test_a_password_given_as_an_answer_is_masked():
    result, _ = screen(chat("log me in", "What is your password?", "Quill77x"))
    assert result.messages[2].text == "[masked]"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"command": 'PGPASSWORD="kettle" psql\nls'}, {"command": 'PGPASSWORD="[masked]" psql\nls'}),
        ({"login": {"user": "ada", "password": "kettle"}}, {"login": {"user": "ada", "password": "[masked]"}}),
        ({"password": 447190}, {"password": "[masked]"}),
        ({"command": ["tool", "--password", "kettle", "-v"]}, {"command": ["tool", "--password", "[masked]", "-v"]}),
        ({"text": "\x1b[1mbold\r\n\ud83d"}, {"text": "bold\n\ufffd"}),
    ],
)
def test_tool_arguments_stay_json(arguments, expected):
    assert json.loads(screened_arguments(json.dumps(arguments))) == expected


def test_arguments_without_secrets_keep_their_spelling():
    assert screened_arguments('{"n":1.10,  "s":"\\u00e9"}') == '{"n":1.10,  "s":"\\u00e9"}'


def test_a_secret_under_a_repeated_key_is_not_kept():
    assert TOKENS[0] not in screened_arguments(f'{{"a": "{TOKENS[0]}", "a": "b"}}')


def test_control_characters_go_before_masking():
    dirty = f"a\r\nb\rc\td\x00\x1b]0;title\x07\x9b31m \ud800 sk-\x1b[0m{NOISE} 👩‍💻"
    assert screen(chat(dirty))[0].messages[0].text == "a\nb\nc\td \ufffd [masked] 👩‍💻"


def test_letters_are_joined_with_their_accents():
    text = "Zoë of Malmö: Việt, ガ, 한글, й"
    assert screen(chat(unicodedata.normalize("NFD", text)))[0].messages[0].text == text


PIECES = st.sampled_from(
    [
        *(marked.replace("«", "").replace("»", "") for marked in SECRETS),
        *TOKENS,
        *ORDINARY,
        *["password", " is ", "=", ": ", '"', "'", "\\", " ", "\n", "\r", "\x1b[", "[masked]", "Quill77x", "@", "://"],
    ]
)
MIXED = st.lists(PIECES | st.text(max_size=4), max_size=8).map("".join)


@given(MIXED, MIXED)
def test_screening_twice_changes_nothing(first, second):
    once, _ = screen(chat(first, second, title=second))
    assert screen(once) == (once, 0)


@given(
    st.recursive(MIXED | st.integers(), lambda inner: st.lists(inner) | st.dictionaries(PIECES, inner), max_leaves=6)
)
def test_any_json_arguments_stay_json(value):
    once = screened_arguments(json.dumps(value))
    assert type(json.loads(once)) is type(value)
    assert screened_arguments(once) == once
