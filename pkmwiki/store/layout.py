"""Where a wiki is, and where things are inside it. A search loads this module, so it imports little."""

import os
from pathlib import Path

from pkmwiki.errors import FileError

SETTINGS = "pkmwiki.yaml"
ONTOLOGY = "ontology.yaml"
CONTENT = "content"
LOCAL = ".pkmwiki"


def find_root(given: str | os.PathLike[str] | None = None) -> Path:
    """The wiki that was named, else $PKMWIKI_DIR, else the nearest one upward, else ~/pkmwiki."""
    named = given or os.environ.get("PKMWIKI_DIR")
    if named:
        return Path(named).expanduser().resolve()
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / SETTINGS).is_file() and not _is_demo(folder):
            return folder
    return (Path.home() / "pkmwiki").resolve()


def _is_demo(folder: Path) -> bool:
    return b"demo: true" in (folder / SETTINGS).read_bytes().splitlines()


def user_settings_path() -> Path:
    base = os.environ.get("XDG_CONFIG_HOME") or os.environ.get("APPDATA") or Path.home() / ".config"
    return Path(base) / "pkmwiki" / "settings.yaml"


def inside(root: Path, relative: str) -> Path:
    """A path in the wiki. A wiki may come from someone else, so nothing in it may lead out of it."""
    path = root / relative
    if path.is_symlink() or root not in path.resolve().parents:
        raise FileError(relative, "a link that leads elsewhere; pkmwiki does not follow links inside a wiki")
    return path


def cache_folder(root: Path) -> Path:
    """The catalog and the index: all of it can be made again from the pages."""
    return root / LOCAL / "cache"


def index_folder(root: Path) -> Path:
    return cache_folder(root) / "index"


def _birthmark(root: Path) -> str:
    anchor = os.lstat(cache_folder(root) / "anchor")
    return f"{anchor.st_ino}:{anchor.st_ctime_ns}"


def cache_is_ours(root: Path) -> bool:
    """Whether the cache was made here. It holds pickles, so one that came in a clone or a zip must not be opened.

    Nobody can foresee the inode and change time that a file will get when it is unpacked.
    """
    try:
        return (cache_folder(root) / "birthmark").read_text() == _birthmark(root)
    except (OSError, ValueError):
        return False


def renew_cache(root: Path) -> None:
    folder = cache_folder(root)
    remove(folder)
    folder.mkdir()
    (folder / "anchor").touch()
    (folder / "birthmark").write_text(_birthmark(root))


def remove(path: Path) -> None:
    import shutil

    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def local_folder(root: Path) -> Path:
    """The folder that git ignores, whatever the wiki's own .gitignore says."""
    folder = inside(root, LOCAL)
    folder.mkdir(exist_ok=True, mode=0o700)
    ignore = inside(root, f"{LOCAL}/.gitignore")
    if not ignore.exists() or not ignore.stat().st_size:
        ignore.write_text("*\n")
    return folder
