"""The public front of pkmwiki. Each method loads its use case when it is called, so that a search starts quickly."""

from __future__ import annotations

import builtins
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pkmwiki.errors import RefusedError
from pkmwiki.model import OWNER, Viewer
from pkmwiki.scopes import Scope, ScopeKind
from pkmwiki.store.layout import SETTINGS, find_root

if TYPE_CHECKING:
    from pkmwiki.actions.agents.access import Access
    from pkmwiki.actions.agents.live import LiveChat
    from pkmwiki.actions.models.choosing import ModelChoices

Json = dict[str, Any]
Rows = builtins.list[Json]
AnyPath = str | os.PathLike[str]


def _local(paths: Iterable[AnyPath]) -> builtins.list[Path]:
    """With `~` spelled out, which Python and the shells of Windows leave to us."""
    return [Path(os.path.expanduser(path)) for path in paths]


class Wiki:
    """A wiki on disk. A method returns what its command prints with `--json`, and raises PkmwikiError.

    It holds nothing but its path and scopes, so it always sees what other processes and editors have done.
    """

    def __init__(self, path: AnyPath | None = None, *, scopes: Iterable[str] = (), project: AnyPath | None = None):
        """With no path: $PKMWIKI_DIR, else the nearest wiki upward, else ~/pkmwiki.

        With `scopes` or a `project` folder, it reads and remembers within them and does nothing else.
        """
        self.root = find_root(path)
        self._scopes = (scopes,) if isinstance(scopes, str) else tuple(scopes)
        self._project = Path(project).expanduser().resolve() if project else None
        if self._scopes or self._project:
            from pkmwiki.actions.agents.access import by_kind

            by_kind(self._scopes, self._project)  # so that a bad scope fails here, and not at its first use

    @property
    def _owned(self) -> Path:
        if self._scopes or self._project:
            raise RefusedError("only the owner may do this; open the wiki without a scope")
        return self.root

    @property
    def _exists(self) -> bool:
        return os.path.exists(self.root / SETTINGS)

    def _access(self) -> Access:
        from pkmwiki.actions.agents.access import access_to

        return access_to(self.root, self._scopes, self._project)

    def _reading(self) -> tuple[Path, Viewer]:
        return self._access()[:2] if self._scopes or self._project else (self.root, OWNER)

    def init(self, *, ci: bool = False, publish: bool = False) -> Json:
        """Make the wiki if it is missing. `ci` adds a GitHub Actions workflow."""
        from pkmwiki.actions.checking.publish import init

        return init(self._owned, ci=ci, publish=publish)

    def consolidate(
        self,
        *paths: AnyPath,
        me: str | Sequence[str] = (),
        dry_run: bool = False,
        date_order: str | None = None,
        confirm_deletions: bool = False,
        progress: Callable[[int], None] | None = None,
        model: Json | None = None,
        vector_progress: Callable[[int, int], None] | None = None,
    ) -> Json:
        """Import exports and take in hand edits. `progress` is told how many chats have been read, and
        `vector_progress` how many texts the encoder has read, and of how many.

        With `model`, a language model reads too: `{}` for the one in the user's settings, or options such as
        `{"endpoint": URL, "model": NAME}`.
        """
        from pkmwiki.actions.encoding import complete_vectors
        from pkmwiki.actions.importing.consolidate import consolidate
        from pkmwiki.actions.importing.unattended import clear_failures

        offline = partial(
            consolidate,
            self._owned,
            _local(paths),
            me=[me] if isinstance(me, str) else me,
            dry_run=dry_run,
            date_order=date_order,
            confirm_deletions=confirm_deletions,
            progress=progress,
            vector_progress=vector_progress,
        )
        if model is None:
            result = offline()
        else:
            from pkmwiki.actions.models.run import read_with_model

            result = read_with_model(self._owned, offline, **model)
        if not result["dry_run"]:
            clear_failures(self._owned, _local(paths), result["skipped"])
            complete_vectors(self._owned, vector_progress)
        return result

    def _import_unattended(self, log: AnyPath) -> None:
        from pkmwiki.actions.importing.unattended import import_unattended

        import_unattended(self._owned, Path(log), self.consolidate)

    def _model_choices(self) -> ModelChoices:
        from pkmwiki.actions.models.choosing import ModelChoices

        return ModelChoices()

    def ask(self, question: str, *, model: Json | None = None) -> Json:
        """The claims and passages that bear on a question, as `sources`. Without `model`, nothing is sent.

        With `model`, as for `consolidate`, `answer` holds the model's sentences whose citations bear them out. It
        is empty if the wiki does not know, or if `model` is `{}` and the user's settings name none.
        """
        from pkmwiki.actions.models.asking import ask

        return ask(self._access(), question, model)

    def rejected(self, cause: str = "") -> Rows:
        """What a model proposed and the evidence gate refused."""
        from pkmwiki.actions.models.rejections import rejected_proposals

        return rejected_proposals(self._owned, cause)

    def discover(self) -> Rows:
        """This user's agent logs and downloaded exports. Nothing is imported."""
        from pkmwiki.importers.discover import find_exports

        return [found._asdict() | {"path": str(found.path)} for found in find_exports(Path.home())]

    def watch(self, *paths: AnyPath) -> Iterator[Sequence[Path]]:
        """What to consolidate, for ever: `paths` at once, then each export that changes, or none when a page does."""
        from pkmwiki.actions.importing.watch import changes

        return changes(self._owned, _local(paths))

    def search(
        self,
        query: str,
        *,
        limit: int = 10,
        type: str | None = None,
        history: bool = False,
        as_of: str | None = None,
        since: str | None = None,
        until: str | None = None,
    ) -> Rows:
        """The best hits. `type` is a type of hit, or of entity, such as "person".

        A date, here and in `list` and `recent`, is YYYY-MM-DD, or a period such as "May 2026" or "last week".
        """
        days = {"as_of": as_of, "since": since, "until": until}
        (hits,) = self.search_many([query], limit=limit, type=type, history=history, **days)
        return hits

    def search_many(self, queries: Iterable[str], **options: Any) -> Iterator[Rows]:
        """The hits for each query in turn, from one opening of the index. The options are those of `search`."""
        from pkmwiki.actions.looking.fix_hits import search

        return search(self._access(), queries, **options)

    def list(
        self,
        what: str,
        *,
        status: str | None = None,
        since: str | None = None,
        until: str | None = None,
        topic: str | None = None,
    ) -> Rows:
        """All claims, entities, topics, playbooks, conversations or notes. A period or topic limits conversations."""
        from pkmwiki.actions.looking.browse import list_pages

        root, viewer = self._reading()
        return list_pages(root, what, status, viewer, since, until, topic)

    def recent(self, *, since: str | None = None, until: str | None = None) -> Rows:
        """The chats of a period, newest first, each with its digest and topics. With a project, only its own."""
        from pkmwiki.actions.looking.recent import recent

        access = self._access()
        return recent(access.root, access.viewer, since, until, Scope.parse(access.project).name)

    def related(self, entity: str, *, relation: str | None = None, depth: int = 1) -> Rows:
        """The relations within `depth` steps of an entity, inferred ones included, each with its claims."""
        from pkmwiki.actions.looking.relations import related

        root, viewer = self._reading()
        return related(root, entity, viewer, relation, max(depth, 1))

    def read(self, name: str) -> Json:
        """A page, by its id, short id, path or name; or a message or a reference, by its id."""
        from pkmwiki.actions.looking.browse import read
        from pkmwiki.actions.looking.passage import read_message
        from pkmwiki.actions.looking.searching import read_reference

        root, viewer = self._reading()
        if name.startswith(("conversation/", "message/")):
            return read_message(root, name, viewer)
        return (read_reference if name.startswith("reference/") else read)(root, name, viewer)

    def why(self, claim: str) -> Json:
        """A claim's quotes in their context, and its history."""
        from pkmwiki.actions.looking.browse import why

        root, viewer = self._reading()
        return why(root, claim, viewer)

    def context(self, query: str = "", *, budget: int | None = None) -> Json:
        """What an agent should know, in at most `budget` tokens."""
        from pkmwiki.actions.agents.context import context

        return context(self._access(), query, budget)

    def _briefing(self) -> str:
        from pkmwiki.actions.agents.hook_text import briefing

        return briefing(self._access())

    def _known_fix(self, output: str) -> str:
        from pkmwiki.actions.agents.hook_text import known_fix

        return known_fix(self._access(), output)

    def cite(self, *ids: str) -> Rows:
        """Record that these were of use, which breaks ties in later searches."""
        from pkmwiki.actions.agents.citing import cite

        root, viewer = self._reading()
        return cite(root, ids, viewer)

    def remember(self, text: str) -> Json:
        """Save a person's own words, in the narrowest of the scopes. A refusal is an answer here, not an error."""
        from pkmwiki.actions.agents.remember import Memory, remember

        access = self._access()
        return remember(access.root, Memory(text, access.narrowest, access.agent))

    def live(self, *, policy: str | None = None, save_scope: str | None = None) -> LiveChat:
        """An agent's way to save, under the save policy. One of the scopes must be `chat:ID` or `private:ID`."""
        from pkmwiki.actions.agents.live import LiveChat

        return LiveChat(self._access(), policy, save_scope)

    def promote(self, claim: str, *, as_me: bool = False) -> Json:
        """Take a claim, or all of a scope's, into the user scope. `as_me` says that the peer is the owner."""
        from pkmwiki.actions.agents.rescoping import promote

        return promote(self._owned, claim, as_me=as_me)

    def set_chat(self, chat: str, *, policy: str | None = None, save_scope: str | None = None) -> Json:
        """Give one stored chat its own save policy or scope, and read it again."""
        from pkmwiki.actions.agents.rescoping import set_chat

        return set_chat(self._owned, chat, policy, save_scope)

    def export(self, form: str, out: AnyPath | None = None, *, force: bool = False, public: bool = False) -> Json:
        """Write `skills`, `memory` or `mkdocs` to a folder; any other form to a file, or else to the answer's `text`.

        `public` is for `mkdocs`, and means what it does for `build`.
        """
        if form == "mkdocs":
            from pkmwiki.actions.checking.publish import export_mkdocs

            return export_mkdocs(self._owned, Path(out) if out else None, public=public, force=force)
        if public:
            raise RefusedError("only the mkdocs export can be limited to public pages")
        from pkmwiki.actions.agents.export import export

        return export(self._access(), form, Path(out) if out else None, force=force)

    def status(self) -> Json:
        """What the wiki holds, and any run in progress."""
        from pkmwiki.actions.looking.browse import status

        return status(self._owned)

    def download_encoder(self) -> Json:
        """Download the sentence encoder into this user's cache folder. Every wiki uses it from then on."""
        from pkmwiki.actions.encoding import download_encoder

        return download_encoder()

    def _is_first_encoder_offer(self, *, at_terminal: bool) -> bool:
        from pkmwiki.actions.encoding import is_first_offer

        return is_first_offer(at_terminal=at_terminal)

    def check(self) -> Rows:
        """Every problem in the wiki as it stands. No page is changed."""
        from pkmwiki.actions.checking.check import check

        return [problem._asdict() for problem in check(self._owned)]

    def correct(self, claim: str, text: str) -> Json:
        """Supersede a claim with `text`."""
        from pkmwiki.actions.correcting.editing import correct

        return correct(self._owned, claim, text)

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
        from pkmwiki.actions.correcting.editing import rule

        return rule(self._owned, action, claim)

    def review(self) -> Rows:
        """What waits for a decision."""
        from pkmwiki.actions.correcting.editing import to_review

        return to_review(self._owned)

    def duplicates(self) -> Rows:
        """Pairs of entities that may be one."""
        from pkmwiki.actions.correcting.editing import duplicates

        proposed = self._proposed_merges()
        pairs = [set(pair["ids"]) for pair in proposed]
        return proposed + [pair for pair in duplicates(self._owned) if set(pair["ids"]) not in pairs]

    def _proposed_merges(self) -> Rows:
        from pkmwiki.actions.models.merges import proposed_merges

        return proposed_merges(self._owned)

    def _keep_apart(self, ids: Sequence[str]) -> None:
        from pkmwiki.actions.models.merges import keep_apart

        keep_apart(self._owned, ids)

    def merge(self, entity: str, into: str) -> Json:
        """Make `entity` part of `into`."""
        from pkmwiki.actions.correcting.editing import merge

        return merge(self._owned, entity, into)

    def split(self, entity: str, claims: Sequence[str], *, name: str) -> Json:
        """Move some of an entity's claims or chats to a new entity."""
        from pkmwiki.actions.correcting.editing import split

        return split(self._owned, entity, name, claims)

    def rename(self, entity: str, name: str) -> Json:
        """Give a topic or another entity a new name. Its id and its page stay."""
        from pkmwiki.actions.correcting.editing import rename

        return rename(self._owned, entity, name)

    def file(self, chat: str, topics: Sequence[str]) -> Json:
        """File a chat under these topics and no others. A new name makes a new topic."""
        from pkmwiki.actions.correcting.editing import file_chat

        return file_chat(self._owned, chat, [topics] if isinstance(topics, str) else topics)

    def hide(self, page: str) -> Json:
        """Mark a page private, which keeps it off the site."""
        from pkmwiki.actions.correcting.hiding import hide

        return hide(self._owned, page)

    def log(self, page: str | None = None, *, limit: int | None = None) -> Rows:
        """Runs and edits, newest first."""
        from pkmwiki.actions.history.log import log

        root, viewer = self._reading()
        return log(root, page, limit, viewer)

    def undo(self, run: str | None = None) -> Json:
        """Reverse the last run, or the one with that id."""
        from pkmwiki.actions.history.undo import undo

        return undo(self._owned, run)

    def restore(self, page: str, *, run: str | None = None) -> Json:
        """Bring a page back as it was before its last change, or as `run` left it."""
        from pkmwiki.actions.history.restore import restore

        return restore(self._owned, page, run)

    def reset(self) -> Json:
        """Back up, then derive everything again. Edits, verdicts and short memories stay."""
        from pkmwiki.actions.history.reset import reset

        return reset(self._owned)

    def forget(self, what: str, *, dry_run: bool = False, chats: bool | None = None, text: bool = False) -> Json:
        """Erase a claim, entity, playbook, conversation or scope for good. It does not ask first.

        For a topic, `chats` says whether its chats go, or its name goes from every page. With `text`, `what` is
        any words, which are erased wherever they stand.
        """
        from pkmwiki.actions.history.forget import forget
        from pkmwiki.actions.history.forget_private import forget_private_chat

        if Scope.parse(what).kind is ScopeKind.PRIVATE and not text:
            return forget_private_chat(self._owned, what, dry_run=dry_run)
        return forget(self._owned, what, dry_run=dry_run, chats=chats, text=text)

    def suggest_properties(self) -> Rows:
        """Properties that recur in the claims, but that the ontology lacks."""
        from pkmwiki.actions.growing_ontology import suggestions

        return suggestions(self._owned)

    def extend_ontology(self, *names: str) -> Rows:
        """Try these suggestions, or all, on the wiki's claims, and add to its ontology those that do no harm."""
        from pkmwiki.actions.growing_ontology import extend_ontology

        return extend_ontology(self._owned, names)

    def build(self, out: AnyPath | None = None, *, public: bool = False) -> Json:
        """Write the Memory site, by default to `site/` in the wiki."""
        from pkmwiki.actions.checking.publish import build

        return build(self._owned, Path(out) if out else None, public=public)

    def _stale_sites(self) -> builtins.list[Path]:
        from pkmwiki.store.staleness import stale_sites

        return stale_sites(self.root)

    def serve(
        self, *, port: int = 8000, public: bool = False, key: str = "", ready: Callable[[str], object] = print
    ) -> None:
        """Serve the site on this machine until interrupted. `ready` is given its address.

        With a secret `key`, a browser that has opened that address with `?key=KEY` can correct the wiki.
        """
        from pkmwiki.actions.checking.publish import serve

        serve(self._owned, port=port, public=public, key=key, ready=ready)
