"""Rank messages as turns of a conversation: a weighted sum of signals from the turn, its neighbours and its chat."""

import math
from collections import Counter
from collections.abc import Callable
from heapq import nlargest

from pkmwiki.search.analysis import Analyzer, plain_words, sentences
from pkmwiki.search.corpus import View
from pkmwiki.search.layout import MESSAGES, Kind, Trait
from pkmwiki.search.matching import Match, rarity
from pkmwiki.search.periods import closeness
from pkmwiki.search.wordlists import cue_words

Signals = dict[str, float]

WEIGHTS: Signals = {
    "match": 2.0,
    "coverage": 0.5,
    "own_last_turn": 1.3,
    "answers": 1.5,
    "reply": 0.4,
    "surroundings": 1.0,
    "chat": 1.4,
    "chat_best": 0.7,
    "speaker": 2.3,
    "date": 4.0,
    "date_solo": 1.0,
    "wanted_time": 2.0,
    "wanted_number": 0.9,
    "wanted_name": 1.5,
    "name": 0.35,
    "asks": -0.4,
    "opens_chat": 0.8,
    "substance": 1.5,
    "length": -0.7,
    "assistant": -2.4,
    "machine": -4.0,
    "wanted_assistant": 1.5,
    "claim": 0.3,
    "about_self": 0.6,
    "opening": 1.1,
    "answers_exactly": 1.0,
    "exact": 3.0,
    "feedback": 0.3,
    "before": 0,
    "chat_solo": 0,
    "prompt": 0,
    "pair": 0,
    "glen": 0,
    "linear": 0,
    "sentence": 0,
    "wide": 0,
}
SHORTLIST = 120
_REACH = 4  # turns on either side that count as surroundings
_OPENING = 300  # characters
_READ = 1500
_SOURCES = 5  # of feedback terms
_KIND_WEIGHTS = {Kind.USER.value: 1.0, Kind.ASSISTANT.value: 0.5, Kind.MACHINE.value: 0.25}


class MessageRanker:
    """Ranks for one query."""

    def __init__(self, view: View, analyzer: Analyzer, match: Match, claimed: dict[int, float]) -> None:
        """`claimed` holds, for each message that a matching claim cites, how well that claim matches."""
        self._view, self._corpus, self._analyzer, self._match = view, view.corpus, analyzer, match
        self._claimed = claimed
        kinds = view.corpus.kind
        self._totals = {number: total for number, total in match.totals.items() if kinds[number] in _KIND_WEIGHTS}
        self._weights = {concept.term: concept.weight for concept in match.concepts}
        self._speakers = self._named_speakers()
        self._chats, self._chat_best = self._chat_scores()
        self._masks: dict[int, float] = {}

    def rank(self, limit: int, admits: Callable[[int], bool]) -> dict[int, float]:
        """Scores on the scale of `Match.totals`, so that messages can be listed among other hits."""
        sums = {
            number: sum(WEIGHTS[name] * value for name, value in signals.items())
            for number, signals in self.signals(limit, admits).items()
        }
        kinds, top = self._corpus.kind, max(sums.values(), default=0.0)
        best = max((max(self._totals.get(n, 0.0), 0.1) * _KIND_WEIGHTS[kinds[n]] for n in sums), default=0.0)
        return {number: best * math.exp((total - top) / 3) for number, total in sums.items()}

    def signals(self, limit: int, admits: Callable[[int], bool]) -> dict[int, Signals]:
        rough, marks = self._rough_scores(), self._corpus.fingerprint
        shortlist = nlargest(max(SHORTLIST, 2 * limit), filter(admits, rough), key=lambda n: (rough[n], marks[n]))
        sources = [n for n in shortlist if self._corpus.kind[n] == Kind.USER][:_SOURCES]
        feedback = {number: self._telling_terms(number) for number in sources}
        return {n: self._from_index(n) | self._from_text(n, feedback) for n in shortlist}

    def _named_speakers(self) -> dict[int, float]:
        named = [concept.said_by for concept in self._match.concepts if concept.said_by]
        people = {self._corpus.speaker[number] for messages in named for number in messages}
        # Of several people, the first is the likeliest subject.
        return dict.fromkeys(named[0], 1.0 if len(people) == 1 else 0.45) if named else {}

    def _chat_scores(self) -> tuple[dict[int, float], dict[int, float]]:
        place, totals = self._corpus.place, self._totals
        scores: dict[int, float] = {}
        for concept in self._match.concepts:
            sums: dict[int, float] = {}
            for number, strength in concept.strengths.items():
                if number in totals:
                    chat = number - place[number]
                    sums[chat] = sums.get(chat, 0.0) + strength
            weight = concept.emphasis * rarity(sum(total > 0.7 for total in sums.values()), self._view.chat_count)
            for chat, total in sums.items():
                scores[chat] = scores.get(chat, 0.0) + weight * total / (total + 1.2)
        best: dict[int, float] = {}
        for number, total in totals.items():
            if total > best.get(number - place[number], 0.0):
                best[number - place[number]] = total
        top = max(scores.values(), default=1.0)
        return {chat: score / top for chat, score in scores.items()}, best

    def _turns(self, number: int, step: int) -> list[int]:
        """The turns of the dialogue before (-1) or after (1) this one, nearest first."""
        place, kinds, visible = self._corpus.place, self._corpus.kind, self._view.visible
        chat = number - place[number]
        turns = []
        for other in range(number + step, number + step * (_REACH + 1), step):
            if not chat <= other < len(kinds) or other - place[other] != chat or kinds[other] > 1 or kinds[number] > 1:
                break
            if visible[other]:
                turns.append(other)
        return turns

    def _rough_scores(self) -> dict[int, float]:
        """A cheap estimate for every message that could be a hit."""
        corpus, totals, question = self._corpus, self._totals, self._match.question
        kinds, traits = corpus.kind, corpus.traits
        rough = {number: total * _KIND_WEIGHTS[kinds[number]] for number, total in totals.items()}
        for number, total in self._claimed.items():
            rough[number] = max(rough.get(number, 0.0), total / 2)
        # A search for one word lists only the messages that have it.
        if len(question.terms) > 1:
            for number in nlargest(SHORTLIST, rough, key=lambda n: (rough[n], corpus.fingerprint[n])):
                total, in_group = totals.get(number, 0.0), traits[number] & Trait.GROUP
                nearby = [*zip(self._turns(number, 1), (0.5, 0.35, 0.15, 0.1), strict=False)]
                nearby += zip(self._turns(number, -1), (0.25, 0.2, 0.1), strict=False)
                for other, share in nearby:
                    if in_group or other in totals or (other == number + 1 and traits[number] & Trait.ASKS):
                        rough[other] = rough.get(other, 0.0) + share * total * _KIND_WEIGHTS[kinds[other]]
        if question.periods:
            only_a_date = all(c.emphasis < 1 or c.said_by for c in self._match.concepts)
            for number in self._view.numbers(*MESSAGES[:1]):
                if (only_a_date or traits[number] & Trait.GROUP) and (near := self._date(number)) > 0.2:
                    rough[number] = rough.get(number, 0.0) + near
        place = corpus.place
        for number in rough:
            rough[number] += 0.5 * self._speakers.get(number, 0.0) + 0.3 * self._chats.get(number - place[number], 0.0)
            rough[number] += corpus.substance[number] / 400
        return rough

    def _date(self, number: int) -> float:
        corpus = self._corpus
        day, told = corpus.day[number], (corpus.told_from[number], corpus.told_until[number])
        return max((closeness(period, day, told) for period in self._match.question.periods), default=0.0)

    def _adds(self, number: int, others: list[int]) -> float:
        """How much of the query these turns have that this one lacks."""
        if not (others := [other for other in others if other in self._totals]):
            return 0.0
        added = 0.0
        for concept in self._match.concepts:
            get = concept.strengths.get
            added += concept.weight * max(0.0, max([get(other, 0.0) for other in others]) - get(number, 0.0))
        return added

    def _from_index(self, number: int) -> Signals:
        corpus, asks, concepts = self._corpus, self._match.question.asks, self._match.concepts
        kind, traits, speaker = corpus.kind[number], corpus.traits[number], corpus.speaker
        chat, total = number - corpus.place[number], self._totals.get(number, 0.0)
        before, after = self._turns(number, -1), self._turns(number, 1)
        near = [other for other in (number, *before, *after) if other in self._totals]
        in_group = bool(traits & Trait.GROUP)
        signals = {
            "match": math.log(total + 0.3),
            "linear": total,
            "coverage": sum(number in c.strengths for c in concepts) / math.sqrt(len(concepts)),
            "surroundings": sum(
                c.weight * min(1, max([c.strengths.get(n, 0) for n in near], default=0)) for c in concepts
            ),
            "chat" if in_group else "chat_solo": self._chats.get(chat, 0.0),
            "chat_best": self._chat_best.get(chat, 0.0),
            "date" if in_group else "date_solo": self._date(number),
        }
        if kind == Kind.MACHINE:
            return signals | {"machine": 1}
        if kind == Kind.ASSISTANT:
            return signals | {
                "assistant": 1,
                "wanted_assistant": "assistant" in asks,
                "prompt": self._totals.get(before[0], 0.0) if before else 0,
            }
        others = [other for other in before[:3] if speaker[other] != speaker[number]]
        signals |= {
            "answers": self._adds(number, [other for other in others[:1] if corpus.traits[other] & Trait.ASKS]),
            "wanted_time": "time" in asks and bool(traits & Trait.HAS_TIME),
            "wanted_number": "number" in asks and bool(traits & Trait.HAS_NUMBER),
            "wanted_name": "name" in asks and bool(traits & Trait.HAS_NAME),
            "name": bool(traits & Trait.HAS_NAME),
            "substance": corpus.substance[number] / 100,
            "claim": self._claimed.get(number, 0.0),
        }
        size = math.log(corpus.length[number] / self._view.mean_lengths[kind] + 0.1)
        if not in_group:
            return signals | {"length": size}
        return signals | {
            "own_last_turn": self._adds(number, [other for other in before[:2] if speaker[other] == speaker[number]]),
            "before": self._adds(number, others[:1]),
            "reply": self._totals.get(after[0], 0.0) if after else 0.0,
            "speaker": self._speakers.get(number, 0.0),
            "asks": bool(traits & Trait.ASKS),
            "opens_chat": 1 / (1 + corpus.place[number] / 2),
            "glen": size,
        }

    def _share(self, text: str) -> float:
        """The weight of the query's terms in some text."""
        terms = set(self._analyzer.terms(text))
        return sum(weight for term, weight in self._weights.items() if term in terms)

    def _telling_terms(self, number: int) -> set[str]:
        terms = set(self._analyzer.terms(self._view.stored(number)["text"][:_OPENING]))
        return terms - self._analyzer.cue_terms("stop", "small talk") - self._weights.keys()

    def _from_text(self, number: int, feedback: dict[int, set[str]]) -> Signals:
        corpus, text = self._corpus, self._view.stored(number)["text"]
        signals = {"exact": math.log(self._match.exactness(text))}
        if not corpus.traits[number] & Trait.GROUP:
            signals["opening"] = self._share(text[:_OPENING])
        if corpus.kind[number] != Kind.USER:
            return signals
        if number in self._totals:
            personal = (s for s in sentences(text[:_READ]) if not cue_words("self").isdisjoint(plain_words(s)))
            signals["about_self"] = max(map(self._share, personal), default=0.0)
            signals["sentence"] = max(map(self._share, sentences(text[:_READ])), default=0.0)
        for other in self._turns(number, -1)[:1]:
            if (
                other in self._totals
                and corpus.traits[other] & Trait.ASKS
                and corpus.speaker[other] != corpus.speaker[number]
            ):
                asked = (s for s in sentences(self._view.stored(other)["text"][-_OPENING:]) if s.endswith(("?", "？")))
                signals["answers_exactly"] = max(map(self._share, asked), default=0.0)
        terms = self._telling_terms(number)
        signals["feedback"] = sum(
            len(terms & others) / math.sqrt((len(terms) + 5) * (len(others) + 5))
            for source, others in feedback.items()
            if source != number
        )
        return signals
