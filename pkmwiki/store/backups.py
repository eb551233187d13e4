"""Zip files of the whole wiki, kept out of git."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

from pkmwiki.store.freshness import LINK, Signature
from pkmwiki.store.layout import LOCAL, ONTOLOGY, SETTINGS, inside
from pkmwiki.text import timestamp

FOLDER = f"{LOCAL}/backups"
KEPT = 5


def make(root: Path, files: Mapping[str, Signature]) -> Path:
    folder = inside(root, FOLDER)
    folder.mkdir(exist_ok=True)
    unfinished = inside(root, f"{FOLDER}/unfinished")
    with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for path in (SETTINGS, ONTOLOGY, *sorted(files)):
            if files.get(path) != LINK and (root / path).is_file():
                archive.write(root / path, path)
    backup = unfinished.replace(folder / f"{timestamp().replace(':', '')}.zip")
    for old in sorted(folder.glob("*.zip"))[:-KEPT]:
        old.unlink()
    return backup
