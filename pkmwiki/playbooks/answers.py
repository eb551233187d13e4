"""Read what the assistant's words give away about how the work went."""

from pkmwiki.playbooks.cues import opens_with, says
from pkmwiki.playbooks.turns import Turn

_OPENING = 400  # of a message of the user's


def keeps_looking(answer: str) -> bool:
    """Whether the assistant answers with a guess or a question, as it does when the trouble is not over."""
    return says("guessing", answer) or (
        opens_with("questions", answer) and "?" in answer and not says("offers", answer)
    )


def admits_defeat(turn: Turn, closing: str) -> bool:
    if says("gave_up", closing) or (says("retreats", closing) and not says("going_back", turn.text[:_OPENING])):
        return True
    # A look may fail because all is well, as a search for what was removed does. The closing words tell.
    return turn.attempts[-1].failure is not None and says("obstacles", closing)
