"""Load the patterns, which are data, on first use."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pkmwiki import yamlio

_FRAGMENT = re.compile(r"\{([A-Z_]+)\}")
_ANCHORS = b"k,:-pwgbcu"  # rare in prose, and between them in nearly every hint


class HintGroup(NamedTuple):
    finder: re.Pattern[bytes]  # matches from the character that the hints share
    hints: dict[bytes, list[tuple[bytes, int]]]  # for what it matched: the possible hints, and that character's place


class Rule(NamedTuple):
    pattern: re.Pattern[str]
    before: str | None  # this and `each` are compiled only once `pattern` has matched
    each: str | None
    judge: str


@cache
def _data(name: str) -> dict[str, Any]:
    return yamlio.load_file(Path(__file__).with_name(f"{name}.yaml"))


def _compile(pattern: str, file: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    while _FRAGMENT.search(pattern):
        pattern = _FRAGMENT.sub(lambda name: f"(?:{_data(file)['fragments'][name[1]]})", pattern)
    return re.compile(pattern, flags | re.VERBOSE)


@cache
def hint_groups() -> tuple[HintGroup, ...]:
    """A pass over the text for each hint is too slow, and so is one pattern for them all.

    A pattern that starts with one rare character is as fast as a single `find`, so hints that share one share a pass.
    """
    groups: dict[int, dict[bytes, int]] = {}
    for hint in (hint.encode() for hint in _hints() if hint.isascii()):
        # An anchor with something after it is ruled out faster.
        anchor = next((byte for part in (hint[:-1], hint) for byte in _ANCHORS if byte in part), hint[0])
        groups.setdefault(anchor, {})[hint] = hint.index(anchor)
    return tuple(_group(anchor, hints) for anchor, hints in groups.items())


@cache
def hints_in_other_scripts() -> tuple[str, ...]:
    return tuple(hint for hint in _hints() if not hint.isascii())


def _hints() -> list[str]:
    return [hint for rule in _data("secrets")["rules"] for hint in rule["hints"]]


def _group(anchor: int, hints: dict[bytes, int]) -> HintGroup:
    tails = {hint: hint[at:] for hint, at in hints.items()}
    endings: dict[bytes, list[bytes]] = {}  # by the character after the anchor, which rules out most at once
    # Longest first, so that every other hint at the same place has a beginning of the match as its tail.
    for hint, tail in sorted(tails.items(), key=lambda item: -len(item[1])):
        unless = _data("secrets")["not hints"].get(hint.decode(), "").encode()
        whole = b"" if hint == tail else b"(?<=%s)" % re.escape(hint)
        endings.setdefault(tail[1:2], []).append(re.escape(tail[2:]) + whole + unless)
    branches = (b"%s(?:%s)" % (re.escape(second), b"|".join(rest)) for second, rest in endings.items())
    return HintGroup(
        re.compile(b"%s(?:%s)" % (re.escape(bytes([anchor])), b"|".join(branches))),
        {tail: [(hint, at) for hint, at in hints.items() if tail.startswith(tails[hint])] for tail in tails.values()},
    )


@cache
def rules_for(hint: bytes) -> tuple[Rule, ...]:
    return tuple(
        Rule(compiled(rule["pattern"]), rule.get("before"), rule.get("each"), rule["judge"])
        for rule in _data("secrets")["rules"]
        if hint.decode() in rule["hints"]
    )


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return _compile(pattern, "secrets", re.IGNORECASE | re.ASCII)  # folding all of Unicode is much slower


@cache
def token_shapes() -> re.Pattern[str]:
    shapes = "|".join(_data("secrets")["tokens"].values())
    return _compile(rf"{{TOKEN_START}}(?:{shapes})", "secrets", re.ASCII)


@cache
def shape(name: str) -> re.Pattern[str]:
    return compiled(f"{{{name}}}")


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(_data("secrets")["words"][name].split())


@cache
def orders() -> tuple[tuple[str, re.Pattern[str]], ...]:
    return tuple((order["what"], _compile(order["pattern"], "orders")) for order in _data("orders")["orders"])
