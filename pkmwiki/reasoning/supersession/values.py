"""Find the values in a claim, each with its kind: only values of one kind can contradict each other."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pkmwiki.reasoning.supersession.lexicon import base_form, english
from pkmwiki.reasoning.supersession.phrases import Word

# The parts of a moment. They are compared one by one, so that "March" agrees with "March 7".
WHEN = frozenset({"year", "month", "day", "weekday", "clock"})
DAYS = WHEN - {"clock"}
# Any claim may have a value of these kinds. A dose or a port says more about its thing.
COMMON = WHEN | {"amount", "duration", "percent", "times"}
# A rent or a salary seldom changes by more than this factor at once.
MAX_STEP = 2.5
_ISO_DATE = re.compile(r"(\d{4})-(\d\d)(?:-(\d\d))?")
_SLASHED_DATE = re.compile(r"\d\d?/\d\d?(/\d{2,4})?")
_CLOCK = re.compile(r"(\d\d?)(?:[:.](\d\d))?(am|pm)?")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_QUANTITY = re.compile(r"~?([$€£¥₹]?)(\d[\d,.]*(?:-\d[\d,.]*)?)([a-z%€]*)\+?")
_YEAR = re.compile(r"(19|20)\d\d")
_VERSION = re.compile(r"v\d[\d.]*|\d+\.\d+\.[\d.x]+")
_NOTHING = Word("", "", "", frozenset())


class Value(NamedTuple):
    kind: str  # one of WHEN, a unit's family, "of:TERM" for a product's version, or "count:TERM"
    text: str
    start: int
    end: int


def family(kind: str) -> str:
    return "when" if kind in WHEN else kind


def is_number(text: str) -> bool:
    return text.replace(".", "", 1).isdecimal()


def is_within(first: str, second: str, factor: float) -> bool:
    smaller, larger = sorted((float(first), float(second)))
    return larger <= factor * smaller + 1


def is_a_step(before: frozenset[str], after: frozenset[str]) -> bool:
    if len(before) > 1 or len(after) > 1 or before == after:
        return False
    (first,), (second,) = before, after
    if first.startswith(f"{second}.") or second.startswith(f"{first}."):
        return False
    if not (is_number(first) and is_number(second)):
        return not is_number(first) and not is_number(second)
    return is_within(first, second, MAX_STEP)


def find_values(words: Sequence[Word]) -> list[Value]:
    lexicon = english()
    values: list[Value] = []
    for index, word in enumerate(words):
        if values and index < values[-1].end:
            continue
        if "number" in word.classes:
            values += _moment(words, index) or _quantity(words, index)
        elif word.form in lexicon.weekdays:
            values.append(Value("weekday", lexicon.weekdays[word.form], index, index + 1))
        elif word.text in lexicon.months and _is_month(words, index):
            values.append(Value("month", lexicon.months[word.text], index, index + 1))
        elif word.text in ("noon", "midday", "midnight"):
            values.append(Value("clock", "0:00", index, index + 1))
        elif "code" in word.classes and word.form not in lexicon.kinds and (kind := _code_kind(word.text)):
            text = word.text.removeprefix("v") if kind == "version" else word.text
            product = _at(words, index - 1)
            kind = f"of:{product.term}" if kind == "version" and "name" in product.classes else kind
            values.append(Value(kind, text, index, index + 1))
    return values


def _at(words: Sequence[Word], index: int) -> Word:
    return words[index] if 0 <= index < len(words) else _NOTHING


def _is_month(words: Sequence[Word], index: int) -> bool:
    """Tell the month from the verb "may" and the name Jan."""
    before, after = _at(words, index - 1), _at(words, index + 1)
    if "number" in before.classes or "number" in after.classes:
        return True
    return before.form in english().time_leads or before.text in ("next", "this", "due", "is", "now")


def _code_kind(text: str) -> str:
    if _VERSION.fullmatch(text):
        return "version"
    if "@" in text:
        return "email"
    if text[0] in "/~":
        return "path"
    if re.search(r"\.(com|org|net|io|dev|app|co|local|internal)\b", text):
        return "host"
    return "code" if "-" in text else ""


def _moment(words: Sequence[Word], index: int) -> list[Value]:
    lexicon = english()
    text, before, after = words[index].term, _at(words, index - 1), _at(words, index + 1)
    if date := _ISO_DATE.fullmatch(text):
        parts = zip(("year", "month", "day"), date.groups(), strict=True)
        return [Value(kind, str(int(part)), index, index + 1) for kind, part in parts if part]
    if _SLASHED_DATE.fullmatch(text):
        return [Value("day", text, index, index + 1)]
    beside_month = before.text in lexicon.months or after.text in lexicon.months
    ordinal = _ORDINAL.fullmatch(text)
    if (ordinal and (beside_month or not after.term)) or (beside_month and text.isdecimal() and len(text) <= 2):
        return [Value("day", (ordinal[1] if ordinal else text).lstrip("0"), index, index + 1)]
    is_counted = after.term and "name" not in after.classes
    if _YEAR.fullmatch(text) and (beside_month or (before.text in ("in", "since", ",", "(") and not is_counted)):
        return [Value("year", text, index, index + 1)]
    if clock := _CLOCK.fullmatch(text):
        has_suffix = after.text in ("am", "pm", "o'clock")
        if has_suffix or clock[3] or ":" in text or (before.text == "at" and not after.term and int(clock[1]) <= 12):
            return [Value("clock", f"{int(clock[1]) % 12}:{clock[2] or '00'}", index, index + 1 + has_suffix)]
    return []


def _quantity(words: Sequence[Word], index: int) -> list[Value]:
    lexicon = english()
    word, before, after = words[index], _at(words, index - 1), _at(words, index + 1)
    if ordinal := _ORDINAL.fullmatch(word.term):
        return [Value(after.form, ordinal[1], index, index + 2)] if after.form in lexicon.measures else []
    if word.term.count(".") == 3:
        return [Value("host", word.term, index, index + 1)]
    quantity = _QUANTITY.fullmatch(word.term)
    if not quantity:
        return [Value("code", word.term, index, index + 1)]
    currency, number, suffix = quantity[1], quantity[2].replace(",", ""), quantity[3]
    if suffix == "k" and re.fullmatch(r"\d{1,9}(\.\d+)?", number):
        number, suffix = str(round(float(number) * 1000)), ""
    if currency or suffix == "€":
        return [Value("amount", number.removesuffix(".00"), index, index + 1)]
    if suffix:
        kind = "percent" if suffix == "%" else lexicon.units.get(base_form(suffix), f"count:{suffix}")
        return [Value(kind, number, index, index + 1)]
    if before.form in lexicon.measures:
        return [Value(before.form, number, index - 1, index + 1)]
    if "label" in before.classes:
        return []
    if _at(words, index + 2).text == "old" or before.text in ("turned", "turning", "turns", "aged"):
        return [Value("age", number, index, index + 1 + (after.form in lexicon.units))]
    if after.form in lexicon.units:
        return [Value(lexicon.units[after.form], number, index, index + 2)]
    if _VERSION.fullmatch(number) and not before.term:
        return [Value("version", number, index, index + 1)]
    is_version = word.text[0].isdigit() and "," not in word.text and "speaker" not in _at(words, index - 2).classes
    if is_version and _is_product(before) and ("name" in before.classes or not after.term):
        return [Value(f"of:{before.term}", number, index, index + 1)]
    if (
        after.term
        and not after.classes & {"number", "past"}
        and (after.form != after.text or not _YEAR.fullmatch(word.term))
    ):
        return [Value(f"count:{_counted(words, index + 1)}", number, index, index + 1)]
    return [Value(_bare_kind(words, index, number), number, index, index + 1)]


def _is_product(word: Word) -> bool:
    plain = {"light", "verb", "past", "lasting", "number", "vague", "being", "person", "agent"}
    return bool(word.term) and not word.classes & plain and not word.text.endswith("ing")


def _counted(words: Sequence[Word], index: int) -> str:
    """The noun in "8 project cards": the first plural, or else the first word."""
    for word in words[index : index + 3]:
        if not word.term:
            break
        if word.form != word.text:
            return word.term
    return words[index].term


def _bare_kind(words: Sequence[Word], index: int, number: str) -> str:
    """A number with no unit: "the port is now 5433", "Mira is 11", or else an amount."""
    for word in reversed(words[:index]):
        if word.form in english().measures - {"flat", "apartment"}:
            return word.form
    subject = [word for word in words[:index] if word.term or "speaker" in word.classes or "pronoun" in word.classes]
    is_being = all(word.classes & {"speaker", "pronoun", "person", "being"} for word in subject)
    has_copula = any(word.text in ("am", "is", "'s") for word in words[max(0, index - 3) : index])
    return "age" if subject and is_being and has_copula and len(number) <= 2 else "amount"
