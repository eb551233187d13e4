"""Replay what was said and ruled, oldest first, to find which claims still stand."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from pkmwiki.model import Claim
from pkmwiki.reasoning.change.candidates import LiveClaims
from pkmwiki.reasoning.change.gist import Gist
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.moments import Moment, follows, same_message
from pkmwiki.reasoning.change.rules import compare
from pkmwiki.reasoning.change.statement import NO_SIGN, Statement
from pkmwiki.reasoning.change.verdict import CONFLICT, IMPLIED, Verdict


class Retirement(NamedTuple):
    status: str
    at: str
    by: tuple[str, ...]  # claim ids; empty for a ruling
    is_by_owner: bool
    is_implied: bool = False


class Replay:
    def __init__(self, claims: Sequence[Claim], state: Callable[[Moment, Gist | None], Statement]) -> None:
        self.retired: dict[str, Retirement] = {}
        self.revived: dict[str, str] = {}  # when a claim that was said again had been retired
        self.said: set[str] = set()
        self._state = state
        self._by_key = {claim.key: claim for claim in claims}
        groups: dict[tuple[str, str], LiveClaims] = defaultdict(LiveClaims)
        self._group = {claim.id: groups[claim.scope, claim.speaker.casefold()] for claim in claims}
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
        for old, verdict in self._verdicts(new):
            if follows(moment, old.moment):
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
                elif follows(new.moment, self._group[successor].by_id[successor].moment):
                    self._supersede(successor, new, CONFLICT)

    def _retire_companions(self, old: Statement, new: Statement) -> None:
        """What was said of the old manager or the old car in the same breath goes with it."""
        if old.claim.id not in self.retired or new.moment.is_deliberate:
            return
        for name in old.slots.keys() & new.slots.keys() & english().roles:
            value = old.slots[name].value - new.gist.implied
            for other in self._group[old.claim.id].mentioning(value):
                is_about_it = other.gist.subject and other.gist.subject <= value | {name}
                if is_about_it and same_message(other.moment, old.moment) and len(other.claim.evidence) == 1:
                    self._supersede(other.claim.id, new, IMPLIED)

    def _replace_outright(self, new: Statement) -> None:
        for key in new.moment.replaces:
            target = self._by_key.get(key)
            if target and target.id != new.claim.id and target.scope == new.claim.scope:
                old = self._group[target.id].by_id.get(target.id)
                if new.moment.at or (old and follows(new.moment, old.moment)):
                    self._supersede(target.id, new, CONFLICT)

    def _verdicts(self, new: Statement) -> list[tuple[Statement, Verdict]]:
        found = [
            (old, verdict)
            for old in self._group[new.claim.id].near(new)
            if (verdict := compare(old, new))
            and (not same_message(old.moment, new.moment) or _corrects_itself(old, new))
        ]
        if not found:
            return found
        sure = [(old, verdict) for old, verdict in found if not verdict.is_guess]
        if new.moment.action == "edit":
            return [(old, verdict) for old, verdict in sure if not verdict.is_implied]
        return sure + _best_guess([pair for pair in found if pair[1].is_guess], sure, new)

    def _weigh_unordered(self, moments: Iterable[Moment]) -> None:
        """Compare the claims that were said at the same time, or at none, in different chats."""
        live = [self._group[moment.claim_id].by_id.get(moment.claim_id) for moment in moments]
        unique = {statement.claim.id: statement for statement in live if statement}
        for new in sorted(unique.values(), key=lambda statement: (-statement.sign, statement.moment)):
            if new.claim.id not in self.retired:
                for old, verdict in self._verdicts(new):
                    first, second = sorted((old.moment, new.moment))
                    if not follows(second, first):
                        self._weigh(old, new, verdict)

    def _weigh(self, old: Statement, new: Statement, verdict: Verdict) -> None:
        """With no order to go by, a dated claim that speaks of a change wins. Any other conflict is a dispute."""
        if new.moment.at and _speaks_of_change(new, verdict) and not (old.sign and compare(new, old)):
            self._supersede(old.claim.id, new, verdict)
        elif not verdict.is_implied and (old.claim.id in self._owners_word) == (new.claim.id in self._owners_word):
            self._disputes[old.claim.id].add(new.claim.id)
            self._disputes[new.claim.id].add(old.claim.id)

    def _supersede(self, old_id: str, new: Statement, verdict: Verdict) -> None:
        is_by_owner = not new.moment.reported
        if is_by_owner or old_id not in self._owners_word:
            self._retire(
                old_id, Retirement(verdict.status, new.moment.at, (new.claim.id,), is_by_owner, verdict.is_implied)
            )

    def _retire(self, claim_id: str, retirement: Retirement) -> None:
        if earlier := self.retired.get(claim_id):
            by = tuple(sorted({*earlier.by, *retirement.by}))
            status = earlier.status if retirement.by else retirement.status
            retirement = Retirement(status, earlier.at, by, earlier.is_by_owner or retirement.is_by_owner)
        self.retired[claim_id] = retirement
        self._group[claim_id].remove(claim_id)
        for rival in self._disputes.pop(claim_id, ()):
            self._disputes[rival].discard(claim_id)


def _corrects_itself(old: Statement, new: Statement) -> bool:
    return "correction" in new.marks and new.moment.offset > old.moment.offset and old.gist.terms >= new.gist.terms


def _speaks_of_change(new: Statement, verdict: Verdict) -> bool:
    is_ending = verdict.status == "retracted" and any(ending.how != "denied" for ending in new.gist.endings)
    return new.sign != NO_SIGN or "ending" in new.marks or is_ending


def _best_guess(
    guesses: list[tuple[Statement, Verdict]], sure: list[tuple[Statement, Verdict]], new: Statement
) -> list[tuple[Statement, Verdict]]:
    """The guesses that all give one old value, as wordings of one fact do. Failing that, the one in the same chat."""
    if sure:
        return [pair for pair in guesses if any(_agree(pair[0], old, new) for old, _ in sure)]
    for chosen in (guesses, [pair for pair in guesses if pair[0].moment.chat == new.moment.chat]):
        if all(_agree(old, chosen[0][0], new) for old, _ in chosen[1:]):
            return chosen
    return []


def _agree(first: Statement, second: Statement, new: Statement) -> bool:
    kinds = new.gist.values.keys() & first.gist.values.keys() & second.gist.values.keys()
    if kinds:
        return all(first.gist.values[kind] == second.gist.values[kind] for kind in kinds)
    if names := new.slots.keys() & first.slots.keys() & second.slots.keys():
        return all(first.slots[name].text.split()[:1] == second.slots[name].text.split()[:1] for name in names)
    return first.gist.names == second.gist.names
