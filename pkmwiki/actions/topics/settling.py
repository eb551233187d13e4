"""The last step of every run: make chats and topic pages agree with the ledger. It never touches a claim."""

from collections.abc import Collection, Iterable
from functools import partial

from pkmwiki.actions.models.kept_writing import KeptWriting
from pkmwiki.actions.topics.decisions import ACTIONS, Decisions, Topic
from pkmwiki.kinds import CONVERSATION, ENTITY
from pkmwiki.model import ME, Conversation, Ruling
from pkmwiki.projects.identity import is_log
from pkmwiki.reasoning.referents import name_key
from pkmwiki.store.ledger import Entry, new_entry
from pkmwiki.store.outcome import Outcome, Transcript


def head_of(outcome: Outcome, key: str) -> Conversation | None:
    """A chat without its messages, as this run leaves it."""
    if key in outcome.transcripts:
        transcript = outcome.transcripts[key]
        return transcript.head if transcript else None
    page = outcome.store.get(CONVERSATION, key)
    return page.record if page else None


def transcript_of(outcome: Outcome, key: str) -> Transcript | None:
    """None for a chat that is gone, or whose page cannot be written."""
    if key in outcome.transcripts:
        return outcome.transcripts[key]
    page = outcome.store.get(CONVERSATION, key)
    if not page or not page.version or page.problem:
        return None
    return Transcript(page.record, partial(outcome.store.transcript, page.path), page.version, page.read)


def put_under(outcome: Outcome, key: str, topics: Iterable[str]) -> None:
    """Have a chat's page written again, with these topics."""
    if transcript := transcript_of(outcome, key):
        head, page = transcript.head._replace(topics=tuple(topics)), outcome.store.get(CONVERSATION, key)
        if page and page.needs_digest and key not in outcome.transcripts:
            from pkmwiki.digests.digest import digest_of

            head = head._replace(digest=digest_of(transcript.load()))
        outcome.transcripts[key] = transcript._replace(head=head)


def settle_topics(outcome: Outcome, rulings: Collection[Ruling]) -> None:
    stored = {entry.id: entry for entry in outcome.store.entries() if entry.action in (*ACTIONS, "ruling")}
    if not any(entry.action in ACTIONS for entry in (*stored.values(), *outcome.entries.values())):
        return
    decisions = Decisions(outcome.entries.values(), rulings)
    if _join_namesakes(outcome, decisions) | _drop_unsupported(outcome, decisions):
        decisions = Decisions(outcome.entries.values(), rulings)
    removed = [entry for key, entry in stored.items() if key not in outcome.entries]
    changed = [entry for key, entry in outcome.entries.items() if key not in stored] + removed
    changed += (page.record for page in outcome.store.changed_pages() if page.kind == "entry")
    named = {key for entry in changed for key in _named_in(entry)}
    lost = {entry.data["target"] for entry in removed if entry.action == "topic"}
    ids = _refile(outcome, decisions, named, {key for key in lost if not decisions.topic(key)})
    writing = KeptWriting(outcome.entries.values())
    for key in sorted({*ids, *named, *outcome.entities.reached}):
        if key in decisions.recorded or key in lost or decisions.topic(key):
            _settle_entity(outcome, decisions, writing, key)
    outcome.merged |= decisions.joins


def _named_in(entry: Entry) -> list[str]:
    """The ids of the chats and entities that an entry is about."""
    if entry.action not in ("topic", "file", "unfile", "ruling"):
        return []
    return [key for key in (entry.data["target"], *entry.data.get("values", ())) if key.startswith(("entity/", "conv"))]


def _refile(outcome: Outcome, decisions: Decisions, named: set[str], lost: set[str]) -> set[str]:
    """Apply the owner's decisions to the chats that they or this run concern. Returns the topics concerned."""
    store = outcome.store
    pages = [page for page in store.changed_pages() if page.kind == CONVERSATION.name]
    pages += filter(None, (store.get(CONVERSATION, key) for key in outcome.transcripts))
    ids = {key for page in pages for key in page.record.topics}
    keys = {*outcome.transcripts, *named, *(page.id for page in pages)}
    keys.update(chat.key for key in named if key.startswith("entity/") for chat in outcome.chats_with(key))
    for chat in filter(None, (head_of(outcome, key) for key in sorted(keys))):
        topics = tuple(key for key in decisions.filing(chat) if key not in lost)
        ids.update(topics, chat.topics)
        if topics != chat.topics:
            put_under(outcome, chat.key, topics)
    return ids


def _settle_entity(outcome: Outcome, decisions: Decisions, writing: KeptWriting, entity_id: str) -> None:
    """A topic has a page while it has a chat. One that claims are about has its page from them."""
    if entity_id == ME or outcome.claims.rows_about(entity_id):
        return
    store = outcome.store
    if entity_id not in store.by_id and any(
        page.path in store.waiting for page in store.with_key(CONVERSATION, entity_id)
    ):
        return  # git or a sync tool has yet to bring its page, which may be marked private
    topic = decisions.topic(entity_id)
    is_described = entity_id in decisions.ruled.ruled() and entity_id in outcome.entities
    if topic and (is_described or outcome.chats_with(entity_id)):
        outcome.entities[entity_id] = writing.with_articles([decisions.entity(topic)], ())[0]
    elif not is_described:
        outcome.entities.reach(entity_id, None)


def _join_namesakes(outcome: Outcome, decisions: Decisions) -> bool:
    """When claims make an entity with a topic's name but another id, the topic's page leads there from then on."""
    new = [one for one in outcome.entities.reached.values() if one and not outcome.store.get(ENTITY, one.id)]
    bearers = {(one.scope, name_key(name)): one.id for one in new if one.id != ME for name in (*one.aliases, one.name)}
    joined = False
    for topic in decisions.topics() if bearers else ():
        other = bearers.get((topic.scope, name_key(topic.name)), topic.id)
        if other == topic.id or topic.id in decisions.deleted or decisions.is_named_by_owner(topic):
            continue
        if outcome.claims.rows_about(other) and not outcome.claims.rows_about(topic.id):
            entry = new_entry("topic", {"target": topic.id, "joins": other})
            outcome.entries[entry.id], joined = entry, True
    return joined


def _drop_unsupported(outcome: Outcome, decisions: Decisions) -> bool:
    """A topic goes if its name came only from chats that were forgotten, taken back or moved to another scope."""
    left: set[str] = set()
    edited = (page.id for page in outcome.store.changed_pages() if page.kind == CONVERSATION.name)
    for key in {*outcome.transcripts, *edited}:
        page, chat = outcome.store.earlier(key), head_of(outcome, key)
        if page and page.kind == CONVERSATION.name and (outcome.scrub or not chat or chat.scope != page.record.scope):
            left.update(page.record.topics)
    topics = filter(None, map(decisions.topic, left))
    gone = {topic.id for topic in topics if not _is_supported(outcome, decisions, topic)}
    for entry in list(outcome.entries.values()) if gone else ():
        is_ruling = entry.action == "ruling" and not outcome.claims.rows_about(entry.data["target"])
        if (entry.action == "topic" or (is_ruling and outcome.scrub)) and entry.data["target"] in gone:
            del outcome.entries[entry.id]
    return bool(gone)


def _is_supported(outcome: Outcome, decisions: Decisions, topic: Topic) -> bool:
    from pkmwiki.topics.sample import mentions

    chats = [chat for chat in outcome.chats_with(topic.id) if topic.id in decisions.filing(chat)]
    if decisions.is_named_by_owner(topic) or outcome.claims.rows_about(topic.id):
        return bool(chats)
    if any(is_log(chat) or chat.key in decisions.pinned for chat in chats):
        return True
    transcripts = filter(None, (transcript_of(outcome, chat.key) for chat in chats))
    return any(mentions(transcript.load(), topic.said) for transcript in transcripts)
