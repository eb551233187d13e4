"""Type the names that no noun describes, from their shape and the words around them."""

import re
from itertools import pairwise

from pkmwiki.extraction.entities.lexicon import Lexicon
from pkmwiki.extraction.entities.sentence import Sentence, Span
from pkmwiki.ontology import THING

_CAMEL_CASE = re.compile(r"[A-Z][a-z]+[A-Z]\w*|[a-z][A-Z][a-z]\w+|[A-Z]{2,}[a-z]{3,}\w*")
_DOMAIN = re.compile(r"\w+\.(com|io|org|net|ai|dev|app)")
_LINKS = (["and"], ["or"], [","], [",", "and"], ["to"], ["over"], ["instead", "of"], ["/"])


class Guesser:
    def __init__(self, sentence: Sentence, lexicon: Lexicon) -> None:
        self._sentence, self._low, self._lexicon = sentence, sentence.low, lexicon

    def guess(self, spans: list[Span]) -> None:
        for span in spans:
            if not span.type:
                span.type, span.sure = self._title(span) if span.quoted else self._name(span)
        # Names in a list, or on both sides of "from ... to", are things of one kind.
        linked = [(one, other) for one, other in pairwise(spans) if self._low[one.right : other.start] in _LINKS]
        for one, other in [*linked, *((other, one) for one, other in reversed(linked))]:
            if self._lends_type(one, other):
                other.type, other.sure = one.type, False

    def withdraw_strangers(self, spans: list[Span]) -> None:
        """What is only an example, or was never used, is not part of the speaker's world and starts no page."""
        for span in spans:
            before = self._low[max(span.left - 3, 0) : span.left]
            is_example = self._lexicon.example_context.ending(self._low, span.left - (before[-1:] == ["the"]))
            if ("never" in before or is_example) and not span.role and span.type != "person":
                span.type, span.sure = "", False

    def _lends_type(self, one: Span, other: Span) -> bool:
        if one.type in ("", THING, "file") or (other.sure and other.type != THING) or one.quoted != other.quoted:
            return False
        if other.type not in ("", THING) and (not one.sure or self._low[other.start] in self._lexicon.given):
            return False
        return other.quoted or not self._lexicon.is_plain(other.name)

    def _title(self, span: Span) -> tuple[str, bool]:
        low, lexicon = self._low, self._lexicon
        noun = lexicon.nouns.starting(low, span.end)
        if noun and noun[0].type not in lexicon.animate:
            return noun[0].type, True
        if low[span.start - 1] in ("about", "on") and (noun := lexicon.nouns.ending(low, span.start - 1)):
            return ("project" if noun[0].type == "project" else "topic"), False
        cue = lexicon.before.ending(low, span.start - (low[span.start - 1] == "the"))
        if cue and cue[0] != "person":
            return cue[0], False
        is_title = " " in span.name and (span.name.startswith("The ") or not lexicon.is_plain(span.name))
        return ("work" if is_title or low[span.end] == "by" else ""), False

    def _name(self, span: Span) -> tuple[str, bool]:
        """A type, or nothing; and whether it is more than a guess."""
        low, lexicon = self._low, self._lexicon
        if low[span.start - 1] == "by" and low[span.start - 2] in ('"', "'", "*"):
            return "", False  # the author of a book is nobody in the speaker's life
        start = span.start - (low[span.start - 1] == "the")
        sure_cue = (lexicon.surely_before.ending(low, start) or ("", 0))[0]
        cue = sure_cue or (lexicon.before.ending(low, start) or ("", 0))[0]
        # "I live in Charlotte" is a place, but "I visit Charlotte" may well be a person.
        is_place = (
            sure_cue == "place"
            or (cue == "place" and low[start - 1] == "in")
            or low[start - 2] in lexicon.words["moving"]
        )
        shape = self._by_shape(span, is_place)
        last, _ = lexicon.nouns.ending(low, span.end) or (None, 0)
        if last and last.type == "person" and shape != "person":
            return "", False  # a job title
        is_surname = shape == "person" and (" " in span.name or low[start - 1] == "at")
        if shape and not (sure_cue not in ("", "place") and (is_surname or shape in ("tool", "topic"))):
            return shape, shape != "person"
        if sure_cue and low[span.end] != "'s" and not all(map(lexicon.is_common, low[span.start : span.end])):
            return sure_cue, True
        noun, _ = lexicon.nouns.starting(low, span.end) or (None, 0)
        if noun and noun.type not in lexicon.animate and low[start] == "the":  # "the Tidewren library"
            if noun.singular == "app" and span.name.istitle():
                return "tool", False
            if noun.type == "venue" or not lexicon.is_plain(span.name):
                return noun.type, False
        if lexicon.is_plain(span.name) or span.name.endswith(tuple(lexicon.words["code_endings"])):
            return "", False
        if low[start - 2] in lexicon.words["moving"] and self._may_be_migration(span, start):
            return THING, True
        return self._by_context(span, start, cue), False

    def _may_be_migration(self, span: Span, start: int) -> bool:
        """Teams move to tools as people move to towns: "we moved to Quillpad", "I moved to Quillpad for my notes"."""
        low, lexicon = self._low, self._lexicon
        if span.name.lower().endswith(lexicon.place_endings):
            return False
        has_purpose = low[span.end] in ("for", "as") and low[span.end + 1] not in lexicon.words["reasons_to_move"]
        return has_purpose or "i" not in low[:start] or bool(_CAMEL_CASE.fullmatch(span.name))

    def _by_context(self, span: Span, start: int, cue: str) -> str:
        low, lexicon, name = self._low, self._lexicon, span.name
        is_coined = bool(_CAMEL_CASE.fullmatch(name) or _DOMAIN.fullmatch(name))
        is_word = not is_coined and not any(map(str.isdigit, name))
        may_be_person = is_word and start == span.start and not lexicon.is_common(low[span.end - 1])
        after = (lexicon.after.starting(low, span.end) or ("", 0))[0]
        if after and (after != "person" or may_be_person):
            # "Parser says" and "Dealer gave me" have their capital from opening the sentence.
            is_agent = self._sentence.opens_sentence(start) and name.endswith(tuple(lexicon.words["agent_endings"]))
            return "" if is_agent else after
        is_governed = low[start - 1] in lexicon.words["prepositions"]
        if is_governed and cue in ("", "place") and name.lower().endswith(lexicon.place_endings):
            return "place"
        if cue and (cue != "person" or may_be_person):
            return cue
        if _DOMAIN.fullmatch(name) or (is_coined and is_governed and low[start - 1] != "at"):
            return "tool"
        guess = self._by_preposition(span, start)
        return THING if guess == "person" and not may_be_person else guess

    def _by_preposition(self, span: Span, start: int) -> str:
        low, lexicon = self._low, self._lexicon
        guess = (lexicon.guess_before.ending(low, start) or ("", 0))[0]
        if not guess or not (" " in span.name or lexicon.ends_phrase(low[span.right])):
            return ""
        if guess in ("place", "person") and self._is_technical():
            return "tool"
        is_field = lexicon.field_context.ending(low, start) or lexicon.is_common(low[span.end - 1])
        return "" if guess == "place" and is_field else guess

    def _is_technical(self) -> bool:
        lexicon = self._lexicon
        known = filter(None, (lexicon.known.starting(self._low, at) for at in range(self._sentence.length)))
        has_tool = any(found.type == "tool" and not found.ambiguous for found, _ in known)
        return has_tool or not lexicon.words["technical"].isdisjoint(self._low)

    def _by_shape(self, span: Span, is_place: bool) -> str:
        lexicon = self._lexicon
        words = [word for word in self._low[span.start : span.end] if word != "the"]
        if len(words) > 1:
            head = words[words.index("of") - 1] if "of" in words else words[-1]
            by_end, by_start = lexicon.name_ends.get(head, ""), lexicon.name_starts.get(words[0], "")
            is_surname = len(words) == 2 and words[0] in lexicon.plain_given and by_end == "place" and not is_place
            if by_end in ("tool", "topic", "project") and not by_start:
                # "Weather API" only describes, whereas a place or a body is often named in plain words.
                return "" if lexicon.is_plain(span.name) else by_end
            if by_end and by_end not in ("tool", "topic") and not is_surname:
                return by_end
            if by_start and not (by_start == "place" and lexicon.is_plain(span.name)):
                return by_start
        return "person" if words and not is_place and self._is_personal(span, words) else ""

    def _is_personal(self, span: Span, words: list[str]) -> bool:
        low, lexicon = self._low, self._lexicon
        if words[0] not in lexicon.given or len(words) > 4 or span.name.isupper():
            return False
        if low[span.start - 1] in lexicon.words["articles"] or low[span.start] == "the":
            return False
        if len(words) > 1:
            return words[0] in lexicon.plain_given or not any(map(lexicon.is_common, words[1:]))
        is_doubtful = words[0] not in lexicon.plain_given and self._sentence.opens_sentence(span.start)
        return not is_doubtful or lexicon.is_verb(low[span.end]) or low[span.end] in ("and", "'s", ",")
