"""The little grammar that comparison needs: a claim's verb, its subject, and whom each part of it is about."""

from collections.abc import Iterable

from pkmwiki.model import Mention
from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.phrases import Match, Word
from pkmwiki.reasoning.change.words import split

Terms = frozenset[str]
SPEAKER: Terms = frozenset()
SOMEONE: Terms = frozenset({"?"})
BEINGS = frozenset({"person", "agent", "being"})
VERBS = frozenset({"verb", "light", "past", "lasting", "present"})


class Sentence:
    def __init__(self, text: str, mentions: tuple[Mention, ...]) -> None:
        self.words = split(text, mentions)
        self.matches: dict[str, list[Match]] = {}
        for match in english().phrases.find(self.words):
            self.matches.setdefault(match.role, []).append(match)
        self.verb = self._find_verb()
        self.by_speaker = any("speaker" in word.classes for word in self.words[: self.verb])
        self.subject = range(0 if self.by_speaker else self.verb)

    def found(self, *roles: str) -> list[Match]:
        return [match for role in roles for match in self.matches.get(role, ())]

    def terms(self, indices: Iterable[int]) -> Terms:
        return frozenset(term for index in indices if (term := self.words[index].term))

    def having(self, classes: Iterable[str], indices: Iterable[int]) -> Terms:
        return self.terms(index for index in indices if not self.words[index].classes.isdisjoint(classes))

    def word(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else Word("", "", "", frozenset({"break"}))

    def clause_end(self, start: int) -> int:
        for index in range(start, len(self.words)):
            classes = self.words[index].classes
            if "break" in classes or "coordinator" in classes:
                return index
        return len(self.words)

    def is_about_the_past(self) -> bool:
        """Whether it tells of something that happened, which nothing later can make untrue."""
        verbs = [word for word in self.words[self.verb : self.verb + 3] if word.classes & VERBS]
        if not verbs or "past" not in verbs[0].classes:
            return False
        return not any("lasting" in word.classes for word in verbs) and not self.found("change", "now")

    def holder(self, index: int) -> Terms:
        """Whom the words at `index` are about: the nearest person before them, or else the subject."""
        if "possessive" in self.word(index).classes:
            return SPEAKER
        is_adjacent = True
        for before in range(index - 1, -1, -1):
            word = self.words[before]
            if "speaker" in word.classes or word.text == "me" or (is_adjacent and "possessive" in word.classes):
                return SPEAKER
            if word.classes & BEINGS:
                return self._person_at(before)
            if word.text in ("he", "she"):
                return self.having(BEINGS, range(before)) or SOMEONE
            is_adjacent = is_adjacent and bool(word.term or "determiner" in word.classes) and before != self.verb
        return self.terms(self.subject) if index >= self.verb else SPEAKER

    def _person_at(self, last: int) -> Terms:
        first = last
        while self.word(first - 1).classes & BEINGS or self.word(first - 1).text == ",":
            first -= 1
        return self.terms(range(first, last + 1))

    def _find_verb(self) -> int:
        for index, word in enumerate(self.words):
            if word.classes & VERBS and self._is_verb(index):
                return index
        # An unknown verb most likely follows the first noun.
        return next((index + 1 for index, word in enumerate(self.words) if word.term or "speaker" in word.classes), 0)

    def _is_verb(self, index: int) -> bool:
        word, before, after = self.words[index], self.word(index - 1), self.word(index + 1)
        if word.text == "'s":
            return not after.term or "number" in after.classes or after.text.endswith("ing")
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
