"""Find names typed without their capital, where the words around them leave little doubt."""

from pkmwiki.extraction.entities.lexicon import Lexicon
from pkmwiki.extraction.entities.sentence import Sentence, Span

_MAX_WORDS = 4


def lower_case_name(sentence: Sentence, index: int, lexicon: Lexicon) -> Span | None:
    low, word = sentence.low, sentence.low[index]
    if not word[0].isalpha():
        return None
    is_name = _is_introduced(low, index, lexicon) or (
        sentence.is_hasty
        and word.isalpha()
        and (_is_given_name(low, index, lexicon) or _follows_role(low, index, lexicon) or _is_cued(low, index, lexicon))
    )
    if not is_name:
        return None
    end = _introduced_end(low, index, lexicon) if low[index - 1] in lexicon.words["naming"] else index + 1
    typed = sentence.typed(index, end)
    return Span(index, end, typed.title() if typed.replace(" ", "").isalpha() and typed.islower() else typed)


def _introduced_end(low: list[str], start: int, lexicon: Lexicon) -> int:
    """A name may have several words if its clause ends with them: "a business called sunny side cleaning"."""
    end = start + 1
    while low[end].isalpha() and low[end] not in lexicon.grammar and low[end] not in lexicon.verbs:
        end += 1
    is_whole = low[end] in ("", ".", ",", "and", "that", "which") and end - start <= _MAX_WORDS
    return end if is_whole and not lexicon.is_verb(low[start + 1]) else start + 1


def is_introduction(low: list[str], index: int, lexicon: Lexicon) -> bool:
    """Whether the word here is the "called" of "a dog called", and not of "I called" or "my sister called"."""
    if low[index] not in lexicon.words["naming"]:
        return False
    if low[index - 1] in ("is", "'s", "are"):
        return True
    if (noun := lexicon.nouns.ending(low, index)) and noun[0].type != "person":
        return True
    is_noun = low[index - 1].isalpha() and low[index - 1] not in lexicon.grammar
    is_indefinite = not {"a", "an"}.isdisjoint(low[max(index - 4, 0) : index])
    return is_noun and (is_indefinite or bool(noun and low[index] != "called"))


def _is_introduced(low: list[str], index: int, lexicon: Lexicon) -> bool:
    word = low[index]
    if low[index - 2 : index] == ["name", "is"]:
        return word in lexicon.given or not (lexicon.is_common(word) or word.endswith(("ed", "ing")))
    if not is_introduction(low, index - 1, lexicon) or word in lexicon.verbs or word in lexicon.never_names:
        return False
    return lexicon.ends_phrase(low[index + 1]) or not lexicon.is_common(word)


def _is_given_name(low: list[str], index: int, lexicon: Lexicon) -> bool:
    word = low[index]
    return word in lexicon.plain_given and word not in lexicon.never_names and low[index - 1] not in ("a", "an", "the")


def _follows_role(low: list[str], index: int, lexicon: Lexicon) -> bool:
    """A name in "my sister odalie is", but none in "my student loan is" or "my dog food is"."""
    word, before, after = low[index], low[index - 1], low[index + 1]
    noun, start = lexicon.nouns.ending(low, index) or (None, 0)
    if not noun or noun.type not in lexicon.animate or noun.plural or word in lexicon.never_names:
        return False
    if lexicon.words["possessives"].isdisjoint(low[max(start - 2, 0) : start]):
        return False
    is_followed = lexicon.is_verb(after) or after in ("and", "who", "just", ",", "'s")
    if word in lexicon.given:  # "my sister mark is", but "my sister hopes"
        return is_followed or after in ("", ".")
    is_unknown = not (lexicon.is_common(word) or lexicon.ends_phrase(word) or word.endswith("ing"))
    return is_unknown and is_followed and after != "and" and before not in lexicon.words["compounding"]


def _is_cued(low: list[str], index: int, lexicon: Lexicon) -> bool:
    word = low[index]
    if not lexicon.surely_before.ending(low, index) or not lexicon.ends_phrase(low[index + 1]):
        return False
    return not lexicon.is_common(word) and not word.endswith(("ing", "ed", "ly", "s"))
