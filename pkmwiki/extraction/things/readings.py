"""Say what a sentence states in the ontology's terms, when it plainly states it.

A wrong reading of a single-valued property retires a true fact. So a cue must match from the sentence's first word,
which leaves out whatever is negated, past, planned, hedged or reported, and the words after the value must not cast
doubt on it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.extraction.things.cues import Cue, Step, cues_by_word
from pkmwiki.extraction.things.lexicon import Lexicon
from pkmwiki.extraction.things.sentence import Sentence, Span
from pkmwiki.model import Reading
from pkmwiki.ontology import THING, Datatype, Property

_MAX_GAP_WORDS = 5
_MAX_VALUE_WORDS = 10
_STOPS = frozenset({"", ".", ",", ";", "!", "?", "(", ")", "—", "–"})


class Match(NamedTuple):
    subject: Span | None = None  # None is the speaker
    target: Span | None = None
    value: tuple[int, int] = (0, 0)
    member: str = ""  # what stood for the * of a family
    end: int = 0


class Reader:
    def __init__(self, sentence: Sentence, spans: list[Span], lexicon: Lexicon) -> None:
        self._sentence, self._low, self._lexicon, self._words = sentence, sentence.low, lexicon, lexicon.words
        self._ontology, self._spans = lexicon.ontology, spans
        self._at: dict[int, list[Span]] = {}
        for span in sorted(spans, key=lambda span: -span.right):
            for left in {
                span.left,
                span.start,
                span.left - (self._low[span.left - 1] in ("the", "a", "an", "my", "our")),
            }:
                self._at.setdefault(left, []).append(span)
        self._first = 0
        while self._low[self._first] in self._words["lead_ins"] or self._low[self._first] in (",", ":"):
            if self._low[self._first] == "no" and self._low[self._first + 1] != ",":
                break
            self._first += 1

    def read(self, is_plan: bool) -> Reading:
        """The reading; or just what the sentence is about. It may type a span, or drop one that is only a value."""
        index = cues_by_word(self._ontology)
        cues = {cue.rank: cue for word in set(self._low) for cue in index.get(word, ())}
        for _, cue in sorted(cues.items()):
            if not is_plan or self._datatype(cue.property).base == "date":
                for match in self._matches(cue, 0, self._first, Match()):
                    if reading := self._accept(cue.property, match):
                        return reading
        subject = next(iter(self._at.get(self._first, ())), None)
        is_subject = (subject and self._lexicon.ends_phrase(self._low[subject.right])) or (subject and not subject.named)
        return Reading(subject.name if subject and is_subject else "")

    def _datatype(self, found: Property) -> Datatype:
        return self._ontology.datatypes[found.datatype or "text"]

    def _matches(self, cue: Cue, step_index: int, at: int, match: Match) -> Iterator[Match]:
        if step_index == len(cue.steps):
            yield match._replace(end=at)
            return
        step = cue.steps[step_index]
        if step.optional:
            yield from self._matches(cue, step_index + 1, at, match)
        while at < self._sentence.length:
            for end, grown in self._advance(cue, step, at, match, step_index + 1 == len(cue.steps)):
                yield from self._matches(cue, step_index + 1, end, grown)
            if not step_index or not self._is_idle(at, cue.steps[step_index - 1]):
                break
            at += 1

    def _is_idle(self, at: int, previous: Step) -> bool:
        """Whether a cue may pass over this word: "I now live", "we have moved", "my new manager"."""
        word = self._low[at]
        if previous.slot == "X's":
            return word in ("new", "current", "absolute", "all-time") or word in self._words["ordering"] - {"other"}
        if word in ("have", "has", "'s") and previous.slot == "X":
            return any(later.endswith("ed") for later in self._low[at + 1 : at + 3])
        return word in self._words["adverbs"]

    def _advance(self, cue: Cue, step: Step, at: int, match: Match, is_last: bool) -> Iterator[tuple[int, Match]]:
        low, word = self._low, self._low[at]
        if not step.slot:
            if word in step.words:
                yield at + 1, match
        elif step.slot == "X":
            if word in self._words["speaker"]:
                yield at + 1, match
            for span in self._at.get(at, ()):
                yield span.right, match._replace(subject=span)
        elif step.slot == "X's":
            if word in self._words["possessives"] or (word in ("his", "her", "its", "their") and match.subject):
                yield at + 1, match
            for span in self._at.get(at, ()):
                if low[span.right] == "'s" or span.type not in self._lexicon.animate:  # "my thesis deadline"
                    yield span.right + (low[span.right] == "'s"), match._replace(subject=span)
        elif step.slot == "Y" and cue.property.is_relation:
            if word in ("i", "me"):
                yield at + 1, match
            for span in self._at.get(at, ()):
                yield span.right, match._replace(target=span)
        elif step.slot == "Y":
            for end in self._value_ends(at, is_last):
                yield end, match._replace(value=(at, end))
        else:
            for end in range(at + 1, min(at + (2 if step.slot == "*" else _MAX_GAP_WORDS), self._sentence.length) + 1):
                last = low[end - 1]
                if (
                    last in _STOPS
                    or last in self._words["doubts"]
                    or last in self._words["former"]
                    or (last in self._lexicon.grammar and (step.slot == "*" or last not in self._words["articles"]))
                ):
                    break
                yield end, match._replace(member=" ".join(low[at:end])) if step.slot == "*" else match

    def _value_ends(self, start: int, is_last: bool) -> Iterator[int]:
        """Where a literal may end: at the end of its clause first, then before each preposition or "and"."""
        low, end = self._low, start + 1
        while end < self._sentence.length and not self._ends_value(end):
            end += 1
        if end - start <= _MAX_VALUE_WORDS:
            yield end
        for earlier in range(min(end - 1, start + _MAX_VALUE_WORDS), start, -1):
            if not is_last or low[earlier] in self._lexicon.grammar:
                yield earlier

    def _ends_value(self, at: int) -> bool:
        low, word = self._low, self._low[at]
        if word in (",", ".") and low[at + 1][:1].isdigit() and low[at - 1][-1:].isdigit():
            return False  # "$1,200", "March 3, 2026"
        if word == "." and low[at - 1] in self._words["titles"]:
            return False
        is_clause = word == "and" and (low[at + 1] in self._lexicon.grammar or low[at + 1] in self._lexicon.verbs)
        return word in _STOPS or word in self._words["value_ends"] or is_clause

    def _accept(self, found: Property, match: Match) -> Reading | None:
        subject = match.subject
        if not self._fits(subject, found.domain) or self._is_in_doubt(found, match):
            return None
        if match.member:
            member = [self._lexicon.synonyms.get(word, word) for word in match.member.split()]
            name = found.name[:-1] + "_".join(member).replace("-", "_")
            if member[-1] in self._words["vague_members"] or name not in self._ontology.properties:
                return None
            found = self._ontology.properties[name]
        value = self._target(found, match) if found.is_relation else self._literal(found, match)
        if value is None:
            return None
        if subject and (
            subject.type
            or not self._sentence.opens_sentence(subject.start)
            or ("person" in found.domain[:1]
            and len(found.domain) < 3)
        ):
            self._retype(subject, found.domain)
        return Reading(subject.name if subject else "", found.name, value)

    def _fits(self, span: Span | None, wanted: tuple[str, ...]) -> bool:
        if span is None:
            return self._ontology.is_a("person", wanted)
        return not span.sure or self._ontology.may_be(span.type, wanted)

    def _retype(self, span: Span, wanted: tuple[str, ...]) -> None:
        if not span.type or not self._ontology.may_be(span.type, wanted):
            span.type = wanted[0] if len(wanted) == 1 or wanted[0] in ("person", "organization") else THING

    def _is_in_doubt(self, found: Property, match: Match) -> bool:
        low, words = self._low, self._words
        rest = low[match.end : self._sentence.length]
        # A new clause may say what it likes: "I live in Ghent, not Bruges".
        stop = next(
            (
                at
                for at, word in enumerate(rest)
                if word in ("because", "so", "which", "but", "and", ";")
                or (word == "," and rest[at + 1 : at + 2] == ["not"])
            ),
            len(rest),
        )
        tail = set(rest[:stop])
        if not words["doubts"].isdisjoint(tail):
            return True
        has_happened = any(
            word.endswith("ed") and word not in ("based", "located", "employed") for word in low[: match.end]
        )
        other_times = words["other_times"] - ({"ago", "weekend"} if has_happened else set())
        if self._datatype(found).base != "date" and not other_times.isdisjoint(tail):
            return True
        return found.single and not (words["additions"].isdisjoint({*tail, *low[: match.end]}) and "well" not in tail)

    def _target(self, found: Property, match: Match) -> str | None:
        target, following = match.target, self._low[match.end]
        if not self._fits(target, found.range) or target is match.subject:
            return None
        if target is None:
            return ""
        if following == "'s" or (found.single and not target.named):
            return None
        if match.end == target.right and not self._lexicon.ends_phrase(following) and (found.single or not target.sure):
            return None  # "I work at Acme events"
        if not target.type and (
            found.range == (THING,)
            or all(self._lexicon.is_common(word) or len(word) < 4 for word in target.name.lower().split())
        ):
            return target.name if found.range == (THING,) else None
        # A guess gives way to a cue, unless the cue is one of several that the same words match: "moved to".
        if target.type and not self._ontology.may_be(target.type, found.range) and self._is_contested(target):
            return None
        self._retype(target, found.range)
        return target.name

    def _is_contested(self, target: Span) -> bool:
        return (
            not self._lexicon.guess_before.ending(self._low, target.start)
            or self._low[target.start] in self._lexicon.given
        )

    def _literal(self, found: Property, match: Match) -> str | None:
        start, end = match.value
        datatype, low, lexicon = self._datatype(found), self._low, self._lexicon
        while start < end - 1 and (
            low[start] in ("a", "an", '"', "'", *self._words["adverbs"])
            or (low[start] in ("on", "the") and datatype.name != "text")
        ):
            start += 1
        end -= end - start > 1 and low[end - 1] in ('"', "'")
        value, words = self._sentence.typed(start, end), low[start:end]
        if not self._words["doubts"].isdisjoint(words) or words[0] in ("no", "going"):
            return None
        if datatype.name == "personal_name":
            if not self._is_name(start, end):
                return None
            value = value.title() if value.islower() else value
        elif datatype.base == "text" and not datatype.pattern and not datatype.values and self._describes(start, end):
            return None
        # A number out of bounds or a value off the list is read, so that it is reported. Any other misfit is no value.
        if datatype._replace(
            minimum=None, maximum=None, values=datatype.values if len(words) > 1 or lexicon.is_common(words[0]) else ()
        ).fault(value):
            return None
        if datatype.name != "text":
            self._spans[:] = [
                span for span in self._spans if not (start <= span.start and span.end <= match.value[1]) or span.role
            ]
        return value

    def _is_name(self, start: int, end: int) -> bool:
        lexicon = self._lexicon
        for word, low in zip(self._sentence.words[start:end], self._low[start:end], strict=True):
            is_ordinary = lexicon.is_common(low) or low.endswith(("ed", "ing"))
            if word.islower() and is_ordinary and low not in lexicon.given - lexicon.never_names:
                return False
        return (
            end - start <= 5
            and self._low[start][0].isalpha()
            and self._low[start] not in lexicon.never_names - lexicon.given
        )

    def _describes(self, start: int, end: int) -> bool:
        """Whether the words tell about the value without giving it: "my address is on the form", "is changing"."""
        first = self._low[start]
        if self._sentence.words[start][0].isupper() and start > 0:
            return False
        if (first in self._lexicon.grammar and first != "the") or first in self._words["judgements"]:
            return True
        return (
            first.endswith("ed")
            and len(first) > 4
            and (end == start + 1 or self._low[start + 1] in self._lexicon.grammar)
        )
