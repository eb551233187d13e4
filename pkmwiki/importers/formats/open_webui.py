"""Open WebUI's chat export."""

from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import first, live_branch, mapping, objects, record_importer, string, text_of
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
            for message in messages_of(_with_content(entry, export), export)
        ),
    )


def _with_content(entry: Json, export: Export) -> Json:
    """Newer versions leave a reply's `content` empty, and keep its text among the items of `output`."""
    if string(entry.get("content")).strip() or not entry.get("output"):
        return entry
    replies = (item for item in objects(entry["output"]) if item.get("type") in ("message", None))
    return {**entry, "content": "\n\n".join(text_of(item.get("content"), export) for item in replies)}


IMPORTER = record_importer("open-webui", _fits, _conversation)
