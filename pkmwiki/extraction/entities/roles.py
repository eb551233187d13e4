"""Type names by the nouns that describe them: "my sister Mira", "Tidewren, my side project"."""

from pkmwiki.extraction.entities.lexicon import Lexicon
from pkmwiki.extraction.entities.lower_case import is_introduction
from pkmwiki.extraction.entities.noun_phrases import (
    NounPhrase,
    is_speakers,
    phrase_ending,
    phrase_starting,
    role_of,
)
from pkmwiki.extraction.entities.sentence import Sentence, Span
from pkmwiki.ontology import THING

_COPULAS = tuple(
    words.split()
    for words in ("'s name is", "'s name 's", "name is", "names are", "is now", "is a", "is an", "is", "are")
)
_LIST_LINKS = (["and"], [","], [",", "and"])


class RoleReader:
    def __init__(self, sentence: Sentence, lexicon: Lexicon) -> None:
        self._sentence, self._low, self._lexicon, self._ontology = sentence, sentence.low, lexicon, lexicon.ontology

    def read(self, spans: list[Span]) -> set[int]:
        """Type each name that a noun describes. Returns the ends of those nouns, which are no things of their own."""
        used: set[int] = set()
        plural: tuple[Span, NounPhrase] | None = None
        for span in spans:
            phrase = self._before(span) or self._after(span)
            if not phrase and plural and self._low[plural[0].end : span.start] in _LIST_LINKS:
                phrase = plural[1]  # "my kids Anneke and Joss"
            if phrase:
                self._assign(span, phrase)
                used.add(phrase.end)
            elif not span.type:
                self._read_unknown_noun(span)
            plural = (span, phrase) if phrase and phrase.noun.plural else None
        return used

    def _before(self, span: Span) -> NounPhrase | None:
        low, lexicon = self._low, self._lexicon
        is_introduced = is_introduction(low, span.start - 1, lexicon)
        end = span.start - is_introduced
        copula = next((words for words in _COPULAS if low[max(end - len(words), 0) : end] == words), [])
        has_comma = not copula and low[end - 1] in (",", "(", ":")
        phrase = phrase_ending(self._sentence, end - len(copula) - has_comma, lexicon)
        if not phrase:
            return None
        if not is_introduced and not {"name", "names"} & set(copula):
            if has_comma and not span.quoted and low[span.right] not in (",", ")", "(", ".", "", "and", "who"):
                return None  # "when I told my sister, Tom left"
            if has_comma and not span.quoted and lexicon.is_plain(span.name) and low[span.start] not in lexicon.given:
                return None
            if copula and not self._is_equated(span, phrase, copula):
                return None
            fits = self._fits_animate if phrase.noun.type in lexicon.animate else self._fits_object
            if not fits(span, phrase):
                return None
        if not copula:
            span.left = phrase.left
            if phrase.determiner == "'s":  # "my sister's husband Tom"
                owner = phrase_ending(self._sentence, phrase.left, lexicon)
                span.left = owner.left if owner else max(phrase.left - 1, 0)
            span.right += has_comma and low[span.right] in (",", ")")
        return phrase

    def _is_equated(self, span: Span, phrase: NounPhrase, copula: list[str]) -> bool:
        """True of "my car is a Civic", but not of "my sister is a Python developer" or "my sister is Tom's boss"."""
        following = self._low[span.right]
        if copula[-1] in ("a", "an") and phrase.noun.type in self._lexicon.animate:
            return False
        is_whole = following != "'s" and self._lexicon.ends_phrase(following)
        return is_whole and phrase.determiner in self._lexicon.words["possessives"]

    def _fits_object(self, span: Span, phrase: NounPhrase) -> bool:
        """Whether a name after a noun is that thing's, and not the start of something else."""
        lexicon, is_own = self._lexicon, is_speakers(self._sentence, phrase, self._lexicon)
        if span.sure:  # "my editor Neovim" and "my employer Stripe", but not "my project Python"
            is_tool, wants_tool = (self._ontology.is_a(kind, ("tool",)) for kind in (span.type, phrase.noun.type))
            is_employer = span.type == "service" and self._ontology.is_a(phrase.noun.type, ("organization",))
            is_same = is_tool == wants_tool and not self._ontology.are_disjoint(span.type, phrase.noun.type)
            return is_own and (is_same or is_employer)
        if span.quoted:
            return True
        if is_own:
            return not (span.name.isupper() and lexicon.is_plain(span.name))
        is_person = self._low[span.start] in lexicon.plain_given
        return bool(phrase.determiner) and not is_person and not lexicon.is_plain(span.name)

    def _fits_animate(self, span: Span, phrase: NounPhrase) -> bool:
        lexicon, first = self._lexicon, self._low[span.start]
        if first in lexicon.given or span.type == "person":
            return True
        is_body = span.end > span.start + 1 and self._low[span.end - 1] in lexicon.name_ends
        if span.quoted or span.name.isupper() or is_body:
            return False
        if not span.sure and not lexicon.is_common(first):
            return True
        # "My cat Pixel" and "my friend Paris", but not "my student Excel skills".
        is_direct = phrase.determiner in lexicon.words["possessives"] and phrase.end == span.start
        is_compound = phrase.noun.singular in lexicon.words["compounding"]
        return (is_direct or phrase.noun.type != "person") and not is_compound

    def _after(self, span: Span) -> NounPhrase | None:
        """As in "Mira, my sister", "Michael, 28, a junior editor" and "Tidewren is my side project"."""
        low, at, lexicon = self._low, span.right, self._lexicon
        if low[at] == "," and low[at + 1].isdigit() and low[at + 2] == ",":
            at += 2
        is_aside = low[at] in (",", "(")
        if not (low[at] == "is" or (is_aside and (not span.sure or span.type == "person"))):
            return None
        phrase = phrase_starting(self._sentence, at + 1 + (low[at + 1] == "now"), lexicon)
        if not phrase or (is_aside and (low[phrase.end] in lexicon.words["auxiliaries"] or low[phrase.end] == "and")):
            return None
        is_given = low[span.start] in lexicon.given
        is_typed = span.sure or (is_given and phrase.noun.type not in lexicon.animate)
        if is_typed and not is_speakers(self._sentence, phrase, lexicon):
            return None
        if is_aside:
            span.right = phrase.end + (low[phrase.end] in (",", ")"))
        return phrase

    def _assign(self, span: Span, phrase: NounPhrase) -> None:
        lexicon, kind = self._lexicon, phrase.noun.type
        is_own = is_speakers(self._sentence, phrase, lexicon)
        if kind == "project" and not is_own and lexicon.words["making"].isdisjoint(self._low):
            # Someone else's app is a tool to the speaker, and their novel a work.
            noun = phrase.noun.singular
            kind = "tool" if noun in lexicon.words["software"] else kind if "project" in noun else "work"
        elif kind == "work" and not lexicon.words["making"].isdisjoint(self._low[: phrase.left][-2:]):
            kind = "project"  # "I'm writing a book called"
        if span.sure and kind in lexicon.animate and span.type != "person":  # a cat called Pixel
            span.name, span.aliases, span.sure = self._sentence.typed(span.start, span.end), (), False
            span.name = span.name.title() if span.name.islower() else span.name
        if not span.sure or not self._ontology.is_a(span.type, (kind, "tool")):
            span.type = kind
        span.sure = True
        if is_own and not phrase.has(lexicon.words["liking"]):
            span.role = role_of(phrase, lexicon)
            order = [word.lower() for word in phrase.modifiers if word.lower() in lexicon.words["ordering"]]
            span.aliases += tuple(f"my {word} {phrase.noun.singular}" for word in order if word != "other")
            if phrase.noun.singular in lexicon.words["young"]:
                span.aliases += (f"my {phrase.noun.singular}",)

    def _read_unknown_noun(self, span: Span) -> None:
        """A name still is one when the ontology lacks its noun: "a kayak called Mistlark", "my lodger Caspian"."""
        low, lexicon = self._low, self._lexicon
        is_person = low[span.start] in lexicon.given
        noun = low[span.start - 1]
        if is_introduction(low, span.start - 1, lexicon):
            span.type, span.sure = ("person", False) if is_person else (THING, True)
        elif low[span.start - 2] in lexicon.words["possessives"] and noun.isalpha() and not lexicon.is_plain(span.name):
            is_noun = not lexicon.ends_phrase(noun) and noun not in lexicon.words["idle_modifiers"]
            if is_noun and is_person and lexicon.ends_phrase(low[span.end]) and not lexicon.is_common(noun):
                span.type, span.role, span.left = "person", noun, span.start - 2
