"""One-word facts about a claim, which the rules ask for by name.

Most are the names of phrase lists in the data file: change, now, addition, unsure and so on. The rest are:

    own        its subject is the speaker
    mine       it says "my"
    definite   it opens with "my" or "the", so its subject is no name
    object     its verb has an object: "I run a shop", but not "I run daily"
    possessed  its subject is somebody's: "the baby's bedtime"
    others     it mentions a person or a pet
    done       its verb is in the simple past
    past       it tells of an event that is over, which nothing later can make untrue
    dated      its date tells only when something happened
"""

from collections.abc import Iterator, Sequence

from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.phrases import noun_phrase
from pkmwiki.reasoning.change.sentence import BEINGS, VERBS, Sentence, Terms
from pkmwiki.reasoning.change.values import WHEN, Value

_SIGNS = ("exchange", "now", "progress", "correction", "actually", "addition", "ending", "abandons", "again")
_DOUBTS = ("feeling", "unsure", "future", "temporary", "formerly")


def find_marks(sentence: Sentence, values: Sequence[Value]) -> Terms:
    words = sentence.words
    tests = {
        "change": any(not _only_describes(sentence, match.start) for match in sentence.found("change")),
        "future": "later" in sentence.matches,
        "temporary": _is_passing(sentence) and not sentence.having(["past", "lasting"], sentence.verbs),
        "own": not sentence.subject,
        "mine": any(word.text == "my" for word in words),
        "definite": "determiner" in sentence.word(0).classes,
        "object": bool(sentence.word(sentence.verb + 1).classes & {"determiner", "name"}),
        "possessed": any(words[index].text == "'s" for index in sentence.subject),
        "others": any(not word.classes.isdisjoint(BEINGS) for word in words),
    }
    found = [name for name in sentence.matches if name in _SIGNS or name in _DOUBTS]
    return frozenset([*found, *(name for name, holds in tests.items() if holds), *_tense(sentence, values)])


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
    if verbs[0].classes & {"past", "lasting"}:
        yield "done"
        has_lasted = any("lasting" in word.classes for word in verbs)
        if not has_lasted and not sentence.found("change", "now", "progress", "arrives"):
            yield "past"
    date = next((value for value in values if value.kind in WHEN), None)
    if date and verbs[0].text not in ("is", "are", "am") and not sentence.found("schedules"):
        lead = date.start - 1 - (sentence.word(date.start - 1).text in ("the", "next"))
        if sentence.word(lead).text not in ("to", "for", "until", "from"):
            yield "dated"
