"""Admit a model's playbook only if its steps were really taken, and really worked."""

from collections.abc import Iterable

from pkmwiki.gate.claims import Rejection
from pkmwiki.gate.grounding import missing_detail
from pkmwiki.gate.quotes import Transcript, argument_texts
from pkmwiki.gate.stance import changed_stance, passage
from pkmwiki.gate.words import QUESTION_MARKS, content, lexicon, root, tokens
from pkmwiki.model import Claim, Conversation, Evidence, Message, Run, Step


def admit_runs(runs: Iterable[Run], conversation: Conversation | Transcript) -> tuple[list[Run], list[Rejection]]:
    """A run is taken whole or not at all, because a procedure that lacks a step misleads.

    The first of a run's evidence states its goal. The rest shows that it succeeded.
    """
    transcript = Transcript.of(conversation)
    admitted, rejected = [], []
    for run in runs:
        if cause := _fault(run, transcript):
            rejected.append(Rejection(cause, Claim(run.goal, run.evidence, "playbook", run.scope)))
        else:
            admitted.append(run)
    return admitted, rejected


def _fault(run: Run, transcript: Transcript) -> str:
    steps = (*run.steps, *run.pitfalls)
    if not run.evidence or not run.steps or not all(step.evidence for step in steps):
        return "no-evidence"
    for evidence in (*run.evidence, *(evidence for step in steps for evidence in step.evidence)):
        if cause := transcript.misquoted(evidence):
            return cause
    goal = run.evidence[0]
    if goal.role != "user" or not transcript.is_own_prose(goal):
        return "not-the-users-words"
    positions = [transcript.positions[step.evidence[0].message] for step in run.steps]
    if positions != sorted(positions) or positions[0] < transcript.positions[goal.message]:
        return "steps-out-of-order"
    causes = [
        _unsupported(run.goal, goal),
        *(_step_fault(step, transcript, failed=False) for step in run.steps),
        *(_step_fault(step, transcript, failed=True) for step in run.pitfalls),
    ]
    return next(filter(None, causes), "") or _discredited(run, transcript)


def _discredited(run: Run, transcript: Transcript) -> str:
    """The cause, if a step that was reported as a success failed later, or the user objected to it."""
    from pkmwiki.playbooks.finding import discredited_calls  # slow to load, and `remember` has no runs

    calls = discredited_calls(transcript.conversation)
    return "not-shown-to-work" if any((s.evidence[0].message, s.command) in calls for s in run.steps) else ""


def _unsupported(text: str, evidence: Evidence) -> str:
    quoted = {root(word) for word in tokens(evidence.quote)}
    words = content(tokens(text))
    if not words or sum(root(word) not in quoted for word in words) * 3 > len(words):
        return "words-not-in-quote"
    return missing_detail(text[:1].lower() + text[1:], [evidence.quote])


def _step_fault(step: Step, transcript: Transcript, *, failed: bool) -> str:
    evidence = step.evidence[0]
    message, position = transcript.message(evidence), transcript.positions[evidence.message]
    if message.role != "assistant":
        return "tool-output" if message.role == "tool" else "not-a-step-taken"
    if step.text != step.command and (cause := _unsupported(step.text, evidence)):
        return cause
    # The whole of a command, always: "rm -r /" is part of "rm -r /tmp/build".
    calls = {call.id for call in message.tool_calls if step.command in map(str.strip, argument_texts(call.arguments))}
    if step.command and calls:
        results = [later for later in transcript.messages[position:] if later.tool_call_id in calls]
        return "" if any(result.is_error == failed for result in results) else "not-shown-to-work"
    if failed or not message.text.startswith(evidence.quote, evidence.offset):
        return "not-a-step-taken"
    if step.command and not (step.command in evidence.quote and _stands_whole(step.command, message)):
        return "command-not-found"
    cause = changed_stance(tokens(step.text), passage(message.text, evidence.offset, evidence.quote), may_ask=True)
    return cause or ("" if success_after(position, transcript) else "not-shown-to-work")


def _stands_whole(command: str, message: Message) -> bool:
    lines = [line.strip().removeprefix("$ ") for line in message.text.splitlines()]
    return f"`{command}`" in message.text or all(line.strip() in lines for line in command.splitlines())


def success_after(position: int, transcript: Transcript) -> tuple[int, int, int] | None:
    """Where the user's next turn says that the advice worked, as a position, a start and an end."""
    known = lexicon()
    for later in range(position + 1, len(transcript.messages)):
        message = transcript.messages[later]
        if message.role != "user" or message.origin:
            continue
        start, end = next(iter(transcript.own_spans.get(message.id, ())), (0, 0))
        opening = message.text[start : min(end, start + 200)]
        words = passage(opening, 0, opening[:1]).words if opening.strip() else []
        doubts = known.negation | known.hedge | known.condition | QUESTION_MARKS | {"but", "before", "how"}
        said = not known.success.isdisjoint(words) and doubts.isdisjoint(words)
        return (later, start, start + len(opening)) if said else None
    return None
