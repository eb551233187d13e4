"""Open WebUI's chat export."""

from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import first, live_branch, mapping, objects, record_importer, string
from pkmwiki.importers.formats.plain import messages_of
from pkmwiki.importers.markup import without_reasoning
from pkmwiki.model import Conversation


def _fits(record: Json) -> bool:
    chat = mapping(record.get("chat"))
    return "messages" in chat or "messages" in mapping((chat or record).get("history"))


def _conversation(record: Json, export: Export) -> Conversation:
    chat = mapping(record.get("chat")) or record
    history = mapping(chat.get("history"))
    nodes = {key: mapping(node) for key, node in mapping(history.get("messages")).items()}
    branch = live_branch(
        {key: string(node.get("parentId")) for key, node in nodes.items()},
        string(history.get("currentId")),
        lambda key: export.time(nodes[key].get("timestamp")),
    )
    entries = [{"id": key, **nodes[key]} for key in branch] or objects(chat.get("messages"))
    return Conversation(
        id=string(record.get("id")) or string(chat.get("id")),
        source="open-webui",
        title=string(record.get("title")) or string(chat.get("title")),
        started_at=export.time(record.get("created_at") or first(chat, "timestamp")),
        updated_at=export.time(record.get("updated_at")),
        messages=tuple(
            message._replace(text=without_reasoning(message.text)) if message.role == "assistant" else message
            for entry in entries
            for message in messages_of(entry, export)
        ),
    )


IMPORTER = record_importer("open-webui", _fits, _conversation)
