"""Tell what a shell command is for, without running it."""

import re
from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise, takewhile

from pkmwiki.toolcalls import syntax
from pkmwiki.toolcalls.wordlists import entry, listed, table, words

LONGEST = 4000  # of a command that is read; longer ones are programs or file contents
_WRITES = ">"  # stands last among the words of a command whose output goes to a file
_PREFIX = re.compile(r"(?:\$env:)?\w+=.*|-.*|\d+[smh]?", re.DOTALL)
_EDITION = re.compile(r"\.(?:exe|cmd|bat)$|(?<=^python)[\d.]+$|(?<=^pip)[\d.]+$")
_WORD = re.compile(r"[a-z][\w:-]*")


class Weight(IntEnum):
    """How much a command does towards a procedure."""

    LOOK = 0
    SUPPORT = 1
    SAVING = 2
    ROUTINE = 3
    ACTION = 4


def simple_commands(command: str) -> list[list[str]]:
    """The words of each command in a pipeline or list, starting at its program."""
    return [bare for simple in syntax.parse(command).commands if (bare := bare_words(simple))]


def bare_words(simple: syntax.SimpleCommand) -> list[str]:
    """A command's words without what stands before its program, such as `sudo` or a variable."""
    bare = unwrapped(simple.words)
    return [*bare, _WRITES] if bare and simple.writes else bare


def unwrapped(part: Sequence[str]) -> list[str]:
    while part:
        named = [program_of(part[0]), *part[1:]]
        if part[0] in words("valued_options") and len(part) > 2:  # of a wrapper, as in `uv run --group dev`
            part = part[2:]
        elif _PREFIX.fullmatch(part[0]):
            part = part[1:]
        elif wrapper := longest_entry(named, words("wrappers")):
            part = part[wrapper.count(" ") + 1 :]
        elif named[:2] == ["git", "-C"]:
            return ["git", *part[3:]]
        else:
            return named if named[0].strip() else []
    return []


def program_of(word: str) -> str:
    """`python` for `.venv/bin/python3.12`, and `cd` for PowerShell's `Set-Location`."""
    program = _EDITION.sub("", re.split(r"[/\\]", word.strip("\"'(){}"))[-1].lower())
    return "cd" if program == "set-location" else program


def longest_entry(part: Sequence[str], entries: Collection[str]) -> str:
    """The longest entry that a command starts with, or an empty string."""
    return next((head for size in (4, 3, 2, 1) if (head := " ".join(part[:size])) in entries), "")


def weigh(command: str) -> Weight:
    parts = simple_commands(command)
    if len(parts) == 2 and parts[0][-1] == "-" and parts[1][0] in words("viewers"):
        return Weight.LOOK
    return max(map(weigh_part, parts), default=Weight.LOOK)


@lru_cache(maxsize=256)
def main_part(command: str) -> list[str]:
    """The command of a pipeline or list that does the most."""
    programs = (part for part in simple_commands(command) if " " not in part[0])
    return max(programs, key=weigh_part, default=[""])


def describe(command: str) -> str:
    part = main_part(command)
    if gloss := longest_entry(part, entry("glosses")):
        return str(entry("glosses")[gloss])
    script = part[1:2] if re.fullmatch(r"[\w/-]+\.(?:py|sh|js|ts|rb)", "".join(part[1:2])) else []
    head = script or part[:1]
    return "Run " + " ".join([*head, *takewhile(_WORD.fullmatch, part[1 + len(script) : 3])])


def weigh_part(part: list[str]) -> Weight:
    if _looks(part):
        return Weight.LOOK
    subcommands = {piece for word in _subcommands(part) for piece in (word, word.partition(":")[0])}
    if longest_entry(part, words("support")):
        return Weight.SUPPORT
    if subcommands & words("support_words") and not longest_entry(part, words("act")):
        return Weight.SUPPORT
    if longest_entry(part, words("saving")) and not any("tags" in word for word in part):
        return Weight.SAVING
    return Weight.ROUTINE if longest_entry(part, words("routine")) and not is_notable(part) else Weight.ACTION


def is_notable(part: Sequence[str]) -> bool:
    """Whether a command publishes, deploys or migrates."""
    return any(piece in words("notable_words") for word in part[1:4] for piece in re.split("[-:_/]", word))


def _subcommands(part: list[str]) -> list[str]:
    """The first words after the program, leaving out flags and the values of short ones."""
    found = [
        word
        for before, word in pairwise(part[:8])
        if not word.startswith("-") and not re.fullmatch(r"-[a-zA-Z]", before) and word != _WRITES
    ]
    return found[: 1 if part[0] == "git" and "".join(found[:1]) not in words("git_groups") else 3]


def _looks(part: list[str]) -> bool:
    program = part[0]
    flags = {word.partition("=")[0] for word in part[1:]}
    if part[-1] == _WRITES:
        return False
    if flags & words("look_flags") - {"--version"} or part[1:] in (
        ["--version"],
        ["-v"],
        ["-V"],
        ["version"],
        ["-version"],
    ):
        return True
    if part[:2] == ["git", "tag"] and all(word.startswith("-") for word in part[2:]):
        return True
    if program in words("remotes_with_options") and "exec" in part[1:6]:
        part = [program, *part[part.index("exec") :]]
    if remote := longest_entry(part, words("remotes")):
        inner = _remote_command(part[remote.count(" ") + 1 :])
        # Changing folder on the other side does nothing here.
        return all(remote[0] == "cd" or _looks(remote) for remote in simple_commands(inner))
    if longest_entry(part, words("look")):
        changing = table("changes").get(program, frozenset())
        in_place = program == "sed" and any(flag.startswith("-i") for flag in flags)
        return "/dev/null" in part or not (in_place or flags & changing)
    if program in entry("reads_unless"):
        return not re.search(entry("reads_unless")[program], " ".join(part[1:]))
    if longest_entry(part, words("act")):
        return False
    if program in words("databases"):
        reads = any(_reads(word.strip("\"' ")) for word in part[1:])
        return reads and not re.search(entry("changing_queries"), " ".join(part))
    if longest_entry(part, words("inline_code")):
        statements = re.split(r"[;\n]", "".join(part[2:3]).strip("\"'"))
        return all(re.match(entry("printing"), line.strip()) for line in statements if line.strip())
    return " ".join(part) in words("look_alone") or _reads(program) or _is_named_for_looking(part)


def _is_named_for_looking(part: list[str]) -> bool:
    """Whether the words of an unknown program's command say that it only reports."""
    names = [part[0], *_subcommands(part)]
    if len(names) == 4 and names == part[:4]:  # a cloud's client nests its subcommands deeper
        names += takewhile(_WORD.fullmatch, part[4:6])
    if re.fullmatch(entry("look_flag_names"), "".join(part[1:2])):
        return True
    if "".join(part[1:2]) in words("look_modes") or (
        part[1:] and part[1] in words("look_nouns") and not _WORD.match("".join(part[2:3]))
    ):
        return True
    # A package or service may be called anything, even "status".
    names = names[:1] + list(takewhile(lambda name: name not in words("acting_words"), names[1:]))
    if any(re.fullmatch(entry("look_names"), name) for name in names[:2]):
        return True
    pieces = (name.split("-") for name in names)
    return any(first in words("look_words") and "replace" not in rest for first, *rest in pieces)


def _reads(query: str) -> bool:
    first = query.lower().partition(" ")[0]
    return first in words("reading_queries") or first.startswith(
        tuple(q for q in listed("reading_queries") if q[0] == "\\")
    )


def _remote_command(arguments: list[str]) -> str:
    """What follows the host or container."""
    if "--" in arguments:
        rest = arguments[arguments.index("--") + 1 :]
    else:
        takes_value = ("-i", "-p", "-o", "-u", "-e", "-w")
        pairs = enumerate(zip(["", *arguments], arguments, strict=False))
        host = next((n for n, (before, word) in pairs if word[0] != "-" and before not in takes_value), len(arguments))
        rest = arguments[host + 1 :]
    # Only one level is read, so that nested remotes cannot recurse without end.
    inner = rest[0][1:-1] if len(rest) == 1 and rest[0][0] in "\"'" else " ".join(rest)
    return re.sub(r"\b(?:ssh|exec)\b", "remote", inner)


def is_retry(later: str, earlier: str) -> bool:
    """Whether two commands differ in little more than an option."""
    after, before = main_part(later), main_part(earlier)
    shared = set(after) & set(before)
    return (
        after[:2] == before[:2]
        and _subcommands(after)[:2] == _subcommands(before)[:2]
        and len(shared) > len(before) * 0.6
    )


def same_operation(later: str, earlier: str) -> bool:
    """Whether two commands have one program and, if it takes any, one subcommand."""
    after, before = (
        [part[0], *takewhile(_WORD.fullmatch, _subcommands(part)[:2])] for part in map(main_part, (later, earlier))
    )
    return bool(after[0]) and all(one == other for one, other in zip(after, before, strict=False))


def sets_scene(command: str) -> bool:
    """Whether a command changes what later ones are aimed at: a folder, a branch, a cluster, an account."""
    parts = simple_commands(command)
    if parts[1:] and parts[0][0] == "cd":  # an agent's way to say where the rest runs
        parts = parts[1:]
    return any(longest_entry(part, words("scenes")) or words("scene_words") & set(part[1:4]) for part in parts)


def tidies(command: str) -> bool:
    return bool(longest_entry(main_part(command), words("tidying")))


def takes_back(later: str, earlier: str, adjacent: bool) -> bool:
    """Whether one command undoes another. A thing that was made, used and then removed was not undone."""
    after, before = main_part(later), main_part(earlier)
    if rollback := longest_entry(after, table("rollbacks")):
        return bool(longest_entry(before, table("rollbacks")[rollback]))
    if restore := longest_entry(after, words("restores")):
        return bool(set(after[restore.count(" ") + 1 :]) & set(before)) or (adjacent and after[-1] == ".")
    if after[0] != before[0]:
        return False
    changed = {re.split("[= ]", word)[-1] for word in set(after) ^ set(before)}
    if adjacent and any(changed == set(pair.split()) for pair in listed("switches")):
        return True
    if adjacent and after[0] == "mv" and after[1:] == before[:0:-1]:
        return True
    for verb in before[1:4]:
        if table("opposites").get(verb, frozenset()) & set(after[1:4]) and (adjacent or verb in ("install", "i")):
            shared = _targets(before[before.index(verb) + 1 :]) & _targets(after[2:])
            return bool(shared)
    return False


def _targets(arguments: Sequence[str]) -> set[str]:
    return {re.split(r"(?<=.)[@=]", word.strip("\"'"))[0] for word in arguments if not word.startswith("-")}
