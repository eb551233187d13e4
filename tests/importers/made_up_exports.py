"""A small export in each format. The people and what they say are made up."""

import io
import json
import zipfile

from pkmwiki.importers import read_exports
from pkmwiki.model import Conversation, Skipped

AT, EPOCH = "2026-03-14T09:12:00Z", 1773479520
SAID, REPLY = "I keep bees in Malmö.", "How many hives?"


def read(*paths, **options):
    found = list(read_exports(paths, **options))
    return [c for c in found if isinstance(c, Conversation)], [s for s in found if isinstance(s, Skipped)]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = json.dumps(content, ensure_ascii=False)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content if isinstance(content, str | bytes) else json.dumps(content))
    return buffer.getvalue()


def turns(conversation):
    return [(f"{m.role}:{m.origin}" if m.origin else m.role, m.text) for m in conversation.messages]


def node(name, parent, role, text="", **fields):
    content = {"content_type": "text", "parts": [text]}
    return {name: {"parent": parent, "message": {"id": name, "author": {"role": role}, "content": content, **fields}}}


def chatgpt(chat_id="c1", nodes=None, **fields):
    nodes = nodes or node("u", None, "user", SAID, create_time=EPOCH) | node("a", "u", "assistant", REPLY)
    return {"id": chat_id, "title": "Bees", "mapping": nodes, "current_node": list(nodes)[-1], **fields}


def claude_ai(*messages, **fields):
    messages = messages or (
        {"uuid": "u", "sender": "human", "text": SAID, "created_at": AT},
        {"uuid": "a", "sender": "assistant", "text": "", "content": [{"type": "text", "text": REPLY}]},
    )
    return {"uuid": "c1", "name": "Bees", "chat_messages": list(messages), **fields}


def claude_code(uuid, parent, role, content, **fields):
    head = {"sessionId": "s1", "uuid": uuid, "parentUuid": parent, "type": role, "timestamp": AT, "cwd": "/code/hive"}
    return {**head, "message": {"role": role, "content": content}, **fields}


def codex(kind, **payload):
    return {"timestamp": AT, "type": kind, "payload": payload}


def plain(*texts, **fields):
    texts = texts or (SAID, REPLY)
    return {"messages": [{"role": ("user", "assistant")[n % 2], "content": t} for n, t in enumerate(texts)], **fields}


GEMINI_HEADER = {"sessionId": "s1", "projectHash": "ab12", "startTime": AT}
WEBUI_MESSAGES = {
    "u": {"parentId": None, "role": "user", "content": SAID, "timestamp": EPOCH},
    "old": {"parentId": "u", "role": "assistant", "content": "Regenerated.", "timestamp": EPOCH + 1},
    "a": {
        "parentId": "u",
        "role": "assistant",
        "content": f'<details type="reasoning" done="true">Hm.</details>\n{REPLY}',
        "timestamp": EPOCH + 2,
    },
}

# Each holds one chat of SAID and REPLY, dated AT if the format has dates.
CHATS = {
    "chatgpt": [chatgpt()],
    "claude-ai": [claude_ai()],
    "claude-code": lines(
        {"type": "file-history-snapshot"},
        claude_code("u", None, "user", SAID),
        claude_code("a", "u", "assistant", [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": REPLY}]),
    ),
    "codex": lines(
        codex("session_meta", id="s1", cwd="C:\\code\\hive"),
        codex("response_item", type="message", role="user", content=[{"type": "input_text", "text": SAID}]),
        codex("event_msg", type="user_message", message=SAID),
        codex("event_msg", type="agent_message", message=REPLY),
        codex("response_item", type="message", role="assistant", content=[{"type": "output_text", "text": REPLY}]),
    ),
    "gemini-cli": GEMINI_HEADER
    | {"messages": [{"id": "u", "type": "user", "content": SAID}, {"id": "a", "type": "gemini", "content": REPLY}]},
    "ai-studio": {
        "createTime": AT,
        "chunkedPrompt": {
            "chunks": [
                {"role": "user", "text": SAID},
                {"role": "model", "text": "Hm.", "isThought": True},
                {"role": "model", "text": REPLY, "parts": [{"text": REPLY}]},
            ]
        },
    },
    "gemini-takeout": [
        {"header": "Gemini Apps", "title": "Gave feedback: good", "time": AT},
        {
            "header": "Gemini Apps",
            "title": f"Prompted {SAID}",
            "time": AT,
            "safeHtmlItem": [{"html": f"<p>{REPLY}</p>"}],
        },
    ],
    "open-webui": [{"id": "c1", "chat": {"history": {"messages": WEBUI_MESSAGES, "currentId": "gone"}}}],
    "llm": [{"id": "r1", "conversation_id": "c1", "prompt": SAID, "response": REPLY, "datetime_utc": AT[:-1]}],
    "sharegpt": [{"conversations": [{"from": "human", "value": SAID}, {"from": "gpt", "value": REPLY}]}],
    "letronna": plain(format="letronna-session", version=1, id="c1", workspace="/code/hive"),
    "frona": {
        "has_more": False,
        "messages": [
            {"id": "u", "chat_id": "c1", "role": "user", "content": SAID, "created_at": AT},
            {"id": "a", "chat_id": "c1", "role": "agent", "content": REPLY, "created_at": AT},
        ],
    },
    "deepseek": [
        {
            "id": "c1",
            "inserted_at": AT,
            "mapping": {
                "root": {"parent": None, "message": None},
                "1": {"parent": "root", "message": {"fragments": [{"type": "REQUEST", "content": SAID}]}},
                "2": {"parent": "1", "message": {"fragments": [{"type": "RESPONSE", "content": "Regenerated."}]}},
                "3": {
                    "parent": "1",
                    "message": {
                        "fragments": [{"type": "THINK", "content": "Hm."}, {"type": "RESPONSE", "content": REPLY}]
                    },
                },
            },
        }
    ],
    "grok": {
        "conversations": [
            {
                "conversation": {"id": "c1", "create_time": {"$date": {"$numberLong": f"{EPOCH}000"}}},
                "responses": [
                    {"response": {"_id": "u", "sender": "human", "message": SAID}},
                    {"response": {"_id": "old", "sender": "ASSISTANT", "message": "No.", "parent_response_id": "u"}},
                    {"response": {"_id": "a", "sender": "grok-4", "message": REPLY, "parent_response_id": "u"}},
                ],
            }
        ],
        "projects": [],
    },
    "librechat": {
        "conversationId": "c1",
        "messages": [
            {"messageId": "u", "isCreatedByUser": True, "text": SAID, "createdAt": AT}
            | {
                "children": [
                    {"messageId": "old", "isCreatedByUser": False, "text": "Regenerated."},
                    {"messageId": "a", "content": [{"type": "think", "think": "Hm."}, {"type": "text", "text": REPLY}]},
                ]
            }
        ],
    },
    "mistral": [
        {"id": "a", "chatId": "c1", "role": "assistant", "content": REPLY, "createdAt": "2026-03-14T09:13:00Z"},
        {"id": "u", "chatId": "c1", "role": "user", "content": SAID, "createdAt": AT},
    ],
    "lm-studio": {
        "createdAt": EPOCH * 1000,
        "messages": [
            {"versions": [{"role": "user", "content": [{"type": "text", "text": SAID}]}], "currentlySelected": 0},
            {
                "currentlySelected": 0,
                "versions": [
                    {"role": "assistant", "steps": [{"content": [{"type": "text", "text": text}]}]}
                    for text in (REPLY, "Regenerated.")
                ],
            },
        ],
    },
    "plain": lines(plain(id="c1", created_at=AT)),
    "markdown": f"# Bees\n\n_**User ({AT})**_\n\n{SAID}\n\n---\n\n_**Agent (model {AT})**_\n\n{REPLY}\n",
}
UNDATED = {"sharegpt", "letronna"}
WHATSAPP = f"14/03/26, 09:12 - Ada: {SAID}\n14/03/26, 09:13 - Mira: {REPLY}\nAnd since when?\n"
