"""What a claim says is over or is not so: "I quit the choir", "from Slack to Discord", "I am not allergic"."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from pkmwiki.reasoning.change.lexicon import english
from pkmwiki.reasoning.change.phrases import Match, noun_phrase
from pkmwiki.reasoning.change.sentence import BEINGS, SPEAKER, VERBS, Sentence, Terms


class Ending(NamedTuple):
    how: str  # dropped, swapped (for something that the claim names), died (the subject is over), parted or denied
    head: str
    terms: Terms
    names: Terms
    limits: Terms  # "for sessions" in "I stopped using Redis for sessions"
    holder: Terms
    is_old: bool = False  # "my old bike" is not the new one


_NO_ENDING = Ending("", "", frozenset(), frozenset(), frozenset(), frozenset())

Found = Iterator[tuple[Ending, range]]


def find_endings(sentence: Sentence, in_values: Container[int]) -> Found:
    """Each ending, with the words that the claim therefore does not assert."""
    if not sentence.found("pauses"):
        yield from _objects(sentence, in_values)
        yield from _subjects(sentence)
        yield from _ties(sentence)
    yield from _denials(sentence, in_values)


def _objects(sentence: Sentence, in_values: Container[int]) -> Found:
    is_swap = bool(sentence.found("arrives"))
    for match in sentence.found("drops", "may_drop", "swaps"):
        phrase = _without_container(sentence, _with_object(sentence, match.captured))
        if not _has_happened(sentence, match) or (match.role != "swaps" and _is_adjective(sentence, match)):
            continue
        if match.role != "swaps" and "number" in sentence.words[phrase.start].classes:
            continue  # having sold two paintings, one may have more
        if match.role == "may_drop" and not is_swap and not _is_commitment(sentence, phrase):
            continue
        if match.role == "swaps" or is_swap:
            yield _ending(sentence, "swapped", phrase), match.captured
            continue
        end = max(match.end, phrase.stop)
        rest = range(end, sentence.clause_end(end))
        ending = _ending(sentence, "dropped", phrase)._replace(limits=_limits(sentence, rest, in_values))
        yield ending, range(match.captured.start, rest.stop)
        second = noun_phrase(sentence.words, rest.stop + 1) if sentence.word(rest.stop).text == "and" else range(0)
        if second and sentence.clause_end(second.stop) == second.stop and not sentence.having(VERBS, second):
            yield _ending(sentence, "dropped", second), second
    for match in sentence.found("renews"):
        if sentence.words[match.captured[-1]].term in english().roles and _has_happened(sentence, match):
            yield _ending(sentence, "swapped", match.captured)._replace(is_old=True), range(0)


def _subjects(sentence: Sentence) -> Found:
    for match in sentence.found("ends", "dies"):
        start = sentence.clause_start(match.start)
        subject = range(start, match.start)
        phrase = _without_container(sentence, noun_phrase(sentence.words[: match.start], start))
        has_object = noun_phrase(sentence.words, match.end) and sentence.word(match.end).text != "this"
        has_object = has_object or "continuing" in sentence.word(match.end).classes
        has_other_subject = any("speaker" in sentence.words[index].classes for index in subject) or (
            match.role == "ends" and phrase and sentence.words[phrase[-1]].classes & BEINGS
        )
        if phrase and len(subject) <= 7 and not has_object and not has_other_subject and _has_happened(sentence, match):
            ending = _ending(sentence, "died", phrase)
            limits = sentence.terms(range(phrase.stop, match.start)) - english().vague - ending.terms - ending.holder
            yield ending._replace(limits=limits - sentence.having(VERBS, subject)), range(start, match.end)


def _ties(sentence: Sentence) -> Found:
    if any(_has_happened(sentence, match) for match in sentence.found("closes")) and not sentence.found("arrives"):
        named = [index for index, word in enumerate(sentence.words) if "name" in word.classes]
        if not named and sentence.verb == 1 and not sentence.words[0].classes:
            named = [0]  # its capital may or may not make it a name; the older claim will tell
        if named and named[-1] - named[0] < len(named) and not sentence.having(["person"], sentence.subject):
            ending = _ending(sentence, "parted", range(named[0], named[-1] + 1))
            yield ending._replace(names=ending.terms, holder=SPEAKER), range(0)


def _denials(sentence: Sentence, in_values: Container[int]) -> Found:
    for index, word in enumerate(sentence.words):
        is_bygone = word.text == "to" and sentence.word(index - 1).text == "used" and index - 1 == sentence.verb
        if "negation" not in word.classes and not is_bygone:
            continue
        rest = range(index + 1, sentence.clause_end(index + 1))
        rest = range(rest.start, next((at for at in rest if sentence.words[at].text == "after"), rest.stop))
        content = [at for at in rest if sentence.words[at].term and sentence.words[at].term not in english().periods]
        content = [
            at for at in content if at not in in_values and "holding" not in sentence.words[at].classes
        ] or content
        before = sentence.word(index - 1)
        if not content:
            continue
        if index > sentence.verb + 1 and (before.term or "punctuation" in before.classes) and word.text == "not":
            yield _ending(sentence, "swapped", range(content[0], content[-1] + 1)), rest  # "Tuesday, not Monday"
        elif is_bygone or _denies_a_state(sentence, index):
            terms, names = sentence.terms(content), sentence.having(["name"], content)
            yield (
                Ending("denied", sentence.words[content[-1]].term, terms, names, frozenset(), sentence.holder(index)),
                rest,
            )
        else:
            yield _NO_ENDING, rest


def _denies_a_state(sentence: Sentence, index: int) -> bool:
    """Unlike "I cannot", "I did not" and "I have not yet", which tell of one occasion."""
    is_occasion = sentence.words[index].text == "not" and sentence.word(index - 1).text in (
        "can",
        "could",
        "did",
        "have",
        "has",
    )
    if (
        sentence.word(index - 1).term
        or index + 1 in sentence.imagined
        or (is_occasion and not sentence.found("ending"))
    ):
        return False
    return index <= sentence.verb + 2 or any("speaker" in sentence.word(index - back).classes for back in (1, 2, 3))


def _ending(sentence: Sentence, how: str, phrase: range) -> Ending:
    if sentence.word(phrase.stop).text == "'s" and (owned := noun_phrase(sentence.words, phrase.stop + 1)):
        return _ending(sentence, how, _without_container(sentence, owned))._replace(holder=sentence.terms(phrase))
    nouns = [index for index in phrase if not sentence.words[index].classes & {"number", "name"}]
    head = sentence.words[nouns[-1] if nouns else phrase[-1]].term
    lead = sentence.word(phrase.start - 1).text
    holder = SPEAKER if how == "died" else sentence.holder(phrase.start)
    # Whichever firm called it off, "the interview" is the speaker's.
    if lead == "the" and not sentence.having(["person", "being"], sentence.subject):
        holder = SPEAKER
    return Ending(
        how, head, sentence.terms(phrase), sentence.having(["name"], phrase), frozenset(), holder, lead == "old"
    )


def _limits(sentence: Sentence, rest: range, in_values: Container[int]) -> Terms:
    limiting = [index for index in rest if sentence.words[index].classes & {"name", "being"} == {"name"}]
    if rest and sentence.words[rest.start].text in ("for", "on", "in", "from", "of", "at"):
        limiting += noun_phrase(sentence.words, rest.start + 1)
    return sentence.terms(index for index in limiting if index not in in_values) - english().periods


def _with_object(sentence: Sentence, phrase: range) -> range:
    """Go on from "playing" to "playing the guitar", and from "going" to "going to the gym"."""
    last, after = sentence.words[phrase[-1]], sentence.word(phrase.stop)
    if not last.text.endswith("ing"):
        return phrase
    start = phrase.stop + (after.text in ("to", "with") or ("light" in last.classes and "preposition" in after.classes))
    thing = noun_phrase(sentence.words, start)
    return range(phrase.start, thing.stop) if thing and sentence.word(start).text != "this" else phrase


def _without_container(sentence: Sentence, phrase: range) -> range:
    """ "Gym" for "gym membership"."""
    while len(phrase) > 1 and sentence.words[phrase[-1]].term in english().transparent:
        phrase = phrase[:-1]
    return phrase


def _has_happened(sentence: Sentence, match: Match) -> bool:
    is_negated = any("negation" in sentence.word(match.start - back).classes for back in (1, 2))
    return match.start not in sentence.imagined and not is_negated


def _is_adjective(sentence: Sentence, match: Match) -> bool:
    """ "A retired teacher" has retired nothing."""
    return "determiner" in sentence.word(match.start - 1).classes and "past" in sentence.words[match.start].classes


def _is_commitment(sentence: Sentence, phrase: range) -> bool:
    last = sentence.words[phrase[-1]]
    if last.term in english().commitments:
        return True
    is_belonging = any(english().kinds.get(sentence.words[i].form, frozenset()) & english().personal for i in phrase)
    is_part_of_a_title = sentence.word(phrase.stop).text == "and" and "name" in sentence.word(phrase.stop + 1).classes
    return "name" in last.classes and not is_part_of_a_title and not is_belonging and not last.classes & BEINGS
