"""Tell whether two claims that share words are about different people or things."""

from pkmwiki.reasoning.supersession.meaning import Meaning
from pkmwiki.reasoning.supersession.properties import SPEAKER
from pkmwiki.reasoning.supersession.vocabulary import NOTHING, Terms, contrasts, terms


def are_different_people(old: Meaning, new: Meaning) -> bool:
    """Whether one is about somebody whom the other does not mention. "Karate moved to Fridays" may be anyone's."""
    if old.person == new.person:
        return False
    is_said_whose = bool(new.person) or "own" in new.marks
    is_new_unknown = new.person not in (SPEAKER, "") and new.who.isdisjoint(old.terms)
    return is_new_unknown or (is_said_whose and old.person not in (SPEAKER, "") and old.who.isdisjoint(new.terms))


def are_distinct(old: Meaning, new: Meaning, values: Terms = NOTHING, *, by_names: bool = True) -> bool:
    """Tell the billing service from the search service, and the work laptop from the home one.

    `values` are the terms that are being compared, which are expected to differ.
    """
    only_old, only_new = old.terms - new.terms - values, new.terms - old.terms - values
    if any(group & only_old and group & only_new for group in contrasts()):
        return True
    shared = old.terms & new.terms
    before, after = (
        {noun: modifier for modifier, noun in sorted(meaning.pairs) if modifier in own and noun in shared}
        for meaning, own in ((old, only_old), (new, only_new))
    )
    if before.keys() & after.keys() or not terms("narrowing").isdisjoint([*before.values(), *after.values()]):
        return True
    return by_names and bool(only_old & old.names.keys() and only_new & new.main & new.names.keys())
