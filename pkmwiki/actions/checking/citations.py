"""Look up the words that evidence cites, and tell whether they are there."""

from collections.abc import Iterable

from pkmwiki.gate import quote_stands
from pkmwiki.model import Evidence, Message, Run
from pkmwiki.store import keys
from pkmwiki.store.store import Store


def evidence_of(run: Run) -> tuple[Evidence, ...]:
    return run.evidence + tuple(item for step in run.steps + run.pitfalls for item in step.evidence)


class Sources:
    """Holds one transcript at a time, so ask about evidence in the order of its sources."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: tuple[str, dict[str, Message]] = ("", {})

    def support(self, evidence: Iterable[Evidence]) -> bool:
        return not any(map(self.fault, evidence))

    def fault(self, item: Evidence) -> str | None:
        origin = self._store.by_id.get(keys.source(item))
        if not origin:
            missing = keys.source(item)
            return f"its evidence is in {missing}, which is not in the wiki; import that again, or forget this"
        message = self._messages(origin.id).get(item.message)
        if not message:
            return f"its evidence cites the message {item.message}, which {origin.path} lacks"
        if message.role not in ("", item.role):
            return f"the quote {item.quote[:60]!r} is the {message.role}'s, not the {item.role}'s"
        if quote_stands(item, message) or (item.quote.strip() and _unspaced(item.quote) in _unspaced(message.text)):
            return None
        return f"the quote {item.quote[:60]!r} is not in {origin.path}; `pkmwiki reset` learns from it again"

    def _messages(self, source: str) -> dict[str, Message]:
        if self._open[0] != source:
            origin, messages = self._store.by_id[source], {}
            if origin.kind == "conversation":
                messages = {message.id: message for message in self._store.transcript(origin.path).messages}
            elif origin.kind == "entry":
                data = origin.record.data
                texts = [data.get(key, "") for key in ("text", "quote", "title")]
                texts += [text for name in ("steps", "pitfalls") for step in data.get(name, ()) for text in step]
                messages = {"": Message("", "", "\n".join(map(str, texts)))}
            self._open = (source, messages)
        return self._open[1]


def _unspaced(text: str) -> str:
    """A formatter may have wrapped a transcript's lines."""
    return " ".join(text.split())
