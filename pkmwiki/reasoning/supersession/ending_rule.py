"""A claim that says something is over, or is not so, against the claims that said it was."""

from pkmwiki.reasoning.supersession.endings import Ending
from pkmwiki.reasoning.supersession.gist import Gist
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.sentence import NOTHING
from pkmwiki.reasoning.supersession.statement import (
    LONG,
    NO_SIGN,
    NOT_ACTUAL,
    Statement,
    names_differ,
    same_holder,
    takes_other_side,
)
from pkmwiki.reasoning.supersession.verdict import CONFLICT, CONTRADICTED, ENDED, LAPSED, Verdict

# A claim that says more than this besides is not retired on a hint or a denial.
MAX_OTHER_TERMS = 6
_VERDICTS = {"swapped": CONFLICT, "renewed": CONFLICT, "parted": LAPSED, "left": LAPSED, "concluded": LAPSED}


def compare_ending(old: Statement, new: Statement) -> Verdict | None:
    for ending in new.gist.endings:
        if not ending.terms.isdisjoint(old.gist.implied) and _may_end(ending, old, new) and _ends(ending, old, new):
            # "I have never done it" cannot become true later, so one of the two is a mistake.
            if ending.how == "denied" and "never" in new.marks and "correction" not in new.marks:
                return CONTRADICTED if "perfect" in old.marks or "done" in old.marks else None
            return _VERDICTS.get(ending.how, ENDED)._replace(
                is_loose=not ending.names and ending.head not in old.gist.names
            )
    return None


def compare_resumption(old: Statement, new: Statement) -> Verdict | None:
    """Find "I eat meat" after "I do not eat meat", or "I eat meat again" after "I gave up meat"."""
    if not new.marks.isdisjoint(NOT_ACTUAL) or "past" in new.marks:
        return None
    for ending in old.gist.endings:
        wanted = ending.terms - english().vague - english().light
        is_whole = wanted and wanted <= new.gist.implied and len(new.gist.terms - wanted - ending.holder) <= 2
        is_taken_back = ending.how == "denied" or (ending.how == "dropped" and "again" in new.marks)
        # An air fryer is what was lacking, but an air fryer cookbook is not.
        is_the_thing = all(new.gist.heads.get(term, term) in wanted for term in wanted)
        if is_whole and is_taken_back and is_the_thing and _is_about_holder(ending, new, old):
            return CONFLICT
    return None


def _may_end(ending: Ending, old: Statement, new: Statement) -> bool:
    before, after = old.gist, new.gist
    # Retiring "I have a Golf and a Fiesta" for the sake of the Golf would lose the Fiesta.
    if ending.terms & before.listed or takes_other_side(before, after):
        return False
    # What was done on a day, or so many times, stays done when the thing is over.
    has_a_count = any(kind.startswith("count:") for kind in before.values)
    if (
        ending.how not in ("denied", "swapped")
        and ("perfect" in old.marks or "done" in old.marks)
        and ("dated" in old.marks or ("perfect" in old.marks and has_a_count))
    ):
        return False
    if "unsure" in old.marks and "abandons" not in new.marks:
        return False
    if ending.how == "swapped" and names_differ(before.purposes, after.purposes):
        return False
    # "Choir ended at nine" tells of one evening.
    if ending.how != "swapped" and "clock" in after.values | after.former_values and "clock" not in before.values:
        return False
    if (
        ending.how != "swapped"
        and "abandons" in new.marks
        and names_differ(before.values.get("day", NOTHING), after.former_values.get("day", NOTHING))
    ):
        return False
    old_days, new_days = (gist.values.get("weekday", NOTHING) for gist in (before, after))
    ended_days = new_days | after.former_values.get("weekday", NOTHING)
    if names_differ(old_days, ended_days) and "day" not in after.values | after.former_values:
        return False
    return _is_about_holder(ending, old, new)


def _ends(ending: Ending, old: Statement, new: Statement) -> bool:
    before = old.gist
    if ending.how == "denied":
        is_final = not new.marks.isdisjoint(("ending", "correction", "actually", "formerly"))
        return _denies(ending, before, is_final)
    if ending.how in ("parted", "left", "concluded"):
        return _has_lapsed(ending, old)
    if (ending.is_old and old.sign != NO_SIGN) or _is_limited(ending, before):
        return False
    if ending.how == "renewed":
        return ending.head in old.slots
    # "Brackwell called off the interview" is not about the one at Dunmore.
    if ending.how != "died" and names_differ(before.names - ending.terms, new.gist.subject - new.gist.actor):
        return False
    return _ends_named(ending, before) if ending.names else _ends_unnamed(ending, before)


def _has_lapsed(ending: Ending, old: Statement) -> bool:
    lexicon, before = english(), old.gist
    if ending.how == "left":
        return ending.names <= before.names and not before.actor.isdisjoint(lexicon.agents)
    if len(before.terms) > MAX_OTHER_TERMS:
        return False
    if ending.how == "parted":
        return ending.names <= before.names and old.sign == NO_SIGN
    wanted = ending.terms - lexicon.vague - lexicon.periods
    is_about_it = wanted <= before.terms and ("own" in old.marks or wanted <= before.subject)
    return bool(wanted) and is_about_it and _is_the_thing_itself(ending, before)


def _denies(ending: Ending, before: Gist, is_final: bool) -> bool:
    """A plain "not" must match closely. With "any more" or "turns out", it reaches further."""
    lexicon = english()
    wanted = ending.terms - lexicon.vague
    if is_final:
        wanted = wanted - ((lexicon.verbs if ending.names else lexicon.light) - ending.names) or wanted
    if wanted <= lexicon.light and _means_something_else(ending, before):
        return False
    allowed = MAX_OTHER_TERMS if is_final else 0 if wanted <= lexicon.verbs else 2
    is_close = len(before.terms - ending.terms - ending.holder - lexicon.vague) <= allowed
    return bool(wanted) and wanted <= before.implied and is_close and _is_the_thing_itself(ending, before)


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
    lexicon = english()
    if ending.head not in before.implied or ending.terms <= lexicon.periods or _means_something_else(ending, before):
        return False
    if len(before.terms) > LONG or ("dated" in before.marks and "day" in before.values):
        return False
    if ending.how == "finished" and not before.subject <= ending.terms | before.actor | lexicon.transparent:
        return False
    return _is_told_apart_enough(ending, before) and _is_the_thing_itself(ending, before)


def _means_something_else(ending: Ending, before: Gist) -> bool:
    """The bank in "Harbour Food Bank", or the running in "I run a shop" and "the service runs on port 80"."""
    lexicon = english()
    if ending.head in before.names:
        return ending.head not in lexicon.commitments | lexicon.wholes
    is_light_verb = ending.terms <= lexicon.light and ending.head not in before.terms
    return is_light_verb and ("object" in before.marks or bool(before.subject - before.actor))


def _is_told_apart_enough(ending: Ending, before: Gist) -> bool:
    """A "road bike" may be "a bike", but is not "a mountain bike"; "the project" is too vague for most claims."""
    lexicon = english()
    specific = before.terms - lexicon.vague
    if ending.terms <= lexicon.vague and not ending.limits & before.implied and len(specific) > 1:
        return False
    if ending.terms - lexicon.verbs <= before.implied:
        return True
    if ending.how == "swapped" and ending.head not in before.terms:
        return False
    if ending.head in lexicon.vague or len(specific - before.names) > (1 if ending.head in lexicon.verbs else 3):
        return False
    return before.modifiers.get(ending.head, ending.head) in ending.terms | before.subject


def _is_the_thing_itself(ending: Ending, before: Gist) -> bool:
    """Giving up chess ends the chess club, but selling the car does not end the car dealership."""
    head = before.heads.get(ending.head, ending.head)
    return head in ending.terms or (head in english().commitments and ending.how != "finished")


def _is_about_holder(ending: Ending, old: Statement, new: Statement) -> bool:
    before = old.gist
    if ending.how == "died":
        if ending.holder:
            return not ending.holder.isdisjoint(before.terms)
        if ending.terms <= before.names - before.subject:
            return True
        return not before.actor or (not before.subject.isdisjoint(ending.terms) and "possessed" not in before.marks)
    is_thing = "definite" in new.marks and not new.gist.actor and ending.holder <= new.gist.subject
    holder = NOTHING if is_thing else ending.holder
    if before.actor and ending.how not in ("parted", "left"):
        return same_holder(old, before.actor, new, holder) or not before.actor.isdisjoint(ending.terms)
    return not holder or not holder.isdisjoint(before.terms)


def _is_limited(ending: Ending, before: Gist) -> bool:
    """Having stopped using Redis for sessions, one may still use it for caching."""
    return bool(ending.limits and before.terms - ending.terms) and ending.limits.isdisjoint(before.implied)
