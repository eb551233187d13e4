"""The little grammar that comparison needs: a claim's verb, its subject, and whom each part of it is about."""

from collections.abc import Iterable
from itertools import pairwise

from pkmwiki.model import Mention
from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.phrases import Match, Word
from pkmwiki.reasoning.supersession.words import as_name, split

Terms = frozenset[str]
NOTHING: Terms = frozenset()
SPEAKER = NOTHING  # as a holder
SOMEONE: Terms = frozenset({"?"})
BEINGS = frozenset({"person", "agent", "being"})
VERBS = frozenset({"verb", "light", "past", "lasting", "present"})
_UNKNOWN = frozenset({"name", "place"})
_BEYOND = Word("", "", "", frozenset({"break"}))


class Sentence:
    def __init__(self, text: str, mentions: tuple[Mention, ...], speaker: str) -> None:
        self.words = split(text, mentions, speaker)
        self._kinds = english().kinds
        self.matches: dict[str, list[Match]] = {}
        for match in english().phrases.find(self.words):
            self.matches.setdefault(match.role, []).append(match)
        # The capital of a first word shows nothing, but whoever drives or earns is somebody.
        if any(match.start == 1 for match in self.found("someone_does")) and self.words[0].classes <= _UNKNOWN:
            self.words[0] = as_name(self.words[0], "person")
        if "ending" in self.matches:
            self.matches.pop("later", None)  # "I have not smoked in six months" looks back
        if "accustomed" in self.matches:
            self.matches.pop("formerly", None)
        self.verb = self._find_verb()
        self.by_speaker = any("speaker" in word.classes for word in self.words[: self.verb])
        self.subject = range(0 if self.by_speaker else self.verb)
        self.verbs = self._find_verbs()
        self.imagined = self._find_imagined()

    def found(self, *roles: str) -> list[Match]:
        if self.matches.keys().isdisjoint(roles):
            return []
        return [match for role in roles for match in self.matches.get(role, ())]

    def terms(self, indices: Iterable[int]) -> Terms:
        words = self.words
        return frozenset([term for index in indices if (term := words[index].term)]) or NOTHING

    def having(self, classes: Iterable[str], indices: Iterable[int]) -> Terms:
        return self.terms([index for index in indices if not self.words[index].classes.isdisjoint(classes)])

    def word(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else _BEYOND

    def kinds(self, index: int) -> Terms:
        word = self.words[index]
        if "everyday" in word.classes and "adopting" not in self.word(index - 1).classes:
            return NOTHING
        if "accessory" in self.word(index + 1).classes:
            return NOTHING
        return self._kinds.get(word.form, NOTHING)

    def clause_start(self, end: int) -> int:
        ends = (index + 1 for index in range(end - 1, -1, -1) if self.words[index].classes & {"break", "coordinator"})
        return next(ends, 0)

    def clause_end(self, start: int) -> int:
        for index in range(start, len(self.words)):
            classes = self.words[index].classes
            if "break" in classes or "coordinator" in classes:
                return index
        return len(self.words)

    def holder(self, index: int) -> Terms:
        """Whom the words at `index` are about: the nearest person before them, or else the subject."""
        if "possessive" in self.word(index).classes:
            return SPEAKER
        is_adjacent = index != self.verb
        for before in range(index - 1, -1, -1):
            word = self.words[before]
            if "speaker" in word.classes or word.text == "me" or (is_adjacent and "possessive" in word.classes):
                return SPEAKER
            if word.classes & BEINGS:
                return self._person_at(before)
            if word.text in ("he", "she"):
                return self.having(BEINGS, range(before)) or SOMEONE
            is_adjacent = is_adjacent and bool(word.term or "determiner" in word.classes) and before != self.verb
        has_verb = self.word(self.verb).classes & VERBS
        is_counted = "number" in self.word(0).classes
        return self.terms(self.subject) if index >= self.verb and has_verb and not is_counted else SPEAKER

    def _person_at(self, last: int) -> Terms:
        first = last
        while self.word(first - 1).classes & BEINGS or self.word(first - 1).text == ",":
            first -= 1
        return self.terms(range(first, last + 1))

    def _find_verb(self) -> int:
        for index, word in enumerate(self.words):
            if word.classes & VERBS and self._is_verb(index):
                return index
        # An unknown verb most likely ends in -s and follows a noun, or else follows the first noun.
        for index, (before, word) in enumerate(pairwise(self.words), 1):
            if before.term and word.term and word.form not in (word.text, "#") and "name" not in word.classes:
                return index
        first = next((index for index, word in enumerate(self.words) if word.term or "speaker" in word.classes), 0)
        while "name" in self.word(first + 1).classes:
            first += 1
        return min(first + 1, len(self.words))

    def _find_verbs(self) -> set[int]:
        """The main verb, and the verbs that follow "been", "to", "and" or a pronoun."""
        verbs = {self.verb}
        for index in range(self.verb + 1, len(self.words)):
            word, before = self.words[index], self.words[index - 1]
            follows_a_verb = not before.term and not before.classes & {"determiner", "preposition"}
            if (word.classes & VERBS and (follows_a_verb or before.text == "to")) or (
                follows_a_verb and word.text.endswith("ing")
            ):
                verbs.add(index)
        return verbs

    def _find_imagined(self) -> set[int]:
        """The words that tell of what may be, will be or once was. "My wife" is real even among them."""
        imagined: set[int] = set()
        breaks = [index for index, word in enumerate(self.words) if "break" in word.classes]
        for match in self.found("unsure", "future", "later", "formerly"):
            is_forward = match.role in ("unsure", "future")
            start = match.start + 1 if is_forward else max((at for at in breaks if at < match.start), default=0)
            imagined.update(range(start, next((at for at in breaks if at >= match.end), len(self.words))))
        return {index for index in imagined if "possessive" not in self.words[index].classes}

    def _is_verb(self, index: int) -> bool:
        word, before, after = self.words[index], self.word(index - 1), self.word(index + 1)
        if word.text == "'s":
            return after.text.endswith("ing") and not any(
                "present" in later.classes for later in self.words[index + 1 :]
            )
        if "present" in word.classes or "speaker" in before.classes:
            return True
        if before.classes & {"determiner", "preposition"} or before.text == "'s":
            return False
        if index == 0:
            return bool(word.classes & {"past", "lasting"}) or word.text.endswith("ing")
        # In "my dog walk is at five" the run of nouns goes on up to the real verb.
        while self.word(index).term and "number" not in self.word(index).classes:
            index += 1
        return "past" in word.classes or "present" not in self.word(index).classes or self.word(index).text == "'s"
