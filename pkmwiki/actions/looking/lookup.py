"""Find the page that a person means by an id, a short id, a path, a name or some of its words."""

from collections.abc import Callable, Collection
from pathlib import Path

from pkmwiki.errors import NotFoundError
from pkmwiki.kinds import CLAIM, KINDS_WITH_STATUS, RECORD_KINDS, title_of
from pkmwiki.model import OWNER, Claim, Conversation, Viewer
from pkmwiki.store import keys
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.store import Store
from pkmwiki.text import normalise

SHORTEST_KEY = 4
MOST_LISTED = 5


def visible(store: Store, kind: str, viewer: Viewer = OWNER) -> list[Stored]:
    return sorted((page for page in store.of_kind(kind) if viewer.sees(page.record.scope)), key=lambda page: page.path)


def is_hidden(store: Store, key: str, viewer: Viewer) -> bool:
    """An id spells out a name, and a claim of one scope may be about an entity of another."""
    page = store.by_id.get(key)
    return bool(page and page.kind in RECORD_KINDS and not viewer.sees(page.record.scope))


def find(
    store: Store, name: str, kinds: Collection[str] = RECORD_KINDS, viewer: Viewer = OWNER, about: str = ""
) -> Stored:
    """The best kind of match decides, and must be the only one of its kind. What the viewer cannot see is not there."""
    name = name.strip()
    if name.startswith("conversation/") and name not in store.by_id:
        name = name.rpartition("#")[0] or name  # a message's id
    path = _relative(store.root, name)
    lead = store.by_id.get(name) or store.by_id.get(f"entity/{name}") or store.by_path.get(path)
    if lead and lead.kind in ("redirect", "part") and not is_hidden(store, lead.record, viewer):
        name = lead.record
    # An id or a path needs no other page loaded.
    named = (store.by_id.get(name), store.by_path.get(path), *store.with_key(CLAIM, keys.short_id(name)))
    for one in filter(None, named):
        is_wanted = one.kind in kinds and store.by_id.get(one.id) is one and viewer.sees(one.record.scope)
        if is_wanted and (not about or about in _linked_entities(one.record)):
            return one
    pages = [page for kind in kinds for page in visible(store, kind, viewer)]
    pages = [page for page in pages if about in _linked_entities(page.record)] if about else pages
    words = normalise(name)
    tests: list[Callable[[Stored], bool]] = [
        lambda page: name == page.id or path in (page.path, page.path.removesuffix(".md")),
        lambda page: isinstance(page.record, Conversation) and name == page.record.id,
        lambda page: page.kind == "entity" and words == normalise(page.record.name),
        lambda page: name == page.id.partition("/")[2] or _has_short_id(page, name),
        lambda page: words in map(normalise, (title_of(page.record), *getattr(page.record, "aliases", ()))),
        lambda page: getattr(page.record, "status", "current") == "current" and _has_words(page, words),
        lambda page: _has_words(page, words),
    ]
    for test in tests if name else ():
        found = list(filter(test, pages))
        if len(found) == 1:
            return found[0]
        if found:
            lines = [f"{page.id}  {title_of(page.record)[:60]}" for page in found[:MOST_LISTED]]
            lines += [f"and {len(found) - MOST_LISTED} more"] if len(found) > MOST_LISTED else []
            raise NotFoundError("\n  ".join([f"{name!r} could be any of these, so give an id:", *lines]))
    what = "page" if len(kinds) > 2 else " or ".join(kinds)
    raise NotFoundError(f"no {what}{about and f' about {about}'} matches {name!r}; try {_advice(name, pages)}")


def _advice(name: str, pages: list[Stored]) -> str:
    from difflib import get_close_matches

    titles = {title_of(page.record).casefold(): title_of(page.record) for page in pages if page.kind != "claim"}
    close = get_close_matches(name.casefold(), titles, 1, cutoff=0.8)
    return f"{titles[close[0]]!r}, or `pkmwiki search`" if close else "`pkmwiki search`"


def _linked_entities(record: Claim | Conversation) -> tuple[str, ...]:
    return record.topics if isinstance(record, Conversation) else record.entities


def _relative(root: Path, name: str) -> str:
    if name.endswith(".md") and "\0" not in name and root in Path(name).resolve().parents:
        return Path(name).resolve().relative_to(root).as_posix()
    name = name.replace("\\", "/")
    return name if name.startswith("content/") else f"content/{name}"


def _has_short_id(page: Stored, name: str) -> bool:
    has_key = page.kind in KINDS_WITH_STATUS and len(name) >= SHORTEST_KEY
    return has_key and page.id.rpartition("-")[2].startswith(name)


def _has_words(page: Stored, words: str) -> bool:
    return bool(words) and f" {words} " in f" {normalise(title_of(page.record))} "
