"""A topic's page in brief, for a query that is nothing but the topic's name."""

from collections.abc import Sequence

from pkmwiki.days import local_day
from pkmwiki.language import stems, stop_stems, words
from pkmwiki.marks import defused, short_message_id
from pkmwiki.model import Conversation, Entity, Finding, Quote
from pkmwiki.projects.risks import caution
from pkmwiki.recall.budget import Line, Section, clipped
from pkmwiki.recall.passages import Passage
from pkmwiki.screening import refusal
from pkmwiki.topics.overview import best_findings, digest_line, excerpt, newest_first, one_line

_MOST_CHATS = 25
_NOTE_TOKENS = 150
_TITLE, _OUTCOME = 70, 120  # characters


def is_named_by(query: str, entity: Entity) -> bool:
    """As by "Django", or "what have I done on Django?"."""
    asked = set(stems(query)) - stop_stems()
    beside = set(stems(" ".join(words("search.frame", "recall.beside_a_topic"))))
    names = (set(stems(name)) - stop_stems() for name in (entity.name, *entity.aliases))
    return any(name and name <= asked <= name | beside for name in names)


def topic_sections(
    entity: Entity, own_text: str, chats: Sequence[Conversation], related: Sequence[str]
) -> list[Section]:
    chats, name = newest_first(chats), one_line(entity.name)
    months = sorted({month for chat in chats if (month := local_day(chat.started_at)[:7])})
    when = f", {' to '.join(dict.fromkeys((months[0], months[-1])))}" if months else ""
    summary = [f"{len(chats)} chat{'s' * (len(chats) > 1)}{when}. [{entity.id}]"]
    summary += [f"Related topics: {', '.join(map(one_line, related))}."] * bool(related)
    summary += [f"The owner's note: {clipped(' '.join(own_text.split()), _NOTE_TOKENS, ' …')}"] * bool(own_text.strip())
    names = [entity.name, *entity.aliases]
    findings = best_findings(names, chats)
    quoted = [finding.passage for _, finding in findings]
    listed = [line for chat in chats[:_MOST_CHATS] if not refusal((line := _chat_line(chat, quoted, names)).text)]
    return [
        Section("topic", defused(f"Topic: {name}"), [Line(defused("\n".join(summary)), (entity.id,), "entity")], 0.1),
        Section("topic-chats", "Its latest chats", listed, 0.4),
        Section("topic-findings", "Its best findings", [_finding_line(*found) for found in findings], 0.3),
    ]


def _chat_line(chat: Conversation, quoted: Sequence[Quote], names: Sequence[str]) -> Line:
    quote = digest_line(chat, quoted, names)
    said = f" ({quote.role}: {one_line(quote.text, _OUTCOME)})" if quote else ""
    handle = short_message_id(f"{chat.key}#{quote.message}") if quote else chat.key
    text = f"- {local_day(chat.started_at) or 'undated'} {one_line(chat.label, _TITLE)}{said} [{handle}]"
    return Line(defused(text), (chat.key,), "conversation")


def _finding_line(chat: Conversation, finding: Finding) -> Line:
    quote, day = finding.passage, local_day(finding.at or chat.started_at)
    who = quote.role + ", confirmed," * finding.confirmed
    passage = Passage(f"{chat.key}#{quote.message}", "message", chat.label, day, who, "", excerpt(quote.text))
    return Line(passage.quoted() + caution(finding.warning), (passage.id,), "message")
