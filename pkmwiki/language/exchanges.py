"""A chat as exchanges: what the user asked, and all that came before they spoke again. Each gets one vector."""

from collections.abc import Sequence

from pkmwiki.language.encoder import MOST_CHARACTERS
from pkmwiki.model import Conversation, Message

_MOST_OF_QUESTION = 300  # characters, so that the encoder also gets to the reply


def exchanges(messages: Sequence[Message]) -> list[range]:
    """The positions of each exchange's messages. Every message is in one."""
    asked = [position for position, message in enumerate(messages) if message.role == "user" and not message.origin]
    starts = [0, *asked[1:]] if messages else []
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(messages)], strict=False)]


def exchange_texts(conversation: Conversation) -> list[str]:
    """What the encoder is given for each exchange: the chat's title, and the start of the question and the reply."""
    texts = []
    for positions in exchanges(conversation.messages):
        said = [message for position in positions if not (message := conversation.messages[position]).origin]
        question = next((message.text for message in said if message.role == "user"), "")
        reply = max((message.text for message in said if message.role == "assistant"), key=len, default="")
        parts = (conversation.title, question[:_MOST_OF_QUESTION], reply[:MOST_CHARACTERS])
        texts.append(" ".join(" ".join(parts).split())[:MOST_CHARACTERS])
    return texts
