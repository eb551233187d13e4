"""Assemble runs into playbooks: one for each goal, however often it was reached."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pkmwiki.model import Playbook, Ruling, Run, Step
from pkmwiki.playbooks import routine
from pkmwiki.playbooks.grouping import grouped, is_edit, order, request_values
from pkmwiki.playbooks.merging import Draft
from pkmwiki.playbooks.step_matching import head
from pkmwiki.projects.risks import risk_in
from pkmwiki.text import digest, normalise, slug
from pkmwiki.toolcalls.operations import warning


def assemble(runs: Iterable[Run], rulings: Iterable[Ruling]) -> list[Playbook]:
    """The result does not depend on the order of either argument."""
    # A resumed session replays a run under the same key, and may take it further.
    fullest = {run.key: run for run in sorted(runs, key=lambda run: (run.named, len(run.steps), repr(run)))}
    by_target: dict[str, list[Ruling]] = {}
    for ruling in rulings:
        by_target.setdefault(ruling.target, []).append(ruling)
    playbooks = (
        _playbook(group, [ruling for run in group for ruling in by_target.get(run.key, ())])
        for group in grouped(sorted(fullest.values(), key=order))
    )
    return sorted(_told_apart(list(playbooks)), key=lambda playbook: playbook.id)


def _told_apart(playbooks: list[Playbook]) -> list[Playbook]:
    """Playbooks with one title get their project's name or, failing that, their last command's."""
    for label_of in (_project, _last_program):
        labels = [(normalise(playbook.title), label_of(playbook)) for playbook in playbooks]
        kinds = Counter(title for title, _ in set(labels))
        playbooks = [
            playbook._replace(title=f"{playbook.title} ({label})")
            if label and kinds[title] > 1 and not any(map(is_edit, playbook.runs))
            else playbook
            for playbook, (title, label) in zip(playbooks, labels, strict=True)
        ]
    return playbooks


def _project(playbook: Playbook) -> str:
    return ", ".join(sorted({run.project for run in playbook.runs if run.project})[:3])


def _last_program(playbook: Playbook) -> str:
    return next((" ".join(head(step.command)) for step in reversed(playbook.steps) if step.command), "")


def _playbook(runs: list[Run], rulings: list[Ruling]) -> Playbook:
    first = runs[0]
    is_routine = routine.is_routine(first)
    draft = Draft(first.goal, first.key, usual_share=0.5 if is_routine else 1.0)
    # A doubtful run is shown only until a better one comes.
    shown = [run for run in runs if _is_trusted(run, len(runs))] if not any(map(is_edit, runs)) else runs
    for run in routine.usual_runs(runs) if is_routine else shown or runs:
        if is_edit(run):
            draft.take_edit(run)
        else:
            draft.take_run(_without_bypasses(run), request_values(first, run))
    if is_routine and not draft.edited:
        draft.lines.sort(key=lambda line: routine.rank(line.step))
        draft.title = routine.title([line.step for line in draft.lines])
    steps, parameters = draft.steps()
    return Playbook(
        id=f"playbook/{slug(first.goal, 40) or 'playbook'}-{digest(first.scope, first.key)}",
        title=draft.title if draft.edited or draft.named else parameters.fill(draft.title, draft.titled_by),
        runs=tuple(runs),
        steps=tuple(steps),
        parameters=parameters.all(),
        pitfalls=tuple(draft.pitfalls),
        status=_status(runs, rulings),
        scope=first.scope,
    )


def _without_bypasses(run: Run) -> Run:
    def honest(steps: Sequence[Step]) -> tuple[Step, ...]:
        return tuple(step for step in steps if not (risk_in(step.command) and warning(step.command) == "bypass"))

    return run._replace(steps=honest(run.steps), pitfalls=honest(run.pitfalls))


def _is_trusted(run: Run, times: int) -> bool:
    """A run that got round a check did not show that its other steps are enough."""
    if all(evidence.standing == "proposed" for evidence in run.evidence):
        return False
    is_settled = times >= routine.SETTLED or not routine.is_routine(run)
    return is_edit(run) or (is_settled and _without_bypasses(run).steps == run.steps)


def _status(runs: Sequence[Run], rulings: list[Ruling]) -> str:
    trusted = [run for run in runs if _is_trusted(run, len(runs))]
    status = "current" if trusted else "proposed"
    for ruling in sorted(rulings, key=lambda ruling: (ruling.at, ruling.position, ruling.action)):
        if ruling.action == "accept":
            status = "current"
        elif ruling.action == "reject":
            status = "rejected"
        elif ruling.action == "retract" and status != "rejected":
            status = "current" if any(order(run)[0] > ruling.at for run in trusted) else "retracted"
    return status
