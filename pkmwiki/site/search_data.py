"""An inverted index in small script files, of which a search in the browser loads only a few.

Scripts load from `file://` as well as from a server. `site_template/assets/search.js` reads this format, and must
split text into the same words and send each word to the same shard.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from pkmwiki.days import local_day
from pkmwiki.model import RETIRED, Message
from pkmwiki.site import tool_runs
from pkmwiki.site.formatting import day, label, plural, speaker
from pkmwiki.site.redaction import label_blanks
from pkmwiki.site.view import View
from pkmwiki.site.words import words
from pkmwiki.text import message_anchor, shortened

_LONGEST_WORD = 40
_SPELLED_LENGTHS = range(3, 20)  # of the words that a typo can be corrected to
_POSTINGS_IN_SHARD = 12_000
_CHUNK_SIZE = 24_000
# All of a text is indexed, but only this much is kept to cut a snippet from.
LONGEST_TEXT = 12_000


class Document(NamedTuple):
    type: str
    title: str
    address: str
    detail: str
    text: str = ""
    status: str = ""
    weight: int = 5  # from 0 to 9
    day: str = ""


def _shard(word: str, shards: int) -> int:
    """Words that start alike share a shard, so that one file also answers for a prefix."""
    number = 0
    for character in word[:3]:
        number = (number * 131 + ord(character)) % 1_000_003
    return number % shards


def record_document(view: View, key: str) -> Document:
    own = view.own_texts.by_id[key].html.striptags() if key in view.own_texts.by_id else ""
    title, address = view.title(key), view.addresses[key]
    if entity := view.entities.get(key):
        counts = ((len(view.filed.get(key, ())), "chat"), (view.claim_counts[key], "claim"))
        sizes = [plural(count, noun) for count, noun in counts if count]
        detail = " · ".join([label(entity.role or entity.type), *sizes])
        text = " ".join((", ".join(entity.aliases), entity.role, own)).strip()
        return Document("entity", title, address, detail, text, weight=9 if sizes else 6)
    if book := view.playbooks.get(key):
        text = " ".join([*(f"{step.text} {step.command}" for step in (*book.steps, *book.pitfalls)), own])
        weight = 1 if book.status in RETIRED else 8
        return Document("playbook", title, address, plural(len(book.steps), "step"), text, book.status, weight)
    if claim := view.claims.get(key):
        weight = 2 if claim.status in RETIRED or claim.is_held_back else 7
        detail = " · ".join([day(claim.said_at), *view.row(claim).tags])
        return Document("claim", title, address, detail, own, claim.status, weight, local_day(claim.said_at))
    if chat := view.conversations.get(key):
        at = chat.started_at
        detail = " · ".join([day(at), *map(view.title, chat.topics)])
        return Document("conversation", shortened(title, 200), address, detail, own, weight=4, day=local_day(at))
    return Document("note", title, address, "", own, weight=7)


def record_documents(view: View) -> Iterator[Document]:
    claims, chats = (claim.id for claim in view.claims_by_date), (chat.key for chat in view.chats)
    return (
        record_document(view, key) for key in (*view.ranked_entities, *view.playbooks, *view.notes, *claims, *chats)
    )


def message_document(view: View, key: str, message: Message) -> Document:
    text = " ".join((message.text, *map(tool_runs.as_text, message.tool_calls))).strip()
    address, at = (
        f"{view.addresses[key]}#{message_anchor(message.id)}",
        message.at or view.conversations[key].started_at,
    )
    weight = 3 if message.role == "user" else 1 if message.role == "assistant" else 0
    detail = f"{speaker(message.role, message.name)} · {day(at)}"
    return Document("message", shortened(view.title(key), 90), address, detail, text, weight=weight, day=local_day(at))


def message_documents(view: View) -> Iterator[Document]:
    for chat in view.chats:
        documents = (message_document(view, chat.key, one) for one in view.selection.transcript(chat.key).messages)
        yield from (document for document in documents if document.text)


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
    days: list[tuple[int, str]] = []  # each with the first of a run of documents that are of that day
    chat_sizes: Counter[str] = Counter()  # how many messages each chat has; those of one chat follow one another
    size = _CHUNK_SIZE
    chunk: list[list[str]] = []
    for number, document in enumerate(documents):
        types.setdefault(document.type, number)
        weights.append(str(document.weight))
        if not days or days[-1][1] != document.day:
            days.append((number, document.day))
        if document.type == "message":
            chat_sizes[document.address.rpartition("#")[0]] += 1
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
        stored = [document.title, document.address, document.detail, document.text[:LONGEST_TEXT], document.status]
        chunk.append(stored)
        size += sum(map(len, stored))
    shards: list[dict[str, list[int]]] = [{} for _ in range(sum(map(len, postings.values())) // _POSTINGS_IN_SHARD + 1)]
    for word in sorted(postings):
        if len(word) <= _LONGEST_WORD:
            numbers = postings[word]
            shards[_shard(word, len(shards))][word] = [numbers[0], *(b - a for a, b in pairwise(numbers))]
    files |= {f"w{number}": shard for number, shard in enumerate(shards)}
    # For typos: the words of each length, the most used first.
    spellings: dict[int, list[str]] = {length: [] for length in _SPELLED_LENGTHS}
    for word in sorted(filter(str.isalpha, postings), key=lambda word: (-len(postings[word]), word)):
        spellings.get(len(word), []).append(word)
    files |= {f"s{length}": " ".join(found) for length, found in spellings.items() if found}
    index = {"shards": len(shards), "chunks": chunk_starts, "types": types, "weights": "".join(weights), "days": days}
    lengths = [length for length, found in spellings.items() if found]
    files["index"] = index | {"lengths": lengths, "chats": list(chat_sizes.values())}
    return {f"search/{book}/{name}.js": _script(f"{book}/{name}", data) for name, data in files.items()}
