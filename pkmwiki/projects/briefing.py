"""A project's briefing: what a colleague would tell someone who starts work in it. It is made from digests alone."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from posixpath import basename
from typing import NamedTuple

from pkmwiki.days import local_day
from pkmwiki.language import parse, stem, words
from pkmwiki.model import Conversation, Correction, Quote
from pkmwiki.projects.commands import PURPOSES, advised_commands, usual_commands
from pkmwiki.projects.conventions import strength
from pkmwiki.projects.fixes import Fix, code, cure, fixes_in, flat, most_useful_first, wording
from pkmwiki.projects.risks import caution, risk_in
from pkmwiki.text import digest

HEADINGS = {
    "commands": "Commands",
    "conventions": "Conventions",
    "errors": "Errors that keep coming back",
    "recent": "Recent work",
    "decisions": "Decisions and their reasons",
    "files": "Files most worked on",
}
_MOST = {"commands": 12, "conventions": 14, "errors": 6, "recent": 5, "decisions": 8, "files": 1}
_LABELS = {"setup": "Set up", "typecheck": "Check types", "task": "Also", "": "Also"}
_HABIT = 3  # sessions in which an order must be given to be a convention
_FILES_LISTED = 8
_STUB_WORDS = 4
_PASTED_OUTPUT = re.compile(r"^\S+ +\| |\{$", re.MULTILINE)


class Item(NamedTuple):
    """One line of a briefing."""

    keys: tuple[str, ...]  # any of them names it in a correction; none holds its words
    text: str
    chat: Conversation | None = None  # the latest log that shows it; None for a line that the owner added
    message: str = ""
    sessions: int = 1
    is_edited: bool = False

    @property
    def standing(self) -> str:
        """How often and how lately it was seen."""
        day = local_day(self.chat.started_at) or "undated" if self.chat else ""
        seen = f"{self.sessions} sessions, last {day}" if self.sessions > 1 else day
        return ", ".join(filter(None, (seen, "by the owner" * self.is_edited)))


def briefing(chats: Iterable[Conversation], corrections: Sequence[Correction] = ()) -> dict[str, list[Item]]:
    """The lines of each section that has any, the most needed first."""
    logs = sorted(chats, key=lambda chat: (chat.updated_at or chat.started_at or "", chat.key))
    found = {
        "commands": _commands(logs),
        "conventions": _conventions(logs),
        "errors": _errors(logs),
        "recent": _recent(logs),
        "decisions": _decisions(logs),
        "files": _files(logs),
    }
    sections = {name: _corrected(name, items, corrections) for name, items in found.items()}
    return {name: items for name, items in sections.items() if items}


def _corrected(section: str, items: Iterable[Item], corrections: Sequence[Correction]) -> list[Item]:
    """A line that the owner wrote or reworded always stands, except that old work still gives way to new."""
    texts = {one.key: one.text for one in corrections if one.section == section}
    kept: list[Item] = []
    for item in items:
        key = next((key for key in item.keys if key in texts), None)
        has_room = len(kept) < _MOST[section]
        if key is None:
            kept += [item] * has_room
        elif (text := texts.pop(key)) and (has_room or section != "recent"):
            kept.append(item._replace(keys=(key,), text=text, is_edited=True))
    added = [Item((key,), text, is_edited=True) for key, text in texts.items() if text]
    return added + sorted(kept, key=lambda item: section == "conventions" and not item.is_edited)


def _key(*parts: str) -> str:
    return digest(*parts, length=8)


def _place(chat: Conversation, quote: Quote) -> str:
    return _key(chat.key, quote.message, str(quote.offset))


def _commands(logs: Sequence[Conversation]) -> Iterator[Item]:
    uses = [chat.digest.commands for chat in logs]
    usual = usual_commands(uses)
    advised = advised_commands(uses, usual)
    usual = [*advised, *usual]
    first, rest = usual[: _MOST["commands"]], usual[_MOST["commands"] :]
    for use, sessions, times in (*sorted(first, key=lambda one: PURPOSES.index(one.use.purpose)), *rest):
        where = f" in {use.folder}/" if use.folder else ""
        where += " (spoken of, but no log shows it working)" * any(use is one.use for one in advised)
        text = f"{_LABELS.get(use.purpose, use.purpose.capitalize())}: {code(use.command)}{where}{caution(use.warning)}"
        yield Item((_key(use.operation, use.folder),), text, logs[sessions[-1]], sessions=times)


_Said = list[tuple[Conversation, Quote]]


def _conventions(logs: Sequence[Conversation]) -> Iterator[Item]:
    """A rule gains by being said again. A short order is one only if it was given in several sessions."""
    rules = _alike((chat, quote) for chat in logs for quote in chat.digest.conventions)
    orders = _alike((chat, quote) for chat in logs for quote in chat.digest.reminders)
    ranked = [(max(strength(quote.text) for _, quote in said), "", said) for said in rules]
    ranked += [(4, "Often asked for: ", said) for said in orders if _sessions(said) >= _HABIT]
    for _, lead, said in sorted(
        ranked, key=lambda one: (one[0] + _sessions(one[2]), one[2][-1][0].started_at or ""), reverse=True
    ):
        chat, quote = said[-1]
        keys = tuple(_place(*pair) for pair in said)
        yield Item(
            keys,
            lead + _quoted(quote.text.lstrip("-* "), 220, is_marked=not parse(quote.text).negated),
            chat,
            quote.message,
            _sessions(said),
        )


def _quoted(text: str, most: int, *, is_marked: bool = True) -> str:
    return f"“{flat(text, most)}”{caution(risk_in(text)) * is_marked}"


def _sessions(said: _Said) -> int:
    return len({chat.key for chat, _ in said})


def _alike(quotes: Iterable[tuple[Conversation, Quote]]) -> list[_Said]:
    """Groups of the quotes that say the same in nearly the same words."""
    fillers = set(map(stem, words("agent_logs.order_filler")))
    groups: dict[frozenset[str], _Said] = {}
    for chat, quote in quotes:
        terms = frozenset(parse(quote.text.replace(".", " ")).content_stems) - fillers
        near = (other for other in groups if 3 * len(terms & other) >= 2 * len(terms | other))
        groups.setdefault(terms if terms in groups else next(near, terms), []).append((chat, quote))
    return list(groups.values())


def _errors(logs: Sequence[Conversation]) -> Iterator[Item]:
    by_wording: dict[tuple[str, ...], list[Fix]] = {}
    for fix in fixes_in(logs):
        # A line beside the chief one may only sum up, and then tells nothing unless one command always cures it.
        is_cured = bool(fix.finding.commands) and not fix.finding.files
        if fix.error == fix.finding.about or (is_cured and fix.error == fix.finding.symptoms[-1]):
            by_wording.setdefault(wording(fix.error.text), []).append(fix)
    told: set[tuple[str, Quote | None]] = set()
    for said, fixes in sorted(by_wording.items(), key=lambda pair: -len({fix.chat.key for fix in pair[1]})):
        sessions, met = len({fix.chat.key for fix in fixes}), {(fix.chat.key, fix.finding.about) for fix in fixes}
        best = most_useful_first(fixes)[0]
        if not _is_understood(fixes):
            continue
        # The lines of one failure come back together, and are one error.
        if sessions > 1 and len(said) > 1 and 2 * len(met & told) < len(met) and (advice := _advice(best)):
            told |= met
            text = f"{code(flat(best.error.text, 110))} → {advice}{caution(best.finding.warning)}"
            yield Item((_key(*said),), text, fixes[-1].chat, fixes[-1].error.message, sessions)


def _is_understood(fixes: Sequence[Fix]) -> bool:
    """Whether it was ended more than once, or met in the same way. A line that merely appears in failures is not."""
    by_session = {fix.chat.key: fix.finding for fix in fixes}.values()
    cures = Counter(done for finding in by_session for done in {*finding.commands, *finding.files[:1]})
    ended = sum(finding.confirmed or bool(finding.reporter) for finding in by_session)
    return max(cures.values(), default=0) > 1 or 2 * ended > len(by_session)


def _advice(fix: Fix) -> str:
    finding = fix.finding
    if finding.commands and not finding.files:
        return cure(finding)
    said = f"“{flat(finding.passage.text, 170)}”" if finding.passage.text else ""
    return said and " ".join(filter(None, (said, f"Then {done}" if (done := cure(finding, with_change=False)) else "")))


def _recent(logs: Sequence[Conversation]) -> Iterator[Item]:
    for chat in reversed(logs):
        work = chat.digest
        for left in [one for one in work.findings if one.reporter and one.kind == "answer"][-1:]:
            text = f"Hand-off, the report of the agent {left.reporter}: {_quoted(left.passage.text, 500)}"
            yield Item((_place(chat, left.passage),), text, chat, left.passage.message)
        if not work.asked:
            continue
        parts = [_sentence(_request(work.asked[0].text, 120))]
        later = [quote for quote in work.asked[2:] if not _PASTED_OUTPUT.search(quote.text)]
        parts += [f"Last asked: {_quoted(quote.text, 80)}" for quote in later[-1:]]
        parts += [
            f"Ended: {_quoted(quote.text, 190)}"
            for quote in work.ended[:1]
            if not any(left.text in quote.text for left in work.open)
        ]
        if work.commits:
            parts.append(f"Committed “{flat(work.commits[-1], 90)}”.")
        elif work.files:
            parts.append(f"Changed {_some(list(dict.fromkeys(map(basename, work.files))))}.")
        parts += [f"Left open: {_quoted(quote.text, 200)}" for quote in work.open[:1]]
        yield Item((_key(chat.key),), " ".join(parts), chat, work.asked[0].message)


def _request(text: str, most: int) -> str:
    """A heading that a pasted document starts with would read as part of the request."""
    first, _, rest = text.partition("\n")
    is_stub = first.rstrip().endswith((".", "?", "!")) and len(rest.split()) < _STUB_WORDS
    return flat(first if is_stub else text, most)


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!", "…")) else f"{text}."


def _some(names: Sequence[str], most: int = 2) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def _decisions(logs: Sequence[Conversation]) -> Iterator[Item]:
    """The latest first, and of each session the one that was planned, or else its last."""
    for chat in reversed(logs):
        reasons = [
            finding
            for finding in chat.digest.findings
            if finding.kind == "reason" and finding.passage not in chat.digest.conventions
        ]
        for finding in sorted(reasons, key=lambda finding: finding.about is not None)[-1:]:
            decision = f"{_sentence(flat(finding.about.text, 100))} " if finding.about else ""
            decision = f"The report of the agent {finding.reporter}: " if finding.reporter else decision
            text = decision + _quoted(finding.passage.text, 260)
            yield Item((_place(chat, finding.passage),), text, chat, finding.passage.message)


def _files(logs: Sequence[Conversation]) -> Iterator[Item]:
    times: Mapping[str, int] = Counter(file for chat in logs for file in chat.digest.files)
    most = sorted((file for file in times if times[file] > 1), key=lambda file: (-times[file], file))[:_FILES_LISTED]
    if most:
        last = next(chat for chat in reversed(logs) if chat.digest.files)
        yield Item((_key("files"),), ", ".join(f"{code(file)} ({times[file]})" for file in most), last)
