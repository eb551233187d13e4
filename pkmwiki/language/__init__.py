"""Read text once, the same way everywhere. `parse` gives a `Doc`; docs/language.md describes the rest."""

from pkmwiki.language.dates import Period, find_dates, query_periods
from pkmwiki.language.detection import chat_language, conversation_language, guess_language, message_language
from pkmwiki.language.doc import Doc, Span, parse
from pkmwiki.language.matcher import Match, Matcher, phrases
from pkmwiki.language.stemmer import fold, stem, stems, stop_stems
from pkmwiki.language.tokenizer import Token, norms, tokenize
from pkmwiki.language.values import Value
from pkmwiki.language.wordlists import ANY_LANGUAGE, groups, listed, table, words

__all__ = [
    "ANY_LANGUAGE",
    "Doc",
    "Match",
    "Matcher",
    "Period",
    "Span",
    "Token",
    "Value",
    "chat_language",
    "conversation_language",
    "find_dates",
    "fold",
    "groups",
    "guess_language",
    "listed",
    "message_language",
    "norms",
    "parse",
    "phrases",
    "query_periods",
    "stem",
    "stems",
    "stop_stems",
    "table",
    "tokenize",
    "words",
]
