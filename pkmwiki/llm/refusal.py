"""A proposal that the gate turned down, in a form fit to show."""

from typing import NamedTuple


class Refusal(NamedTuple):
    cause: str
    what: str  # the kind of proposal, such as claim, relation, playbook, finding or article
    text: str
    quote: str = ""
    where: str = ""  # a conversation's key or an entity's id
