"""Load the patterns, which are data, on first use."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pkmwiki import yamlio

_FRAGMENT = re.compile(r"\{([A-Z_]+)\}")
_ANCHORS = b"kpc/gbu"  # rare in prose, and between them in nearly every hint


class HintGroup(NamedTuple):
    finder: re.Pattern[bytes]  # matches from the character that the hints share
    hints: dict[bytes, int]  # each with that character's place in it


class Rule(NamedTuple):
    pattern: re.Pattern[str]
    before: re.Pattern[str] | None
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
        anchor = next((byte for byte in _ANCHORS if byte in hint), hint[0])
        groups.setdefault(anchor, {})[hint] = hint.index(anchor)
    return tuple(HintGroup(_finder(anchor, hints), hints) for anchor, hints in groups.items())


@cache
def hints_in_other_scripts() -> tuple[str, ...]:
    return tuple(hint for hint in _hints() if not hint.isascii())


def _hints() -> list[str]:
    return [hint for rule in _data("secrets")["rules"] for hint in rule["hints"]]


def _finder(anchor: int, hints: dict[bytes, int]) -> re.Pattern[bytes]:
    endings = (b"%s(?<=%s)" % (re.escape(hint[at + 1 :]), re.escape(hint)) for hint, at in hints.items())
    return re.compile(b"%s(?:%s)" % (re.escape(bytes([anchor])), b"|".join(endings)))


@cache
def rules_for(hint: bytes) -> tuple[Rule, ...]:
    return tuple(
        Rule(
            _compile(rule["pattern"], "secrets"),
            _compile(rf"(?:{rule['before']})\Z", "secrets") if "before" in rule else None,
            rule["judge"],
        )
        for rule in _data("secrets")["rules"]
        if hint.decode() in rule["hints"]
    )


@cache
def token_shapes() -> re.Pattern[str]:
    shapes = "|".join(_data("secrets")["tokens"].values())
    return _compile(rf"{{TOKEN_START}}(?:{shapes})", "secrets", re.ASCII)


@cache
def shape(name: str) -> re.Pattern[str]:
    return _compile(f"{{{name}}}", "secrets")


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(_data("secrets")["words"][name].split())


@cache
def orders() -> tuple[tuple[str, re.Pattern[str]], ...]:
    return tuple((order["what"], _compile(order["pattern"], "orders")) for order in _data("orders")["orders"])
