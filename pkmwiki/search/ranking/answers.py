"""Rank the messages that may answer a question. A reply is judged together with the question that it answered.

The user's own question has the query's words more often than the answer does, so what counts most is how well the whole
exchange, its chat and the chat's title match, in words and in meaning.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from itertools import islice

from pkmwiki.search.corpus import View
from pkmwiki.search.matching import Concept, Match
from pkmwiki.search.rows import Kind, Trait

# A message's score is the weighted sum of these, and reads as a logarithm of odds.
WEIGHTS = {
    "exchange": 3.0,  # the match of its exchange, as a share of the best one's
    "chat": 1.7,  # the same for its whole chat
    "title": 1.0,  # how much of the query its chat's title or topics have
    "meaning": 9.0,  # the cosine of its exchange and the query
    "date": 4.0,
    # A long text has some words of any query by chance, and outranks the short one that says it in other words.
    "exchange_length": -1.0,
    "chat_length": -0.4,
    "own": 3.0,  # its own match, as a share of the best one's
    "exact": 3.0,  # it has a phrase, path or identifier just as typed
    "finding": 0.2,
    "confirmed": 0.5,
    "brief": -1.5,  # too short to explain anything, as "Let me look at the tests" is
    "narration": -1.0,  # said on the way to a tool call
    "user": -1.5,
    "claim": 1.5,  # the user's message is cited by a claim that matches
    "pasted": -0.8,
    "plan": 0.3,  # pasted text, when the query asks why: a plan that an agent was handed gives its reasons
    "tool": -3.0,
}
SHORTLIST = 40  # exchanges
_CLOSE = 0.25  # the cosine from which an exchange may be a hit with no word of the query
_SATURATION = 1.2
_DATING = 0.4  # the words of a date say when the chat was, and are seldom in it
_BRIEF, _BRIEF_REPLY = 25, 6  # terms
_USUAL_CHAT = 5  # exchanges
_INHERITED = 0.8  # the share of its question's match that a reply has at least
_IN_EXCHANGE = {Kind.USER.value: 1.0, Kind.ASSISTANT.value: 0.8, Kind.PASTED.value: 0.6, Kind.TOOL.value: 0.1}


class AnswerRanker:
    """Ranks for one query. Chats between people are left to `MessageRanker`."""

    def __init__(self, view: View, match: Match, claimed: dict[int, float]) -> None:
        self._view, self._corpus, self._match, self._claimed = view, view.corpus, match, claimed
        self._own: dict[int, float] = defaultdict(float)
        self._exchanges: dict[int, float] = defaultdict(float)  # by their first document, as are the chats
        self._chats: dict[int, float] = defaultdict(float)
        self._titles: dict[int, float] = defaultdict(float)
        for concept in match.concepts:
            self._add(concept, concept.weight * (_DATING if concept.term in match.question.dating else 1))
        self.best_match = max(self._exchanges.values(), default=0.0)  # on the scale of `Match.totals`
        self._best_own = max(self._own.values(), default=0.0) or 1.0
        self._best_chat = max(self._chats.values(), default=0.0) or 1.0
        self._usual_length = view.mean_lengths[Kind.USER] + view.mean_lengths[Kind.ASSISTANT]
        self._chat_length = cache(partial(_length, self._corpus.length, self._corpus.place))
        self._usual_cosine = match.usual_cosine(self._exchanges)

    def _add(self, concept: Concept, weight: float) -> None:
        corpus = self._corpus
        kinds, traits, in_exchange, place = corpus.kind, corpus.traits, corpus.in_exchange, corpus.place
        exchanges: dict[int, float] = defaultdict(float)
        for number, strength in concept.strengths.items():
            if kinds[number] in _IN_EXCHANGE and not traits[number] & Trait.GROUP:
                self._own[number] += weight * strength
                exchanges[number - in_exchange[number]] += (strength * _IN_EXCHANGE[kinds[number]]) ** 2
        chats: dict[int, float] = defaultdict(float)
        for chat, share in self._named_by(concept).items():
            self._titles[chat] += weight * share
            exchanges[chat] += share**2
        for first, squares in exchanges.items():
            self._exchanges[first] += weight * _saturated(squares)
            chats[first - place[first]] += squares
        for chat, squares in chats.items():
            self._chats[chat] += weight * _saturated(squares)

    def _named_by(self, concept: Concept) -> dict[int, float]:
        """The chats that have the word in their title, or that are filed under a topic of that name."""
        view = self._view
        keys = [(f"title {term}", share) for term, share in concept.shares.items()]
        keys += [(f"filed {view.stored(n)['id']}", 0.5) for n, terms in self._match.named if concept.term in terms]
        named = {chat: share for key, share in sorted(keys, key=lambda key: key[1]) for chat in view.keyed(key)}
        return {chat: share for chat, share in named.items() if not self._corpus.traits[chat] & Trait.GROUP}

    @cached_property
    def _shared(self) -> dict[int, float]:
        """The part of its score that each message has from its exchange, the best exchange first."""
        found = {first: _weighed(self._of_exchange(first)) for first in self._candidates()}
        return {first: found[first] for first in self._corpus.best(found, len(found))}

    def scores(self, limit: int, admits: Callable[[int], bool]) -> dict[int, float]:
        corpus, shared = self._corpus, self._shared
        # Admission may have to load a document, so it is asked of no more exchanges than are needed.
        leading = set(islice(filter(admits, shared), max(SHORTLIST, limit)))
        numbers = {number for number in self._own if number - corpus.in_exchange[number] in leading}
        replies = {first: self._reply(first) for first in leading}
        numbers.update(replies, replies.values())
        scores = {}
        for number in filter(admits, numbers):
            first = number - corpus.in_exchange[number]
            scores[number] = shared[first] + _weighed(self._of_message(number, is_reply=number == replies[first]))
        for number in corpus.best(scores, SHORTLIST) if self._match.question.literals else ():
            scores[number] += WEIGHTS["exact"] * math.log(self._match.exactness(self._view.stored(number)["text"]))
        return scores

    def _candidates(self) -> set[int]:
        corpus, match = self._corpus, self._match
        found = {number for number, cosine in match.cosines.items() if cosine > _CLOSE}
        if match.question.periods and all(concept.emphasis < 1 for concept in match.concepts):
            # The query is nothing but a date.
            found.update(number for number in self._view.numbers(Kind.USER) if match.closeness(corpus, number) > 0.2)
        found = {n for n in found if corpus.kind[n] <= Kind.TOOL and not corpus.traits[n] & Trait.GROUP}
        return {number - corpus.in_exchange[number] for number in found} | self._exchanges.keys()

    def _reply(self, first: int) -> int:
        """An exchange's last turn, which may answer though it has no word of the query."""
        corpus, last = self._corpus, first
        while (after := self._view.turns(last, 1)) and after[0] - corpus.in_exchange[after[0]] == first:
            last = after[0]
        return last

    def _of_exchange(self, first: int) -> dict[str, float]:
        corpus = self._corpus
        chat = first - corpus.place[first]
        return {
            "exchange": self._exchanges.get(first, 0.0) / (self.best_match or 1.0),
            "chat": self._chats.get(chat, 0.0) / self._best_chat,
            "title": self._titles.get(chat, 0.0),
            "meaning": self._match.cosines.get(first, self._usual_cosine),
            "exchange_length": math.log1p(_length(corpus.length, corpus.in_exchange, first) / self._usual_length),
            "chat_length": math.log1p(self._chat_length(chat) / self._usual_length / _USUAL_CHAT),
            "date": self._match.closeness(corpus, first),
        }

    def _of_message(self, number: int, *, is_reply: bool) -> dict[str, float]:
        corpus, kind = self._corpus, self._corpus.kind[number]
        asked = self._own.get(number - corpus.in_exchange[number], 0.0) * _INHERITED * is_reply
        signals = {"own": max(self._own.get(number, 0.0), asked) / self._best_own}
        if kind == Kind.PASTED and "reason" in self._match.question.asks:
            signals["plan"] = 1
        elif kind == Kind.ASSISTANT:
            signals["finding"] = bool(corpus.traits[number] & Trait.FINDING)
            signals["confirmed"] = bool(corpus.traits[number] & Trait.CONFIRMED)
            signals["narration"] = bool(corpus.traits[number] & Trait.CALLS)
            signals["brief"] = max(0.0, 1 - corpus.length[number] / (_BRIEF_REPLY if is_reply else _BRIEF))
        elif kind == Kind.USER:
            is_of_reply = self._match.question.asks & {"assistant", "reason"}
            signals |= {"user": 1, "claim": 0.0 if is_of_reply else min(1.0, self._claimed.get(number, 0.0))}
        else:
            signals[Kind(kind).name.lower()] = 1
        return signals


def _length(lengths: Sequence[int], places: Sequence[int], first: int) -> int:
    """The terms of a chat or an exchange. It ends where the places of its documents start again from 0."""
    try:
        return sum(lengths[first : places.index(0, first + 1)])
    except ValueError:
        return sum(lengths[first:])


def _saturated(squares: float) -> float:
    """About 1 for one mention. Further mentions, in the same message or in others, add less and less."""
    total = math.sqrt(squares)
    return total * (_SATURATION + 1) / (total + _SATURATION)


def _weighed(signals: dict[str, float]) -> float:
    return sum([WEIGHTS[name] * value for name, value in signals.items()])
