"""Keep health, money and family out of a context that has no need of them."""

from pkmwiki.language import phrases, stems, stop_stems
from pkmwiki.model import USER, Claim
from pkmwiki.projects import projects_of

# The headings of the bundled ontology, and the lists in language/en/recall.yaml of what bears on each.
_AREAS = {"Health": "health", "Money": "money", "Family and friends": "family"}
_MOST_OF_THE_QUERY = 0.6


class Discretion:
    """Without a query or a project, a context is a general briefing about the user, and withholds nothing."""

    def __init__(self, query: str, *, in_project: bool) -> None:
        self._in_project, self._is_general = in_project, not (in_project or query.strip())
        self._terms = set(stems(query)) - stop_stems()
        self._areas = _areas(query, "about") | _areas(query, "bears_on") if query else set()

    def allows(self, claim: Claim) -> bool:
        if self._is_general:
            return True
        areas = _areas(claim.text, "about") | {area for heading, area in _AREAS.items() if heading == claim.area}
        if not areas:
            return True
        if self._in_project:
            return claim.scope != USER or bool(projects_of(claim))  # such as what the project's servers cost
        names = (set(stems(mention.name)) for mention in claim.mentions if mention.named)
        shared = self._terms.intersection(stems(claim.text))
        is_asked_for = len(shared) >= _MOST_OF_THE_QUERY * len(self._terms) > 0
        return bool(areas & self._areas) or is_asked_for or any(name and name <= self._terms for name in names)


def is_personal(text: str) -> bool:
    """Whether a chat's title or question is about health, money or family."""
    return bool(_areas(text, "about"))


def _areas(text: str, key: str) -> set[str]:
    found = phrases(*(f"recall.{key}.{area}" for area in _AREAS.values()), by_stem=True).find(text)
    return {match.label.rpartition(".")[2] for match in found}
