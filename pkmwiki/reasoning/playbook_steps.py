"""Compare the steps of two runs, and turn what differs between them into parameters."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import takewhile

from pkmwiki.model import Parameter, Step
from pkmwiki.text import normalise

_TOKEN = re.compile(r"""(?:"[^"]*"|'[^']*'|\S)+""")
_SUBCOMMAND = re.compile(r"[A-Za-z][A-Za-z:_-]*|[\w./-]+\.(?:py|sh|js|ts|rb|ps1)")
# After these, the next word still says what is done, not what it is done to.
_DISPATCHERS = frozenset(
    {"sudo", "run", "exec", "compose", "-m", "npx", "uv", "bundle", "manage.py", "artisan", "s3", "rollout", "config"}
)
# The first argument of these is a value.
_PLAIN_PROGRAMS = frozenset(
    {"cd", "mkdir", "rm", "cp", "mv", "ssh", "createdb", "dropdb", "pg_dump", "useradd", "adduser", "passwd", "chown"}
)
_PIECE = re.compile(r"(\d+(?:[.-]\d+)+|[^\W_]+)")
_LABELLED_NUMBER = re.compile(r"(?<![^\W_])[A-Za-z]{1,12}(?=\d+(?![^\W_]))")  # the letters of "v2" or "ep12"
_SWITCHES = "no-|disabled?-|skip-|with|force|if-|only|all"  # flags that take no value, so do not name the next word
_SHAPES = (
    ("date", r"\d{4}-?\d\d(?:-?\d\d)?"),
    ("address", r"\d+(?:\.\d+){3}"),
    ("version", r"v?\d+(?:\.\d+)+\S*"),
    ("number", r"\d+"),
    ("commit", r"[0-9a-f]{7,40}"),
    ("environment", r"dev|test|qa|staging|prod|production"),
    ("text", r".*\s.*"),
    ("path", r".*/.*|.*\.\w{2,4}"),
)


@lru_cache(maxsize=4096)
def _tokens(command: str) -> tuple[str, ...]:
    """The words of a command, without a change of folder before it."""
    return tuple(_TOKEN.findall(re.sub(r"^(?:cd \S+ && )?(?:sudo )?", "", command)))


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
        first, second = set(normalise(one.text).split()), set(normalise(other.text).split())
        return one.command == other.command and len(first & second) >= 0.6 * len(first | second)
    heads = head(one.command), head(other.command)
    if heads[0] != heads[1] and not (heads[0][:-1] == heads[1][:-1] != () and {heads[0][-1], heads[1][-1]} <= values):
        return False
    return _likeness(one.command, other.command) >= 0.4


def _likeness(one: str, other: str) -> float:
    first, second = (set(_PIECE.findall(" ".join(_tokens(command)))) for command in (one, other))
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


class Parameters:
    """Names the values that varied. Values that varied together, in any step, share a name."""

    def __init__(self) -> None:
        self._found: list[Parameter] = []

    def all(self) -> tuple[Parameter, ...]:
        return tuple(self._found)

    def template(self, commands: Sequence[str]) -> str:
        """The last command, with `<name>` wherever an earlier one had another value."""
        latest = list(_TOKEN.finditer(commands[-1]))
        words = [token[0] for token in latest]
        seen: dict[int, list[str]] = {}
        for command in dict.fromkeys(commands[:-1]):
            earlier = _TOKEN.findall(command)
            for change, start, end, new_start, new_end in SequenceMatcher(None, earlier, words, False).get_opcodes():
                if change == "replace" and end - start == new_end - new_start:
                    for before, number in zip(earlier[start:end], range(new_start, new_end), strict=True):
                        if _flag(before) == _flag(words[number]):
                            seen.setdefault(number, []).append(before)
        pieces, done = [], 0
        for number in sorted(seen):
            pieces += [
                commands[-1][done : latest[number].start()],
                self._slot([*seen[number], words[number]], words[number - 1]),
            ]
            done = latest[number].end()
        return "".join(pieces) + commands[-1][done:]

    def fill(self, text: str) -> str:
        """Text with `<name>` for each value that is known to vary."""
        for name, values in self._found:
            for value in values:
                if len(value) > 2:
                    text = re.sub(rf"(?i)(?<![\w.<-])(v?){re.escape(value)}(?![\w>-]|\.\w)", rf"\1<{name}>", text)
        return text

    def _slot(self, variants: list[str], word_before: str) -> str:
        split = [_PIECE.split(_LABELLED_NUMBER.sub("\\g<0>\0", variant)) for variant in variants]
        prefix = _shared(split)
        suffix = _shared([pieces[len(prefix) :][::-1] for pieces in split])[::-1]
        middles = ["".join(pieces[len(prefix) : len(pieces) - len(suffix)]).replace("\0", "") for pieces in split]
        before, after = "".join(prefix).replace("\0", ""), "".join(suffix).replace("\0", "")
        if not all(middles):
            before, after, middles = "", "", variants
        label = re.search(r"([A-Za-z][\w-]+)=[\"']?$", before) or re.fullmatch(
            rf"--(?!{_SWITCHES})([a-z][\w-]+)", "" if before else word_before
        )
        return f"{before}<{self._name(tuple(dict.fromkeys(middles)), label[1].lower() if label else '')}>{after}"

    def _name(self, values: tuple[str, ...], label: str) -> str:
        for number, known in enumerate(self._found):
            if set(values) > set(known.values):
                self._found[number] = known._replace(values=values)
            if set(values) <= set(self._found[number].values):
                return known.name
        shape = next((name for name, pattern in _SHAPES if _all_fit(pattern, values)), "name")
        stem = label or shape
        taken = {known.name for known in self._found}
        name = next(
            choice for choice in (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 3))) if choice not in taken
        )
        self._found.append(Parameter(name, values))
        return name


def _flag(word: str) -> str:
    return word.partition("=")[0] if word.startswith("-") else ""


def _shared(lists: list[list[str]]) -> list[str]:
    return [same[0] for same in takewhile(lambda pieces: len(set(pieces)) == 1, zip(*lists, strict=False))]


def _all_fit(pattern: str, values: Iterable[str]) -> bool:
    return all(re.fullmatch(pattern, value, re.DOTALL) for value in values)
