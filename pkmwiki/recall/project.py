"""What an agent is told of a project: its briefing, and what ended an error before."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pkmwiki.days import local_day
from pkmwiki.marks import defused, short_message_id
from pkmwiki.model import Claim
from pkmwiki.projects.briefing import HEADINGS, Item
from pkmwiki.projects.fixes import Fix, cure, wording
from pkmwiki.projects.lines import code, flat
from pkmwiki.projects.risks import caution
from pkmwiki.recall.budget import Line, Section

_SHARES = {
    "commands": 0.2,
    "conventions": 0.18,
    "requirements": 0.1,
    "errors": 0.13,
    "recent": 0.3,
    "decisions": 0.03,
    "files": 0.02,
}
_MOST_FIXES = 4


def briefing_sections(name: str, briefing: Mapping[str, Sequence[Item]]) -> list[Section]:
    def line(item: Item) -> Line:
        return Line(defused(f"- {flat(item.text)} [{item.standing}]"), (f"briefing/{item.keys[0]}",), "briefing")

    return [
        Section(
            f"project-{section}",
            f"{defused(flat(name))}: {HEADINGS[section].lower()}",
            list(map(line, items)),
            _SHARES[section],
        )
        for section, items in briefing.items()
    ]


def without_conventions(claims: Sequence[Claim], sections: Sequence[Section]) -> list[Claim]:
    """A rule of the user's may be a claim too, and is told once."""
    rules = " ".join(line.text for one in sections if one.name == "project-conventions" for line in one.lines)
    return [claim for claim in claims if not (rules and claim.text.rstrip(".") in rules)]


def fix_section(fixes: Sequence[Fix], elsewhere: Mapping[str, str]) -> Section:
    """`elsewhere` gives the project of each log that is not of the reader's project."""
    sessions = len({fix.chat.key for fix in fixes})
    heading = f"This error was met before, in {sessions} sessions" if sessions > 1 else "This error was met before"
    lines: list[Line] = []
    for fix in distinct(fixes):
        error, *rest = explained(fix)
        if lines and rest and wording(fix.error.text) == wording(fixes[0].error.text):
            error = "Another time:"
        lines.append(Line(_told(fix, [error, *rest], elsewhere.get(fix.chat.key, "")), (message_id(fix),), "message"))
    return Section("fixes", heading, lines, 0.9)


def fix_hit(fix: Fix, path: str, score: float) -> dict[str, Any]:
    chat, passage = fix.chat, fix.finding.passage
    return {
        "id": message_id(fix),
        "type": "message",
        "title": chat.label,
        "snippet": " · ".join(explained(fix)) + caution(fix.finding.warning),
        "score": round(score, 4),
        "path": path,
        "evidence": [{"conversation": chat.id, "message": passage.message}],
        "date": local_day(fix.at) or None,
        "status": "current",
        "scope": chat.scope,
        "role": "assistant",
    }


def message_id(fix: Fix) -> str:
    return f"{fix.chat.key}#{fix.finding.passage.message}"


def distinct(fixes: Sequence[Fix]) -> list[Fix]:
    """The first few that differ in their cure."""
    cures: dict[object, Fix] = {}
    for fix in fixes:
        programs = frozenset(
            re.findall(r"(?:^|[|&] )(\S+(?: [a-z][\w:]*\b(?![/.]))*)", " && ".join(fix.finding.commands))
        )
        cures.setdefault(programs or fix.finding.passage.text or fix.finding.files, fix)
    return list(cures.values())[:_MOST_FIXES]


def explained(fix: Fix) -> Iterator[str]:
    finding = fix.finding
    yield f"Error: {code(flat(fix.error.text, 160))}"
    for quote in (finding.passage, *finding.remedy):
        if quote.text:
            who = "The plan said" if quote.role == "plan" else "The assistant said"
            who = f"The report of the agent {flat(finding.reporter)}" if finding.reporter else who
            yield f"{who}: {flat(quote.text, 420)}" if quote is finding.passage else f"And: {flat(quote.text, 300)}"
    if done := cure(finding):
        yield f"{'What ended it' if finding.confirmed else 'Tried'}: {done}"


def _told(fix: Fix, parts: Sequence[str], other_project: str) -> str:
    marks = (
        local_day(fix.at),
        other_project and f"in the project {flat(other_project)}",
        "" if fix.finding.confirmed else "not confirmed",
    )
    source = ", ".join(filter(None, (*marks, short_message_id(message_id(fix)))))
    return defused("- " + "\n  ".join(parts) + f"{caution(fix.finding.warning)} [{source}]")
