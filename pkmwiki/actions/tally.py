"""Say how a run's outcome differs from the stored wiki."""

from collections import Counter
from typing import Any, NamedTuple

from pkmwiki.actions.topics.listing import topics_joined
from pkmwiki.kinds import CLAIM, ENTITY
from pkmwiki.model import ME, Claim, newest_first
from pkmwiki.store.outcome import Outcome
from pkmwiki.store.store import Store

_BECAME = {"current": "claims_revived"}


class Tally(NamedTuple):
    counts: dict[str, int]  # only those that are not zero
    learned: list[Claim]
    changed: list[Claim]  # whose status is not what it was, or is not current from the start
    topics: list[dict[str, Any]]  # that chats were filed under
    run: str = ""
    pages: int = 0  # how many were written or removed

    def as_json(self) -> dict[str, Any]:
        def brief(claims: list[Claim]) -> list[dict[str, str]]:
            return [{"id": claim.id, "text": claim.text, "status": claim.status} for claim in newest_first(claims)]

        return {
            "run": self.run or None,
            "counts": self.counts,
            "pages": self.pages,
            "topics": self.topics,
            "learned": brief(self.learned),
            "changed": brief(self.changed),
        }


def tally(store: Store, outcome: Outcome) -> Tally:
    counts: Counter[str] = Counter()
    for key, transcript in outcome.transcripts.items():
        page = store.by_id.get(key)
        if not page or not transcript:
            counts["conversations_added" if transcript else "conversations_removed"] += 1
            continue
        head = transcript.head._replace(topics=page.record.topics)
        if (page.version, page.read, page.record) != (transcript.version, transcript.read, head):
            counts["conversations_updated"] += 1
        elif head != transcript.head:
            counts["conversations_refiled"] += 1
    learned, changed = [], []
    for key, claim in outcome.claims.reached.items():
        old = page.record if (page := store.get(CLAIM, key)) else None
        if page and page.path in store.waiting:
            continue
        if not claim:
            counts["claims_removed"] += bool(old)
            continue
        if claim.is_held_back:
            counts["claims_held_back"] += not old
            continue
        if not old or old.is_held_back:
            learned.append(claim)
        elif len(claim.evidence) > len(old.evidence):
            counts["claims_confirmed"] += 1
        if claim.status != (old.status if old and not old.is_held_back else "current"):
            changed.append(claim)
            counts[_BECAME.get(claim.status, f"claims_{claim.status}")] += 1
    counts["claims_added"] = len(learned)
    for key, entity in outcome.entities.reached.items():
        stored = store.get(ENTITY, key)
        if key != ME and bool(entity) != bool(stored) and not (stored and stored.path in store.waiting):
            counts["entities_added" if entity else "entities_removed"] += 1
    shelved = [page.record for page in store.of_kind("playbook")]
    known = {run.key: playbook for playbook in shelved for run in playbook.runs}
    for playbook in outcome.playbooks:
        earlier = next((known[run.key] for run in playbook.runs if run.key in known), None)
        if not earlier or (set(earlier.runs), earlier.status) != (set(playbook.runs), playbook.status):
            counts["playbooks_updated" if earlier else "playbooks_added"] += 1
    counts["playbooks_removed"] = len(shelved) + counts["playbooks_added"] - len(outcome.playbooks)
    decided = (key for key, entry in outcome.entries.items() if entry.action not in ("topic", "filed"))
    counts["decisions"] = sum(f"entry/{entry_id}" not in store.by_id for entry_id in decided)
    counts["pages_written"] = len(outcome.files) + len(outcome.bases)
    return Tally(dict(sorted((+counts).items())), learned, changed, topics_joined(outcome))
