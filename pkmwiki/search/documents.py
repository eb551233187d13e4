"""Turn a page into the documents that search can hit."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from pkmwiki.kinds import ENTITY, PLAYBOOK, kind_of, title_of
from pkmwiki.language import groups, guess_language, message_language, stems
from pkmwiki.language.encoder import MOST_CHARACTERS
from pkmwiki.language.exchanges import exchange_texts, exchanges
from pkmwiki.model import (
    GAP,
    RETIRED,
    Claim,
    Conversation,
    Entity,
    Evidence,
    Finding,
    Message,
    Note,
    Page,
    Playbook,
    Shelf,
    conversation_key,
)
from pkmwiki.search.rows import Kind
from pkmwiki.search.terms import all_terms
from pkmwiki.search.tool_text import call_text, output_text

if TYPE_CHECKING:
    from pkmwiki.ontology import Ontology

PASSAGE_SIZE = 1500
_MAX_EVIDENCE = 50
_MOST_OF_A_QUESTION = 300  # characters
_LANGUAGE_SAMPLE = 4  # messages
_SHORTEST_MEANING = 30  # characters; between people, a shorter message means little on its own


class Document(NamedTuple):
    kind: Kind
    text: str  # what is searched
    stored: dict[str, Any]  # what a hit is made from
    keys: tuple[str, ...] = ()
    at: str | None = None
    speaker: str = ""
    people: tuple[str, ...] = ()  # the named speakers of its chat
    language: str = "en"
    exchange: int | None = None  # for a message, the number of its exchange in the chat
    meaning: str = ""  # what the encoder reads; the messages of an exchange share theirs
    findings: tuple[Finding, ...] = ()  # those of its chat's digest that quote it


def documents_of(shelf: Shelf, path: str, ontology: "Ontology | None" = None) -> Iterator[Document]:
    page = shelf.page(path)
    record = page.record
    if isinstance(record, Conversation):
        yield from _messages(shelf.transcript(path), page)
    elif isinstance(record, Claim):
        yield _in_its_language(_claim(record, page, ontology))
    elif isinstance(record, Entity):
        yield _entity(record, page, ontology)
    elif isinstance(record, Playbook):
        if record.status != "proposed":
            yield _playbook(record, page)
    else:
        # A note, or any kind of page that needs no document of its own.
        text = "\n".join((*kind_of(record).search_fields(record), page.own_text))
        yield from _note(Note(record.id, title_of(record), record.scope), page._replace(own_text=text))


def _stored(page: Page, hit_id: str, title: str, text: str, **more: Any) -> dict[str, Any]:
    return {"id": hit_id, "title": title, "text": text, "path": page.path, "scope": page.record.scope, **more}


def _cited(evidence: Evidence) -> dict[str, str]:
    return {"source": evidence.source, "conversation": evidence.conversation, "message": evidence.message}


def _joined(*parts: str) -> str:
    return "\n".join(dict.fromkeys(part.strip() for part in parts if part.strip()))


def _in_its_language(document: Document) -> Document:
    return document._replace(language=guess_language(document.text) or "en")


def _kind_of(message: Message) -> Kind:
    if message.role == "tool" or not message.text.strip():
        return Kind.TOOL
    if message.origin in ("", "instructions"):
        return {"user": Kind.USER, "assistant": Kind.ASSISTANT}.get(message.role, Kind.PASTED)
    return Kind.PASTED


def _cures(chat: Conversation, head: Conversation) -> dict[int, str]:
    """For the position of each try that failed, the id of the later reply that the user said worked."""
    confirmed = [one for one in head.digest.findings if one.confirmed and one.about and one.about.role == "user"]
    places = {message.id: at for at, message in enumerate(chat.messages)} if confirmed else {}
    return {
        at: f"{chat.key}#{one.passage.message}"
        for one in confirmed
        if one.about
        for at in range(places.get(one.about.message, len(places)), places.get(one.passage.message, 0))
    }


def _messages(chat: Conversation, page: Page) -> Iterator[Document]:
    head = page.record if isinstance(page.record, Conversation) else chat
    title = head.label
    people = tuple({message.name: None for message in chat.messages if message.name and message.role == "user"})
    kinds = [_kind_of(message) for message in chat.messages]
    spoken = [message.text for message, kind in zip(chat.messages, kinds, strict=True) if kind <= Kind.ASSISTANT]
    usual = max(known, key=known.count) if (known := _languages(spoken[:_LANGUAGE_SAMPLE])) else "en"
    documents, cures = [], _cures(chat, head)
    for number, (positions, meaning) in enumerate(zip(exchanges(chat.messages), exchange_texts(chat), strict=True)):
        question = next((chat.messages[at].text for at in positions if kinds[at] is Kind.USER), "")
        language = message_language(question, usual)
        for at in positions:
            message, kind = chat.messages[at], kinds[at]
            said = output_text(message) if message.role == "tool" else message.text.strip()
            text = "\n".join(filter(None, (said, *map(call_text, message.tool_calls))))
            if not text.strip(GAP):
                continue
            hit_id, speaker = f"{chat.key}#{message.id}", message.name if kind is Kind.USER else ""
            evidence = [{"source": chat.source, "conversation": chat.id, "message": message.id}]
            stored = _stored(page, hit_id, title, text, role=message.role, speaker=speaker, evidence=evidence)
            if kind is Kind.ASSISTANT:
                stored |= {"prose": len(said), "asked": question[:_MOST_OF_A_QUESTION]}
                stored |= {"cure": cures[at]} if at in cures else {}
            document = Document(kind, text, stored, (hit_id,), message.at or chat.started_at, speaker, people)
            documents.append(
                document._replace(
                    language="en" if kind is Kind.TOOL else language,
                    exchange=number,
                    meaning="" if people and len(said) < _SHORTEST_MEANING else meaning,
                    findings=tuple(one for one in head.digest.findings if one.passage.message == message.id),
                )
            )
    # The dialogue comes first, so that a turn's neighbours are turns and not the tool runs between them.
    documents.sort(key=lambda document: document.kind > Kind.ASSISTANT)
    if documents:
        named = [f"title {term}" for term in all_terms(title, usual)]
        filed = [f"filed {topic}" for topic in head.topics]
        documents[0] = documents[0]._replace(keys=(*documents[0].keys, *named, *filed))
    yield from documents
    if page.own_text.strip():
        yield from _note(Note(chat.key, title, chat.scope), page)


def _languages(texts: list[str]) -> list[str]:
    return list(filter(None, map(guess_language, texts)))


def _property_words(claim: Claim, ontology: "Ontology | None") -> str:
    """What people call the claim's property. A claim that says "sister" is not also indexed under "brother"."""
    names = [claim.predicate, *groups("search.property").get(claim.predicate, ())]
    if ontology and claim.predicate and (known := ontology.properties.get(claim.predicate)):
        text = claim.text.casefold()
        said = [noun for noun in known.nouns if noun in text]
        names += [known.label, *(said or known.nouns)]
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
        quotes=list({item.quote: None for item in evidence}) if claim.status in RETIRED else [],
        entities=claim.entities,
        may_be_outdated=bool(claim.outdated_by),
        superseded_by=claim.superseded_by,
        said_at=claim.said_at,
        retired_at=claim.retired_at,
        sayings=[(item.at or "", item.position) for item in evidence],
        valid_from=claim.valid_from,
        valid_until=claim.valid_until,
    )
    keys = (claim.id, *(f"about {entity}" for entity in claim.entities), *(f"cites {key}" for key in messages))
    speaker = "" if claim.speaker in claim.text else claim.speaker
    # These let "where do I live" find "I moved to Ghent", and "my plans" find a plan.
    asked_by = _property_words(claim, ontology)
    keys += tuple(f"states {term}" for term in stems(asked_by))
    labels = f"{asked_by} {'' if claim.kind == 'fact' else claim.kind}"
    text = _joined(speaker, claim.text, page.own_text, labels)
    return Document(Kind.CLAIM, text, stored, keys, claim.said_at, meaning=claim.text)


def _entity(entity: Entity, page: Page, ontology: "Ontology | None") -> Document:
    # Its claims and its lead are left out: they may be of other scopes, so each search gathers them anew.
    names = (entity.name, *entity.aliases)
    stored = _stored(
        page, entity.id, entity.name, page.own_text.strip(), names=names, entity_type=entity.type, role=entity.role
    )
    types = ontology.ancestors(entity.type) if ontology else (entity.type,)
    keys = (entity.id, *(f"type {name}" for name in types))
    return Document(Kind.ENTITY, _joined(*ENTITY.search_fields(entity), page.own_text), stored, keys)


def _playbook(playbook: Playbook, page: Page) -> Document:
    evidence = sorted((item for run in playbook.runs for item in run.evidence), key=lambda item: item.order)
    cited = [_cited(item) for item in evidence[-_MAX_EVIDENCE:]]
    text = _joined(*PLAYBOOK.search_fields(playbook), page.own_text)
    stored = _stored(page, playbook.id, playbook.title, text, status=playbook.status, evidence=cited)
    goals = _joined(*(run.goal for run in playbook.runs))
    at = min((item.at for item in evidence if item.at), default=None)
    whole = f"{playbook.title}\n{goals}\n{text}"
    return Document(Kind.PLAYBOOK, whole, stored, (playbook.id,), at, meaning=whole[:MOST_CHARACTERS])


def _note(note: Note, page: Page) -> Iterator[Document]:
    kind = Kind.REFERENCE if note.id.startswith("reference/") else Kind.NOTE
    for passage in _passages(page.own_text.lstrip().removeprefix(f"# {note.title}\n")):
        text, stored = f"{note.title}\n{passage}", _stored(page, note.id, note.title, passage)
        yield _in_its_language(Document(kind, text, stored, (note.id,), meaning=text[:MOST_CHARACTERS]))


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
