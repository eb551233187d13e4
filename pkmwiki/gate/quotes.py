"""Check that a quote stands where it is said to, and that its speaker may speak for the user."""

import json
import re
from collections.abc import Iterator
from functools import cached_property

from pkmwiki.gate.replies import FORM_FIELD
from pkmwiki.gate.words import lexicon, tokens
from pkmwiki.language.tokenizer import UNSPACED
from pkmwiki.model import GAP, Conversation, Evidence, Message

RECALLED = re.compile(r"<pkmwiki-memory.*?(?:</pkmwiki-memory>|\Z)", re.DOTALL)
_MID_WORD = re.compile(rf"(?<=[^\W{UNSPACED}])[^\W{UNSPACED}]|(?<=\d)[.,]\d|(?<=\d[.,])\d|(?<=n)['’]t")


def quote_stands(evidence: Evidence, message: Message) -> bool:
    """Whether the quote is in the message's text, or in an argument of one of its tool calls."""
    return bool(evidence.quote) and (evidence.quote in message.text or _in_call(evidence.quote, message))


def _in_call(quote: str, message: Message) -> bool:
    return any(quote in text for call in message.tool_calls for text in argument_texts(call.arguments))


def argument_texts(arguments: str) -> Iterator[str]:
    """Each string in a tool call's arguments, decoded, and last the arguments as they stand."""
    try:
        pending = [json.loads(arguments)]
    except (ValueError, RecursionError):
        pending = []
    while pending:
        value = pending.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict):
            pending.extend(value.values())
        elif isinstance(value, list):
            pending.extend(value)
            if all(isinstance(item, str) for item in value):
                yield " ".join(value)
    yield arguments


class Transcript:
    """One conversation, indexed for the questions that the gate asks of it."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation, self.messages = conversation, conversation.messages
        self.positions = {message.id: position for position, message in enumerate(self.messages)}
        self._recalled: dict[str, list[tuple[int, int]]] = {}

    @classmethod
    def of(cls, conversation: "Conversation | Transcript") -> "Transcript":
        return conversation if isinstance(conversation, Transcript) else cls(conversation)

    def message(self, evidence: Evidence) -> Message:
        return self.messages[self.positions[evidence.message]]

    @cached_property
    def own_spans(self) -> dict[str, list[tuple[int, int]]]:
        """By message id, the user's own prose. The rules skip a filled-in form, since it needs its questions."""
        from pkmwiki.extraction.voice import own_spans

        spans = own_spans(self.conversation)
        for position, message in enumerate(self.messages):
            if fields := self.form_fields(position):
                replies = tuple(Message(str(field.start("reply")), "user", field["reply"]) for field in fields)
                found = own_spans(self.conversation._replace(messages=replies)).items()
                spans[message.id] = [(int(at) + start, int(at) + end) for at, parts in found for start, end in parts]
        return spans

    def form_fields(self, position: int) -> list[re.Match[str]]:
        """The questions and replies of a message, if the assistant asked them with a tool. Others were pasted."""
        message = self.messages[position]
        if message.role != "user" or message.origin or not message.text.startswith("Q: "):
            return []
        calls = (call for earlier in self.messages[:position] for call in earlier.tool_calls)
        asked = {text.strip() for call in calls for text in argument_texts(call.arguments)}
        # The app may add a hint to a question, as "(Select all that apply)".
        fields = FORM_FIELD.finditer(message.text)
        return [one for one in fields if asked & {one["question"].strip(), one["question"].rsplit(" (", 1)[0]}]

    @cached_property
    def wiki_calls(self) -> frozenset[str]:
        """The ids of the tool calls that asked this wiki, through its MCP server or its command."""
        return frozenset(
            call.id
            for message in self.messages
            for call in message.tool_calls
            if "pkmwiki" in call.name.lower()
            or re.search(r"pkmwiki\b.{0,80}\b(search|context|list|show|why|read)\b", call.arguments)
        )

    def is_wiki_result(self, message: Message) -> bool:
        """Whether the message is the result of such a call."""
        return message.role == "tool" and ("pkmwiki" in message.name.lower() or message.tool_call_id in self.wiki_calls)

    def misquoted(self, evidence: Evidence) -> str:
        """The cause, if the evidence is not what the conversation holds."""
        here = (evidence.source, evidence.conversation) == (self.conversation.source, self.conversation.id)
        if not here or evidence.message not in self.positions:
            return "unknown-message"
        message, quote = self.message(evidence), evidence.quote
        in_text = evidence.offset >= 0 and message.text.startswith(quote, evidence.offset)
        if not quote.strip() or not (in_text or _in_call(quote, message)):
            return "quote-not-found"
        if evidence.role != message.role:
            return "wrong-role"
        if GAP in quote:
            return "masked-or-forgotten"
        return "recalled-text" if self._is_recalled(evidence, message) else ""

    def cuts_a_word(self, evidence: Evidence) -> bool:
        """Whether the quote starts or ends inside a word: "port 54" stands in "port 5433", and "I can" in "I can't"."""
        text = self.message(evidence).text
        return any(_MID_WORD.match(text, edge) for edge in (evidence.offset, evidence.offset + len(evidence.quote)))

    def is_own_prose(self, evidence: Evidence) -> bool:
        start, end = evidence.offset, evidence.offset + len(evidence.quote)
        text = self.message(evidence).text
        for opening, closing in self.own_spans.get(evidence.message, ()):
            if start < end and opening < end and closing > start:
                if any(letter.isalnum() for letter in text[start:opening]):
                    return False
                start = closing
        return start > evidence.offset and not any(letter.isalnum() for letter in text[start:end])

    def confirms(self, reply: Evidence, said: Evidence) -> bool:
        """Whether the user's next turn opens with a plain yes to the end of what the assistant said."""
        asked, answered = self.positions[said.message], self.positions[reply.message]
        if answered <= asked or any(message.role == "user" for message in self.messages[asked + 1 : answered]):
            return False
        known, words = lexicon(), tokens(self.message(reply).text[:80])
        opening = [word for word in words if word not in ("that", "s", "is")][:1]
        doubts = known.negation | known.hedge | known.condition | {"but", "?"}
        return not known.confirmation.isdisjoint(opening) and doubts.isdisjoint(words[:6])

    def _is_recalled(self, evidence: Evidence, message: Message) -> bool:
        if self.is_wiki_result(message):
            return True
        if message.id not in self._recalled:
            self._recalled[message.id] = [block.span() for block in RECALLED.finditer(message.text)]
        end = evidence.offset + len(evidence.quote)
        return any(opening < end and evidence.offset < closing for opening, closing in self._recalled[message.id])
