"""Fit sections of lines into a number of tokens."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_PIECE = re.compile(r"[A-Z]?[a-z]{1,8}|[A-Z]{1,3}|[0-9]{1,2}|[!-/:-@\[-`{-~]{1,2}|\n|[ \t]{2,8}")
_CHARACTERS_A_TOKEN = 4
_PIECES_A_SPARE = 20  # a margin of 5%
_FURTHER_BYTES_A_TOKEN = 2  # after the first byte of each character
_MOST_MISSES = 20


def count_tokens(text: str) -> int:
    """An estimate that errs high, as each model has its own tokenizer. A whole never counts more than its parts."""
    # A character of Chinese or Japanese is about a token, and one of Cyrillic, Greek or Arabic about half of one.
    wide = len(text.encode("utf-8", "replace")) - len(text)
    pieces = len(_PIECE.findall(text)) + math.ceil(wide / _FURTHER_BYTES_A_TOKEN)
    return max(pieces + math.ceil(pieces / _PIECES_A_SPARE), math.ceil(len(text) / _CHARACTERS_A_TOKEN))


class Line(NamedTuple):
    text: str
    ids: tuple[str, ...]  # what it shows; nothing is shown twice
    type: str = "claim"
    group: str = ""  # the chosen lines of one group stand together


class Section(NamedTuple):
    name: str
    heading: str
    lines: Sequence[Line]  # the most wanted first
    share: float  # of the budget, which it may take before the other sections have had theirs

    def tokens(self) -> int:
        return count_tokens(f"\n## {self.heading}\n") + sum(count_tokens(f"{line.text}\n") for line in self.lines)


def pack(sections: Sequence[Section], budget: int, rounds: int = 4) -> dict[str, list[Line]]:
    """Each section takes its share, in the order given. What is left is then offered to each in growing shares."""
    chosen: dict[str, set[int]] = {section.name: set() for section in sections}
    spent = dict.fromkeys(chosen, 0)
    shown: set[str] = set()
    for factor in (1, 2, 4, math.inf)[:rounds]:
        for section in sections:
            misses = 0
            for number, line in enumerate(section.lines):
                if shown.issuperset(line.ids):
                    continue
                heading = "" if chosen[section.name] else f"\n## {section.heading}\n"
                cost = count_tokens(f"{heading}{line.text}\n")
                is_within_share = heading or spent[section.name] + cost <= section.share * factor * budget
                if is_within_share and sum(spent.values()) + cost <= budget:
                    chosen[section.name].add(number)
                    spent[section.name] += cost
                    shown.update(line.ids)
                elif not is_within_share or (misses := misses + 1) > _MOST_MISSES:
                    break
    return {section.name: _grouped([section.lines[n] for n in sorted(chosen[section.name])]) for section in sections}


def _grouped(lines: list[Line]) -> list[Line]:
    groups = list(dict.fromkeys(line.group for line in lines))
    return sorted(lines, key=lambda line: groups.index(line.group))


def clipped(text: str, budget: int, mark: str = "\n[cut short to fit]") -> str:
    """The whole lines that fit, or else the whole words; empty if none does."""
    if count_tokens(text) <= budget:
        return text
    room = budget - count_tokens(mark)
    kept = _leading(text.splitlines(keepends=True), room)
    if count_tokens(kept) < room / 2:
        kept = _leading(re.findall(r"\S{1,40}\s*|\s+", text), room)
    return kept.rstrip() + mark if kept.strip() else ""


def _leading(parts: Iterable[str], room: int) -> str:
    kept = []
    for part in parts:
        room -= count_tokens(part)
        if room < 0:
            break
        kept.append(part)
    return "".join(kept)
