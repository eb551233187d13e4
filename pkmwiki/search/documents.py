"""Turn a page into the documents that search can hit."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from pkmwiki.model import (
    GAP,
    Claim,
    Conversation,
    Entity,
    Evidence,
    Message,
    Note,
    Page,
    Playbook,
    Shelf,
    conversation_key,
)
from pkmwiki.search.facets import facets_told, has_facet
from pkmwiki.search.layout import Kind

if TYPE_CHECKING:
    from pkmwiki.ontology import Ontology

PASSAGE_SIZE = 1500
_MAX_EVIDENCE = 50


class Document(NamedTuple):
    kind: Kind
    text: str  # what is searched
    stored: dict[str, Any]  # what a hit is made from
    keys: tuple[str, ...] = ()
    at: str | None = None
    speaker: str = ""
    people: tuple[str, ...] = ()  # the named speakers of its chat


def documents_of(shelf: Shelf, path: str, ontology: "Ontology | None" = None) -> Iterator[Document]:
    page = shelf.page(path)
    record = page.record
    if isinstance(record, Conversation):
        yield from _messages(shelf.transcript(path), page)
    elif isinstance(record, Claim):
        if record.status != "proposed":
            yield _claim(record, page, ontology)
    elif isinstance(record, Entity):
        yield _entity(record, page)
    elif isinstance(record, Playbook):
        if record.status != "proposed":
            yield _playbook(record, page)
    else:
        yield from _note(record, page)


def _stored(page: Page, hit_id: str, title: str, text: str, **more: Any) -> dict[str, Any]:
    return {"id": hit_id, "title": title, "text": text, "path": page.path, "scope": page.record.scope, **more}


def _cited(evidence: Evidence) -> dict[str, str]:
    return {"source": evidence.source, "conversation": evidence.conversation, "message": evidence.message}


def _joined(*parts: str) -> str:
    return "\n".join(dict.fromkeys(part.strip() for part in parts if part.strip()))


def _kind_of(message: Message) -> Kind:
    if message.origin in ("", "instructions") and message.text.strip():
        return {"user": Kind.USER, "assistant": Kind.ASSISTANT}.get(message.role, Kind.MACHINE)
    return Kind.MACHINE


def _messages(chat: Conversation, page: Page) -> Iterator[Document]:
    people = tuple({message.name: None for message in chat.messages if message.name and message.role == "user"})
    title = chat.title or "Untitled chat"
    # The dialogue comes first, so that a turn's neighbours are turns and not the tool runs between them.
    for message in sorted(chat.messages, key=lambda message: _kind_of(message) is Kind.MACHINE):
        text = _joined(message.text, *(f"{call.name} {call.arguments}" for call in message.tool_calls))
        if not text.strip(GAP):
            continue
        kind, hit_id = _kind_of(message), f"{chat.key}#{message.id}"
        speaker = message.name if kind is Kind.USER else ""
        evidence = [{"source": chat.source, "conversation": chat.id, "message": message.id}]
        stored = _stored(page, hit_id, title, text, role=message.role, speaker=speaker, evidence=evidence)
        yield Document(kind, text, stored, (hit_id,), message.at or chat.started_at, speaker, people)
    if page.own_text.strip():
        yield from _note(Note(chat.key, title, chat.scope), page)


def _property_words(predicate: str, ontology: "Ontology | None") -> str:
    """What people call a property. A facet speaks for those whose nouns are no synonyms, as "sister" and "brother"."""
    names = [predicate]
    if ontology and predicate and not has_facet(predicate) and (known := ontology.properties.get(predicate)):
        names += [known.label, *known.nouns]
    return " ".join(dict.fromkeys(" ".join(names).replace("_", " ").replace("-", " ").split()))


def _claim(claim: Claim, page: Page, ontology: "Ontology | None") -> Document:
    evidence = sorted(claim.evidence, key=lambda item: item.order)[-_MAX_EVIDENCE:]
    messages = [f"{conversation_key(item.source, item.conversation)}#{item.message}" for item in evidence]
    stored = _stored(
        page,
        claim.id,
        claim.text,
        _joined(claim.text, page.own_text),
        status=claim.status,
        kind=claim.kind,
        speaker=claim.speaker,
        reported=all(item.standing == "reported" for item in evidence),
        evidence=[_cited(item) for item in evidence],
        messages=messages,
        entities=claim.entities,
        has_property=bool(claim.predicate),
        superseded_by=claim.superseded_by,
        said_at=claim.said_at,
        retired_at=claim.retired_at,
        sayings=[(item.at or "", item.position) for item in evidence],
        valid_from=claim.valid_from,
        valid_until=claim.valid_until,
    )
    keys = (claim.id, *(f"about {entity}" for entity in claim.entities), *(f"cites {key}" for key in messages))
    keys += tuple(f"{how} {facet}" for facet, how in sorted(facets_told(claim)))
    speaker = "" if claim.speaker in claim.text else claim.speaker
    # These let "where do I live" find "I moved to Ghent", and "my plans" find a plan.
    labels = f"{_property_words(claim.predicate, ontology)} {'' if claim.kind == 'fact' else claim.kind}"
    return Document(Kind.CLAIM, _joined(speaker, claim.text, page.own_text, labels), stored, keys, claim.said_at)


def _entity(entity: Entity, page: Page) -> Document:
    # Its claims and its lead are left out: they may be of other scopes, so each search gathers them anew.
    names = (entity.name, *entity.aliases)
    stored = _stored(
        page, entity.id, entity.name, page.own_text.strip(), names=names, entity_type=entity.type, role=entity.role
    )
    return Document(Kind.ENTITY, _joined(*names, entity.role, entity.type, page.own_text), stored, (entity.id,))


def _playbook(playbook: Playbook, page: Page) -> Document:
    steps = [part for step in (*playbook.steps, *playbook.pitfalls) for part in (step.text, step.command)]
    evidence = sorted((item for run in playbook.runs for item in run.evidence), key=lambda item: item.order)
    cited = [_cited(item) for item in evidence[-_MAX_EVIDENCE:]]
    text = _joined(*steps, page.own_text)
    stored = _stored(page, playbook.id, playbook.title, text, status=playbook.status, evidence=cited)
    goals = _joined(*(run.goal for run in playbook.runs))
    at = min((item.at for item in evidence if item.at), default=None)
    return Document(Kind.PLAYBOOK, f"{playbook.title}\n{goals}\n{text}", stored, (playbook.id,), at)


def _note(note: Note, page: Page) -> Iterator[Document]:
    kind = Kind.REFERENCE if note.id.startswith("reference/") else Kind.NOTE
    for passage in _passages(page.own_text.lstrip().removeprefix(f"# {note.title}\n")):
        yield Document(kind, f"{note.title}\n{passage}", _stored(page, note.id, note.title, passage), (note.id,))


def _passages(text: str) -> Iterator[str]:
    """Cut at headings and blank lines where possible. An empty text is one empty passage, found by its title."""
    start = 0
    while len(text) - start > PASSAGE_SIZE:
        window = start + PASSAGE_SIZE // 4, start + PASSAGE_SIZE
        cuts = (text.rfind(mark, *window) for mark in ("\n#", "\n\n", "\n", ". ", "。", " "))
        end = next((cut + 1 for cut in cuts if cut > 0), window[1])
        yield text[start:end].strip()
        start = end
    yield text[start:].strip()
