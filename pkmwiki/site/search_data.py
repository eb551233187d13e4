"""An inverted index in small script files, of which a search in the browser loads only a few.

Scripts load from `file://` as well as from a server. `site_template/assets/search.js` reads this format, and must
split text into the same words and send each word to the same shard.
"""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from pkmwiki.model import RETIRED
from pkmwiki.site.formatting import day, label, plural, shorten, speaker
from pkmwiki.site.redaction import label_blanks
from pkmwiki.site.view import View
from pkmwiki.text import message_anchor

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_UNSPACED_RUN = re.compile(f"[{_UNSPACED}]+")
_WORD = re.compile(r"[^\W_]+(?:\+\+|#)?")
_ACCENTS = re.compile("[\u0300-\u036f]")
_LONGEST_WORD = 40
_POSTINGS_IN_SHARD = 12_000
_CHUNK_SIZE = 24_000
# All of a text is indexed, but only this much is kept to cut a snippet from.
_LONGEST_TEXT = 12_000


class Document(NamedTuple):
    type: str
    title: str
    address: str
    detail: str
    text: str = ""
    status: str = ""
    weight: int = 5  # from 0 to 9


def words(text: str) -> set[str]:
    """Words without case or accents. Scripts without spaces give each character and each pair of them."""
    found: set[str] = set()
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
        for run in _UNSPACED_RUN.findall(text):
            found.update(run, map("".join, pairwise(run)))
        text = _UNSPACED_RUN.sub(" ", text)
    found.update(_WORD.findall(text.lower()))
    return found


def _shard(word: str, shards: int) -> int:
    """Words that start alike share a shard, so that one file also answers for a prefix."""
    number = 0
    for character in word[:3]:
        number = (number * 131 + ord(character)) % 1_000_003
    return number % shards


def record_documents(view: View) -> Iterator[Document]:
    def own(key: str) -> str:
        return view.own_texts.by_id[key].html.striptags() if key in view.own_texts.by_id else ""

    for key in view.ranked_entities:
        entity, count = view.entities[key], view.weights[key]
        detail = f"{label(entity.role or entity.type)} · {plural(count, 'claim')}"
        text = " ".join((", ".join(entity.aliases), entity.role, own(key))).strip()
        yield Document("entity", entity.name, view.addresses[key], detail, text, weight=9 if count else 6)
    for key, book in view.playbooks.items():
        text = " ".join([*(f"{step.text} {step.command}" for step in (*book.steps, *book.pitfalls)), own(key)])
        detail, weight = plural(len(book.steps), "step"), 1 if book.status in RETIRED else 8
        yield Document("playbook", book.title, view.addresses[key], detail, text, book.status, weight)
    for key in view.notes:
        yield Document("note", view.title(key), view.addresses[key], "", own(key), weight=7)
    for claim in view.dated:
        key, weight = claim.id, 2 if claim.status in RETIRED else 7
        yield Document("claim", claim.text, view.addresses[key], day(claim.said_at), own(key), claim.status, weight)
    for key, chat in view.conversations.items():
        title = shorten(view.title(key), 200)
        yield Document("conversation", title, view.addresses[key], day(chat.started_at), own(key), weight=4)


def message_documents(view: View) -> Iterator[Document]:
    for key in sorted(view.conversations, key=lambda key: view.conversations[key].started_at or "", reverse=True):
        chat, title = view.selection.transcript(key), shorten(view.title(key), 90)
        for message in chat.messages:
            text = " ".join((message.text, *(call.arguments for call in message.tool_calls))).strip()
            if text:
                address = f"{view.addresses[key]}#{message_anchor(message.id)}"
                weight = 3 if message.role == "user" else 1 if message.role == "assistant" else 0
                detail = f"{speaker(message.role, message.name)} · {day(message.at or chat.started_at)}"
                yield Document("message", title, address, detail, text, weight=weight)


def _script(name: str, data: object) -> bytes:
    body = label_blanks(json.dumps(data, ensure_ascii=False, separators=(",", ":")))
    return f'searchData("{name}",{body})'.encode(errors="replace")


def index_files(book: str, documents: Iterable[Document]) -> dict[str, bytes]:
    """The files of one index, by address. A posting is a document's number, doubled, plus one for its title."""
    files: dict[str, object] = {}
    postings: dict[str, list[int]] = defaultdict(list)
    types: dict[str, int] = {}
    weights: list[str] = []
    chunk_starts: list[int] = []
    size = _CHUNK_SIZE
    chunk: list[list[str]] = []
    for number, document in enumerate(documents):
        types.setdefault(document.type, number)
        weights.append(str(document.weight))
        in_title = set() if document.type == "message" else words(document.title)
        for word in in_title:
            postings[word].append(2 * number + 1)
        posting = 2 * number
        for word in words(document.text) - in_title:
            postings[word].append(posting)
        if size >= _CHUNK_SIZE:
            chunk, size = [], 0
            files[f"d{len(chunk_starts)}"] = chunk
            chunk_starts.append(number)
        stored = [document.title, document.address, document.detail, document.text[:_LONGEST_TEXT], document.status]
        chunk.append(stored)
        size += sum(map(len, stored))
    shards: list[dict[str, list[int]]] = [{} for _ in range(sum(map(len, postings.values())) // _POSTINGS_IN_SHARD + 1)]
    for word in sorted(postings):
        if len(word) <= _LONGEST_WORD:
            numbers = postings[word]
            shards[_shard(word, len(shards))][word] = [numbers[0], *(b - a for a, b in pairwise(numbers))]
    files |= {f"w{number}": shard for number, shard in enumerate(shards)}
    files["index"] = {"shards": len(shards), "chunks": chunk_starts, "types": types, "weights": "".join(weights)}
    return {f"search/{book}/{name}.js": _script(f"{book}/{name}", data) for name, data in files.items()}
