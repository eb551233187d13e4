"""Tell whether an English sentence puts a date in the past or the future."""

from collections.abc import Sequence

from pkmwiki.language.wordlists import words


def is_past(norms: Sequence[str], index: int) -> bool | None:
    """Judge by the verb nearest before the word at `index`, or else after it. None if nothing tells."""
    lead = next((word for word in reversed(norms[max(0, index - 2) : index]) if word != "the"), "")
    if lead == "since":
        return True
    for at in (*range(index - 1, max(-1, index - 30), -1), *range(index + 1, min(len(norms), index + 30))):
        word, before = norms[at], norms[at - 1] if at else ""
        if word in words("dates.ahead"):
            return False
        if before not in words("core.determiner", "dates.before_participle") and _is_past_form(word):
            # "I booked a room for June 3" tells when the booking was made, not when the stay is.
            return None if lead in words("dates.before_planned") or word in words("dates.planning") else True
    return None


def _is_past_form(word: str) -> bool:
    return word in words("dates.past") or (len(word) > 3 and word.endswith("ed") and not word.endswith("eed"))
