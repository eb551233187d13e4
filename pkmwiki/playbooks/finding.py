"""Find the procedures that worked in a conversation."""

from pathlib import PureWindowsPath

from pkmwiki.extraction.evidence import cite
from pkmwiki.language import parse, stems
from pkmwiki.model import Conversation, Run
from pkmwiki.playbooks import origin
from pkmwiki.playbooks.cues import opens_with, plain, words
from pkmwiki.playbooks.dialogue import find_episodes
from pkmwiki.playbooks.episode import Episode
from pkmwiki.playbooks.goals import capitalised, shorten
from pkmwiki.playbooks.routine import find_routine
from pkmwiki.playbooks.steps import finished, released_version, tidied
from pkmwiki.playbooks.turns import brings_news, is_typed
from pkmwiki.text import digest
from pkmwiki.toolcalls import operations, shell
from pkmwiki.toolcalls.shell import Weight

MOST_STEPS = 25  # more is a day's work, not a procedure
MOST_FILES = 3  # more is a change to code
_LIST_MARKS = ("`", "~~~", "1.", "1)", "1:", "\n- ", "\n* ", "\n    ", "\n$ ", ". Then ")  # advice has code or a list
_SAVING = ("git add", "git commit", "git push", "git stash", "git fetch")
_UNIQUE_ID = 16  # a message id this long is the same message wherever it is replayed


def find_runs(conversation: Conversation) -> list[Run]:
    """Each time that tools reached a goal, that advice was said to work, or that the user named some steps."""
    if not _may_hold_run(conversation):
        return []
    only_named = conversation.policy == "when-asked"
    runs = [
        _run(conversation, episode)
        for episode in find_episodes(conversation)
        if episode.naming or (not only_named and _is_procedure(episode) and not _is_one_off(conversation, episode))
    ]
    return list(filter(None, (*runs, None if only_named else find_routine(conversation))))


def discredited_calls(conversation: Conversation) -> set[tuple[str, str]]:
    """The message and command of each call that failed, led nowhere or was objected to, whatever its result's flag."""
    steps = [
        step
        for episode in find_episodes(conversation)
        for step in (*episode.pitfalls, *(attempt.step for attempt in episode.dropped))
    ]
    return {(step.evidence[0].message, step.evidence[0].quote) for step in steps}


def _may_hold_run(conversation: Conversation) -> bool:
    """Most chats have no tools and no word of success, and are not worth cutting into episodes."""
    if any(message.tool_calls for message in conversation.messages):
        return True
    messages = conversation.messages
    advised_from = next(
        (n for n, m in enumerate(messages) if any(mark in m.text for mark in _LIST_MARKS)), len(messages)
    )
    return any(is_typed(messages[n]) and brings_news(conversation, n) for n in range(advised_from, len(messages)))


def _is_procedure(episode: Episode) -> bool:
    if episode.is_unwanted:
        return False
    if not episode.in_order or len(episode.steps) > MOST_STEPS or len(episode.edited) > MOST_FILES:
        return False
    weights = [attempt.weight for attempt in episode.steps if attempt.acts]
    if episode.advised:
        return bool(episode.confirmation and weights)
    if episode.edited:
        # Running a script that was just written is trying it out.
        written = {PureWindowsPath(path).name.lower() for path in episode.edited}
        actions = (attempt.step.command for attempt in episode.steps if attempt.weight is Weight.ACTION)
        return len(weights) >= 2 and any(not written & set(shell.main_part(command)[:2]) for command in actions)
    if max(weights, default=Weight.LOOK) < Weight.ROUTINE or (
        episode.goal and episode.goal.asks and not episode.confirmation
    ):
        return False
    if sum(weight > Weight.SAVING for weight in weights) >= 2 or (len(weights) >= 2 and Weight.ACTION in weights):
        return True
    # One command is worth keeping when it was hard to find.
    cured = episode.confirmation and episode.goal and episode.goal.trouble
    return Weight.ACTION in weights and bool(episode.pitfalls or cured)


def _is_one_off(conversation: Conversation, episode: Episode) -> bool:
    """In a project, work that changes files will not be wanted again, unless it ships or migrates something."""
    if not conversation.project or episode.advised:
        return False
    if episode.goal and opens_with("clearing", episode.goal.title) and not episode.confirmation:
        return True
    parts = [part for attempt in episode.steps for part in operations.operations(attempt.step.command)]
    if episode.edited or any(
        "<<" in attempt.step.command and "git " not in attempt.step.command for attempt in episode.steps
    ):
        return not any(part.purpose == "release" or shell.is_notable(part.name.split()) for part in parts)
    # Checks and commits are the project's routine.
    return all(
        operations.is_check(part.text) or part.purpose == "format" or part.name in _SAVING
        for part in parts
        if part.name
    ) and bool(parts)


def _doubt(conversation: Conversation, episode: Episode) -> str:
    """Why the owner should look at a run before anyone follows it."""
    if episode.naming or episode.confirmation:
        return ""
    if any("git " in a.step.command and operations.warning(a.step.command) == "destructive" for a in episode.steps):
        return "it discards work in git"
    if conversation.project and not (episode.goal and (episode.goal.stated or episode.goal.trouble)):
        return "nobody asked for it as a job"
    return ""


def _run(conversation: Conversation, episode: Episode) -> Run | None:
    goal = episode.goal
    title = capitalised(shorten(episode.name)) if episode.name else _title(conversation, episode)
    if not episode.steps or not title:
        return None
    request = cite(conversation, episode.position, goal.source.text, goal.source.offset) if goal else None
    evidence = tuple(dict.fromkeys(found for found in (request, episode.confirmation, episode.naming) if found))
    first, *others = evidence or episode.steps[0].step.evidence
    evidence = (origin.placed(first, conversation), *others)
    if doubt := _doubt(conversation, episode):
        evidence = tuple(item._replace(standing="proposed", doubt=doubt) for item in evidence)
    pitfalls = (tidied(pitfall, conversation) for pitfall in episode.pitfalls)
    message = conversation.messages[episode.position].id
    return Run(
        key=digest(conversation.source, "" if len(message) >= _UNIQUE_ID else conversation.id, message),
        goal=title.replace(version, "<version>") if (version := released_version(episode, conversation)) else title,
        steps=tuple(finished(episode, conversation)),
        evidence=evidence,
        pitfalls=tuple({pitfall.command: pitfall for pitfall in pitfalls}.values())[-MOST_STEPS:],
        named=episode.naming is not None,
        scope=conversation.scope,
        project=origin.project_of(conversation),
    )


def _title(conversation: Conversation, episode: Episode) -> str:
    goal = episode.goal
    if goal and (goal.stated or goal.trouble):
        return goal.title
    opens_chat = not any(is_typed(message) for message in conversation.messages[: min(episode.position, 20)])
    title = conversation.title.strip()
    if opens_chat and title and plain(title) not in words("untitled") and not (goal and goal.source.text[:20] in title):
        return capitalised(shorten(title))
    if goal and len(goal.title.split()) > 2 and not goal.asks and _speaks_of(goal.title, episode):
        return goal.title
    # An afterthought does not name the job.
    steps = [a for a in episode.steps if a.position < (episode.extended_at or 0)] or episode.steps
    return max(reversed(steps), key=lambda attempt: attempt.weight).step.text if steps else ""


def _speaks_of(remark: str, episode: Episode) -> bool:
    """Whether words that are no order, such as "that would be great", still name something in the steps."""
    steps = " ".join(f"{attempt.step.text} {attempt.step.command}" for attempt in episode.steps)
    return not set(parse(remark).content_stems).isdisjoint(stems(steps))
