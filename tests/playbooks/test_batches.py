"""Made-up cases in the benchmark's format. Model-written and model-labelled."""

import json
from pathlib import Path

import pytest

from pkmwiki.model import Conversation, Message, ToolCall
from pkmwiki.playbooks.assembly import assemble
from pkmwiki.playbooks.finding import find_runs

LINES = (Path(__file__).parent / "batches" / "playbooks.jsonl").read_text(encoding="utf-8").splitlines()
KNOWN_MISSES = {"r-env": '"I couldn\'t" about something beside the job is taken for a failure of the job'}


def each_case():
    for case in map(json.loads, LINES):
        reason = KNOWN_MISSES.get(case["id"])
        yield pytest.param(case, id=case["id"], marks=[pytest.mark.xfail(reason=reason, strict=True)] if reason else [])


def conversation(day, turns):
    messages = []
    for number, turn in enumerate(turns):
        if turn["role"] == "run":
            call = ToolCall(f"t{number}", turn["tool"], json.dumps(turn["arguments"]))
            messages.append(Message(f"m{number}", "assistant", "", tool_calls=(call,)))
            messages.append(
                Message(f"r{number}", "tool", turn["result"], tool_call_id=call.id, is_error=not turn["ok"])
            )
        else:
            messages.append(Message(f"m{number}", turn["role"], turn["text"]))
    return Conversation(f"c{day}", "plain", "", f"2026-03-{day:02}T09:00:00Z", messages=tuple(messages))


@pytest.mark.parametrize("case", list(each_case()))
def test_the_working_steps_are_kept_without_dead_ends(case):
    chats = [conversation(day, turns) for day, turns in enumerate(case["chats"], 1)]
    playbooks = assemble([run for chat in chats for run in find_runs(chat)], [])
    assert len(playbooks) == case["playbooks"]
    rest = commands = "\n".join(step.command for playbook in playbooks for step in playbook.steps)
    for step in case["steps"]:
        _, found, rest = rest.partition(step)
        assert found, step
    assert not [text for text in case["never"] if text in commands]
