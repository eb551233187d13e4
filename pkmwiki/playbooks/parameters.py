"""Turn what differs between the runs of a step into parameters."""

import re
from collections.abc import Collection, Mapping
from difflib import SequenceMatcher
from itertools import takewhile

from pkmwiki.model import Parameter
from pkmwiki.playbooks.step_matching import PIECE, TOKEN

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
_SERIAL = frozenset({"date", "version", "number", "commit"})  # new each time, so seldom the reason for a step


class Parameters:
    """Names the values that varied. Values that varied together, in any step, share a name."""

    def __init__(self) -> None:
        self._found: dict[str, dict[str, str]] = {}  # for each name, the value in each run

    def all(self) -> tuple[Parameter, ...]:
        return tuple(Parameter(name, tuple(dict.fromkeys(values.values()))) for name, values in self._found.items())

    def declare(self, name: str, run: str, value: str) -> None:
        """Record a placeholder that a run's command already holds."""
        self._found.setdefault(name, {})[run] = value

    def template(self, commands: Mapping[str, str]) -> str:
        """The last of some runs' commands, with `<name>` wherever an earlier one had another value."""
        last = list(commands.values())[-1]
        latest = list(TOKEN.finditer(last))
        words = [token[0] for token in latest]
        counterparts = {command: _counterparts(command, words) for command in set(commands.values())}
        pieces, done = [], 0
        for number, token in enumerate(latest):
            seen = {run: counterparts[form][number] for run, form in commands.items() if number in counterparts[form]}
            if len(set(seen.values())) > 1:
                pieces += [last[done : token.start()], self._slot(seen, words[number - 1])]
                done = token.end()
        return "".join(pieces) + last[done:]

    def fill(self, text: str, run: str, *, only_serial: bool = False) -> str:
        """A run's text, with `<name>` for each of its values that is known to vary."""
        for name, values in self._found.items():
            if only_serial and not self._is_serial(name):
                continue
            for value in [values[run]] if run in values else values.values():
                if len(value) > 2:
                    text = re.sub(rf"(?i)(?<![\w.<-])(v?){re.escape(value)}(?![\w>-]|\.\w)", rf"\1<{name}>", text)
        return text

    def telling(self, some: Collection[str], others: Collection[str]) -> list[Parameter]:
        """The parameters whose values set some runs apart from the others, with those values."""
        found = []
        for name, values in self._found.items():
            if all(run in values for run in (*some, *others)):
                theirs = tuple(dict.fromkeys(values[run] for run in some))
                if len(theirs) <= 3 and not any(values[run] in theirs or "\n" in values[run] for run in others):
                    found.append(Parameter(name, theirs))
        return [parameter for parameter in found if not self._is_serial(parameter.name)] or found[:1]

    def _is_serial(self, name: str) -> bool:
        return _shape(self._found[name].values()) in _SERIAL

    def _slot(self, by_run: dict[str, str], word_before: str) -> str:
        variants = list(by_run.values())
        split = [PIECE.split(_LABELLED_NUMBER.sub("\\g<0>\0", variant)) for variant in variants]
        prefix = _shared(split)
        suffix = _shared([pieces[len(prefix) :][::-1] for pieces in split])[::-1]
        middles = ["".join(pieces[len(prefix) : len(pieces) - len(suffix)]).replace("\0", "") for pieces in split]
        before, after = "".join(prefix).replace("\0", ""), "".join(suffix).replace("\0", "")
        if not all(middles):
            before, after, middles = "", "", variants
        label = re.search(r"([A-Za-z][\w-]+)=[\"']?$", before) or re.fullmatch(
            rf"--(?!{_SWITCHES})([a-z][\w-]+)", "" if before else word_before
        )
        name = self._name(dict(zip(by_run, middles, strict=True)), label[1].lower() if label else "")
        return f"{before}<{name}>{after}"

    def _name(self, values: dict[str, str], label: str) -> str:
        for name, known in self._found.items():
            # The same values are not enough: blue and green may have swapped places.
            both = known.keys() & values.keys()
            if len({values[run] for run in both}) > 1 and all(known[run] == values[run] for run in both):
                self._found[name] = {**values, **known} if len(values) > len(known) else {**known, **values}
                return name
        stem = label or _shape(values.values())
        choices = (stem, *(f"{stem}-{n}" for n in range(2, len(self._found) + 3)))
        name = next(choice for choice in choices if choice not in self._found)
        self._found[name] = values
        return name


def _counterparts(command: str, words: list[str]) -> dict[int, str]:
    """The word that a command has in the place of each of `words`, where it has one."""
    earlier = TOKEN.findall(command)
    return {
        number: before
        for _, start, end, new_start, new_end in SequenceMatcher(None, earlier, words, False).get_opcodes()
        if end - start == new_end - new_start
        for before, number in zip(earlier[start:end], range(new_start, new_end), strict=True)
        if _flag(before) == _flag(words[number])
    }


def _flag(word: str) -> str:
    return word.partition("=")[0] if word.startswith("-") else ""


def _shared(lists: list[list[str]]) -> list[str]:
    return [same[0] for same in takewhile(lambda pieces: len(set(pieces)) == 1, zip(*lists, strict=False))]


def _shape(values: Collection[str]) -> str:
    fitting = (name for name, pattern in _SHAPES if all(re.fullmatch(pattern, value, re.DOTALL) for value in values))
    return next(fitting, "name")
