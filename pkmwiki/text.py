"""Names, ids, times and shortened text, made the same way everywhere.

Ids are part of the page format: do not change how they form.
"""

import hashlib
import re
import unicodedata
from datetime import UTC, datetime

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
_CONTRACTIONS = {"n't": " not", "'m": " am", "'re": " are", "'ve": " have", "'ll": " will"}
_CONTRACTION = re.compile(r"(?<=\w)(n't|'m|'re|'ve|'ll)\b")
# Keeps what tells C++ from C#, 1.10 from 110 and -5 from 5.
_TOKEN = re.compile(r"(?<!\w)-(?=\d)|\w+(?:[.:/]\w+)*[+#]*|[^\w\s.,;:!?'\"()\[\]*`“”‘—–-]")
_WIDE_LEADS = bytes(range(0xE3, 0xEE))  # in UTF-8, Chinese, Japanese and Korean characters start with these
_ARTICLES = frozenset({"a", "an", "the"})
_FILLERS = _ARTICLES | {"i", "s", "my", "we", "our", "am", "is", "are", "to", "of", "on", "in", "at", "for", "and"}


def digest(*parts: str, length: int = 10) -> str:
    return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:length]


def slug(text: str, limit: int = 48) -> str:
    """A readable file name of at most `limit` bytes, valid on Windows and on disks that ignore case. May be empty."""
    text = text[: limit * 4].casefold().replace("+", " plus ").replace("#", " sharp ")
    if not text.isascii():
        text = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)))
    name = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", text)))
    if len(name.encode()) > limit:
        name = name.encode()[: limit + 1].decode(errors="ignore")
        name = name.rpartition("-")[0] or name[:-1]
    return f"{name}-page" if _WINDOWS_DEVICES.fullmatch(name) else name


def width(text: str) -> int:
    """A text's length in letters. A character of Chinese, Japanese or Korean says as much as three."""
    data = b"" if text.isascii() else text.encode(errors="replace")
    return len(text) + 2 * (len(data) - len(data.translate(None, _WIDE_LEADS)))


def cut_to(text: str, most: int) -> str:
    """As much of a text's start as is no wider than `most`. It ends with a whole word, unless that loses half."""
    kept = text[:most]
    while (excess := width(kept) - most) > 0:
        kept = kept[: -((excess + 2) // 3)]
    if kept == text:
        return text
    whole = text[: len(kept) + 1].rpartition(" ")[0]
    return (whole if len(whole) > len(kept) // 2 and width(kept[-1]) == 1 else kept).rstrip()


def shortened(text: str, most: int) -> str:
    """A text on one line, with "…" if it had to be cut."""
    line = " ".join(text.split())
    return line if width(line) <= most else f"{cut_to(line, most)}…"


def normalise(statement: str) -> str:
    """A statement without the case, punctuation, articles and contractions in which repeats of it differ."""
    text = unicodedata.normalize("NFKC", statement).casefold().replace("’", "'")
    text = text.replace("can't", "can not").replace("cannot", "can not").replace("won't", "will not")
    tokens = _TOKEN.findall(_CONTRACTION.sub(lambda found: _CONTRACTIONS[found[0]], text))
    # A last "A" is a name ("vitamin A"), not an article.
    return " ".join([token for token in tokens[:-1] if token not in _ARTICLES] + tokens[-1:])


def claim_id(statement: str, scope: str, speaker: str = "") -> str:
    """One id for each scope, speaker and normalised statement."""
    normal = normalise(statement)
    words = " ".join(word for word in normal.split() if word not in _FILLERS)
    return f"claim/{slug(words, 40) or 'claim'}-{digest(scope, speaker.casefold(), normal)}"


def message_anchor(message_id: str) -> str:
    """The id of a message in HTML, in its transcript and on the site."""
    return f"m-{message_id}" if re.fullmatch(r"[a-z0-9-]{1,16}", message_id) else f"m-{digest(message_id)}"


def message_block(message_id: str) -> str:
    """The fragment by which pages link to a message. Obsidian ignores HTML anchors, and follows only such block ids."""
    return f"^{message_anchor(message_id)}"


def web_host(url: str) -> str:
    """`example.org` for an address on the web, and nothing for any other kind of address."""
    found = re.match(r"https?://(?:[^/?#@\\]*@)?(?:www\.)?([\w.-]+)(?:[:/?#]|$)", url, re.IGNORECASE)
    return found[1].lower() if found else ""


def timestamp(moment: datetime | None = None) -> str:
    """A moment, or now, as the records hold it."""
    return (moment or datetime.now(UTC)).astimezone(UTC).replace(microsecond=0, tzinfo=None).isoformat() + "Z"
