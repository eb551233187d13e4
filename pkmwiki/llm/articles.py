"""Ask for the lead and the article of a page. The owner's lead, one for each scope, is the basic mode's summary."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from pkmwiki.days import local_date
from pkmwiki.digests.quotes import citation_key
from pkmwiki.gate.sentences import Source, article_fault, heading_fault, sentence_fault
from pkmwiki.llm.exchange import Request, field, items, one_line
from pkmwiki.llm.prompts import TEXT, array, instructions, one_of, record
from pkmwiki.llm.refusal import Refusal
from pkmwiki.model import (
    KINDS,
    ME,
    SECTIONS,
    ArticleSentence,
    Claim,
    Conversation,
    Entity,
    LeadSentence,
    Quote,
    newest_first,
)
from pkmwiki.screening.refusals import planted_order
from pkmwiki.text import digest
from pkmwiki.topics import overview

FEWEST_SOURCES = 3  # claims and chats; a shorter page is its own article
MOST_CHATS = 15
MOST_SENTENCES = 12
_MOST_PAST = 10
_SPEAKERS = {"assistant": "the assistant", "tool": "a tool"}


class Passage(NamedTuple):
    """A quote from the digest of a chat that is filed under the page."""

    chat: Conversation
    quote: Quote
    at: str | None
    confirmed: bool = False

    @property
    def key(self) -> str:
        return citation_key(self.chat.key, self.quote)


class Subject(NamedTuple):
    entity: Entity
    scope: str
    claims: tuple[Claim, ...]  # current
    past: tuple[Claim, ...] = ()  # superseded
    passages: tuple[Passage, ...] = ()
    said: str = ""  # for a topic that a model may rename, what its chats call it

    @property
    def key(self) -> str:
        return digest(self.entity.id, self.scope)

    @property
    def id(self) -> str:
        """It changes with the sources, and so says whether a kept article is still the one to have."""
        keys = [claim.key for claim in (*self.claims, *self.past)] + [passage.key for passage in self.passages]
        return f"lead-{self.key}-{digest(*sorted(keys))}"

    @property
    def most_sentences(self) -> int:
        return 8 if self.entity.id == ME else 3

    @property
    def names(self) -> tuple[str, ...]:
        return ("I",) if self.entity.id == ME else (self.entity.name, *self.entity.aliases)

    @property
    def sources(self) -> dict[str, Source]:
        """By key, each as the model is shown it."""
        found = {
            claim.key: Source(claim.text, "claim", _month(claim.said_at), _month(claim.retired_at))
            for claim in (*self.claims, *self.past)
        }
        for one in self.passages:
            text = overview.one_line(one.quote.text, 240 if one.quote.role == "user" else 500)
            found[one.key] = Source(text, one.quote.role, _month(one.at), confirmed=one.confirmed)
        return found


def _month(at: str | None) -> str:
    return f"{local_date(at):%B %Y}" if at else ""


def subjects_of(
    entities: Iterable[Entity], claims: Iterable[Claim], chats: Iterable[Conversation], *, summaries_only: bool
) -> list[Subject]:
    """Each entity with enough sources. An article never mixes scopes, so that it cannot leak one into another."""
    about: defaultdict[tuple[str, str], list[Claim]] = defaultdict(list)
    filed: defaultdict[tuple[str, str], list[Conversation]] = defaultdict(list)
    by_id = {entity.id: entity for entity in entities}
    for claim in sorted(newest_first(claims), key=lambda claim: (*KINDS, claim.kind).index(claim.kind)):
        # A plan passes without any change to the wiki, and someone else's "I" would read as the owner's.
        someone_elses = claim.speaker and claim.speaker not in claim.text
        if claim.status in ("current", "superseded") and claim.kind != "plan" and not someone_elses:
            for entity_id in ({ME} if summaries_only else {claim.subject, *claim.entities}) & by_id.keys():
                if entity_id == ME or by_id[entity_id].scope == claim.scope:
                    about[entity_id, claim.scope].append(claim)
    for chat in overview.newest_first(chats):
        for entity in filter(None, map(by_id.get, chat.topics)):
            if entity.scope == chat.scope:
                filed[entity.id, chat.scope].append(chat)
    found = []
    for entity_id, scope in sorted({*about, *filed}):
        held, own_chats = about[entity_id, scope], filed[entity_id, scope][:MOST_CHATS]
        current = [claim for claim in held if claim.status == "current"][: 60 if entity_id == ME else 20]
        past = [claim for claim in held if claim.status != "current" and not summaries_only][:_MOST_PAST]
        if len(current) + len(own_chats) >= FEWEST_SOURCES:
            passages = {one.key: one for chat in own_chats[::-1] for one in _passages(chat)}
            found.append(Subject(by_id[entity_id], scope, tuple(current), tuple(past), tuple(passages.values())))
    return found


def _passages(chat: Conversation) -> Iterator[Passage]:
    found = [Passage(chat, quote, chat.started_at) for quote in chat.digest.asked[:1]]
    for finding in sorted(chat.digest.findings, key=lambda finding: not finding.confirmed)[:3]:
        at = finding.at or chat.started_at
        found += [Passage(chat, finding.about, at)] if finding.about else []
        found.append(Passage(chat, finding.passage, at, finding.confirmed))
    found += (Passage(chat, quote, chat.started_at) for quote in chat.digest.open)
    return (one for one in found if one.quote.text)


def article_request(subject: Subject) -> Request:
    name = "the user, who is 'I'" if subject.entity.id == ME else subject.entity.name
    lines = [f"Page: {name}" + " (it may be renamed)" * bool(subject.said)]
    lines.append(f"The lead has at most {subject.most_sentences} sentences.")
    sources, chat = subject.sources, ""
    lines += ["Current claims:", *(f"{claim.key}: {claim.text}" for claim in subject.claims)] * bool(subject.claims)
    lines += ["Claims that no longer hold:"] * bool(subject.past)
    lines += (
        f"{claim.key} (until {sources[claim.key].until or 'some time ago'}): {claim.text}" for claim in subject.past
    )
    for one in subject.passages:
        lines += ["Chat:"] * (one.chat.key != chat)
        source, chat = sources[one.key], one.chat.key
        notes = (source.month, _SPEAKERS.get(source.role, "I"), "it worked" * source.confirmed)
        lines.append(f"{one.key} ({', '.join(filter(None, notes))}): {source.text}")
    lead = array(record(text=TEXT, claims=array(TEXT, 3)), subject.most_sentences)
    article = array(record(section=one_of(SECTIONS), text=TEXT, sources=array(TEXT, 5)), MOST_SENTENCES)
    told = f"{instructions('article')}Sections: {', '.join(SECTIONS)}"
    return Request(subject.id, told, "\n".join(lines), record(sentences=lead, article=article, name=TEXT))


def weigh_lead(answer: dict[str, Any], subject: Subject, refusals: list[Refusal]) -> list[LeadSentence]:
    claims = {claim.key: claim for claim in subject.claims}
    sentences: list[LeadSentence] = []
    for proposal in items(answer, "sentences")[: subject.most_sentences]:
        text, keys = one_line(field(proposal, "text"), 600), _keys(proposal, "claims")
        cited = [claims[key] for key in keys if key in claims]
        is_shown = len(cited) == len(keys)
        cause = sentence_fault(text, [claim.text for claim in cited], subject.names) if is_shown else "claim-not-shown"
        ids = tuple(claim.id for claim in cited)
        if cause:
            refusals.append(Refusal(cause, "lead", text, "", subject.entity.id))
        elif all(set(ids).isdisjoint(sentence.claims) for sentence in sentences):
            sentences.append(LeadSentence(text, ids))
    return sentences


def weigh_article(answer: dict[str, Any], subject: Subject, refusals: list[Refusal]) -> list[ArticleSentence]:
    sources, sentences = subject.sources, dict[str, ArticleSentence]()
    claims = {claim.key: claim for claim in (*subject.claims, *subject.past)}
    for proposal in items(answer, "article")[:MOST_SENTENCES]:
        text, keys = one_line(field(proposal, "text"), 600), _keys(proposal, "sources")
        cited = [sources[key] for key in keys if key in sources]
        cause = article_fault(text, cited, subject.names) if len(cited) == len(keys) else "claim-not-shown"
        if cause := cause or "gives-an-order" * bool(planted_order(text)):
            refusals.append(Refusal(cause, "article", text, "", subject.entity.id))
            continue
        section = field(proposal, "section") if field(proposal, "section") in SECTIONS else SECTIONS[0]
        if any(claim.key in keys for claim in subject.past):
            section = SECTIONS[-1]
        ids = tuple(claims[key].id for key in keys if key in claims)
        sentences[text] = ArticleSentence(section, text, ids, tuple(key for key in keys if key not in claims))
    return list(sentences.values())


def weigh_name(answer: dict[str, Any], subject: Subject, refusals: list[Refusal]) -> str:
    """A better name for a topic, or nothing."""
    name = one_line(field(answer, "name"), 50)
    if not subject.said or name.casefold() in ("", subject.entity.name.casefold()):
        return ""
    if cause := heading_fault(name, [subject.said, *(one.quote.text for one in subject.passages)]):
        refusals.append(Refusal(cause, "name", name, "", subject.entity.id))
    return "" if cause else name


def _keys(proposal: Any, name: str) -> Sequence[str]:
    return list(dict.fromkeys(map(str, items(proposal, name))))
