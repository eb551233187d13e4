"""The one filter between a wiki and its site. Pages, search data and graph data are made from its result alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce

from pkmwiki.extraction.entities.lexicon import is_also_a_word, name_parts
from pkmwiki.kinds import RECORD_KINDS
from pkmwiki.model import (
    LEDGER_SOURCES,
    ME,
    USER,
    Claim,
    Conversation,
    Correction,
    Entity,
    Evidence,
    Note,
    Page,
    Playbook,
    Problem,
    Shelf,
    conversation_key,
)
from pkmwiki.scopes import Scope
from pkmwiki.site.redaction import Redactor
from pkmwiki.text import slug
from pkmwiki.topics.sample import mentions

_SETTINGS_FILES = frozenset({"", "pkmwiki.yaml", "ontology.yaml"})
_NAMED_TYPES = ("person", "pet", "project")


def record_id(page: Page) -> str:
    return page.record.key if isinstance(page.record, Conversation) else page.record.id


def playbook_evidence(playbook: Playbook) -> Iterator[Evidence]:
    for run in playbook.runs:
        yield from run.evidence
        for step in (*run.steps, *run.pitfalls):
            yield from step.evidence


def _marked_private(page: Page) -> bool:
    # A misspelt value was meant to restrict, so it does.
    return page.visibility not in ("", "public")


def _restricted(page: Page) -> bool:
    return _marked_private(page) or not (page.record.scope == USER or Scope.parse(page.record.scope).is_project)


class Selection:
    """The records that the site may show, with every trace of the others taken out."""

    def __init__(self, shelf: Shelf, *, public: bool) -> None:
        self._shelf, self.public = shelf, public
        self._all = [page for kind in RECORD_KINDS for page in shelf.pages(kind)]
        self.pages: dict[str, Page] = {}
        # Pages whose file name gives something away. They get an address that does not.
        self.unnamed: set[str] = set()
        self._hidden_aliases: set[str] = set()
        private = [page.record for page in self._all if isinstance(page.record, Entity) and _marked_private(page)]
        self._private_entities = {entity.id for entity in private}
        # A conversation that cannot be read may be a private one, so only those known to be open count.
        chats = [page for page in self._all if isinstance(page.record, Conversation)]
        self._open_chats = {record_id(page) for page in chats if not self._is_withheld_chat(page)}
        self._filed: dict[str, list[Page]] = defaultdict(list)
        for page in chats:
            for key in getattr(page.record, "topics", ()):
                self._filed[key].append(page)
        private = [entity for entity in private if entity.id not in self._filed or self._is_proper_name(entity)]
        names = self._names_of(private)
        self._names = Redactor(names, ())
        withheld = {record_id(page) for page in self._all if self._is_withheld(page)}
        self.redactor = Redactor(names, self._quotes_of(withheld | self._quoted_within_public()))
        shown = [page for page in self._all if record_id(page) not in withheld and self._is_offered(page)]
        self.claims = self._select_claims(shown)
        self.entities = self._select_entities(shown)
        self.playbooks: dict[str, Playbook] = {}
        self.conversations: dict[str, Conversation] = {}
        self.notes: dict[str, Note] = {}
        for page in shown:
            self._admit(page)
        self.hidden = [page for page in self._all if record_id(page) not in self.pages]

    def _is_withheld_chat(self, page: Page) -> bool:
        return _restricted(page) or not self._private_entities.isdisjoint(getattr(page.record, "topics", ()))

    def _is_proper_name(self, topic: Entity) -> bool:
        """A private topic such as "prompt" must not blank that word everywhere, unless a claim uses it as a name."""
        claims = (
            page.record for page in self._all if isinstance(page.record, Claim) and topic.id in page.record.entities
        )
        names = {name.casefold() for name in (topic.name, *topic.aliases)}
        mentioned = (mention for claim in claims for mention in claim.mentions)
        return topic.type in _NAMED_TYPES or any(one.named and one.name.casefold() in names for one in mentioned)

    def _is_named_by_hidden_chats(self, topic: Entity) -> bool:
        """Whether the topic's name would give away what only its hidden chats say."""

        def name_it(pages: Sequence[Page]) -> bool:
            return any(mentions(self._shelf.transcript(page.path), (topic.name, *topic.aliases)) for page in pages)

        hidden = [page for page in self._filed.get(topic.id, ()) if record_id(page) not in self._open_chats]
        shown = [page for page in self._filed.get(topic.id, ()) if record_id(page) in self._open_chats]
        return bool(hidden) and (not shown or (not name_it(shown) and name_it(hidden)))

    def _names_of(self, private: list[Entity]) -> dict[str, bool]:
        """The names to blank, and whether each is an ordinary word too. Not a surname that an open page shares."""
        entities = (page.record for page in self._all if isinstance(page.record, Entity))
        shared = {
            word for one in entities if one.id not in self._private_entities for word in one.name.casefold().split()
        }
        names = {part: is_word for one in private for part, is_word in name_parts(one, but=shared).items()}
        whole = (name for entity in private for name in (entity.name, *entity.aliases) if name.casefold() != "me")
        return names | {name: is_also_a_word(name) for name in whole}

    def _is_open(self, evidence: Evidence) -> bool:
        source = evidence.source
        return source in LEDGER_SOURCES or conversation_key(source, evidence.conversation) in self._open_chats

    def _is_withheld(self, page: Page) -> bool:
        """Whether the page is private in itself, or is about something that is."""
        record = page.record
        if self._is_withheld_chat(page) if isinstance(record, Conversation) else _restricted(page):
            return True
        if isinstance(record, Claim):
            about = (record.subject, record.object, *record.entities)
            return not self._private_entities.isdisjoint(about) or self._names.names_someone(record.text)
        if isinstance(record, Playbook):
            steps = (*record.steps, *record.pitfalls)
            words = [record.title, *(step.text for step in steps), *(step.command for step in steps)]
            words += [value for parameter in record.parameters for value in parameter.values]
            return any(map(self._names.names_someone, words))
        return isinstance(record, Entity) and self._names.names_someone(record.name)

    def _is_offered(self, page: Page) -> bool:
        record = page.record
        if self.public and (page.visibility != "public" or isinstance(record, Conversation)):
            return False
        if isinstance(record, Claim):
            return any(map(self._is_open, record.evidence))
        # A playbook blends its runs, so one hidden run hides it.
        return not isinstance(record, Playbook) or all(map(self._is_open, playbook_evidence(record)))

    def _quoted_within_public(self) -> set[str]:
        """The unmarked claims whose words are a part of a public claim's quote."""
        shown: dict[tuple[str, str], list[Evidence]] = defaultdict(list)
        unmarked: list[Claim] = []
        for page in self._all if self.public else ():
            if isinstance(page.record, Claim) and page.visibility == "public":
                for item in page.record.evidence:
                    shown[item.conversation, item.message].append(item)
            elif isinstance(page.record, Claim):
                unmarked.append(page.record)
        return {
            claim.id
            for claim in unmarked
            for item in claim.evidence
            for wider in shown.get((item.conversation, item.message), ())
            if item.offset < wider.offset + len(wider.quote) and wider.offset < item.offset + len(item.quote)
        }

    def _quotes_of(self, withheld: set[str]) -> Iterator[tuple[Evidence, list[str]]]:
        """Each withheld quote in an open chat, with its value and the names that only withheld claims have."""
        records = [page.record for page in self._all] if withheld else []
        openly_named = {key for r in records if isinstance(r, Claim) and r.id not in withheld for key in r.entities}
        secret_names = {r.id: _short_names(r) for r in records if isinstance(r, Entity) and r.id not in openly_named}
        for record in records:
            if isinstance(record, Claim) and record.id in withheld:
                names = [name for key in record.entities if key != ME for name in secret_names.get(key, ())]
                yield from ((item, [record.reading.value, *names]) for item in record.evidence if self._is_open(item))
            elif isinstance(record, Playbook) and record.id in withheld:
                yield from ((item, []) for item in playbook_evidence(record) if self._is_open(item))

    def _select_claims(self, shown: Sequence[Page]) -> dict[str, Claim]:
        claims = {page.record.id: page.record for page in shown if isinstance(page.record, Claim)}
        for claim in claims.values():
            if self.redactor.active or not all(map(self._is_open, claim.evidence)):
                evidence = tuple(self.redactor.evidence(item) for item in claim.evidence if self._is_open(item))
                said_at = claim.said_at
                if len(evidence) < len(claim.evidence):
                    said_at = min((item.at for item in evidence if item.at), default=None)
                claims[claim.id] = claim._replace(evidence=evidence, said_at=said_at)
        return claims

    def _select_entities(self, shown: Sequence[Page]) -> dict[str, Entity]:
        seen: dict[str, list[Claim]] = defaultdict(list)
        unseen: dict[str, list[Claim]] = defaultdict(list)
        for page in self._all:
            if isinstance(claim := page.record, Claim):
                for entity_id in {claim.subject, *claim.entities}:
                    (seen if claim.id in self.claims else unseen)[entity_id].append(claim)
        entities: dict[str, Entity] = {}
        for page in shown:
            if isinstance(entity := page.record, Entity):
                if entity.id not in unseen:
                    if entity.id in seen or page.visibility == "public" or not self._is_named_by_hidden_chats(entity):
                        entities[entity.id] = entity
                elif entity.id in seen or entity.id == ME or page.visibility == "public":
                    keep_name = page.visibility == "public"
                    entities[entity.id] = self._without(entity, seen[entity.id], unseen[entity.id], keep_name)
        for entity in entities.values():
            entities[entity.id] = entity._replace(
                aliases=tuple(alias for alias in entity.aliases if not self._names.names_someone(alias)),
                corrections=self._corrections(entity),
                inferred=tuple(
                    relation
                    for relation in entity.inferred
                    if relation.subject in entities and relation.object in entities and self._has(relation.premises)
                ),
                lead=tuple(
                    sentence
                    for sentence in entity.lead
                    if self._has(sentence.claims) and not self._names.names_someone(sentence.text)
                ),
                article=tuple(
                    sentence
                    for sentence in entity.article
                    if self._has(sentence.claims) and not self._names.names_someone(sentence.text)
                ),
            )
        return entities

    def _corrections(self, project: Entity) -> tuple[Correction, ...]:
        """The owner's lines in a briefing may repeat its logs. They are blanked alike, and go if a log is hidden."""
        logs = [record_id(page) for page in self._filed.get(project.id, ())] if project.corrections else []
        if self.public or not self._open_chats.issuperset(logs):
            return tuple(one for one in project.corrections if not one.text)
        return tuple(one._replace(text=reduce(self.redactor.text, logs, one.text)) for one in project.corrections)

    def _has(self, claim_ids: Sequence[str]) -> bool:
        return all(claim_id in self.claims for claim_id in claim_ids)

    def _without(self, entity: Entity, seen: Sequence[Claim], unseen: Sequence[Claim], keep_name: bool) -> Entity:
        """The entity without the names and the role that only hidden claims gave it."""
        open_words, hidden_words = _wording(seen), _wording(unseen)

        def is_open(name: str) -> bool:
            return name.casefold() in open_words or name.casefold() not in hidden_words

        aliases = [alias for alias in entity.aliases if is_open(alias)]
        self._hidden_aliases.update(slug(alias) for alias in entity.aliases if alias not in aliases)
        role = entity.role if entity.role.casefold() in open_words else ""
        name = entity.name
        if not keep_name and not is_open(name):
            name = "Me" if entity.id == ME else aliases.pop(0) if aliases else role or f"Unnamed {entity.type}"
            if entity.id != ME:
                self.unnamed.add(entity.id)
        return entity._replace(name=name, aliases=tuple(aliases), role=role)

    def _admit(self, page: Page) -> None:
        record, key, redactor = page.record, record_id(page), self.redactor
        if isinstance(record, Entity) and key not in self.entities:
            return
        if isinstance(record, Conversation):
            title = redactor.title(record)
            topics = tuple(topic for topic in record.topics if topic in self.entities)
            self.conversations[key] = record._replace(digest=redactor.digest(record))._replace(
                title=title, project=redactor.text(record.project), folder="", repository="", topics=topics
            )
            if title != record.title:
                self.unnamed.add(key)
        elif isinstance(record, Note):
            self.notes[key] = record._replace(title=redactor.text(record.title))
        elif isinstance(record, Playbook):
            self.playbooks[key] = record
        if redactor.names_someone_in_path(page.path):
            self.unnamed.add(key)
        self.pages[key] = page

    def transcript(self, key: str) -> Conversation:
        messages = self.redactor.transcript(self._shelf.transcript(self.pages[key].path)).messages
        return self.conversations[key]._replace(messages=messages)

    def redirects(self) -> dict[str, str]:
        """The id of the page that each old path leads to. An old name was never marked public."""
        ids = {page.path: key for key, page in self.pages.items() if key not in self.unnamed}
        return {
            old: ids[new]
            for old, new in ({} if self.public else self._shelf.redirects()).items()
            if new in ids
            and old.rpartition("/")[2].removesuffix(".md") not in self._hidden_aliases
            and not self.redactor.names_someone_in_path(old)
        }

    def problems(self, problems: Sequence[Problem], limit: int) -> list[Problem]:
        """The first problems of visible pages. One that may quote a hidden page keeps only its place and its code."""
        paths = _SETTINGS_FILES | {page.path for key, page in self.pages.items() if key not in self.unnamed}
        shown = [problem for problem in problems if problem.path in paths][:limit]
        traces = {trace.casefold() for page in (self.hidden if shown else ()) for trace in _traces(page) if trace}
        traces |= self._hidden_aliases | {self.pages[key].path.rpartition("/")[2] for key in self.unnamed}

        def gives_away(message: str) -> bool:
            folded = message.casefold()
            return self.redactor.names_someone(message) or any(trace in folded for trace in traces)

        withheld = "It concerns a hidden page. Run pkmwiki check to read it."
        return [problem._replace(message=withheld) if gives_away(problem.message) else problem for problem in shown]


def _short_names(entity: Entity) -> list[str]:
    """What a reply may call the entity. A person also goes by a first or a last name."""
    parts = [word for word in entity.name.split() if word.istitle()] if entity.type == "person" else []
    return [entity.name, *entity.aliases, *parts]


def _traces(page: Page) -> Iterator[str]:
    """The ways in which a message may refer to a page."""
    record = page.record
    yield from (record_id(page), page.path.rpartition("/")[2].removesuffix(".md"))
    if isinstance(record, Claim):
        yield from (record.text[:30], "" if record.object == ME else record.object)
        yield from (evidence.quote[:30] for evidence in record.evidence)
    else:
        yield record.name if isinstance(record, Entity) else record.title


def _wording(claims: Sequence[Claim]) -> str:
    words = [claim.text for claim in claims] + [claim.speaker for claim in claims]
    words += [mention.role for claim in claims for mention in claim.mentions]
    return "\n".join(words).casefold()
