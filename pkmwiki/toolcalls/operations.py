"""Name what a command does in a project, apart from its options and the files that it was aimed at."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, starmap, takewhile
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
_CHECKS = ("test", "lint", "typecheck", "build")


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


def before_selection(command: str) -> str:
    """`uv run pytest -q` for `uv run pytest -q tests/test_cart.py`. All of a command that selects nothing."""
    typed = command.split()
    start = len(typed) - len(shell.unwrapped(typed)) + 1
    return " ".join([*typed[:start], *takewhile(lambda word: not _selects(word), typed[start:])])


def _selects(word: str) -> bool:
    is_path = re.fullmatch(r"[^-=]\S*(?:/\S+|\.\w+['\"]?|::\S+)", word) and word not in ("./...", "/dev/null")
    return word.partition("=")[0] in words("selectors") or bool(is_path)


def replacing(later: str, earlier: str) -> Iterator[str]:
    """What a command that worked has in place of one that failed. Nothing if it is the same, or a part of it."""
    before = {in_brief(part.text): part.name for part in operations(earlier)}
    if not before:  # it only looked, so the one part that changed is the lesson
        old, new = (
            [" ".join(one.words) for one in syntax.parse(without_viewing(c)).commands] for c in (earlier, later)
        )
        programs = {text.partition(" ")[0] for text in old if text not in new}
        changed = [text for text in new if text not in old]
        yield from ([text for text in changed if text.partition(" ")[0] in programs] or changed)[-1:]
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
