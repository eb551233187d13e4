"""Assemble runs into playbooks: one for each goal, however often it was reached."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from pkmwiki.model import Evidence, Playbook, Ruling, Run, Step
from pkmwiki.reasoning.playbook_steps import Parameters, align, head, same_step
from pkmwiki.text import digest, normalise, slug

_COMPARED = 4  # a run is compared with a playbook's first run and this many of its latest
_CANDIDATES = 20  # of the playbooks that share a command or a title, the latest that are compared
_SMALL_WORDS = re.compile(r"the|an|and|for|my|our|with|from|[io]n(?:to)?|to|of|up|is|new|fix|get|run|set")


def assemble(runs: Iterable[Run], rulings: Iterable[Ruling]) -> list[Playbook]:
    """The result does not depend on the order of either argument."""
    # A resumed session replays a run under the same key, and may take it further.
    fullest = {run.key: run for run in sorted(runs, key=lambda run: (run.named, len(run.steps), repr(run)))}
    by_target: dict[str, list[Ruling]] = {}
    for ruling in rulings:
        by_target.setdefault(ruling.target, []).append(ruling)
    playbooks = (
        _playbook(group, [ruling for run in group for ruling in by_target.get(run.key, ())])
        for group in _groups(sorted(fullest.values(), key=_order))
    )
    return sorted(playbooks, key=lambda playbook: playbook.id)


def _is_edit(run: Run) -> bool:
    return any(evidence.source == "edit" for evidence in run.evidence)


def _order(run: Run) -> tuple[str, bool, int, str]:
    at = max(evidence.at or "" for evidence in run.evidence)
    return at, _is_edit(run), max(evidence.position for evidence in run.evidence), run.key


def _groups(runs: list[Run]) -> list[list[Run]]:
    """Runs that an edit names stay together. Each other run joins the earlier playbook that it is most like."""
    bound = _bound_by_edits(runs)
    groups: list[list[Run]] = []
    group_of: dict[str, int] = {}
    index: dict[tuple[str, ...], dict[int, None]] = {}
    for run in runs:
        handles = [(run.scope, normalise(run.goal)), *((run.scope, *head(step.command)[:1]) for step in run.steps)]
        number = group_of.get(bound[run.key])
        if number is None and not _is_edit(run):
            near = {
                n
                for handle in handles
                for n, _ in zip(reversed(index.get(handle, {})), range(_CANDIDATES), strict=False)
            }
            likeness, best = max(((_fit(run, groups[n]), n) for n in near), default=(0.0, 0))
            number = best if likeness else None
        if number is None:
            number = len(groups)
            groups.append([])
        groups[number].append(run)
        group_of[bound[run.key]] = number
        for handle in handles:
            index.setdefault(handle, {}).pop(number, None)
            index[handle][number] = None
    return groups


def _bound_by_edits(runs: list[Run]) -> dict[str, str]:
    """For each run's key, one key that stands for all the runs that edits tie to it."""
    parent: dict[str, str] = {}

    def root(key: str) -> str:
        while key in parent:
            key = parent[key]
        return key

    for run in runs:
        for key in run.amends:
            if root(key) != root(run.key):
                parent[root(run.key)] = root(key)
    return {run.key: root(run.key) for run in runs}


def _fit(run: Run, group: list[Run]) -> float:
    names = {normalise(other.goal) for other in group if other.named}
    if run.named and normalise(run.goal) in names:
        return 3.0
    if run.named and names and not any(_goal_likeness(run.goal, name) > 0.5 for name in names):
        return 0.0
    return max(_likeness(run, other) for other in (group[0], *group[1:][-_COMPARED:]))


def _likeness(run: Run, other: Run) -> float:
    """Zero for different goals. The less the requests agree, the more the steps must."""
    matched = align(other.steps, run.steps, _values(run, other))
    if not matched:
        return 0.0
    shorter, longer = sorted((len(run.steps), len(other.steps)))
    goals = _goal_likeness(run.goal, other.goal)
    same_end = matched.get(len(run.steps) - 1) == len(other.steps) - 1
    if run.project and other.project and run.project != other.project:
        same = goals >= 0.75 and len(matched) == longer
    elif goals >= 0.75:
        same = len(matched) * 2 >= shorter
    elif len(matched) == 1:
        same = longer == 1 and (goals > 0 or run.steps[0].command == other.steps[0].command)
    elif len(matched) == shorter:
        same = goals > 0 or shorter * 2 >= longer
    else:
        same = same_end and len(matched) >= (0.6 if goals >= 0.5 else 0.75) * longer
    return goals + len(matched) / longer if same else 0.0


def _goal_likeness(one: str, other: str) -> float:
    first, second = (
        {word[:5] for word in re.findall(r"[^\W\d_]{2,}", goal.casefold()) if not _SMALL_WORDS.fullmatch(word)}
        for goal in (one, other)
    )
    return 2 * len(first & second) / (len(first) + len(second) or 1)


def _values(*runs: Run) -> frozenset[str]:
    """The words that requests hold after their verb: what was acted on."""
    return frozenset(word for run in runs for word in run.goal.casefold().split()[1:])


@dataclass
class _Line:
    """A step of a playbook, with each form that it took."""

    step: Step
    commands: list[str]
    evidence: list[Evidence]
    runs: set[str]  # the keys of the runs that had it
    typed: bool = False


@dataclass
class _Draft:
    """A playbook, as its runs are taken in from the oldest."""

    title: str
    lines: list[_Line] = field(default_factory=list)
    pitfalls: list[Step] = field(default_factory=list)
    removed: list[Step] = field(default_factory=list)
    removed_pitfalls: set[str] = field(default_factory=set)
    edited: bool = False
    named: bool = False

    def take_run(self, run: Run, values: frozenset[str]) -> None:
        if not self.edited and (
            run.named or (not self.named and self.title.startswith("Fix:") and ":" not in run.goal)
        ):
            self.title, self.named = run.goal, run.named
        matched = align([line.step for line in self.lines], run.steps, values)
        lines, place = list(self.lines), 0
        for number, step in enumerate(run.steps):
            if number in matched:
                line = self.lines[matched[number]]
                line.evidence += step.evidence
                line.runs.add(run.key)
                if not line.typed:
                    line.commands.append(step.command)
                    line.step = line.step._replace(command=step.command)
                place = max(place, next(n for n, other in enumerate(lines) if other is line) + 1)
            elif not any(same_step(step, gone, values) for gone in self.removed):
                if not any(later > number for later in matched):
                    place = len(lines)
                lines.insert(place, _Line(step, [step.command], list(step.evidence), {run.key}))
                place += 1
        # A step that has since failed, and that this run did without, no longer belongs.
        stale = [
            line
            for number, line in enumerate(self.lines)
            if number not in matched.values() and not line.typed and any(same_step(line.step, p) for p in run.pitfalls)
        ]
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
            line = _Line(step, [step.command], list(step.evidence or edit.evidence), {edit.key}, typed=True)
            if number in matched:
                before, seen = self.lines[matched[number]], shown[matched[number]]
                if step.command in (seen.command, *before.commands):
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
        templates = [parameters.template(line.commands) for line in self.lines]
        # A step that only one run had still holds that run's values.
        for number, line in enumerate(self.lines):
            if len(line.commands) == 1:
                templates[number] = parameters.fill(line.step.command)
        steps = [
            line.step if line.typed else Step(parameters.fill(line.step.text), template)
            for line, template in zip(self.lines, templates, strict=True)
        ]
        evidence = (tuple(dict.fromkeys(line.evidence)) for line in self.lines)
        return [step._replace(evidence=found) for step, found in zip(steps, evidence, strict=True)], parameters


def _wording(pitfall: Step) -> str:
    return pitfall.command or pitfall.text


def _playbook(runs: list[Run], rulings: list[Ruling]) -> Playbook:
    first = runs[0]
    draft = _Draft(first.goal)
    for run in runs:
        if _is_edit(run):
            draft.take_edit(run)
        else:
            draft.take_run(run, _values(first, run))
    steps, parameters = draft.steps()
    return Playbook(
        id=f"playbook/{slug(first.goal, 40) or 'playbook'}-{digest(first.scope, first.key)}",
        title=draft.title if draft.edited or draft.named else parameters.fill(draft.title),
        runs=tuple(runs),
        steps=tuple(steps),
        parameters=parameters.all(),
        pitfalls=tuple(draft.pitfalls),
        status=_status(runs, rulings),
        scope=first.scope,
    )


def _status(runs: Sequence[Run], rulings: list[Ruling]) -> str:
    trusted = [run for run in runs if any(evidence.standing != "proposed" for evidence in run.evidence)]
    status = "current" if trusted else "proposed"
    for ruling in sorted(rulings, key=lambda ruling: (ruling.at, ruling.position, ruling.action)):
        if ruling.action == "accept":
            status = "current"
        elif ruling.action == "reject":
            status = "rejected"
        elif ruling.action == "retract" and status != "rejected":
            status = "current" if any(_order(run)[0] > ruling.at for run in trusted) else "retracted"
    return status
