"""Put bytes in place so that a reader sees the old file or the new one, never half of one."""

import os
from pathlib import Path

from pkmwiki.store.in_use import retried
from pkmwiki.store.layout import inside, local_folder


def read_if_there(path: str | Path) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read()
    except (FileNotFoundError, NotADirectoryError):
        return None


def replace(target: str | Path, data: bytes, scratch: str | Path, *, sync: bool = False) -> None:
    with open(scratch, "xb") as file:
        file.write(data)
        if sync:
            file.flush()
            os.fsync(file.fileno())
    retried(lambda: os.replace(scratch, target), target)


def write_durably(root: Path, relative: str, data: bytes) -> None:
    """Write one file outside any transaction."""
    target, scratch = inside(root, relative), local_folder(root) / f"scratch-{os.urandom(6).hex()}"
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        replace(target, data, scratch, sync=True)
    finally:
        scratch.unlink(missing_ok=True)
