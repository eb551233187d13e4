"""Read a Chinese query by its words. The index holds characters and pairs of them, so a word is several terms."""

import re
from itertools import pairwise

from pkmwiki.language import words
from pkmwiki.language.segmenter import HAN, Segment, segments, simplified, traditional

# What a term counts for, beside the pair of a word of two characters.
_LONE_CHARACTER = 0.8  # a word of its own
_LIGHT_WORD = 0.5
_IN_A_WORD = 0.4  # a character, by which 付费 still finds 免费 and 费用
_SEAM = 0.4  # the pair that joins two words

_RUN = f"[{HAN}]+"  # slow to compile, so that waits for a Chinese query


def without_filler(query: str) -> str:
    """With a space for each word that only frames the question."""
    return re.sub(_RUN, lambda run: "".join(" " if _is_filler(one) else one.text for one in segments(run[0])), query)


def _is_filler(word: Segment) -> bool:
    return word.is_function_word or word.norm in words("core.stop", "search.filler", language="zh")


def term_weights(query: str) -> dict[str, float]:
    weights: dict[str, float] = {}
    for run in re.findall(_RUN, query):
        weights |= {one + other: _SEAM for one, other in pairwise(run) if one + other not in weights}
        weights |= {character: _IN_A_WORD for character in run if character not in weights}
        for word in segments(run):
            pairs = [one + other for one, other in pairwise(word.text)]
            # A long word has more pairs, but is still one word.
            weights |= {pair: len(pairs) ** -0.5 for pair in pairs}
            if not pairs:
                weights[word.text] = _LIGHT_WORD if word.says_little else _LONE_CHARACTER
    return weights


def other_forms(term: str) -> list[str]:
    """An assistant often answers in simplified characters what was asked in traditional ones."""
    return [form for form in dict.fromkeys((simplified(term), traditional(term))) if form != term]
