"""The agents that can be connected: where each keeps its settings and logs, and what it calls its hooks."""

import os
import shutil
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple


class Job(StrEnum):
    """What a hook does, in the words that `connect` shows."""

    BRIEF = "the briefing at the start"
    LOOK_UP = "a look-up when a command fails"
    IMPORT = "the import at the end"


class Agent(NamedTuple):
    name: str
    title: str
    program: str
    events: Mapping[str, Job] = {}
    shell_tool: str = ""
    project: str = "."  # how its MCP settings name the open project, if it has one
    timeout_unit: int = 1  # how many of them make a second
    deletes_logs: str = ""  # the setting that says how soon
    advice: str = ""

    def is_installed(self) -> bool:
        return files_of(self).mcp.exists() or files_of(self).folder.is_dir() or bool(shutil.which(self.program))


class Files(NamedTuple):
    folder: Path
    mcp: Path
    hooks: Path | None = None
    logs: tuple[str, ...] = ()  # globs below the folder


CLAUDE_CODE = Agent(
    "claude-code",
    "Claude Code",
    "claude",
    {"SessionStart": Job.BRIEF, "PostToolUseFailure": Job.LOOK_UP, "SessionEnd": Job.IMPORT},
    shell_tool="Bash|PowerShell",
    deletes_logs="cleanupPeriodDays",
)
CODEX = Agent(
    "codex",
    "Codex",
    "codex",
    {"SessionStart": Job.BRIEF, "PostToolUse": Job.LOOK_UP, "SessionEnd": Job.IMPORT},
    shell_tool="Bash",
    advice="Codex runs no hook until you trust it: start Codex, and type /hooks.",
)
GEMINI_CLI = Agent(
    "gemini-cli",
    "Gemini CLI",
    "gemini",
    {"SessionStart": Job.BRIEF, "AfterTool": Job.LOOK_UP, "SessionEnd": Job.IMPORT},
    shell_tool="run_shell_command",
    timeout_unit=1000,
    deletes_logs="general.sessionRetention",
)
CURSOR = Agent(
    "cursor",
    "Cursor",
    "cursor",
    {"sessionStart": Job.BRIEF, "postToolUseFailure": Job.LOOK_UP, "sessionEnd": Job.IMPORT},
    shell_tool="Shell",
    project="${workspaceFolder}",
)
CLAUDE_DESKTOP = Agent(
    "claude-desktop",
    "Claude Desktop",
    "claude-desktop",
    project="",
    advice="Claude Desktop has no hooks, so it gets the MCP tools alone. Quit it and start it again.",
)
AGENTS = {agent.name: agent for agent in (CLAUDE_CODE, CODEX, GEMINI_CLI, CURSOR, CLAUDE_DESKTOP)}


def files_of(agent: Agent) -> Files:
    home = Path.home()
    if agent is CLAUDE_CODE:
        folder = _moved("CLAUDE_CONFIG_DIR", home / ".claude")
        state = _moved("CLAUDE_CONFIG_DIR", home) / ".claude.json"
        return Files(folder, state, folder / "settings.json", ("projects",))
    if agent is CODEX:
        folder = _moved("CODEX_HOME", home / ".codex")
        return Files(folder, folder / "config.toml", folder / "hooks.json", ("sessions", "archived_sessions"))
    if agent is GEMINI_CLI:
        folder = _moved("GEMINI_CLI_HOME", home) / ".gemini"
        return Files(folder, folder / "settings.json", folder / "settings.json", ("tmp/*/chats",))
    if agent is CURSOR:
        folder = home / ".cursor"
        return Files(folder, folder / "mcp.json", folder / "hooks.json", ("projects/*/agent-transcripts",))
    import platformdirs

    folder = platformdirs.user_config_path("Claude", appauthor=False, roaming=True)
    return Files(folder, folder / "claude_desktop_config.json")


def logs_of(agent: Agent) -> dict[Path, int]:
    """Each of its folders that holds logs, with how many."""
    files = files_of(agent)
    folders = (folder for pattern in files.logs for folder in sorted(files.folder.glob(pattern)))
    return {folder: count for folder in folders if (count := sum(map(_is_log, folder.rglob("*"))))}


def _is_log(path: Path) -> bool:
    return ".jsonl" in path.suffixes or path.match("session-*.json")


def _moved(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().absolute()
