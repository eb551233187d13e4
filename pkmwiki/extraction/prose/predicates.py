"""Describe what speakers say of themselves, with the signs that weights.yaml scores."""

from collections.abc import Iterator
from itertools import pairwise

from pkmwiki.extraction.prose.shapes import NOUN_OPENERS, OWN, Shape, noun_phrase, skip_adverbs
from pkmwiki.extraction.prose.tokens import Token, Tokens, at, phrase_at
from pkmwiki.extraction.prose.words import is_a, is_condition, is_medicine, words

LIFE = ("person", "pet", "condition", "belonging", "occasion")
_LIFE_CLASSES = ("dear", "belonging", "occasion")


def noun_class(tokens: Tokens, start: int, end: int | None = None) -> str:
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
        if is_a(noun, "artefact", "passing") and noun == phrase[-1].word and phrase[-1].tag == "word":
            return "artefact" if is_a(noun, "artefact") else "passing"
    return "other"


def speaker_signs(tokens: Tokens, shape: Shape) -> Iterator[str]:
    base, rest = shape.base, skip_adverbs(tokens, shape.verb + 1)
    following = at(tokens, rest)
    noun = noun_class(tokens, rest + (following.tag == "preposition"))
    if base == "be":
        lasting = shape.tense != "past" or following.word in words("trait") | {"a", "an"}
        yield _state_sign(tokens, rest) if lasting else "was"
    elif f"{base}_{following.word}" in words("life_phrase") and noun != "artefact":
        yield "lives"
    elif is_diagnosis_told(tokens, shape):
        yield "has other"
    elif _is_wish(shape, following):
        yield _wish_sign(tokens, shape, rest)
    elif base == "get" and (following.word in words("trait") or (shape.tense == "present" and is_habit(tokens))):
        yield "lives"  # "I'm getting married", "I often get cramps"
    elif base == "have" or (base == "get" and shape.tense != "past"):
        yield f"has {_owned_class(tokens, shape, rest, noun)}"
    else:
        sign = _action_sign(tokens, shape, rest, noun)
        yield sign
        if noun in ("artefact", "passing") and not _outlasts_its_object(tokens, shape, sign, noun):
            yield f"about {noun}"


def is_diagnosis_told(tokens: Tokens, shape: Shape) -> bool:
    """As in "I was told I have a fatty liver"."""
    start = shape.verb + 1 + (at(tokens, shape.verb + 1).word == "that")
    told = shape.base == "tell" and tokens[shape.verb - 1].word in ("was", "been", "just", "recently")
    told = told and tokens[shape.finite].tag == "auxiliary"
    return (
        told
        and [token.word for token in tokens[start : start + 2]] == ["i", "have"]
        and at(tokens, start + 2).word != "to"
    )


def _is_wish(shape: Shape, following: Token) -> bool:
    if shape.base in ("try", "attempt", "have", "suppose"):
        return following.word == "to"
    return shape.tense == "unreal" if shape.base in ("like", "love") else shape.base in words("wanting_verb")


def _owned_class(tokens: Tokens, shape: Shape, rest: int, noun: str) -> str:
    owned = [token.word for token in tokens[rest : rest + 6]]
    if any(is_condition(word) for word in owned):
        return "dear"
    if any(word in words("organ") and is_a(after, "complaint") for word, after in pairwise(owned)):
        return "dear"
    if "experience" in owned[:4]:
        return "belonging"
    passing = shape.tense == "ongoing" or owned[:1] == ["some"] or any(is_a(word, "passing") for word in owned[:3])
    passing = passing or tokens[-1].word == "mind"
    return "passing" if noun == "other" and passing else noun


def _outlasts_its_object(tokens: Tokens, shape: Shape, sign: str, noun: str) -> bool:
    """ "I prefer short answers" and "I switched to soy milk" last, although answers and milk do not."""
    following = at(tokens, skip_adverbs(tokens, shape.verb + 1)).word
    if (
        sign == "decides"
        or (shape.base, shape.tense) == ("work", "present")
        or shape.base == "prefer"
        or is_habit(tokens[: shape.verb])
    ):
        return True
    if (following, shape.tense) == ("all", "present") or (
        sign == "lives" and _is_generic(tokens, shape, shape.verb + 1)
    ):
        return True
    if sign == "changes":
        return following == "to" or (following in OWN and noun != "passing")
    return noun == "passing" and sign in ("lives", "likes", "does")


def is_habit(tokens: Tokens) -> bool:
    return any(token.word in words("habit") for token in tokens)


def _is_generic(tokens: Tokens, shape: Shape, rest: int) -> bool:
    """Whatever its verb, a simple present with a bare object tells what someone does: "I translate contracts"."""
    first, head = at(tokens, rest), at(tokens, noun_phrase(tokens, rest) - 1)
    simple = shape.tense == "present" and shape.finite == shape.verb and shape.base not in words("handling_verb")
    bare = first.tag == "word" and first.form != "ing" and first.word not in words("vague", "feeling", "pointer")
    return (
        simple and bare and (not is_a(head.word, "artefact") or head is not first or at(tokens, rest + 1).form == "ing")
    )


def _action_sign(tokens: Tokens, shape: Shape, rest: int, noun: str) -> str:
    if sign := _attitude_sign(tokens, shape, rest, noun):
        return sign
    if _is_generic(tokens, shape, rest):
        return "lives"
    on_task = _is_on_task(tokens, shape, rest, noun)
    if shape.tense in ("past", "perfect"):
        return _past_sign(tokens, shape, rest, on_task)
    if shape.tense == "present" and shape.base in words("trade_verb"):
        return "does"
    if on_task or (shape.base == "keep" and at(tokens, rest).form == "ing"):
        return "works on the task"
    if shape.tense == "present":
        return "lives" if shape.base in words("life_verb") else "does"
    return "undertakes" if _is_undertaking(tokens, shape, rest, noun) else "is doing"


def _attitude_sign(tokens: Tokens, shape: Shape, rest: int, noun: str) -> str:
    base, following = shape.base, at(tokens, rest)
    if base in words("liking_verb") or (base == "find" and at(tokens, rest + 1).word in ("hard", "difficult")):
        return "likes"
    if base in words("deciding_verb") or (base, following.word) == ("go", "with"):
        return "decides"
    end = next((n for n in range(rest, rest + 5) if at(tokens, n).tag == "name"), 0)
    hedged = all(token.word in words("vague") | {"a", "of", "some", "basic", "little"} for token in tokens[rest:end])
    if base == "know" and end and hedged and at(tokens, noun_phrase(tokens, end)).tag != "auxiliary":
        return "lives"  # "I know a bit of Python"
    if base in ("forget", "worry", "see") and shape.tense == "present" and is_habit(tokens):
        return "does"
    if base == "ask" and tokens[shape.verb - 1].word == "been" and following.word == "to":
        return "undertakes"
    if base in words("mental_verb") or base == "consider" or (base, following.word) == ("read", "about"):
        weighing = any(token.form == "ing" for token in tokens[rest : rest + 2]) or (
            base == "consider" and noun in LIFE
        )
        if weighing and _changes_life(tokens, rest + (following.tag == "preposition")):
            return "has a goal"
        return "considers" if tokens[shape.verb].form == "ing" and weighing else "thinks"
    return ""


def _is_on_task(tokens: Tokens, shape: Shape, rest: int, noun: str) -> bool:
    following = at(tokens, rest)
    if shape.base == "write":
        return shape.tense != "present" and is_a(at(tokens, noun_phrase(tokens, rest) - 1).word, "document")
    if (shape.base, following.tag) in (("install", "name"), ("apply", "preposition"), ("do", "word")):
        return False
    of_life = noun in _LIFE_CLASSES or following.word in words("trait")
    return shape.base in words("task_verb") and not of_life and not is_habit(tokens)


def _past_sign(tokens: Tokens, shape: Shape, rest: int, on_task: bool) -> str:
    following = at(tokens, rest).word
    if shape.base in words("everyday_verb") and not is_habit(tokens):
        return "was"
    if shape.tense == "perfect" and shape.base in words("attaining_verb") and at(tokens, rest).tag == "number":
        return "does"
    particle = any(token.word in words("particle") for token in tokens[shape.verb + 1 : shape.verb + 3])
    result = at(tokens, rest).tag == "number" or any(is_a(token.word, "artefact") for token in tokens[rest:][-1:])
    gained = shape.base == "get" and following not in words("feeling") | {""} and not result
    if shape.base in words("change_verb") or gained or (particle and not on_task and following != "out"):
        return "changes"
    if shape.tense == "perfect" and shape.base in words("life_verb") | {"do"} and following not in words("vague"):
        return "does"
    return "works on the task" if on_task else "did"


def _is_undertaking(tokens: Tokens, shape: Shape, rest: int, noun: str) -> bool:
    """Whether something under way, or to come, takes longer than the chat."""
    base, following = shape.base, at(tokens, rest)
    if not is_habit(tokens):
        if base in words("kitchen_verb") and (following.tag not in NOUN_OPENERS or base != "make"):
            return False  # "I'm making soup"
        if shape.tense == "future":
            return base in words("project_verb", "change_verb")
    if base in words("project_verb", "life_verb", "change_verb") or tokens[shape.verb - 1].word == "been":
        return True
    if base == "do" and following.tag == "word" and following.word not in words("vague"):
        return True
    travelling = (base, following.word, at(tokens, rest + 1).tag) == ("go", "to", "name")
    of_life = noun in _LIFE_CLASSES or following.word in words("trait") | OWN
    return travelling or (of_life and shape.tense == "ongoing")


def _state_sign(tokens: Tokens, start: int) -> str:
    """What follows "I am"."""
    start += 2 * (at(tokens, start + 1).word in ("bit", "little")) + (at(tokens, start).word == "so")
    first, second, third = (at(tokens, start + step) for step in range(3))
    if second.word in ("one", "need", "here") or third.word in ("knowing", "how", "what"):
        return "feels"  # "the one who", "in need of", "new here", "interested in how"
    if first.word == "the" and second.word in ("worst", "best", "luckiest"):
        return "feels"
    if (first.word, third.word) == ("interested", "the"):
        return "has an errand"
    if f"{first.word}-{second.word}" in words("trait"):
        return "is trait"
    if first.word in words("trait") or first.word == "from" or (first.word, third.word) == ("on", "pill"):
        return "is trait"
    if first.word == "back" and second.word in ("in", "on", "at", "to", "with"):
        return "is somewhere"
    if (first.word, second.word) in (("afraid", "of"), ("scared", "of"), ("done", "with")):
        return "is something"
    if first.word in words("skilled") and second.word in ("at", "with") and third.tag in ("word", "name"):
        return "is something"
    if first.word in ("able", "unable") and third.base in words("bodily_verb"):
        return "lives"
    if (first.word, second.word) == ("about", "to") and third.base in words("change_verb"):
        return "undertakes"
    if first.tag == "number" and (first.word.endswith("%") or second.word in words("progress")):
        return "is somewhere"  # "87% of the way"
    if first.word in words("finished") and not second.word and at(tokens, 1).word == "and":
        return "changes"  # "Dana and I are done"
    if first.word in words("feeling"):
        return "feels"
    if first.word in ("a", "an", "the", "someone") or first.tag in ("number", "name"):
        return "is a"
    if first.tag == "preposition":
        briefly = first.word in ("about", "up") or (first.word, second.word) in (("at", "the"), ("off", "to"))
        briefly = briefly or third.word in ("meeting", "call")
        if any(is_condition(token.word) for token in tokens[start:]):
            return "is somewhere"
        return "feels" if briefly or noun_class(tokens, start + 1) in ("passing", "artefact") else "is somewhere"
    phrase = tokens[start : noun_phrase(tokens, start)]
    described = len(phrase) > 1 and first.tag == "word" and not phrase[-1].form and second.tag != "number"
    return "is a" if described or is_a(first.word, "person") else "is something"


def _wish_sign(tokens: Tokens, shape: Shape, rest: int) -> str:
    """Tells "I want to become a nurse" from "I want a regex"."""
    rest = skip_adverbs(tokens, rest + (at(tokens, rest).word in ("to", "on")))
    verb, after = at(tokens, rest), at(tokens, rest + 1)
    noun = noun_class(tokens, rest + 1)
    if shape.base in ("plan", "aim", "intend"):
        return "has a goal" if noun != "artefact" else "wants"
    if _changes_life(tokens, rest):
        return "has a goal"
    if verb.form and verb.base in words("goal_verb") and after.tag != "question":
        return "wants" if after.word in ("more", "about") or noun in ("artefact", "passing") else "has a goal"
    purposes = {token.word for before, token in pairwise(tokens[rest:]) if before.word == "to"}
    if purposes & {"learn", "become"} or (verb.word, after.word) == ("improve", "my"):
        return "wants to undertake"
    if after.word in ("sure", "out") or after.tag == "question" or noun == "artefact":
        return "wants"
    if verb.base in words("project_verb") and is_a(
        at(tokens, noun_phrase(tokens, rest + 1) - 1).word, "venture", "feat"
    ):
        return "has a goal"
    if phrase_at(tokens, rest, "bettering"):
        return "has a goal"
    if shape.base == "need" and verb.base in ("create", "make"):
        return "has an errand"
    # The verbs of tasks are few and listed, so one that no list knows more likely names an undertaking.
    unlisted = tokens[rest - 1].word == "to" and verb.tag == "word" and not verb.form
    return "wants to undertake" if unlisted or verb.base in words("project_verb") - words("light_verb") else "wants"


def _changes_life(tokens: Tokens, index: int) -> bool:
    """ "find a job", "get pregnant", "be a pilot"."""
    verb, after = at(tokens, index), at(tokens, index + 1)
    changing = verb.base in words("change_verb") or verb.base in ("get", "find")
    if changing and any(is_a(token.word, "calling") for token in tokens[index + 1 :]):
        return True
    role = verb.word in ("be", "work") and after.word in ("a", "an", "as")
    return role or after.word in words("trait") - words("modifying_trait")
