"""Find links that lead nowhere. Links inside chat text and code are only text, and are left alone."""

import os
import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import unquote

from pkmwiki import decoding, kinds
from pkmwiki.language.markdown import without_fences
from pkmwiki.model import Problem
from pkmwiki.store.files import read_if_there
from pkmwiki.store.page_file import BEGIN, END
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.store import Store

# Generated links have one plain spelling, so the many thousands of them need no parser.
_GENERATED_LINK = re.compile(r"\](?<!\\\])\((?:<([^>\n]+)>|([^)\s]+))[^)\n]*\)")
_ELSEWHERE = re.compile(r"[A-Za-z][\w+.-]*:|//|#")


def broken_links(store: Store) -> Iterator[Problem]:
    targets = _Targets(store)
    for page in store.by_path.values():
        if not page.problem and page.kind != "entry":
            for severity, words, message in (*_in_own_text(page, targets), *_in_block(store, page, targets)):
                yield Problem(severity, "broken-link", message, page.path, _line(store, page, words))


def _in_own_text(page: Stored, targets: "_Targets") -> Iterator[tuple[str, str, str]]:
    if "[" not in page.own_text:
        return
    from pkmwiki.store.own_links import links_in

    for form, target in dict.fromkeys(links_in(page.own_text)):
        if form == "link" and not targets.has_path(page, target):
            yield "error", target, f"the link to {target} leads nowhere"
        elif form == "undefined":
            yield "error", f"[{target}]", f"no line defines the reference [{target}]"
        elif form == "wikilink" and not targets.has_name(target):
            # People link to a page before they write it.
            yield "warning", f"[[{target}", f"[[{target}]] names no page"


def _in_block(store: Store, page: Stored, targets: "_Targets") -> Iterator[tuple[str, str, str]]:
    if page.kind in ("conversation", "note") or page.path in store.waiting:
        return
    block = store.tree.text(page.path).partition(BEGIN)[2].partition(END)[0]
    block = re.sub(r"(?m)^>.*|(?<!\\)`[^`\n]+`", "", without_fences(block))  # quotes and code are only text
    for target in dict.fromkeys(found[0] or found[1] for found in _GENERATED_LINK.findall(block)):
        if not targets.has_path(page, target):
            yield "error", target, f"the link to {target} leads nowhere; `pkmwiki consolidate` mends it"


def _line(store: Store, page: Stored, words: str) -> int:
    """In the file as its editor shows it, even where the store shows a preview."""
    text = decoding.decode_loosely(read_if_there(store.root / page.path) or b"")
    return text.count("\n", 0, max(0, text.rfind(words))) + 1


class _Targets:
    def __init__(self, store: Store) -> None:
        self._store = store

    def has_path(self, page: Stored, target: str) -> bool:
        if _ELSEWHERE.match(target):
            return True
        wanted = unquote(target.partition("#")[0])
        path = posixpath.normpath(posixpath.join(page.path.rpartition("/")[0], wanted))
        # Obsidian also writes links from the top of its vault.
        paths = (path, *(posixpath.normpath(top + wanted.lstrip("/")) for top in ("content/", "")))
        if any(one in self._store.files or f"{one}.md" in self._store.files for one in paths):
            return True
        return any(not one.startswith(("../", "/")) and os.path.exists(self._store.root / one) for one in paths)

    def has_name(self, name: str) -> bool:
        name = name.casefold().removesuffix(".md")
        return name in self._names or name.rpartition("/")[2] in self._names

    @cached_property
    def _names(self) -> set[str]:
        """What a wikilink may call a page or an attachment."""
        names = [posixpath.basename(path).removesuffix(".md") for path in self._store.files]
        for page in self._store.by_id.values():
            names.append(page.id.rpartition("/")[2])
            if page.kind in kinds.RECORD_KINDS:
                names += [kinds.title_of(page.record), *getattr(page.record, "aliases", ())]
        for _, folders, files in os.walk(self._store.root):
            folders[:] = [folder for folder in folders if not folder.startswith(".")]
            names += [name.removesuffix(".md") for name in files]
        return set(map(str.casefold, names))
