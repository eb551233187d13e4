"""Changes that follow from how lives go: one home at a time, and no wife who is still a fiancee."""

from pkmwiki.ontology.places import lies_within
from pkmwiki.reasoning.supersession.gist import Gist
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.sentence import NOTHING, SPEAKER, Terms
from pkmwiki.reasoning.supersession.slots import Slot
from pkmwiki.reasoning.supersession.statement import (
    NO_SIGN,
    SHORT,
    STRONG_SIGN,
    WEAK_SIGN,
    Statement,
    are_distinct,
    names_differ,
    same_holder,
)
from pkmwiki.reasoning.supersession.values import DAYS
from pkmwiki.reasoning.supersession.verdict import CONFLICT, GUESS, IMPLIED, Verdict


def compare_slots(old: Statement, new: Statement) -> Verdict | None:
    if new.adds or "temporary" in new.marks or "feeling" in new.marks:
        return None
    for name, after in new.slots.items():
        before = old.slots.get(name)
        if not before or not (same_holder(old, before.holder, new, after.holder) or _is_sweeping(name, old, new)):
            continue
        # "I have a meeting with my manager at Corvane on May 3" names the employer only in passing.
        if old.gist.values.keys() & DAYS and not old.marks & {"done", "dated"} and len(old.gist.terms) > SHORT:
            continue
        # A promotion leaves "I work at Corvane as an engineer", which is first of all about the employer.
        untouched = (old.slots[other] for other in english().located & old.slots.keys() - new.slots.keys())
        if any(slot.is_firm and slot.start < before.start for slot in untouched):
            continue
        if _differ(old.gist, before, new.gist, after) and _replaces(name, old, before, new, after):
            if not after.is_firm and name in english().alternatives - english().personal:
                return GUESS  # one may have used two editors
            return CONFLICT if after.is_firm or new.name_sign else IMPLIED
    return None


def compare_states(old: Statement, new: Statement) -> Verdict | None:
    lexicon, before, after = english(), old.gist, new.gist
    for name, holder in after.ends_states.items():
        if name not in before.states or name in before.ends_states:
            continue
        if name in lexicon.household and "temporary" in new.marks:
            continue
        if name in lexicon.same_thing:
            is_someone_elses = "others" in before.marks - after.marks and not before.actor
            if is_someone_elses or are_distinct(before, after) or names_differ(before.names, after.names):
                continue
            if name in lexicon.sorts and not _is_the_one_named(lexicon.sorts[name], before, after):
                continue
        elif "past" in old.marks:
            continue
        if _is_same_person(name, old, new, holder):
            return IMPLIED
    return None


def _is_the_one_named(sorts: Terms, before: Gist, after: Gist) -> bool:
    """Paying off one card, by whatever name, ends neither the mortgage nor a bare "we owe 142k"."""
    lexicon = english()
    ended = NOTHING.union(*(ending.terms for ending in after.endings))
    said = after.implied.union(ended, *(lexicon.kinds.get(term, NOTHING) for term in ended))
    named = said & sorts | after.names | ended - lexicon.vague - lexicon.transparent - lexicon.people
    return not named or not named.isdisjoint(before.implied)


def _is_same_person(transition: str, old: Statement, new: Statement, holder: Terms) -> bool:
    lexicon, held_by = english(), old.gist.states[transition]
    if transition in lexicon.newcomer:
        return bool(holder) and holder <= new.gist.names and held_by <= old.gist.actor
    if transition in lexicon.anyone:
        return not holder.isdisjoint(old.gist.terms) if holder else not held_by and transition not in lexicon.others
    # In "the cast came off" the subject is a thing of the speaker's.
    if not old.gist.actor and "definite" in old.marks and held_by <= old.gist.subject and held_by.isdisjoint(holder):
        held_by = SPEAKER
    is_thing = (
        not new.gist.actor and "definite" in new.marks and holder <= new.gist.subject and holder.isdisjoint(held_by)
    )
    return same_holder(old, held_by, new, SPEAKER if is_thing else holder)


def _is_sweeping(name: str, old: Statement, new: Statement) -> bool:
    """A bare "everything is on Hetzner now" need not name the site that was elsewhere."""
    is_bare = new.gist.core <= new.slots[name].value and not new.gist.subject
    return name in english().alternatives and is_bare and not old.gist.actor


def _differ(old: Gist, before: Slot, new: Gist, after: Slot) -> bool:
    if before.value <= new.implied | after.value or after.value <= old.implied | before.value:
        return False
    return not before.value & old.listed and not are_distinct(old, new, before.value | after.value)


def _replaces(name: str, old: Statement, before: Slot, new: Statement, after: Slot) -> bool:
    lexicon = english()
    if name in lexicon.alternatives and not after.is_firm:
        return _replaces_alternative(name, old, before, new, after)
    if name in lexicon.located:
        # "A flat", "Portugal" and "Lisbon" may all be true of one person.
        if (
            before.is_named != after.is_named
            or lies_within(before.text, after.text)
            or lies_within(after.text, before.text)
        ):
            return False
        if not after.is_named or (before.value <= lexicon.regions) != (after.value <= lexicon.regions):
            return name in new.renews or new.name_sign == STRONG_SIGN
    sign = max(new.name_sign, WEAK_SIGN if "fresh" in new.marks else NO_SIGN)
    needed = STRONG_SIGN if name in lexicon.repeatable else WEAK_SIGN
    return "addition" not in old.marks and (after.is_firm or name in new.renews or sign >= needed)


def _replaces_alternative(name: str, old: Statement, before: Slot, new: Statement, after: Slot) -> bool:
    lexicon, values = english(), before.value | after.value
    is_personal = name in lexicon.personal
    is_same_product = before.text.split()[:1] == after.text.split()[:1]
    if not is_personal and (is_same_product or _purposes_differ(old.gist, new.gist, values)):
        return False
    # "The Pixel fits my budget" and "I am reading about Android's game mode" only mention a phone.
    old_rest = old.gist.terms - values - lexicon.verbs - lexicon.vague - {name}
    is_a_remark = before.value & old.gist.subject or len(old_rest) > 2 or "amount" in old.gist.values
    if is_personal and ("unsure" in old.marks or (is_a_remark and not before.is_owned)):
        return False
    is_the_arrival = after.value & new.gist.arrived if new.gist.arrived else len(new.gist.terms) <= SHORT
    if new.name_sign == STRONG_SIGN and is_the_arrival:
        return True
    if lexicon.narrowing & (new.gist.terms ^ old.gist.terms):
        return False
    says_more = new.gist.terms - old.gist.implied - values - lexicon.verbs - lexicon.vague - {name}
    is_held = after.is_owned or ("own" in new.marks and len(says_more) <= 2)
    is_plain = (
        is_held and ("unsure" not in new.marks or not says_more - new.gist.focus)
        if is_personal
        else len(says_more) <= 1
    )
    return (name in new.renews and (is_plain or ("unsure" not in new.marks and "future" not in new.marks))) or (
        new.name_sign != NO_SIGN and is_plain
    )


def _purposes_differ(before: Gist, after: Gist, values: Terms) -> bool:
    """Tell "Postgres for billing" from "SQLite for the tests"."""
    ignored = values | english().vague | english().verbs | english().people
    return names_differ(before.purposes, after.purposes) or names_differ(before.core - ignored, after.core - ignored)
