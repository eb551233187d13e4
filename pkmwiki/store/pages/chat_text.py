"""Set a chat's words on a page so that they read back exactly, and so that none can pass for a marker or a heading."""

import json
import re
from collections.abc import Mapping
from typing import Any

from pkmwiki.store.markdown import fenced, unstyled

_ACTIVE = re.compile(r"<[A-Za-z/!?%]|!\[|\[\[|\]\((?!https?://)|\]:|%%|dataview|`\$?=")


def is_active(text: str) -> bool:
    """Whether a Markdown viewer would hide, fetch or run any of it. Such text is fenced, and shows as typed."""
    return bool(_ACTIVE.search(text))


def marker(kind: str, fields: Mapping[str, Any]) -> str:
    """JSON that cannot end the HTML comment that it stands in."""
    text = json.dumps({key: value for key, value in fields.items() if value}, separators=(",", ":"))
    return f"<!-- {kind} " + text.replace("--", "-\\u002d").replace("<", "\\u003c").replace(">", "\\u003e") + " -->"


def quoted(text: str, is_fenced: bool = False, language: str = "text") -> str:
    lines = ("\n" + (fenced(text, language) if is_fenced else text) + "\n").replace("\n", "\n> ")
    return lines.replace("\n> \n", "\n>\n").replace("\n> \n", "\n>\n")[1:-3]


def unquoted(lines: str, is_fenced: bool) -> str:
    text = re.sub(r"\n> ?", "\n", "\n" + lines)[1:]
    return text.partition("\n")[2].rpartition("\n")[0] if is_fenced else text


def stands_in(words: str, text: str) -> bool:
    """Whether a text holds the words, even after a formatter has wrapped either or respelt its emphasis."""
    return words in text or (bool(unstyled(words)) and unstyled(words) in unstyled(text))
