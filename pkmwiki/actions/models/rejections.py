"""The proposals that the gate turned down. They may be inventions, so they stay out of `content/` and out of git."""

import json
from collections.abc import Iterable
from pathlib import Path

from pkmwiki.actions.models.answers import REJECTED_FILE
from pkmwiki.llm.refusal import Refusal
from pkmwiki.store.layout import LOCAL, inside, local_folder


def record_refusals(root: Path, refusals: Iterable[Refusal]) -> None:
    from pkmwiki.screening import mask

    lines = [json.dumps(Refusal(*map(mask, one))._asdict(), ensure_ascii=False) for one in refusals]
    if lines:
        local_folder(root)
        with inside(root, f"{LOCAL}/{REJECTED_FILE}").open("a", encoding="utf-8", errors="replace") as file:
            file.write("".join(f"{line}\n" for line in lines))


def rejected_proposals(root: Path, cause: str = "") -> list[dict[str, str]]:
    """Oldest first, each once."""
    path = inside(root, f"{LOCAL}/{REJECTED_FILE}")
    lines = path.read_text(encoding="utf-8", errors="replace").split("\n") if path.is_file() else []
    found = []
    for line in dict.fromkeys(lines):
        try:
            row = json.loads(line)
            found.append({key: str(row[key]) for key in Refusal._fields})
        except (ValueError, LookupError, TypeError):
            continue  # cut short by a crash
    return [row for row in found if cause in ("", row["cause"])]
