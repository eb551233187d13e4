"""The problems of a wiki, found only when a page needs them, because a check takes longer than an edit."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pkmwiki.model import Problem


class Checks:
    def __init__(self, check: Callable[[], Sequence[Problem]], earlier: "Checks | None") -> None:
        self._check = check
        self._last_count: int | None = earlier._last_count if earlier else None
        self._shown_early: int | None = None

    @cached_property
    def problems(self) -> Sequence[Problem]:
        """Unfiltered: count them, or pass them through the selection."""
        problems = self._check()
        self._last_count = len(problems)
        return problems

    def quick_count(self) -> int:
        """So that a page need not wait, the first answer after an edit is the old count. `was_wrong` verifies it."""
        if self._last_count is None or self._shown_early is not None:
            return len(self.problems)
        self._shown_early = self._last_count
        return self._shown_early

    def was_wrong(self) -> bool:
        """Whether `quick_count` gave a wrong answer. It says so once."""
        if self._shown_early is None:
            return False
        shown, self._shown_early = self._shown_early, len(self.problems)
        return shown != self._shown_early
