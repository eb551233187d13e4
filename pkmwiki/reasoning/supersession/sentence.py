"""A claim's text, with what the rules need to know of each token."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from pkmwiki.language import Match, Span, Value, find_dates, norms, parse, words
from pkmwiki.language.dates import month_numbers
from pkmwiki.language.matcher import ends_clause
from pkmwiki.model import Mention
from pkmwiki.reasoning.supersession.vocabulary import Terms, kinds_of, matcher, term, terms

DAY, NUMBER = "day", "number"  # two of the kinds of value; others are "clock", "count cat" and those of the units
Values = dict[str, Terms]

# Extraction adds the date after a relative one: "on Friday (2026-01-09)".
_ADDED_DATE = re.compile(r" \((?:week of )?\d{4}[-\d]*\)")
# Only the day and month of a date are compared, so any leap year will do.
_ANY_DAY = date(2000, 1, 1)
_NUMERIC_DATE = re.compile(r"\d[-/.]\d\d?[-/.]\d")
_ADDRESS = re.compile(r"@|\w\.\w+\.\w|-\d+$")  # of mail, a host or a region such as us-east-1
_LONGEST = 600  # characters
_LONGEST_SOURCE = 3  # words


class Sentence:
    def __init__(self, text: str, mentions: Iterable[Mention]) -> None:
        doc = parse(_ADDED_DATE.sub("", text[:_LONGEST]), "en")
        self.words, self.negated = doc.words, doc.negated
        asides = (at for at, word in enumerate(self.words) if at > 2 and word in words("changes.aside"))
        self.main_clause = range(next(asides, len(self.words)))
        self.matches: dict[str, list[Match]] = defaultdict(list)
        for match in matcher().find(self.words):
            if self._counts(match, doc):
                self.matches[match.label].append(match)
        self.values: Values = {}
        self.former_values: Values = {}  # the 80 of "from 80 to 8080"
        self.changed: set[str] = set()  # the kinds of value that something was changed to
        self.in_values: set[int] = set()
        self._read_values(doc)
        self.types = {word: one.type for one in mentions if one.named for word in norms(one.name)}
        self.names = {
            index
            for index, token in enumerate(doc.tokens)
            if index not in self.in_values
            and token.norm not in words("core.stop")
            and (self.types.get(token.norm, "candidate") != "candidate" or self._looks_named(token.text, index))
        }
        self.terms = self._read_terms()  # for each token; empty for one that tells nothing of the topic

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def terms_in(self, indexes: Iterable[int]) -> Terms:
        return frozenset(self.terms[index] for index in indexes if self.terms[index])

    def names_in(self, indexes: Iterable[int]) -> Terms:
        return self.terms_in(self.names.intersection(indexes))

    def phrase_at(self, start: int) -> range:
        """The run of topic words at `start`, after any words that only lead into it."""
        while self.word(start) in words("core.determiner", "changes.titles"):
            start += 1
        end = start
        while end < len(self.words) and (self.terms[end] or (end > start and self.words[end] == "'s")):
            end += 1
        return range(start, end)

    def clause_end(self, start: int) -> int:
        ends = (at for at in range(start, self.main_clause.stop) if ends_clause(self.words[at]))
        return next(ends, max(start, self.main_clause.stop))

    def _counts(self, match: Match, doc: Span) -> bool:
        """Whether a phrase means here what its list says."""
        first, before = self.word(match.start), self.word(match.start - 1)
        match match.label.removeprefix("marks "), first:
            case "now", "new" if before[:1].isdigit() or before == "a":
                return False  # "6 new projects" and "a new studio" may come on top of the old
            case "change" | "now", _ if first != "now":
                # Neither "New Balance" nor "..., which improved my sleep" is a sign that the claim changes another.
                return match.start in self.main_clause and not (match.start and doc.tokens[match.start].text.istitle())
            case "temporary", "for":
                return "been" not in self.words  # "I've been running for a while"
            case "temporary", "this":
                return before != "from" and words("changes.marks.lasting").isdisjoint(self.words)
            case "future", "going":
                # Neither "going to the gym" nor "I stopped going to chess" tells of the future.
                return before in ("am", "is", "are", "'s", "") and self.word(match.end) not in words("core.determiner")
        return True

    def _looks_named(self, typed: str, index: int) -> bool:
        """A capital at the start of a sentence shows nothing, unless extraction took the word for a name."""
        return not typed.islower() and typed[0].isalpha() and (index > 0 or typed.lower() in self.types)

    def _read_values(self, doc: Span) -> None:
        def add(kind: str, parts: Iterable[str], start: int, end: int) -> None:
            inside = [index for index, token in enumerate(doc.tokens) if start <= token.start < end]
            if self.in_values.isdisjoint(inside):
                self.in_values.update(inside)
                lead = self.words[max(0, inside[0] - 2) : inside[0]]
                is_former = lead == ("instead", "of") or ("from" in lead[-1:] and "to" in self.words[inside[-1] :][:4])
                # In "I raised the rent on May 3", the date is not what changed.
                is_when = kind == DAY and "marks change" in self.matches and "instead" not in self.words
                is_when = is_when and DAY not in self.values and {"to", "until", "for"}.isdisjoint(lead)
                is_when = is_when or (kind == DAY and lead == ("as", "of"))
                is_relative = kind != DAY and not {"by", "under", "below"}.isdisjoint(lead[-1:])
                if inside[0] in self.main_clause and (is_former or not is_when) and not is_relative:
                    found = self.former_values if is_former else self.values
                    found[kind] = found.get(kind, frozenset()).union(parts)
                if "to" in lead[-1:] and "marks change" in self.matches:
                    self.changed.add(kind)

        for token in doc.tokens:
            if token.kind == "url" or (token.kind == "code" and _ADDRESS.search(token.norm)):
                add("address", [token.norm], token.start, token.end)
            if (name := token.norm.removesuffix("s")) in words("dates.weekday") or name == "tomorrow":
                add(DAY, [name], token.start, token.end)
        may_have_date = not month_numbers().keys().isdisjoint(self.words) or _NUMERIC_DATE.search(doc.text)
        for period in find_dates(doc.tokens, _ANY_DAY) if may_have_date else ():
            if not period.label:
                day = [f"day {period.first.day}"] if period.first == period.last else []
                add(DAY, [f"month {period.first.month}", *day], period.start, period.end)
        for value in doc.values:
            index = next(index for index, token in enumerate(doc.tokens) if token.start == value.start)
            unit = kinds_of("units").get(value.unit)
            if value.kind == "ordinal" and self.word(index - 1) == "the":
                add(DAY, [f"day {value.norm}"], value.start, value.end)
            elif value.kind in ("clock", "percent") or unit:
                add(unit or value.kind, [value.norm], value.start, value.end)
            elif product := self._versioned(doc, index, value):
                add(f"version {product}", [value.norm], value.start, doc.tokens[index].end)
            elif self.word(index - 1) not in words("changes.label"):
                # The noun that a number counts stays among the topic words.
                end = value.end if value.kind == "amount" else doc.tokens[index].end
                is_count = value.kind == "number" and value.unit.endswith(("s", "people", "children"))
                add(f"count {term(value.unit)}" if is_count else NUMBER, [value.norm], value.start, end)

    def _versioned(self, doc: Span, index: int, value: Value) -> str:
        """What a number is the version or model of: "Postgres 16", "python 3.12", "upgraded dayjs to v1.11.10"."""
        before = index - 1 - (value.kind == "version" and self.word(index - 1) == "to")
        if before < 0 or value.kind == "amount" or self.words[before] in words("core.stop", "changes.label"):
            return ""
        is_name = before > 0 and not doc.tokens[before].text.islower()
        return self.words[before] if (is_name or "." in value.norm) and self.words[before][0].isalpha() else ""

    def _read_terms(self) -> list[str]:
        phrases = (found for label, found in self.matches.items() if label in _WORDLESS)
        wordless = self.in_values.union(*(_ends_of(match) for found in phrases for match in found))
        # "After the review my salary is ..." is not about the review.
        if self.word(0) in ("after", "since") and "states lives_in" not in self.matches:
            subjects = (at for at, word in enumerate(self.words[:6]) if at > 1 and word in ("i", "we", "my", "our"))
            wordless.update(range(next(subjects, 0)))
        wordless.update(range(self._after_source()))
        stop, light = words("core.stop"), terms("light")
        found = [
            "" if index in wordless or word in stop or not any(map(str.isalnum, word)) else term(word)
            for index, word in enumerate(self.words)
        ]
        return ["" if one in light else one for one in found]

    def _after_source(self) -> int:
        """Where the news starts in "the vet says I ..." and "the clinic moved my ...". Who is behind it is no topic."""
        openings = (match for match in self.matches.get("marks source", ()) if 0 < match.start <= _LONGEST_SOURCE)
        match = next(openings, None)
        if not match or not {"i", "we"}.isdisjoint(self.words[: match.start]):
            return 0
        is_someone = any(at in self.names or term(self.words[at]) in terms("person") for at in range(match.start))
        return 0 if is_someone and self.words[match.end - 1] == "the" else match.start + 1


# The lists whose words tell how a thing is said, and not what it is about.
_WORDLESS = {f"marks {name}" for name in ("change", "now", "correction", "ending", "recent", "fresh", "filler")}


def _ends_of(match: Match) -> Iterable[int]:
    """A long phrase has skipped words in its middle, as in "cut the grant to 900". Those are kept."""
    is_short = match.end - match.start <= 2 or match.label == "marks filler"
    return range(match.start, match.end) if is_short else (match.start, match.end - 1)
