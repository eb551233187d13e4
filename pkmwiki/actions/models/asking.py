"""`ask`: find what the wiki has on a question, and let a model answer from that alone."""

from collections import deque
from collections.abc import Mapping
from typing import Any

from pkmwiki import days
from pkmwiki.actions.agents.access import Access
from pkmwiki.actions.agents.context import answering_passages
from pkmwiki.actions.agents.project_view import ProjectView
from pkmwiki.actions.looking.searching import Indexes
from pkmwiki.actions.session import Session
from pkmwiki.errors import PkmwikiError
from pkmwiki.kinds import CLAIM
from pkmwiki.llm.config import ModelConfig, ModelError, choose_model, has_saved_model
from pkmwiki.llm.dispatch import Dispatcher, connect
from pkmwiki.llm.exchange import Request, read_answer
from pkmwiki.llm.questions import Sentence, Source, question_request, weigh_answer
from pkmwiki.model import LIVE, USER, Claim, Conversation
from pkmwiki.reasoning.timeline import has_passed
from pkmwiki.recall.discretion import Discretion
from pkmwiki.recall.passages import Passage
from pkmwiki.scopes import Scope
from pkmwiki.screening import mask
from pkmwiki.store.settings import user_settings
from pkmwiki.store.store import Store

_TO_SHOW, _TO_SEND = 600, 2000  # tokens of passages: a person reads less than a model
_MOST_HITS, _MOST_CLAIMS = 40, 8
_WEAKEST = 0.5  # a claim with less than this share of the best hit's score does not fit the question


def ask(access: Access, question: str, flags: Mapping[str, Any] | None) -> dict[str, Any]:
    if not question.strip():
        raise PkmwikiError("give a question to ask")
    config = None if flags is None else _named_model(flags)
    store = Session(access.root).read(lazy=True)
    passages = answering_passages(access, question, _TO_SEND if config else _TO_SHOW)
    sources = _claims(store, access, question)
    sources += [_as_source(store, passage) for passage in passages if not (config and _stays_here(store, passage))]
    sentences: list[Sentence] = []
    rejected: list[str] = []
    if config and sources:
        request = question_request(question, sources, days.today().isoformat())
        sentences, rejected = weigh_answer(_answer(config, request._replace(material=mask(request.material))), sources)
    return {
        "question": question,
        "model": config.name if config else None,
        "answer": [
            {"text": text, "citations": [{"id": sources[place].id, "quote": quote} for place, quote in citations]}
            for text, citations in sentences
        ],
        "rejected": rejected,
        "sources": [source._asdict() for source in sources],
    }


def _named_model(flags: Mapping[str, Any]) -> ModelConfig | None:
    settings = user_settings()
    return choose_model(settings, flags) if any(flags.values()) or has_saved_model(settings) else None


def _claims(store: Store, access: Access, question: str) -> list[Source]:
    with Indexes(access.root, access.viewer) as indexes:
        hits = indexes.search(question, limit=_MOST_HITS, snippets=False)
    floor = _WEAKEST * max((hit["score"] for hit in hits if hit["type"] != "entity"), default=0)
    fitting = {hit["id"]: hit for hit in hits if hit["type"] == CLAIM.hit_type and hit["score"] >= floor}
    found = [page.record for key in fitting if (page := store.get(CLAIM, key)) and page.record.status in LIVE]
    claims = ProjectView(store, access).claims(found)
    if access.project:
        claims = list(filter(Discretion(question, in_project=True).allows, claims))
    return [
        Source(claim.id, "claim", "", hit["date"], _about(claim, hit), hit["path"], claim.text)
        for claim in claims[:_MOST_CLAIMS]
        for hit in [fitting[claim.id]]
    ]


def _about(claim: Claim, hit: Mapping[str, Any]) -> str:
    """Whose words a claim is, and any doubt about it."""
    marks = {
        claim.speaker or _voice(claim.scope, "user"): not hit.get("reported"),
        "an agent's report": hit.get("reported"),
        "disputed": claim.status == "disputed",
        "may be outdated": claim.outdated_by,
        "its date has passed": has_passed(claim, days.today().isoformat()),
    }
    return ", ".join(mark for mark, applies in marks.items() if applies)


def _voice(scope: str, who: str) -> str:
    """The owner sees every scope, and must not take a peer's "I" for their own."""
    if scope == USER:
        return who
    return scope if who == "user" and Scope.parse(scope).is_peer else f"{who} in {scope}".strip()


def _as_source(store: Store, passage: Passage) -> Source:
    page = store.by_path.get(passage.path)
    return Source(*passage._replace(who=_voice(page.record.scope if page else USER, passage.who)))


def _stays_here(store: Store, passage: Passage) -> bool:
    """No model is sent a chat that is kept under the `when-asked` policy."""
    page = store.by_path.get(passage.path)
    return page is not None and isinstance(page.record, Conversation) and page.record.policy == "when-asked"


def _answer(config: ModelConfig, request: Request) -> dict[str, Any]:
    dispatcher: Dispatcher[Request] = Dispatcher(connect(config), config)
    replies = [reply for _, reply in dispatcher.run(deque([request]), lambda job: job)]
    if not replies:
        raise ModelError(dispatcher.stopped or "the question and its sources are over the model's `max_tokens`")
    answer, _ = read_answer(replies[0].text)
    if answer is None or not isinstance(answer.get("sentences"), list):
        cause = ": ".join(filter(None, (replies[0].failure or "not-json", replies[0].detail)))
        raise ModelError(f"the model gave no answer ({cause}); `--no-model` shows the passages")
    return answer
