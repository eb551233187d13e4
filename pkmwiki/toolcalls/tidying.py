"""Take out of a command what only belonged to the day on which it was run."""

import re
import shlex
from itertools import pairwise, starmap, takewhile

from pkmwiki.toolcalls import shell, syntax
from pkmwiki.toolcalls.operations import is_message, selects
from pkmwiki.toolcalls.wordlists import words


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


def in_brief(command: str, *, with_subject: bool = False) -> str:
    """A command with a placeholder for its commit message, or with only the first line of it."""

    def brief(before: str, word: str) -> str:
        if not is_message(before, word):
            return word
        lines = (line.strip() for line in word[1:-1].splitlines() if line.strip() and "<<" not in line)
        return '"<message>"' if not with_subject else shlex.quote(next(lines, "")) if "\n" in word else word

    source = syntax.encoded(command)
    for simple in reversed(syntax.parse(command).commands):
        if shell.bare_words(simple)[:2] == ["git", "commit"]:
            kept = " ".join(starmap(brief, pairwise(("", *simple.words))))
            source = source[: simple.start] + syntax.encoded(kept) + source[simple.end :]
    return source.decode(errors="replace")


def before_selection(command: str) -> str:
    """`uv run pytest -q` for `uv run pytest -q tests/test_cart.py`. All of a command that selects nothing."""
    typed = command.split()
    start = len(typed) - len(shell.unwrapped(typed)) + 1
    return " ".join([*typed[:start], *takewhile(lambda word: not selects(word), typed[start:])])
