"""What a model's run needs of the wiki, read under the lock and then used without it."""

from collections.abc import Iterable
from typing import NamedTuple

from pkmwiki.actions import rulings
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.importing import learning
from pkmwiki.actions.importing.tombstones import Tombstones
from pkmwiki.actions.models.answers import REJECTED_FILE, KeptAnswers, after_forgetting
from pkmwiki.actions.models.kept_writing import KeptWriting
from pkmwiki.actions.models.verdicts import after_verdict, with_verdicts
from pkmwiki.actions.session import Session
from pkmwiki.actions.tally import Tally
from pkmwiki.actions.topics.decisions import TYPE
from pkmwiki.actions.topics.naming import decisions_of
from pkmwiki.actions.topics.settling import transcript_of
from pkmwiki.digests.chats import chat_digest
from pkmwiki.digests.quotes import without
from pkmwiki.digests.reports import find_reports
from pkmwiki.gate import sift
from pkmwiki.llm.articles import Subject, subjects_of
from pkmwiki.llm.digests import DigestJob, is_worth_a_digest
from pkmwiki.llm.survey import Survey, survey_of
from pkmwiki.llm.windows import Window, unread_windows
from pkmwiki.model import OWNER, Claim, Conversation, Entity, Viewer
from pkmwiki.ontology import Ontology
from pkmwiki.store import layout
from pkmwiki.store.ledger import Entry
from pkmwiki.text import claim_id
from pkmwiki.topics.overview import newest_first


class Snapshot(NamedTuple):
    ontology: Ontology
    chats: list[Conversation]  # those that a model may read
    claims: list[Claim]
    entities: list[Entity]
    kept: KeptAnswers
    is_basic: bool
    tombstones: set[str]
    ruled: set[str]  # the keys of the claims that the owner has ruled on or reworded
    writing: KeptWriting
    private: set[str]  # the keys of the chats that no other page quotes
    renamable: dict[str, str]  # by id, what their chats call the topics that a model may rename

    def unread(self, budget: int, by_model: str = "") -> list[Window]:
        """In the order they were said, so that a correction is read after what it corrects."""
        windows = [
            window
            for chat in self.chats
            for window in unread_windows(chat, self.kept.spans_read(chat.key, by_model), budget)
        ]
        return sorted(windows, key=lambda window: (window.at or "", window.conversation.key, window.pieces[0][:2]))

    def digest_jobs(self, budget: int) -> list[DigestJob]:
        """The newest chats first."""
        return [DigestJob(chat, budget) for chat in newest_first(self.chats) if is_worth_a_digest(chat)]

    def page_jobs(self) -> list[Subject | Survey]:
        """The articles, those with most sources first, and then the survey."""
        chats = [chat for chat in self.chats if chat.key not in self.private]
        found = subjects_of(self.entities, self.claims, chats, summaries_only=self.is_basic)
        found.sort(key=lambda subject: -len(subject.claims) - len(subject.passages))
        survey = None if self.is_basic else survey_of(self.entities, self.claims)
        return [*(one._replace(said=self.renamable.get(one.entity.id, "")) for one in found), *filter(None, [survey])]


def snapshot_of(draft: Draft, viewer: Viewer = OWNER) -> Snapshot:
    is_basic = draft.settings.mode == "basic"
    heads = {page.id: page.record for page in draft.store.of_kind("conversation") if not page.problem}
    heads |= {key: staged.head for key, staged in draft.outcome.transcripts.items() if staged}
    # Under `when-asked` nothing is learned that the user did not ask for, so nothing is sent either.
    readable = (key for key, head in sorted(heads.items()) if viewer.sees(head.scope) and head.policy != "when-asked")
    chats = [] if is_basic else [chat for key in readable if (chat := _heard(draft, key))]
    return Snapshot(
        draft.ontology,
        chats,
        [claim for claim in draft.claims.values() if viewer.sees(claim.scope)],
        list(draft.outcome.entities.values()),
        KeptAnswers(draft.entries.values()),
        is_basic,
        Tombstones(draft.entries.values()).ids,
        {ruling.target for ruling in rulings.in_force(draft.entries.values(), draft.claims)}
        | {key for entry in draft.entries.values() if entry.action == "edit" for key in entry.data.get("replaces", ())},
        KeptWriting(draft.entries.values()),
        {page.id for page in draft.store.of_kind("conversation") if page.visibility == "private"},
        _renamable(draft),
    )


def _renamable(draft: Draft) -> dict[str, str]:
    """The topics that a model may rename: not a project, a known thing, or one that claims are about."""
    decisions = decisions_of(draft)
    topics = (one for one in decisions.topics() if one.type == TYPE and not decisions.is_named_by_owner(one))
    return {one.id: one.said[0] for one in topics if not (one.is_named_by_model or draft.claims.rows_about(one.id))}


def apply_kept_answers(
    session: Session, before: Snapshot | None = None, fresh: Iterable[Entry] = ()
) -> tuple[Snapshot, Tally]:
    """Put on the pages whatever the kept answers hold and the pages lack, also that of a run that was killed."""

    def change(draft: Draft) -> tuple[Snapshot, Tally]:
        if before and Tombstones(draft.entries.values()).ids != before.tombstones:
            _erase_forgotten(draft, fresh)
        now = snapshot_of(draft)
        learning.relearn(draft, [chat.key for chat in now.chats if _is_behind(draft, now.kept, chat)])
        chats = [_with_kept_digest(draft, now.writing, chat) for chat in now.chats]
        tally = draft.commit("consolidate")
        claims, entities = list(draft.claims.values()), list(draft.outcome.entities.values())
        return now._replace(chats=chats, claims=claims, entities=entities, renamable=_renamable(draft)), tally

    return session.write(change)


def _heard(draft: Draft, key: str) -> Conversation | None:
    conversation = draft.conversation(key)
    return conversation and learning.as_heard(conversation, draft.settings)


def _with_kept_digest(draft: Draft, writing: KeptWriting, chat: Conversation) -> Conversation:
    """Put a model's digest on the chat's page. If it chose nothing, the rules' digest stays."""
    chosen, transcript = writing.digest(chat), transcript_of(draft.outcome, chat.key)
    if not (chosen and transcript and (chosen.asked or chosen.findings)):
        return chat
    findings = (*chosen.findings, *find_reports(chat))
    chosen = chosen._replace(title=chosen.title or chat_digest(chat).title, findings=findings)
    chosen = without(chosen._replace(asked=chosen.asked or chat_digest(chat).asked[:1]), chat.digest.removed)
    if chosen != transcript.head.digest:
        draft.outcome.transcripts[chat.key] = transcript._replace(head=transcript.head._replace(digest=chosen))
    return chat._replace(digest=chosen)


def _is_behind(draft: Draft, kept: KeptAnswers, chat: Conversation) -> bool:
    """Whether the pages lack a claim, verdict or playbook of the answers that are kept for the chat."""
    claims, runs = sift([kept], chat)
    verdicts = kept.verdicts(chat.key)
    for (message, key), verdict in verdicts.items():
        judged = draft.claims.by_key(key)
        said = (item for item in judged.evidence if item[:3] == (chat.source, chat.id, message)) if judged else ()
        if any(after_verdict(item, verdict) != item for item in said):
            return True
    for claim in with_verdicts(claims, verdicts):
        stored, wanted = draft.claims.get(claim_id(claim.text, claim.scope, claim.speaker)), claim.evidence[0]
        held = [(item.message, item.quote, item.replaces) for item in stored.evidence] if stored else []
        if (wanted.message, wanted.quote, wanted.replaces) not in held:
            return True
    return any(run.key not in draft.runs for run in runs)


def _erase_forgotten(draft: Draft, fresh: Iterable[Entry]) -> None:
    """Something was forgotten while the model was reading, and may have come back in its answers."""
    keys = {claim.key for claim in draft.claims.values()}
    for entry in (draft.entries.pop(item.id) for item in fresh if item.id in draft.entries):
        if left := after_forgetting(entry, lambda key: _heard(draft, key), keys):
            draft.entries[left.id] = left
    layout.inside(draft.store.root, f"{layout.LOCAL}/{REJECTED_FILE}").unlink(missing_ok=True)
