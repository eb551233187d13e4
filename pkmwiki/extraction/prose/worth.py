"""Judge whether a statement says something lasting about the speaker's world.

A statement is described by signs: what its subject and verb are, which kinds of value it holds, what the message
around it is like. Each sign has a weight in weights.yaml, and the statement is kept when they add up to `keep`.
"""

from collections.abc import Iterator
from functools import cache

from pkmwiki.extraction.prose.referents import opens_with_name
from pkmwiki.extraction.prose.shapes import (
    OWN,
    SPEAKER,
    Shape,
    noun_phrase,
    read_shape,
    skip_adverbs,
    values_in,
)
from pkmwiki.extraction.prose.tokens import CONTENT, Tokens, at
from pkmwiki.extraction.prose.words import LANGUAGE, is_a, is_medicine, singular, words
from pkmwiki.yamlio import load_file

LIFE = ("person", "pet", "condition", "belonging", "occasion")
_KINDS = {"is a": "identity", "is trait": "identity", "likes": "preference", "decides": "decision"}


@cache
def _weights() -> dict[str, float]:
    return {sign: float(weight) for sign, weight in load_file(LANGUAGE / "weights.yaml").items()}


def margin(signs: list[str]) -> float:
    """At zero or above, the statement is worth keeping."""
    weights = _weights()
    return sum(weights[sign] for sign in signs) - weights["keep"]


def kind_of(tokens: Tokens, signs: list[str]) -> str:
    shape = read_shape(tokens)
    opening = [token.word for token in tokens[:4]]
    if "favorite" in opening or "favourite" in opening:
        return "preference"
    if opening[:2] in (["my", "name"], ["my", "pronouns"], ["call", "me"]):
        return "identity"
    if kind := next((_KINDS[sign] for sign in signs if sign in _KINDS), ""):
        return kind
    if any(token.word.startswith(("http://", "https://")) for token in tokens):
        return "reference"
    if shape and (shape.tense == "future" or shape.base in ("plan", "aim", "intend", "hope") or "has a goal" in signs):
        return "plan"
    return "event" if shape and shape.tense == "past" else "fact"


def signs_of(tokens: Tokens) -> list[str]:
    shape = read_shape(tokens)
    if not shape:
        return ["no verb", *_content_signs(tokens, tokens)]
    subject = tokens[shape.subject : shape.finite]
    speaker = any(token.word in SPEAKER for token in subject)
    signs = list(_speaker_signs(tokens, shape) if speaker else _other_signs(tokens, shape))
    if shape.tense in ("future", "unreal"):
        signs.append(shape.tense)
    said = tokens[shape.verb + 1 :]
    if shape.tense == "future" and any(token.word in ("if", "unless") for token in said):
        signs.append("unreal")
    if any(token.word in ("if", "whether") or token.tag == "question" for token in said[:3]):
        signs.append("asks")
    telling = [token for token in (said if speaker else tokens) if token.tag in CONTENT]
    if all(token.word in words("vague") for token in telling) and "changes" not in signs:
        signs.append("says nothing")
    if any(token.word in ("it", "them", "that", "those", "him", "there") for token in said[:2]):
        signs.append("loose pronoun")
    return [*signs, *_content_signs(tokens, said if speaker else tokens)]


def _content_signs(tokens: Tokens, said: Tokens) -> Iterator[str]:
    yield from sorted(values_in(tokens))
    present = {token.word for token in tokens}
    if present & {"you", "your", "yourself"} or (at(tokens, 0).word, at(tokens, 1).word) == ("let", "us"):
        yield "to the assistant"
    if present & words("habit"):
        yield "habit"
    if present & words("change"):
        yield "change word"
    if any(token.word in OWN for token in said):
        yield "own"
    if any(is_a(token.word, *LIFE) for token in said if token.tag == "word"):
        yield "life noun"
    if any(is_a(token.word, "condition") or is_medicine(token.word) for token in said):
        yield "health"
    if any(token.word in ("called", "named") for token in said):
        yield "naming"
    for index, token in enumerate(tokens):
        if token.word in words("pointer") and not is_a(at(tokens, index + 1).word, "period", "weekday", "month"):
            yield "points at the message"
            break


def _noun_class(tokens: Tokens, start: int, end: int | None = None) -> str:
    """The class of the noun phrase that starts here, judged from its head backwards."""
    stop = noun_phrase(tokens, start)
    for token in reversed(tokens[start : stop if end is None else min(stop, end)]):
        if token.tag in ("word", "name"):
            if is_a(token.word, "person", "pet", "condition") or is_medicine(token.word):
                return "dear"
            for name in ("occasion", "belonging", "system", "artefact", "passing"):
                if is_a(token.word, name):
                    return name
    return "other"


def _speaker_signs(tokens: Tokens, shape: Shape) -> Iterator[str]:
    base, rest = shape.base, skip_adverbs(tokens, shape.verb + 1)
    following = at(tokens, rest)
    if base == "be":
        yield _state_sign(tokens, rest) if shape.tense != "past" or following.word in ("a", "an", "born") else "was"
        return
    noun = _noun_class(tokens, rest + (following.tag == "preposition"))
    infinitive = at(tokens, skip_adverbs(tokens, rest + 1)) if following.word == "to" else None
    wishing = base in words("wanting_verb") and (base not in ("like", "love") or shape.tense == "unreal")
    if wishing or (base == "have" and infinitive):
        yield _wish_sign(tokens, shape, rest)
        return
    if base == "have" or (base == "get" and shape.tense != "past"):
        yield f"has {noun}"
        return
    if noun in ("artefact", "passing") and base not in words("deciding_verb"):
        yield f"about {noun}"
    if base in words("liking_verb"):
        yield "likes"
    elif base in words("deciding_verb") or (base == "go" and following.word == "with"):
        yield "decides"
    elif base in words("mental_verb") or base == "consider":
        considering = shape.tense == "ongoing" and base in ("think", "consider")
        yield "considers" if considering and any(t.form == "ing" for t in tokens[rest : rest + 2]) else "thinks"
    elif shape.tense in ("past", "perfect"):
        yield "changes" if base in words("change_verb") or base == "get" else _by_task(base, "did")
    elif shape.tense == "ongoing":
        lasting = base in words("project_verb", "life_verb", "change_verb") or tokens[shape.verb - 1].word == "been"
        yield "undertakes" if lasting else _by_task(base, "is doing")
    elif shape.tense == "present":
        yield "lives" if base in words("life_verb", "change_verb") else _by_task(base, "does")
    else:
        yield "undertakes" if base in words("project_verb", "change_verb") else _by_task(base, "is doing")


def _by_task(base: str, otherwise: str) -> str:
    return "works on the task" if base in words("task_verb") else otherwise


def _state_sign(tokens: Tokens, start: int) -> str:
    """What follows "I am"."""
    start += 2 * (at(tokens, start + 1).word in ("bit", "little"))
    first, phrase = at(tokens, start), tokens[start : noun_phrase(tokens, start)]
    if first.word in words("trait"):
        return "is trait"
    if first.word in words("feeling"):
        return "feels"
    if first.word in ("a", "an", "the") or first.tag in ("number", "name"):
        return "is a"
    if first.tag == "preposition":
        passing = _noun_class(tokens, start + 1) in ("passing", "artefact") or first.word == "about"
        return "feels" if passing else "is trait" if first.word == "from" else "is somewhere"
    return "is a" if len(phrase) > 1 or is_a(first.word, "person") else "is something"


def _wish_sign(tokens: Tokens, shape: Shape, rest: int) -> str:
    """Tells "I want to become a nurse" from "I want a regex"."""
    planning = shape.base in ("plan", "aim", "intend")
    rest += at(tokens, rest).word in ("to", "on")
    verb = at(tokens, skip_adverbs(tokens, rest))
    noun = _noun_class(tokens, rest + 1)
    if planning:
        return "has a goal" if noun != "artefact" else "wants"
    if verb.form and verb.base in words("goal_verb") and at(tokens, rest + 1).tag != "question":
        return "has a goal" if at(tokens, rest + 1).word not in ("more", "about") else "wants"
    making = verb.base in words("project_verb") and verb.base not in ("make", "use", "take", "run", "read", "write")
    return "wants to undertake" if making and noun != "artefact" else "wants"


def _other_signs(tokens: Tokens, shape: Shape) -> Iterator[str]:
    first, subject = tokens[shape.subject], tokens[shape.subject : shape.finite]
    noun = _noun_class(tokens, shape.subject, shape.finite)
    rest = skip_adverbs(tokens, shape.verb + 1)
    if first.word in OWN:
        yield "own thing" if noun not in ("artefact", "passing") else "own artefact"
    elif first.tag == "subject" or (first.word in ("this", "that", "these", "those") and noun == "other"):
        yield "they" if first.word == "they" else "pronoun subject"
    elif first.word in ("a", "an", "each", "every", "some", "many", "most", "all") or first.form == "ing":
        yield "general subject"
    elif opens_with_name(subject + tokens[shape.finite : shape.finite + 1]):  # type: ignore[operator]
        yield "named subject"
        if shape.base == "be" and at(tokens, rest).word in OWN:
            yield "own thing"
        elif shape.base in words("life_verb", "liking_verb") or at(tokens, rest).word in words("trait"):
            yield "someone lives"
    else:
        yield {"other": "the other", "passing": "the artefact"}.get(noun, f"the {noun}")
        if any(token.word in OWN for token in subject):
            yield "own thing"
    if shape.base in words("change_verb") and shape.tense != "present":
        yield "something changes"
    elif shape.tense in ("past", "perfect") and shape.base != "be":
        yield "something happened"
    if shape.base in ("seem", "sound", "look", "feel", "mean") or at(tokens, rest).word in words("feeling", "vague"):
        yield "opinion"
    if any(token.word in ("me", "us") for token in tokens[shape.verb + 1 : shape.verb + 3]):
        yield "to the speaker"
    if any(singular(token.word) in ("question", "problem", "issue", "request") for token in subject):
        yield "asks"
