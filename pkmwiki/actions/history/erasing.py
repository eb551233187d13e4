"""Choose the words that `forget` blanks out, and blank them out of a chat."""

import re
from collections.abc import Iterable
from typing import Any

from pkmwiki.actions.checking.citations import evidence_of
from pkmwiki.actions.importing.tombstones import HEADING_PARTS, parts_of, place_of
from pkmwiki.language.spellings import Phrases
from pkmwiki.model import Claim, Conversation, Run, conversation_key

_WORD = re.compile(r"\d+(?:[,.:]\d+)+|[^\W_]+")  # 42,000 is one word
_SHORTEST_QUOTE_WORDS = 3  # a shorter quote, such as "yes", is erased only where it was cited
_SHORTEST_WORD = 4


def words_of(claims: Iterable[Claim]) -> set[str]:
    texts = (text for claim in claims for text in (claim.text, *(item.quote for item in claim.evidence)))
    return {word for text in texts for word in _WORD.findall(text.casefold())}


class Eraser:
    """A statement, or a forgotten entity's name, goes everywhere. Its single words go only near where it was said.

    Names, numbers and values go from that whole chat; other words from its title and the replies, which echo them.
    A word that a remaining claim uses stays. A playbook's commands go only from the chats that it was learned in.
    """

    def __init__(
        self,
        gone: list[Claim],
        runs: list[Run],
        remaining: list[Claim],
        names: dict[str, bool],
        first_names: dict[str, bool],
    ) -> None:
        """`names` says of each name whether it is an ordinary word too, and so goes only where it has its capital.

        A first name goes unless it is such a word, or another last name follows it.
        """
        texts = [text for claim in gone for text in (claim.text, *(item.quote for item in claim.evidence))]
        statements = [text for text in texts if len(_WORD.findall(text)) >= _SHORTEST_QUOTE_WORDS or not text.isascii()]
        self.everywhere = Phrases(
            [*statements, *(name for name in names if not names[name])],
            filter(names.get, names),
            [name for name in first_names if not first_names[name]],
        )
        self._in_use = words_of(remaining)
        self._claims: dict[str, list[Claim]] = {}
        for claim in gone + [Claim(run.goal, evidence_of(run)) for run in runs]:
            for key in {conversation_key(item.source, item.conversation) for item in claim.evidence}:
                self._claims.setdefault(key, []).append(claim)

    def spans_in(self, chat: Conversation) -> list[list[Any]]:
        """What a tombstone must name: each place, start and length."""
        claims = self._claims.get(chat.key, [])
        cited = [
            item for c in claims for item in c.evidence if (item.source, item.conversation) == (chat.source, chat.id)
        ]
        words = {word for claim in claims for word in _WORD.findall(claim.text) if word.casefold() not in self._in_use}
        values = {word for claim in claims for word in _WORD.findall(claim.reading.value)}
        values |= {word for claim in claims for m in claim.mentions if m.named for word in _WORD.findall(m.name)}
        openers = {claim.text.partition(" ")[0] for claim in claims}
        marked = {word for word in words if word in values or not (word.islower() or word in openers)}
        commands = [item.quote for item in cited if item.role == "assistant"]
        in_chat = Phrases([*commands, *(word for word in marked if len(word) > 2)])
        nearby = Phrases(word for word in words if len(word) >= _SHORTEST_WORD)
        said_in, is_near = {item.message for item in cited}, False
        spans = []
        for part in HEADING_PARTS:
            spans += self._found(place_of(chat.key, "", part), getattr(chat, part), in_chat, nearby)
        for message in chat.messages:
            is_near = message.id in said_in or (is_near and message.role != "user")
            local = (in_chat, nearby) if is_near else (in_chat,) if claims else ()
            for part, text in parts_of(message).items():
                spans += self._found(place_of(chat.key, message.id, part), text, *local)
            for item in cited:
                stands = message.text.startswith(item.quote, item.offset)
                start = item.offset if stands else message.text.find(item.quote)
                if item.message == message.id and start >= 0:
                    spans.append([place_of(chat.key, message.id, "text"), start, len(item.quote)])
        return spans

    def _found(self, place: str, text: str, *local: Phrases) -> list[list[Any]]:
        return [[place, *span] for phrases in (self.everywhere, *local) for span in phrases.spans(text)] if text else []
