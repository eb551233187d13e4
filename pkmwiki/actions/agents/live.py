"""A chat that is going on now: what its agent may save, and where."""

from collections.abc import Mapping, Sequence
from typing import Any

from pkmwiki.actions.agents.access import Access
from pkmwiki.actions.agents.memory_entries import in_first_person
from pkmwiki.actions.agents.remember import Memory, objection, refused, remember
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.importing import learning
from pkmwiki.actions.importing.tombstones import Tombstones
from pkmwiki.actions.session import Session
from pkmwiki.errors import PkmwikiError, RefusedError
from pkmwiki.model import ROLES, USER, Conversation, Message, conversation_key
from pkmwiki.scopes import Scope
from pkmwiki.screening import screen
from pkmwiki.store.settings import POLICIES, SAVE_SCOPES, create_wiki
from pkmwiki.text import timestamp

SOURCE = "live"
BATCH = 10  # messages that wait before they are consolidated


def check_choices(policy: str | None, save_scope: str | None) -> None:
    for name, value, choices in (("save policy", policy, POLICIES), ("save scope", save_scope, SAVE_SCOPES)):
        if value not in (None, *choices):
            raise PkmwikiError(f"{value!r} is not a {name}; use one of {', '.join(choices)}")


class LiveChat:
    """Settings are read at each call. Once a chat is stored, its own policy and scope come before any default."""

    def __init__(self, access: Access, policy: str | None = None, save_scope: str | None = None) -> None:
        if not access.chat:
            raise PkmwikiError("a live chat needs the scope chat:ID or private:ID")
        check_choices(policy, save_scope)
        self._access, self._policy, self._save_scope = access, policy, save_scope
        self._id = Scope.parse(access.chat).name
        self._key = conversation_key(SOURCE, self._id)
        self._is_behind = False
        create_wiki(access.root)

    def remember(self, text: str, *, quote: str = "", asked: bool = False, replaces: str = "") -> dict[str, Any]:
        """Save a fact. Without the user's own words in `quote`, it is the agent's report.

        `asked` says that the user asked to have it remembered, which the policy `when-asked` demands.
        """
        try:
            session = Session(self._access.root)
            with session.locked():
                head = self._head(session.draft())
        except PkmwikiError as error:
            return refused(str(error))
        if head.policy == "when-asked" and not asked:
            return refused("the save policy is `when-asked`; pass `asked` only if the user asked you to remember this")
        memory = Memory(
            in_first_person(text),
            head.scope,
            self._access.agent or "agent",
            quote,
            head.policy == "ask",
            replaces,
            head.project,
        )
        return remember(self._access.root, memory)

    def note(self, text: str, *, replaces: str = "", shared: bool = False) -> dict[str, Any]:
        """Save to the agent's private notes or, if `shared`, for every agent on its project. No save policy applies."""
        access = self._access
        if not access.agent or access.peer:
            return refused("only an agent with the scope agent:NAME, in a chat with the owner, keeps notes")
        if shared and not access.project:
            return refused("a note is shared within a project; start the server with --project")
        scope = access.project if shared else access.agent
        return remember(access.root, Memory(text, scope, access.agent, replaces=replaces))

    def save_finding(self, text: str, *, error: str = "", hand_off: bool = False) -> dict[str, Any]:
        """Keep a root cause, with any error that it explains, or a hand-off. It is marked as the agent's report."""
        if not self._access.agent or self._access.peer:
            raise RefusedError("only an agent with the scope agent:NAME, in a chat with the owner, saves findings")
        if reason := objection(Memory(text.strip(), USER, quote=error)):
            raise RefusedError(f"it is not saved, because {reason}")
        error = "" if hand_off else " ".join(error.split())
        origin = "hand-off" if hand_off else "reported fix" if error else "reported cause"
        agent = Scope.parse(self._access.agent).name
        report = Message("", "assistant", f"{error}\n\n{text}".strip(), timestamp(), name=agent, origin=origin)
        stored = Session(self._access.root).write(lambda draft: self._append(draft, [report]))
        return {"conversation": stored["conversation"], "secrets_masked": stored["secrets_masked"]}

    def append(self, messages: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """Store messages, each `{role, content, id?}`. They can be searched at once. A batch sent twice counts once."""
        new = [_message(fields, number) for number, fields in enumerate(messages, 1)]
        if not new:
            raise RefusedError("there are no messages to append")
        return Session(self._access.root).write(lambda draft: self._append(draft, new))

    def close(self) -> None:
        """Consolidate the last few messages. If this is never called, the next `consolidate` does it."""

        def change(draft: Draft) -> None:
            learning.relearn(draft, [self._key])
            draft.commit("live")

        if self._is_behind:
            Session(self._access.root).write(change)
            self._is_behind = False

    def unread(self) -> dict[str, Any]:
        """A stretch of a stored chat that no model has read, with instructions for reading it."""
        from pkmwiki.actions.models.agents import fetch_unread

        return fetch_unread(self._access.root, self._access.viewer)

    def submit(self, window: str, claims: Any, playbooks: Any = None, reviews: Any = None) -> dict[str, Any]:
        """Propose what `unread` text holds. Each proposal must pass the evidence gate."""
        from pkmwiki.actions.models.agents import submit_claims

        if self._access.peer:
            raise RefusedError("a chat with a peer writes only to that peer's scope")
        return submit_claims(self._access.root, self._access.viewer, window, claims, playbooks, reviews)

    def _head(self, draft: Draft) -> Conversation:
        access, settings, page = self._access, draft.settings, draft.store.by_id.get(self._key)
        if not page:
            scope = access.saving_scope(self._save_scope or settings.save_scope)
            project, policy = Scope.parse(access.project).name, self._policy or settings.agent_policy
            folder, repository = access.place or ("", "")
            new = Conversation(self._id, SOURCE, "", timestamp(), project=project, scope=scope, policy=policy)
            return new._replace(folder=folder, repository=repository)
        if page.problem:
            raise RefusedError("this chat's page cannot be read; `pkmwiki check` says why")
        head: Conversation = page.record
        if not access.viewer.sees(head.scope) or access.peer not in ("", head.scope):
            raise RefusedError(f"{access.chat} is in use in another scope; start this chat with another id")
        return head

    def _append(self, draft: Draft, new: list[Message]) -> dict[str, Any]:
        head, tombstones = self._head(draft), Tombstones(draft.entries.values())
        if cause := draft.settings.exclude.cause(head) or (tombstones.buries(head) and "forgotten"):
            raise RefusedError(f"this chat is {cause}, so its messages are not stored")
        page, stored = draft.store.by_id.get(self._key), draft.conversation(self._key)
        old = stored.messages if stored else ()
        # Screened together, so that a secret which one message gives away is masked in the others too.
        screened, secrets = screen(head._replace(messages=(*old, *_numbered(old, new)), updated_at=timestamp()))
        chat, read = tombstones.apply(screened), page.read if page else 0
        added = chat.messages[len(old) :]
        if _is_resent(old, added) and not any(message.id for message in new):
            chat, added = chat._replace(messages=old), ()
        learned = []
        if added:
            draft.put_conversation(chat, read, is_new_version=True)
            is_due = len(chat.messages) - read >= BATCH or chat.messages[: len(old)] != old
            if is_due or chat.policy == "when-asked":  # a request to remember does not wait
                learning.relearn(draft, [self._key])
                read = len(chat.messages)
            learned = draft.commit("live").as_json()["learned"]
        waiting = len(chat.messages) - read
        self._is_behind = waiting > 0
        counts = {"appended": len(added), "waiting": waiting, "secrets_masked": secrets}
        return {"conversation": self._key, "policy": chat.policy, **counts, "learned": learned}


def _message(fields: Mapping[str, Any], number: int) -> Message:
    role, text = (fields.get("role"), fields.get("content")) if isinstance(fields, Mapping) else (None, None)
    if role not in ROLES or not isinstance(text, str):
        raise RefusedError(f"message {number} needs a `role` ({', '.join(ROLES)}) and its text as `content`")
    return Message(str(fields.get("id") or ""), role, text, timestamp())


def _numbered(old: Sequence[Message], new: Sequence[Message]) -> list[Message]:
    """The messages whose ids are not stored yet. One without an id is named by its place."""
    taken, found = {message.id for message in old}, list[Message]()
    for message in new:
        if message.id not in taken:
            name = message.id or f"live-{len(old) + len(found) + 1}"
            taken.add(name)
            found.append(message._replace(id=name))
    return found


def _is_resent(old: Sequence[Message], added: Sequence[Message]) -> bool:
    tail = old[max(0, len(old) - len(added)) :]
    return [(message.role, message.text) for message in tail] == [(message.role, message.text) for message in added]
