"""The word lists in `data/`, each read when it is first needed."""

from functools import cache
from pathlib import Path


@cache
def word_lists(name: str) -> dict[str, list[str]]:
    """The `label: word word ...` lines of a file. A label may stand on several lines."""
    lists: dict[str, list[str]] = {}
    for line in (Path(__file__).parent / "data" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            label, _, words = line.partition(":")
            lists.setdefault(label, []).extend(words.split())
    return lists


@cache
def cue_words(label: str) -> frozenset[str]:
    return frozenset(word_lists("cues")[label])
