"""Tell the user's own sincere prose from what they pasted, quoted or made up."""

import re

from pkmwiki.model import Conversation

_PROSE_LINE = re.compile(r"```.*?(?:```|\Z)|^>[^\n]*|([^\n`]+)", re.S | re.M)


def own_spans(conversation: Conversation) -> dict[str, list[tuple[int, int]]]:
    """By message id, the parts that are the user's own sincere prose."""
    return {
        message.id: [found.span(1) for found in _PROSE_LINE.finditer(message.text) if found[1]]
        for message in conversation.messages
        if message.role == "user" and message.origin in ("", "instructions")
    }
