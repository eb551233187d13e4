"""The speaker's saying that something is over or untrue."""

from pkmwiki.reasoning.supersession.endings import Ending
from pkmwiki.reasoning.supersession.meaning import Meaning
from pkmwiki.reasoning.supersession.properties import SPEAKER
from pkmwiki.reasoning.supersession.sameness import are_different_people, are_distinct
from pkmwiki.reasoning.supersession.statement import CORRECTING, NOT_ACTUAL, Statement
from pkmwiki.reasoning.supersession.verdict import DISPUTED, MAY_BE_OUTDATED, RETRACTED, SUPERSEDED, Verdict
from pkmwiki.reasoning.supersession.vocabulary import Terms, term, terms

# A claim with more topic words than this besides what has ended is mostly about something else.
MAX_OTHER_TERMS = 5
_OF_ONESELF = frozenset({"first person", "own"})


def compare_endings(old: Statement, new: Statement) -> Verdict | None:
    before = old.meaning
    if not new.meaning.endings or new.marks & NOT_ACTUAL or old.is_past:
        return None
    over = before.denied.union(one.head for one in before.endings)
    for ending in new.meaning.endings:
        if ending.terms <= _terms_and_kinds(before) and ending.head not in over:
            verdict = _end(old, new, ending)
            if verdict:
                return verdict
    return None


def _end(old: Statement, new: Statement, ending: Ending) -> Verdict | None:
    before, after = old.meaning, new.meaning
    is_name = ending.head in after.names
    is_anyones = ending.is_subject or (is_name and (ending.how == "replaced" or after.person == SPEAKER))
    if ending.limits - before.terms or (not is_anyones and are_different_people(before, after)):
        return None
    # "I sold my car" is not about the car dealership.
    nouns = {noun for modifier, noun in before.pairs if modifier == ending.head} - terms("transparent")
    is_modifier = nouns - before.names.keys() - ending.terms
    if is_modifier and not is_name and ending.head not in before.subject and ending.head not in before.names:
        return None
    others = before.main - ending.terms
    if ending.how == "followed":
        # What was said of the girlfriend is still true of the wife.
        return SUPERSEDED if others <= before.names.keys() else MAY_BE_OUTDATED
    if ending.how == "contrasted":
        return SUPERSEDED if others and others <= after.terms else None
    is_unfinished = "under_way" in before.marks or ending.head in terms("commitment") or is_name
    if ending.how == "done" and not is_unfinished:
        return None  # "the garden is done" does not end "I have a garden"
    if are_distinct(before, after, ending.terms | {ending.verb}, by_names=False):
        return None
    if _outlasts(old, ending, new.meaning):
        return MAY_BE_OUTDATED
    status = "superseded" if ending.how == "replaced" else "retracted"
    # "I sold the lamp" cannot mean both the red lamp and the green one.
    modifiers = frozenset(modifier for modifier, noun in before.pairs if noun == ending.head) - ending.terms
    return Verdict(status, modifiers if modifiers and not is_name else None)


def _outlasts(old: Statement, ending: Ending, after: Meaning) -> bool:
    """Whether a claim that names the thing may stay true without it."""
    before = old.meaning
    is_name, others = ending.head in after.names, before.main - ending.terms
    # Selling a Pixel ends "I have a Pixel", but what was said about its camera stays true.
    is_about_a_product = is_name and not ending.is_subject and before.names.get(ending.head) not in ("person", "pet")
    if is_about_a_product and (old.marks & {"unsure", "future", "occasion"} or not before.marks & _OF_ONESELF):
        return True
    # So does the story of a choice: "I chose the class over a dinner with Kit".
    if old.claim.kind in ("decision", "event") and len(others) > 1 and "change" not in before.marks:
        return True
    # "I sold the car" does not end "I love classic cars", nor a death "I wear my mother's old ring".
    is_aside = ending.head in before.terms - before.main or ending.head in before.plurals - after.plurals
    is_passing_mention = ending.head not in before.subject and len(others - before.names.keys()) > 1
    is_aside = is_aside or (ending.head in terms("person") and is_passing_mention)
    return is_aside or len(others) > MAX_OTHER_TERMS or ("list" in before.marks and ending.head not in before.subject)


def compare_stages(old: Statement, new: Statement) -> Verdict | None:
    """ "I'm single", then "My boyfriend cooks"."""
    before, after = old.meaning, new.meaning
    # "Our newborn will not sleep" takes the newborn for granted.
    hedges = (old.marks | (new.marks - {"future"} if "own" in new.marks else new.marks)) & NOT_ACTUAL
    if before.stages.isdisjoint(after.outgrown - after.stages) or hedges or new.adds:
        return None
    return SUPERSEDED if len(before.terms) <= MAX_OTHER_TERMS and "list" not in before.marks else MAY_BE_OUTDATED


def compare_denials(old: Statement, new: Statement) -> Verdict | None:
    before, after = old.meaning, new.meaning
    if bool(before.denied) == bool(after.denied) or are_different_people(before, after):
        return None
    denial, other = (new, old) if after.denied else (old, new)
    if (new.marks | other.marks) & NOT_ACTUAL - {"formerly"} or other.meaning.endings:
        return None
    said = denial.meaning.denied | denial.meaning.subject
    if (
        said <= terms("vague")
        or not said <= _terms_and_kinds(other.meaning)
        or (denial.meaning.values and "ending" not in denial.marks)
    ):
        return None
    is_same = other.meaning.main <= denial.meaning.terms
    if "never" in denial.marks and not new.marks & CORRECTING:
        return _compare_never(denial, other, new)
    if "formerly" in other.marks:
        return None
    if denial is old:
        return SUPERSEDED if is_same and (new.has_sign or not new.is_past or not after.values) else None
    if old.is_past and not new.marks & CORRECTING:
        return None
    is_final = "ending" in new.marks or bool(new.marks & CORRECTING)
    is_modifier = any(first in after.denied and second not in after.terms for first, second in before.pairs)
    if is_same or (is_final and "list" not in before.marks and len(before.main - after.main) <= MAX_OTHER_TERMS):
        return None if is_modifier and after.denied.isdisjoint(after.names) else RETRACTED
    return MAY_BE_OUTDATED if is_final or after.denied <= after.names.keys() else None


def _compare_never(denial: Statement, other: Statement, new: Statement) -> Verdict | None:
    """Having done a thing and never having done it cannot both be true, unless the first time came in between."""
    if len(denial.meaning.denied) < 2 and not other.meaning.main <= denial.meaning.terms:
        return None
    return SUPERSEDED if other is new and "recent" in new.marks else DISPUTED


def _terms_and_kinds(meaning: Meaning) -> Terms:
    return meaning.terms.union(map(term, meaning.kinds))
