"""Answer an agent's hook. The work is done in another process, so that nothing in it can hold the agent up."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from pkmwiki.connect.agents import CODEX, CURSOR, GEMINI_CLI, Agent, Job

# In seconds: how long a hook waits for its answer, and how long the agent is told to wait for the hook.
PATIENCE = {Job.BRIEF: 10.0, Job.LOOK_UP: 4.0}
AGENT_TIMEOUTS = {Job.BRIEF: 15, Job.LOOK_UP: 8, Job.IMPORT: 3}  # Codex allows no more than 3 at the end
_GEMINI_FAILURE = re.compile(r"^Exit Code: -?[1-9]", re.MULTILINE)
_EDGE = 12_000  # characters of a command's output that are read at each end
_LOG_TAIL = 4 << 20  # bytes


def answer(agent: Agent, root: Path, event: dict[str, Any]) -> dict[str, Any]:
    """The JSON to print. It is empty when there is nothing to say."""
    name = event["hook_event_name"]
    job = agent.events.get(name)
    if "cursor_version" in event and agent is not CURSOR:
        return {}  # Cursor also runs the hooks in Claude Code's settings
    text = ""
    if job is Job.IMPORT and event.get("transcript_path"):
        import_in_background(root, Path(event["transcript_path"]).expanduser().absolute())
    elif job is Job.BRIEF and event.get("source") != "resume":  # a resumed session still holds its briefing
        text = _asked(job, agent, root, event)
    elif job is Job.LOOK_UP and (output := _failed_output(agent, event)).strip():
        text = _asked(job, agent, root, event, output)
    if not text:
        return {}
    if agent is CURSOR:
        return {"additional_context": text}
    return {"hookSpecificOutput": {"hookEventName": name, "additionalContext": text}}


def import_in_background(root: Path, log: Path) -> None:
    if log.is_file():
        _start_worker([Job.IMPORT.name, str(root), str(log)], subprocess.DEVNULL)


def _failed_output(agent: Agent, event: dict[str, Any]) -> str:
    """What a command printed, unless it is known to have worked or was interrupted."""
    output = event.get("error") or event.get("error_message") or event.get("tool_response") or ""
    if agent is GEMINI_CLI:
        output = event["tool_response"]["llmContent"]
        output = output if _GEMINI_FAILURE.search(output) else ""
    if event.get("is_interrupt") or not isinstance(output, str) or (agent is CODEX and _worked_in_codex(event)):
        return ""
    return output if len(output) < 2 * _EDGE else f"{output[:_EDGE]}\n{output[-_EDGE:]}"


def _worked_in_codex(event: dict[str, Any]) -> bool:
    """Codex runs the hook after every command and gives it no exit code, but has just logged that."""
    with suppress(OSError, ValueError, KeyError, TypeError), open(event["transcript_path"], "rb") as log:
        log.seek(max(0, log.seek(0, os.SEEK_END) - _LOG_TAIL))
        for line in log.readlines()[1:]:
            if b'"CommandExecution"' in line and event["tool_use_id"].encode() in line:
                item = json.loads(line)["payload"].get("item", {})
                if item.get("id") == event["tool_use_id"] and "exit_code" in item:
                    return bool(item["exit_code"] == 0)
    return False


def _asked(job: Job, agent: Agent, root: Path, event: dict[str, Any], output: str = "") -> str:
    """A worker that is late is left to finish: it may be rebuilding the index, which the next hook will need."""
    folder = next(iter(event.get("workspace_roots") or ()), None) or event.get("cwd") or Path.cwd()
    worker = _start_worker([job.name, str(root), str(folder), agent.name], subprocess.PIPE)
    try:
        printed, _ = worker.communicate(json.dumps(output).encode(), PATIENCE[job])
    except subprocess.TimeoutExpired:
        return ""
    return "" if worker.returncode else printed.decode()


def _start_worker(arguments: list[str], streams: int) -> "subprocess.Popen[bytes]":
    """It shares no pipe and no process group with the agent, which would wait for the one and kill the other."""
    apart: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP}
    # -P keeps the project's own folder, where the hook runs, off the import path.
    command = [sys.executable, "-P", "-X", "utf8", "-m", "pkmwiki.connect.worker", *arguments]
    return subprocess.Popen(command, stdin=streams, stdout=streams, stderr=subprocess.DEVNULL, **apart)
