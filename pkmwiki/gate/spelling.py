"""Tell a mended typo from another word. With no dictionary, the assistant's spelling in the same chat decides."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from pkmwiki.language import stem
from pkmwiki.model import Message

_ALIKE = 0.75
_SHORTEST = 4


def _letters(text: str) -> str:
    return re.sub(r"[\s,.'’-]", "", text.casefold())


def likeness(mended: str, typed: str) -> float:
    return SequenceMatcher(None, _letters(mended), _letters(typed)).ratio()


def looks_alike(mended: str, typed: str) -> bool:
    one, other = _letters(mended), _letters(typed)
    if re.findall(r"\d+", mended) != re.findall(r"\d+", typed) or min(len(one), len(other)) < _SHORTEST:
        return False
    return one[0] == other[0] and likeness(mended, typed) >= _ALIKE


def is_respelling(mended: str, typed: str, messages: Sequence[Message]) -> bool:
    """Whether they differ only in spacing, or the assistant writes the one and never the other."""
    if not looks_alike(mended, typed):
        return False
    if _letters(mended) == _letters(typed):
        return True

    def is_written(words: str) -> bool:
        pattern = re.compile(rf"\b{re.escape(words)}\b", re.IGNORECASE)
        return any(message.role == "assistant" and pattern.search(message.text) for message in messages)

    return stem(mended.casefold()) != stem(typed.casefold()) and is_written(mended) and not is_written(typed)
