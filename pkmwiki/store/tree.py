"""The files under `content/` as a command sees them.

A command that only reads must show the effect of hand edits without writing it. So it takes them in as usual, but the
changed files go to a preview in the cache, which is laid over the real files. The catalog and the index cannot tell
the difference. A command that writes ignores the preview, so to it those files have simply changed again.
"""

import marshal
import os
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from pkmwiki.decoding import decode_loosely
from pkmwiki.model import Problem
from pkmwiki.store import copies, files, freshness
from pkmwiki.store.freshness import Signature
from pkmwiki.store.journal import Change


class Tree:
    def __init__(self, root: Path) -> None:
        self._root = root
        self.stamp = ""  # of the real files, at the last scan
        self._copies: dict[str, str] = {}  # a sync tool's conflicted copies, which are reported and never read
        self._hidden: dict[str, Signature] = {}
        self._contents: dict[str, bytes | None] = {}  # None: the preview removes the file
        self._signatures: dict[str, Signature] = {}

    @property
    def is_previewed(self) -> bool:
        return bool(self._contents)

    def scan(self, *, preview: bool) -> dict[str, Signature]:
        """With `preview`, a saved one is laid over the files, provided that none of them has changed since."""
        found = freshness.scan(self._root)
        self.stamp = freshness.stamp(self._root, found)
        self._copies = copies.conflicted_copies(found)
        self._hidden = {path: found.pop(path) for path in self._copies}
        self._contents, self._signatures = self._saved() if preview else ({}, {})
        found |= self._signatures
        for path, data in self._contents.items():
            if data is None:
                found.pop(path, None)
        return found

    def problems(self) -> list[Problem]:
        return [copies.conflict_problem(path, original) for path, original in sorted(self._copies.items())]

    def stamp_after(self, signatures: Mapping[str, Signature]) -> str:
        """The stamp of the real files, once a run has left the pages with these signatures."""
        return self.stamp if self.is_previewed else freshness.stamp(self._root, {**signatures, **self._hidden})

    def is_real(self, path: str) -> bool:
        return path not in self._contents

    def read(self, path: str) -> bytes | None:
        return self._contents[path] if path in self._contents else files.read_if_there(f"{self._root}/{path}")

    def text(self, path: str) -> str:
        """For finding a line or a link, where a wrong character does no harm."""
        return decode_loosely(self.read(path) or b"")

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
        saved = zlib.compress(marshal.dumps((self.stamp, self._contents, self._signatures)), 1)  # for its checksum
        files.replace(self._file, saved, self._file.with_suffix(f".{os.urandom(6).hex()}"))
        return signatures

    def drop_preview(self) -> None:
        self._file.unlink(missing_ok=True)

    @property
    def _file(self) -> Path:
        return freshness.preview_file(self._root)

    def _saved(self) -> tuple[dict[str, bytes | None], dict[str, Signature]]:
        try:
            stamp, contents, signatures = marshal.loads(zlib.decompress(self._file.read_bytes()))
            if stamp == self.stamp:
                return contents, signatures
        except (OSError, zlib.error, ValueError):
            pass
        self.drop_preview()
        return {}, {}
