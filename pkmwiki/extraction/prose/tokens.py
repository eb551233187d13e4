"""Cut prose into sentences of tagged tokens that know where they stand in the message."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from pkmwiki.extraction.prose.words import fold, phrases, spellings, verb_form, words

# A longer run of words without a full stop is not a sentence that someone typed.
MAX_SENTENCE = 220
_TOKEN = re.compile(
    r"""(?![ ])(?:  # most positions hold a space, which is quick to rule out
    (?P<atom>"[^"\n]{1,120}"|“[^”\n]{1,120}”|`[^`\n]{1,120}`|\[masked\]|(?<!\w)'(?!cause)\w[^'\n]{0,60}'(?!\w))
    |(?P<aside>(?<!\w)\([^()\n]{1,200}\))
    |(?P<word>(?:Dr|Mrs?|Ms|Prof|St)\.|(?<!\S)\.[A-Za-z]\w*|(?<!\S)--[a-z][\w-]*
        |(?:https?://|(?<!\S)[~.]?/(?=\w))[^\s<>"]*[^\s<>".,;:!?)]
        |(?:(?<!\S)-(?=\d)|[$€£¥~#@])?\w+(?:(?:[-–/'’&@°]|[.](?![A-Z][a-z]|I\b)|(?<=\d)[,:](?=\d))[$€£]?\w+)*[%+#]*)
    |\.{2,}|[!?]+|-+>|-{2,}|\n|\S)""",
    re.X,
)
_CLITIC = re.compile(r"(?i)(.+?)(n['’]t|['’](?:m|re|ve|ll|d|s))")
_FULL_FORMS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
_STEMS = {"ca": "can", "wo": "will", "ai": "am"}
_PRONOUNS = ("subject", "object", "possessive", "determiner")
_CLOSED = (*_PRONOUNS, "auxiliary", "negation", "question", "preposition", "conjunction", "adverb", "number")
_SETTLED = frozenset({*_CLOSED, "mark", "atom", "aside"}) - {"auxiliary"}
CONTENT = frozenset({"word", "name", "number", "atom"})


@dataclass(slots=True)
class Token:
    text: str  # as a claim shows it
    word: str  # lower case, contractions in full
    tag: str  # a class of grammar.yaml, or word, name, atom (a title or code), aside (in brackets) or mark
    base: str = ""
    form: str = ""  # see verb_form
    start: int = -1  # in the message; -1 for a word that the quote does not cover
    end: int = -1
    glued: bool = False  # no space before it
    source: str = ""  # the words that it was derived from


NOTHING = Token("", "", "")
Tokens = Sequence[Token]


def at(tokens: Tokens, index: int) -> Token:
    try:
        return tokens[index] if index >= 0 else NOTHING
    except IndexError:
        return NOTHING


@cache
def _closed_tags() -> dict[str, str]:
    return {word: name for name in reversed(_CLOSED) for word in words(name)}


@lru_cache(maxsize=50_000)
def _read_word(text: str) -> tuple[tuple[str, str, str, str, str, bool], ...]:
    """The tokens that one typed word stands for, as (text, word, tag, base, form, glued)."""
    meant = text if text.isupper() and text not in ("I", "IM") else spellings().get(fold(text), text)
    result = []
    for piece in meant.split():
        clitic = _CLITIC.fullmatch(piece)
        for index, part in enumerate(clitic.groups() if clitic else (piece,)):
            word = fold(part)
            word = _FULL_FORMS.get(word) or (_STEMS.get(word, word) if clitic else word)
            tag = _closed_tags().get(word, "word")
            if word == "'s":
                tag = "genitive"
            elif word.lstrip("$€£¥~#-")[:1].isdigit():
                tag = "number"
            elif part in ("US", "IT", "May", "AM"):
                tag = "word"
            base, form = verb_form(word) if tag == "word" else (word, "")
            result.append(("I" if word == "i" else part.replace("’", "'"), word, tag, base, form, index > 0))
    return tuple(result)


def sentences(text: str, start: int = 0, end: int | None = None) -> Iterator[list[Token]]:
    """Each sentence, with its closing mark if it has one."""
    sentence: list[Token] = []
    previous = -1
    for found in _TOKEN.finditer(text, start, len(text) if end is None else end):
        typed, (left, right) = found[0], found.span()
        glued, previous = left == previous, right
        if found.lastgroup == "word":
            for shown, word, tag, base, form, clitic in _read_word(typed):
                sentence.append(Token(shown, word, tag, base, form, left, right, clitic or glued))
                glued = False
            continue
        if typed != "\n":
            sentence.append(Token(typed, typed, found.lastgroup or "mark", typed, "", left, right, glued))
        following = text[right : right + 2]
        quoted_stop = found.lastgroup == "atom" and typed[-2] == "." and following.strip().isupper()
        if quoted_stop or (sentence and not found.lastgroup and _ends_sentence(typed, sentence, following)):
            if len(sentence) <= MAX_SENTENCE:
                yield _retag(sentence)
            sentence = []
    if 0 < len(sentence) <= MAX_SENTENCE:
        yield _retag(sentence)


def _ends_sentence(mark: str, sentence: Tokens, following: str) -> bool:
    if mark == "\n":  # a line that was wrapped by hand goes on
        return not (following[:1].islower() and sentence[-1].tag in ("preposition", "determiner", "conjunction"))
    if mark == ".":
        before = at(sentence, len(sentence) - 2)
        if before.word in words("short_month") or before.word == "no":
            return not following.strip().isdigit()
        initial = len(before.text) == 1 and before.text.isupper() and at(sentence, len(sentence) - 3).text.istitle()
        return not (before.word in words("abbreviation") or initial or (following[:1].isalpha() and not before.text))
    return mark[0] in "!?" or mark.startswith(("..", "…", "->"))


def _retag(tokens: list[Token]) -> list[Token]:
    """Settle the tags that depend on a word's neighbours."""
    capitals = sum(token.text[0].isupper() for token in tokens)
    shouting = len(tokens) > 5 and capitals > 0.8 * len(tokens)
    for index, token in enumerate(tokens):
        plain = token.tag == "word" and token.text == token.word
        if (plain or token.tag in _SETTLED) and token.word not in ("cause", "its", "while"):
            continue
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        if token.tag == "word":
            inside = index > 0 and before.word not in (":", "-", "*", "•", ")", "~")
            if not shouting and not token.text[0 if inside else 1 :].islower() and token.text != token.word:
                token.tag, token.form = "name", ""
            elif token.word == "cause" and before.tag == "mark" and after.tag == "subject":
                token.word, token.tag, token.form = "because", "conjunction", ""
        elif token.tag == "genitive":
            _read_apostrophe_s(token, before, after, at(tokens, index + 2))
        elif token.word == "its" and (after.tag in ("determiner", "preposition") or after.word in words("describing")):
            token.word, token.tag, token.text = "it", "subject", token.text[:2]
            tokens.insert(index + 1, Token("'s", "is", "auxiliary", "is", "", token.start, token.end, True))
        elif (token.tag == "auxiliary" or token.word == "while") and _is_noun(token, before, after):
            token.tag = "word"
    return tokens


def _is_noun(token: Token, before: Token, after: Token) -> bool:
    """As in "my will", "a can", "a while", "may 5" and "9 am"."""
    match token.word:
        case "while":
            return before.word == "a"
        case "am":
            return before.tag == "number"
        case "may":
            return after.tag == "number" or before.tag == "preposition"
        case "will" | "can":
            last = before.tag == "word" and after.tag in ("mark", "preposition", "conjunction", "")
            return last or before.tag == "possessive" or before.word in ("a", "the")
    return False


def _read_apostrophe_s(token: Token, before: Token, after: Token, later: Token) -> None:
    if before.word == "let":
        token.word, token.tag = "us", "object"
    elif _is_perfect(before, later if after.tag in ("adverb", "negation") else after, later):
        token.word, token.tag = "has", "auxiliary"
    elif (
        before.tag in ("subject", "question", "determiner")
        or before.word == "here"
        or after.tag in ("preposition", "determiner", "negation", "possessive")
        or after.word in ("now", "due", "called", "still", "actually", "moved", "moving")
        or after.word in words("trait") - {"new"}
        or (after.base in words("ongoing_verb") and after.form == "ing" and later.tag != "word")
        or (
            after.tag == "number"
            and (later.tag not in CONTENT or before.word in words("figure") or later.word in words("unit"))
        )
        or (before.word == "name" and after.tag in CONTENT)
    ):
        token.word, token.tag = "is", "auxiliary"


def _is_perfect(subject: Token, verb: Token, later: Token) -> bool:
    done = verb.form in ("past", "participle") and verb.word not in words("describing", "feeling", "trait")
    done = done and verb.base not in words("scheduling_verb") and verb.word not in words("standing_participle")
    done = done or (verb.form == "participle" and later.word == "up")  # "she's given up"
    clausal = subject.tag in ("subject", "question") or later.tag in ("preposition", "determiner", "possessive")
    return verb.word in ("been", "got", "gone", "had", "put", "gotten") or (done and clausal)


def supplied(text: str, source: str = "") -> list[Token]:
    """Words that a claim needs but its quote lacks."""
    return borrowed([token for sentence in sentences(text) for token in sentence], source)


def borrowed(tokens: Tokens, source: str | None = None) -> list[Token]:
    """Copies of words from elsewhere, marked with where they came from."""
    origin = render(tokens) if source is None else source
    return [
        replace(token, start=-1, end=-1, glued=token.glued and index > 0, source=token.source or origin)
        for index, token in enumerate(tokens)
    ]


def render(tokens: Iterable[Token]) -> str:
    return "".join(token.text if token.glued else " " + token.text for token in tokens).strip()


@cache
def _phrase_index(name: str) -> dict[str, list[list[str]]]:
    """By first word, longest phrase first."""
    index: dict[str, list[list[str]]] = {}
    for spelled in sorted(([token.word for token in supplied(phrase)] for phrase in phrases(name)), key=len)[::-1]:
        index.setdefault(spelled[0], []).append(spelled)
    return index


@cache
def first_words(*names: str) -> frozenset[str]:
    """The words that phrases of these lists start with, for a quick test before `phrase_at`."""
    return frozenset(word for name in names for word in _phrase_index(name))


def has_phrase(tokens: Tokens, name: str) -> bool:
    openers = _phrase_index(name)
    return any(token.word in openers and phrase_at(tokens, index, name) for index, token in enumerate(tokens))


def phrase_at(tokens: Tokens, index: int, name: str) -> int:
    """How many tokens the longest phrase of a list covers here; 0 if none stands here."""
    if index < len(tokens) and (candidates := _phrase_index(name).get(tokens[index].word)):
        here = [token.word for token in tokens[index : index + len(candidates[0])]]
        for phrase in candidates:
            if here[: len(phrase)] == phrase:
                return len(phrase)
    return 0
