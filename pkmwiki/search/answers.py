"""A hit with its whole text and its scored sentences, from which `recall` cuts a passage."""

from typing import NamedTuple

from pkmwiki.language import stems, stop_stems
from pkmwiki.model import RETIRED
from pkmwiki.search.corpus import View
from pkmwiki.search.hits import Hit
from pkmwiki.search.matching import Match
from pkmwiki.search.pieces import WEIGHTS, Piece, scored_pieces
from pkmwiki.search.rows import Kind

# A question has the words of the query, but its reply has the answer. So it loses score, and most of its match.
_ONLY_ASKS, _ECHO = -2.0, 0.7
_REPEATS = 0.7  # the share of a claim's words that a sentence has if it says the same
_MOST_OF_THE_QUERY = 0.45  # the share of its words' weight
_SAME_MEANING = 0.35  # a cosine


class Answer(NamedTuple):
    hit: Hit
    who: str  # "assistant", "user" or "pasted text"; empty for a note
    text: str
    pieces: list[Piece]
    score: float  # a logarithm of odds: only the difference between two says anything
    is_close: bool = True  # it matches the query as a whole, and not just a word or two of it

    def without(self, statements: list[str]) -> "Answer":
        """Leave out the sentences that say one of these things, and the rest too if it matched only by those."""
        pieces = [
            one._replace(is_left_out=True) if _repeats(self.text[one.start : one.end], statements) else one
            for one in self.pieces
        ]
        is_spent = pieces != self.pieces and not any(one.match for one in pieces if not one.is_left_out)
        return self._replace(pieces=[] if is_spent else pieces)


def answer_of(view: View, match: Match, number: int, hit: Hit, score: float) -> Answer:
    """What the user said in this exchange and has corrected since is left out, also where the reply repeats it."""
    stored = view.stored(number)
    text = stored["text"][: stored.get("prose")]
    who = "pasted text" if view.corpus.kind[number] == Kind.PASTED else stored.get("role", "")
    said = {stored["id"], view.stored(number - view.corpus.in_exchange[number])["id"]}
    claims = (view.stored(claim) for message in said for claim in view.keyed(f"cites {message}"))
    retired = [quote for claim in claims if claim["status"] in RETIRED for quote in (claim["title"], *claim["quotes"])]
    hit = hit | {"title": ""} if _repeats(hit["title"], retired) else hit
    pieces = scored_pieces(text, stored["language"], match)
    is_answered = any(view.corpus.kind[after] == Kind.ASSISTANT for after in view.turns(number, 1)[:1])
    if view.corpus.kind[number] == Kind.USER and is_answered and not view.keyed(f"cites {stored['id']}"):
        score += _ONLY_ASKS
        pieces = [piece._replace(score=piece.score - WEIGHTS["match"] * piece.match * _ECHO) for piece in pieces]
    return Answer(hit, who, text, pieces, score, _is_close(view, match, number)).without(retired)


def _is_close(view: View, match: Match, number: int) -> bool:
    """Scores are relative to the best hit, so they cannot tell that nothing fits."""
    corpus = view.corpus
    first = last = number - corpus.in_exchange[number]
    if match.cosines.get(first, 0.0) >= _SAME_MEANING:
        return True
    while last + 1 < len(corpus.in_exchange) and last + 1 - corpus.in_exchange[last + 1] == first:
        last += 1
    weights = {one.term: one.weight**2 for one in match.concepts}
    met = {one.term for one in match.concepts if not one.strengths.keys().isdisjoint(range(first, last + 1))}
    met.update(match.question.dating if match.closeness(corpus, first) else ())
    # In a script without spaces, a pair of characters that overlaps a matching one is mostly the seam between words.
    pairs = {term for term in weights if len(term) == 2 and term > "\u0e00"}
    seams = {pair for pair in pairs - met if not set(pair).isdisjoint("".join(pairs & met))}
    whole = sum(weight for term, weight in weights.items() if term not in seams)
    return sum(weights.get(term, 0.0) for term in met) >= _MOST_OF_THE_QUERY * whole


def _repeats(text: str, statements: list[str]) -> bool:
    told = (set(stems(statement)) - stop_stems() for statement in statements)
    return any(said and len(said.intersection(stems(text))) >= _REPEATS * len(said) for said in told)
