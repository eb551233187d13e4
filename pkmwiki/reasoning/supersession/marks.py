"""One-word facts about a claim, which the rules ask for by name.

Most are the names of phrase lists in the data file: change, now, addition, unsure and so on. The rest are:

    own        its subject is the speaker
    mine       it says "my"
    someone    it says "he" or "she"
    never      it says that the speaker has never done something
    next       its subject is the next of something
    definite   it opens with "my" or "the", so its subject is no name
    object     its verb has an object: "I run a shop", but not "I run daily"
    possessed  its subject is somebody's: "the baby's bedtime"
    others     it mentions a person or a pet
    undergone  its subject does something to "me", "us" or "it"
    period     it gives the figure of one month: "I logged 20 entries in July"
    done       its verb is in the simple past
    perfect    its verb is in the present perfect
    past       it tells of an event that is over, which nothing later can make untrue
    dated      its date tells only when something happened
"""

from collections.abc import Iterator, Sequence

from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.nouns import is_undergone
from pkmwiki.reasoning.supersession.phrases import noun_phrase
from pkmwiki.reasoning.supersession.sentence import BEINGS, VERBS, Sentence, Terms
from pkmwiki.reasoning.supersession.values import WHEN, Value

_SIGNS = ("exchange", "now", "fresh", "progress", "correction", "actually", "addition", "ending", "abandons", "again")
_ACTS = ("deal", "seeks", "attains", "final", "succeeds")
_DOUBTS = ("feeling", "unsure", "future", "temporary", "formerly")


def find_marks(sentence: Sentence, values: Sequence[Value]) -> Terms:
    words = sentence.words
    tests = {
        "change": _tells_of_change(sentence, values),
        "undergone": is_undergone(sentence),
        "period": _is_of_one_month(sentence, values),
        "future": "later" in sentence.matches,
        "temporary": _is_passing(sentence) and not sentence.having(["past", "lasting"], sentence.verbs),
        "own": not sentence.subject,
        "mine": any(word.text == "my" for word in words),
        "never": "never" in sentence.matches and all(word.text != "been" for word in words),
        "someone": any(word.text in ("he", "she") for word in words),
        "next": any(words[index].text in ("next", "upcoming") for index in sentence.subject),
        "definite": "determiner" in sentence.word(0).classes,
        "object": bool(sentence.word(sentence.verb + 1).classes & {"determiner", "name"}),
        "possessed": any(words[index].text == "'s" for index in sentence.subject),
        "others": any(not word.classes.isdisjoint(BEINGS) for word in words),
    }
    found = [name for name in sentence.matches if name in (*_SIGNS, *_ACTS, *_DOUBTS)]
    return frozenset([*found, *(name for name, holds in tests.items() if holds), *_tense(sentence, values)])


def _tells_of_change(sentence: Sentence, values: Sequence[Value]) -> bool:
    """In "I added 1-hour slots, which has reduced my stress", the change is not one of the slots."""
    asides = (index for index, word in enumerate(sentence.words) if word.text in ("which", "where"))
    end = next((index for index in asides if values and values[0].start < index), len(sentence.words))
    starts = (match.start for match in sentence.found("change") if match.start < end)
    return any(not _only_describes(sentence, start) for start in starts) or any(
        _is_arrived_at(sentence, value) for value in values if value.start < end
    )


def _is_arrived_at(sentence: Sentence, value: Value) -> bool:
    """Whatever the verb, "loosened the limit to 250" and "talked them down to 40" tell of a change."""
    lead, before = sentence.word(value.start - 1), sentence.word(value.start - 2)
    is_past = any(sentence.word(index).classes & {"past", "lasting"} for index in sentence.verbs)
    if lead.text != "to" or "number" in before.classes or not is_past:
        return False
    return before.text in ("up", "down", "back", "forward") or not (
        value.kind in WHEN or value.kind.startswith("count:")
    )


def _is_of_one_month(sentence: Sentence, values: Sequence[Value]) -> bool:
    kinds = {value.kind for value in values}
    months = (value.start for value in values if value.kind == "month" and "day" not in kinds)
    is_named = any(sentence.word(start - 1).text in ("in", "for", "of") for start in months)
    return (
        is_named
        and "temporary" not in sentence.matches
        and bool(kinds - WHEN)
        and not sentence.found("unsure", "change", "progress")
        and ("to" not in {sentence.word(value.start - 1).text for value in values})
    )


def _is_passing(sentence: Sentence) -> bool:
    """Tell "this week" from "from this week"."""
    leads = (sentence.word(match.start - 1).text for match in sentence.found("passing"))
    return any(lead not in ("from", "of", "since", "starting") for lead in leads)


def _only_describes(sentence: Sentence, index: int) -> bool:
    """Tell "my revised essay" from "my revised budget": only the second has a value that changed."""
    is_adjective = "determiner" in sentence.word(index - 1).classes and "past" in sentence.words[index].classes
    return is_adjective and sentence.terms(noun_phrase(sentence.words, index + 1)).isdisjoint(english().transparent)


def _tense(sentence: Sentence, values: Sequence[Value]) -> Iterator[str]:
    verbs = [word for word in sentence.words[sentence.verb : sentence.verb + 3] if word.classes & VERBS]
    if any(value.kind in WHEN and sentence.word(value.start - 1).text == "since" for value in values):
        yield "dated"
    if not any(word.classes & {"past", "lasting"} for word in verbs[:2]):
        return
    if sentence.word(sentence.verb).text in ("have", "has") and verbs[1:] and verbs[1].text != "got":
        yield "perfect"
    if verbs[0].classes & {"past", "lasting"}:
        yield "done"
        has_lasted = any("lasting" in word.classes for word in verbs)
        has_arrived = any(_is_arrived_at(sentence, value) for value in values)
        if not (has_lasted or has_arrived or sentence.found("change", "now", "progress", "arrives")):
            yield "past"
    date = next((value for value in values if value.kind in WHEN), None)
    if date and verbs[0].text not in ("is", "are", "am") and not sentence.found("schedules"):
        lead = date.start - 1 - (sentence.word(date.start - 1).text in ("the", "next"))
        if sentence.word(lead).text not in ("to", "for", "until", "from"):
            yield "dated"
