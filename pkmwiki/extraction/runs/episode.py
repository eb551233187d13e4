"""The work on one goal: which steps stand, and which came to nothing."""

from dataclasses import dataclass, field

from pkmwiki.extraction.runs import shell
from pkmwiki.extraction.runs.calls import Attempt
from pkmwiki.extraction.runs.goals import Goal
from pkmwiki.extraction.runs.shell import Weight
from pkmwiki.model import Evidence, Step

REACH = 30  # how many steps back a command can undo or repeat another


@dataclass
class Episode:
    position: int  # of the request
    goal: Goal | None
    steps: list[Attempt] = field(default_factory=list)
    looks: list[Attempt] = field(default_factory=list)
    dropped: list[Attempt] = field(default_factory=list)  # ran, but did not help
    pitfalls: list[Step] = field(default_factory=list)
    edited: set[str] = field(default_factory=set)
    advised: bool = False
    in_order: bool = True  # nothing says that the work ended badly
    doubted_at: int = -1  # where the user last said that something was wrong
    confirmation: Evidence | None = None
    name: str | None = None  # empty when the user asked to keep it but gave no name
    naming: Evidence | None = None

    def take(self, attempt: Attempt) -> None:
        """Record a tool call."""
        if attempt.edited:
            self.edited.add(attempt.edited)
        if attempt.weight is Weight.LOOK:
            if not attempt.failure and not attempt.edited:
                self.looks.append(attempt)
        elif attempt.failure:
            self.in_order = False
            if attempt.acts:
                self.pitfalls.append(attempt.failure)
        elif self._undoes(attempt):
            self.in_order = False
        else:
            self.add(attempt)
            self.in_order = self.in_order or not attempt.edited

    def add(self, attempt: Attempt) -> None:
        """A step that is done again, or done differently after a complaint, counts where it was last done."""
        new = attempt.step

        def is_replaced(old: Attempt) -> bool:
            if not new.command or not old.step.command:
                return new[:2] == old.step[:2]
            was_doubted = old.position < self.doubted_at
            return new.command == old.step.command or (was_doubted and shell.is_retry(new.command, old.step.command))

        self.steps[-REACH:] = [*(old for old in self.steps[-REACH:] if not is_replaced(old)), attempt]

    def drop(self, attempts: list[Attempt], said: Evidence) -> None:
        """Record that steps did not help, as someone's words show."""
        for attempt in attempts:
            if attempt.acts and attempt.step.command:
                evidence = (*attempt.step.evidence, said)
                self.pitfalls.append(Step(f"Did not help: “{said.quote}”", attempt.step.command, evidence))
                self.dropped.append(attempt)

    def _undoes(self, attempt: Attempt) -> bool:
        command = attempt.step.command
        if not command:
            return False
        adjacent = True
        for number in reversed(range(max(0, len(self.steps) - REACH), len(self.steps))):
            earlier = self.steps[number]
            if shell.takes_back(command, earlier.step.command or earlier.step.text, adjacent):
                del self.steps[number]
                if earlier.step.command:
                    evidence = earlier.step.evidence + attempt.step.evidence
                    self.pitfalls.append(Step(f"Undone with {command}", earlier.step.command, evidence))
                return True
            adjacent = adjacent and not earlier.acts
        return any(shell.takes_back(command, earlier.step.command, True) for earlier in self.dropped[-REACH:])
