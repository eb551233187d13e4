"""Pair each error in a log with what it meant and what ended it."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

from pkmwiki.digests.agent_log.log import Log, is_filler
from pkmwiki.digests.agent_log.troubles import Trouble, find_troubles
from pkmwiki.language import Span
from pkmwiki.model import Finding, Quote
from pkmwiki.projects.cues import says
from pkmwiki.projects.fixes import telling_terms
from pkmwiki.projects.risks import risk_in, suppresses
from pkmwiki.text import width
from pkmwiki.toolcalls import errors, folders, operations, retries, tidying
from pkmwiki.toolcalls.actions import Action

_MOST_FIXES = 20
_MOST_SYMPTOMS = 7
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
    found = [fix for trouble in find_troubles(log) if (fix := fix_of(log, trouble))]
    kept = sorted(found, key=lambda fix: not fix.confirmed)[:_MOST_FIXES]
    return [fix for fix in found if fix in kept]


def fix_of(log: Log, trouble: Trouble, *, is_asked_for: bool = False) -> Finding | None:
    """None if nothing telling was said or done. For an error that someone asks about, less will do."""
    done = [action for action in log.actions if trouble.position < action.asked <= trouble.end and not action.failed]
    edits = [action for action in done if action.files]
    commands = _commands(log, trouble, done, has_edits=bool(edits))
    told = sorted(_explanations(log, trouble, edits), key=lambda one: (-one.score, one.position))
    best = (
        told[0]
        if told and told[0].score >= (_TELLING - 0.5 if trouble.is_over or is_asked_for else _TELLING + 0.5)
        else None
    )
    if not best and not (trouble.is_over and (commands or edits)):
        return None
    # What was said last before the error ended is nearer to the cure than a first guess is.
    others = [one for one in told[1:] if one.score > _TELLING and one.quote.text != told[0].quote.text]
    about = telling_terms(" ".join(text for text, _ in trouble.lines[:_MOST_SYMPTOMS])) if others else set()
    others = [one for one in others if "`" in one.quote.text or about & telling_terms(one.quote.text)]
    remedy = sorted({*others[:1], *sorted(others, key=lambda one: one.position)[-1:]}, key=lambda one: one.position)
    said = [one.quote.text for one in (best, *remedy) if one]
    lines = _as_discussed(trouble.lines, said)
    error, *symptoms = (log.quote(trouble.position, offset, offset + len(text)) for text, offset in lines)
    change = _change(edits)
    return Finding(
        "fix",
        best.quote if best else log.quote(next((a.asked for a in done), trouble.end), 0, 0),
        error,
        confirmed=trouble.is_over,
        at=log.at(trouble.position),
        commands=commands,
        files=tuple(dict.fromkeys(file for edit in edits for file in edit.files))[:_MOST_FILES],
        warning="bypass" if suppresses(change) else risk_in(*commands, *said),
        symptoms=tuple(symptoms),
        remedy=tuple(one.quote for one in remedy),
        change=change,
    )


def _as_discussed(lines: Sequence[tuple[str, int]], said: Sequence[str]) -> list[tuple[str, int]]:
    """A failure's chief lines, led by the one that the assistant spoke of. The last, which sums up, is always kept."""
    discussed = telling_terms(" ".join(said))
    chief = max(
        lines[:40],
        key=lambda line: (
            not errors.is_general(line[0]),
            min(3, len(discussed & telling_terms(line[0])) - 1 if telling_terms(line[0]) & discussed else 0),
        ),
    )
    return list(dict.fromkeys((chief, *lines[:_MOST_SYMPTOMS], lines[-1])))


def _commands(log: Log, trouble: Trouble, done: Sequence[Action], *, has_edits: bool) -> tuple[str, ...]:
    """What was run to end an error. Checks are no cure, and neither is the command that failed."""
    if not trouble.is_over or not trouble.command:
        return ()
    failing = folders.portable(log.conversation, trouble.command)
    tried = {part.name for part in operations.operations(failing)}
    found: list[str] = []
    for action in done:
        command = folders.portable(log.conversation, action.command)
        if action is trouble.replacement and (not has_edits or operations.warning(command)):
            found += retries.replacing(command, failing)
        else:
            parts = (part for part in operations.operations(command) if not (has_edits and part.purpose == "format"))
            found += [
                tidying.in_brief(part.text) for part in parts if retries.may_cure(part) and part.name not in tried
            ]
    short = (command for command in found if len(command) <= _LONGEST_COMMAND and "\n" not in command)
    return tuple(dict.fromkeys(short))[-_MOST_COMMANDS:]


def _change(edits: Sequence[Action]) -> str:
    """The lines that the last edit added, if they are few enough to be the fix itself."""
    added = "\n".join(edits[-1].added) if edits else ""
    return added if len(added) <= _LONGEST_CHANGE and (len(edits) <= 2 or suppresses(added)) else ""


def _explanations(log: Log, trouble: Trouble, edits: Sequence[Action]) -> Iterator[_Told]:
    """The most telling passage of each message from the error to its end, and of the report that follows."""
    error = telling_terms(" ".join(text for text, _ in trouble.lines[: 3 * _MOST_SYMPTOMS]))
    within = log.replies_within(trouble.position, trouble.end)
    after = log.replies_within(trouble.end, log.turn_end(trouble.end))
    acting = {edit.asked for edit in edits}
    if trouble.position in log.plans:
        yield from _from_plan(log, trouble)
    elif not trouble.command and edits and within and within[-1] > edits[-1].asked:
        # The report that closes the work on the user's error is about it, whatever its words.
        closing = list(dropwhile(lambda one: not _score(one, error), log.sentences(within.pop())))
        if closing:
            score = _TELLING + 1 + _score(closing[0], error) / 2
            yield _Told(
                score,
                trouble.end,
                log.passage(log.replies_within(trouble.position, trouble.end)[-1], closing, _LONGEST_PASSAGE),
            )
    for position in (*within, *after[:1]):
        sentences = log.sentences(position)
        scores = [_score(sentence, error) for sentence in sentences]
        if not any(scores) or (
            position in after and not any(error.intersection(one.content_stems) for one in sentences[:4])
        ):
            continue
        start = best = scores.index(max(scores))
        while start and scores[start - 1] and sentences[best].end - sentences[start - 1].start <= _LONGEST_PASSAGE:
            start -= 1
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
    if sentence.layout in ("code", "table", "heading") or width(sentence.text) < 30 or is_filler(sentence):
        return 0
    shared = min(3, len(error.intersection(sentence.content_stems)))
    return 0.1 + 2 * says("diagnosis", sentence) + says("remedy", sentence) + shared / 2 + 0.5 * ("`" in sentence.text)
