"""Grok's data export."""

import re
from collections.abc import Iterator
from typing import Any

from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import MEDIA, first, mapping, objects, on_live_branch, record_importer, string
from pkmwiki.model import Conversation, Message

_CARD = re.compile(r" ?<grok:render [^<>]*>(?:\s*<argument[^<>]*>[^<>]*</argument>)*\s*</grok:render>")


def _fits(record: Json) -> bool:
    return isinstance(record.get("conversation"), dict) and isinstance(record.get("responses"), list)


def _conversation(record: Json, export: Export) -> Conversation:
    header = record["conversation"]
    responses = (mapping(item.get("response")) or item for item in objects(record["responses"]))
    nodes = {
        string(_plain(first(response, "response_id", "_id"))) or f"response-{number}": response
        for number, response in enumerate(responses)
    }
    nodes = {key: node | {"id": key, "at": _plain(node.get("create_time"))} for key, node in nodes.items()}
    branch = on_live_branch(nodes, "parent_response_id", header.get("leaf_response_id"), "at", export)
    return Conversation(
        id=string(first(header, "conversation_id", "id")),
        source="grok",
        title=string(header.get("title")),
        started_at=export.time(_plain(header.get("create_time"))),
        updated_at=export.time(_plain(header.get("modify_time"))),
        messages=tuple(message for response in branch for message in _messages(response, export)),
    )


def _plain(value: Any) -> Any:
    """Some exports wrap values as MongoDB does: `{"$date": {"$numberLong": "1773479520000"}}`."""
    while isinstance(value, dict):
        value = first(value, "$date", "$numberLong", "$oid")
    return value


def _messages(response: Json, export: Export) -> Iterator[Message]:
    files = (response.get(key) for key in ("image_attachments", "file_attachments", "generated_image_urls"))
    export.skip(MEDIA, sum(len(listed) for listed in files if isinstance(listed, list)))
    # A reply's sender may be the name of its model.
    role = "user" if string(response.get("sender")).strip().lower() in ("human", "user") else "assistant"
    yield Message(response["id"], role, _CARD.sub("", string(response.get("message"))), export.time(response["at"]))


IMPORTER = record_importer("grok", _fits, _conversation)
