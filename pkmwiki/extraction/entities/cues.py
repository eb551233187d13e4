"""Compile the ontology's cues, such as "X lives in Y", into steps that can be matched against words."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pkmwiki.ontology import Ontology, Property

SLOTS = ("X", "X's", "Y", "_", "*")
_FORMS = {"is": ("is", "am", "are", "'s"), "has": ("has", "have"), "was": ("was", "were"), "goes": ("goes", "go")}
_FORMS |= {"am": _FORMS["is"], "are": _FORMS["is"], "have": _FORMS["has"], "a": ("a", "an"), "an": ("a", "an")}
_WEAK_WORDS = frozenset({*(form for forms in _FORMS.values() for form in forms), "in", "on", "at", "to", "of"})


class Step(NamedTuple):
    slot: str  # one of SLOTS, or empty for a literal word
    words: frozenset[str]
    optional: bool


class Cue(NamedTuple):
    rank: tuple[int, int]  # the cue with more words of its own is tried first
    property: Property
    steps: tuple[Step, ...]
    is_bare: bool  # it has only words that most sentences have, as in "X is Y"


def _phrases(found: Property) -> Iterator[str]:
    yield from found.cues
    if found.wording:
        yield found.wording
    for noun in found.nouns:
        yield f"X's {noun} is Y"
        yield f"Y is X's {noun}"
        if found.is_relation:
            yield f"X's {noun} is called|named Y"
            yield f"X's {noun} 's name is Y"
            yield f"X has a {noun} called|named Y"
        else:
            yield f"X's {noun} changed|moved to Y"
            yield f"X's {noun} changed|moved from _ to Y"
            yield f"X changed|updated X's {noun} to Y"


@lru_cache(maxsize=2000)
def _step(word: str) -> Step:
    optional, word = word.endswith("?"), word.removesuffix("?")
    if word in SLOTS:
        return Step(word, frozenset(), optional)
    forms: set[str] = set()
    for choice in word.lower().split("|"):
        # The cue "X lives" also stands for "I live", and "X studies" for "I study".
        bare = (choice[:-3] + "y", choice[:-2], choice[:-1]) if choice.endswith("es") else (choice.removesuffix("s"),)
        forms.update(_FORMS.get(choice) or (choice, *(form for form in bare if len(form) > 2)))
    return Step("", frozenset(forms), optional)


@lru_cache(maxsize=4)
def cues_by_word(ontology: Ontology) -> dict[str, list[Cue]]:
    """Each cue under the words of its rarest step, so that a sentence is tried against few."""
    index: dict[str, list[Cue]] = defaultdict(list)
    properties = (*ontology.properties.values(), *ontology.properties.families)
    phrases = [(found, phrase) for found in properties for phrase in dict.fromkeys(_phrases(found))]
    for position, (found, phrase) in enumerate(phrases):
        steps = tuple(map(_step, phrase.split()))
        needed = [step.words for step in steps if not step.slot and not step.optional]
        is_bare = all(words <= _WEAK_WORDS for words in needed)
        for word in min(needed, key=lambda words: len(words & _WEAK_WORDS), default=frozenset()):
            index[word].append(Cue((-len(needed), position), found, steps, is_bare))
    return dict(index)
