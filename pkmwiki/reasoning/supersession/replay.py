"""Replay what was said and ruled, oldest first, to find which claims still stand."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pkmwiki.model import Claim
from pkmwiki.reasoning.supersession.gist import Gist
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.moments import Moment, follows, same_message
from pkmwiki.reasoning.supersession.rules import compare
from pkmwiki.reasoning.supersession.standing import Journal, Standing
from pkmwiki.reasoning.supersession.statement import NO_SIGN, Statement
from pkmwiki.reasoning.supersession.verdict import CONFLICT, IMPLIED, Verdict

Group = tuple[str, str]  # a scope and a speaker


class Retirement(NamedTuple):
    status: str
    at: str
    by: tuple[str, ...]  # claim ids; empty for a ruling
    is_by_owner: bool
    is_implied: bool = False


class Replay:
    def __init__(
        self,
        claims: Sequence[Claim],
        state: Callable[[Moment, Gist | None], Statement],
        journals: Mapping[Group, Journal],
    ) -> None:
        self.retired: dict[str, Retirement] = {}
        self.revived: dict[str, str] = {}  # when a claim that was said again had been retired
        self.said: set[str] = set()
        self._state = state
        self._by_key = {claim.key: claim for claim in claims}
        group_of = {claim.id: (claim.scope, claim.speaker.casefold()) for claim in claims}
        self.groups = {group: Standing(journals.get(group, ())) for group in sorted(set(group_of.values()))}
        self._group = {claim_id: self.groups[group] for claim_id, group in group_of.items()}
        self._owners_word: set[str] = set()
        self._disputes: dict[str, set[str]] = defaultdict(set)

    def run(self, moments: Sequence[Moment]) -> None:
        for when, group in groupby(moments, key=lambda moment: moment.when):
            tied = list(group)
            last: Statement | None = None
            for moment in tied:
                if moment.action == "retract":
                    self._retire(moment.claim_id, Retirement("retracted", moment.at, (), is_by_owner=True))
                else:
                    last = self._state(moment, last.gist if last and same_message(last.moment, moment) else None)
                    self._say(last)
            if when and tied[0].chat != tied[-1].chat:
                self._weigh_unordered(tied)
        self._weigh_unordered(moment for moment in moments if not moment.at)

    def disputes(self, claim_id: str) -> tuple[str, ...]:
        return tuple(sorted(self._disputes.get(claim_id, ())))

    def _say(self, new: Statement) -> None:
        claim_id, moment = new.claim.id, new.moment
        retirement = self.retired.get(claim_id)
        if moment.reported and retirement and retirement.is_by_owner:
            return
        self.said.add(claim_id)
        if not moment.reported:
            self._owners_word.add(claim_id)
        if retirement:
            self._revive(new, retirement)
        if moment.action == "accept":
            for rival in self.disputes(claim_id):
                self._supersede(rival, new, CONFLICT)
        self._replace_outright(new)
        for old, verdict in self._group[new.claim.id].retired_by(new):
            if verdict.status == "disputed" and not moment.is_deliberate:
                self._dispute(old, new)
            elif follows(moment, old.moment):
                self._supersede(old.claim.id, new, verdict)
                self._retire_companions(old, new)
            elif not old.moment.at and moment.at:
                self._weigh(old, new, verdict)
        self._group[claim_id].add(new)

    def _revive(self, new: Statement, retirement: Retirement) -> None:
        """Saying a thing again also takes back whatever had plainly replaced it."""
        claim_id = new.claim.id
        del self.retired[claim_id]
        self.revived[claim_id] = "" if new.moment.action == "accept" else retirement.at
        successors, seen = [] if retirement.is_implied else list(retirement.by), {claim_id}
        while successors:
            successor = successors.pop()
            if successor not in seen:
                seen.add(successor)
                if later := self.retired.get(successor):
                    successors += later.by if later.status == "superseded" and not later.is_implied else ()
                elif (live := self._group[successor].get(successor)) and follows(new.moment, live.moment):
                    self._supersede(successor, new, CONFLICT)

    def _retire_companions(self, old: Statement, new: Statement) -> None:
        """What was said of the old manager or the old car in the same breath goes with it."""
        if old.claim.id not in self.retired or new.moment.is_deliberate:
            return
        for name in sorted(old.slots.keys() & new.slots.keys() & english().roles):
            value = old.slots[name].value - new.gist.implied
            for other in self._group[old.claim.id].mentioning(value):
                is_about_it = other.gist.subject and other.gist.subject <= value | {name}
                if is_about_it and same_message(other.moment, old.moment) and len(other.claim.evidence) == 1:
                    self._supersede(other.claim.id, new, IMPLIED)

    def _replace_outright(self, new: Statement) -> None:
        for key in new.moment.replaces:
            target = self._by_key.get(key)
            if target and target.id != new.claim.id and target.scope == new.claim.scope:
                old = self._group[target.id].get(target.id)
                if new.moment.at or (old and follows(new.moment, old.moment)):
                    self._supersede(target.id, new, CONFLICT)

    def _weigh_unordered(self, moments: Iterable[Moment]) -> None:
        """Compare the claims that were said at the same time, or at none, in different chats."""
        live = [self._group[moment.claim_id].get(moment.claim_id) for moment in moments]
        unique = {statement.claim.id: statement for statement in live if statement}
        for new in sorted(unique.values(), key=lambda statement: (-statement.sign, statement.moment)):
            if new.claim.id not in self.retired:
                for old, verdict in self._group[new.claim.id].retired_by(new):
                    first, second = sorted((old.moment, new.moment))
                    if not follows(second, first):
                        self._weigh(old, new, verdict)

    def _weigh(self, old: Statement, new: Statement, verdict: Verdict) -> None:
        """With no order to go by, a conflict is a dispute, unless the words of a dated claim put it later."""
        is_later = new.moment.at and verdict.status != "disputed" and _follows_by_its_words(new, old, verdict)
        if is_later and not (old.sign and compare(new, old)):
            self._supersede(old.claim.id, new, verdict)
        elif not verdict.is_implied:
            self._dispute(old, new)

    def _dispute(self, old: Statement, new: Statement) -> None:
        if (old.claim.id in self._owners_word) == (new.claim.id in self._owners_word):
            self._disputes[old.claim.id].add(new.claim.id)
            self._disputes[new.claim.id].add(old.claim.id)

    def _supersede(self, old_id: str, new: Statement, verdict: Verdict) -> None:
        is_by_owner = not new.moment.reported
        if is_by_owner or old_id not in self._owners_word:
            status = "retracted" if verdict.status == "disputed" else verdict.status
            self._retire(old_id, Retirement(status, new.moment.at, (new.claim.id,), is_by_owner, verdict.is_implied))

    def _retire(self, claim_id: str, retirement: Retirement) -> None:
        if earlier := self.retired.get(claim_id):
            by = tuple(sorted({*earlier.by, *retirement.by}))
            status = earlier.status if retirement.by else retirement.status
            retirement = Retirement(status, earlier.at, by, earlier.is_by_owner or retirement.is_by_owner)
        self.retired[claim_id] = retirement
        self._group[claim_id].remove(claim_id)
        for rival in self._disputes.pop(claim_id, ()):
            self._disputes[rival].discard(claim_id)


def _follows_by_its_words(new: Statement, old: Statement, verdict: Verdict) -> bool:
    """Against an undated claim, which may be of any age, only naming what has ended is enough."""
    is_final = "ending" in new.marks or any(ending.how != "denied" for ending in new.gist.endings)
    names_it = is_final and any(ending.terms & old.gist.implied for ending in new.gist.endings)
    return (names_it and not verdict.is_implied) or bool(old.moment.at and new.sign != NO_SIGN)
