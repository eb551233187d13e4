"""Find relatives who are called by a bare "Mum" or "Dad"."""

from pkmwiki.extraction.entities.lexicon import Lexicon
from pkmwiki.extraction.entities.noun_phrases import MAX_MODIFIERS
from pkmwiki.extraction.entities.sentence import Sentence, Span


def relatives(sentence: Sentence, names: list[Span], lexicon: Lexicon) -> list[Span]:
    """A bare "Mum" is the speaker's mother, just as "my mum" is."""
    low, kin = sentence.low, lexicon.words["kin_names"]
    # When Mum speaks of "Dad", she does not mean her own.
    if kin.isdisjoint(low) or lexicon.kin_role(sentence.speaker):
        return []
    return [
        Span(at, at + 1, word, "person", sure=True, named=False, role=lexicon.kin_role(word))
        for at, word in enumerate(low)
        if word in kin and _stands_alone(sentence, at, lexicon) and not any(n.left <= at < n.right for n in names)
    ]


def _stands_alone(sentence: Sentence, at: int, lexicon: Lexicon) -> bool:
    low, words = sentence.low, lexicon.words
    before, has_capital = low[at - 1], sentence.words[at].istitle()
    if low[at] in words["formal_kin_names"] or (low[at] in words["unsure_kin_names"] and not has_capital):
        return False
    if before in words["not_before_kin"] or not _ends_its_phrase(sentence, at, lexicon):
        return False
    if before in ("and", "or") and low[at - 2] in words["kin_names"]:  # "my mum and dad", not "his mum and dad"
        return low[at - 3] in words["possessives"] or _stands_alone(sentence, at - 2, lexicon)
    if not has_capital and (before in ("and", "or") or not lexicon.ends_phrase(before)):  # "a nurse and mum"
        return False
    # A capital makes "my sister visited Mum" safe, though it has the shape of "his kind retired dad".
    for left in range(at - 1, at - (3 if has_capital else MAX_MODIFIERS + 2), -1):
        if low[left] in words["determiners"]:
            return False
        if not low[left].isalpha() or low[left] in lexicon.grammar or low[left] in lexicon.verbs:
            break
    return True


def _ends_its_phrase(sentence: Sentence, at: int, lexicon: Lexicon) -> bool:
    """Not so in "mum of two", "Dad in law", "Gran Canaria" and "I love dad jokes"."""
    low, after = sentence.low, sentence.low[at + 1]
    if after in ("of", "/") or (lexicon.nouns.starting(low, at) or (None, 0))[1] > at + 1:
        return False
    if after in lexicon.grammar or not after.isalpha():
        return lexicon.ends_phrase(after)
    may_be_noun = after.endswith("s") and sentence.words[at].islower() and not sentence.opens_sentence(at)
    return lexicon.ends_phrase(after) and sentence.words[at + 1].islower() and not may_be_noun
