"""Noun phrases whose head is a noun of the ontology, such as "my older sister" or "the production database"."""

from typing import NamedTuple

from pkmwiki.extraction.entities.lexicon import Lexicon, Noun
from pkmwiki.extraction.entities.sentence import Sentence

MAX_MODIFIERS = 3


class NounPhrase(NamedTuple):
    noun: Noun
    left: int  # at the determiner, if there is one
    end: int
    determiner: str
    modifiers: tuple[str, ...]  # as typed

    def has(self, words: frozenset[str]) -> bool:
        return any(word.lower() in words for word in self.modifiers)


def phrase_ending(sentence: Sentence, end: int, lexicon: Lexicon) -> NounPhrase | None:
    low = sentence.low
    if end <= 0 or not (found := lexicon.nouns.ending(low, end)):
        return None
    noun, start = found
    if (lexicon.nouns.starting(low, start) or found)[1] > end:  # the "mother" of "mother in law"
        return None
    left = start
    while left > max(start - MAX_MODIFIERS, 0) and _is_modifier(low[left - 1], lexicon):
        left -= 1
    determiner = low[left - 1]
    if determiner in lexicon.words["possessives"] or determiner in lexicon.words["articles"] or determiner == "'s":
        return NounPhrase(noun, left - 1, end, determiner, tuple(sentence.words[left:start]))
    return NounPhrase(noun, start, end, "", ())


def phrase_starting(sentence: Sentence, left: int, lexicon: Lexicon) -> NounPhrase | None:
    """The longest noun phrase whose determiner stands here."""
    for end in range(min(left + MAX_MODIFIERS + 3, sentence.length), left + 1, -1):
        phrase = phrase_ending(sentence, end, lexicon)
        if phrase and phrase.left == left and sentence.low[end] != "'s" and lexicon.ends_phrase(sentence.low[end]):
            return phrase
    return None


def _is_modifier(low: str, lexicon: Lexicon) -> bool:
    if low in lexicon.words["also_modifiers"]:
        return True
    return low[:1].isalnum() and low not in lexicon.grammar and low not in lexicon.verbs


def is_speakers(sentence: Sentence, phrase: NounPhrase, lexicon: Lexicon) -> bool:
    """Whether the thing is the speaker's: "my dog", "I have a dog", "we adopted two cats"."""
    if phrase.determiner in lexicon.words["possessives"]:
        return True
    before = set(sentence.low[max(phrase.left - 3, 0) : phrase.left])
    is_had = not before.isdisjoint(("i", "we")) and not before.isdisjoint(lexicon.words["having"])
    return is_had and phrase.determiner in ("", "a", "an") and "not" not in before


def telling_modifiers(phrase: NounPhrase, lexicon: Lexicon) -> list[str]:
    """Those that tell this thing from the speaker's others of its kind: "older" and "staging", but not "lovely"."""
    words = lexicon.words
    kept = [
        word
        for word in phrase.modifiers
        if word.lower() not in words["idle_modifiers"]
        and not word[0].isdigit()
        and not ("-" in word and word.islower())
    ]
    if phrase.noun.type not in lexicon.animate:
        return [lexicon.synonyms[word.lower()] if word.lower() == "prod" else word for word in kept]
    if phrase.noun.singular in words["qualified"]:
        return [word.lower() for word in kept[-1:]]
    is_aged = any(word[0].isdigit() for word in phrase.modifiers)  # "my 6 year old son"
    wanted = words["ordering"] | words["former"] if phrase.noun.type == "person" and not is_aged else words["ordering"]
    return [word.lower() for word in kept if word.lower() in wanted]


def role_of(phrase: NounPhrase, lexicon: Lexicon) -> str:
    """What the thing is to the speaker, in the usual word for it."""
    role = lexicon.synonyms.get(phrase.noun.singular, phrase.noun.singular)
    telling = telling_modifiers(phrase, lexicon)
    if role != "friend" and not lexicon.words["former"].isdisjoint(telling):
        return f"former {role}"
    if phrase.noun.singular in lexicon.words["qualified"]:  # a business partner is no spouse
        return " ".join([*telling, role])
    return role
