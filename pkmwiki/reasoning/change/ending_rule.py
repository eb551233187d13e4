"""A claim that says something is over, or is not so, against the claims that said it was."""

from pkmwiki.reasoning.change.endings import Ending
from pkmwiki.reasoning.change.gist import Gist
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.sentence import NOTHING
from pkmwiki.reasoning.change.statement import (
    NO_SIGN,
    NOT_ACTUAL,
    Statement,
    names_differ,
    same_holder,
    takes_other_side,
)
from pkmwiki.reasoning.change.verdict import CONFLICT, ENDED, LAPSED, Verdict

_VERDICTS = {"swapped": CONFLICT, "parted": LAPSED, "left": LAPSED, "concluded": LAPSED}


def compare_ending(old: Statement, new: Statement) -> Verdict | None:
    for ending in new.gist.endings:
        if not ending.terms.isdisjoint(old.gist.implied) and _may_end(ending, old, new) and _ends(ending, old, new):
            return _VERDICTS.get(ending.how, ENDED)
    return None


def compare_resumption(old: Statement, new: Statement) -> Verdict | None:
    """Find "I eat meat" after "I do not eat meat", or "I eat meat again" after "I gave up meat"."""
    if not new.marks.isdisjoint(NOT_ACTUAL) or "past" in new.marks:
        return None
    for ending in old.gist.endings:
        wanted = ending.terms - english().vague
        is_whole = wanted and wanted <= new.gist.implied and len(new.gist.terms - wanted - ending.holder) <= 2
        is_taken_back = ending.how == "denied" or (ending.how == "dropped" and "again" in new.marks)
        if is_whole and is_taken_back and _is_about_holder(ending, new, old) and not wanted & new.gist.heads.keys():
            return CONFLICT
    return None


def _may_end(ending: Ending, old: Statement, new: Statement) -> bool:
    before, after = old.gist, new.gist
    # Retiring "I have a Golf and a Fiesta" for the sake of the Golf would lose the Fiesta.
    if ending.terms & before.listed or takes_other_side(before, after):
        return False
    if "unsure" in old.marks and "abandons" not in new.marks:
        return False
    if ending.how == "swapped" and names_differ(before.purposes, after.purposes):
        return False
    # "Choir ended at nine" tells of one evening.
    if ending.how != "swapped" and "clock" in after.values | after.former_values and "clock" not in before.values:
        return False
    old_days, new_days = (gist.values.get("weekday", NOTHING) for gist in (before, after))
    ended_days = new_days | after.former_values.get("weekday", NOTHING)
    if names_differ(old_days, ended_days) and "day" not in after.values | after.former_values:
        return False
    return _is_about_holder(ending, old, new)


def _ends(ending: Ending, old: Statement, new: Statement) -> bool:
    if ending.how == "denied":
        return _denies(
            ending, old.gist, is_final=not new.marks.isdisjoint(("ending", "correction", "actually", "formerly"))
        )
    if ending.how == "parted":
        return ending.names <= old.gist.names and old.sign == NO_SIGN and len(old.gist.terms) <= 6
    if ending.how == "left":
        return ending.names <= old.gist.names and not old.gist.actor.isdisjoint(english().agents)
    if ending.how == "concluded":
        wanted = ending.terms - english().vague - english().periods
        return bool(wanted) and wanted <= old.gist.implied and "own" in old.marks and len(old.gist.terms) <= 6
    if (ending.is_old and old.sign != NO_SIGN) or _is_limited(ending, old.gist):
        return False
    return _ends_named(ending, old.gist) if ending.names else _ends_unnamed(ending, old.gist)


def _denies(ending: Ending, before: Gist, is_final: bool) -> bool:
    lexicon = english()
    wanted = ending.terms - lexicon.vague
    others = before.terms - ending.terms - ending.holder - lexicon.vague
    if is_final and ending.names:
        wanted -= lexicon.verbs - ending.names
    is_close = len(others) <= (0 if wanted <= lexicon.verbs and not is_final else 6 if is_final else 2)
    return (
        bool(wanted)
        and wanted <= before.implied
        and is_close
        and before.heads.get(ending.head, ending.head) in ending.terms | lexicon.commitments
    )


def _ends_named(ending: Ending, before: Gist) -> bool:
    lexicon = english()
    if not (ending.names <= before.implied or (before.names and before.names <= ending.names)):
        return False
    if ending.names.isdisjoint(before.names) and ending.names & before.heads.keys():
        return False
    # "I deleted the Redis password" does not end Redis.
    return (
        ending.how == "swapped" or ending.head in before.implied | ending.names | lexicon.commitments | lexicon.wholes
    )


def _ends_unnamed(ending: Ending, before: Gist) -> bool:
    lexicon, known = english(), before.implied
    if ending.head not in known:
        return False
    specific = before.terms - lexicon.vague
    if ending.terms <= lexicon.vague and not ending.limits & known and len(specific) > 1:
        return False
    # "My road bike" may be "a bike", but is not "a mountain bike".
    if not ending.terms - lexicon.verbs <= known:
        modifier = before.modifiers.get(ending.head)
        if (modifier and modifier not in ending.terms | before.subject) or (
            ending.head in lexicon.verbs and len(specific) > 1
        ):
            return False
    head = before.heads.get(ending.head, ending.head)
    return head in ending.terms or (head in lexicon.commitments and ending.how != "finished")


def _is_about_holder(ending: Ending, old: Statement, new: Statement) -> bool:
    before = old.gist
    if ending.how == "died":
        if ending.holder:
            return not ending.holder.isdisjoint(before.terms)
        if ending.terms <= before.names - before.subject:
            return True
        return not before.actor or (not before.subject.isdisjoint(ending.terms) and "possessed" not in before.marks)
    holder = ending.holder if new.gist.actor or ending.holder.isdisjoint(new.gist.subject) else NOTHING
    if before.actor and ending.how not in ("parted", "left"):
        return same_holder(old, before.actor, new, holder) or not before.actor.isdisjoint(ending.terms)
    return not holder or not holder.isdisjoint(before.terms)


def _is_limited(ending: Ending, before: Gist) -> bool:
    """Having stopped using Redis for sessions, one may still use it for caching."""
    return bool(ending.limits and before.terms - ending.terms) and ending.limits.isdisjoint(before.implied)
