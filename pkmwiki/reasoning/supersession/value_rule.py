"""Two claims that give the same kind of value for the same thing: a deadline, a budget, a port."""

from pkmwiki.reasoning.supersession.gist import Gist
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.sentence import NOTHING
from pkmwiki.reasoning.supersession.statement import (
    NO_SIGN,
    NOT_ACTUAL,
    SHORT,
    STRONG_SIGN,
    Statement,
    are_distinct,
    corrects,
    is_an_aim,
    is_near,
    names_differ,
    same_actor,
)
from pkmwiki.reasoning.supersession.values import DAYS, WHEN, family, is_number, is_within
from pkmwiki.reasoning.supersession.verdict import ASSUMED, CONFLICT, GUESS, IMPLIED, Verdict

# A value in one of these units hints at its thing: "it has 64 GB now".
_TELLING_UNITS = frozenset({"storage", "speed", "dose"})
# Amounts that differ by more than this factor are those of different things. A sign of change squares it.
MAX_LEAP = 10
# Two ages further apart than this are those of namesakes.
MAX_AGEING = 10


def compare_values(old: Statement, new: Statement) -> Verdict | None:
    before, after = old.gist, new.gist
    if corrects(old, new):
        return GUESS if _changed_kinds(before, after, STRONG_SIGN) else None
    if _is_a_birthday(before, after):
        return CONFLICT
    if _have_little_in_common(before, after):
        return None
    changed = _changed_kinds(before, after, new.sign)
    is_restated = "correction" in new.marks and before.terms == after.terms
    if not is_restated and ("dated" in old.marks or "dated" in new.marks):
        changed -= WHEN
    if not changed or not (is_restated or _can_replace(old, new)) or _is_another_thing(old, new, changed):
        return None
    if changed == {"age"}:
        return (
            CONFLICT if _same_being(before, after) and (new.sign or _years_apart(before, after) <= MAX_AGEING) else None
        )
    # "From 8140 to 9275" names the old value itself.
    if any(before.values.get(kind) == after.former_values.get(kind) for kind in changed & before.values.keys()):
        if before.terms & after.terms:
            return CONFLICT
        return GUESS if after.terms <= english().vague or is_near(old, new) else None
    if _is_aim_against_result(old, new, changed) or _is_another_record(old, new, changed):
        return None
    has_sign = new.sign != NO_SIGN or "progress" in new.marks or new.renews & before.terms
    return _with_a_sign(old, new, changed) if has_sign else _without_a_sign(old, new, changed)


def compare_count(old: Statement, new: Statement) -> Verdict | None:
    """Find "we adopted a third cat" after "I have two cats", unless the older claim says more than the number."""
    before, after = old.gist, new.gist
    if "attains" not in new.marks or not new.marks.isdisjoint(NOT_ACTUAL) or not same_actor(old, new):
        return None
    for noun, modifier in after.modifiers.items():
        number = english().ordinals.get(modifier)
        if number and before.values == {f"count:{noun}": {str(number - 1)}} and before.terms - before.actor == {noun}:
            return IMPLIED if noun in after.focus and noun not in after.heads and "done" not in old.marks else None
    return None


def _have_little_in_common(before: Gist, after: Gist) -> bool:
    """A quick test that spares most pairs the rest."""
    smaller = min(len(before.terms), len(after.terms))
    needed = 0 if smaller <= 2 else 1 if smaller <= 3 or before.subject & after.subject else 2
    return len(before.implied & after.implied) < needed


def _changed_kinds(before: Gist, after: Gist, sign: int) -> set[str]:
    """The kinds whose values differ. One new date does not replace a list of three."""
    changed = set()
    for kind, values in after.values.items():
        older = before.values.get(kind)
        if older and _agree_or_are_unrelated(kind, min(older), min(values), MAX_LEAP ** (2 if sign else 1)):
            continue
        if older and (older.isdisjoint(values) or (sign and len(older) == len(values) and older != values)):
            if len(older) > len(values) and kind != "weekday":
                return set()
            changed.add(kind)
    # "Grafana is on 3300 now" gives a bare number for what was "port 3000".
    is_bare_number = after.values.keys() == {"amount"} and len(before.values) == 1
    if sign and is_bare_number and after.core <= before.terms and after.terms & before.terms:
        changed |= {kind for kind in before.values.keys() - WHEN if before.values[kind] != after.values["amount"]}
    # "Friday" may be moved to "June 9".
    if sign == STRONG_SIGN:
        old_days, new_days = DAYS.intersection(before.values), DAYS.intersection(after.values)
        if old_days and old_days.isdisjoint(new_days):
            changed |= new_days
    return changed


def _agree_or_are_unrelated(kind: str, first: str, second: str, leap: int) -> bool:
    """Version 3.10.6 is still 3.10, and $5,200 does not become 3."""
    if kind == "version" or kind.startswith("of:"):
        return first.startswith(f"{second}.") or second.startswith(f"{first}.")
    return kind == "amount" and is_number(first) and is_number(second) and not is_within(first, second, leap)


def _can_replace(old: Statement, new: Statement) -> bool:
    if "past" in old.marks or "past" in new.marks or "formerly" in old.marks:
        return False
    if "formerly" in new.marks and "now" not in new.marks:
        return False
    if new.sign == STRONG_SIGN:
        return True
    return "addition" not in new.marks and not (new.marks - old.marks) & {"unsure", "temporary"}


def _is_another_thing(old: Statement, new: Statement, changed: set[str]) -> bool:
    before, after, vague = old.gist, new.gist, english().vague
    # "We pushed bedtime to 7:45" need not say again that it is the baby's.
    # Nor need "swimming moved to Wednesdays" say who swims.
    is_its_subject = new.sign == STRONG_SIGN and after.subject and after.subject <= before.terms - before.subject
    is_understood = (
        new.sign and ("possessed" in old.marks or is_its_subject) and not after.actor and "mine" not in new.marks
    )
    if not (is_understood or same_actor(old, new)) or are_distinct(before, after):
        return True
    if any(kind.startswith("of:") for kind in changed):
        # "I use OpenCV 4.7 and Python 3.10" is still half true after one upgrade.
        return any(kind.startswith("of:") for kind in before.values.keys() - after.values.keys())
    if max(len(before.terms), len(after.terms)) > SHORT and min(len(before.terms), len(after.terms)) > 0:
        anchors = (
            before.anchors.get(kind, NOTHING) & after.anchors.get(kind, NOTHING) for kind in map(family, changed)
        )
        if all(shared <= english().verbs for shared in anchors) and not before.subject & after.subject - before.actor:
            return True
    if names_differ(before.names, after.names) and not before.subject & after.subject - vague:
        return True
    # "Ada's birthday" against "Ada's party".
    if all(one.subject - one.actor - other.implied - vague for one, other in ((before, after), (after, before))):
        return True
    # "The wedding" against "the wedding dress fitting".
    shared = before.terms & after.terms
    heads = ((before.heads.get(term), after.heads.get(term)) for term in shared)
    return len(shared - vague) < 3 and any(
        (old_head or new_head) and old_head not in after.implied and new_head not in before.implied
        for old_head, new_head in heads
    )


def _is_aim_against_result(old: Statement, new: Statement, changed: set[str]) -> bool:
    """What was reached does not replace what was aimed at, nor the other way round."""
    before, after = old.gist.terms, new.gist.terms
    if english().marked & (before - new.gist.implied | after - old.gist.implied):
        return True
    had_a_deadline = english().term("deadline") in before - after and not changed & WHEN
    was_an_aim = had_a_deadline or "unsure" in old.marks - new.marks
    # "The latency has improved to 95ms" is a result even so, while "I raised it to 95" may be an aim.
    is_a_result = bool(new.gist.subject) and not is_an_aim(new) and "unsure" in old.marks and not changed & WHEN
    return was_an_aim and (is_a_result or (new.sign != STRONG_SIGN and "now" not in new.marks))


def _is_another_record(old: Statement, new: Statement, changed: set[str]) -> bool:
    """Whether the older figure stays true beside the newer, or says too much else to be lost with it."""
    before, after = old.gist, new.gist
    if "period" in old.marks and before.values.get("month") != after.values.get("month"):
        return True
    # "I reached 15,000 views on April 25" stays true.
    if "dated" in old.marks and "day" in before.values and "change" not in before.marks and "done" in old.marks:
        return True
    # "From 70% to 88%" does not go on from 90%.
    if any(kind in after.former_values and kind in before.values for kind in changed - WHEN):
        return True
    is_moved = new.sign == STRONG_SIGN or (new.sign != NO_SIGN and after.subject)
    if changed <= WHEN and not is_moved and "next" not in old.marks and _months_apart(before, after) > 1:
        return english().measured.isdisjoint(before.terms)
    untouched = before.values.keys() - after.values.keys() - WHEN
    return bool(untouched) and not untouched <= {"times", "duration"} and len(before.terms - after.implied) > 1


def _months_apart(before: Gist, after: Gist) -> int:
    """Far apart, two dates are likely those of two occasions."""
    if "month" not in before.values or "month" not in after.values:
        return 0
    apart = abs(int(min(before.values["month"])) - int(min(after.values["month"])))
    return min(apart, 12 - apart)


def _is_a_birthday(before: Gist, after: Gist) -> bool:
    """Only "Biscuit turned 5" shows that the figure in "Biscuit is 4" was an age."""
    if (
        "age" not in after.values
        or before.values.keys() != {"amount"}
        or not before.terms == before.subject == after.subject
    ):
        return False
    was, now = min(before.values["amount"]), min(after.values["age"])
    return bool(before.subject) and was.isdecimal() and now.isdecimal() and 0 < float(now) - float(was) <= MAX_AGEING


def _years_apart(before: Gist, after: Gist) -> int:
    ages = [int(age) for gist in (before, after) for age in gist.values["age"] if age.isdecimal() and len(age) < 4]
    return max(ages) - min(ages) if ages else 0


def _same_being(before: Gist, after: Gist) -> bool:
    if names_differ(before.names, after.names) and before.actor and after.actor:
        return False
    if bool(before.people) != bool(after.people) and before.actor and after.actor:
        # Only a small step shows that "my daughter" is "my daughter Liv".
        return _years_apart(before, after) <= 2
    if before.actor or after.actor:
        return True
    # "I am a 31 year old nurse" says more than an age.
    is_only_an_age = len(before.terms - before.subject) == 0 and len(after.terms - after.subject) <= 2
    return is_only_an_age and before.subject == after.subject and "others" not in before.marks | after.marks


def _without_a_sign(old: Statement, new: Statement, changed: set[str]) -> Verdict | None:
    lexicon, before, after = english(), old.gist, new.gist
    shared = before.terms & after.terms
    specific = shared - lexicon.vague
    only_old, only_new = before.terms - shared - lexicon.vague, after.terms - shared - lexicon.vague
    if len(specific & before.core) > 1:
        only_old &= before.core
    if len(set(map(family, changed))) > 1 or "done" in new.marks:
        return None
    # A person can swim on Mondays and on Thursdays, and have two appointments; a thing has one date.
    if changed & DAYS and "own" in after.marks and not shared & lexicon.measured:
        return None
    if not specific:
        is_same = before.terms == after.terms and before.implied & after.implied
        # A month later, "the budget" or "the meeting" is likely another one.
        is_one_of_many = shared & lexicon.measured or changed & DAYS
        if is_same and is_near(old, new):
            return CONFLICT
        return ASSUMED if is_same and not is_one_of_many else None
    if only_new & after.names or (after.terms - before.terms) & lexicon.narrowing:
        return None
    if any(modifier in lexicon.narrowing for modifier in before.modifiers.values() if modifier not in after.terms):
        return None
    if not only_old and not only_new:
        return CONFLICT
    if any(kind.startswith("of:") for kind in changed):
        return GUESS if len(specific) > 1 or not only_new else None
    if not only_new:
        return GUESS if len(only_old) <= len(specific) + len(shared & lexicon.transparent) else None
    has_same_subject = before.subject and before.subject == after.subject and not after.actor
    return GUESS if len(only_new) == 1 and len(only_old) <= 1 and (has_same_subject or len(specific) > 1) else None


def _with_a_sign(old: Statement, new: Statement, changed: set[str]) -> Verdict | None:
    lexicon, before, after = english(), old.gist, new.gist
    shared = (before.terms & after.implied) | (before.implied & after.terms)
    specific = shared - lexicon.vague
    only_old, only_new = before.terms - shared - lexicon.vague, after.terms - shared - lexicon.vague
    is_strong = new.sign == STRONG_SIGN
    if not specific:
        # "The deadline moved to May 3" and "I am in room 530 now" lean on there being one thing that they can mean.
        is_named = shared & lexicon.transparent or changed & lexicon.measures
        is_bare = (not only_old and before.implied & after.implied) or (not after.terms and changed & _TELLING_UNITS)
        return GUESS if not only_new and len(only_old) <= SHORT and (is_named or is_bare) else None
    if any(modifier in lexicon.narrowing for modifier in after.modifiers.values() if modifier not in before.terms):
        return None
    if not only_old:
        return GUESS if len(only_new) <= 2 * len(shared) + is_strong else None
    if not only_new:
        return GUESS if len(only_old & before.core) <= SHORT else None
    if specific & before.subject & after.subject - before.actor:
        return CONFLICT if is_strong or len(only_old) <= 2 or len(only_new) <= 2 else None
    if (
        is_strong
        and len(only_new) <= 2
        and len(only_old) <= 2
        and before.subject - before.actor <= shared | lexicon.vague
    ):
        return GUESS
    # Each says something that the other does not, so the words at the value itself must agree.
    if not any(before.anchors.get(kind, shared) & after.anchors.get(kind, shared) for kind in map(family, changed)):
        return None
    smaller = min(len(before.terms), len(after.terms))
    if 2 * len(shared) >= smaller + (not is_strong) and (len(before.terms) <= SHORT or len(shared) > 1):
        return GUESS
    return GUESS if is_strong and len(shared) > 1 and shared & lexicon.measured else None
