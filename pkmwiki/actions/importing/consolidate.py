"""Import exports, take in hand edits, and bring every page up to date."""

import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from pkmwiki.actions.draft import Draft
from pkmwiki.actions.importing import learning
from pkmwiki.actions.importing.export_reading import Harvest
from pkmwiki.actions.importing.same_chat import rank
from pkmwiki.actions.importing.tombstones import Tombstones
from pkmwiki.actions.session import Session
from pkmwiki.actions.tally import Tally
from pkmwiki.actions.topics import filing
from pkmwiki.digests.digest import digest_of
from pkmwiki.kinds import CONVERSATION
from pkmwiki.store import keys, layout, lock
from pkmwiki.store.settings import create_wiki, settings_with

_CHATS_READ_IN_A_MOMENT = 10


def consolidate(
    root: Path,
    paths: Sequence[Path],
    *,
    me: Sequence[str] = (),
    dry_run: bool = False,
    date_order: str | None = None,
    confirm_deletions: bool = False,
    progress: Callable[[int], None] | None = None,
    vector_progress: Callable[[int, int], None] | None = None,
    preview: Callable[[Draft], None] | None = None,
) -> dict[str, Any]:
    """`preview` is shown the wiki as a dry run would leave it."""
    if dry_run and not (root / layout.SETTINGS).exists():
        with tempfile.TemporaryDirectory() as folder:
            create_wiki(Path(folder).resolve())
            return consolidate(
                Path(folder).resolve(), paths, me=me, dry_run=True, date_order=date_order, preview=preview
            ) | {"wiki": str(root)}
    created = create_wiki(root)
    session = Session(root)
    names = [name for name in dict.fromkeys(me) if name.casefold() not in map(str.casefold, session.settings.me)]
    session.settings = session.settings._replace(me=(*session.settings.me, *names))
    deletions = "retract" if confirm_deletions else "ask"
    with lock.announced(root, "consolidate"), tempfile.TemporaryFile(dir=layout.local_folder(root)) as spool:
        with session.locked() as store:
            harvest = Harvest(store, session.settings, spool)
        harvest.gather(paths, date_order, progress or (lambda _: None))
        vectors = filing.prepare_vectors(store, harvest.transcripts.values(), vector_progress)
        if harvest.seen <= _CHATS_READ_IN_A_MOMENT:
            store.skip_next_scan()

        def change(draft: Draft) -> Tally:
            _merge(draft, harvest, read_all=bool(names))
            filing.file_chats(draft, vectors, dry_run=dry_run)
            if names:
                draft.outcome.files[layout.SETTINGS] = settings_with(root, "me", list(session.settings.me))
            tally = draft.settle() if dry_run else draft.commit("consolidate")
            learned = {claim.id for claim in tally.learned}
            warnings[:] = [problem.message for problem in draft.problems if problem.path in learned]
            return tally

        warnings: list[str] = []
        if dry_run:
            with session.locked():
                draft = session.draft_with_edits(deletions)
                tally = change(draft)
                if preview:
                    preview(draft)
        else:
            tally = session.write(change, deletions=deletions)
    languages = sorted(lesson.language for lesson in harvest.lessons.values())
    return {
        "wiki": str(root),
        "created": created,
        "dry_run": dry_run,
        "conversations_read": harvest.seen,
        "secrets_masked": harvest.secrets,
        "other_languages": dict(Counter(code for code in languages if code != "en").most_common()),
        **tally.as_json(),
        "edits": session.edits.as_json() if session.edits and (session.edits.counts or session.edits.pages) else None,
        "skipped": [
            {"input": item.input, "cause": item.cause, "count": item.times, "unreadable": item.unreadable}
            for item in harvest.skipped
        ],
        "ontology_warnings": warnings,
        "read_by_older_version": len(session.store.with_key(CONVERSATION, keys.OLD_READER)),
        "unreadable_pages": [problem._asdict() for problem in session.store.problems()],
    }


def _merge(draft: Draft, harvest: Harvest, *, read_all: bool) -> None:
    """Add a harvest to the wiki as it is now, which another command may have changed since the harvest began."""
    tombstones = Tombstones(draft.entries.values())
    lessons, again = {}, []
    for key, transcript in harvest.transcripts.items():
        stored = draft.store.by_id.get(key)
        known = stored and stored.version and rank(stored.version, stored.record or transcript.head)
        if (known and known >= rank(transcript.version, transcript.head)) or tombstones.buries(transcript.head):
            continue
        if tombstones.marks(key) and tombstones.ids != harvest.tombstones.ids:
            conversation = tombstones.apply(transcript.load())
            head = conversation._replace(messages=(), digest=digest_of(conversation))
            transcript = transcript._replace(head=head, load=conversation._replace)
            again.append(key)
        draft.outcome.transcripts[key], lessons[key] = transcript, harvest.lessons[key]
    learning.replace_lessons(draft, lessons)
    if draft.settings.mode != "basic":
        chats = draft.store.of_kind(CONVERSATION) if read_all else draft.store.with_key(CONVERSATION, keys.UNREAD)
        again += (page.id for page in chats if page.id not in lessons and not page.problem)
    learning.relearn(draft, again)
