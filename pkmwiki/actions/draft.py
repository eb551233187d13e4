"""The wiki as a run is changing it. Nothing is written until `commit`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from pkmwiki.actions import namesakes
from pkmwiki.actions.settling import Settlement, stored_runs
from pkmwiki.actions.tally import Tally, tally
from pkmwiki.errors import PkmwikiError
from pkmwiki.kinds import ENTITY
from pkmwiki.model import Claim, Conversation, Evidence, Problem, Run
from pkmwiki.store import freshness
from pkmwiki.store.journal import Change
from pkmwiki.store.ledger import Entry, entry_bytes, new_entry
from pkmwiki.store.outcome import Claims, Outcome, Records, Transcript
from pkmwiki.store.pages import transcript_page
from pkmwiki.store.pages.reading import read_file
from pkmwiki.store.settings import Settings
from pkmwiki.store.store import Store
from pkmwiki.store.writer import Writer
from pkmwiki.text import claim_id, digest

# Ids this long are unique across chats, so meeting one twice means that a session replayed the message.
_UNIQUE_ID_LENGTH = 16


class UnfinishedError(PkmwikiError):
    """The journal has the run, but not every file is in place. The next command finishes it."""


class Draft:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.settings, self.ontology = store, settings, store.ontology
        self.claims = Claims(store)
        self.entries: dict[str, Entry] = {entry.id: entry for entry in store.entries()}
        self.runs = stored_runs(store)
        self.outcome = Outcome(store, self.claims, Records(store, ENTITY), self.entries)
        self.problems: list[Problem] = []

    def add_entry(self, action: str, data: Mapping[str, Any], entry_id: str = "") -> Entry:
        anchors = namesakes.anchors_for(data, self.claims)
        entry = new_entry(action, {**data, "anchors": anchors or None}, entry_id)
        return self.entries.setdefault(entry.id, entry)

    def add_claims(self, claims: Iterable[Claim]) -> list[str]:
        """Saying a thing again adds evidence to the claim that it already is. Returns the claims' ids."""
        ids = []
        for claim in claims:
            key = claim.id or claim_id(claim.text, claim.scope, claim.speaker)
            old = self.claims.get(key)
            wording = _better_worded(old, claim) if old else claim
            evidence = _united((*(old.evidence if old else ()), *claim.evidence))
            self.claims[key] = wording._replace(id=key, evidence=evidence)
            ids.append(key)
        return ids

    def add_runs(self, runs: Iterable[Run]) -> None:
        self.runs.update((run.key, run) for run in runs)

    def drop_evidence(self, goes: Callable[[Evidence], bool], sources: Iterable[str] | None = None) -> list[Claim]:
        """Remove some evidence, and return the claims that had it, as they were.

        A claim left with none is removed, as is a playbook's run that loses the evidence of its goal. `sources`, the
        ids of the chats or ledger entries that the evidence may be from, spare loading every claim.
        """
        claims = self.claims.values() if sources is None else chain.from_iterable(map(self.claims.with_key, sources))
        touched = list({claim.id: claim for claim in claims if any(map(goes, claim.evidence))}.values())
        for claim in touched:
            self.claims[claim.id] = claim._replace(evidence=tuple(e for e in claim.evidence if not goes(e)))
            if not self.claims[claim.id].evidence:
                del self.claims[claim.id]
        self.runs = {key: run for key, run in self.runs.items() if not goes(run.evidence[0])}
        return touched

    def conversation(self, key: str) -> Conversation | None:
        """A chat with its messages, as this run leaves it."""
        if key in self.outcome.transcripts:
            transcript = self.outcome.transcripts[key]
            return transcript.load() if transcript else None
        page = self.store.by_id.get(key)
        return self.store.transcript(page.path) if page and page.kind == "conversation" else None

    def put_conversation(self, conversation: Conversation, read: int, *, is_new_version: bool = False) -> None:
        """Store a masked chat, of whose messages extraction has seen `read`."""
        from pkmwiki.digests.digest import digest_of

        page = self.store.by_id.get(conversation.key)
        known = page.version if page and not is_new_version else None
        version = known or transcript_page.version_of(conversation)
        head = conversation._replace(messages=(), digest=digest_of(conversation))
        self.outcome.transcripts[conversation.key] = Transcript(head, lambda: conversation, version, read)

    def settle(self) -> Tally:
        """Recompute everything that follows from the evidence, and say how that differs from the stored wiki."""
        self._settlement = Settlement(self.outcome, self.runs)
        self.problems = self._settlement.problems
        return tally(self.store, self.outcome)

    def preview(self) -> None:
        """Settle, and let the store show the result, without writing it to the wiki."""
        self.settle()
        writer = Writer(self.store, self.outcome)
        changes = list(writer.changes())
        freshness.mark_stale(self.store.root)
        self.store.preview(changes, writer.pages, self._settlement.for_catalog())

    def commit(self, command: str, *, undoes: str = "") -> Tally:
        """Settle and write, all or nothing. A run that changes nothing leaves no trace."""
        result = self.settle()
        writer = Writer(self.store, self.outcome)
        added = [key for key in self.entries if f"entry/{key}" not in self.store.by_id]
        summary = new_entry("run", {"command": command, "counts": result.counts, "entries": added, "undoes": undoes})
        self.store.journal.record(digest(summary.id), "saved elsewhere", summary.at, self.store.hand_changes(), "final")

        written: list[str] = []

        def changes() -> Iterator[Change]:
            for change in writer.changes():
                written.append(change.path)
                yield change
            if result.counts or undoes:
                writer.pages[summary.path] = read_file(entry_bytes(summary), summary.path, self.ontology)
                yield Change(summary.path, None, entry_bytes(summary))
            # From the journal's commit on, a search must not trust the index until it has caught up.
            freshness.mark_stale(self.store.root)

        self.store.journal.record(summary.id, command, summary.at, changes(), undoes=undoes)
        try:
            self.store.finish(writer.pages, self._settlement.for_catalog())
        except OSError as error:
            cause = f"{error.filename or self.store.root}: {error.strerror}"
            raise UnfinishedError(f"{cause}; the run is saved, and the next command will finish it") from error
        return result._replace(
            run=summary.id if result.counts or undoes else "", pages=sum(path.endswith(".md") for path in written)
        )


def _better_worded(old: Claim, new: Claim) -> Claim:
    """The latest hand edit words a claim; else its earliest evidence does, in whatever order they arrive."""
    edits = [max((e.order for e in claim.evidence if e.source == "edit"), default=()) for claim in (old, new)]
    if any(edits):
        return new if edits[1] >= edits[0] else old
    return new if min(e.order for e in new.evidence) <= min(e.order for e in old.evidence) else old


def _united(evidence: tuple[Evidence, ...]) -> tuple[Evidence, ...]:
    if len(evidence) == 1:
        return evidence
    distinct: dict[tuple[object, ...], Evidence] = {}
    newest_first = evidence[::-1]  # of two that cite the same words, the one just added counts
    for item in sorted(newest_first, key=lambda item: item.order):
        chat = "" if item.at and len(item.message) >= _UNIQUE_ID_LENGTH else item.conversation
        distinct.setdefault((item.source, chat, item.message, item.at, item.quote), item)
    return tuple(distinct.values())
