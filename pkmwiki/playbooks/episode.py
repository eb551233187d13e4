"""The work on one goal: which steps stand, and which came to nothing."""

from dataclasses import dataclass, field

from pkmwiki.model import Evidence, Step
from pkmwiki.playbooks.attempts import Attempt
from pkmwiki.playbooks.goals import Goal
from pkmwiki.toolcalls import calls, shell
from pkmwiki.toolcalls.folders import located
from pkmwiki.toolcalls.shell import Weight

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
    setbacks: list[int] = field(default_factory=list)  # where something failed, or a file was changed
    failures: dict[tuple[str, str], Attempt] = field(default_factory=dict)  # by deed, those not yet put right
    in_vain: tuple[list[Attempt], Step] | None = None  # steps, and the failure that came back after them
    extended_at: int | None = None  # where the user first added to the request
    is_unwanted: bool = False  # the user objected to the work, or called it an exception

    def take(self, attempt: Attempt) -> None:
        """Record a tool call."""
        if attempt.edited:
            self.edited.add(attempt.edited)
        if attempt.edited or attempt.failure:
            self.setbacks.append(attempt.position)
        stuck = self.stuck_at
        self._follow_failures(attempt)
        if attempt.weight is Weight.LOOK:
            if not attempt.failure and not attempt.edited:
                self.looks.append(attempt)
        elif attempt.failure:
            self.in_order = False
            if attempt.acts:
                self.pitfalls.append(located(attempt.failure, attempt.place))
        elif self._undoes(attempt):
            self.in_order = False
        else:
            self.add(attempt)
            command = attempt.step.command
            is_aside = stuck and (not attempt.acts or (shell.tidies(command) and not shell.tidies(stuck.step.command)))
            self.in_order = self.in_order or not (attempt.edited or is_aside)

    def add(self, attempt: Attempt) -> None:
        """A step that is done again after a complaint, even a little differently, replaces the first try."""
        new = attempt.step

        def is_replaced(old: Attempt) -> bool:
            if not new.command or not old.step.command:
                return new[:2] == old.step[:2]
            if old.position >= self.doubted_at or old.place.start != attempt.place.start:
                return False
            return new.command == old.step.command or shell.is_retry(new.command, old.step.command)

        self.steps[-REACH:] = [*(old for old in self.steps[-REACH:] if not is_replaced(old)), attempt]

    def drop(self, attempts: list[Attempt], said: Evidence, why: str = "Did not help") -> None:
        """Record that steps were no good, as someone's words show."""
        for attempt in attempts:
            if attempt.acts and attempt.step.command:
                pitfall = Step(f"{why}: “{said.quote}”", attempt.step.command, (*attempt.step.evidence, said))
                self.pitfalls.append(located(pitfall, attempt.place))
                self.dropped.append(attempt)

    @property
    def stuck_at(self) -> Attempt | None:
        """The failed step that the work stopped on."""
        return None if self.in_order else next((a for a in reversed(self.failures.values()) if a.acts), None)

    def _follow_failures(self, attempt: Attempt) -> None:
        earlier = self.failures.pop(attempt.deed, None)
        if not attempt.failure:
            if earlier:
                self.in_vain = None  # the steps only needed time
            elif attempt.acts:
                self.drop_dead_ends()
            return
        self.failures[attempt.deed] = attempt
        # A failing check says nothing of the steps before it, unless the job is to make it pass.
        if earlier and (attempt.acts or (self.goal and self.goal.trouble)):
            symptom = calls.symptom(attempt.output)
            tried = [a for a in self.steps[-REACH:] if a.position > earlier.position and a.weight > Weight.SAVING]
            if tried and symptom and symptom == calls.symptom(earlier.output):
                self.in_vain = tried, attempt.failure

    def drop_dead_ends(self) -> None:
        """Once something else is tried, the steps that left a failure just as it was are known to be no cure."""
        if self.in_vain:
            (tried, failure), self.in_vain = self.in_vain, None
            ends = [attempt for attempt in tried if attempt in self.steps]
            self.steps = [attempt for attempt in self.steps if attempt not in ends]
            self.drop(ends, failure.evidence[-1], "Did not help, the error stayed")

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
                    pitfall = Step(f"Undone with {command}", earlier.step.command, evidence)
                    self.pitfalls.append(located(pitfall, earlier.place))
                return True
            adjacent = adjacent and not earlier.acts
        return any(shell.takes_back(command, earlier.step.command, True) for earlier in self.dropped[-REACH:])
