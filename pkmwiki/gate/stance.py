"""Check that a claim keeps the "not", the "maybe", the "if" and the question mark of the sentence it came from."""

from difflib import SequenceMatcher
from typing import NamedTuple

from pkmwiki.gate.words import BREAKS, QUESTION_MARKS, SENTENCE_ENDS, Lexicon, find, is_english, lexicon, root, tokens
from pkmwiki.language import parse

REACH = 300  # characters read on either side of a quote, so that a message without full stops costs no more
_WONDERING = frozenset({"wonder", "wondering", "sure", "unsure"})
_OWNED = frozenset({"my", "our"})
_SUBJECTS = frozenset({"i", "we", "my", "our", "the", "it", "he", "she", "they", "that"})


class Passage(NamedTuple):
    """The whole sentences around a quote, which stands at words[start:end]."""

    words: list[str]
    start: int
    end: int


def passage(text: str, offset: int, quote: str) -> Passage:
    stop = offset + len(quote.rstrip())
    around = parse(text).sentences_in(offset, stop)
    start, end = (around[0].start, around[-1].end) if around else (offset, stop)
    before = tokens(text[max(start, offset - REACH) : offset])
    quoted = tokens(text[offset:stop])
    after = tokens(text[stop : min(end, stop + REACH)])
    return Passage(before + quoted + after, len(before), len(before) + len(quoted))


def changed_stance(claim: list[str], source: Passage, *, may_ask: bool = False) -> str:
    """The cause for which the claim says more, or other, than its sentence; empty if it does not."""
    words, every = source.words, lexicon()
    marks = (every.negation, every.hedge, every.belief, every.condition, every.joke, QUESTION_MARKS)
    if all(mark.isdisjoint(words) for mark in marks) and words[0] not in every.auxiliary:
        return "" if every.negation.isdisjoint(claim) else "negation-changed"
    if is_owned(claim, words):
        return ""
    english = is_english(words)
    known = lexicon(english_only=english)
    blocks = _shared_blocks([word for word in claim if word not in BREAKS], source, known)
    if not blocks:
        return ""
    if english and _is_presupposed(source, known):
        rest = Passage(words[source.start :], 0, source.end - source.start)
        return changed_stance(claim, rest, may_ask=True)
    first, last = blocks[0][0], blocks[-1][1]
    # English puts "not" and "maybe" before what they govern; other languages may put them last.
    governed = sorted(
        {
            index
            for start, end in blocks
            for index in range(clause_start(words, start, known), end if english else clause_end(words, end, known))
        }
    )
    denials = sum(_denies(words, index, known) for index in governed)
    claimed = sum(_denies(claim, index, known) for index in range(len(claim)))
    if denials > claimed or claimed > sum(word in known.negation for word in words[governed[0] : source.end]):
        return "negation-changed"
    if known.condition.isdisjoint(claim) and _is_conditional(words, first, last, claim, known):
        return "condition-dropped"
    tail = words[last:]
    afterthought = range(last, len(words)) if len(tail) <= 5 else range(0)
    if any(
        _hedges(words, index, known) and root(words[index]) not in map(root, claim)
        for index in (*governed, *afterthought)
    ):
        return "hedge-dropped"
    return "question" if not may_ask and _is_asked(words, first, last, known) else ""


def is_owned(claim: list[str], words: list[str]) -> bool:
    """Whether the claim is "I have a dog" and the sentence speaks of "my dog", which holds whatever it says of it.

    The same goes for "My aunt has a dog" and "my aunt's dog".
    """
    known = lexicon(english_only=True)
    said = [word for word in claim if word not in BREAKS and word not in ("a", "an")]
    if said[:2] == ["i", "have"] and said[2:]:
        phrase = ["my", *said[2:]]
    elif said[:1] == ["my"] and said[2:3] == ["has"] and said[3:]:
        phrase = [*said[:2], "s", *said[3:]]
    else:
        return False
    at = find(phrase, words)
    following = words[at + len(phrase) : at + len(phrase) + 1]
    is_whole = (BREAKS | known.auxiliary | known.relative).issuperset(following)  # not "my dog allergy"
    return at >= 0 and is_whole and (known.fiction | known.negation).isdisjoint(words[:at])


def clause_start(words: list[str], index: int, known: Lexicon) -> int:
    while index and words[index - 1] not in BREAKS and words[index - 1] not in known.joint:
        index -= 1
    return index


def clause_end(words: list[str], index: int, known: Lexicon) -> int:
    while index < len(words) and words[index] not in BREAKS and words[index] not in known.joint:
        index += 1
    return index


def _shared_blocks(claim: list[str], source: Passage, known: Lexicon) -> list[tuple[int, int]]:
    """The runs of the quote that the claim repeats, leaving out those of function words alone."""
    places = [index for index in range(source.start, source.end) if source.words[index] not in BREAKS]
    quoted = [source.words[index] for index in places]
    whole = find(claim, quoted)
    if whole >= 0:
        return [(places[whole], places[whole + len(claim) - 1] + 1)]
    return [
        (places[start], places[start + size - 1] + 1)
        for _, start, size in SequenceMatcher(None, claim, quoted, autojunk=False).get_matching_blocks()
        if not known.function.issuperset(quoted[start : start + size])
    ]


def _is_presupposed(source: Passage, known: Lexicon) -> bool:
    """Whether the quote holds whatever its sentence doubts or denies, as "with my thesis" or "Mira, who is a nurse"."""
    quoted = source.words[source.start : source.end]
    if not source.start or quoted[0] in ("i", "we"):
        return False
    described = find([",", "which"], quoted[:8]) > 0 or find([",", "who"], quoted[:8]) > 0
    before, after = source.words[max(0, source.start - 2) : source.start], source.words[source.end : source.end + 1]
    # So does the subject of "I wonder if my budget of $420 is enough".
    is_asked_about = before[-1] in ("if", "whether") and before[0] in _WONDERING and known.auxiliary.isdisjoint(quoted)
    is_subject = is_asked_about and not known.auxiliary.isdisjoint(after)
    return described or ((before[-1] in known.preposition or is_subject) and quoted[0] in _OWNED)


def _denies(words: list[str], index: int, known: Lexicon) -> bool:
    following = words[index + 1] if index + 1 < len(words) else ""
    answers = words[index] == "no" and (following in _SUBJECTS or following in known.filler or following == ",")
    return words[index] in known.negation and not answers and following not in ("only", "forget")


def _hedges(words: list[str], index: int, known: Lexicon) -> bool:
    word = words[index]
    if word in known.belief:
        return index > 0 and words[index - 1] in ("i", "we", "am", "are")
    return word in known.hedge or word in known.joke


def _is_conditional(words: list[str], first: int, last: int, claim: list[str], known: Lexicon) -> bool:
    opening, closing = clause_start(words, first, known), clause_end(words, last, known)
    foretells = not {"will", "would", "going"}.isdisjoint(claim)
    for index, word in enumerate(words):
        if word not in known.condition:
            continue
        if opening <= index < last:
            return True
        if not known.manners.isdisjoint(words[index + 1 : index + 2]) and not foretells:
            continue
        if index < opening:
            # "If I get the job, I move" and "if I get the job and I move", but not "..., but I live in Ghent".
            between = words[index:first]
            leads = index == clause_start(words, index, known)
            ended = any(word in SENTENCE_ENDS or (word in known.joint and word != "and") for word in between)
            if not ended and (leads or BREAKS.isdisjoint(between)):
                return True
        elif index < closing or (index == closing + 1 and words[closing] == "," and foretells):
            return True
    return False


def _is_asked(words: list[str], first: int, last: int, known: Lexicon) -> bool:
    opening = clause_start(words, first, known)
    if (
        words[opening] in known.auxiliary
        and words[opening + 1 : opening + 2] in (["i"], ["we"])
        and first <= opening + 2
    ):
        return True
    if words[opening] in known.auxiliary and opening == 0 and first == 1 and words[1] in _SUBJECTS:
        return last >= clause_end(words, first, known)
    whole_sentence = known.function.issuperset(words[:first]) and known.asking.isdisjoint(words[:first])
    return whole_sentence and last < len(words) and words[last] in QUESTION_MARKS
