"""Tell which runs are the same procedure."""

import re
from collections import Counter

from pkmwiki.model import Run
from pkmwiki.playbooks.origin import are_apart
from pkmwiki.playbooks.routine import is_routine
from pkmwiki.playbooks.step_matching import PIECE, align, head
from pkmwiki.text import normalise
from pkmwiki.toolcalls.operations import operations

_COMPARED = 4  # a run is compared with a playbook's first run and this many of its latest
_CANDIDATES = 20  # of the playbooks that share a command or a title, the latest that are compared
_SMALL_WORDS = re.compile(r"the|an|and|for|my|our|with|from|[io]n(?:to)?|to|of|up|is|new|fix|get|run|set")


def is_edit(run: Run) -> bool:
    return any(evidence.source == "edit" for evidence in run.evidence)


def order(run: Run) -> tuple[str, bool, int, str]:
    at = max(evidence.at or "" for evidence in run.evidence)
    return at, is_edit(run), max(evidence.position for evidence in run.evidence), run.key


def grouped(runs: list[Run]) -> list[list[Run]]:
    """Runs that an edit names stay together. Each other run joins the earlier playbook that it is most like."""
    bound = _bound_by_edits(runs)
    groups: list[list[Run]] = []
    group_of: dict[str, int] = {}
    index: dict[tuple[str, ...], dict[int, None]] = {}
    for run in runs:
        handles = [(run.scope, normalise(run.goal)), *((run.scope, *head(step.command)[:1]) for step in run.steps)]
        if is_routine(run):
            handles = [(run.scope, run.goal, run.project), (run.scope, *run.evidence[0].cues)]
        number = group_of.get(bound[run.key])
        if number is None and not is_edit(run):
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
    if is_routine(run) or is_routine(group[0]):
        return float(is_routine(run) and is_routine(group[0]) and not any(are_apart(run, other) for other in group))
    names = {normalise(other.goal) for other in group if other.named}
    placed = [other for other in group if other.project]
    if placed and all(are_apart(run, other) for other in placed):
        # Every project has its "deploy steps", so between projects a name proves nothing.
        return max(_likeness(run, other) for other in placed[-_COMPARED:])
    compared = (group[0], *group[1:][-_COMPARED:])
    if run.named and normalise(run.goal) in names and any(align(other.steps, run.steps) for other in compared):
        return 3.0
    if run.named and names and not any(_goal_likeness(run.goal, name) > 0.5 for name in names):
        return 0.0
    return max(_likeness(run, other) for other in compared)


def _likeness(run: Run, other: Run) -> float:
    """Zero for different goals. The less the requests agree, the more the steps must."""
    matched = align(other.steps, run.steps, request_values(run, other))
    if not matched:
        return 0.0
    shorter, longer = sorted((len(run.steps), len(other.steps)))
    goals = _goal_likeness(run.goal, other.goal)
    same_end = matched.get(len(run.steps) - 1) == len(other.steps) - 1
    if are_apart(run, other):
        same = goals >= 0.75 and len(matched) == longer
    elif goals >= 0.75 or (run.project and goals and _releases(run) & _releases(other)):
        same = len(matched) * 2 >= shorter
    elif len(matched) == 1:
        same = longer == 1 and (goals > 0 or run.steps[0].command == other.steps[0].command)
    elif len(matched) == shorter:
        same = goals > 0 or shorter * 2 >= longer
    else:
        same = same_end and len(matched) >= (0.6 if goals >= 0.5 else 0.75) * longer
    return goals + len(matched) / longer if same else 0.0


def _releases(run: Run) -> set[str]:
    return {part.name for step in run.steps for part in operations(step.command) if part.purpose == "release"}


def _goal_likeness(one: str, other: str) -> float:
    first, second = (
        {word[:5] for word in re.findall(r"[^\W\d_]{2,}", goal.casefold()) if not _SMALL_WORDS.fullmatch(word)}
        for goal in (one, other)
    )
    return 2 * len(first & second) / (len(first) + len(second) or 1)


def request_values(*runs: Run) -> frozenset[str]:
    """What was acted on: the words of a request after its verb, and those that recur in one run and in no other."""
    values = {word for run in runs for word in run.goal.casefold().split()[1:]}
    counts = [Counter(word for step in run.steps for word in set(PIECE.findall(step.command))) for run in runs]
    for count in counts:
        values |= {word for word, n in count.items() if n > 1 and sum(word in other for other in counts) == 1}
    return frozenset(values)
