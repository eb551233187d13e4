"""The commands that an agent ran in a project, and the commits that it made."""

import re
from collections.abc import Iterator, Sequence

from pkmwiki.digests.agent_log.log import Log
from pkmwiki.model import CommandUse
from pkmwiki.toolcalls import errors, operations, shell
from pkmwiki.toolcalls.actions import project_operations
from pkmwiki.toolcalls.operations import Operation
from pkmwiki.toolcalls.wordlists import table, words

_LONGEST_COMMAND = 240
_MOST_FORMS = 3  # of one operation
_MOST_COMMITS = 20
_CODE = re.compile(r"`([a-z.][\w./-]*(?: [^`\n]{2,80})?)`")
_SHELL_FENCE = re.compile(r"^ *```(?:bash|sh|shell|zsh|powershell)\n([^`]{2,400})```", re.MULTILINE)
_PROMPTED = re.compile(r"^(?:\S{0,80} ?[$%❯]|PS [^>\n]{2,80}>) ([a-z.].{2,80})$", re.MULTILINE)
_SCRATCH_FILE = re.compile(r"/(?:tmp|var/folders)/")
_COMMITTED = re.compile(r"^\[[^\s\]]+(?: \(root-commit\))? [0-9a-f]{7,}\] (.+)", re.MULTILINE)
_MESSAGE = re.compile(
    r"""\s(?:-a?m|--message)[ =]["'](?:\$\(cat <<\W*\w+\W*\n\s*)?([^\n"]+?)["']?(?:\n|$|(?<=["'])\s)"""
)


def uses(log: Log) -> tuple[CommandUse, ...]:
    found: dict[tuple[str, str], CommandUse] = {}
    for action in (action for action in log.actions if action.command):
        parts = list(filter(_is_the_projects, project_operations(log.conversation, action)))
        lines = errors.error_lines(log.messages[action.answered].text) if action.failed and parts else []
        misuse = [line.text for line in lines if errors.is_misuse(line.text)]
        for part in parts:
            new = _use(part)
            use, is_refused = found.get((new.command, new.folder), new), _is_named_in(misuse, part)
            if not action.failed:
                found[new.command, new.folder] = use._replace(worked=use.worked + 1, is_broken=False)
            elif is_refused or len(parts) == 1:  # of several commands in a row, any may be the one that failed
                found[new.command, new.folder] = use._replace(failed=use.failed + 1, is_broken=is_refused)
            else:
                found.setdefault((new.command, new.folder), new)
    ran = {use.operation for use in found.values() if use.worked}
    for use in map(_use, _spoken_of(log)):
        if use.operation not in ran:
            found.setdefault((use.command, use.folder), use)
    by_operation: dict[tuple[str, str], list[CommandUse]] = {}
    for use in sorted(found.values(), key=lambda use: (-use.worked - use.failed, len(use.command))):
        by_operation.setdefault((use.operation, use.folder), []).append(use)
    return tuple(use for forms in by_operation.values() for use in forms[:_MOST_FORMS])


def _use(part: Operation) -> CommandUse:
    command = " && ".join((*part.prelude, part.text))
    command = command if len(command) <= _LONGEST_COMMAND else part.text
    return CommandUse(command, part.name, part.purpose, part.folder, warning=operations.warning(command))


def _is_named_in(lines: Sequence[str], part: Operation) -> bool:
    """A test that passes a program an unknown option does not show that the test command is wrong."""
    named = {word.lstrip("-") for line in lines for word in re.findall(r"\w[\w.:-]*\w", line)}
    return any(word.lstrip("-").partition("=")[0] in named for word in (*part.text.split(), *part.name.split()))


def _spoken_of(log: Log) -> Iterator[Operation]:
    """Some users run everything themselves. A command's only trace is then advice, or a prompt that they pasted."""
    texts = {n: log.messages[n].text for n in (*log.replies, *log.requests)}
    codes = [code for text in texts.values() for pattern in (_CODE, _SHELL_FENCE) for code in pattern.findall(text)]
    codes += [code for n in log.requests for code in _PROMPTED.findall(texts[n])]
    for code in dict.fromkeys(codes):
        is_command = " " in code or code in table("tools")["test"]
        for part in operations.operations(code) if is_command and _starts_as_command(code) else ():
            is_whole = not operations.is_selective(part.text) and not part.folder.startswith(("/", "~", "$", ".."))
            if part.purpose not in ("", "task") and is_whole and _is_the_projects(part):
                yield part


def _starts_as_command(code: str) -> bool:
    """Code marks also hold source code and names, which must not pass for an unknown program."""
    program = "".join(shell.unwrapped(code.split())[:1])
    return code.startswith(("./", "#")) or operations.is_known(program)


def _is_the_projects(part: Operation) -> bool:
    program = part.name.split()[0]
    is_general = not part.purpose and program in words("everyday") | words("interpreters")
    is_passing = "\n" in part.text or (_SCRATCH_FILE.search(part.text) and part.purpose in ("", "task"))
    return len(part.text) <= _LONGEST_COMMAND and not is_general and not is_passing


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
