"""Describe a statement about someone or something other than the speaker, with the signs that weights.yaml scores."""

from collections.abc import Iterator
from itertools import pairwise

from pkmwiki.extraction.prose.people import opens_with_name
from pkmwiki.extraction.prose.predicates import is_habit, noun_class
from pkmwiki.extraction.prose.shapes import OWN, Shape, noun_phrase, skip_adverbs
from pkmwiki.extraction.prose.tokens import Tokens, at
from pkmwiki.extraction.prose.values import values_in
from pkmwiki.extraction.prose.words import given_names, is_a, singular, words

# A year before this one dates history, not the life of someone the speaker knows.
LIVING_MEMORY = 1990


def other_signs(tokens: Tokens, shape: Shape) -> Iterator[str]:
    """For a statement whose subject is not the speaker."""
    yield from _subject_signs(tokens, shape)
    said = tokens[skip_adverbs(tokens, shape.verb + 1) :]
    following = at(said, 0)
    done = shape.tense != "present" or tokens[shape.verb].form in ("past", "participle", "either")
    moved = following.word in words("particle") or (following.word == "to" and at(said, 1).tag == "number")
    if (done and (shape.base in words("change_verb") or moved)) or (
        len(said) == 1 and following.word in words("finished")
    ):
        yield "something changes"
    elif shape.tense in ("past", "perfect") and shape.base != "be":
        yield "something happened"
    elif following.tag in ("number", "preposition", "name") and values_in(said) - {"acronym"}:
        yield "has a value"
    reports = at(said, 0).word in ("i", "my")
    judges = following.word in words("feeling", "vague") and following.word not in words("finished") | {"everything"}
    judges = judges or (following.word, at(said, 1).word) == ("what", "i")
    if (shape.base in words("seeming_verb") and not reports) or (judges and not moved):
        yield "opinion"
    aged = following.tag == "number" and at(said, 2).word == "old"
    if shape.base == "be" and (aged or following.word in words("trait")):
        yield "someone lives"
    elif shape.base == "be" and following.tag == "word" and len(said) < 4 and _only_describes(tokens, said):
        yield "describes"
    if any(token.word in ("me", "us", "i") for token in said[:2]):
        yield "to the speaker"
    if shape.tense == "present" and shape.base in words("affecting_verb") and following.word in ("me", "my"):
        yield "affects the speaker"
    bare = all(token.tag == "adverb" or token.word in words("particle", "vague") for token in said)
    if bare and shape.tense == "present" and shape.base in words("functioning_verb"):
        yield "task state"
    if bare and (shape.base, shape.tense) == ("be", "past"):
        yield "says nothing"  # "Noah was off"
    if _is_history(tokens):
        yield "history"


def _only_describes(tokens: Tokens, said: Tokens) -> bool:
    """As in "my screen is dark"; "my name is kai" and "my son is autistic" say more."""
    telling = ("change", "particular", "condition", "naming", "person", "system", "profile")
    if len(said) > 1 and said[-1].tag == "word" and singular(said[-1].word) != said[-1].word:
        return False  # a plural is a noun: "... are digital nomads"
    return not any(is_a(token.word, *telling) for token in tokens) and values_in(tokens) <= {"date"}


def _is_history(tokens: Tokens) -> bool:
    years = [token.word for before, token in pairwise(tokens) if before.word in ("in", ",") and len(token.word) == 4]
    long_ago = any(year.isdecimal() and int(year) < LIVING_MEMORY for year in years)
    return long_ago and not any(token.word in OWN for token in tokens)


def _is_slot(subject: Tokens) -> bool:
    """As in "the start date" and "the author's name"."""
    field = subject[:-2] if [token.word for token in subject[-2:]] == ["'s", "name"] else subject
    return at(field, len(field) - 1).word in words("slot") and all(t.word in words("slot_modifier") for t in field[:-1])


def _holds_office(role: Tokens) -> bool:
    """As in "... is the new treasurer". "The captain of England" is common knowledge."""
    end = noun_phrase(role, 0)
    is_ours = end == len(role) or any(token.word in OWN for token in role[end:])
    return is_ours and at(role, end - 1).word in words("office")


def _subject_signs(tokens: Tokens, shape: Shape) -> Iterator[str]:
    first, subject = tokens[shape.subject], tokens[shape.subject : shape.finite]
    noun = noun_class(tokens, shape.subject, shape.finite)
    following = at(tokens, skip_adverbs(tokens, shape.verb + 1))
    if subject[-1].word in words("secret"):
        yield "secret"
    owner = next((n for n in (1, 2) if at(subject, n).word in OWN and first.word in words("portion")), 0)
    if owner or first.word in OWN:
        noun = noun_class(tokens, shape.subject + owner, shape.finite)
        yield {"artefact": "own artefact", "passing": "own other", "other": "own other"}.get(noun, "own thing")
    elif _is_slot(subject):
        yield "the slot"
    elif first.word == "the" and subject[-1].word in words("pitch") and following.word in ("a", "an"):
        yield "own other"
    elif first.word == "it" and following.word in OWN:
        yield "the other"
    elif first.word == "one" and noun_class(tokens, shape.subject + 2) == "dear":
        yield "the dear"
    elif (
        first.tag == "subject"
        or first.word == "here"
        or (first.word in ("this", "that", "these", "those") and noun == "other")
    ):
        yield "they" if first.word == "they" else "pronoun subject"
    elif first.word in ("a", "an", "each", "every", "some", "many", "most", "all") or first.tag == "number":
        yield "general subject"
    elif opens_with_name(tokens[shape.subject : shape.finite + 1]):
        yield "named subject"
        if shape.base == "be" and following.word in OWN:
            yield "own other"
        elif shape.base == "be" and following.word == "the" and _holds_office(tokens[shape.verb + 2 :]):
            yield "someone lives"
        elif shape.base == "be" and following.word in ("a", "an", "the"):
            familiar = len(subject) == 1 and following.word != "the" and first.word in given_names()
            familiar = familiar and all(token.word not in words("vague") for token in tokens[shape.verb :])
            yield "someone lives" if familiar or noun_class(tokens, shape.verb + 1) == "dear" else "definition"
        elif shape.base in words("life_verb", "liking_verb") or (shape.tense == "present" and is_habit(tokens)):
            yield "someone lives"
    else:
        yield "the artefact" if noun == "passing" else f"the {noun}"
        if any(token.word in OWN | {"i", "we"} for token in subject) and noun != "artefact":
            yield "own particulars"
