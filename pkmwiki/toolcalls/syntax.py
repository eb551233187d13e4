"""Cut a shell command into its simple commands, with tree-sitter's grammar for Bash."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

_LONGEST = 20_000  # characters that are parsed; the rest is a file's content
_COMMANDS = ("command", "declaration_command", "unset_command", "test_command")
_NOT_RUN = ("heredoc_body", "comment", "variable_assignment", "function_definition")


class SimpleCommand(NamedTuple):
    """One program with its arguments. Offsets count bytes of the whole command in UTF-8."""

    words: tuple[str, ...]  # as typed, with their quotes, and with any variables that are set before the program
    start: int
    end: int
    piped_at: int | None = None  # where the `|` stands that feeds it
    writes: str = ""  # the file that its output is redirected to


class Script(NamedTuple):
    commands: tuple[SimpleCommand, ...]
    silencers: tuple[tuple[int, int], ...]  # the offsets of each `2>&1` and `2>/dev/null`
    hides_status: bool  # a pipe, `;`, `&` or `||` lets the whole succeed though a part failed


@cache
def _parser() -> "Parser":
    import tree_sitter_bash
    from tree_sitter import Language, Parser

    return Parser(Language(tree_sitter_bash.language()))


@lru_cache(maxsize=2048)
def parse(command: str) -> Script:
    """Never fails: from broken syntax, or another shell's, it gives the commands that can be made out."""
    source = encoded(command[:_LONGEST])
    root = _parser().parse(source).root_node
    commands: list[SimpleCommand] = []
    silencers: list[tuple[int, int]] = []
    pipe, hides_status = None, sum(child.is_named and child.type != "comment" for child in root.children) > 1
    for node in _walk(root):
        if node.type in _COMMANDS:
            parts = [part for part in node.children if not part.type.endswith("_redirect")]
            words = tuple(source[part.start_byte : part.end_byte].decode(errors="replace") for part in parts)
            commands.append(SimpleCommand(words, node.start_byte, node.end_byte, pipe))
            pipe = None
        elif node.type in ("|", "|&", "||", ";", "&"):
            pipe, hides_status = node.start_byte if node.type in ("|", "|&") else None, True
        elif node.type == "file_redirect" and commands:
            redirect = b"".join(source[node.start_byte : node.end_byte].split())
            if redirect in (b"2>&1", b"2>/dev/null"):
                silencers.append((node.start_byte, node.end_byte))
            elif redirect.lstrip(b"1&").startswith(b">") and not redirect.endswith((b"/dev/null", b"$null", b"&2")):
                commands[-1] = commands[-1]._replace(writes=redirect.lstrip(b"1&>|").decode(errors="replace") or ">")
    return Script(tuple(commands), tuple(silencers), hides_status)


def encoded(command: str) -> bytes:
    return command.encode(errors="replace")


def _walk(root: "Node") -> Iterator["Node"]:
    """In the order of the text, and not into a command's arguments. A loop, since input may nest without limit."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        if node.type not in (*_COMMANDS, *_NOT_RUN, "file_redirect"):
            waiting += reversed(node.children)
