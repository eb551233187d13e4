"""After `forget`, destroy every local copy that could still hold the words: none of them is needed."""

import os
from collections.abc import Callable, Collection
from pathlib import Path

from pkmwiki.decoding import decode_loosely
from pkmwiki.store import layout
from pkmwiki.store.journal import Journal

_SITE_MARKER = ".pkmwiki-site"  # lists what a build wrote beside it
_SITES = "sites"
_MOST_SEARCHED = 20_000_000  # bytes of one file
_KEPT = ("lock", ".gitignore", "journal.sqlite", "private", _SITES)


def note_site(root: Path, out: Path) -> None:
    """Remember where a site was built, in case it lies outside the wiki."""
    if out not in _noted_sites(root):
        with layout.working_file(root, _SITES).open("a", encoding="utf-8") as listed:
            listed.write(f"{out.stat().st_ino} {out}\n")


def _noted_sites(root: Path) -> list[Path]:
    """A list that came with someone else's wiki cannot know a folder's inode, so it cannot have that folder emptied."""
    listed, cached = layout.working_file(root, _SITES), layout.cache_folder(root) / _SITES
    lines = (line.partition(" ") for line in (listed.read_text("utf-8") if listed.exists() else "").splitlines())
    found = [Path(path) for inode, _, path in lines if os.path.isdir(path) and str(os.stat(path).st_ino) == inode]
    # The first release kept the list in the cache.
    is_trusted = layout.cache_is_ours(root) and cached.exists()
    return found + [Path(line) for line in (cached.read_text("utf-8") if is_trusted else "").splitlines()]


def built_sites(root: Path) -> list[Path]:
    nearby = (marker.parent for marker in root.glob(f"*/{_SITE_MARKER}"))
    folders = {*_noted_sites(root), *(folder for folder in nearby if folder.name not in (layout.CONTENT, ".git"))}
    return sorted(folder for folder in folders if not folder.is_symlink() and (folder / _SITE_MARKER).is_file())


def destroy(root: Path, journal: Journal) -> None:
    """The journal goes last: while it shows a `forget` that is not final, the next command does all this again."""
    for site in (site for site in built_sites(root) if os.access(site, os.W_OK)):
        written = (site / _SITE_MARKER).read_text("utf-8", "replace").splitlines()
        for child in site.iterdir():
            if child.name in written:
                layout.remove(child)
    layout.remove(layout.cache_folder(root))
    if not layout.is_read_only(root):
        layout.remove(layout.folder_in_user_cache(root))  # the cache, journal and site from a time when it was
    for child in layout.working_file(root, "lock").parent.iterdir():
        if child.name not in _KEPT and not child.name.startswith("running-"):
            layout.remove(child)
    journal.purge()


def other_files_with(root: Path, pages: Collection[str], holds_it: Callable[[str], bool]) -> list[str]:
    """Files in the wiki's folder that are not pkmwiki's to rewrite, such as attachments, but that hold the words."""
    found, passed_over = [], {root / layout.LOCAL, root / ".git", *built_sites(root)}
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if Path(folder, name) not in passed_over]
        for path in (Path(folder, name) for name in names):
            relative = path.relative_to(root).as_posix()
            if relative not in pages and path.is_file() and not path.is_symlink():
                with path.open("rb") as file:
                    data = file.read(_MOST_SEARCHED)
                # A binary file may only seem to be UTF-16.
                if any(map(holds_it, {relative, decode_loosely(data), data.decode(errors="replace")})):
                    found.append(relative)
    return sorted(found)


def other_sites_with(root: Path, holds_it: Callable[[str], bool]) -> list[str]:
    """Sites beside the wiki that hold the words. Nothing says that they are this wiki's, so they are only named."""
    beside = {marker.parent for marker in root.parent.glob(f"*/{_SITE_MARKER}")}.difference(built_sites(root))
    return [
        str(site)
        for site in sorted(beside)
        if any(holds_it(page.read_text("utf-8", "replace")) for page in site.rglob("*.html"))
    ]
