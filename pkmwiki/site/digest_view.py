"""A chat's digest as its page shows it: each quote says whose words it is, and leads to its message."""

from typing import NamedTuple

from markupsafe import Markup

from pkmwiki.model import Digest, Finding, Quote
from pkmwiki.site.markup import render_message
from pkmwiki.text import message_anchor

_LONG_CHARACTERS, _LONG_LINES = 700, 14
_KINDS = {"answer": ("You asked", "Answer"), "fix": ("Error", "Fix"), "reason": ("Decision", "Reason")}
_WARNINGS = {"bypass": "skips a check", "destructive": "destroys data"}
_SPEAKERS = {"assistant": "the assistant’s words", "tool": "a tool’s output", "plan": "a plan that you approved"}


class Line(NamedTuple):
    label: str
    whose: str  # empty for the user's own words
    text: str
    html: Markup
    anchor: str
    long: bool


class Entry(NamedTuple):
    """A finding below what it is about, or a line by itself."""

    about: Line | None
    lines: tuple[Line, ...] = ()
    finding: Finding | None = None
    warning: str = ""


class DigestView(NamedTuple):
    opening: list[Entry]
    findings: list[Entry]
    closing: list[Entry]
    files: tuple[str, ...]
    commits: tuple[str, ...]


def _line(label: str, quote: Quote) -> Line:
    is_plan = quote.role == "plan"
    html = render_message(quote.text, "tool" if label == "Error" else "assistant" if is_plan else quote.role)
    is_long = len(quote.text) > _LONG_CHARACTERS or quote.text.count("\n") > _LONG_LINES
    label, whose = "The task" if is_plan and label == "You asked" else label, _SPEAKERS.get(quote.role, "")
    return Line(label, whose, quote.text, html, message_anchor(quote.message), is_long)


def finding_entry(finding: Finding) -> Entry:
    about, kind = _KINDS[finding.kind]
    lines = tuple(_line(kind, quote) for quote in (finding.passage, *finding.remedy) if quote.text)
    if finding.reporter:
        lines = tuple(line._replace(whose=f"the report of {finding.reporter}") for line in lines)
    return Entry(finding.about and _line(about, finding.about), lines, finding, _WARNINGS.get(finding.warning, ""))


def digest_view(digest: Digest) -> DigestView | None:
    answered = {finding.about for finding in digest.findings}
    opening = [Entry(_line("You asked", quote)) for quote in digest.asked[:1] if quote not in answered]
    closing = [Entry(_line("Your rule", quote)) for quote in digest.conventions]
    closing += [Entry(None, (_line("How it ended", quote),)) for quote in digest.ended]
    closing += [Entry(None, (_line("Left open", quote),)) for quote in digest.open]
    view = DigestView(opening, list(map(finding_entry, digest.findings)), closing, digest.files, digest.commits)
    return view if any(view) else None
