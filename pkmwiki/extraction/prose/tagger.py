"""Give each token of a sentence its part of speech. Titles in quotation marks and asides in brackets stay whole."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from pkmwiki import language
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, borrowed
from pkmwiki.extraction.prose.vocabulary import verb_form, words

# A longer run of words without a full stop is not a sentence that someone typed.
MAX_SENTENCE = 220
_MAX_ENCLOSED = 45
_PRONOUNS = ("subject", "object", "possessive", "determiner")
_CLOSED = (*_PRONOUNS, "auxiliary", "negation", "question", "preposition", "conjunction", "adverb")
_SETTLED = frozenset({*_CLOSED, "number", "mark", "atom", "aside"}) - {"auxiliary"}
_CLOSERS = {'"': '"', "“": "”", "`": "`", "'": "'", "‘": "'", "(": ")"}
_PREFIXES = frozenset("~#@")
_INFIXES = frozenset("-–°\N{SOFT HYPHEN}")
_CLITICS = {"am": "'m", "have": "'ve", "are": "'re", "'s": "'s"}


def tag(sentence: language.Span) -> list[Token]:
    """The sentence's tokens with their tags, or none if it is too long to be one."""
    if sentence.text.count(" ") > MAX_SENTENCE:
        return []
    typed, text = sentence.tokens, sentence.text
    tokens: list[Token] = []
    index, previous = 0, -1
    while index < len(typed):
        shown, word, _, start, end = typed[index]
        kind: str = typed[index].kind
        glued = start == previous
        last = _last_of_unit(typed, index, glued) if kind == "punctuation" else index
        if kind == "punctuation" and glued and _continues_word(typed, index, tokens[-1]):
            last = index + (word != ".")
            earlier = tokens.pop()
            start, glued, kind = earlier.start, earlier.glued, "word"
        if last > index or start != typed[index].start:
            end = typed[last].end
            shown = text[start - sentence.start : end - sentence.start]
            word, kind = shown.lower(), "aside" if shown[0] == "(" else "atom" if shown[0] in _CLOSERS else "word"
        elif glued and kind == "word" and tokens[-1].tag != "mark":
            shown, glued = _second_half(tokens[-1], shown, word)
        if kind in ("punctuation", "aside", "atom"):
            tokens.append(Token(shown, word, "mark" if kind == "punctuation" else kind, word, "", start, end, glued))
        else:
            tokens.append(Token(*_read_word(shown, word, glued), start, end, glued))
        index, previous = last + 1, end
    return _retag(tokens)


def tagged_sentences(text: str) -> Iterator[list[Token]]:
    return filter(None, map(tag, language.parse(text).sentences))


def supplied(text: str, source: str = "") -> list[Token]:
    """Words that a claim needs but its quote lacks."""
    return borrowed(_tagged(text), source)


@lru_cache(maxsize=64)
def _tagged(text: str) -> Tokens:
    return tag(language.Doc(text))


def _last_of_unit(typed: Sequence[language.Token], index: int, glued: bool) -> int:
    """Where a quotation, an aside, "~40%" or "*.ts" ends, if one starts at this mark."""
    mark, following = typed[index], typed[index + 1 : index + _MAX_ENCLOSED]
    if not following or (glued and typed[index - 1].kind != "punctuation"):
        return index
    if closer := _CLOSERS.get(mark.norm):
        ends = (n for n, token in enumerate(following, index + 1) if token.norm == closer)
        return index if (mark.norm, following[0].norm) == ("'", "cause") else next(ends, index)
    is_prefix = mark.norm in _PREFIXES or (mark.norm == "*" and following[0].norm[0] == ".")
    return index + (is_prefix and following[0].start == mark.end and following[0].kind != "punctuation")


def _continues_word(typed: Sequence[language.Token], index: int, before: Token) -> bool:
    """Whether a mark belongs to the word before it, as in "Dr.", "3–5" and "$5-$10"."""
    mark = typed[index]
    if index + 1 == len(typed) or before.tag not in ("word", "number"):
        return False
    if mark.norm == ".":
        return before.word in words("core.abbreviation", "core.closing_abbreviation", "core.before_number")
    return mark.norm in _INFIXES and typed[index + 1].start == mark.end and typed[index + 1].kind != "punctuation"


def _second_half(first: Token, shown: str, word: str) -> tuple[str, bool]:
    """How to write the end of "im", "dont" or "gonna", and whether it is joined to the start."""
    if word == "to":
        first.text = first.word
        return word, False
    if "'" in first.text + shown or "’" in first.text + shown or shown == "not":
        return shown, True
    return _CLITICS.get(word, shown[:-1] + "'t" if word == "not" else shown), True


@cache
def _closed_tags() -> dict[str, str]:
    tags = {word: name for name in reversed(_CLOSED) for word in words(name)}
    return tags | dict.fromkeys(words("core.number"), "number") | {"'s": "genitive"}


@lru_cache(maxsize=50_000)
def _read_word(shown: str, word: str, glued: bool) -> tuple[str, str, str, str, str]:
    """A token's text, word, tag, base and form."""
    tag = _closed_tags().get(word, "word")
    if word.lstrip("$€£¥₹~#-")[:1].isdigit():
        tag = "number"
    elif shown in ("US", "IT", "May", "AM"):
        tag = "word"
    is_misspelt = not glued and language.table("core.spelling").get(shown.lower()) == word
    shown = "I" if word == "i" else word if is_misspelt else shown.replace("’", "'")
    return shown, word, tag, *(verb_form(word) if tag == "word" else (word, ""))


def _retag(tokens: list[Token]) -> list[Token]:
    """Settle the tags that depend on a word's neighbours."""
    capitals = sum(token.text[0].isupper() for token in tokens)
    shouting = len(tokens) > 5 and capitals > 0.8 * len(tokens)
    for index, token in enumerate(tokens):
        plain = token.tag == "word" and token.text == token.word
        if (plain or token.tag in _SETTLED) and token.word not in ("cause", "its", "while", "names"):
            continue
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        if token.tag == "word":
            inside = index > 0 and before.word not in (":", "-", "*", "•", ")", "~")
            if not shouting and not token.text[0 if inside else 1 :].islower() and token.text != token.word:
                token.tag, token.form = "name", ""
            elif token.word == "cause" and before.tag == "mark" and after.tag == "subject":
                token.word, token.tag, token.form = "because", "conjunction", ""
            elif token.word == "names" and before.tag == "possessive" and after.text.istitle():  # "his names Kit"
                token.word, token.text, token.form = "name", "name", ""
                tokens.insert(index + 1, Token("is", "is", "auxiliary", "is", "", token.start, token.end))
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
    if _is_perfect(before, later if after.tag in ("adverb", "negation") else after, later):
        token.word, token.tag = "has", "auxiliary"
    elif (
        before.tag in ("subject", "question", "determiner")
        or before.word == "here"
        or after.tag in ("preposition", "determiner", "negation", "possessive")
        or after.word in ("now", "due", "called", "still", "actually", "moved", "moving")
        or after.word in words("trait") - {"new"}
        or (after.tag == "number" and (later.tag not in CONTENT or before.word in words("figure")))
        or (before.word == "name" and after.tag in CONTENT)
    ):
        token.word, token.tag = "is", "auxiliary"


def _is_perfect(subject: Token, verb: Token, later: Token) -> bool:
    done = verb.form in ("past", "participle") and verb.word not in words("describing", "feeling", "trait")
    done = done and verb.base not in words("scheduling_verb")
    done = done or (verb.form == "participle" and later.word == "up")  # "she's given up"
    clausal = subject.tag in ("subject", "question") or later.tag in ("preposition", "determiner", "possessive")
    return verb.word in ("been", "got", "gone", "had", "put", "gotten") or (done and clausal)
