"""Write what the site shows as an ordinary MkDocs Material project of Markdown pages."""

import json
import posixpath
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import jinja2

from pkmwiki.bundled import bundled
from pkmwiki.errors import FileError
from pkmwiki.model import LIVE
from pkmwiki.site.activity import days_of
from pkmwiki.site.addresses import ROOT
from pkmwiki.site.chat_list import chat_row
from pkmwiki.site.conversation_page import conversation_page
from pkmwiki.site.entity_page import entity_page
from pkmwiki.site.formatting import month, period
from pkmwiki.site.home_page import home_page
from pkmwiki.site.output import check_destination, write_files
from pkmwiki.site.record_pages import note_page
from pkmwiki.site.redaction import label_blanks
from pkmwiki.site.templates import FILTERS
from pkmwiki.site.to_markdown import to_markdown
from pkmwiki.site.view import Snapshot, View

PAGES = "docs"
_FOLDER = Path(__file__).with_name("mkdocs_project")
_LISTS = ("index", "topics", "entities", "claims", "playbooks", "conversations", "notes")
_ASSETS = ("maths.js", "vendor/temml.min.js", "vendor/temml.css", "vendor/Temml.woff2", "vendor/temml.LICENSE.txt")


def _as_markdown(address: str) -> str:
    return address.removesuffix(".html") + ".md" if address.endswith(".html") else address


def _relative(page: str, url: str) -> str:
    if not url.startswith(ROOT):
        return url
    target, mark, fragment = url.removeprefix(ROOT).partition("#")
    return posixpath.relpath(_as_markdown(target.partition("?")[0]), posixpath.dirname(page) or ".") + mark + fragment


def _macros(view: View, title: str) -> Any:
    """The macros of `pages.html`. They get the same data as the site's own templates, where a page has both."""
    environment = jinja2.Environment(autoescape=True, trim_blocks=True)
    environment.filters.update(FILTERS)
    names = {
        "view": view,
        "title": title,
        "live": LIVE,
        "home_data": lambda: home_page(view, []).context,
        "entity_data": lambda key: entity_page(view, key).context,
        "chat_data": lambda key: conversation_page(view, key).context,
        "note_data": lambda key: note_page(view, key).context,
        "chat_row": partial(chat_row, view),
        "chats_by_month": lambda: groupby(view.chats, lambda chat: month(chat.started_at)),
        "period_of": lambda chats: period(days_of(chats)),
    }
    return environment.from_string((_FOLDER / "pages.html").read_text("utf-8")).make_module(names)


def _files(view: View, title: str) -> Iterator[tuple[str, bytes]]:
    macros = _macros(view, title)
    pages: dict[str, Callable[[], str]] = {f"{name}.md": getattr(macros, f"{name}_page") for name in _LISTS}
    kinds: dict[str, Iterable[str]] = {
        "entity": view.entities,
        "claim": view.claims,
        "playbook": view.playbooks,
        "note": view.notes,
        "conversation": view.conversations,
    }
    for kind, keys in kinds.items():
        pages |= {_as_markdown(view.addresses[key]): partial(getattr(macros, f"{kind}_page"), key) for key in keys}
    for path, render in pages.items():
        yield path, to_markdown(label_blanks(str(render())), partial(_relative, path)).encode(errors="replace")
    yield from ((path, file.read_bytes()) for path, file in (view.own_texts.attachments | view.pictures).items())
    assets = bundled("site_template") / "assets"
    yield from ((f"pkmwiki-assets/{name}", (assets / name).read_bytes()) for name in _ASSETS)


def export_mkdocs(snapshot: Snapshot, out: Path, *, root: Path, public: bool, force: bool) -> list[Path]:
    """Returns the settings file, which only `force` replaces, and the folder of pages."""
    settings = out / "mkdocs.yml"
    try:
        check_destination(out / PAGES, root)
        write_files(_files(View(snapshot, root, public=public), snapshot.title), out / PAGES)
        if force or not settings.exists():
            # Material puts the name into pages as it is.
            name = json.dumps(snapshot.title.translate(str.maketrans('<>"', "‹›”")), ensure_ascii=False)
            settings.unlink(missing_ok=True)  # which may be a symbolic link
            settings.write_text((_FOLDER / "mkdocs.yml").read_text("utf-8").replace("SITE_NAME", name), "utf-8")
    except OSError as error:
        raise FileError(str(error.filename or out), error.strerror or str(error)) from None
    return [settings, out / PAGES]
