"""Read what the user says about the work so far: how it went, and what to call it."""

import re
from enum import Enum, auto
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from pkmwiki.language import parse
from pkmwiki.playbooks.cues import first_phrase, lead_of, listed, opens_with, patterns, plain, says, without, words

_OPENING = 400  # people say how it went before they paste anything
_SHORT = 160


class Verdict(Enum):
    NONE = auto()
    PLEASED = auto()  # thanks, which does not say that advice was tried
    REPORTED = auto()  # a calm account of the result, which says neither that it worked nor that it failed
    WORKED = auto()
    PARTIAL = auto()
    FAILED = auto()
    ABANDONED = auto()


SETBACKS = (Verdict.FAILED, Verdict.PARTIAL)


class Span(NamedTuple):
    text: str
    offset: int


def sentences(text: str) -> list[Span]:
    """The opening sentences of a message, up to any code, without quoted lines."""
    prose = takewhile(lambda sentence: sentence.layout != "code", parse(text[:_OPENING]).sentences)
    return [Span(sentence.text, sentence.start) for sentence in prose if sentence.layout != "quote"]


def judge(text: str) -> tuple[Verdict, Span]:
    """The verdict of a message, and the sentence that gives it. The last clause that has one decides."""
    opening = sentences(text)[:3]
    verdict, where = Verdict.NONE, opening[0] if opening else Span("", 0)
    pleased = says("praise", where.text[:40]) or (len(text) < _SHORT and says("praise", text))
    for sentence in opening:
        clauses = re.split(r"[,;:]| - | but ", plain(sentence.text))
        for number, clause in enumerate(clauses, 1):
            asks = number == len(clauses) and sentence.text.endswith("?")
            found = _judge_clause(clause.strip(), asks, pleased)
            if found is Verdict.ABANDONED and verdict is not Verdict.WORKED:
                return found, sentence
            if found is Verdict.FAILED and verdict in (Verdict.WORKED, Verdict.PARTIAL):
                verdict = Verdict.PARTIAL
            elif found not in (Verdict.NONE, Verdict.ABANDONED):
                verdict, where = found, sentence
    if verdict is Verdict.WORKED and says("partial", where.text):
        verdict = Verdict.PARTIAL if says("trouble", without("harmless", where.text)) else verdict
    if verdict is Verdict.NONE and len(text) < _SHORT and _reports_result(text, pleased):
        verdict = Verdict.REPORTED
    return (Verdict.PLEASED if verdict is Verdict.NONE and pleased else verdict), where


def may_be_good_news(text: str, answer: str) -> bool:
    """A quick test, since nearly all long messages are new requests."""
    if len(text) >= _SHORT and not says("worked", text[:60]) and not opens_with("praise", text[:20]):
        return False
    return is_welcomed(text, answer) or judge(text)[0] in (Verdict.WORKED, Verdict.REPORTED)


def is_welcomed(text: str, answer: str) -> bool:
    """Whether the assistant is glad of a short message that says more than thanks, and is not about later."""
    if len(text) >= _SHORT or "?" in text:
        return False
    if not opens_with("relief", answer[:20]) and (not says("settling", answer[:200]) or says("doubts", text)):
        return False
    if says("untried", text) or says("commentary", text) or _is_under_way(text):
        return False
    return len(re.findall(r"\w+", without("praise", text))) >= 3


def _reports_result(text: str, pleased: bool) -> bool:
    first = re.split(r"(?<=[.!]) (?=[^.!]*\?)", text.strip())[0]
    if "?" in first or "\n" in first or says("untried", first) or says("commentary", first) or _is_under_way(first):
        return False
    if says("harmless", first) or plain(first).strip(".! ") in words("settled"):
        return True
    if says("trouble", without("turnaround", first)) or holds_request(first):
        return False
    if says("doubts", first):
        return False
    if says("turnaround", first):
        return True
    signs = (
        pleased
        + says("tried", first)
        + (says("states", first) or says("outcome", first) or bool(re.search(r"\b\d", first)))
    )
    return (
        signs >= 2
        or (opens_with("outcome", first) and len(first.split()) > 2)
        or bool(re.match(r"(?i)it \w+s\b.*!", first))
    )


def _judge_clause(clause: str, asks: bool, pleased: bool) -> Verdict:
    if says("abandoned", clause):
        return Verdict.ABANDONED
    if not asks and not says("untried", clause) and (change := _change_of_symptom(clause)):
        return change
    if _is_under_way(clause):
        return Verdict.NONE
    if opens_with("dismay", clause) and says("relapse", clause):
        return Verdict.FAILED
    if says("failed", without("harmless", clause)):
        return Verdict.NONE if re.search(r"\bif\b", clause) else Verdict.FAILED
    if asks or says("untried", clause.replace("worked for", "worked").replace("got it working", "worked")):
        return Verdict.PARTIAL if asks and opens_with("partial", clause) else Verdict.NONE
    if says("worked", clause) or "got it working" in clause:
        return Verdict.NONE if re.search(r"\b(?:not|never|nothing|hasnt|isnt)\b", clause) else Verdict.WORKED
    if says("partial", clause):
        return Verdict.PARTIAL
    outcome = first_phrase("outcome", clause)
    if (
        outcome
        and len(clause.split()) <= 10
        and not is_request(clause)
        and not says("trouble", clause.replace(outcome, ""))
    ):
        # "now" and "got" are too common to count without a sign of pleasure, unless they end the report.
        telling = " " in outcome or clause.rstrip(".! ").endswith((" now", " again"))
        return Verdict.WORKED if pleased or telling else Verdict.NONE
    return Verdict.NONE


@cache
def _changes() -> list[tuple[re.Pattern[str], Verdict]]:
    return [
        (re.compile("|".join(patterns()[name]).format(symptom=patterns()["symptom"])), verdict)
        for name, verdict in (("cured", Verdict.WORKED), ("relapsed", Verdict.FAILED))
    ]


def _change_of_symptom(clause: str) -> Verdict | None:
    return next((verdict for pattern, verdict in _changes() if pattern.search(clause)), None)


def _is_under_way(text: str) -> bool:
    return any(re.match(patterns()["under_way"], clause) for clause in plain(text).split(", "))


def holds_request(text: str) -> bool:
    return any(is_request(clause) for clause in re.split(r"[,.!] ", plain(text)))


def is_request(clause: str) -> bool:
    rest = clause
    while lead := lead_of("lead_ins", rest):
        rest = rest[len(lead) :].lstrip(" ,")
    first, _, after = rest.partition(" ")
    if first in words("also_adjectives") and not opens_with("determiners", after.removeprefix("up ")):
        return opens_with("pronouns", after)
    is_order = opens_with("verbs", rest) or opens_with("retry", rest)
    return is_order or opens_with("questions", rest) or clause.startswith(("now ", "and now "))


def makes_exception(text: str) -> bool:
    """Whether a request says that what it asks for is not to become a habit."""
    return any(says("exception", span.text) and not says("skipping", span.text) for span in sentences(text))


def step_meant(text: str, count: int) -> int | None:
    """The index of the step or option that a reply points at, as in "the second one" or "step 3"."""
    opening = plain(text[:_OPENING])
    number = None
    if found := re.search(r"(?:\b(?:step|option|number|method) |#)(\d)\b", opening):
        number = int(found[1]) - 1
    elif found := re.search(rf"\b({'|'.join(listed('ordinals') + listed('last'))})\b(?! try| time| go\b)", opening):
        number = listed("ordinals").index(found[1]) if found[1] in listed("ordinals") else count - 1
    return number if number is not None and 0 <= number < count else None


@cache
def _naming_hint() -> re.Pattern[str]:
    return re.compile(rf"(?:{patterns()['keep']}) (?:all|th|it|what|our|my|how)|playbook|runbook")


@cache
def _namings() -> list[re.Pattern[str]]:
    parts = {"keep": patterns()["keep"], "procedure": patterns()["procedure"]}
    lead = r"(?:^|[,;:] | - |\b(?:please|pls|and|now|so|ok|also|(?:can|could) (?:you|u)) )"
    return [re.compile(lead + pattern.format(**parts), re.IGNORECASE) for pattern in patterns()["naming"]]


def naming(text: str) -> tuple[str, Span] | None:
    """The name, which may be empty, in a request to remember a procedure, and the sentence that asks."""
    if not _naming_hint().search(text[:_OPENING].lower()):
        return None
    for sentence in sentences(text):
        if sentence.text.endswith("?") and not re.search(r"(?i)\b(?:can|could|will|would) (?:you|u)\b", sentence.text):
            continue
        for pattern in _namings():
            if found := pattern.search(sentence.text.rstrip(".!?:")):
                name = re.split(r"[,;:]| for (?:next time|later|the future)| so ", found["name"] or "")[0]
                name = re.sub(r"(?i)^(?:the|my|our|exact|same)\b ?", "", name).strip("\"'“”‘’` ")
                return ("" if says("pronouns", name) else name), sentence
    return None
