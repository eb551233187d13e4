"""Name what a command does in a project, apart from its options and the files that it was aimed at."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from pkmwiki.projects.risks import risk_in
from pkmwiki.toolcalls import shell, syntax
from pkmwiki.toolcalls.shell import Weight
from pkmwiki.toolcalls.wordlists import entry, table, words

_NAME = re.compile(r"[A-Za-z:][\w:.-]*")
_GOAL = re.compile(r"[a-z:][\w:.-]*(?<!\.\w\w)(?<!\.\w\w\w)")  # and no file
_SCRIPT = re.compile(r"\S+\.(?:py|sh|[cm]?js|ts|rb|php|pl|ps1|lua|jl|R)|artisan")
_PROGRAM = re.compile(r"\w[\w.+-]*|\.")
_NOT_A_TASK = re.compile(r"(?:add|remove|rm|uninstall|update|upgrade|init|create|link|x|pm|use|trust)")
CHECKS = ("test", "lint", "typecheck", "build")


class Operation(NamedTuple):
    name: str  # such as "npm run test", "cargo clippy" or "pytest"
    purpose: str  # a key of `purposes` in commands.yaml, "task" for a project's other tasks, or empty
    text: str  # the command as it was typed, without pipes and redirections
    folder: str = ""  # where a `cd` before it led
    prelude: tuple[str, ...] = ()  # what set the shell up for it, such as `source .venv/bin/activate`


@lru_cache(maxsize=2048)
def operations(command: str) -> tuple[Operation, ...]:
    """Those of a command's parts that do more than look."""
    found: list[Operation] = []
    folder, prelude = "", list[str]()
    for simple in _commands(command):
        part, text = shell.bare_words(simple), " ".join(simple.words)
        if part[:1] in (["cd"], ["pushd"]):
            target = " ".join(word for word in part[1:] if word != "/d").strip("\"'").replace("\\", "/")
            folder = posixpath.join(folder, target)
        elif part and _PROGRAM.fullmatch(part[0]) and simple.piped_at is None and _does_work(part):
            part = _innermost(part)
            name = _name(part)
            is_own_script = "/" in simple.words[0].replace("\\", "/")[1:] and not is_known(part[0])
            purpose = _purpose(name, part) or ("task" if is_own_script and "=" not in simple.words[0] else "")
            found.append(Operation(" ".join(name), purpose, text, folder, tuple(prelude)))
            prelude += [text] if shell.longest_entry(part, words("preludes")) else []
    return tuple(found)


def _commands(command: str) -> Iterator[syntax.SimpleCommand]:
    """With those of `bash -c "..."` in its place."""
    for simple in syntax.parse(command).commands:
        *opening, script = shell.bare_words(simple) or [""]
        is_quoted = opening[1:] and opening[-1].lower() in words("script_options") and script[0] in "\"'"
        yield from syntax.parse(script[1:-1]).commands if is_quoted and opening[0] in words("shells") else [simple]


def _does_work(part: list[str]) -> bool:
    """A check that changes nothing, such as `black --check`, is still one of a project's commands."""
    is_checker = any(part[0] in known for known in table("tools").values()) or part[:2] == ["node", "--test"]
    return shell.weigh_part(part) > Weight.LOOK or (is_checker and words("look_flags").isdisjoint(part))


@lru_cache(maxsize=1024)
def is_known(program: str) -> bool:
    lists = ("task_runners", "with_goals", "with_subcommand", "with_two_subcommands", "interpreters", "everyday")
    return any(program in known for known in (*map(words, lists), *table("tools").values()))


def _innermost(part: list[str]) -> list[str]:
    """The known command that a container, or an unknown program, was told to run. Else the command itself."""
    if not is_known(part[0]) or " ".join(_name(part)) in words("containers"):
        for number in range(1, len(part)):
            inner = shell.unwrapped(part[number:]) if _PROGRAM.fullmatch(part[number].rpartition("/")[2]) else []
            if inner and is_known(inner[0]) and _purpose(_name(inner), inner):
                return inner
    return part


def _name(part: Sequence[str]) -> list[str]:
    program = part[0]
    own = takewhile(lambda pair: pair[1] != "--", pairwise(part))
    rest = [w for before, w in own if w[0] not in "-+" and not {before, w} & words("valued_options")]
    if program in words("interpreters") and "--test" in part[1:2]:
        return list(part[:2])
    if program in words("interpreters") and rest and _SCRIPT.fullmatch(rest[0]):
        program = re.split(r"[/\\]", rest.pop(0))[-1]
    if runner := shell.longest_entry([program, *rest], words("task_runners")):
        size = len(runner.split())
    elif shell.longest_entry([program, *rest], words("with_two_subcommands")):
        size = 2
    elif program in words("with_goals") or not is_known(program):
        goals = [word for word in rest if _GOAL.fullmatch(word)]
        if program not in words("with_goals"):  # its later words may be anything, such as a folder called "test"
            goals = [word for word in goals if word in rest[:2]]
        chosen = [word for word in goals if _purpose_of(word)][-1:] or [word for word in goals if word == part[1]]
        return [program, *chosen[:1]]
    else:
        size = int(program in words("with_subcommand"))
    return [program, *(word for word in rest[:size] if _NAME.fullmatch(word))]


def _purpose(name: Sequence[str], part: Sequence[str]) -> str:
    whole = " ".join(name)
    if name[0] in words("everyday"):
        return "release" if whole in ("git tag", "gh release create") and "-d" not in part else ""
    if whole in entry("named_purposes"):
        return str(entry("named_purposes")[whole])
    if whole in words("interpreters") or whole in words("containers") or _NOT_A_TASK.fullmatch("".join(name[1:][-1:])):
        return ""
    runner = shell.longest_entry(name, words("task_runners"))
    if whole == runner and runner.endswith("run"):
        return ""  # of a file, which is a try-out and no task
    if len(name) == 1 and _SCRIPT.fullmatch(whole) and len(re.findall(r"[a-z]+", whole.replace("run", ""))) > 2:
        return "task"  # "check-licences.sh" has a job of its own
    # The last word says the most: "bundle install" installs, and "golangci-lint run" is known only by its program.
    for word in [word for word in reversed(name) if word != "run"] + ["run"] * (name[-1] == "run"):
        if purpose := _purpose_of(word):
            # `pip install requests` adds one package, which is not how a project is set up.
            return "" if word == "install" and _names_packages(part) else purpose
    return "task" if runner or name[0] in words("with_goals") or _SCRIPT.fullmatch(name[0]) else ""


def _purpose_of(word: str) -> str:
    pieces = {word.lower(), *(piece.lower() for piece in re.findall(r"e2e|[A-Z]?[a-z]+", word))}
    pieces |= {"typecheck"} if {"type", "check"} <= pieces else set()
    tools = table("tools")
    return next(
        (key for key, known in table("purposes").items() if pieces & known or pieces & tools.get(key, set())), ""
    )


def _names_packages(part: Sequence[str]) -> bool:
    after = pairwise(part[part.index("install") :])
    return any(word[0] not in "-.\"'" and before not in ("-r", *words("valued_options")) for before, word in after)


def warning(command: str) -> str:
    """Whether a command is a "bypass" or "destructive". Empty if it is neither."""
    # A commit's message or a search pattern may speak of anything.
    parts = [
        " ".join(word for before, word in pairwise(("", *simple.words)) if not is_message(before, word))
        for simple in syntax.parse(command).commands
        if shell.bare_words(simple)[:1] not in (["grep"], ["rg"], ["echo"])
    ]
    return risk_in(*parts)


def is_message(before: str, word: str) -> bool:
    """Whether a word is the text of an option such as `-m`."""
    return word[0] in "\"'" and re.fullmatch(r"-[a-z]*m|--(?:message|body|title|notes)", before) is not None


def is_check(command: str) -> bool:
    return any(part.purpose in CHECKS for part in operations(command))


def is_selective(command: str) -> bool:
    """Whether a check is aimed at some files or tests, as for the work of one day."""
    return len(command) > 120 or "\n" in command or any(map(selects, shell.main_part(command)[1:]))


def selects(word: str) -> bool:
    """Whether an argument chooses some files or tests."""
    is_path = re.fullmatch(r"[^-=]\S*(?:/\S+|\.\w+['\"]?|::\S+)", word) and word not in ("./...", "/dev/null")
    return word.partition("=")[0] in words("selectors") or bool(is_path)
