"""The reference sources that the user's own settings name. A wiki cannot name any, as it may come from someone else."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from pkmwiki import decoding
from pkmwiki.errors import FileError
from pkmwiki.model import USER
from pkmwiki.store.layout import user_settings_path
from pkmwiki.store.settings import user_settings

_KEYS = ("name", "folder", "url", "sources", "token_env", "cache_seconds", "timeout_seconds", "scope", "wiki")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Source(NamedTuple):
    name: str
    folder: Path | None = None
    url: str = ""
    token_env: str = ""
    cache_seconds: float = 3600
    timeout_seconds: float = 10
    scope: str = USER

    @property
    def is_on_this_machine(self) -> bool:
        return urlsplit(self.url).hostname in _LOOPBACK


def sources_for(root: Path) -> list[Source]:
    settings, path = user_settings(), user_settings_path()
    listed, found = settings.get("references") or [], dict[str, Source]()
    try:
        if not isinstance(listed, list) or not all(isinstance(entry, dict) for entry in listed):
            raise ValueError("it takes a list of sources, each with a `name` and a `folder` or `url`")
        for entry in listed:
            if unknown := sorted(entry.keys() - _KEYS):
                raise ValueError(f"unknown key `{unknown[0]}`; expected {', '.join(_KEYS)}")
            if entry.get("wiki") and _located(entry["wiki"], path) != root:
                continue
            for fields in _listed_in(_located(entry["sources"], path)) if entry.get("sources") else [{}]:
                source = _source({**entry, **fields}, path)
                if found.setdefault(source.name, source) is not source:
                    raise ValueError(f"two sources are named {source.name}")
    except ValueError as error:
        raise FileError(str(path), f"`references`: {error}", settings.lines["references"]) from None
    return list(found.values())


def _located(name: object, beside: Path) -> Path:
    return (beside.parent / Path(str(name)).expanduser()).resolve()


def _listed_in(path: Path) -> Iterator[dict[str, Any]]:
    """The entries of Auggy's `sources.json`, in the words of our settings."""
    try:
        for entry in json.loads(decoding.decode(path.read_bytes(), str(path)))["sources"]:
            base = entry["baseUrl"]
            folder = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(base.removeprefix("file://")))
            where = {"folder": _located(folder, path)} if base.startswith("file://") else {"url": base}
            kept = {"cache_seconds": entry["cacheTtlMs"] / 1000} if "cacheTtlMs" in entry else {}
            yield {"name": entry["name"], "token_env": entry.get("tokenEnv"), **where, **kept}
    except OSError as error:
        raise FileError(str(path), error.strerror or str(error)) from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise FileError(str(path), 'expected {"sources": [{"name": ..., "baseUrl": ...}]}') from None


def _source(fields: Mapping[str, Any], settings: Path) -> Source:
    name, url = str(fields.get("name") or ""), str(fields.get("url") or "").rstrip("/")
    if not re.fullmatch(r"\w[\w. -]*", name):
        raise ValueError("each source needs a `name` of letters, digits and dashes")
    if bool(url) == bool(fields.get("folder")):
        raise ValueError(f"give {name} either a `folder` or a `url`")
    times = {
        key: _seconds(fields[key], key) for key in _KEYS if key.endswith("seconds") and fields.get(key) is not None
    }
    folder = None if url else _located(fields["folder"], settings)
    source = Source(name, folder, url, str(fields.get("token_env") or ""), scope=str(fields.get("scope") or USER))
    if not re.fullmatch(rf"{USER}|(project|chat|agent|peer):\S.*", source.scope):
        raise ValueError(f"the `scope` of {name} must be user, project:NAME, chat:ID, agent:NAME or peer:ID")
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.username or parts.query):
        raise ValueError(f"the `url` of {name} must be a plain http or https address; a token goes in `token_env`")
    if source.token_env and parts.scheme == "http" and not source.is_on_this_machine:
        raise ValueError(f"{name} would send its token unencrypted; use https")
    cache, timeout = (times.get(key, getattr(source, key)) for key in ("cache_seconds", "timeout_seconds"))
    return source._replace(cache_seconds=cache, timeout_seconds=timeout)


def _seconds(value: object, key: str) -> float:
    if not re.fullmatch(r"\d{1,9}(\.\d+)?", str(value)):
        raise ValueError(f"`{key}` must be a number of seconds")
    return float(str(value))


def manifest_paths(manifest: str) -> dict[str, str]:
    """The description of each path that a manifest lets us read. Raises ValueError."""
    try:
        entries = json.loads(manifest)["endpoints"]
        readable = (entry for entry in entries if str(entry.get("method", "GET")).upper() == "GET")
        paths = {"/" + entry["path"].removeprefix("/"): str(entry.get("description") or "") for entry in readable}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError('its manifest is not {"endpoints": [{"path": ...}]}') from None
    return {path: description for path, description in paths.items() if _stays_inside(path)}


def _stays_inside(path: str) -> bool:
    """A path with a placeholder names no one page, so it is left out too."""
    plain = unquote(path)
    parts = plain.partition("?")[0].split("/")
    return ".." not in parts and "//" not in plain and plain.isprintable() and not set(plain) & set("\\{}#")
