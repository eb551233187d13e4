"""Each kind of place for a secret, with its look-alikes. Every secret is made up, and stands between « and »."""

import time

import pytest

from pkmwiki.screening import mask, patterns

NOISE = "q7Lm2XvR9tKp4WzB8nYc3HdF6gJs1AeU5oTi0NbV7xCq2MwE"
HEX = "9f3b1c7d5e2a4860" + "1b7c9d3e5f2a4860"
WORDS = ["gravel", "otter", "plinth", "that"] * 3
SECRETS = {
    "generated value": [
        f"stripeKey: '«{NOISE}»',",
        f'let api_key: &str = "«{NOISE}»";',
        f"Unseal Key 1: «{NOISE}»",
        f'ERLANG_COOKIE: "«{NOISE}»"',
        f'gh secret set DEPLOY_KEY --body "«{NOISE}»"',
        f"the key they sent me this morning was «{NOISE}»",
        f"«{HEX}» is my api key",
        f'new Wallet("«0x{HEX}{HEX}»", provider)',
        f"https://eth.g.alchemy.com/v2/«{NOISE}»",
        f"https://example.com/hooks/«{NOISE}»",
        f"«acme_live_{NOISE}»",
        "«" + "-".join(["104731"] * 8) + "»",
    ],
    "settings": [
        f"kind: Secret\nmetadata:\n  name: app\ndata:\n  username: YWRhYWRh\n  url: «{NOISE}»\n  seal: «a2V0dGxl»",
        'variable "db_password" {\n  type = string\n  default = "«Quill77x»"\n}',
        '~ admin_password = "«Quill77x»" -> "«Quill88y»"',
        "Server=db;Pwd=«Quill77 road»;Encrypt=True",
        "db.example.com:5432:shop:ada:«kettle»",
        "[smtp.example.com]:587 ada@example.com:«kettle»",
        "snmp-server community «Quill77x» RO",
        "username ada privilege 15 secret «Quill77x»",
        "PASSWORD_REPLICA=«Quill77x»",
        "DBPASS=«kettle»",
        "GRAPH_AUTH: «ada/Quill77x»",
        "image: ${DB_PASSWORD:-«kettle»}",
        "<secret>«Quill77x»</secret>",
        "WIFI:S:Attic;P:«kettle»;;",
        f"Cookie: theme=dark; auth_id=«{NOISE}»; sid=«{HEX}»",
    ],
    "code": [
        'server.login("ada@example.com", "«qxzv wmrk kdlp opvn»")',
        "jwt.sign(payload, '«gravel-otter-plinth»')",
        'getenv("JWT_SECRET", "«gravel-otter-77»")',
        f"define('NONCE_SALT', '«{NOISE[:20]}|; <{NOISE[20:]}»');",
        "new Connection(address(), 'x', 5)\nSequelize('shop', 'ada', '«Quill77x»')",
        'if password == "«Quill77x»":',
        '#define WIFI_PASS "«Quill77x»"',
        "find('#password').fill('«Quill77x»')",
    ],
    "command": [
        "net user ada «Quill77x» /add",
        "wpa_passphrase Attic «Quill77x»",
        "anytool -u ada -p «Quill77x»",
        "http --auth ada:«Quill77x» example.com",
    ],
    "sentence": [
        "tried logging in with admin / «Quill77x» and no luck",
        "A temporary password is generated for root@localhost: «k;9Tq!wLr2(x»",
        "the password she gave me last week was «Quill77x» or «Quill88y»",
        "is «Quill#77» a good password?",
        "wifi is Attic_5G, password «purpleotter»",
        "Wifi code: «gravel2019»",
        "a senha é «Quill77x»",
        "la password è «Quill77x»",
        "Пароль: «Quill77x»",
    ],
    "number": [
        "the code for the garage door is «80413», tell the sitter",
        "Lockbox code «2291»",
        "locker combination: «12-30-7»",
        "my card pin «4471»",
        "SIM_PIN=«4471»",
        "exp 04/29 cvv «318»",
    ],
    "recovery": [
        "My backup codes:\n«4821 9930»\n«1177 2045»",
        "recovery codes «29bc0-98b15» «6600c-ba519» where do I keep them",
        "the 2fa setup key is «QZ7W Y3DQ KHPK 4PXT» how do I add it",
        f"my seed phrase is «{' '.join(WORDS)}» and the balance is zero",
        f'MNEMONIC="«{" ".join(WORDS)}»"',
        "Wallet words:\n1. «" + "\n".join(f"{n}. {word}" for n, word in enumerate(WORDS, 1))[3:] + "»",
    ],
}
LOOK_ALIKES = [
    f"PublicKey = {NOISE}",
    f"cursor: {NOISE}",
    f"the token was added in commit {HEX}",
    f"secret_id = {HEX}",
    f"the token contract is 0x{HEX}{HEX[:8]}",
    f"https://example.com/document/d/{NOISE}/edit",
    "isinstance(key, (Ed25519PublicKey, Ed448PublicKey))",
    "def sign(credentials: Credentials) -> SigV4Auth:",
    "kind: ConfigMap\ndata:\n  mode: production",
    "arn:aws:lambda:*:*:function:resize",
    "Login action: updated to `docker/login-action@v2`",
    "I cannot log in with Windows11",
    "the password was reset and my username is Mira1984",
    "login segfaults (Bug#298461)",
    "mysql -u root -p shop_db2",
    "docker run -u 1000:1000 -p 8080:80 app",
    "create_connection(Protocol, 'fe80::1%1', 80)",
    "const int BUTTON_PIN = 27;",
    "the error code is 40413",
    "Recovery codes: keep them in a well-known place",
    "The wifi password is written down.",
    "A seed phrase is a list of words that you should never share with anyone else online",
]


@pytest.mark.parametrize(
    "marked",
    [pytest.param(text, id=f"{kind} {n}") for kind, texts in SECRETS.items() for n, text in enumerate(texts)],
)
def test_a_secret_is_masked_in_its_place(marked):
    pieces = marked.replace("»", "«").split("«")
    expected = "[masked]".join(pieces[::2])
    assert mask("".join(pieces)) == expected
    assert mask(expected) == expected


@pytest.mark.parametrize("text", LOOK_ALIKES, ids=range(len(LOOK_ALIKES)))
def test_a_look_alike_is_left_alone(text):
    assert mask(text) == text


def test_every_pattern_compiles():
    """They are compiled on first use, so a broken one would otherwise fail only on somebody's export."""
    data = patterns._data("secrets")
    for rule in data["rules"]:
        for part in {"pattern", "before", "each"} & rule.keys():
            patterns.compiled(rule[part])
    for name in data["fragments"]:
        patterns.shape(name)


@pytest.mark.parametrize("piece", ["cookie: ", "pw: ", "wallet otter ", "backup codes ", f"{NOISE},", "kind: Secret\n"])
def test_time_grows_in_step_with_the_text(piece):
    def seconds(length):
        start = time.process_time()
        mask(piece * (length // len(piece)))
        return time.process_time() - start

    # Quadratic time would be 256 times as long.
    assert seconds(64_000) < 80 * max(seconds(4_000), 0.002)


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("My wifi password is purple monkey dishwasher 42", "My wifi password is [masked]"),
        ("My passphrase is Blue Tiger Lamp 9.", "My passphrase is [masked]."),
        ("my passcode is 884 213", "my passcode is [masked]"),
        ("the door code is 12 34 56, ok?", "the door code is [masked], ok?"),
        ("My password is too short for 2 sites", "My password is too short for 2 sites"),
        ("A good password is 12-16 characters long", "A good password is 12-16 characters long"),
    ],
)
def test_a_secret_with_spaces_in_it(text, masked):
    assert mask(text) == masked
