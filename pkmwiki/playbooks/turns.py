"""Cut a conversation into turns."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pkmwiki.model import Conversation, Message
from pkmwiki.playbooks import replies
from pkmwiki.playbooks.attempts import Attempt, read_attempts
from pkmwiki.playbooks.cues import says


@dataclass
class Turn:
    """A message of the user's, and all that follows until the next."""

    position: int
    text: str
    attempts: list[Attempt] = field(default_factory=list)
    answers: list[int] = field(default_factory=list)  # the positions of the assistant's words
    is_followed_up: bool = False  # good news may come soon, so the advice is worth reading

    @property
    def opens_new_subject(self) -> bool:
        return says("new_subject", self.text[:80])


def is_typed(message: Message) -> bool:
    text = message.text.lstrip()
    return message.role == "user" and not message.origin and bool(text) and not text.startswith("<task-notification>")


def brings_news(conversation: Conversation, position: int) -> bool:
    """Whether a message of the user's may say that something worked, or ask to remember it."""
    message, *following = conversation.messages[position : position + 2]
    answer = following[0].text if following else ""
    return replies.may_be_good_news(message.text, answer) or replies.naming(message.text) is not None


def read_turns(conversation: Conversation) -> Iterator[Turn]:
    attempts: dict[int, list[Attempt]] = {}
    for attempt in read_attempts(conversation):
        attempts.setdefault(attempt.position, []).append(attempt)
    turn = None
    for position, message in enumerate(conversation.messages):
        if is_typed(message):
            if turn:
                yield turn
            turn = Turn(position, message.text)
        elif turn:
            turn.attempts += attempts.get(position, [])
            if message.role == "assistant" and message.text and not message.origin:
                turn.answers.append(position)
    if turn:
        yield turn
