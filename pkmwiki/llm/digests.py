"""Ask a model for a chat's digest. It only chooses passages: what is stored is always the transcript's text."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pkmwiki.digests import cues, excerpts
from pkmwiki.digests.chats import MOST_FINDINGS
from pkmwiki.digests.digest import text_version
from pkmwiki.gate.sentences import heading_fault
from pkmwiki.language import conversation_language
from pkmwiki.llm.exchange import Request, field, items, one_line
from pkmwiki.llm.locating import quote_pattern
from pkmwiki.llm.prompts import TEXT, array, instructions, one_of, record
from pkmwiki.llm.refusal import Refusal
from pkmwiki.llm.windows import abridged, visible
from pkmwiki.model import GAP, Conversation, Digest, Finding, Message, Quote
from pkmwiki.projects.identity import is_log
from pkmwiki.screening.refusals import planted_order
from pkmwiki.text import digest

SHORTEST_REPLIES = 300  # characters; the rules already quote all that a shorter chat holds
LONGEST_PASSAGE = 2000
_SHORTEST_SHOWN = 160
_KINDS = ("answer", "fix", "reason")


class DigestJob(NamedTuple):
    conversation: Conversation
    window_tokens: int

    @property
    def id(self) -> str:
        return f"digest-{digest(self.conversation.key)}-{text_version(self.conversation)}"


def _turns(chat: Conversation) -> list[Message]:
    return [one for one in chat.messages if one.role in ("user", "assistant") and not one.origin and one.text.strip()]


def is_worth_a_digest(chat: Conversation) -> bool:
    """An agent's log keeps the rules' digest, which knows from the tool results what worked."""
    replies = sum(len(one.text) for one in _turns(chat) if one.role == "assistant")
    return replies >= SHORTEST_REPLIES and not is_log(chat)


def digest_request(job: DigestJob) -> Request:
    """The whole chat in two windows' room. Each reply gets three times the share of a message of the user's."""
    turns, room = _turns(job.conversation), job.window_tokens * 6
    most = max(1, room // (_SHORTEST_SHOWN * 4))
    turns = turns if len(turns) <= most * 2 else turns[:most] + turns[-most:]
    share = max(_SHORTEST_SHOWN, room // (2 * len(turns)))
    shown = (f"[{one.role}]\n{abridged(visible(one.text), share * (1 if one.role == 'user' else 3))}" for one in turns)
    finding = record(kind=one_of(_KINDS), about=TEXT, first=TEXT, last=TEXT)
    schema = record(title=TEXT, asked=TEXT, findings=array(finding, MOST_FINDINGS), ended=TEXT, open=TEXT)
    return Request(job.id, instructions("digest"), "\n\n".join(shown), schema)


def weigh_digest(answer: dict[str, Any], chat: Conversation) -> tuple[Digest, list[Refusal]]:
    turns, refusals = _turns(chat), []

    def line(name: str, among: list[Message]) -> tuple[Quote, ...]:
        found = next(_places(field(answer, name), among), None)
        if field(answer, name) and not found:
            refusals.append(Refusal("quote-not-found", "digest", name, one_line(field(answer, name)), chat.key))
        return (found,) if found else ()

    findings: dict[tuple[str, int], Finding] = {}
    for proposal in items(answer, "findings")[:MOST_FINDINGS]:
        if finding := _finding(proposal, turns, conversation_language(chat)):
            findings.setdefault((finding.passage.message, finding.passage.offset), finding)
        else:
            refusals.append(Refusal("quote-not-found", "finding", one_line(field(proposal, "first")), "", chat.key))
    title = one_line(field(answer, "title"), 80)
    cause = title and heading_fault(title, [one.text for one in turns])
    if cause := cause or "gives-an-order" * bool(planted_order(title)):
        refusals.append(Refusal(cause, "title", title, "", chat.key))
    asked = line("asked", [one for one in turns if one.role == "user"])
    ends = (line("ended", turns[::-1]), line("open", turns[::-1]))
    return Digest("" if cause else title, asked, *ends, findings=tuple(findings.values())), refusals


def _places(words: str, messages: list[Message]) -> Iterator[Quote]:
    for message in messages if words else ():
        if found := quote_pattern(words).search(message.text):
            quote = excerpts.quote(message, *found.span())
            if _may_be_quoted(quote, message):
                yield quote


def _may_be_quoted(quote: Quote, message: Message) -> bool:
    return GAP not in quote.text and quote.text in visible(message.text) and not planted_order(quote.text)


def _finding(proposal: Any, turns: list[Message], language: str) -> Finding | None:
    """The last reply that holds the passage, as a later draft corrects an earlier one."""
    for index in reversed(range(len(turns))):
        reply = turns[index]
        if reply.role == "assistant" and (
            passage := _passage(reply, field(proposal, "first"), field(proposal, "last"))
        ):
            earlier = [one for one in turns[:index][::-1] if one.role == "user"]
            about = next(_places(field(proposal, "about"), earlier), None)
            about = about or (excerpts.request(earlier[0], language) if earlier else None)
            # Only the user's own words confirm a finding, never the model's opinion.
            following = next((one.text for one in turns[index:] if one.role == "user"), "")
            confirmed = bool(following) and cues.verdict(following, language)[0] == "worked"
            kind = field(proposal, "kind") if field(proposal, "kind") in _KINDS else "answer"
            return Finding(kind, passage, about, confirmed, reply.at)
    return None


def _passage(reply: Message, first: str, last: str) -> Quote | None:
    text = reply.text
    opening = quote_pattern(first).search(text) if first else None
    closing = quote_pattern(last or first).search(text, opening.start()) if opening else None
    if not opening or not closing:
        return None
    start, end = opening.start(), max(opening.end(), closing.end())
    # Code is of no use in part.
    if text.count("```", 0, start) % 2:
        start = text.rfind("```", 0, start)
    if text.count("```", 0, end) % 2:
        end = text.find("```", end) + 3 if "```" in text[end:] else len(text)
    passage = excerpts.quote(reply, start, end + text.startswith(".", end), LONGEST_PASSAGE)
    return passage if _may_be_quoted(passage, reply) else None
