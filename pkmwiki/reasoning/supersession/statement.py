"""A claim as said at one moment, and the tests of sameness that the rules share."""

from typing import NamedTuple

from pkmwiki.model import ME, Claim
from pkmwiki.reasoning.supersession.gist import Gist
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.moments import LEDGER, Moment
from pkmwiki.reasoning.supersession.sentence import NOTHING, SPEAKER, Terms
from pkmwiki.reasoning.supersession.slots import Slot
from pkmwiki.reasoning.supersession.values import WHEN, is_a_step

NO_SIGN, WEAK_SIGN, STRONG_SIGN = 0, 1, 2
# How many messages back "sorry, I meant the 14th" can reach.
CORRECTION_REACH = 4
# A claim with more topical words than this says other things too, so a loose likeness is not enough to retire it.
SHORT = 5
LONG = 7
NOT_ACTUAL = frozenset({"unsure", "future", "formerly", "temporary"})


class Statement(NamedTuple):
    claim: Claim
    gist: Gist
    moment: Moment
    is_single: bool  # its predicate allows one value
    marks: Terms  # the gist's marks and the evidence's cues
    sign: int  # how clearly it says that something has changed
    name_sign: int  # the same, for a change of one thing for another
    renews: Terms  # what its message says was replaced, from cues such as "new bank"
    slots: dict[str, Slot]
    matters: Terms  # the gist's, or for want of any, those of the claim before it in its message

    @property
    def hints_at_change(self) -> bool:
        return bool(self.sign or self.renews) or "fresh" in self.marks or "progress" in self.marks

    @property
    def adds(self) -> bool:
        """Whether it comes on top of what was said before."""
        return "addition" in self.marks and "change" not in self.gist.marks


def make_statement(claim: Claim, gist: Gist, moment: Moment, is_single: bool, previous: Gist | None) -> Statement:
    """`previous` is the claim before it in the same message, which may say what this one is about."""
    marks = gist.marks.union(moment.cues) if moment.cues else gist.marks
    weak = WEAK_SIGN if "now" in marks or "actually" in marks else NO_SIGN
    sign = STRONG_SIGN if "change" in marks or "correction" in marks else weak
    is_exchange = gist.arrived or "exchange" in marks or "correction" in marks or "change" in moment.cues
    name_sign = sign if is_exchange else weak
    renews = frozenset(english().term(cue[4:]) for cue in moment.cues if cue.startswith("new ")) or NOTHING
    slots = gist.slots
    # "My probation review at Pellin is tomorrow" takes Pellin for granted.
    if renews and not slots and marks.isdisjoint(NOT_ACTUAL - {"future"} if gist.subject else NOT_ACTUAL):
        slots = _renewed_slots(gist, renews)
    # "Got a raise. I am on 58,500", or "The rewrite is live. It is all React now".
    if (sign or renews) and _is_bare(gist):
        topic = renews | (
            previous.terms | previous.subject | previous.implied & english().agents
            if previous and not previous.values.keys() - WHEN
            else NOTHING
        )
        gist = gist._replace(terms=gist.terms | topic, implied=gist.implied | topic)
    matters = gist.matters or (previous.matters if previous else NOTHING)
    return Statement(claim, gist, moment, is_single, marks, sign, name_sign, renews, slots, matters)


def _is_bare(gist: Gist) -> bool:
    """Whether it gives a value or a name without saying of what."""
    return bool(gist.values or gist.names) and not gist.subject and gist.terms - gist.names <= english().vague


def _renewed_slots(gist: Gist, renews: Terms) -> dict[str, Slot]:
    """In "Switched banks. I am with Pellin Savings", the name is the bank's. In "I use Python" it is not."""
    lexicon = english()
    has_object = {"own", "object"} <= gist.marks and lexicon.term("join") not in gist.implied
    is_bare = not gist.subject and not has_object and gist.core == gist.names
    values = dict.fromkeys(sorted(renews), gist.names if is_bare else NOTHING)
    for name, typed in ((lexicon.term("home"), gist.places), (lexicon.term("job"), gist.organizations)):
        if (
            name in renews
            and typed
            and (typed <= gist.subject or not gist.values)
            and not gist.actor
            and "undergone" not in gist.marks
        ):
            values[name] = typed
    return {name: Slot(value, "", SPEAKER, is_firm=False, is_named=True) for name, value in values.items() if value}


def same_holder(old: Statement, old_holder: Terms, new: Statement, new_holder: Terms) -> bool:
    if not old_holder or not new_holder:
        # "The monorepo is on pnpm" speaks of the same thing as "we use npm in the monorepo".
        side, holder, other = (old, old_holder, new) if old_holder else (new, new_holder, old)
        return not holder or (not side.gist.actor and holder == side.gist.subject and holder <= other.gist.terms)
    if names_differ(old_holder & old.gist.names, new_holder & new.gist.names):
        return False
    return not old_holder.isdisjoint(new_holder) or _same_subject(old, new)


def same_actor(old: Statement, new: Statement) -> bool:
    """Whether each claim mentions the people that the other is about."""
    if old.gist.actor and new.gist.actor:
        return same_holder(old, old.gist.actor, new, new.gist.actor)
    actor, other = (old.gist.actor, new.gist) if old.gist.actor else (new.gist.actor, old.gist)
    return not actor or not actor.isdisjoint(other.terms)


def is_near(old: Statement, new: Statement) -> bool:
    return (
        old.moment.chat == new.moment.chat != LEDGER
        and 0 <= new.moment.position - old.moment.position <= CORRECTION_REACH
    )


def corrects(old: Statement, new: Statement, value: Terms = NOTHING) -> bool:
    """A correction that brings nothing but a new value refers to what was just said."""
    if ("correction" not in new.marks and "actually" not in new.marks) or new.adds or not is_near(old, new):
        return False
    return new.gist.terms - value - english().vague <= old.gist.terms and not are_distinct(old.gist, new.gist, value)


def is_an_aim(statement: Statement) -> bool:
    """Whether its value is a goal or a bound, and not how things are."""
    return "unsure" in statement.marks or not english().marked.isdisjoint(statement.gist.implied)


def is_a_leap(old: Statement, new: Statement) -> bool:
    """Whoever is down to 84 kg did not weigh the 4 kg of a suitcase."""
    before, after = old.gist.values, new.gist.values
    return any(not is_a_step(before[kind], after[kind]) for kind in before.keys() & after.keys() - WHEN)


def names_differ(first: Terms, second: Terms) -> bool:
    return bool(first and second) and first.isdisjoint(second)


def takes_other_side(old: Gist, new: Gist) -> bool:
    """Tell "my work laptop" from "my home desktop"."""
    if new.arrived and not english().sides.keys().isdisjoint(new.arrived):
        return False
    return any(group in old.sides and sides.isdisjoint(old.sides[group]) for group, sides in new.sides.items())


def modifiers_differ(old: Gist, new: Gist, ignored: Terms = frozenset()) -> bool:
    """Tell "the billing service" from "the search service"."""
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
        or (takes_other_side(old, new) and english().sides.keys().isdisjoint(ignored))
    )


def _same_subject(old: Statement, new: Statement) -> bool:
    return old.claim.subject == new.claim.subject != ME
