"""Blank the words of hidden pages where visible pages repeat them."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import unquote

from pkmwiki.language.spellings import Phrases
from pkmwiki.model import Conversation, Digest, Evidence, Message, Picture, Quote, conversation_key
from pkmwiki.site.words import words
from pkmwiki.text import digest, width

# Blanked text keeps its length, so that the offsets of other quotes hold. `label_blanks` hides the length.
BLANK = "\ufdd0"
_BLANKS = re.compile(f"{BLANK}+")
# A shorter quote ("yes", "it works") says nothing by itself, and would match all over a chat.
_SHORTEST_ECHO = 12
_SHORTEST_VALUE = 4  # a name may be one letter shorter
_SHORTEST_CASELESS_VALUE = 5  # a shorter one may be a common word too, so its case counts


def label_blanks(text: str) -> str:
    return _BLANKS.sub("[private]", text) if BLANK in text else text


def _phrases(names: Mapping[str, bool]) -> Phrases | None:
    return Phrases((name for name in names if not names[name]), filter(names.get, names)) if names else None


class Redactor:
    """Knows the names of private entities, and the quotes that only hidden pages may show."""

    def __init__(self, names: Mapping[str, bool], quotes: Iterable[tuple[Evidence, list[str]]]) -> None:
        """`names` says of each whether it is an ordinary word too, and so is blanked only where it has its capital.

        Each quote comes with its value and names, such as an allergy, which the rest of its chat is likely to repeat.
        """
        ordered = sorted({name for name in names if name.strip()})
        self._names = _phrases(names)
        self._names_in_any_case = Phrases(ordered)
        self._quotes: dict[str, list[Evidence]] = defaultdict(list)
        values: dict[str, list[str]] = defaultdict(list)
        for evidence, said in sorted(quotes, key=lambda pair: (pair[0].order, pair[1])):
            key = conversation_key(evidence.source, evidence.conversation)
            self._quotes[key].append(evidence)
            values[key] += [word for word in said if width(word.strip()) >= _SHORTEST_VALUE - word.istitle()]
        self._values = {
            key: _phrases({word: len(word) < _SHORTEST_CASELESS_VALUE for word in found})
            for key, found in values.items()
        }
        self.active = bool(ordered or self._quotes)
        self.fingerprint = digest(*ordered, repr(self._quotes), repr(values))

    def names_someone(self, text: str) -> bool:
        return bool(self._names and self._names.occur_in(text))

    def names_someone_in_path(self, path: str) -> bool:
        return self._names_in_any_case.occur_in(path.removeprefix("content/"))

    def text(self, text: str, conversation: str = "") -> str:
        """Blank private names, and whatever repeats a hidden quote of this conversation."""
        for evidence in self._quotes.get(conversation, ()):
            if width(evidence.quote) >= _SHORTEST_ECHO:
                # A tool call holds a command as a JSON string.
                as_json = (json.dumps(evidence.quote, ensure_ascii=escaped)[1:-1] for escaped in (False, True))
                for echo in dict.fromkeys((evidence.quote, *as_json)):
                    text = text.replace(echo, BLANK * len(echo))
        for phrases in filter(None, (self._names, self._values.get(conversation))):
            text = phrases.scrub(text, BLANK)
        return text

    def _excerpt(self, text: str, offset: int, conversation: str, message: str) -> str:
        for hidden in self._quotes.get(conversation, ()):
            start, end = max(hidden.offset - offset, 0), min(hidden.offset - offset + len(hidden.quote), len(text))
            if hidden.message == message and start < end:
                text = text[:start] + BLANK * (end - start) + text[end:]
        return self.text(text, conversation)

    def evidence(self, evidence: Evidence) -> Evidence:
        key = conversation_key(evidence.source, evidence.conversation)
        return evidence._replace(
            quote=self._excerpt(evidence.quote, evidence.offset, key, evidence.message),
            derived=tuple((phrase, self.text(origin, key)) for phrase, origin in evidence.derived),
        )

    def title(self, conversation: Conversation) -> str:
        """Apps name a chat after what was said in it, so a title that shares a word with a hidden quote goes."""
        hidden = " ".join(evidence.quote for evidence in self._quotes.get(conversation.key, ()))
        if hidden and any(width(word) >= _SHORTEST_VALUE for word in words(hidden) & words(conversation.title)):
            return "Conversation with a private title"
        return self.text(conversation.title, conversation.key)

    def digest(self, conversation: Conversation) -> Digest:
        """Blank in a digest all that is blanked in its chat."""

        def blanked(value: Any) -> Any:
            if isinstance(value, Quote):
                return value._replace(text=self._excerpt(value.text, value.offset, conversation.key, value.message))
            if hasattr(value, "_fields"):
                # These fields hold one of a few fixed words, which pages go by.
                fields = value._asdict().items()
                return value._replace(**{k: blanked(v) for k, v in fields if k not in ("kind", "warning", "purpose")})
            if isinstance(value, tuple):
                return tuple(map(blanked, value))
            return self.text(value, conversation.key) if isinstance(value, str) else value

        if not self.active:
            return conversation.digest
        title = self.title(conversation._replace(title=conversation.digest.title))
        result: Digest = blanked(conversation.digest)
        return result._replace(title=title)

    def _sources(self, message: Message, conversation: str) -> Message:
        """Without the citations that name something private."""
        texts = ((one, f"{one.title} {unquote(one.url)}") for one in message.citations)
        kept = (
            one for one, text in texts if not self.names_someone_in_path(text) and self.text(text, conversation) == text
        )
        return message._replace(citations=tuple(kept))

    def transcript(self, conversation: Conversation) -> Conversation:
        if not self.active:
            return conversation
        key = conversation.key
        messages = tuple(
            message._replace(
                text=self._excerpt(message.text, 0, key, message.id),
                name=self.text(message.name),
                tool_calls=tuple(
                    call._replace(arguments=self.text(call.arguments, key)) for call in message.tool_calls
                ),
            )
            for message in conversation.messages
        )
        # Nobody can tell what a picture shows, so a chat in which anything is hidden shows none.
        names = " ".join(picture.name for message in messages for picture in message.pictures)
        if messages != conversation.messages or key in self._quotes or self.names_someone_in_path(names):
            messages = tuple(one._replace(pictures=(Picture(BLANK),) * len(one.pictures)) for one in messages)
        return conversation._replace(messages=tuple(self._sources(message, key) for message in messages))
