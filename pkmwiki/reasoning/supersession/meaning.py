"""What a claim's words say, in the parts that the rules compare. It depends on nothing but the claim."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pkmwiki.language import words
from pkmwiki.language.speakers import in_first_person
from pkmwiki.model import Mention
from pkmwiki.reasoning.supersession.endings import Ending, find_endings
from pkmwiki.reasoning.supersession.properties import SPEAKER, Property, find_properties
from pkmwiki.reasoning.supersession.sentence import Sentence, Values
from pkmwiki.reasoning.supersession.vocabulary import Terms, kinds_of, term, terms
from pkmwiki.text import slug


class Meaning(NamedTuple):
    person: str  # whom it opens with: SPEAKER, a name, a word such as "sister", or empty for a thing
    who: Terms  # the words for that person
    terms: Terms  # its topic words
    main: Terms  # those of its main clause
    subject: Terms  # those that it opens with
    head: str  # the noun that it gives a value to: the "rent" of "my rent is" and "they raised my rent"
    chosen: tuple[str, ...]  # what was switched to, with its modifiers: "soy milk"
    plurals: Terms  # the terms that stand in the plural
    verb: str  # the term after "I" or "we"
    names: dict[str, str]  # the type of each term that is part of a name
    kinds: dict[str, Terms]  # the things in it that have alternatives, by kind: {"browser": {"firefox"}}
    pairs: frozenset[tuple[str, str]]  # neighbouring terms, such as a modifier and its noun
    values: Values
    former_values: Values
    changed: Terms  # the kinds of value that it says have changed
    marks: Terms
    denied: Terms  # the terms that a negation in the main clause covers
    properties: tuple[Property, ...]
    endings: tuple[Ending, ...]
    stages: Terms  # the times of life that it puts the speaker in: "single"
    outgrown: Terms  # and those that it shows to be over


@lru_cache(maxsize=1 << 15)
def read_meaning(text: str, mentions: tuple[Mention, ...], speaker: str, subject: str) -> Meaning:
    """`subject` is the id of the entity that the claim is about, without its prefix."""
    sentence = Sentence(in_first_person(text, speaker), mentions)
    everything, opening = range(len(sentence.words)), sentence.phrase_at(0)
    person = _person(sentence, opening, subject)
    kinds: dict[str, Terms] = {}
    for index, word in enumerate(sentence.words):
        if (kind := kinds_of("kinds").get(word)) and sentence.word(index - 1) != "from":
            kinds[kind] = kinds.get(kind, frozenset()) | {term(word)}
    marks = {label.removeprefix("marks ") for label in sentence.matches if label.startswith("marks ")}
    if "and" in sentence.words[2 : sentence.main_clause.stop]:
        marks.add("list")
    if sentence.word(0) in ("i", "we"):
        marks.add("first person")
    if sentence.word(0) in ("my", "our"):
        marks.add("own")
    names = (index for index in sorted(sentence.names) if sentence.terms[index])
    return Meaning(
        person,
        sentence.terms_in(at for at in opening[:2] if at in sentence.names or sentence.terms[at] in terms("person")),
        sentence.terms_in(everything),
        sentence.terms_in(sentence.main_clause),
        sentence.terms_in(opening),
        _head(sentence, opening),
        _chosen(sentence),
        sentence.terms_in(at for at in everything if sentence.words[at] == f"{sentence.terms[at]}s"),
        "".join(sentence.terms[1:2]) if sentence.word(0) in ("i", "we") else "",
        {sentence.terms[index]: sentence.types.get(sentence.words[index], "candidate") for index in names},
        kinds,
        frozenset(_pairs(sentence)),
        sentence.values,
        sentence.former_values,
        frozenset(sentence.changed),
        frozenset(marks),
        sentence.terms_in(sentence.negated.intersection(sentence.main_clause)) if _is_denial(sentence) else frozenset(),
        tuple(find_properties(sentence, person)),
        tuple(find_endings(sentence)),
        _stages(sentence, "stages", person),
        _stages(sentence, "outgrown", person),
    )


def _head(sentence: Sentence, opening: range) -> str:
    if opening and sentence.word(opening.stop) in words("changes.auxiliary"):
        return sentence.terms[opening[-1]]
    objects = (sentence.phrase_at(match.captured.start) for match in sentence.matches.get("marks altered", ()))
    return next((sentence.terms[span[-1]] for span in objects if span and sentence.word(span.stop) == "to"), "")


def _chosen(sentence: Sentence) -> tuple[str, ...]:
    spans = (match.captured for match in sentence.matches.get("marks chosen", ()))
    span = next((span for span in spans if sentence.in_values.isdisjoint(span)), range(0))
    return tuple(term(sentence.words[at]) for at in span if sentence.terms[at] or at == span.start)


def _stages(sentence: Sentence, group: str, person: str) -> Terms:
    """Those of the speaker: "my husband cooks" shows one, and "my brother graduated" none."""
    return frozenset(
        label.removeprefix(f"{group} ")
        for label, matches in sentence.matches.items()
        for match in (matches if label.startswith(f"{group} ") else ())
        if (person in (SPEAKER, "") or sentence.word(match.start) in ("my", "our"))
        and (match.start not in sentence.negated or sentence.word(match.start) == "not")
    )


def _pairs(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """A word in -ing or -ed after a noun starts a description of it: "a shop selling candles"."""
    for index, (first, second) in enumerate(pairwise(sentence.terms), 1):
        word = sentence.words[index]
        if first and second and not word.endswith(("ing", "ed")) and word not in words("core.determiner"):
            yield first, second


def _person(sentence: Sentence, opening: range, subject: str) -> str:
    if sentence.word(0) in ("i", "we"):
        return SPEAKER
    for index in opening[:2]:
        word = sentence.words[index]
        is_named = index == 0 and index in sentence.names and sentence.types.get(word) in ("person", "pet", "candidate")
        if is_named or sentence.terms[index] in terms("person"):
            return subject if subject != SPEAKER else slug(sentence.terms[index])
    return ""


def _is_denial(sentence: Sentence) -> bool:
    """ "I don't eat fish" is one. "The trip is off, not rebooking" and "it is not due until May" are not."""
    start = min(sentence.negated, default=len(sentence.words))
    is_first_clause = start < sentence.clause_end(0)
    return is_first_clause and sentence.words[start] in ("not", "no", "never") and "until" not in sentence.words
