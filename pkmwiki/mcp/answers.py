"""Write what was recalled as text for an agent."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pkmwiki.days import local_day
from pkmwiki.language.markdown import Inline, replace_links
from pkmwiki.marks import as_recalled, short_message_id
from pkmwiki.model import conversation_key
from pkmwiki.scopes import Scope

PAGE_CHARACTERS = 12_000
_MOST_QUOTES = 10
_WIKI_FILE = re.compile(r"(?![a-z]+:).*\.md(?:#.*)?")
_CLAIM_FILE = re.compile(r"(?:^|/)claims/.*-([0-9a-f]{6,})\.md")
_SOURCE_OF_QUOTE = re.compile(r"· \[([^\]\n]+)\]\(#\^m-\w+\)")
_MOST_RELATIONS = 100


def hits(found: Sequence[Mapping[str, Any]]) -> str:
    return as_recalled("\n".join(map(_hit, found))) if found else "Nothing found."


def _hit(hit: Mapping[str, Any]) -> str:
    text = hit["title"] if hit["type"] == "claim" else ": ".join(filter(None, (hit["title"], hit["snippet"])))
    who = hit.get("speaker") or hit.get("role")
    what = "pasted or generated text" if hit.get("pasted") else f"{hit['type']} by {who}" if who else hit["type"]
    facts = (what, hit["date"], *_marks(hit))
    return _flat(f"- ({', '.join(filter(None, facts))}) {text} [{short_message_id(hit['id'])}]")


def _marks(row: Mapping[str, Any]) -> list[str]:
    is_report = row.get("reported") and not Scope.parse(row["scope"]).is_agent
    marks = [
        row["status"],
        row["scope"],
        "its date has passed" * bool(row.get("passed")),
        "agent's report" * bool(is_report),
    ]
    return [mark for mark in marks if mark not in ("", "current", "user")]


def claim(why: Mapping[str, Any]) -> str:
    lines = [f"{why['text']} [{', '.join([why['id'], *_marks(why)])}]", "Evidence:"]
    for said in why["evidence"][-_MOST_QUOTES:]:
        who = "an agent's report" if said["standing"] == "reported" else said["role"]
        place = f"{conversation_key(said['source'], said['conversation'])}#{said['message']}"
        message = f" [{short_message_id(place)}]" if said["message"] else ""
        quote = f"{said['before']}«{said['quote']}»{said['after']}"
        lines.append(f"- {local_day(said['at']) or 'undated'}, {said['source']}, {who}: {quote}{message}")
    lines += ["History:"] if why["history"] else []
    for other in why["history"]:
        lines.append(
            f"- {local_day(other['said_at']) or 'undated'}, {other['status']}: {other['text']} [{other['id']}]"
        )
    return as_recalled("\n".join(map(_flat, lines)))


def page(found: Mapping[str, Any], offset: int) -> str:
    text = found["markdown"]
    if found["page_type"] in ("entity", "playbook"):
        text = replace_links(text, _without_link)
    elif found["page_type"] == "conversation":  # its digest was written to the user
        text = _SOURCE_OF_QUOTE.sub(lambda link: "· " + link[1].replace("your ", "the user's "), text)
    end = offset + PAGE_CHARACTERS
    after = f"\n{len(text) - end:,} more characters: read again with offset {end}." if len(text) > end else ""
    return as_recalled(f"[{found['id']}]\n{text[offset:end]}") + after


def _without_link(link: Inline) -> str | None:
    """An agent cannot follow a link between the wiki's files. A claim's file name ends in an id that it can use."""
    if not _WIKI_FILE.fullmatch(link.target):
        return None
    cited = _CLAIM_FILE.search(link.target)
    return f"{link.content} [{cited[1]}]" if cited else "" if link.content == "source" else link.content


def _flat(text: str) -> str:
    return " ".join(text.split())


def relations(rows: Sequence[Mapping[str, Any]]) -> str:
    def line(row: Mapping[str, Any]) -> str:
        subject, other = (f"{row[end]['name']} ({row[end]['type']})" for end in ("subject", "object"))
        claims = " ".join(claim.rpartition("-")[2] for claim in row["claims"])
        return f"- {subject} {row['predicate']} {other}{', inferred' * row['inferred']} [{claims}]"

    more = [f"and {len(rows) - _MOST_RELATIONS} more; name a relation"] * (len(rows) > _MOST_RELATIONS)
    return as_recalled("\n".join([*map(line, rows[:_MOST_RELATIONS]), *more])) if rows else "No relation is known."
