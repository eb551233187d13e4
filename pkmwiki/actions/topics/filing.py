"""File the chats of an import under topics. A wiki that was never filed, or not with this encoder, is filed whole."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import chain
from typing import TYPE_CHECKING

from pkmwiki.actions.draft import Draft
from pkmwiki.actions.encoding import vector_cache
from pkmwiki.actions.topics.decisions import Decisions, entry_data
from pkmwiki.actions.topics.naming import Names, decisions_of
from pkmwiki.actions.topics.settling import head_of, put_under, transcript_of
from pkmwiki.kinds import CONVERSATION
from pkmwiki.language.encoder import text_key
from pkmwiki.language.exchanges import exchange_texts
from pkmwiki.model import ME, Conversation, Entity
from pkmwiki.projects.identity import entities_for, is_log
from pkmwiki.store import keys as page_keys
from pkmwiki.store import layout
from pkmwiki.store.ledger import Entry
from pkmwiki.store.outcome import Transcript
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.store import Store
from pkmwiki.text import digest
from pkmwiki.topics.index import VERSION, ChatIndex, Sampled
from pkmwiki.topics.sample import FEWEST_CHATS, phrase_of, sample_of

if TYPE_CHECKING:
    from pkmwiki.language.vectors import Progress, VectorCache
    from pkmwiki.topics.grouping import Group

_MOST_AT_ONCE = 1000  # new chats; comparing them takes memory that grows with the square
_OLDER_CHATS = 250  # that new ones are compared with
_EXCHANGES = 3  # whose vectors stand for a chat


def prepare_vectors(store: Store, new: Iterable[Transcript], progress: "Progress | None") -> "VectorCache | None":
    """Encode what filing will need. That is slow, so it comes before the lock is taken. None without an encoder."""
    vectors = vector_cache(store.root)
    if vectors:
        chats: Iterable[Conversation] = (transcript.load() for transcript in new if not is_log(transcript.head))
        if not _is_filed(store.entries(), vectors):
            chats = chain(
                chats, (store.transcript(page.path) for page in store.of_kind(CONVERSATION) if not page.problem)
            )
        vectors.fill((text for chat in chats for text in _vector_texts(chat)), progress)
    return vectors


def _vector_texts(chat: Conversation) -> list[str]:
    return [] if is_log(chat) else exchange_texts(chat)[:_EXCHANGES]


def _is_filed(entries: Iterable[Entry], vectors: "VectorCache | None") -> bool:
    return (vectors.encoder.name if vectors else "") in Decisions(entries, ()).encoders


def file_chats(draft: Draft, vectors: "VectorCache | None" = None, *, dry_run: bool = False) -> None:
    """Call this once the draft has its new chats, with their digests."""
    outcome, fresh = draft.outcome, []
    for key, transcript in list(outcome.transcripts.items()):
        page = draft.store.get(CONVERSATION, key)
        if transcript and page:
            put_under(outcome, key, page.record.topics)  # an export knows nothing of them
        if transcript and not (page and page.read and _reads_the_same(draft.store, page, transcript)):
            fresh.append(key)
    if draft.settings.mode == "basic":
        return
    if not _is_filed(draft.entries.values(), vectors):
        fresh = _all_keys(draft)
        if len(fresh) >= FEWEST_CHATS:
            draft.add_entry("filed", {"encoder": vectors and vectors.encoder.name})
    chats = sorted(filter(None, (head_of(outcome, key) for key in fresh)), key=lambda c: (c.started_at or "", c.key))
    if any(map(is_log, chats)):
        _file_logs(draft, {chat.project for chat in chats})
    if chats:
        with closing(ChatIndex(layout.cache_folder(draft.store.root) / f"topics-{VERSION}.sqlite")) as index:
            _Filer(draft, index, vectors).file(chats)
            if not dry_run:
                index.save()


def _reads_the_same(store: Store, page: Stored[Conversation], new: Transcript) -> bool:
    """Filing reads only the start of a chat, so a long one that has grown need not be filed again."""
    if page.version == new.version:
        return True
    if page.problem or is_log(new.head):
        return False
    return sample_of(store.transcript(page.path)) == sample_of(new.head._replace(messages=new.load().messages))


def _file_logs(draft: Draft, new_projects: set[str]) -> None:
    """An agent's log goes under its project alone. A new log can show that older ones were of one project."""
    outcome, decisions = draft.outcome, decisions_of(draft)
    names = sorted(filter(None, draft.store.projects() | new_projects))
    logs = {chat.key: chat for name in names for chat in outcome.chats_with(page_keys.project(name))}
    logs |= {key: logs[key]._replace(topics=()) for key in logs.keys() & decisions.pinned.keys()}
    recorded = set(decisions.recorded)
    for key, project in entities_for(list(logs.values())).items():
        project_id = decisions.current(project.id)
        if key not in decisions.pinned and project_id not in decisions.deleted and logs[key].topics != (project_id,):
            if project.id not in recorded:
                recorded.add(project.id)
                draft.add_entry("topic", entry_data(project))
            put_under(outcome, key, (project_id,))


def _all_keys(draft: Draft) -> list[str]:
    keys = {*(page.id for page in draft.store.of_kind(CONVERSATION)), *draft.outcome.transcripts}
    return sorted(key for key in keys if head_of(draft.outcome, key))


class _Filer:
    def __init__(self, draft: Draft, index: ChatIndex, vectors: "VectorCache | None") -> None:
        self._draft, self._outcome, self._index, self._vectors = draft, draft.outcome, index, vectors
        self._decisions = decisions_of(draft)
        self._names = Names(draft, self._decisions)

    def file(self, chats: Sequence[Conversation]) -> None:
        self._catch_up({chat.key for chat in chats})
        by_scope = defaultdict(list)
        for chat in chats:
            if self._is_open(chat):
                by_scope[chat.scope].append(chat)
            else:
                self._sampled(chat)
        # Chats are grouped only within their scope, so that no scope's words name a page of another.
        for scope, held in by_scope.items():
            size = -(-len(held) // -(-len(held) // _MOST_AT_ONCE))
            for start in range(0, len(held), size):
                self._group(scope, held[start : start + size])

    def _catch_up(self, fresh: set[str]) -> None:
        """After a clone, a pull or an undo, the index holds other chats than the wiki does."""
        folder = f"content/{CONVERSATION.folder}/"
        if len(self._index) != sum(path.startswith(folder) for path in self._draft.store.files):
            keys, indexed = set(_all_keys(self._draft)), self._index.keys()
            self._index.remove(indexed - keys)
            missing = filter(None, (head_of(self._outcome, key) for key in keys - indexed - fresh))
            for chat in sorted(missing, key=lambda chat: (chat.started_at or "", chat.key)):
                self._sampled(chat)

    def _is_open(self, chat: Conversation) -> bool:
        """Whether a chat may be filed by what it says, and may name a topic."""
        page = self._draft.store.get(CONVERSATION, chat.key)
        return not (is_log(chat) or (page and (page.problem or page.visibility == "private")))

    def _sampled(self, chat: Conversation) -> Sampled:
        transcript = transcript_of(self._outcome, chat.key)
        version = digest(transcript.version.digest if transcript else "", chat.label, chat.scope)
        if found := self._index.get(chat.key, version):
            return found
        is_read = transcript and not is_log(chat)
        whole = chat._replace(messages=transcript.load().messages) if transcript and is_read else chat
        found = Sampled(sample_of(whole), list(map(text_key, _vector_texts(whole))))
        self._index.put(chat.key, version, "" if is_log(chat) else chat.scope, found)
        return found

    def _group(self, scope: str, fresh: Sequence[Conversation]) -> None:
        from pkmwiki.topics.grouping import regroup
        from pkmwiki.topics.pool import Pool, chat_vectors

        sampled = {chat.key: self._sampled(chat) for chat in fresh}
        near = self._index.near(scope, (one.sample for one in sampled.values()), _OLDER_CHATS, but=sampled.keys())
        older = [chat for key in sorted(near) if (chat := head_of(self._outcome, key)) and chat.scope == scope]
        sampled |= {chat.key: self._sampled(chat) for chat in older if self._is_open(chat)}
        if len(sampled) < 2:
            return
        keys = list(sampled)
        vector_keys = [one.vector_keys for one in sampled.values()]
        vectors = chat_vectors(self._vectors, vector_keys) if self._vectors else None
        pool = Pool([one.sample for one in sampled.values()], vectors)
        for group in regroup(pool, self._known(scope, keys), range(len(fresh))):
            if topic_id := self._record(group, scope):
                self._add(topic_id, (keys[position] for position in sorted(group.chats)))
        self._decisions = decisions_of(self._draft)

    def _known(self, scope: str, keys: Sequence[str]) -> "list[Group]":
        """The topics so far. A deleted one is among them, so that its chats do not form it again by another name."""
        from pkmwiki.topics.grouping import Group

        decisions, members, groups = self._decisions, defaultdict(set), []
        for position, key in enumerate(keys):
            chat = head_of(self._outcome, key)
            for topic_id in decisions.filing(chat) if chat else ():
                members[topic_id].add(position)
        marks = {digest(key): position for position, key in enumerate(keys)} if decisions.deleted else {}
        for topic in (topic for topic in decisions.topics() if topic.scope == scope):
            chats = members[topic.id] | {marks[one] for one in marks.keys() & decisions.deleted.get(topic.id, ())}
            entity = decisions.entity(topic)
            phrases = tuple(filter(None, dict.fromkeys(map(phrase_of, (*topic.said, entity.name, *entity.aliases)))))
            is_fixed = decisions.is_named_by_owner(topic) or topic.is_named_by_model or topic.id in decisions.deleted
            is_open = bool(chats and phrases) and not (is_fixed or self._draft.claims.rows_about(topic.id))
            groups.append(Group(frozenset(chats), phrases, topic.id, may_be_renamed=is_open))
        return groups

    def _record(self, group: "Group", scope: str) -> str:
        """Put a new or renamed topic in the ledger. Returns its id, or nothing if no chat may go under it."""
        if not group.name:
            return "" if group.id in self._decisions.deleted else group.id
        entity: Entity = self._names.entity(group.name, scope, is_name=group.is_name)
        if entity.id == ME or entity.id in self._decisions.deleted:
            return group.id
        is_new = not (self._decisions.topic(entity.id) or entity.id in self._draft.store.by_id)
        if group.id and is_new:
            entity = self._names.renamed(entity, group.id)
        known = self._decisions.topic(entity.id)
        if not known or is_new:
            self._draft.add_entry("topic", entry_data(entity, said=group.name * (group.name != entity.name)))
        if group.id and group.id != entity.id:
            self._draft.add_entry("topic", {"target": group.id, "joins": entity.id})
        return entity.id

    def _add(self, topic_id: str, keys: Iterable[str]) -> None:
        for chat in filter(None, (head_of(self._outcome, key) for key in keys)):
            if topic_id not in chat.topics and chat.key not in self._decisions.pinned:
                put_under(self._outcome, chat.key, (*chat.topics, topic_id))
