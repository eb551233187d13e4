"""The digest at the top of a conversation's page.

A comment holds its shape as JSON. Each quote's words stand only where a reader sees them, after a comment naming the
quote. So deleting a quote takes it out of the digest for good, and words that a person changed are never taken for the
chat's own.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, get_args, get_type_hints

from pkmwiki.digests.quotes import key_of, without
from pkmwiki.model import Digest, Finding, Quote
from pkmwiki.store.markdown import escape, fingerprint
from pkmwiki.store.pages.chat_text import is_active, marker, quoted, unquoted
from pkmwiki.text import message_block

_SHAPE = re.compile(r"^<!-- digest (\{.*\}) -->$", re.MULTILINE)
_QUOTE = re.compile(r"^<!-- quote (\w+)( fenced)? -->\n+(>.*(?:\n>.*)*)", re.MULTILINE)
_GENERATED = re.compile(r"^(?:<!-- (?:digest|quote) |# |## (?:Digest|Transcript)$).*", re.MULTILINE)
_KINDS = {"answer": ("Question", "Answer"), "fix": ("Error", "Fix"), "reason": ("Decision", "Reason")}
_WARNINGS = {"bypass": "**skips a check**", "destructive": "**destroys data**"}
_SPEAKERS = {"user": "your words", "assistant": "the assistant's words", "tool": "a tool's output"}
_SPEAKERS["plan"] = "a plan that you approved"
_LISTED = 12


class Read(NamedTuple):
    digest: Digest
    altered: list[str]  # quotes whose words a person changed
    typed: list[str]  # whatever else a person wrote among them


def render(digest: Digest) -> list[str]:
    """The digest's paragraphs."""
    shown: dict[Quote, str] = {}
    parts = []
    for label, line, *notes in _lines(digest):
        if isinstance(line, str):
            parts.append(f"**{label}** · {line}")
        elif key_of(line) not in shown.values():
            shown[line] = key_of(line)
            source = f"[{_SPEAKERS.get(line.role, line.role)}](#{message_block(line.message)})"
            is_fenced = is_active(line.text) or line.role == "tool" or line.text.count("```") % 2 == 1
            parts.append(" · ".join((f"**{label}**", source, *filter(None, notes))))
            parts += (f"<!-- quote {shown[line]}{' fenced' * is_fenced} -->", quoted(line.text, is_fenced))
    labels = " ".join(dict.fromkeys(fingerprint(part)[:6] for part in parts if part.startswith("**")))
    shape = [marker("digest", _encoded(digest, shown) | {"labels": labels})] if digest != Digest() else []
    return ["## Digest", *shape, *parts, "## Transcript"] if parts else shape


def _lines(digest: Digest) -> Iterator[tuple[Any, ...]]:
    """Each line's label, then its quote or its Markdown, then any remarks. A question stands above its answer."""
    answered = {finding.about for finding in digest.findings}
    first, *later = digest.asked or (None,)
    if first:
        yield "Asked", first
    yield from (("Also asked", quote) for quote in later if quote not in answered)
    for finding in digest.findings:
        yield from _finding_lines(finding)
    yield from (("Convention", quote) for quote in digest.conventions)
    yield from (("Ended", quote) for quote in digest.ended)
    yield from (("Left open", quote) for quote in digest.open)
    if digest.chosen_for:
        yield "Chosen by", "a model"
    worked = tuple(use.command for use in digest.commands if use.worked and not use.is_broken)
    for label, items in (
        ("Files changed", digest.files),
        ("Commits", digest.commits),
        ("Commands that worked", worked),
    ):
        if items:
            yield label, _listed(items)


def _finding_lines(finding: Finding) -> Iterator[tuple[Any, ...]]:
    about, kind = _KINDS[finding.kind]
    if finding.about:
        yield about, finding.about
    kind = "Hand-off" if finding.reporter and finding.kind == "answer" else kind
    standing = f"the report of {escape(finding.reporter)}" if finding.reporter else "confirmed" * finding.confirmed
    remarks = (standing, _WARNINGS.get(finding.warning, ""))
    if finding.passage.text:
        yield kind, finding.passage, *remarks
    else:
        yield kind, " · ".join(filter(None, ("made without a word", *remarks)))
    yield from (("Also said", quote) for quote in finding.remedy)
    added = (" ".join(finding.change.split()),) if finding.change else ()
    for label, items in (("Ran", finding.commands), ("Edited", finding.files), ("Added", added)):
        if items:
            yield label, _listed(items)


def _listed(items: tuple[str, ...]) -> str:
    more = f"; and {len(items) - _LISTED} more" if len(items) > _LISTED else ""
    return "; ".join(map(escape, items[:_LISTED])) + more


def read(markdown: str, is_said: Callable[[Quote], bool]) -> Read:
    """Read what stands above the first message. A changed quote stays if `is_said` finds it in its message."""
    blocks = {key: (lines, unquoted(lines, bool(fenced))) for key, fenced, lines in _QUOTE.findall(markdown)}
    rest = _GENERATED.sub("", _QUOTE.sub("", markdown))
    paragraphs = [part.strip("\n") for part in re.split(r"\n\s*\n", rest) if part.strip()]
    changed: set[Quote] = set()
    try:
        shape = json.loads(found[1]) if (found := _SHAPE.search(markdown)) else {}
        digest = _decoded(shape, Digest, {key: text for key, (_, text) in blocks.items()}, changed)
    except (ValueError, TypeError, KeyError, RecursionError):
        shape = {}
    if not shape:  # nothing tells which quotes are still the chat's words, so all count as changed
        return Read(Digest(), [lines for lines, _ in blocks.values()], paragraphs)
    typed = [part for part in paragraphs if fingerprint(part)[:6] not in shape.get("labels", "")]
    gone = {key_of(quote) for quote in changed if not (quote.text and is_said(quote))}
    altered = [blocks[key][0] for key in sorted(gone & blocks.keys())]
    return Read(without(digest, gone) if gone else digest, altered, typed)


def _encoded(value: Any, shown: Mapping[Quote, str]) -> Any:
    if isinstance(value, Quote) and value in shown:
        return {"message": value.message, "role": value.role, "offset": value.offset, "sum": fingerprint(value.text)}
    if hasattr(value, "_fields"):
        usual = value._field_defaults
        fields = value._asdict().items()
        return {name: _encoded(item, shown) for name, item in fields if name not in usual or item != usual[name]}
    return [_encoded(item, shown) for item in value] if isinstance(value, tuple) else value


def _decoded(value: Any, kind: Any, texts: Mapping[str, str], changed: set[Quote]) -> Any:
    """`value` as the type `kind`. Each quote that is missing or not as it was written is added to `changed`."""
    if isinstance(kind, UnionType):
        return value if value is None else _decoded(value, get_args(kind)[0], texts, changed)
    if kind is Quote and "sum" in value:
        place = Quote(str(value["message"]), str(value["role"]), "", int(value["offset"]))
        text = texts.get(key_of(place), "")
        if fingerprint(text) != value["sum"]:
            changed.add(place._replace(text=text))
        return place._replace(text=text)
    if hasattr(kind, "_fields"):
        kinds = _field_types(kind)
        return kind(**{name: _decoded(value[name], kinds[name], texts, changed) for name in kinds if name in value})
    if items := get_args(kind):
        return tuple(_decoded(item, items[0], texts, changed) for item in value)
    return kind(value)


@cache
def _field_types(record: type) -> dict[str, Any]:
    return get_type_hints(record)
