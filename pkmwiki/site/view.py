"""The visible records, indexed, and the small pieces of plain data that templates show for them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pkmwiki.model import (
    LEDGER_SOURCES,
    LIVE,
    ME,
    RETIRED,
    Claim,
    Conversation,
    Evidence,
    Problem,
    Shelf,
    conversation_key,
    newest_first,
)
from pkmwiki.ontology import Ontology
from pkmwiki.scopes import Scope
from pkmwiki.site.addresses import address_of, href, unnamed_address
from pkmwiki.site.checks import Checks
from pkmwiki.site.formatting import label, plural, source_name, speaker
from pkmwiki.site.graph_data import Graph
from pkmwiki.site.own_text import OwnTexts
from pkmwiki.site.privacy import Selection, playbook_evidence
from pkmwiki.text import digest, message_anchor, shortened, slug
from pkmwiki.topics import overview

# Each has a colour of its own; every other type shares one.
FAMILIES = ("person", "organization", "place", "project", "tool", "pet", "event", "topic")
_LONGEST_NAME = 6  # in words
_PLAIN_NAME = re.compile(r"[A-Za-z][a-z0-9 _-]{0,40}")
_LEDGER_WORDS = {"remember": "Saved with remember", "edit": "Written by hand"}


class Snapshot(NamedTuple):
    """A wiki at one moment."""

    shelf: Shelf
    ontology: Ontology
    title: str = "Memory"
    check: Callable[[], Sequence[Problem]] = tuple
    search: Callable[[str], Sequence[Mapping[str, Any]]] | None = None  # gives the hits of `pkmwiki search`


class PageData(NamedTuple):
    """A page before it is rendered."""

    section: str
    template: str
    title: str
    context: Mapping[str, object]
    scripts: tuple[str, ...] = ()


Routes = dict[str, Callable[[], PageData]]


class Link(NamedTuple):
    text: str
    url: str = ""  # empty when there is no page to lead to
    note: str = ""
    family: str = ""
    total: int = 0


class Row(NamedTuple):
    """A claim in a list."""

    text: str
    url: str
    status: str
    at: str | None
    retired_at: str | None
    last_day: str | None  # the browser says whether it has passed, so that no page depends on the day of the build
    tags: tuple[str, ...]


class Source(NamedTuple):
    """A quote with who said it, and where."""

    text: str
    who: str
    at: str | None
    source: str
    title: str  # of the conversation
    url: str  # of the words in the transcript
    reported: bool
    derived: tuple[tuple[str, str], ...]


def quote_key(evidence: Evidence) -> str:
    """Tells apart the quotes from one message."""
    return f"{evidence.offset}-{len(evidence.quote)}"


def list_address(*names: str) -> str:
    """The first page of a list. Names may be any text."""
    safe = [
        slug(name) if _PLAIN_NAME.fullmatch(name) else f"{slug(name, 30)}-{digest(name, length=6)}" for name in names
    ]
    return f"browse/{'/'.join(safe)}.html"


def area_address(area: str, *within: str) -> str:
    """The list of an area's claims. The first release called areas topics, and its addresses stay."""
    return list_address(*within, "topics", area)


class View:
    def __init__(self, snapshot: Snapshot, root: Path, *, public: bool, earlier: "View | None" = None) -> None:
        self.ontology, self.public = snapshot.ontology, public
        self.selection = selection = Selection(snapshot.shelf, public=public)
        self.claims, self.entities = selection.claims, selection.entities
        self.playbooks, self.conversations, self.notes = selection.playbooks, selection.conversations, selection.notes
        self.checks: Checks = Checks(tuple if public else snapshot.check, earlier.checks if earlier else None)
        self.history = () if public else snapshot.shelf.history()
        self.addresses = {
            key: unnamed_address(key) if key in selection.unnamed else address_of(page.path)
            for key, page in selection.pages.items()
        }
        self.own_texts = OwnTexts(selection, self.addresses, root)
        self.root = root
        self.pictures: dict[str, Path] = {}  # by address; those of the chats that have been rendered so far
        self.chats = overview.newest_first(self.conversations.values())
        self.claims_by_date = newest_first(self.claims.values())
        self.live_claims = [claim for claim in self.claims_by_date if claim.status in LIVE]
        self.claims_about: dict[str, list[Claim]] = defaultdict(list)
        for claim in self.claims_by_date:
            for entity_id in self.entities_of(claim):
                self.claims_about[entity_id].append(claim)

    def entities_of(self, claim: Claim) -> list[str]:
        return [key for key in dict.fromkeys((claim.subject, *claim.entities)) if key in self.entities]

    @cached_property
    def claim_counts(self) -> Counter[str]:
        """How many live claims there are about each entity."""
        return Counter(key for claim in self.live_claims for key in self.entities_of(claim))

    @cached_property
    def filed(self) -> dict[str, list[Conversation]]:
        """The chats of each topic, newest first. The topic with most comes first."""
        filed: dict[str, list[Conversation]] = defaultdict(list)
        for chat in self.chats:
            for key in chat.topics:
                filed[key].append(chat)
        return dict(sorted(filed.items(), key=lambda pair: (-len(pair[1]), pair[0])))

    @cached_property
    def ranked_entities(self) -> list[str]:
        def rank(key: str) -> tuple[bool, int, str, str]:
            return key != ME, -self.claim_counts[key] - len(self.filed.get(key, ())), self.title(key).casefold(), key

        return sorted(self.entities, key=rank)

    @cached_property
    def graph(self) -> Graph:
        return Graph(self)

    @cached_property
    def quoted_by(self) -> dict[str, list[tuple[str, Evidence]]]:
        """For each conversation, the claims and playbooks that quote it."""
        by_chat: dict[str, list[tuple[str, Evidence]]] = defaultdict(list)
        quoted = [(claim.id, evidence) for claim in self.claims.values() for evidence in claim.evidence]
        quoted += [(key, evidence) for key, book in self.playbooks.items() for evidence in playbook_evidence(book)]
        for key, evidence in quoted:
            by_chat[conversation_key(evidence.source, evidence.conversation)].append((key, evidence))
        return by_chat

    @cached_property
    def linked_from(self) -> dict[str, list[str]]:
        """For each page, the pages whose own text links to it."""
        sources: dict[str, list[str]] = defaultdict(list)
        for key, own_text in self.own_texts.by_id.items():
            for target in own_text.links:
                sources[target].append(key)
        return sources

    @cached_property
    def playbooks_by_name(self) -> dict[str, list[str]]:
        """Each playbook under its projects and under every run of words in its title, without case."""
        found: dict[str, list[str]] = defaultdict(list)
        for key, playbook in self.playbooks.items():
            words = playbook.title.casefold().split()
            names = {" ".join(words[at : at + n + 1]) for at in range(len(words)) for n in range(_LONGEST_NAME)}
            for name in names | {run.project.casefold() for run in playbook.runs}:
                found[name].append(key)
        return found

    def url(self, key: str) -> str:
        return href(self.addresses[key]) if key in self.addresses else ""

    def family(self, type_name: str) -> str:
        return next((name for name in self.ontology.ancestors(type_name) if name in FAMILIES), "other")

    def title(self, key: str) -> str:
        if key in self.claims:
            return self.claims[key].text
        if key in self.entities:
            return self.entities[key].name
        if chat := self.conversations.get(key):
            return chat.label
        return (self.playbooks.get(key) or self.notes[key]).title.strip() or "Untitled"

    def link(self, key: str, note: str = "") -> Link:
        if entity := self.entities.get(key):
            kind = "" if key == ME else entity.role or entity.type.replace("_", " ")
            kind += f" · {plural(len(self.filed[key]), 'chat')}" if key in self.filed else ""
            return Link(entity.name, self.url(key), note or kind, self.family(entity.type), self.claim_counts[key])
        return Link(shortened(self.title(key), 200), self.url(key), note)

    def predicate_label(self, predicate: str) -> str:
        found = self.ontology.properties.get(predicate)
        return label(found.label if found else predicate)

    def value(self, claim: Claim) -> Link | None:
        """What a claim gives as its property's value: an entity, or a literal that leads to the claim."""
        if claim.object in self.entities:
            return self.link(claim.object)
        if not claim.predicate or not claim.object or claim.object.startswith("entity/"):
            return None
        return Link(claim.object, self.url(claim.id))

    def row(self, claim: Claim) -> Row:
        tags = [claim.speaker] if claim.speaker else []
        if Scope.parse(claim.scope).is_project:
            tags.append(self.selection.redactor.text(Scope.parse(claim.scope).name))
        if claim.is_report:
            tags.append("agent’s report")
        if any(key in self.claims for key in claim.outdated_by):
            tags.append("may be outdated")
        last_day = claim.valid_until or (claim.valid_from if claim.kind == "plan" else None)
        retired_at = claim.retired_at if claim.status in RETIRED else None
        return Row(claim.text, self.url(claim.id), claim.status, claim.said_at, retired_at, last_day, tuple(tags))

    def rows(self, claim_ids: Iterable[str]) -> list[Row]:
        return [self.row(self.claims[key]) for key in claim_ids if key in self.claims]

    def quote(self, evidence: Evidence, name: str = "") -> Source:
        key = conversation_key(evidence.source, evidence.conversation)
        reported = evidence.standing == "reported"
        who = "An agent" if reported else speaker(evidence.role, name if evidence.role == "user" else "")
        title = url = ""
        if evidence.source not in LEDGER_SOURCES and key in self.conversations:
            title = shortened(self.title(key), 90)
            url = f"{self.url(key)}?quote={quote_key(evidence)}#{message_anchor(evidence.message)}"
        source = _LEDGER_WORDS.get(evidence.source) or source_name(evidence.source)
        return Source(evidence.quote, who, evidence.at, source, title, url, reported, evidence.derived)

    def by_area(self, claims: Iterable[Claim]) -> dict[str, list[Claim]]:
        """Claims by area, such as Work, in the ontology's order."""
        groups: dict[str, list[Claim]] = {area: [] for area in self.ontology.areas}
        for claim in claims:
            groups.setdefault(claim.area or "Other", []).append(claim)
        return {area: group for area, group in groups.items() if group}

    def page_context(self, key: str) -> dict[str, object]:
        """What every record's page shows: the file to edit, the user's own text, and the pages that link here."""
        own_text = self.own_texts.by_id.get(key)
        return {
            "path": "" if key in self.selection.unnamed else self.selection.pages[key].path,
            "own_text": own_text.html if own_text else "",
            "linked_from": [self.link(source) for source in self.linked_from.get(key, ()) if source != key],
        }
