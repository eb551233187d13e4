"""Find each error in a log, and follow it to where it ended."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from pkmwiki.digests.agent_log.log import Log
from pkmwiki.language import markdown
from pkmwiki.projects.cues import says
from pkmwiki.text import width
from pkmwiki.toolcalls import errors, operations, retries, shell, syntax
from pkmwiki.toolcalls.actions import Action
from pkmwiki.toolcalls.errors import ErrorLine

_PATIENCE = 60  # messages within which an error must end
_LONGEST_LINE = 320
_SHORT_OUTPUT = 5  # lines
_SOON = 8  # messages within which an assistant explains an error, or types a command anew


class Trouble(NamedTuple):
    position: int  # of the message that holds the error
    lines: Sequence[tuple[str, int]]  # the error's lines with their offsets, the most telling first
    end: int  # the position of the last message that is about it
    is_over: bool = False  # what failed was seen to work
    command: str = ""  # that failed; empty for an error that the user brought
    replacement: Action | None = None  # the command that worked in its place


def find_troubles(log: Log) -> list[Trouble]:
    """An error that is met again before it ends is one trouble."""
    found: list[Trouble] = []
    for trouble in sorted((*_failures(log), *_reports(log)), key=lambda trouble: trouble.position):
        known = {errors.signature(text) for one in found if one.end >= trouble.position for text, _ in one.lines}
        if new := [line for line in trouble.lines if errors.signature(line[0]) not in known]:
            found.append(trouble._replace(lines=new))
    return found


def trouble_at(log: Log, position: int, line: str, offset: int) -> Trouble | None:
    """Follow a line that is known to be an error, however it is worded. None unless a command or the user gave it."""
    if action := next((one for one in log.actions if one.answered == position and one.command), None):
        return _followed(log, action, [ErrorLine(line, offset, True)])
    return _followed_in_talk(log, position, [(line, offset)]) if position in log.requests else None


def _ranked(lines: Sequence[ErrorLine]) -> list[tuple[str, int]]:
    """A line that only says that something failed comes after those that say what."""
    ranked = sorted(
        lines, key=lambda line: (errors.is_general(line.text), not line.is_sure, errors.is_only_located(line.text))
    )
    return [(line.text, line.offset) for line in ranked]


def _failures(log: Log) -> Iterator[Trouble]:
    commands = [action for action in log.actions if action.command]
    # Tests of error handling print errors while they pass.
    passed = (log.messages[a.answered].text for a in commands if not a.failed and operations.is_check(a.command))
    noise = {errors.signature(line.text) for output in passed for line in errors.error_lines(output) if line.is_sure}
    for action in commands:
        output = log.messages[action.answered].text
        only_looks = not operations.operations(action.command)
        # A check whose status a pipe hid may list faults with no word of failure.
        if not action.failed and (only_looks or not operations.is_check(action.command)):
            continue
        lines = [line for line in errors.error_lines(output) if errors.signature(line.text) not in noise]
        if not action.failed:
            lines = [line for line in lines if errors.is_located(line.text)] if "PASS" not in output else []
        elif only_looks:
            lines = [line for line in lines if errors.is_misuse(line.text)]
        else:
            lines += _unmarked(output, lines)
        if lines:
            yield _followed(log, action, lines)


def _unmarked(output: str, known: Sequence[ErrorLine]) -> list[ErrorLine]:
    """Errors are worded in endless ways. So the lines of a short output count, as does one that an error introduces."""
    lines = list(errors.lines_of(output))
    introducing = {line.offset for line in known if line.text.endswith(":")}
    kept = [after for before, after in pairwise(lines) if before[1] in introducing][:2]
    kept += lines if len(lines) <= _SHORT_OUTPUT else [] if known else lines[-2:]
    taken = {line.offset for line in known}
    new = (
        line
        for line in dict.fromkeys(kept)
        if line[1] not in taken and len(line[0].split()) > 2 and line[0][0] not in "$>0123456789"
    )
    return [ErrorLine(text[:_LONGEST_LINE], offset, False) for text, offset in new]


def _surely_passed(action: Action) -> bool:
    return not action.failed and not syntax.parse(action.command).hides_status


def _followed(log: Log, action: Action, lines: Sequence[ErrorLine]) -> Trouble:
    trouble = Trouble(action.answered, _ranked(lines), 0, command=action.command)
    signatures = {errors.signature(line.text) for line in lines if not errors.is_general(line.text)}
    is_misuse = any(errors.is_misuse(line.text) for line in lines)
    last = action.answered
    for other in (one for one in log.actions if one.command and 0 < one.asked - action.answered <= _PATIENCE):
        is_soon = other.asked <= action.answered + _SOON
        if retries.repeats(other.command, action.command) or (is_soon and is_misuse and _is_like(other, action)):
            is_untouched = not log.edits_within(action.answered, other.asked)
            if is_untouched and not is_misuse and retries.narrows(other.command, action.command):
                continue
            output = log.messages[other.answered].text
            stayed = signatures.intersection(errors.signature(line) for line, _ in errors.lines_of(output))
            if (_surely_passed(other) and action.failed) or not (other.failed or stayed):
                return trouble._replace(end=other.asked, is_over=True, replacement=other)
            if signatures and not stayed:
                return trouble._replace(end=other.asked - 1)  # it gave way to another error
            last = other.answered
    return trouble._replace(end=min(last + _SOON, log.turn_end(last)))


def _is_like(later: Action, earlier: Action) -> bool:
    """Whether another command was aimed at the same things."""
    after, before = ({word for part in shell.simple_commands(a.command) for word in part} for a in (later, earlier))
    return 2 * len(after & before) >= len(before)


def _reports(log: Log) -> Iterator[Trouble]:
    """What the user pasted, or a plan quotes."""
    for position in log.requests:
        if lines := list(_quoted_in_plan(log, position)) if position in log.plans else _reported(log, position):
            yield _followed_in_talk(log, position, list(dict.fromkeys(_ranked(lines))))


def _reported(log: Log, position: int) -> list[ErrorLine]:
    """With no plain error in it, a message counts if it says that it brings one, or if the reply finds a bug."""
    text = log.messages[position].text
    lines = errors.error_lines(text) if not log.is_template(position) else []
    if any(line.is_sure or (errors.is_located(line.text) and not _is_prose(line.text)) for line in lines):
        return lines
    replies = (
        one for reply in log.replies_within(position, log.turn_end(position)) for one in log.sentences(reply)[:3]
    )
    is_pasted = bool(lines) and text.count("\n") > 3 and not _is_prose(lines[0].text) and "\n\n" not in text[:400]
    if log.is_template(position) or not (
        is_pasted or says("error_report", text[:100]) or any(says("bug_found", one) for one in replies)
    ):
        return []
    stated = (pair for pair in errors.lines_of(text) if width(pair[0]) > 24 and not _is_own_remark(pair[0]))
    return lines + [ErrorLine(line[:_LONGEST_LINE], offset, False) for line, offset in islice(stated, 4)]


def _is_own_remark(line: str) -> bool:
    """As "Please fix these errors" is, above the errors."""
    return "?" in line or (width(line) < 45 and says("error_report", line))


def _followed_in_talk(log: Log, position: int, lines: Sequence[tuple[str, int]]) -> Trouble:
    """It lasts while the user says that it is still there, or only answers a question."""
    start, end = position, log.turn_end(position)
    while end < len(log.messages):
        answer = log.messages[end].text
        is_untouched = not log.edits_within(start, end)
        if is_untouched and len(answer) < 100 and (says("agreement", answer) or says("choice", answer)):
            end = log.turn_end(end)
        elif (says("persisting", answer[:80]) and not says("relieved", answer[:80])) or lines[0][0] in answer:
            start, end = end, log.turn_end(end)
        else:
            break
    done = [action for action in log.actions if start < action.asked < end]
    edited = max((action.asked for action in done if action.files), default=end)
    checks = [action for action in done if action.asked > edited and operations.is_check(action.command)]
    is_praised = end < len(log.messages) and says("relieved", log.messages[end].text[:80])
    return Trouble(position, lines, end - 1, is_praised or (bool(checks) and not checks[-1].failed))


def _is_prose(line: str) -> bool:
    """People cite places in files too."""
    return ". " in line and len(line.split()) > 16


def _quoted_in_plan(log: Log, position: int) -> Iterator[ErrorLine]:
    """Errors in code marks, in the part of a plan that says what is wrong. Later code is the plan's own."""
    text = log.messages[position].text
    for start, end in markdown.code_ranges(text[:1500]):
        code = text[start:end]
        is_fence = code.startswith("```")
        if says("failing", text[max(0, start - 60) : start]) or not is_fence:
            offset = start + (code.find("\n") + 1 if is_fence else len(code) - len(code.lstrip("`")))
            for line in errors.error_lines(text[offset:end].rstrip("`")):
                if is_fence or line.is_sure or says("failing", text[max(0, start - 30) : start]):
                    yield line._replace(offset=offset + line.offset)
