"""Everything about one claim that comparison needs. It is a pure function of the claim's text, mentions and speaker."""

from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from pkmwiki.model import Mention
from pkmwiki.reasoning.supersession.endings import Ending, find_endings
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.marks import find_marks
from pkmwiki.reasoning.supersession.nouns import (
    find_focus,
    find_heads,
    find_listed,
    find_modifiers,
    find_purposes,
    find_sides,
    is_topical,
)
from pkmwiki.reasoning.supersession.sentence import BEINGS, NOTHING, Sentence, Terms
from pkmwiki.reasoning.supersession.slots import Slot, find_slots, find_states
from pkmwiki.reasoning.supersession.values import WHEN, Value, family, find_values


class Gist(NamedTuple):
    terms: Terms  # what it is about, without its values and without what it denies
    core: Terms  # those of its main clause
    implied: Terms  # all terms, its light verbs, and the kinds of the things that it names
    sides: dict[int, frozenset[int]]  # by contrast: "work" against "home"
    marks: Terms
    matters: Terms  # the parts of life that its words belong to
    subject: Terms
    focus: Terms  # its subject, its object and whatever it calls "my"
    actions: Terms  # its verbs
    actor: Terms  # the people in its subject
    names: Terms
    places: Terms
    organizations: Terms
    people: Terms  # the names of people and pets
    listed: Terms  # stands beside an "and"
    arrived: Terms  # "Discord" in "we switched to Discord"
    purposes: Terms  # "caching" in "I use Redis for caching"
    modifiers: dict[str, str]  # "service": "billing"
    heads: dict[str, str]  # "wedding": "dress"
    values: dict[str, Terms]  # by kind
    anchors: dict[str, Terms]  # by family of values, the terms that stand next to them
    measured: Terms  # the nouns that follow its values: "sprint" in "two week sprints"
    former_values: dict[str, Terms]
    endings: tuple[Ending, ...]
    slots: dict[str, Slot]
    states: dict[str, Terms]  # by transition, whom it is about
    ends_states: dict[str, Terms]

    @property
    def afterthought(self) -> Terms:
        """The plain words after its main clause, which tie it to no other claim."""
        return self.terms - self.core - self.names


# A server settles nearly the same claims again after every change.
@lru_cache(maxsize=1 << 15)
def read_gist(text: str, mentions: tuple[Mention, ...], speaker: str) -> Gist:
    sentence = Sentence(text, mentions, speaker)
    words = sentence.words
    values = find_values(words)
    in_values = {index for value in values for index in range(value.start, value.end)}
    in_values.update(
        index
        for value in values
        for index in (value.end, value.end + 1)
        if "dimension" in sentence.word(index).classes and not sentence.word(index + 1).term
    )
    endings = list(find_endings(sentence, in_values))
    unasserted = {index for _, span in endings for index in span}
    in_cues = {
        match.start for match in sentence.found("change", "now", "progress", "correction", "drops", "swaps", "ends")
    }
    agent = sentence.subject if _has_an_agent(sentence) else range(0)
    hidden = unasserted.union(in_values, in_cues, agent)
    asserted = [index for index, word in enumerate(words) if word.term and index not in hidden]
    topical = [index for index in asserted if is_topical(sentence, index)]
    marks = find_marks(sentence, values)
    values = [value for value in values if not _dates_the_telling(sentence, value) and not _is_a_span(sentence, value)]
    unreal = unasserted | sentence.imagined
    slots = find_slots(sentence, unreal)
    denied = [index for index in sorted(unasserted - in_values) if words[index].term]
    main_clause = sentence.clause_end(sentence.verb)
    terms = sentence.terms(topical) | _rates(sentence) or _own_measure(sentence, values)
    arrived = sentence.terms(
        index for match in sentence.found("arrives") for index in match.captured if index not in in_values
    )
    unsaid = sentence.terms(agent).union(slots, _attributes(sentence), *map(sentence.kinds, asserted))
    modifiers = find_modifiers(sentence, denied) | find_modifiers(sentence, topical)
    # "My lucky number" is not the number of a phone.
    about = (terms - (modifiers.keys() & english().vague)).union(unsaid, (ending.head for ending, _ in endings))
    return Gist(
        terms=terms,
        core=sentence.terms(index for index in topical if index < main_clause and "period" not in words[index].classes),
        implied=sentence.terms(asserted) | terms | unsaid,
        sides=find_sides(sentence, asserted),
        marks=marks,
        matters=NOTHING.union(*(english().matters.get(term, NOTHING) for term in about)),
        focus=find_focus(sentence, topical),
        actions=sentence.terms(sentence.verbs & set(topical)),
        subject=sentence.terms(index for index in sentence.subject if index not in in_values and not agent),
        actor=NOTHING if agent else sentence.having(BEINGS, sentence.subject),
        names=sentence.having(["name", "code"], topical),
        places=sentence.having(["town"], topical),
        organizations=sentence.having(["organization"], topical),
        people=sentence.having(["being"], topical),
        listed=find_listed(sentence),
        arrived=arrived,
        purposes=find_purposes(sentence, topical) - arrived,
        modifiers=modifiers,
        heads=find_heads(sentence, topical),
        values=_by_kind([value for value in values if not _is_former(sentence, value, unasserted)]),
        anchors=_anchors(values, topical, sentence),
        measured=sentence.terms(value.end for value in values if value.kind not in WHEN and value.end in topical),
        former_values=_by_kind([value for value in values if _is_former(sentence, value, unasserted)]),
        endings=tuple(ending for ending, _ in endings if ending.how),
        slots=slots,
        states=find_states(sentence, "state", unasserted) if "formerly" not in marks else {},
        ends_states=find_states(sentence, "by", unreal),
    )


def _dates_the_telling(sentence: Sentence, value: Value) -> bool:
    """Whether it is the date added to "yesterday" or "last week", which is nobody's deadline."""
    if value.kind not in WHEN or value.kind == "clock":
        return False
    opening = next((at for at in range(value.start - 1, value.start - 4, -1) if sentence.word(at).text == "("), None)
    if opening is None:
        return sentence.word(value.start - 1).text == "last"
    word, before = sentence.word(opening - 1), sentence.word(opening - 2)
    return (
        word.text in ("today", "tonight", "yesterday", "ago")
        or before.text == "starting"
        or before.text == "last"
        or (before.text == "this" and "period" in word.classes)
    )


def _is_a_span(sentence: Sentence, value: Value) -> bool:
    """In "I have been at it for two hours", "after six weeks" and "up by 5%", the value is not one that can change."""
    lead = sentence.word(value.start - 1).text
    if value.kind not in WHEN and (lead == "by" or "difference" in sentence.word(value.end).classes):
        return True
    has_been = any(word.text == "been" for word in sentence.words[: value.start])
    return value.kind == "duration" and (lead in ("after", "within", "over") or (lead == "for" and has_been))


def _anchors(values: Sequence[Value], topical: Sequence[int], sentence: Sentence) -> dict[str, Terms]:
    anchors: dict[str, Terms] = {}
    for value in values:
        before = [index for index in topical if index < value.start][-3:]
        after = [index for index in topical if value.end <= index < value.end + 5][:2]
        anchors[family(value.kind)] = anchors.get(family(value.kind), frozenset()) | sentence.terms(before + after)
    return anchors


def _attributes(sentence: Sentence) -> Terms:
    """The attribute that a small word gives: "is about" a topic, "is called" a name."""
    return frozenset(english().term(match.domain) for match in sentence.found("attribute"))


def _own_measure(sentence: Sentence, values: Sequence[Value]) -> Terms:
    """In "I am down to 84 kg", the value is the speaker's weight."""
    is_weight = sentence.by_speaker and any(value.kind == "weight" for value in values)
    return english().terms("weight") if is_weight else NOTHING


def _rates(sentence: Sentence) -> Terms:
    """Read "a month" and "per month" as "monthly"."""
    lexicon, words = english(), sentence.words
    return frozenset(
        lexicon.term(lexicon.rates[word.form])
        for index, word in enumerate(words)
        if word.form in lexicon.rates and index and words[index - 1].text in ("a", "an", "per", "every", "each")
    )


def _has_an_agent(sentence: Sentence) -> bool:
    """In "the doctor raised my dose", the claim is not about the doctor."""
    is_agent = sentence.having(["agent"], sentence.subject) and sentence.word(sentence.verb).text not in ("is", "'s")
    return bool(is_agent and sentence.found("change", "now", "drops"))


def _is_former(sentence: Sentence, value: Value, unasserted: Container[int]) -> bool:
    """Find "8140" in "from 8140 to 9275", "9275, not 8140" and "9275 (was 8140)"."""
    lead = sentence.word(value.start - 1).text
    is_left = lead == "from" and value.kind not in WHEN and sentence.word(value.end).text == "to"
    if is_left and (sentence.found("change") or sentence.having(["past", "lasting"], range(value.start))):
        return True
    return value.start in unasserted or (lead == "was" and "break" in sentence.word(value.start - 2).classes)


def _by_kind(values: Sequence[Value]) -> dict[str, Terms]:
    by_kind: dict[str, Terms] = {}
    for value in values:
        by_kind[value.kind] = by_kind.get(value.kind, frozenset()) | {value.text}
    return by_kind
