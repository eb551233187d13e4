"""Find the phrases of the data files in a claim's words.

`a|b` is either word, `a?` may be absent, `..` skips a few words and `@group` is any word of a group. `_` captures a
noun phrase, and `_@group` one that holds a word of the group. `@name`, `@place` and `@organization` capture a
name. `$` is the end of the clause, but for words of time.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

MAX_SKIPPED = 4
MAX_CAPTURED = 5
_PASSED_OVER = ("determiner", "adverb")
_SIGNS = {"..": "skip", "_": "capture", "$": "end"}
_NAMES = ("@name", "@place", "@organization")


class Word(NamedTuple):
    text: str  # in lower case
    form: str
    term: str  # empty for a function word or punctuation
    classes: frozenset[str]


class Match(NamedTuple):
    role: str
    domain: str
    start: int
    end: int
    captured: range


class _Step(NamedTuple):
    action: str  # word, optional, skip, capture, member, name or end
    forms: frozenset[str] = frozenset()


class _Phrase(NamedTuple):
    steps: tuple[_Step, ...]
    role: str
    domain: str


class PhraseBook:
    def __init__(self, groups: Mapping[str, frozenset[str]], base_form: Callable[[str], str]) -> None:
        self._groups = {**groups, "number": frozenset({"#"})}
        self._base_form = base_form
        # Each phrase stands under its first word, with the words of which a claim must have one for it to match.
        self._by_first: dict[str, list[tuple[frozenset[str], _Phrase]]] = {}

    def add(self, listed: str, role: str, domain: str = "") -> None:
        for phrase in listed.split(","):
            if steps := tuple(map(self._step, phrase.split())):
                needed = [step.forms for step in steps if step.action in ("word", "member")][-1]
                for form in steps[0].forms:
                    self._by_first.setdefault(form, []).append((needed, _Phrase(steps, role, domain)))

    def find(self, words: Sequence[Word]) -> Iterator[Match]:
        present = {word.form for word in words} | {word.text for word in words}
        for start, word in enumerate(words):
            for needed, phrase in self._by_first.get(word.form, ()):
                if not needed.isdisjoint(present) and (found := _match(phrase.steps, words, start, range(0))):
                    yield Match(phrase.role, phrase.domain, start, *found)

    def _step(self, written: str) -> _Step:
        if written in _SIGNS:
            return _Step(_SIGNS[written])
        if written in _NAMES:
            return _Step("name", frozenset({written[1:]}))
        forms: set[str] = set()
        for choice in written.strip("_?").split("|"):
            forms |= self._groups[choice[1:]] if choice[0] == "@" else {self._base_form(choice)}
        return _Step("member" if written[0] == "_" else "optional" if written[-1] == "?" else "word", frozenset(forms))


def noun_phrase(words: Sequence[Word], start: int) -> range:
    """The content words at `start`, after any determiners. "Using" in "using the old server" is passed over."""
    while start < len(words) and not words[start].classes.isdisjoint(_PASSED_OVER):
        start += 1
    end = start
    while end < min(len(words), start + MAX_CAPTURED) and words[end].term:
        if end > start and words[end].classes & {"light", "past"} and "name" not in words[end].classes:
            break
        end += 1
    return range(start, end)


def _only_time_follows(words: Sequence[Word], start: int) -> bool:
    for word in words[start:]:
        if word.classes & {"break", "coordinator"}:
            break
        if word.term and not word.classes & {"period", "number"}:
            return False
    return True


def _match(steps: Sequence[_Step], words: Sequence[Word], at: int, captured: range) -> tuple[int, range] | None:
    for number, (action, forms) in enumerate(steps):
        if action == "end":
            return (at, captured) if _only_time_follows(words, at) else None
        if action == "skip":
            for resume in range(at, min(len(words), at + MAX_SKIPPED + 1)):
                if found := _match(steps[number + 1 :], words, resume, captured):
                    return found
                if words[resume].classes & {"break", "negation"}:
                    break
            return None
        if action in ("word", "optional"):
            here = at
            while (
                here < len(words) and words[here].form not in forms and not words[here].classes.isdisjoint(_PASSED_OVER)
            ):
                here += 1
            if here < len(words) and (words[here].form in forms or words[here].text in forms):
                at = here + 1
            elif action == "word":
                return None
            continue
        captured = noun_phrase(words, at)
        if action == "member":
            last = max((index for index in captured if words[index].form in forms), default=-1)
            captured = range(captured.start, last + 1)
        elif action == "name" and not any(forms <= words[index].classes for index in captured):
            return None
        if not captured:
            return None
        at = captured.stop
    return at, captured
