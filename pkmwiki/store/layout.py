"""Where a wiki is, and where things are inside it. A search loads this module, so it imports little."""

import os
import sys
from functools import cache
from pathlib import Path

from pkmwiki.errors import FileError, RefusedError
from pkmwiki.store.in_use import retried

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
    """The catalog and the index: all of it can be made again from the pages.

    It holds pickles, so it is never in a folder that another user could write to.
    """
    local = root / LOCAL
    is_usable = not is_read_only(root) and (not os.path.exists(local) or _is_private(local))
    return (local if is_usable else _folder_elsewhere(root)) / "cache"


def is_read_only(root: Path) -> bool:
    local = root / LOCAL
    folders = (local if os.path.exists(local) else root, root / CONTENT)
    return any(not os.access(folder, os.W_OK) and os.path.exists(folder) for folder in folders)


def _is_private(folder: Path) -> bool:
    if sys.platform == "win32":
        return True  # its access lists do not show in `stat`
    status = folder.stat()
    return status.st_uid == os.geteuid() and not status.st_mode & 0o022


def folder_in_user_cache(root: Path) -> Path:
    import hashlib

    import platformdirs

    return platformdirs.user_cache_path("pkmwiki") / "wikis" / hashlib.sha256(os.fsencode(root)).hexdigest()[:16]


def _folder_elsewhere(root: Path) -> Path:
    """In the user's own cache folder; for a user who has none, a folder that lasts as long as this process."""
    folder = folder_in_user_cache(root)
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError:
        return _temporary_folder(root)
    return folder if os.access(folder, os.W_OK) and _is_private(folder) else _temporary_folder(root)


@cache
def _temporary_folder(_root: Path) -> Path:
    import atexit
    import tempfile

    folder = Path(tempfile.mkdtemp(prefix="pkmwiki-"))
    atexit.register(remove, folder)
    return folder


def working_file(root: Path, name: str) -> Path:
    """The lock, the journal or the like. Whoever cannot write to the wiki has their own, outside it."""
    if is_read_only(root):
        return _folder_elsewhere(root) / name
    local_folder(root)
    return inside(root, f"{LOCAL}/{name}")


def index_folder(root: Path) -> Path:
    return cache_folder(root) / "index"


def _birthmark(folder: Path) -> str:
    anchor = os.lstat(folder / "anchor")
    return f"{anchor.st_ino}:{anchor.st_ctime_ns}"


def cache_is_ours(root: Path) -> bool:
    """Whether the cache was made here. It holds pickles, so one that came in a clone or a zip must not be opened.

    Nobody can foresee the inode and change time that a file will get when it is unpacked.
    """
    try:
        folder = cache_folder(root)
        return not folder.is_symlink() and (folder / "birthmark").read_text() == _birthmark(folder)
    except (OSError, ValueError):
        return False


def distrust_cache(root: Path) -> None:
    """Have the next command make the cache afresh."""
    remove(cache_folder(root) / "birthmark")


def renew_cache(root: Path) -> None:
    folder = cache_folder(root)
    remove(folder)
    folder.mkdir(0o700)
    (folder / "anchor").touch()
    (folder / "birthmark").write_text(_birthmark(folder))


def remove(path: Path) -> None:
    import shutil

    if path.is_dir() and not path.is_symlink():
        retried(lambda: shutil.rmtree(path), path)
    else:
        retried(lambda: path.unlink(missing_ok=True), path)


def local_folder(root: Path) -> Path:
    """The folder that git ignores, whatever the wiki's own .gitignore says."""
    if is_read_only(root):
        raise RefusedError(f"{root} is read-only, so nothing was changed; work in a copy of it")
    folder = inside(root, LOCAL)
    folder.mkdir(exist_ok=True, mode=0o700)
    ignore = inside(root, f"{LOCAL}/.gitignore")
    if not ignore.exists() or not ignore.stat().st_size:
        ignore.write_text("*\n")
    return folder
