"""Find the user's own sincere prose: what they typed, without role-play, suppositions, exercises and jokes."""

import re
from collections.abc import Iterator

from pkmwiki.extraction.pastes import MAX_TYPED, typed_spans
from pkmwiki.extraction.prose.words import cue, fold, words
from pkmwiki.extraction.spans import WORD, Span, clip, find_cue, without
from pkmwiki.model import Conversation

_NUMBER = re.compile(r"\d[\d,.]*|\b(?:two|three|four|five|six|seven|eight|nine|ten|twice|half)\b")


def own_spans(conversation: Conversation) -> dict[str, list[Span]]:
    """By message id, the parts that are the user's own sincere prose."""
    spans: dict[str, list[Span]] = {}
    playing = False
    for message in conversation.messages:
        if message.role != "user" or message.origin not in ("", "instructions"):
            continue
        text, folded = message.text, fold(message.text)
        mine = typed_spans(text, folded)
        start, end = 0, len(text)
        if playing:
            leaving = cue("sincere").search(folded)
            start, playing = (leaving.end(), False) if leaving else (end, True)
        elif not message.name and (game := find_cue("roleplay", folded, mine)) and _starts_play(folded, game):
            end, playing = _sentence_start(folded, game.start()), not message.origin
        elif folded.startswith("*i "):  # an action, as players write them
            end, playing = 0, not message.name
        spans[message.id] = _sincere(text, folded, clip(mine, start, end))
    return spans


def _starts_play(folded: str, game: re.Match[str]) -> bool:
    """Tells "let's roleplay" from "I run a roleplay server"."""
    before = WORD.findall(folded[_sentence_start(folded, game.start()) : game.start()])
    inviting = not before or any(word in words("inviting") for word in before)
    return inviting or not game[0].startswith(("role", "text", "interactive"))


def _sincere(text: str, folded: str, spans: list[Span]) -> list[Span]:
    """Without suppositions, exercises, sarcasm and jokes."""
    if not spans or _is_exercise(" ".join(folded[start:end] for start, end in spans)):
        return []
    holes: list[Span] = []
    for start, end in spans:
        holes += [(opening, len(text)) for opening in _openings("pretend", folded, start, end)]
        holes += [(opening, _waking(folded, opening)) for opening in _openings("dream", folded, start, end)]
        for found in cue("invented").finditer(folded, start, end):
            holes.append((_clause_start(folded, found.start()), end))
        if found_persona := cue("persona").search(folded, start, end):
            holes.append((_sentence_start(folded, found_persona.start()), len(text)))
        for found in cue("sarcasm").finditer(folded, start, end):
            holes.append((_sentence_start(folded, found.start(), back=not found[0][0].isalpha()), end))
        for found in cue("joke").finditer(folded, start, end):
            holes.append((_sentence_start(folded, found.start(), back=True), found.end()))
    return without(spans, sorted(holes))


def _openings(name: str, folded: str, start: int, end: int) -> Iterator[int]:
    """Where phrases of a list open a sentence or a clause."""
    for found in cue(name).finditer(folded, start, end):
        before = folded[_sentence_start(folded, found.start()) : found.start()]
        if before.rstrip().endswith(",") or words("inviting", "conjunction").issuperset(WORD.findall(before)):
            yield found.start()


def _waking(folded: str, dream: int) -> int:
    openings = (found.start() for found in cue("waking").finditer(folded, dream, dream + MAX_TYPED))
    return next((start for start in openings if _sentence_start(folded, start) == start), len(folded))


def _is_exercise(prose: str) -> bool:
    """A word problem: quantities, then a question that only arithmetic answers."""
    question, exercise = cue("quiz").search(prose), cue("exercise").search(prose)
    if exercise and prose[exercise.end() - 1 : exercise.end() + 1].strip().endswith(":"):
        return True  # "maths homework: ..."
    if not question and not exercise:
        return False
    lifelike = bool(cue("lived").search(prose) or cue("advice").search(prose))
    lifelike = lifelike or not words("livelihood").isdisjoint(WORD.findall(prose))
    if exercise or not question:
        return not lifelike and not cue("studying").search(prose)
    asked = prose[question.start() :].partition("?")[0]
    given = len(_NUMBER.findall(prose[: question.start()]))
    return not lifelike and (given > 1 or (given == 1 and bool(cue("reckoning").search(asked))))


def _sentence_start(folded: str, index: int, back: bool = False) -> int:
    """With `back`, a mark that opens its sentence belongs to the sentence before."""
    floor = max(0, index - 400)
    before = folded[floor:index].rstrip(" .!?(") if back else folded[floor:index]
    return floor + max(before.rfind(mark) + len(mark) if mark in before else 0 for mark in (". ", "! ", "? ", "\n"))


def _clause_start(folded: str, index: int) -> int:
    start = _sentence_start(folded, index)
    return max(start, folded.rfind(", ", start, index), folded.rfind(" and ", start, index))
