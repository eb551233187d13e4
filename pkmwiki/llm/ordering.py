"""Choose what a model reads first, so that a small cap buys the most."""

import math
from collections.abc import Callable, Sequence

from pkmwiki.language import ANY_LANGUAGE, norms, words
from pkmwiki.llm.known import KnownClaims
from pkmwiki.llm.windows import Window


def _expected_yield(window: Window, known: KnownClaims) -> float:
    """How much the user speaks of themselves. The square root keeps one long paste in the first person from winning."""
    own = words("gate.first_person", language=ANY_LANGUAGE)
    said = (piece.shown for piece in window.pieces if piece.role == "user")
    return sum(math.sqrt(sum(word in own for word in norms(text))) for text in said) + len(known.found_in(window))


def best_first(windows: Sequence[Window], known: KnownClaims) -> list[Window]:
    return sorted(windows, key=lambda window: -_expected_yield(window, known))


def within_cap(
    windows: Sequence[Window], known: KnownClaims, cap: int | None, cost: Callable[[Window], int]
) -> list[Window]:
    """The windows with the best that `cap` tokens pay for in front.

    Those keep the order in which they were said, so that a correction is read after what it corrects.
    """
    if cap is None:
        return list(windows)
    chosen, ranked = set(), best_first(windows, known)
    for window in ranked:
        if (cap := cap - cost(window)) < 0:
            break
        chosen.add(window.id)
    return [window for window in windows if window.id in chosen] + ranked[len(chosen) :]
