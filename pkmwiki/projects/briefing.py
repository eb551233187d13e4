"""A project's briefing: what a colleague would tell someone who starts work in it. It is made from digests alone."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import starmap
from posixpath import basename
from typing import NamedTuple

from pkmwiki.days import local_day
from pkmwiki.language import parse, stem, words
from pkmwiki.model import Conversation, Correction, Digest, Quote
from pkmwiki.projects.commands import PURPOSES, unproven_commands, usual_commands
from pkmwiki.projects.conventions import Rule, rule_in
from pkmwiki.projects.cues import says
from pkmwiki.projects.fixes import Fix, cure, fixes_in, most_useful_first, telling_terms, wording
from pkmwiki.projects.lines import code, flat
from pkmwiki.projects.risks import caution, risk_in
from pkmwiki.text import digest, width

HEADINGS = {
    "commands": "Commands",
    "conventions": "Conventions",
    "requirements": "Required of the product",
    "errors": "Errors that keep coming back",
    "recent": "Recent work",
    "decisions": "Decisions and their reasons",
    "files": "Files most worked on",
}
_MOST = {"commands": 12, "conventions": 12, "requirements": 10, "errors": 6, "recent": 5, "decisions": 8, "files": 1}
_LABELS = {"setup": "Set up", "typecheck": "Check types", "task": "Also", "": "Also"}
_UNPROVEN = {"tried": " (tried, never seen to pass)", "spoken of": " (only spoken of)"}
_HABIT = 3  # sessions in which an order must be given to be a convention
_REPEATED_ORDER = Rule(4, is_convention=True)
_FILES_LISTED = 6
_LONGEST_REASON = 260
_QUOTED_NAME = re.compile(r"'[^' ]+'|\"[^\" ]+\"")  # "Cannot find module 'x'" is one error for any module
_STUB = 20  # letters
_IN_DETAIL = 3  # the latest sessions, of which more is told


class Item(NamedTuple):
    """One line of a briefing."""

    keys: tuple[str, ...]  # any of them names it in a correction; none holds its words
    text: str
    chat: Conversation | None = None  # the latest log that shows it; None for a line that the owner added
    message: str = ""
    sessions: int = 1
    is_edited: bool = False
    parts: tuple[str, ...] = ()  # of a long line, its lead and then each detail; they make up `text`

    @property
    def standing(self) -> str:
        """How often and how lately it was seen."""
        day = local_day(self.chat.started_at) or "undated" if self.chat else ""
        seen = f"{self.sessions} sessions, last {day}" if self.sessions > 1 else day
        return ", ".join(filter(None, (seen, "by the owner" * self.is_edited)))


def briefing(chats: Iterable[Conversation], corrections: Sequence[Correction] = ()) -> dict[str, list[Item]]:
    """The lines of each section that has any, the most needed first."""
    logs = sorted(chats, key=lambda chat: (chat.updated_at or chat.started_at or "", chat.key))
    rules = list(_rules(logs))
    found = {
        "commands": _commands(logs),
        "conventions": (item for is_convention, item in rules if is_convention),
        "requirements": (item for is_convention, item in rules if not is_convention),
        "errors": _errors(logs),
        "recent": _recent(logs),
        "decisions": _decisions(logs),
        "files": _files(logs),
    }
    sections = {name: _corrected(name, items, corrections) for name, items in found.items()}
    return {name: items for name, items in sections.items() if items}


def _corrected(section: str, items: Iterable[Item], corrections: Sequence[Correction]) -> list[Item]:
    """A line that the owner wrote or reworded always stands, except that old work still gives way to new."""
    texts = {one.key: one.text for one in corrections if one.section == section or not one.text}
    kept: list[Item] = []
    for item in items:
        key = next((key for key in item.keys if key in texts), None)
        has_room = len(kept) < _MOST[section]
        if key is None:
            kept += [item] * has_room
        elif (text := texts.pop(key)) and (has_room or section != "recent"):
            kept.append(item._replace(keys=(key,), text=text, is_edited=True, parts=()))
    added = [Item((key,), text, is_edited=True) for key, text in texts.items() if text]
    return added + sorted(kept, key=lambda item: section == "conventions" and not item.is_edited)


def _key(*parts: str) -> str:
    return digest(*parts, length=8)


def _place(chat: Conversation, quote: Quote) -> str:
    return _key(chat.key, quote.message, str(quote.offset))


def _in_parts(key: str, parts: Iterable[str], chat: Conversation, message: str, sessions: int = 1) -> Item:
    kept = tuple(filter(None, parts))
    return Item((key,), " ".join(kept), chat, message, sessions, parts=kept)


def _commands(logs: Sequence[Conversation]) -> Iterator[Item]:
    uses = [chat.digest.commands for chat in logs]
    usual = usual_commands(uses)
    leads = len({one.use.purpose for one in usual if one.has_job})
    usual[leads:leads] = unproven_commands(uses, usual)
    first, rest = usual[: _MOST["commands"]], usual[_MOST["commands"] :]
    for one in (*sorted(first, key=lambda one: PURPOSES.index(one.use.purpose)), *rest):
        use, forms = one.use, [one.use, *filter(None, [one.other_form])]
        text = f"{_LABELS.get(use.purpose, use.purpose.capitalize())}: "
        text += ", or ".join(code(form.command) + caution(form.warning) for form in forms)
        text += f" in {use.folder}/" * bool(use.folder) + _UNPROVEN.get(one.state, "")
        yield Item((_key(use.operation, use.folder),), text, logs[one.sessions[-1]], sessions=one.times)


_Said = list[tuple[Conversation, Quote]]


def _rules(logs: Sequence[Conversation]) -> Iterator[tuple[bool, Item]]:
    """Each with whether it is a convention. What was said in several sessions gains, and so may a short order."""
    said_alike = _alike((chat, quote) for chat in logs for quote in chat.digest.conventions)
    orders = _alike((chat, quote) for chat in logs for quote in chat.digest.reminders)
    read = [([rule for _, quote in said if (rule := rule_in(quote.text))], said) for said in said_alike]
    ranked = [(max(rules), "", said) for rules, said in read if rules]
    ranked += [(_REPEATED_ORDER, "Often asked for: ", said) for said in orders if _sessions(said) >= _HABIT]
    ranked.sort(key=lambda one: (one[0].strength + _sessions(one[2]), one[2][-1][0].started_at or ""), reverse=True)
    for rule, lead, said in ranked:
        chat, quote = said[-1]
        text = lead + _quoted(quote.text.lstrip("-* "), 220, is_marked=not parse(quote.text).negated)
        yield rule.is_convention, Item(tuple(starmap(_place, said)), text, chat, quote.message, _sessions(said))


def _quoted(text: str, most: int, *, is_marked: bool = True) -> str:
    shown = flat(text, most)
    return f"“{shown}”{caution(risk_in(shown)) * is_marked}"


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
        if fix.error == fix.finding.about:  # the lines beside the chief one may be the noise of any run
            by_wording.setdefault(wording(_QUOTED_NAME.sub("", fix.error.text)), []).append(fix)
    advised: set[str] = set()
    for said, fixes in sorted(by_wording.items(), key=lambda pair: -len({fix.chat.key for fix in pair[1]})):
        sessions, best = len({fix.chat.key for fix in fixes}), most_useful_first(fixes)[0]
        advice = _advice(best) if sessions > 1 and len(said) > 1 and _is_understood(fixes) else ""
        if advice and advice not in advised:  # one cure, such as the formatter, may end several errors
            advised.add(advice)
            parts = code(flat(best.error.text, 110)), f"→ {advice}{caution(best.finding.warning)}"
            yield _in_parts(_key(*said), parts, fixes[-1].chat, fixes[-1].error.message, sessions)


def _is_understood(fixes: Sequence[Fix]) -> bool:
    """Whether one cure was used in several sessions, or most sessions ended the error. Noise meets neither test."""
    by_session = {fix.chat.key: fix.finding for fix in fixes}.values()
    cures = Counter(done for finding in by_session for done in {*finding.commands, *finding.files[:1]})
    ended = sum(finding.confirmed or bool(finding.reporter) for finding in by_session)
    return max(cures.values(), default=0) > 1 or 2 * ended > len(by_session)


def _advice(fix: Fix) -> str:
    """That a file was edited tells nothing without the cause, or the lines that were written."""
    finding = fix.finding
    if finding.commands and not finding.files:
        return cure(finding)
    # Tests of error handling print errors, which the cause of another failure does not explain.
    is_about_it = not telling_terms(fix.error.text).isdisjoint(telling_terms(finding.passage.text))
    if not (finding.reporter or (is_about_it and says("diagnosis", finding.passage.text))):
        return cure(finding) if finding.change and is_about_it and not finding.warning else ""
    done = cure(finding, with_change=False)
    return f"“{flat(finding.passage.text, 170)}”" + f" Then {done}" * bool(done)


def _recent(logs: Sequence[Conversation]) -> Iterator[Item]:
    told = 0
    for chat in reversed(logs):
        work = chat.digest
        for left in [one for one in work.findings if one.reporter and one.kind == "answer"][-1:]:
            text = f"Hand-off, the report of the agent {left.reporter}: {_quoted(left.passage.text, 500)}"
            yield Item((_place(chat, left.passage),), text, chat, left.passage.message)
        if work.asked:
            parts = _story(work, in_detail=told < _IN_DETAIL)
            yield _in_parts(_key(chat.key), parts, chat, work.asked[0].message)
            told += 1


def _story(work: Digest, *, in_detail: bool) -> Iterator[str]:
    """What was asked in a session, what came of it, and what was left."""
    first, *later = work.asked
    yield _sentence(_request(first.text, 140))
    if later and in_detail:
        yield "Later said: " + ", ".join(_quoted(quote.text, 110) for quote in later[-2:])
    for quote in work.ended[: in_detail or not work.commits]:
        if not any(left.text in quote.text for left in work.open):
            yield f"Ended: {_quoted(quote.text, 240 if in_detail else 140)}"
    if work.commits:
        yield "Committed " + ", ".join(f"“{flat(subject, 90)}”" for subject in work.commits[-1 - in_detail :]) + "."
    elif work.files:
        yield f"Changed {_some(list(dict.fromkeys(map(basename, work.files))), 2 + in_detail)}."
    yield from (f"Left open: {_quoted(quote.text, 200)}" for quote in work.open[:1])


def _request(text: str, most: int) -> str:
    """A heading that a pasted document starts with would read as part of the request."""
    first, _, rest = text.partition("\n")
    is_stub = first.rstrip().endswith((".", "?", "!")) and width(rest.strip()) < _STUB
    return flat(first if is_stub else text, most)


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!", "…", "。", "？", "！")) else f"{text}."


def _some(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def _decisions(logs: Sequence[Conversation]) -> Iterator[Item]:
    """The latest first, and of each session the one that was planned, or else its last. Each must give its reason."""
    for chat in reversed(logs):
        reasons = [
            finding
            for finding in chat.digest.findings
            if finding.kind == "reason" and finding.passage not in chat.digest.conventions
            if finding.reporter or says("reason", flat(finding.passage.text, _LONGEST_REASON))
        ]
        for finding in sorted(reasons, key=lambda finding: finding.about is not None)[-1:]:
            decision = _sentence(flat(finding.about.text, 100)) if finding.about else ""
            decision = f"The report of the agent {finding.reporter}:" if finding.reporter else decision
            parts = decision, _quoted(finding.passage.text, _LONGEST_REASON)
            yield _in_parts(_place(chat, finding.passage), parts, chat, finding.passage.message)


def _files(logs: Sequence[Conversation]) -> Iterator[Item]:
    times: Mapping[str, int] = Counter(file for chat in logs for file in chat.digest.files)
    most = sorted((file for file in times if times[file] > 1), key=lambda file: (-times[file], file))[:_FILES_LISTED]
    if most:
        last = next(chat for chat in reversed(logs) if chat.digest.files)
        yield Item((_key("files"),), ", ".join(f"{code(file)} ({times[file]})" for file in most), last)
