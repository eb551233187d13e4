"""Choose the passages that best answer a question, within a number of tokens."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pkmwiki.marks import defused, short_message_id
from pkmwiki.recall.budget import count_tokens
from pkmwiki.screening import refusal
from pkmwiki.search.answers import Answer
from pkmwiki.search.pieces import Piece
from pkmwiki.text import shortened, width

# What is added to a piece's own score.
_MESSAGE = 0.8  # times its message's score
_NEW_PASSAGE = -0.7  # a few passages read better than many fragments
_ADJACENT = 0.3  # it continues what is already taken
_CROWDING = -1.6  # times the share of the budget that its message already has
_LENGTH = -0.001  # for each letter
_FLOOR = 3.2  # what is this far behind the best piece is not worth an agent's attention
_SHORT_INTRODUCTION = 140  # characters
_MOST_MISSES = 12
_MOST_OF_A_TITLE = 60
_BOLD_LINE = re.compile(r"[\W\d]*\*\*[^*]+\*\*")
_GAP = "…"


class Passage(NamedTuple):
    """Parts of one message or note, word for word and in their order, with "…" where words are left out."""

    id: str  # for `read` and `cite`
    type: str  # message, note or reference
    title: str
    date: str | None
    who: str  # a role or a speaker's name; empty for a note
    path: str
    text: str

    def quoted(self) -> str:
        """Every line is marked as a quotation, so that recalled text cannot pass for a heading or another item."""
        title = shortened(self.title, _MOST_OF_A_TITLE)
        source = f'{self.who or self.type} in "{title}"' if title else self.who
        heading = " ".join(f"{self.date or ''} {source} [{short_message_id(self.id)}]:".split())
        lines = (f"> {line}" for line in defused(self.text).splitlines() if line.strip())
        return "\n".join([defused(heading), *lines])


def best_passages(answers: Sequence[Answer], budget: int) -> list[Passage]:
    """Pieces are taken one at a time, by their own score and that of their message. The best passage comes first."""
    scores = {
        (rank, place): piece.score + _MESSAGE * answer.score + _LENGTH * width(answer.text[piece.start : piece.end])
        for rank, answer in enumerate(answers)
        for place, piece in enumerate(answer.pieces)
        if not piece.is_left_out
    }
    floor = max(scores.values(), default=0.0) - _FLOOR
    waiting = [key for key, score in scores.items() if score + _ADJACENT >= floor]
    chosen: dict[int, set[int]] = {}  # by an answer's rank, the places of its pieces
    costs: dict[int, int] = {}
    said: set[str] = set()

    def worth(key: tuple[int, int]) -> float:
        rank, place = key
        if rank not in chosen:
            return scores[key] + _NEW_PASSAGE
        return scores[key] + _ADJACENT * (place - 1 in chosen[rank]) + _CROWDING * costs[rank] / budget

    misses = 0
    while waiting and misses < _MOST_MISSES:
        waiting.remove(key := max(waiting, key=worth))
        (rank, place), answer = key, answers[key[0]]
        taken, piece = chosen.get(rank, set()), answer.pieces[place]
        words = re.sub(r"^\W*\d*|\W+", "", answer.text[piece.start : piece.end].casefold())
        if place in taken or words in said or (not taken and worth(key) < floor):
            continue
        places = taken | _with_its_context(answer, place)
        cost = count_tokens(_passage(answer, places).quoted() + "\n")
        if sum(costs.values()) - costs.get(rank, 0) + cost > budget:
            misses += 1
        elif not refusal(_joined(answer, places)):
            chosen[rank], costs[rank] = places, cost
            said.add(words)
    return [_passage(answers[rank], chosen[rank]) for rank in sorted(chosen, key=lambda rank: -answers[rank].score)]


def _with_its_context(answer: Answer, place: int) -> set[int]:
    """A line that ends in a colon goes with what follows, and the end of an item with its start."""
    pieces, places = answer.pieces, {place}
    piece = pieces[place]

    def introduces(one: Piece) -> bool:
        text = answer.text[one.start : one.end]
        return text.rstrip("* ").endswith((":", "：")) or bool(_BOLD_LINE.fullmatch(text))

    if piece.layout == "heading" or introduces(piece):
        places.add(min(place + 1, len(pieces) - 1))
    elif piece.layout == "code" and place and introduces(before := pieces[place - 1]):
        places.add(place - (before.end - before.start <= _SHORT_INTRODUCTION))
    if piece.layout == "item":
        places.add(next((at for at in range(place, -1, -1) if pieces[at].leads), place))
    return {at for at in places if not pieces[at].is_left_out}


def _passage(answer: Answer, places: set[int]) -> Passage:
    hit = answer.hit
    who = hit.get("speaker") or answer.who
    return Passage(hit["id"], hit["type"], hit["title"], hit["date"], who, hit["path"], _joined(answer, places))


def _joined(answer: Answer, places: set[int]) -> str:
    """Each paragraph, item or block of code starts a line."""
    pieces = answer.pieces
    blocks = []
    for _, group in groupby(sorted(places), key=lambda place: sum(piece.leads for piece in pieces[: place + 1])):
        shown = list(group)
        is_code = pieces[shown[0]].layout == "code"
        parts = [] if pieces[shown[0]].leads else [_GAP]
        for _, pairs in groupby(enumerate(shown), key=lambda pair: pair[1] - pair[0]):
            run = [place for _, place in pairs]
            parts.append(answer.text[pieces[run[0]].start : pieces[run[-1]].end])
            parts += [_GAP] * (run[-1] + 1 < len(pieces) and not pieces[run[-1] + 1].leads)
        blocks.append("\n".join(["```", *parts, "```"]) if is_code else " ".join(parts))
    return "\n".join(blocks)
