"""What the offline rules and a model have in common. Whatever an extractor proposes goes through `gate.sift`."""

from typing import NamedTuple, Protocol

from pkmwiki.model import Claim, Conversation, Run


class Proposals(NamedTuple):
    claims: list[Claim]
    runs: list[Run]


class Extractor(Protocol):
    def extract(self, conversation: Conversation) -> Proposals:
        """What a masked chat seems to teach. It calls no service, and gives the same answer each time."""
