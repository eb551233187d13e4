"""Choose the commands that a project is worked with today, from how each fared in its logs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pkmwiki.model import CommandUse

PURPOSES = ("setup", "build", "run", "test", "typecheck", "lint", "format", "release", "task", "")
_RARE = 0.15  # of the sessions of the commonest command for its purpose
_SETTLED = 3  # sessions after which a new way has replaced an old one


class Usual(NamedTuple):
    use: CommandUse  # in its commonest form
    sessions: tuple[int, ...]  # those in which any form of it worked, by their place among the logs
    times: int  # the sessions in which this form did; all of them if it was never typed the same way twice

    @property
    def program(self) -> str:
        return self.use.operation.split()[0]


def usual_commands(logs: Sequence[Sequence[CommandUse]]) -> list[Usual]:
    """`logs` is oldest first. The commonest command for each purpose comes before any second one."""
    known = list(_working(logs))
    current = [one for one in known if not any(_replaces(other, one) for other in known)]
    current.sort(key=lambda one: (-one.times, -one.sessions[-1], one.use))
    leads: dict[str, Usual] = {}
    for one in current:
        leads.setdefault(one.use.purpose, one)

    def is_worth_listing(one: Usual) -> bool:
        lead = leads[one.use.purpose]
        if one.use.purpose in ("", "task"):
            return len(one.sessions) >= (2 if one.use.purpose else _SETTLED)
        return one is lead or one.times >= min(_SETTLED, _RARE * lead.times)

    listed = filter(is_worth_listing, current)
    return sorted(listed, key=lambda one: not one.use.purpose or one is not leads[one.use.purpose])


def _working(logs: Sequence[Sequence[CommandUse]]) -> Iterator[Usual]:
    forms: dict[tuple[str, str], dict[str, list[tuple[int, CommandUse]]]] = {}
    for number, log in enumerate(logs):
        for use in log:
            forms.setdefault((use.operation, use.folder), {}).setdefault(use.command, []).append((number, use))
    for by_form in forms.values():
        last_worked = max(
            (n for uses in by_form.values() for n, use in uses if use.worked and not use.is_broken), default=-1
        )
        if any(
            use.is_broken and n > last_worked and any(u.worked for _, u in uses)
            for uses in by_form.values()
            for n, use in uses
        ):
            continue
        working = {form: uses for form, uses in by_form.items() if _still_works([use for _, use in uses])}
        times = Counter({form: sum(bool(use.worked) for _, use in uses) for form, uses in working.items()})
        if times:
            form = min(
                times,
                key=lambda form: (bool(working[form][-1][1].warning), -times[form], len(form), -working[form][-1][0]),
            )
            sessions = {number for uses in working.values() for number, use in uses if use.worked}
            yield Usual(
                working[form][-1][1], tuple(sorted(sessions)), times[form] if times[form] > 1 else len(sessions)
            )


def _still_works(uses: Sequence[CommandUse]) -> bool:
    """Failing tests do not make a command wrong, until it has not worked once in several sessions."""
    return any(use.worked for use in uses[-_SETTLED:]) and not uses[-1].is_broken


def _replaces(new: Usual, old: Usual) -> bool:
    """Whether another program took over a job, as pnpm may from npm, and the old one was not used again."""
    is_same_job = new.use.purpose == old.use.purpose and new.use.folder == old.use.folder and new.program != old.program
    is_same_task = new.use.operation.split()[-1] == old.use.operation.split()[-1]
    is_settled = len(new.sessions) >= (2 if is_same_task else _SETTLED)
    is_known = is_same_task or new.use.purpose not in ("", "task")
    return is_same_job and is_known and is_settled and new.sessions[0] >= old.sessions[-1]


def advised_commands(logs: Sequence[Sequence[CommandUse]], usual: Sequence[Usual]) -> list[Usual]:
    """For each purpose that no log shows a working command for, the command most often spoken of or tried."""
    known = {one.use.purpose for one in usual} | {"", "task"}
    ruled_out = {use.operation for log in logs for use in log if use.is_broken or use.worked}
    sessions: dict[str, dict[int, CommandUse]] = {}
    for number, log in enumerate(logs):
        for use in sorted(log, key=lambda use: len(use.command)):
            if use.purpose not in known and use.operation not in ruled_out and not use.warning:
                sessions.setdefault(use.operation, {}).setdefault(number, use)
    leads: dict[str, Usual] = {}
    for uses in sorted(sessions.values(), key=lambda uses: (-len(uses), -max(uses))):
        use = min(uses.values(), key=lambda use: len(use.command))
        leads.setdefault(use.purpose, Usual(use, tuple(uses), len(uses)))
    return [one for one in leads.values() if one.times > 1]
