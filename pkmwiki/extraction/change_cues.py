"""Note what the message around a claim says about change: "oops", "switched banks", "on top of the day job"."""

import re
from functools import cache

from pkmwiki.language import Matcher, groups, norms
from pkmwiki.model import Claim, Evidence

NEARBY_CHARACTERS = 140
BESIDE_WORDS = 3
_SENTENCE_END = re.compile(r"[.!?\n]")


def mark_changes(claim: Claim, message_text: str) -> Claim:
    """Fill the cues of the evidence that quotes this message. A cue is a name from the word lists, never user text."""
    evidence = tuple(_marked(said, message_text) for said in claim.evidence)
    return claim if evidence == claim.evidence else claim._replace(evidence=evidence)


def _marked(said: Evidence, message_text: str) -> Evidence:
    start = said.offset if message_text.startswith(said.quote, said.offset) else message_text.find(said.quote)
    if start < 0:
        return said
    end = start + len(said.quote)
    before = _own_prose(message_text[max(0, start - NEARBY_CHARACTERS) : start])[-1]
    after = _own_prose(message_text[end : end + NEARBY_CHARACTERS])[0]
    lead_in, tail = _SENTENCE_END.split(before)[-1], re.split(r"[.,;:!?\n]", after)[0]
    nearby, beside = _matchers()
    found = [
        *nearby.find(f"{before} {said.quote} {after}"),
        *beside.find([*_if_short(lead_in), *norms(said.quote), *_if_short(tail)]),
    ]
    return said._replace(cues=tuple(sorted({match.label for match in found})))


def _own_prose(text: str) -> list[str]:
    """Cut at a blank line, code or a quotation: beyond it may be someone else's words."""
    return re.split(r'\n\s*\n|```|["“”]', text)


def _if_short(text: str) -> list[str]:
    """A few words beside the quote belong to it. More of them are a clause of their own."""
    return norms(text) if len(text.split()) <= BESIDE_WORDS else []


@cache
def _matchers() -> tuple[Matcher, Matcher]:
    nearby = dict(groups("changes.cues.nearby"))
    for thing in groups("changes.cues.things"):
        replaced = f"@changes.cues.replacing my|our|the? @changes.cues.things.{thing}"
        nearby[f"new {thing}"] = (*nearby.get(f"new {thing}", ()), replaced)
    return Matcher(nearby), Matcher(groups("changes.cues.beside"))
