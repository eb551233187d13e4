"""What is assumed when no closer rule applies: a claim that tells of a change replaces the one claim that it can mean.

The two need not share their words. They must give another value or name of one kind, in a matter that they share,
and the newer one must not bring a subject of its own. Every verdict here is a guess, which a second fit undoes.
"""

from pkmwiki.reasoning.change.gist import Gist
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.sentence import NOTHING, Terms
from pkmwiki.reasoning.change.statement import (
    NOT_ACTUAL,
    SHORT,
    STRONG_SIGN,
    Statement,
    are_distinct,
    is_an_aim,
    names_differ,
    same_actor,
)
from pkmwiki.reasoning.change.values import DAYS, WHEN, is_number, is_within
from pkmwiki.reasoning.change.verdict import ASSUMED, ASSUMED_OVER, Verdict

# A rent or a salary seldom changes by more than this factor at once.
MAX_STEP = 2.5
# Any claim may have a value of these kinds. A dose or a port says more about its thing.
_COMMON = WHEN | {"amount", "duration", "percent", "times"}
_RECORDS = frozenset({"past", "formerly", "period", "feeling"})


def may_default(new: Statement) -> bool:
    """Whether the claim is short, and tells how things stand."""
    return (
        len(new.gist.terms) <= SHORT + 1 and not new.adds and new.marks.isdisjoint(("temporary", "formerly", "feeling"))
    )


def compare_by_default(old: Statement, new: Statement) -> Verdict | None:
    before, after = old.gist, new.gist
    if len(before.terms) > SHORT + 1 or not old.marks.isdisjoint(_RECORDS) or not _is_about_the_same(old, new):
        return None
    if old.marks & {"done", "perfect"} and ("dated" in old.marks or ("change" not in old.marks and before.values)):
        return None
    if after.endings and _ends_the_matter(old, new):
        return ASSUMED_OVER
    if after.values and before.values and _has_a_new_value(old, new):
        return ASSUMED
    return ASSUMED if new.hints_at_change and _has_a_new_name(old, new) else None


def _is_about_the_same(old: Statement, new: Statement) -> bool:
    before, after = old.gist, new.gist
    # "My landlord is Mr Pruett" is about the speaker, and so is "the airline bumped me".
    is_the_speakers = not before.actor - old.slots.keys() and (not after.actor or "undergone" in after.marks)
    is_understood = before.actor and not after.actor and after.focus and after.focus <= before.terms
    if not (is_the_speakers or is_understood or same_actor(old, new)):
        return False
    narrowed = english().narrowing & (after.focus - before.terms | before.subject - after.terms)
    return not narrowed and not are_distinct(before, after) and not names_differ(before.purposes, after.purposes)


def _shared(before: Gist, after: Gist) -> Terms:
    """The words that tie two claims, apart from the people in them."""
    lexicon = english()
    shared = (before.terms & after.implied) | (before.implied & after.terms)
    return shared - lexicon.people - before.people - lexicon.periods


def _unexplained(terms: Terms, other: Gist, matters: Terms) -> Terms:
    """The words that the other claim neither has nor leads one to expect."""
    lexicon = english()
    left = terms - other.implied - lexicon.vague
    return frozenset(term for term in left if matters.isdisjoint(lexicon.matters.get(term, ())))


def _ends_the_matter(old: Statement, new: Statement) -> bool:
    before = old.gist
    if "unsure" in old.marks or before.listed or before.subject:
        return False
    for ending in new.gist.endings:
        matters = english().stands_for.get(ending.head, frozenset()) & before.matters
        is_all_it_says = new.gist.core <= new.gist.actions  # unlike "I left the shop without my wallet"
        is_final = ending.how == "dropped" or (ending.how == "finished" and is_all_it_says)
        is_whole = is_final and not ending.limits and not ending.is_old
        # An ending that names the claim's own word was weighed by the closer rule.
        if matters and is_whole and ending.head not in before.implied:
            return not _unexplained(ending.terms, before, matters)
    return False


def _news(new: Statement, old: Statement, matters: Terms) -> Terms:
    """What the newer claim speaks of besides. After a clear sign of change, any verb will do."""
    after = new.gist
    doers = after.subject if "undergone" in after.marks else after.actor
    verbs = after.actions if new.sign == STRONG_SIGN or matters else NOTHING
    return _unexplained((after.core | after.purposes) - doers - verbs - english().periods, old.gist, matters)


def _has_a_new_value(old: Statement, new: Statement) -> bool:
    lexicon, before, after = english(), old.gist, new.gist
    is_an_event = "past" in new.marks and "undergone" not in new.marks and "fresh" not in new.marks
    if is_an_event or "period" in new.marks or not (kind := _changed_kind(old, new)):
        return False
    matters, shared = before.matters & new.matters, _shared(before, after) - lexicon.light - before.actions
    is_strong, news = new.sign == STRONG_SIGN, _news(new, old, matters)
    if news & (after.focus | after.purposes) or names_differ(before.names, after.names & news):
        return False
    if is_an_aim(old) != is_an_aim(new) and not (new.sign and (matters or shared & before.names)):
        return False
    if matters or shared - lexicon.vague:
        if new.hints_at_change:
            return len(news) <= 1 + is_strong and not _is_a_part(before, after, shared, matters)
        # With no sign at all, each must say no more than the other.
        olds = _unexplained(before.terms - before.actor - before.names, after, matters)
        is_repeatable = kind in WHEN and not shared & before.names
        return not (news or olds or is_repeatable or ("done" in new.marks and "undergone" not in new.marks))
    # Nothing ties them but the value, so the newer one must not speak of a matter of its own.
    if (after.matters and before.matters and kind in _COMMON) or after.focus - shared:
        return False
    return len(news) <= is_strong and (is_strong or (new.hints_at_change and kind not in _COMMON))


def _is_a_part(before: Gist, after: Gist, shared: Terms, matters: Terms) -> bool:
    """Whether the older claim is about "the wedding cake", where the newer is about the wedding."""
    heads = frozenset(before.heads[term] for term in shared - before.places & before.heads.keys())
    return bool(_unexplained(heads, after, matters))


def _changed_kind(old: Statement, new: Statement) -> str:
    """The kind of the one value that the claims give differently. A bare number may be of any kind."""
    before, after = old.gist.values, new.gist.values
    if kinds := after.keys() - WHEN:
        if len(kinds) > 1:
            return ""
        (kind,) = kinds
        others = before.keys() - WHEN - {"times"}
        if kind.startswith("of:") and len(others) > 1:
            return ""
        if kind in before:
            others = {kind}
        elif len(others) != 1 or "amount" not in {kind, *others} or "age" in {kind, *others}:
            return ""
        (other,) = others
        return (other if kind == "amount" else kind) if _is_a_step(before[other], after[kind]) else ""
    if "dated" in old.marks or ("dated" in new.marks and "change" not in new.marks):
        return ""
    changed = [kind for kind in sorted(after.keys() & before.keys()) if before[kind].isdisjoint(after[kind])]
    is_all_it_says = not before.keys() - WHEN and all(len(before[kind]) == 1 for kind in changed)
    is_same_sort = DAYS.isdisjoint(before) == DAYS.isdisjoint(after)
    return changed[0] if changed and is_all_it_says and is_same_sort else ""


def _is_a_step(before: Terms, after: Terms) -> bool:
    if len(before) > 1 or len(after) > 1 or before == after:
        return False
    (first,), (second,) = before, after
    if first.startswith(f"{second}.") or second.startswith(f"{first}."):
        return False
    if not (is_number(first) and is_number(second)):
        return not is_number(first) and not is_number(second)
    return is_within(first, second, MAX_STEP)


def _has_a_new_name(old: Statement, new: Statement) -> bool:
    lexicon, before, after = english(), old.gist, new.gist
    is_strong = new.name_sign == STRONG_SIGN or bool(after.arrived)
    doubts = (new.marks - old.marks) & NOT_ACTUAL - ({"future"} if is_strong else NOTHING)
    can_be_several = before.implied & lexicon.several - before.actor and not before.matters & new.matters
    if doubts or (not is_strong and (can_be_several or after.values.keys() - WHEN)):
        return False
    kinds = old.slots.keys() & new.slots.keys() & lexicon.alternatives
    matters, shared = before.matters & new.matters | kinds, _shared(before, after) - before.names
    came, went = after.names - before.implied, before.names - before.subject - after.implied
    for kind in kinds:
        came, went = came | new.slots[kind].value - before.implied, went | old.slots[kind].value - after.implied
    if not came and not went:
        return is_strong and _has_new_words(old, new, matters)
    if not came or not went or not _are_alike(old, went, new, came):
        return False
    news = _news(new, old, matters) - came
    if news & (after.focus | after.purposes) or _is_a_part(before, after, shared, matters):
        return False
    olds = _unexplained(before.core - before.actions - before.actor - before.names - went, after, matters)
    if matters:
        return (
            len(news) <= is_strong + (not olds and not kinds)
            and after.terms.isdisjoint(lexicon.narrowing - before.terms)
            and len(olds) <= 1
            and (is_strong or not after.values)
        )
    if shared - lexicon.verbs:
        return not (news or olds)
    is_another_place = came <= after.places and went <= before.places and not old.slots and "done" not in old.marks
    return is_strong and is_another_place and not news and not new.slots


def _has_new_words(old: Statement, new: Statement, matters: Terms) -> bool:
    """Find "I am doing seagrass for the thesis instead" after "my thesis is on coral"."""
    before, after = old.gist, new.gist
    if before.values or after.values or before.listed or "exchange" not in after.marks or not matters:
        return False
    is_about_it = before.subject and not before.actor and not _unexplained(before.subject, after, matters)
    went = _unexplained(before.terms - before.actions, after, matters)
    return bool(is_about_it and went and _news(new, old, matters)) and not before.actions


def _are_alike(old: Statement, went: Terms, new: Statement, came: Terms) -> bool:
    """Whether one name could stand where the other stood."""
    before, after = old.gist, new.gist
    if went & before.listed or english().term("name") in before.implied ^ after.implied:
        return False
    if not came.isdisjoint(after.subject) and not came <= after.subject - after.people:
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
