"""Check a sentence of a lead, a summary or an article against the sources that it cites."""

from collections.abc import Sequence
from typing import NamedTuple

from pkmwiki.gate.grounding import missing_detail
from pkmwiki.gate.words import BREAKS, QUESTION_MARKS, content, find, is_english, lexicon, root, tokens
from pkmwiki.language import guess_language, listed

MAX_CITED = 5
_ARTICLES = frozenset({"a", "an", "the"})
_JOINS = frozenset({"and", "also", "who", "which", "und", "y", "et", "e", "en", "и"})


class Source(NamedTuple):
    """What a sentence of an article may cite."""

    text: str
    role: str  # "claim", or who spoke a quote
    month: str = ""  # as "May 2026"
    until: str = ""  # for a claim that no longer holds
    confirmed: bool = False


def heading_fault(heading: str, texts: Sequence[str]) -> str:
    """The cause, unless a title or a name shares a word with the texts, and has no other name or number."""
    said, words = {root(word) for text in texts for word in tokens(text)}, heading.split()
    if said.isdisjoint(map(root, content(tokens(heading)))):
        return "words-not-in-quote"
    # Its first word has a capital whatever it is.
    unmatched = (word for word in (words[0].lower(), *words[1:]) if not said.issuperset(map(root, tokens(word))))
    return missing_detail(" ".join(unmatched), texts)


def article_fault(sentence: str, cited: Sequence[Source], names: Sequence[str]) -> str:
    """The cause, unless the sentence is made of its sources' words, and says whose they are."""
    if not cited or len(cited) > MAX_CITED:
        return "no-claim-cited"
    texts = [*names, *(text for one in cited for text in (one.text, one.month, one.until))]
    words, known = tokens(sentence), lexicon()
    said = [word for text in texts for word in tokens(text)]
    language = "en" if is_english(words) else guess_language(sentence) or guess_language(" ".join(texts)) or "en"
    linking, assistant = (tokens(" ".join(listed(f"gate.{name}", language))) for name in ("narrative", "assistant"))
    # A capital does not make a name of the small word that opens a sentence.
    opener = {*listed("gate.function", language), *linking}.intersection(words[:1])
    if cause := missing_detail(sentence, [*texts, *assistant, *opener]):
        return cause
    allowed = set(map(root, (*said, *linking, *assistant)))
    if not allowed.issuperset(map(root, content(words))):
        return "not-in-cited-claims"
    if not known.negation.isdisjoint(words) and known.negation.isdisjoint(said):
        return "negation-changed"
    names_assistant = not assistant or find(assistant, words) >= 0
    if not names_assistant and any(one.role == "assistant" for one in cited):
        return "assistants-words"
    return next(filter(None, (_claim_fault(words, tokens(one.text)) for one in cited if one.role == "claim")), "")


def _claim_fault(words: list[str], claim: list[str]) -> str:
    """What a sentence repeats of a claim must keep its order, its "not" and its "maybe"."""
    known, roots = lexicon(), [root(word) for word in content(words)]
    for marks, cause in ((known.negation, "negation-changed"), (known.hedge, "hedge-dropped")):
        if not marks.isdisjoint(claim) and marks.isdisjoint(words):
            return cause
    remaining = iter(roots)
    shared = (stem for stem in dict.fromkeys(map(root, content(claim))) if stem in roots)
    return "" if all(stem in remaining for stem in shared) else "roles-changed"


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
