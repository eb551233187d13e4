"""Choose, among the candidates, the claims that a new one retires."""

from pkmwiki.projects import project_in
from pkmwiki.reasoning.change.candidates import FEW, LiveClaims
from pkmwiki.reasoning.change.crowd import holds_in_a_crowd, is_only_thought_of
from pkmwiki.reasoning.change.default_rule import compare_by_default, may_default
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.moments import same_message
from pkmwiki.reasoning.change.rules import compare
from pkmwiki.reasoning.change.statement import Statement, is_an_aim, is_near
from pkmwiki.reasoning.change.verdict import Verdict

MAX_LOOSE = 3
RARE = 4
# With more claims than this, a wiki is crowded: many of them resemble one another by chance.
FEW_CLAIMS = 40

Verdicts = list[tuple[Statement, Verdict]]


def choose(live: LiveClaims, new: Statement) -> Verdicts:
    found = [
        (old, verdict)
        for old in _of_its_project(live.near(new), new)
        if (verdict := compare(old, new)) and (not same_message(old.moment, new.moment) or _corrects_itself(old, new))
    ]
    if not found:
        return _by_default(live, new)
    is_crowded = len(live.by_id) > FEW_CLAIMS
    is_common = is_crowded and any(live.count(ending.head) > FEW for ending in new.gist.endings)
    if is_common or sum(verdict.is_loose for _, verdict in found) > MAX_LOOSE:
        found = [(old, verdict) for old, verdict in found if not verdict.is_loose or is_near(old, new)]
    if is_crowded:
        found = [(old, verdict) for old, verdict in found if holds_in_a_crowd(old, new, verdict)]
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
    # Among many claims, one will fit by chance. There it takes a sign, and a matter or a name in common.
    gist, is_crowded = new.gist, len(live.by_id) > FEW_CLAIMS
    if is_crowded and not (new.sign or gist.endings):
        return []
    others = (old for old in _of_its_project(live.akin(new), new) if not same_message(old.moment, new.moment))
    found = _best_guess([(old, verdict) for old in others if (verdict := compare_by_default(old, new))], [], new)
    return [
        (old, verdict)
        for old, verdict in found
        if not is_crowded
        or (_share_a_handle(old, new) and not is_only_thought_of(old, new) and is_an_aim(old) == is_an_aim(new))
    ]


def _share_a_handle(old: Statement, new: Statement) -> bool:
    return bool(old.gist.matters & new.gist.matters or old.gist.names & new.gist.names)


def _is_telling(live: LiveClaims, old: Statement, new: Statement) -> bool:
    """One shared word says much in a wiki where it is rare, and nothing in one that is full of it."""
    before, after = old.gist, new.gist
    if is_near(old, new) or old.slots.keys() & new.slots.keys():
        return True
    if before.terms - english().vague and 2 * len(before.terms & after.terms) >= len(before.terms | after.terms):
        return True
    counts = [live.count(term) for term in before.implied & after.implied]
    return min(counts) <= RARE if counts else len(live.by_id) <= FEW_CLAIMS


def _corrects_itself(old: Statement, new: Statement) -> bool:
    return "correction" in new.marks and new.moment.offset > old.moment.offset and old.gist.terms >= new.gist.terms


def _best_guess(guesses: Verdicts, sure: Verdicts, new: Statement) -> Verdicts:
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
