"""Tell a page that a person deleted from one that has not arrived yet."""

from pkmwiki.model import ME
from pkmwiki.store.store import Store


def missing_claims(store: Store) -> set[str]:
    """The keys that entity pages list, but that no page has."""
    listed = {key for page in store.by_id.values() for key in page.listed}
    if ME not in store.by_id:  # git never takes the owner's page away, so what went with it was deleted too
        listed |= {path[-13:-3] for path in store.gone if path.startswith("content/claims/")}
    unreadable = " ".join(page.id + page.path for page in store.by_path.values() if page.problem)
    return {key for key in listed - {page.record.key for page in store.of_kind("claim")} if key not in unreadable}
