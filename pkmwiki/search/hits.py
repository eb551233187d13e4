"""Present a ranked document as a hit."""

from datetime import date
from itertools import islice
from typing import Any

from pkmwiki.model import RETIRED
from pkmwiki.search.corpus import View
from pkmwiki.search.layout import MESSAGES, Kind
from pkmwiki.search.matching import Match
from pkmwiki.search.snippets import snippet
from pkmwiki.search.standing import has_passed, status_of

Hit = dict[str, Any]
_CLAIMS_SHOWN = 3


class HitWriter:
    def __init__(self, view: View, match: Match, today: int) -> None:
        self._view, self._analyzer, self._match, self._today = view, view.analyzer, match, today
        question = match.question
        self._literals = question.literals if question.terms else (question.text,)

    def hit(self, number: int, score: float) -> Hit:
        view = self._view
        stored, kind, day = view.stored(number), Kind(view.corpus.kind[number]), view.corpus.day[number]
        text, evidence = stored["text"], stored.get("evidence", [])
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
            "snippet": snippet(text, self._weights(number), self._literals, self._analyzer),
            "score": round(score, 4),
            "path": stored["path"],
            "evidence": evidence,
            "date": date.fromordinal(day).isoformat() if day else None,
            "status": status_of(view, number),
            "scope": stored["scope"],
        }
        if kind in MESSAGES:
            hit["role"] = stored["role"]
        if stored.get("reported"):
            hit["reported"] = True
        if stored.get("speaker"):
            hit["speaker"] = stored["speaker"]
        if has_passed(view, number, self._today):
            hit["passed"] = True
        return hit

    def _weights(self, number: int) -> dict[str, float]:
        """The terms by which this document matched, variants too."""
        concepts = (concept for concept in self._match.concepts if number in concept.strengths)
        return {term: c.weight * share for c in concepts for term, share in c.shares.items()}

    def _leading_claims(self, entity: str) -> list[int]:
        view, totals = self._view, self._match.totals
        corpus = view.corpus
        claims = sorted(
            view.keyed(f"about {entity}"), key=lambda n: (-totals.get(n, 0.0), -corpus.day[n], corpus.fingerprint[n])
        )
        return list(islice((n for n in claims if status_of(view, n) not in RETIRED), _CLAIMS_SHOWN))
