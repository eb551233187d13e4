"""Turn text into stems: the terms by which it is indexed, searched and compared."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import chain

import Stemmer

from pkmwiki.language.detection import script_language
from pkmwiki.language.tokenizer import MAX_CACHED_RUN, Token, cut_run, is_plain_word
from pkmwiki.language.wordlists import groups, listed, words

MAX_STEM = 64
_MAX_REMEMBERED = 200_000
_UNDECOMPOSED = {"’": "'", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "đ": "d", "Đ": "D", "ı": "i", "æ": "ae", "œ": "oe"}
_ACCENTS = {code: None for span in ((0x300, 0x370), (0x591, 0x5BE), (0x64B, 0x653)) for code in range(*span)}
_FOLDS = _ACCENTS | str.maketrans(_UNDECOMPOSED)
_ASCII_WORD = re.compile(r"[A-Za-z0-9]+(?:(?:_+|[.']|(?<=\d)[,:](?=\d))[A-Za-z0-9]+)*(?:\+\+|#(?!\w))?")
_PART = re.compile(r"[A-Z]?[a-z]+(?:'[a-z]+)?|[A-Z]+(?:s\b|(?![a-z]))|\d+(?:\.\d+)*")
_AROUND_A_WORD = ".,;:!?()[]\"'*`“”"
_JOINERS = re.compile(r"[!-/:-@\[-`{-~€£¥₹]+")


def fold(text: str) -> str:
    """Text without accents, ligatures and full-width forms."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", unicodedata.normalize("NFKD", text).translate(_FOLDS))


@lru_cache(maxsize=1 << 16)
def stem(word: str, language: str = "en") -> str:
    """One word's stem. A word in another script than the language's is stemmed by that script's main language."""
    word = word[:MAX_STEM].lower()
    script = "" if word.isascii() else script_language(word[0])
    if script != _script_of(language):
        language = script or "en"
    if language == "en":
        word = fold(word).casefold()
    return fold(_snowball(language)(_base_forms(language).get(word, word))).casefold()


def stems(text: str, language: str = "en") -> list[str]:
    """The stems of a text in order, stop words included. This is the fast path for indexing.

    `max_retries`, `tide.py` and `getUser` give their parts too. A script without spaces gives each character and
    each pair of neighbours.
    """
    known = _run_stems(language)
    if len(known) > _MAX_REMEMBERED:
        known.clear()
    return list(chain.from_iterable(map(known.__getitem__, text.split())))


@cache
def stop_stems(language: str = "en") -> frozenset[str]:
    return frozenset(stem(word, language) for word in words("core.stop", language=language))


class _RunStems(dict[str, tuple[str, ...]]):
    """Maps a run of non-blank characters to its stems, and remembers the answer, since most runs recur."""

    def __init__(self, language: str) -> None:
        super().__init__()
        self._language = language

    def __missing__(self, run: str) -> tuple[str, ...]:
        bare = run.strip(_AROUND_A_WORD)
        # Most runs are a plain word, perhaps with punctuation around it, and need no tokenizer.
        if bare != run and bare.isalpha():
            found = self[bare]
        elif is_plain_word(run) and run[1:].islower():
            found = (stem(run, self._language),)
        else:
            found = tuple(self._read(run))
        if len(run) <= MAX_CACHED_RUN:
            self[run] = found
        return found

    def _read(self, run: str) -> Iterator[str]:
        previous = ""
        for token in cut_run(run if run.isascii() else unicodedata.normalize("NFKC", run)):
            if token.kind == "character":
                yield from (token.norm, previous + token.norm) if previous else (token.norm,)
            elif token.kind != "punctuation" and token.norm != "'s":
                yield from _token_stems(token, self._language)
            previous = token.norm if token.kind == "character" else ""


_run_stems = cache(_RunStems)


def _token_stems(token: Token, language: str) -> list[str]:
    if token.kind == "word" and token.norm.isalpha() and (token.text[1:].islower() or token.norm != token.text.lower()):
        return [stem(token.norm, language)]
    text = fold(token.text)
    if not text.isascii() or (language != "en" and token.kind == "word"):
        return [stem(part, language) for part in _JOINERS.split(token.norm) if part]
    found = []
    for word in _ASCII_WORD.findall(text):
        word = word.replace(",", "")
        if word[-1] in "+#":
            found.append(word[-MAX_STEM:].lower())
            # C++ and C# are not C, but the variable in `count++` is still `count`.
            if len(word.rstrip("+#")) > 1:
                found.append(stem(word.rstrip("+#"), language))
            continue
        found.append(stem(word, language))
        parts = _PART.findall(word) if len(word) <= MAX_STEM * 4 and "'" not in word else ()
        if len(parts) > 1 and not _looks_random(word, len(parts)):
            found += (stem(part, language) for part in parts)
    return found


def _looks_random(word: str, parts: int) -> bool:
    """A hash or an encoded blob falls into many tiny parts, which would match short words by chance."""
    return parts > 4 and len(word) < parts * 3


@cache
def _script_of(language: str) -> str:
    """The main language of the script that a language is written in; empty for Latin."""
    return next((script_language(word[0]) for word in listed("core.stop", language)), "")


@cache
def _snowball(language: str) -> Callable[[str], str]:
    names = listed("core.stemmer", language)
    return Stemmer.Stemmer(names[0], 0).stemWord if names else str


@cache
def _base_forms(language: str) -> dict[str, str]:
    return {form: base for base, forms in groups("forms", language).items() for form in forms}
