"""Give every conversation and message an id that a later export of the same chat will have too."""

import unicodedata
from collections import Counter, deque
from collections.abc import Sequence

from pkmwiki.model import Conversation, Message
from pkmwiki.text import digest

# A model hardly ever writes this many characters the same way twice.
_DISTINCTIVE_REPLY = 200


def as_typed(text: str) -> str:
    """Text without the differences in spaces and accents that saving it again may bring."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def _fingerprint(message: Message) -> str:
    calls = (part for call in message.tool_calls for part in (call.name, call.arguments))
    return digest(message.role, message.name, as_typed(message.text), *calls)


def content_id(messages: Sequence[Message]) -> str:
    """An id that changes with any of the messages."""
    return digest(*map(_fingerprint, messages), length=16)


def with_message_ids(messages: Sequence[Message]) -> tuple[Message, ...]:
    taken: set[str] = set()
    repeats: Counter[str] = Counter()
    result = []
    for message in messages:
        base = unique = message.id or _fingerprint(message)
        while unique in taken:
            repeats[base] += 1
            unique = f"{base}-{repeats[base] + 1}"
        taken.add(unique)
        result.append(message if unique == message.id else message._replace(id=unique))
    return tuple(result)


def with_calls_linked(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Give each tool call an id, and each result the id and name of its call. Results without one answer in order."""
    tools: dict[str, str] = {}
    unanswered: deque[str] = deque()
    result = []
    for message in messages:
        if message.tool_calls:
            numbered = enumerate(message.tool_calls, 1)
            calls = tuple(call._replace(id=call.id or f"{message.id}-call-{number}") for number, call in numbered)
            message = message._replace(tool_calls=calls)
            tools.update((call.id, call.name) for call in calls)
            unanswered = deque(call.id for call in calls)
        elif message.role == "tool":
            call_id = message.tool_call_id or (unanswered[0] if unanswered else "")
            if len(unanswered) > 1:  # the last call may have several results
                unanswered.popleft()
            message = message._replace(tool_call_id=call_id, name=message.name or tools.get(call_id, ""))
        result.append(message)
    return tuple(result)


class ChatIds:
    """Ids for chats that have none.

    The id comes from as much of the opening as tells the chat from others, so it holds while the chat grows. Where
    that is in doubt it comes from the whole chat: a duplicate is better than one chat replacing another.
    """

    def __init__(self) -> None:
        self._seen: dict[str, list[str]] = {}

    def of(self, conversation: Conversation) -> str:
        # A message that is only a picture was once left out, and must not change the id.
        said = (m for m in conversation.messages if m.text.strip() or m.role == "tool" or not m.pictures)
        conversation = conversation._replace(messages=tuple(said))
        prints = [_fingerprint(message) for message in conversation.messages]
        start = conversation.started_at or ""
        opening = digest(start, *prints[: _opening_length(conversation)], length=16)
        known = self._seen.setdefault(opening, prints)
        if known[: len(prints)] != prints[: len(known)]:
            return digest(start, "whole", *prints, length=16)
        self._seen[opening] = max(known, prints, key=len)
        return opening


def _opening_length(conversation: Conversation) -> int:
    timed = bool(conversation.started_at) and not str(conversation.started_at).endswith("T00:00:00Z")
    asked, replied = False, 0
    for length, message in enumerate(conversation.messages, 1):
        asked = asked or message.role == "user"
        replied += len(message.text) if asked and message.role == "assistant" else 0
        if asked and (timed or replied >= _DISTINCTIVE_REPLY):
            return length
    return len(conversation.messages)
