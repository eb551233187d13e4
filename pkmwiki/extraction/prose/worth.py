"""Judge whether a statement says something lasting about the speaker's world.

A statement is described by signs: what its subject and verb are, which kinds of value it holds, what the message
around it is like. Each sign has a weight in weights.yaml, and the statement is kept when they add up to `keep`.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from pkmwiki.extraction.prose.predicates import LIFE, other_signs, speaker_signs
from pkmwiki.extraction.prose.referents import loose_pronoun
from pkmwiki.extraction.prose.shapes import BE, OWN, SPEAKER, Shape, is_date, noun_phrase, read_shape, values_in
from pkmwiki.extraction.prose.tokens import CONTENT, Tokens, at
from pkmwiki.extraction.prose.words import LANGUAGE, is_a, is_condition, is_medicine, words
from pkmwiki.yamlio import load_file

_PARTICULARS = frozenset({"name", "number", "amount"})
_KINDS = {"is a": "identity", "is trait": "identity", "likes": "preference", "decides": "decision"}


@cache
def _weights() -> dict[str, float]:
    return {sign: float(weight) for sign, weight in load_file(LANGUAGE / "weights.yaml").items()}


def margin(signs: Iterable[str]) -> float:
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
    if "future" in signs or "has a goal" in signs or "wants to undertake" in signs:
        return "plan"
    return "event" if shape and shape.tense == "past" else "fact"


def signs_of(tokens: Tokens) -> list[str]:
    shape = read_shape(tokens)
    if not shape:
        milestone = at(tokens, 0).word in ("first", "last", "final") and is_a(at(tokens, 1).word, "period")
        milestone = (
            milestone
            or at(tokens, 0).word == "new"
            or (at(tokens, 0).tag == "number" and is_a(at(tokens, 1).word, "period") and _is_streak(tokens))
        )
        return ["milestone" if milestone and len(tokens) > 2 else "no verb", *_content_signs(tokens, tokens)]
    speaker = any(token.word in SPEAKER for token in tokens[shape.subject : shape.finite])
    signs = list(speaker_signs(tokens, shape) if speaker else other_signs(tokens, shape))
    said = tokens[shape.verb + 1 :]
    telling = [token for token in (said if speaker else tokens) if token.tag in CONTENT]
    passive = any(token.word in BE or token.base == "get" for token in tokens[shape.finite : shape.verb])
    if shape.base in words("transitive_verb") and not passive:
        signs += ["no object"] if at(said, at(said, 0).word == "out").word in ("by", "on", "") else []
    if all(token.word in words("vague") for token in telling) and "changes" not in signs:
        signs.append("says nothing")
    return [*signs, *_stance_signs(tokens, shape), *_content_signs(tokens, said)]


def _is_streak(tokens: Tokens) -> bool:
    """As in "100 days sober" and "six months without a cigarette"."""
    return any(token.word in words("trait") or token.word in ("without", "free", "clean") for token in tokens[2:4])


def _stance_signs(tokens: Tokens, shape: Shape) -> Iterator[str]:
    said = tokens[shape.verb + 1 :]
    if shape.tense == "future":
        yield "unreal" if any(token.word in ("if", "unless") for token in said) else "future"
    elif shape.tense == "unreal" and (shape.base not in ("like", "love", "prefer") or "if" in [t.word for t in said]):
        yield "unreal"
    if any(token.word in ("if", "whether") or (token.tag == "question" and token.word != "who") for token in said[:3]):
        yield "asks"
    if any(token.word in words("someday") for token in said):
        yield "unreal"
    if shape.base in ("be", "have", "feel") and _is_of_a_day(tokens, said):
        yield "for a day"
    pointing = at(said, 0).word in ("this", "these", "that", "those", "there")
    bare = at(said, 1).tag not in ("word", "name", "subject", "possessive", "determiner") or is_date(said, 1)
    pointing = pointing and not is_a(at(said, 1).word, "period", "weekday")
    about_self = at(said, at(said, 0).word == "that").word in SPEAKER | OWN
    if shape.base in words("hearsay_verb") and (at(said, 0).word == "that" or read_shape(said)) and not about_self:
        yield "hearsay"
    elif loose_pronoun(tokens, shape) is not None or (pointing and (bare or shape.base in words("liking_verb"))) or tokens[-1].word in ("this", "that") or (tokens[shape.subject].word, at(tokens, 1).tag) == ("that", "name"):
        yield "loose pronoun"
    elif pointing and at(said, 0).word not in words("pointer"):
        yield "points at the message"
    if tokens[shape.finite].word == "can" and at(tokens, shape.finite + 1).tag != "negation" and shape.base != "speak":
        yield "can"
    if at(said, 0).word in words("feeling") and any(token.word in ("might", "would", "could") for token in said):
        yield "unreal"


def _is_of_a_day(tokens: Tokens, said: Tokens) -> bool:
    """ "I'm tired today", but not "my exam is today" or "I'm 40 today"."""
    lasting = any(is_a(token.word, *LIFE[:3], "occasion", "trait") or token.tag in ("number", "name") for token in said)
    lasting = lasting or any(is_a(token.word, "occasion") for token in tokens)
    return not lasting and any(token.word in words("day") for token in said)


def _content_signs(tokens: Tokens, said: Tokens) -> Iterator[str]:
    """`said` is what follows the verb."""
    yield from sorted(values_in(tokens))
    present = {token.word for token in tokens}
    if present & {"you", "your", "yourself"}:
        yield "to the assistant"
    if present & words("setting") and any(token.tag == "number" for token in said):
        yield "setting"
    if present & words("habit"):
        yield "habit"
    owned = [said[index + 1 : noun_phrase(said, index)] for index, token in enumerate(said) if token.word in OWN]
    if any(phrase and not is_a(phrase[-1].word, "artefact") for phrase in owned) and values_in(said) & _PARTICULARS:
        yield "own particulars"
    if owned:
        yield "own life" if any(is_a(token.word, *LIFE) for phrase in owned for token in phrase) else "own"
    if any(is_a(token.word, *LIFE) for token in said if token.tag == "word"):
        yield "life noun"
    if any(is_condition(token.word) or is_medicine(token.word) for token in said):
        yield "health"
    if any(token.word in ("called", "named") for token in said):
        yield "naming"
    for index, token in enumerate(tokens):
        pointing = token.word in words("pointer") and at(tokens, index - 1).word not in BE
        if pointing and not is_a(at(tokens, index + 1).word, "period", "weekday", "month"):
            yield "points at the message"
            break
