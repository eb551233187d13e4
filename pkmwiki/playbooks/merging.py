"""Merge the runs and hand edits of one procedure into one list of steps."""

from collections.abc import Collection
from dataclasses import dataclass, field

from pkmwiki.model import Evidence, Run, Step
from pkmwiki.playbooks.parameters import Parameters
from pkmwiki.playbooks.step_matching import align, flags, is_akin, same_step


@dataclass
class _Line:
    """A step of a playbook, with each form that it took."""

    step: Step
    commands: dict[str, str]  # by the key of the run
    evidence: list[Evidence]
    runs: set[str]  # the keys of the runs that had it
    typed: bool = False
    failures: int = 0  # runs that it failed in, and that did without it, since it last worked


@dataclass
class Draft:
    """A playbook, as its runs are taken in from the oldest."""

    title: str
    titled_by: str  # the key of the run
    runs: list[str] = field(default_factory=list)
    lines: list[_Line] = field(default_factory=list)
    pitfalls: list[Step] = field(default_factory=list)
    removed: list[Step] = field(default_factory=list)
    removed_pitfalls: set[str] = field(default_factory=set)
    edited: bool = False
    named: bool = False
    usual_share: float = 1.0  # of the runs; a step that fewer had says so

    def take_run(self, run: Run, values: frozenset[str]) -> None:
        if not self.edited and (
            run.named or (not self.named and self.title.startswith("Fix:") and ":" not in run.goal)
        ):
            self.title, self.titled_by, self.named = run.goal, run.key, run.named
        self.runs.append(run.key)
        matched = align([line.step for line in self.lines], run.steps, values)
        lines, place = list(self.lines), 0
        for number, step in enumerate(run.steps):
            if number in matched:
                line = self.lines[matched[number]]
                line.evidence += step.evidence
                line.runs.add(run.key)
                line.failures = 0
                if not line.typed:
                    line.commands[run.key] = step.command
                    line.step = line.step._replace(command=step.command)
                place = max(place, next(n for n, other in enumerate(lines) if other is line) + 1)
            elif not any(same_step(step, gone, values) for gone in self.removed):
                if not any(later > number for later in matched):
                    place = len(lines)
                lines.insert(place, _Line(step, {run.key: step.command}, list(step.evidence), {run.key}))
                place += 1
        added = [step for number, step in enumerate(run.steps) if number not in matched]
        stale = []
        for number, line in enumerate(self.lines):
            if number not in matched.values() and not line.typed:
                pitfall = next((pitfall for pitfall in run.pitfalls if same_step(line.step, pitfall)), None)
                line.failures += pitfall is not None
                if pitfall and _is_stale(line, pitfall, added):
                    stale.append(line)
        self.lines = [line for line in lines if not any(line is other for other in stale)]
        places = {_wording(known): number for number, known in enumerate(self.pitfalls)}
        for pitfall in run.pitfalls:
            if (known_at := places.get(_wording(pitfall))) is not None:
                known = self.pitfalls[known_at]
                self.pitfalls[known_at] = known._replace(evidence=known.evidence + pitfall.evidence)
            elif _wording(pitfall) not in self.removed_pitfalls:
                self.pitfalls.append(pitfall)

    def take_edit(self, edit: Run) -> None:
        shown, _ = self.steps()
        matched = align(shown, edit.steps)
        # A step from an older chat that was imported after the edit was not on the page, so nobody removed it.
        missing = (line for number, line in enumerate(self.lines) if number not in matched.values())
        self.removed += [line.step for line in missing if line.typed or not line.runs.isdisjoint(edit.amends)]
        lines = []
        for number, step in enumerate(edit.steps):
            line = _Line(step, {edit.key: step.command}, list(step.evidence or edit.evidence), {edit.key}, typed=True)
            if number in matched:
                before, seen = self.lines[matched[number]], shown[matched[number]]
                if step.command in (seen.command, *before.commands.values()):
                    line.commands = before.commands
                    reworded = step.text not in (seen.text, before.step.text)
                    line.evidence = (before.evidence if step.command or not reworded else []) + (
                        line.evidence if reworded else []
                    )
            lines.append(line)
        self.lines = lines
        unchanged = {pitfall[:2]: pitfall for pitfall in self.pitfalls}
        self.removed_pitfalls |= set(map(_wording, self.pitfalls)) - set(map(_wording, edit.pitfalls))
        self.pitfalls = [
            unchanged.get(pitfall[:2], pitfall._replace(evidence=pitfall.evidence or edit.evidence))
            for pitfall in edit.pitfalls
        ]
        self.title, self.edited = edit.goal, True

    def steps(self) -> tuple[list[Step], Parameters]:
        parameters = Parameters()
        for line in self.lines:
            for evidence in line.evidence:
                for placeholder, value in evidence.derived:
                    if placeholder.startswith("<") and placeholder in line.step.command:
                        parameters.declare(placeholder.strip("<>"), f"{evidence.conversation} {value}", value)
        templates = [parameters.template(line.commands) for line in self.lines]
        steps = [
            (line.step if line.typed else self._shown(line, template, parameters))._replace(
                evidence=tuple(dict.fromkeys(line.evidence))
            )
            for line, template in zip(self.lines, templates, strict=True)
        ]
        return steps, parameters

    def _shown(self, line: _Line, template: str, parameters: Parameters) -> Step:
        first = next(iter(line.commands))
        # A step that only one run had takes the version of the day, but stays aimed at what it was aimed at.
        alone = len(line.commands) == 1
        text = parameters.fill(line.step.text, first, only_serial=alone)
        command = parameters.fill(template, first, only_serial=True) if alone else template
        note = self._note(line, parameters)
        return Step(f"{text} ({note})" if note else text, command)

    def _note(self, line: _Line, parameters: Parameters) -> str:
        """What a reader must know before taking the step for a part of every run. It holds no count to go stale."""
        if len(line.commands) + line.failures < self.usual_share * len(self.runs):
            return "only in some runs" + _when(line.commands, self.runs, parameters)
        if line.failures:
            return "failed once, and was skipped that time"
        failed = {pitfall.command for pitfall in self.pitfalls}
        forms = {run: set(flags(form)) for run, form in line.commands.items() if form not in failed}
        shown = flags(line.step.command)
        varied = sorted(
            flag for flag in set(shown).union(*forms.values()) if any(flag not in f for f in forms.values())
        )
        if not varied:
            return ""
        having = [run for run, form in forms.items() if form.issuperset(varied)]
        return f"{' '.join(varied)} only in some runs" + _when(having, forms, parameters)


def _when(some: Collection[str], runs: Collection[str], parameters: Parameters) -> str:
    telling = parameters.telling(some, [run for run in runs if run not in some]) if some else []
    values = ", ".join(f"{name} {' or '.join(values)}" for name, values in telling[:2])
    return f": {values}" if values else ""


def _is_stale(line: _Line, pitfall: Step, added: list[Step]) -> bool:
    """One failure may be bad luck. A step goes when it fails twice, is replaced, or was spoken against or undone."""
    was_judged = any(evidence.role != "tool" for evidence in pitfall.evidence[1:])
    return line.failures > 1 or was_judged or any(is_akin(step.command, line.step.command) for step in added)


def _wording(pitfall: Step) -> str:
    return pitfall.command or pitfall.text
