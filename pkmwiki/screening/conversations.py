"""Clean and mask every string of a conversation."""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from pkmwiki.marks import without_recalled
from pkmwiki.model import Conversation, Message, ToolCall
from pkmwiki.screening import patterns
from pkmwiki.screening.cleaning import clean
from pkmwiki.screening.judges import is_strong
from pkmwiki.screening.masking import MASK, find_secrets, mask_and_list

_MOST_ECHOED = 200  # secrets of one conversation whose repeats are looked for; each costs a pass over it
_LONGEST_FIELD = 2000


def screen(conversation: Conversation) -> tuple[Conversation, int]:
    """The conversation as it may be stored, and how many different secrets were masked in it."""
    masker = _Masker()
    conversation = _rewrite(conversation, masker.text, masker.arguments)
    conversation = conversation._replace(messages=masker.answers(conversation.messages))
    # A reply often repeats a password without the words that gave it away.
    if echoes := masker.echoes():

        def without_echoes(text: str) -> str:
            for secret in echoes:
                if secret in text:
                    text = masker.text(re.sub(rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])", MASK, text))
            return text

        conversation = _rewrite(conversation, without_echoes, lambda text: _rewrite_json(text, without_echoes))
    return conversation, len(masker.secrets)


def _rewrite(conversation: Conversation, text: Callable[[str], str], arguments: Callable[[str], str]) -> Conversation:
    def rewritten(message: Message) -> Message:
        calls = tuple(ToolCall(_label(c.id), text(c.name), arguments(c.arguments)) for c in message.tool_calls)
        return message._replace(
            id=_label(message.id),
            text=text(message.text),
            name=message.name and text(message.name),
            tool_calls=calls,
            tool_call_id=_label(message.tool_call_id),
            citations=tuple(one._replace(url=text(one.url), title=text(one.title)) for one in message.citations),
            pictures=tuple(one._replace(name=text(one.name)) for one in message.pictures),
        )

    return conversation._replace(
        id=_label(conversation.id),
        title=text(conversation.title),
        project=text(conversation.project),
        folder=text(_label(conversation.folder)),
        repository=text(_label(conversation.repository)),
        scope=text(_label(conversation.scope)),
        messages=tuple(map(rewritten, conversation.messages)),
    )


def _label(identifier: str) -> str:
    """An id on one line. What cannot be printed is spelled out, so that different ids stay different."""
    if identifier.isprintable():
        return identifier
    return "".join(character if character.isprintable() else f"%{ord(character):02x}" for character in identifier)


class _Masker:
    def __init__(self) -> None:
        self.secrets: dict[str, bool] = {}  # each with whether it was spoken

    def text(self, text: str) -> str:
        text, removed = mask_and_list(without_recalled(clean(text)))
        for secret, spoken in removed:
            self.secrets[secret] = spoken or self.secrets.get(secret, False)
        return text

    def arguments(self, arguments: str) -> str:
        return _rewrite_json(arguments, self.text, self._in_context)

    def _in_context(self, value: Any) -> Any:
        """Mask what only its neighbours give away: `{"password": "..."}` and `["--password", "..."]`."""
        if isinstance(value, dict):
            return {key: self._field(key, item) for key, item in value.items()}
        if len(value) < 2 or not all(isinstance(item, str) for item in value):
            return value
        secrets = find_secrets(" ".join(value))
        words = []
        for word, end in zip(value, accumulate(len(word) + 1 for word in value), strict=True):
            start, inside = end - len(word) - 1, []
            while secrets and secrets[0].start < end:
                inside.append(secrets.pop(0))
            for secret in reversed(inside):
                self.secrets.setdefault(word[secret.start - start : secret.end - start], False)
                word = word[: secret.start - start] + MASK + word[secret.end - start :]
            words.append(word)
        return words

    def _field(self, key: str, value: Any) -> Any:
        if isinstance(value, bool) or not isinstance(value, str | int) or len(str(value)) > _LONGEST_FIELD:
            return value
        lead = f'{key}: "'
        if any(secret.start == len(lead) for secret in find_secrets(lead + json.dumps(str(value))[1:])):
            self.secrets.setdefault(str(value), False)
            return MASK
        return value

    def answers(self, messages: tuple[Message, ...]) -> tuple[Message, ...]:
        """Mask a password that is the whole answer to a question about one."""
        result = list(messages)
        for number, message in enumerate(messages[1:], 1):
            if message.role == "user" and len(message.text) < 100 and len(answer := message.text.split()) == 1:
                asked = patterns.shape("ASKS_FOR_PASSWORD").search(messages[number - 1].text[-200:])
                if asked and is_strong(answer[0]):
                    self.secrets[answer[0]] = True
                    result[number] = message._replace(text=MASK)
        return tuple(result)

    def echoes(self) -> list[str]:
        """The secrets that are unlike ordinary words, longest first. `postgres` as a password is not one of them."""
        distinct = [
            secret
            for secret, spoken in self.secrets.items()
            if len(secret) >= 6 and secret not in MASK and (spoken or is_strong(secret))
        ]
        return sorted(distinct[:_MOST_ECHOED], key=len, reverse=True)


def _rewrite_json(source: str, text: Callable[[str], str], container: Callable[[Any], Any] = lambda same: same) -> str:
    """Rewrite the strings inside JSON, so that it stays valid. Anything else is rewritten as text."""

    def rewritten(value: Any) -> Any:
        if isinstance(value, dict):
            return container({text(key): rewritten(item) for key, item in value.items()})
        if isinstance(value, list):
            return container([rewritten(item) for item in value])
        return text(value) if isinstance(value, str) else value

    repeats_a_key = False

    def as_dict(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal repeats_a_key
        members = dict(pairs)
        repeats_a_key = repeats_a_key or len(members) < len(pairs)
        return members

    try:
        value = json.loads(source, object_pairs_hook=as_dict)
        result = rewritten(value)
        # The source's own spelling is kept unless it holds something that the parsed value does not show.
        if result == value and not repeats_a_key and clean(source) == source:
            return source
        return json.dumps(result, ensure_ascii=False)
    except (ValueError, RecursionError):
        return text(source)
