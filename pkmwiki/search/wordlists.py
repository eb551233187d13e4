"""The word lists in `data/`, each read when it is first needed."""

from functools import cache
from pathlib import Path


def word_groups(name: str) -> list[tuple[str, list[str]]]:
    """The `label: word word ...` lines of a file."""
    lines = (Path(__file__).parent / "data" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    parts = (line.partition(":") for line in lines if line and not line.startswith("#"))
    return [(label, words.split()) for label, _, words in parts]


@cache
def word_lists(name: str) -> dict[str, list[str]]:
    """The words of all the lines that share a label."""
    lists: dict[str, list[str]] = {}
    for label, words in word_groups(name):
        lists.setdefault(label, []).extend(words)
    return lists


@cache
def cue_words(label: str) -> frozenset[str]:
    return frozenset(word_lists("cues")[label])
