"""Read a user's objection to work that was done, and find the steps that it is about."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from pkmwiki.playbooks.attempts import Attempt
from pkmwiki.playbooks.cues import lead_of, opens_with, patterns, plain, says, words
from pkmwiki.playbooks.replies import Span, sentences
from pkmwiki.toolcalls.wordlists import entry


class Kind(Enum):
    HARM = auto()  # the work did damage or was not wanted, so what follows is repair
    FORGET = auto()  # it is not to be kept
    BAN = auto()  # some of its steps are not to be taken again


class Objection(NamedTuple):
    kind: Kind
    sentence: Span
    about: frozenset[str] = frozenset()  # the words of a ban; none when it only says "that"


@cache
def _pattern(name: str) -> re.Pattern[str]:
    parts = {key: patterns()[key] for key in ("keep", "procedure", "ruined", "removed", "live")}
    return re.compile("|".join(f"(?:{pattern.format(**parts)})" for pattern in patterns()[name]))


def read_objections(text: str, answer: str) -> list[Objection]:
    """The gravest first. What the assistant says and runs in `answer` may show a harm that no cue describes."""
    opening = sentences(text)
    found = []
    for sentence in opening:
        for clause in re.split(r"[,;:] | [-–—] | but | and (?=now |you |never |dont )", plain(sentence.text)):
            while lead := lead_of("exclamations", clause) or lead_of("lead_ins", clause):
                clause = clause[len(lead) :].lstrip()
            if _pattern("harm").match(clause) or (_pattern("loss").match(clause) and not says("thanks", text)):
                found.append(Objection(Kind.HARM, sentence))
            elif _pattern("forget").match(clause):
                found.append(Objection(Kind.FORGET, sentence))
            elif (ban := _pattern("ban").match(clause)) and not says("no_ban", clause):
                about = _content(clause[ban.end() :])
                if about or says("pronouns", clause):
                    found.append(Objection(Kind.BAN, sentence, about))
    is_repaired = opens_with("alarm", text[:20]) and says("repair", answer)
    if opening and not found and (is_repaired or says("remorse", answer)):
        found.append(Objection(Kind.HARM, opening[0]))
    return sorted(found, key=lambda objection: objection.kind.value)


def offers_way(ban: Objection, text: str) -> bool:
    """Whether a ban comes with another way to do the job. If not, what follows it may be repair."""
    rest = re.sub(rf"\b(?:{_pattern('ban').pattern})\w+", "", plain(text))
    return bool(ban.about) and says("instead", rest) and not says("abandoned", rest)


def _content(text: str) -> frozenset[str]:
    small = words("joints") | words("pronouns") | words("determiners") | words("ban_fillers")
    return frozenset(_stem(word) for word in re.findall(r"[^\W_]+", plain(text)) if word not in small)


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)$", "", word)


def shared_words(text: str, steps: Sequence[Attempt]) -> int:
    said = _content(text)
    return max((len(said & _words_of(attempt)) for attempt in steps), default=0)


def _words_of(attempt: Attempt) -> frozenset[str]:
    command = attempt.step.command
    meanings = [meaning for pattern, meaning in entry("spoken").items() if re.search(pattern, command)]
    return _content(" ".join([command, *meanings]))


def banned(ban: Objection, steps: Sequence[Attempt]) -> list[Attempt]:
    """The steps that a ban describes best. One that describes none is a rule about something else."""
    acting = [attempt for attempt in steps if attempt.acts]
    counts = [len(ban.about & _words_of(attempt)) for attempt in acting]
    most = max(counts, default=0)
    if most < min(len(ban.about), 2):
        return []
    return [attempt for attempt, count in zip(acting, counts, strict=True) if count == most]
