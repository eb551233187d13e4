"""Describe a statement's subject and verb with the signs that weights.yaml scores."""

from collections.abc import Iterator
from itertools import pairwise

from pkmwiki.extraction.prose.referents import opens_with_name
from pkmwiki.extraction.prose.shapes import NOUN_OPENERS, OWN, Shape, noun_phrase, skip_adverbs, values_in
from pkmwiki.extraction.prose.tokens import Tokens, at
from pkmwiki.extraction.prose.words import is_a, is_condition, is_medicine, words

LIFE = ("person", "pet", "condition", "belonging", "occasion")
# A year before this one dates history, not the life of someone the speaker knows.
LIVING_MEMORY = 1990


def _noun_class(tokens: Tokens, start: int, end: int | None = None) -> str:
    """The class of the noun phrase that starts here, by its last common nouns."""
    stop = noun_phrase(tokens, start)
    phrase = tokens[start : stop if end is None else min(stop, end)]
    nouns = [token.word for token in phrase if token.tag == "word"] or [token.word for token in phrase[-1:]]
    if any(is_condition(noun) or is_medicine(noun) for noun in nouns):
        return "dear"
    for noun in reversed(nouns[-2:]):
        if is_a(noun, "person", "pet"):
            return "dear"
        for name in ("occasion", "belonging", "system"):
            if is_a(noun, name):
                return name
        for name in ("artefact", "passing"):
            if is_a(noun, name) and noun == phrase[-1].word and phrase[-1].tag == "word":
                return name
    return "other"


def speaker_signs(tokens: Tokens, shape: Shape) -> Iterator[str]:
    base, rest = shape.base, skip_adverbs(tokens, shape.verb + 1)
    following = at(tokens, rest)
    noun = _noun_class(tokens, rest + (following.tag == "preposition"))
    wishing = base in words("wanting_verb") and (base not in ("like", "love") or shape.tense == "unreal")
    if base == "be":
        lasting = shape.tense != "past" or following.word in ("a", "an") or following.word in words("trait")
        yield _state_sign(tokens, rest) if lasting else "was"
    elif (wishing and (base != "try" or following.word == "to")) or (
        base in ("have", "suppose") and following.word == "to"
    ):
        yield _wish_sign(tokens, shape, rest)
    elif base == "have" or (base == "get" and shape.tense != "past"):
        listed = any(is_a(token.word, "passing") for token in tokens[rest : rest + 3])
        noun = "belonging" if any(token.word == "experience" for token in tokens[rest : rest + 4]) else noun
        noun = "dear" if any(is_condition(token.word) for token in tokens[rest : rest + 6]) else noun
        passing = listed or following.word == "some" or shape.tense == "ongoing"
        yield "has passing" if noun == "other" and passing else f"has {noun}"
    else:
        sign = _action_sign(tokens, shape, rest, noun)
        yield sign
        lasting = (
            sign == "decides"
            or base == "prefer"
            or (sign == "changes" and (following.word == "to" or (following.word in OWN and noun != "passing")))
        )
        lasting = lasting or any(token.word in words("habit") for token in tokens[: shape.verb])
        lasting = lasting or (noun == "passing" and sign in ("lives", "likes", "does"))
        if noun in ("artefact", "passing") and not lasting:
            yield f"about {noun}"


def _action_sign(tokens: Tokens, shape: Shape, rest: int, noun: str) -> str:
    base, following = shape.base, at(tokens, rest)
    if base in words("liking_verb") or (base == "find" and at(tokens, rest + 1).word in ("hard", "difficult")):
        return "likes"
    if base in words("deciding_verb") or (base == "go" and following.word == "with"):
        return "decides"
    if base == "know" and following.tag == "name" and at(tokens, noun_phrase(tokens, rest)).tag != "auxiliary":
        return "lives"
    if base in words("mental_verb") or base == "consider" or (base, following.word) == ("read", "about"):
        weighing = any(token.form == "ing" for token in tokens[rest : rest + 2])
        considering = shape.tense == "ongoing" and (weighing or (base == "consider" and noun in LIFE))
        return "considers" if considering else "thinks"
    habitual = any(token.word in words("habit") for token in tokens)
    of_life = noun in ("dear", "belonging", "occasion")
    drafting = (
        base == "write"
        and shape.tense != "present"
        and is_a(at(tokens, noun_phrase(tokens, rest) - 1).word, "document")
    )
    on_task = drafting or (base in words("task_verb") and not (of_life or habitual or following.word in words("trait")))
    on_task = on_task and (base, following.tag) not in (("install", "name"), ("apply", "preposition"))
    if shape.tense in ("past", "perfect"):
        particle = any(token.word in words("particle") for token in tokens[shape.verb + 1 : shape.verb + 3])
        if base in words("everyday_verb") and not habitual:
            return "was"
        changing = (
            base in words("change_verb")
            or (base == "get" and following.word not in words("feeling"))
            or (particle and not on_task and following.word != "out")
        )
        if (
            not changing
            and shape.tense == "perfect"
            and base in words("life_verb") | {"do"}
            and following.word not in words("vague")
        ):
            return "does"
        return "changes" if changing else "works on the task" if on_task else "did"
    if shape.tense == "present" and base in words("trade_verb"):
        return "does"
    if on_task or (base == "keep" and following.form == "ing"):
        return "works on the task"
    if shape.tense == "present":
        return "lives" if base in words("life_verb") else "does"
    if base in ("make", "cook", "bake", "eat", "drink") and following.tag not in NOUN_OPENERS and not habitual:
        return "is doing"  # "I'm making soup"
    travelling = base == "go" and following.word == "to" and at(tokens, rest + 1).tag == "name"
    lasting = (
        travelling or base in words("project_verb", "life_verb", "change_verb") or tokens[shape.verb - 1].word == "been"
    )
    if shape.tense == "future" and base not in words("project_verb", "change_verb") and not habitual:
        return "is doing"
    of_life = of_life or following.word in words("trait") or following.word in OWN
    return "undertakes" if lasting or (of_life and shape.tense == "ongoing") else "is doing"


def _state_sign(tokens: Tokens, start: int) -> str:
    """What follows "I am"."""
    start += 2 * (at(tokens, start + 1).word in ("bit", "little")) + (at(tokens, start).word == "so")
    first, phrase = at(tokens, start), tokens[start : noun_phrase(tokens, start)]
    if at(tokens, start + 1).word in ("one", "need", "here") or at(tokens, start + 2).word in (
        "knowing",
        "how",
        "what",
    ):
        return "feels"
    if first.word in words("trait"):
        return "is trait"
    if first.word == "back" and at(tokens, start + 1).word in ("in", "on", "at", "to", "with"):
        return "is somewhere"
    if (first.word, at(tokens, start + 1).word) in (("afraid", "of"), ("scared", "of"), ("done", "with")):
        return "is something"
    if first.word in words("feeling"):
        return "feels"
    if first.word in ("a", "an", "the", "someone") or first.tag in ("number", "name"):
        return "is a"
    if first.tag == "preposition":
        passing = _noun_class(tokens, start + 1) in ("passing", "artefact") or first.word in ("about", "up", "off")
        passing = passing or (first.word, at(tokens, start + 1).word) == ("at", "the")
        return "feels" if passing else "is trait" if first.word == "from" else "is somewhere"
    described = len(phrase) > 1 and first.tag == "word" and not phrase[-1].form
    return "is a" if described or is_a(first.word, "person") else "is something"


def _wish_sign(tokens: Tokens, shape: Shape, rest: int) -> str:
    """Tells "I want to become a nurse" from "I want a regex"."""
    rest = skip_adverbs(tokens, rest + (at(tokens, rest).word in ("to", "on")))
    verb, after = at(tokens, rest), at(tokens, rest + 1)
    noun = _noun_class(tokens, rest + 1)
    if shape.base in ("plan", "aim", "intend"):
        return "has a goal" if noun != "artefact" else "wants"
    career = any(is_a(token.word, "calling") for token in tokens[rest + 1 :]) and (
        verb.base in words("change_verb") or verb.base in ("get", "find")
    )
    if (
        career
        or after.word in words("trait") - {"new", "familiar", "remote"}
        or (verb.word in ("be", "work") and after.word in ("a", "an", "as"))
    ):
        return "has a goal"
    if verb.form and verb.base in words("goal_verb") and after.tag != "question":
        trivial = after.word in ("more", "about") or noun in ("artefact", "passing")
        return "wants" if trivial else "has a goal"
    later = [token for before, token in pairwise(tokens[rest:]) if before.word == "to"]
    if any(token.word in ("learn", "become") for token in later) or (verb.word, after.word) == ("improve", "my"):
        return "wants to undertake"
    making = verb.base in words("project_verb") and verb.base not in ("use", "take", "run", "read", "write")
    if not making or after.word in ("sure", "out") or noun == "artefact":
        return "wants"
    return "has a goal" if is_a(at(tokens, noun_phrase(tokens, rest + 1) - 1).word, "venture") else "wants to undertake"


def other_signs(tokens: Tokens, shape: Shape) -> Iterator[str]:
    """For a statement whose subject is not the speaker."""
    yield from _subject_signs(tokens, shape)
    said = tokens[skip_adverbs(tokens, shape.verb + 1) :]
    following = at(said, 0)
    done = shape.tense != "present" or tokens[shape.verb].form in ("past", "participle", "either")
    if done and (shape.base in words("change_verb") or following.word in words("particle")):
        yield "something changes"
    elif shape.tense in ("past", "perfect") and shape.base != "be":
        yield "something happened"
    elif following.tag in ("number", "preposition", "name") and values_in(said) - {"acronym"}:
        yield "has a value"
    reports = at(said, 0).word in ("i", "my")
    if (shape.base in words("seeming_verb") and not reports) or following.word in words("feeling", "vague"):
        yield "opinion"
    if shape.base == "be" and following.word in words("trait"):
        yield "someone lives"
    elif shape.base == "be" and following.tag == "word" and len(said) < 4 and _only_describes(tokens):
        yield "describes"
    if any(token.word in ("me", "us", "i") for token in said[:2]):
        yield "to the speaker"
    if any(
        token.word.isdecimal() and len(token.word) == 4 and _is_history(tokens, n) for n, token in enumerate(tokens)
    ):
        yield "history"


def _only_describes(tokens: Tokens) -> bool:
    """As in "my screen is dark"; "my name is kai" and "my son is autistic" say more."""
    telling = any(
        is_a(token.word, "change", "particular", "condition", "naming", "person", "system") for token in tokens
    )
    return not telling and values_in(tokens) <= {"date"}


def _is_history(tokens: Tokens, index: int) -> bool:
    own = any(token.word in OWN for token in tokens)
    return not own and int(tokens[index].word) < LIVING_MEMORY and at(tokens, index - 1).word in ("in", ",")


def _subject_signs(tokens: Tokens, shape: Shape) -> Iterator[str]:
    first, subject = tokens[shape.subject], tokens[shape.subject : shape.finite]
    noun = _noun_class(tokens, shape.subject, shape.finite)
    following = at(tokens, skip_adverbs(tokens, shape.verb + 1))
    if subject[-1].word in words("secret"):
        yield "secret"
    if first.word in OWN:
        yield {"artefact": "own artefact", "passing": "own artefact", "other": "own other"}.get(noun, "own thing")
    elif first.word == "it" and following.word in OWN:
        yield "the other"
    elif first.word == "one" and _noun_class(tokens, shape.subject + 2) == "dear":
        yield "the dear"
    elif first.tag == "subject" or (first.word in ("this", "that", "these", "those") and noun == "other"):
        yield "they" if first.word == "they" else "pronoun subject"
    elif first.word in ("a", "an", "each", "every", "some", "many", "most", "all") or first.tag == "number":
        yield "general subject"
    elif opens_with_name(tokens[shape.subject : shape.finite + 1]):
        yield "named subject"
        if shape.base == "be" and following.word in OWN:
            yield "own other"
        elif shape.base == "be" and following.word in ("a", "an", "the"):
            yield "someone lives" if _noun_class(tokens, shape.verb + 1) == "dear" else "definition"
        elif shape.base in words("life_verb", "liking_verb"):
            yield "someone lives"
    else:
        yield "the artefact" if noun == "passing" else f"the {noun}"
        if any(token.word in OWN | {"i", "we"} for token in subject) and noun != "artefact":
            yield "own particulars"
