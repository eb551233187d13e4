"""Cut the part of a text that best shows why it was hit."""

import math
import re

from pkmwiki.search.analysis import Analyzer, sentences

SIZE = 240
_READ_WHOLE = 20_000  # characters; in a longer text only the pieces that look promising are analysed
_PIECE = re.compile(rf".{{1,{SIZE // 2}}}(?:\s|$)|.{{1,{SIZE // 2}}}")


def snippet(text: str, weights: dict[str, float], literals: tuple[str, ...], analyzer: Analyzer) -> str:
    if len(text) <= SIZE:
        return " ".join(text.split())
    pieces = [
        piece
        for sentence in sentences(text)
        for piece in (_PIECE.findall(sentence) if len(sentence) > SIZE else [sentence])
    ]
    places: list[int] | range = range(len(pieces))
    if len(text) > _READ_WHOLE:
        hints = re.compile("|".join(re.escape(word[:4]) for word in (*weights, *literals)), re.IGNORECASE)
        places = [place for place in places if hints.search(pieces[place])] or places

    def worth(place: int) -> float:
        shared = weights.keys() & analyzer.terms(pieces[place])
        exact = sum(literal in pieces[place].casefold() for literal in literals)
        return math.fsum(map(weights.__getitem__, shared)) + exact

    first = last = max(places, key=worth)
    size = len(pieces[first])
    while last + 1 < len(pieces) and size < SIZE:
        last += 1
        size += len(pieces[last]) + 1
    while first and size + len(pieces[first - 1]) < SIZE:
        first -= 1
        size += len(pieces[first]) + 1
    shown = " ".join(" ".join(pieces[first : last + 1]).split())
    is_cut = len(shown) > SIZE or last + 1 < len(pieces)
    if len(shown) > SIZE:
        end = shown.rfind(" ", SIZE - 30, SIZE + 1)
        shown = shown[: end if end > 0 else SIZE]
    return f"{'… ' if first else ''}{shown}{' …' if is_cut else ''}"
