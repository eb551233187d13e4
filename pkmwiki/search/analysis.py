"""Turn text into index terms, the same way for pages and for queries."""

import re
import unicodedata
from functools import cache
from itertools import chain

import Stemmer

from pkmwiki.search.wordlists import cue_words, word_lists

MAX_TERM = 64
_MAX_REMEMBERED = 200_000
# Scripts written without spaces: Thai and Lao, Myanmar, Khmer, kana, Han, and Hangul with its attached particles.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003134f"
# Indic vowel signs belong to their word, though \w leaves them out.
_INDIC = "\u0900-\u0963\u0966-\u0dff"
_UNDECOMPOSED = {"’": "'", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "đ": "d", "Đ": "D", "ı": "i", "æ": "ae", "œ": "oe"}
_ASCII_WORD = re.compile(r"[A-Za-z0-9]+(?:(?:_+|[.']|(?<=\d)[,:](?=\d))[A-Za-z0-9]+)*(?:\+\+|#(?!\w))?")
_PART = re.compile(r"[A-Z]?[a-z]+(?:'[a-z]+)?|[A-Z]+(?:s\b|(?![a-z]))|\d+(?:\.\d+)*")
_PLAIN_WORD = re.compile(r"\w+(?:'\w+)?")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n\s*|(?<=[。！？])")
_ACCENTS = {code: None for span in ((0x300, 0x370), (0x591, 0x5BE), (0x64B, 0x653)) for code in range(*span)}
_FOLDS = _ACCENTS | str.maketrans(_UNDECOMPOSED)


def fold(text: str) -> str:
    """Text without accents, ligatures and full-width forms."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", unicodedata.normalize("NFKD", text).translate(_FOLDS))


def plain_words(text: str) -> list[str]:
    """Lower-case words as written, for comparing with cues."""
    return _PLAIN_WORD.findall(text.lower().replace("’", "'"))


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


@cache
def _scripts() -> re.Pattern[str]:
    # Costly to compile, and an ASCII query never needs it.
    return re.compile(f"(?P<unspaced>[{_UNSPACED}]+)|[^{_UNSPACED}]+")


@cache
def _foreign_word() -> re.Pattern[str]:
    return re.compile(rf"(?:[^\W_]|[{_INDIC}])+(?:'\w+)?(?:\+\+|#)?")


class Analyzer(dict[str, tuple[str, ...]]):
    """Maps a run of non-blank characters to its terms, and remembers the answer, since most runs recur."""

    def __init__(self) -> None:
        super().__init__()
        self._stem = Stemmer.Stemmer("english", 0).stemWord
        self._base = {form: base for base, forms in word_lists("forms").items() for form in forms}
        self._cue_terms: dict[tuple[str, ...], frozenset[str]] = {}

    def terms(self, text: str) -> list[str]:
        if len(self) > _MAX_REMEMBERED:
            self.clear()
        return list(chain.from_iterable(map(self.__getitem__, text.split())))

    def cue_terms(self, *labels: str) -> frozenset[str]:
        if labels not in self._cue_terms:
            self._cue_terms[labels] = frozenset(self.stem(word) for label in labels for word in cue_words(label))
        return self._cue_terms[labels]

    def stem(self, word: str) -> str:
        word = word[:MAX_TERM].casefold()
        return str(self._stem(self._base.get(word, word)))

    def __missing__(self, run: str) -> tuple[str, ...]:
        text = fold(run)
        terms = tuple(self._ascii_terms(text) if text.isascii() else self._foreign_terms(text))
        if len(run) <= MAX_TERM:
            self[run] = terms
        return terms

    def _ascii_terms(self, text: str) -> list[str]:
        terms = []
        for word in _ASCII_WORD.findall(text):
            word = word.replace(",", "")
            if word[-1] in "+#":
                terms.append(word[-MAX_TERM:].lower())
                # C++ and C# are not C, but the variable in `count++` is still `count`.
                if len(word.rstrip("+#")) > 1:
                    terms.append(self.stem(word.rstrip("+#")))
            elif word.isalpha() and (word.islower() or word.istitle()):
                terms.append(self.stem(word))
            else:
                # `max_retries`, `tide.py` and `getUser` are found whole and by their parts.
                terms.append(self.stem(word))
                parts = _PART.findall(word) if len(word) <= MAX_TERM * 4 and "'" not in word else ()
                if len(parts) > 1 and not _looks_random(word, len(parts)):
                    terms += map(self.stem, parts)
        return terms

    def _foreign_terms(self, text: str) -> list[str]:
        terms: list[str] = []
        for found in _scripts().finditer(text):
            piece = found[0]
            if found.lastgroup == "unspaced":
                terms += piece
                terms += map(str.__add__, piece, piece[1:])
            else:
                for word in _foreign_word().findall(piece):
                    terms += self._ascii_terms(word) if word.isascii() else [self.stem(word)]
        return terms


def _looks_random(word: str, parts: int) -> bool:
    """A hash or an encoded blob falls into many tiny parts, which would match short words by chance."""
    return parts > 4 and len(word) < parts * 3
