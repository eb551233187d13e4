"""Turn a wiki's records into the Memory site: a folder of pages, or a server that renders them on request."""

from pkmwiki.site.ci import workflow
from pkmwiki.site.output import build_site
from pkmwiki.site.server import Corrector, serve_site
from pkmwiki.site.view import Snapshot

__all__ = ["Corrector", "Snapshot", "build_site", "serve_site", "workflow"]
