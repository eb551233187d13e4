"""Type the names that no noun describes, from their shape and the words around them."""

import re
from itertools import pairwise

from pkmwiki.extraction.things.lexicon import Lexicon
from pkmwiki.extraction.things.sentence import Sentence, Span

_CAMEL_CASE = re.compile(r"[A-Z][a-z]+[A-Z]\w*|[a-z][A-Z][a-z]\w+|[A-Z]{2,}[a-z]{3,}\w*")
_CODE_NAME = re.compile(r"\w+(Error|Exception|Warning|Id|ID|Controller|Component|Handler|Model|Form|View|Type)")
_DOMAIN = re.compile(r"\w+\.(com|io|org|net|ai|dev|app)")
_LINKS = (["and"], ["or"], [","], [",", "and"], ["to"], ["over"], ["instead", "of"], ["/"])


def guess_types(sentence: Sentence, spans: list[Span], lexicon: Lexicon) -> None:
    for span in spans:
        if not span.type:
            span.type, span.sure = _guess(sentence, span, lexicon)
    # Names in a list, or on both sides of "from ... to", are things of one kind.
    pairs = list(pairwise(spans))
    for one, other in [*pairs, *((second, first) for first, second in reversed(pairs))]:
        between = sentence.low[min(one.right, other.right) : max(one.start, other.start)]
        if between in _LINKS and one.type and not other.sure and (one.sure or not other.type):
            is_given = other.name.lower().split()[0] in lexicon.given
            if (
                one.type != "file"
                and one.quoted == other.quoted
                and not _is_plain(other, lexicon)
                and not (is_given and other.type)
            ):
                other.type = one.type


def _is_plain(span: Span, lexicon: Lexicon) -> bool:
    """Whether the name is just ordinary words or an abbreviation."""
    words = span.name.split()
    return not span.quoted and all(lexicon.is_common(word.lower()) or _is_abbreviation(word) for word in words)


def _is_abbreviation(word: str) -> bool:
    return word.removesuffix("s").isupper() and len(word) < 7


def _guess(sentence: Sentence, span: Span, lexicon: Lexicon) -> tuple[str, bool]:
    """A type, or nothing; and whether it is more than a guess."""
    low = sentence.low
    start = span.start - (low[span.start - 1] == "the")
    sure_cue = lexicon.surely_before.ending(low, start)
    cue = sure_cue or lexicon.before.ending(low, start)
    noun = lexicon.nouns.starting(low, span.end)
    if span.quoted:
        if noun and noun[0].type not in lexicon.animate:
            return noun[0].type, True
        is_title = " " in span.name and not all(lexicon.is_common(word) for word in span.name.lower().split())
        return (
            (cue[0], False)
            if cue and cue[0] != "person"
            else ("work" if is_title or low[span.end] == "by" else "", False)
        )
    if low[span.start - 1] == "by" and low[span.start - 2] in ('"', "'", "*"):
        return "", False  # the author of a book is nobody in the speaker's life
    if by_shape := _by_shape(sentence, span, bool(cue and cue[0] == "place"), lexicon):
        is_employer = sure_cue and sure_cue[0] != "place" and by_shape in ("person", "tool", "place", "topic")
        return (sure_cue[0], True) if sure_cue and is_employer else (by_shape, by_shape != "person")
    if sure_cue and not all(map(lexicon.is_common, low[span.start : span.end])) and low[span.end] != "'s":
        return sure_cue[0], True
    if _is_plain(span, lexicon) or _CODE_NAME.fullmatch(span.name) or (low[span.end] in ("(", "=") and "." in span.name):
        is_branded = noun and noun[0].singular == "app" and low[span.start - 1] == "the" and span.name.istitle()
        return ("tool" if is_branded else ""), False
    if noun and start < span.start and noun[0].type not in lexicon.animate:  # "the Tidewren library"
        return noun[0].type, False
    if after := lexicon.after.starting(low, span.end):
        return after[0], False
    if cue and not (cue[0] == "person" and _CAMEL_CASE.fullmatch(span.name)):
        return cue[0], False
    if span.name.lower().endswith(lexicon.place_endings) and low[start - 1] in ("in", "to", "from", "at", "of"):
        return "place", False
    if _DOMAIN.fullmatch(span.name) or (
        _CAMEL_CASE.fullmatch(span.name) and low[start - 1] in ("on", "in", "with", "like", "from")
    ):
        return "tool", False
    guess = lexicon.guess_before.ending(low, start)
    if (
        guess
        and lexicon.ends_phrase(low[span.right])
        and (guess[0] != "person" or (start == span.start and span.name.istitle()))
    ):
        return guess[0], False
    return "", False


def _by_shape(sentence: Sentence, span: Span, in_place: bool, lexicon: Lexicon) -> str:
    words = [word for word in sentence.low[span.start : span.end] if word != "the"]
    if not words:
        return ""
    if len(words) > 1:
        head = words[words.index("of") - 1] if "of" in words else words[-1]
        by_end, by_start = lexicon.name_ends.get(head, ""), lexicon.name_starts.get(words[0], "")
        is_person = (
            len(words) == 2 and words[0] in lexicon.plain_given and by_end in ("place", "topic") and not in_place
        )
        if by_end and not is_person and not (by_start and by_end in ("tool", "topic")):
            # "Time Management Workshop" and "Weather API" describe; only a place or a body is named in plain words.
            return "" if by_end in ("tool", "topic", "project") and _is_plain(span, lexicon) else by_end
        if by_start:
            return by_start
    is_given = words[0] in lexicon.given and len(words) <= 3 and not any(map(lexicon.is_common, words[1:]))
    if is_given and words[0] not in lexicon.plain_given and len(words) == 1 and sentence.opens_sentence(span.start):
        following = sentence.low[span.end]
        is_given = following in ("is", "has", "was", "and", "will", "'s", ",") or (
            following not in lexicon.grammar and following.isalpha() and lexicon.ends_phrase(following)
        )
    is_thing = sentence.low[span.start - 1] in ("a", "an", "the") or span.name.isupper()
    return "person" if is_given and not in_place and not is_thing else ""
