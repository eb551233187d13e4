"""Read exports and learn from them. This is the slow part of an import, and it holds no lock."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from pkmwiki import parallel
from pkmwiki.actions.importing.learning import Learner, Lesson
from pkmwiki.actions.importing.same_chat import rank, under_stored_id
from pkmwiki.actions.importing.tombstones import Tombstones
from pkmwiki.days import use_zone, zone_name
from pkmwiki.digests.digest import digest_of
from pkmwiki.importers import read_exports
from pkmwiki.model import USER, Conversation, Digest, Skipped
from pkmwiki.scopes import ScopeKind
from pkmwiki.screening import screen
from pkmwiki.store.outcome import Transcript
from pkmwiki.store.pages import transcript_page
from pkmwiki.store.pages.stored import Version
from pkmwiki.store.settings import Settings
from pkmwiki.store.store import Store

_CHARACTERS_WORTH_SHARING = {"fork": 100_000, "spawn": 1_000_000}  # among processes; a spawned one is slow to start


def saving_scope(conversation: Conversation, save_scope: str) -> str:
    """Where a chat saves. With no project, the project's place is the chat."""
    if conversation.scope != USER or save_scope == "everywhere":
        return conversation.scope
    return (
        ScopeKind.PROJECT.named(conversation.project)
        if save_scope == "project" and conversation.project
        else ScopeKind.CHAT.named(conversation.id)
    )


def _learn(learner: Learner, zone: str, conversation: Conversation) -> tuple[str, tuple[Lesson, Digest]]:
    use_zone(zone)  # which a spawned process does not inherit
    return conversation.key, (learner.learn(conversation), digest_of(conversation))


class Harvest:
    """What some exports add to a wiki. Transcripts wait in `spool`, so memory does not grow with their size."""

    def __init__(self, store: Store, settings: Settings, spool: IO[bytes]) -> None:
        self._store, self._settings, self._spool = store, settings, spool
        self._learner = Learner(store, settings, store.entries())
        self.tombstones = Tombstones(store.entries())
        self.transcripts: dict[str, Transcript] = {}
        self.lessons: dict[str, Lesson] = {}
        self.seen = self.secrets = 0
        self._skipped: Counter[tuple[str, str, bool]] = Counter()

    @property
    def skipped(self) -> list[Skipped]:
        return [Skipped(name, cause, times, unreadable) for (name, cause, unreadable), times in self._skipped.items()]

    def gather(self, paths: Sequence[Path], date_order: str | None, progress: Callable[[int], None]) -> None:
        learn = partial(_learn, self._learner, zone_name())
        found: dict[str, tuple[Lesson, Digest]] = {}
        new, characters = self._new_chats(paths, date_order, progress), 0
        for conversation in new:
            found.update([learn(conversation)])
            characters += sum(len(message.text) for message in conversation.messages)
            if characters > _CHARACTERS_WORTH_SHARING[parallel.start_method()] and (another := next(new, None)):
                found.update(parallel.mapped(learn, chain([another], new)))
        for key, (lesson, digest) in found.items():
            head = self.transcripts[key].head._replace(digest=digest)
            self.lessons[key], self.transcripts[key] = (
                lesson,
                self.transcripts[key]._replace(head=head, read=lesson.read),
            )

    def _new_chats(
        self, paths: Sequence[Path], date_order: str | None, progress: Callable[[int], None]
    ) -> Iterator[Conversation]:
        names = str(paths[0]) if len(paths) == 1 else f"{len(paths)} inputs"
        for item in (
            read_exports(paths, date_order, self._settings.picture_limit_mb << 20, self._has_met) if paths else ()
        ):
            if isinstance(item, Skipped):
                self._skipped[item.input, item.cause, item.unreadable] += item.times
                continue
            result = self._settings.exclude.cause(item) or self._stage(item)
            progress(self.seen)
            if isinstance(result, str):
                self._skipped[names, result, False] += 1
            elif result:
                yield result

    def _has_met(self, conversation: Conversation) -> bool:
        return conversation.key in self._store.by_id or self.tombstones.buries(conversation)

    def _known_version(self, key: str) -> Version | None:
        page = self.transcripts.get(key) or self._store.by_id.get(key)
        return page.version if page else None

    def _stage(self, raw: Conversation) -> Conversation | str | None:
        """The chat as it will be stored, or why it is left out, or None if the wiki has it already."""
        raw = under_stored_id(raw, self._store, self.transcripts)
        # Most chats hold nothing to mask, so one that is stored is known without screening it again.
        if (known := self._known_version(raw.key)) and known == transcript_page.version_of(raw):
            self.seen += 1
            return None
        conversation, secrets = screen(raw)
        if self.tombstones.buries(conversation):
            return "forgotten"
        self.seen += 1
        key, version = conversation.key, transcript_page.version_of(conversation)
        known, stored = self._known_version(key), self._store.by_id.get(key)
        if version == known:
            return None
        head = self.transcripts[key].head if key in self.transcripts else stored and stored.record
        if known and rank(version, conversation) < rank(known, head or conversation):
            return "a later version of the chat is stored"
        if stored and stored.problem:
            return f"its page cannot be read ({stored.path})"
        conversation = self.tombstones.apply(self._as_stored(conversation))
        self.secrets += secrets
        offset = self._spool.seek(0, 2)
        pickle.dump(conversation, self._spool)
        self._spool.flush()  # before any fork, which would copy the buffer
        self.transcripts[key] = Transcript(conversation._replace(messages=()), partial(self._load, offset), version, 0)
        return conversation

    def _as_stored(self, conversation: Conversation) -> Conversation:
        """A chat keeps its scope, policy and topics, and any message that a person changed by hand."""
        stored = self._store.by_id.get(conversation.key)
        if not stored:
            policy = self._settings.import_policy if conversation.policy == "auto" else conversation.policy
            return conversation._replace(scope=saving_scope(conversation, self._settings.save_scope), policy=policy)
        edited = {message.id: message for message in transcript_page.hand_edited(self._store.sides(stored.path))}
        messages = tuple(edited.get(message.id, message) for message in conversation.messages)
        kept = {name: getattr(stored.record, name) for name in ("scope", "policy", "digest", "topics")}
        return conversation._replace(messages=messages, **kept)

    def _load(self, offset: int) -> Conversation:
        self._spool.seek(offset)
        conversation: Conversation = pickle.load(self._spool)
        return conversation
