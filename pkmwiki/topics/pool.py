"""Some chats side by side: where each phrase occurs in them, and how alike any two of them are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from pkmwiki.language.vectors import VectorCache
from pkmwiki.topics.sample import BREAK, Sample, is_content, is_unspaced, spell

Phrase = tuple[str, ...]  # stems
Indexes = NDArray[np.intp]
Numbers = NDArray[np.float32]

TITLE, USER, ASSISTANT = range(3)
_PART_WEIGHTS = np.array([4, 1, 0.3], np.float32)
_TERMS_OF_A_CHAT = 120
_ENCODER_WEIGHT = 0.3
_UNRELATED = 0.2  # the cosine that an encoder gives texts with nothing in common
_LONGEST_PHRASE = 5
_USUAL_SHARE = 0.75
_NOUNS_HAVE_CAPITALS = ("de",)
_CASELESS = ("zh", "ja", "ko", "th")  # among their words, one in Latin letters is written as it always is


def chat_vectors(cache: VectorCache, keys: Sequence[Sequence[int]]) -> Numbers:
    """For each chat, the mean of the cached vectors of its exchanges, at length 1."""
    rows = cache.cached(list(chain.from_iterable(keys)))
    found = np.zeros((len(keys), rows.shape[1]), np.float32)
    np.add.at(found, np.repeat(np.arange(len(keys)), list(map(len, keys))), rows)
    found /= np.linalg.norm(found, axis=1, keepdims=True) + 1e-9
    return found


class Pool:
    def __init__(self, samples: Sequence[Sample], vectors: Numbers | None = None) -> None:
        """`vectors` has a row for each chat, of zeros where the encoder cannot read it."""
        self.samples, self._vectors = samples, vectors
        parts = [part for sample in samples for part in sample.parts]
        # Breaks at the end let a phrase look at its neighbours without leaving the array.
        edge = [BREAK] * _LONGEST_PHRASE
        stems = [*chain.from_iterable(part.stems for part in parts), *edge]
        self._words = [*chain.from_iterable(part.words for part in parts), *edge]
        self._stems = list(dict.fromkeys(stems))
        self._numbers = {stem: number for number, stem in enumerate(self._stems)}
        self._text = np.fromiter(map(self._numbers.__getitem__, stems), np.intp, len(stems))
        self._part = np.repeat(np.arange(len(parts)), [len(part.stems) for part in parts])  # of each position
        self._by_stem = np.argsort(self._text, kind="stable")
        self._starts = np.searchsorted(self._text[self._by_stem], np.arange(len(self._stems) + 1))

    def __len__(self) -> int:
        return len(self.samples)

    def positions(self, phrase: Phrase) -> Indexes:
        numbers = [self._numbers.get(stem, -1) for stem in phrase]
        if not numbers or -1 in numbers:
            return np.array([], np.intp)
        found = self._by_stem[self._starts[numbers[0]] : self._starts[numbers[0] + 1]]
        for step, number in enumerate(numbers[1:], 1):
            found = found[self._text.take(found + step, mode="clip") == number]
        return found

    def counts(self, phrase: Phrase) -> Indexes:
        """For each chat, how often its title, the user and the assistant have the phrase."""
        return np.bincount(self._part[self.positions(phrase)], minlength=3 * len(self)).reshape(-1, 3)

    def completed(self, phrase: Phrase) -> Phrase:
        """The phrase with the words that nearly always stand beside it: "Compose" becomes "Docker Compose"."""
        found = self.positions(phrase)
        while len(phrase) < _LONGEST_PHRASE and len(found):
            after, before = (self._usual(found, step) for step in (len(phrase), -1))
            if not (after or before):
                break
            phrase = (*phrase, after) if after else (before, *phrase)
            found = self.positions(phrase)
        content = [index for index, stem in enumerate(phrase) if is_content(stem)]
        return phrase[content[0] : content[-1] + 1]

    def _usual(self, found: Indexes, step: int) -> str:
        beside = self._text[found + step]
        number, count = Counter(beside.tolist()).most_common(1)[0]
        is_usual = count >= _USUAL_SHARE * len(found) and len(set(self._part[found[beside == number]] // 3)) > 1
        return self._stems[number] if is_usual else BREAK

    def spellings(self, phrase: Phrase) -> Counter[str]:
        """How the phrase is written inside sentences, where a capital means a name. Failing that, anywhere."""
        found = self.positions(phrase).tolist()
        telling = [at for at in found if self._shows_case(at)]
        return Counter(spell(self._words[at : at + len(phrase)]) for at in telling or found)

    def is_name(self, phrase: Phrase) -> bool:
        """Whether most chats give the phrase capitals inside a sentence, or titles inside the word."""
        found = self.positions(phrase)
        titled = found[self._part[found] % 3 == TITLE].tolist()
        if len(phrase) == 1 and titled and all(map(self._shows_case, titled)):
            return True
        # People type names in lower case too, so one capital in a chat is that chat's vote.
        votes: dict[int, bool] = {}
        for at in filter(self._shows_case, found[:: len(found) // 500 + 1].tolist()):
            chat, ends = self._part[at] // 3, (self._words[at], self._words[at + len(phrase) - 1])
            votes[chat] = votes.get(chat) or all(word != word.lower() for word in ends)
        return sum(votes.values()) > max(2 / 3 * len(votes), len(set(self._part[found] // 3)) / 4)

    def _shows_case(self, at: int) -> bool:
        """A title gives each word a capital, German each noun, and a sentence its first word. "PHP" tells even so."""
        chat, part = divmod(int(self._part[at]), 3)
        if is_unspaced(self._words[at]):
            return False
        if self.samples[chat].language in _CASELESS and any(map(is_unspaced, self._words[max(at - 2, 0) : at + 3])):
            return True
        if part == TITLE or self.samples[chat].language in _NOUNS_HAVE_CAPITALS:
            return self._words[at][1:] != self._words[at][1:].lower()
        return self._words[at - 1].islower()

    def said_in(self, chats: Iterable[int]) -> list[Phrase]:
        """The words of these chats' titles and questions that another chat has too, and their titles' word pairs."""
        found: dict[Phrase, None] = {}
        for chat in chats:
            title, asked, _ = (part.stems for part in self.samples[chat].parts)
            found |= {(stem,): None for stem in {*title, *asked} if stem in self._weights}
            found |= {pair: None for pair in pairwise(title) if all(map(is_content, pair))}
        return sorted(found)

    @cached_property
    def _weights(self) -> dict[str, tuple[Indexes, Numbers]]:
        """For each stem, the chats that have it and its TF-IDF weight in each. A chat's weights have length 1."""
        size = len(self)
        pairs, pair_of = np.unique(self._text[: len(self._part)] * size + self._part // 3, return_inverse=True)
        stems, chats = np.divmod(pairs, size)
        spread = np.bincount(stems)[stems]
        weights = np.log1p(np.bincount(pair_of, _PART_WEIGHTS[self._part % 3])) * np.log((size + 1) / spread)
        weights *= np.array([is_content(stem) for stem in self._stems])[stems]
        weights[spread == 1] /= 2  # such a word likens a chat to none, but shows that it is about something else
        by_weight = np.lexsort((-weights, chats))
        rank = np.arange(len(pairs)) - np.searchsorted(chats[by_weight], chats[by_weight])
        kept = weights.copy()
        kept[by_weight[rank >= _TERMS_OF_A_CHAT]] = 0
        kept /= np.sqrt(np.bincount(chats, kept**2))[chats] + 1e-9
        shared = np.flatnonzero((spread > 1) & (weights > 0))
        runs = np.split(shared, np.flatnonzero(np.diff(stems[shared])) + 1) if len(shared) else []
        return {self._stems[stems[run[0]]]: (chats[run], kept[run].astype(np.float32)) for run in runs}

    @cached_property
    def likeness(self) -> Numbers:
        """For each pair of chats, the cosine of their words, with that of their vectors added if they have any."""
        found = np.zeros((len(self), len(self)), np.float32)
        for chats, weights in self._weights.values():
            chats, weights = chats[weights > 0], weights[weights > 0]
            if len(chats) > 1:
                found[chats[:, None], chats] += weights[:, None] * weights
        if self._vectors is not None:
            found += _ENCODER_WEIGHT * np.maximum(self._vectors @ self._vectors.T - _UNRELATED, 0)
        np.fill_diagonal(found, 0)
        return found
