"""Replay what was said and ruled, oldest first, to find which claims still stand."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pkmwiki.model import Claim
from pkmwiki.reasoning.supersession.live import LiveStatements
from pkmwiki.reasoning.supersession.moments import Moment, follows
from pkmwiki.reasoning.supersession.rules import compare, judge
from pkmwiki.reasoning.supersession.statement import Keyed, Keys, Statement
from pkmwiki.reasoning.supersession.verdict import DISPUTED, IMPLAUSIBLE, SUPERSEDED, Verdict


class Retirement(NamedTuple):
    status: str
    at: str
    by: tuple[str, ...]  # claim ids; empty for a ruling
    is_by_owner: bool


class Replay:
    def __init__(self, by_key: Mapping[str, Claim], keyed: Sequence[Keyed]) -> None:
        self.retired: dict[str, Retirement] = {}
        self.revived: dict[str, str] = {}  # when a claim that was said again had been retired
        self.said: set[str] = set()
        self._by_key = by_key
        self._owners_word: set[str] = set()
        self._disputes: dict[str, set[str]] = defaultdict(set)
        self._live = LiveStatements(frozenset().union(*(found.seeks for _, found in keyed)))
        self._run(keyed)

    def disputes(self, claim_id: str) -> tuple[str, ...]:
        return tuple(sorted(self._disputes.get(claim_id, ())))

    def _run(self, keyed: Sequence[Keyed]) -> None:
        for when, group in groupby(keyed, key=lambda pair: pair[0].moment.when):
            tied = []
            for statement, found in group:
                tied.append(moment := statement.moment)
                if moment.action == "retract":
                    self._retire(moment.claim_id, Retirement("retracted", moment.at, (), is_by_owner=True))
                else:
                    self._say(statement, found)
            if when and tied[0].chat != tied[-1].chat:
                self._weigh_unordered(tied, when)
        self._weigh_unordered(statement.moment for statement, _ in keyed if not statement.moment.at)

    def _say(self, new: Statement, found: Keys) -> None:
        claim_id, moment = new.claim.id, new.moment
        retirement = self.retired.get(claim_id)
        if moment.reported and retirement and retirement.is_by_owner:
            return
        verdicts = judge(self._live.linked(new, found), new)
        if claim_id not in self.said and any(verdict == IMPLAUSIBLE for _, verdict in verdicts):
            return
        self.said.add(claim_id)
        if not moment.reported:
            self._owners_word.add(claim_id)
        if retirement:
            self._revive(new, retirement)
        if moment.action == "accept":
            for rival in self.disputes(claim_id):
                self._supersede(rival, new, SUPERSEDED)
        self._replace_outright(new)
        for old, verdict in verdicts:
            if old.claim.id not in self.retired:
                self._apply(old, new, SUPERSEDED if verdict == IMPLAUSIBLE else verdict)
        self._live.add(new, found)

    def _apply(self, old: Statement, new: Statement, verdict: Verdict) -> None:
        if verdict == DISPUTED and not new.moment.is_deliberate:
            self._dispute(old, new)
        elif follows(new.moment, old.moment):
            self._supersede(old.claim.id, new, verdict)
        elif not old.moment.at and new.moment.at:
            self._weigh(old, new, verdict)

    def _revive(self, new: Statement, retirement: Retirement) -> None:
        """Saying a thing again also takes back whatever had replaced it."""
        claim_id = new.claim.id
        del self.retired[claim_id]
        self.revived[claim_id] = "" if new.moment.action == "accept" else retirement.at
        successors, seen = list(retirement.by), {claim_id}
        while successors:
            successor = successors.pop()
            if successor not in seen:
                seen.add(successor)
                if later := self.retired.get(successor):
                    successors += later.by if later.status == "superseded" else ()
                elif (live := self._live.get(successor)) and follows(new.moment, live[0].moment):
                    self._supersede(successor, new, SUPERSEDED)

    def _replace_outright(self, new: Statement) -> None:
        for key in new.moment.replaces:
            target = self._by_key.get(key)
            if target and target.id != new.claim.id and target.scope == new.claim.scope:
                live = self._live.get(target.id)
                if new.moment.at or (live and follows(new.moment, live[0].moment)):
                    self._supersede(target.id, new, SUPERSEDED)

    def _weigh_unordered(self, moments: Iterable[Moment], when: str = "") -> None:
        """Compare the claims that were said at the time `when`, or at none, with those of other chats."""
        live = {moment.claim_id: found for moment in moments if (found := self._live.get(moment.claim_id))}
        for new, its_keys in sorted(live.values(), key=lambda pair: (not pair[0].has_sign, pair[0].moment)):
            if new.claim.id not in self.retired:
                for old, verdict in judge(self._live.linked(new, its_keys), new):
                    first, second = sorted((old.moment, new.moment))
                    if when in ("", old.moment.when) and not follows(second, first):
                        self._weigh(old, new, verdict)

    def _weigh(self, old: Statement, new: Statement, verdict: Verdict) -> None:
        """With no order to go by, a conflict is a dispute, unless the words of a dated claim put it later.

        An undated claim may be of any age, so against one only naming what has ended is enough.
        """
        names_it = "ending" in new.marks or any(ending.head in old.meaning.terms for ending in new.meaning.endings)
        is_later = new.moment.at and (names_it or (old.moment.at and new.has_sign))
        if is_later and verdict not in (DISPUTED, IMPLAUSIBLE) and not (old.has_sign and compare(new, old)):
            self._supersede(old.claim.id, new, verdict)
        else:
            self._dispute(old, new)

    def _dispute(self, old: Statement, new: Statement) -> None:
        if (old.claim.id in self._owners_word) == (new.claim.id in self._owners_word):
            self._disputes[old.claim.id].add(new.claim.id)
            self._disputes[new.claim.id].add(old.claim.id)

    def _may_overrule(self, new: Statement, old_id: str) -> bool:
        """An agent's report counts only against another report."""
        return not new.moment.reported or old_id not in self._owners_word

    def _supersede(self, old_id: str, new: Statement, verdict: Verdict) -> None:
        if self._may_overrule(new, old_id):
            status = "retracted" if verdict == DISPUTED else verdict.effect
            self._retire(old_id, Retirement(status, new.moment.at, (new.claim.id,), not new.moment.reported))

    def _retire(self, claim_id: str, retirement: Retirement) -> None:
        if earlier := self.retired.get(claim_id):
            by = tuple(sorted({*earlier.by, *retirement.by}))
            status = earlier.status if retirement.by else retirement.status
            retirement = Retirement(status, earlier.at, by, earlier.is_by_owner or retirement.is_by_owner)
        self.retired[claim_id] = retirement
        self._live.remove(claim_id)
        for rival in self._disputes.pop(claim_id, ()):
            self._disputes[rival].discard(claim_id)
