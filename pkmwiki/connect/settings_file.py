"""Read and replace another program's settings file, in JSON or TOML."""

import json
import os
import re
import shutil
import tempfile
from itertools import count
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from pkmwiki import decoding
from pkmwiki.connect import json_text
from pkmwiki.errors import FileError


class SettingsFile:
    """Change `settings`, then `save`. A missing or blank file holds no settings."""

    def __init__(self, path: Path, *, allows_comments: bool = False) -> None:
        self.path, self._allows_comments = path, allows_comments
        try:
            self._data = path.read_bytes() if path.exists() else None
        except OSError as error:
            raise FileError(str(path), error.strerror or str(error)) from error
        self._text, self._encoding = (
            decoding.decode(self._data or b"", str(path)),
            decoding.encoding_of(self._data or b""),
        )
        if not self._encoding.startswith("utf-8"):  # the agent could not read it either
            raise FileError(str(path), "not UTF-8 text")
        if path.suffix == ".json" and not json_text.without_comments(self._text).strip():
            self._text = f"{self._text}\n{{}}\n".lstrip()
        self.settings = self._parsed(self._text)

    def _parsed(self, text: str) -> dict[str, Any]:
        try:
            if self.path.suffix == ".toml":
                return tomlkit.parse(text)
            settings = json.loads(json_text.without_comments(text) if self._allows_comments else text)
        except json.JSONDecodeError as error:
            raise FileError(str(self.path), f"not valid JSON: {error.msg}", error.lineno) from None
        except TOMLKitError as error:
            raise FileError(str(self.path), f"not valid TOML: {error}") from None
        if not isinstance(settings, dict):
            raise FileError(str(self.path), "expected a JSON object")
        return settings

    def add(self, table: str, name: str, entry: dict[str, Any]) -> None:
        if table not in self.settings:
            self.settings[table] = {name: entry}
        elif self.path.suffix == ".toml" and re.search(rf"^\s*{table}\.", self._text, re.MULTILINE):
            # Among dotted keys, a [header] would capture the keys that follow it.
            inline = tomlkit.inline_table()
            inline.update(entry)
            self.settings[table][name] = inline
        else:
            self.settings[table][name] = entry

    def save(self) -> Path | None:
        """Returns the backup, unless the file is new. A link is followed, since dotfiles are often links."""
        is_toml = self.path.suffix == ".toml"
        text = tomlkit.dumps(self.settings) if is_toml else json_text.rewritten(self._text, self.settings)
        if _plain(self._parsed(text)) != _plain(self.settings):
            raise FileError(str(self.path), "it is laid out in a way that cannot be edited safely")
        target = self.path.resolve()
        try:
            if self._data is not None and not os.access(target, os.W_OK):
                raise FileError(str(self.path), "it is read-only")
            backup = None if self._data is None else self._back_up(self._data)
            _replace(target, text.encode(self._encoding))
        except OSError as error:
            raise FileError(str(self.path), f"cannot write: {error.strerror or error}") from error
        return backup

    def _back_up(self, data: bytes) -> Path:
        """No backup is overwritten, so the first is always the file as it was before pkmwiki."""
        paths = (self.path.with_name(f"{self.path.name}.pkmwiki-{number}.bak") for number in count(1))
        backup = next(path for path in paths if not path.exists() or path.read_bytes() == data)
        _replace(backup, data)
        return backup


def _plain(settings: dict[str, Any]) -> dict[str, Any]:
    return settings.unwrap() if isinstance(settings, tomlkit.TOMLDocument) else settings


def _replace(target: Path, data: bytes) -> None:
    """All or nothing. Settings may hold keys, so only its owner can read a new file."""
    target.parent.mkdir(parents=True, exist_ok=True)
    descriptor, scratch = tempfile.mkstemp(dir=target.parent, prefix=f"{target.name}.")
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        if target.exists():
            shutil.copymode(target, scratch)
        os.replace(scratch, target)
    finally:
        Path(scratch).unlink(missing_ok=True)
