"""A claim's page: its fields, its statement, then its quotes and history."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from pkmwiki.errors import FileError
from pkmwiki.model import KINDS, ME, RETIRED, STATUSES, USER, Claim, Evidence, Mention, Reading
from pkmwiki.store.markdown import Chunk, escape, fingerprint, unescape
from pkmwiki.store.page_file import PageFile
from pkmwiki.store.pages.stored import (
    VERDICTS,
    Edit,
    Places,
    Rendered,
    Stored,
    changed,
    day,
    evidence_link,
    evidence_values,
    fingerprints,
    link_to,
    read_evidence,
    read_time,
    typed_chunks,
)
from pkmwiki.store.properties import NULL

# The fields that a person may change. The block's state holds them as written, which is how a change shows.
EDITABLE = ("kind", "status", "subject", "predicate", "object", "scope", "valid_from", "valid_until")
KEYS = (
    *("id", *EDITABLE, "said_at", "retired_at", "supersedes", "superseded_by", "disputes", "outdated_by"),
    *("speaker", "entities", "topic", "mentions", "reading", "evidence"),
)
_SOURCES = {"edit": "a hand edit", "remember": "a short memory"}
_STANDINGS = {"reported": ", as an agent reported it", "proposed": ", proposed for review"}
_PARAGRAPH = re.compile(r"(?:[^\S\r\n]*\S[^\r\n]*(?:\r?\n|$))+")


def render(claim: Claim, path: str, places: Places) -> Rendered:
    values: dict[str, Any] = {key: getattr(claim, "area" if key == "topic" else key) or None for key in KEYS}
    values["said_at"] = claim.said_at or NULL
    values["mentions"] = [_set_fields(mention) for mention in claim.mentions] or None
    values["reading"] = _set_fields(claim.reading) or None
    values["evidence"] = evidence_values(claim.evidence)
    parts = [] if claim.status == "current" else [f"**This claim is {claim.status}.**"]
    for evidence in claim.evidence:
        parts += [f"> {escape(evidence.quote)}", _attribution(evidence, path, places)]
    related = (
        ("Replaced by", claim.superseded_by),
        ("Replaces", claim.supersedes),
        ("In dispute with", claim.disputes),
        ("May be outdated by", claim.outdated_by),
        ("About", claim.entities),
    )
    for label, ids in related:
        if ids:
            parts.append(f"{label}: {' · '.join(link_to(places, path, other) for other in ids)}")
    state = {
        "id": claim.id,
        "text": claim.text,
        **{key: values[key] for key in EDITABLE if values[key]},
        "prose": fingerprints(parts),
    }
    return Rendered(values, state, "\n\n".join(parts))


def _set_fields(record: Mention | Reading) -> dict[str, Any]:
    defaults = record._field_defaults
    return {key: value for key, value in record._asdict().items() if key not in defaults or value != defaults[key]}


def _attribution(evidence: Evidence, path: str, places: Places) -> str:
    chat = places.get(f"conversation/{evidence.source}/{evidence.conversation}")
    where = _SOURCES.get(evidence.source) or escape(chat.label if chat else evidence.source)
    who = "" if evidence.role == "user" else f", from the {escape(evidence.role)}"
    standing = ", held back as doubtful" if evidence.doubt else _STANDINGS.get(evidence.standing, "")
    return f"— {evidence_link(evidence, where, places, path)}, {day(evidence.at)}{who}{standing}"


def _statement(parsed: PageFile) -> re.Match[str] | None:
    """The paragraph above the block that is the statement. Any other is the user's own."""
    paragraphs = list(_PARAGRAPH.finditer(parsed.before))
    written = parsed.state.get("text")
    if not written or len(paragraphs) < 2:
        return next((found for found in paragraphs if found[0][0] != "#"), paragraphs[0] if paragraphs else None)
    return max(paragraphs, key=lambda found: SequenceMatcher(None, written, found[0][:1000]).ratio())


def without_statement(parsed: PageFile) -> PageFile:
    found = _statement(parsed)
    return parsed._replace(before=parsed.before[: found.start()] + parsed.before[found.end() :]) if found else parsed


def with_statement(parsed: PageFile, text: str) -> PageFile:
    found, line = _statement(parsed), escape(text) + parsed.newline
    if not found:
        return parsed._replace(before=line + parsed.newline + parsed.before)
    if fingerprint(found[0]) == fingerprint(line):
        return parsed
    return parsed._replace(before=parsed.before[: found.start()] + line + parsed.before[found.end() :])


def strays(sides: Sequence[PageFile]) -> list[str]:
    typed = typed_chunks(sides)
    replaced = _replaced_quotes(sides, typed)
    return [chunk.raw for chunk in typed if chunk not in replaced]


def _replaced_quotes(sides: Sequence[PageFile], typed: list[Chunk]) -> list[Chunk]:
    """The quotes that changed in the block and in the frontmatter alike, as only a search-and-replace does."""
    shown = [chunk for chunk in typed if chunk.text.startswith(">")]
    evidence = (item for side in sides for item in read_evidence(side.meta.get("evidence"))) if shown else ()
    quotes = {fingerprint(escape(item.quote)) for item in evidence}
    return [chunk for chunk in shown if chunk.fingerprint in quotes]


def read(sides: Sequence[PageFile], path: str, _ontology: object = None) -> Stored:
    parsed = sides[0]
    statements = [found[0] if (found := _statement(side)) else "" for side in sides]
    if not parsed.text("id").startswith("claim/") or not (parsed.state or "evidence" in parsed.meta):
        text = unescape(statements[0].lstrip("#"))
        fields = tuple((key, parsed.text(key)) for key in EDITABLE if parsed.text(key) and key != "status")
        return Stored(path, "claim", "", edits=(Edit("say", text, fields=fields),) if text else ())
    written = {key: str(parsed.state.get(key, "")) if parsed.state else parsed.text(key) for key in EDITABLE}
    evidence = {item for side in sides for item in read_evidence(side.meta.get("evidence"))}
    if not evidence:
        raise ValueError("it has no evidence")
    for key, allowed in (("status", STATUSES), ("kind", KINDS)):
        if parsed.text(key, allowed[0]) not in allowed and key in parsed.meta.lines:
            raise FileError(path, f"`{key}` is one of {', '.join(allowed)}", parsed.meta.lines[key])
    # The raw fields are those of the earliest evidence, which may be on either side of a conflict.
    first = min(sides, key=lambda side: min((e.order for e in read_evidence(side.meta.get("evidence"))), default=()))
    claim = Claim(
        text=str(first.state.get("text") or unescape(statements[0])),
        evidence=tuple(sorted(evidence, key=lambda item: item.order)),
        kind=written["kind"] or "fact",
        scope=written["scope"] or USER,
        speaker=parsed.text("speaker"),
        mentions=tuple(map(_read_mention, first.meta.get("mentions") or ())),
        reading=Reading(*(str((first.meta.get("reading") or {}).get(key) or "") for key in Reading._fields)),
        valid_from=written["valid_from"] or None,
        valid_until=written["valid_until"] or None,
        id=str(parsed.state.get("id") or parsed.text("id")),
        status=written["status"] or "current",
        subject=written["subject"] or ME,
        predicate=written["predicate"],
        object=written["object"],
        entities=parsed.texts("entities"),
        area=parsed.text("topic"),
        said_at=read_time(parsed.text("said_at")),
        retired_at=read_time(parsed.text("retired_at")),
        supersedes=parsed.texts("supersedes"),
        superseded_by=parsed.texts("superseded_by"),
        disputes=parsed.texts("disputes"),
        outdated_by=parsed.texts("outdated_by"),
    )
    return Stored(path, "claim", claim.id, claim, edits=_edits(sides, statements, claim))


def _read_mention(item: Any) -> Mention:
    if not str(item.get("entity") or ME).startswith("entity/"):
        raise ValueError("a mention's `entity` must be an entity's id")
    return Mention(
        str(item["name"]),
        str(item.get("type") or "thing"),
        item.get("named") != "false",
        str(item.get("role") or ""),
        tuple(map(str, item.get("aliases") or ())),
        str(item.get("entity") or ""),
    )


def _edits(sides: Sequence[PageFile], statements: list[str], claim: Claim) -> tuple[Edit, ...]:
    if not any(statements):
        return (Edit("retract", keys=(claim.key,)),)
    written = {fingerprint(escape(str(side.state.get("text") or claim.text))) for side in sides}
    reworded = next((unescape(text) for text in statements if fingerprint(text) not in written), None)
    fields = {key: value for key in EDITABLE if (value := changed(sides, key)) is not None}
    if reworded and "status" not in fields and _replaced_quotes(sides, typed_chunks(sides)):
        if claim.status in RETIRED:
            return (Edit("respell", reworded, (claim.key,)),)
        # The replacement may have reached the ids too, which then name no entity.
        fields = {key: value for key, value in fields.items() if not value.startswith("entity/")}
    verdict = VERDICTS.get(fields.pop("status", ""))
    edits = [Edit(verdict, keys=(claim.key,))] if verdict else []
    if reworded or fields:
        edits.insert(0, Edit("say", reworded or claim.text, (claim.key,), fields=tuple(fields.items())))
    return tuple(edits)
