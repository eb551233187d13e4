"""Every kind of page, registered once. Anything that needs a list of kinds derives it from `ALL`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from pkmwiki.model import Claim, Conversation, Entity, Note, Playbook

if TYPE_CHECKING:
    import typing_extensions

    R = typing_extensions.TypeVar("R", default=Any)
else:
    R = TypeVar("R")  # the default matters only to the type checker, and every search loads this module


class Kind(NamedTuple, Generic[R]):
    """`reader` and `writer` name modules in `store.pages`, which are loaded only by commands that open pages."""

    name: str  # also the start of its pages' ids, as in claim/...
    record: type[R]
    title: Callable[[R], str]
    folder: str = ""  # under content/, and the plural that `list` takes; empty if it only leads to another page
    reader: str = ""  # has `read` and `strays`; empty if the whole page is the user's own text
    writer: str = ""  # has `KEYS` and `render`; empty if pkmwiki never writes it
    hit_type: str = ""  # what `search --type` calls it
    search_fields: Callable[[R], tuple[str, ...]] = lambda _: ()  # searched together with the user's own text
    has_status: bool = False  # it can be retracted, rejected and accepted, and its id ends in a short key
    can_be_typed: bool = True  # a new file in its folder becomes a page of this kind, not a note


def _entity_fields(entity: Entity) -> tuple[str, ...]:
    return (entity.name, *entity.aliases, entity.role, entity.type)


def _playbook_fields(playbook: Playbook) -> tuple[str, ...]:
    return tuple(part for step in (*playbook.steps, *playbook.pitfalls) for part in (step.text, step.command))


CLAIM = Kind(
    "claim",
    Claim,
    lambda claim: claim.text,
    "claims",
    "claim_page",
    "claim_page",
    "claim",
    lambda claim: (claim.text,),
    has_status=True,
)
ENTITY = Kind(
    "entity", Entity, lambda one: one.name, "entities", "entity_edits", "entity_page", "entity", _entity_fields
)
PLAYBOOK = Kind(
    "playbook",
    Playbook,
    lambda playbook: playbook.title,
    "playbooks",
    "playbook_page",
    "playbook_page",
    "playbook",
    _playbook_fields,
    has_status=True,
)
CONVERSATION = Kind(
    "conversation",
    Conversation,
    lambda chat: chat.label,
    "conversations",
    "transcript_page",
    "transcript_page",
    "message",
    can_be_typed=False,
)
NOTE = Kind("note", Note, lambda note: note.title, "notes", hit_type="note")
# One area of a large entity, and the page that a merged entity leaves. The record of each is that entity's id.
PART = Kind("part", str, str, reader="entity_edits", writer="entity_page")
REDIRECT = Kind("redirect", str, str, reader="entity_edits", writer="entity_page")

ALL: tuple[Kind, ...] = (CLAIM, ENTITY, PLAYBOOK, CONVERSATION, NOTE, PART, REDIRECT)

BY_NAME = {kind.name: kind for kind in ALL}
BY_FOLDER = {kind.folder: kind for kind in ALL if kind.folder}
RECORD_KINDS = tuple(kind.name for kind in BY_FOLDER.values())
GENERATED_KINDS = tuple(kind.name for kind in ALL if kind.writer)
KINDS_WITH_STATUS = tuple(kind.name for kind in ALL if kind.has_status)
HIT_TYPES = (*(kind.hit_type for kind in ALL if kind.hit_type), "reference")  # a reference is no page of the wiki
_BY_RECORD = {kind.record: kind for kind in BY_FOLDER.values()}


def kind_of(record: R) -> Kind[R]:
    return _BY_RECORD[type(record)]


def title_of(record: object) -> str:
    return kind_of(record).title(record)
