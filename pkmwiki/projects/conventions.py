"""Tell a rule for how to work from a requirement of the product, and both from a wish for the task in hand."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pkmwiki.language import parse
from pkmwiki.projects.cues import lists_in, says
from pkmwiki.text import width

_SHORTEST, _BRIEF, _LONGEST = 12, 80, 360  # letters
_WEIGHTS = {"standing": 4, "habit": 3, "directive": 3, "normative": 1, "contrast": 2, "general": 1, "practice": 1}
_LISTS = (*_WEIGHTS, "task", "one_off")
_ORDERS = frozenset({"standing", "habit", "directive", "normative"})
_LEAST = 2  # the strength from which a sentence is kept
_NAME_IN_CODE = re.compile(r"\b[a-z]+_[a-z]\w*\b|`[A-Za-z]+[A-Z][a-z]\w*`")
_BETWEEN_CLAUSES = frozenset({",", ";", "、", "but"})


class Rule(NamedTuple):
    strength: int
    is_convention: bool  # it says how to work; else it says what the product must do


@lru_cache(maxsize=1024)
def rule_in(sentence: str) -> Rule | None:
    """What a sentence of the user's lays down for the future, if anything."""
    said = parse(sentence)
    if not _SHORTEST <= width(sentence) <= _LONGEST or sentence.rstrip(". ").endswith((":", "：")):
        return None
    is_list = sentence.count(" - ") > 2  # that lost its line breaks when it was pasted
    if is_list or (said.is_question and not says("polite_order", said)):
        return None
    whole = lists_in(said.words, *_LISTS) & _WEIGHTS.keys()
    if whole.isdisjoint(_ORDERS):
        return None
    found = whole - _ORDERS
    for is_break, group in groupby(said.words, _BETWEEN_CLAUSES.__contains__):
        cues = set() if is_break else lists_in(tuple(group), *_LISTS)
        # "Make the link always visible" is one change. "Update the script to lint before pushing" holds a rule.
        if "one_off" not in cues:
            found |= cues & ({"standing"} if "task" in cues else _ORDERS)
    strength = sum(_WEIGHTS[name] for name in found)
    # A long sentence may speak of a test or a commit by the way.
    if found.isdisjoint(_ORDERS) or strength - ("practice" in found and width(sentence) > _BRIEF) < _LEAST:
        return None
    is_broad = not found.isdisjoint(("standing", "practice", "general", "contrast"))
    if not is_broad and "habit" not in found and _NAME_IN_CODE.search(sentence):
        return None  # "parse_row should not take a flag" asks for one edit
    is_addressed = not found.isdisjoint(("standing", "habit")) and (is_broad or not says("one_thing", said))
    return Rule(strength, is_addressed or "practice" in found)
