"""Compare the steps of two runs."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pkmwiki.model import Step
from pkmwiki.text import normalise

TOKEN = re.compile(r"""(?:"[^"]*"|'[^']*'|\S)+""")
_SUBCOMMAND = re.compile(r"[A-Za-z][A-Za-z:_-]*|[\w./-]+\.(?:py|sh|js|ts|rb|ps1)")
# After these, the next word still says what is done, not what it is done to.
_DISPATCHERS = frozenset(
    {"sudo", "run", "exec", "compose", "-m", "npx", "uv", "bundle", "manage.py", "artisan", "s3", "rollout", "config"}
)
# The first argument of these is a value.
_PLAIN_PROGRAMS = frozenset(
    {"cd", "mkdir", "rm", "cp", "mv", "ssh", "createdb", "dropdb", "pg_dump", "useradd", "adduser", "passwd", "chown"}
)
PIECE = re.compile(r"(\d+(?:[.-]\d+)+|[^\W_]+)")
# A step as it is written when its tool was told to run it in another folder.
_ELSEWHERE = re.compile(
    r"\(cd .+? (?:&& |\|\| exit\n)(.*)\)|Push-Location .+? -ErrorAction Stop; (.*); Pop-Location", re.DOTALL
)
_WORDING = re.compile(r""" (?:-a?m|--(?:message|title|body|notes|description))[ =](?:"[^"]*"|'[^']*')""")
_NOTE = re.compile(r" \([^()]*\)$|(?<=\S): write `.*")


@lru_cache(maxsize=4096)
def _tokens(command: str) -> tuple[str, ...]:
    """The words of a command, without a change of folder, or the staging of files, before it."""
    if inner := _ELSEWHERE.fullmatch(command):
        command = inner[1] or inner[2] or ""
    return tuple(TOKEN.findall(re.sub(r"^(?:cd \S+ && )?(?:git add [^&]+&& )?(?:sudo )?", "", command)))


@lru_cache(maxsize=4096)
def head(command: str) -> tuple[str, ...]:
    """The program and subcommands: the part of a command that cannot be a parameter."""
    tokens = [token for token in _tokens(command) if not re.match(r"[A-Z_]+=", token)]
    size = 1
    while size < len(tokens) and (size == 1 or tokens[size - 1] in _DISPATCHERS):
        if tokens[size - 1] in _PLAIN_PROGRAMS or not (tokens[size] == "-m" or _SUBCOMMAND.fullmatch(tokens[size])):
            break
        size += 1
    return tuple(tokens[:size])


def same_step(one: Step, other: Step, values: frozenset[str] = frozenset()) -> bool:
    """Whether two steps do the same thing. `values` are words that the requests show to be arguments."""
    if not one.command or not other.command:
        first, second = (set(normalise(_NOTE.sub("", step.text)).split()) for step in (one, other))
        return one.command == other.command and len(first & second) >= 0.6 * len(first | second)
    if _is_moved(one.command, other.command) or _is_moved(other.command, one.command):
        return False
    heads = head(one.command), head(other.command)
    if heads[0] != heads[1] and not (heads[0][:-1] == heads[1][:-1] != () and {heads[0][-1], heads[1][-1]} <= values):
        return False
    # A message or a title is new each time, however many words it has.
    unworded = (_WORDING.sub("", step.command) for step in (one, other))
    return max(_likeness(one.command, other.command), _likeness(*unworded)) >= 0.4


def _is_moved(one: str, other: str) -> bool:
    return _ELSEWHERE.fullmatch(one) is not None and not other.startswith(("cd ", "(cd ", "Push-Location "))


def flags(command: str) -> list[str]:
    return [word.partition("=")[0] for word in _tokens(command) if re.match(r"--?[A-Za-z]", word)]


def is_akin(one: str, other: str) -> bool:
    """Whether two commands have enough words in common for one to stand in for the other."""
    return _likeness(one, other) >= 0.3


def _likeness(one: str, other: str) -> float:
    first, second = (set(PIECE.findall(" ".join(_tokens(command)))) for command in (one, other))
    return len(first & second) / (min(len(first), len(second)) or 1)


def align(old: Sequence[Step], new: Sequence[Step], values: frozenset[str] = frozenset()) -> dict[int, int]:
    """For each new step that repeats an old one, the old one's index. The closest pairs are made first."""
    pairs = sorted(
        (before.command != after.command, -_likeness(before.command, after.command), abs(o - n), n, o)
        for n, after in enumerate(new)
        for o, before in enumerate(old)
        if same_step(before, after, values)
    )
    matched: dict[int, int] = {}
    for *_, n, o in pairs:
        if n not in matched and o not in matched.values():
            matched[n] = o
    return matched
