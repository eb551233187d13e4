"""The owner's moves between scopes: promote claims, and set how one chat saves."""

from pathlib import Path
from typing import Any

from pkmwiki.actions import rulings, statements
from pkmwiki.actions.agents.live import check_choices
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.importing import learning
from pkmwiki.actions.importing.export_reading import saving_scope
from pkmwiki.actions.looking.lookup import find
from pkmwiki.actions.session import Session
from pkmwiki.errors import NotFoundError, RefusedError
from pkmwiki.extraction.prose.rewriting import name_speaker
from pkmwiki.extraction.prose.tagger import tagged_sentences
from pkmwiki.extraction.prose.tokens import render
from pkmwiki.model import RETIRED, USER, Claim, Conversation, Viewer
from pkmwiki.scopes import Scope, ScopeKind

_KINDS = (ScopeKind.PROJECT, ScopeKind.CHAT, ScopeKind.AGENT, ScopeKind.PEER)


def promote(root: Path, name: str, *, as_me: bool = False) -> dict[str, Any]:
    def change(draft: Draft) -> dict[str, Any]:
        moves = [{"id": _promoted(draft, claim, as_me), "from": claim.id} for claim in _chosen(draft, name)]
        return draft.commit("promote").as_json() | {"promoted": moves}

    return Session(root).write(change)


def _chosen(draft: Draft, name: str) -> list[Claim]:
    if Scope.parse(name).kind in _KINDS:
        claims = [claim for claim in draft.claims.values() if claim.scope == name and claim.status == "current"]
        if not claims:
            raise NotFoundError(f"there is no current claim in the scope {name}")
        return sorted(claims, key=lambda claim: claim.evidence[-1].order)
    others = Viewer(frozenset(claim.scope for claim in draft.claims.values()) - {USER})
    try:
        claim: Claim = find(draft.store, name, ("claim",), others).record
    except NotFoundError:
        raise RefusedError(f"{find(draft.store, name, ('claim',)).id} is in the user scope already") from None
    if claim.status in RETIRED:
        raise RefusedError(f"{claim.id} is {claim.status}; promote the claim that holds now")
    return [claim]


def _promoted(draft: Draft, claim: Claim, as_me: bool) -> str:
    """A peer keeps their own copy. Any other would go stale beside the promoted one, so it is retracted."""
    text, speaker, is_peers = claim.text, claim.speaker, Scope.parse(claim.scope).is_peer
    if is_peers and not (as_me or speaker):
        speaker = Scope.parse(claim.scope).name
        words = [token for sentence in tagged_sentences(text) for token in sentence]
        named = name_speaker(words, speaker)
        text = text if named == words else render(named)
    dates: dict[str, Any] = {"valid_from": claim.valid_from, "valid_until": claim.valid_until}
    same = (
        other for other in draft.claims.values() if (other.scope, other.text, other.speaker) == (USER, text, speaker)
    )
    standing = next((other.id for other in same if other.status == "current"), None)
    new_id = standing or statements.say(draft, text, speaker=speaker, kind=claim.kind, verbatim=True, **dates)
    page = draft.store.by_id[claim.id]
    if page.visibility:
        draft.outcome.visibility[new_id] = page.visibility
    if not is_peers:
        draft.add_entry("ruling", rulings.verdict("retract", claim) | {"spans": []})
    return new_id


def set_chat(root: Path, name: str, policy: str | None, save_scope: str | None) -> dict[str, Any]:
    """Read one chat again under its own policy or scope."""
    check_choices(policy, save_scope)

    def change(draft: Draft) -> dict[str, Any]:
        page = find(draft.store, name, ("conversation",))
        if page.problem:
            raise RefusedError(f"{page.path} cannot be read; mend it first")
        old: Conversation = draft.store.transcript(page.path)
        if save_scope and Scope.parse(old.scope).is_peer:
            raise RefusedError("a peer's chat stays in that peer's scope; `pkmwiki promote` takes facts out of it")
        scope = saving_scope(old._replace(scope=USER), save_scope) if save_scope else old.scope
        new = old._replace(policy=policy or old.policy, scope=scope)
        if new != old:
            draft.put_conversation(new, page.read)
            learning.relearn(draft, [page.id])
        return draft.commit("chat").as_json() | {"id": page.id, "policy": new.policy, "scope": new.scope}

    return Session(root).write(change)
