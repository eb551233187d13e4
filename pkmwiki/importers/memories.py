"""Turn what another assistant remembered into messages, one for each entry."""

import re
from collections.abc import Iterable, Iterator

from pkmwiki.importers.export import Export
from pkmwiki.importers.identity import content_id
from pkmwiki.model import USER, Conversation, Message
from pkmwiki.scopes import ScopeKind

_BULLET = re.compile(r"\s{0,8}(?:[-*+•]|\d{1,4}[.)])\s+")
_HEADING = re.compile(r"#{1,6}\s.*|\*\*[^*]+\*\*:?|\*[^*]+\*|_[^_]+_|[-*_=]{3,}|<!--.*-->")
_DATED = re.compile(r"\[(\d{4}-\d\d-\d\d)\][.:]?\s*(?:- )?")
_FRONT_MATTER = re.compile(r"\A---\n.{0,4000}?\n---\n", re.DOTALL)


def memory(text: str, written_by: str, at: str | None = None, message_id: str = "") -> Message:
    return Message(message_id, "assistant", text.strip(), at, name=written_by, origin="memory")


def entries(markdown: str) -> list[str]:
    """Each bullet and each paragraph, without the headings."""
    found: list[list[str]] = [[]]
    in_code = False
    for line in _FRONT_MATTER.sub("", markdown).splitlines():
        bullet, is_fence = _BULLET.match(line), line.lstrip().startswith("```")
        if in_code or is_fence:
            found[-1].append(f"\n{line}\n" if is_fence and in_code else f"\n{line}")
            in_code = in_code != is_fence
        elif not line.strip() or _HEADING.fullmatch(line.strip()):
            found.append([])
        elif bullet or _DATED.match(line):
            found.append([line[bullet.end() if bullet else 0 :].strip()])
        else:
            found[-1].append(f" {line.strip()}")
    return ["".join(pieces).strip() for pieces in found if pieces]


def listed_memories(markdown: str, written_by: str, export: Export) -> Iterator[Message]:
    for entry in entries(markdown):
        dated = _DATED.match(entry)
        yield memory(entry[dated.end() :], written_by, export.time(dated[1])) if dated else memory(entry, written_by)


def snapshot(title: str, messages: Iterable[Message], *, project: str = "", scope: str = "") -> Conversation:
    """A memory file as it stands now.

    Such files are rewritten in place and carry no date that would order two versions, so each version has its own id.
    """
    listed = tuple(messages)
    scope = scope or (ScopeKind.PROJECT.named(project) if project else USER)
    identity = content_id((Message("", "system", scope), *listed))
    return Conversation(f"memory-{identity}", "", title, messages=listed, project=project, scope=scope)
