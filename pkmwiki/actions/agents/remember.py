"""Save a short memory, and say truthfully whether it is on disk."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from pkmwiki.actions import rulings, statements
from pkmwiki.actions.agents import memory_entries
from pkmwiki.actions.draft import Draft, UnfinishedError
from pkmwiki.actions.looking.lookup import find
from pkmwiki.actions.session import Session
from pkmwiki.errors import FileError, PkmwikiError, RefusedError
from pkmwiki.model import RETIRED, USER, Claim, Viewer
from pkmwiki.projects import project_cue, project_in
from pkmwiki.screening import refusal
from pkmwiki.store.ledger import new_entry
from pkmwiki.store.settings import create_wiki
from pkmwiki.store.store import PageChangedError
from pkmwiki.text import claim_id, normalise, timestamp

PERSISTED, NOT_PERSISTED, UNKNOWN = "PERSISTED", "NOT_PERSISTED", "PERSISTENCE_UNKNOWN"
MAX_CHARACTERS = 4000
_RETRY_WINDOW = timedelta(days=1)  # the same words after this long are said again, and not merely sent again


class Memory(NamedTuple):
    text: str
    scope: str
    agent: str = ""  # the scope of the agent that saves it; empty when a person does
    quote: str = ""  # the user's words, when an agent saves
    for_review: bool = False
    replaces: str = ""  # a claim in the same scope
    project: str = ""  # the name of the one that the chat is about


def refused(reason: str) -> dict[str, Any]:
    return {"status": NOT_PERSISTED, "claims": [], "reason": reason}


def remember(root: Path, memory: Memory) -> dict[str, Any]:
    memory = memory._replace(text=memory.text.strip(), quote=memory.quote.strip())
    if reason := objection(memory):
        return refused(reason)
    saving, created = _Saving(memory), False
    try:
        created = create_wiki(root)
        Session(root).write(saving)
    except PkmwikiError as error:
        saving.fail(error)
    except OSError as error:
        saving.fail(FileError(str(error.filename or root), error.strerror or str(error)))
    return saving.answer | {"created": created}


def objection(memory: Memory) -> str | None:
    if not any(character.isalnum() for character in memory.text):
        return "there are no words to remember"
    if max(len(memory.text), len(memory.quote)) > MAX_CHARACTERS:
        return f"it is longer than {MAX_CHARACTERS:,} characters; save one fact at a time"
    if "pkmwiki-memory" in memory.text + memory.quote:
        return "it is text recalled from this wiki, which is never new evidence"
    if memory_entries.asks_to_forget(memory.text):
        return "it asks to forget; say what is true now, or the owner can run `pkmwiki retract` or `pkmwiki forget`"
    return refusal(memory.text) or refusal(memory.quote)


class _Saving:
    """One attempt. `answer` always says how far the write has come."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.answer = refused("")

    def __call__(self, draft: Draft) -> None:
        facts, remarks = self._facts(draft)
        ids = list(dict.fromkeys(self._add(draft, fact) for fact in facts))
        if any(draft.claims[key].status in RETIRED for key in ids):
            draft.settle()
            if retired := [draft.claims[key] for key in ids if draft.claims[key].status in RETIRED]:
                self._overrule(draft, retired)
        self.answer = {"status": UNKNOWN, "claims": [], "reason": None}
        try:
            draft.commit("remember")
        except UnfinishedError:
            self._succeed(draft, ids, remarks)
            raise
        self._succeed(draft, ids, remarks)

    def _succeed(self, draft: Draft, ids: list[str], remarks: list[str]) -> None:
        claims = [draft.claims[key] for key in ids]
        if any(claim.status == "proposed" for claim in claims):
            remarks.append("the save policy is `ask`, so it waits for `pkmwiki review`")
        replaced = [draft.claims[key] for claim in claims for key in claim.supersedes]
        self.answer = {
            "status": PERSISTED,
            "claims": [_brief(claim) for claim in claims],
            "reason": "; ".join(remarks) or None,
            "superseded": [_brief(claim) for claim in replaced if claim.status in RETIRED],
        }

    def fail(self, error: Exception) -> None:
        if self.answer["status"] == PERSISTED:
            self.answer["reason"] = f"it is saved, but not every file is up to date yet: {error}"
        elif self.answer["status"] == UNKNOWN and not isinstance(error, RefusedError | PageChangedError):
            self.answer["reason"] = f"the write was cut short ({error}); sending it again is safe"
        else:
            self.answer = refused(str(error))

    def _facts(self, draft: Draft) -> tuple[list[memory_entries.Fact], list[str]]:
        memory, remarks = self._memory, []
        facts = memory_entries.quoted_facts(memory.text, memory.quote, draft.ontology) if memory.quote else []
        is_report = bool(memory.agent) and not facts
        facts = facts or memory_entries.facts_in(memory.text, draft.ontology)
        if is_report:
            facts = [{key: fact[key] for key in fact.keys() - {"quote", "derived"}} for fact in facts]
            remarks += ["the quote does not bear it out, so it is saved as an agent's report"] if memory.quote else []
        elif memory.quote and normalise(" ".join(fact["text"] for fact in facts)) != normalise(memory.text):
            remarks.append("it is saved as `claims` shows, in keeping with the quote")
        shared: dict[str, Any] = {"scope": memory.scope, "agent": memory.agent}
        shared["standing"] = "proposed" if memory.for_review else "reported" if is_report else ""
        if memory.project and memory.scope == USER:
            shared["project"] = project_cue(memory.project)
        if memory.replaces:
            shared["replaces"] = [find(draft.store, memory.replaces, ("claim",), _within(memory.scope)).record.key]
        return [dict(sorted((fact | shared).items())) for fact in facts], remarks

    def _add(self, draft: Draft, fact: memory_entries.Fact) -> str:
        entry = new_entry("remember", fact)
        claim = statements.claim_from(entry, draft.ontology)
        known = draft.claims.get(claim_id(claim.text, claim.scope, claim.speaker))
        if known and known.status not in RETIRED and _was_just_said(known, claim):
            return known.id
        draft.entries[entry.id] = entry
        return draft.add_claims([claim])[0]

    def _overrule(self, draft: Draft, retired: list[Claim]) -> None:
        """Saying a thing again revives it, unless the owner ruled it out. Only the owner can take that back."""
        earlier = [claim for claim in retired if claim.id in draft.store.by_id]
        if earlier and self._memory.agent:
            raise RefusedError(f"the user's own word stands against it: it is {earlier[0].status}")
        for claim in earlier:
            if claim.status == "rejected":
                draft.add_entry("ruling", rulings.verdict("accept", claim))


def _within(scope: str) -> Viewer:
    return Viewer(frozenset({scope}))


def _was_just_said(known: Claim, new: Claim) -> bool:
    since, again = timestamp(datetime.now(UTC) - _RETRY_WINDOW), new.evidence[0]
    return any(
        said.source == "remember"
        and (said.at or "") >= since
        and said.standing in ("", again.standing)
        and project_in(said.cues) in ("", project_in(again.cues))
        and set(again.replaces) <= set(said.replaces)
        for said in known.evidence
    )


def _brief(claim: Claim) -> dict[str, Any]:
    return {
        "id": claim.id,
        "text": claim.text,
        "status": claim.status,
        "scope": claim.scope,
        "reported": claim.is_report,
    }
