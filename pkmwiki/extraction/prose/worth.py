"""Judge whether a statement says something lasting about the speaker's world.

A statement is described by signs: what its subject and verb are, which kinds of value it holds, what the message
around it is like. Each sign has a weight in weights.yaml, and the statement is kept when they add up to `keep`.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from pkmwiki.extraction.prose.predicates import LIFE, is_diagnosis_told, speaker_signs
from pkmwiki.extraction.prose.referents import loose_pronoun
from pkmwiki.extraction.prose.shapes import BE, OWN, SPEAKER, Shape, noun_phrase, read_shape, skip_adverbs
from pkmwiki.extraction.prose.third_parties import other_signs
from pkmwiki.extraction.prose.tokens import CONTENT, Tokens, at, has_phrase
from pkmwiki.extraction.prose.values import values_in
from pkmwiki.extraction.prose.words import LANGUAGE, is_a, is_condition, is_medicine, words
from pkmwiki.yamlio import load_file

MAX_MOOD = 7
_PARTICULARS = frozenset({"name", "number", "amount"})
_DOUBTFUL = ("unreal", "asks", "hearsay", "for a day", "to the assistant", "points at the message", "history")
_NO_NEWS = frozenset(
    {*_DOUBTFUL, "wants", "thinks", "feels", "has artefact", "general subject", "no verb", "task state"}
)
_YOU = frozenset({"you", "your", "yourself"})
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
    if [token.word for token in tokens[:2]] == ["no", "more"] and tokens[-1].word in ("me", "us"):
        return ["changes"]
    if not shape:
        milestone = at(tokens, 0).word in words("counting") and is_a(at(tokens, 1).word, "period")
        milestone = (
            milestone
            or (at(tokens, 0).word == "new" and tokens[-1].word != "me")
            or (at(tokens, 0).tag == "number" and is_a(at(tokens, 1).word, "period") and _is_streak(tokens))
        )
        signs = ["milestone" if milestone and len(tokens) > 2 else "no verb", *_content_signs(tokens, tokens)]
        return (
            [*signs, "turning point"] if milestone and (_is_streak(tokens) or at(tokens, 2).word == "back") else signs
        )
    speaker = tokens[shape.subject].word != "the" and any(
        t.word in SPEAKER for t in tokens[shape.subject : shape.finite]
    )
    signs = list(speaker_signs(tokens, shape) if speaker else other_signs(tokens, shape))
    said = tokens[shape.verb + 1 :]
    telling = [token for token in (said if speaker else tokens) if token.tag in CONTENT]
    passive = any(token.word in BE or token.base == "get" for token in tokens[shape.finite : shape.verb])
    if shape.base in words("transitive_verb") and not passive and shape.tense != "present":
        signs += ["no object"] if at(said, at(said, 0).word == "out").word in ("by", "on", "after", "") else []
    if (shape.base, at(said, 0).word) == ("accept", "to") or (shape.base, len(said)) == ("invite", 1):
        signs.append("no object")
    if all(token.word in words("vague") for token in telling) and not _needs_no_object(signs, said):
        signs.append("says nothing")
    if at(tokens, shape.subject + 1).word == "last" if speaker else tokens[shape.subject].word in words("indefinite"):
        signs.append("says nothing")  # "since we last spoke", "something Dana would like"
    if signs[0] == "feels" and len(said) < MAX_MOOD and values_in(said) <= {"name", "acronym"}:
        signs.append("says nothing")  # "I'm worried about my Kindle"
    return [*signs, *_stance_signs(tokens, shape), *_content_signs(tokens, said)]


def news_signs(tokens: Tokens, signs: list[str], personal: bool) -> Iterator[str]:
    """In a short message, a statement with a value is mostly news, whatever its verb."""
    if not values_in(tokens) - {"acronym"} or not _NO_NEWS.isdisjoint(signs):
        return
    arrives = any(t.word in words("arriving") and values_in(tokens[n + 1 : n + 3]) for n, t in enumerate(tokens))
    arrives = arrives and any(token.form in ("past", "participle", "either") for token in tokens)
    if arrives or any(token.word in words("change", "elapsed") for token in tokens):
        yield "news of a change"
        # Only the wiki knows what cost less before "they put it up to 55", so such a statement keeps its pronoun.
        yield from ("pronoun forgiven" for sign in signs if sign in ("loose pronoun", "pronoun subject"))
    elif personal and "task word" not in signs:
        yield "news"


def _needs_no_object(signs: list[str], said: Tokens) -> bool:
    """ "I quit" and "I knit" are whole."""
    bare = all(token.tag == "adverb" or token.word in ("anyone", "a", "lot", "any", "more") for token in said)
    return "changes" in signs or (bare and signs[0] in ("lives", "does", "undertakes"))


def _is_streak(tokens: Tokens) -> bool:
    """As in "100 days sober" and "six months without a cigarette"."""
    return any(token.word in words("trait") or token.word in ("without", "free", "clean") for token in tokens[2:4])


def _stance_signs(tokens: Tokens, shape: Shape) -> Iterator[str]:
    """Whether the speaker vouches for the statement, and for how long."""
    said = tokens[shape.verb + 1 :]
    present = {token.word for token in said}
    polite = shape.base in ("like", "love", "prefer") and "if" not in present
    feared = at(said, skip_adverbs(said, 0)).word in words("feeling") and present & {"might", "would", "could"}
    averted = tokens[shape.verb - 1].word in ("almost", "nearly") and shape.tense == "past"
    believed = _is_believed(tokens, shape)
    if (shape.tense == "unreal" and not polite) or feared or averted or believed or present & words("someday"):
        yield "unreal"
    elif shape.tense == "future":
        yield "unreal" if present & {"if", "unless"} else "future"
    start = 2 if [token.word for token in said[:2]] == ["to", "know"] else skip_adverbs(said, 0)
    opening = said[start : start + 2]
    skill = shape.base in ("learn", "know") and at(opening, 1).word == "to" and shape.tense == "past"
    if any(token.word in ("if", "whether", "how", "what", "why") for token in opening) and not skill:
        yield "asks"
    if shape.base in ("be", "have", "feel", "plan", "take", "hate", "miss") and _is_of_a_day(tokens, said):
        yield "for a day"
    if "ago" in present and present & words("moment"):
        yield "for a day"
    about_self = at(said, at(said, 0).word == "that").word in SPEAKER | OWN
    if shape.base in words("hearsay_verb") and (at(said, 0).word == "that" or read_shape(said)) and not about_self:
        yield "hearsay"
    elif loose_pronoun(tokens, shape) is not None or _points_elsewhere(tokens, shape):
        yield "loose pronoun"
    if tokens[shape.finite].word == "can" and at(tokens, shape.finite + 1).tag != "negation" and shape.base != "speak":
        yield "can"


def _is_believed(tokens: Tokens, shape: Shape) -> bool:
    """ "Mum thinks I'm vegan" and "the ad said I won", but not "my doctor said I have asthma"."""
    subject, said = tokens[shape.subject : shape.finite], tokens[shape.verb + 1 :]
    if shape.base in words("believing_verb"):
        return subject[0].word not in SPEAKER
    reported = shape.base in ("say", "tell") and any(token.word in SPEAKER | OWN for token in said[:3])
    reported = reported or (shape.base in ("write", "text") and at(said, 0).word == "i")
    vouched = is_diagnosis_told(tokens, shape) or any(is_a(token.word, "authority") for token in subject)
    return reported and not vouched


def _points_elsewhere(tokens: Tokens, shape: Shape) -> bool:
    """Whether a "this" or "that" stands for something that the statement does not name."""
    said = tokens[shape.verb + 1 :]
    if tokens[-1].word == "one" and tokens[-2].form == "ing":
        return True  # "I never tried borrowing one"
    if tokens[-1].word in ("this", "that", "former", "latter", "accordingly") or _lacks_noun(tokens[shape.subject :]):
        return True
    if at(said, 0).word == "there" and shape.base == "be" and len(said) < 5:
        return True  # "I've been there 6 years"
    if [token.word for token in said[1:]] in (["same"], ["same", "thing"]):
        return True
    if at(said, 0).word not in ("this", "these", "that", "those", "one") or is_a(at(said, 1).word, "period", "weekday"):
        return False
    if (at(said, 0).word, at(said, 1).word) == ("one", "of"):
        return False
    bare = at(said, 1).tag in ("preposition", "adverb", "conjunction", "mark") or at(said, 1).word in words("day")
    return bare or shape.base in words("liking_verb")


def _lacks_noun(subject: Tokens) -> bool:
    """As in "the one Dana hosted" and "that Dana explained"."""
    first, second = at(subject, 0), at(subject, 1)
    return (first.word, second.word) == ("the", "one") or (first.word, second.tag) == ("that", "name")


def _is_of_a_day(tokens: Tokens, said: Tokens) -> bool:
    """ "I'm tired today", but not "my exam is today" or "I'm 40 today"."""
    lasting = any(is_a(token.word, *LIFE[:3], "occasion", "trait") or token.tag in ("number", "name") for token in said)
    lasting = lasting or any(is_a(token.word, "occasion") for token in tokens)
    return not lasting and any(token.word in words("day") for token in said)


@lru_cache(maxsize=20_000)
def _is_medical(word: str) -> bool:
    return word not in words("remedy") and (is_condition(word) or is_medicine(word))


def _addresses_assistant(tokens: Tokens) -> bool:
    """The "you" of "a game where you run a zoo" is anyone."""
    you = next(n for n, token in enumerate(tokens) if token.word in _YOU)
    return not any(token.word in ("where", "lets", "helps", "allows") for token in tokens[:you])


def _gives_new_value(tokens: Tokens) -> bool:
    """As in "is down to 180ms", "I've solved 19 problems" and "the new limit is 300"."""
    if tokens[0].word in ("the", "my", "our") and tokens[1].word in words("renewed"):
        return is_a(tokens[noun_phrase(tokens, 0) - 1].word, "figure")
    for index, token in enumerate(tokens[2:], 2):
        if token.tag == "number" and token.word != "one":
            link, verb = tokens[index - 1], tokens[index - 2]
            moved = verb.word in ("up", "down") or _has_shifted(tokens[:index])
            attained = link.base in words("attaining_verb") and link.form in ("past", "participle", "either")
            if (moved and link.word in ("to", "from")) or (attained and verb.word in ("have", "now", "already")):
                return True
    return False


def _has_shifted(tokens: Tokens) -> bool:
    shifts = (index for index, token in enumerate(tokens) if token.base in words("shift_verb") and token.tag == "word")
    return any(tokens[index].form == "past" or at(tokens, index - 2).word == "managed" for index in shifts)


def _content_signs(tokens: Tokens, said: Tokens) -> Iterator[str]:
    """`said` is what follows the verb."""
    values = values_in(tokens)
    yield from sorted(values)
    present = {token.word for token in tokens}
    if not present.isdisjoint(_YOU) and _addresses_assistant(tokens):
        yield "to the assistant"
    numbers = [index for index, token in enumerate(said) if token.tag == "number"]
    versioned = any("." in said[index].word and at(said, index - 1).tag == "name" for index in numbers)
    if versioned or (numbers and present & words("setting")):
        yield "setting"
    habits = present & words("habit")
    if habits - {"every"} or (habits and any(is_a(word, "period", "weekday") for word in present)):
        yield "habit"
    owned = [said[index + 1 : noun_phrase(said, index)] for index, token in enumerate(said) if token.word in OWN]
    heads = [phrase[-1].word for phrase in owned if phrase]
    if any(is_a(head, "work") or not is_a(head, "artefact") for head in heads) and values_in(said) & _PARTICULARS:
        yield "own particulars"
    if owned:
        yield "own life" if any(is_a(token.word, *LIFE) for phrase in owned for token in phrase) else "own"
    if of_life := any(is_a(token.word, *LIFE) for token in said if token.tag == "word"):
        yield "life noun"
    if any(map(_is_medical, present)):
        yield "health"
    elif not (owned or of_life or values & {"date", "amount"}) and any(
        is_a(token.word, "artefact") for token in said[:8] if token.tag == "word"
    ):
        yield "task word"
    if has_phrase(said, "working"):
        yield "for a living"
    if numbers and _gives_new_value(tokens):
        yield "new value"
    if present & {"called", "named"} and any(token.word in ("called", "named") for token in said):
        yield "naming"
    for index, token in enumerate(tokens if present & words("pointer") else ()):
        pointing = token.word in words("pointer") and at(tokens, index - 1).word not in BE
        if pointing and not is_a(at(tokens, index + 1).word, "period", "weekday", "month"):
            yield "points at the message"
            break
