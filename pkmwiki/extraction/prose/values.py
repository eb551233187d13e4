"""Tell the kinds of value that words hold: names, dates, amounts and numbers."""

import re
from functools import lru_cache

from pkmwiki.extraction.prose.tokens import CONTENT, Tokens, at
from pkmwiki.extraction.prose.vocabulary import is_month, words

_CLOCK = re.compile(r"\d{1,2}(:\d\d)?[ap]m|\d{1,2}:\d\d|\d{4}-\d\d-\d\d|(19|20)\d\d|\d{1,2}(st|nd|rd|th)")


def is_date(tokens: Tokens, index: int) -> bool:
    token = at(tokens, index)
    if token.tag == "number":
        return bool(_CLOCK.fullmatch(token.word)) or at(tokens, index + 1).word in ("am", "pm", "o'clock")
    if token.tag not in ("word", "name"):
        return False
    if token.word in words("period"):
        return at(tokens, index - 1).word in ("next", "last") or at(tokens, index + 1).word == "ago"
    return token.word in words("dates.weekday", "day") or is_month(token.word) or token.word == "ago"


@lru_cache(maxsize=50_000)
def _is_plain(word: str) -> bool:
    return (
        word.isalpha() and word != "ago" and word not in words("dates.weekday", "day", "period") and not is_month(word)
    )


def values_in(tokens: Tokens) -> set[str]:
    """Which kinds of value the words hold: name, acronym, date, calendar date, amount or number."""
    found = set()
    for index, token in enumerate(tokens):
        if token.tag not in CONTENT or (token.tag == "word" and _is_plain(token.word)):
            continue
        neighbours = (at(tokens, index - 1), at(tokens, index + 1), at(tokens, index - 2))
        if is_month(token.word) and any(other.tag == "number" for other in neighbours):
            found |= {"date", "calendar date"}
        elif is_date(tokens, index):
            found.add("date")
        elif token.tag == "number":
            if token.word[0] in "$€£¥" or token.word[-1] == "%":
                found.add("amount")
            elif token.word != "one" and not is_month(neighbours[0].word):
                found.add("number")
        elif token.tag == "atom" and token.text.islower() and " " in token.text:
            continue  # a phrase in quotation marks, not a title
        elif (token.tag != "word" or not token.word.replace("-", "").isalpha()) and token.word not in ("am", "pm"):
            found.add("acronym" if token.text.isupper() and token.text.isalpha() else "name")
    return found
