"""Whether two claims in different words can be about one thing."""

from pkmwiki.reasoning.supersession.gist import Gist
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.sentence import NOTHING, Terms
from pkmwiki.reasoning.supersession.statement import STRONG_SIGN, Statement, are_distinct, names_differ, same_actor


def may_be_about_the_same(old: Statement, new: Statement) -> bool:
    before, after = old.gist, new.gist
    if not (_is_the_speakers(old, new) or _is_understood(before, after) or same_actor(old, new)):
        return False
    narrowed = english().narrowing & (after.focus - before.terms | before.subject - after.terms)
    return not narrowed and not are_distinct(before, after) and not names_differ(before.purposes, after.purposes)


def shared_terms(before: Gist, after: Gist) -> Terms:
    """The words that tie two claims, apart from the people in them."""
    lexicon = english()
    shared = (before.terms & after.implied) | (before.implied & after.terms)
    return shared - lexicon.people - before.people - lexicon.periods


def unexplained(terms: Terms, other: Gist, matters: Terms) -> Terms:
    """The words that the other claim neither has nor leads one to expect."""
    lexicon = english()
    left = terms - other.implied - lexicon.vague
    return frozenset(term for term in left if matters.isdisjoint(lexicon.matters.get(term, ())))


def new_topics(old: Statement, new: Statement, matters: Terms) -> Terms:
    """What the newer claim speaks of besides. After a clear sign of change or in one matter, any verb will do."""
    after, lexicon = new.gist, english()
    doers = after.subject if "undergone" in after.marks else after.actor
    is_any_verb = new.sign == STRONG_SIGN or matters or "someone" in after.marks
    verbs = after.actions | lexicon.verbs if is_any_verb else NOTHING
    return unexplained((after.core | after.purposes) - doers - verbs - lexicon.periods, old.gist, matters)


def is_about_a_part(before: Gist, after: Gist, shared: Terms, matters: Terms) -> bool:
    """Whether the older claim is about "the wedding cake", where the newer is about the wedding."""
    heads = frozenset(before.heads[term] for term in shared - before.places & before.heads.keys())
    return bool(unexplained(heads, after, matters))


def _is_the_speakers(old: Statement, new: Statement) -> bool:
    """As both "my landlord is Mr Pruett" and "the airline bumped me" are."""
    return not old.gist.actor - old.slots.keys() and (not new.gist.actor or "undergone" in new.marks)


def _is_understood(before: Gist, after: Gist) -> bool:
    """Neither "bedtime is 8:30" nor "she is 118 cm" need name the child again."""
    is_repeated = after.focus and after.focus <= before.terms and not (before.actor and "mine" in after.marks)
    is_implied = before.matters & after.matters and after.marks.isdisjoint(("definite", "own"))
    return not after.actor and bool(is_repeated or is_implied or "someone" in after.marks)
