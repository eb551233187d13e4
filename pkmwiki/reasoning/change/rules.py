"""Decide whether a newer claim retires an older one. When in doubt, both stay."""

from pkmwiki.ontology.places import lies_within
from pkmwiki.reasoning.change.ending_rule import compare_ending, compare_resumption
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.life_rule import compare_slots, compare_states
from pkmwiki.reasoning.change.statement import (
    NO_SIGN,
    NOT_ACTUAL,
    Statement,
    are_distinct,
    corrects,
    same_actor,
    takes_other_side,
)
from pkmwiki.reasoning.change.value_rule import SHORT, compare_values
from pkmwiki.reasoning.change.values import WHEN
from pkmwiki.reasoning.change.verdict import CONFLICT, GUESS, Verdict


def compare(old: Statement, new: Statement) -> Verdict | None:
    verdict = compare_values(old, new) if new.gist.values and old.gist.values else None
    if verdict and not verdict.is_guess:
        return verdict
    # What happened stays true, unless the speaker says that it did not.
    if "formerly" in old.marks or ("past" in old.marks and "correction" not in new.marks):
        return verdict or compare_states(old, new)
    return (
        compare_ending(old, new)
        or _compare_property(old, new)
        or compare_slots(old, new)
        or compare_resumption(old, new)
        or compare_states(old, new)
        or verdict
        or _compare_names(old, new)
    )


def _compare_property(old: Statement, new: Statement) -> Verdict | None:
    """Two values for a property of which the ontology allows one."""
    before, after = old.claim, new.claim
    if not new.is_single or (before.subject, before.predicate) != (after.subject, after.predicate):
        return None
    old_value, new_value = (set(claim.object.casefold().replace(",", "").split()) for claim in (before, after))
    if old_value <= new_value or new_value <= old_value or new.adds or (new.marks - old.marks) & NOT_ACTUAL:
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


def _compare_names(old: Statement, new: Statement) -> Verdict | None:
    """The same words around another name, with a sign of change: "Pimbo eats Renacare now"."""
    lexicon, before, after = english(), old.gist, new.gist
    is_strong = "change" in after.marks or "correction" in new.marks or bool(after.arrived)
    if new.sign == NO_SIGN or new.adds or (new.marks - old.marks) & NOT_ACTUAL - ({"future"} if is_strong else set()):
        return None
    if old.slots.keys() & new.slots.keys() or (after.values.keys() - WHEN and not after.arrived):
        return None
    if before.values.keys() & after.values.keys() & WHEN and before.values != after.values:
        return None
    came = (after.names - after.subject | after.arrived) - before.implied
    went = before.names - before.subject - after.implied
    if not went:
        went = frozenset(before.modifiers[noun] for noun in after.arrived & before.modifiers.keys()) - after.implied
    if not came or not went or went & before.listed:
        return None
    if corrects(old, new, came):
        return GUESS
    shared = before.terms & after.terms - lexicon.vague
    if shared <= before.names - before.subject or not same_actor(old, new) or are_distinct(before, after, came | went):
        return None
    others = (before.terms ^ after.terms) - came - went - lexicon.vague
    if not is_strong:
        can_be_several = (before.terms - before.subject) & lexicon.several or new.marks & {"done", "dated", "unsure"}
        is_alike = others <= before.terms or others <= after.terms
        return None if can_be_several or not is_alike or len(others) > 2 else GUESS if others else CONFLICT
    if shared <= lexicon.verbs and len(others) > 1:
        return None
    return GUESS if len(others) <= SHORT else None
