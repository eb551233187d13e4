"""DeepSeek's data export: a tree like ChatGPT's, whose messages are lists of fragments."""

from collections.abc import Iterator

from pkmwiki.importers.export import WEB_PAGE, Export, Json
from pkmwiki.importers.fields import MEDIA, first, live_branch, mapping, objects, record_importer, string, unknown
from pkmwiki.model import Conversation, Message

_ROLES = {"REQUEST": "user", "RESPONSE": "assistant", "TEMPLATE_RESPONSE": "assistant"}


def _fits(record: Json) -> bool:
    return any("fragments" in mapping(mapping(node).get("message")) for node in mapping(record.get("mapping")).values())


def _conversation(record: Json, export: Export) -> Conversation:
    # Ids count up, which tells the newest branch where times do not.
    nodes = {key: mapping(record["mapping"][key]) for key in sorted(record["mapping"], key=lambda key: (len(key), key))}
    entries = {key: mapping(node.get("message")) for key, node in nodes.items()}
    times = {key: export.time(entry.get("inserted_at")) for key, entry in entries.items()}
    parents = {key: string(node.get("parent")) for key, node in nodes.items()}
    branch = live_branch(parents, string(record.get("current_node")), times.__getitem__)
    return Conversation(
        id=string(first(record, "id", "conversation_id")),
        source="deepseek",
        title=string(record.get("title")),
        started_at=export.time(first(record, "inserted_at", "create_time")),
        updated_at=export.time(first(record, "updated_at", "update_time")),
        messages=tuple(message for key in branch for message in _messages(key, entries[key], times[key], export)),
    )


def _messages(key: str, entry: Json, at: str | None, export: Export) -> Iterator[Message]:
    export.skip(MEDIA, len(objects(entry.get("files"))))
    for fragment in objects(entry.get("fragments")):
        kind = string(fragment.get("type"))
        if kind in _ROLES:
            yield Message(key, _ROLES[kind], string(fragment.get("content")), at)
        elif kind == "SEARCH":
            export.skip(WEB_PAGE, len(objects(fragment.get("results"))))
        elif kind != "THINK":
            export.skip(unknown("content", kind))


IMPORTER = record_importer("deepseek", _fits, _conversation)
