"""Tell whether a claim is its quote made into a sentence: "wsl only" as "I use WSL only".

It must keep every word of one stretch of the quote, in order. It may add small words, and earlier words of the user's.
Leaving a word out is what turns "I used to smoke" into "I smoke", so only fillers may go.
"""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from pkmwiki.gate.stance import Passage, is_owned
from pkmwiki.gate.surroundings import closes_freely, opens_freely
from pkmwiki.gate.words import BREAKS, QUESTION_MARKS, SENTENCE_ENDS, Lexicon, content, is_english, lexicon
from pkmwiki.language import words as listed

_SPEAKERS = frozenset({"i", "we"})
_THINGS = frozenset({"it", "this", "that", "there", "one", "these", "those"})
_REPLACEABLE = frozenset({"is", "are", "this", "and"})
_SHORTEST_MOVED = 3  # swapping single words is how "Sam owes Mira" turns round


def is_faithful_rewording(claim: list[str], source: Passage, context: Sequence[str]) -> bool:
    """For English. `context` holds the user's earlier words that the claim may bring in."""
    known = lexicon(english_only=True)
    wanted = [word for word in claim if word not in BREAKS]
    places = [index for index in range(source.start, source.end) if source.words[index] not in BREAKS]
    # A list of names is in no language, but the words that make a sentence of it are.
    if not (is_english(claim) or (wanted[:1] == ["i"] and not listed("gate.note_verb").isdisjoint(wanted[1:2]))):
        return False
    if is_owned(wanted, source.words):
        return True
    for order in _orders(wanted, places, source.words, known):
        kept = _kept(wanted, order, source.words, context, known)
        if kept and _stands_alone(wanted, kept, source.words, known):
            return True
    return False


def _orders(wanted: list[str], places: list[int], words: list[str], known: Lexicon) -> Iterator[list[int]]:
    """The quote as it stands; then with one stretch in front, as "I use" from "a program I use"."""
    yield places
    quoted = [words[index] for index in places]
    opening = wanted[: len(wanted) // 2 + 2]
    blocks = SequenceMatcher(None, opening, quoted, autojunk=False).get_matching_blocks()[:-1]
    stretches = [(start, start + size) for _, start, size in blocks]
    stretches += [(at, end) for at, one in enumerate(quoted) if one == "i" for end in (at + 2, at + 3, len(quoted))]
    for first, end in stretches:
        moved = quoted[first:end]
        is_movable = first and (moved[0] in _SPEAKERS or len(content(moved)) >= _SHORTEST_MOVED)
        if is_movable and known.negation.isdisjoint(quoted) and known.auxiliary.isdisjoint(quoted[:first]):
            yield places[first:end] + places[:first] + places[end:]


def _kept(wanted: list[str], order: list[int], words: list[str], context: Sequence[str], known: Lexicon) -> list[int]:
    """The places of the quote's words that the claim keeps; none if it changes more than it may."""
    quoted = [words[index] for index in order]
    glue, kept = listed("gate.glue").union(context), list[int]()
    steps = SequenceMatcher(None, list(map(_plain, quoted)), list(map(_plain, wanted)), autojunk=False)
    changes = steps.get_opcodes()
    for number, (change, start, end, new_start, new_end) in enumerate(changes):
        gone, added = quoted[start:end], wanted[new_start:new_end]
        if change == "equal":
            kept += order[start:end]
            continue
        has_new_subject = not _SPEAKERS.isdisjoint(added)
        if not (glue | listed("gate.note_verb") if has_new_subject else glue).issuperset(added):
            return []
        if added and start and quoted[start - 1] in _SPEAKERS:
            return []  # "I paid" is not "I am paid"
        stood_for = _THINGS if not set(context).isdisjoint(added) else frozenset()
        if number == 0:
            kept += order[end - 1 : end] if gone and gone[-1] in stood_for else []
        elif number == len(changes) - 1:
            kept += order[start : start + 1] if gone and gone[0] in stood_for else []
        elif not (known.filler | stood_for | (_REPLACEABLE if added else frozenset())).issuperset(gone):
            return []
    return kept if content([words[index] for index in kept]) else []


def _plain(word: str) -> str:
    return "to" if word == "too" else word.removesuffix("s") if len(word) > 3 else word


def _stands_alone(wanted: list[str], kept: list[int], words: list[str], known: Lexicon) -> bool:
    """Whether the words around the stretch leave it as true as it reads alone."""
    start, end = min(kept), max(kept) + 1
    if "!" in words[start : end - 1] or not QUESTION_MARKS.isdisjoint(words[start:end]):
        return False
    opening = max((at + 1 for at in range(start) if words[at] in SENTENCE_ENDS), default=0)
    lead = words[opening:start]
    if not (known.reporting | known.fiction).isdisjoint(lead):
        return False
    # "a program I use" says that I use it, wherever in a sentence it stands.
    is_described = kept[0] > start and words[kept[0]] in _SPEAKERS and (known.hedge | known.condition).isdisjoint(lead)
    is_note = (listed("gate.note_opener") | known.filler | BREAKS).issuperset(lead)
    # Only a note lacks a subject: "cats" in "I am afraid of dogs and cats" has one already.
    is_clause = wanted[0] == words[kept[0]] and opens_freely(words, start, known, True)
    if not (is_described or is_note or is_clause):
        return False
    # What is so "with a new roof" is so without those words too. What is denied may not be.
    goes_on = end < len(words) and words[end] in listed("gate.adding") and known.negation.isdisjoint(wanted)
    is_asked = not QUESTION_MARKS.isdisjoint(words[end:]) and not is_described
    return (goes_on and not is_asked) or closes_freely(words, end, wanted, known, True)
