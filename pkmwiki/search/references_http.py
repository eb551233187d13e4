"""Keep a copy of the pages that an HTTP source's manifest lists. No query and no text of the wiki is ever sent."""

import json
import os
import time
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pkmwiki.screening import mask
from pkmwiki.search.references_config import Source, manifest_paths
from pkmwiki.store.files import read_if_there, write_durably
from pkmwiki.store.layout import cache_folder
from pkmwiki.text import digest

MAX_BYTES = 2_000_000
MAX_PATHS = 500
RETRY_SECONDS = 60  # a source that is down must not make every search wait


def pages_of(source: Source, root: Path) -> tuple[dict[str, list[str]], str]:
    """The description and text of each path, and any fault. What cannot be fetched again comes from the last copy."""
    file = cache_folder(root) / "fetched" / f"{digest(source.url, source.token_env)}.json"
    copy = _kept_copy(file)
    if not 0 <= time.time() - copy["at"] < (RETRY_SECONDS if copy["fault"] else source.cache_seconds):
        pages, fault = _refreshed(source, copy["pages"])
        copy = {"at": time.time(), "pages": pages, "fault": fault}
        write_durably(root, file.relative_to(root).as_posix(), json.dumps(copy).encode())
    return {path: page[:2] for path, page in copy["pages"].items()}, copy["fault"]


def _kept_copy(file: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(read_if_there(file) or ""))
    except ValueError:
        return {"at": 0, "pages": {}, "fault": ""}


def _refreshed(source: Source, old: dict[str, list[Any]]) -> tuple[dict[str, list[Any]], str]:
    """A page is its description, its text and when it was fetched. One timeout covers the whole source."""
    deadline = time.monotonic() + source.timeout_seconds
    try:
        listed = dict(list(manifest_paths(_get(source, "/manifest", deadline)).items())[:MAX_PATHS])
    except ValueError as error:
        return old, _fault(error, has_copy=bool(old))
    pages, fault = {path: old[path] for path in listed if path in old}, ""
    # The oldest first, so that a source too large for one timeout fills up over several.
    for path in sorted(listed, key=lambda path: old[path][2] if path in old else 0):
        if path in old and 0 <= time.time() - old[path][2] < source.cache_seconds:
            continue
        try:
            pages[path] = [mask(listed[path]), mask(_get(source, path, deadline)), time.time()]
        except ValueError as error:
            fault = fault or _fault(error, has_copy=path in old)
    return pages, fault


def _fault(error: ValueError, *, has_copy: bool) -> str:
    return f"{error}; {'using what was fetched before' if has_copy else 'it is left out'}"


def _get(source: Source, path: str, deadline: float) -> str:
    """Raises ValueError with a cause that holds no token."""
    from pkmwiki import web

    token = os.environ.get(source.token_env, "").strip() if source.token_env else ""
    if source.token_env and not (token and token.isascii() and token.isprintable()):
        raise ValueError(f"${source.token_env} holds no token")
    headers = {"Accept": "text/markdown, text/plain, application/json, text/*"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    url, seconds = source.url + quote(path, safe="/%?=&:@+,"), deadline - time.monotonic()
    try:
        response = web.fetch(url, headers, seconds=seconds, limit=MAX_BYTES, direct=source.is_on_this_machine)
        if response.status != 200:
            raise ValueError(f"{path} answered {response.status}")
        if response.is_cut:
            raise ValueError(f"{path} is larger than {MAX_BYTES // 1_000_000} MB")
        text = _as_text(response.data, response.headers.get("Content-Type", ""), response.charset)
    except (web.WebError, LookupError) as error:
        raise ValueError(_without(token, f"{path}: {error}")) from None
    return _without(token, text)


def _without(token: str, text: str) -> str:
    return text.replace(token, "[masked]") if token else text


def _as_text(data: bytes, content_type: str, charset: str | None) -> str:
    text = data.decode(charset or "utf-8-sig", "replace")
    if content_type.lower().startswith("text/html"):
        from pkmwiki.importers.html_text import html_to_text

        return html_to_text(text)
    return "" if "\0" in text else text
