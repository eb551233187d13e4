"""What tells one thing from another of its kind: the words that stand around its noun."""

from collections.abc import Container, Sequence

from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.phrases import noun_phrase
from pkmwiki.reasoning.supersession.sentence import VERBS, Sentence, Terms


def is_topical(sentence: Sentence, index: int) -> bool:
    """Not a unit of time, nor a light verb, unless that is a noun here: "the plan", "my books"."""
    word = sentence.words[index]
    if (
        word.form in english().rates
        or word.form == "time"
        or (word.form, sentence.word(index + 1).form) == ("place", "of")
    ):
        return False
    if "light" not in word.classes:
        return True
    is_noun = index < sentence.verb or "determiner" in sentence.word(index - 1).classes or word.form != word.text
    return is_noun and index not in sentence.verbs


def is_undergone(sentence: Sentence) -> bool:
    """In "the airline bumped me" and "the gym put it up", the subject only does something to the real topic."""
    near = sentence.words[sentence.verb + 1 : sentence.verb + 4]
    return bool(sentence.subject) and any(word.text in ("me", "us", "it") for word in near)


def find_focus(sentence: Sentence, topical: Sequence[int]) -> Terms:
    verb = sentence.verb
    while verb + 1 in sentence.verbs:
        verb += 1
    owned = (index + 1 for index, word in enumerate(sentence.words) if "possessive" in word.classes)
    starts = [verb + 1, *(start for start in owned if sentence.word(start - 2).text not in ("at", "after"))]
    found = {index for start in starts for index in noun_phrase(sentence.words, start)}
    found.update(() if is_undergone(sentence) else sentence.subject)
    return sentence.terms(found.intersection(topical) - sentence.verbs)


def find_modifiers(sentence: Sentence, topical: Sequence[int]) -> dict[str, str]:
    """The word that tells which one is meant: "billing service", "budget for the kitchen", "sprint 2"."""
    modifiers = {}
    for index in topical:
        word, after = sentence.words[index], sentence.word(index + 1)
        linked = index + 2 + ("determiner" in sentence.word(index + 2).classes)
        if "label" in word.classes and "number" in after.classes:
            modifiers[word.term] = after.term
        elif _is_nominal(sentence, index - 1, topical) and index not in sentence.verbs:
            modifiers[word.term] = sentence.words[index - 1].term
        elif after.text in ("for", "of", "with") and linked in topical:
            modifiers[word.term] = sentence.words[linked].term
    return modifiers


def find_heads(sentence: Sentence, topical: Sequence[int]) -> dict[str, str]:
    heads: dict[str, str] = {}
    for index in reversed(topical):
        word, after = sentence.words[index], sentence.word(index + 1)
        if index not in sentence.verbs and _is_nominal(sentence, index + 1, topical):
            is_head = after.term not in english().transparent and not after.classes & {"name", "number", "frequency"}
            if head := heads.get(after.term, after.term if is_head else ""):
                heads[word.term] = head
    return heads


def find_listed(sentence: Sentence) -> Terms:
    listed: set[int] = set()
    for index, word in enumerate(sentence.words):
        if ("coordinator" in word.classes or word.text == "or") and index > sentence.verb:
            after = index + 1 + ("determiner" in sentence.word(index + 1).classes)
            if sentence.word(after).term and not sentence.word(after).classes & VERBS:
                listed |= {index - 1, after}
    return sentence.terms(listed)


def find_sides(sentence: Sentence, asserted: Sequence[int]) -> dict[int, frozenset[int]]:
    sides: dict[int, frozenset[int]] = {}
    for index in asserted:
        side = english().sides.get(sentence.words[index].term)
        if side and not (
            sentence.by_speaker and index in sentence.verbs and sentence.words[index].term in english().verbs
        ):
            sides[side[0]] = sides.get(side[0], frozenset()) | {side[1]}
    return sides


def find_purposes(sentence: Sentence, topical: Sequence[int]) -> Terms:
    leads = {index: index - 1 - ("determiner" in sentence.word(index - 1).classes) for index in topical}
    return sentence.terms(index for index, lead in leads.items() if sentence.word(lead).text == "for")


def _is_nominal(sentence: Sentence, index: int, topical: Container[int]) -> bool:
    is_participle = index > sentence.verb and "past" in sentence.word(index).classes
    return index in topical and index not in sentence.verbs and not is_participle
