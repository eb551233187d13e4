"""A cache of parsed pages, so that an unchanged page is never parsed twice. Deleting it loses nothing."""

import pickle
import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pkmwiki.store.freshness import Signature
from pkmwiki.store.layout import cache_folder
from pkmwiki.store.pages.stored import Stored

_DAMAGE = (sqlite3.DatabaseError, pickle.UnpicklingError, EOFError, TypeError, AttributeError, ImportError)


class Catalog:
    """The caller has made sure that the cache is this user's own, which is what makes pickle safe here."""

    def __init__(self, root: Path, version: str) -> None:
        """What was cached under another `version` is dropped."""
        self._path = cache_folder(root) / "catalog.sqlite"
        try:
            self._open(version)
        except sqlite3.DatabaseError:
            self._database.close()
            self._path.unlink()
            self._open(version)

    def _open(self, version: str) -> None:
        self._database = sqlite3.connect(self._path)
        self._database.executescript(
            "PRAGMA synchronous = OFF;"
            "CREATE TABLE IF NOT EXISTS pages (path TEXT PRIMARY KEY, signature INTEGER, page BLOB);"
            "CREATE TABLE IF NOT EXISTS memo (content BLOB);"
            "CREATE TABLE IF NOT EXISTS about (version TEXT)"
        )
        if self._database.execute("SELECT version FROM about").fetchall() != [(version,)]:
            with self._database as database:
                database.execute("DELETE FROM pages")
                database.execute("DELETE FROM memo")
                database.execute("DELETE FROM about")
                database.execute("INSERT INTO about VALUES (?)", (version,))

    def close(self) -> None:
        self._database.close()

    def load(
        self, files: Mapping[str, Signature], in_hand: Mapping[str, Stored]
    ) -> tuple[dict[str, Stored], list[str]]:
        """The pages that are still as the last run left them, and the cached paths whose files are gone."""
        pages, gone = {}, []
        try:
            for path, signature, page in self._database.execute("SELECT path, signature, page FROM pages"):
                if path not in files:
                    gone.append(path)
                elif files[path] == signature:
                    pages[path] = in_hand.get(path) or pickle.loads(page)
        except _DAMAGE:
            return {}, []
        return pages, gone

    def save(self, pages: Iterable[tuple[Stored, Signature]], gone: Iterable[str]) -> None:
        with self._database as database:
            database.executemany("DELETE FROM pages WHERE path = ?", ((path,) for path in gone))
            rows = ((page.path, signature, pickle.dumps(page, 5)) for page, signature in pages)
            database.executemany("REPLACE INTO pages VALUES (?, ?, ?)", rows)

    def load_memo(self) -> dict[str, Any]:
        """Whatever reasoning asked to have kept between runs."""
        try:
            return next((pickle.loads(content) for (content,) in self._database.execute("SELECT * FROM memo")), {})
        except _DAMAGE:
            return {}

    def save_memo(self, memo: Mapping[str, Any]) -> None:
        with self._database as database:
            database.execute("DELETE FROM memo")
            database.execute("INSERT INTO memo VALUES (?)", (pickle.dumps(memo, 5),))
