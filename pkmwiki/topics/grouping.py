"""Find the topics of a pool of chats.

A topic starts from a phrase, so that it always has a name in the user's own words. The chats that are about the phrase
are its seed. It is a subject if chats that have it at all tend to dwell on it, if titles use it, and if the seed's
chats are each other's nearest neighbours. Chats whose nearest neighbours are in the seed then join it.
"""

from collections.abc import Collection, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from pkmwiki.topics.pool import ASSISTANT, TITLE, USER, Indexes, Numbers, Phrase, Pool
from pkmwiki.topics.sample import FEWEST_CHATS, is_too_general

_NEIGHBOURS = 4
# A chat's affinity to a group is its likeness to its nearest neighbours there, over that to its nearest anywhere.
_AFFINITY_TO_STAY = 0.3  # for a chat that is about the phrase
_AFFINITY_IF_MENTIONED = 0.55
_AFFINITY_TO_JOIN = 0.75  # for one that never has it
_LEAST_LIKENESS = 0.1
_MOST_JOINERS = 1.5  # chats that never have the phrase, for each one of the seed
_LEAST_SCORE = 1.1
_LEAST_SCORE_IF_UNFILED = 0.4  # for a common word of several titles, if most of its chats have no topic yet
_STRONG_SCORE, _MANY_TITLES = 2.5, 3
_COHESION_IF_ONE_TITLE = 0.8  # below it, a name is one that unrelated chats mention in passing
_NAME_BONUS = 1.45
_FEW_CHATS, _SMALL_TOPIC = 4, 20  # chats
_SAME_CHATS = 0.7  # the overlap at which two groups are one topic
_MUCH_BETTER = 1.5  # how much higher a phrase must score to replace a topic's name


class Group(NamedTuple):
    """A topic, and the positions of its chats in the pool."""

    chats: frozenset[int]
    phrases: tuple[Phrase, ...]  # the one that names it, then any others that it is known by
    id: str = ""  # empty for one that has just been found
    name: str = ""  # set if it has just been found, or has found a better name
    is_name: bool = False  # that name is a proper one
    may_be_renamed: bool = False


class _Candidate(NamedTuple):
    score: float
    phrase: Phrase
    chats: frozenset[int]
    is_name: bool
    seeds: int  # how many chats are about the phrase
    titles: int  # how many different titles have it


def regroup(pool: Pool, known: Sequence[Group], fresh: Collection[int]) -> list[Group]:
    """The known topics, with any chats that join them, and then the new ones. Only fresh chats set off a change."""
    finder, fresh = _Finder(pool), frozenset(fresh)
    groups = [finder.grown(group, fresh) for group in known]
    candidates = [found for found in finder.candidates(fresh) if found.chats & fresh]
    for found in candidates:
        if found.score < _LEAST_SCORE and 2 * len(found.chats.difference(*(g.chats for g in groups))) <= len(
            found.chats
        ):
            continue
        repeated = [n for n, group in enumerate(groups) if _repeats(found, group)]
        at = min(repeated, key=lambda n: found.phrase not in groups[n].phrases, default=None)
        if at is None:
            named = _best_name(found, candidates, groups)
            groups.append(Group(found.chats | named.chats, (named.phrase,), "", _spelling(pool, named), named.is_name))
        elif (group := groups[at]).may_be_renamed and _overlap(found.chats, group.chats) >= _SAME_CHATS:
            named = _best_name(found, candidates, [*groups[:at], *groups[at + 1 :]])
            if named.score > _MUCH_BETTER * finder.score(group.phrases[0]) and named.phrase not in group.phrases:
                phrases = (named.phrase, *group.phrases)
                groups[at] = Group(group.chats | named.chats, phrases, group.id, _spelling(pool, named), named.is_name)
    return [group for group in groups if not _is_a_slice(group, groups)]


def _is_a_slice(group: Group, groups: Sequence[Group]) -> bool:
    """A few chats that share a common word add nothing to a topic that has them all and is itself small."""
    is_slight = not (group.id or group.is_name) and len(group.chats) <= _FEW_CHATS
    return is_slight and any(group.chats < other.chats and len(other.chats) <= _SMALL_TOPIC for other in groups)


def _may_be_topic(found: _Candidate) -> bool:
    return found.score >= (_LEAST_SCORE if found.is_name or found.titles < 2 else _LEAST_SCORE_IF_UNFILED)


def _best_name(found: _Candidate, candidates: Sequence[_Candidate], others: Sequence[Group]) -> _Candidate:
    """Of the phrases that lead to much the same chats, the one that says best what they are.

    That is a proper name that far more of them are about, or else the common word that most titles have.
    """
    if found.is_name:
        return found
    taken = {phrase[start:] for group in others for phrase in group.phrases for start in range(len(phrase))}
    free = (one for one in candidates if one.score >= _LEAST_SCORE and one.phrase not in taken)
    rivals = [one for one in free if _overlap(one.chats, found.chats) >= (_SAME_CHATS if one.is_name else 0.6)]
    names = (one for one in rivals if one.is_name and one.titles > 1 and one.seeds >= 2 * found.seeds)
    return next(names, max([found, *(one for one in rivals if not one.is_name)], key=lambda one: one.titles))


def _overlap(one: frozenset[int], other: frozenset[int]) -> float:
    return 2 * len(one & other) / (len(one) + len(other))


def _repeats(found: _Candidate, group: Group) -> bool:
    """A topic may lie inside another if it is much smaller, or is a strong name, as a library is in its language."""
    if found.phrase in group.phrases:
        return True
    # As "Requests" would be beside "Pull requests".
    if any(phrase[-len(found.phrase) :] == found.phrase for phrase in group.phrases):
        return 2 * len(found.chats & group.chats) > min(len(found.chats), len(group.chats))
    is_inside = len(found.chats & group.chats) >= _SAME_CHATS * len(found.chats)
    # As "Dockerfile" would be inside "Docker".
    is_compound = len(found.phrase) == 1 and found.phrase[0].startswith(tuple(one[0] for one in group.phrases))
    if is_inside and is_compound and found.titles < 2:
        return True
    is_strong_name = found.is_name and (found.score >= _STRONG_SCORE or found.titles >= _MANY_TITLES)
    stands_apart = is_strong_name or 3 * len(found.chats) <= len(group.chats)
    return _overlap(found.chats, group.chats) >= _SAME_CHATS or (is_inside and not stands_apart)


def _spelling(pool: Pool, found: _Candidate) -> str:
    spellings = pool.spellings(found.phrase)
    name = min(spellings, key=lambda one: (found.is_name and one.islower(), -spellings[one], one))
    if found.is_name:
        return name
    # "Cars" reads as a subject, and "Car" as one car.
    name += "s" * (4 * spellings[f"{name}s"] >= spellings[name])
    return name[:1].upper() + name[1:]


class _Finder:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        nearest = -np.sort(-pool.likeness, axis=1)[:, :_NEIGHBOURS]
        self._nearest = np.cumsum(nearest, axis=1)  # each chat's likeness to its 1, 2, ... nearest neighbours

    def candidates(self, fresh: Collection[int]) -> list[_Candidate]:
        """The phrases of the fresh chats that would make a topic, best first."""
        pool = self._pool
        near = np.argsort(-pool.likeness[sorted(fresh)], axis=1, kind="stable")[:, :2]
        said = pool.said_in({*fresh, *near.ravel().tolist()})
        phrases = {pool.completed(phrase) for phrase in said if len(self._about(pool.counts(phrase))) > 1}
        # A fresh chat comes under a phrase only if it is about it, or is close to a chat that is.
        is_close = pool.likeness[sorted(fresh)].max(axis=0) >= _LEAST_LIKENESS
        is_close[sorted(fresh)] = True
        phrases = {phrase for phrase in phrases if is_close[self._about(pool.counts(phrase))].any()}
        found = filter(None, (self._candidate(phrase) for phrase in phrases if not is_too_general(phrase)))
        return sorted(filter(_may_be_topic, found), key=lambda one: (-one.score, one.phrase))

    def score(self, phrase: Phrase) -> float:
        found = self._candidate(phrase)
        return found.score if found else 0

    def grown(self, group: Group, fresh: frozenset[int]) -> Group:
        """Older chats join only together with a fresh one, so that an import leaves other topics alone."""
        chats = group.chats
        for phrase in group.phrases:
            counts = self._pool.counts(phrase)
            # A chat that joined only as a neighbour brings in no others, or the topic would drift with each import.
            held = (chat for chat in group.chats if counts[chat].any())
            about = np.array(sorted({*held, *self._about(counts).tolist()}), np.intp)
            if len(about) > 1:
                is_name = self._pool.is_name(phrase)
                seed = self._seed(about, counts)
                chats |= self._with_neighbours(seed, counts, is_name) if len(seed) > 1 else frozenset(seed.tolist())
        return group._replace(chats=chats) if (chats - group.chats) & fresh else group

    def _candidate(self, phrase: Phrase) -> _Candidate | None:
        pool = self._pool
        counts = pool.counts(phrase)
        about, is_name = self._about(counts), pool.is_name(phrase)
        titles = len({pool.samples[chat].parts[TITLE].stems for chat in np.flatnonzero(counts[:, TITLE]).tolist()})
        if len(about) < 2 or not (titles or is_name):
            return None
        seed = self._seed(about, counts)
        if len(seed) < 2 or len(seed) + titles < FEWEST_CHATS + 1:
            return None
        chats = self._with_neighbours(seed, counts, is_name)
        # Three tries at one question on one day are not a subject that someone came back to.
        if len(chats) < FEWEST_CHATS + (len({pool.samples[chat].day for chat in chats} - {""}) == 1):
            return None
        if is_name and counts[sorted(chats)][:, [TITLE, USER]].any(axis=1).sum() < FEWEST_CHATS:
            return None  # mostly the assistant brought it up
        uses = counts @ (2, 1, 1)
        dwelling = np.log2(uses[uses > 0]).mean() + 0.3 * (len(phrase) > 1)
        cohesion = self._affinity(pool.likeness[:, about])[0][about].mean()
        if is_name and titles < 2 and len(phrase) == 1 and cohesion < _COHESION_IF_ONE_TITLE:
            return None
        cohesion *= 1 if is_name else self._largest_share(seed)
        titled = (titles + 0.3) / (len(about) + 1)
        score = dwelling * cohesion * titled**0.5 * (len(seed) - 1) ** 0.3
        return _Candidate(float(score) * (_NAME_BONUS if is_name else 1), phrase, chats, is_name, len(seed), titles)

    @staticmethod
    def _about(counts: Indexes) -> Indexes:
        """The chats with the phrase in their title, or in the user's words and at least once more."""
        is_repeated = counts[:, USER] + counts[:, ASSISTANT] > 1
        return np.flatnonzero((counts[:, TITLE] > 0) | ((counts[:, USER] > 0) & is_repeated))

    def _seed(self, about: Indexes, counts: Indexes) -> Indexes:
        """Without the chats that use the phrase in passing, or in another sense."""
        share, _ = self._affinity(self._pool.likeness[:, about])
        return np.extract((share[about] >= _AFFINITY_TO_STAY) | (counts[about, TITLE] > 0), about)

    def _with_neighbours(self, seed: Indexes, counts: Indexes, is_name: bool) -> frozenset[int]:
        """A chat that never has the phrase may be on the same subject, but is hardly about the same named thing."""
        share, closeness = self._affinity(self._pool.likeness[:, seed])
        needed = np.where(counts.any(axis=1), _AFFINITY_IF_MENTIONED, np.inf if is_name else _AFFINITY_TO_JOIN)
        is_close = closeness >= max(_LEAST_LIKENESS, min(median(closeness[seed].tolist()) / 2, 2 * _LEAST_LIKENESS))
        joins = (share >= needed) & is_close
        silent = np.flatnonzero(joins & ~counts.any(axis=1))
        joins[silent[np.argsort(-closeness[silent], kind="stable")[int(_MOST_JOINERS * len(seed)) :]]] = False
        return frozenset([*seed.tolist(), *np.flatnonzero(joins).tolist()])

    def _largest_share(self, seed: Indexes) -> float:
        """The share of the chats that near neighbours connect. It is low for a word with two meanings."""
        likeness = self._pool.likeness[seed]
        least = np.sort(likeness, axis=1)[:, -min(_NEIGHBOURS, len(self._pool))]
        is_near = likeness[:, seed] >= least[:, None]
        is_near |= is_near.T
        parts = np.arange(len(seed))
        while not np.array_equal(parts, joined := np.where(is_near, parts, parts[:, None]).min(axis=1)):
            parts = joined
        return float(np.bincount(parts).max() / len(seed))

    def _affinity(self, columns: Numbers) -> tuple[Numbers, Numbers]:
        """Each chat's likeness to its nearest in a group: as a share of that to its nearest anywhere, and as a mean."""
        count = min(columns.shape[1] - 1, _NEIGHBOURS)
        within = np.sort(columns, axis=1)[:, -count:].sum(axis=1)
        return within / (self._nearest[:, count - 1] + 1e-9), within / count
