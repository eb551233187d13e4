"""The word lists and phrases of the data files, loaded once and put into the shapes that matching needs."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import Stemmer

from pkmwiki import yamlio
from pkmwiki.reasoning.supersession.phrases import PhraseBook

_DATA = Path(__file__).parents[1] / "languages" / "en"


def base_form(word: str) -> str:
    """A lower-case word without its plural or third-person -s. Unlike a stem, it keeps the tense."""
    if word.endswith(("tches", "shes", "sses", "nches")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word[-2] != "s" else word


class Lexicon:
    """A `form` is a word's base form. A `term` is its stem, or the stem of the first of its synonyms."""

    def __init__(self, words: Mapping[str, Any], life: Mapping[str, Any]) -> None:
        self._stem = Stemmer.Stemmer("english").stemWord
        self._synonyms = {
            self._stem(word): self._stem(group.split()[0])
            for group in words["synonyms"].split(",")
            for word in group.split()
        }
        self.spellings = _pairs(words["spellings"])
        self.classes = _invert({name: _forms(listed) for name, listed in words["classes"].items()})
        self.vague, self.transparent, self.several, self.commitments, self.light = (
            self.terms(words["classes"][name]) for name in ("vague", "transparent", "several", "commitment", "light")
        )
        self.narrowing, self.marked = self.terms(words["narrowing"]), self.terms(words["marked"])
        self.measured = self.terms(words["measured"])
        self.agents = self.terms(words["classes"]["agent"])
        self.people = self.terms(words["classes"]["person"]) | self.agents
        self.verbs = self.terms(words["classes"]["verb"]) | self.light
        self.sides = {
            self.term(word): (group, side)
            for group, contrast in enumerate(words["contrasts"])
            for side, members in enumerate(contrast.split())
            for word in members.split("/")
        }
        self._read_values(words)
        self._read_life(life)
        self._read_matters(life["matters"])
        groups = {name: _forms(listed) for name, listed in {**words["classes"], **life["groups"]}.items()}
        groups |= {name: _forms(f"{name} {listed}") for name, listed in life["kinds"].items()}
        self.phrases = PhraseBook(groups, base_form)
        for name, listed in words["phrases"].items():
            self.phrases.add(listed, name)
        for name, listed in words["attributes"].items():
            self.phrases.add(listed, "attribute", name)
        for section in ("slots", "transitions"):
            for name, entry in life[section].items():
                for role in ("says", "hints", "state", "by", "unless"):
                    self.phrases.add(entry.get(role, ""), role, name)

    def term(self, word: str) -> str:
        stem: str = self._stem(word)
        return str(self._synonyms.get(stem, stem))

    def terms(self, listed: str) -> frozenset[str]:
        return frozenset(map(self.term, listed.split()))

    def _read_values(self, words: Mapping[str, Any]) -> None:
        self.numbers = {word: str(number) for number, word in enumerate(words["numbers"].split(), 2)}
        self.numbers |= _pairs(words["number_words"])
        self.ordinals = {self.term(word): number for number, word in enumerate(words["ordinals"].split(), 2)}
        self.months = {
            spelling: str(number)
            for number, month in enumerate(words["months"].split(), 1)
            for spelling in (month, month[:3], month[:4] if number == 9 else month)
        }
        self.weekdays = {base_form(name): day[:3] for day in words["weekdays"].split() for name in day.split("/")}
        self.calendar = self.months.keys() | self.weekdays.keys()
        self.time_leads = _forms(words["time_leads"])
        self.rates = _pairs(words["rates"])
        self.periods = self.terms(words["periods"])
        self.units = {form: kind for kind, listed in words["units"].items() for form in _forms(listed)}
        self.measures = _forms(words["measures"])

    def _read_life(self, life: Mapping[str, Any]) -> None:
        self.kinds = _invert({self.term(kind): _forms(listed) for kind, listed in life["kinds"].items()})
        self.alternatives = self.terms(life["alternatives"])
        self.personal = self.terms(life["personal"])
        self.roles = self.terms(life["roles"])
        self.singling = self.terms(life["singling"])
        self.wholes = self.terms(life["wholes"])
        self.regions = self.terms(life["regions"])
        self.located, self.repeatable = (
            self.terms(" ".join(name for name, entry in life["slots"].items() if flag in entry))
            for flag in ("named", "several")
        )
        self.sorts = {
            name: self.terms(entry["sorts"]) for name, entry in life["transitions"].items() if "sorts" in entry
        }
        domains = {**life["slots"], **life["transitions"]}
        self.household, self.anyone, self.same_thing, self.others, self.newcomer = (
            frozenset(name for name, entry in domains.items() if flag in entry)
            for flag in ("household", "anyone", "same_thing", "others", "newcomer")
        )

    def _read_matters(self, matters: Mapping[str, str]) -> None:
        self.matters = _invert({name: self.terms(listed.replace("/", "")) for name, listed in matters.items()})
        self.stands_for = _invert({name: self.terms(listed.partition("/")[0]) for name, listed in matters.items()})


@cache
def english() -> Lexicon:
    names = ("change_words", "life_domains", "life_transitions", "matters")
    words, domains, transitions, matters = (yamlio.load_file(_DATA / f"{name}.yaml") for name in names)
    return Lexicon(words, {**domains, **transitions, **matters})


def _forms(listed: str) -> frozenset[str]:
    return frozenset(map(base_form, listed.split()))


def _pairs(listed: str) -> dict[str, str]:
    return {key.strip(): value.strip() for key, value in (pair.split(":") for pair in listed.split(","))}


def _invert(groups: Mapping[str, Iterable[str]]) -> dict[str, frozenset[str]]:
    inverted: dict[str, frozenset[str]] = {}
    for name, members in groups.items():
        for member in members:
            inverted[member] = inverted.get(member, frozenset()) | {name}
    return inverted
