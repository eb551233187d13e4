"""Tell whether a clause still says the same when it is lifted out of its sentence.

The words that can take a statement back are an open class, so these checks list what is harmless and doubt the rest.
"""

from pkmwiki.gate.stance import REACH, clause_end, clause_start
from pkmwiki.gate.words import BREAKS, QUESTION_MARKS, SENTENCE_ENDS, Lexicon, lexicon, tokens
from pkmwiki.language import parse

_SUBJECTS = frozenset({"i", "we", "my", "our", "it", "he", "she", "they"})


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
    return (known.greeting | known.filler | known.aside).issuperset(spelled) or (english and spelled[0] in ("i", "we"))


def closes_freely(words: list[str], index: int, claim: list[str], known: Lexicon, english: bool) -> bool:
    """Whether the statement is over here, and is not narrowed as in "I eat everything but fish"."""
    closing = clause_end(words, index, known)
    if not is_idle(words[index:closing], known, english):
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
        return link in known.joint or not QUESTION_MARKS.isdisjoint(words[end : end + 1])
    corrects = not known.correction.isdisjoint(rest[:2])
    return not corrects and link not in known.framing | known.negation | known.binding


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
