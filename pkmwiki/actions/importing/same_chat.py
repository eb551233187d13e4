"""Choose between two readings of one chat, and know a chat that comes in two forms with no id in common."""

from collections.abc import Callable, Mapping
from functools import partial

from pkmwiki.kinds import CONVERSATION
from pkmwiki.model import Conversation
from pkmwiki.store.outcome import Transcript
from pkmwiki.store.pages.stored import Version
from pkmwiki.store.store import Store


def rank(version: Version, chat: Conversation) -> tuple[object, ...]:
    """The greater is stored. Of two copies of the same messages, that is the one that knows its project."""
    return version.updated_at, version.last_message_at, version.messages, bool(chat.project), version.digest


def under_stored_id(chat: Conversation, store: Store, staged: Mapping[str, Transcript]) -> Conversation:
    """Letronna's export of a chat does not hold the id of its live log, so whichever came first lends its id."""
    if chat.source != "letronna" or chat.key in store.by_id or chat.key in staged:
        return chat
    others: list[tuple[Conversation, Callable[[], Conversation]]] = [(one.head, one.load) for one in staged.values()]
    others += ((page.record, partial(store.transcript, page.path)) for page in store.of_kind(CONVERSATION))
    for other, load in others:
        is_alike = other and (other.source, other.title, other.folder) == (chat.source, chat.title, chat.folder)
        if is_alike and _is_export(other) != _is_export(chat) and _start_alike(_turn_ids(chat), _turn_ids(load())):
            return chat._replace(id=other.id)
    return chat


def _is_export(chat: Conversation) -> bool:
    """A live log's id is its number and its time, with a hyphen between them."""
    return chat.id.count("-") != 1


def _turn_ids(chat: Conversation) -> list[str]:
    """These are made from the words. An export leaves out the app's errors."""
    return [message.id for message in chat.messages if message.role in ("user", "assistant")]


def _start_alike(one: list[str], other: list[str]) -> bool:
    return bool(one and other) and one[: len(other)] == other[: len(one)]
