"""Describe what speakers say of themselves, with the features that weights.py scores."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pkmwiki.extraction.prose.syntax import OWN, Syntax, noun_phrase, skip_adverbs
from pkmwiki.extraction.prose.tokens import Token, Tokens, at, phrase_at
from pkmwiki.extraction.prose.vocabulary import is_a, is_condition, is_medicine, words

_FILE_NAME = re.compile(r"[a-z][\w/-]*[._]\w+")
LIFE = ("person", "pet", "condition", "belonging", "occasion")
_LIFE_CLASSES = ("dear", "belonging", "occasion")


def noun_class(tokens: Tokens, start: int, end: int | None = None) -> str:
    """The class of the noun phrase that starts here, by its last common nouns."""
    stop = noun_phrase(tokens, start)
    phrase = tokens[start : stop if end is None else min(stop, end)]
    nouns = [token.word for token in phrase if token.tag == "word"] or [token.word for token in phrase[-1:]]
    if any(is_condition(noun) or is_medicine(noun) for noun in nouns):
        return "dear"
    if phrase and _FILE_NAME.fullmatch(phrase[-1].text):
        return "artefact"
    for noun in reversed(nouns[-2:]):
        if is_a(noun, "person", "pet"):
            return "dear"
        for name in ("occasion", "belonging", "system"):
            if is_a(noun, name):
                return name
        if is_a(noun, "artefact", "passing") and noun == phrase[-1].word and phrase[-1].tag == "word":
            return "artefact" if is_a(noun, "artefact") else "passing"
    return "other"


def speaker_features(tokens: Tokens, syntax: Syntax) -> Iterator[str]:
    base, rest = syntax.base, skip_adverbs(tokens, syntax.verb + 1)
    following = at(tokens, rest)
    noun = noun_class(tokens, rest + (following.tag == "preposition"))
    if base == "be":
        lasting = syntax.tense != "past" or following.word in words("trait") | {"a", "an"}
        yield _state_feature(tokens, rest) if lasting else "was"
    elif noun != "artefact" and _is_way_of_life(tokens, syntax, rest):
        yield "lives"
    elif _is_wish(syntax, following):
        yield _wish_feature(tokens, syntax, rest)
    elif base == "get" and (following.word in words("trait") or (syntax.tense == "present" and is_habit(tokens))):
        yield "lives"  # "I'm getting married", "I often get cramps"
    elif base == "have" or (base == "get" and syntax.tense != "past"):
        yield f"has {_owned_class(tokens, syntax, rest, noun)}"
    else:
        feature = _action_feature(tokens, syntax, rest, noun)
        yield feature
        if noun in ("artefact", "passing") and not _outlasts_its_object(tokens, syntax, feature, noun):
            yield f"about {noun}"


def _is_way_of_life(tokens: Tokens, syntax: Syntax, rest: int) -> bool:
    """As in "I used to run", "I care for my father" and "I know Python"."""
    following = at(tokens, rest)
    if syntax.base == "know":
        return following.tag == "name" and at(tokens, noun_phrase(tokens, rest)).tag != "auxiliary"
    return f"{syntax.base}_{following.word}" in words("life_phrase")


def _is_wish(syntax: Syntax, following: Token) -> bool:
    if syntax.base in ("try", "attempt", "have", "suppose"):
        return following.word == "to"
    return syntax.tense == "unreal" if syntax.base in ("like", "love") else syntax.base in words("wanting_verb")


def _owned_class(tokens: Tokens, syntax: Syntax, rest: int, noun: str) -> str:
    owned = [token.word for token in tokens[rest : rest + 6]]
    if any(is_condition(word) for word in owned):
        return "dear"
    if "experience" in owned[:4]:
        return "belonging"
    passing = syntax.tense == "ongoing" or owned[:1] == ["some"] or any(is_a(word, "passing") for word in owned[:3])
    passing = passing or tokens[-1].word == "mind"
    return "passing" if noun == "other" and passing else noun


def _outlasts_its_object(tokens: Tokens, syntax: Syntax, feature: str, noun: str) -> bool:
    """ "I prefer short answers" and "I switched to soy milk" last, although answers and milk do not."""
    following = at(tokens, skip_adverbs(tokens, syntax.verb + 1)).word
    if (
        feature == "decides"
        or (syntax.base, syntax.tense) == ("work", "present")
        or syntax.base == "prefer"
        or is_habit(tokens[: syntax.verb])
    ):
        return True
    if (following, syntax.tense) == ("all", "present") or (
        feature == "lives" and _is_generic(tokens, syntax, syntax.verb + 1)
    ):
        return True
    is_team_habit = (tokens[syntax.subject].word, syntax.tense) == ("we", "present") and tokens[-1].tag == "name"
    if is_team_habit and syntax.finite == syntax.verb:
        return True  # "we track bugs in Jira"
    if feature == "changes":
        return following == "to" or (following in OWN and noun != "passing")
    return noun == "passing" and feature in ("lives", "likes", "does")


def is_habit(tokens: Tokens) -> bool:
    return any(token.word in words("habit") for token in tokens)


def _is_generic(tokens: Tokens, syntax: Syntax, rest: int) -> bool:
    """Whatever its verb, a simple present with a bare object tells what someone does: "I translate contracts"."""
    first, head = at(tokens, rest), at(tokens, noun_phrase(tokens, rest) - 1)
    simple = syntax.tense == "present" and syntax.finite == syntax.verb and syntax.base not in words("handling_verb")
    bare = first.tag == "word" and first.form != "ing" and first.word not in words("vague", "feeling", "pointer")
    return (
        simple and bare and (not is_a(head.word, "artefact") or head is not first or at(tokens, rest + 1).form == "ing")
    )


def _action_feature(tokens: Tokens, syntax: Syntax, rest: int, noun: str) -> str:
    if feature := _attitude_feature(tokens, syntax, rest, noun):
        return feature
    if _is_generic(tokens, syntax, rest):
        return "lives"
    on_task = _is_on_task(tokens, syntax, rest, noun)
    if syntax.tense in ("past", "perfect"):
        return _past_feature(tokens, syntax, rest, on_task)
    if on_task or (syntax.base == "keep" and at(tokens, rest).form == "ing"):
        return "works on the task"
    if syntax.tense == "present":
        return "lives" if syntax.base in words("life_verb") else "does"
    return "undertakes" if _is_undertaking(tokens, syntax, rest, noun) else "is doing"


def _attitude_feature(tokens: Tokens, syntax: Syntax, rest: int, noun: str) -> str:
    base, following = syntax.base, at(tokens, rest)
    if base in words("liking_verb") or (base == "find" and at(tokens, rest + 1).word in ("hard", "difficult")):
        return "likes"
    if base in words("deciding_verb") or (base, following.word) == ("go", "with"):
        return "decides"
    if syntax.tense == "present" and is_habit(tokens) and base in ("see", "forget", "worry"):
        return "does"
    if base in words("mental_verb") or base == "consider" or (base, following.word) == ("read", "about"):
        weighing = any(token.form == "ing" for token in tokens[rest : rest + 2]) or (
            base == "consider" and noun in LIFE
        )
        return "considers" if tokens[syntax.verb].form == "ing" and weighing else "thinks"
    return ""


def _is_on_task(tokens: Tokens, syntax: Syntax, rest: int, noun: str) -> bool:
    following = at(tokens, rest)
    if syntax.base == "write":
        return syntax.tense != "present" and is_a(at(tokens, noun_phrase(tokens, rest) - 1).word, "document")
    if (syntax.base, following.tag) in (("install", "name"), ("apply", "preposition"), ("do", "word")):
        return False
    of_life = noun in _LIFE_CLASSES or following.word in words("trait")
    return syntax.base in words("task_verb") and not of_life and not is_habit(tokens)


def _past_feature(tokens: Tokens, syntax: Syntax, rest: int, on_task: bool) -> str:
    following = at(tokens, rest).word
    if syntax.tense == "perfect" and syntax.base in words("attaining_verb") and at(tokens, rest).tag == "number":
        return "does"
    particle = any(token.word in words("particle") for token in tokens[syntax.verb + 1 : syntax.verb + 3])
    result = at(tokens, rest).tag == "number" or any(is_a(token.word, "artefact") for token in tokens[rest:][-1:])
    gained = syntax.base == "get" and following not in words("feeling") | {""} and not result
    if syntax.base in words("change_verb") or gained or (particle and not on_task and following != "out"):
        return "changes"
    if syntax.tense == "perfect" and syntax.base in words("life_verb") | {"do"} and following not in words("vague"):
        return "does"
    return "works on the task" if on_task else "did"


def _is_undertaking(tokens: Tokens, syntax: Syntax, rest: int, noun: str) -> bool:
    """Whether something under way, or to come, takes longer than the chat."""
    base, following = syntax.base, at(tokens, rest)
    if (base, following.tag) == ("make", "word") and not is_habit(tokens):
        return False  # "I'm making soup"
    if syntax.tense == "future" and not is_habit(tokens):
        return base in words("project_verb", "change_verb")
    if base in words("project_verb", "life_verb", "change_verb") or tokens[syntax.verb - 1].word == "been":
        return True
    travelling = (base, following.word, at(tokens, rest + 1).tag) == ("go", "to", "name")
    of_life = noun in _LIFE_CLASSES or following.word in words("trait") | OWN
    return travelling or (of_life and syntax.tense == "ongoing")


def _state_feature(tokens: Tokens, start: int) -> str:
    """What follows "I am"."""
    start += 2 * (at(tokens, start + 1).word in ("bit", "little")) + (at(tokens, start).word == "so")
    first, second, third = (at(tokens, start + step) for step in range(3))
    if second.word in ("one", "need", "here") or third.word in ("knowing", "how", "what"):
        return "feels"  # "the one who", "in need of", "new here", "interested in how"
    if first.word in words("trait") or first.word == "from" or f"{first.word}-{second.word}" in words("trait"):
        return "is trait"
    if first.word == "back" and second.word in ("in", "on", "at", "to", "with"):
        return "is somewhere"
    if (first.word, second.word) == ("done", "with") and noun_class(tokens, start + 2) in _LIFE_CLASSES:
        return "changes"
    if first.word in words("feeling") or first.word.endswith("%"):
        return "feels"
    if first.word in ("a", "an", "the", "someone") or first.tag in ("number", "name"):
        return "is a"
    if first.tag == "preposition":
        briefly = first.word in ("about", "up") or (first.word, second.word) in (("at", "the"), ("off", "to"))
        briefly = briefly or third.word in ("meeting", "call")
        return "feels" if briefly or noun_class(tokens, start + 1) in ("passing", "artefact") else "is somewhere"
    phrase = tokens[start : noun_phrase(tokens, start)]
    is_role = any(is_a(token.word, "person", "entities.words.trades") for token in phrase[-1:])
    return "is a" if is_role else "is something"


def _wish_feature(tokens: Tokens, syntax: Syntax, rest: int) -> str:
    """Tells "I want to become a nurse" from "I want a regex"."""
    rest = skip_adverbs(tokens, rest + (at(tokens, rest).word in ("to", "on")))
    verb, after = at(tokens, rest), at(tokens, rest + 1)
    noun = noun_class(tokens, rest + 1)
    if syntax.base in ("plan", "aim", "intend"):
        return "has a goal" if noun != "artefact" else "wants"
    if _changes_life(tokens, rest) or phrase_at(tokens, rest, "bettering"):
        return "has a goal"
    if verb.form and verb.base in words("goal_verb") and after.tag != "question":
        return "wants" if after.word in ("more", "about") or noun in ("artefact", "passing") else "has a goal"
    purposes = {token.word for before, token in pairwise(tokens[rest:]) if before.word == "to"}
    if purposes & {"learn", "become"} or (verb.word, after.word) == ("improve", "my"):
        return "wants to undertake"
    if after.word in ("sure", "out") or after.tag == "question" or noun == "artefact":
        return "wants"
    # The verbs of tasks are few and listed, so one that no list knows more likely names an undertaking.
    unlisted = tokens[rest - 1].word == "to" and verb.tag == "word" and not verb.form
    return "wants to undertake" if unlisted or verb.base in words("project_verb") - words("light_verb") else "wants"


def _changes_life(tokens: Tokens, index: int) -> bool:
    """ "find a job", "get pregnant", "be a pilot"."""
    verb, after = at(tokens, index), at(tokens, index + 1)
    changing = verb.base in words("change_verb") or verb.base in ("get", "find")
    if changing and any(is_a(token.word, "calling") for token in tokens[index + 1 : index + 5]):
        return True
    role = verb.word in ("be", "work") and after.word in ("a", "an", "as")
    return role or after.word in words("trait") - words("modifying_trait")
