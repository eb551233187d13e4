"""Find where a model's quote stands in a window. What is stored is always the transcript's text, not the model's."""

import re

from pkmwiki.extraction.evidence import cite
from pkmwiki.gate.claims import MAX_LENGTH
from pkmwiki.gate.quotes import argument_texts
from pkmwiki.llm.windows import Window
from pkmwiki.model import Evidence

MAX_PLACES = 5
MARGIN = 4000
_ROLES = ("user", "assistant", "tool")


def quote_pattern(quote: str) -> re.Pattern[str]:
    """Case, spacing and the shape of quotation marks may differ."""
    loose = r"\s+".join(map(re.escape, quote.removesuffix(".").split() or [quote]))
    return re.compile(re.sub('["“”]', '["“”]', re.sub("['’]", "['’]", loose)), re.IGNORECASE)


def locate(quote: str, window: Window) -> list[Evidence]:
    """The places of a quote, the user's first."""
    if not quote or len(quote) > MAX_LENGTH * 4:
        return []
    conversation, first, last = window.conversation, window.pieces[0], window.pieces[-1]
    pattern = quote_pattern(quote)
    found: list[Evidence] = []
    for position in range(max(0, first.position - 1), last.position + 1):
        message = conversation.messages[position]
        if position < first.position and message.role != "assistant":
            continue
        # A little beyond the window, so that a quote from a paste is refused as that, and not as missing.
        start = max(0, first.start - MARGIN) if position == first.position else 0
        end = last.end + MARGIN if position == last.position else len(message.text)
        if any(quote in text for call in message.tool_calls for text in argument_texts(call.arguments)):
            found.append(cite(conversation, position, quote))
        matches = zip(pattern.finditer(message.text, start, end), range(MAX_PLACES), strict=False)
        found += [cite(conversation, position, match[0], match.start()) for match, _ in matches]
    return sorted(found, key=lambda place: _ROLES.index(place.role) if place.role in _ROLES else len(_ROLES))[
        :MAX_PLACES
    ]


def next_user_words(said: Evidence, window: Window) -> tuple[Evidence, ...]:
    """The opening of the user's reply to an assistant's words, for the gate to judge as a confirmation."""
    reply = next((piece for piece in window.pieces if piece.role == "user" and piece.position > said.position), None)
    text = window.conversation.messages[reply.position].text if reply else ""
    opening = re.compile(r"\w[^.!?\n]{0,120}(?<=\w)\b").search(text, reply.start, reply.end) if reply else None
    return (cite(window.conversation, reply.position, opening[0], opening.start()),) if reply and opening else ()
