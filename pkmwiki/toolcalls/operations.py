"""Name what a command does in a project, apart from its options and the files that it was aimed at."""

import re
import shlex
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, starmap
from typing import NamedTuple

from pkmwiki.projects.risks import risk_in
from pkmwiki.toolcalls import shell, syntax
from pkmwiki.toolcalls.shell import Weight
from pkmwiki.toolcalls.wordlists import entry, table, words

_NAME = re.compile(r"[A-Za-z:][\w:.-]*")
_SCRIPT = re.compile(r"\S+\.(?:py|sh|[cm]?js|ts|rb|php|pl|ps1|lua|jl|R)|artisan")
_NOT_A_TASK = re.compile(r"(?:add|remove|rm|uninstall|update|upgrade|init|create|link|x|pm|use|trust)")
_CHECKS = ("test", "lint", "typecheck", "build")


class Operation(NamedTuple):
    name: str  # such as "npm run test", "cargo clippy" or "pytest"
    purpose: str  # a key of `purposes` in commands.yaml, "task" for a project's other tasks, or empty
    text: str  # the command as it was typed, without pipes and redirections
    folder: str = ""  # where a `cd` before it led


@lru_cache(maxsize=2048)
def operations(command: str) -> tuple[Operation, ...]:
    """Those of a command's parts that do more than look."""
    found, folder = [], ""
    for simple in syntax.parse(command).commands:
        part = shell.bare_words(simple)
        if part[:1] == ["cd"]:
            folder = " ".join(part[1:]).strip("\"'")
        elif part and simple.piped_at is None and shell.weigh_part(part) > Weight.LOOK:
            name = list(_name(part))
            found.append(Operation(" ".join(name), _purpose(name, part), " ".join(simple.words), folder))
    return tuple(found)


def _name(part: Sequence[str]) -> Iterator[str]:
    program = part[0]
    rest = [w for before, w in pairwise(part) if w[0] != "-" and not {before, w} & words("valued_options")]
    if program in words("interpreters") and rest and _SCRIPT.fullmatch(rest[0]):
        program = rest.pop(0).rpartition("/")[2]
    yield program
    if runner := shell.longest_entry([program, *rest], words("task_runners")):
        size = len(runner.split())
    elif shell.longest_entry([program, *rest], words("with_two_subcommands")):
        size = 2
    else:
        size = int(program in words("with_subcommand"))
    yield from (word for word in rest[:size] if _NAME.fullmatch(word))


def _purpose(name: Sequence[str], part: Sequence[str]) -> str:
    if name[0] in words("everyday"):
        return "release" if " ".join(name) in ("git tag", "gh release create") and "-d" not in part else ""
    if name[0] in words("interpreters") or (name[1:] and _NOT_A_TASK.fullmatch(name[-1])):
        return ""
    runner = shell.longest_entry(name, words("task_runners"))
    if runner and len(name) == len(runner.split()) and runner.endswith("run"):
        return ""  # of a file, which is a try-out and no task
    if len(name) == 1 and name[0] in entry("bare_purposes"):
        return str(entry("bare_purposes")[name[0]])
    if len(name) == 1 and _SCRIPT.fullmatch(name[0]) and len(re.findall(r"[a-z]+", name[0].replace("run", ""))) > 2:
        return "task"  # "check-licences.sh" has a job of its own
    # The last word says the most: "bundle install" installs, and "golangci-lint run" is known only by its program.
    for word in [word for word in reversed(name) if word != "run"] + ["run"] * (name[-1] == "run"):
        pieces = {word.lower(), *(piece.lower() for piece in re.findall(r"e2e|[A-Z]?[a-z]+", word))}
        pieces |= {"typecheck"} if {"type", "check"} <= pieces else set()
        if purpose := next((key for key, known in table("purposes").items() if pieces & known), ""):
            # `pip install requests` adds one package, which is not how a project is set up.
            return "" if word == "install" and _names_packages(part) else purpose
    return "task" if runner or _SCRIPT.fullmatch(name[0]) else ""


def _names_packages(part: Sequence[str]) -> bool:
    after = pairwise(part[part.index("install") :])
    return any(word[0] not in "-.\"'" and before not in ("-r", *words("valued_options")) for before, word in after)


def warning(command: str) -> str:
    """Whether a command is a "bypass" or "destructive". Empty if it is neither."""
    # A commit's message or a search pattern may speak of anything.
    parts = [
        " ".join(word for before, word in pairwise(("", *simple.words)) if not _is_message(before, word))
        for simple in syntax.parse(command).commands
        if shell.bare_words(simple)[:1] not in (["grep"], ["rg"], ["echo"])
    ]
    return risk_in(*parts)


def _is_message(before: str, word: str) -> bool:
    return word[0] in "\"'" and re.fullmatch(r"-[a-z]*m|--(?:message|body|title|notes)", before) is not None


def without_viewing(command: str) -> str:
    """A command without what an agent adds to read its output, such as `2>&1 | tail -20` or `; echo $?`."""
    script = syntax.parse(command)
    source = syntax.encoded(command)
    cuts = [cut for cut in script.silencers if source[cut[0] : cut[1]].endswith(b"&1")]
    tail: list[syntax.SimpleCommand] = []  # the viewers that end the pipeline in hand
    for simple in (*script.commands, None):
        if simple and simple.piped_at is not None:
            is_viewer = shell.bare_words(simple)[:1] in ([name] for name in words("viewers")) and not simple.writes
            tail = [*tail, simple] if is_viewer and "-q" not in simple.words else []
            if not tail:
                cuts = [cut for cut in cuts if cut[0] > simple.end]  # the next program may need both streams
        else:
            cuts += [(tail[0].piped_at or 0, tail[-1].end)] if tail else []
            tail = []
    if any(simple.writes for simple in script.commands):
        cuts = [cut for cut in cuts if cut not in script.silencers]
    for start, end in sorted(cuts, reverse=True):
        source = source[:start].rstrip(b" ") + source[end:]
    return re.sub(r"(?:;|&&) ?echo [^;&|\n]*\$\?[^;&|\n]*$", "", source.decode(errors="replace")).strip()


def is_check(command: str) -> bool:
    return any(part.purpose in _CHECKS for part in operations(command))


def may_cure(part: Operation) -> bool:
    """Whether a command may have ended another's error, as opposed to checking on it or saving work."""
    program = part.name.split()[0]
    is_aside = program in words("interpreters") or shell.longest_entry(part.name.split(), words("no_cures"))
    return part.purpose not in _CHECKS and not is_aside


def repeats(later: str, earlier: str) -> bool:
    """Whether a command tries again what an earlier one was for: its operation, or a check of the same files."""
    after, before = operations(later), operations(earlier)
    main = [part for part in before if part.purpose in _CHECKS] or before[-1:]
    if main and {part.name for part in main} <= {part.name for part in after}:
        return True
    targets = {word for part in main for word in part.text.split()[1:] if "/" in word and len(word) > 6}
    return any(part.purpose in _CHECKS and targets.intersection(part.text.split()) for part in after)


def narrows(later: str, earlier: str) -> bool:
    """Whether a command runs only some of an earlier one's tests, so that its success proves nothing."""
    before = {word for part in operations(earlier) if part.purpose == "test" for word in part.text.split()}
    added = {word for part in operations(later) if part.purpose == "test" for word in part.text.split()} - before
    return bool(before) and any(map(_selects, added))


def is_selective(command: str) -> bool:
    """Whether a check is aimed at some files or tests, as for the work of one day."""
    return len(command) > 120 or "\n" in command or any(map(_selects, shell.main_part(command)[1:]))


def _selects(word: str) -> bool:
    is_path = re.fullmatch(r"[^-=]\S*(?:/\S+|\.\w+['\"]?|::\S+)", word) and word not in ("./...", "/dev/null")
    return word.partition("=")[0] in words("selectors") or bool(is_path)


def replacing(later: str, earlier: str) -> Iterator[str]:
    """What a command that worked has in place of one that failed. Nothing if it is the same, or a part of it."""
    before = {in_brief(part.text): part.name for part in operations(earlier)}
    if not before and without_viewing(later) != without_viewing(earlier):
        yield without_viewing(later)
    for part in operations(later) if before else ():
        text = in_brief(part.text)
        if text not in before and (part.name in before.values() or part.purpose in _CHECKS or may_cure(part)):
            dropped = next((old.removesuffix(text) for old in before if old.endswith(f" {text}")), "")
            yield f"{text}  # without {dropped.strip()}" if dropped else text


def in_brief(command: str, *, with_subject: bool = False) -> str:
    """A command with a placeholder for its commit message, or with only the first line of it."""

    def brief(before: str, word: str) -> str:
        if not _is_message(before, word):
            return word
        lines = (line.strip() for line in word[1:-1].splitlines() if line.strip() and "<<" not in line)
        return '"<message>"' if not with_subject else shlex.quote(next(lines, "")) if "\n" in word else word

    source = syntax.encoded(command)
    for simple in reversed(syntax.parse(command).commands):
        if shell.bare_words(simple)[:2] == ["git", "commit"]:
            kept = " ".join(starmap(brief, pairwise(("", *simple.words))))
            source = source[: simple.start] + syntax.encoded(kept) + source[simple.end :]
    return source.decode(errors="replace")
