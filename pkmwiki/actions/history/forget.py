"""Destroy a claim, an entity, a playbook, a conversation or a scope, and keep it from coming back."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pkmwiki import decoding
from pkmwiki.actions import statements
from pkmwiki.actions.checking.citations import evidence_of
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.history.erasing import Eraser, words_of
from pkmwiki.actions.history.forget_private import erase_in_private_chats
from pkmwiki.actions.importing import learning
from pkmwiki.actions.importing.tombstones import Tombstones
from pkmwiki.actions.looking.lookup import find
from pkmwiki.actions.models import answers
from pkmwiki.actions.session import Session
from pkmwiki.errors import NotFoundError, RefusedError
from pkmwiki.extraction.entities.lexicon import is_also_a_word, name_parts
from pkmwiki.gate import quote_stands
from pkmwiki.kinds import CONVERSATION, GENERATED_KINDS, RECORD_KINDS, title_of
from pkmwiki.language.spellings import Phrases
from pkmwiki.model import LEDGER_SOURCES, ME, Claim, Conversation, Evidence, Run
from pkmwiki.scopes import Scope, ScopeKind
from pkmwiki.store import traces
from pkmwiki.store.ledger import Entry, new_entry
from pkmwiki.store.pages.reading import scrubbed_file
from pkmwiki.store.pages.stored import Stored
from pkmwiki.text import digest

NOTICE = "Git history and the original export still hold it."


def forget(
    root: Path, name: str, *, dry_run: bool = False, chats: bool | None = None, text: bool = False
) -> dict[str, Any]:
    """With `text`, `name` is any words, which go wherever they stand."""

    def change(draft: Draft) -> dict[str, Any]:
        result = _Forgetting(draft, name, chats, text).carry_out() | {"dry_run": dry_run, "notice": NOTICE}
        if not dry_run:
            erase_in_private_chats(root, draft.outcome.scrub)
            draft.commit("forget")
        return result

    session = Session(root)
    if dry_run:  # which must not take in edits or upgrade the wiki either
        return session.inspect(lambda _: change(session.draft()), preview=True)
    return session.write(change)


class _Forgetting:
    def __init__(self, draft: Draft, name: str, chats: bool | None, is_text: bool) -> None:
        self._draft, self._store = draft, draft.store
        if problems := self._store.problems():
            raise RefusedError(f"{problems[0].path} cannot be read, so it could keep the words; mend it first")
        scope = Scope.parse(name)
        is_scope = bool(scope.kind and scope.name) and not is_text
        self._text = name if is_text else ""
        if is_text and not any(map(str.isalnum, name)):
            raise RefusedError("give the words to erase")
        try:
            kinds = ("claim", "entity", "playbook", "conversation")
            self._page = None if is_scope or is_text else find(self._store, name, kinds)
        except NotFoundError as error:
            raise NotFoundError(f"{error}. To erase the words wherever they stand, give them as --text") from error
        self._id = self._page.id if self._page else name
        if self._page and self._id == ME:
            raise RefusedError("the owner's page holds the whole wiki; to forget everything, delete its folder")
        self._filed = self._store.with_key(CONVERSATION, self._id) if self._page and self._page.kind == "entity" else []
        if chats and not self._filed:
            raise RefusedError(f"no chats are filed under {self._id}")
        if chats is None and self._filed and not draft.claims.rows_about(self._id):
            raise RefusedError(
                f"{self._id} is a topic: give --chats to erase its chats, or --words to blank its name wherever it "
                "stands. To only unfile its chats, delete its page"
            )
        # The record that goes. When a topic's chats are meant, claims about it from other chats stay.
        self._page, self._target = (None, "") if chats or is_text else (self._page, self._id)
        meant = self._filed if chats else [self._page] if self._page and self._page.kind == "conversation" else []
        self._scopes = {name} if is_scope else {ScopeKind.CHAT.named(page.record.id) for page in meant}
        ids = {page.id for page in meant}
        self._chats = [p for p in self._store.of_kind(CONVERSATION) if p.id in ids or p.record.scope in self._scopes]
        self._runs: list[Run] = list(self._page.record.runs) if self._page and self._page.kind == "playbook" else []

    def _is_target(self, claim: Claim) -> bool:
        return self._target in (claim.id, *claim.entities) or claim.scope in self._scopes

    def carry_out(self) -> dict[str, Any]:
        draft, earlier = self._draft, dict(self._draft.claims)
        gone = [claim for claim in earlier.values() if self._is_target(claim)]
        if not (self._page or gone or self._chats or self._text):
            raise NotFoundError(f"nothing is stored in the scope {self._id}")
        # A whole chat takes its words with it. The same words said in another chat are another matter.
        erased = [] if self._scopes else gone
        remaining = [claim for claim in earlier.values() if not self._is_target(claim)]
        names, parts = {self._text: False} if self._text else self._entity_names(), self._name_parts(remaining)
        first = {part: is_word for part, is_word in parts.items() if any(name.startswith(f"{part} ") for name in names)}
        eraser = Eraser(erased, self._runs, remaining, names, first)
        tombstone, gapped = self._erase_in_transcripts(eraser)
        for claim in earlier.values():
            if self._is_target(claim) or eraser.everywhere.occur_in(_all_words(claim)):
                del draft.claims[claim.id]
        self._drop_unsupported(eraser.everywhere)
        self._clear_ledger(earlier, eraser.everywhere)
        keys = [claim.key for claim in earlier.values() if claim.id not in draft.claims]
        draft.add_entry("forget", tombstone | {"claims": keys})
        notes = self._scrub_own_text(eraser.everywhere)
        draft.outcome.scrub, draft.outcome.discarded = eraser.everywhere.scrub, {self._target}
        draft.settle()
        untouched = traces.other_files_with(self._store.root, self._store.files, eraser.everywhere.occur_in)
        untouched += traces.other_sites_with(self._store.root, eraser.everywhere.occur_in)
        untouched += self._pages_with(parts, eraser.everywhere) if parts else []
        return self._report(earlier, gapped, notes) | {"still_in": untouched}

    def _entity_names(self) -> dict[str, bool]:
        """What a forgotten entity alone is called, and for each name whether it is an ordinary word too."""
        if not self._page or self._page.kind != "entity":
            return {}
        others = (page.record for page in self._store.of_kind("entity") if page is not self._page)
        shared = {name.casefold() for other in others for name in (other.name, *other.aliases)}
        names = [self._page.record.name, *(alias for alias in self._page.record.aliases if not alias.islower())]
        return {name: is_also_a_word(name) for name in names if name.casefold() not in shared}

    def _name_parts(self, remaining: list[Claim]) -> dict[str, bool]:
        is_entity = self._page and self._page.kind == "entity"
        return name_parts(self._page.record, but=words_of(remaining)) if self._page and is_entity else {}

    def _pages_with(self, parts: Iterable[str], erased: Phrases) -> list[str]:
        """A last name may be someone else's, so it is not erased, and the pages that keep it are named."""
        phrases = Phrases((), parts)
        chats = {page.path: self._draft.conversation(page.id) for page in self._store.of_kind(CONVERSATION)}
        texts = {path: "\n".join(message.text for message in chat.messages) for path, chat in chats.items() if chat}
        texts |= {page.path: page.own_text for page in self._store.of_kind("note")}
        return sorted(path for path, text in texts.items() if phrases.occur_in(erased.scrub(text)))

    def _erase_in_transcripts(self, eraser: Eraser) -> tuple[dict[str, Any], list[str]]:
        """Remove chats, or blank words in them. Returns the tombstone's data, and the paths of those with blanks."""
        self._draft.outcome.transcripts |= dict.fromkeys(page.id for page in self._chats)
        spans, gapped = [], []
        for page in () if self._scopes else self._store.of_kind("conversation"):
            chat = self._store.transcript(page.path)
            found = eraser.spans_in(chat)
            if found or eraser.everywhere.occur_in(decoding.decode_loosely(self._store.read_bytes(page.path))):
                tombstone = new_entry("forget", {"marked": [digest(chat.key)], "spans": found})
                # A model's title may hold the words though no message does.
                chat = chat._replace(digest=chat.digest._replace(chosen_for=""))
                self._draft.put_conversation(Tombstones([tombstone]).apply(chat), page.read)
                spans += found
                gapped.append(page)
        gone = [digest(key) for key in (*(page.id for page in self._chats), *sorted(self._scopes))]
        marked = [digest(page.id) for page in gapped]
        return {"gone": gone, "marked": marked, "spans": spans}, [page.path for page in gapped]

    def _drop_unsupported(self, phrases: Phrases) -> None:
        draft = self._draft
        messages = {
            key: {message.id: message for message in (transcript.load().messages if transcript else ())}
            for key, transcript in draft.outcome.transcripts.items()
        }

        def falls(item: Evidence) -> bool:
            chat = messages.get(learning.chat_of(item))
            return chat is not None and not (item.message in chat and quote_stands(item, chat[item.message]))

        learning.reword(draft, draft.drop_evidence(falls))
        for key, run in list(draft.runs.items()):
            is_typed = run.evidence[0].source in LEDGER_SOURCES
            is_target = run in self._runs or run.scope in self._scopes
            if is_target or any(map(falls, evidence_of(run))) or phrases.occur_in(repr(run)):
                del draft.runs[key]
                entry = draft.entries.pop(key, None) if is_typed else None
                if entry and not is_target:  # a playbook of the user's own stays, with gaps
                    draft.entries[key] = entry._replace(data=_scrubbed(entry.data, phrases))

    def _clear_ledger(self, earlier: dict[str, Claim], phrases: Phrases) -> None:
        draft = self._draft
        lost = [claim for claim in earlier.values() if claim.id not in draft.claims]
        cited = {item.conversation for claim in lost for item in claim.evidence if item.source in LEDGER_SOURCES}
        targets = {self._target, *(page.id for page in self._chats), *(claim.key for claim in lost)}
        keys = {claim.key for claim in draft.claims.values()}
        for entry in list(draft.entries.values()):
            kept = answers.after_forgetting(entry, self._heard, keys)
            del draft.entries[entry.id]
            if kept and kept.data.get("action") == "aliases":
                aliases = [alias for alias in kept.data.get("values", ()) if not phrases.occur_in(alias)]
                kept = kept._replace(data={**kept.data, "values": aliases}) if "values" in kept.data else kept
            if kept and entry.id not in cited and not self._holds_it(kept, targets, phrases):
                draft.entries[entry.id] = kept
        draft.drop_evidence(lambda item: item.source in LEDGER_SOURCES and item.conversation not in draft.entries)
        statements.follow_ledger(draft)

    def _heard(self, key: str) -> Conversation | None:
        conversation = self._draft.conversation(key)
        return conversation and learning.as_heard(conversation, self._draft.settings)

    def _holds_it(self, entry: Entry, targets: set[str], phrases: Phrases) -> bool:
        if entry.action in ("run", "forget", "filed"):
            return False
        data = entry.data
        is_about = not targets.isdisjoint((data.get("target"), *data.get("values", ())[:1]))
        return is_about or data.get("scope", "user") in self._scopes or _scrubbed(data, phrases) != data

    def _scrub_own_text(self, phrases: Phrases) -> list[str]:
        """Scrub the pages that pkmwiki never writes, such as notes. The writer scrubs a person's text on the rest."""
        touched = []
        for page in self._store.by_path.values():
            if page.kind in RECORD_KINDS and page.kind not in GENERATED_KINDS:
                data, name = self._store.read_bytes(page.path), page.path.removeprefix("content/")
                new_data = scrubbed_file(data, page.path, phrases.scrub)
                if page.record.scope in self._scopes:
                    self._draft.outcome.files[page.path] = None
                elif phrases.occur_in(name):
                    moved = f"content/notes/note-{digest(page.path, length=6)}.md"
                    self._draft.outcome.files |= {page.path: None, moved: new_data}
                elif new_data != data:
                    self._draft.outcome.files[page.path] = new_data
            if page.path in self._draft.outcome.files or phrases.occur_in(page.own_text) or self._loses_text(page):
                touched.append(page.path)
        return touched

    def _loses_text(self, page: Stored) -> bool:
        return page is self._page and bool(page.own_text)

    def _report(self, earlier: dict[str, Claim], gapped: list[str], notes: list[str]) -> dict[str, Any]:
        def brief(pages: list[Stored]) -> list[dict[str, str]]:
            return [{"id": page.id, "title": title_of(page.record)} for page in sorted(pages, key=lambda p: p.id)]

        store, draft = self._store, self._draft
        playbooks = [p for p in store.of_kind("playbook") if not any(run.key in draft.runs for run in p.record.runs)]
        return {
            "id": self._id,
            "filed": len(self._filed),
            "claims": brief([store.by_id[key] for key in earlier if key not in draft.claims]),
            "entities": brief([page for page in store.of_kind("entity") if page.id not in draft.outcome.entities]),
            "playbooks": brief(playbooks),
            "conversations": brief(self._chats),
            "gapped_transcripts": sorted(gapped),
            "own_text": sorted(notes),
            "sites": [str(site) for site in traces.built_sites(store.root)],
        }


def _all_words(claim: Claim) -> str:
    derived = [words for item in claim.evidence for pair in item.derived for words in pair]
    return "\0\0\0\0\0".join([claim.text, claim.speaker, *derived, *(mention.name for mention in claim.mentions)])


def _scrubbed(value: Any, phrases: Phrases) -> Any:
    if isinstance(value, dict):
        return {key: item if key in ("action", "spans") else _scrubbed(item, phrases) for key, item in value.items()}
    if isinstance(value, list):
        return [_scrubbed(item, phrases) for item in value]
    return phrases.scrub(value) if isinstance(value, str) else value
