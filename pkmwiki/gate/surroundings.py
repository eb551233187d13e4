"""Tell whether a clause still says the same when it is lifted out of its sentence.

The words that can take a statement back are an open class, so these checks list what is harmless and doubt the rest.
"""

from pkmwiki.gate.stance import REACH, clause_end, clause_start
from pkmwiki.gate.words import BREAKS, QUESTION_MARKS, SENTENCE_ENDS, Lexicon, lexicon, tokens
from pkmwiki.language import guess_language, parse
from pkmwiki.language import words as listed

_SUBJECTS = frozenset({"i", "we", "my", "our", "it", "he", "she", "they"})
_AFTERTHOUGHT = 3  # words, as in "says my mother"


def is_idle(words: list[str], known: Lexicon, english: bool) -> bool:
    return all(word in BREAKS or (english and word in known.filler) for word in words)


def is_preamble(words: list[str], known: Lexicon, english: bool) -> bool:
    return is_idle([word for word in words if word not in known.greeting], known, english)


def opens_freely(words: list[str], index: int, known: Lexicon, english: bool) -> bool:
    """Whether a statement starts here, and not the tail of one such as "I dreamt I was a pilot"."""
    opening = clause_start(words, index, known)
    lead = [word for word in words[opening:index] if word not in known.greeting]
    verb = [word for word in words[opening:index] if word != "that"][-1:]
    is_reminder = not known.factive.isdisjoint(verb) and (words[index - 1] == "that" or lead == ["turns", "out"])
    # "My sister Mira lives in Ghent" says that Mira does.
    names_a_role = len(lead) == 2 and lead[0] in ("my", "our") and words[index] not in known.function
    if not (is_idle(lead, known, english) or is_reminder or names_a_role):
        return False
    start = max((at + 1 for at in range(opening) if words[at] in SENTENCE_ENDS), default=0)
    if is_preamble(words[start:opening], known, english):
        return True
    *earlier, link = words[start:opening]
    if link != "but" and not (known.reporting | known.fiction | known.hedge | known.belief).isdisjoint(earlier):
        return False
    if link in known.binding or link in known.asking:
        return False
    spelled = [word for word in earlier if word not in BREAKS]
    if link == "and":
        # "My brother and I own a boat" has one subject.
        return len(spelled) > 3 or not (known.auxiliary | {"i", "we"}).isdisjoint(spelled)
    if link in known.joint:
        return True
    # After a comma: "By the way, ..." and "I moved, ..." are harmless, and "Worst case, ..." is not.
    if (known.greeting | known.filler | known.aside).issuperset(spelled):
        return True
    if english:
        return spelled[0] in ("i", "we")
    # Where a subject may be left out, a clause without one could be about anyone named before it.
    language = _listed_language(words)
    speaks_of_self = bool(language) and listed("gate.first_person", language=language) >= {spelled[0], words[index]}
    return speaks_of_self and known.condition.isdisjoint(spelled)


def closes_freely(words: list[str], index: int, claim: list[str], known: Lexicon, english: bool) -> bool:
    """Whether the statement is over here, and is not narrowed as in "I eat everything but fish"."""
    closing = clause_end(words, index, known)
    is_linked = closing == index + 1 < len(words) and words[index] in known.trailing
    if not (is_linked or is_idle(words[index:closing], known, english)):
        return False
    end = next((at for at in range(closing, len(words)) if words[at] in SENTENCE_ENDS), len(words))
    rest = [word for word in words[closing:end] if word not in BREAKS]
    if not rest:
        return QUESTION_MARKS.isdisjoint(words[closing : end + 2])
    link, following = rest[0], rest[1:2]
    if link in ("and", "but"):
        new_clause = not (_SUBJECTS | known.auxiliary | known.asking).isdisjoint(following)
        return new_clause or (link == "and" and known.negation.isdisjoint(claim))
    if link in known.joint and words[closing] == link:
        return link not in known.binding and link not in known.asking
    if not english:
        if link in known.joint or not QUESTION_MARKS.isdisjoint(words[end : end + 1]):
            return True
        return bool(_listed_language(words)) and not _takes_back(words[closing + 1 : end], known)
    corrects = not known.correction.isdisjoint(rest[:2])
    return not corrects and link not in known.framing | known.negation | known.binding


def _listed_language(words: list[str]) -> str:
    """The language of a sentence, if we have its lists of the words that take a statement back."""
    language = guess_language(" ".join(words))
    return language if language and listed("gate.framing", language=language) else ""


def _takes_back(rest: list[str], known: Lexicon) -> bool:
    """For what follows a comma outside English. Most of it is harmless: Chinese joins whole sentences with commas."""
    clause = rest[: clause_end(rest, 0, known)]
    is_afterthought = len(clause) <= _AFTERTHOUGHT and not (known.negation | known.reporting | known.hedge).isdisjoint(
        clause
    )
    narrows = not (known.framing | known.condition | known.reporting).isdisjoint(clause[:1])
    return is_afterthought or narrows or not (known.fiction | known.joke | known.correction).isdisjoint(rest)


def is_framed(text: str, start: int, end: int) -> bool:
    """Whether the sentence before makes fiction of the quote, or the one after takes it back."""
    known = lexicon()
    doc = parse(text)
    earlier = [sentence for sentence in doc.sentences_in(start - REACH, start) if sentence.end <= start]
    later = [sentence for sentence in doc.sentences_in(end, end + REACH) if sentence.start >= end]
    before = tokens(earlier[-1].text[-REACH:]) if earlier else []
    after = tokens(later[0].text[:REACH]) if later else []
    before, after = ([word for word in side if word not in SENTENCE_ENDS] for side in (before, after))
    # A line that ends in "not" was only wrapped.
    wrapped = bool(before) and earlier[-1].text[-1].isalpha() and before[-1] in known.negation
    doubts = known.negation | known.joke | known.hedge | known.correction
    retracts = (len(after) <= 3 and not doubts.isdisjoint(after)) or not known.joke.isdisjoint(after)
    return wrapped or retracts or not known.fiction.isdisjoint(before)
