"""Find what ended an error before, among the fixes in some logs' digests."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pkmwiki.language import norms, parse, stem, words
from pkmwiki.model import Conversation, Finding, Quote
from pkmwiki.projects.lines import code
from pkmwiki.projects.risks import risk_in
from pkmwiki.text import width

# What differs each time that an error is met: a path or a file's place, a hash, a number.
_PLACE = re.compile(r"[^\s'\"`(\[]*[/\\][^\s'\"`)\]]*|[\w.-]+\.\w{1,5}(?::\d+|\(\d+,\d+\))+")
_NUMBER = re.compile(r"\b(?=[a-f-]*\d)[0-9a-f-]{7,}\b|(?<![A-Za-z\d])\d[\d.]*m?s?")
_IDENTIFIER = re.compile(r"[A-Za-z]\w*(?:_\w|[a-z][A-Z])\w+|[A-Z]{6,}|[A-Z]+\d{3,}")
_ERROR_MARKS = re.compile(
    r"(?i:error|exception|\bfail|fatal|panic|cannot|not found|denied|undefined|invalid|unrecogni)"
    r"|\w:\d|\w: |\w[_/]\w|\n"
)
_SURE = 0.75  # the share of the asked error, or of the stored one, that must be the same
_LINES_ASKED = 60
_LONGEST_LINE = 600


class Fix(NamedTuple):
    chat: Conversation
    finding: Finding
    error: Quote  # the one of its error lines that is meant

    @property
    def at(self) -> str:
        return self.finding.at or self.chat.started_at or ""


def fixes_in(chats: Iterable[Conversation]) -> Iterator[Fix]:
    """One for each error line of each fix."""
    for chat in chats:
        for finding in chat.digest.findings:
            if finding.kind == "fix" and finding.about:
                yield from (Fix(chat, finding, error) for error in (finding.about, *finding.symptoms))


@lru_cache(maxsize=8192)
def wording(error: str) -> tuple[str, ...]:
    """The words of an error that come back with it. Of a line that is only a path or a rule's name, its last part."""
    last_parts = (re.split(r"[/\\]", place)[-1] for place in _PLACE.findall(error))
    names = [part for part in last_parts if _IDENTIFIER.fullmatch(part)]
    rest = _NUMBER.sub(" ", _PLACE.sub(" ", error))
    return tuple(word for word in norms(" ".join((*names, rest))) if any(map(str.isalpha, word)))


def telling_terms(text: str) -> set[str]:
    """The stems by which an error and an explanation can be seen to be about the same thing."""
    common = set(map(stem, words("agent_logs.error_words")))
    return {term for term in parse(text).content_stems if width(term) > 3} - common


def may_be_error(query: str, snippets: Iterable[str]) -> bool:
    """A cheap test of whether a query is worth matching: it has the marks of an error, or was found word for word."""
    if _ERROR_MARKS.search(query):
        return True
    asked = " ".join(wording(query[:_LONGEST_LINE])[:4]) if len(query.split()) > 2 and not query.endswith("?") else ""
    return bool(asked) and any(asked in " ".join(wording(snippet)) for snippet in snippets)


def place_in(text: str, query: str) -> tuple[str, int] | None:
    """The first line of a text that holds a line of the query, whatever its paths and numbers, with its offset."""
    for asked in query.splitlines()[-_LINES_ASKED:][::-1]:
        wanted = wording(asked[:_LONGEST_LINE])
        if len(wanted) >= 3 or (wanted and _IDENTIFIER.search(asked)):
            for found in islice(re.finditer(re.escape(max(wanted, key=len)), text, re.IGNORECASE), _LINES_ASKED):
                start = max(text.rfind("\n", 0, found.start()) + 1, found.start() - _LONGEST_LINE // 2)
                line = text[start : start + _LONGEST_LINE].partition("\n")[0].strip()
                if f" {' '.join(wanted)} " in f" {' '.join(wording(line))} ":
                    return line, text.index(line, start)
    return None


def matching(query: str, chats: Iterable[Conversation]) -> list[Fix]:
    """The fixes of the error that a query holds, in whole or in part. The most useful come first."""
    known = list(fixes_in(chats))
    distinct = {wording(fix.error.text) for fix in known}
    counts = Counter(word for error in distinct for word in set(error))
    weights = {word: math.log(2 + (len(distinct) + 8) / count) for word, count in counts.items()}
    rarest = math.log(len(distinct) + 10)
    lines = [line[:_LONGEST_LINE] for line in query.splitlines() if line.strip()]
    asked = [
        (wording(line), bool(_IDENTIFIER.search(line)))
        for line in (*lines[:_LINES_ASKED], *lines[_LINES_ASKED:][-_LINES_ASKED:])
    ]

    def weight(some: Iterable[str]) -> float:
        return sum(weights.get(word, rarest) for word in some)

    def likeness(stored: Sequence[str], line: Sequence[str], has_identifier: bool) -> float:
        """The weight of the words that the two have in the same order, if that is most of either."""
        if weight(set(stored) & set(line)) < _SURE * min(weight(set(stored)), weight(set(line))):
            return 0
        blocks = SequenceMatcher(None, stored, line, autojunk=False).get_matching_blocks()
        same = [word for block in blocks for word in line[block.b : block.b + block.size]]
        of_line, of_stored = weight(same) / (weight(line) or 1), weight(same) / (weight(stored) or 1)
        run = max(block.size for block in blocks)
        # A few words may be any search, unless they name something or are most of the error.
        is_shortened = of_line >= _SURE and (
            run >= 4 or (run >= 2 and of_stored > 0.5) or (has_identifier and run == len(line))
        )
        return weight(same) * (1 + of_stored / 10) if is_shortened or (of_stored >= _SURE and run >= 3) else 0

    scores = {stored: max((likeness(stored, *line) for line in asked), default=0) for stored in distinct}
    best = max(scores.values(), default=0)
    found = [fix for fix in known if best and scores[wording(fix.error.text)] >= 0.85 * best]
    places = {place for line in lines[:_LINES_ASKED] for place in _PLACE.findall(line)}
    return sorted(most_useful_first(found), key=lambda fix: places.isdisjoint(_PLACE.findall(fix.error.text)))


def most_useful_first(fixes: Iterable[Fix]) -> list[Fix]:
    """A cure that was seen to work, and often, leads. One that skips a check comes last."""
    once = list({(fix.chat.key, fix.finding): fix for fix in reversed(list(fixes))}.values())
    times = Counter(command for fix in once for command in fix.finding.commands)

    def usefulness(fix: Fix) -> tuple[object, ...]:
        finding = fix.finding
        usual = min((times[command] for command in finding.commands), default=0)
        is_bypass = risk_in(*finding.commands) == "bypass"
        return not is_bypass, finding.confirmed, usual, not finding.files, bool(finding.passage.text), fix.at

    return sorted(once, key=usefulness, reverse=True)


def cure(finding: Finding, *, with_change: bool = True) -> str:
    """What was run and edited to end an error. Empty if nothing was."""
    ran = f"ran {', then '.join(map(code, finding.commands))}" if finding.commands else ""
    edited = f"edited {', '.join(finding.files[:3])}" if finding.files else ""
    added = f", adding {code(' '.join(finding.change.split()))}" if finding.change and with_change else ""
    return "; ".join(filter(None, (ran, edited))) + added
