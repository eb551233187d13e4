"""Turn a wiki's records into the Memory site: a folder of pages, or a server that renders them on request."""

from pkmwiki.site.ci import is_unedited_workflow, workflow
from pkmwiki.site.live_site import Corrector, LiveSite
from pkmwiki.site.output import build_site
from pkmwiki.site.server import SiteServer
from pkmwiki.site.view import Snapshot

__all__ = ["Corrector", "LiveSite", "SiteServer", "Snapshot", "build_site", "is_unedited_workflow", "workflow"]
