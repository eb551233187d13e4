"""Tagged tokens: how to look among them, match phrases on them, and write them out again."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from pkmwiki.language import listed, norms, phrases

CONTENT = frozenset({"word", "name", "number", "atom"})
_MAX_PHRASE = 9


@dataclass(slots=True)
class Token:
    text: str  # as a claim shows it
    word: str  # lower case, contractions in full
    tag: str  # a class of word_classes.yaml, or word, name, atom (a title or code), aside (in brackets) or mark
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
def first_words(*names: str) -> frozenset[str]:
    """The words that phrases of these lists start with, for a quick test before `phrase_at`."""
    openings = (phrase.split()[0] for name in names for phrase in listed(f"discourse.{name}"))
    return frozenset(norms(choice)[0] for opening in openings for choice in opening.split("|"))


def has_phrase(tokens: Tokens, name: str) -> bool:
    openers = first_words(name)
    return any(phrase_at(tokens, index, name) for index, token in enumerate(tokens) if token.word in openers)


def phrase_at(tokens: Tokens, index: int, name: str) -> int:
    """How many tokens the longest phrase of a list in discourse.yaml covers here; 0 if none stands here."""
    if index >= len(tokens) or tokens[index].word not in first_words(name):
        return 0
    matcher = phrases(f"discourse.{name}")
    if not matcher.candidates(tokens[index].word, at(tokens, index + 1).word):
        return 0
    found = matcher.match([token.word for token in tokens[index : index + _MAX_PHRASE]])
    return found.end if found else 0
