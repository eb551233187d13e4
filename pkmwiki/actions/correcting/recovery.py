"""Put right what an editor or a git merge did to the records behind the pages."""

from collections.abc import Collection

from pkmwiki.actions import statements
from pkmwiki.actions.checking.citations import Sources, evidence_of
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.importing.tombstones import Tombstones
from pkmwiki.kinds import CONVERSATION
from pkmwiki.model import LEDGER_SOURCES
from pkmwiki.store.page_file import blank, compose
from pkmwiki.store.pages.entity_edits import without_history_lines
from pkmwiki.store.pages.entity_page import render_redirect
from pkmwiki.store.pages.reading import base_file, read_file
from pkmwiki.store.pages.stored import Place, Stored
from pkmwiki.text import claim_id, slug


def recover_claims(draft: Draft, keys: Collection[str]) -> None:
    """Bring back claims whose pages are gone: from the journal, or in a clone from the chats."""
    if not keys:
        return
    from pkmwiki.actions.importing.learning import Learner

    store, sources = draft.store, Sources(draft.store)
    statements.follow_ledger(draft)
    versions = filter(None, (store.journal.latest(f"-{key}.md") for key in sorted(keys)))
    claims = [read_file(data, path, draft.ontology).record for path, data in versions]
    draft.add_claims(claim for claim in claims if hasattr(claim, "evidence") and sources.support(claim.evidence))
    learner, wanted = Learner.of(draft), {key for key in keys if not draft.claims.by_key(key)}
    for chat in store.of_kind(CONVERSATION) if wanted else ():
        found = learner.learn(store.transcript(chat.path)).claims
        draft.add_claims(c for c in found if claim_id(c.text, c.scope, c.speaker).rpartition("-")[2] in wanted)


def recover_runs(draft: Draft) -> None:
    """Bring back the runs of a playbook whose page is gone, so that it can stand as retracted."""
    from pkmwiki.actions.importing.learning import Learner

    learner = Learner.of(draft)
    for chat in draft.store.of_kind(CONVERSATION):
        draft.add_runs(
            [run for run in learner.learn(draft.store.transcript(chat.path)).runs if run.key not in draft.runs]
        )


def recover_quotes(draft: Draft, edited: Collection[Stored]) -> None:
    """A search-and-replace over a page changes its quotes along with its text. Those are not the person's to edit."""
    sources = Sources(draft.store)
    claims = [page.record for page in edited if page.kind == "claim" and page.record]
    altered = [claim for claim in claims if not sources.support(claim.evidence)]
    for claim in altered:
        del draft.claims[claim.id]
    recover_claims(draft, {claim.key for claim in altered})
    draft.add_claims(claim for claim in altered if claim.id not in draft.claims)
    for run in (run for page in edited if page.kind == "playbook" and page.record for run in page.record.runs):
        if not sources.support(evidence_of(run)):
            from pkmwiki.actions.importing.learning import Learner, chat_of

            chat = draft.conversation(chat_of(run.evidence[0]))
            runs = Learner.of(draft).learn(chat).runs if chat else []
            if run.evidence[0].source in LEDGER_SOURCES and run.key in draft.entries:
                runs = [statements.run_from(draft.entries[run.key])]
            draft.add_runs(again for again in runs if again.key == run.key)


def recover_history(draft: Draft, edited: Collection[Stored]) -> None:
    """A search-and-replace also changes the history on entity pages. Those lines are not a person's own text."""
    store = draft.store
    respelt = {(edit.keys[0], edit.text) for page in edited for edit in page.edits if edit.action == "respell"}
    for page in (store.by_path[path] for path in sorted(store.unsettled)) if respelt else ():
        if not page.problem and any(key in page.listed for key, _ in respelt):
            sides = [without_history_lines(side, respelt) for side in store.sides(page.path)]
            draft.outcome.bases[page.path] = base_file(sides, page.path, draft.ontology)


def redirect_replaced_paths(draft: Draft, edited: Collection[Stored]) -> None:
    """A replacement that changed an entity's id changed the person's own links to its file too, so lead those back."""
    store = draft.store
    for page in edited:
        names = [edit.values[0] for edit in page.edits if (edit.action, edit.name) == ("describe", "name")]
        typed_id = store.sides(page.path)[0].text("id") if names and page.id else page.id
        name = typed_id.removeprefix("entity/")
        path = f"{page.path.rpartition('/')[0]}/{name}.md"
        is_new = typed_id != page.id and typed_id not in store.by_id and path not in store.files
        if is_new and typed_id == f"entity/{slug(name)}":
            redirect = render_redirect(typed_id, page.id, path, {page.id: Place(page.path, names[0])})
            draft.outcome.files[path] = compose(blank(), *redirect)


def apply_tombstones(draft: Draft, tombstones: Tombstones) -> None:
    """Where one clone forgot what another went on to change, git brings the pages back. Forgetting wins."""
    store = draft.store
    if not tombstones.ids:
        return
    from pkmwiki.actions.importing import learning

    is_news = any(store.by_id[f"entry/{key}"].path in store.unsettled for key in tombstones.ids)
    gapped = []
    for page in store.of_kind(CONVERSATION) if is_news else store.unsettled_of_kind("conversation"):
        if page.problem:
            continue
        if tombstones.buries(page.record):
            draft.outcome.transcripts[page.id] = None
        elif tombstones.marks(page.id) and (chat := store.transcript(page.path)) != tombstones.apply(chat):
            draft.put_conversation(tombstones.apply(chat), page.read)
            gapped.append(page.id)
    buried = [key for key, transcript in draft.outcome.transcripts.items() if transcript is None]
    learning.replace_lessons(draft, dict.fromkeys(buried, learning.Lesson([], [], 0)))
    learning.relearn(draft, gapped)
    sources = Sources(store)
    back = {item for claim in map(draft.claims.by_key, tombstones.claims) if claim for item in claim.evidence}
    fallen = {item for item in back if not sources.support([item])}
    if fallen:
        draft.drop_evidence(fallen.__contains__)
