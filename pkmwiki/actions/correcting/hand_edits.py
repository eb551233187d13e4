"""Take in what people changed on pages: each edit becomes a dated ledger entry."""

from datetime import UTC, datetime, timedelta

from pkmwiki.actions import rulings, statements
from pkmwiki.actions.correcting import missing, recovery
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.importing.tombstones import Tombstones
from pkmwiki.actions.importing.upgrade import renew_digests
from pkmwiki.actions.topics import editing as topics
from pkmwiki.errors import RefusedError
from pkmwiki.kinds import PART
from pkmwiki.model import ME, RETIRED, Claim, Entity
from pkmwiki.screening import mask
from pkmwiki.store import ledger
from pkmwiki.store.pages.entity_edits import resembles
from pkmwiki.store.pages.stored import Edit, Stored
from pkmwiki.store.settings import FORMAT
from pkmwiki.text import digest, normalise, slug, timestamp

MOST_DELETIONS = 10
_ONE_SITTING = timedelta(hours=2)


class MassDeletionError(RefusedError):
    """So much is gone at once that it may be an accident."""


def apply_edits(draft: Draft, found: missing.Survey, *, deletions: str = "ask") -> None:
    """`deletions` says what a mass deletion means: ask, retract, or ignore (all absent pages come back)."""
    store = draft.store
    edited = [page for path in sorted(store.unsettled) if (page := store.by_path[path]).edits]
    edited = [page for page in edited if page not in store.doubles and page.path not in store.waiting]
    recorder, tombstones = _Recorder(draft), Tombstones(draft.entries.values())
    lost = set(found.deleted.claims) - tombstones.claims
    removed = {key for page in edited for edit in page.edits if edit.action == "retract" for key in edit.keys}
    removed -= recorder.retyped(edited)
    lost_runs = sorted(found.deleted.runs)
    doubt = _doubt(draft, len(lost | removed) + len(lost_runs), bool(lost), bool(lost_runs))
    if deletions != "retract" and not (store.root / ledger.FOLDER).is_dir() and draft.claims:
        raise MassDeletionError(
            f"{ledger.FOLDER}/ is missing, so nothing was changed. It holds your edits and verdicts: put it back, "
            "or go on without them with `pkmwiki consolidate --yes`"
        )
    if doubt and deletions == "ask":
        raise MassDeletionError(
            f"{doubt}, so nothing was changed. If you meant to retract them, run `pkmwiki consolidate --yes`; "
            "if not, put them back, or let `pkmwiki reset` write them again"
        )
    is_meant = not doubt or deletions == "retract"
    for page in store.unsettled_of_kind("conversation"):
        if not page.problem and store.conflict_line(page.path):
            draft.put_conversation(store.transcript(page.path), read=0)
    recovery.apply_tombstones(draft, tombstones)
    if draft.settings.format == FORMAT:  # an older wiki has no digests until it is upgraded
        renew_digests(draft, [page for path in sorted(store.unsettled) if (page := store.by_path[path]).needs_digest])
    awaited = found.awaited if deletions == "ignore" else missing.Absent()
    recovery.recover_claims(draft, lost | awaited.claims)
    recovery.recover_quotes(draft, edited)
    recovery.recover_history(draft, edited)
    recovery.redirect_replaced_paths(draft, edited)
    if lost_runs or awaited.runs:
        recovery.recover_runs(draft)
    # Nothing here says whether a page that this copy never wrote was private, so it comes back hidden.
    unknown = {key for key in lost | awaited.claims if not store.journal.latest(f"-{key}.md")}
    draft.outcome.visibility |= {claim.id: "private" for claim in map(draft.claims.by_key, unknown) if claim}
    recorder.reload_claims()
    if is_meant:
        for key in sorted(lost | removed):
            recorder.rule("retract", key)
        for key in lost_runs:
            draft.add_entry("ruling", {"action": "retract", "target": key})
    for page in edited:
        recorder.apply(page)
    topics.apply_edits(draft, edited)
    if ME in store.by_id:  # without it, the whole folder went, which says nothing about any one topic
        topics.delete_topics(draft, found.deleted.topics)
    statements.follow_ledger(draft)


def _doubt(draft: Draft, count: int, claims_lost: bool, playbooks_lost: bool) -> str | None:
    for folder, is_lost in (("claims", claims_lost), ("playbooks", playbooks_lost)):
        if is_lost and not (draft.store.root / "content" / folder).is_dir():
            return f"content/{folder}/ is missing"
    live = (claim for claim in draft.claims.values() if claim.status not in RETIRED)
    if count > MOST_DELETIONS or (count > 2 and count >= sum(1 for _ in live)):
        return f"{count} claims or playbooks were deleted at once"
    return None


class _Recorder:
    """Turns each edit into ledger entries and claims."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._store = draft, draft.store
        self._claims = draft.claims.copy()  # without those that the edits themselves add
        self._retyped: dict[tuple[str, str], str] = {}

    def retyped(self, pages: list[Stored]) -> set[str]:
        """Pair each new bullet with a deleted one that it resembles: that is a rewording which lost its link."""
        for page in pages:
            deleted = [key for edit in page.edits if edit.action == "retract" for key in edit.keys]
            for edit in page.edits:
                for key in deleted if edit.action == "say" and not edit.keys else ():
                    if (claim := self._claims.by_key(key)) and resembles(claim.text, edit.text):
                        self._retyped[page.path, edit.text] = key
                        deleted.remove(key)
                        break
        return set(self._retyped.values())

    def reload_claims(self) -> None:
        self._claims = self._draft.claims.copy()

    def rule(self, action: str, key: str) -> None:
        claim = self._claims.by_key(key)
        if not (claim and action == "retract" and claim.status in RETIRED):
            data = rulings.verdict(action, claim) if claim else {"action": action, "target": key}
            self._draft.add_entry("ruling", data)

    def apply(self, page: Stored) -> None:
        entity = self._entity_of(page)
        for edit in page.edits:
            keys = edit.keys or (self._retyped.get((page.path, edit.text), ""),)
            old = list(filter(None, map(self._claims.by_key, keys)))
            if edit.action in ("reject", "accept"):
                self.rule(edit.action, edit.keys[0])
            elif edit.action == "playbook":
                key = statements.write_playbook(self._draft, edit.text, edit.steps, edit.pitfalls, edit.keys)
                if not page.id:
                    self._draft.outcome.adopted[key] = page.path
            elif edit.action == "say" and page.kind == "claim":
                self._say_on_claim_page(page, edit, old)
            elif entity and edit.action == "say" and edit.name == "own":
                self._say_about(entity, edit.text, self._own_bullet_before(page, entity, edit.text))
            elif entity and edit.action == "say":
                self._say_about(entity, edit.text, old or self._earlier_draft(page, entity, edit.text))
            elif entity and edit.action == "property":
                self._set_property(entity, edit, old)
            elif entity and edit.action == "describe":
                values = tuple(map(mask, edit.values))
                self._draft.add_entry("ruling", {"action": edit.name, "target": entity.id, "values": values})

    def _typed_about(self, entity: Entity) -> list[Claim]:
        """The claims about an entity that began as hand edits."""
        edits = (entry for entry in self._draft.entries.values() if entry.action == "edit")
        cited = (claim for entry in edits for claim in self._claims.citing("edit", entry.id))
        return [claim for claim in cited if claim.evidence[0].source == "edit" and entity.id in claim.entities]

    def _own_bullet_before(self, page: Stored, entity: Entity, text: str) -> list[Claim]:
        """The claim from a bullet like this one, whose words the person's own text no longer has."""
        standing, whole = normalise(page.own_text), statements.with_subject(text, entity)
        for claim in self._typed_about(entity):
            if claim.status not in RETIRED:
                words = normalise(claim.text).removeprefix(normalise(entity.name)).removeprefix(" s ").strip()
                if words not in standing and (resembles(claim.text, text) or resembles(claim.text, whole)):
                    return [claim]
        return []

    def _earlier_draft(self, page: Stored, entity: Entity, text: str) -> list[Claim]:
        """An editor that saves without reloading sends a new bullet again, perhaps longer by now."""
        since = timestamp(datetime.now(UTC) - _ONE_SITTING)
        for claim in self._typed_about(entity):
            if (claim.said_at or "") >= since and claim.key not in page.listed:
                before = claim.text.removeprefix(f"{entity.name}: ").rstrip(".")
                is_listed = any(claim.key in other.listed for other in self._store.of_kind(PART))
                if not is_listed and (text.startswith(before) or before.startswith(text)):
                    return [claim]
        return []

    def _entity_of(self, page: Stored) -> Entity | None:
        if page.kind == "part":
            whole = self._store.by_id.get(page.record)
            return whole.record if whole and whole.kind == "entity" else Entity(page.record, "")
        if page.kind != "entity":
            return None
        entity: Entity = page.record
        if entity.id:
            renamed = (
                name for edit in page.edits if (edit.action, edit.name) == ("describe", "name") for name in edit.values
            )
            return entity._replace(aliases=(*entity.aliases, *renamed))
        new_id = f"entity/{slug(entity.name) or digest(entity.name)}"
        if page.path.endswith("/me.md") and ME not in self._store.by_id:
            new_id = ME
        elif new_id in self._store.by_id or new_id in self._draft.outcome.adopted:
            # A duplicate is better than a wrong merge, and `pkmwiki merge` will suggest the pair.
            new_id = f"{new_id}-{digest(page.path, length=4)}"
        self._draft.outcome.adopted[new_id] = page.path
        return entity._replace(id=new_id)

    def _say_about(self, entity: Entity, text: str, old: list[Claim]) -> None:
        if old and old[0].subject != entity.id:
            statements.say(self._draft, text, replaces=old)
            return
        if entity.id != ME and entity.name and not statements.names(text, entity):
            text = statements.with_subject(text, entity)
        scope = old[0].scope if old else entity.scope
        statements.say(self._draft, text, replaces=old, about=statements.pin(entity), scope=scope)

    def _set_property(self, entity: Entity, edit: Edit, old: list[Claim]) -> None:
        known = self._draft.ontology.properties.get(edit.name)
        name = "" if entity.id == ME else entity.name
        text = known.sentence(name, edit.text) if known else f"{entity.name}: {edit.name} {edit.text}"
        details = {"about": statements.pin(entity), "predicate": edit.name, "value": edit.text, "scope": entity.scope}
        statements.say(self._draft, text, replaces=old, speaker="", verbatim=True, **details)

    def _say_on_claim_page(self, page: Stored, edit: Edit, old: list[Claim]) -> None:
        fields, text, earlier = dict(edit.fields), edit.text, old[0] if old else None
        subject = self._store.by_id.get(fields.pop("subject", "") or (earlier.subject if earlier else ""))
        entity = subject.record if subject and subject.kind == "entity" else Entity(ME, "")
        value, predicate = fields.pop("object", None), fields.pop("predicate", None)
        details = {}
        if value or predicate:
            was = self._label(earlier.object) if earlier else ""
            value, predicate = self._label(value or was), predicate or (earlier.predicate if earlier else "")
            details = {"predicate": predicate, "value": value}
            known = self._draft.ontology.properties.get(predicate)
            if earlier and text == earlier.text and was and was in text:
                text = text.replace(was, value)
            elif earlier and text == earlier.text and known:
                text = known.sentence("" if entity.id == ME else entity.name, value)
        is_about = details or "subject" in dict(edit.fields) or statements.names(text, entity)
        about = statements.pin(entity) if is_about else {}
        new_id = statements.say(self._draft, text, replaces=old, about=about, **details, **fields)
        if not page.id:
            self._draft.outcome.adopted[new_id] = page.path

    def _label(self, value: str) -> str:
        page = self._store.by_id.get(value)
        return str(page.record.name) if page and page.kind == "entity" else value.removeprefix("entity/")
