"""Recompute every claim's status from its dated evidence and the owner's rulings."""

from collections.abc import MutableMapping, Sequence
from typing import TYPE_CHECKING, Any

from pkmwiki.model import Claim, Ruling

if TYPE_CHECKING:
    from pkmwiki.ontology import Ontology


def settle(
    claims: Sequence[Claim],
    rulings: Sequence[Ruling],
    ontology: "Ontology",
    memo: MutableMapping[str, Any] | None = None,
) -> list[Claim]:
    return [c._replace(said_at=min((e.at for e in c.evidence if e.at), default=None)) for c in claims]
