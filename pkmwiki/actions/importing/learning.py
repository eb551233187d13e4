"""From one conversation to the claims and playbook runs that it supports."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Self

from pkmwiki import gate
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.importing.marked import keep_marked
from pkmwiki.actions.importing.rule_extractor import RuleExtractor
from pkmwiki.actions.models.answers import KeptAnswers
from pkmwiki.actions.models.verdicts import with_verdicts
from pkmwiki.language import conversation_language
from pkmwiki.model import Claim, Conversation, Evidence, Run, conversation_key
from pkmwiki.projects import project_cue, tied
from pkmwiki.store.ledger import Entry
from pkmwiki.store.pages.stored import READER
from pkmwiki.store.settings import Settings
from pkmwiki.store.store import Store


class Lesson(NamedTuple):
    claims: list[Claim]
    runs: list[Run]
    read: int  # how many messages were looked at
    language: str = "en"


def as_heard(conversation: Conversation, settings: Settings) -> Conversation:
    """The chat as extraction sees it: the owner's messages have no speaker's name."""
    me = {name.casefold() for name in settings.me}
    messages = (m._replace(name="") if m.name.casefold() in me else m for m in conversation.messages)
    return conversation._replace(messages=tuple(messages)) if me else conversation


class Learner:
    """The offline extractor, with whatever a model once found in the same chats. No model is called here."""

    def __init__(self, store: Store, settings: Settings, entries: Iterable[Entry]) -> None:
        self._settings = settings
        self._answers = KeptAnswers(entries)
        self._extractors = (RuleExtractor(store.ontology), self._answers)
        chats = store.of_kind("conversation") if settings.mode == "basic" else ()
        self._read_before = {page.id for page in chats if page.read}

    @classmethod
    def of(cls, draft: Draft) -> Self:
        return cls(draft.store, draft.settings, draft.entries.values())

    def learn(self, conversation: Conversation) -> Lesson:
        # Basic mode starts on no chat, but takes nothing away from one that was read before the switch.
        if self._settings.mode == "basic" and conversation.key not in self._read_before:
            return Lesson([], [], 0)
        heard = as_heard(conversation, self._settings)
        claims, runs = gate.sift(self._extractors, heard)
        claims = list(with_verdicts(claims, self._answers.verdicts(heard.key)))
        cue = project_cue(heard.project) if heard.project else ""
        lesson = Lesson([tied(claim, cue) for claim in claims], runs, len(heard.messages), conversation_language(heard))
        return _under_policy(lesson, heard.policy)


def _under_policy(lesson: Lesson, policy: str) -> Lesson:
    def for_review(evidence: tuple[Evidence, ...]) -> tuple[Evidence, ...]:
        return tuple(item._replace(standing="proposed") for item in evidence)

    if policy != "ask":
        return lesson
    claims = [claim._replace(evidence=for_review(claim.evidence)) for claim in lesson.claims]
    runs = [run._replace(evidence=for_review(run.evidence)) for run in lesson.runs]
    return lesson._replace(claims=claims, runs=runs)


def chat_of(evidence: Evidence) -> str:
    return conversation_key(evidence.source, evidence.conversation)


def replace_lessons(draft: Draft, lessons: dict[str, Lesson]) -> None:
    """Put what some chats teach now in place of what they taught before."""
    earlier = draft.drop_evidence(lambda evidence: chat_of(evidence) in lessons, lessons) if lessons else []
    for key, lesson in lessons.items():
        ids = draft.add_claims(lesson.claims)
        draft.add_runs(lesson.runs)
        transcript = draft.outcome.transcripts.get(key)
        # A page that cannot be written cannot take new evidence, so its chat waits to be read again.
        if transcript:
            is_blocked = any(page.problem for page in map(draft.store.by_id.get, ids) if page)
            draft.outcome.transcripts[key] = transcript._replace(
                read=0 if is_blocked else transcript.read, reader=READER
            )
    keep_marked(draft, earlier, lessons.keys())
    reword(draft, earlier, skip=lessons.keys())


def reword(draft: Draft, earlier: Iterable[Claim], skip: Collection[str] = ()) -> None:
    """A claim that lost its first evidence takes its wording from what is now the first."""
    left = (
        draft.claims[old.id]
        for old in earlier
        if old.id in draft.claims and old.evidence[0] != draft.claims[old.id].evidence[0]
    )
    for key in sorted({chat_of(claim.evidence[0]) for claim in left}.difference(skip)):
        conversation = draft.conversation(key)
        if conversation:
            draft.add_claims(Learner.of(draft).learn(conversation).claims)


def relearn(draft: Draft, keys: Iterable[str]) -> None:
    """Read stored chats again."""
    lessons, learner = {}, Learner.of(draft)
    for key in keys:
        conversation, page = draft.conversation(key), draft.store.by_id.get(key)
        if conversation:
            lessons[key] = learner.learn(conversation)
            staged = draft.outcome.transcripts.get(key)
            if staged:
                draft.outcome.transcripts[key] = staged._replace(read=lessons[key].read)
            elif page and (page.read, page.reader) != (lessons[key].read, READER):
                draft.put_conversation(conversation, lessons[key].read)
    replace_lessons(draft, lessons)
