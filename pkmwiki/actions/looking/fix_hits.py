"""Put what ended an error before the other hits of a search for it, and mark what is another project's."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import tee
from typing import TYPE_CHECKING, Any

from pkmwiki.actions.agents.access import Access
from pkmwiki.actions.looking import searching
from pkmwiki.projects import fixes
from pkmwiki.search.hits import Hit

if TYPE_CHECKING:
    from pkmwiki.actions.agents.project_view import ProjectView


def search(access: Access, queries: Iterable[str], **options: Any) -> Iterator[list[Hit]]:
    """As `searching.search`. Digests are loaded only for a reader in a project, or a query that looks pasted."""

    @cache
    def view() -> "ProjectView":
        from pkmwiki.actions.agents.project_view import ProjectView
        from pkmwiki.actions.session import Session

        return ProjectView(Session(access.root).read(lazy=True), access)

    is_open = options.get("type") in (None, "message") and not any(map(options.get, ("as_of", "since", "until")))
    asked, searched = tee(queries)
    for query, hits in zip(asked, searching.search(access.root, searched, access.viewer, **options), strict=True):
        if is_open and fixes.may_be_error(query, (hit["snippet"] for hit in hits if hit["type"] == "message")):
            first = {hit["id"]: hit for hit in view().fix_hits(query, hits)}
            hits = [*first.values(), *(hit for hit in hits if hit["id"] not in first)][: options.get("limit", 10)]
        yield view().marked_hits(hits) if access.project else hits
