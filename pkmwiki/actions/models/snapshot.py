"""What a model's run needs of the wiki, read under the lock and then used without it."""

from collections.abc import Iterable
from typing import NamedTuple

from pkmwiki.actions import rulings
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.importing import learning
from pkmwiki.actions.importing.tombstones import Tombstones
from pkmwiki.actions.models.answers import REJECTED_FILE, KeptAnswers, after_forgetting
from pkmwiki.actions.models.verdicts import after_verdict, with_verdicts
from pkmwiki.actions.session import Session
from pkmwiki.actions.tally import Tally
from pkmwiki.gate import sift
from pkmwiki.llm.leads import Subject, lead_subjects
from pkmwiki.llm.windows import Window, unread_windows
from pkmwiki.model import OWNER, Claim, Conversation, Entity, Viewer
from pkmwiki.ontology import Ontology
from pkmwiki.store import layout
from pkmwiki.store.ledger import Entry
from pkmwiki.text import claim_id


class Snapshot(NamedTuple):
    ontology: Ontology
    chats: list[Conversation]  # those that a model may read
    claims: list[Claim]
    entities: list[Entity]
    kept: KeptAnswers
    is_basic: bool
    tombstones: set[str]
    ruled: set[str]  # the keys of the claims that the owner has ruled on or reworded

    def unread(self, budget: int, by_model: str = "") -> list[Window]:
        """In the order they were said, so that a correction is read after what it corrects."""
        windows = [
            window
            for chat in self.chats
            for window in unread_windows(chat, self.kept.spans_read(chat.key, by_model), budget)
        ]
        return sorted(windows, key=lambda window: (window.at or "", window.conversation.key, window.pieces[0][:2]))

    def subjects(self) -> list[Subject]:
        return lead_subjects(self.entities, self.claims, summaries_only=self.is_basic)

    def stale_leads(self, by_model: str = "") -> list[Subject]:
        def is_kept(subject: Subject) -> bool:
            data = self.kept.leads[subject.key].data if subject.key in self.kept.leads else {}
            return data.get("request") == subject.id and by_model in ("", data.get("model"))

        return [subject for subject in self.subjects() if not is_kept(subject)]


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
    )


def apply_kept_answers(
    session: Session, before: Snapshot | None = None, fresh: Iterable[Entry] = ()
) -> tuple[Snapshot, Tally]:
    """Put on the pages whatever the kept answers hold and the pages lack, also that of a run that was killed."""

    def change(draft: Draft) -> tuple[Snapshot, Tally]:
        if before and Tombstones(draft.entries.values()).ids != before.tombstones:
            _erase_forgotten(draft, fresh)
        now = snapshot_of(draft)
        learning.relearn(draft, [chat.key for chat in now.chats if _is_behind(draft, now.kept, chat)])
        tally = draft.commit("consolidate")
        return now._replace(claims=list(draft.claims.values()), entities=list(draft.outcome.entities.values())), tally

    return session.write(change)


def _heard(draft: Draft, key: str) -> Conversation | None:
    conversation = draft.conversation(key)
    return conversation and learning.as_heard(conversation, draft.settings)


def _is_behind(draft: Draft, kept: KeptAnswers, chat: Conversation) -> bool:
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
