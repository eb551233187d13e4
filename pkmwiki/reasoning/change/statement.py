"""A claim as said at one moment, and the tests of sameness that the rules share."""

from typing import NamedTuple

from pkmwiki.model import ME, Claim
from pkmwiki.reasoning.change.gist import Gist
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.moments import Moment
from pkmwiki.reasoning.change.sentence import Terms

NO_SIGN, WEAK_SIGN, STRONG_SIGN = 0, 1, 2


class Statement(NamedTuple):
    claim: Claim
    gist: Gist
    moment: Moment
    marks: Terms  # the gist's marks and the evidence's cues
    is_single: bool  # its predicate allows one value

    @property
    def sign(self) -> int:
        """How clearly it says that something has changed."""
        if "change" in self.marks or "correction" in self.marks:
            return STRONG_SIGN
        return WEAK_SIGN if "now" in self.marks or self.moment.cues and self.renews else NO_SIGN

    @property
    def renews(self) -> Terms:
        """The things that its message says were replaced, from cues such as "new bank"."""
        return frozenset(english().term(cue[4:]) for cue in self.moment.cues if cue.startswith("new "))


def same_holder(old: Statement, old_holder: Terms, new: Statement, new_holder: Terms) -> bool:
    if not old_holder or not new_holder:
        return old_holder == new_holder
    if names_differ(old_holder & old.gist.names, new_holder & new.gist.names):
        return False
    return not old_holder.isdisjoint(new_holder) or _same_subject(old, new)


def same_actor(old: Statement, new: Statement) -> bool:
    """Whether each claim mentions the people that the other is about."""
    if old.gist.actor and new.gist.actor:
        return same_holder(old, old.gist.actor, new, new.gist.actor)
    actor, other = (old.gist.actor, new.gist) if old.gist.actor else (new.gist.actor, old.gist)
    return not actor or not actor.isdisjoint(other.terms)


def names_differ(first: Terms, second: Terms) -> bool:
    return bool(first and second) and first.isdisjoint(second)


def takes_other_side(old: Gist, new: Gist) -> bool:
    """ "My work laptop" against "my home desktop"."""
    sides = english().sides
    old_sides = {sides[term] for term in old.implied if term in sides}
    new_sides = {sides[term] for term in new.implied - new.arrived if term in sides}
    old_groups, new_groups, agreed = ({group for group, _ in s} for s in (old_sides, new_sides, old_sides & new_sides))
    return bool(old_groups & new_groups - agreed)


def modifiers_differ(old: Gist, new: Gist, ignored: Terms = frozenset()) -> bool:
    """ "The billing service" against "the search service"."""
    for noun, modifier in new.modifiers.items():
        other = old.modifiers.get(noun, modifier)
        if modifier not in old.implied and other not in new.implied and not ignored & {modifier, other, noun}:
            return True
    return False


def are_distinct(old: Gist, new: Gist, ignored: Terms = frozenset()) -> bool:
    """Whether something in the claims shows that they are about different things."""
    return (
        names_differ(old.names & old.subject - new.terms - ignored, new.names & new.subject - old.terms - ignored)
        or modifiers_differ(old, new, ignored)
        or takes_other_side(old, new)
    )


def _same_subject(old: Statement, new: Statement) -> bool:
    return old.claim.subject == new.claim.subject != ME
