"""The stricter test of a large wiki, where many claims with figures resemble one another by chance."""

from pkmwiki.reasoning.change.gist import Gist
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.sentence import Terms
from pkmwiki.reasoning.change.statement import STRONG_SIGN, Statement, is_near
from pkmwiki.reasoning.change.values import WHEN
from pkmwiki.reasoning.change.verdict import Verdict

_NOT_YET = frozenset({"unsure", "future"})


def holds_in_a_crowd(old: Statement, new: Statement, verdict: Verdict) -> bool:
    before, after = old.gist, new.gist
    if verdict.status != "superseded" or not (before.values and after.values) or old.slots.keys() & new.slots.keys():
        return True
    if is_near(old, new) and ("correction" in new.marks or "actually" in new.marks):
        return True
    if is_only_thought_of(old, new) or _is_one_occasion(old):
        return False
    is_strong = new.sign == STRONG_SIGN
    old_topic, new_topic = _topic(before), _topic(after)
    if not old_topic:
        return is_near(old, new) or "age" in before.values or (is_strong and after.core <= before.implied)
    only_old, only_new = old_topic - after.implied, new_topic - before.implied
    if is_strong and not only_new:
        return is_near(old, new) or not only_old & _narrowing(before, after)
    # Each has a thing of its own: "my investment budget" and "what I cut from dining out".
    if (only_old and only_new & after.focus) or only_old & _narrowing(before, after):
        return False
    return 2 * len(only_old) < len(old_topic) + (not only_new)


def is_only_thought_of(old: Statement, new: Statement) -> bool:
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


def _narrowing(before: Gist, after: Gist) -> Terms:
    """The words that make the older thing a part of the newer: "international" in "my international stocks"."""
    modifiers = before.modifiers.items()
    return frozenset(word for noun, word in modifiers if noun in after.terms and before.heads.get(word) == noun)
