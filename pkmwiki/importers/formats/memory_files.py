"""Memory and standing instructions kept as free text. Such a file has no marks, so its name tells what it is."""

import re
from collections.abc import Iterator

from pkmwiki.importers.coding import folder_of_slug
from pkmwiki.importers.export import Export, Importer
from pkmwiki.importers.fields import first, folder_name, objects, string
from pkmwiki.importers.formats.plain import TIME_KEYS
from pkmwiki.importers.memories import entries, listed_memories, memory, snapshot
from pkmwiki.model import Conversation, Message
from pkmwiki.projects.repository import place_of

_INSTRUCTIONS = re.compile(r"(?:CLAUDE|AGENTS|GEMINI)\.md|(?i:.*custom[-_ ]instructions.*\.(?:md|txt))")
_COPIED_LIST = re.compile(r"(?:.*[-_ ])?memories\.(?:md|txt)", re.IGNORECASE)
_INDEX_LINE = re.compile(r"\[[^\]\n]+\]\([^()\s]+\.md\)(?:\s*[-–—:].*)?")
_PROJECT_SLUG = re.compile(r"(?:[A-Za-z]-)?-.+")


def _is_agent_memory(export: Export) -> bool:
    path = export.path
    return path.name == "MEMORY.md" or (path.suffix == ".md" and path.parent.name == "memory")


def _recognises(export: Export) -> bool:
    if export.sample:
        return any("content" in entry for entry in objects(export.sample[0].get("memories")))
    name = export.path.name
    return _is_agent_memory(export) or bool(_INSTRUCTIONS.fullmatch(name) or _COPIED_LIST.fullmatch(name))


def _read(export: Export) -> Iterator[Conversation]:
    name = export.path.name
    if export.sample:
        saved = [entry for record in export.records() for entry in objects(record.get("memories"))]
        times = [export.time(first(entry, "updated_at", *TIME_KEYS)) for entry in saved]
        messages = [memory(string(entry.get("content")), name, at) for entry, at in zip(saved, times, strict=True)]
    elif _INSTRUCTIONS.fullmatch(name):
        messages = [Message("", "user", entry, origin="instructions") for entry in entries(export.text())]
    else:
        # A list copied from an app's settings has an entry on each line.
        text = export.text().replace("\n", "\n\n") if _COPIED_LIST.fullmatch(name) else export.text()
        messages = list(listed_memories(text, name, export))
    project = _project(export)
    notes = [message for message in messages if not (name == "MEMORY.md" and _INDEX_LINE.fullmatch(message.text))]
    export.skip("line of a memory's index", len(messages) - len(notes))
    if notes or not messages:
        export.formerly = snapshot(name, messages)._replace(source="memory-file")
        yield snapshot(name, notes, project=project)


def _project(export: Export) -> str:
    """Claude Code keeps a project's notes in `projects/SLUG/memory`, beside that project's logs."""
    slug = export.path.parent.parent.name
    if export.path.parent.name != "memory" or not _PROJECT_SLUG.fullmatch(slug):
        return ""
    names = sorted(log.name for log in export.file.parent.parent.glob("*.jsonl")) if export.file else []
    logs = filter(None, (export.beside(f"../{name}") for name in names[:5]))
    folders = (string(record.get("cwd")) for log in logs for record in log.sample)
    return folder_name(place_of(folder_of_slug(slug, folders)).folder)


IMPORTER = Importer("memory-file", _recognises, _read)
