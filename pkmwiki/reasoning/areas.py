"""Choose the heading that a claim stands under."""

import re
from functools import lru_cache

from pkmwiki.model import Claim
from pkmwiki.ontology import Ontology

_WORD = re.compile(r"[^\W\d_]+")
_OF_ONESELF = re.compile(r"(?i)(?:i|im|we|call|you|my (?:\w+ )?name is)\b")
# The kind of a claim and the types of the things in it only tip the balance between its cue words.
_WORD_WEIGHT, _SUBJECT_WEIGHT, _TYPE_WEIGHT, _KIND_WEIGHT = 2.0, 2.5, 1.5, 1.0
_PHRASE_WEIGHT = 2.25
# "I prefer short answers at work" is a preference before it is anything else.
_PREFERENCE_WEIGHT = 4.5


class AreaChooser:
    def __init__(self, ontology: Ontology) -> None:
        self._fallback = ontology.areas[-1]
        self._by_word: dict[str, str] = {}
        self._phrases: list[tuple[str, re.Pattern[str], str]] = []
        self._by_kind: dict[str, str] = {}
        # Later areas are the user's own, and take a word or a kind from the bundled ones.
        for area in ontology.area_cues:
            self._by_kind.update(dict.fromkeys(area.kinds, area.heading))
            for word in area.words:
                if _WORD.fullmatch(word):
                    self._by_word.update(dict.fromkeys(_inflections(word), area.heading))
                else:
                    self._phrases.append((word, re.compile(rf"(?<!\w){re.escape(word)}s?(?!\w)"), area.heading))
        self._phrases.reverse()  # so that the user's own use up their words first
        self._by_type = {
            name: next(filter(None, (ontology.types[kind].area for kind in ontology.ancestors(name))), "")
            for name in ontology.types
        }
        self._typed_bodies = {
            name for name, heading in self._by_type.items() if heading and ontology.is_a(name, ("organization",))
        }

    def of_word(self, word: str) -> str:
        return self._by_word.get(word, "")

    def choose(self, claim: Claim, property_area: str, subject_type: str, types: list[str], ties: list[str]) -> str:
        """`ties` are the headings that the claim's things lean to, apart from their types."""
        heading = property_area or self._by_cues(claim, subject_type, types, ties)
        if heading == self._by_kind.get("identity") and subject_type in types and not _OF_ONESELF.match(claim.text):
            # Identity is the owner's own, so a sister's birthday goes with the family.
            return self._by_type.get(subject_type) or self._by_word.get("family", self._fallback)
        return heading

    def _by_cues(self, claim: Claim, subject_type: str, types: list[str], ties: list[str]) -> str:
        text, kind, by_word = claim.text.lower(), claim.kind, self._by_word
        hints = [(heading, _TYPE_WEIGHT) for heading in ties]
        for mention in claim.mentions:
            # A school's name says less than its type: "Elm Bank Primary" is not about money.
            if mention.named and mention.type in self._typed_bodies:
                text = text.replace(mention.name.lower(), " ")
        for phrase, pattern, heading in self._phrases:
            if phrase in text and pattern.search(text):
                text = pattern.sub(" ", text)
                hints += [(heading, _PHRASE_WEIGHT)] if heading != self._fallback else []
        scores: dict[str, float] = {}
        for heading in [by_word[word] for word in _WORD.findall(text) if word in by_word]:
            scores[heading] = scores.get(heading, 0) + _WORD_WEIGHT
        hints += [(self._by_type.get(name, ""), _TYPE_WEIGHT) for name in types]
        hints.append((self._by_type.get(subject_type, ""), _SUBJECT_WEIGHT))
        hints.append((self._by_kind.get(kind, ""), _PREFERENCE_WEIGHT if kind == "preference" else _KIND_WEIGHT))
        for heading, weight in hints:
            if heading:
                scores[heading] = scores.get(heading, 0) + weight
        if "$" in text or "€" in text or "£" in text:
            scores.setdefault(by_word.get("money", self._fallback), _TYPE_WEIGHT)
        # A tie goes to the heading whose word comes first in the claim.
        return max(scores, key=scores.__getitem__, default=self._fallback)


def _inflections(word: str) -> tuple[str, ...]:
    stem = word.removesuffix("e")
    forms = (f"{word}s", f"{stem}es", f"{stem}ed", f"{stem}ing", f"{word}{word[-1]}ed", f"{word}{word[-1]}ing")
    return (*forms, *((f"{word[:-1]}ies", f"{word[:-1]}ied") if word.endswith("y") else ()), word)


@lru_cache(maxsize=4)
def area_chooser(ontology: Ontology) -> AreaChooser:
    return AreaChooser(ontology)
