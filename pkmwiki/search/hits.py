"""Present a ranked document as a hit."""

from datetime import date
from itertools import islice
from typing import Any

from pkmwiki.model import LIVE
from pkmwiki.search.corpus import View
from pkmwiki.search.matching import Match
from pkmwiki.search.rows import MESSAGES, Kind
from pkmwiki.search.snippets import snippet
from pkmwiki.search.status import has_passed, status_of

Hit = dict[str, Any]
_CLAIMS_SHOWN = 3


class HitWriter:
    def __init__(self, view: View, match: Match, today: int, *, with_snippets: bool) -> None:
        self._with_snippets = with_snippets
        self._view, self._match, self._today = view, match, today

    def hit(self, number: int, score: float, *, as_answer: bool = False) -> Hit:
        view = self._view
        stored, kind, day = view.stored(number), Kind(view.corpus.kind[number]), view.corpus.day[number]
        text, evidence = stored["text"], stored.get("evidence", [])
        if as_answer := as_answer and kind in (Kind.ASSISTANT, Kind.PASTED):
            text = text[: stored.get("prose")]
        if kind is Kind.ENTITY:
            claims = self._leading_claims(stored["id"])
            text = " ".join([*(view.stored(claim)["title"] for claim in claims), text]).strip()
            text = text or ", ".join(filter(None, [stored["role"] or stored["entity_type"], *stored["names"][1:]]))
            evidence = [view.stored(claim)["evidence"][-1] for claim in claims if view.stored(claim)["evidence"]]
            day = max((view.corpus.day[claim] for claim in claims), default=day)
        hit = {
            "id": stored["id"],
            "type": kind.type,
            "title": stored["title"],
            "snippet": snippet(text, stored["language"], self._match, as_answer=as_answer)
            if self._with_snippets
            else "",
            "score": round(score, 4),
            "path": stored["path"],
            "evidence": evidence,
            "date": date.fromordinal(day).isoformat() if day else None,
            "status": status_of(view, number),
            "scope": stored["scope"],
        }
        if kind in MESSAGES:
            hit["role"] = stored["role"]
        if kind is Kind.PASTED:
            hit["pasted"] = True
        if as_answer and stored.get("asked"):
            hit["asked"] = " ".join(stored["asked"].split())
        if stored.get("reported"):
            hit["reported"] = True
        if stored.get("speaker"):
            hit["speaker"] = stored["speaker"]
        if has_passed(view, number, self._today):
            hit["passed"] = True
        return hit

    def _leading_claims(self, entity: str) -> list[int]:
        view, totals = self._view, self._match.totals
        corpus = view.corpus
        claims = sorted(
            view.keyed(f"about {entity}"), key=lambda n: (-totals.get(n, 0.0), -corpus.day[n], corpus.fingerprint[n])
        )
        return list(islice((n for n in claims if status_of(view, n) in LIVE), _CLAIMS_SHOWN))
