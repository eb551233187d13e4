"""What the rules know of a single word: its classes, and its forms as a verb or a noun."""

from functools import cache, lru_cache

from pkmwiki import language
from pkmwiki.language.dates import month_numbers


@cache
def words(*names: str) -> frozenset[str]:
    """The words of these lists. A name without a file is that of a class in word_classes.yaml."""
    return language.words(*(name if "." in name else f"word_classes.{name}" for name in names))


def is_month(word: str) -> bool:
    return word in month_numbers()


@cache
def given_names() -> frozenset[str]:
    """In lower case, without those that are ordinary words too."""
    return frozenset(name.lower() for name in words("names.given.plain", "names.given.female", "names.given.male"))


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
