"""What a claim says is over or is not so: "I quit the choir", "from Slack to Discord", "I am not allergic"."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.phrases import Match, noun_phrase
from pkmwiki.reasoning.supersession.sentence import BEINGS, NOTHING, SPEAKER, VERBS, Sentence, Terms


class Ending(NamedTuple):
    # dropped or finished (the verb's object), swapped (for something else), renewed ("switched banks"), denied,
    # died (the subject is over), or on weaker grounds parted (from a name),
    # left (the speaker's service) and concluded (a stint of something).
    how: str
    head: str
    terms: Terms
    names: Terms
    limits: Terms  # "for sessions" in "I stopped using Redis for sessions"
    holder: Terms
    is_old: bool = False  # "my old bike" is not the new one


MAX_WORDS_OF_A_HINT = 18
_NO_ENDING = Ending("", "", NOTHING, NOTHING, NOTHING, NOTHING)

Found = Iterator[tuple[Ending, range]]


def find_endings(sentence: Sentence, in_values: Container[int]) -> Found:
    """Each ending, with the words that the claim therefore does not assert."""
    if not sentence.found("pauses"):
        yield from _objects(sentence, in_values)
        yield from _subjects(sentence)
        yield from _stints(sentence)
        yield from _ties(sentence)
    yield from _denials(sentence, in_values)


def _objects(sentence: Sentence, in_values: Container[int]) -> Found:
    is_swap = bool(sentence.found("arrives"))
    for match in sentence.found("drops", "may_drop", "swaps", "was"):
        phrase = _without_container(sentence, _with_object(sentence, match.captured))
        if not _has_happened(sentence, match) or not _ends_its_object(sentence, match, is_swap):
            continue
        if match.role == "swaps" and _is_only_rescheduled(sentence, match, in_values):
            continue
        if match.role == "swaps" or is_swap:
            yield _ending(sentence, "swapped", phrase), match.captured
            continue
        end = max(match.end, phrase.stop)
        rest = range(end, sentence.clause_end(end))
        ending = _ending(sentence, "finished" if match.role == "may_drop" else "dropped", phrase)._replace(
            limits=_limits(sentence, rest, in_values)
        )
        yield ending, range(match.captured.start, rest.stop)
        second = noun_phrase(sentence.words, rest.stop + 1) if sentence.word(rest.stop).text == "and" else range(0)
        if second and sentence.clause_end(second.stop) == second.stop and not sentence.having(VERBS, second):
            yield _ending(sentence, "dropped", second), second
    for match in sentence.found("renews"):
        if sentence.words[match.captured[-1]].term in english().roles and _has_happened(sentence, match):
            yield _ending(sentence, "renewed", match.captured)._replace(is_old=True), range(0)


def _is_only_rescheduled(sentence: Sentence, match: Match, in_values: Container[int]) -> bool:
    """After "I swapped my long run to Sundays" there is still a long run."""
    leads = (at for at in (match.end, match.end + 1) if sentence.word(at).text == "to")
    return (
        match.captured[-1] not in in_values
        and "past" in sentence.word(match.start).classes
        and any(at + 1 in in_values for at in leads)
    )


def _ends_its_object(sentence: Sentence, match: Match, is_swap: bool) -> bool:
    verb, phrase = sentence.words[match.start], match.captured
    if match.role == "swaps":
        # "I bought shoes instead of saving" tells of one choice.
        first = sentence.words[phrase.start]
        is_once = first.text.endswith("ing") and sentence.word(sentence.verb).classes & {"past", "lasting"}
        return not is_once and "frequency" not in first.classes
    # A retired teacher has retired nothing, and whoever sold a painting or two may have more.
    is_adjective = "determiner" in sentence.word(match.start - 1).classes and "past" in verb.classes
    is_counted = "number" in sentence.words[phrase.start].classes
    is_one_of_several = is_counted or sentence.word(phrase.start - 1).text in ("a", "an")
    is_in_part = sentence.word(match.end).text == "by" and "number" in sentence.word(match.end + 1).classes
    if is_adjective or is_one_of_several or is_in_part or (verb.text == "shut" and _is_belonging(sentence, phrase)):
        return False
    if match.role == "was":
        return bool(sentence.having(["name"], phrase))
    return match.role == "drops" or is_swap or _is_commitment(sentence, phrase)


def _subjects(sentence: Sentence) -> Found:
    for match in sentence.found("ends", "dies"):
        start = sentence.clause_start(match.start)
        subject = range(start, match.start)
        phrase = _without_container(sentence, noun_phrase(sentence.words[: match.start], start))
        has_object = noun_phrase(sentence.words, match.end) and sentence.word(match.end).text != "this"
        has_object = has_object or "continuing" in sentence.word(match.end).classes
        has_object = has_object or (
            sentence.word(match.end).text == "at" and "number" in sentence.word(match.end + 1).classes
        )  # "the rate is fixed at 2%"
        has_other_subject = any("speaker" in sentence.words[index].classes for index in subject) or (
            match.role == "ends" and phrase and sentence.words[phrase[-1]].classes & BEINGS
        )
        if sentence.having(["passage"], subject):
            continue
        if match.role == "dies" and _is_belonging(sentence, phrase) and not sentence.found("ending", "now"):
            continue
        if phrase and len(subject) <= 7 and not has_object and not has_other_subject and _has_happened(sentence, match):
            ending = _ending(sentence, "died", phrase)
            limits = sentence.terms(range(phrase.stop, match.start)) - english().vague - ending.terms - ending.holder
            yield ending._replace(limits=limits - sentence.having(VERBS, subject)), range(start, match.end)


def _stints(sentence: Sentence) -> Found:
    """Whatever a short claim names when it says that a stint is over."""
    is_over = any(_has_happened(sentence, match) for match in sentence.found("concludes"))
    is_over = is_over and not sentence.found("arrives", "says")
    start = 0 if is_over and len(sentence.words) <= MAX_WORDS_OF_A_HINT else len(sentence.words)
    while start < len(sentence.words):
        phrase = _without_container(sentence, noun_phrase(sentence.words, start))
        is_trigger = any(match.start == phrase.start for match in sentence.found("concludes"))
        is_purpose = any(sentence.word(phrase.start - back).text == "for" for back in (1, 2))
        if phrase and not (is_trigger or is_purpose or sentence.verbs & set(phrase[:1])):
            yield _ending(sentence, "concluded", phrase), range(0)
        start = max(start + 1, phrase.stop)


def _ties(sentence: Sentence) -> Found:
    """The one name of a claim that tells of a parting."""
    for match in sentence.found("closes", "leaves"):
        named = [index for index, word in enumerate(sentence.words) if "name" in word.classes]
        if not named and not sentence.words[0].classes:
            named = [0]  # its capital may or may not make it a name; the older claim will tell
        if not named or named[-1] - named[0] >= len(named) or not _has_happened(sentence, match):
            continue
        is_aside = "preposition" in sentence.word(named[0] - 1).classes or sentence.found("arrives")
        is_giver = named[0] < match.start and sentence.words[match.start].text in ("gave", "handed")
        if match.role == "leaves" and named[0] > match.start:
            continue
        if not is_aside and not is_giver and not sentence.having(["person"], sentence.subject):
            names = sentence.terms(named)
            how = "parted" if match.role == "closes" else "left"
            yield Ending(how, sentence.words[named[-1]].term, names, names, NOTHING, SPEAKER), range(0)


def _denials(sentence: Sentence, in_values: Container[int]) -> Found:
    for index, word in enumerate(sentence.words):
        is_bygone = word.text == "to" and sentence.word(index - 1).text == "used" and index - 1 == sentence.verb
        if is_bygone and sentence.word(sentence.clause_end(index)).text in ("when", "as"):
            yield _NO_ENDING, range(index + 1, sentence.clause_end(index))  # a memory says nothing of today
            continue
        is_a_reply = sentence.word(index + 1).classes & {"pronoun", "speaker"}  # "no it is at four"
        if ("negation" not in word.classes and not is_bygone) or is_a_reply:
            continue
        rest = range(index + 1, sentence.clause_end(index + 1))
        rest = range(
            rest.start,
            next(
                (at for at in rest if (sentence.word(at).text, sentence.word(at + 1).text) == ("after", "all")),
                rest.stop,
            ),
        )
        content = [at for at in rest if sentence.words[at].term and sentence.words[at].term not in english().periods]
        content = [
            at for at in content if at not in in_values and "holding" not in sentence.words[at].classes
        ] or content
        before = sentence.word(index - 1)
        if not content or any(sentence.words[at].text == "until" for at in rest):
            continue
        if index > sentence.verb + 1 and (before.term or "punctuation" in before.classes) and word.text == "not":
            yield _ending(sentence, "swapped", range(content[0], content[-1] + 1)), rest  # "Tuesday, not Monday"
        elif is_bygone or _denies_a_state(sentence, index):
            terms, names = sentence.terms(content), sentence.having(["name"], content)
            yield (
                Ending("denied", sentence.words[content[-1]].term, terms, names, NOTHING, sentence.holder(index)),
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
        or sentence.word(index - 1).text == "to"
        or index + 1 in sentence.imagined
        or (is_occasion and not sentence.found("ending"))
    ):
        return False
    return (
        index <= sentence.verb + 2
        or sentence.word(index + 1).text == "more"
        or any("speaker" in sentence.word(index - back).classes for back in (1, 2, 3))
    )


def _ending(sentence: Sentence, how: str, phrase: range) -> Ending:
    if sentence.word(phrase.stop).text == "'s" and (owned := noun_phrase(sentence.words, phrase.stop + 1)):
        return _ending(sentence, how, _without_container(sentence, owned))._replace(holder=sentence.terms(phrase))
    nouns = [index for index in phrase if not sentence.words[index].classes & {"number", "name"}]
    head = sentence.words[nouns[-1] if nouns else phrase[-1]].term
    lead = sentence.word(phrase.start - 1).text
    holder = SPEAKER if how == "died" else sentence.holder(phrase.start)
    # Whichever firm called it off, "the interview" is the speaker's.
    if lead == "the" and sentence.found("abandons") and not sentence.having(["person", "being"], sentence.subject):
        holder = SPEAKER
    return Ending(how, head, sentence.terms(phrase), sentence.having(["name"], phrase), NOTHING, holder, lead == "old")


def _limits(sentence: Sentence, rest: range, in_values: Container[int]) -> Terms:
    # Where it went, as in "off Heroku onto Fly", does not limit what was left.
    stop = next((index for index in rest if sentence.words[index].text in ("onto", "into")), rest.stop)
    limiting = [
        index for index in range(rest.start, stop) if sentence.words[index].classes & {"name", "being"} == {"name"}
    ]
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
    """Read "gym membership" as "gym"."""
    while len(phrase) > 1 and sentence.words[phrase[-1]].term in english().transparent:
        phrase = phrase[:-1]
    return phrase


def _has_happened(sentence: Sentence, match: Match) -> bool:
    is_negated = any("negation" in sentence.word(match.start - back).classes for back in (1, 2))
    return match.start not in sentence.imagined and not is_negated


def _is_commitment(sentence: Sentence, phrase: range) -> bool:
    last = sentence.words[phrase[-1]]
    if last.term in english().commitments:
        return True
    is_part_of_a_title = sentence.word(phrase.stop).text == "and" and "name" in sentence.word(phrase.stop + 1).classes
    is_name = "name" in last.classes and last.classes.isdisjoint(("town", *BEINGS))
    return is_name and not is_part_of_a_title and not _is_belonging(sentence, phrase)


def _is_belonging(sentence: Sentence, phrase: range) -> bool:
    """A phone that is dropped, is shut down or has died is still there."""
    return any(english().personal & (sentence.kinds(index) | {sentence.words[index].term}) for index in phrase)
