"""Choose the passages that best answer a question, within a number of tokens."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pkmwiki.marks import defused, short_message_id
from pkmwiki.recall.budget import count_tokens
from pkmwiki.screening import refusal
from pkmwiki.search.answers import Answer

W = {"rank": 0.6, "opening": 0.5, "adjacent": 0.3, "crowd": 0.12, "floor": 2.8, "cost": 0.3}
_GAP = "…"
_MOST_OF_A_TITLE = 60


class Passage(NamedTuple):
    """Sentences of one message or note, word for word and in their order, with "…" where some are left out."""

    id: str  # for `read` and `cite`
    type: str  # message, note or reference
    title: str
    date: str | None
    who: str  # a role or a speaker's name; empty for a note
    path: str
    text: str

    def quoted(self) -> str:
        """Every line is marked as a quotation, so that recalled text cannot pass for a heading or another item."""
        return "\n".join([_heading(self), *(f"> {line}" for line in defused(self.text).splitlines() if line.strip())])


def best_passages(answers: Sequence[Answer], budget: int) -> list[Passage]:
    """The best first. Sentences are taken one at a time, by their own score and that of their message."""
    chosen: list[set[int]] = [set() for _ in answers]
    waiting = {(rank, place) for rank, answer in enumerate(answers) for place in _usable(answer)}
    costs, seen = [0] * len(answers), set()

    def worth(rank: int, place: int) -> float:
        answer, taken = answers[rank], chosen[rank]
        piece = answer.pieces[place]
        value = (
            piece.score
            + W["rank"] * (answer.score - answers[0].score)
            - W["crowd"] * costs[rank] / 30 * 500 / max(500, budget)
        )
        value -= W["cost"] * (piece.end - piece.start) / 200
        return value + (W["adjacent"] * (place - 1 in taken) if taken else -W["opening"])

    best = max((worth(*key) for key in waiting), default=0.0)
    misses = 0
    while waiting and misses < 12:
        rank, place = max(waiting, key=lambda key: (worth(*key), -key[0], -key[1]))
        if worth(rank, place) < best - W["floor"]:
            break
        waiting.discard((rank, place))
        answer = answers[rank]
        piece = answer.pieces[place]
        said = answer.text[piece.start : piece.end]
        gist = re.sub(r"^\W*\d*|\W+", "", said.casefold())
        if place in chosen[rank] or gist in seen:
            continue
        places = chosen[rank] | _with_its_context(answer, place)
        cost = count_tokens(_passage(answer, places).quoted() + "\n\n")
        if sum(costs) - costs[rank] + cost > budget:
            misses += 1
        elif not refusal(_joined(answer, places - chosen[rank])):
            chosen[rank], costs[rank] = places, cost
            seen.add(gist)
    return [_passage(answer, places) for answer, places in zip(answers, chosen, strict=True) if places]


def _usable(answer: Answer) -> set[int]:
    return {place for place, piece in enumerate(answer.pieces) if not piece.is_left_out}


def _with_its_context(answer: Answer, place: int) -> set[int]:
    """A sentence that ends in a colon is nothing without what follows, nor the end of an item without its start."""
    pieces, places = answer.pieces, {place}
    one = pieces[place]
    ends_open = answer.text[one.start : one.end].rstrip("* ").endswith((":", "："))
    if (ends_open or one.layout == "heading") and place + 1 < len(pieces):
        places |= {place + 1}
    if one.layout == "item":
        places.add(next((at for at in range(place, -1, -1) if pieces[at].leads), place))
    return places & _usable(answer)


def _passage(answer: Answer, places: set[int]) -> Passage:
    hit = answer.hit
    who = hit.get("speaker") or answer.who
    return Passage(hit["id"], hit["type"], hit["title"], hit["date"], who, hit["path"], _joined(answer, places))


def _joined(answer: Answer, places: set[int]) -> str:
    text, pieces = answer.text, answer.pieces
    parts, last = [], -1
    for is_code, run in groupby(sorted(places), key=lambda place: pieces[place].layout == "code"):
        part = ""
        for place in run:
            one, is_next = pieces[place], place == last + 1
            if part and is_next:
                part += f"\n{_GAP}\n" if is_code and one.leads else text[pieces[last].end : one.start]
            elif part:
                part += f"\n{_GAP}\n" if is_code else f" {_GAP}" + ("\n" if one.leads else " ")
            elif not one.leads:
                part = f"{_GAP}\n" if is_code else f"{_GAP} "
            part += text[one.start : one.end]
            last = place
        is_cut = last + 1 < len(pieces) and not pieces[last + 1].leads
        parts.append(f"```\n{part}{(chr(10) + _GAP) * is_cut}\n```" if is_code else part + f" {_GAP}" * is_cut)
    return "\n".join(parts)


def _heading(passage: Passage) -> str:
    title = " ".join(passage.title.split())
    title = title if len(title) <= _MOST_OF_A_TITLE else title[:_MOST_OF_A_TITLE].rstrip() + _GAP
    where = f'{passage.who or passage.type} in "{title}"' if title else passage.who
    return defused(" ".join(f"{passage.date or ''} {where} [{short_message_id(passage.id)}]:".split()))
