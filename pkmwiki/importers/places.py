"""Where apps keep their chats. Each app's own setting for its folder is honoured, beside the usual place."""

import glob
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pkmwiki import decoding
from pkmwiki.errors import FileError
from pkmwiki.importers import companions

_EDITORS = ("Code", "Code - Insiders", "VSCodium", "Cursor")
_AIDER_FILE = ".aider.chat.history.md"
_PROJECT_DEPTH = 3  # how far below the home folder a project is looked for
_NO_PROJECTS = frozenset({"Library", "AppData", "Applications", "Pictures", "Music", "Movies", "Videos", "Downloads"})


def app_places(home: Path) -> Iterator[Path]:
    for folders, patterns in _globs(home):
        for folder in folders:
            for pattern in patterns.split("|"):
                with suppress(OSError, ValueError):
                    yield from sorted(folder.glob(pattern))
    yield from (path for path in _named_by("AIDER_CHAT_HISTORY_FILE") if path.is_file())
    yield from _aider_histories(home)


def _named_by(variable: str, below: str = "") -> list[Path]:
    """The path in a variable of the environment, as a list of one or none."""
    value = os.environ.get(variable, "").strip()
    return [Path(os.path.expanduser(value), below)] if value else []


def _globs(home: Path) -> Iterator[tuple[list[Path], str]]:
    """An app's folders, and the globs below each, with `|` between them."""
    others = [*_named_by("APPDATA"), home / "AppData/Roaming", home / "Library/Application Support"]
    xdg_settings = [*_named_by("XDG_CONFIG_HOME"), home / ".config"]
    settings = [*xdg_settings, *others]
    data = [
        *_named_by("XDG_DATA_HOME"),
        home / ".local/share",
        *others,
        *_named_by("LOCALAPPDATA"),
        home / "AppData/Local",
    ]
    editors = [folder / editor / "User" for folder in (*_named_by("VSCODE_APPDATA"), *settings) for editor in _EDITORS]
    editors += [*_named_by("VSCODE_PORTABLE", "user-data/User"), home / ".vscode-server/data/User"]
    cline = [*_named_by("CLINE_DATA_DIR"), *_named_by("CLINE_DIR", "data"), home / ".cline/data"]
    task = "tasks/*/api_conversation_history.json"

    yield (
        [*_named_by("CLAUDE_CONFIG_DIR"), home / ".claude", *(folder / "claude" for folder in xdg_settings)],
        "projects",
    )
    yield [*_named_by("CODEX_HOME"), home / ".codex"], "sessions|archived_sessions"
    yield [*_named_by("GEMINI_CLI_HOME"), home], ".gemini/tmp/*/chats"
    yield (
        [*_named_by("CURSOR_DATA_DIR"), *_named_by("CURSOR_CONFIG_DIR"), home / ".cursor"],
        "projects/*/agent-transcripts",
    )
    yield settings, "Cursor/User/globalStorage/state.vscdb"
    yield editors, "workspaceStorage/*/chatSessions|globalStorage/emptyWindowChatSessions"
    yield [*_named_by("COPILOT_HOME"), home / ".copilot"], "session-state/*/events.jsonl"
    yield data, "opencode/opencode*.db|opencode/storage/message"
    for database in _named_by("OPENCODE_DB"):  # a relative path starts in OpenCode's folder
        yield [folder / "opencode" / database.parent for folder in data], glob.escape(database.name)
    yield _named_by("CLINE_SESSION_DATA_DIR"), "*/*.messages.json"
    yield cline, f"sessions/*/*.messages.json|{task}"
    yield editors, f"globalStorage/saoudrizwan.claude-dev/{task}"
    yield [*_lm_studio_home(home), home / ".lmstudio", home / ".cache/lm-studio"], "conversations"
    yield [home / ".letronna"], "**/*.md|sessions"
    yield data, "Letronna/*.md|Letronna/memory/**/*.md|Letronna/sessions"
    for app in ("FamiliarOS", "OpenPets"):
        yield settings, f"{app}/{app.lower()}-memory.json|{app}/{app.lower()}-chat-history.json"


def _lm_studio_home(home: Path) -> list[Path]:
    pointer = home / ".lmstudio-home-pointer"
    try:
        return [Path(decoding.decode(pointer.read_bytes(), str(pointer)).strip())]
    except (OSError, FileError):
        return []


def _aider_histories(home: Path) -> Iterator[Path]:
    """Aider keeps no list of its projects."""
    for folder, folders, names in os.walk(home):
        if _AIDER_FILE in names:
            yield Path(folder, _AIDER_FILE)
        if len(Path(folder).relative_to(home).parts) == _PROJECT_DEPTH:
            folders.clear()
        folders[:] = sorted(n for n in folders if n[0] != "." and n not in _NO_PROJECTS and not companions.is_litter(n))
