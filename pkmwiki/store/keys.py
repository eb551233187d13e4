"""The keys under which the catalog finds a page: the ids of the pages that it links to, and a few more."""

from pkmwiki.model import LEDGER_SOURCES, ME, Claim, Conversation, Entity, Evidence, Playbook, conversation_key
from pkmwiki.store.pages.stored import READER, Stored

UNREAD = "unread"  # a chat with messages that extraction has not seen
OLD_READER = "old reader"  # a chat that an earlier version of extraction read
PROJECT, SHORT_ID = "project:", "key:"


def short_id(claim_key: str) -> str:
    return SHORT_ID + claim_key


def project(name: str) -> str:
    return PROJECT + name


def relation(entity_id: str) -> str:
    """Finds the current claims that relate an entity to another."""
    return f"relation:{entity_id}"


def related_by(claim: Claim) -> tuple[str, ...]:
    """The entities that a claim may relate: by its predicate, or by a role such as that of "my mom Greta"."""
    first = claim.mentions[0] if claim.mentions else None
    if first and first.named and first.type == "person" and first.role not in ("", "colleague"):
        return claim.entities
    return (claim.subject, claim.object) if claim.object in claim.entities else ()


def cited(source: str, conversation: str) -> str:
    """The id of the chat or ledger entry that some evidence comes from."""
    return f"entry/{conversation}" if source in LEDGER_SOURCES else conversation_key(source, conversation)


def source(item: Evidence) -> str:
    return cited(item.source, item.conversation)


def links(record: object) -> set[str]:
    """The ids of the pages that a record's page links to, apart from the lists on an entity's page."""
    if isinstance(record, Claim):
        related = (*record.supersedes, *record.superseded_by, *record.disputes, *record.outdated_by)
        return {*(record.entities or (ME,)), *related} | set(map(source, record.evidence))
    if isinstance(record, Entity):
        inferred = {key for found in record.inferred for key in (found.object, *found.premises)}
        return (
            inferred
            | {key for one in record.lead for key in one.claims}
            | {key for one in record.article for key in one.claims}
        )
    if isinstance(record, Playbook):
        return {source(item) for run in record.runs for item in run.evidence}
    if isinstance(record, Conversation):
        return set(record.topics)
    return {record} if isinstance(record, str) else set()


def of_record(record: object) -> set[str]:
    found = links(record)
    if isinstance(record, Claim):
        found.add(short_id(record.key))
        if record.status == "current":
            found.update(map(relation, related_by(record)))
    elif isinstance(record, Conversation) and record.project:
        found.add(project(record.project))
    return found


def of_page(page: Stored) -> set[str]:
    is_unread = page.version and page.read < page.version.messages
    marks = {UNREAD: is_unread, OLD_READER: page.read and page.reader < READER}
    return of_record(page.record) | {key for key, applies in marks.items() if applies}
