"""Find the subject and the verb of a clause."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, phrase_at
from pkmwiki.extraction.prose.values import is_date
from pkmwiki.extraction.prose.vocabulary import is_a, words

BE = frozenset({"am", "is", "are", "was", "were", "be", "been", "being"})
HAVE = frozenset({"have", "has", "had"})
SPEAKER = frozenset({"i", "we"})
OWN = frozenset({"my", "our"})
FIRST_PERSON = SPEAKER | OWN | {"me", "us"}
NOUN_OPENERS = frozenset({"determiner", "possessive"})
_ENDS = ("mark", "", "conjunction")
_MAX_SUBJECT = 12
_UNREAL = frozenset({"would", "could", "should", "might", "may", "must"})


class Syntax(NamedTuple):
    """Positions in a clause's tokens."""

    subject: int
    finite: int  # the first word after the subject that is a verb or an auxiliary
    verb: int  # the main verb
    base: str
    tense: str  # present, past, perfect, ongoing, future or unreal


@dataclass(slots=True)
class Clause:
    mood: str  # statement, question, order, standing (an order for good), unreal or fragment
    start: int  # in the sentence
    verb: int  # no clause starts before this position
    lead: list[Token] = field(default_factory=list)  # the subject that it shares or leaves out
    link: str = ""  # joining, given, supposing, relative, or empty
    remember: bool = False
    tokens: list[Token] = field(default_factory=list)


def skip_adverbs(tokens: Tokens, index: int) -> int:
    while (token := at(tokens, index)).tag in ("adverb", "negation") or _is_adverb(token, tokens, index + 1):
        index += 1
    return index


def _is_adverb(token: Token, tokens: Tokens, following: int) -> bool:
    if token.word in ("no", "both", "all"):
        after = at(tokens, following)
        return after.word == "longer" or (token.word != "no" and bool(after.form))
    unlisted = token.tag == "word" and not token.form and token.word.endswith("ly")
    return unlisted and at(tokens, following).form in ("past", "ing")


def syntax_at(tokens: Tokens, start: int = 0) -> Syntax | None:
    """The syntax of the statement that starts here, if one does."""
    finite = _finite_verb(tokens, start)
    return None if finite is None else _verb_group(tokens, start, finite)


def _finite_verb(tokens: Tokens, start: int) -> int | None:
    first = at(tokens, start)
    if first.tag == "subject" or (first.word in ("this", "that") and at(tokens, start + 1).form in ("s", "past")):
        if at(tokens, start + 1).word != "and":
            index = skip_adverbs(tokens, start + 1)
            verb = at(tokens, index)
            fits = verb.tag == "auxiliary" or verb.form or (first.word in SPEAKER and verb.tag in ("word", "name"))
            return index if fits else None
    elif first.tag not in CONTENT and first.tag not in NOUN_OPENERS and first.word not in ("me", "first"):
        return None
    index = start + 1
    while index < min(len(tokens), start + _MAX_SUBJECT):
        token = tokens[index]
        if token.tag == "auxiliary":
            return None if token.word in ("be", "been", "being") or tokens[index - 1].word in ("to", "and") else index
        if token.form and _is_finite(tokens, index):
            return index
        if token.word == "," and (after := _after_apposition(tokens, index)):
            return after
        if token.tag == "subject" and tokens[index - 1].word == "and":
            # Two people together take "are", so in "French and I am ..." a new clause has begun.
            return None if at(tokens, index + 1).word in ("am", "was") else _finite_verb(tokens, index)
        if token.tag in ("subject", "question", "mark", "object") or token.word == "that":
            return None
        if (token.tag == "conjunction" and token.word != "and") or _opens_infinitive(tokens, index):
            return None
        index += 1
    return None


def _opens_infinitive(tokens: Tokens, index: int) -> bool:
    verb, after = at(tokens, index + 1), at(tokens, index + 2)
    return tokens[index].word == "to" and verb.form == "base" and after.tag != "auxiliary" and not after.form


def _after_apposition(tokens: Tokens, comma: int) -> int | None:
    """The verb after a subject such as "my sister, Mira,"."""
    if at(tokens, comma + 1).tag not in ("name", "number", "determiner", "possessive", "atom"):
        return None
    for index in range(comma + 2, min(comma + 8, len(tokens))):
        if tokens[index].word == ",":
            verb = skip_adverbs(tokens, index + 1)
            fits = at(tokens, verb).tag == "auxiliary" or at(tokens, verb).form in ("s", "past")
            return verb if fits else None
        if tokens[index].tag == "auxiliary":
            break
    return None


def _is_finite(tokens: Tokens, index: int) -> bool:
    """Whether a word that could be a noun or a verb is the verb here."""
    token, after = tokens[index], at(tokens, index + 1)
    back = index - 1
    while back > 0 and tokens[back].tag in ("adverb", "negation"):
        back -= 1
    before = tokens[back]
    if before.tag not in CONTENT and before.tag != "aside":
        return False
    if before.word.endswith("ly") and token.form == "past" and len(before.word) > len("assembly"):
        return back > 1 and tokens[back - 1].tag in CONTENT  # "my carefully chosen tools" has no verb
    if (
        token.form in ("ing", "participle")
        or (after.word == "of" and token.base not in ("consist", "die"))
        or after.tag == "auxiliary"
    ):
        return False
    if token.form == "past" or token.word == "quit":
        return after.word != "by" and (
            token.word not in words("describing")
            or after.tag in NOUN_OPENERS
            or after.word in words("particle")
            or (after.word, at(tokens, index + 2).word) == ("to", "be")
        )
    if token.form == "either" and (
        after.tag in ("name", "number", "preposition", "object") or after.tag in NOUN_OPENERS
    ):
        return True
    if before.tag == "number" and at(tokens, back - 1).tag not in ("name", "word"):
        return False
    ahead = index + 1
    while at(tokens, ahead).tag in CONTENT and ahead < index + 3:
        ahead += 1
    if at(tokens, ahead).word in ("is", "are", "was", "has") or (after.tag in _ENDS and after.word != ":"):
        return False
    if token.form == "s":
        if (
            after.word == "to"
            and at(tokens, index + 2).form
            and token.base not in words("wanting_verb", "project_verb")
        ):
            return False
        return (
            not is_a(token.word, "artefact", "occasion", "document")
            or before.tag == "name"
            or after.tag in NOUN_OPENERS
        )
    plural = before.word.endswith("s") and not before.word.endswith("ss") and before.tag == "word"
    return plural or before.word in ("children", "people") or at(tokens, back - 1).word == "and"


def _verb_group(tokens: Tokens, start: int, finite: int) -> Syntax:
    verb, helpers = finite, []
    while tokens[verb].tag == "auxiliary":
        ahead = skip_adverbs(tokens, verb + 1)
        if not _continues(tokens[verb], at(tokens, ahead)):
            break
        helpers.append(tokens[verb].word)
        verb = ahead
    main = tokens[verb]
    if main.word in ("going", "had") and at(tokens, verb + 1).word == "to":
        ahead = skip_adverbs(tokens, verb + 2)
        if at(tokens, ahead).form in ("base", "either") or at(tokens, ahead).tag == "auxiliary":
            # "I had to sell" tells what happened, and "I was going to sell" what did not.
            helper = "did" if main.word == "had" else "would" if helpers[:1] in (["was"], ["were"]) else "will"
            helpers, verb, main = [helper], ahead, tokens[ahead]
    base = "be" if main.word in BE else "have" if main.word in HAVE else main.base
    if main.word == "got" and helpers and helpers[-1] in HAVE:
        return Syntax(start, finite, verb, "have", "present")
    return Syntax(start, finite, verb, base, _tense(main, helpers))


def _continues(auxiliary: Token, token: Token) -> bool:
    if auxiliary.word in BE:
        state = token.word in words("feeling", "trait") or token.word == "left"  # "left handed"
        return token.form in ("ing", "past", "participle") and not state
    if auxiliary.word in HAVE:
        return token.word in ("been", "had", "done", "run", "come", "become") or token.form in _PERFECT
    if auxiliary.word in ("do", "does", "did"):
        return token.word in ("have", "do") or token.form in ("base", "either")
    return token.tag in ("auxiliary", "word")


_PERFECT = ("past", "participle", "either")


def _tense(main: Token, helpers: list[str]) -> str:
    first = helpers[0] if helpers else main.word
    if first in _UNREAL:
        return "unreal"
    if first in ("will", "shall"):
        return "future"
    if first in ("was", "were", "did", "had"):
        return "past"
    if main.form == "ing":
        return "ongoing"
    if helpers:
        return "perfect" if first in HAVE else "present"
    return "past" if main.form in ("past", "participle") or main.word in ("quit", "put", "set", "cut") else "present"


def asks(tokens: Tokens, index: int) -> bool:
    """Whether a question opens here, by its word order."""
    first, second = at(tokens, index), at(tokens, index + 1)
    if first.tag == "preposition" and second.word in ("what", "which"):
        return True
    if first.tag == "question":
        return first.word != "when" or second.tag == "auxiliary" or second.word == "to"
    if first.tag != "auxiliary" or first.word in ("been", "being", "be"):
        return False
    if second.tag == "negation":
        second = at(tokens, index + 2)
    if second.word in ("have", "be", "been"):  # "..., might not have liked it" goes on from an earlier subject
        return False
    if first.word in ("have", "had", "am", "was", "do", "did", "will"):  # "have a dog" only lacks its subject
        return second.tag == "subject" or (first.word in ("do", "did", "will") and second.tag in NOUN_OPENERS)
    return True


def noun_phrase(tokens: Tokens, start: int) -> int:
    """Where the noun phrase that starts here ends, before any preposition."""
    index = start
    while at(tokens, index).tag in NOUN_OPENERS or at(tokens, index).tag == "adverb":
        index += 1
    first = index
    while at(tokens, index).tag in CONTENT or at(tokens, index).tag == "genitive":
        token = tokens[index]
        if index > first and (token.word in words("describing", "day") or token.word in ("like", "last", "next")):
            break
        verbal = token.form in ("ing", "past") and not is_a(token.word, "occasion", "belonging")
        if index > first and verbal and at(tokens, index + 1).tag != "word":
            break
        index += 1
    return index


def after_hedge(tokens: Tokens, start: int = 0) -> int:
    """Where a statement starts, behind "I think" or a phrase such as "since the move"."""
    if length := phrase_at(tokens, start, "hedge"):
        after = start + length + (at(tokens, start + length).word == "that")
        return after if syntax_at(tokens, after) else start
    first = at(tokens, start)
    if first.tag == "subject":
        return start
    timed = first.word in ("last", "next", "this", "every", "most") and is_a(at(tokens, start + 1).word, *_TIMES)
    timed = timed or first.word in words("day") or at(tokens, start + 2).word == "ago"
    if first.tag in ("preposition", "adverb") or first.word in ("when", "while", "being") or timed:
        inner = first.word in ("when", "while", "after", "before") and at(tokens, start + 1).tag == "subject"
        for index in range(start + 1 + inner, min(start + 14, len(tokens))):
            token, before = tokens[index], tokens[index - 1]
            if token.word == "," and not is_date(tokens, index + 1):
                return index + 1 if syntax_at(tokens, index + 1) else start
            if first.word == "to" and token.word in OWN:
                break  # "to make sure my ... are right" is a purpose
            opens = token.word in SPEAKER or (token.word in OWN and before.tag in ("word", "adverb") and not inner)
            if opens and syntax_at(tokens, index):
                return index
            if (token.tag in ("auxiliary", "question") or token.word in ("since", "because")) and not inner:
                break
    return start


_TIMES = ("period", "dates.weekday")


def read_syntax(tokens: Tokens, start: int = 0) -> Syntax | None:
    return syntax_at(tokens, after_hedge(tokens, start))
