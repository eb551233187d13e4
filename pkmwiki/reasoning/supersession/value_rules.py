"""The same statement with another figure, date or name in it."""

from pkmwiki.days import local_day
from pkmwiki.language import groups, words
from pkmwiki.reasoning.supersession.meaning import Meaning
from pkmwiki.reasoning.supersession.moments import LEDGER
from pkmwiki.reasoning.supersession.properties import SPEAKER
from pkmwiki.reasoning.supersession.sameness import are_different_people, are_distinct
from pkmwiki.reasoning.supersession.sentence import DAY
from pkmwiki.reasoning.supersession.statement import CORRECTING, Statement, is_hedged
from pkmwiki.reasoning.supersession.verdict import MAY_BE_OUTDATED, SUPERSEDED, Verdict
from pkmwiki.reasoning.supersession.vocabulary import NOTHING, Terms, term, terms

# How many messages back "sorry, I meant the 14th" can reach.
CORRECTION_REACH = 4
# A claim with more topic words than this that the newer one lacks says other things too, which may still hold.
MAX_OTHER_TERMS = 3
_WHEN = frozenset({DAY, "clock"})


def compare_values(old: Statement, new: Statement) -> Verdict | None:
    before, after = old.meaning, new.meaning
    changed = [kind for kind in before.values if kind in after.values and _differ(before, after, kind)]
    if after.changed and after.changed.isdisjoint(changed):
        return None  # "cut to 90 MB in a 1-hour run" gives no new length of time
    if not changed or not _may_replace(old, new) or are_distinct(before, after):
        return None
    target = NOTHING.union(*(before.values[kind] for kind in changed))
    shared = before.terms & after.terms
    if _corrects(old, new):
        return Verdict("superseded", target, len(shared))
    is_another_occasion = changed == [DAY] and new.claim.kind == "event" and "change" not in new.marks
    if old.is_past or new.is_past or is_another_occasion:
        return None
    if not new.has_sign:
        if not _is_restated(before, after, changed):
            return None
        is_firm = _names_one_thing(new) and _names_one_thing(old) and not _had_passed(old, new)
        return SUPERSEDED if is_firm else MAY_BE_OUTDATED
    formerly = [after.former_values[kind] for kind in changed if kind in after.former_values]
    if not after.main and changed[0] in groups("changes.units"):
        return MAY_BE_OUTDATED  # "I'm on 60 mg now"
    if not shared or any(value.isdisjoint(target) for value in formerly):
        return None
    is_firm = _is_same_thing(before, new, changed) and not _may_still_hold(old, new)
    if is_firm and all(len(before.values[kind]) <= (3 if kind == DAY else 1) for kind in changed):
        return Verdict("superseded", target, len(shared))
    return MAY_BE_OUTDATED if _resemble(before.main, after.main, new) else None


def compare_names(old: Statement, new: Statement) -> Verdict | None:
    """ "We use Stripe for payments", then "Payments go through Adyen now". A name never changes without a sign."""
    before, after = old.meaning, new.meaning
    if (
        not new.has_sign
        or "renaming" in new.marks  # what was true of a thing still is under a new name
        or "unsure" in old.marks
        or not _may_replace(old, new)
        or (old.is_past and "change" not in new.marks)
    ):
        return None
    kinds = [kind for kind in before.kinds if before.kinds[kind].isdisjoint(after.kinds.get(kind, before.kinds[kind]))]
    gone = before.names.keys() - after.terms - before.subject
    come = after.names.keys() & after.main - before.terms - after.subject
    if kinds:
        gone, come = set(before.kinds[kinds[0]]), set(after.kinds[kinds[0]])
        # The model that follows a maker's name goes with it.
        gone |= {second for first, second in before.pairs if first in gone and second in before.names}
        come |= {second for first, second in after.pairs if first in come and second in after.names}
    elif (
        after.values
        or not gone
        or not come
        or not _are_alike({before.names[one] for one in gone}, {after.names[one] for one in come})
    ):
        return None
    values = frozenset(gone | come | set(map(term, kinds)))
    if are_distinct(before, after, values):
        return None
    rest_before, rest_after = before.main - values, after.main - values
    shared = rest_before & rest_after
    if kinds:
        is_open = rest_after <= terms("vague") and before.subject.isdisjoint(
            before.names.keys() - values
        )  # "I switched to Firefox"
        is_firm = (
            is_open
            or (not rest_before and len(rest_after) <= 2)
            or (shared and (rest_after <= rest_before or rest_before <= rest_after))
        )
        is_firm = (
            is_firm
            and len(rest_before - shared) <= MAX_OTHER_TERMS
            and (shared or not rest_after or "change" in new.marks)
        )
    else:
        is_shared = shared - terms("vague") or after.head in shared
        is_firm = (
            is_shared
            and rest_after - {after.verb} <= rest_before
            and len(rest_before - rest_after - terms("vague")) < 2
        )
        # One can love Thai food and Ethiopian food too.
        is_firm = is_firm and not any(first in come and second in shared for first, second in after.pairs)
    if is_firm and (before.subject.isdisjoint(gone) or not rest_before):
        return Verdict("superseded", frozenset(gone), len(shared))
    return (
        MAY_BE_OUTDATED
        if "change" in new.marks and not after.values and _resemble(rest_before, rest_after, new)
        else None
    )


def compare_choices(old: Statement, new: Statement) -> Verdict | None:
    """ "I drink oat milk", then "I switched to soy milk"."""
    before, after = old.meaning, new.meaning
    if len(after.chosen) < 2 or not new.has_sign or old.is_past or "unsure" in old.marks or not _may_replace(old, new):
        return None
    *modifiers, noun = after.chosen
    gone = frozenset(modifier for modifier, its_noun in before.pairs if its_noun == noun) - after.terms - {before.verb}
    if not gone or not before.terms.isdisjoint(modifiers) or len(after.main - before.terms - set(after.chosen)) > 1:
        return None
    is_firm = before.person == SPEAKER and len(before.terms - after.terms - gone) <= MAX_OTHER_TERMS
    return Verdict("superseded", gone) if is_firm else MAY_BE_OUTDATED


def _differ(before: Meaning, after: Meaning, kind: str) -> bool:
    """ "May 3" only adds to "in May", and version 3.10.6 to 3.10."""
    first, second = before.values[kind], after.values[kind]
    is_finer = any(two.startswith(f"{one}.") and "." in one for one in first for two in second)
    # A date does not replace a habit such as "on Sundays".
    is_habit = kind == DAY and bool(before.marks & {"first person", "habit"}) and first <= words("dates.weekday")
    return not (
        first <= second or second <= first or is_finer or (is_habit and second.isdisjoint(words("dates.weekday")))
    )


def _may_replace(old: Statement, new: Statement) -> bool:
    is_denial = old.meaning.denied or new.meaning.denied
    return not (new.adds or is_denial or is_hedged(old, new) or are_different_people(old.meaning, new.meaning))


def _corrects(old: Statement, new: Statement) -> bool:
    """A correction that brings nothing but a new value refers to what was just said."""
    distance = new.moment.position - old.moment.position
    is_near = old.moment.chat == new.moment.chat != LEDGER and 0 <= distance <= CORRECTION_REACH
    is_within = new.meaning.main - terms("vague") <= old.meaning.terms
    is_same = "correction" in new.marks and new.meaning.terms == old.meaning.terms
    return is_same or (is_near and is_within and bool(new.marks & CORRECTING))


def _is_restated(before: Meaning, after: Meaning, changed: list[str]) -> bool:
    """With no sign of change, only the very same words with one other value replace a claim."""
    # A claim that gives a property, such as an age, has been judged as that.
    if before.terms != after.terms or not after.terms or len(changed) > 1 or (before.properties and after.properties):
        return False
    # One swims on Mondays and on Thursdays too, and there is more than one meeting.
    is_habit = changed == [DAY] and "first person" in after.marks
    return not is_habit and (changed[0] not in _WHEN or after.terms.isdisjoint(terms("recurring")))


def _names_one_thing(statement: Statement) -> bool:
    """One has one rent, but there may be several of "a $40 voucher", "my budget" and "we agreed on $100"."""
    meaning = statement.meaning
    is_definite = bool(meaning.head or meaning.person or "own" in meaning.marks) and meaning.marks.isdisjoint(
        ("indefinite", "lasting")
    )
    return is_definite and statement.claim.kind != "event" and not meaning.terms <= terms("vague")


def _had_passed(old: Statement, new: Statement) -> bool:
    """A date that is given after the old one has gone by is more likely that of the next such occasion."""
    first_said = min((said.at for said in new.claim.evidence if said.at), default="")
    return bool(old.claim.valid_until and first_said and old.claim.valid_until < local_day(first_said))


def _may_still_hold(old: Statement, new: Statement) -> bool:
    """Whether the older claim says more than the value that changed, or starts later than the newer one."""
    before, after = old.meaning, new.meaning
    # "I use OpenCV 4.7 and Python 3.10" is still half true after "I now use Python 3.12".
    if any(kind.startswith("version") and kind not in after.values for kind in before.values):
        return True
    if old.claim.valid_from and new.claim.valid_from and new.claim.valid_from < old.claim.valid_from:
        return True
    # So are "I'm a baker on $38,000" and "I was made head baker, on $38,000" after a raise.
    others = len(before.terms - after.terms)
    if old.claim.kind == "identity":
        return others > 0
    return others > (1 if old.claim.kind == "event" or "unsure" in old.marks else MAX_OTHER_TERMS)


def _is_same_thing(before: Meaning, new: Statement, changed: list[str]) -> bool:
    """Whether one claim says nothing that the other lacks, or most of the newer one's words are in the older."""
    after = new.meaning
    old_terms, new_terms = before.main, after.main
    if (old_terms ^ new_terms) & terms("bound"):
        return False
    shared = old_terms & new_terms
    # The wedding dress is not the wedding.
    if after.head and after.head not in before.terms | terms("vague"):
        return False
    # A person has many figures, but few with one unit: "Tansy is 11 kg now".
    is_someone = any(after.names.get(name) in ("person", "pet", None) for name in after.who)
    telling = (
        shared - terms("vague") - (after.who if is_someone and changed[0] not in groups("changes.units") else set())
    )
    if not telling:
        # "The deadline moved" and "the rate is 4% now" are about some deadline or rate.
        most_others = 2 if "change" in after.marks or ("now" in new.marks and after.head == before.head != "") else 0
        return bool(shared) and new_terms <= before.terms and len(old_terms - new_terms) <= most_others
    is_narrowed = any(noun in shared and modifier not in before.terms for modifier, noun in after.pairs)
    is_within = new_terms - {after.verb} <= before.terms or (old_terms <= after.terms and not is_narrowed)
    if after.marks.isdisjoint(("change", "now")):
        return is_within  # the sign of change is only nearby in the message, and may be about something else
    is_subject = bool(after.subject - terms("vague")) and after.subject <= before.terms and bool(after.head)
    return is_within or is_subject or len(new_terms - shared) <= len(telling) > 1


def _resemble(old_terms: Terms, new_terms: Terms, new: Statement) -> bool:
    """Whether they share a telling word, and a good part of all their words.

    More is needed where the sign of change is only nearby in the message.
    """
    shared, share = old_terms & new_terms, 4 if new.meaning.marks & {"change", "now"} else 2
    return bool(shared - terms("vague")) and share * len(shared) >= len(old_terms | new_terms)


def _are_alike(old_types: set[str], new_types: set[str]) -> bool:
    software = {"tool", "service"}
    both = old_types | new_types
    return bool(both & {"candidate", "thing"}) or both <= software or not old_types.isdisjoint(new_types)
