"""Say what a sentence states in the ontology's terms, when it plainly states it.

A wrong reading of a single-valued property retires a true fact. So a cue must match from the sentence's first word,
which leaves out whatever is negated, past, planned, hedged or reported, and the words after the value must not cast
doubt on it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.extraction.entities.cues import Cue, Step, cues_by_word
from pkmwiki.extraction.entities.lexicon import Lexicon
from pkmwiki.extraction.entities.literals import OCCUPATION, PERSONAL_NAME, STOPS, TITLES, Literals
from pkmwiki.extraction.entities.sentence import Sentence, Span
from pkmwiki.model import Reading
from pkmwiki.ontology import THING, Datatype, Property

_MAX_WORDS = {"_": 5, "*": 2}
_MAX_OPENING_WORDS = 6


class Match(NamedTuple):
    subject: Span | None = None  # None is the speaker
    target: Span | None = None
    value: tuple[int, int] = (0, 0)
    member: str = ""  # what stood for the * of a family
    end: int = 0


class PropertyReader:
    def __init__(self, sentence: Sentence, spans: list[Span], lexicon: Lexicon) -> None:
        self._sentence, self._low, self._lexicon, self._words = sentence, sentence.low, lexicon, lexicon.words
        self._ontology, self._spans, self._literals = lexicon.ontology, spans, Literals(sentence, lexicon)
        self._at: dict[int, list[Span]] = {}
        for span in sorted(spans, key=lambda span: -span.right):
            has_determiner = self._low[span.left - 1] in ("the", "a", "an", "my", "our")
            for left in {span.left, span.start, span.left - has_determiner}:
                self._at.setdefault(left, []).append(span)

    def read(self, is_plan: bool) -> Reading:
        """The reading, or just what the sentence is about. It may type a span, or drop one that is only a value."""
        first, index = self._first_word(), cues_by_word(self._ontology)
        cues = {cue.rank: cue for word in index.keys() & self._low for cue in index[word]}
        for _, cue in sorted(cues.items()):
            if not is_plan or self._datatype(cue.property).base == "date":
                for match in self._matches(cue, 0, first, Match()):
                    if reading := self._accept(cue, match):
                        return reading
        for subject in self._at.get(first, ()):
            if not subject.named or self._lexicon.ends_phrase(self._low[subject.right]):
                return Reading(subject.name)
        return Reading()

    def _first_word(self) -> int:
        """Where the statement starts, after "Actually," or "Since the reorg"."""
        low, at = self._low, 0
        while low[at] in self._words["lead_ins"] or low[at] in (",", ":") or low[at : at + 2] == ["no", ","]:
            at += 1
        if low[at] == "since" or low[at : at + 2] == ["these", "days"]:
            opening = range(at + 2, min(at + _MAX_OPENING_WORDS, self._sentence.length))
            return next((start for start in opening if low[start] in ("i", "we")), at)
        return at

    def _datatype(self, found: Property) -> Datatype:
        return self._ontology.datatypes[found.datatype or "text"]

    def _matches(self, cue: Cue, step_index: int, at: int, match: Match) -> Iterator[Match]:
        if step_index == len(cue.steps):
            yield match._replace(end=at)
            return
        if cue.steps[step_index].optional:
            yield from self._matches(cue, step_index + 1, at, match)
        while at < self._sentence.length:
            for end, grown in self._advance(cue, step_index, at, match):
                yield from self._matches(cue, step_index + 1, end, grown)
            if not step_index or not self._is_idle(at, cue.steps[step_index - 1]):
                break
            at += 1

    def _is_idle(self, at: int, previous: Step) -> bool:
        """Whether a cue may pass over this word: "I now live", "we have moved", "my new manager"."""
        word = self._low[at]
        if previous.slot == "X's":
            return word in self._words["idle_in_cues"]
        if word in ("have", "has", "'s") and previous.slot == "X":
            return any(later.endswith("ed") for later in self._low[at + 1 : at + 3])
        return word in self._words["adverbs"] and self._low[at - 1] != word

    def _advance(self, cue: Cue, step_index: int, at: int, match: Match) -> Iterator[tuple[int, Match]]:
        step, word, spans = cue.steps[step_index], self._low[at], self._at.get(at, ())
        if not step.slot:
            if word in step.words:
                yield at + 1, match
        elif step.slot == "X":
            if word in self._words["speaker"]:
                yield at + 1, match
            yield from ((span.right, match._replace(subject=span)) for span in spans)
        elif step.slot == "X's":
            yield from self._possessor(at, match)
        elif step.slot != "Y":
            yield from self._gap(step.slot, at, match)
        elif cue.property.is_relation:
            if word in ("i", "me"):
                yield at + 1, match
            yield from ((span.right, match._replace(target=span)) for span in spans)
        else:
            for end in self._literals.ends(at, ends_cue=step_index + 1 == len(cue.steps)):
                yield end, match._replace(value=(at, end))

    def _possessor(self, at: int, match: Match) -> Iterator[tuple[int, Match]]:
        low = self._low
        if low[at] in (("his", "her", "its", "their") if match.subject else self._words["possessives"]):
            yield at + 1, match
        for span in self._at.get(at, ()):
            if low[span.right] == "'s":
                yield span.right + 1, match._replace(subject=span)
            elif span.type and span.type not in self._lexicon.animate:  # "my thesis deadline"
                yield span.right, match._replace(subject=span)

    def _gap(self, slot: str, at: int, match: Match) -> Iterator[tuple[int, Match]]:
        for end in range(at + 1, min(at + _MAX_WORDS[slot], self._sentence.length) + 1):
            word = self._low[end - 1]
            is_grammar = word in self._lexicon.grammar and (slot == "*" or word not in self._words["articles"])
            if is_grammar or word in STOPS or word in self._words["doubts"] or word in self._words["former"]:
                return
            yield end, match._replace(member=" ".join(self._low[at:end])) if slot == "*" else match

    def _accept(self, cue: Cue, match: Match) -> Reading | None:
        found, subject = self._member(cue.property, match.member), match.subject
        if not found or not self._fits(subject, found.domain) or self._is_in_doubt(found, match):
            return None
        value = self._target(found, match) if found.is_relation else self._literal(cue, match)
        if value is None or (subject and subject.name == value):
            return None
        # A first word has its capital anyway, so only what is said of people and pets alone makes a name of it.
        is_living = self._lexicon.animate.issuperset(found.domain)
        if subject and (subject.type or is_living or not self._sentence.opens_sentence(subject.start)):
            self._retype(subject, found.domain)
        return Reading(subject.name if subject else "", found.name, value)

    def _member(self, found: Property, member: str) -> Property | None:
        if not member:
            return found
        words = [self._lexicon.synonyms.get(word, word) for word in member.split()]
        if words[-1] in self._words["vague_members"] or (
            words[-1].endswith("s") and self._lexicon.ends_phrase(words[-1])
        ):
            return None
        return self._ontology.properties.get(found.name[:-1] + "_".join(words).replace("-", "_"))

    def _fits(self, span: Span | None, wanted: tuple[str, ...]) -> bool:
        if span is None:
            return self._ontology.is_a("person", wanted)
        is_person = span.type == "person" and self._low[span.start] in self._lexicon.plain_given
        if is_person and not span.sure:  # a given name is a person's or a pet's
            return THING in wanted or not self._lexicon.animate.isdisjoint(wanted)
        return not span.sure or self._ontology.may_be(span.type, wanted)

    def _retype(self, span: Span, wanted: tuple[str, ...]) -> None:
        if span.type in ("", THING) or not self._ontology.may_be(span.type, wanted):
            span.type = wanted[0] if len(wanted) == 1 or wanted[0] in ("person", "organization") else THING

    def _is_in_doubt(self, found: Property, match: Match) -> bool:
        low, words = self._low, self._words
        stated, tail = low[: match.end], set()
        for at in range(match.end, self._sentence.length):
            # A new clause may say what it likes: "I live in Ghent, not Bruges".
            if low[at] in words["new_clauses"] or low[at : at + 2] == [",", "not"]:
                break
            tail.add(low[at])
        if not words["doubts"].isdisjoint(tail):
            return True
        if not words["changes"].isdisjoint(stated):  # a change that was made some time ago still holds
            tail -= words["past_times"]
        if self._datatype(found).base != "date" and not tail.isdisjoint(words["other_times"] | words["past_times"]):
            return True
        return found.single and not words["additions"].isdisjoint({*tail, *stated})

    def _target(self, found: Property, match: Match) -> str | None:
        target, following, lexicon = match.target, self._low[match.end], self._lexicon
        if target is match.subject or not self._fits(target, found.range):
            return None
        if target is None:
            return ""
        if following == "'s" or (found.single and (not target.named or self._has_second_value(match.end))):
            return None
        if match.end == target.right and not lexicon.ends_phrase(following) and (found.single or not target.sure):
            return None  # "I work at Acme events"
        if (not target.type and lexicon.is_plain(target.name)) or (target.sure and target.type == THING):
            return None
        # A guess from a bare preposition gives way to a cue, but one from a verb does not: "switched to" no place.
        is_weak = not target.type or lexicon.guess_before.ending(self._low, target.start)
        if not is_weak and not self._ontology.may_be(target.type, found.range):
            return None
        self._retype(target, found.range)
        return target.name

    def _has_second_value(self, at: int) -> bool:
        """As in "I live in Ghent and Lisbon"."""
        spans = self._at.get(at + 1 + (self._low[at + 1] in ("in", "at", "for")), ()) if self._low[at] == "and" else ()
        return any(not self._lexicon.is_verb(self._low[span.right]) for span in spans)

    def _literal(self, cue: Cue, match: Match) -> str | None:
        (start, end), datatype = match.value, self._datatype(cue.property)
        if datatype.name == PERSONAL_NAME and cue.is_bare:  # "I'm Craig", but not "I'm Agile" or "Mira is Tom"
            is_given = self._low[start] in self._lexicon.plain_given
            is_whole = self._low[end] in (*STOPS, "and", "from", "btw")
            if match.subject or not is_given or not is_whole or self._low[start] in self._words["also_adjectives"]:
                return None
        if cue.property.name == OCCUPATION and cue.is_bare:  # "I'm a nurse", but not "I'm a mess"
            return self._literals.occupation(start, end)
        end = self._literals.title_end(start, end) if cue.property.name in TITLES else end
        value = self._literals.value(start, end, datatype)
        if value is not None and datatype.name != "text":
            self._spans[:] = [span for span in self._spans if span.role or not start <= span.start < end]
        return value
