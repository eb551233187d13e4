"""Serve a live site on loopback, to this machine's browsers but to no other site that is open in them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes

from pkmwiki.errors import RefusedError
from pkmwiki.site.live_site import LiveSite, Reply
from pkmwiki.site.theme import POLICY

_HOST = "127.0.0.1"
_LOOPBACK_NAMES = (_HOST, "localhost")
_CORRECT = "/__correct"
_LONGEST_REQUEST = 100_000  # bytes
# Python's own table, because Windows' registry may call a script plain text.
_TYPES = MimeTypes().types_map[True] | {".woff2": "font/woff2", ".webp": "image/webp", ".js": "text/javascript"}


class SiteServer(ThreadingHTTPServer):
    """Use it in a `with` block, and call `serve_forever`. Port 0 is any free one."""

    def __init__(self, site: LiveSite, port: int) -> None:
        try:
            super().__init__((_HOST, port), _Handler)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", None) or error
            raise RefusedError(f"cannot serve on port {port}: {cause}; choose another with --port") from None
        self.site, self.url = site, f"http://{_HOST}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        # A web page could point its own host name at 127.0.0.1, or load the search data as a script, and so read it.
        from_elsewhere = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        is_allowed = not from_elsewhere or self.headers.get("Sec-Fetch-Mode") == "navigate"
        self._answer(is_allowed, partial(self.server.site.reply, self.path))

    def do_POST(self) -> None:
        # No page can forge `Origin`. Nor can another site send JSON without asking first, which gets no answer here.
        is_own = self.headers.get("Origin") == f"http://{self.headers.get('Host')}"
        is_json = self.headers.get_content_type() == "application/json"
        length = self.headers.get("Content-Length", "")
        body = self.rfile.read(int(length)) if length.isdecimal() and int(length) <= _LONGEST_REQUEST else b""
        key = self.headers.get("Authorization", "").removeprefix("Bearer ")
        self._answer(is_own and is_json and self.path == _CORRECT, partial(self.server.site.correction, key, body))

    def _answer(self, is_allowed: bool, make_reply: Callable[[], Reply]) -> None:
        if not is_allowed or self.headers.get("Host", "").lower().partition(":")[0] not in _LOOPBACK_NAMES:
            reply = Reply(HTTPStatus.FORBIDDEN, f"Open {self.server.url} instead.".encode())
        else:
            try:
                reply = make_reply()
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
            if self.command != "HEAD":
                self.wfile.write(reply.body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """Addresses hold the words of claims, so they stay out of logs."""
