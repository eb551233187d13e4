"""Cut text of any script into tokens.

No token holds a space, so each run of non-blank characters is cut once and the result is remembered.
"""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from pkmwiki.language.wordlists import table

# Thai and Lao, Myanmar, Khmer, kana, Han, and Hangul with its attached particles. Each character is a token.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003134f"
CURRENCIES = "$€£¥₹"
MAX_CACHED_RUN = 64
# Accents, and the vowel signs of Hebrew, Arabic and Indic scripts, belong to their word though \w leaves them out.
_COMBINING = "\u0300-\u036f\u0591-\u05bd\u064b-\u0652\u0900-\u0963\u0966-\u0dff"
_TOKEN = r"""
    (?P<url>https?://[^<>"`{unspaced}，。]*[^<>"`.,;:!?)\]*'{unspaced}，。])
    |(?P<path>(?<![\w<*/])(?:(?:~|\.\.?)?/|[A-Z]:\\)\.?{letter}+(?:[-./\\]+{letter}+)*/?)
    |(?P<word>(?:(?<![\w.-])(?:--(?=[a-z])|-(?=\d)|\.(?=[A-Za-z]))|[{currencies}](?=\d))?
        {letter}+(?:(?:[-/'&@]|\.(?![A-Z][a-z]|I\b)|(?<=\d)[,:](?=\d)){letter}+)*
        (?:(?<=\d)[%+]|\+\+|[+\#](?!\w))?)
    |(?P<character>[{unspaced}])
    |(?P<punctuation>\.{{2,}}|[!?]+|-+>|-{{2,}}|.)
"""
_CLITIC = re.compile(r"(?i)(.+?)(n't|'(?:m|re|ve|ll|d|s))")
_RUN = re.compile(r"\S+")

Kind = Literal["word", "number", "code", "url", "character", "punctuation"]


class Token(NamedTuple):
    text: str  # exactly as typed: the parsed text from `start` to `end`
    norm: str  # in lower case, with a contraction or chat spelling written out: "n't" is "not"
    kind: Kind  # "code" is a path, flag or identifier; "character" is one of a script without spaces
    start: int
    end: int


def tokenize(text: str, offset: int = 0) -> list[Token]:
    """`offset` is added to each position, for text that was cut from a longer one."""
    return [
        Token(typed, norm, kind, at + start, at + end)
        for run in _RUN.finditer(text)
        for at in (offset + run.start(),)
        for typed, norm, kind, start, end in _run_tokens(run[0])
    ]


def norms(text: str) -> list[str]:
    """The `norm` of each token, punctuation included. Several times faster than `tokenize`."""
    return list(chain.from_iterable(map(_run_norms, text.split())))


def is_plain_word(run: str) -> bool:
    """Whether a run is one token as it stands, as most are. The bulk paths then skip the pattern."""
    return run.isalpha() and run.isascii() and run.lower() not in table("core.spelling")


def _run_tokens(run: str) -> tuple[Token, ...]:
    return _cached_cut(run) if len(run) <= MAX_CACHED_RUN else cut_run(run)


@lru_cache(maxsize=1 << 15)
def _run_norms(run: str) -> tuple[str, ...]:
    if is_plain_word(run):
        return (run.lower(),)
    if run[-1] in ",.:" and is_plain_word(run[:-1]):
        return run[:-1].lower(), run[-1]
    return tuple([token.norm for token in _run_tokens(run)])


@cache
def _pattern(is_ascii: bool) -> re.Pattern[str]:
    # The full pattern is slow to compile, and most queries never need it.
    unspaced = "\u4e00" if is_ascii else UNSPACED
    letter = r"\w" if is_ascii else rf"(?:[^\W{UNSPACED}]|[{_COMBINING}])"
    return re.compile(_TOKEN.format(letter=letter, unspaced=unspaced, currencies=CURRENCIES), re.VERBOSE)


def _is_plain(character: str) -> bool:
    """Latin letters, punctuation, signs and emoji, which the short pattern cuts as the full one does."""
    return character < "\u0300" or "\u2000" <= character < "\u3000" or "\U0001f000" <= character < "\U00020000"


def cut_run(run: str) -> tuple[Token, ...]:
    plain = run.replace("’", "'")
    tokens = []
    for found in _pattern(plain.isascii() or all(map(_is_plain, plain))).finditer(plain):
        start, end = found.span()
        typed, group = found[0], found.lastgroup
        norm = typed.lower() if typed.isascii() else unicodedata.normalize("NFKC", typed.replace("İ", "i")).lower()
        if group == "word" and (parts := _written_out(typed, norm)):
            for length, part in parts:
                tokens.append(Token(run[start : start + length], part, _kind(part), start, start + length))
                start += length
        else:
            tokens.append(Token(run[start:end], norm, _KINDS.get(group) or _kind(norm), start, end))
    return tuple(tokens)


_KINDS: dict[str | None, Kind] = {"url": "url", "path": "code", "character": "character", "punctuation": "punctuation"}
_cached_cut = lru_cache(maxsize=1 << 15)(cut_run)


def _written_out(typed: str, norm: str) -> list[tuple[int, str]]:
    """The words that a contraction or chat spelling stands for, each with its share of the typed characters."""
    is_acronym = typed.isupper() and len(typed) < 4
    if not is_acronym and (meant := table("core.spelling").get(norm)):
        first, _, second = meant.partition(" ")
        cut = min(len(first), len(typed) - 1)
        return [(cut, first), (len(typed) - cut, second)] if second else [(len(typed), first)]
    if "'" in typed and (found := _CLITIC.fullmatch(typed)):
        clitic = found[2].lower()
        return [(len(found[1]), norm[: -len(clitic)]), (len(clitic), table("core.clitic").get(clitic, clitic))]
    return []


def _kind(norm: str) -> Kind:
    if norm.isalpha():
        return "word"
    if norm.lstrip(CURRENCIES + "-")[:1].isdigit():
        return "number"
    is_code = norm[0] in "-." or any(character in "_./@+#" or character.isdigit() for character in norm)
    return "code" if is_code else "word"
