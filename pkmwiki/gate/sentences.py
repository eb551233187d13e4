"""Check a sentence of a lead or a summary against the claims that it cites."""

from collections.abc import Sequence

from pkmwiki.gate.grounding import missing_detail
from pkmwiki.gate.words import BREAKS, QUESTION_MARKS, lexicon, tokens

MAX_CITED = 5
_ARTICLES = frozenset({"a", "an", "the"})
_JOINS = frozenset({"and", "also", "who", "which", "und", "y", "et", "e", "en", "и"})


def sentence_fault(sentence: str, cited: Sequence[str], names: Sequence[str]) -> str:
    """The cause, unless the sentence is the cited claims joined together.

    Each claim must stand whole. Only its subject may be left out or become a pronoun, and only if that subject is the
    thing that the page is about, which goes by `names`.
    """
    if not cited or len(cited) > MAX_CITED:
        return "no-claim-cited"
    if cause := missing_detail(sentence, [*cited, *names]):
        return cause
    subjects = [subject for name in names if (subject := _words(name))]
    joined = _joins(_words(sentence), [_words(claim) for claim in cited], subjects, after_subject=None)
    return "" if joined and QUESTION_MARKS.isdisjoint(sentence) else "not-in-cited-claims"


def _words(text: str) -> list[str]:
    return [word for word in tokens(text) if word not in BREAKS and word not in _ARTICLES]


def _joins(rest: list[str], claims: list[list[str]], subjects: list[list[str]], after_subject: bool | None) -> bool:
    """`after_subject`: whether the last claim was about the page's subject; None at the start of the sentence."""
    if not claims or not rest:
        return not claims and not rest
    for index, claim in enumerate(claims):
        predicate = _predicate(claim, subjects)
        forms = [claim]
        if predicate and after_subject is not False:
            forms += [[*subject, *predicate] for subject in subjects]
            forms += [[rest[0], *predicate]] * (rest[0] in lexicon().referring and ["i"] not in subjects)
            forms += [predicate] * bool(after_subject)
        others = claims[:index] + claims[index + 1 :]
        if any(
            rest[: len(form)] == form and _joins(rest[len(form) :], others, subjects, bool(predicate)) for form in forms
        ):
            return True
    return rest[0] in _JOINS and after_subject is not None and _joins(rest[1:], claims, subjects, after_subject)


def _predicate(claim: list[str], subjects: list[list[str]]) -> list[str]:
    """What the claim says of its subject, as in "[My sister Mira] lives in Ghent". Empty if it has another subject."""
    starts = (0, 1, 2) if claim[:1] in (["my"], ["our"]) else (0,)
    for subject in sorted(subjects, key=len, reverse=True):
        for start in starts:
            rest = claim[start + len(subject) :]
            if claim[start : start + len(subject)] == subject and rest[:1] not in (["s"], ["and"]):
                return rest
    return []
