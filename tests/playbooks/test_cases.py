"""Whole chats, from messages to playbooks."""

import json
import re

import pytest
from playbooks.scripted import read_cases

from pkmwiki.playbooks.assembly import assemble
from pkmwiki.playbooks.finding import find_runs

CASES = list(read_cases())
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)


def stands_for(step, command):
    """Whether a step, with its parameters filled in, holds a command."""
    return command in step.command or ("<" in step.command and re.fullmatch(_pattern(step.command), command))


def _pattern(template):
    return ".+".join(map(re.escape, re.split(r"<[\w-]+>", template)))


@each_case
def test_the_working_steps_are_kept_in_order(case):
    playbooks = assemble([run for chat in case.chats for run in find_runs(chat)], [])
    assert len(playbooks) == case.playbooks
    playbooks.sort(key=lambda playbook: playbook.runs[0].evidence[0].order)
    steps = [step for playbook in playbooks for step in playbook.steps]
    remaining = iter(steps)
    for command in case.steps:
        assert any(stands_for(step, command) for step in remaining), command
    assert not [step for step in steps if step.command in case.not_steps]
    assert not [step for step in steps for text in case.never if text in step.command]
    assert not case.title or playbooks[0].title == case.title


@each_case
def test_every_quote_is_exact(case):
    for chat in case.chats:
        for run in find_runs(chat):
            assert run.evidence
            assert all(step.evidence for step in run.steps + run.pitfalls)
            for evidence in run.evidence + tuple(e for step in run.steps + run.pitfalls for e in step.evidence):
                message = chat.messages[evidence.position]
                assert (message.id, evidence.at) == (evidence.message, chat.started_at)
                arguments = [value for call in message.tool_calls for value in json.loads(call.arguments).values()]
                assert evidence.quote
                assert message.text.startswith(evidence.quote, evidence.offset) or evidence.quote in arguments
