"""Cut the part of a text that best shows why it was hit."""

import re
from collections.abc import Callable

from pkmwiki.search.matching import Match
from pkmwiki.search.pieces import MOST_READ, Piece, scored_pieces
from pkmwiki.search.question import comparable

SIZE = 240


def snippet(text: str, language: str, match: Match, *, as_answer: bool = False) -> str:
    """The sentence with most of the query, or `as_answer` the one most likely to answer it, and what follows."""
    if len(text) <= SIZE:
        return " ".join(text.split())
    skipped = _start_of_window(text, match)
    text = text[skipped:]
    # Without its fences a text needs no Markdown parser, which takes a tenth of a search's time to load.
    pieces = scored_pieces(text.replace("```", "   ").replace("~~~", "   "), language, match, as_answer=as_answer)
    if not pieces:
        return " ".join(text.split())[:SIZE]
    literals = match.question.literals if match.concepts else (match.question.text,)

    def worth(one: Piece) -> float:
        exact = sum(literal in comparable(text[one.start : one.end]) for literal in literals)
        leads_to_code = text[one.end : one.end + 8].lstrip().startswith("```")
        return one.score + leads_to_code if as_answer else one.match + exact

    best = max(pieces, key=worth)
    start = best.start
    if best.end - start > SIZE and not as_answer and (found := _hints(match)(text[start : best.end])):
        start += max(0, found.start() - SIZE // 2)
    start = min([start, *(one.start for one in pieces if one.start >= len(text) - SIZE)])
    rest = text[start : start + 4 * SIZE]
    shown = " ".join(re.sub(r"^\s*(?:```|~~~).*$", "", rest, flags=re.MULTILINE).split())
    is_cut = len(shown) > SIZE or start + len(rest) < len(text)
    if len(shown) > SIZE:
        end = shown.rfind(" ", SIZE - 30, SIZE + 1)
        shown = shown[: end if end > 0 else SIZE]
    return f"{'… ' if skipped or start > pieces[0].start else ''}{shown}{' …' if is_cut else ''}"


def _hints(match: Match) -> Callable[[str], re.Match[str] | None]:
    """Finds the start of the query's rarest words without analysing the text."""
    rarest = sorted(match.concepts, key=lambda concept: -concept.weight)[:2]
    starts = [term.lstrip("=")[:5] for concept in rarest for term in concept.shares] or [match.question.text]
    return re.compile("|".join(map(re.escape, starts)), re.IGNORECASE).search


def _start_of_window(text: str, match: Match) -> int:
    """Only so much of a very long text is read."""
    found = _hints(match)(text) if len(text) > MOST_READ else None
    return max(0, found.start() - 2 * SIZE) if found and found.start() > MOST_READ // 2 else 0
