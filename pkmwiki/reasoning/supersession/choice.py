"""Choose, among the candidates, the claims that a new one retires."""

from pkmwiki.projects import project_in
from pkmwiki.reasoning.supersession.candidates import FEW, LiveClaims
from pkmwiki.reasoning.supersession.crowd import guess_holds, holds, is_crowded
from pkmwiki.reasoning.supersession.default_rule import compare_by_default, may_default
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.moments import same_message
from pkmwiki.reasoning.supersession.rules import compare
from pkmwiki.reasoning.supersession.statement import Statement, is_a_leap, is_near
from pkmwiki.reasoning.supersession.verdict import Verdict

MAX_LOOSE = 3
RARE = 4

Verdicts = list[tuple[Statement, Verdict]]


def choose(live: LiveClaims, new: Statement) -> Verdicts:
    found = [
        (old, verdict)
        for old in _of_its_project(live.near(new), new)
        if (verdict := compare(old, new)) and (not same_message(old.moment, new.moment) or _corrects_itself(old, new))
    ]
    if not found:
        return _by_default(live, new)
    is_common = any(live.count(ending.head) > FEW for ending in new.gist.endings)
    if is_common or sum(verdict.is_loose for _, verdict in found) > MAX_LOOSE:
        found = [(old, verdict) for old, verdict in found if not verdict.is_loose or is_near(old, new)]
    found = [(old, verdict) for old, verdict in found if holds(live, old, new, verdict)]
    sure = [(old, verdict) for old, verdict in found if not verdict.is_guess]
    if new.moment.action == "edit":
        return [(old, verdict) for old, verdict in sure if not verdict.is_implied]
    guesses = [(old, verdict) for old, verdict in found if verdict.is_guess and _is_telling(live, old, new)]
    return sure + _best_guess(guesses, sure, new)


def _of_its_project(candidates: list[Statement], new: Statement) -> list[Statement]:
    """What holds in one project says nothing of another."""
    project = project_in(new.moment.cues)
    return [old for old in candidates if project_in(old.moment.cues) in ("", project)] if project else candidates


def _by_default(live: LiveClaims, new: Statement) -> Verdicts:
    if new.moment.action == "edit" or not may_default(new):
        return []
    others = (old for old in _of_its_project(live.akin(new), new) if not same_message(old.moment, new.moment))
    found = _best_guess([(old, verdict) for old in others if (verdict := compare_by_default(old, new))], [], new)
    return [(old, verdict) for old, verdict in found if guess_holds(live, old, new)]


def _is_telling(live: LiveClaims, old: Statement, new: Statement) -> bool:
    """One shared word says much in a wiki where it is rare, and nothing in one that is full of it."""
    before, after = old.gist, new.gist
    if is_near(old, new) or old.slots.keys() & new.slots.keys():
        return True
    if before.terms - english().vague and 2 * len(before.terms & after.terms) >= len(before.terms | after.terms):
        return True
    counts = [live.count(term) for term in before.implied & after.implied]
    return (bool(counts) and min(counts) <= RARE) or not is_crowded(live, old, new)


def _corrects_itself(old: Statement, new: Statement) -> bool:
    return "correction" in new.marks and new.moment.offset > old.moment.offset and old.gist.terms >= new.gist.terms


def _best_guess(guesses: Verdicts, sure: Verdicts, new: Statement) -> Verdicts:
    """The guesses that all give one old value, as wordings of one fact do.

    Failing that, the one in the same chat, or the only one whose figure is close to the new one.
    """
    if sure:
        return [pair for pair in guesses if any(_agree(pair[0], old, new) for old, _ in sure)]
    in_its_chat = [pair for pair in guesses if pair[0].moment.chat == new.moment.chat]
    for chosen in (guesses, in_its_chat or [pair for pair in guesses if not is_a_leap(pair[0], new)]):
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
