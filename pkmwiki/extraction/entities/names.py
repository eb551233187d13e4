"""Find the stretches of a sentence that may be names."""

import re

from pkmwiki.extraction.entities.lexicon import Known, Lexicon
from pkmwiki.extraction.entities.lower_case import lower_case_name
from pkmwiki.extraction.entities.noun_phrases import phrase_starting
from pkmwiki.extraction.entities.sentence import Sentence, Span

_MAX_TITLE_WORDS = 12
_MAX_NAME_WORDS = 6
_VERSION = re.compile(r"v?\d+(\.[\dx]+)*\+?")
_MODEL_NUMBER = re.compile(r"\d{1,3}|\d{2,4}[a-z]\d+")
_BODIES = ("company", "school", "organization")


class NameFinder:
    def __init__(self, sentence: Sentence, lexicon: Lexicon) -> None:
        self._sentence, self._words, self._low, self._lexicon = sentence, sentence.words, sentence.low, lexicon

    def find(self) -> list[Span]:
        """In order and without overlap. A well-known name has its type; the others are typed later."""
        spans: list[Span] = []
        index = 0
        while index < self._sentence.length:
            span = self._at(index)
            if span:
                spans.append(span)
            index = span.end if span else index + 1
        return spans

    def _at(self, index: int) -> Span | None:
        low, lexicon = self._low[index], self._lexicon
        if low in ('"', "'", "*"):
            return self._quoted(index)
        if "." in low and (span := self._file(index)):
            return span
        if not self._words[index].islower():
            return self._titled(index) or self._proper(index) if low[0].isalpha() or len(low) > 1 else None
        if low in lexicon.grammar:
            return None
        span = self._proper(index) if low in lexicon.known.firsts else None
        return span or lower_case_name(self._sentence, index, lexicon)

    def _quoted(self, index: int) -> Span | None:
        """A title in quotation marks: capitalised throughout, or introduced as a name."""
        sentence, low, lexicon = self._sentence, self._low, self._lexicon
        window = low[index + 1 : index + _MAX_TITLE_WORDS + 2]
        if low[index] not in window[1:] or sentence.bounds[index][1] != sentence.bounds[index + 1][0]:
            return None
        close = index + 1 + window.index(low[index], 1)
        words = [word for word in self._words[index + 1 : close] if word[0].isalpha() and word not in lexicon.grammar]
        if not words or (any(map(str.islower, words)) and low[index - 1] not in lexicon.words["naming"]):
            return None
        known, known_end = lexicon.known.starting(low, index + 1) or (None, 0)
        if known and known_end == close and not known.ambiguous:
            return Span(index, close + 1, known.name, known.type, sure=True)
        title = sentence.typed(index + 1, close).rstrip(",.")
        main, _, subtitle = title.partition(": ")
        return Span(index, close + 1, main or title, aliases=(title,) if subtitle else (), quoted=True)

    def _file(self, index: int) -> Span | None:
        word, low = self._words[index], self._low[index]
        stem, _, ending = low.rpartition(".")
        is_file = (stem and ending in self._lexicon.words["file_endings"]) or low.startswith("~/")
        if not is_file or low in self._lexicon.known.firsts or "@" in low or "://" in low:
            return None
        is_library = ending == "js" and word.istitle()
        return Span(index, index + 1, word, "tool" if is_library else "file", sure=True)

    def _titled(self, index: int) -> Span | None:
        """Dr. Patel keeps her title, but Professor Danielle is the Danielle of other sentences."""
        title, words = self._low[index], self._lexicon.words
        if title not in words["titles"] or self._words[index].isupper():
            return None
        start = index + 1 + (self._low[index + 1] == ".")
        end = self._run_end(start)
        if end == start:
            return None
        span = Span(index, end, self._sentence.typed(index, end), "person", sure=True)
        is_given = self._low[start] in self._lexicon.plain_given and title not in words["formal_titles"]
        if is_given or title in words["kin_titles"] or end > start + 1:
            span.name, span.aliases = self._sentence.typed(start, end), (span.name,)
        return span

    def _proper(self, index: int) -> Span | None:
        """A well-known name, or a run of capitalised words, whichever is longer."""
        low, lexicon = self._low, self._lexicon
        end = self._run_end(index)
        if self._words[index] == "The" and not lexicon.known.starting(low, index + 1):
            end = self._run_end(index + 1)
            end = index if end == index + 1 or self._sentence.opens_sentence(index) else end
        elif end == index and self._is_namesake(index):
            end = index + 1
        if span := self._well_known(index, end):
            return span
        if end == index or self._is_ordinary_opening(index, end):
            return None
        rest, rest_end = lexicon.known.starting(low, index + 1) or (None, 0)
        if rest and rest_end == end and rest.type in ("tool", "service", "device") and not rest.ambiguous:
            return None  # "M1 MacBook Air" is a MacBook Air
        return Span(index, end, self._sentence.typed(index, end))

    def _well_known(self, index: int, run_end: int) -> Span | None:
        low, lexicon = self._low, self._lexicon
        start = index
        if low[index] in lexicon.name_starts and run_end > index + 1:  # "Adobe Premiere Pro"
            product = lexicon.known.starting(low, index + 1)
            start += bool(product and product[1] == run_end and product[0].type in ("tool", "service"))
            start = index if (lexicon.known.starting(low, index) or (None, 0))[1] == run_end else start
        known, end = lexicon.known.starting(low, start) or (None, start)
        if not known or (known.ambiguous and start == index and not self._is_meant(known, start, end)):
            return None
        if run_end > end and not self._stands_apart(known, end, run_end):
            return None
        typed = self._sentence.typed(index, end)
        span = Span(index, end, known.name, known.type, sure=not (known.ambiguous and low[index] in lexicon.given))
        span.aliases = () if typed.lower() == known.name.lower() else (typed,)
        span.right += bool(_VERSION.fullmatch(low[end]) and known.type != "place")
        return span

    def _is_capitalised(self, index: int) -> bool:
        word, low, lexicon = self._words[index], self._low[index], self._lexicon
        if word.islower() or not word[:1].isalpha() or word == low or "/" in word or "_" in word:
            return False
        head, _, tail = word.partition("-")
        if low in lexicon.never_names or head.lower() in lexicon.never_names:
            return False
        if low in lexicon.grammar:  # "Three Bridges", "Under Armour"
            is_leading = self._words[index - 1].islower() and self._words[index + 1].istitle()
            return is_leading and word.istitle() and low not in ("i", "the") and self._low[index + 1] != "i"
        is_adjective = head.islower() or (tail.islower() and (head.isupper() or lexicon.is_common(tail)))
        return not (tail and is_adjective)  # "mid-March", "AI-driven"

    def _is_namesake(self, index: int) -> bool:
        """Whether "Will" or "April" is a person here."""
        low, lexicon = self._low, self._lexicon
        if low[index] not in lexicon.given or not self._words[index].istitle() or low[index + 1][:1].isdigit():
            return False
        noun = lexicon.nouns.ending(low, index - (low[index - 1] == "is"))
        if (noun and noun[0].type in lexicon.animate) or low[index - 1] in lexicon.words["naming"]:
            return True
        if low[index + 1 : index + 3] == ["is", "my"]:
            role = phrase_starting(self._sentence, index + 2, lexicon)
            return bool(role and role.noun.type in lexicon.animate)
        after = lexicon.after.starting(low, index + 1)
        is_date = low[index - 1] in lexicon.grammar and low[index - 1] not in ("and", "with")
        return bool(after and after[0] == "person" and not is_date)

    def _run_end(self, start: int) -> int:
        end, low = start, self._low
        while end < min(self._sentence.length, start + _MAX_NAME_WORDS):
            step = 1 if self._is_capitalised(end) else self._bridge(end) if end > start else 0
            if not step:
                break
            end += step
        is_branded = end > start and low[start] in self._lexicon.name_starts
        if is_branded and _MODEL_NUMBER.fullmatch(low[end]) and low[end + 1] in (*self._lexicon.grammar, "", ".", ","):
            return end + 1
        return end

    def _bridge(self, at: int) -> int:
        """How many words carry a name on past a small one: "Ines de Vries", "Bank of the West", "Joe's Diner"."""
        low, lexicon = self._low, self._lexicon
        if low[at] == "'s":
            return 2 if low[at + 1] in lexicon.name_ends and self._words[at + 1].istitle() else 0
        if low[at] not in lexicon.words["joiners"]:
            return 0
        onward = at + 1 + (low[at : at + 2] == ["of", "the"])
        # "Mira of Acme" is two names, but "Lord of the Rings" is one.
        is_titled = low[at - 1] in lexicon.name_ends or low[at - 2] == "the" or low[at - 2] in lexicon.words["naming"]
        noun = lexicon.nouns.ending(low, at)
        is_owner = low[at] == "of" and ((onward == at + 1 and not is_titled) or (noun and noun[0].type == "person"))
        return onward + 1 - at if self._is_capitalised(onward) and not is_owner else 0

    def _stands_apart(self, known: Known, end: int, run_end: int) -> bool:
        """Whether "Python Programming" is just Python, while "Toronto Public Library" is another thing than Toronto."""
        rest, lexicon = self._low[end:run_end], self._lexicon
        if known.type in _BODIES:
            return False
        if lexicon.known.starting(self._low, end):
            return True
        if known.type == "place":
            return rest == ["time"] or (len(rest) == 1 and self._words[end].isupper())
        if known.ambiguous:
            return len(rest) == 1 and (rest[0] in lexicon.words["editions"] or self._words[end].isupper())
        extras = lexicon.words["editions"] | lexicon.name_ends.keys()
        return all(word in extras or len(word) < 4 or lexicon.is_common(word) for word in rest)

    def _is_meant(self, known: Known, start: int, end: int) -> bool:
        """Whether a word such as "slack" or "Turkey" is the well-known thing here."""
        low, word, lexicon = self._low, self._words[start], self._lexicon
        has_capital = not word.islower() and not self._sentence.opens_sentence(start)
        if known.type == "place" and len(word) == 2:
            return word.isupper() and low[start - 1] in ("in", "to", "from", "the") and lexicon.ends_phrase(low[end])
        if known.type == "place" or low[start] in lexicon.given:
            cues = (each.ending(low, start) for each in (lexicon.surely_before, lexicon.before, lexicon.guess_before))
            is_cued = next(filter(None, cues), ("", 0))[0] == known.type
            return is_cued or (has_capital and low[start] not in lexicon.given)
        is_used = bool(lexicon.tool_context.ending(low, start))
        if has_capital:  # but a lone letter is no language in "vitamin C"
            return len(word) > 1 or is_used or (low[start - 1] in lexicon.grammar and low[start - 1] not in ("a", "an"))
        if not word.islower():
            return len(word) > 1 and low[end] in lexicon.words["auxiliaries"]
        is_paired = low[start - 1] in ("to", "and", "or", "over") and lexicon.known.ending(low, start - 1)
        has_object = low[end] in ("of", "a", "the", "my") or not lexicon.ends_phrase(low[end])
        is_tool = known.type in ("tool", "service")
        return is_tool and not has_object and bool(is_used or (is_paired and low[start] not in lexicon.verbs))

    def _is_ordinary_opening(self, start: int, end: int) -> bool:
        """Whether the first word has its capital from opening the sentence, or is a role: "Instructor Michele"."""
        low, lexicon = self._low[start], self._lexicon
        if low in lexicon.given:
            return False
        noun = lexicon.nouns.starting(self._low, start)
        if noun and noun[0].type == "person":
            return not any(word in lexicon.name_ends for word in self._low[start + 1 : end])
        if not self._sentence.opens_sentence(start) or (end > start + 1 and low in lexicon.name_starts):
            return False
        return lexicon.is_common(low) or (low.endswith(("ed", "ing", "ly")) and self._words[start].istitle())
