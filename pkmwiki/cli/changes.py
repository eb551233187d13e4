"""Print what a run changed."""

from collections.abc import Mapping
from typing import Any

from pkmwiki.cli.common import counted, dim, plain, short_id, show, show_json, status_mark

MOST_SHOWN = 8
MOST_TOPICS = 15
_SINGULAR = {"entities": "entity", "decisions": "decision"}


def summary(counts: Mapping[str, int]) -> str:
    """Such as "3 claims added, 1 claim superseded"."""
    parts: dict[str, str] = {}
    for name, number in counts.items():
        noun, _, verb = name.partition("_")
        if name != "claims_held_back":  # they ask nothing of the owner
            parts[name] = f"{counted(number, _SINGULAR.get(noun, noun[:-1]))} {verb or 'recorded'}"
    if 0 < (proposed := counts.get("claims_proposed", 0)) <= counts.get("claims_added", 0):
        del parts["claims_proposed"]  # a new proposal counts as added too
        parts["claims_added"] += f" ({proposed:,} to review)"
    return plain(", ".join(parts.values())) or "nothing changed"


def advise_reset(result: Mapping[str, Any]) -> None:
    if number := result["read_by_older_version"]:
        show(
            f"An older version read {counted(number, 'chat')}, and may have kept claims that this one would not. "
            "`pkmwiki reset` reads them again, and keeps your edits."
        )


def show_claims(heading: str, claims: list[dict[str, str]], *, with_status: bool = False) -> None:
    if claims:
        show(heading)
    for claim in claims[:MOST_SHOWN]:
        mark = f"{status_mark(claim['status'])}: " if with_status else ""
        show(f"  {dim(short_id(claim['id']))}  {mark}{plain(claim['text'])}")
    if len(claims) > MOST_SHOWN:
        show(dim(f"  and {len(claims) - MOST_SHOWN:,} more"))


def show_topics(topics: list[dict[str, Any]]) -> None:
    """Each with the number of chats that joined it."""
    for heading, is_new in (("New topics", True), ("Filed under", False)):
        names = [f"{plain(one['name'])} ({one['conversations']:,})" for one in topics if one["new"] == is_new]
        if names:
            more = [dim(f"and {len(names) - MOST_TOPICS:,} more")] if len(names) > MOST_TOPICS else []
            show(f"{heading}: {', '.join(names[:MOST_TOPICS] + more)}")


def show_duplicates(pair: Mapping[str, Any]) -> None:
    show(plain(f"{' and '.join(pair['names'])}: {pair['reason']}"))
    show(dim(f"  pkmwiki merge {' '.join(pair['ids'])}"))


def show_run(result: Mapping[str, Any], *, as_json: bool = False) -> None:
    if as_json:
        show_json(result)
        return
    show_topics(result["topics"])
    show_claims("Learned", [claim for claim in result["learned"] if claim["status"] == "current"])
    show_claims("For `pkmwiki review`", [claim for claim in result["changed"] if claim["status"] == "proposed"])
    show_claims("Changed", [claim for claim in result["changed"] if claim["status"] != "proposed"], with_status=True)
    line = summary(result["counts"])
    show(f"{'Dry run: ' + line if result.get('dry_run') else line[0].upper() + line[1:]}.")
