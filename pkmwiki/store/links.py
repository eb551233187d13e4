"""Find links that lead nowhere. Links inside chat text and code are only text, and are left alone."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from pkmwiki.model import Problem
from pkmwiki.store.page_file import BEGIN, END
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.store import Store

_CODE = re.compile(r"^ *(`{3,}|~{3,}).*?^ *\1|`[^`\n]+`", re.MULTILINE | re.DOTALL)
_LINK = re.compile(r"\](?<!\\\])\((?:<([^>\n]+)>|([^)\s]+))[^)\n]*\)")
_WIKILINK = re.compile(r"(?<![\\!])\[\[([^\]|#\n]+)[^\]\n]*\]\]")
_ELSEWHERE = re.compile(r"[A-Za-z][\w+.-]*:|//|#")


def _line(text: str, needle: str) -> int:
    return text.count("\n", 0, max(0, text.rfind(needle))) + 1


def broken_links(store: Store) -> Iterator[Problem]:
    names: set[str] = set()
    for page in store.by_path.values():
        if page.problem or page.kind == "entry" or (page.kind == "conversation" and not page.own_text):
            continue
        with open(f"{store.root}/{page.path}", encoding="utf-8", errors="replace") as file:
            whole = file.read()
        own = _CODE.sub("", page.own_text)
        block = whole.partition(BEGIN)[2].partition(END)[0]
        generated = "" if page.kind == "conversation" else _CODE.sub("", block) if page.kind == "playbook" else block
        for text, advice in ((own, ""), (generated, "; `pkmwiki consolidate` mends it")):
            for target in dict.fromkeys(found[0] or found[1] for found in _LINK.findall(text)):
                if not _ELSEWHERE.match(target) and not _exists(store, page, target):
                    yield Problem(
                        "error",
                        "broken-link",
                        f"the link to {target} leads nowhere{advice}",
                        page.path,
                        _line(whole, target),
                    )
        for name in _WIKILINK.findall(own):
            names = names or _page_names(store)
            if name.rstrip("\\").strip().casefold().removesuffix(".md").rpartition("/")[2] not in names:
                yield Problem("error", "broken-link", f"[[{name}]] names no page", page.path, _line(whole, f"[[{name}"))


def _exists(store: Store, page: Stored, target: str) -> bool:
    wanted = unquote(target.partition("#")[0])
    path = posixpath.normpath(posixpath.join(page.path.rpartition("/")[0], wanted))
    # Obsidian also writes links from the top of its vault.
    for candidate in (path, f"content/{wanted.lstrip('/')}", wanted.lstrip("/")):
        if candidate in store.by_path or f"{candidate}.md" in store.by_path:
            return True
    return not path.startswith(("../", "/")) and "\0" not in path and (store.root / path).exists()


def _page_names(store: Store) -> set[str]:
    names = [posixpath.basename(path).removesuffix(".md") for path in store.by_path]
    for page in store.by_path.values():
        names.append(page.id.rpartition("/")[2])
        if page.kind == "entity":
            names += [page.record.name, *page.record.aliases]
        elif page.kind in ("playbook", "conversation", "note") and page.record:
            names.append(page.record.title)
    return set(map(str.casefold, names))
