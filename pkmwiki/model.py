"""The frozen records that the rooms pass to each other.

Every time is a UTC string such as `2026-03-14T09:12:00Z`, so that times sort as text; None means undated.
A scope is held as text; `scopes.Scope` reads it.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

ME = "entity/me"
USER = "user"
ROLES = ("user", "assistant", "tool", "system", "error")
KINDS = ("identity", "preference", "fact", "event", "plan", "decision", "reference", "note")
SECTIONS = ("Overview", "Setup", "Decisions", "Findings", "Problems and fixes", "Open questions", "History")
STATUSES = ("current", "superseded", "retracted", "rejected", "disputed", "proposed")
LIVE = ("current", "disputed")  # what is served as holding
RETIRED = frozenset({"superseded", "retracted", "rejected"})
# Evidence from these sources cites a ledger entry (by its id, in `conversation`) instead of a transcript.
LEDGER_SOURCES = frozenset({"remember", "edit"})
# `forget` overwrites each character with this one, so that the offsets of other quotes hold.
GAP = "\u2588"
# What apps call a chat before they have named it.
PLACEHOLDER_TITLES = frozenset(
    {"", "new chat", "new conversation", "untitled", "untitled chat", "nieuwe chat", "neuer chat", "nuevo chat"}
    | {"nouveau chat", "nouvelle discussion", "nuova chat", "novo chat", "новый чат"}
    | {"新对话", "新聊天", "新對話", "新しいチャット", "새 채팅"}
)


class ToolCall(NamedTuple):
    id: str
    name: str
    arguments: str  # usually JSON


class Citation(NamedTuple):
    """A web page that a reply gives as its source."""

    offset: int  # in the message's text, of the end of the words that it supports
    url: str
    title: str = ""


class Picture(NamedTuple):
    name: str = ""  # as it was uploaded
    file: str = ""  # its name in the wiki; empty if the wiki does not have it
    data: bytes = b""  # only on its way from an export to the wiki


class Message(NamedTuple):
    id: str
    role: str  # one of ROLES
    text: str
    at: str | None = None
    name: str = ""  # a named speaker, or the tool that answered
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str = ""
    is_error: bool = False
    # Empty for a turn of the dialogue. "instructions": the user's own standing text. "memory": what an assistant
    # noted about the user. "attachment" and "injected": text in the user's turn that the user did not type.
    # An agent's saved finding has one of the origins in `digests.reports`.
    origin: str = ""
    # These two are not part of `text`, so that they change no quote and no id.
    citations: tuple[Citation, ...] = ()
    pictures: tuple[Picture, ...] = ()


class Quote(NamedTuple):
    """Exact words from one message of a conversation."""

    message: str
    role: str  # the message's, or "plan" for an agent's plan that came back as the user's turn
    text: str
    offset: int = 0  # in the message's text


class Finding(NamedTuple):
    """A passage worth finding again. It is the assistant's explanation, and never speaks for the user."""

    kind: str  # answer, fix or reason
    passage: Quote  # without text for a fix that the assistant made without a word
    about: Quote | None = None  # the question that it answers, the error that it fixed, or the decision
    confirmed: bool = False  # the user said that it worked, or the error stopped
    at: str | None = None
    commands: tuple[str, ...] = ()  # for a fix, what was run to end the error
    files: tuple[str, ...] = ()  # for a fix, what was edited
    warning: str = ""  # "bypass" if it skips a check, "destructive" if it destroys data
    symptoms: tuple[Quote, ...] = ()  # for a fix, the other error lines of the same failure
    remedy: tuple[Quote, ...] = ()  # for a fix, what the assistant said it did, where the passage does not say
    change: str = ""  # for a fix by a small edit, the lines that it added
    reporter: str = ""  # the agent that saved it as its own report; a reported `answer` is a hand-off


class CommandUse(NamedTuple):
    """How one of a project's commands fared in one agent's log."""

    command: str  # as it was typed, without pipes and redirections
    operation: str  # what it does whatever its options, such as "cargo test"
    purpose: str = ""  # test, lint, typecheck, format, build, run, release, setup, task, or empty if unknown
    folder: str = ""  # where it ran, from the project's folder
    worked: int = 0
    failed: int = 0  # with `worked`, zero for a command that was only spoken of
    is_broken: bool = False  # at its last use the command itself was refused, as an unknown one is
    warning: str = ""  # as in a Finding


class Digest(NamedTuple):
    """What a chat was for, how it ended and what it left open. It is worked out from that chat alone."""

    title: str = ""  # words from the chat, where the export gives no real title
    asked: tuple[Quote, ...] = ()
    ended: tuple[Quote, ...] = ()
    open: tuple[Quote, ...] = ()
    findings: tuple[Finding, ...] = ()
    files: tuple[str, ...] = ()  # that an agent changed
    commits: tuple[str, ...] = ()  # the subjects of those that an agent made
    commands: tuple[CommandUse, ...] = ()
    conventions: tuple[Quote, ...] = ()  # rules that the user laid down for an agent
    reminders: tuple[Quote, ...] = ()  # the user's short orders, which are a convention if they keep coming
    removed: tuple[str, ...] = ()  # the keys of the quotes that the owner took out, which stay out
    chosen_for: str = ""  # if a model chose the quotes, the version of the chat's text that it read

    @property
    def outcome(self) -> Quote | None:
        """How the chat ended. Where that is its last finding, `ended` does not repeat it."""
        return next((quote for quote in (*self.ended, *(f.passage for f in self.findings[::-1])) if quote.text), None)


class Conversation(NamedTuple):
    id: str  # the export's own id, or one made from the content
    source: str  # the format's name, such as "chatgpt"
    title: str = ""
    started_at: str | None = None
    updated_at: str | None = None
    messages: tuple[Message, ...] = ()
    project: str = ""
    scope: str = USER  # where its claims are saved, and who may read it
    policy: str = "auto"  # auto, ask or when-asked
    digest: Digest = Digest()  # pkmwiki fills in this and the topics; an importer leaves them empty
    topics: tuple[str, ...] = ()  # the ids of the entities that it is filed under
    folder: str = ""  # where an agent worked: the root of its repository if that could be seen, else its working folder
    repository: str = ""  # the remote as `host/owner/name`, or the root of a repository that has none; empty if unknown

    @property
    def key(self) -> str:
        return conversation_key(self.source, self.id)

    @property
    def label(self) -> str:
        """The title to show: the export's or the owner's if it is a real one, else the digest's."""
        if self.title.strip().casefold() not in PLACEHOLDER_TITLES:
            return self.title
        return self.digest.title or self.title or (f"Chat in {self.project}" if self.project else "Untitled chat")


def conversation_key(source: str, conversation: str) -> str:
    return f"conversation/{source}/{conversation}"


class Skipped(NamedTuple):
    """Input that was left out, and why."""

    input: str  # the file, as `export.zip!conversations.json` inside an archive
    cause: str
    times: int = 1
    unreadable: bool = False  # a broken file, as opposed to blank or unknown content inside a readable one


class Evidence(NamedTuple):
    source: str
    conversation: str
    message: str
    role: str
    at: str | None  # the message's time, or else its conversation's
    quote: str
    offset: int = 0  # of the quote in the message's text
    position: int = 0  # of the message in its chat; for a ledger entry, the microsecond of `at`
    # Each word of the claim that the quote lacks, as (words in the claim, where they came from).
    derived: tuple[tuple[str, str], ...] = ()
    # Empty for the user's own word. "reported": an agent's word, usable but weaker. "proposed": waits for review.
    standing: str = ""
    cues: tuple[str, ...] = ()  # what the message around the quote says about change
    replaces: tuple[str, ...] = ()  # keys of claims that an edit or a model says this one supersedes
    # Why extraction held a statement back, such as "unclear". Its standing is "proposed", but nobody has to review it.
    doubt: str = ""

    @property
    def order(self) -> tuple[str, int, str, str, int, str, str]:
        return (self.at or "", self.position, self.source, self.conversation, self.offset, self.message, self.quote)


class Mention(NamedTuple):
    """A thing as one claim names it, before it is matched with an entity."""

    name: str  # "Mira", or "production database" for the speaker's own unnamed thing
    type: str = "thing"
    named: bool = True
    role: str = ""  # what it is to the speaker: "sister", "dog"
    aliases: tuple[str, ...] = ()
    entity: str = ""  # set when a hand edit says which entity is meant


class Reading(NamedTuple):
    """What a claim says in the ontology's terms, before names are resolved and the ontology is checked."""

    about: str = ""  # the name of one of the claim's mentions; empty for the speaker
    predicate: str = ""
    value: str = ""  # a literal, or for a relation the name of a mention (empty for the speaker)


class Claim(NamedTuple):
    text: str
    evidence: tuple[Evidence, ...]
    kind: str = "fact"
    scope: str = USER
    speaker: str = ""  # who "I" is, when that is not the owner
    mentions: tuple[Mention, ...] = ()
    reading: Reading = Reading()
    valid_from: str | None = None  # dates, as 2026-03-20
    valid_until: str | None = None
    id: str = ""
    # The rest is recomputed by reasoning, from the fields above.
    status: str = "current"
    subject: str = ME
    predicate: str = ""
    object: str = ""  # a literal, or an entity's id
    entities: tuple[str, ...] = ()
    area: str = ""  # the heading that it stands under; pages and JSON call it `topic`
    said_at: str | None = None  # when it was first said
    retired_at: str | None = None  # when it last stopped being current
    supersedes: tuple[str, ...] = ()
    superseded_by: tuple[str, ...] = ()  # the claims that superseded or retracted it
    disputes: tuple[str, ...] = ()
    outdated_by: tuple[str, ...] = ()  # later claims that may have changed it; too loose a likeness to retire it

    @property
    def key(self) -> str:
        """The short id. It holds none of the claim's words, so it may outlive `forget`."""
        return self.id.rpartition("-")[2]

    @property
    def is_held_back(self) -> bool:
        """Proposed only because extraction was unsure of it. Search finds it, and it waits for no review."""
        return self.status == "proposed" and all(said.doubt for said in self.evidence)

    @property
    def is_report(self) -> bool:
        """Only an agent's word stands behind it."""
        return all(said.standing == "reported" for said in self.evidence)


def newest_first(claims: Iterable[Claim]) -> list[Claim]:
    return sorted(claims, key=lambda claim: (claim.said_at or "", claim.id), reverse=True)


class Relation(NamedTuple):
    """A relation that nobody stated, but that follows from claims."""

    subject: str
    predicate: str
    object: str
    rule: str  # inverse, symmetric or transitive
    premises: tuple[str, ...]  # claim ids


class LeadSentence(NamedTuple):
    text: str
    claims: tuple[str, ...]


class ArticleSentence(NamedTuple):
    section: str  # one of SECTIONS
    text: str
    claims: tuple[str, ...] = ()
    quotes: tuple[str, ...] = ()  # the `citation_key` of each quote that it cites from a chat's digest


class Correction(NamedTuple):
    """What the owner made of one line of a project's briefing."""

    key: str  # the line's; a line that they added has one of its own
    section: str
    text: str = ""  # empty if they deleted it


class Entity(NamedTuple):
    id: str
    name: str
    type: str = "thing"
    aliases: tuple[str, ...] = ()
    scope: str = USER
    role: str = ""
    inferred: tuple[Relation, ...] = ()
    lead: tuple[LeadSentence, ...] = ()  # written by a model
    corrections: tuple[Correction, ...] = ()  # for a project
    article: tuple[ArticleSentence, ...] = ()  # written by a model


class Step(NamedTuple):
    text: str
    command: str = ""
    evidence: tuple[Evidence, ...] = ()


class Run(NamedTuple):
    """One time that a procedure worked, or one hand edit of a playbook."""

    key: str  # a short hash of where it happened
    goal: str
    steps: tuple[Step, ...]
    evidence: tuple[Evidence, ...]  # of the goal and of its success; never empty
    pitfalls: tuple[Step, ...] = ()  # the failed command, and as its text what went wrong
    named: bool = False  # the user gave it this name
    scope: str = USER
    project: str = ""
    amends: tuple[str, ...] = ()  # for a hand edit: the keys of the edited playbook's runs


class Parameter(NamedTuple):
    name: str
    values: tuple[str, ...]


class Playbook(NamedTuple):
    id: str
    title: str
    runs: tuple[Run, ...]  # everything else is assembled from these
    steps: tuple[Step, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    pitfalls: tuple[Step, ...] = ()
    status: str = "current"
    scope: str = USER


class Note(NamedTuple):
    """A page of the user's own. Its text is its Page's `own_text`."""

    id: str
    title: str
    scope: str = USER


class Ruling(NamedTuple):
    """A dated decision of the owner's.

    | action | target | values |
    |---|---|---|
    | retract, reject, accept | a claim's key, or the key of one of a playbook's runs | |
    | merge | an entity's id | the id of the entity that it joins |
    | split | an entity's id | the new entity's id, its name, then the keys of the claims that move to it |
    | name, type, aliases | an entity's id, which this creates if need be | the new value or values |
    | line | a project's entity id | the fields of a Correction |
    """

    action: str
    target: str
    at: str
    position: int = 0  # the microsecond of `at`
    values: tuple[str, ...] = ()


class Problem(NamedTuple):
    severity: str  # error or warning
    code: str
    message: str
    path: str = ""  # reasoning knows no files, and puts a record's id here
    line: int = 1


class RunSummary(NamedTuple):
    """What one command changed. It holds counts only, so `forget` never has to rewrite it."""

    id: str
    command: str
    at: str
    counts: Mapping[str, int]
    undoes: str = ""  # the id of the run that it reversed


Record = Claim | Entity | Playbook | Conversation | Note


class Page(NamedTuple):
    path: str  # relative to the wiki, with forward slashes
    record: Record  # a Conversation here has no messages: ask Shelf.transcript for them
    own_text: str = ""  # what the user wrote outside the generated parts
    visibility: str = ""  # private, public or unset
    digest: str = ""  # changes when the file does
    message_count: int = 0


class Shelf(Protocol):
    """Read access to a wiki's pages."""

    def digests(self) -> Mapping[str, str]:
        """Each page's digest, by path, without loading any page."""

    def page(self, path: str) -> Page: ...

    def pages(self, kind: str) -> Sequence[Page]:
        """Every claim, entity, playbook, conversation or note, in the order of their paths."""

    def transcript(self, path: str) -> Conversation: ...

    def redirects(self) -> Mapping[str, str]:
        """For each path that a page has left or that lists part of an entity, the path of that page."""

    def history(self) -> Sequence[RunSummary]:
        """Oldest first."""


class Viewer(NamedTuple):
    """Who is reading. Every read path asks `sees`, and nothing else decides."""

    scopes: frozenset[str] | None = None  # None is the owner, who sees every scope

    def sees(self, scope: str) -> bool:
        return self.scopes is None or scope in self.scopes


OWNER = Viewer()
