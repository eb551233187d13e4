"""Run the importers over what the user named, and account for everything that is left out."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from pkmwiki.importers import companions, files
from pkmwiki.importers.export import Export, Importer
from pkmwiki.importers.fields import folder_name
from pkmwiki.importers.identity import ChatIds, with_calls_linked, with_message_ids
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.importers.registry import Registry
from pkmwiki.importers.unread import UnreadText
from pkmwiki.model import ROLES, USER, Conversation, Skipped
from pkmwiki.projects.repository import place_of, remote_name
from pkmwiki.scopes import ScopeKind

_UNKNOWN = "unknown format: not a chat export that pkmwiki can read"
_EMPTY = "empty file"
_NOTHING = "empty: it holds no conversations"
_NO_EXPORT = "holds no chat export that pkmwiki can read"
_TEXT_NOT_FOUND = "chat whose text is not where its format has it; a newer pkmwiki may read it"
_PROJECT_FILES = ("agent.yaml", "package.json", "pyproject.toml")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ")
_EXPORT_SUFFIXES = (".json", ".jsonl", ".ndjson", ".zip")
_WRAPPED_JSON = re.compile(r"\s*(?:```|//).*\s+[\[{]\s*[\"{]")
_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\{\s*(?:"|\Z)|\[\s*(?:[\[\]{"]|\Z))')


def read_exports(
    paths: Iterable[Path],
    date_order: str | None = None,
    largest_picture: int = 0,
    is_known: Callable[[Conversation], bool] = lambda _: False,
) -> Iterator[Conversation | Skipped]:
    """Stream the conversations in files, folders and archives. Bad input never raises: it comes as Skipped.

    `date_order` is `dmy` or `mdy`, for dates such as 03/04/2026 in a file that does not show which it uses.
    Pictures of up to `largest_picture` bytes come with their chats. A chat that an earlier release gave another
    id keeps that one, if `is_known` says that the wiki has met it so.
    """
    run = _Run(date_order, largest_picture, is_known)
    for path in paths:
        yield from run.read(path)
    # A shell's `export/*` names the companions too. They are a fault only if nothing else was given.
    for name in run.named_companions:
        yield Skipped(name, companions.CAUSE) if run.recognised else Skipped(name, _UNKNOWN, unreadable=True)
    yield from run.registry.faults.values()


class _Run:
    def __init__(self, date_order: str | None, largest_picture: int, is_known: Callable[[Conversation], bool]) -> None:
        self.registry = Registry()
        self.recognised = 0
        self.named_companions: list[str] = []
        self._date_order, self._largest_picture = date_order, largest_picture
        self._is_known = is_known
        self._chat_ids, self._former_ids = ChatIds(), ChatIds()
        self._project_names: dict[str, str] = {}  # by the id of the record that gave each

    def read(self, path: Path) -> Iterator[Conversation | Skipped]:
        """What is only counted comes last, as one Skipped for each cause."""
        counted: dict[str, Skipped] = {}
        project_memories: list[Conversation] = []  # they may know their project only by an id from a later file
        before, failed = self.recognised + len(self.named_companions), False
        for found in files.walk(path, self._date_order):
            for item in self._read_file(found, path) if isinstance(found, Export) else [found]:
                if isinstance(item, Conversation):
                    if item.project and item.scope != USER and item.messages[0].origin == "memory":
                        project_memories.append(item)
                    else:
                        yield item
                elif item.unreadable:
                    failed = True
                    yield item
                elif earlier := counted.get(item.cause):
                    counted[item.cause] = Skipped(str(path), item.cause, earlier.times + item.times)
                else:
                    counted[item.cause] = item
        yield from map(self._with_project_name, project_memories)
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
            export.largest_picture, export.unread = self._largest_picture, UnreadText(importer.name)
            yield from self._conversations(importer, export)
            for field in export.unread.fields():
                export.skip(f"field with text that was not read (`{field}`); the app may have changed its format")
        except UnreadableError as error:
            yield Skipped(export.name, str(error), unreadable=True)
        else:
            if export.tally.damage:
                yield Skipped(export.name, _damage_cause(export), unreadable=True)
        for cause, times in export.tally.skipped.items():
            yield Skipped(export.name, cause, times)

    def _conversations(self, importer: Importer, export: Export) -> Iterator[Conversation]:
        try:
            for conversation in importer.read(export):
                has_unread = export.unread.settle(conversation)
                if finished := self._finish(conversation._replace(source=importer.name), self._chat_ids):
                    yield self._as_known(_dated(finished, export.outside_date), export.formerly)
                else:
                    export.skip(_TEXT_NOT_FOUND if has_unread else "blank conversation")
                export.outside_date = export.formerly = None
        except UnreadableError:
            raise
        except (Exception, SystemExit) as error:
            # The error's own text may quote the chat, which is not masked yet.
            raise UnreadableError(f"the {importer.name} importer failed on it ({type(error).__name__})") from None

    def _as_known(self, conversation: Conversation, formerly: Conversation | None) -> Conversation:
        former = formerly and self._finish(formerly, self._former_ids)
        if not former or not self._is_known(former):
            return conversation
        # Whatever was forgotten or edited is known by its message's id.
        old_ids = {(message.role, message.text): message.id for message in former.messages if message.text}
        messages = [m._replace(id=old_ids.pop((m.role, m.text), m.id)) for m in conversation.messages]
        return conversation._replace(id=former.id, source=former.source, messages=with_message_ids(messages))

    def _finish(self, conversation: Conversation, chat_ids: ChatIds) -> Conversation | None:
        """Do what every format needs: drop what is blank, and fill in times and ids."""
        if conversation.project:
            self._project_names[conversation.id] = conversation.project
        messages = [
            m for m in conversation.messages if m.text.strip() or m.tool_calls or m.pictures or m.role == "tool"
        ]
        if not messages:
            return None
        known = [t for t in (conversation.started_at, conversation.updated_at, *(m.at for m in messages)) if t]
        if not all(map(_TIME.fullmatch, known)) or not all(message.role in ROLES for message in messages):
            raise ValueError("a plugin gave a time or a role that records cannot hold")
        # A memory that is shown in a chat may be much older than the chat.
        dialogue = [message for message in messages if message.origin != "memory"] or messages
        started = conversation.started_at or min((m.at for m in dialogue if m.at), default=conversation.updated_at)
        folder, repository = place_of(conversation.folder, remote_name(conversation.repository))
        conversation = conversation._replace(
            project=conversation.project or folder_name(folder),
            folder=folder,
            repository=repository,
            title=" ".join(conversation.title.split()),
            started_at=started,
            updated_at=max(known, default=None),
            messages=with_calls_linked(with_message_ids(messages)),
        )
        return conversation._replace(id=conversation.id.strip() or chat_ids.of(conversation))

    def _with_project_name(self, conversation: Conversation) -> Conversation:
        name = self._project_names.get(conversation.project, conversation.project)
        return conversation._replace(project=name, scope=ScopeKind.PROJECT.named(name))

    def _unrecognised(self, export: Export, root: Path) -> Iterator[Skipped]:
        cause = _why_unrecognised(export)
        export.tally.skipped.clear()
        named = export.name == str(root)
        is_whole = cause in (_UNKNOWN, _NOTHING)
        is_companion = companions.is_companion(export.path)
        # A vendor may add files to its archive at any time. In a folder, a JSON file was put there to be read.
        is_stray = (is_whole and not os.path.exists(export.name)) or export.path.suffix.lower() not in _EXPORT_SUFFIXES
        # That does not hold for the folder of a program, such as an Auggy agent.
        is_stray = is_stray or (is_whole and any(os.path.exists(root / name) for name in _PROJECT_FILES))
        if named and is_companion and is_whole:
            self.named_companions.append(export.name)
        elif not named and is_companion:
            yield Skipped(export.name, companions.CAUSE)
        elif not named and is_stray:
            yield Skipped(export.name, "file of an unknown format" if cause != _NOTHING else "file that lists no chats")
        else:
            yield Skipped(export.name, cause, unreadable=True)


def _dated(conversation: Conversation, at: str | None) -> Conversation:
    return conversation._replace(started_at=at, updated_at=at) if at and not conversation.started_at else conversation


def _why_unrecognised(export: Export) -> str:
    if not export.head.strip():
        return _EMPTY
    if _WRAPPED_JSON.match(export.head):
        return "line 1: JSON with a code fence or a comment before it; remove that"
    if export.sample or not _LOOKS_LIKE_JSON.match(export.head):
        return _UNKNOWN
    if next(export.records(), None) is None and export.tally.damage:
        return _damage_cause(export)
    return _UNKNOWN if export.tally.skipped else _NOTHING


def _damage_cause(export: Export) -> str:
    first, *others = export.tally.damage
    return f"{first} (and {len(others)} more damaged)" if others else str(first)
