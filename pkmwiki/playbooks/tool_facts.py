"""Facts that a successful tool result confirms: a program's version or path, and a project's remote.

Only the answer to a known question is read, and only a value of the expected shape is taken from it.
So no sentence in a tool's output, planted or recalled, can become a claim.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.extraction.evidence import cite
from pkmwiki.model import Claim, Conversation
from pkmwiki.toolcalls import calls, shell

_LONGEST_OUTPUT = 2000
_PROGRAM = r"(?P<program>[a-z][a-z0-9_+-]{0,30})"
_ASKS_VERSION = re.compile(rf"{_PROGRAM} (?:--version|-version|version|-[vV])(?: 2>&1)?")
_ASKS_PATH = re.compile(rf"(?:which|command -v) {_PROGRAM}")
_ASKS_REMOTE = re.compile(r"git remote (?:-v|get-url origin)")
_VERSION = r"(?P<value>(?:v|go)?\d+\.\d+(?:\.\d+)?)(?![.\d]*\d)"
_REMOTE = r"(?:origin\s+)?(?P<value>(?:https://|git@)[\w.-]+[:/][\w./-]+)(?= \(fetch\)|\s*$)"


class _Finding(NamedTuple):
    text: str
    line: re.Match[str]  # its group `quote` is the evidence
    borrowed: tuple[tuple[str, str], ...]


def confirmed_facts(conversation: Conversation) -> list[Claim]:
    if conversation.policy == "when-asked":
        return []
    claims = []
    for exchange in calls.exchanges(conversation):
        result = conversation.messages[exchange.answered]
        command, _ = calls.command_of(exchange.call)
        if not command or len(result.text) > _LONGEST_OUTPUT or calls.failed(result.text, result.is_error, command):
            continue
        for text, line, borrowed in _findings(command, result.text, conversation.project):
            evidence = cite(conversation, exchange.answered, line["quote"], line.start("quote"))
            derived = tuple(pair for pair in borrowed if pair[0] not in evidence.quote)
            claims.append(Claim(text, (evidence._replace(derived=derived),), scope=conversation.scope))
    return claims


def _findings(command: str, output: str, project: str) -> Iterator[_Finding]:
    questions = [question.strip() for question in re.split(r"&&|;", command[: shell.LONGEST])]
    # Any other command in the list could have printed the answer.
    if not all(_is_known(question) for question in questions):
        return
    for question in questions:
        source = f"the command `{question}`"
        if _ASKS_REMOTE.fullmatch(question):
            if project and (line := _line(_REMOTE, output)):
                borrowed = (("git", source), (project, "the conversation's project"))
                yield _Finding(f"The git remote of {project} is {line['value']}.", line, borrowed)
        elif asked := _ASKS_PATH.fullmatch(question):
            program = asked["program"]
            if line := _line(rf"(?P<value>/(?!tmp/)[\w.@/-]*/{re.escape(program)})\s*?$", output):
                yield _Finding(f"The path of {program} is {line['value']}.", line, ((program, source),))
        elif (asked := _ASKS_VERSION.fullmatch(question)) and asked["program"] != "pkmwiki":
            program = asked["program"]
            label = rf"(?P<name>{re.escape(program.rstrip('0123456789'))})\d*\b[^\d\n]{{0,25}}?"
            # A bare number can be told from its neighbours' only when one version was asked for.
            alone = sum(bool(_ASKS_VERSION.fullmatch(other)) for other in questions) == 1
            if line := _line(f"(?:{label}){'?' if alone else ''}{_VERSION}", output):
                name = line["name"] or program
                yield _Finding(f"The installed {name} version is {line['value']}.", line, ((name, source),))


def _is_known(question: str) -> bool:
    return any(pattern.fullmatch(question) for pattern in (_ASKS_VERSION, _ASKS_PATH, _ASKS_REMOTE))


def _line(pattern: str, output: str) -> re.Match[str] | None:
    return re.search(rf"^(?:Output: )?(?P<quote>{pattern})", output, re.IGNORECASE | re.MULTILINE)
