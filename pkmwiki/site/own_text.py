"""Render what the user wrote on a page, with its links, wikilinks and attachments resolved."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from markupsafe import Markup, escape

from pkmwiki.language.markdown import replace_outside_code
from pkmwiki.model import Claim, Entity, Page
from pkmwiki.site.addresses import address_of, href
from pkmwiki.site.markup import heading_anchor, render_markdown
from pkmwiki.site.privacy import Selection, record_id
from pkmwiki.site.redaction import BLANK

IMAGES = frozenset({".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif"})
# HTML and SVG files can hold scripts, so they are never copied.
ATTACHMENTS = IMAGES | {".pdf", ".txt", ".csv", ".mp3", ".mp4"}
_WIKILINK_SCHEME = "wikilink:"
_WIKILINK = re.compile(r"(!?)\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]+))?\]\]")
# Obsidian hides what stands between two pairs of percent signs, or after the last pair.
_COMMENT = re.compile(r"<!--.{0,2000}?-->|%%.*?(?:%%|\Z)", re.DOTALL)
_BRACKETED_ADDRESS = re.compile(r"(?<=\]\()<([^<>\n]+)>")
_SIZE = re.compile(
    r"(?:^|\|)([0-9]{1,4})(?:x[0-9]{1,4})?$"
)  # Obsidian's `![[photo.png|300]]` and `![A boat|300](photo.png)`
_SCHEME = re.compile(r"[a-zA-Z][\w+.-]*:|//")


class OwnText(NamedTuple):
    html: Markup
    links: tuple[str, ...]  # the ids of the pages that it links to


def inside(folder: Path, relative: str) -> Path | None:
    """The file, if it is really in the folder and no symbolic link leads there."""
    try:
        path = folder.resolve() / relative
        return path if path.resolve() == path and path.is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None


def _names(page: Page) -> Iterator[str]:
    """What a wikilink may call the page."""
    record, stem = page.record, page.path.removesuffix(".md")
    yield from (record_id(page), stem, stem.removeprefix("content/"), posixpath.basename(stem))
    if isinstance(record, Entity):
        yield from (record.name, *record.aliases)
    elif not isinstance(record, Claim):
        yield record.title


class OwnTexts:
    def __init__(self, selection: Selection, addresses: Mapping[str, str], root: Path) -> None:
        self._selection, self._addresses, self._root = selection, addresses, root
        self.attachments: dict[str, Path] = {}  # by address; only those that a visible page refers to
        self.by_id = {key: self._render(page) for key, page in selection.pages.items() if page.own_text.strip()}

    @cached_property
    def _by_path(self) -> dict[str, str]:
        pages = (*self._selection.hidden, *self._selection.pages.values())
        return self._selection.redirects() | {page.path: record_id(page) for page in pages}

    @cached_property
    def _by_name(self) -> dict[str, str]:
        names: dict[str, str] = {}
        for page in (*self._selection.pages.values(), *self._selection.hidden):
            for name in filter(None, _names(page)):
                names.setdefault(name.casefold(), record_id(page))
        return names

    @cached_property
    def _files_by_name(self) -> dict[str, str]:
        files = sorted(path for path in (self._root / "content").rglob("*") if path.suffix.lower() in ATTACHMENTS)
        return {path.name.casefold(): path.relative_to(self._root).as_posix() for path in files}

    def _named(self, target: str) -> tuple[str | None, list[str]]:
        """The page that a wikilink names, or else the file."""
        name, last_part = target.casefold().removesuffix(".md"), posixpath.basename(target).casefold()
        key = self._by_name.get(name) or self._by_name.get(last_part.removesuffix(".md"))
        return key, [] if key else [self._files_by_name.get(last_part, "")]

    def _located(self, target: str, page: Page) -> tuple[str | None, list[str]]:
        """The page at a link's address, and where a file may be. Obsidian also links from the top of its vault."""
        folders = (posixpath.dirname(page.path), "content", "")[target.startswith("/") :]
        paths = [posixpath.normpath(posixpath.join(folder, target.lstrip("/"))) for folder in folders]
        keys = (self._by_path.get(path) or self._by_path.get(f"{path}.md") for path in paths)
        return next(filter(None, keys), None), paths

    def _anchor(self, key: str, fragment: str) -> str:
        if key in self._selection.conversations and fragment.startswith(("m-", "^m-")):
            return f"#{escape(fragment.lstrip('^'))}"
        # Generated headings have no anchors, and a private name must not come back as one.
        is_shown = self._selection.pages[key].own_text and not self._selection.redactor.names_someone_in_path(fragment)
        return f"#{heading_anchor(fragment)}" if fragment and is_shown else ""

    def _render(self, page: Page) -> OwnText:
        links: list[str] = []

        def resolve(address: str, label: str, image: bool) -> str | None:
            is_wikilink = address.startswith(_WIKILINK_SCHEME)
            if not address or (not is_wikilink and _SCHEME.match(address)):
                return None
            target, _, fragment = address.removeprefix(_WIKILINK_SCHEME).partition("#")
            target = unquote(target).strip()
            key, paths = self._named(target) if is_wikilink else self._located(target, page)
            key = key if target else record_id(page)
            if BLANK in target or (key and key not in self._addresses):
                return '<span class="missing">[private]</span>'
            if key is None:
                attached = (self._attachment(path, label, image) for path in paths)
                return next(filter(None, attached), f'<span class="missing" title="Leads nowhere">{label}</span>')
            links.append(key)
            return f'<a href="{href(self._addresses[key])}{self._anchor(key, unquote(fragment))}">{label}</a>'

        text = replace_outside_code(self._selection.redactor.text(page.own_text), _COMMENT, lambda _: "")
        text = _BRACKETED_ADDRESS.sub(lambda found: quote(found[1], "/#:%"), text)
        text = replace_outside_code(text, _WIKILINK, _as_link)
        return OwnText(render_markdown(text, resolve), tuple(dict.fromkeys(links)))

    def _attachment(self, path: str, label: str, image: bool) -> str | None:
        suffix = posixpath.splitext(path)[1].lower()
        file = inside(self._root, path) if path.startswith("content/") and suffix in ATTACHMENTS else None
        if file is None or self._selection.redactor.names_someone_in_path(path):
            return None
        address = address_of(path)
        self.attachments[address] = file
        if image and suffix in IMAGES:
            sized = _SIZE.search(label)
            alt, width = (label[: sized.start()], f' width="{sized[1]}"') if sized else (label, "")
            return f'<img src="{href(address)}" alt="{alt or escape(file.stem)}"{width} loading="lazy">'
        return f'<a href="{href(address)}">{label or escape(file.name)}</a>'


def _as_link(found: re.Match[str]) -> str:
    # In a table, the bar before the label is escaped.
    embed, target, label = found[1], found[2].removesuffix("\\"), found[3]
    label = label or ": ".join(filter(None, target.split("#")))
    return f"{embed}[{label}]({_WIKILINK_SCHEME}{quote(target.encode(errors='replace'), '/#')})"
