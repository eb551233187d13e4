"""A whole site as a map from addresses to files, each rendered when it is asked for."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path

from pkmwiki.site import corrections, search_data
from pkmwiki.site.addresses import address_of, href, relative_to
from pkmwiki.site.chat_list import CHATS_SCRIPT, chats_script
from pkmwiki.site.conversation_page import conversation_page
from pkmwiki.site.entity_page import continuation_routes, entity_page
from pkmwiki.site.lists import list_routes
from pkmwiki.site.overviews import overview_routes
from pkmwiki.site.record_pages import claim_page, note_page, playbook_page
from pkmwiki.site.redaction import label_blanks
from pkmwiki.site.templates import PageTemplates, Template
from pkmwiki.site.theme import SECTIONS, Theme
from pkmwiki.site.view import PageData, Routes, Snapshot, View

_GRAPH_DATA = "assets/graph-data.js"
_REDIRECT = (
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>Moved</title>'
    '<meta http-equiv="refresh" content="0;url={relative}"><a href="{url}">This page has moved.</a></html>'
)


class Site:
    """`earlier` is the site before an edit. What the edit cannot have changed is taken from it."""

    def __init__(
        self, snapshot: Snapshot, root: Path, template: Template, *, public: bool, earlier: "Site | None" = None
    ) -> None:
        self.template, self._title = template, snapshot.title
        self.view: View = View(snapshot, root, public=public, earlier=earlier.view if earlier else None)
        view = self.view
        self._routes: Routes = overview_routes(view) | list_routes(view) | continuation_routes(view)
        makers: list[tuple[Callable[[View, str], PageData], list[str]]] = [
            (entity_page, list(view.entities)),
            (claim_page, list(view.claims)),
            (playbook_page, list(view.playbooks)),
            (conversation_page, list(view.conversations)),
            (note_page, list(view.notes)),
        ]
        self._keys = {address: key for key, address in view.addresses.items()}
        for make, keys in makers:
            self._routes |= {view.addresses[key]: partial(make, view, key) for key in keys}
        moved = {address_of(old): view.addresses[key] for old, key in view.selection.redirects().items()}
        self._redirects = {old: new for old, new in moved.items() if old not in self._routes}
        self._sections = [section for section in SECTIONS if f"{section}.html" in self._routes]
        chats = [
            (view.addresses[key], view.selection.pages[key].digest, chat) for key, chat in view.conversations.items()
        ]
        self._transcripts = (view.selection.redactor.fingerprint, chats)
        self._theme: Theme
        self._pages: PageTemplates
        self._message_index: dict[str, bytes] = {}
        if earlier and (earlier.template, earlier._sections) == (template, self._sections):
            self._theme, self._pages = earlier._theme, earlier._pages
        else:
            self._theme, self._pages = Theme(template, self._sections), PageTemplates(template)
        if earlier and earlier._transcripts == self._transcripts:
            self._message_index = earlier._message_index

    @cached_property
    def _record_index(self) -> dict[str, bytes]:
        return search_data.index_files("records", search_data.record_documents(self.view))

    def _messages(self) -> dict[str, bytes]:
        if not self._message_index:
            self._message_index = search_data.index_files("messages", search_data.message_documents(self.view))
        return self._message_index

    def addresses(self) -> Iterator[str]:
        yield from (*self._routes, *self._redirects, *self._theme.assets, *self.view.own_texts.attachments, _GRAPH_DATA)
        yield from (*self._record_index, *self._messages(), corrections.NAMES_SCRIPT, CHATS_SCRIPT)
        yield from self.view.pictures  # known only now that the chats have been rendered

    def render(self, address: str, page_data: PageData) -> str:
        body = self._pages.render(page_data.template, page_data.context)
        body += corrections.panel(self.view, self._keys[address]) if address in self._keys else ""
        scripts = [*page_data.scripts, *["maths.js"] * ('<span class="math">' in body)]
        scripts += [] if self.view.public else ["correct.js"]
        return relative_to(address, self._theme.page(page_data.section, self._title, page_data.title, body, scripts))

    def file(self, address: str) -> bytes | None:
        if address in self._routes:
            text = self.render(address, self._routes[address]())
        elif address in self._redirects:
            url = href(self._redirects[address])
            relative = "../" * address.count("/") + url.removeprefix(href(""))
            text = relative_to(address, _REDIRECT.format(url=url, relative=relative))
        elif address == _GRAPH_DATA:
            text = self.view.graph.script()
        elif address == CHATS_SCRIPT:
            text = chats_script(self.view)
        elif address == corrections.NAMES_SCRIPT:
            text = corrections.names_script(self.view)
        elif address.startswith("search/"):
            return (self._messages() if address.startswith("search/messages/") else self._record_index).get(address)
        elif attachment := self.view.own_texts.attachments.get(address) or self.view.pictures.get(address):
            return attachment.read_bytes()
        else:
            return self._theme.assets.get(address)
        # A lone surrogate in a chat must not stop the build.
        return label_blanks(text).encode(errors="replace")
