"""The `Extractor` that needs no model."""

from pkmwiki.extraction import mentions, offline
from pkmwiki.extraction.extractor import Proposals
from pkmwiki.model import Conversation
from pkmwiki.ontology import Ontology
from pkmwiki.playbooks import finding, tool_facts


class RuleExtractor:
    """Claims from the user's prose and from tool results, and the procedures that worked."""

    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology

    def extract(self, conversation: Conversation) -> Proposals:
        claims = offline.extract_claims(conversation, self._ontology)
        if conversation.policy != "when-asked":
            claims += [mentions.annotate(claim, self._ontology) for claim in tool_facts.confirmed_facts(conversation)]
        return Proposals(claims, finding.find_runs(conversation))
