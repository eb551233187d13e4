"""The statements that stand at a point in the replay, found by their keys."""

from collections import defaultdict
from itertools import islice

from pkmwiki.reasoning.supersession.statement import Keys, Statement

# Only this many of the latest statements under a key are compared with a new one.
REACH = 1000


class LiveStatements:
    def __init__(self, sought: frozenset[str]) -> None:
        """`sought` holds every key that any statement will seek. The others need no filing."""
        self._sought = sought
        self._by_id: dict[str, tuple[Statement, Keys]] = {}
        self._having: dict[str, dict[str, Statement]] = defaultdict(dict)
        self._seeking: dict[str, dict[str, Statement]] = defaultdict(dict)

    def get(self, claim_id: str) -> tuple[Statement, Keys] | None:
        return self._by_id.get(claim_id)

    def add(self, statement: Statement, keys: Keys) -> None:
        claim_id = statement.claim.id
        self.remove(claim_id)
        self._by_id[claim_id] = statement, keys
        for key in keys.has & self._sought:
            self._having[key][claim_id] = statement
        for key in keys.seeks:
            self._seeking[key][claim_id] = statement

    def remove(self, claim_id: str) -> None:
        if found := self._by_id.pop(claim_id, None):
            for key in found[1].has & self._sought:
                del self._having[key][claim_id]
            for key in found[1].seeks:
                del self._seeking[key][claim_id]

    def linked(self, statement: Statement, keys: Keys) -> list[Statement]:
        """The others that have a key which it seeks, or seek one which it has."""
        lists = [self._having[key] for key in keys.seeks] + [self._seeking[key] for key in keys.has & self._sought]
        found = {key: other for filed in lists for key, other in islice(reversed(filed.items()), REACH)}
        found.pop(statement.claim.id, None)
        return [found[key] for key in sorted(found)]
