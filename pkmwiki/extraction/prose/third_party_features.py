"""Describe a statement about someone or something other than the speaker, with the features that weights.py scores."""

from collections.abc import Iterator

from pkmwiki.extraction.prose.people import opens_with_name
from pkmwiki.extraction.prose.speaker_features import is_habit, noun_class
from pkmwiki.extraction.prose.syntax import OWN, Syntax, noun_phrase, skip_adverbs
from pkmwiki.extraction.prose.tokens import Tokens, at
from pkmwiki.extraction.prose.values import values_in
from pkmwiki.extraction.prose.vocabulary import given_names, is_a, singular, words


def third_party_features(tokens: Tokens, syntax: Syntax) -> Iterator[str]:
    """For a statement whose subject is not the speaker."""
    yield from _subject_features(tokens, syntax)
    said = tokens[skip_adverbs(tokens, syntax.verb + 1) :]
    following = at(said, 0)
    done = syntax.tense != "present" or tokens[syntax.verb].form in ("past", "participle", "either")
    moved = following.word in words("particle") or (following.word == "to" and at(said, 1).tag == "number")
    verb = following.base if syntax.base == "get" and following.form else syntax.base  # "it got cancelled"
    is_over = len(said) == 1 and following.word in words("finished")
    if (done and (verb in words("change_verb") or moved)) or is_over:
        yield "something changes"
    elif syntax.tense in ("past", "perfect") and syntax.base != "be":
        yield "something happened"
    elif following.tag in ("number", "preposition", "name") and values_in(said) - {"acronym"}:
        yield "has a value"
    reports = at(said, 0).word in ("i", "my")
    judges = following.word in words("feeling", "vague") and following.word not in words("finished") | {"everything"}
    judges = judges or (following.word, at(said, 1).word) == ("what", "i")
    if (syntax.base in words("seeming_verb") and not reports) or (judges and not moved):
        yield "opinion"
    aged = following.tag == "number" and at(said, 2).word == "old"
    if syntax.base == "be" and (aged or following.word in words("trait")):
        yield "someone lives"
    elif syntax.base == "be" and following.tag == "word" and len(said) < 4 and _only_describes(tokens, said):
        yield "describes"
    if any(token.word in ("me", "us", "i") for token in said[:2]):
        yield "to the speaker"
    bare = all(token.tag == "adverb" or token.word in words("particle", "vague") for token in said)
    if bare and syntax.tense == "present" and syntax.base in words("functioning_verb"):
        yield "task state"


def _only_describes(tokens: Tokens, said: Tokens) -> bool:
    """As in "my screen is dark"; "my name is kai" and "my son is autistic" say more."""
    telling = ("change", "particular", "condition", "naming", "person", "system", "profile")
    if len(said) > 1 and said[-1].tag == "word" and singular(said[-1].word) != said[-1].word:
        return False  # a plural is a noun: "... are digital nomads"
    return not any(is_a(token.word, *telling) for token in tokens) and values_in(tokens) <= {"date"}


def _subject_features(tokens: Tokens, syntax: Syntax) -> Iterator[str]:
    first, subject = tokens[syntax.subject], tokens[syntax.subject : syntax.finite]
    noun = noun_class(tokens, syntax.subject, syntax.finite)
    following = at(tokens, skip_adverbs(tokens, syntax.verb + 1))
    is_dated = syntax.base == "be" and "date" in values_in(tokens[syntax.verb :])
    if {subject[-1].word, tokens[noun_phrase(tokens, syntax.subject) - 1].word} & words("secret"):
        yield "secret"
    owner = next((n for n in (1, 2) if at(subject, n).word in OWN and first.word in words("portion")), 0)
    if owner or first.word in OWN:
        noun = noun_class(tokens, syntax.subject + owner, syntax.finite)
        noun = "occasion" if subject[-1].word == "test" and is_dated else noun  # "my eye test", not "my unit test"
        yield {"artefact": "own artefact", "passing": "own other", "other": "own other"}.get(noun, "own thing")
    elif (
        first.tag == "subject"
        or first.word == "here"
        or (first.word in ("this", "that", "these", "those") and noun == "other")
    ):
        yield "they" if first.word == "they" else "pronoun subject"
    elif first.word in ("a", "an", "any", "each", "every", "some", "many", "most", "all") or first.tag == "number":
        yield "general subject"
    elif opens_with_name(tokens[syntax.subject : syntax.finite + 1]):
        yield "named subject"
        if syntax.base == "be" and following.word in OWN:
            yield "own other"
        elif syntax.base == "be" and following.word in ("a", "an", "the"):
            familiar = len(subject) == 1 and following.word != "the" and first.word in given_names()
            familiar = familiar and all(token.word not in words("vague") for token in tokens[syntax.verb :])
            yield "someone lives" if familiar or noun_class(tokens, syntax.verb + 1) == "dear" else "definition"
        elif syntax.tense != "past" and (syntax.base in words("life_verb", "liking_verb") or is_habit(tokens)):
            yield "someone lives"
    else:
        yield "the artefact" if noun == "passing" else f"the {noun}"
        if any(token.word in OWN | {"i", "we"} for token in subject) and noun != "artefact":
            yield "own particulars"
