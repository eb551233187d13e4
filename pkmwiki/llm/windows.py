"""Cut a chat into the stretches that a model is shown, one request each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pkmwiki.gate.quotes import RECALLED, Transcript, argument_texts
from pkmwiki.llm.exchange import estimate_tokens
from pkmwiki.model import GAP, Conversation, Message
from pkmwiki.text import digest

PIECE = 1500  # characters of the user's prose that stay together
LONG_PASTE = 200  # more characters than this between two stretches of prose are not sent
SHOWN = {"assistant": 1200, "tool": 300, "call": 500}  # characters shown of what the user did not write
_WINDOW_ID = re.compile(r"read-([0-9a-f]{10})-(\d+)_(\d+)-(\d+)_(\d+)-[0-9a-f]{6}")

Spans = Mapping[str, Sequence[tuple[int, int]]]  # by message id


class Piece(NamedTuple):
    """A stretch of the message at `position`, and how the model is shown it."""

    position: int
    start: int
    end: int
    role: str
    shown: str


class Window(NamedTuple):
    transcript: Transcript
    pieces: tuple[Piece, ...]

    @property
    def conversation(self) -> Conversation:
        return self.transcript.conversation

    @property
    def id(self) -> str:
        """It says where the window is, so that an answer finds its place days later, though the chat has grown."""
        first, last = self.pieces[0], self.pieces[-1]
        check = digest(*(self.conversation.messages[piece.position].id for piece in (first, last)), length=6)
        place = f"{first.position}_{first.start}-{last.position}_{last.end}"
        return f"read-{digest(self.conversation.key)}-{place}-{check}"

    @property
    def at(self) -> str | None:
        return self.conversation.messages[self.pieces[-1].position].at or self.conversation.started_at

    @property
    def spans(self) -> dict[str, tuple[int, int]]:
        spans: dict[str, tuple[int, int]] = {}
        for piece in self.pieces:
            message = self.conversation.messages[piece.position].id
            spans[message] = (spans.get(message, (piece.start,))[0], piece.end)
        return spans

    @property
    def text(self) -> str:
        """The pieces, after the end of the assistant's turn that the first of them answers."""
        first = self.pieces[0]
        before = self.conversation.messages[max(0, first.position - 1)]
        opens_a_reply = first.role == "user" and before.role == "assistant" and first.start < PIECE
        recap = [f"[assistant]\n{visible(before.text)[-200:]}"] if opens_a_reply else []
        return "\n\n".join([*recap, *(piece.shown for piece in self.pieces)])

    def is_read(self, read: Spans) -> bool:
        return all(_is_read(piece, self.conversation, read) for piece in self.pieces)

    def halves(self) -> list["Window"]:
        """The window cut before one of the user's pieces; nothing if it has only one."""
        cuts = [index for index, piece in enumerate(self.pieces) if piece.role == "user"][1:]
        if not cuts:
            return []
        cut = cuts[len(cuts) // 2]
        return [self._replace(pieces=self.pieces[:cut]), self._replace(pieces=self.pieces[cut:])]


def unread_windows(conversation: Conversation, read: Spans, budget: int) -> Iterator[Window]:
    """Runs of unread pieces of about `budget` tokens. A run with no words of the user's is not worth a request."""
    transcript = Transcript(conversation)
    runs: list[list[Piece]] = [[]]
    size = 0
    for piece in _pieces(transcript):
        is_read = _is_read(piece, conversation, read)
        tokens = estimate_tokens(piece.shown)
        if runs[-1] and (is_read or size + tokens > budget):
            runs.append([])
            size = 0
        if not is_read:
            runs[-1].append(piece)
            size += tokens
    return (Window(transcript, tuple(run)) for run in runs if any(piece.role == "user" for piece in run))


def _is_read(piece: Piece, conversation: Conversation, read: Spans) -> bool:
    spans = read.get(conversation.messages[piece.position].id, ())
    return any(start <= piece.start and piece.end <= end for start, end in spans)


def chat_of(window_id: str) -> str:
    """The digest of the key of the window's conversation; empty if this is no window's id."""
    found = _WINDOW_ID.fullmatch(window_id[:64])
    return found[1] if found else ""


def find_window(conversation: Conversation, window_id: str) -> Window | None:
    found = _WINDOW_ID.fullmatch(window_id[:64])
    if not found:
        return None
    first, last = (int(found[2]), int(found[3])), (int(found[4]), int(found[5]))
    transcript = Transcript(conversation)
    inside = [p for p in _pieces(transcript) if first <= (p.position, p.start) and (p.position, p.end) <= last]
    window = Window(transcript, tuple(inside))
    return window if inside and window.id == window_id else None


def _pieces(transcript: Transcript) -> Iterator[Piece]:
    for position, message in enumerate(transcript.messages):
        if message.role == "user" and message.origin in ("", "instructions"):
            label = f"[user: {message.name}]" if message.name else "[user]"
            questions = [(field.start(), field.start("reply")) for field in transcript.form_fields(position)]
            for start, end in _prose(message.text, sorted([*questions, *transcript.own_spans.get(message.id, ())])):
                if shown := visible(message.text[start:end]):
                    yield Piece(position, start, end, "user", f"{label}\n{shown}")
        elif message.role in SHOWN and not message.origin and not transcript.is_wiki_result(message):
            yield Piece(position, 0, len(message.text), message.role, _abridged_turn(message))


def _prose(text: str, spans: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The spans, joined across short pastes and then cut at the end of a sentence into pieces."""
    joined: list[list[int]] = []
    for start, end in spans:
        if joined and start - joined[-1][1] <= LONG_PASTE:
            joined[-1][1] = end
        else:
            joined.append([start, end])
    for start, end in joined:
        while end - start > PIECE:
            low, high = start + PIECE // 2, start + PIECE
            cut = max(text.rfind(mark, low, high) for mark in ("\n", ". ", "? ", "! ", "。")) + 1
            cut = cut or text.rfind(" ", low, high) + 1 or high
            yield start, cut
            start = cut
        yield start, end


def _abridged_turn(message: Message) -> str:
    label = "[tool failed]" if message.is_error else f"[{message.role}]"
    lines = [label, abridged(visible(message.text), SHOWN[message.role])]
    for call in message.tool_calls:
        texts = list(argument_texts(call.arguments))
        lines.append(f"[calls {call.name}]\n" + abridged(visible("\n".join(texts[-2::-1] or texts)), SHOWN["call"]))
    return "\n".join(filter(None, lines))


def visible(text: str) -> str:
    return re.sub(f"{GAP}+", GAP, RECALLED.sub("", text)).strip()


def abridged(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit * 3 // 4]} […] {text[-limit // 4 :]}"
