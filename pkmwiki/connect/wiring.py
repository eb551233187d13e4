"""Add pkmwiki's entries to one of an agent's settings files, or take them out."""

import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any, TypeVar

from pkmwiki.connect.agents import CLAUDE_CODE, CODEX, CURSOR, GEMINI_CLI, Agent, Job, files_of
from pkmwiki.connect.hooks import AGENT_TIMEOUTS
from pkmwiki.connect.settings_file import SettingsFile
from pkmwiki.errors import FileError
from pkmwiki.scopes import ScopeKind

# A desktop app lacks the shell's PATH, so Python is named in full. -P keeps the project off the import path.
_MODULE = ["-P", "-m", "pkmwiki"]
_OUR_HOOK = re.compile(r" -P -m pkmwiki hook --agent ")
_HAND_WRITTEN = re.compile(r"\bpkmwiki\b.* (?:hook|context)\b")
_SERVER = "pkmwiki"
Container = TypeVar("Container", dict[str, Any], list[Any])


def settings_paths(agent: Agent) -> list[Path]:
    files = files_of(agent)
    return list(dict.fromkeys(filter(None, (files.mcp, files.hooks))))


class Edit:
    """What connecting to the wiki at `root` changes in one file; or, with no wiki, what disconnecting does.

    Nothing is written until `file.save()`.
    """

    def __init__(self, agent: Agent, path: Path, root: Path | None) -> None:
        self.agent, self._root = agent, root
        self.file = SettingsFile(path, allows_comments=agent in (GEMINI_CLI, CURSOR))
        self.changes: list[dict[str, str]] = []
        self.notes: list[str] = []
        files = files_of(agent)
        if root and agent is CLAUDE_CODE and _has_plugin(files.folder / "settings.json"):
            self._root = None
            self.notes.append("Claude Code has the pkmwiki plugin, which connects it already.")
        if path == files.mcp:
            self._edit_server()
        if path == files.hooks:
            self._edit_hooks()

    def _member(self, parent: dict[str, Any], key: str, empty: Container) -> Container:
        value = parent.get(key, empty)
        if not isinstance(value, type(empty)):
            expected = "a list" if isinstance(empty, list) else "named entries"
            raise FileError(str(self.file.path), f"expected {expected} under {key!r}")
        return value

    def _record(self, action: str, entry: str, purpose: str, command: str) -> None:
        self.changes.append({"action": action, "entry": entry, "purpose": purpose, "command": command})

    def _edit_server(self) -> None:
        settings, key = self.file.settings, "mcp_servers" if self.agent is CODEX else "mcpServers"
        servers = self._member(settings, key, {})
        present = self._member(servers, _SERVER, {})
        arguments = self._member(present, "args", [])
        if present and arguments[:5] != [*_MODULE, "mcp", "--wiki"]:
            self.notes.append(f"{self.file.path} has your own MCP server {_SERVER!r}, which is left as it is.")
            return
        if self._root:
            wanted = [*_MODULE, "mcp", "--wiki", str(self._root), "--scope", ScopeKind.AGENT.named(self.agent.name)]
            wanted += ["--project", self.agent.project] if self.agent.project else []
            wanted += arguments[len(wanted) :]  # options that the user has added
            entry = {"command": sys.executable, "args": wanted}
            if all(present.get(name) == value for name, value in entry.items()):
                return
            action = "update" if present else "add"
            if present:
                present.update(entry)
            else:
                self.file.add(key, _SERVER, entry)
        elif present:
            action, entry = "remove", present
            del servers[_SERVER]
            if not servers:
                del settings[key]
        else:
            return
        command = _shell_line([str(word) for word in (entry.get("command"), *entry["args"])])
        self._record(action, f"{key}.{_SERVER}", "the MCP tools", command)

    def _edit_hooks(self) -> None:
        settings, before = self.file.settings, len(self.changes)
        events = self._member(settings, "hooks", {})
        for event, job in self.agent.events.items():
            entries = self._member(events, event, [])
            if self._edit_event(event, job, entries):
                events[event] = entries
                if not entries:
                    del events[event]
        if len(self.changes) > before:
            if self.agent is CURSOR:
                settings.setdefault("version", 1)
            settings["hooks"] = events
            if not events and self.agent is not CURSOR:  # Cursor requires both keys
                del settings["hooks"]

    def _edit_event(self, event: str, job: Job, entries: list[Any]) -> bool:
        """An entry is changed where it stands, because Codex ties its trust in a hook to the hook's place."""
        groups = [entry for entry in entries if isinstance(entry, dict) and isinstance(entry.get("hooks"), list)]
        lists = [entries, *(group["hooks"] for group in groups)]
        hooks = [(owner, hook) for owner in lists for hook in owner if isinstance(hook, dict)]
        ours = [(owner, hook) for owner, hook in hooks if _OUR_HOOK.search(str(hook.get("command")))]
        name, before = f"hooks.{event}", len(self.changes)
        if not self._root:
            for owner, hook in ours:
                owner.remove(hook)
                entries[:] = [e for e in entries if owner or not any(e is g and g["hooks"] is owner for g in groups)]
                self._record("remove", name, job, hook["command"])
            return bool(ours)
        command = _shell_line([sys.executable, *_MODULE, "hook", "--agent", self.agent.name, "--wiki", str(self._root)])
        for _, hook in ours:
            if hook["command"] != command:
                hook["command"] = command
                self._record("update", name, job, command)
        if not ours and any(_HAND_WRITTEN.search(str(hook.get("command"))) for _, hook in hooks):
            self.notes.append(f"{self.file.path} has your own {event} hook for pkmwiki, so no second one is added.")
        elif not ours:
            entries.append(self._new_entry(job, command))
            self._record("add", name, job, command)
        return len(self.changes) > before

    def _new_entry(self, job: Job, command: str) -> dict[str, Any]:
        hook = {"command": command, "timeout": AGENT_TIMEOUTS[job] * self.agent.timeout_unit}
        matcher = {"matcher": self.agent.shell_tool} if job is Job.LOOK_UP else {}
        if self.agent is CURSOR:
            return {**hook, **matcher}
        label = {"name": "pkmwiki"} if self.agent is GEMINI_CLI else {}
        return {**matcher, "hooks": [{**label, "type": "command", **hook}]}


def _has_plugin(path: Path) -> bool:
    plugins = SettingsFile(path).settings.get("enabledPlugins")
    return isinstance(plugins, dict) and any(is_on and name.startswith("pkmwiki@") for name, is_on in plugins.items())


def _shell_line(words: list[str]) -> str:
    if sys.platform == "win32":
        # Git Bash, which Claude Code runs hooks in, would drop backslashes.
        return subprocess.list2cmdline(word.replace("\\", "/") for word in words)
    return shlex.join(words)
