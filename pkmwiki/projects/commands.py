"""Choose the commands that a project is worked with today, from how each fared in its logs."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from pkmwiki.model import CommandUse

PURPOSES = ("setup", "build", "run", "test", "typecheck", "lint", "format", "release", "task", "")
_RARE = 0.15  # of the sessions of the commonest command for its purpose, or of all for one that is only spoken of
_SECOND_FORM = 0.25  # of the sessions of a command's commonest form
_SETTLED = 3  # sessions after which a new way has replaced an old one
_FEW = 5  # logs, among which little has had the chance to recur
_ONLY_FOR_SHOW = frozenset({"-v", "-vv", "-q", "-x", "-s", "--verbose", "--quiet", "--silent", "--tb=short", "--"})

_Uses = list[tuple[int, CommandUse]]  # of one form of a command, each with its log's place among the logs


class Usual(NamedTuple):
    use: CommandUse  # in its commonest form
    sessions: tuple[int, ...]  # those in which any form of it worked, by their place among the logs
    times: int  # the sessions in which this form did; all of them if it was never typed the same way twice
    other_form: CommandUse | None = None  # that is also common, and does something else
    state: str = "works"  # or, if no log shows that, "tried" or "spoken of"

    @property
    def program(self) -> str:
        return self.use.operation.split()[0]

    @property
    def has_job(self) -> bool:
        return self.use.purpose not in ("", "task")


def usual_commands(logs: Sequence[Sequence[CommandUse]]) -> list[Usual]:
    """`logs` is oldest first. The commonest command for each purpose comes before any second one."""
    known = list(_working(logs))
    current = [one for one in known if not any(_replaces(other, one) for other in known)]
    current.sort(key=lambda one: (-one.times, -one.sessions[-1], len(one.use.command), one.use))
    leads: dict[str, Usual] = {}
    for one in current:
        leads.setdefault(one.use.purpose, one)

    def is_worth_listing(one: Usual) -> bool:
        if one.has_job:
            lead, is_for_one_file = leads[one.use.purpose], one.times == 1 and "/" in one.use.command.partition(" ")[2]
            return one is lead or (one.times >= min(_SETTLED, _RARE * lead.times) and not is_for_one_file)
        if len(logs) <= _FEW:
            return len(one.sessions) > 1 or one.use.worked > 1 or one.use.purpose == "task"
        return len(one.sessions) >= (2 if one.use.purpose or len(logs) <= 4 * _FEW else _SETTLED)

    listed = filter(is_worth_listing, current)
    return sorted(listed, key=lambda one: not one.has_job or one is not leads[one.use.purpose])


def _working(logs: Sequence[Sequence[CommandUse]]) -> Iterator[Usual]:
    operations: dict[tuple[str, str], dict[str, _Uses]] = {}
    for number, log in enumerate(logs):
        for use in (use for use in log if use.worked or use.failed):
            operations.setdefault((use.operation, use.folder), {}).setdefault(use.command, []).append((number, use))
    for forms in operations.values():
        working = {form: [(n, use) for n, use in uses if use.worked] for form, uses in forms.items()}
        sessions = sorted({n for uses in working.values() for n, _ in uses})
        refused = [n for form, uses in forms.items() for n, use in uses if use.is_broken and working[form]]
        working = {form: uses for form, uses in working.items() if _still_works([use for _, use in forms[form]])}
        if working and max(refused, default=-1) <= sessions[-1]:
            yield _in_usual_form(working, tuple(sessions))


def _still_works(uses: Sequence[CommandUse]) -> bool:
    """Failing tests do not make a command wrong, until it has not worked once in several sessions."""
    return any(use.worked for use in uses[-_SETTLED:]) and not uses[-1].is_broken


def _in_usual_form(forms: Mapping[str, _Uses], sessions: tuple[int, ...]) -> Usual:
    """A form that only one session had, such as `pytest tests/test_cart.py`, counts for the form that it extends."""
    passing = {form: uses[0][0] for form, uses in forms.items() if len(uses) == 1}

    def standing(form: str) -> tuple[bool, int, int, int]:
        seen = {n for n, _ in forms[form]} | {n for other, n in passing.items() if other.startswith(f"{form} ")}
        return bool(forms[form][-1][1].warning), -len(seen), len(form), -forms[form][-1][0]

    best, *others = sorted(forms, key=standing)
    use, times = forms[best][-1][1], len(forms[best])
    if len(sessions) >= _SETTLED and standing(best)[1] == -1:
        shared = [
            same[0] for same in takewhile(lambda same: len(set(same)) == 1, zip(*map(str.split, forms), strict=False))
        ]
        use = use._replace(command=" ".join([*shared, "…"])) if len(shared) >= len(use.operation.split()) else use
    common = (form for form in others if len(forms[form]) >= max(2, _SECOND_FORM * times))
    other = next((forms[form][-1][1] for form in common if _differ(form, best)), None)
    return Usual(use, sessions, times if times > 1 else len(sessions), other)


def _differ(form: str, other: str) -> bool:
    """By more than how much they print, or what is put before the program."""
    one, two = ([word for word in text.split() if word not in _ONLY_FOR_SHOW] for text in (form, other))
    return one[-len(two) :] != two and two[-len(one) :] != one


def _replaces(new: Usual, old: Usual) -> bool:
    """Whether another program took over a job, as pnpm may from npm, and the old one was not used again."""
    is_same_job = new.use.purpose == old.use.purpose and new.use.folder == old.use.folder and new.program != old.program
    is_same_task = new.use.operation.split()[-1] == old.use.operation.split()[-1]
    is_settled = len(new.sessions) >= (2 if is_same_task else _SETTLED)
    return is_same_job and (is_same_task or new.has_job) and is_settled and new.sessions[0] >= old.sessions[-1]


def unproven_commands(logs: Sequence[Sequence[CommandUse]], usual: Sequence[Usual]) -> list[Usual]:
    """Commands that were often spoken of or tried, and that no log shows working. A sandbox may be why.

    For a purpose that has a working command, one must come up in more sessions than that did.
    """
    ruled_out = {use.operation for log in logs for use in log if use.is_broken or use.worked}
    sessions: dict[str, dict[int, CommandUse]] = {}
    for number, log in enumerate(logs):
        for use in sorted(log, key=lambda use: len(use.command)):
            if use.purpose not in ("", "task") and use.operation not in ruled_out and not use.warning:
                sessions.setdefault(use.operation, {}).setdefault(number, use)
    to_beat = {one.use.purpose: len(one.sessions) for one in reversed(usual)}
    least = max(2, _RARE * len(logs)) if len(logs) > 2 else 1
    found: dict[str, Usual] = {}
    for uses in sorted(sessions.values(), key=lambda uses: (-len(uses), -max(uses))):
        forms = [use.command for use in uses.values()]
        use = min(uses.values(), key=lambda use: (-forms.count(use.command), len(use.command)))
        if len(uses) >= least and len(uses) > to_beat.get(use.purpose, 0):
            state = "tried" if any(use.failed for use in uses.values()) else "spoken of"
            found.setdefault(use.purpose, Usual(use, tuple(uses), len(uses), state=state))
    return list(found.values())
