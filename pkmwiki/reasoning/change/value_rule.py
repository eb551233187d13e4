"""Two claims that give the same kind of value for the same thing: a deadline, a budget, a port."""

from pkmwiki.reasoning.change.gist import Gist
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.statement import NO_SIGN, STRONG_SIGN, Statement, are_distinct, names_differ, same_actor
from pkmwiki.reasoning.change.values import WHEN
from pkmwiki.reasoning.change.verdict import CONFLICT, GUESS, Verdict

# How many messages back "sorry, I meant the 14th" can reach.
CORRECTION_REACH = 4
_DAYS = WHEN - {"clock"}


def family(kind: str) -> str:
    return "when" if kind in WHEN else kind


def compare_values(old: Statement, new: Statement) -> Verdict | None:
    before, after = old.gist, new.gist
    changed = _changed_kinds(before, after, new.sign)
    if not changed or not _can_replace(old, new):
        return None
    if _corrects(old, new):
        return GUESS
    if not same_actor(old, new) or are_distinct(before, after) or _is_another_thing(before, after, changed):
        return None
    if changed == {"age"}:
        return CONFLICT if _same_being(before, after) else None
    if any(before.values.get(kind) == former for kind, former in after.former_values.items()):
        return CONFLICT if before.terms & after.terms else GUESS
    if new.sign == NO_SIGN:
        return _without_a_sign(old, new, changed)
    return _with_a_sign(old, new, changed)


def _changed_kinds(before: Gist, after: Gist, sign: int) -> set[str]:
    changed = set()
    for kind, values in after.values.items():
        older = before.values.get(kind)
        if older and (older.isdisjoint(values) or (sign and not older <= values and not values <= older)):
            changed.add(kind)
    old_days, new_days = _DAYS.intersection(before.values), _DAYS.intersection(after.values)
    if sign == STRONG_SIGN and old_days and new_days and old_days.isdisjoint(new_days):
        changed |= new_days
    return changed


def _can_replace(old: Statement, new: Statement) -> bool:
    if "correction" not in new.marks and ("past" in old.marks or "past" in new.marks or "formerly" in old.marks):
        return False
    if "formerly" in new.marks and "now" not in new.marks:
        return False
    if new.sign == STRONG_SIGN:
        return True
    return "addition" not in new.marks and all(
        mark not in new.marks or mark in old.marks for mark in ("unsure", "temporary")
    )


def _corrects(old: Statement, new: Statement) -> bool:
    """A correction that names nothing but the value refers to what was just said."""
    is_near = old.moment.chat == new.moment.chat and new.moment.position - old.moment.position <= CORRECTION_REACH
    return is_near and "correction" in new.marks and new.gist.terms - english().vague <= old.gist.terms


def _is_another_thing(before: Gist, after: Gist, changed: set[str]) -> bool:
    """ "The wedding" against "the wedding dress fitting", or a claim about Lisbon against one about Porto."""
    if any(kind.startswith("of:") for kind in changed):
        return False
    if names_differ(before.names, after.names) and not before.subject & after.subject - english().vague:
        return True
    for term in before.terms & after.terms:
        heads = [(one.heads.get(term), other) for one, other in ((before, after), (after, before))]
        if all(head is None for head, _ in heads) or any(head in other.implied for head, other in heads):
            continue
        if len(before.terms & after.terms - english().vague) < 3:
            return True
    return False


def _same_being(before: Gist, after: Gist) -> bool:
    if before.actor or after.actor:
        return True
    return before.subject == after.subject and "others" not in before.marks | after.marks


def _without_a_sign(old: Statement, new: Statement, changed: set[str]) -> Verdict | None:
    lexicon, before, after = english(), old.gist, new.gist
    shared = before.terms & after.terms
    specific = shared - lexicon.vague
    only_old, only_new = before.terms - shared - lexicon.vague, after.terms - shared - lexicon.vague
    if len({family(kind) for kind in changed}) > 1:
        return None
    # A person can swim on Mondays and on Thursdays, and have two appointments; a thing has one date.
    if changed & _DAYS and "own" in after.marks and lexicon.term("deadline") not in shared:
        return None
    if not specific:
        is_bare = not only_old and not only_new and before.implied & after.implied
        is_personal = before.terms == after.terms and not shared & {lexicon.term("budget"), lexicon.term("deadline")}
        return CONFLICT if is_bare and (old.moment.chat == new.moment.chat or is_personal) else None
    if only_new & after.names or any(term in lexicon.sides for term in only_new | only_old):
        return None
    if not only_old and not only_new:
        return CONFLICT
    is_product = any(kind.startswith("of:") for kind in changed) and len(specific) > 1
    if is_product or (not only_new and len(only_old) <= len(shared) + 1):
        return GUESS
    if before.subject and before.subject == after.subject and not after.actor and len(only_new) <= 1:
        return GUESS
    return GUESS if len(specific) >= 2 and len(only_new) <= 1 and len(only_old) <= 1 else None


def _with_a_sign(old: Statement, new: Statement, changed: set[str]) -> Verdict | None:
    lexicon, before, after = english(), old.gist, new.gist
    shared = (before.terms & after.implied) | (before.implied & after.terms)
    specific = shared - lexicon.vague
    only_old, only_new = before.terms - shared - lexicon.vague, after.terms - shared - lexicon.vague
    if not specific:
        is_distinctive = any(kind not in WHEN and kind != "amount" for kind in changed)
        if only_new or not (before.implied & after.implied or is_distinctive):
            return None
        return GUESS if only_old else CONFLICT
    if not only_old or not only_new:
        return GUESS if only_old else CONFLICT
    smaller = min(len(before.terms), len(after.terms))
    if specific & before.subject & after.subject or 2 * len(shared) >= smaller + (new.sign != STRONG_SIGN):
        return CONFLICT
    return GUESS if new.sign == STRONG_SIGN and len(shared) >= 2 else None
