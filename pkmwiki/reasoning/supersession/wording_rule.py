"""The same words around another name or modifier, with a sign of change: "Pimbo eats Renacare now"."""

from pkmwiki.reasoning.supersession.gist import Gist
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.sentence import NOTHING, Terms
from pkmwiki.reasoning.supersession.statement import (
    LONG,
    NOT_ACTUAL,
    SHORT,
    STRONG_SIGN,
    Statement,
    are_distinct,
    corrects,
    names_differ,
    same_actor,
)
from pkmwiki.reasoning.supersession.values import WHEN
from pkmwiki.reasoning.supersession.verdict import CONFLICT, GUESS, Verdict


def compare_wording(old: Statement, new: Statement) -> Verdict | None:
    before, after = old.gist, new.gist
    if _is_another_destination(old, new) or _is_taken_over(old, new):
        return GUESS
    if before.terms.isdisjoint(after.terms) and not corrects(old, new, after.names):
        return None
    # A cue from elsewhere in the message is trusted only for a short claim.
    is_strong = new.name_sign == STRONG_SIGN and ("change" in after.marks or len(after.terms) <= SHORT)
    if max(len(before.terms), len(after.terms)) > LONG:
        return None
    doubts = (new.marks - old.marks) & NOT_ACTUAL - ({"future"} if is_strong else NOTHING)
    if new.adds or doubts or old.slots.keys() & new.slots.keys() or _is_about_values(before, after):
        return None
    came, went = _exchanged(before, after, is_strong)
    if not came or not went or went & before.listed or not _are_of_a_kind(old, went, new, came):
        return None
    if corrects(old, new, came):
        return GUESS
    if not (same_actor(old, new) or went == before.subject) or are_distinct(before, after, came | went):
        return None
    return _weigh(old, new, came | went, is_strong)


def _is_another_destination(old: Statement, new: Statement) -> bool:
    """Find "change of plan, it is Sardinia in July" after "we are going to Crete in July"."""
    before, after = old.gist, new.gist
    is_same_time = "month" in after.values and before.values.get("month") == after.values["month"]
    is_bare = new.name_sign == STRONG_SIGN and after.core <= after.names and not new.adds
    return is_same_time and is_bare and not old.slots and not new.slots and names_differ(before.places, after.places)


def _is_taken_over(old: Statement, new: Statement) -> bool:
    """Find "Maren took over the platform team" after "Oswin runs the platform team"."""
    before, after = old.gist, new.gist
    if "succeeds" not in new.marks or not after.subject <= after.names - before.terms or new.marks & NOT_ACTUAL:
        return False
    charge = after.core - after.names - after.actions or after.terms - after.names - after.actions
    if not charge:  # "Dr Olsen has replaced Dr Reyes"
        is_a_role = any(slot.value == after.names - after.subject for slot in old.slots.values())
        return bool(after.subject) and is_a_role and len(before.terms) <= SHORT
    was_held = before.subject & before.names or charge <= before.subject
    return bool(after.subject and was_held) and charge <= before.core and len(before.terms) <= SHORT


def _is_about_values(before: Gist, after: Gist) -> bool:
    if after.values and "change" in after.marks and not after.arrived and "dated" not in after.marks:
        return True
    if after.values.keys() - WHEN and not after.arrived:
        return True
    return bool(before.values.keys() & after.values.keys() & WHEN) and before.values != after.values


def _exchanged(before: Gist, after: Gist, is_strong: bool) -> tuple[Terms, Terms]:
    """The words that came and the words that went."""
    came = (after.names - after.subject | after.arrived) - before.implied
    went = before.names - before.subject - after.implied
    if (
        after.arrived
        and after.subject
        and before.subject <= before.names
        and after.subject <= before.core - before.subject
    ):
        went = before.subject  # "the migration was handed to Callum" after "Nerys owns the migration"
    if came and went and (came & after.names or after.arrived.isdisjoint(before.terms)):
        return came, went
    for noun, modifier in after.modifiers.items():
        older = before.modifiers.get(noun, modifier)
        is_object = noun not in before.subject | after.subject | english().vague
        if (
            is_object
            and older not in after.implied
            and modifier not in before.implied
            and (is_strong or before.terms ^ after.terms == {older, modifier})
        ):
            return frozenset({modifier}), frozenset({older})
    # "I changed my thesis topic to seagrass" after "my thesis is about coral".
    attribute = after.terms - after.arrived - before.terms
    if came and not came & after.names and attribute and attribute <= before.implied:
        return came, before.terms - before.subject - after.implied
    return NOTHING, NOTHING


def _are_of_a_kind(old: Statement, went: Terms, new: Statement, came: Terms) -> bool:
    """A name that is known to be a home, an employer or a person is not exchanged for something else."""
    for statement, words in ((old, went), (new, came)):
        if any(slot.is_firm and slot.value & words for slot in statement.slots.values()):
            return False
    old_kinds, new_kinds = (statement.slots.keys() & english().alternatives for statement in (old, new))
    if old_kinds and new_kinds:
        return False
    if new.gist.people - came - old.gist.implied:
        return False
    return not (came & new.gist.people and went & old.gist.places) and not (
        came & new.gist.places and went & old.gist.people
    )


def _weigh(old: Statement, new: Statement, exchanged: Terms, is_strong: bool) -> Verdict | None:
    lexicon, before, after = english(), old.gist, new.gist
    shared = before.implied & after.core - exchanged - before.actor - after.actor - (after.names - before.terms)
    only_old = before.core - after.implied - exchanged - before.actor - lexicon.verbs
    only_new = after.core - before.implied - exchanged - after.actor - lexicon.verbs - lexicon.vague
    if len(only_new) > (is_strong and len(shared) > 1 and not only_old):
        return None
    if shared <= before.names - before.subject or len(only_old - lexicon.vague) > len(shared):
        return None
    # "My car" is not "my car insurance".
    if any(before.heads[term] not in after.implied for term in shared & before.heads.keys()):
        return None
    if shared <= lexicon.vague | lexicon.verbs and only_old:
        return None
    if shared <= lexicon.vague and not shared & (before.subject | before.purposes | before.implied - before.terms):
        return None
    can_be_several = (before.terms - before.subject) & lexicon.several
    is_an_event = new.marks & {"done", "dated", "unsure"} and not after.arrived
    if not is_strong and (can_be_several or is_an_event):
        return None
    return GUESS if only_old else CONFLICT
