"""Tell which built sites are older than the wiki."""

import os
from pathlib import Path

from pkmwiki.store import freshness, traces
from pkmwiki.store.layout import CONTENT, ONTOLOGY, SETTINGS


def stale_sites(root: Path) -> list[Path]:
    built = {site: (site / "index.html") for site in traces.built_sites(root)} if root.is_dir() else {}
    times = {site: home.stat().st_mtime_ns for site, home in built.items() if home.is_file()}
    if not times:
        return []
    pages = freshness.scan(root)
    # A folder's time shows that a page was deleted from it.
    paths = {*pages, *(page.rpartition("/")[0] for page in pages), CONTENT, SETTINGS, ONTOLOGY}
    changed = max(os.lstat(root / path).st_mtime_ns for path in paths if os.path.lexists(root / path))
    return [site for site, time in times.items() if time < changed]
