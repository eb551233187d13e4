"""What a claim says is over or is not so: "I quit the choir", "from Slack to Discord", "I am not allergic"."""

from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.phrases import Match, noun_phrase
from pkmwiki.reasoning.change.sentence import BEINGS, Sentence, Terms


class Ending(NamedTuple):
    how: str  # dropped, swapped (for something that the claim names), died (the subject is over) or denied
    head: str
    terms: Terms
    names: Terms
    limits: Terms  # "for sessions" in "I stopped using Redis for sessions"
    holder: Terms
    is_old: bool = False  # "my old bike" is not the new one


def find_endings(sentence: Sentence) -> Iterator[tuple[Ending, range]]:
    """Each ending, with the words that the claim therefore does not assert."""
    lexicon = english()
    is_swap = bool(sentence.found("arrives"))
    for match in sentence.found("drops", "may_drop", "swaps"):
        phrase = _without_container(sentence, match.captured)
        if _is_negated(sentence, match) or (match.role != "swaps" and _is_adjective(sentence, match)):
            continue
        if match.role == "may_drop" and not is_swap and not _is_commitment(sentence, phrase):
            continue
        if match.role == "swaps" or is_swap:
            yield _ending(sentence, "swapped", phrase, range(0)), match.captured
            continue
        rest = range(match.end, sentence.clause_end(match.end))
        yield _ending(sentence, "dropped", phrase, rest), range(match.captured.start, rest.stop)
        if sentence.word(rest.stop).text == "and" and (second := noun_phrase(sentence.words, rest.stop + 1)):
            if sentence.clause_end(second.stop) == second.stop and not sentence.having(["past", "lasting"], second):
                yield _ending(sentence, "dropped", second, range(0)), second
    for match in sentence.found("ends"):
        phrase = _without_container(sentence, noun_phrase(sentence.words[: match.start], 0))
        has_object = bool(noun_phrase(sentence.words, match.end)) and sentence.word(match.end).text != "this"
        is_main = match.start <= sentence.verb + 2 and not sentence.by_speaker and not _is_negated(sentence, match)
        if phrase and is_main and not has_object:
            names = sentence.having(["name"], range(match.start)) - lexicon.vague
            ending = _ending(sentence, "died", phrase, range(phrase.stop, match.start))
            yield ending._replace(names=names), range(match.end)
    yield from _denials(sentence)


def _denials(sentence: Sentence) -> Iterator[tuple[Ending, range]]:
    lexicon = english()
    for index, word in enumerate(sentence.words):
        if "negation" not in word.classes:
            continue
        rest = range(index + 1, sentence.clause_end(index + 1))
        before = sentence.word(index - 1)
        content = [at for at in rest if sentence.words[at].term and sentence.words[at].term not in lexicon.light]
        content = content or [at for at in rest if sentence.words[at].term]
        if not content:
            continue
        if index > sentence.verb + 1 and (before.term or "punctuation" in before.classes) and word.text == "not":
            phrase = range(content[0], content[-1] + 1)  # "Tuesday, not Monday"
            yield _ending(sentence, "swapped", phrase, range(0)), rest
        elif index > sentence.verb + 2 or (before.text in ("can", "could", "did") and not sentence.found("ending")):
            yield Ending("", "", frozenset(), frozenset(), frozenset(), frozenset()), rest
        else:
            terms, names = sentence.terms(content), sentence.having(["name"], content)
            yield (
                Ending("denied", sentence.words[content[-1]].term, terms, names, frozenset(), sentence.holder(index)),
                rest,
            )


def _ending(sentence: Sentence, how: str, phrase: range, rest: range) -> Ending:
    lexicon = english()
    nouns = [index for index in phrase if not sentence.words[index].classes & {"number", "name"}]
    head = sentence.words[nouns[-1] if nouns else phrase[-1]].term
    names = sentence.having(["name"], phrase)
    limits = sentence.having(["name"], rest)
    if sentence.word(rest.start).text in ("for", "on", "in", "from") and rest:
        limits |= sentence.terms(noun_phrase(sentence.words, rest.start + 1)) - lexicon.vague
    is_old = sentence.word(phrase.start - 1).text == "old"
    owner = phrase.stop + 1 if sentence.word(phrase.stop).text == "'s" else phrase.start
    if owner != phrase.start and (owned := noun_phrase(sentence.words, owner)):
        return _ending(sentence, how, owned, range(0))
    return Ending(how, head, sentence.terms(phrase), names, limits, sentence.holder(phrase.start), is_old)


def _without_container(sentence: Sentence, phrase: range) -> range:
    """ "Gym" for "gym membership"."""
    while len(phrase) > 1 and sentence.words[phrase[-1]].term in english().transparent:
        phrase = phrase[:-1]
    return phrase


def _is_negated(sentence: Sentence, match: Match) -> bool:
    return any("negation" in sentence.word(match.start - back).classes for back in (1, 2))


def _is_adjective(sentence: Sentence, match: Match) -> bool:
    """ "A retired teacher" has retired nothing."""
    return "determiner" in sentence.word(match.start - 1).classes and "past" in sentence.words[match.start].classes


def _is_commitment(sentence: Sentence, phrase: range) -> bool:
    last = sentence.words[phrase[-1]]
    if last.term in english().commitments:
        return True
    is_belonging = any(english().kinds.get(sentence.words[i].form, frozenset()) & english().personal for i in phrase)
    return "name" in last.classes and not is_belonging and not last.classes & BEINGS
