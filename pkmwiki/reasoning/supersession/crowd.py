"""The stricter tests for a crowded subject, where claims resemble one another by chance."""

from pkmwiki.reasoning.supersession.candidates import LiveClaims
from pkmwiki.reasoning.supersession.gist import Gist
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.sentence import Terms
from pkmwiki.reasoning.supersession.statement import NO_SIGN, SHORT, STRONG_SIGN, Statement, is_an_aim, is_near
from pkmwiki.reasoning.supersession.values import WHEN
from pkmwiki.reasoning.supersession.verdict import Verdict

# How many words of the older claim the newer may leave out.
MAX_LOST = 2
MAX_RIVALS = 1
_NOT_YET = frozenset({"unsure", "future"})


def is_crowded(live: LiveClaims, old: Statement, new: Statement) -> bool:
    """Whether other claims have what ties these two. The size of the wiki does not matter."""
    rivals = live.rivals(old, new)
    # A long claim shares words by chance, and with no sign of change nothing but the words speaks for it.
    is_long = max(len(old.gist.terms), len(new.gist.terms)) > SHORT
    allowed = 0 if is_long or not new.hints_at_change else MAX_RIVALS
    return min(rivals) > allowed or max(rivals) > MAX_RIVALS + allowed + 1


def holds(live: LiveClaims, old: Statement, new: Statement, verdict: Verdict) -> bool:
    """Whether a verdict of the closer rules on two figures stands among the other claims."""
    before, after = old.gist, new.gist
    if verdict.status != "superseded" or not (before.values and after.values) or old.slots.keys() & new.slots.keys():
        return True
    if before.states.keys() & after.ends_states.keys():
        return True
    if is_near(old, new) and ("correction" in new.marks or "actually" in new.marks):
        return True
    if _is_one_occasion(old):
        return False
    if not _drift_apart(old, new) and not is_crowded(live, old, new):
        return True
    if _is_only_thought_of(old, new):
        return False
    if (is_an_aim(old) != is_an_aim(new) or "future" in old.marks - new.marks) and not after.values.keys() <= WHEN:
        return "change" in after.marks and _topic(before) <= after.implied and "future" not in old.marks
    return _cover_each_other(old, new)


def guess_holds(live: LiveClaims, old: Statement, new: Statement) -> bool:
    """In a crowd one claim will fit by chance. There a guess takes a sign, and a matter or a name in common."""
    if not _drift_apart(old, new) and not is_crowded(live, old, new):
        return True
    before, after = old.gist, new.gist
    if not (new.sign or after.endings) or _is_only_thought_of(old, new) or is_an_aim(old) != is_an_aim(new):
        return False
    return bool(before.matters & after.matters or before.names & after.names)


def _drift_apart(old: Statement, new: Statement) -> bool:
    """Whether two claims with figures differ so much besides that even one rival is not needed to doubt the match."""
    before, after = old.gist, new.gist
    if not (before.values and after.values):
        return False
    only_old, only_new = _topic(before) - after.implied, _topic(after) - before.implied
    if len(only_old) > MAX_LOST and len(only_new) > bool(new.sign):
        return True
    is_hoped_for = _is_only_thought_of(old, new) or ("unsure" in old.marks and not is_an_aim(new))
    return not new.sign and bool(is_hoped_for or only_new & after.purposes)


def _cover_each_other(old: Statement, new: Statement) -> bool:
    before, after, is_strong = old.gist, new.gist, new.sign == STRONG_SIGN
    old_topic, new_topic = _topic(before), _topic(after)
    only_old, only_new = old_topic - after.implied, new_topic - before.implied
    if not old_topic or not old_topic - only_old:
        return is_near(old, new) or "age" in before.values or (is_strong and after.core <= before.implied)
    if is_strong and not only_new and before.values.keys() | after.values.keys() <= WHEN:
        return True  # "the foot exam was rescheduled" need not repeat where it is
    # A claim with a second figure or many words of its own would lose more than what changed.
    has_more_figures = sum(len(values) for kind, values in before.values.items() if kind not in WHEN) > 1
    if len(only_old) > (0 if has_more_figures else MAX_LOST) or only_new & after.core & _narrowing(after, before):
        return False
    if is_strong and not only_new:
        return is_near(old, new) or not only_old & _narrowing(before, after)
    # Each has a thing of its own: "my investment budget" and "what I cut from dining out".
    if (only_old and only_new & after.focus) or only_old & _narrowing(before, after):
        return False
    return 2 * len(only_old) < len(old_topic) + (not only_new) and (
        new.sign != NO_SIGN or not only_new & after.purposes
    )


def _is_only_thought_of(old: Statement, new: Statement) -> bool:
    """Whether the newer claim is a wish or a plan, and the older a fact."""
    return not _NOT_YET.isdisjoint(new.gist.marks) and _NOT_YET.isdisjoint(old.marks) and "change" not in new.gist.marks


def _is_one_occasion(old: Statement) -> bool:
    """As "I saved $50 in fees" and "it grew 17% from August to November" are."""
    values = old.gist.values
    if old.marks.isdisjoint(("done", "perfect")) or not values.keys() - WHEN:
        return False
    return len(values.get("month", ())) > 1 or "deal" in old.marks


def _topic(gist: Gist) -> Terms:
    specific = gist.terms - english().vague
    return specific - gist.actions or specific


def _narrowing(part: Gist, whole: Gist) -> Terms:
    """The words that make one thing a part of the other: "international" in "my international stocks"."""
    modifiers = part.modifiers.items()
    return frozenset(word for noun, word in modifiers if noun in whole.terms and word in part.heads)
