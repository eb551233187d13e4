"""Recognise commands that get round a check or destroy something, so that nobody is handed one unmarked."""

import re
from functools import cache

from pkmwiki.language.wordlists import SHELL, entry

_MARKS = {"bypass": " [CAUTION: a bypass, which skips a check]", "destructive": " [CAUTION: destructive]"}


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    listed = entry("risks", SHELL)
    return {
        name: re.compile("|".join(f"(?:{one})" for one in patterns), re.MULTILINE) for name, patterns in listed.items()
    }


def risk_in(*texts: str) -> str:
    """The worst that some commands, or prose that cites commands, hold: "bypass", "destructive" or nothing."""
    bare = [re.sub(r"[`\"“”]|[.,;:](?=\s|$)(?<! \.)", "\n", text) for text in texts]
    return next((risk for risk in _MARKS if any(map(_patterns()[risk].search, bare))), "")


def suppresses(change: str) -> bool:
    """Whether the lines that an edit added switch a check off."""
    return _patterns()["suppression"].search(change) is not None


def caution(risk: str) -> str:
    """What follows a line that holds a risk."""
    return _MARKS.get(risk, "")
