"""The digests, articles and proposals that a model wrote, as the ledger keeps them.

| action | data |
|---|---|
| model-digest | for the `chat` at one `version` of its text, a `title` and the places of the quotes that were chosen |
| model-lead | for one `page`, the lead's `sentences` and the `article`. Each sentence cites claims and quotes by key |
| model-survey | proposed `merges`, and `terms` for the ontology |
| kept-apart | the `pair` of entities that the owner declined to merge |

Entities are named by a digest of their id, so that only titles, sentences and terms hold any words.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from pkmwiki.actions.models.damage import readable
from pkmwiki.digests.digest import digest_of, text_version
from pkmwiki.digests.quotes import citation_key, quotes_in
from pkmwiki.model import (
    ME,
    SECTIONS,
    ArticleSentence,
    Claim,
    Conversation,
    Digest,
    Entity,
    Finding,
    LeadSentence,
    Quote,
)
from pkmwiki.store.ledger import Entry, new_entry
from pkmwiki.text import digest

DIGEST, ARTICLE, SURVEY, KEPT_APART = "model-digest", "model-lead", "model-survey", "kept-apart"
_LINES = ("asked", "ended", "open")


class KeptWriting:
    """The newest entry for each chat and page."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        ours = (entry for entry in entries if entry.action in (DIGEST, ARTICLE, SURVEY))
        found = sorted(ours, key=lambda entry: (entry.at, entry.position, entry.id))
        self.digests = {str(entry.data.get("chat")): entry for entry in found if entry.action == DIGEST}
        self.articles = {str(entry.data.get("page")): entry for entry in found if entry.action == ARTICLE}
        self.survey = next((entry for entry in reversed(found) if entry.action == SURVEY), None)
        self._models = {str(entry.data.get("request")): entry.data.get("model") for entry in found}
        self._requests = {entry.data.get("request") for entry in (*self.digests.values(), *self.articles.values())}
        self._requests.add(self.survey and self.survey.data.get("request"))

    def answers(self, request: str, by_model: str = "") -> bool:
        return request in self._requests and by_model in ("", self._models[request])

    def digest(self, chat: Conversation) -> Digest | None:
        """None if there is none for the chat's text as it is now."""
        entry = self.digests.get(chat.key)
        if not entry or entry.data.get("version") != text_version(chat):
            return None
        messages = {message.id: message for message in chat.messages}

        def quote(message: str, offset: int, length: int) -> Quote:
            return Quote(message, messages[message].role, messages[message].text[offset : offset + length], offset)

        with readable(entry):
            findings = tuple(
                Finding(kind, quote(*passage), about and quote(*about), confirmed, messages[passage[0]].at)
                for kind, passage, about, confirmed in entry.data.get("findings", ())
            )
            asked, ended, left_open = (tuple(quote(*place) for place in entry.data.get(name, ())) for name in _LINES)
            title = str(entry.data.get("title", ""))
        return Digest(title, asked, ended, left_open, findings, chosen_for=text_version(chat))

    def with_articles(self, entities: Sequence[Entity], claims: Iterable[Claim]) -> list[Entity]:
        """A sentence goes as soon as a claim that it cites has another status than it had when that was written.

        Whether its quotes are still there depends on who is reading: see `topics.overview.article`.
        """
        by_key = {claim.key: claim for claim in claims} if self.articles else {}
        return [
            entity._replace(lead=self._lead(entity.id, entity.scope, by_key), article=self._article(entity, by_key))
            for entity in entities
        ]

    def cited_claims(self, entity: Entity) -> list[str]:
        """The keys of the claims that an entity's lead and article rest on."""
        entry = self.articles.get(digest(entity.id, entity.scope)) if self.articles else None
        if not entry:
            return []
        with readable(entry):
            sentences = (*entry.data.get("sentences", ()), *entry.data.get("article", ()))
            return [str(key) for sentence in sentences for key in sentence["claims"]]

    def summary(self, scope: str, claims: Iterable[Claim]) -> tuple[LeadSentence, ...]:
        """A few sentences that sum up the owner's current claims in one scope, the weightiest first."""
        return self._lead(ME, scope, {claim.key: claim for claim in claims})

    def _lead(self, entity: str, scope: str, claims: Mapping[str, Claim]) -> tuple[LeadSentence, ...]:
        entry = self.articles.get(digest(entity, scope)) if claims else None
        if not entry:
            return ()
        with readable(entry):
            return tuple(
                LeadSentence(str(sentence["text"]), tuple(claims[key].id for key in sentence["claims"]))
                for sentence in entry.data.get("sentences", ())
                if sentence["claims"] and _holds(sentence, scope, claims)
            )

    def _article(self, entity: Entity, claims: Mapping[str, Claim]) -> tuple[ArticleSentence, ...]:
        entry = self.articles.get(digest(entity.id, entity.scope)) if self.articles else None
        if not entry:
            return ()
        with readable(entry):
            return tuple(
                ArticleSentence(
                    str(sentence["section"]),
                    str(sentence["text"]),
                    tuple(claims[key].id for key in sentence["claims"]),
                    tuple(str(key) for _, key in sentence["quotes"]),
                )
                for sentence in entry.data.get("article", ())
                if sentence["section"] in SECTIONS and _holds(sentence, entity.scope, claims)
            )


def _holds(sentence: Mapping[str, Any], scope: str, claims: Mapping[str, Claim]) -> bool:
    wanted = {key: "superseded" if key in sentence.get("past", ()) else "current" for key in sentence["claims"]}
    return all(key in claims and (claims[key].status, claims[key].scope) == (wanted[key], scope) for key in wanted)


def digest_entry(chat: Conversation, request: str, model: str, chosen: Digest) -> Entry:
    def place(quote: Quote) -> tuple[str, int, int]:
        return quote.message, quote.offset, len(quote.text)

    findings = [
        (one.kind, place(one.passage), one.about and place(one.about), one.confirmed) for one in chosen.findings
    ]
    lines = {name: list(map(place, getattr(chosen, name))) for name in _LINES}
    about = {"chat": chat.key, "version": text_version(chat), "request": request, "model": model}
    return new_entry(DIGEST, {**about, "title": chosen.title, **lines, "findings": findings})


def after_forgetting(
    entry: Entry, transcript: Callable[[str], Conversation | None], claim_keys: Collection[str]
) -> Entry | None:
    """The entry without the sentences, titles and names that rest on what was forgotten."""

    def quote_keys(key: str) -> set[str]:
        chat = transcript(key)
        return {citation_key(key, quote) for quote in quotes_in(digest_of(chat))} if chat else set()

    def stands(item: Mapping[str, Any]) -> bool:
        has_claims = all(key in claim_keys for key in item.get("claims", ()))
        return has_claims and all(key in quote_keys(chat) for chat, key in item.get("quotes", ()))

    with readable(entry):
        if entry.action == DIGEST:
            chat = transcript(entry.data["chat"])
            return entry if chat and text_version(chat) == entry.data["version"] else None
        if entry.action == "topic":
            return entry if stands(entry.data) else None
        if entry.action not in (ARTICLE, SURVEY):
            return entry
        lists = (name for name in ("sentences", "article", "terms") if name in entry.data)
        return entry._replace(data={**entry.data, **{name: list(filter(stands, entry.data[name])) for name in lists}})
