"""Note what the message around a claim says about change: "oops", "switched banks", "on top of the day job"."""

import re
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from pkmwiki import yamlio
from pkmwiki.model import Claim, Evidence

NEARBY_CHARACTERS = 140
BESIDE_WORDS = 3
_WORD = re.compile(r"\w+(?:['’]\w+)?|[.,;:!?\n]")
_SENTENCE_ENDS = frozenset(".!?\n")
_DETERMINERS = ("", "my", "our", "the")

Phrases = dict[str, dict[tuple[str, ...], str]]  # first word -> the other words -> cue


class _Cues(NamedTuple):
    nearby: Phrases
    beside: Phrases


def mark_changes(claim: Claim, message_text: str) -> Claim:
    """Fill the cues of the evidence that quotes this message. A cue is a name from the data file, never user text."""
    evidence = tuple(_marked(said, message_text) for said in claim.evidence)
    return claim if evidence == claim.evidence else claim._replace(evidence=evidence)


def _marked(said: Evidence, message_text: str) -> Evidence:
    start = said.offset if message_text.startswith(said.quote, said.offset) else message_text.find(said.quote)
    if start < 0:
        return said
    end = start + len(said.quote)
    before = _words(_own_prose(message_text[max(0, start - NEARBY_CHARACTERS) : start], -1))
    after = _words(_own_prose(message_text[end : end + NEARBY_CHARACTERS], 0))
    quote = _words(said.quote)
    cues = _cues()
    found = _find(cues.nearby, before + quote + after) | _find(cues.beside, _lead_in(before) + quote + _tail(after))
    return said._replace(cues=tuple(sorted(found)))


def _own_prose(text: str, side: int) -> str:
    """Cut at a blank line, code or a quotation: beyond it may be someone else's words."""
    return re.split(r'\n\s*\n|```|["“”]', text)[side]


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


def _lead_in(before: list[str]) -> list[str]:
    """The words just before the quote, if they are all that its sentence has before it."""
    start = max((index + 1 for index, word in enumerate(before) if word in _SENTENCE_ENDS), default=0)
    return before[start:] if sum(word[0].isalnum() for word in before[start:]) <= BESIDE_WORDS else []


def _tail(after: list[str]) -> list[str]:
    """The words just after the quote, if they are all that is left of its clause."""
    end = next((index for index, word in enumerate(after) if not word[0].isalnum()), len(after))
    return after[:end] if end <= BESIDE_WORDS else []


def _find(phrases: Phrases, words: list[str]) -> set[str]:
    found = set()
    for start, word in enumerate(words, 1):
        if endings := phrases.get(word):
            for length in range(5):
                if cue := endings.get(tuple(words[start : start + length])):
                    found.add(cue)
    return found


@cache
def _cues() -> _Cues:
    data = yamlio.load_file(Path(__file__).parent / "languages" / "en" / "change_cues.yaml")
    cues = _Cues({}, {})
    for table, section in zip(cues, ("nearby", "beside"), strict=True):
        for cue, phrases in data[section].items():
            _add(table, phrases.split(","), cue)
    for thing, phrases in data["signs"].items():
        _add(cues.nearby, phrases.split(","), f"new {thing}")
    for thing, nouns in data["things"].items():
        parts = product(data["replacing"].split(","), _DETERMINERS, nouns.split(","))
        _add(cues.nearby, [" ".join(part) for part in parts], f"new {thing}")
    return cues


def _add(table: Phrases, phrases: list[str], cue: str) -> None:
    for phrase in phrases:
        for first, *rest in product(*(word.split("|") for word in phrase.split())):
            table.setdefault(first, {})[tuple(rest)] = cue
