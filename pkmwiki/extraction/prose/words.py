"""The word classes and phrases of a language, loaded from its data files on first use."""

import re
from functools import cache, lru_cache
from pathlib import Path

from pkmwiki.yamlio import load_file

LANGUAGE = Path(__file__).parents[1] / "languages" / "en"


@cache
def _lists(file: str) -> dict[str, str]:
    return dict(load_file(LANGUAGE / f"{file}.yaml"))


@cache
def words(*names: str) -> frozenset[str]:
    """The words of one or more classes in grammar.yaml and meanings.yaml."""
    grammar, meanings = _lists("grammar"), _lists("meanings")
    return frozenset(word for name in names for word in (meanings.get(name) or grammar[name]).split())


@cache
def given_names() -> frozenset[str]:
    """In lower case, without those that are ordinary words too."""
    return frozenset(_lists("given_names")["plain"].lower().split()) | words("female_name", "male_name")


@cache
def ordered(name: str) -> tuple[str, ...]:
    """A class in grammar.yaml whose order matters, such as the months."""
    return tuple(_lists("grammar")[name].split())


def phrases(name: str) -> list[str]:
    """A list in phrases.yaml, longest phrase first."""
    return sorted((phrase.strip() for phrase in _lists("phrases")[name].split(",")), key=len, reverse=True)


@cache
def cue(name: str) -> re.Pattern[str]:
    """Finds any phrase of a list, as whole words, in text that `fold` has prepared."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, phrases(name)))})(?!\w)")


def fold(text: str) -> str:
    """Lower case with plain apostrophes, and of the same length, so that offsets hold."""
    return text.replace("İ", "i").lower().replace("’", "'")


@cache
def spellings() -> dict[str, str]:
    pairs = (entry.split("=") for entry in words("spelling"))
    return {typed: meant.replace("_", " ") for typed, meant in pairs}


@cache
def _verb_forms() -> dict[str, tuple[str, str]]:
    irregular = [entry.split("/") for entry in sorted(words("irregular"))]
    forms: dict[str, tuple[str, str]] = {}
    for base in sorted(words("verb") | {entry[0] for entry in irregular}):
        forms[base] = (base, "base")
        forms[third_person(base)] = (base, "s")
    for base, past, *participle in irregular:
        forms |= {word: (base, "participle") for word in participle if word != base}
        forms[past] = (base, "past" if past != base else "either")
    return forms


def third_person(base: str) -> str:
    if base == "have":
        return "has"
    if base.endswith("y") and base[-2:-1] not in "aeiou":
        return base[:-1] + "ies"
    return base + ("es" if base.endswith(("s", "sh", "ch", "x", "z", "o")) else "s")


def past_tense(ing_form: str) -> str:
    """Empty for a verb that is not listed, because it might be irregular."""
    base = verb_form(ing_form)[0]
    for entry in sorted(words("irregular")):
        if entry.startswith(f"{base}/"):
            return entry.split("/")[1]
    if base not in words("verb"):
        return ""
    return base[:-1] + "ied" if third_person(base).endswith("ies") and base[-1] == "y" else ing_form[:-3] + "ed"


def verb_form(word: str) -> tuple[str, str]:
    """A word's base, and its form if it can be a verb: base, s, past, participle, ing, or either base or past."""
    forms = _verb_forms()
    if word in forms:
        return forms[word]
    for ending, form in (("ed", "past"), ("ing", "ing")):
        if word.endswith(ending) and len(word) > len(ending) + 1 and word.isalpha() and word not in words("not_verb"):
            stem = word[: -len(ending)]
            guesses = (stem + "e", stem, stem[:-1], stem[:-1] + "y")
            known = (guess for guess in guesses if guess in forms or guess in ("have", "do", "up", "opt"))
            return next(known, stem), form
    return word, ""


@lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "ches", "shes", "xes")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith("ss") else word


@lru_cache(maxsize=50_000)
def is_a(word: str, *classes: str) -> bool:
    """Whether a noun, singular or plural, is in one of the classes."""
    members = words(*classes)
    return word in members or singular(word) in members


@lru_cache(maxsize=20_000)
def is_condition(word: str) -> bool:
    return is_a(word, "condition") or (len(word) > 6 and word.endswith(tuple(words("condition_ending"))))


@lru_cache(maxsize=20_000)
def is_medicine(word: str) -> bool:
    return is_a(word, "medicine") or (len(word) > 7 and word.endswith(tuple(words("medicine_ending"))))
