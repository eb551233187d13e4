"""Read the steps that a message spells out: shell commands, or a numbered list of things to do."""

import re

from pkmwiki.extraction.evidence import cite
from pkmwiki.language.markdown import fences
from pkmwiki.model import Conversation, Step
from pkmwiki.playbooks.attempts import Attempt
from pkmwiki.playbooks.cues import lead_of, opens_with, plain, says
from pkmwiki.toolcalls import shell
from pkmwiki.toolcalls.shell import Weight
from pkmwiki.toolcalls.wordlists import entry, listed, table, words

_LONGEST = 12_000  # of a message that is read as advice
_ITEM = re.compile(r"\s{0,3}(?:#+ )?(?:\*\*)?(?:(?:step )?\d{1,2}[.):]|[-*](?= ))(?:\*\*)? +", re.IGNORECASE)
_INLINE = re.compile(r"`([^`]+)`")
_PROMPT = re.compile(r"(?:\$|PS[^>]{0,40}>) ")
_PROGRAM = re.compile(r"(?:[a-z.~/][\w./-]*|[A-Z]\w+-[A-Z]\w+|[A-Z]\w+(?= [/-][A-Za-z]))(?: +(?![=:{(])\S.*)?")


def offers_choice(text: str) -> bool:
    return says("alternatives", text[:_LONGEST])


def read_advice(conversation: Conversation, position: int) -> list[list[Attempt]]:
    """The steps of a message, in one group for each list item or block of code."""
    reader, text, done = _Reader(conversation, position), conversation.messages[position].text, 0
    for fence in (fence for fence in fences(text) if fence.start < _LONGEST):
        reader.read_lines(text[done : fence.start], done)
        done = fence.end
        if fence.end <= _LONGEST:
            code = _lines(text[fence.start : fence.end], fence.start)[1 : 1 + len(fence.content.splitlines())]
            reader.read_block(fence.info.lower(), [(line.strip(), offset) for line, offset in code])
    reader.read_lines(text[done:_LONGEST], done)
    return reader.result()


def _lines(text: str, offset: int) -> list[tuple[str, int]]:
    """Each line, and where its first character that is not a space stands."""
    found = []
    for line in text.splitlines(keepends=True):
        found.append((line, offset + len(line) - len(line.lstrip())))
        offset += len(line)
    return found


class _Reader:
    def __init__(self, conversation: Conversation, position: int) -> None:
        self.conversation, self.position = conversation, position
        self.groups: list[list[Attempt]] = []
        self.label = ""  # the prose before a block
        self.label_is_item = self.label_is_step = False
        self.items = self.other_code = 0

    def read_lines(self, text: str, start: int) -> None:
        for typed, offset in _lines(text, start):
            line = typed.strip()
            if line and (typed.startswith(("    ", "\t")) or line.startswith("$ ")) and _is_bare_command(line):
                self.read_block("sh", [(line, offset)])
            elif line:
                self._read_prose(line, offset)

    def result(self) -> list[list[Attempt]]:
        """Without commands, a list is advice only if most of its items tell the reader to do something."""
        if any(attempt.step.command for group in self.groups for attempt in group):
            return self.groups
        return self.groups if len(self.groups) >= max(2, self.items * 0.6) and not self.other_code else []

    def _read_prose(self, line: str, offset: int) -> None:
        item = _ITEM.match(line)
        text = line[item.end() if item else 0 :].replace("**", "").strip()
        self.items += bool(item)
        self.label, self.label_is_item, self.label_is_step = text, bool(item), False
        commands = [found for found in _INLINE.finditer(line) if _is_inline_command(found, line)]
        if self.groups:
            commands = [found for found in commands if not _is_optional(line[: found.start()])]
        if commands:
            label = _label(text) if len(commands) == 1 and item else ""
            self.groups.append([self._command(found[1], offset + found.start(1), label) for found in commands])
        elif (item and _is_instruction(text)) or (
            self.groups and plain(text).startswith("then ") and _is_instruction(text)
        ):
            step = Step(text.rstrip(".:")[:300], "", (cite(self.conversation, self.position, line[:300], offset),))
            self.groups.append([Attempt(step, Weight.ACTION, self.position)])
            self.label_is_step = True

    def read_block(self, language: str, block: list[tuple[str, int]]) -> None:
        lines = [(line, offset) for line, offset in block if line]
        is_shell = language in words("shell_languages") or (not language and _are_commands([line for line, _ in lines]))
        if not is_shell:
            self.other_code += 1
            return
        if self.groups and _is_optional(self.label):
            return
        commands = self._commands(lines, language == "sql")
        if len(commands) == 1 and (label := _label(self.label, self.label_is_item)):
            commands = [commands[0]._replace(step=commands[0].step._replace(text=label))]
        if self.label_is_step and commands:
            self.groups.pop()
        self.groups += [commands] if commands else []
        self.label, self.label_is_step = "", False

    def _commands(self, lines: list[tuple[str, int]], is_sql: bool) -> list[Attempt]:
        text = self.conversation.messages[self.position].text
        prompted = any(_PROMPT.match(line) for line, _ in lines)
        commands: list[Attempt] = []
        comment, start, closing = "", None, ""
        for number, (line, offset) in enumerate(lines, 1):
            if start is None:
                prompt = _PROMPT.match(line)
                if line.startswith(("#", "--", "REM ")) or (prompted and not prompt):
                    comment = line.lstrip("#- ") if line.startswith(("# ", "-- ")) else ""
                    continue
                start = offset + (prompt.end() if prompt else 0)
                heredoc = re.search(r"<<-? ?['\"]?(\w+)", line)
                closing = heredoc[1] if heredoc else "done" if line.startswith(("for ", "while ")) else ""
            goes_on = line.endswith(("\\", "|", "&&")) or not line.endswith(";" if is_sql else closing)
            if not goes_on or number == len(lines):
                commands.append(self._command(text[start : offset + len(line)], start, _label(comment)))
                comment, start = "", None
        return commands

    def _command(self, command: str, offset: int, label: str) -> Attempt:
        step = Step(
            label or shell.describe(command), command, (cite(self.conversation, self.position, command, offset),)
        )
        return Attempt(step, shell.weigh(command), self.position)


def _label(prose: str, is_item: bool = False) -> str:
    """The sentence that introduces a command, if it says what the command does."""
    last = re.split(r"(?<=[.!?]) ", _INLINE.split(prose)[0].strip())[-1]
    last = re.sub(r"(?i)^(?:then|first|next|now|finally),? | (?:with|using|by running|via)$", "", last.rstrip(".:( "))
    vague = len(last.split()) < 2 or len(last) > 120 or (len(last.split()) < 5 and says("pronouns", last))
    return "" if vague or not (is_item or _is_instruction(last)) else last[0].upper() + last[1:]


def _is_optional(introduction: str) -> bool:
    return says("optional", re.split(r"[.!?] (?=\S)", introduction[-200:])[-1])


def _is_instruction(text: str) -> bool:
    """Whether an order opens the text, or follows a heading or a place ("In Settings, open...")."""
    for clause in re.split(r"[,:] ", plain(text[:120]), maxsplit=1):
        if opens_with("verbs", clause.removeprefix(lead_of("lead_ins", clause)).lstrip()):
            return True
    return False


def _is_command(code: str) -> bool:
    part = code.removeprefix("$ ").split()
    known = (words(name) for name in ("wrappers", "look", "act", "support", "routine", "remotes", "databases"))
    if any(shell.longest_entry(part, entries) for entries in (*known, entry("glosses"), table("rollbacks"))):
        return not code.endswith((":", "{"))
    is_query = part[0].lower() in listed("reading_queries")
    return not is_query and _PROGRAM.fullmatch(" ".join(part)) is not None and (" -" in code or code.startswith("./"))


def _are_commands(lines: list[str]) -> bool:
    """A block that names no language is shell if it starts with a command, or if every line has the shape of one."""
    code = [line for line in lines if not line.startswith("#")]
    return bool(code) and (_is_command(code[0]) or all(map(_has_shape_of_command, code)))


def _is_bare_command(line: str) -> bool:
    code = line.removeprefix("$ ")
    return (
        bool(code) and "`" not in code and not code.endswith(".") and _has_shape_of_command(code) and _is_command(code)
    )


def _has_shape_of_command(code: str) -> bool:
    program, _, arguments = code.partition(" ")
    if not arguments or program in words("not_programs") or code.endswith((";", "{", ":", ",", ")")):
        return False
    return _PROGRAM.fullmatch(code) is not None


def _is_inline_command(found: re.Match[str], line: str) -> bool:
    before = plain(line[max(0, found.start() - 30) : found.start()])
    if not found[1].strip() or re.search(r"\b(?:dont|not|never|avoid|instead of|if)\b", before):
        return False
    ordered = bool(re.search(r"\b(?:run|running|execute|then)\W*$", before) and _PROGRAM.fullmatch(found[1]))
    if _ITEM.fullmatch(line[: found.start()]) or re.search(r"(?:\b(?:with|try|type|enter|and)|:) $", before):
        ordered = ordered or _has_shape_of_command(found[1])
    return ordered or (" " in found[1] and _is_command(found[1]))
