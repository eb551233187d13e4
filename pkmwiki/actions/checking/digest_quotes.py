"""Check that every line of a digest stands in the message that it cites."""

from collections.abc import Iterator

from pkmwiki.digests.quotes import quotes_in
from pkmwiki.kinds import CONVERSATION
from pkmwiki.model import Problem
from pkmwiki.store.pages import transcript_page
from pkmwiki.store.pages.chat_text import stands_in
from pkmwiki.store.store import Store


def unsupported_digests(store: Store) -> Iterator[Problem]:
    for page in store.of_kind(CONVERSATION):
        if page.problem or not (page.record.digest.removed or any(quotes_in(page.record.digest))):
            continue
        sides = store.sides(page.path)
        chat = transcript_page.transcript(sides)
        messages = {(message.id, message.role): message for message in chat.messages}
        messages |= {(message.id, "plan"): message for message in chat.messages if message.origin == "injected"}
        faults = [lines.lstrip("> ") for lines in transcript_page.altered_quotes(sides)]
        for quote in quotes_in(chat.digest):
            message = messages.get((quote.message, quote.role))
            if not message or not stands_in(quote.text, message.text):
                faults.append(quote.text)
        for words in dict.fromkeys(fault.partition("\n")[0][:60] for fault in faults):
            text = store.tree.read(page.path) or b""
            line = text.count(b"\n", 0, max(text.find(words.encode()), 0)) + 1
            cause = f"the digest quotes {words!r}, which its message does not say; `pkmwiki consolidate` mends it"
            yield Problem("error", "unsupported-quote", cause, page.path, line)
