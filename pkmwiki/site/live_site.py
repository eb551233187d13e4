"""The site of a wiki that is being edited. Each page is rendered when it is asked for, so an edit costs no rebuild."""

import json
import secrets
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from posixpath import splitext
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qs, unquote

from markupsafe import escape
from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

from pkmwiki.errors import PkmwikiError
from pkmwiki.site import served_search
from pkmwiki.site.addresses import address_of
from pkmwiki.site.own_text import ATTACHMENTS
from pkmwiki.site.site import Site
from pkmwiki.site.templates import read_template
from pkmwiki.site.view import PageData, Snapshot

# Takes in edits, and returns the wiki if it has changed since the last call. The first call must return it.
Refresh = Callable[[], Snapshot | None]
# Given an action, its target and its values: changes the wiki, and returns what the command prints with `--json`.
Correct = Callable[[str, str, Sequence[str]], Mapping[str, Any]]


class Corrector(NamedTuple):
    """Every account on the machine can reach the server, so a correction must come with `key`."""

    key: str
    apply: Correct


_VERSION, _SEARCH = "__version", "__search"
# Where the file system sends no events, an open page still notices an edit after this many seconds.
_LONGEST_WAIT = 2.0
_NO_KEY = "To make corrections, first open the address with ?key= that pkmwiki serve printed when it started."
_ERROR_PAGE = '<!doctype html><html lang="en"><title>Error</title><h1>The wiki cannot be shown</h1><p>{}</p></html>'


class Reply(NamedTuple):
    status: HTTPStatus
    body: bytes
    suffix: str = ".txt"


class _Watcher(FileSystemEventHandler):
    def __init__(self) -> None:
        self.touched = threading.Event()
        self.attachment_changed = threading.Event()  # which `refresh` does not notice, as it looks at pages only

    def on_any_event(self, event: FileSystemEvent) -> None:
        if event.event_type in ("created", "modified", "moved", "deleted"):
            paths = (str(event.src_path), str(event.dest_path))
            is_new_folder = event.is_directory and event.event_type != "modified"
            if is_new_folder or any(splitext(path)[1].lower() in ATTACHMENTS for path in paths):
                self.attachment_changed.set()
            self.touched.set()


class LiveSite:
    """Use it in a `with` block, which loads the wiki and watches its files."""

    def __init__(self, refresh: Refresh, root: Path, *, public: bool, corrector: Corrector | None) -> None:
        self._refresh, self._root, self._public, self._corrector = refresh, root, public, corrector
        self._snapshot: Snapshot | None = None
        self._site: Site | None = None
        self._version = self._error = ""
        self._stale = True
        # The wiki is read on one thread only, so that neither `refresh` nor a shelf needs to be thread-safe.
        self._worker = ThreadPoolExecutor(1)
        self._watcher, self._observer = _Watcher(), Observer()

    def __enter__(self) -> Self:
        self._worker.submit(self._load).result()
        with suppress(OSError):
            self._observer.schedule(self._watcher, str(self._root))
            for folder in (self._root / "content", self._root / "site_template"):
                if folder.is_dir():
                    self._observer.schedule(self._watcher, str(folder), recursive=True)
            self._observer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._observer.stop()
        self._worker.shutdown(cancel_futures=True)

    def _load(self) -> None:
        if fresh := self._refresh():
            self._snapshot, self._stale = fresh, True
        if self._watcher.attachment_changed.is_set():
            self._watcher.attachment_changed.clear()
            self._stale = True
        template = read_template(self._root)
        if self._snapshot and (self._stale or not self._site or self._site.template != template):
            self._site = Site(self._snapshot, self._root, template, public=self._public, earlier=self._site)
            self._version, self._stale = secrets.token_hex(6), False

    def _update(self, *, recount: bool) -> None:
        self._watcher.touched.clear()
        error = ""
        try:
            self._load()
            if recount and self._site and self._site.view.checks.was_wrong():
                self._version = secrets.token_hex(6)
        except (PkmwikiError, OSError) as failure:
            error = str(failure)
        if error != self._error:
            self._error, self._version = error, secrets.token_hex(6)

    def _reply(self, address: str, query: str) -> Reply:
        suffix = splitext(address)[1].lower()
        if suffix == ".html" or address in (_VERSION, _SEARCH):
            self._update(recount=address == _VERSION)
        if address == _VERSION or not self._site:
            return Reply(HTTPStatus.OK, self._version.encode())
        if self._error and not address.startswith("assets/"):
            # The last good site may show a page that the failed edit made private.
            return self._failure(self._error)
        try:
            if address == _SEARCH and (search := self._search):
                asked = parse_qs(query).get("q", [""])[0]
                return Reply(HTTPStatus.OK, served_search.results(self._site.view, asked, search(asked)), ".json")
            body, status = self._site.file(address), HTTPStatus.OK
            if body is None:
                missing = self._site.render(address, self._missing(address))
                body, status, suffix = missing.encode(), HTTPStatus.NOT_FOUND, ".html"
        except (PkmwikiError, OSError) as failure:
            return self._failure(str(failure))
        return self._reloading(status, body) if suffix == ".html" else Reply(status, body, suffix)

    @property
    def _search(self) -> Callable[[str], Sequence[Mapping[str, Any]]] | None:
        """A preview of the public site searches as that site will."""
        return self._snapshot.search if self._snapshot and not self._public else None

    def _missing(self, address: str) -> PageData:
        """A page that a typo has made unreadable is hidden too, but its owner should learn why."""
        problems = self._snapshot.check() if self._snapshot and not self._public and address.endswith(".html") else ()
        found = next(
            (one for one in problems if one.code == "unreadable-page" and address_of(one.path) == address), None
        )
        if found:
            return PageData("search", "unreadable", "Cannot be read", {"problem": found})
        return PageData("search", "missing", "Not found", {})

    def _failure(self, message: str) -> Reply:
        return self._reloading(HTTPStatus.INTERNAL_SERVER_ERROR, _ERROR_PAGE.format(escape(message)).encode())

    def _reloading(self, status: HTTPStatus, page: bytes) -> Reply:
        data = f'data-version="{self._version}"{" data-can-correct" if self._corrector else ""}'
        data += " data-can-search" if self._search else ""
        script = f'<script defer src="/assets/reload.js" {data}></script></html>'
        return Reply(status, page.removesuffix(b"</html>") + script.encode(), ".html")

    def reply(self, target: str) -> Reply:
        path, _, query = target.partition("?")
        address = unquote(path).removeprefix("/") or "index.html"
        if address == _VERSION and query == self._version:
            self._watcher.touched.wait(_LONGEST_WAIT)
        return self._worker.submit(self._reply, address, query).result()

    def correction(self, key: str, body: bytes) -> Reply:
        if not self._corrector or not secrets.compare_digest(key.encode(), self._corrector.key.encode()):
            return Reply(HTTPStatus.FORBIDDEN, json.dumps({"error": _NO_KEY}).encode(), ".json")
        with suppress(ValueError, RecursionError):
            match json.loads(body):
                case {"action": str(action), "target": str(target), "values": [*values]} if target.strip():
                    if all(isinstance(value, str) for value in values):
                        work = partial(self._corrector.apply, action, target, values)
                        return Reply(HTTPStatus.OK, self._worker.submit(self._corrected, work).result(), ".json")
        return Reply(HTTPStatus.BAD_REQUEST, b"Send a JSON object with action, target and values.")

    def _corrected(self, work: Callable[[], Mapping[str, Any]]) -> bytes:
        """The run, and the page that shows its result; or why it was refused, which the page shows to the user."""
        try:
            result = work()
        except (PkmwikiError, OSError) as failure:
            return json.dumps({"error": str(failure)}).encode()
        self._update(recount=False)
        address = self._site.view.addresses.get(result.get("id", "")) if self._site else None
        return json.dumps({"run": result["run"], "address": address or "index.html"}).encode()
