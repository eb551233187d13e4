"""Choose the words that `forget` blanks out, and blank them out of a chat."""

import json
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from pkmwiki.actions.checking.citations import evidence_of
from pkmwiki.actions.importing.tombstones import HEADING_PARTS, parts_of, place_of
from pkmwiki.model import GAP, Claim, Conversation, Run, conversation_key

_WORD = re.compile(r"\d+(?:[,.:]\d+)+|[^\W_]+")  # 42,000 is one word
_SHORTEST_QUOTE_WORDS = 3  # a shorter quote, such as "yes", is erased only where it was cited
_SHORTEST_WORD = 4
# A word ends at a letter of another script, at the change of case in an identifier, and at an escaped line end.
_LETTER = "[A-Za-z\u00c0-\u052f]"
_CHANGE_OF_CASE = "(?-i:(?<=[a-z])(?=[A-Z]))"
_START = rf"(?:(?<!{_LETTER})|(?<=\\[nrt])|{_CHANGE_OF_CASE})"
_END = rf"(?:(?!{_LETTER}|[+#])|{_CHANGE_OF_CASE})"


class Phrases:
    """Finds phrases in any case, and however their words are joined: in prose, in a file name or in code."""

    def __init__(self, phrases: Iterable[str], in_their_case: Iterable[str] = ()) -> None:
        patterns = set(filter(None, map(_pattern, phrases)))
        patterns |= {f"(?-i:{pattern})" for pattern in map(_pattern, in_their_case) if pattern}
        ordered = sorted(patterns, key=lambda pattern: (-len(pattern), pattern))
        self._pattern = re.compile("|".join(ordered) or "(?!)", re.IGNORECASE)

    def spans(self, text: str) -> list[tuple[int, int]]:
        return [(found.start(), len(found[0])) for found in self._pattern.finditer(text)]

    def occur_in(self, text: str) -> bool:
        return bool(self._pattern.search(text))

    def scrub(self, text: str) -> str:
        return self._pattern.sub(lambda found: re.sub(r"[^\r\n]", GAP, found[0]), text)


def _pattern(phrase: str) -> str:
    words = re.findall(r"[^\W_]+[+#]*", phrase)
    if not words:
        return ""
    body = r"(?:[\W_]|\\[nrt]){1,4}".join("".join(map(_spellings, word)) for word in words)
    first, last = words[0][0], words[-1][-1]
    start = _START if re.match(_LETTER, first) else r"(?<!\d)" if first.isdigit() else ""
    plural = "s?" if len(words[-1]) > _SHORTEST_WORD else ""
    end = plural + _END if re.match(_LETTER, last) else r"(?!\d)" if last.isdigit() else ""
    return start + body + end


def _spellings(letter: str) -> str:
    """A letter as itself, without its accent, or as JSON escapes it."""
    if letter.isascii():
        return re.escape(letter)
    cases = {letter, letter.lower(), letter.upper()}
    forms = {letter, unicodedata.normalize("NFD", letter)[0], *(json.dumps(case)[1:-1] for case in cases)}
    return f"(?:{'|'.join(map(re.escape, sorted(forms)))})"


def words_of(claims: Iterable[Claim]) -> set[str]:
    texts = (text for claim in claims for text in (claim.text, *(item.quote for item in claim.evidence)))
    return {word for text in texts for word in _WORD.findall(text.casefold())}


class Eraser:
    """A statement, or a forgotten entity's name, goes everywhere. Its single words go only near where it was said.

    Names, numbers and values go from that whole chat; other words from its title and the replies, which echo them.
    A word that a remaining claim uses stays. A playbook's commands go only from the chats that it was learned in.
    """

    def __init__(self, gone: list[Claim], runs: list[Run], remaining: list[Claim], names: dict[str, bool]) -> None:
        """`names` says of each name whether it is an ordinary word too, and so goes only where it has its capital."""
        texts = [text for claim in gone for text in (claim.text, *(item.quote for item in claim.evidence))]
        statements = [text for text in texts if len(_WORD.findall(text)) >= _SHORTEST_QUOTE_WORDS or not text.isascii()]
        self.everywhere = Phrases([*statements, *(name for name in names if not names[name])], filter(names.get, names))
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
