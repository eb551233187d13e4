"""Claude Code's session logs."""

from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.importers.export import Export, Importer, Json
from pkmwiki.importers.fields import first, folder_name, mapping, objects, string, text_of, unknown
from pkmwiki.importers.formats.plain import tool_call, tool_result
from pkmwiki.importers.wrappers import unwrap, user_turn
from pkmwiki.model import Conversation, Message

# Records that name a session, with the key that holds the name. A later kind outranks an earlier one.
_TITLES = {"summary": "summary", "ai-title": "aiTitle", "custom-title": "customTitle"}
_BOOKKEEPING = frozenset(
    {"file-history-snapshot", "queue-operation", "progress", "attachment", "last-prompt", "permission-mode"}
    | {"agent-name", "agent-color", "agent-setting", "pr-link", "tag", "mode", "worktree-state"}
)
_NOT_TYPED = ('{"task_id"', "<agent-message", "<cross-session-message")  # the harness queues its notices too
_REFUSAL_REASON = "the user said:\n"


class _Node(NamedTuple):
    """What is kept of a record, so that inline images and repeated tool output are not held."""

    parent: str
    session: str
    agent: str | None  # None outside a sidechain
    folder: str
    reply: str  # the records of one reply share this
    messages: tuple[Message, ...]

    @property
    def is_prompt(self) -> bool:
        return any(m.role == "user" and not m.origin and m.text for m in self.messages[:1])


class _Queue:
    """The prompts typed while the agent was busy. One that it took up in mid-turn may be logged nowhere else."""

    def __init__(self) -> None:
        self._waiting: list[Message] = []
        self._attached: set[str] = set()
        self._absorbed: dict[int, str] = {}  # by the identity of the node

    def follow(self, record: Json, export: Export) -> _Node | None:
        attachment = mapping(record.get("attachment"))
        if attachment.get("type") == "queued_command":
            self._attached.add(_words(attachment.get("prompt")))
        if record.get("type") != "queue-operation":
            return None
        operation = record.get("operation")
        prompt = Message("", "user", _words(record.get("content")), export.time(record.get("timestamp")))
        if operation == "enqueue":
            self._waiting.append(prompt)
            return None
        if waiting := [one for one in self._waiting if one.text == prompt.text or not prompt.text]:
            self._waiting.remove(prompt := waiting[0])
        if operation == "popAll":
            self._waiting.clear()
        if record.get("reason") != "absorbed_mid_turn" or prompt.text.startswith(_NOT_TYPED):
            return None
        node = _Node("", string(record.get("sessionId")), None, "", "", tuple(_prompt(prompt)))
        self._absorbed[id(node)] = prompt.text
        return node

    def is_logged_twice(self, node: _Node) -> bool:
        return self._absorbed.get(id(node)) in self._attached


def _words(content: object) -> str:
    return (string(content) or "\n\n".join(string(part.get("text")) for part in objects(content))).strip()


def _recognises(export: Export) -> bool:
    return any(
        ("sessionId" in record and ("parentUuid" in record or ("uuid" in record and "message" in record)))
        or record.get("type") in ("file-history-snapshot", "queue-operation")
        or (record.get("type") == "summary" and "leafUuid" in record)
        for record in export.sample
    )


def _read(export: Export) -> Iterator[Conversation]:
    nodes: dict[str, _Node] = {}
    titles: list[tuple[int, str, str]] = []
    queue = _Queue()
    for number, record in enumerate(export.records(growing=True)):
        kind = string(record.get("type"))
        if absorbed := queue.follow(record, export):
            nodes[f"record-{number}"] = absorbed
        elif kind in _TITLES:
            of = string(first(record, "leafUuid", "sessionId"))
            titles.append((list(_TITLES).index(kind), of, string(record.get(_TITLES[kind]))))
        else:
            nodes.setdefault(string(record.get("uuid")) or f"record-{number}", _node(record, export))
    nodes = {key: node for key, node in nodes.items() if not queue.is_logged_twice(node)}
    abandoned = _abandoned(nodes)
    sessions: dict[str, list[_Node]] = {}
    for key, node in nodes.items():
        if node.messages and key not in abandoned:
            sessions.setdefault(node.session, []).append(node)
    # A summary may be about another session, in another file.
    named = {nodes[of].session if of in nodes else of: title for _, of, title in sorted(titles, key=lambda t: t[0])}
    if not sessions:
        yield Conversation("", "claude-code")
    for session, members in sessions.items():
        messages, title = _joined(members), named.get(session, "")
        if all(node.agent is not None for node in members):
            session, title = f"{session}-agent-{members[0].agent or messages[0].id}", "Subagent"
        folder = next((node.folder for node in members if folder_name(node.folder)), "")
        yield Conversation(session, "claude-code", title, messages=messages, project=folder_name(folder), folder=folder)


def _node(record: Json, export: Export) -> _Node:
    return _Node(
        parent=string(first(record, "parentUuid", "logicalParentUuid")),
        session=string(record.get("sessionId")),
        agent=string(record.get("agentId")) if record.get("isSidechain") else None,
        folder=string(record.get("cwd")),
        reply=string(mapping(record.get("message")).get("id")),
        messages=tuple(_messages(record, export)),
    )


def _messages(record: Json, export: Export) -> Iterator[Message]:
    kind = string(record.get("type"))
    turn = Message(string(record.get("uuid")), kind, "", export.time(record.get("timestamp")))
    content = mapping(record.get("message")).get("content")
    blocks = content if isinstance(content, list) else [content]
    words = [block for block in blocks if mapping(block).get("type") not in ("tool_use", "tool_result")]
    attachment = mapping(record.get("attachment"))
    if kind == "assistant":
        calls = tuple(tool_call(block) for block in objects(blocks) if block.get("type") == "tool_use")
        if (text := text_of(words, export)).strip() or calls:
            role = "error" if record.get("isApiErrorMessage") else kind
            yield turn._replace(role=role, text=text, tool_calls=calls)
    elif kind == "user":
        injected = any(record.get(key) for key in ("isMeta", "isSidechain", "isCompactSummary"))
        turn = turn._replace(origin="injected" if injected else "")
        for block in objects(blocks):
            if block.get("type") == "tool_result":
                result = tool_result(block, turn.at, export)
                export.unread.account_for(result.text)
                yield from _tool_result(result, turn)
        export.unread.account_for(text := text_of(words, export))  # with the harness's wrappers
        yield from _prompt(turn._replace(text=text))
    elif attachment.get("type") == "queued_command" and not record.get("isSidechain"):
        yield from _prompt(turn._replace(role="user", text=text_of(attachment.get("prompt"), export)))
    elif kind == "system":
        export.unread.account_for(notice := string(record.get("content")))
        if text := unwrap(notice).typed:
            yield turn._replace(role="error" if record.get("level") == "error" else kind, text=text)
    elif kind not in _BOOKKEEPING:
        export.skip(unknown("record", kind))


def _prompt(turn: Message) -> Iterator[Message]:
    """A notice that a background command failed is kept, since nothing else may say so."""
    yield from user_turn(turn)
    if "-notification>" in turn.text:
        spans = unwrap(turn.text).spans
        for notice in (*spans.get("task-notification", ()), *spans.get("bash-notification", ())):
            if "<status>failed</status>" in notice or "<status>killed</status>" in notice:
                yield turn._replace(role="system", text=notice, origin="")


def _tool_result(result: Message, turn: Message) -> Iterator[Message]:
    """A refusal to run a tool may end with the person's own explanation."""
    text = unwrap(result.text).typed if "<system-reminder>" in result.text else result.text
    refused = result.is_error and text.startswith("The user doesn't want to proceed")
    text, _, reason = text.partition(_REFUSAL_REASON) if refused else (text, "", "")
    yield result._replace(id=turn.id, text=text)
    if reason.strip():
        yield turn._replace(text=reason.strip())


def _abandoned(nodes: dict[str, _Node]) -> set[str]:
    """The records that a rewind left behind.

    Hooks and parallel tools fork the tree too, so the only proof is a prompt typed again at the same place.
    """
    place: dict[str, str] = {}  # for each record, the nearest one at or above it that has dialogue
    prompt_at: dict[str, str] = {}
    abandoned: set[str] = set()
    for key, node in nodes.items():
        above = place.get(node.parent, node.parent)
        place[key] = key if any(message.role != "system" for message in node.messages) else above or key
        if node.is_prompt and above:
            if above in prompt_at:
                abandoned.add(prompt_at[above])
            prompt_at[above] = key
    # The branch that the session ended on is live, even if the person had left it for a while.
    key = next((key for key, node in reversed(nodes.items()) if node.messages and node.agent is None), "")
    live: set[str] = set()
    while key in nodes and key not in live:
        live.add(key)
        if key in abandoned:
            abandoned.remove(key)
            abandoned.add(prompt_at.get(place.get(nodes[key].parent, nodes[key].parent), ""))
        key = nodes[key].parent
    for key, node in nodes.items():
        if node.parent and node.parent in abandoned:
            abandoned.add(key)
    return abandoned - live


def _joined(nodes: list[_Node]) -> tuple[Message, ...]:
    """Join the records of each reply into one message."""
    groups: list[list[Message]] = []
    reply = ""
    for node in nodes:
        for message in node.messages:
            if message.role == "assistant" and reply and node.reply == reply:
                groups[-1].append(message)
            else:
                groups.append([message])
            reply = node.reply if message.role == "assistant" else ""
    return tuple(
        group[0]._replace(
            text="\n\n".join(message.text for message in group if message.text),
            tool_calls=tuple(call for message in group for call in message.tool_calls),
        )
        for group in groups
    )


IMPORTER = Importer("claude-code", _recognises, _read)
