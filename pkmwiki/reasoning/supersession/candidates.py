"""Find the few live claims that a new one might change, so that no claim is compared with all the others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.statement import Statement, is_a_leap
from pkmwiki.reasoning.supersession.values import COMMON, WHEN, family

# Only this many of the latest claims under a key are looked at. An older one is still found by its rarer words.
REACH = 10
# An ending retires every claim about its thing, so it looks further back.
ENDING_REACH = 60
# Two claims about one thing share most of their words, so it is enough to look under the rarest few.
RAREST = 3
# A word or a matter that more claims than this have does not show by itself which of them is meant.
FEW = 6
MAX_SIFTED = 30

_ANY_VALUE, _ANY_PLACE = "a value", "a place"

Postings = list[Statement]
Index = defaultdict[str, Postings]


class LiveClaims:
    """Current claims, by id and by key. A retired one stays in the lists, where searches pass over it."""

    def __init__(self) -> None:
        self.by_id: dict[str, Statement] = {}
        self._unfiled: Postings = []
        self._by_term: Index = defaultdict(list)
        self._by_matter: Index = defaultdict(list)
        self._by_ending: Index = defaultdict(list)
        self._by_chat: Index = defaultdict(list)
        self._by_slot: Index = defaultdict(list)
        self._by_state: Index = defaultdict(list)
        self._by_property: Index = defaultdict(list)
        self._by_value: defaultdict[str, Index] = defaultdict(lambda: defaultdict(list))

    def add(self, statement: Statement) -> None:
        self.by_id[statement.claim.id] = statement
        self._unfiled.append(statement)

    def _file_new(self) -> None:
        """Filing waits for the first search, which a replay that only repeats the last one never makes."""
        for statement in self._unfiled:
            self._file(statement)
        self._unfiled.clear()

    def _file(self, statement: Statement) -> None:
        claim, gist = statement.claim, statement.gist
        self._by_chat[statement.moment.chat].append(statement)
        for term in gist.implied:
            self._by_term[term].append(statement)
        for matter in gist.matters:
            self._by_matter[matter].append(statement)
        if gist.values:
            self._by_matter[_ANY_VALUE].append(statement)
        if gist.places:
            self._by_matter[_ANY_PLACE].append(statement)
        for kind in _families(statement):
            index = self._by_value[kind]
            for term in ("", *gist.implied):
                index[term].append(statement)
        for name in statement.slots:
            self._by_slot[name].append(statement)
        for name in gist.states:
            self._by_state[name].append(statement)
        for ending in gist.endings:
            self._by_ending[ending.head].append(statement)
        if statement.is_single:
            self._by_property[f"{claim.subject} {claim.predicate}"].append(statement)

    def remove(self, claim_id: str) -> None:
        self.by_id.pop(claim_id, None)

    def near(self, statement: Statement) -> list[Statement]:
        return self._latest(self._postings(statement), statement.claim.id)

    def akin(self, statement: Statement) -> list[Statement]:
        """The claims that share a matter, a word or a sort of value with it, where few claims do.

        A guess needs all its rivals in view, so a longer list is left out whole.
        """
        self._file_new()
        gist = statement.gist
        sorts = [sort for sort, has in ((_ANY_VALUE, gist.values), (_ANY_PLACE, gist.places)) if has]
        lists = [self._by_matter.get(matter, []) for matter in (*statement.matters, *sorts)]
        lists += [self._by_term.get(term, []) for term in gist.terms | statement.slots.keys()]
        lists += [self._by_value[kind].get("", []) for kind in gist.values.keys() - COMMON]
        if statement.hints_at_change:
            # Twenty remarks on the mortgage do not hide its one figure.
            lists = [self._standing(postings, statement) if len(postings) > FEW else postings for postings in lists]
        return self._latest(((postings, FEW) for postings in lists if len(postings) <= FEW), statement.claim.id)

    def rivals(self, old: Statement, new: Statement) -> list[int]:
        """For each thing that ties the two claims, how many other current claims it ties to the newer one as well."""
        lexicon, before, after = english(), old.gist, new.gist
        shared = before.implied & after.implied - lexicon.light - lexicon.periods - after.afterthought
        lists = [self._by_term[term] for term in shared - lexicon.vague or shared] or [
            self._by_matter[matter] for matter in before.matters & new.matters
        ]
        if lists:
            return [sum(other is not old for other in self._standing(postings, new)) for postings in lists]
        # Nothing ties them but the figure, so any figure of its kind and about its size is a rival.
        lists = [self._by_value[kind].get("", []) for kind in _families(old) & _families(new)]
        return [
            sum(other is not old and not is_a_leap(other, new) for other in self._standing(postings, new))
            if len(postings) <= MAX_SIFTED
            else len(postings)
            for postings in lists or [self._by_matter[_ANY_VALUE if after.values else _ANY_PLACE]]
        ]

    def _standing(self, postings: Postings, new: Statement) -> Postings:
        """The current claims that the new one could be set against. A very long list is not worth sifting."""
        if len(postings) > MAX_SIFTED:
            return postings
        live, has_a_figure = self.by_id, bool(new.gist.values.keys() - WHEN)
        return [
            old
            for old in postings
            if live.get(old.claim.id) is old
            and old.claim.id != new.claim.id
            and (not has_a_figure or old.gist.values.keys() - WHEN)
            and not (old.gist.actor and "own" in new.marks and old.gist.actor.isdisjoint(new.gist.terms))
        ]

    def count(self, term: str) -> int:
        """How often it has been said, as of the last search."""
        return len(self._by_term.get(term, ()))

    def mentioning(self, terms: Iterable[str]) -> list[Statement]:
        return self._latest(((self._by_term[term], ENDING_REACH) for term in terms), "")

    def _postings(self, statement: Statement) -> Iterator[tuple[Postings, int]]:
        claim, gist, marks = statement.claim, statement.gist, statement.marks
        specific = gist.terms - english().vague
        for kind in _families(statement):
            index = self._by_value[kind]
            yield from _rarest(
                index, gist.implied - english().vague if statement.sign and specific else specific or gist.terms
            )
            if not specific or kind == "age" or gist.former_values or (statement.sign and gist.places):
                yield index[""], REACH
        if "age" in gist.values:  # an age may have been given as a bare figure
            yield from _rarest(self._by_value["amount"], gist.subject)
        for name in statement.slots:
            yield self._by_slot[name], 2 * REACH
        for name in gist.ends_states:
            yield self._by_state[name], ENDING_REACH
        for term in self._by_ending.keys() & gist.implied:
            yield self._by_ending[term], REACH
        for ending in gist.endings:
            yield from _rarest(self._by_term, {ending.head, *ending.names}, ENDING_REACH)
        if "correction" in marks or "actually" in marks:
            yield self._by_chat[statement.moment.chat], REACH
        if "correction" in marks or (
            statement.sign and (gist.names or gist.arrived or gist.modifiers or "amount" in gist.values)
        ):
            yield from _rarest(self._by_term, specific | gist.subject)
        for noun, modifier in gist.modifiers.items():
            if modifier in english().ordinals:
                yield self._by_value[f"count:{noun}"].get("", []), REACH
        if statement.is_single:
            yield self._by_property[f"{claim.subject} {claim.predicate}"], REACH

    def _latest(self, lists: Iterable[tuple[Postings, int]], excluded: str) -> list[Statement]:
        self._file_new()
        live = self.by_id
        found = {
            statement.claim.id: statement
            for postings, reach in lists
            for statement in postings[-reach:]
            if live.get(statement.claim.id) is statement
        }
        found.pop(excluded, None)
        return [found[claim_id] for claim_id in sorted(found)]


def _families(statement: Statement) -> set[str]:
    """The families of its values that can change. The date of something that happened cannot."""
    if not statement.gist.values or "past" in statement.marks:
        return set()
    families = set(map(family, statement.gist.values))
    return families - {"when"} if "dated" in statement.marks else families


def _rarest(index: Index, terms: Iterable[str], reach: int = REACH) -> list[tuple[Postings, int]]:
    sizes = sorted((len(postings), term) for term in terms if (postings := index.get(term)))
    return [(index[term], reach) for _, term in sizes[:RAREST]]
