"""The signals by which a message is ranked: from the turn itself, from the turns around it and from its chat."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache

from pkmwiki.language import parse, stems, stop_stems, words
from pkmwiki.search.corpus import View
from pkmwiki.search.matching import Match, rarity
from pkmwiki.search.rows import MESSAGES, WANTED_TRAITS, Kind, Trait
from pkmwiki.search.terms import small_talk

Signals = dict[str, float]

# Fitted by listwise logistic regression on LoCoMo and BEAM, except for those that these sets hardly test.
WEIGHTS: Signals = {
    # Any message.
    "match": 1.6,  # the logarithm of its BM25 score
    "coverage": 0.7,  # how many of the query's words it has
    "complete": 2.0,  # the query is bare keywords, and it has them all as typed
    "exact": 3.0,  # it has the phrase, path or identifier just as typed
    "chat": 1.2,  # how well its whole chat matches
    "meaning": 4.0,  # the cosine of its exchange and the query
    "assistant": -1.8,
    "machine": -3.0,
    # The user's messages.
    "substance": 1.3,
    "about_self": 0.6,  # the match is in a sentence in the first person
    "answers": 1.3,  # the turn before asks a question that matches
    "wanted_time": 2.0,  # it has the kind of answer that the query asks for
    "wanted_number": 0.9,
    "wanted_name": 1.4,
    "has_name": 0.35,
    "claim": 0.3,  # a claim that cites it matches
    "feedback": 0.7,  # it shares telling words with the best matches
    # Chats with an assistant.
    "opening": 1.4,  # the match is in its first lines, not in what was pasted below
    "prompt_length": -0.8,
    "prompt_date": 1.0,
    "wanted_answer": 1.0,  # the query asks what the assistant said, and the prompt before matches
    # Chats between people.
    "speaker": 2.3,  # the query names who said it
    "date": 4.2,
    "own_last_turn": 1.5,  # what the speaker's turn before has of the query and this one lacks
    "other_last_turn": 1.2,
    "next_turn": 0.4,
    "surroundings": 1.1,  # how much of the query is found within a few turns
    "chat_best": 1.2,  # the best match in its chat
    "asks": -0.5,
    "opens_chat": 0.8,  # news is told first
    "turn_length": 0.2,
}
_ONE_OF_SEVERAL = 0.45  # for the first of several speakers that a query names
_EDGE = 300  # characters at the start or the end of a message
_READ = 1500
_USER, _ASSISTANT, _LAST_MESSAGE = int(Kind.USER), int(Kind.ASSISTANT), int(MESSAGES[-1])


class SignalReader:
    """Reads the signals for one query."""

    def __init__(self, view: View, match: Match, claimed: dict[int, float]) -> None:
        """`claimed` holds, for each message that a matching claim cites, how well that claim matches."""
        self._view, self._corpus, self._match, self._claimed = view, view.corpus, match, claimed
        kinds = view.corpus.kind
        self.totals = {number: total for number, total in match.totals.items() if kinds[number] <= _LAST_MESSAGE}
        self.speakers = self._named_speakers()
        self.chats, self._chat_best = self._chat_scores(), self._best_by_chat()
        self._weighted = [(concept.weight, concept.strengths.get) for concept in match.concepts]
        self._usual_cosine = match.usual_cosine(self.totals)
        self._typed = [view.postings(concept.term) for concept in match.concepts]

    def _named_speakers(self) -> dict[int, float]:
        named = [concept.said_by for concept in self._match.concepts if concept.said_by]
        people = {self._corpus.speaker[number] for messages in named for number in messages}
        return dict.fromkeys(named[0], 1.0 if len(people) == 1 else _ONE_OF_SEVERAL) if named else {}

    def _chat_scores(self) -> dict[int, float]:
        """BM25 with whole chats as the documents, scaled so that the best has 1."""
        place, totals = self._corpus.place, self.totals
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
        top = max(scores.values(), default=1.0)
        return {chat: score / top for chat, score in scores.items()}

    def _best_by_chat(self) -> dict[int, float]:
        place = self._corpus.place
        return {
            number - place[number]: self.totals[number] for number in sorted(self.totals, key=self.totals.__getitem__)
        }

    def from_index(self, number: int) -> Signals:
        corpus = self._corpus
        kind, traits = corpus.kind[number], corpus.traits[number]
        found = sum([bool(strength(number)) for _, strength in self._weighted])
        signals = {
            "match": math.log(self.totals.get(number, 0.0) + 0.3),
            "coverage": found / math.sqrt(len(self._weighted)),
            "complete": self._match.question.is_keywords and all(number in postings for postings in self._typed),
            "chat": self.chats.get(number - corpus.place[number], 0.0),
            "meaning": self._match.cosines.get(number - corpus.in_exchange[number], self._usual_cosine),
            "date" if traits & Trait.GROUP else "prompt_date": self._match.closeness(corpus, number),
        }
        asks = self._match.question.asks
        if kind > _ASSISTANT:
            signals["machine"] = 1
        elif kind == _ASSISTANT:
            signals["assistant"] = 1
            if "assistant" in asks:
                signals["wanted_answer"] = sum(self.totals.get(n, 0.0) for n in self._view.turns(number, -1)[:1])
        else:
            for what in sorted(asks & WANTED_TRAITS.keys()):
                signals[f"wanted_{what}"] = bool(traits & WANTED_TRAITS[what])
            signals["has_name"] = bool(traits & Trait.HAS_NAME)
            signals["substance"] = corpus.substance[number] / 100
            signals["claim"] = self._claimed.get(number, 0.0)
            length = math.log(corpus.length[number] / self._view.mean_lengths[Kind.USER] + 0.1)
            signals |= self._among_people(number, length) if traits & Trait.GROUP else {"prompt_length": length}
        return signals

    def _among_people(self, number: int, length: float) -> Signals:
        corpus, totals = self._corpus, self.totals
        before, after = self._view.turns(number, -1), self._view.turns(number, 1)
        own = [other for other in before[:2] if corpus.speaker[other] == corpus.speaker[number]]
        near = [other for other in (number, *before, *after) if other in totals]
        return {
            "speaker": self.speakers.get(number, 0.0),
            "own_last_turn": self._added_by(own, number),
            "other_last_turn": self._added_by(self._last_other(number), number),
            "next_turn": totals.get(after[0], 0.0) if after else 0.0,
            "surroundings": sum(
                weight * min(1.0, max([strength(other, 0.0) for other in near], default=0.0))
                for weight, strength in self._weighted
            ),
            "chat_best": self._chat_best.get(number - corpus.place[number], 0.0),
            "asks": bool(corpus.traits[number] & Trait.ASKS),
            "opens_chat": 1 / (1 + corpus.place[number] / 2),
            "turn_length": length,
        }

    def _last_other(self, number: int) -> list[int]:
        """The turn of someone else that this one follows, if it is close. People often send several in a row."""
        speaker = self._corpus.speaker
        return [other for other in self._view.turns(number, -1)[:3] if speaker[other] != speaker[number]][:1]

    def _added_by(self, others: list[int], number: int) -> float:
        if not (others := [other for other in others if other in self.totals]):
            return 0.0
        return sum(
            weight * max(0.0, max([strength(other, 0.0) for other in others]) - strength(number, 0.0))
            for weight, strength in self._weighted
        )

    def from_text(self, number: int, best: list[int]) -> Signals:
        """None of these is negative, so reading only the leading messages cannot push them below the rest."""
        view, corpus = self._view, self._corpus
        parts = _parts(view.stored(number)["text"][:_READ])
        signals = {"exact": math.log(self._match.exactness(view.stored(number)["text"]))}
        if not corpus.traits[number] & Trait.GROUP:
            signals["opening"] = self._best_share([parts.opening])
        if corpus.kind[number] == _USER:
            signals["about_self"] = self._best_share(parts.about_self)
            for other in self._last_other(number):
                if other in self.totals and corpus.traits[other] & Trait.ASKS:
                    signals["answers"] = self._best_share(_closing_questions(view.stored(other)["text"][-_EDGE:]))
            telling = parts.telling.difference(self._match.question.terms)
            signals["feedback"] = sum(
                len(telling & others) / math.sqrt((len(telling) + 5) * (len(others) + 5))
                for others in (_parts(view.stored(n)["text"][:_READ]).telling for n in best if n != number)
            )
        return signals

    def _best_share(self, parts: Iterable[frozenset[str]]) -> float:
        concepts = self._match.concepts
        return max((sum([c.weight for c in concepts if c.term in terms]) for terms in parts), default=0.0)


class _Parts:
    """The terms of those parts of a message in which a match counts for more."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.opening = frozenset(stems(text[:_EDGE]))
        self.telling = self.opening - stop_stems() - small_talk()

    @cached_property
    def about_self(self) -> list[frozenset[str]]:
        """For each sentence in the first person."""
        sentences = parse(self._text.partition("```")[0], "en").sentences
        return [frozenset(one.stems) for one in sentences if not words("search.self").isdisjoint(one.words)]


_parts = lru_cache(3000)(_Parts)


@lru_cache(3000)
def _closing_questions(end: str) -> list[frozenset[str]]:
    return [frozenset(one.stems) for one in parse(end.rpartition("```")[2], "en").sentences if one.is_question]
