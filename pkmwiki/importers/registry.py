"""The importers, in the order in which they are asked."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path

from pkmwiki.importers.export import Export, Importer
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.model import Skipped

ENTRY_POINT_GROUP = "pkmwiki.importers"

# Formats with marks of their own. A module is loaded only when those before it have declined a file.
_SPECIFIC = (
    "deepseek",
    "chatgpt",
    "claude_ai",
    "claude_code",
    "codex",
    "gemini_cli",
    "ai_studio",
    "gemini_takeout",
    "open_webui",
    "llm_logs",
    "sharegpt",
    "letronna",
    "frona",
    "auggy",
    "familiaros",
    "cursor",
    "copilot_chat",
    "opencode",
    "cline",
    "aider",
    "grok",
    "librechat",
    "mistral",
    "lm_studio",
)
# Shapes that many apps share. Plugins are asked before these.
_GENERAL = ("plain", "whatsapp", "markdown", "memory_files")


def _built_in(modules: tuple[str, ...]) -> Iterator[Importer]:
    for module in modules:
        yield import_module(f"pkmwiki.importers.formats.{module}").IMPORTER


def _may_have_plugins() -> bool:
    """Whether any installed package names our group. Asking `importlib.metadata` takes ten times as long."""
    for folder in sys.path:
        with suppress(OSError):
            for name in os.listdir(folder or "."):
                if name.endswith((".dist-info", ".egg-info")):
                    with suppress(OSError):
                        if ENTRY_POINT_GROUP.encode() in Path(folder, name, "entry_points.txt").read_bytes():
                            return True
    return False


class Registry:
    def __init__(self) -> None:
        self.faults: dict[str, Skipped] = {}
        """The importers that broke, by name. They never stop a run."""

    def importer_for(self, export: Export) -> Importer | None:
        for importer in self._importers():
            try:
                if importer.recognises(export):
                    return importer
            except UnreadableError:
                raise
            except (Exception, SystemExit) as error:
                self._note_fault(importer.name, f"failed while looking at a file ({type(error).__name__})")
        return None

    def _importers(self) -> Iterator[Importer]:
        yield from _built_in(_SPECIFIC)
        yield from self._plugins
        yield from _built_in(_GENERAL)

    @cached_property
    def _plugins(self) -> list[Importer]:
        if not _may_have_plugins():
            return []
        from importlib.metadata import entry_points

        plugins = []
        for point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.name):
            try:
                plugin = point.load()
            except (Exception, SystemExit) as error:
                self._note_fault(point.name, f"could not be loaded ({type(error).__name__}: {error})")
                continue
            if isinstance(plugin, Importer) and re.fullmatch(r"[a-z][a-z0-9-]{0,39}", str(plugin.name)):
                plugins.append(plugin)
            else:
                self._note_fault(point.name, "is not an Importer with a name of lower-case letters, digits and hyphens")
        return plugins

    def _note_fault(self, name: str, what: str) -> None:
        self.faults.setdefault(name, Skipped(f"importer {name}", f"importer {name} {what}".splitlines()[0]))
