"""Turn what was typed after `pkmwiki correct` into a whole statement. A bare value takes the place of the old one."""

import re

from pkmwiki.errors import RefusedError
from pkmwiki.extraction.prose.tagger import tagged_sentences
from pkmwiki.extraction.prose.tokens import CONTENT
from pkmwiki.model import Claim

_MOST_VALUE_WORDS = 4
_FIGURE = re.compile(r"\S*\d\S*(?<![.,])")
_CURRENCY = re.compile(r"[$€£¥₹](?=\d)")


def in_full(old: Claim, name: str, typed: str) -> str:
    """`name` is what the claim was called by, which may be the very words to replace: `correct 5433 5434`."""
    if not _is_bare_value(typed):
        return typed
    for was in _replaceable(old, name, typed):
        found = list(re.finditer(rf"(?<!\w){re.escape(was)}(?!\w)", old.text)) if was else []
        if len(found) == 1:
            currency = _CURRENCY.match(was) if re.fullmatch(r"[\d.,]+k?", typed) else None
            start, end = found[0].span()
            return f"{old.text[:start]}{currency[0] if currency else ''}{typed}{old.text[end:]}"
    raise RefusedError(f"it is not clear what {typed!r} replaces in {old.text!r}; give the whole statement")


def _is_bare_value(typed: str) -> bool:
    words = typed.split()
    if len(words) == 1:
        return typed[0] < "\u0e00"  # the scripts from Thai on may write a whole statement with no space
    if len(words) > _MOST_VALUE_WORDS or typed.endswith((".", "!")):
        return False
    tokens = [token for sentence in tagged_sentences(typed) for token in sentence if token.tag != "mark"]
    is_noun_phrase = all(token.tag in CONTENT and token.form in ("", "ing") for token in tokens)
    return all(map(_stands_out, words)) or (is_noun_phrase and len(words) == 2)


def _stands_out(word: str) -> bool:
    """As a name or a figure does."""
    return word[0].isupper() or any(character.isdigit() for character in word)


def _replaceable(old: Claim, name: str, typed: str) -> list[str]:
    """The parts of the claim that the value may stand for, the likeliest first."""
    is_like = len(name.split()) == len(typed.split()) and _stands_out(name) == _stands_out(typed)
    value = old.reading.value
    figures = _FIGURE.findall(old.text) if _FIGURE.fullmatch(typed) else []
    names = [m.name for m in old.mentions if m.named and m.name != old.reading.about] if typed[0].isupper() else []
    return [
        name if is_like and name in value and not figures else "",
        *(figures if len(figures) == 1 else ()),
        value,
        *(names if len(names) == 1 else ()),
        name if is_like else "",
    ]
