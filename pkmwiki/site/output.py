"""Write a site into a folder, touching nothing there that an earlier build did not write."""

from collections.abc import Iterable
from pathlib import Path

from pkmwiki.errors import FileError, RefusedError
from pkmwiki.site.own_text import inside
from pkmwiki.site.site import Site
from pkmwiki.site.templates import read_template
from pkmwiki.site.view import Snapshot
from pkmwiki.store.layout import remove

# Lists the files and folders beside it that a build wrote.
MARKER = ".pkmwiki-site"
_STAGING = ".pkmwiki-staging"
_WIKI_FOLDERS = ("content", "site_template", ".pkmwiki", ".git")


def build_site(snapshot: Snapshot, out: Path, *, root: Path, public: bool) -> dict[str, int]:
    """Build the site of the wiki at `root` into `out`, and return its counts."""
    try:
        check_destination(out, root)
        site = Site(snapshot, root, read_template(root), public=public)
        pages = write_files(((address, site.file(address) or b"") for address in site.addresses()), out)
    except OSError as error:
        raise FileError(str(error.filename or out), error.strerror or str(error)) from None
    view = site.view
    return {
        "pages": pages,
        "entities": len(view.entities),
        "claims": len(view.claims),
        "playbooks": len(view.playbooks),
        "conversations": len(view.conversations),
        "notes": len(view.notes),
        "hidden": len(view.selection.hidden),
    }


def check_destination(out: Path, root: Path) -> None:
    target, wiki = out.resolve(), root.resolve()
    if wiki.is_relative_to(target) or any(target.is_relative_to(wiki / name) for name in _WIKI_FOLDERS):
        raise RefusedError(f"{out} holds the wiki's own files; choose another folder with --out")
    # A wiki from someone else could bring a `site` that links to any folder.
    if out.is_symlink() and out.parent.resolve().is_relative_to(wiki):
        raise RefusedError(f"{out} is a symbolic link; name the folder itself with --out")
    if out.exists() and not out.is_dir():
        raise RefusedError(f"{out} is a file; choose a folder with --out")
    if out.exists() and any(out.iterdir()) and not inside(out, MARKER):
        raise RefusedError(f"{out} is not empty and was not made by pkmwiki; choose another folder with --out")


def write_files(files: Iterable[tuple[str, bytes]], out: Path) -> int:
    """Render beside the old site and then swap, so that a failure leaves the old one whole."""
    out.mkdir(parents=True, exist_ok=True)
    marker, staging = out / MARKER, out / _STAGING
    marker.touch()
    earlier = set(marker.read_text("utf-8", "replace").splitlines())
    remove(staging)
    folders: set[Path] = set()
    pages = 0
    try:
        for address, data in files:
            path = staging / address
            if path.parent not in folders:
                path.parent.mkdir(parents=True, exist_ok=True)
                folders.add(path.parent)
            path.write_bytes(data)
            pages += address.endswith(".html")
        written = {path.name for path in staging.iterdir()}
        # Both lists stand in the marker during the swap, so that the next build clears up after a crash.
        marker.write_text("\n".join(sorted(earlier | written)) + "\n", "utf-8")
        for path in out.iterdir():
            if path.name in earlier | written and not path.name.startswith("."):
                remove(path)
        for name in written:
            (staging / name).rename(out / name)
        marker.write_text("\n".join(sorted(written)) + "\n", "utf-8")
    finally:
        remove(staging)
    return pages
