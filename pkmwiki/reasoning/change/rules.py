"""Decide whether a newer claim retires an older one. When in doubt, both stay."""

from pkmwiki.reasoning.change.endings import Ending
from pkmwiki.reasoning.change.gist import Gist
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.sentence import Terms
from pkmwiki.reasoning.change.slots import Slot
from pkmwiki.reasoning.change.statement import (
    NO_SIGN,
    STRONG_SIGN,
    Statement,
    are_distinct,
    modifiers_differ,
    names_differ,
    same_actor,
    same_holder,
    takes_other_side,
)
from pkmwiki.reasoning.change.value_rule import compare_values
from pkmwiki.reasoning.change.verdict import CONFLICT, ENDED, GUESS, IMPLIED, Verdict

_NOT_ACTUAL = frozenset({"unsure", "future", "formerly", "temporary"})


def compare(old: Statement, new: Statement) -> Verdict | None:
    verdict = compare_values(old, new) if new.gist.values and old.gist.values else None
    if verdict and not verdict.is_guess:
        return verdict
    if "formerly" in old.marks or ("past" in old.marks and "correction" not in new.marks):
        return verdict or _transition(old, new)
    for rule in (_ending, _single_property, _slot, _affirmation, _transition, _other_name):
        if found := rule(old, new):
            return found
    return verdict


def _single_property(old: Statement, new: Statement) -> Verdict | None:
    before, after = old.claim, new.claim
    if not new.is_single or (before.subject, before.predicate) != (after.subject, after.predicate):
        return None
    old_value, new_value = (set(claim.object.casefold().replace(",", "").split()) for claim in (before, after))
    if old_value <= new_value or new_value <= old_value or (new.gist.values and new.gist.values == old.gist.values):
        return None
    # Where the words of both claims fill the same slot, the slot's finer rule has the say.
    if old.gist.slots.keys() & new.gist.slots.keys() or _adds(new) or not new.marks.isdisjoint(_NOT_ACTUAL - old.marks):
        return None
    return (
        None
        if takes_other_side(old.gist, new.gist) or (new.gist.values and are_distinct(old.gist, new.gist))
        else CONFLICT
    )


def _adds(new: Statement) -> bool:
    return "addition" in new.marks and "change" not in new.gist.marks


def _ending(old: Statement, new: Statement) -> Verdict | None:
    for ending in new.gist.endings:
        if _ends(ending, old, new):
            return CONFLICT if ending.how == "swapped" else ENDED
    return None


def _ends(ending: Ending, old: Statement, new: Statement) -> bool:
    lexicon, before = english(), old.gist
    known = before.implied
    if not ending.terms & known or ending.terms & before.listed or "unsure" in old.marks:
        return False
    if not _is_about_holder(ending, old, new) or takes_other_side(before, new.gist):
        return False
    if ending.how == "denied":
        is_final = "ending" in new.marks or "correction" in new.marks
        is_close = is_final or len(before.terms - ending.terms - ending.holder) <= 2
        wanted = ending.terms - lexicon.vague
        if is_final and ending.names and ending.names <= known:
            wanted = frozenset(term for term in wanted if term in ending.names or term not in lexicon.verbs)
        return bool(wanted) and wanted <= known and is_close
    if ending.is_old and old.sign != NO_SIGN:
        return False
    if ending.names:
        is_named = ending.names <= known or (before.names and before.names <= ending.names)
        is_part = (
            ending.head not in known | ending.names | lexicon.commitments | lexicon.wholes and ending.how != "swapped"
        )
        return bool(is_named) and not is_part and not _is_limited(ending, before)
    if ending.head not in known or _is_limited(ending, before):
        return False
    if ending.terms <= lexicon.vague and not ending.limits & known and len(before.terms - lexicon.vague) > 1:
        return False
    modifier = before.modifiers.get(ending.head)
    if modifier and modifier not in ending.terms and not ending.terms <= known:
        return False
    return before.heads.get(ending.head, ending.head) in ending.terms | lexicon.commitments


def _is_about_holder(ending: Ending, old: Statement, new: Statement) -> bool:
    before = old.gist
    if ending.how == "died":
        return not before.actor or not before.actor.isdisjoint(ending.terms | ending.holder | ending.names)
    holder = ending.holder if new.gist.actor or ending.holder.isdisjoint(new.gist.subject) else frozenset()
    if before.actor:
        return same_holder(old, before.actor, new, holder) or not before.actor.isdisjoint(ending.terms)
    return not holder or not holder.isdisjoint(before.terms)


def _is_limited(ending: Ending, before: Gist) -> bool:
    """ "I stopped using Redis for sessions" leaves "I use Redis for caching"."""
    others = before.terms - ending.terms
    return bool(ending.limits and others) and ending.limits.isdisjoint(before.implied)


def _affirmation(old: Statement, new: Statement) -> Verdict | None:
    """ "I eat meat" after "I do not eat meat", or after "I gave up meat"."""
    if not new.marks.isdisjoint(_NOT_ACTUAL) or "past" in new.marks:
        return None
    for ending in old.gist.endings:
        wanted = ending.terms - english().vague
        is_whole = wanted and wanted <= new.gist.implied and len(new.gist.terms - wanted - ending.holder) <= 2
        is_taken_back = ending.how == "denied" or (ending.how == "dropped" and "again" in new.marks)
        if is_whole and is_taken_back and _is_about_holder(ending, new, old) and not wanted & new.gist.heads.keys():
            return CONFLICT
    return None


def _slot(old: Statement, new: Statement) -> Verdict | None:
    if _adds(new) or "temporary" in new.marks:
        return None
    for name, after in new.gist.slots.items():
        before = old.gist.slots.get(name)
        if before and same_holder(old, before.holder, new, after.holder) and _replaces(name, old, before, new, after):
            return CONFLICT if after.is_firm or new.sign else IMPLIED
    return None


def _replaces(name: str, old: Statement, before: Slot, new: Statement, after: Slot) -> bool:
    lexicon = english()
    if before.value <= new.gist.implied | after.value or after.value <= old.gist.implied | before.value:
        return False
    if before.value & old.gist.listed or are_distinct(old.gist, new.gist, before.value | after.value):
        return False
    is_renewed = name in new.renews
    is_clear = is_renewed or new.sign == STRONG_SIGN
    if name in lexicon.alternatives and not after.is_firm:
        if _purposes_differ(old.gist, new.gist, before.value | after.value) and name not in lexicon.personal:
            return False
        is_arrival = new.sign == STRONG_SIGN and (not new.gist.arrived or after.value & new.gist.arrived)
        is_narrower = any(term in lexicon.sides for term in new.gist.terms - old.gist.implied - after.value - {name})
        return bool(is_arrival or ((is_renewed or new.sign) and not is_narrower))
    # "A flat" and "Portugal" may both be true of someone who lives in Lisbon.
    is_wider = (before.value <= lexicon.regions) != (after.value <= lexicon.regions)
    if name in lexicon.located and before.is_named != after.is_named:
        return False
    if name in lexicon.located and (is_wider or not after.is_named):
        return is_clear
    if "addition" in old.marks:
        return False
    return after.is_firm or is_renewed or new.sign != NO_SIGN


def _purposes_differ(before: Gist, after: Gist, values: Terms) -> bool:
    """ "Postgres for billing" against "SQLite for the tests"."""
    ignored = values | english().vague | english().verbs
    old_rest, new_rest = before.terms - ignored, after.terms - ignored
    return (
        names_differ(old_rest, new_rest)
        and bool(before.purposes | before.names - values)
        and bool(after.purposes | after.names - values)
    )


def _transition(old: Statement, new: Statement) -> Verdict | None:
    lexicon, before, after = english(), old.gist, new.gist
    if "temporary" in new.marks and not after.ends_states.keys() & before.states.keys() - lexicon.household:
        return None
    for name, holder in after.ends_states.items():
        if name not in before.states or name in before.ends_states:
            continue
        if "past" in old.marks and name not in lexicon.same_thing:
            continue
        if name in lexicon.anyone:
            is_same = not before.states[name] and (not holder or not holder.isdisjoint(before.terms))
        else:
            is_same = same_holder(
                old, before.states[name], new, holder if after.actor or holder - after.subject else frozenset()
            )
        if name in lexicon.same_thing and (modifiers_differ(before, after) or names_differ(before.names, after.names)):
            continue
        if is_same:
            return IMPLIED
    return None


def _other_name(old: Statement, new: Statement) -> Verdict | None:
    """The same words around another name, with a sign of change: "Pimbo eats Renacare now"."""
    lexicon, before, after = english(), old.gist, new.gist
    if new.sign == NO_SIGN or _adds(new) or not new.marks.isdisjoint(_NOT_ACTUAL - old.marks):
        return None
    if before.slots.keys() & after.slots.keys() or (before.values.keys() & after.values.keys() and not after.arrived):
        return None
    came = (after.names - after.subject | after.arrived) - before.implied
    went = (before.names - before.subject) - after.implied
    if not went and after.arrived:
        went = frozenset(before.modifiers[noun] for noun in after.arrived & before.modifiers.keys()) - after.implied
    shared = (before.terms & after.terms) - lexicon.vague
    if not (came and went and shared) or went & before.listed or not same_actor(old, new):
        return None
    if are_distinct(before, after, came | went) or (new.sign != STRONG_SIGN and shared & lexicon.several):
        return None
    only_old, only_new = (gist.terms - shared - came - went - lexicon.vague for gist in (before, after))
    if not only_old or not only_new:
        return CONFLICT if new.sign == STRONG_SIGN or not only_old | only_new else GUESS
    return GUESS if new.sign == STRONG_SIGN and len(only_old | only_new) <= 2 * len(shared) + 2 else None
