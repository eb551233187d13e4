"""What a person has one of at a time (a home, a job, a phone), and the states that a life passes through."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from pkmwiki.reasoning.supersession.lexicon import english
from pkmwiki.reasoning.supersession.phrases import Match, noun_phrase
from pkmwiki.reasoning.supersession.sentence import BEINGS, NOTHING, SPEAKER, VERBS, Sentence, Terms


class Slot(NamedTuple):
    value: Terms
    text: str
    holder: Terms
    is_firm: bool  # it replaces an older value even with no sign of change
    is_named: bool
    start: int = 0
    is_owned: bool = False  # it follows "my"


def find_slots(sentence: Sentence, unasserted: Container[int]) -> dict[str, Slot]:
    slots: dict[str, Slot] = {}
    for name, value, start, is_firm in (*_roles(sentence), *_phrases(sentence), *_members(sentence)):
        # "I want a case for my new Pixel" takes the Pixel for granted.
        lead = sentence.word(start - 1 - (sentence.word(start - 1).text == "new"))
        is_owned = "possessive" in lead.classes
        is_granted = (is_owned or sentence.word(start).text == "here") and start in sentence.imagined
        if name in slots or (value.start in unasserted and not is_granted):
            continue
        names = sentence.having(["name"], value)
        terms = names | sentence.having(["number"], value) if names else sentence.terms(value)
        text = " ".join(sentence.words[at].text for at in value if sentence.words[at].term in terms)
        holder = _holder(sentence, name, start, value.start)
        if value.start < start and holder <= terms and _is_last(sentence, start):
            holder = NOTHING  # in "Pavel is the treasurer" the subject is the value
        slots[name] = Slot(terms, text, holder, is_firm, bool(names), value.start, is_owned)
    return slots


def find_states(sentence: Sentence, role: str, unasserted: Container[int]) -> dict[str, Terms]:
    """For each transition whose `state` or `by` phrase the claim has, whom it is about."""
    exempt = {match.domain for match in sentence.found("unless")} if role == "by" else set()
    return {
        match.domain: _holder(sentence, match.domain, match.start, match.end)
        for match in reversed(sentence.found(role))
        if match.domain not in exempt and match.start not in unasserted and not _is_modifier(sentence, match, role)
    }


def _is_modifier(sentence: Sentence, match: Match, role: str) -> bool:
    """A student discount makes nobody a student, though eating chicken thighs is eating chicken."""
    first, last, after = sentence.words[match.start], sentence.words[match.end - 1], sentence.word(match.end)
    if not last.term or "past" in last.classes or match.end - 1 in sentence.verbs:
        return False
    if "verb" in first.classes or (role == "by" and after.classes & BEINGS):
        return False
    is_noun = after.term and not after.classes & {"name", "number", *VERBS} and not after.text.endswith(("ly", "ing"))
    return bool(is_noun) and after.term not in english().transparent


def _holder(sentence: Sentence, domain: str, start: int, end: int) -> Terms:
    words = sentence.words[start:end]
    is_company = any(word.text == "with" for word in words[-3:-1]) and not sentence.by_speaker  # "moved in with me"
    if not is_company and any(word.text in ("me", "here") or "speaker" in word.classes for word in words):
        return SPEAKER
    holder = sentence.holder(start)
    is_partner = holder & sentence.having(["partner"], range(start))
    is_belonging = holder and holder <= english().personal and domain in english().alternatives
    return SPEAKER if is_belonging or (is_partner and domain in english().household) else holder


def _phrases(sentence: Sentence) -> Iterator[tuple[str, range, int, bool]]:
    for match in sentence.found("says", "hints"):
        before = sentence.word(match.start - 1)
        # Neither "the cost of living in Toronto" nor "my full-time study" has a verb.
        is_noun = "verb" in sentence.words[match.start].classes and match.start not in sentence.verbs
        owned = sentence.word(match.end + 1)  # "Mira's show", but not "Colm's Bakery"
        is_an_owner = sentence.word(match.end).text == "'s" and owned.term and "name" not in owned.classes
        lead = [sentence.word(match.captured.start - back).text for back in (2, 1)]
        if lead in (["is", "a"], ["is", "an"]) and match.domain != "occupation":
            continue  # "my timezone is a nightmare" gives no value
        if before.text != "of" and not is_an_owner and not (is_noun and (before.term or before.text in ("a", "the"))):
            yield english().term(match.domain), match.captured, match.start, match.role == "says"


def _members(sentence: Sentence) -> Iterator[tuple[str, range, int, bool]]:
    lexicon = english()
    for index in [index for index, word in enumerate(sentence.words) if word.form in lexicon.kinds]:
        is_mine = any("possessive" in sentence.word(index - back).classes for back in (1, 2))
        if any("parting" in sentence.word(index - back).classes for back in (1, 2)):
            continue
        if index > sentence.clause_end(sentence.verb) + 3 and not is_mine:
            continue  # mentioned in passing
        for kind in sorted(sentence.kinds(index) & lexicon.alternatives):
            end = index + 1
            while sentence.word(end).classes & {"name", "number"}:
                end += 1
            yield kind, range(index, end), index, False


def _roles(sentence: Sentence) -> Iterator[tuple[str, range, int, bool]]:
    """Find "my dentist is Dr Oyelaran", "my dentist Dr Oyelaran" and "Dr Oyelaran is my dentist"."""
    lexicon, words = english(), sentence.words
    for index, word in enumerate(words):
        if not (
            word.classes & {"possessive"}
            or word.text in ("'s", "new", "different")
            or (word.text == "the" and (index == 0 or _ends_with_role(sentence, index)))
        ):
            continue
        phrase = noun_phrase(words, index + 1)
        ends = (at for at in phrase if "name" in words[at].classes or at == sentence.verb)
        role = range(phrase.start, next(ends, phrase.stop))
        if not role or sentence.word(role.start - 1).text in ("old", "former", "previous"):
            continue
        terms = [words[at].term for at in role]
        is_single = terms[-1] in lexicon.roles or terms[0] in lexicon.singling
        is_plural = words[role[-1]].form != words[role[-1]].text
        if is_plural or (not is_single and (terms[-1] in lexicon.several or sentence.having(BEINGS, role))):
            continue
        value, is_copula = _complement(sentence, role.stop)
        if (
            not value
            and not sentence.by_speaker
            and any(sentence.word(index - back).text in ("is", "become", "became", "as") for back in (1, 2))
        ):
            value, is_copula = noun_phrase(words, int("title" in words[0].classes)), True
        is_thing = sentence.having(["name", "code"], value) or any(words[at].form in lexicon.kinds for at in value)
        if value and (is_thing or (is_copula and terms[0] in lexicon.singling)) and (is_single or is_copula):
            yield " ".join(terms), value, role.start, is_single and is_copula
            if terms[-1] in lexicon.roles and lexicon.narrowing.isdisjoint(terms):
                yield terms[-1], value, role.start, False  # "my literary agent" is later just "my new agent"


def _ends_with_role(sentence: Sentence, article: int) -> bool:
    """Tell "Pavel is the treasurer" from "Pavel is the treasurer of another club"."""
    is_named = sentence.having(["name"], sentence.subject)
    return sentence.word(article - 1).text == "is" and bool(is_named) and _is_last(sentence, article)


def _is_last(sentence: Sentence, phrase: int) -> bool:
    return not any(word.term for word in sentence.words[noun_phrase(sentence.words, phrase).stop :])


def _complement(sentence: Sentence, at: int) -> tuple[range, bool]:
    is_copula = sentence.word(at).text == "is"
    at += is_copula
    if is_copula and sentence.word(at).text in ("a", "an") and sentence.word(at + 2).text in ("called", "named"):
        at += 2  # "is a company called Redstone"
    while sentence.word(at).classes & {"adverb", "title"} or sentence.word(at).text == ",":
        at += 1
    return range(0) if at == sentence.verb else noun_phrase(sentence.words, at), is_copula
