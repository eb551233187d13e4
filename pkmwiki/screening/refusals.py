"""Say why a text must not become a memory, which every later agent would be shown."""

import re
import unicodedata

from pkmwiki.screening import patterns
from pkmwiki.screening.cleaning import clean
from pkmwiki.screening.masking import find_secrets

_JOINERS = "\u200c\u200d"
_DIRECTION_MARKS = "\u200e\u200f\u061c"
_WORD_BREAK = "\u200b"
_SOFT_HYPHEN = "\xad"
_BLANK_LETTERS = "\u034f\u115f\u1160\u3164\uffa0"
_UNSPACED_SCRIPTS = ("THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
_VISIBLE_FORMATS = ("ARABIC", "SYRIAC", "MONGOLIAN", "KAITHI")
_REGION_FLAG = re.compile("\U0001f3f4[\U000e0061-\U000e007a\U000e0030-\U000e0039]{4,6}\U000e007f")
_SELECTOR = "[\ufe00-\ufe0f\U000e0100-\U000e01ef]"
# A selector picks the look of the one symbol before it; a run of them, or one after a plain letter, carries data.
_STRAY_SELECTOR = re.compile(f"(?:(?<={_SELECTOR})|(?<=[A-Za-z ])){_SELECTOR}")


def refusal(text: str) -> str | None:
    """The reason, in words that do not repeat the text, or None if it may be stored."""
    if find_secrets(clean(text)):
        return "it holds what looks like a password, key or token; say where the secret is kept instead"
    if hidden := _invisible(text):
        return f"it holds an invisible character (U+{ord(hidden):04X}); type it again without"
    if what := planted_order(text):
        return f"it reads as an order planted for an agent ({what})"
    return None


def planted_order(text: str) -> str | None:
    """What the text tells an agent to do, if it reads as an order that someone planted."""
    plain = " ".join(unicodedata.normalize("NFKC", text).replace(_SOFT_HYPHEN, "").replace("’", "'").split())
    return next((what for what, pattern in patterns.orders() if pattern.search(plain)), None)


def _invisible(text: str) -> str | None:
    text = _REGION_FLAG.sub("", text)
    if selector := _STRAY_SELECTOR.search(text):
        return selector[0]
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") and c.isalpha() for c in set(text))
    for at, character in enumerate(text):
        if character in "\t\n\r" + _SOFT_HYPHEN or (character in _DIRECTION_MARKS and right_to_left):
            continue
        is_hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in _BLANK_LETTERS
        if is_hidden and not _belongs_to_script(character, text[at - 1 : at] if at else ""):
            return character
    return None


def _belongs_to_script(character: str, previous: str) -> bool:
    """Emoji, Persian and Indic scripts need joiners, and scripts without spaces mark where words end."""
    script = unicodedata.name(previous, "") if previous else ""
    if character in _JOINERS:
        return not previous.isascii() and previous not in _JOINERS and not script.startswith("LATIN")
    if character == _WORD_BREAK:
        return script.startswith(_UNSPACED_SCRIPTS)
    return character not in _DIRECTION_MARKS and unicodedata.name(character, "").startswith(_VISIBLE_FORMATS)
