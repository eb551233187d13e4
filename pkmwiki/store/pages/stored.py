"""What the store knows of one file, and what every kind of page shares."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, Generic, NamedTuple, cast

from pkmwiki.days import local_day, stored_time
from pkmwiki.kinds import R
from pkmwiki.model import Evidence, Problem, Step
from pkmwiki.store.markdown import Chunk, chunks, escape, link
from pkmwiki.store.page_file import PageFile
from pkmwiki.store.properties import NULL
from pkmwiki.text import message_block

_LINK = r"\[(?:\\.|[^\]\\])*\]\((?![^)]*(?:://|notes/))[^)]*\)"
# Generated lines that hold nothing but links to other generated pages.
_LINE_OF_LINKS = re.compile(
    rf"(?:(?:Replaced by|Replaces|In dispute with|About|Related topics):|(?:This page has become p|P)art of) "
    rf"{_LINK}(?:(?: ·|,) {_LINK})*\.?"
    rf"|— {_LINK}, (?:[\d-]+|undated)(?:, from the \w+)?"
    r"(?:, as an agent reported it|, proposed for review|, held back as doubtful)?"
    r"|\[(?:\\.|[^\]\\])*\]\([^)]*playbooks/[^)]*\)"
)


class Edit(NamedTuple):
    """Something that a person changed on a page, and that the wiki has not taken in yet.

    | action | meaning |
    |---|---|
    | say | `text` is a new statement, in place of the claims in `keys`; `fields` are its changed properties |
    | | `name` is "own" for a bullet outside the block |
    | respell | a search-and-replace made the retired claim in `keys` read as `text`; it stays as it was |
    | property | the property `name` gained the value `text`, in place of the claims in `keys` |
    | retract, reject, accept | the claims or playbook runs in `keys` |
    | describe | the entity's `name` (name, type or aliases) is now `values` |
    | file | the chat's topics are now `values`: ids, file names or new names |
    | unfile | the chats with the marks in `keys` are no longer under this topic |
    | playbook | the title is `text`, with these `steps` and `pitfalls` |
    """

    action: str
    text: str = ""
    keys: tuple[str, ...] = ()
    name: str = ""
    values: tuple[str, ...] = ()
    fields: tuple[tuple[str, str], ...] = ()
    steps: tuple[Step, ...] = ()
    pitfalls: tuple[Step, ...] = ()


class Version(NamedTuple):
    """Of two exports of one chat, the greater wins. The digest makes the choice the same in any order."""

    updated_at: str
    last_message_at: str
    messages: int
    digest: str


# Raise this when extraction has improved enough that the owners of older wikis should be told of `reset`.
READER = 1


class Stored(NamedTuple, Generic[R]):
    path: str
    kind: str  # the name of one of `kinds.ALL`, or entry or unreadable
    id: str  # empty on a page that a person has just written
    record: R = cast("Any", None)  # may be missing only where there is no id, or the page is unreadable
    digest: str = ""
    own_text: str = ""
    visibility: str = ""
    listed: tuple[str, ...] = ()  # the keys of the claims that it lists
    playbooks: tuple[str, ...] = ()  # on the owner's page, the key of a run of each playbook
    edits: tuple[Edit, ...] = ()
    problem: Problem | None = None  # a page that has one is never written
    version: Version | None = None
    read: int = 0  # how many of a conversation's messages extraction has seen
    reader: int = 0  # the version of extraction that saw them; 0 for the first release
    needs_digest: bool = False  # a conversation's is missing, or older than a change to its page


class Place(NamedTuple):
    path: str
    label: str


Places = Mapping[str, Place]


class Rendered(NamedTuple):
    values: dict[str, Any]  # frontmatter; None removes a key
    state: dict[str, Any]
    block: str


def link_to(places: Places, source: str, target: str, label: str = "") -> str:
    place = places.get(target)
    return link(label or escape(place.label), source, place.path) if place else label or escape(target)


def day(at: str | None) -> str:
    return escape(local_day(at)) if at else "undated"


def evidence_link(evidence: Evidence, label: str, places: Places, source: str) -> str:
    """A link to the message or the ledger entry that some evidence cites."""
    chat = places.get(f"conversation/{evidence.source}/{evidence.conversation}")
    if chat:
        return link(label, source, chat.path, message_block(evidence.message))
    return link_to(places, source, f"entry/{evidence.conversation}", label)


def evidence_values(evidence: Iterable[Evidence]) -> list[dict[str, Any]]:
    always = ("source", "conversation", "message", "role", "quote")
    return [
        {key: value if value or key in always else NULL if key == "at" else None for key, value in e._asdict().items()}
        for e in evidence
    ]


def read_time(value: Any) -> str | None:
    """A time as the records hold it, however a YAML tool has spelt it since."""
    if not value or (len(value) == 20 and value[10] == "T" and value[-1] == "Z"):
        return value or None
    return stored_time(datetime.fromisoformat(value))


def read_evidence(items: Any) -> tuple[Evidence, ...]:
    return tuple(
        Evidence(
            source=str(item["source"]),
            conversation=str(item["conversation"]),
            message=str(item["message"] or ""),
            role=str(item["role"]),
            at=read_time(item.get("at")),
            quote=str(item["quote"] or ""),
            offset=int(item.get("offset") or 0),
            position=int(item.get("position") or 0),
            derived=tuple((str(words), str(origin)) for words, origin in item.get("derived") or ()),
            standing=str(item.get("standing") or ""),
            cues=tuple(map(str, item.get("cues") or ())),
            replaces=tuple(map(str, item.get("replaces") or ())),
            doubt=str(item.get("doubt") or ""),
        )
        for item in items or ()
    )


def fingerprints(parts: Iterable[str]) -> str:
    """For a block's state: what its generated headings and prose looked like."""
    return " ".join(dict.fromkeys(chunk.fingerprint[:6] for chunk in chunks("\n\n".join(parts))))


def typed_chunks(sides: Sequence[PageFile]) -> list[Chunk]:
    """The parts of a block that its state does not list as generated prose."""
    known = {mark for parsed in sides for mark in str(parsed.state.get("prose", "")).split()}
    found = {chunk.raw: chunk for parsed in sides for chunk in chunks(parsed.block or "")}
    marked = [(chunk, chunk.fingerprint[:6]) for chunk in found.values()]
    typed = [chunk for chunk, mark in marked if mark not in known]
    if typed and known - {mark for _, mark in marked}:
        # A search-and-replace has changed the labels of generated links. They are written again.
        return [chunk for chunk in typed if not _LINE_OF_LINKS.fullmatch(chunk.text.strip())]
    return typed


def changed(sides: Sequence[PageFile], key: str) -> str | None:
    """A frontmatter value that a person typed: one that no side of the page was written with."""
    written = {parsed.state.get(key, "") for parsed in sides}
    return next((parsed.text(key) for parsed in sides if parsed.state and parsed.text(key) not in written), None)


VERDICTS = {"retracted": "retract", "superseded": "retract", "rejected": "reject", "current": "accept"}
