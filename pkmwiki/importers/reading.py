"""Run the importers over what the user named, and account for everything that is left out."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pkmwiki.importers import companions, files
from pkmwiki.importers.export import Export, Importer
from pkmwiki.importers.identity import ChatIds, with_message_ids
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.importers.registry import Registry
from pkmwiki.model import Conversation, Skipped

_UNKNOWN = "unknown format: not a chat export that pkmwiki can read"
_EMPTY = "empty file"
_NOTHING = "empty: it holds no conversations"
_NO_EXPORT = "holds no chat export that pkmwiki can read"
_EXPORT_SUFFIXES = (".json", ".jsonl", ".ndjson", ".zip")
_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\{\s*(?:"|\Z)|\[\s*(?:[\[\]{"]|\Z))')


def read_exports(paths: Iterable[Path], date_order: str | None = None) -> Iterator[Conversation | Skipped]:
    """Stream the conversations in files, folders and archives. Bad input never raises: it comes as Skipped.

    `date_order` is `dmy` or `mdy`, for dates such as 03/04/2026 in a file that does not show which it uses.
    """
    run = _Run(date_order)
    for path in paths:
        yield from run.read(path)
    # A shell's `export/*` names the companions too. They are a fault only if nothing else was given.
    for name in run.named_companions:
        yield Skipped(name, companions.CAUSE) if run.recognised else Skipped(name, _UNKNOWN, unreadable=True)
    yield from run.registry.faults.values()


class _Run:
    def __init__(self, date_order: str | None) -> None:
        self.registry = Registry()
        self.recognised = 0
        self.named_companions: list[str] = []
        self._date_order = date_order
        self._chat_ids = ChatIds()

    def read(self, path: Path) -> Iterator[Conversation | Skipped]:
        """What is only counted comes last, as one Skipped for each cause."""
        counted: dict[str, Skipped] = {}
        before, failed = self.recognised + len(self.named_companions), False
        for found in files.walk(path, self._date_order):
            for item in self._read_file(found, path) if isinstance(found, Export) else [found]:
                if isinstance(item, Conversation):
                    yield item
                elif item.unreadable:
                    failed = True
                    yield item
                elif earlier := counted.get(item.cause):
                    counted[item.cause] = Skipped(str(path), item.cause, earlier.times + item.times)
                else:
                    counted[item.cause] = item
        if self.recognised + len(self.named_companions) == before and not failed:
            yield Skipped(str(path), _NO_EXPORT, unreadable=True)
        else:
            yield from counted.values()

    def _read_file(self, export: Export, root: Path) -> Iterator[Conversation | Skipped]:
        try:
            importer = self.registry.importer_for(export) if export.head.strip() else None
            if importer is None:
                yield from self._unrecognised(export, root)
                return
            self.recognised += 1
            yield from self._conversations(importer, export)
        except UnreadableError as error:
            yield Skipped(export.name, str(error), unreadable=True)
        else:
            if export._damage:
                yield Skipped(export.name, _damage_cause(export), unreadable=True)
        for cause, times in export._skipped.items():
            yield Skipped(export.name, cause, times)

    def _conversations(self, importer: Importer, export: Export) -> Iterator[Conversation]:
        try:
            for conversation in importer.read(export):
                if finished := self._finish(conversation._replace(source=importer.name), export):
                    yield finished
        except UnreadableError:
            raise
        except (Exception, SystemExit) as error:
            # The error's own text may quote the chat, which is not masked yet.
            raise UnreadableError(f"the {importer.name} importer failed on it ({type(error).__name__})") from None

    def _finish(self, conversation: Conversation, export: Export) -> Conversation | None:
        """Do what every format needs: drop what is blank, and fill in times and ids."""
        messages = [m for m in conversation.messages if m.text.strip() or m.tool_calls or m.role == "tool"]
        if not messages:
            export.skip("blank conversation")
            return None
        times = [message.at for message in messages if message.at]
        known = [time for time in (conversation.started_at, conversation.updated_at, *times) if time]
        conversation = conversation._replace(
            title=" ".join(conversation.title.split()),
            started_at=conversation.started_at or min(times, default=conversation.updated_at),
            updated_at=max(known, default=None),
            messages=with_message_ids(messages),
        )
        return conversation._replace(id=conversation.id.strip() or self._chat_ids.of(conversation))

    def _unrecognised(self, export: Export, root: Path) -> Iterator[Skipped]:
        cause = _why_unrecognised(export)
        export._skipped.clear()
        named = export.name == str(root)
        is_whole = cause in (_UNKNOWN, _NOTHING)
        is_companion = companions.is_companion(export.path)
        # A vendor may add files to its archive at any time. In a folder, a JSON file was put there to be read.
        is_stray = (is_whole and not os.path.exists(export.name)) or export.path.suffix.lower() not in _EXPORT_SUFFIXES
        if named and is_companion and is_whole:
            self.named_companions.append(export.name)
        elif not named and is_companion:
            yield Skipped(export.name, companions.CAUSE)
        elif not named and is_stray:
            yield Skipped(export.name, "file of an unknown format")
        else:
            yield Skipped(export.name, cause, unreadable=True)


def _why_unrecognised(export: Export) -> str:
    if not export.head.strip():
        return _EMPTY
    if export.sample or not _LOOKS_LIKE_JSON.match(export.head):
        return _UNKNOWN
    if next(export.records(), None) is None and export._damage:
        return _damage_cause(export)
    return _UNKNOWN if export._skipped else _NOTHING


def _damage_cause(export: Export) -> str:
    first, *others = export._damage
    return f"{first} (and {len(others)} more damaged)" if others else str(first)
