"""Read a short reply together with its question: "Debian" to "Which distro do you use?" says "I use Debian"."""

import re
from collections.abc import Sequence

from pkmwiki.gate.words import BREAKS, content, find, lexicon, tokens
from pkmwiki.language import parse
from pkmwiki.model import Evidence, Message

# Claude.ai sends a form that the user filled in as a message of "Q:" and "A:" lines.
FORM_FIELD = re.compile(r"^Q: (?P<question>.+)\nA: (?P<reply>(?s:.*?))(?=\nQ: |\Z)", re.MULTILINE)
_NUMBERED = re.compile(r"^\W{0,3}(\d{1,2})[.)] +(.+)", re.MULTILINE)
_ASIDE = re.compile(r"\([^()]*\)")
_AS_THE_USER = {"you": "i", "me": "i", "your": "my"}
# Turning a question into a statement moves, adds or drops these.
_SMALL = frozenset({"a", "an", "the", "am", "is", "are", "s", "do", "does", "and", "or"})
_LEADING_IN = frozenset({"on", "in", "at", "with", "as"})
_LONGEST_ASKING = 6  # words in "which of the two laptops"


def restates_reply(claim: str, evidence: Evidence, messages: Sequence[Message], position: int) -> bool:
    """Whether the claim is the assistant's question made into a statement, with the quoted reply in its gap."""
    question = _question_for(evidence, messages, position)
    return bool(question) and _joins(claim, question, evidence.quote)


def _question_for(evidence: Evidence, messages: Sequence[Message], position: int) -> str:
    """The question to which the quote is the whole reply: in a form, by its number, or at the end of the last turn."""
    text, quoted = messages[position].text, _words(evidence.quote)
    for field in FORM_FIELD.finditer(text):
        if field.start("reply") <= evidence.offset < field.end():
            return field["question"] if _words(field["reply"]) == quoted else ""
    if not position or messages[position - 1].role != "assistant":
        return ""
    asked = messages[position - 1].text.rstrip()
    for line in _NUMBERED.finditer(text):
        if line.start(2) <= evidence.offset < line.end() and _words(line[2]) == quoted:
            questions = [words for number, words in _NUMBERED.findall(asked) if number == line[1]]
            return questions[0] if len(questions) == 1 else ""
    if not asked.endswith("?") or _words(text) != quoted:
        return ""
    return parse(asked).sentences_in(len(asked) - 1, len(asked))[-1].text


def _joins(claim: str, question: str, reply: str) -> bool:
    """For English. The claim must hold the whole reply, and around it the question's words in their order."""
    known, claimed, answer = lexicon(english_only=True), _words(claim), _words(reply)
    asked = tokens(_ASIDE.sub("", question.partition("?")[0]))
    at = find(answer, claimed)
    # "Do you smoke?" is answered by a yes or a no, and "no" or "not sure" fills no gap in a question.
    if at < 0 or not asked or asked[0] in known.auxiliary or not content(tokens(reply)):
        return False
    if not (known.negation | known.confirmation).isdisjoint(answer):
        return False
    gap = _asking_words(asked)
    around = [word for word in (*claimed[:at], *claimed[at + len(answer) :]) if word not in _LEADING_IN]
    needed = [word for word in _plain(asked[len(gap) :]) if word not in _LEADING_IN]
    optional = set(_plain(gap)).difference(needed) | ({"my"} if {"i", "my"}.isdisjoint(needed) else set())
    around = [word for word in _plain(around) if word not in optional]
    # "Where would you live?" becomes "I would live": only such a verb may change its place.
    in_order = [[word for word in side if word not in known.auxiliary] for side in (around, needed)]
    return bool(content(needed)) and sorted(around) == sorted(needed) and in_order[0] == in_order[1]


def _asking_words(asked: list[str]) -> list[str]:
    """The words that the reply takes the place of, as "which terminal" in "Which terminal are you using?"."""
    known = lexicon(english_only=True)
    if asked[0] == "the" and "you" in asked and asked[-1] in known.preposition:
        label = asked[: asked.index("you")]  # "the job" in "The job you're applying for"
        return (
            label
            if (known.reporting | known.negation | known.hedge | known.relative | {"your"}).isdisjoint(label)
            else []
        )
    if asked[0] not in known.asking:
        return []
    verb = next((at for at, word in enumerate(asked) if word in known.auxiliary or word == "s"), 1)
    return asked[: verb if verb <= _LONGEST_ASKING and _AS_THE_USER.keys().isdisjoint(asked[:verb]) else 1]


def _words(text: str) -> list[str]:
    return [word for word in tokens(text) if word not in BREAKS and word not in _SMALL]


def _plain(words: list[str]) -> list[str]:
    """As the user would say them, and with "lives" as "live"."""
    kept = (_AS_THE_USER.get(word, word) for word in words if word not in BREAKS and word not in _SMALL)
    return [word.removesuffix("s") if len(word) > 3 else word for word in kept]
