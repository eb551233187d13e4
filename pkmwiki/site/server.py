"""Serve the site on loopback. Each page is rendered when it is asked for, so an edit costs no rebuild."""

import secrets
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import Path
from posixpath import splitext
from typing import NamedTuple
from urllib.parse import unquote

from markupsafe import escape
from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

from pkmwiki.errors import PkmwikiError, RefusedError
from pkmwiki.site.site import Site
from pkmwiki.site.templates import read_template
from pkmwiki.site.theme import POLICY
from pkmwiki.site.view import Draft, Snapshot

# Takes in edits, and returns the wiki if it has changed since the last call. The first call must return it.
Refresh = Callable[[], Snapshot | None]

_HOST = "127.0.0.1"
_LOOPBACK_NAMES = (_HOST, "localhost")
_VERSION = "__version"
# Where the file system sends no events, an open page still notices an edit after this many seconds.
_LONGEST_WAIT = 2.0
# Python's own table, because Windows' registry may call a script plain text.
_TYPES = MimeTypes().types_map[True] | {".woff2": "font/woff2", ".webp": "image/webp", ".js": "text/javascript"}
_ERROR_PAGE = '<!doctype html><html lang="en"><title>Error</title><h1>The wiki cannot be shown</h1><p>{}</p></html>'


class Reply(NamedTuple):
    status: HTTPStatus
    body: bytes
    suffix: str = ".txt"


class _Watcher(FileSystemEventHandler):
    def __init__(self) -> None:
        self.touched = threading.Event()

    def on_any_event(self, event: FileSystemEvent) -> None:
        if event.event_type in ("created", "modified", "moved", "deleted"):
            self.touched.set()


class SiteServer(ThreadingHTTPServer):
    """Use it in a `with` block, and call `serve_forever`."""

    def __init__(self, refresh: Refresh, root: Path, port: int, *, public: bool) -> None:
        self._refresh, self._root, self._public = refresh, root, public
        self._snapshot: Snapshot | None = None
        self._site: Site | None = None
        self._version = self._error = ""
        self._stale = True
        # The wiki is read on one thread only, so that neither `refresh` nor a shelf needs to be thread-safe.
        self._worker = ThreadPoolExecutor(1)
        self._watcher, self._observer = _Watcher(), Observer()
        super().__init__((_HOST, port), _Handler)
        self.url = f"http://{_HOST}:{self.server_port}/"
        try:
            self._worker.submit(self._load).result()
        except BaseException:
            self.server_close()
            raise
        with suppress(OSError):
            self._observer.schedule(self._watcher, str(root))
            for folder in (root / "content", root / "site_template"):
                if folder.is_dir():
                    self._observer.schedule(self._watcher, str(folder), recursive=True)
            self._observer.start()

    def server_close(self) -> None:
        super().server_close()
        self._observer.stop()
        self._worker.shutdown(cancel_futures=True)

    def _load(self) -> None:
        if fresh := self._refresh():
            self._snapshot, self._stale = fresh, True
        template = read_template(self._root)
        if self._snapshot and (self._stale or not self._site or self._site.template != template):
            self._site = Site(self._snapshot, self._root, template, public=self._public, earlier=self._site)
            self._version, self._stale = secrets.token_hex(6), False

    def _update(self, *, recount: bool) -> None:
        self._watcher.touched.clear()
        error = ""
        try:
            self._load()
            if recount and self._site and self._site.view.findings.was_wrong():
                self._version = secrets.token_hex(6)
        except (PkmwikiError, OSError) as failure:
            error = str(failure)
        if error != self._error:
            self._error, self._version = error, secrets.token_hex(6)

    def _reply(self, address: str) -> Reply:
        suffix = splitext(address)[1].lower()
        if suffix == ".html" or address == _VERSION:
            self._update(recount=address == _VERSION)
        if address == _VERSION or not self._site:
            return Reply(HTTPStatus.OK, self._version.encode())
        if self._error and not address.startswith("assets/"):
            # The last good site may show a page that the failed edit made private.
            return self._failure(self._error)
        try:
            body, status = self._site.file(address), HTTPStatus.OK
            if body is None:
                missing = self._site.render(address, Draft("search", "missing", "Not found", {}))
                body, status, suffix = missing.encode(), HTTPStatus.NOT_FOUND, ".html"
        except (PkmwikiError, OSError) as failure:
            return self._failure(str(failure))
        return self._reloading(status, body) if suffix == ".html" else Reply(status, body, suffix)

    def _failure(self, message: str) -> Reply:
        return self._reloading(HTTPStatus.INTERNAL_SERVER_ERROR, _ERROR_PAGE.format(escape(message)).encode())

    def _reloading(self, status: HTTPStatus, page: bytes) -> Reply:
        script = f'<script defer src="/assets/reload.js" data-version="{self._version}"></script></html>'
        return Reply(status, page.removesuffix(b"</html>") + script.encode(), ".html")

    def reply(self, target: str) -> Reply:
        path, _, query = target.partition("?")
        address = unquote(path).removeprefix("/") or "index.html"
        if address == _VERSION and query == self._version:
            self._watcher.touched.wait(_LONGEST_WAIT)
        return self._worker.submit(self._reply, address).result()


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        # A web page could point its own host name at 127.0.0.1, or load the search data as a script, and so read it.
        host = self.headers.get("Host", "").lower().partition(":")[0]
        from_elsewhere = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if host not in _LOOPBACK_NAMES or (from_elsewhere and self.headers.get("Sec-Fetch-Mode") != "navigate"):
            reply = Reply(HTTPStatus.FORBIDDEN, f"Open {self.server.url} instead.".encode())
        else:
            try:
                reply = self.server.reply(self.path)
            except RuntimeError:
                # The worker takes no more jobs once the server is closing.
                reply = Reply(HTTPStatus.SERVICE_UNAVAILABLE, b"")
        kind = _TYPES.get(reply.suffix, "application/octet-stream")
        # A browser drops the connection whenever it leaves a page.
        with suppress(ConnectionError):
            self.send_response(reply.status)
            self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
            self.send_header("Content-Length", str(len(reply.body)))
            self.send_header("Cache-Control", "no-store")
            self.send_header("Content-Security-Policy", f"{POLICY};frame-ancestors 'none'")
            self.send_header("Cross-Origin-Resource-Policy", "same-origin")
            self.send_header("X-Content-Type-Options", "nosniff")
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(reply.body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """Addresses hold the words of claims, so they stay out of logs."""


def serve_site(refresh: Refresh, *, root: Path, port: int = 8000, public: bool = False) -> SiteServer:
    """Load the wiki and listen on 127.0.0.1. Port 0 is any free one."""
    try:
        return SiteServer(refresh, root, port, public=public)
    except (OSError, OverflowError) as error:
        cause = getattr(error, "strerror", None) or error
        raise RefusedError(f"cannot serve on port {port}: {cause}; choose another with --port") from None
