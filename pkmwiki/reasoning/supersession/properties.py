"""Find what a claim says of the things that there is one of at a time: a home, a job, a dentist, a venue."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from pkmwiki.language import Match, words
from pkmwiki.reasoning.supersession.sentence import Sentence
from pkmwiki.reasoning.supersession.vocabulary import Terms, kinds_of, term, terms

SPEAKER = "me"


class Property(NamedTuple):
    holder: str  # SPEAKER, or who or what else has it
    name: str
    value: Terms
    needs_sign: bool = False  # it replaces an older value only with a sign of change


def find_properties(sentence: Sentence, person: str) -> Iterator[Property]:
    """`person` is whom the sentence opens with, if anyone."""
    for label, matches in sentence.matches.items():
        group, _, name = label.partition(" ")
        for match in matches:
            if match.start in sentence.negated or match.start not in sentence.main_clause:
                continue
            if group in ("states", "hints") and (holder := _holder(sentence, match, person)):
                if value := _value(sentence, name, match):
                    yield Property(holder, name, value, needs_sign=group == "hints")
            elif group == "vacates" and (holder := _holder(sentence, match, person)):
                yield Property(holder, name, frozenset({"none"}))
            elif group == "attributes":
                yield from _attributes(sentence, name, match)
            elif group == "roles" and (found := _role(sentence, match, person, name == "role_first")):
                yield found


def _holder(sentence: Sentence, match: Match, person: str) -> str:
    """In "I visit my aunt who lives in Porto" and "my savings moved to Pellin", the home is not the speaker's."""
    if sentence.word(match.start) == "new":
        return SPEAKER if sentence.word(match.start - 1) in ("my", "our") else person or SPEAKER
    subject = sentence.phrase_at(0).stop if person != SPEAKER else 0
    is_direct = not sentence.terms_in(range(subject, match.start)) or sentence.word(match.start - 1) in ("i", "and")
    if person and (is_direct or sentence.word(match.start) in words("changes.occupation")):
        return person
    is_implied = not sentence.terms_in(range(match.start)) and sentence.word(0) not in ("he", "she", "they", "it")
    return SPEAKER if is_implied or sentence.word(match.start - 1) == "i" else ""


def _attributes(sentence: Sentence, name: str, match: Match) -> Iterator[Property]:
    opening, following = sentence.phrase_at(0), sentence.phrase_at(match.end)
    subject = range(opening.start, min(opening.stop, match.start))
    if match.captured:
        # It belongs to the verb's object, or else to the subject, or else to what follows: "booked Larch Barn for X".
        value, spans = _value(sentence, name, match), [range(match.start + 1, match.captured.start), subject, following]
    else:
        value, spans = sentence.names_in(subject), [following]  # "Dana runs the team"
    nouns = next(filter(None, (_nouns(sentence, span) for span in spans)), [])
    if name == "name":
        # "I renamed Fernbox" and "I changed the wifi name" may call the thing by any of its words.
        holders = [*nouns, *(sorted(value) if sentence.word(match.start) in ("called", "named") else ())]
    else:
        holders = [noun for noun in nouns[-1:] if noun not in terms("person")]
    yield from (Property(holder, name, value, needs_sign=True) for holder in holders if value)


def _nouns(sentence: Sentence, span: range) -> list[str]:
    """Of "my son's school", only the school."""
    start = max((index for index in span if sentence.words[index] == "'s"), default=span.start)
    return [one for one in sentence.terms[start : span.stop] if one and one not in terms("attribute")]


def _value(sentence: Sentence, name: str, match: Match) -> Terms:
    if name in ("age", "weight"):
        kinds = ("weight",) if name == "weight" else ("number", "duration")
        return frozenset().union(*(sentence.values.get(kind, ()) for kind in kinds))
    span = sentence.phrase_at(match.captured.start) if match.captured else range(match.start, match.end)
    span = span or match.captured  # "a 2012 Corolla"
    if name not in words("changes.named"):
        return sentence.terms_in(span)
    types = {sentence.types.get(sentence.words[index], "candidate") for index in sentence.names.intersection(span)}
    if name == "lives_in" and (types - {"place", "candidate"} or sentence.word(span.stop) == "time"):
        return frozenset()  # "we moved to Discord", "I moved to Eastern time"
    if (name == "place" and "person" in types) or (name == "school" and "school" not in types):
        return frozenset()
    is_trade = sentence.word(match.start) in words("changes.occupation")  # "a nurse at St Anne's"
    if name == "works_at" and not types.isdisjoint(("place", "tool")) and not is_trade:
        return frozenset()
    return sentence.names_in(span)


def _role(sentence: Sentence, match: Match, person: str, is_first: bool) -> Property | None:
    """Read "my dentist is Dr Oyelaran", "my new dentist Dr Oyelaran" and "Dr Oyelaran is my dentist"."""
    span = match.captured or range(match.end - 1, match.end)
    if (
        not match.captured
        and match.end not in sentence.names
        and sentence.word(match.end) not in words("changes.titles")
    ):
        return None  # "my manager likes Python"
    role = list(
        takewhile(lambda index: index not in sentence.names, (index for index in span if sentence.terms[index]))
    )
    named = [sentence.terms[index] for index in role]
    if not role or named[-1] in terms("person") or sentence.word(span.start) in words("changes.earlier"):
        return None
    if is_first:
        first = role[-1] + 1 + (sentence.word(role[-1] + 1) == "," and role[-1] + 2 in sentence.names)
        after = range(first, sentence.clause_end(first))  # "a new dentist, Dr Oyelaran"
        start = next((index for index in after if sentence.terms[index] or index in sentence.in_values), after.stop)
        is_placed = not words("changes.placing").isdisjoint(sentence.words[max(after.start, match.end) : start])
        told = range(0) if is_placed else sentence.phrase_at(start)
    else:
        is_last = not sentence.terms_in(range(match.end, sentence.clause_end(match.end)))
        told = sentence.phrase_at(0) if is_last else range(0)
    is_only = named[0] in terms("only")
    members = (index for index in told if sentence.words[index] in kinds_of("kinds"))
    value = sentence.terms_in(told) if is_only else sentence.names_in(told) | sentence.terms_in(members)
    is_single = is_only or (named[-1] in terms("role") and bool(match.captured))
    holder = person if sentence.word(match.start) == "'s" else SPEAKER
    name = _ROLES_BY_TERM.get(" ".join(named), " ".join(named))
    return Property(holder, name, value, needs_sign=not is_single) if value and holder else None


_ROLES_BY_TERM = {term("manager"): "manager", term("employer"): "works_at"}
