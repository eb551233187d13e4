"""The commands that an agent ran in a project, and the commits that it made."""

import posixpath
import re
from collections.abc import Iterator

from pkmwiki.digests.agent_log.log import Log
from pkmwiki.model import CommandUse
from pkmwiki.toolcalls import errors, folders, operations, shell
from pkmwiki.toolcalls.wordlists import words

_LONGEST_COMMAND = 160
_MOST_FORMS = 3  # of one operation
_MOST_COMMITS = 20
_CODE = re.compile(r"`([a-z][\w-]* [^`\n]{2,80})`")
_COMMITTED = re.compile(r"^\[[^\s\]]+(?: \(root-commit\))? [0-9a-f]{7,}\] (.+)", re.MULTILINE)
_MESSAGE = re.compile(
    r"""\s(?:-a?m|--message)[ =]["'](?:\$\(cat <<\W*\w+\W*\n\s*)?([^\n"]+?)["']?(?:\n|$|(?<=["'])\s)"""
)


def uses(log: Log) -> tuple[CommandUse, ...]:
    found: dict[tuple[str, str], CommandUse] = {}
    for action in log.actions:
        parts = operations.operations(folders.portable(log.conversation, action.command))
        output = log.messages[action.answered].text
        misuse = (
            [line.text for line in errors.error_lines(output) if errors.is_misuse(line.text)] if action.failed else []
        )
        for part in parts:
            folder = posixpath.normpath(posixpath.join(action.folder, part.folder))
            if not _is_the_projects(part) or folder.startswith(("/", "~", "$", "..")):
                continue
            folder = "" if folder == "." else folder
            use = found.get((part.text, folder), CommandUse(part.text, part.name, part.purpose, folder))
            # Of several commands in a row that failed, only an error that names one says which it was.
            is_blamed = len(parts) == 1 or any(part.name.split()[-1] in line for line in misuse)
            if not action.failed:
                use = use._replace(worked=use.worked + 1, is_broken=False)
            elif is_blamed:
                use = use._replace(failed=use.failed + 1, is_broken=bool(misuse))
            else:
                continue
            found[part.text, folder] = use._replace(warning=operations.warning(part.text))
    ran = {use.operation for use in found.values() if use.worked}
    for part in _spoken_of(log):
        if part.name not in ran:
            found.setdefault(
                (part.text, ""), CommandUse(part.text, part.name, part.purpose, warning=operations.warning(part.text))
            )
    by_operation: dict[str, list[CommandUse]] = {}
    for use in sorted(found.values(), key=lambda use: (-use.worked - use.failed, len(use.command))):
        by_operation.setdefault(use.operation, []).append(use)
    return tuple(use for forms in by_operation.values() for use in forms[:_MOST_FORMS])


def _spoken_of(log: Log) -> Iterator[operations.Operation]:
    """Some users run everything themselves, so that the only trace of a command is the advice to run it."""
    for position in (*log.replies, *log.requests):
        for code in _CODE.findall(log.messages[position].text):
            is_known = code.split()[0] in words("task_runners") | words("with_subcommand") or code.startswith(
                "docker compose"
            )
            for part in operations.operations(code) if is_known else ():
                if (
                    part.purpose not in ("", "task")
                    and _is_the_projects(part)
                    and not operations.is_selective(part.text)
                ):
                    yield part


def _is_the_projects(part: operations.Operation) -> bool:
    program = part.name.split()[0]
    is_general = program in words("everyday") or program in words("interpreters")
    return len(part.text) <= _LONGEST_COMMAND and "\n" not in part.text and bool(part.purpose or not is_general)


def commits(log: Log) -> tuple[str, ...]:
    """The subjects, as git reported them or else as they were given."""
    subjects = []
    for action in log.actions:
        if "commit" in action.command and any(
            part[:2] == ["git", "commit"] for part in shell.simple_commands(action.command)
        ):
            reported = _COMMITTED.findall(log.messages[action.answered].text)
            subjects += reported or ([] if action.failed else _MESSAGE.findall(action.command)[:1])
    return tuple(dict.fromkeys(subject.strip()[:_LONGEST_COMMAND] for subject in subjects))[-_MOST_COMMITS:]
