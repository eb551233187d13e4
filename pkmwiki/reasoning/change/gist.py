"""Everything about one claim that comparison needs. It is a pure function of the claim's text, mentions and speaker."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from pkmwiki.model import Mention
from pkmwiki.reasoning.change.endings import Ending, find_endings
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.phrases import noun_phrase
from pkmwiki.reasoning.change.sentence import BEINGS, VERBS, Sentence, Terms
from pkmwiki.reasoning.change.slots import Slot, find_slots, find_states
from pkmwiki.reasoning.change.values import WHEN, Value, family, find_values

_MARKS = frozenset(
    {
        "change",
        "now",
        "progress",
        "correction",
        "actually",
        "addition",
        "unsure",
        "future",
        "temporary",
        "formerly",
        "ending",
        "again",
    }
)


class Gist(NamedTuple):
    terms: Terms  # what it is about, without its values and without what it denies
    implied: Terms  # its light verbs and numbers, and the kinds of the things that it names
    sides: dict[int, frozenset[int]]  # by contrast: "work" against "home"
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
    anchors: dict[str, Terms]  # by family of values, the terms that stand next to them
    former_values: dict[str, Terms]
    endings: tuple[Ending, ...]
    slots: dict[str, Slot]
    states: dict[str, Terms]  # by transition, whom it is about
    ends_states: dict[str, Terms]


def read_gist(text: str, mentions: tuple[Mention, ...], speaker: str) -> Gist:
    lexicon, sentence = english(), Sentence(text, mentions, speaker)
    words = sentence.words
    values = find_values(words)
    in_values = {index for value in values for index in range(value.start, value.end)}
    endings = list(find_endings(sentence, in_values))
    unasserted = {index for _, span in endings for index in span}
    in_cues = {
        match.start for match in sentence.found("change", "now", "progress", "correction", "drops", "swaps", "ends")
    }
    hidden = unasserted | in_values | in_cues
    asserted = [index for index, word in enumerate(words) if word.term and index not in hidden]
    topical = [index for index in asserted if "light" not in words[index].classes or _is_noun(sentence, index)]
    marks = _marks(sentence) | _tense(sentence, values)
    values = [value for value in values if not _dates_the_telling(sentence, value)]
    unreal = unasserted | sentence.imagined
    slots = find_slots(sentence, unreal)
    kinds = map(sentence.kinds, asserted)
    nouns = [
        index for index in range(len(words)) if index in unasserted and words[index].term and index not in in_values
    ]
    return Gist(
        terms=sentence.terms(topical) | _rates(sentence),
        implied=sentence.terms(asserted).union(slots, *kinds),
        sides=_sides(sentence, asserted),
        marks=marks,
        subject=sentence.terms(index for index in sentence.subject if index not in in_values),
        actor=_actor(sentence),
        names=sentence.having(["name", "code"], topical),
        listed=_listed(sentence),
        arrived=sentence.terms(index for match in sentence.found("arrives") for index in match.captured),
        purposes=sentence.terms(index for index in topical if _follows_for(sentence, index)),
        modifiers=_modifiers(sentence, nouns) | _modifiers(sentence, topical),
        heads=_heads(sentence, topical),
        values=_by_kind([value for value in values if not _is_former(sentence, value, unasserted)]),
        anchors=_anchors(values, topical, sentence),
        former_values=_by_kind([value for value in values if _is_former(sentence, value, unasserted)]),
        endings=tuple(ending for ending, _ in endings if ending.how),
        slots=slots,
        states=find_states(sentence, "state", unasserted) if "formerly" not in marks else {},
        ends_states=find_states(sentence, "by", unreal),
    )


def _marks(sentence: Sentence) -> Terms:
    marks = _MARKS.intersection(sentence.matches)
    if all(_only_describes(sentence, match.start) for match in sentence.found("change")):
        marks -= {"change"}
    if "passing" in sentence.matches and not sentence.having(["past", "lasting"], sentence.verbs):
        marks |= {"temporary"}
    if any(sentence.words[index].text == "'s" for index in sentence.subject):
        marks |= {"possessed"}
    if "later" in sentence.matches:
        marks |= {"future"}
    if sentence.having(BEINGS, range(len(sentence.words))):
        marks |= {"others"}
    return marks | {"own"} if sentence.by_speaker or not sentence.subject else marks


def _only_describes(sentence: Sentence, index: int) -> bool:
    """Tell "my revised essay" from "my revised budget": only the second has a value that changed."""
    is_adjective = "determiner" in sentence.word(index - 1).classes and "past" in sentence.words[index].classes
    return is_adjective and sentence.terms(noun_phrase(sentence.words, index + 1)).isdisjoint(english().transparent)


def _tense(sentence: Sentence, values: Sequence[Value]) -> set[str]:
    """Mark an event that is over as `past`, any simple past as `done`, and a date that only tells when as `dated`."""
    verbs = [word for word in sentence.words[sentence.verb : sentence.verb + 3] if word.classes & VERBS]
    if not any("past" in word.classes or "lasting" in word.classes for word in verbs[:2]):
        return set()
    marks = set()
    if "past" in verbs[0].classes or verbs[0].text == "got":
        marks.add("done")
        if not any("lasting" in word.classes for word in verbs) and not sentence.found(
            "change", "now", "progress", "arrives"
        ):
            marks.add("past")
    is_passive = verbs[0].text in ("is", "are", "am")
    first = next((value for value in values if value.kind in WHEN), None)
    if first and not is_passive and not sentence.found("schedules"):
        lead = first.start - 1 - (sentence.word(first.start - 1).text in ("the", "next"))
        if sentence.word(lead).text not in ("to", "for", "until", "by", "from"):
            marks.add("dated")
    return marks


def _dates_the_telling(sentence: Sentence, value: Value) -> bool:
    """Whether it is the date added to "yesterday" or "last week", which is nobody's deadline."""
    if value.kind not in WHEN or value.kind == "clock":
        return False
    opening = next((at for at in range(value.start - 1, value.start - 4, -1) if sentence.word(at).text == "("), None)
    if opening is None:
        return sentence.word(value.start - 1).text == "last"
    word, before = sentence.word(opening - 1), sentence.word(opening - 2)
    return (
        word.text in ("today", "yesterday", "ago")
        or before.text == "last"
        or (before.text == "this" and word.term in english().periods)
    )


def _anchors(values: Sequence[Value], topical: Sequence[int], sentence: Sentence) -> dict[str, Terms]:
    anchors: dict[str, Terms] = {}
    for value in values:
        before = [index for index in topical if index < value.start][-3:]
        after = [index for index in topical if value.end <= index < value.end + 5][:2]
        anchors[family(value.kind)] = anchors.get(family(value.kind), frozenset()) | sentence.terms(before + after)
    return anchors


def _is_noun(sentence: Sentence, index: int) -> bool:
    word = sentence.words[index]
    return (
        word.form not in ("day", "time")
        and index not in sentence.verbs
        and (index < sentence.verb or "determiner" in sentence.word(index - 1).classes or word.form != word.text)
    )


def _sides(sentence: Sentence, asserted: Sequence[int]) -> dict[int, frozenset[int]]:
    sides: dict[int, frozenset[int]] = {}
    for index in asserted:
        side = english().sides.get(sentence.words[index].term)
        if side and not (sentence.by_speaker and index in sentence.verbs):
            sides[side[0]] = sides.get(side[0], frozenset()) | {side[1]}
    return sides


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
        if ("coordinator" in word.classes or word.text == "or") and index > sentence.verb:
            after = index + 1 + ("determiner" in sentence.word(index + 1).classes)
            if sentence.word(after).term and not sentence.word(after).classes & VERBS:
                listed |= {index - 1, after}
    return sentence.terms(listed)


def _is_nominal(sentence: Sentence, index: int, topical: Container[int]) -> bool:
    is_participle = index > sentence.verb and "past" in sentence.word(index).classes
    return index in topical and index not in sentence.verbs and not is_participle


def _modifiers(sentence: Sentence, topical: Sequence[int]) -> dict[str, str]:
    """The word that tells which one is meant: "billing service", "budget for the kitchen", "sprint 2"."""
    modifiers = {}
    for index in topical:
        word, after = sentence.words[index], sentence.word(index + 1)
        linked = index + 2 + ("determiner" in sentence.word(index + 2).classes)
        if "label" in word.classes and "number" in after.classes:
            modifiers[word.term] = after.term
        elif _is_nominal(sentence, index - 1, topical) and index not in sentence.verbs:
            modifiers[word.term] = sentence.words[index - 1].term
        elif after.text in ("for", "of", "with") and linked in topical:
            modifiers[word.term] = sentence.words[linked].term
    return modifiers


def _heads(sentence: Sentence, topical: Sequence[int]) -> dict[str, str]:
    heads: dict[str, str] = {}
    for index in reversed(topical):
        word, after = sentence.words[index], sentence.word(index + 1)
        if index not in sentence.verbs and _is_nominal(sentence, index + 1, topical):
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
