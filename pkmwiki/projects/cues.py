"""Look for the phrases of each language's `agent_logs.yaml`."""

from collections.abc import Sequence

from pkmwiki.language import Span, phrases
from pkmwiki.language.wordlists import ANY_LANGUAGE


def says(name: str, text: str | Span) -> bool:
    matcher = phrases(f"agent_logs.{name}", language=ANY_LANGUAGE)
    return matcher.search(text if isinstance(text, str) else text.words) is not None


def lists_in(words: Sequence[str], *names: str) -> set[str]:
    """Those of the named lists that have a phrase among some words."""
    matcher = phrases(*(f"agent_logs.{name}" for name in names), language=ANY_LANGUAGE)
    return {match.label.removeprefix("agent_logs.") for match in matcher.find(words)}
