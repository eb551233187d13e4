"""Restate a fact from a bare correction: "sorry, I meant the 14th", "make that 12", "5433, not 5432"."""

from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, borrowed, phrase_at
from pkmwiki.extraction.prose.values import is_date
from pkmwiki.extraction.prose.vocabulary import is_month, words

MAX_VALUE = 5


def corrected(earlier: Tokens, sentence: Tokens) -> list[Token] | None:
    """The earlier statement with the new value, if the sentence is a correction that fits one place in it."""
    start, cued = 0, False
    while length := phrase_at(sentence, start, "correcting") or int(_is_noise(at(sentence, start))):
        cued = cued or (sentence[start].word != "it" and (length > 1 or not _is_noise(sentence[start])))
        start += length
    end = start
    while at(sentence, end).tag in (*CONTENT, "determiner", "preposition"):
        end += 1
    value = sentence[start:end]
    contrast = end + (at(sentence, end).word == ",")
    wrong = [token.word for token in sentence[contrast + 1 :][:MAX_VALUE] if token.tag in CONTENT][:1]
    if not 0 < len(value) <= MAX_VALUE or at(sentence, end).word == "?":
        return None
    if at(sentence, contrast).word == "not" and wrong:
        places = [index for index, token in enumerate(earlier) if token.word == wrong[0]]
        new = [token for token in value if token.tag in CONTENT]
        if len(places) == len(new) == 1:
            return [*borrowed(earlier[: places[0]]), *new, *borrowed(earlier[places[0] + 1 :])]
    return _swap_values(earlier, value) if cued and at(sentence, end).tag in ("mark", "adverb", "") else None


def _is_noise(token: Token) -> bool:
    return token.tag == "mark" or token.word in ("no", "oh", "ah", "wait", "ugh")


def _swap_values(earlier: Tokens, value: Tokens) -> list[Token] | None:
    old_runs, new_runs = _runs(earlier), _runs(value)
    known = {token.word for token in earlier}
    if not new_runs or any(
        token.tag == "word" and not _kind([token], 0) and token.word not in known for token in value
    ):
        return None
    swaps = []
    for kind, start, end in new_runs:
        places = [run for run in old_runs if run[0] == kind]
        if len(places) != 1:
            return None
        swaps.append((places[0][1], places[0][2], value[start:end]))
    result = borrowed(earlier)
    for start, end, new in sorted(swaps, key=lambda swap: -swap[0]):
        result[start:end] = new
    return result


def _runs(tokens: Tokens) -> list[tuple[str, int, int]]:
    """Each stretch of values of one kind, as (kind, start, end)."""
    runs: list[tuple[str, int, int]] = []
    for index in range(len(tokens)):
        if kind := _kind(tokens, index):
            joined = runs and runs[-1][0] == kind and runs[-1][2] == index
            runs.append((kind, runs.pop()[1] if joined else index, index + 1))
    return runs


def _kind(tokens: Tokens, index: int) -> str:
    token = tokens[index]
    if token.word in words("dates.weekday"):
        return "weekday"
    if is_month(token.word):
        return "month"
    if token.tag == "number":
        beside_month = is_month(at(tokens, index - 1).word) or is_month(at(tokens, index + 1).word)
        if token.word[0].isdigit() and (beside_month or token.word.endswith(("st", "nd", "rd", "th"))):
            return "day"
        return "time" if is_date(tokens, index) else "number"
    return "name" if token.tag == "name" and token.word not in ("am", "pm") else ""
