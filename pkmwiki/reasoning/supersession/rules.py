"""Decide what a newer claim does to an older one. It retires it only on firm ground."""

from collections.abc import Iterable, Iterator

from pkmwiki.ontology.places import lies_within
from pkmwiki.projects import project_in
from pkmwiki.reasoning.supersession.ending_rules import compare_denials, compare_endings, compare_stages
from pkmwiki.reasoning.supersession.moments import LEDGER, same_message
from pkmwiki.reasoning.supersession.properties import SPEAKER
from pkmwiki.reasoning.supersession.sameness import are_distinct
from pkmwiki.reasoning.supersession.statement import CORRECTING, Statement, is_hedged
from pkmwiki.reasoning.supersession.value_rules import compare_choices, compare_names, compare_values
from pkmwiki.reasoning.supersession.verdict import IMPLAUSIBLE, MAY_BE_OUTDATED, SUPERSEDED, Verdict
from pkmwiki.reasoning.supersession.vocabulary import term, terms

Verdicts = list[tuple[Statement, Verdict]]


def verdicts(candidates: Iterable[Statement], new: Statement) -> Iterator[tuple[Statement, Verdict]]:
    """What the statement would do to each candidate alone, if it came after it."""
    project = project_in(new.moment.cues)
    for old in candidates:
        if (not project or project_in(old.moment.cues) in ("", project)) and (verdict := compare(old, new)):
            yield old, verdict


def judge(candidates: Iterable[Statement], new: Statement) -> Verdicts:
    """The verdicts that change a status. If "the deadline moved" fits two, it retires the closer fit, or neither."""
    found = [(old, verdict) for old, verdict in verdicts(candidates, new) if verdict != MAY_BE_OUTDATED]
    best = max((_closeness(old, new, verdict) for old, verdict in found if verdict.target is not None), default=None)
    targets = {one.target for old, one in found if one.target is not None and _closeness(old, new, one) == best}
    meant = targets if len(targets) == 1 else set()
    return [(old, verdict) for old, verdict in found if verdict.target is None or verdict.target in meant]


def _closeness(old: Statement, new: Statement, verdict: Verdict) -> tuple[int, bool]:
    return verdict.fit, old.moment.chat == new.moment.chat != LEDGER


def compare(old: Statement, new: Statement) -> Verdict | None:
    if same_message(old.moment, new.moment) and not _corrects_itself(old, new):
        return None
    found = None
    for rule in _RULES:
        verdict = rule(old, new)
        if verdict and verdict != MAY_BE_OUTDATED:
            return verdict
        found = found or verdict
    return found


def _corrects_itself(old: Statement, new: Statement) -> bool:
    is_later = new.moment.offset > old.moment.offset
    return "correction" in new.marks and is_later and old.meaning.terms >= new.meaning.terms


def _compare_properties(old: Statement, new: Statement) -> Verdict | None:
    """Two values for something of which there is one at a time."""
    if new.adds or is_hedged(old, new) or not old.marks.isdisjoint(("formerly", "unsure")):
        return None
    is_news = new.has_sign or "fresh" in new.marks
    earlier = {(one.holder, one.name): one.value for one in old.properties}
    for holder, name, after, needs_sign in new.properties:
        before = earlier.get((holder, name))
        if not before or before <= after or after <= before or (needs_sign and not is_news):
            continue
        if holder == SPEAKER and term(name) in terms("vague") and old.meaning.main != new.meaning.main:
            continue  # a person has a budget and a deadline for each of many things
        if name == "age" and _is_much_younger(before, after):
            is_meant = new.marks & CORRECTING or new.moment.chat == LEDGER
            return SUPERSEDED if is_meant else IMPLAUSIBLE if holder == SPEAKER else None
        if name == "lives_in" and _is_nested(old, new):
            continue
        if not are_distinct(old.meaning, new.meaning, before | after, by_names=False):
            return MAY_BE_OUTDATED if _gives_more(old, name) else SUPERSEDED
    return None


def _gives_more(old: Statement, name: str) -> bool:
    """Whether the older claim is mainly about something that still holds, as "I'm 31 and live in Ghent" is."""
    if name == "job_title":
        return old.claim.predicate == "works_at"  # a promotion does not change the employer
    gives_age = any(one.name == "age" for one in old.properties)
    return (gives_age and name != "age") or (name == "salary" and old.claim.kind == "identity")


def _is_much_younger(before: frozenset[str], after: frozenset[str]) -> bool:
    """Nobody is 41 and later 8. That is a child at the keyboard, or a namesake."""
    ages = [[int(word) for word in value if word.isdecimal()] for value in (before, after)]
    return all(ages) and max(ages[1]) < min(ages[0]) - 5


def _is_nested(old: Statement, new: Statement) -> bool:
    """Whoever lives in Ghent also lives in Belgium."""
    before, after = ({one.name for one in said.claim.mentions if one.type == "place"} for said in (old, new))
    first, second = old.claim.object or min(before, default=""), new.claim.object or min(after, default="")
    is_within = lies_within(first, second) or lies_within(second, first)
    return is_within or (not new.has_sign and not before.isdisjoint(after))


_RULES = (
    compare_endings,
    compare_denials,
    compare_stages,
    _compare_properties,
    compare_values,
    compare_names,
    compare_choices,
)
