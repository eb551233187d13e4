"""What an agent saved for those who come after it. It is that agent's report, and nothing confirms it."""

from pkmwiki.model import Conversation, Finding, Quote
from pkmwiki.projects.risks import risk_in

# A report is a message of a live chat with one of these origins. In a fix, the first line is the error.
KINDS = {"reported fix": "fix", "reported cause": "reason", "hand-off": "answer"}


def find_reports(conversation: Conversation) -> tuple[Finding, ...]:
    found = []
    for message in conversation.messages:
        if message.role == "assistant" and (kind := KINDS.get(message.origin)):
            error = message.text.partition("\n")[0] if kind == "fix" else ""
            words = message.text[len(error) :].lstrip()
            passage = Quote(message.id, message.role, words, len(message.text) - len(words))
            about = Quote(message.id, message.role, error) if error else None
            found.append(Finding(kind, passage, about, at=message.at, warning=risk_in(words), reporter=message.name))
    return tuple(found)
