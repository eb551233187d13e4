"""The corrections that a served page may ask for. Each is named after its command, and runs that command's use case."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pkmwiki.actions.correcting import editing, hiding
from pkmwiki.actions.history.undo import undo
from pkmwiki.errors import RefusedError


def apply(root: Path, action: str, target: str, values: Sequence[str]) -> dict[str, Any]:
    match action, list(values):
        case (("accept" | "reject" | "retract"), []):
            return editing.rule(root, action, target)
        case "correct", [text]:
            return editing.correct(root, target, text)
        case "rename", [name]:
            return editing.rename(root, target, name)
        case "merge", [into]:
            return editing.merge(root, target, into)
        case "file", topics:
            return editing.file_chat(root, target, topics)
        case "hide", []:
            return hiding.hide(root, target)
        case "undo", []:
            return undo(root, target)
    raise RefusedError("a page cannot ask for that, or a box was left empty")
