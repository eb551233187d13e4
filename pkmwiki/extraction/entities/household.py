"""Find people and pets as one speaks of them at home: "Mum", "Odalie from choir", a dog by its name alone."""

import re

from pkmwiki.extraction.entities.lexicon import Lexicon
from pkmwiki.extraction.entities.noun_phrases import MAX_MODIFIERS, phrase_starting, role_of
from pkmwiki.extraction.entities.sentence import Sentence, Span

_MAX_DESCRIPTION = 80
_OWN_THING = re.compile(r"\b(?:my|our) (?=(\w+)(?: (\w+))?)", re.I)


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


def read_circles(sentence: Sentence, spans: list[Span], lexicon: Lexicon) -> None:
    """Give "Odalie from choir" that as her role, since it is said to tell her from another Odalie."""
    low = sentence.low
    for span in spans:
        if span.role or span.type not in ("", "person") or not (circle := _circle(sentence, span.end, lexicon)):
            continue
        # In "I fetch Odalie from school" the words belong to the verb.
        is_subject = sentence.opens_sentence(span.start) and lexicon.is_verb(low[circle[1]])
        is_met = (lexicon.before.ending(low, span.start) or ("", 0))[0] == "person" and low[span.end] == "from"
        if (is_subject or is_met) and (span.type or low[span.start] in lexicon.given):
            span.type, span.sure, (span.role, span.right) = "person", True, circle


def _circle(sentence: Sentence, at: int, lexicon: Lexicon) -> tuple[str, int] | None:
    low = sentence.low
    if (known := lexicon.circles.starting(low, at)) or low[at] != "from":
        return known
    start = at + 1 + (low[at + 1] in ("the", "my", "our"))
    if not low[start].isalpha() or low[start] in lexicon.grammar or sentence.words[start].istitle():
        return None
    end = start + 1
    while end < start + MAX_MODIFIERS and (not lexicon.ends_phrase(low[end]) or low[end] == "class"):
        end += 1
    return " ".join(["from", *low[start:end]]), end


def read_pets(sentence: Sentence, spans: list[Span], lexicon: Lexicon) -> None:
    """A name is a pet's if its message says so anywhere: "My dog is ill. Fennel is a beagle, and he is 7"."""
    for span in spans:
        if span.role or (span.sure and span.type != "pet") or span.type not in ("", "person", "pet"):
            continue
        at = max(sentence.context.find(f"{span.name} is a"), sentence.context.find(f"{span.name}'s a "))
        if at < 0 or sentence.context[at - 1 : at].isalpha():
            continue
        description = Sentence(sentence.context[at + len(span.name) :][:_MAX_DESCRIPTION])
        phrase = phrase_starting(description, 1, lexicon)
        if phrase and phrase.determiner in ("a", "an") and lexicon.ontology.is_a(phrase.noun.type, ("pet",)):
            species = role_of(phrase, lexicon)
            owned = (word.lower() for found in _OWN_THING.findall(sentence.context) for word in found)
            is_own = any(lexicon.synonyms.get(word, word) == species for word in owned)
            span.type, span.sure, span.role = phrase.noun.type, True, species if is_own else ""
