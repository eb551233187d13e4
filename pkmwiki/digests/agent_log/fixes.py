"""Pair each error in a log with what it meant and what ended it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pkmwiki.digests.agent_log.log import Log, is_filler, says
from pkmwiki.digests.agent_log.troubles import Trouble, find_troubles
from pkmwiki.language import Span, parse
from pkmwiki.model import Finding, Quote
from pkmwiki.toolcalls import folders, operations
from pkmwiki.toolcalls.actions import Action

_MOST_FIXES = 20
_MOST_SYMPTOMS = 6
_MOST_COMMANDS, _MOST_FILES = 3, 5
_LONGEST_PASSAGE = 420
_LONGEST_COMMAND = 200
_LONGEST_CHANGE = 200
_TELLING = 2.0  # the score from which a passage is worth keeping with nothing else to show


class _Told(NamedTuple):
    score: float
    position: int
    quote: Quote


def find_fixes(log: Log) -> list[Finding]:
    found = [fix for trouble in find_troubles(log) if (fix := _fix(log, trouble))]
    kept = sorted(found, key=lambda fix: not fix.confirmed)[:_MOST_FIXES]
    return [fix for fix in found if fix in kept]


def _fix(log: Log, trouble: Trouble) -> Finding | None:
    done = [action for action in log.actions if trouble.position < action.asked <= trouble.end and not action.failed]
    edits = [action for action in done if action.files]
    commands = _commands(log, trouble, done, has_edits=bool(edits))
    told = sorted(_explanations(log, trouble, edits), key=lambda one: (-one.score, one.position))
    best = told[0] if told and told[0].score >= (1 if trouble.is_over else _TELLING) else None
    if not best and not (trouble.is_over and (commands or edits)):
        return None
    # What was said last before the error ended is nearer to the cure than a first guess is.
    others = [one for one in told[1:] if one.score >= _TELLING and one.quote.text != told[0].quote.text]
    remedy = sorted({*others[:1], *sorted(others, key=lambda one: one.position)[-1:]}, key=lambda one: one.position)
    error, *symptoms = (log.quote(trouble.position, offset, offset + len(text)) for text, offset in trouble.lines)
    change = _change(edits)
    return Finding(
        "fix",
        best.quote if best else log.quote(next((a.asked for a in done), trouble.end), 0, 0),
        error,
        confirmed=trouble.is_over,
        at=log.at(trouble.position),
        commands=commands,
        files=tuple(dict.fromkeys(file for edit in edits for file in edit.files))[:_MOST_FILES],
        warning=next(
            filter(None, map(operations.warning, commands)), "bypass" if operations.suppresses(change) else ""
        ),
        symptoms=tuple(dict.fromkeys((*symptoms[: _MOST_SYMPTOMS - 1], *symptoms[-1:]))),
        remedy=tuple(one.quote for one in remedy),
        change=change,
    )


def _commands(log: Log, trouble: Trouble, done: Sequence[Action], *, has_edits: bool) -> tuple[str, ...]:
    """What was run to end an error. Checks are no cure, and neither is the command that failed."""
    if not trouble.is_over or not trouble.command:
        return ()
    failing = operations.operations(folders.portable(log.conversation, trouble.command))
    found: list[str] = []
    for action in done:
        command = folders.portable(log.conversation, action.command)
        if action is trouble.replacement and (not has_edits or operations.warning(command)):
            found += [operations.in_brief(operations.without_viewing(command))] * operations.differs(
                command, trouble.command
            )
            continue
        found += [
            operations.in_brief(part.text)
            for part in operations.operations(command)
            if operations.may_cure(part) and all(part.name != other.name for other in failing)
        ]
    typed = {part.text for part in failing}
    short = (command for command in found if len(command) <= _LONGEST_COMMAND and "\n" not in command)
    return tuple(command for command in dict.fromkeys(short) if command not in typed)[-_MOST_COMMANDS:]


def _change(edits: Sequence[Action]) -> str:
    """The lines that the last edit added, if they are few enough to be the fix itself."""
    added = "\n".join(edits[-1].added) if edits else ""
    return added if len(added) <= _LONGEST_CHANGE and len({file for edit in edits for file in edit.files}) <= 2 else ""


def _explanations(log: Log, trouble: Trouble, edits: Sequence[Action]) -> Iterator[_Told]:
    """The most telling passage of each message from the error to its end, and of the report that follows."""
    error = {stem for text, _ in trouble.lines[:_MOST_SYMPTOMS] for stem in parse(text).content_stems if len(stem) > 3}
    within = log.replies_within(trouble.position, trouble.end)
    after = log.replies_within(trouble.end, log.turn_end(trouble.end))
    acting = {edit.asked for edit in edits}
    if trouble.position in log.plans:
        yield from _from_plan(log, trouble)
    for position in (*within, *after[:1]):
        sentences = log.sentences(position)
        scores = [_score(sentence, error) for sentence in sentences]
        if not any(scores):
            continue
        best = scores.index(max(scores))
        start = (
            best - 1 if best and scores[best - 1] and len(sentences[best - 1].text) < _LONGEST_PASSAGE // 2 else best
        )
        quote = log.passage(position, sentences[start:], _LONGEST_PASSAGE)
        nearness = (
            1.0 if position == next(iter(within), None) else 0.5 if position in acting else -1.5 * (position in after)
        )
        yield _Told(max(scores) + nearness, position, quote)


def _from_plan(log: Log, trouble: Trouble) -> Iterator[_Told]:
    """A plan that quotes an error explains it there."""
    offset = trouble.lines[0][1]
    sentences = [one for one in log.sentences(trouble.position) if one.end > offset and one.layout != "code"]
    if sentences:
        yield _Told(9, trouble.position, log.passage(trouble.position, sentences, _LONGEST_PASSAGE))


def _score(sentence: Span, error: set[str]) -> float:
    if sentence.layout in ("code", "table", "heading") or len(sentence.words) < 4 or is_filler(sentence):
        return 0
    shared = min(3, len(error.intersection(sentence.content_stems)))
    return 0.1 + 2 * says("diagnosis", sentence) + says("remedy", sentence) + shared / 2 + 0.5 * ("`" in sentence.text)
