"""What is assumed when no closer rule applies: a claim that tells of a change replaces the one claim that it can mean.

The two need not share their words. They must give another value or name of one kind, in a matter that they share,
and the newer one must not bring a subject of its own. Every verdict here is a guess, which a second fit undoes.
"""

from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.likeness import (
    is_about_a_part,
    may_be_about_the_same,
    new_topics,
    shared_terms,
    unexplained,
)
from pkmwiki.reasoning.supersession.sentence import NOTHING, Terms
from pkmwiki.reasoning.supersession.statement import NOT_ACTUAL, STRONG_SIGN, Statement, is_an_aim, names_differ
from pkmwiki.reasoning.supersession.values import COMMON, DAYS, WHEN, is_a_step
from pkmwiki.reasoning.supersession.verdict import ASSUMED, ASSUMED_OVER, Verdict

# A longer claim says more than such a guess can account for.
MAX_TERMS = 6


def may_default(new: Statement) -> bool:
    """Whether the claim is short, tells how things stand, and has something to set against an older one."""
    gist = new.gist
    if len(gist.terms) > MAX_TERMS or new.adds or not new.marks.isdisjoint(("temporary", "formerly", "feeling")):
        return False
    return bool(gist.values or gist.endings or new.hints_at_change or "attains" in new.marks or _owns_one(new))


def compare_by_default(old: Statement, new: Statement) -> Verdict | None:
    before, after = old.gist, new.gist
    if len(before.terms) > MAX_TERMS or _is_a_record(old):
        return None
    if after.endings and _ends_the_matter(old, new):
        return ASSUMED_OVER
    # "I bought the car" ends "I am saving for a car".
    if "seeks" in old.marks and "attains" in new.marks and after.focus and after.focus <= before.purposes:
        return ASSUMED_OVER if not before.actor and not before.heads.keys() & after.focus else None
    if not may_be_about_the_same(old, new):
        return None
    if after.values and before.values and _has_a_new_value(old, new):
        return ASSUMED
    return ASSUMED if (new.hints_at_change or _owns_one(new)) and _has_a_new_name(old, new) else None


def _owns_one(new: Statement) -> bool:
    """Whoever says "my Pixel" has most likely no other phone."""
    return any(new.slots[name].is_owned for name in english().personal & new.slots.keys())


def _is_a_record(old: Statement) -> bool:
    """Whether it tells of what happened, which stays true."""
    if not old.marks.isdisjoint(("past", "formerly", "period", "feeling")):
        return True
    has_a_figure = "change" not in old.marks and bool(old.gist.values)
    return not old.marks.isdisjoint(("done", "perfect")) and ("dated" in old.marks or has_a_figure)


def _ends_the_matter(old: Statement, new: Statement) -> bool:
    before = old.gist
    if "unsure" in old.marks or before.listed or before.subject or before.endings or new.gist.actor:
        return False
    for ending in new.gist.endings:
        matters = english().stands_for.get(ending.head, frozenset()) & before.matters
        is_closed = ending.how == "finished" and "final" in new.marks  # unlike "I left the shop"
        is_final = is_closed or ending.how in ("dropped", "died")
        is_whole = is_final and not (ending.limits or ending.is_old or ending.holder - new.gist.subject)
        # An ending that names the claim's own word was weighed by the closer rule.
        if matters and is_whole and ending.head not in before.implied:
            return not unexplained(ending.terms, before, matters)
    return False


def _has_a_new_value(old: Statement, new: Statement) -> bool:
    lexicon, before, after = english(), old.gist, new.gist
    is_an_event = "past" in new.marks and not after.subject and "fresh" not in new.marks
    kind = _changed_kind(old, new)
    if not kind or is_an_event or "period" in new.marks or "unsure" in new.marks - old.marks:
        return False
    matters, shared = before.matters & new.matters, shared_terms(before, after) - lexicon.light - before.actions
    shared -= after.afterthought
    is_strong, only_new = new.sign == STRONG_SIGN, new_topics(old, new, matters)
    if only_new & (after.purposes | after.names - after.subject) or names_differ(before.names, after.names & only_new):
        return False
    # In "the team voted for three week sprints" the figure has its noun beside it, whatever the subject.
    counted = before.measured & after.measured - lexicon.vague
    if counted and not only_new & after.names and (new.hints_at_change or "done" in new.marks) and after.subject:
        return not before.subject and is_an_aim(old) == is_an_aim(new)
    if only_new & after.focus:
        return False
    if is_an_aim(old) != is_an_aim(new) and not (new.sign and (matters or shared & before.names)):
        return False
    if matters or shared - lexicon.vague:
        if new.hints_at_change:
            return len(only_new) <= 1 + is_strong and not is_about_a_part(before, after, shared, matters)
        # With no sign at all, each must say no more than the other.
        only_old = unexplained(before.terms - before.actor - before.names, after, matters)
        is_repeatable = kind in WHEN and not shared & before.names
        return not (only_new or only_old or is_repeatable or ("done" in new.marks and not after.subject))
    # Nothing ties them but the value, so the newer one must not speak of a matter of its own.
    if (after.matters and before.matters and kind in COMMON) or after.focus - shared - lexicon.light:
        return False
    return len(only_new) <= is_strong and (
        is_strong or (kind not in COMMON and (new.hints_at_change or not after.terms))
    )


def _changed_kind(old: Statement, new: Statement) -> str:
    """The kind of the one value that the claims give differently. A bare number may be of any kind."""
    before, after = old.gist.values, new.gist.values
    if kinds := after.keys() - WHEN:
        if len(kinds) > 1 or not kinds.isdisjoint(new.gist.former_values):
            return ""
        (kind,) = kinds
        others = before.keys() - WHEN - {"times"}
        if kind in before and others - {kind, "duration"}:
            return ""  # the older claim has another figure, which would be lost
        if kind in before:
            others = {kind}
        elif len(others) != 1 or "amount" not in {kind, *others} or "age" in {kind, *others}:
            return ""
        (other,) = others
        return (other if kind == "amount" else kind) if is_a_step(before[other], after[kind]) else ""
    if "dated" in old.marks or ("dated" in new.marks and not (new.gist.subject and "change" in new.marks)):
        return ""
    changed = [kind for kind in sorted(after.keys() & before.keys()) if before[kind].isdisjoint(after[kind])]
    is_all_it_says = not before.keys() - WHEN and all(len(before[kind]) == 1 for kind in changed)
    is_same_sort = DAYS.isdisjoint(before) == DAYS.isdisjoint(after)
    return changed[0] if changed and is_all_it_says and is_same_sort else ""


def _has_a_new_name(old: Statement, new: Statement) -> bool:
    lexicon, before, after = english(), old.gist, new.gist
    is_strong = new.name_sign == STRONG_SIGN or bool(after.arrived)
    doubts = (new.marks - old.marks) & NOT_ACTUAL - ({"future"} if is_strong else NOTHING)
    can_be_several = before.implied & lexicon.several - before.actor and not before.matters & new.matters
    if doubts or (not is_strong and (can_be_several or after.values.keys() - WHEN)):
        return False
    kinds = old.slots.keys() & new.slots.keys() & (lexicon.alternatives if new.hints_at_change else lexicon.personal)
    if not (kinds or new.hints_at_change):
        return False
    matters, shared = before.matters & new.matters | kinds, shared_terms(before, after) - before.names
    came, went = after.names - before.implied, before.names - before.subject - after.implied
    if "undergone" in after.marks:
        came -= after.subject
    for kind in kinds:
        came, went = came | new.slots[kind].value - before.implied, went | old.slots[kind].value - after.implied
    if not came and not went:
        return is_strong and _has_new_words(old, new, matters)
    if not came or not went or not _are_alike(old, went, new, came):
        return False
    only_new = new_topics(old, new, matters) - came
    if only_new & (after.focus | after.purposes) or is_about_a_part(before, after, shared, matters):
        return False
    only_old = unexplained(before.core - before.actions - before.actor - before.names - went, after, matters)
    if matters:
        return (
            len(only_new) <= is_strong + (not only_old and not kinds)
            and after.terms.isdisjoint(lexicon.narrowing - before.terms)
            and len(only_old) <= 1
            and (is_strong or not after.values)
        )
    if shared - lexicon.verbs:
        return not (only_new or only_old)
    is_another_place = came <= after.places and went <= before.places and not old.slots and "done" not in old.marks
    return is_strong and is_another_place and not only_new and not new.slots


def _has_new_words(old: Statement, new: Statement, matters: Terms) -> bool:
    """Find "I am doing seagrass for the thesis instead" after "my thesis is on coral"."""
    before, after = old.gist, new.gist
    if before.values or after.values or before.listed or "exchange" not in after.marks or not matters:
        return False
    is_about_it = before.subject and not before.actor and not unexplained(before.subject, after, matters)
    went = unexplained(before.terms - before.actions, after, matters)
    return bool(is_about_it and went and new_topics(old, new, matters)) and not before.actions


def _are_alike(old: Statement, went: Terms, new: Statement, came: Terms) -> bool:
    """Whether one name could stand where the other stood."""
    before, after = old.gist, new.gist
    if went & before.listed or english().term("name") in before.implied ^ after.implied:
        return False
    fills_a_role = any(went & slot.value for name, slot in old.slots.items() if name in english().roles)
    if came & after.subject and not came <= after.subject - (NOTHING if fills_a_role else after.people):
        return False
    # Homes, employers and roles have closer rules.
    if old.slots.keys() & new.slots.keys() - english().alternatives or any(
        slot.is_firm and slot.value & words and name in english().located and slot.holder <= statement.gist.actor
        for statement, words in ((old, went), (new, came))
        for name, slot in statement.slots.items()
    ):
        return False
    if names_differ(*(frozenset(one.slots.keys() & english().alternatives) for one in (old, new))):
        return False
    return not (came & after.people and went & before.places) and not (came & after.places and went & before.people)
