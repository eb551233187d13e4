"""Write the rows of `recent` as text, by topic. The command and the MCP tool share it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from pkmwiki.text import shortened

_WIDTH = 140
_UNFILED = "Other chats"


def by_topic(rows: Sequence[Mapping[str, Any]], *, with_ids: bool = False) -> str:
    """The busiest topic comes first. A chat stands under its first topic only."""
    groups: dict[str, list[Mapping[str, Any]]] = defaultdict(list)
    for row in rows:
        groups[row["topics"][0]["name"] if row["topics"] else _UNFILED].append(row)
    lines = []
    for name, chats in sorted(groups.items(), key=lambda group: (group[0] == _UNFILED, -len(group[1]))):
        lines += ["", f"{name} ({len(chats)})"]
        for chat in chats:
            lines.append(f"  {chat['date']}  {shortened(chat['title'], _WIDTH)}" + f"  [{chat['page']}]" * with_ids)
            for label, key in (("asked", "asked"), ("ended", "ended"), ("left open", "open")):
                for line in chat["digest"][key][:1]:
                    who = " (assistant)" * (line["role"] == "assistant")
                    lines.append(f"      {label}{who}: {shortened(line['quote'], _WIDTH)}")
    return "\n".join(lines[1:])
