"""Choose, among the candidates, the claims that a new one retires."""

from collections.abc import Iterable

from pkmwiki.reasoning.change.moments import same_message
from pkmwiki.reasoning.change.rules import compare
from pkmwiki.reasoning.change.statement import Statement
from pkmwiki.reasoning.change.verdict import Verdict

Verdicts = list[tuple[Statement, Verdict]]


def choose(candidates: Iterable[Statement], new: Statement) -> Verdicts:
    found = [
        (old, verdict)
        for old in candidates
        if (verdict := compare(old, new)) and (not same_message(old.moment, new.moment) or _corrects_itself(old, new))
    ]
    if not found:
        return found
    sure = [(old, verdict) for old, verdict in found if not verdict.is_guess]
    if new.moment.action == "edit":
        return [(old, verdict) for old, verdict in sure if not verdict.is_implied]
    return sure + _best_guess([pair for pair in found if pair[1].is_guess], sure, new)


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
