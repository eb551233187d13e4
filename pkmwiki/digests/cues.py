"""Read the few phrases by which a chat shows how it is going."""

import re
from functools import cache
from typing import Literal

from pkmwiki.language import Match, Matcher, Span, parse, phrases, stems, words

Verdict = Literal["worked", "failed", "thanks", ""]
# A verdict comes first in a message. Further on, the same words belong to the next question or to pasted text.
_VERDICT_REACH = 160
_REPORTED_ERROR = re.compile(
    r"""\b[A-Z]\w*(?:Error|Exception|Warning)\b(?:[:(]|[ ]at[ ]/)|^\W*Error[ ]response\b
    |^\W*(?i:error|fatal|panic|exception)(?:\[\w+\]|[ ](?!Location)\w+)?:(?![ ]*(?:function\b|\(\w*\)[ ]*=>|\{))
    |:[ ](?:error|fatal)\b|\bnpm[ ]ERR!|\bErrno\b|\bE[A-Z]{4,}:|\b(?:[45]\d\d[ ])?(?:Forbidden|Unauthorized)[ ]?[(:]
    |(?i:command[ ]not[ ]found|permission[ ]denied|no[ ]such[ ]file|connection[ ]refused|segmentation[ ]fault
    |is[ ]not[ ]recognized[ ]as|is[ ]not[ ]defined|no[ ]module[ ]named|internal[ ]server[ ]error)""",
    re.VERBOSE | re.MULTILINE,
)
# Source code that raises, catches or logs an error is not a report of one.
_HANDLES_ERROR = re.compile(r"\s*(?:raise|throw|except|catch|\}|class|print|console|log|echo|return|assert|#|//|\*)")


@cache
def _matchers(cue: str, language: str) -> tuple[Matcher, ...]:
    """People drop English words into chats in any language."""
    return tuple(phrases(f"digests.{cue}", language=code) for code in dict.fromkeys((language, "en")))


def says(span: Span, cue: str) -> Match | None:
    said = span.words
    for matcher in _matchers(cue, span.doc.language):
        if found := matcher.search(said):
            return found
    return None


def opens_with(span: Span, cue: str, start: int = 0) -> Match | None:
    """The cue at the token `start`, or after any marks there."""
    start = next((index for index, word in enumerate(span.words) if index >= start and word[0].isalnum()), start)
    matchers = _matchers(cue, span.doc.language)
    return next(filter(None, (matcher.match(span.words, start) for matcher in matchers)), None)


def is_filler(span: Span) -> bool:
    filler = words("digests.filler") | words("digests.filler", language=span.doc.language)
    return all(word in filler or not any(map(str.isalpha, word)) for word in span.words)


@cache
def filler_stems(language: str) -> frozenset[str]:
    filler = words("digests.filler") | words("digests.filler", language=language)
    return frozenset(stems(" ".join(filler), language))


def verdict(text: str, language: str) -> tuple[Verdict, Span | None]:
    """What a user's message says of the reply before it, and the sentence that says so."""
    sentences = [one for one in parse(text[:_VERDICT_REACH], language).sentences[:2] if one.layout == "prose"]
    for sentence in sentences:
        if says(sentence, "failed") and not says(sentence, "unreal"):
            return "failed", sentence
    for sentence in sentences:
        found = None if sentence.is_question else says(sentence, "worked")
        if found and found.start not in sentence.negated and not says(sentence, "unreal"):
            return "worked", sentence
    return next((("thanks", sentence) for sentence in sentences[:1] if says(sentence, "thanks")), ("", None))


def error_line(text: str) -> tuple[int, int] | None:
    """Where a program's own error message stands. A traceback ends with it, so the last one counts."""
    for found in reversed(list(_REPORTED_ERROR.finditer(text))):
        start = text.rfind("\n", 0, found.end()) + 1
        end = text.find("\n", found.end()) % (len(text) + 1)
        if text[start:end].rstrip().endswith(":"):  # a label, with the message below it
            end = text.find("\n", len(text) - len(text[end:].lstrip())) % (len(text) + 1)
        if not _HANDLES_ERROR.match(text, start):
            return (found.start() if found.start() - start > 120 else start), end
    return None
