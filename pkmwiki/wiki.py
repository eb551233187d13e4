"""The public front of pkmwiki. Each method loads its use case when it is called, so that a search starts quickly."""

from __future__ import annotations

import builtins
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pkmwiki.store.layout import find_root

Json = dict[str, Any]
Rows = builtins.list[Json]
AnyPath = str | os.PathLike[str]


class Wiki:
    """A wiki on disk. A method returns what its command prints with `--json`, and raises PkmwikiError.

    It holds nothing but its path, so it always sees what other processes and editors have done.
    """

    def __init__(self, path: AnyPath | None = None) -> None:
        """With no path: $PKMWIKI_DIR, else the nearest wiki upward, else ~/pkmwiki."""
        self.root = find_root(path)

    def init(self, *, ci: bool = False, publish: bool = False) -> Json:
        """Make the wiki if it is missing. `ci` adds a GitHub Actions workflow."""
        from pkmwiki.actions.publish import init

        return init(self.root, ci=ci, publish=publish)

    def consolidate(
        self,
        *paths: AnyPath,
        me: str | Sequence[str] = (),
        dry_run: bool = False,
        date_order: str | None = None,
        confirm_deletions: bool = False,
        progress: Callable[[int], None] | None = None,
        model: Json | None = None,
    ) -> Json:
        """Import exports and take in hand edits. `progress` is told how many chats have been read.

        With `model`, a language model reads too: `{}` for the one in the user's settings, or options such as
        `{"endpoint": URL, "model": NAME}`.
        """
        from pkmwiki.actions.consolidate import consolidate

        offline = partial(
            consolidate,
            self.root,
            [Path(path) for path in paths],
            me=[me] if isinstance(me, str) else me,
            dry_run=dry_run,
            date_order=date_order,
            confirm_deletions=confirm_deletions,
            progress=progress,
        )
        if model is None:
            return offline()
        from pkmwiki.actions.model_run import read_with_model

        return read_with_model(self.root, offline, **model)

    def rejected(self, cause: str = "") -> Rows:
        """What a model proposed and the evidence gate refused."""
        from pkmwiki.actions.model_rejections import rejected_proposals

        return rejected_proposals(self.root, cause)

    def discover(self) -> Rows:
        """This user's agent logs and downloaded exports. Nothing is imported."""
        from pkmwiki.importers.discover import find_exports

        return [found._asdict() | {"path": str(found.path)} for found in find_exports(Path.home())]

    def watch(self, *paths: AnyPath) -> Iterator[Sequence[Path]]:
        """What to consolidate, for ever: `paths` at once, then each export that changes, or none when a page does."""
        from pkmwiki.actions.watch import changes

        return changes(self.root, [Path(path) for path in paths])

    def search(self, query: str, **options: Any) -> Rows:
        """The best hits. Options: limit, type, history, as_of, since and until."""
        (hits,) = self.search_many([query], **options)
        return hits

    def search_many(self, queries: Iterable[str], **options: Any) -> Iterator[Rows]:
        """The hits for each query in turn, from one opening of the index."""
        from pkmwiki.actions.searching import search

        return search(self.root, queries, **options)

    def list(self, what: str, *, status: str | None = None) -> Rows:
        """All claims, entities, playbooks, conversations or notes."""
        from pkmwiki.actions.browse import list_pages

        return list_pages(self.root, what, status)

    def read(self, name: str) -> Json:
        """A page, by its id, short id, path or name."""
        from pkmwiki.actions.browse import read

        return read(self.root, name)

    def why(self, claim: str) -> Json:
        """A claim's quotes in their context, and its history."""
        from pkmwiki.actions.browse import why

        return why(self.root, claim)

    def status(self) -> Json:
        from pkmwiki.actions.browse import status

        return status(self.root)

    def check(self) -> Rows:
        """Every problem in the wiki as it stands. No page is changed."""
        from pkmwiki.actions.check import check

        return [problem._asdict() for problem in check(self.root)]

    def correct(self, claim: str, text: str) -> Json:
        """Supersede a claim with `text`."""
        from pkmwiki.actions.editing import correct

        return correct(self.root, claim, text)

    def retract(self, claim: str) -> Json:
        """Mark a claim or a playbook as no longer true."""
        return self._rule("retract", claim)

    def reject(self, claim: str) -> Json:
        """Mark a claim or a playbook as never true."""
        return self._rule("reject", claim)

    def accept(self, claim: str) -> Json:
        """Confirm a claim or a playbook that is proposed, disputed or retired."""
        return self._rule("accept", claim)

    def _rule(self, action: str, claim: str) -> Json:
        from pkmwiki.actions.editing import rule

        return rule(self.root, action, claim)

    def review(self) -> Rows:
        """What waits for a decision."""
        from pkmwiki.actions.editing import to_review

        return to_review(self.root)

    def duplicates(self) -> Rows:
        """Pairs of entities that may be one."""
        from pkmwiki.actions.editing import duplicates

        return duplicates(self.root)

    def merge(self, entity: str, into: str) -> Json:
        from pkmwiki.actions.editing import merge

        return merge(self.root, entity, into)

    def split(self, entity: str, claims: Sequence[str], *, name: str) -> Json:
        """Move some of an entity's claims to a new entity."""
        from pkmwiki.actions.editing import split

        return split(self.root, entity, name, claims)

    def log(self, page: str | None = None, *, limit: int | None = None) -> Rows:
        """Runs and edits, newest first."""
        from pkmwiki.actions.history import log

        return log(self.root, page, limit)

    def undo(self, run: str | None = None) -> Json:
        from pkmwiki.actions.undo import undo

        return undo(self.root, run)

    def restore(self, page: str, *, run: str | None = None) -> Json:
        """Bring a page back as it was before its last change, or as `run` left it."""
        from pkmwiki.actions.restore import restore

        return restore(self.root, page, run)

    def reset(self) -> Json:
        """Back up, then derive everything again. Edits, verdicts and short memories stay."""
        from pkmwiki.actions.reset import reset

        return reset(self.root)

    def forget(self, what: str, *, dry_run: bool = False) -> Json:
        """Erase a claim, entity, playbook, conversation or scope for good. It does not ask first."""
        from pkmwiki.actions.forget import forget

        return forget(self.root, what, dry_run=dry_run)

    def suggest_properties(self) -> Rows:
        """Properties that recur in the claims, but that the ontology lacks."""
        from pkmwiki.actions.browse import suggest_properties

        return suggest_properties(self.root)

    def build(self, out: AnyPath | None = None, *, public: bool = False) -> Json:
        """Write the Memory site, by default to `site/` in the wiki."""
        from pkmwiki.actions.publish import build

        return build(self.root, Path(out) if out else None, public=public)

    def serve(self, *, port: int = 8000, public: bool = False, ready: Callable[[str], object] = print) -> None:
        """Serve the site on this machine until interrupted. `ready` is given its address."""
        from pkmwiki.actions.publish import serve

        serve(self.root, port=port, public=public, ready=ready)
