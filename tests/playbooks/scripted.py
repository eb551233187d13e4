"""Conversations from the short notation of cases.txt."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from pkmwiki.model import Conversation, Message, ToolCall
from pkmwiki.playbooks.finding import find_runs

CASES_FILE = Path(__file__).with_name("cases.txt")


def chat(script, day=1, **fields):
    messages = []
    for number, line in enumerate(script.strip().splitlines()):
        mark, _, text = line.strip().partition(" ")
        if mark in ("U", "A"):
            messages.append(Message(f"m{number}", "user" if mark == "U" else "assistant", text.replace("\\n", "\n")))
        elif mark in ("+", "-", "?", "!", "@"):
            command, _, output = text.partition(" => ")
            name, arguments = command.split(" ", 1) if mark == "@" else ("bash", json.dumps({"command": command}))
            call = ToolCall(f"t{number}", name, arguments)
            result = Message(
                f"r{number}", "tool", output.replace("\\n", "\n"), tool_call_id=call.id, is_error=mark == "!"
            )
            messages += [Message(f"m{number}", "assistant", "", tool_calls=(call,)), result]
    return Conversation(f"c{day}", "plain", "", f"2026-03-{day:02}T09:00:00Z", messages=tuple(messages), **fields)


def run_of(script, day=1, **fields):
    (run,) = find_runs(chat(script, day, **fields))
    return run


def commands_of(procedure):
    return [step.command for step in procedure.steps]


@dataclass
class Case:
    name: str
    playbooks: int
    chats: list
    steps: list = field(default_factory=list)
    never: list = field(default_factory=list)
    not_steps: list = field(default_factory=list)
    title: str = ""


def read_cases(path=CASES_FILE):
    for block in path.read_text(encoding="utf-8").split("\n= ")[1:]:
        heading, _, body = block.partition("\n")
        name, count = heading.split(": ")
        case = Case(name, int(count), [chat(script, day) for day, script in enumerate(body.split("\n---\n"), 1)])
        for mark, _, text in (line.partition(" ") for line in body.splitlines()):
            lists = {"+": case.steps, "has": case.steps, "never": case.never, "-": case.not_steps, "!": case.not_steps}
            lists.get(mark, []).append(text.partition(" => ")[0].strip())
            case.title = text if mark == "title" else case.title
        # A command may fail, and then work.
        case.not_steps = [command for command in case.not_steps if command not in case.steps]
        yield case
