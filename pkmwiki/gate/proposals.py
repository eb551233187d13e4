"""Pass what the extractors propose for a chat through the gate, each time that it is read."""

from collections.abc import Iterable

from pkmwiki.extraction.extractor import Extractor, Proposals
from pkmwiki.gate.claims import admit
from pkmwiki.gate.quotes import Transcript, quote_stands
from pkmwiki.model import GAP, Conversation, Run


def sift(extractors: Iterable[Extractor], conversation: Conversation) -> Proposals:
    """What the extractors propose and the conversation, as it is stored now, bears out.

    A model's wording was compared with its quote word by word when the answer came, so that nothing refused is kept.
    What can change since is the transcript.
    """
    transcript = Transcript(conversation)
    found = [extractor.extract(conversation) for extractor in extractors]
    claims, _ = admit((claim for part in found for claim in part.claims), transcript, rule_based=True)
    return Proposals(claims, [run for part in found for run in part.runs if _stands(run, transcript)])


def _stands(run: Run, transcript: Transcript) -> bool:
    evidence = (*run.evidence, *(item for step in run.steps + run.pitfalls for item in step.evidence))
    return GAP not in repr(run) and all(
        item.message in transcript.positions and quote_stands(item, transcript.message(item)) for item in evidence
    )
