"""Decide whether a newer claim retires an older one. When in doubt, both stay."""

from pkmwiki.ontology.places import lies_within
from pkmwiki.reasoning.supersession.ending_rule import compare_ending, compare_resumption
from pkmwiki.reasoning.supersession.life_rule import compare_slots, compare_states
from pkmwiki.reasoning.supersession.statement import (
    LONG,
    NO_SIGN,
    NOT_ACTUAL,
    Statement,
    are_distinct,
    is_an_aim,
    takes_other_side,
)
from pkmwiki.reasoning.supersession.value_rule import compare_count, compare_values
from pkmwiki.reasoning.supersession.verdict import CONFLICT, Verdict
from pkmwiki.reasoning.supersession.wording_rule import compare_wording


def compare(old: Statement, new: Statement) -> Verdict | None:
    if "feeling" in old.marks or ("feeling" in new.marks and "change" not in new.gist.marks and not new.gist.endings):
        return None
    verdict = _compare(old, new)
    # A long claim says much that a hint does not touch.
    return None if verdict and verdict.is_implied and len(old.gist.terms) > LONG else verdict


def _compare(old: Statement, new: Statement) -> Verdict | None:
    if "dated" in new.marks and "correction" not in new.marks and _happened_before(new, old):
        return None
    verdict = compare_values(old, new) if new.gist.values and old.gist.values else None
    if verdict and not verdict.is_guess:
        return verdict
    # What happened stays true, unless the speaker says that it did not.
    if "formerly" in old.marks or ("past" in old.marks and "correction" not in new.marks):
        return verdict or compare_states(old, new)
    # Most pairs give most rules nothing to work on, and a call costs more than these tests.
    return (
        (compare_ending(old, new) if new.gist.endings else None)
        or (_compare_property(old, new) if new.is_single else None)
        or (compare_slots(old, new) if new.slots and old.slots else None)
        or (compare_resumption(old, new) if old.gist.endings else None)
        or (compare_states(old, new) if new.gist.ends_states else None)
        or verdict
        or (compare_count(old, new) if "attains" in new.marks else None)
        or (compare_wording(old, new) if new.name_sign != NO_SIGN else None)
    )


def _happened_before(new: Statement, old: Statement) -> bool:
    """Having graduated in 2019 does not end the studies that were mentioned in 2026."""
    years = new.gist.values.get("year") or new.gist.former_values.get("year")
    return years is not None and int(max(years)) + 1 < int(old.moment.at[:4] or 0)


def _compare_property(old: Statement, new: Statement) -> Verdict | None:
    """Two values for a property of which the ontology allows one."""
    before, after = old.claim, new.claim
    if (before.subject, before.predicate) != (after.subject, after.predicate):
        return None
    old_value, new_value = (set(claim.object.casefold().replace(",", "").split()) for claim in (before, after))
    if old_value <= new_value or new_value <= old_value or new.adds or (new.marks - old.marks) & NOT_ACTUAL:
        return None
    if is_an_aim(old) != is_an_aim(new):
        return None
    # Where the words of both fill one slot or give the same values, the finer rules have had their say.
    if old.slots.keys() & new.slots.keys() or takes_other_side(old.gist, new.gist):
        return None
    if old.gist.values and new.gist.values:
        kinds = old.gist.values.keys() & new.gist.values.keys()
        is_same = kinds and all(old.gist.values[kind] == new.gist.values[kind] for kind in kinds)
        is_other_product = not kinds and any(kind.startswith("of:") for kind in old.gist.values)
        if is_same or is_other_product or are_distinct(old.gist, new.gist):
            return None
    is_nested = after.object.startswith("entity/") and (
        lies_within(before.object, after.object) or lies_within(after.object, before.object)
    )
    return None if is_nested else CONFLICT
