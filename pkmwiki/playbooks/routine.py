"""A project's routine: the checks that its changes go through, and the commit. Each log that has one gives a run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pkmwiki.extraction.evidence import cite
from pkmwiki.model import CommandUse, Conversation, Run, Step
from pkmwiki.playbooks import origin
from pkmwiki.projects.commands import usual_commands
from pkmwiki.text import digest
from pkmwiki.toolcalls import folders, operations, tidying
from pkmwiki.toolcalls.actions import actions_of, project_operations

GOAL = "Check a change"
SETTLED = 3  # sessions after which it is the routine
_CUE = "routine"
_RARE = 0.2  # of the runs, for a second command with one purpose
_TEXTS = {
    "format": "Format the code",
    "build": "Build",
    "typecheck": "Check the types",
    "lint": "Lint",
    "test": "Run the tests",
}
_SAVING = {
    "git add": Step("Stage the files that you changed", "git add <files>"),
    "git commit": Step("Commit", 'git commit -m "<message>"'),
    "git push": Step("Push", "git push"),
    "gh pr create": Step("Open a pull request", "gh pr create"),
}
_PUBLISHING = ("git push", "gh pr create")  # steps only where most sessions took them


def is_routine(run: Run) -> bool:
    return _CUE in run.evidence[0].cues


def find_routine(conversation: Conversation) -> Run | None:
    """What worked after the first edit of a log, if that is two checks, or one and a commit."""
    actions = actions_of(conversation) if conversation.project else []
    edited = next((action.asked for action in actions if action.files), len(conversation.messages))
    steps: dict[str, Step] = {}
    for action in (action for action in actions if action.asked > edited and not action.failed):
        for part in project_operations(conversation, action):
            if operations.warning(part.text):
                continue
            if part.name in _SAVING:
                step, quote = _SAVING[part.name], part.name.split()[-1]
            elif part.purpose in _TEXTS and (quote := tidying.before_selection(part.text)) in action.command:
                command = " && ".join((*part.prelude, quote if quote == part.text else f"{quote} <files>"))
                step = Step(_TEXTS[part.purpose], command)
                step = folders.located(step, folders.Place(part.folder, part.folder))
            else:
                continue
            steps[step.command] = step._replace(evidence=(cite(conversation, action.asked, quote),))
    checks = {_name(step) for step in steps.values() if step.text.startswith(tuple(_TEXTS.values()))}
    if len(checks) + (_SAVING["git commit"].command in steps) < 2:
        return None
    ordered = sorted(steps.values(), key=rank)
    proof = origin.placed(ordered[0].evidence[0]._replace(cues=(_CUE,)), conversation)
    key = digest(conversation.source, conversation.id, _CUE)
    return Run(key, GOAL, tuple(ordered), (proof,), scope=conversation.scope, project=origin.project_of(conversation))


def _name(step: Step) -> str:
    return " ".join(part.name for part in operations.operations(step.command.replace("<files>", "")))


def title(steps: Sequence[Step]) -> str:
    return f"{GOAL} and commit it" if any(step.command.startswith("git commit") for step in steps) else GOAL


def rank(step: Step) -> tuple[int, int]:
    """Where a step stands in a routine. The plainest command for a purpose comes first."""
    texts = [*_TEXTS.values(), *(saving.text for saving in _SAVING.values())]
    return next((n for n, text in enumerate(texts) if step.text.startswith(text)), len(texts)), len(step.command)


def usual_runs(runs: Sequence[Run]) -> list[Run]:
    """The runs, oldest first, with only those steps that are the custom today."""
    routines = [run for run in runs if is_routine(run)]
    least = SETTLED if len(routines) > SETTLED else 1
    times = Counter(step.command for run in routines for step in run.steps)
    kept = {
        step.command for name, step in _SAVING.items() if name not in _PUBLISHING or 2 * times[name] > len(routines)
    }
    purposes: set[str] = set()
    for usual in usual_commands([list(_uses(run)) for run in routines]):
        if "<files>" in usual.use.command and usual.use.purpose in purposes:
            continue
        if usual.times >= (max(least, _RARE * len(routines)) if usual.use.purpose in purposes else least):
            kept.add(usual.use.command)
            purposes.add(usual.use.purpose)
    return [
        run._replace(steps=tuple(step for step in run.steps if step.command in kept)) if is_routine(run) else run
        for run in runs
    ]


def _uses(run: Run) -> Iterator[CommandUse]:
    for step in run.steps:
        for part in operations.operations(step.command.replace("<files>", "")):
            if part.purpose in _TEXTS:
                yield CommandUse(step.command, part.name, part.purpose, part.folder, worked=1)
