"""The tools. Each docstring is what the agent reads. Every call opens the wiki afresh."""

import json
from typing import TYPE_CHECKING, Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict  # pydantic takes no other before Python 3.12

from pkmwiki.kinds import HIT_TYPES
from pkmwiki.marks import as_recalled
from pkmwiki.mcp import answers
from pkmwiki.recent_text import by_topic
from pkmwiki.wiki import Wiki

if TYPE_CHECKING:
    from pkmwiki.actions.agents.live import LiveChat

HitType = Annotated[
    str | None,
    Field(description=f"{', '.join(HIT_TYPES)}; or a type of entity, such as person."),
]
_MOST_RECENT = 40
Day = Annotated[str, Field(description="YYYY-MM-DD")]
Replaces = Annotated[str, Field(description="The id of an earlier claim that this one corrects.")]


class NewMessage(TypedDict):
    role: Literal["user", "assistant", "tool"]
    content: str
    id: NotRequired[str]


class Tools:
    def __init__(self, wiki: Wiki, chat: "LiveChat") -> None:
        self._wiki, self._chat = wiki, chat

    def context(
        self,
        query: Annotated[str, Field(description="The user's request or the task, in plain words.")] = "",
        budget: Annotated[int, Field(ge=0, description="The most tokens to return; 0 for the default.")] = 0,
    ) -> str:
        """Get what you should know before you answer: the owner's instructions, who the user is, recent memories,
        their playbooks, and the facts and past excerpts that fit the query. Call it with no query when a conversation
        or task starts: in a project it leads with the briefing (commands, conventions, known errors, recent work).
        When a command fails, call it with the error's line as the query, before you try a fix. Before a design
        decision, ask it why things are as they are."""
        nothing = "Nothing to recall within this budget." if budget else "Nothing is remembered yet."
        return str(self._wiki.context(query, budget=budget or None)["text"]) or nothing

    def search(
        self,
        query: Annotated[str, Field(description="A question or keywords. There is no query syntax.")],
        limit: Annotated[int, Field(ge=1, le=100)] = 10,
        type: HitType = None,
        history: Annotated[bool, Field(description="Also find what is no longer true, marked so.")] = False,
        as_of: Annotated[str, Field(description="YYYY-MM-DD: answer with what was known on that day.")] = "",
        since: Day = "",
        until: Day = "",
    ) -> str:
        """Search everything that the user has said in past chats, and the facts (claims), people and things
        (entities), procedures (playbooks), notes and reference documents in their wiki. What holds now comes first.
        For a pasted error, what ended it before comes first. Each hit has an id for `read` and `cite`."""
        days = {"as_of": as_of or None, "since": since or None, "until": until or None}
        return answers.hits(self._wiki.search(query, limit=limit, type=type, history=history, **days))

    def recent(self, since: Day = "", until: Day = "") -> str:
        """List what the user worked on in a period, by topic: each chat with what was asked, how it ended and what was
        left open. With no dates, the two weeks up to their last chat. Use it to pick up earlier work."""
        rows = self._wiki.recent(since=since or None, until=until or None)
        more = f"\n\n{len(rows) - _MOST_RECENT} older chats are left out; give `until`." * (len(rows) > _MOST_RECENT)
        return as_recalled(by_topic(rows[:_MOST_RECENT], with_ids=True) + more) if rows else "No chats in that period."

    def related(
        self,
        entity: Annotated[str, Field(description="A name or an entity's id; `me` is the user.")],
        relation: Annotated[str, Field(description="Follow only this one, such as works_at or uses.")] = "",
        depth: Annotated[int, Field(ge=1, le=4, description="How many steps to go.")] = 1,
    ) -> str:
        """Walk the relations between people, places, projects and tools, inferred ones included. Use it for a question
        that links things, such as who else works at a firm. Each line has the ids of its claims, for `read`."""
        return answers.relations(self._wiki.related(entity, relation=relation or None, depth=depth))

    def read(
        self,
        id: Annotated[str, Field(description="An id or short id from another tool, or a name such as a person's.")],
        offset: Annotated[int, Field(ge=0, description="Where to go on in a long page.")] = 0,
    ) -> str:
        """Read one thing in full: all that is known of a person or thing, a playbook's steps, a note, a reference, a
        chat, or a message with the turns around it. A chat or an agent's log opens at its digest. For a claim, this
        shows why it is believed: the user's exact words, and what it replaced."""
        page = self._wiki.read(id)
        if page["page_type"] == "claim":
            return answers.claim(self._wiki.why(page["id"]))
        return answers.page(page, offset)

    def remember(
        self,
        text: Annotated[str, Field(description='One lasting fact, as the user would say it: "I live in Ghent."')],
        quote: Annotated[str, Field(description="The user's exact words that say so. Leave empty if none do.")] = "",
        asked: Annotated[bool, Field(description="True only if the user asked you to remember it.")] = False,
        replaces: Replaces = "",
    ) -> str:
        """Save a fact about the user or their world for later chats. With a quote it counts as the user's word and
        supersedes what it corrects; without one it is kept as your report. By default only what the user asked you to
        remember is saved. Never save secrets or recalled text. Tell the user that it is saved only if the status is
        PERSISTED. NOT_PERSISTED gives a reason. After PERSISTENCE_UNKNOWN, call again: a retry never duplicates."""
        return _json(self._chat.remember(text, quote=quote, asked=asked, replaces=replaces))

    def note(
        self,
        text: str,
        replaces: Replaces = "",
        shared: Annotated[bool, Field(description="True to tell every agent that works on this project.")] = False,
    ) -> str:
        """Save a working note, such as a quirk of this machine or a lesson from a mistake. It comes back in `context`.
        Other agents never see it unless it is shared. Facts about the user go to `remember`."""
        return _json(self._chat.note(text, replaces=replaces, shared=shared))

    def save_finding(
        self,
        text: Annotated[str, Field(description="The cause and what fixed it, or what is done and what is left.")],
        error: Annotated[str, Field(description="The line of the error that this explains, as it was printed.")] = "",
        hand_off: Annotated[bool, Field(description="True for the state of work that you leave unfinished.")] = False,
    ) -> str:
        """Save a root cause that took work to find, or a hand-off when you stop before a task is done. The next agent
        gets a cause when it looks up that error, and a hand-off in the project's briefing, marked as your report."""
        return _json({"status": "PERSISTED", **self._chat.save_finding(text, error=error, hand_off=hand_off)})

    def cite(self, ids: list[str] | str) -> str:
        """Name the recalled items that your answer relied on. They win ties in later searches."""
        return _json(self._wiki.cite(*([ids] if isinstance(ids, str) else ids)))

    def append_messages(self, messages: list[NewMessage]) -> str:
        """Add the newest messages of this chat to the wiki, word for word and in order. They can be searched at once,
        and facts are taken from them as the save policy allows. Use it only if the user wants this chat kept."""
        return _json(self._chat.append(messages))

    def unread_messages(self) -> str:
        """Get a stretch of a past chat that no model has read yet, with instructions for finding the facts in it.
        Use it when the user asks you to go through or improve their memory. Answer with `submit_claims`, and repeat
        until nothing is unread."""
        found = self._chat.unread()
        if not found["window"]:
            return "Nothing is unread."
        return f"window: {found['window']}\nunread: {found['unread']}\n\n{found['instructions']}\n\n{found['text']}"

    def submit_claims(
        self,
        window: Annotated[str, Field(description="From `unread_messages`.")],
        claims: Annotated[list[dict[str, Any]], Field(description="Each has `quote` and `text`. May be empty.")],
        playbooks: list[dict[str, Any]] | None = None,
        reviews: list[dict[str, Any]] | None = None,
    ) -> str:
        """Submit the facts that you found in a window, and mark it as read. Each is checked against its quote, and the
        answer says which were refused and why."""
        return _json(self._chat.submit(window, claims, playbooks, reviews))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
