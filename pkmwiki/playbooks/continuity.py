"""Tell whether a turn carries on with the job in hand, or starts another."""

from pkmwiki.playbooks.attempts import Attempt
from pkmwiki.playbooks.cues import opens_with, says
from pkmwiki.playbooks.episode import Episode
from pkmwiki.playbooks.goals import Goal, refers_back
from pkmwiki.playbooks.replies import SETBACKS, Span, Verdict
from pkmwiki.playbooks.turns import Turn
from pkmwiki.toolcalls import shell


def changes_subject(episode: Episode, turn: Turn, verdict: Verdict, goal: Goal | None, sentence: Span) -> bool:
    """Whether bad news is about something else: a new trouble, or an order that happens to hold a cue."""
    if verdict not in (*SETBACKS, Verdict.ABANDONED):
        return False
    if turn.opens_new_subject:
        return True
    if episode.confirmation:
        return not says("relapse", sentence.text)
    return verdict is Verdict.FAILED and bool(goal and goal.stated and opens_with("adding", turn.text))


def casts_doubt(episode: Episode, turn: Turn, goal: Goal | None) -> bool:
    """Whether a trouble that is reported straight after a job shows that the job is not finished."""
    if not goal or goal.stated or not goal.trouble or not episode.steps or episode.confirmation or not episode.in_order:
        return False
    if turn.opens_new_subject or opens_with("adding", turn.text):
        return False
    if any(says(name, turn.text) for name in ("praise", "harmless", "turnaround")):
        return False
    is_related = bool(episode.goal and _overlap(episode.goal, goal))
    is_small = sum(attempt.acts for attempt in turn.attempts) == 1
    return is_small or is_related or not _programs(episode.steps).isdisjoint(_programs(turn.attempts))


def continues(
    episode: Episode, turn: Turn, verdict: Verdict, goal: Goal | None, *, was_asked: bool, was_advised: bool
) -> bool:
    """The flags say whether the assistant has just asked a question, and whether its advice awaits a verdict."""
    if goal is None or verdict in SETBACKS:
        return True
    if episode.is_unwanted:
        return not (goal.stated or goal.trouble) or opens_with("undoing", goal.title)
    if verdict is Verdict.ABANDONED:
        return not goal.stated
    if turn.opens_new_subject:
        return False
    if refers_back(turn.text):
        return True
    if episode.confirmation:
        # The good news itself starts nothing, so that a relapse still finds its episode.
        return verdict is Verdict.WORKED and not (goal.stated or goal.trouble or turn.attempts or "?" in turn.text)
    if not episode.steps and not episode.pitfalls and not was_advised:
        # Nothing was done yet, so a clear request takes the place of a vague one.
        is_vague = not episode.goal or not (episode.goal.stated or episode.goal.trouble)
        return not (goal.stated or goal.trouble) or (was_asked and not is_vague)
    actions = sum(attempt.acts for attempt in turn.attempts)
    if not goal.stated:
        moves_on = actions >= 2 and (verdict is Verdict.PLEASED or opens_with("adding", turn.text))
        is_new = goal.trouble or moves_on or opens_with("questions", turn.text)
        return not is_new or (was_asked and verdict is Verdict.NONE) or not episode.in_order
    if episode.pitfalls and not episode.in_order and episode.goal and _overlap(episode.goal, goal):
        return True
    if verdict is Verdict.PLEASED and not opens_with("carry_on", turn.text):
        return False
    return opens_with("carry_on", turn.text) or (opens_with("adding", turn.text) and actions == 1)


def _programs(attempts: list[Attempt]) -> set[str]:
    return {shell.main_part(attempt.step.command)[0] for attempt in attempts if attempt.acts}


def _overlap(one: Goal, other: Goal) -> bool:
    return bool(
        {word for word in one.title.lower().removeprefix("fix: ").split() if len(word) > 3}
        & set(other.title.lower().split())
    )
