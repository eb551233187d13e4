"""Judge whether a statement says something lasting about the speaker's world.

A statement is described by features: what its subject and verb are, which kinds of value it holds, what the message
around it is like. Each feature has a weight in weights.py, and the statement is kept when they add up to `keep`.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pkmwiki.extraction.prose.pronouns import loose_pronoun
from pkmwiki.extraction.prose.speaker_features import LIFE, speaker_features
from pkmwiki.extraction.prose.syntax import BE, OWN, SPEAKER, Syntax, noun_phrase, read_syntax, skip_adverbs
from pkmwiki.extraction.prose.third_party_features import third_party_features
from pkmwiki.extraction.prose.tokens import CONTENT, Tokens, at, has_phrase
from pkmwiki.extraction.prose.values import values_in
from pkmwiki.extraction.prose.vocabulary import is_a, is_condition, is_medicine, words
from pkmwiki.extraction.prose.weights import THRESHOLD, WEIGHTS

MAX_MOOD = 7
_PARTICULARS = frozenset({"name", "number", "amount"})
_DOUBTFUL = ("unreal", "asks", "hearsay", "for a day", "to the assistant", "points at the message")
_NO_NEWS = frozenset(
    {*_DOUBTFUL, "wants", "thinks", "feels", "has artefact", "general subject", "no verb", "task state"}
)
_YOU = frozenset({"you", "your", "yourself"})
_KINDS = {"is a": "identity", "is trait": "identity", "likes": "preference", "decides": "decision"}


def margin(features: Iterable[str]) -> float:
    """At zero or above, the statement is worth keeping."""
    return sum(WEIGHTS[feature] for feature in features) - THRESHOLD


def kind_of(tokens: Tokens, features: list[str]) -> str:
    syntax = read_syntax(tokens)
    opening = [token.word for token in tokens[:4]]
    if "favorite" in opening or "favourite" in opening:
        return "preference"
    if opening[:2] in (["my", "name"], ["my", "pronouns"], ["call", "me"]):
        return "identity"
    if kind := next((_KINDS[feature] for feature in features if feature in _KINDS), ""):
        return kind
    if any(token.word.startswith(("http://", "https://")) for token in tokens):
        return "reference"
    if "future" in features or "has a goal" in features or "wants to undertake" in features:
        return "plan"
    return "event" if syntax and syntax.tense == "past" else "fact"


def features_of(tokens: Tokens) -> list[str]:
    syntax = read_syntax(tokens)
    if not syntax:
        milestone = at(tokens, 0).word in words("counting") and is_a(at(tokens, 1).word, "period")
        streak = at(tokens, 0).tag == "number" and is_a(at(tokens, 1).word, "period")  # "100 days sober"
        milestone = milestone or (streak and at(tokens, 2).word in words("trait"))
        return ["milestone", *_content_features(tokens, tokens)] if milestone and len(tokens) > 2 else ["no verb"]
    speaker = tokens[syntax.subject].word != "the" and any(
        t.word in SPEAKER for t in tokens[syntax.subject : syntax.finite]
    )
    features = list(speaker_features(tokens, syntax) if speaker else third_party_features(tokens, syntax))
    said = tokens[syntax.verb + 1 :]
    telling = [token for token in (said if speaker else tokens) if token.tag in CONTENT]
    passive = any(token.word in BE or token.base == "get" for token in tokens[syntax.finite : syntax.verb])
    if syntax.base in words("transitive_verb") and not passive and syntax.tense != "present":
        features += ["no object"] if at(said, at(said, 0).word == "out").word in ("by", "on", "after", "") else []
    if all(token.word in words("vague") for token in telling) and not _needs_no_object(features, said):
        features.append("says nothing")
    if features[0] == "feels" and len(said) < MAX_MOOD and values_in(said) <= {"name", "acronym"}:
        features.append("says nothing")  # "I'm worried about my Kindle"
    return [*features, *_stance_features(tokens, syntax), *_content_features(tokens, said)]


def news_features(tokens: Tokens, features: list[str], personal: bool) -> Iterator[str]:
    """In a short message, a statement with a value is mostly news, whatever its verb."""
    if not values_in(tokens) - {"acronym"} or not _NO_NEWS.isdisjoint(features):
        return
    arrives = any(t.word in words("arriving") and values_in(tokens[n + 1 : n + 3]) for n, t in enumerate(tokens))
    arrives = arrives and any(t.form in ("past", "participle", "either") or t.word in ("up", "down") for t in tokens)
    if arrives or any(token.word in words("change", "elapsed") for token in tokens):
        yield "news of a change"
        # Only the wiki knows what cost less before "they put it up to 55", so such a statement keeps its pronoun.
        yield from ("pronoun forgiven" for feature in features if feature in ("loose pronoun", "pronoun subject"))
    elif personal and "task word" not in features:
        yield "news"


def _needs_no_object(features: list[str], said: Tokens) -> bool:
    """ "I quit" and "I knit" are whole."""
    bare = all(token.tag == "adverb" or token.word in ("anyone", "a", "lot", "any", "more") for token in said)
    return "changes" in features or (bare and features[0] in ("lives", "does", "undertakes"))


def _stance_features(tokens: Tokens, syntax: Syntax) -> Iterator[str]:
    """Whether the speaker vouches for the statement, and for how long."""
    said = tokens[syntax.verb + 1 :]
    present = {token.word for token in said}
    polite = syntax.base in ("like", "love", "prefer") and "if" not in present
    feared = at(said, skip_adverbs(said, 0)).word in words("feeling") and present & {"might", "would", "could"}
    averted = tokens[syntax.verb - 1].word in ("almost", "nearly") and syntax.tense == "past"
    believed = _is_believed(tokens, syntax)
    if (syntax.tense == "unreal" and not polite) or feared or averted or believed or present & words("someday"):
        yield "unreal"
    elif syntax.tense == "future":
        yield "unreal" if present & {"if", "unless"} else "future"
    start = 2 if [token.word for token in said[:2]] == ["to", "know"] else skip_adverbs(said, 0)
    opening = said[start : start + 2]
    skill = syntax.base in ("learn", "know") and at(opening, 1).word == "to" and syntax.tense == "past"
    if any(token.word in ("if", "whether", "how", "what", "why") for token in opening) and not skill:
        yield "asks"
    just_now = "ago" in present and not present.isdisjoint(words("moment"))
    if just_now or (syntax.base in words("state_verb") and _is_of_a_day(tokens, said)):
        yield "for a day"
    about_self = at(said, at(said, 0).word == "that").word in SPEAKER | OWN
    if syntax.base in words("hearsay_verb") and (at(said, 0).word == "that" or read_syntax(said)) and not about_self:
        yield "hearsay"
    elif loose_pronoun(tokens, syntax) is not None or _points_elsewhere(tokens, syntax):
        yield "loose pronoun"
    if (
        tokens[syntax.finite].word == "can"
        and at(tokens, syntax.finite + 1).tag != "negation"
        and syntax.base != "speak"
    ):
        yield "can"


def _is_believed(tokens: Tokens, syntax: Syntax) -> bool:
    """ "Mum thinks I'm vegan" and "the ad said I won", but not "my doctor said I have asthma"."""
    subject, said = tokens[syntax.subject : syntax.finite], tokens[syntax.verb + 1 :]
    if syntax.base in words("believing_verb"):
        return subject[0].word not in SPEAKER
    verb = at(said, 0).base if syntax.base == "keep" else syntax.base  # "keeps saying"
    reported = verb in ("say", "tell") and any(token.word in SPEAKER | OWN for token in said[:3])
    reported = reported or (syntax.base in ("write", "text") and at(said, 0).word == "i")
    vouched = subject[0].word in SPEAKER or any(is_a(token.word, "authority") for token in subject)
    return reported and not vouched


def _points_elsewhere(tokens: Tokens, syntax: Syntax) -> bool:
    """Whether a "this" or "that" stands for something that the statement does not name."""
    said = tokens[syntax.verb + 1 :]
    if tokens[-1].word in ("this", "that", "former", "latter", "accordingly"):
        return True
    if at(said, 0).word == "there" and syntax.base == "be" and len(said) < 5:
        return True  # "I've been there 6 years"
    if at(said, 0).word not in ("this", "these", "that", "those", "one") or is_a(
        at(said, 1).word, "period", "dates.weekday"
    ):
        return False
    if (at(said, 0).word, at(said, 1).word) == ("one", "of"):
        return False
    bare = at(said, 1).tag in ("preposition", "adverb", "conjunction", "mark") or at(said, 1).word in words("day")
    return bare or syntax.base in words("liking_verb")


def _is_of_a_day(tokens: Tokens, said: Tokens) -> bool:
    """ "I'm tired today", but not "my exam is today" or "I'm 40 today"."""
    lasting = any(is_a(token.word, *LIFE[:3], "occasion", "trait") or token.tag in ("number", "name") for token in said)
    lasting = lasting or len(said) == 1 or any(is_a(token.word, "occasion") for token in tokens)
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


def _content_features(tokens: Tokens, said: Tokens) -> Iterator[str]:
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
    if habits - {"every"} or (habits and any(is_a(word, "period", "dates.weekday") for word in present)):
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
        if pointing and not is_a(at(tokens, index + 1).word, "period", "dates.weekday"):
            yield "points at the message"
            break
