"""The word lists and gazetteers, joined with the ontology's nouns."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from pkmwiki.extraction.prose.vocabulary import given_names
from pkmwiki.language import groups, listed, table
from pkmwiki.model import Entity
from pkmwiki.ontology import Ontology
from pkmwiki.ontology.places import known_places

_MAX_ABBREVIATION = 6
Value = TypeVar("Value")


class Gazetteer(Generic[Value]):
    """Names and nouns of a few words, each with a value, looked up by the word at either end. The longest wins.

    `language.Matcher` reads patterns forwards. These are thousands of plain names, and are often read backwards.
    """

    def __init__(self, values: Mapping[str, Value]) -> None:
        self._values = {tuple(phrase.split()): value for phrase, value in values.items()}
        self.firsts: dict[str, int] = {}
        self._lasts: dict[str, int] = {}
        for words in sorted(self._values, key=len):
            self.firsts[words[0]] = self._lasts[words[-1]] = len(words)

    def starting(self, low: list[str], start: int) -> tuple[Value, int] | None:
        """The value of the phrase that starts here, and where it ends."""
        for end in range(min(start + self.firsts.get(low[start], 0), len(low)), start, -1):
            if (value := self._values.get(tuple(low[start:end]))) is not None:
                return value, end
        return None

    def ending(self, low: list[str], end: int) -> tuple[Value, int] | None:
        """The value of the phrase that ends here, and where it starts."""
        for start in range(max(end - self._lasts.get(low[end - 1], 0), 0), end):
            if (value := self._values.get(tuple(low[start:end]))) is not None:
                return value, start
        return None


class Known(NamedTuple):
    name: str
    type: str
    ambiguous: bool


class Noun(NamedTuple):
    singular: str
    type: str
    plural: bool = False


class Lexicon:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.words = {key: frozenset(entries) for key, entries in groups("entities.words").items()}
        self.grammar, self.verbs, self.never_names = (self.words[key] for key in ("grammar", "verbs", "never_names"))
        self.common_endings = listed("entities.words.common_endings")
        self.place_endings = listed("entities.words.place_endings")
        self.synonyms = table("entities.synonyms")
        self.plain_given = given_names()
        self.given = self.plain_given | {name.lower() for name in listed("names.given.ambiguous")}
        self.name_ends, self.name_starts = _by_entry("name_ends"), _by_entry("name_starts")
        self.surely_before, self.before, self.guess_before, self.after = (
            Gazetteer(_by_entry(key)) for key in ("surely_before", "before", "guess_before", "after")
        )
        self.tool_context, self.example_context, self.field_context = (
            Gazetteer(dict.fromkeys(listed(f"entities.{key}"), key))
            for key in ("tool_context", "example_context", "field_context")
        )
        self.known = Gazetteer(_well_known())
        self.nouns = Gazetteer(self._nouns())
        self.property_words = frozenset(
            noun.split()[0] for found in ontology.properties.values() if not found.is_relation for noun in found.nouns
        )
        self.animate = frozenset(name for name in ontology.types if ontology.is_a(name, ("person", "pet")))

    def _nouns(self) -> dict[str, Noun]:
        nouns = {noun: Noun(noun, kind.name) for kind in self.ontology.types.values() for noun in kind.nouns}
        plurals = {f"{noun}s": found._replace(plural=True) for noun, found in nouns.items()}
        informal = {
            word: nouns[usual]._replace(singular=word, plural=word in ("kids", "children"))
            for word, usual in self.synonyms.items()
            if usual in nouns
        }
        return plurals | self._written_apart(nouns) | informal | nouns

    def _written_apart(self, nouns: dict[str, Noun]) -> dict[str, Noun]:
        """Such as "mother in law", "mum-in-law" and "step dad", which must not pass for a mother or a father."""
        informal: dict[str, list[str]] = {}
        for word in self.words["kin_names"] & self.synonyms.keys():
            informal.setdefault(self.synonyms[word], []).append(word)
        spellings = {}
        for noun, found in nouns.items():
            prefix = next((word for word in self.words["noun_prefixes"] if noun.startswith(word)), "")
            first, *rest = (prefix, noun.removeprefix(prefix)) if prefix else noun.split("-")
            if found.type == "person" and rest:
                for parts in product(*([part, *informal.get(part, ())] for part in (first, *rest))):
                    for tail in (" ".join(parts[1:]), "-".join(parts[1:])):
                        spellings[f"{parts[0]} {tail}"] = spellings[f"{parts[0]}-{tail}"] = found
        return spellings

    def kin_role(self, name: str) -> str:
        """The role of a relative who is called just "Mum" or "Grandad", or nothing."""
        word = name.lower()
        return self.synonyms.get(word, word) if word in self.words["kin_names"] else ""

    def is_common(self, low: str) -> bool:
        """Whether a word is likelier an ordinary one than a name."""
        if low in self.grammar or low in self.verbs or low in self.never_names:
            return True
        common, singular = self.words["common"], low.removesuffix("s")
        if low in common or singular in common or singular in self.verbs or low in self.nouns.firsts:
            return True
        return len(low) > 6 and low.endswith(self.common_endings) and low not in self.given

    def ends_phrase(self, low: str) -> bool:
        """Whether a word cannot go on a noun phrase, so that the noun before it is the head."""
        if not low[:1].isalnum() or low in self.grammar or low in self.verbs:
            return True
        return low.endswith(("s", "ed", "ly")) and low not in self.words["nouns_like_verbs"]

    def is_verb(self, low: str) -> bool:
        """Whether a word may be the verb of the name before it."""
        if low in self.grammar:
            return low in self.words["auxiliaries"]
        return low.isalpha() and self.ends_phrase(low)

    def is_plain(self, name: str) -> bool:
        """Whether a name is just ordinary words and abbreviations."""
        return all(
            self.is_common(word.lower()) or (word.removesuffix("s").isupper() and len(word) <= _MAX_ABBREVIATION)
            for word in name.split()
        )


def is_also_a_word(name: str) -> bool:
    """Such as Will or Rust."""
    word = name.lower()
    is_given = word not in given_names() and word in map(str.lower, listed("names.given.ambiguous"))
    return is_given or (word in _well_known() and _well_known()[word].ambiguous)


def name_parts(entity: Entity, but: Collection[str]) -> dict[str, bool]:
    """A person's first and last names, except those in `but`, and for each whether it may be an ordinary word too."""
    parts = entity.name.split() if entity.type == "person" and " " in entity.name else []
    named = (part for part in parts if part.istitle() and part.isalpha() and len(part) > 2)
    return {part: part.lower() not in given_names() for part in named if part.casefold() not in but}


def _by_entry(name: str) -> dict[str, str]:
    """The type that each entry is listed under. The first that lists it wins."""
    return {entry: key for key, entries in reversed(groups(f"entities.{name}").items()) for entry in entries}


@cache
def _well_known() -> dict[str, Known]:
    lists: list[tuple[str, Iterable[str]]] = [("place", entries) for entries in known_places().values()]
    lists += groups("names.known").items()
    known: dict[str, Known] = {}
    for kind, entries in lists:
        for entry in entries:
            spellings = entry.split("=")
            for spelling in spellings:
                key = spelling.rstrip("?").lower()
                known.setdefault(key, Known(spellings[0].rstrip("?"), kind, spelling.endswith("?")))
    return known


@lru_cache(maxsize=4)
def lexicon(ontology: Ontology) -> Lexicon:
    return Lexicon(ontology)
