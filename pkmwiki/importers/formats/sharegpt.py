"""ShareGPT: turns of `from` and `value`."""

from collections.abc import Iterator

from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import as_json, from_json, objects, record_importer, string, text_of, unknown
from pkmwiki.importers.formats.plain import ROLES, tool_call
from pkmwiki.importers.html_text import html_to_text
from pkmwiki.model import Conversation, Message

_SPEAKERS = ROLES | {"observation": "tool", "function_response": "tool"}
_SPEAKERS |= dict.fromkeys(("chatgpt", "bing", "bard", "claude", "function_call"), "assistant")


def _turns(record: Json) -> list[Json]:
    return objects(record.get("conversations") or record.get("items"))


def _conversation(record: Json, export: Export) -> Conversation:
    messages = (Message("", "system", string(record.get("system"))), *_messages(_turns(record), export))
    return Conversation(string(record.get("id")), "sharegpt", string(record.get("title")), messages=messages)


def _messages(turns: list[Json], export: Export) -> Iterator[Message]:
    for turn in turns:
        speaker = string(turn.get("from") or turn.get("role")).strip().lower()
        role, value = _SPEAKERS.get(speaker), turn.get("value", turn.get("content"))
        if not role:
            export.skip(unknown("message", speaker))
        elif speaker == "function_call":
            call = tool_call(from_json(value) or {"name": "function", "arguments": value})
            yield Message("", role, "", tool_calls=(call,))
        elif role == "tool":
            yield Message("", role, as_json(value))
        else:
            text = text_of(value, export)
            scraped = role == "assistant" and text.startswith(("<div", "<p>"))
            yield Message("", role, html_to_text(text) if scraped else text)


def _fits(record: Json) -> bool:
    return any({"from", "value"} <= turn.keys() or {"role", "content"} <= turn.keys() for turn in _turns(record))


IMPORTER = record_importer("sharegpt", _fits, _conversation)
