"""The claims of one scope and speaker that stand at a point in the replay.

Comparing claims is most of the work of a replay, and most replays repeat the last one but for a few claims at the end.
So every change to the dated claims and every question about them goes into a journal. As long as a replay takes the
same steps as the journal of the last one, the answers must be the same too, and are read from it.
"""

from collections.abc import Callable, Sequence

from pkmwiki.reasoning.supersession.candidates import LiveClaims
from pkmwiki.reasoning.supersession.choice import Verdicts, choose
from pkmwiki.reasoning.supersession.statement import Statement
from pkmwiki.reasoning.supersession.verdict import IMPLIED, Verdict

Answer = tuple[tuple[str, Verdict], ...]
Journal = list[tuple[object, Answer]]  # each step, with its answer if it was a question


class Standing:
    def __init__(self, last_journal: Sequence[tuple[object, Answer]]) -> None:
        self.journal: Journal = []
        self.answered_anew = 0
        self._last_journal = last_journal
        self._dated = LiveClaims()
        # Undated chats are replayed first. Kept apart, a new one leaves the journal valid.
        self._undated = LiveClaims()

    def get(self, claim_id: str) -> Statement | None:
        return self._dated.by_id.get(claim_id) or self._undated.by_id.get(claim_id)

    def add(self, statement: Statement) -> None:
        """Call this after `retired_by`, whose step in the journal describes the statement."""
        if statement.moment.when:
            self._undated.remove(statement.claim.id)
            self._dated.add(statement)
            self._step("add")
        else:
            self._undated.add(statement)

    def remove(self, claim_id: str) -> None:
        self._undated.remove(claim_id)
        if claim_id in self._dated.by_id:
            self._dated.remove(claim_id)
            self._step(("remove", claim_id))

    def retired_by(self, new: Statement) -> Verdicts:
        """What the statement would do to the others, if it came after them."""
        found: Verdicts = []
        claim = new.claim
        if new.moment.when or self._dated.by_id:
            # Everything that the rules read, or that what they read is made from.
            question = (
                new.moment,
                claim.text,
                claim.mentions,
                claim.subject,
                claim.predicate,
                claim.object,
                new.is_single,
                new.gist.terms,
                new.matters,
            )
            found = self._ask(question, lambda: choose(self._dated, new))
        # A plain conflict with an undated claim is found from that claim's side.
        if self._undated.by_id and (not new.moment.when or new.sign or new.gist.endings or new.moment.is_deliberate):
            found += choose(self._undated, new)
        return found

    def mentioning(self, terms: frozenset[str]) -> list[Statement]:
        found = self._ask(terms, lambda: [(statement, IMPLIED) for statement in self._dated.mentioning(terms)])
        return [statement for statement, _ in found] + self._undated.mentioning(terms)

    def _ask(self, question: object, work_out: Callable[[], Verdicts]) -> Verdicts:
        answer = self._step(question)
        if answer is not None:
            return [(self._dated.by_id[claim_id], verdict) for claim_id, verdict in answer] if answer else []
        self.answered_anew += 1
        found = work_out()
        self.journal[-1] = (question, tuple((old.claim.id, verdict) for old, verdict in found))
        return found

    def _step(self, step: object) -> Answer | None:
        """Record a step. Gives the last journal's answer, or None once the two have parted."""
        position = len(self.journal)
        if position < len(self._last_journal) and (entry := self._last_journal[position])[0] == step:
            self.journal.append(entry)
            return entry[1]
        self._last_journal = ()
        self.journal.append((step, ()))
        return None
