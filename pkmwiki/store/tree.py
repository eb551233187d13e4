"""The files under `content/` as a command sees them.

A command that only reads must show the effect of hand edits without writing it. So it takes them in as usual, but the
changed files go to a preview in the cache, which is laid over the real files. The catalog and the index cannot tell
the difference. A command that writes ignores the preview, so to it those files have simply changed again.
"""

import marshal
import os
from collections.abc import Iterable
from pathlib import Path

from pkmwiki.store import files, freshness, layout
from pkmwiki.store.freshness import Signature
from pkmwiki.store.journal import Change


class Tree:
    def __init__(self, root: Path) -> None:
        self._root = root
        self.stamp = ""  # of the real files, at the last scan
        self._contents: dict[str, bytes | None] = {}  # None: the preview removes the file
        self._signatures: dict[str, Signature] = {}

    @property
    def is_previewed(self) -> bool:
        return bool(self._contents)

    def scan(self, *, preview: bool) -> dict[str, Signature]:
        """With `preview`, a saved one is laid over the files, provided that none of them has changed since."""
        found = freshness.scan(self._root)
        self.stamp = freshness.stamp(self._root, found)
        self._contents, self._signatures = self._saved() if preview else ({}, {})
        found |= self._signatures
        for path, data in self._contents.items():
            if data is None:
                found.pop(path, None)
        return found

    def read(self, path: str) -> bytes | None:
        return self._contents[path] if path in self._contents else files.read_if_there(f"{self._root}/{path}")

    def text(self, path: str) -> str:
        """For finding a line or a link, where a wrong character does no harm."""
        return (self.read(path) or b"").decode("utf-8", "replace")

    def preview(self, changes: Iterable[Change], unsettled: Iterable[str]) -> dict[str, Signature]:
        """Keep `changes` in the cache. Returns the signatures under which the catalog is to remember their pages.

        The `unsettled` pages that led to them get new signatures too, so that the next write meets them as changed.
        """
        contents = {change.path: change.after for change in changes}
        if not contents:
            return {}
        signatures = dict.fromkeys((*unsettled, *contents), int.from_bytes(os.urandom(7)) + 1)
        self._contents |= contents
        self._signatures |= signatures
        saved = marshal.dumps((self.stamp, self._contents, self._signatures))
        files.replace(self._file, saved, self._file.with_suffix(f".{os.urandom(6).hex()}"))
        return signatures

    def drop_preview(self) -> None:
        self._file.unlink(missing_ok=True)

    @property
    def _file(self) -> Path:
        return layout.cache_folder(self._root) / "preview"

    def _saved(self) -> tuple[dict[str, bytes | None], dict[str, Signature]]:
        try:
            stamp, contents, signatures = marshal.loads(self._file.read_bytes())
        except (OSError, EOFError, ValueError, TypeError):
            return {}, {}
        return (contents, signatures) if stamp == self.stamp else ({}, {})
