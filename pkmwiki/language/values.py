"""Find the numbers in a sentence, each with its kind and unit."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pkmwiki.language.tokenizer import CURRENCIES, Token
from pkmwiki.language.wordlists import table, words

_CLOCK = re.compile(r"([01]?\d|2[0-3])(?::([0-5]\d))?([ap]m)?")
_QUANTITY = re.compile(rf"([{CURRENCIES}]?)(-?\d{{1,18}}(?:,\d{{3}}){{0,5}}(?:\.\d+)?)-?([a-z%]*)(?:[-/][a-z-]+)?\+?")
_VERSION = re.compile(r"v\d+(?:\.\d+)*|\d+(?:\.[\dx]+){2,}")

Kind = Literal["amount", "percent", "clock", "ordinal", "version", "number"]


class Value(NamedTuple):
    kind: Kind
    norm: str  # the same for "$67,000" and "67k dollars", and for "7pm" and "19:00"
    unit: str  # a currency's sign, or the word that a number counts: "kg", "cats"; else empty
    start: int
    end: int


def find_values(tokens: Sequence[Token]) -> Iterator[Value]:
    for index, token in enumerate(tokens):
        after = tokens[index + 1] if index + 1 < len(tokens) else token._replace(norm="", kind="punctuation")
        if token.kind in ("number", "code") and _VERSION.fullmatch(token.norm):
            yield Value("version", token.norm.removeprefix("v"), "", token.start, token.end)
        elif (token.kind == "number" or token.norm in words("core.number")) and (
            found := _clock(token, after) or _quantity(token, after)
        ):
            yield found


def _clock(token: Token, after: Token) -> Value | None:
    found = _CLOCK.fullmatch(token.norm)
    apart = after.norm.replace(".", "") if after.norm in ("am", "pm", "a.m", "p.m") else ""
    if not found or not (found[2] or found[3] or apart):
        return None
    half, hour = found[3] or apart, int(found[1])
    hour = hour % 12 + 12 * (half == "pm") if half else hour
    return Value("clock", f"{hour}:{found[2] or '00'}", "", token.start, after.end if apart else token.end)


def _quantity(token: Token, after: Token) -> Value | None:
    found = _QUANTITY.fullmatch(table("core.number_value").get(token.norm, token.norm))
    if not found:
        return None
    currency, number, unit, end = found[1], found[2].replace(",", ""), found[3], token.end
    if unit in ("st", "nd", "rd", "th"):
        return Value("ordinal", number, "", token.start, end)
    if unit == "k":
        number, unit = str(round(float(number) * 1000)), ""
    is_unit = after.norm in ("%", *CURRENCIES) or (after.kind == "word" and after.norm not in words("core.stop"))
    if not unit and not currency and is_unit:
        unit, end = after.norm, after.end
    unit = currency or table("core.unit_sign").get(unit, unit)
    kind: Kind = "percent" if unit == "%" else "amount" if unit and unit in CURRENCIES else "number"
    return Value(kind, number.removesuffix(".00") if kind == "amount" else number, unit, token.start, end)
