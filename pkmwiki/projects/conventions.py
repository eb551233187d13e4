"""Tell a rule that the user lays down from a wish for the task in hand."""

from pkmwiki.language import parse, phrases

_SHORTEST, _LONGEST = 4, 60  # words
_WEIGHTS = {"agent_logs.standing": 4, "agent_logs.directive": 3, "agent_logs.normative": 1, "agent_logs.general": 1}
LIKELY = 2  # the strength from which a sentence is kept


def strength(sentence: str) -> int:
    """How surely a sentence of the user's is a rule for the future. Zero if it is none."""
    said = parse(sentence)
    if not _SHORTEST <= len(sentence.split()) <= _LONGEST or sentence.endswith(":"):
        return 0
    if said.is_question and not phrases("agent_logs.polite_order").search(said.words):
        return 0
    found = {match.label for match in phrases(*_WEIGHTS).find(said.words)}
    if found <= {"agent_logs.general"}:
        return 0
    if found == {"agent_logs.normative", "agent_logs.general"} and phrases("agent_logs.past").search(said.words):
        return 0
    doubt = 3 if phrases("agent_logs.one_off").search(said.words) else 0
    return max(0, sum(_WEIGHTS[name] for name in found) - doubt)
