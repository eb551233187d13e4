"""Everything about one claim that comparison needs. It is a pure function of the claim's text and mentions."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from pkmwiki.model import Mention
from pkmwiki.reasoning.change.endings import Ending, find_endings
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.sentence import BEINGS, VERBS, Sentence, Terms
from pkmwiki.reasoning.change.slots import Slot, find_slots, find_states
from pkmwiki.reasoning.change.values import Value, find_values

_MARKS = frozenset(
    {"change", "now", "correction", "addition", "unsure", "future", "temporary", "formerly", "ending", "again"}
)


class Gist(NamedTuple):
    terms: Terms  # what it is about, without its values and without what it denies
    implied: Terms  # its light verbs and numbers, and the kinds of the things that it names
    marks: Terms  # those of _MARKS that its words show, "past", and "own" when its subject is the speaker
    subject: Terms
    actor: Terms  # the people in its subject
    names: Terms
    listed: Terms  # stands beside an "and"
    arrived: Terms  # "Discord" in "we switched to Discord"
    purposes: Terms  # "caching" in "I use Redis for caching"
    modifiers: dict[str, str]  # "service": "billing"
    heads: dict[str, str]  # "wedding": "dress"
    values: dict[str, Terms]  # by kind
    former_values: dict[str, Terms]
    endings: tuple[Ending, ...]
    slots: dict[str, Slot]
    states: dict[str, Terms]  # by transition, whom it is about
    ends_states: dict[str, Terms]


def read_gist(text: str, mentions: tuple[Mention, ...]) -> Gist:
    lexicon, sentence = english(), Sentence(text, mentions)
    words = sentence.words
    values = find_values(words)
    endings = list(find_endings(sentence))
    unasserted = {index for _, span in endings for index in span}
    in_values = {index for value in values for index in range(value.start, value.end)}
    in_cues = {match.start for match in sentence.found("change", "now", "correction", "drops", "swaps", "ends")}
    hidden = unasserted | in_values | in_cues
    asserted = [index for index, word in enumerate(words) if word.term and index not in hidden]
    topical = [index for index in asserted if "light" not in words[index].classes or _is_noun(sentence, index)]
    marks = _marks(sentence)
    is_actual = marks.isdisjoint(("unsure", "future", "formerly"))
    return Gist(
        terms=sentence.terms(topical) | _rates(sentence),
        implied=sentence.terms(asserted).union(*(lexicon.kinds.get(words[index].form, ()) for index in asserted)),
        marks=marks,
        subject=sentence.terms(index for index in sentence.subject if index not in in_values),
        actor=_actor(sentence),
        names=sentence.having(["name", "code"], topical),
        listed=_listed(sentence),
        arrived=sentence.terms(index for match in sentence.found("arrives") for index in match.captured),
        purposes=sentence.terms(index for index in topical if _follows_for(sentence, index)),
        modifiers=_modifiers(sentence, topical),
        heads=_heads(sentence, topical),
        values=_by_kind([value for value in values if not _is_former(sentence, value, unasserted)]),
        former_values=_by_kind([value for value in values if _is_former(sentence, value, unasserted)]),
        endings=tuple(ending for ending, _ in endings if ending.how and marks.isdisjoint(("unsure", "future"))),
        slots=find_slots(sentence, unasserted) if is_actual else {},
        states=find_states(sentence, "state", unasserted) if "formerly" not in marks else {},
        ends_states=find_states(sentence, "by", unasserted) if is_actual else {},
    )


def _marks(sentence: Sentence) -> Terms:
    marks = _MARKS.intersection(sentence.matches)
    if sentence.is_about_the_past():
        marks |= {"past"}
    if sentence.having(BEINGS, range(len(sentence.words))):
        marks |= {"others"}
    return marks | {"own"} if sentence.by_speaker or not sentence.subject else marks


def _is_noun(sentence: Sentence, index: int) -> bool:
    word = sentence.words[index]
    return (
        word.form not in ("day", "time")
        and index != sentence.verb
        and (index < sentence.verb or "determiner" in sentence.word(index - 1).classes or word.form != word.text)
    )


def _follows_for(sentence: Sentence, index: int) -> bool:
    lead = index - 1 - ("determiner" in sentence.word(index - 1).classes)
    return sentence.word(lead).text == "for"


def _rates(sentence: Sentence) -> Terms:
    """ "A month" and "per month" as the term for "monthly"."""
    lexicon, words = english(), sentence.words
    return frozenset(
        lexicon.term(lexicon.rates[word.form])
        for index, word in enumerate(words)
        if word.form in lexicon.rates and index and words[index - 1].text in ("a", "an", "per", "every", "each")
    )


def _actor(sentence: Sentence) -> Terms:
    """Nobody when a professional changes something of the speaker's: "the doctor raised my dose"."""
    people = sentence.having(BEINGS, sentence.subject)
    is_agent = sentence.having(["agent"], sentence.subject) and sentence.word(sentence.verb).text not in ("is", "'s")
    return frozenset() if is_agent and sentence.found("change", "now", "drops") else people


def _listed(sentence: Sentence) -> Terms:
    listed: set[int] = set()
    for index, word in enumerate(sentence.words):
        if "coordinator" in word.classes and index > sentence.verb:
            after = index + 1 + ("determiner" in sentence.word(index + 1).classes)
            if sentence.word(after).term and not sentence.word(after).classes & VERBS:
                listed |= {index - 1, after}
    return sentence.terms(listed)


def _is_nominal(sentence: Sentence, index: int, topical: Container[int]) -> bool:
    return (
        index in topical
        and index != sentence.verb
        and (index < sentence.verb or "past" not in sentence.words[index].classes)
    )


def _modifiers(sentence: Sentence, topical: Sequence[int]) -> dict[str, str]:
    """The word that tells which one is meant: "billing service", "budget for the kitchen", "sprint 2"."""
    modifiers = {}
    for index in topical:
        word, after = sentence.words[index], sentence.word(index + 1)
        linked = index + 2 + ("determiner" in sentence.word(index + 2).classes)
        if "label" in word.classes and "number" in after.classes:
            modifiers[word.term] = after.term
        elif _is_nominal(sentence, index - 1, topical) and index != sentence.verb:
            modifiers[word.term] = sentence.words[index - 1].term
        elif after.text in ("for", "of", "with") and linked in topical:
            modifiers[word.term] = sentence.words[linked].term
    return modifiers


def _heads(sentence: Sentence, topical: Sequence[int]) -> dict[str, str]:
    heads: dict[str, str] = {}
    for index in reversed(topical):
        word, after = sentence.words[index], sentence.word(index + 1)
        if index != sentence.verb and _is_nominal(sentence, index + 1, topical):
            is_head = after.term not in english().transparent and not after.classes & {"name", "number"}
            if head := heads.get(after.term, after.term if is_head else ""):
                heads[word.term] = head
    return heads


def _is_former(sentence: Sentence, value: Value, unasserted: Container[int]) -> bool:
    """ "8140" in "from 8140 to 9275", "9275, not 8140" and "9275 (was 8140)"."""
    lead = sentence.word(value.start - 1).text
    return value.start in unasserted or (lead == "was" and value.start - 1 > sentence.verb)


def _by_kind(values: Sequence[Value]) -> dict[str, Terms]:
    by_kind: dict[str, Terms] = {}
    for value in values:
        by_kind[value.kind] = by_kind.get(value.kind, frozenset()) | {value.text}
    return by_kind
