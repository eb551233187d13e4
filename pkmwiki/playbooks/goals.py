"""Make a title of what the user asked for."""

import re
from typing import NamedTuple

from pkmwiki.playbooks.cues import lead_of, opens_with, plain, says, words
from pkmwiki.playbooks.replies import Span, sentences

_MOST_WORDS = 12


class Goal(NamedTuple):
    title: str
    source: Span
    stated: bool  # the user said what to do, and to what
    trouble: bool = False  # something is to be put right, so steps that did not help were not needed

    @property
    def asks(self) -> bool:
        """Whether the user wanted to know something, not to have something done."""
        is_question = opens_with("inquiries", self.title) or (not self.stated and opens_with("questions", self.title))
        return is_question and not self.trouble and not says("trouble", self.title)


def read_goal(text: str) -> Goal | None:
    """The first order that names its object; else the trouble that is described; else the first clause."""
    clauses = [
        (clause, sentence)
        for sentence in sentences(text)
        for part in re.split(r"[,;:] | [-–—] |(?= how (?:do|can) i )|(?= (?:can|could) (?:you|u) )", sentence.text)
        if (clause := _without_lead(part.strip(" .!?:"), "lead_ins"))
    ]
    trouble = next((pair for pair in clauses if says("trouble", pair[0]) and len(pair[0].split()) > 2), None)
    for clause, sentence in clauses:
        needed = _without_lead(clause, "needs")
        order = shorten(clause if needed == clause else f"get {needed}")
        if _is_order(order) and not points_back(order):
            return Goal(capitalised(order), sentence, True, opens_with("trouble", order))
    if trouble:
        return Goal(f"Fix: {shorten(trouble[0])}", trouble[1], False, True)
    if not clauses:
        return None
    clause, sentence = next((pair for pair in clauses if len(pair[0].split()) > 2), clauses[0])
    return Goal(capitalised(shorten(clause)), sentence, False)


def _is_order(clause: str) -> bool:
    first, *rest = plain(clause).split() or [""]
    # "build is broken" and "deploy failed" start with a noun.
    statement = re.match(r"(?:\S+ )?(?:is|are|was|has|isnt|wont|keeps|fails|failed|broke)\b", " ".join(rest))
    if not rest or statement or rest[0] in ("you", "i", "we"):
        return False
    could_be_verb = first.isalpha() and first not in words("not_verbs") and not first.endswith(("s", "ed", "ing", "ly"))
    return first in words("verbs") or (could_be_verb and rest[0] in words("determiners"))


def points_back(order: str) -> bool:
    """Whether an order's object is only "it" or the like."""
    rest = plain(order).split()[1:]
    return bool(rest) and (
        rest[0] in ("it", "them", "one", "something", "anything")
        or "one" in rest[1:3]
        or (len(rest) <= 2 and rest[-1] in words("pronouns"))
    )


def refers_back(text: str) -> bool:
    """Whether a message opens with an order about the work just done, as in "now push it"."""
    clauses = [_without_lead(part, "lead_ins") for part in re.split(r"[,.;!?] ", text[:200])]
    first = next((clause for clause in clauses if clause), "")
    return opens_with("verbs", first) and points_back(shorten(first.rstrip(".!?")))


def _without_lead(clause: str, leads: str) -> str:
    while found := lead_of(leads, clause):
        clause = " ".join(clause.split()[len(found.split()) :])
    return clause


def shorten(clause: str) -> str:
    kept = clause.replace("`", "").split()
    for number in range(3, len(kept)):
        if opens_with("asides", " ".join(kept[number : number + 3])):
            kept = kept[:number]
            break
    if len(kept) > _MOST_WORDS:
        joints = [number for number in range(4, _MOST_WORDS + 1) if plain(kept[number]) in words("joints")]
        kept = kept[: joints[-1] if joints else _MOST_WORDS]
        while plain(kept[-1]) in words("joints") and len(kept) > 1:
            kept.pop()
    while size := next((n for n in (4, 3, 2, 1) if len(kept) > n and plain(" ".join(kept[-n:])) in words("tails")), 0):
        kept = kept[:-size]
    # "again" also stands mid-sentence, and says nothing about the procedure.
    return " ".join("I" if word == "i" else word for word in kept if word != "again")[:120]


def capitalised(title: str) -> str:
    first = title.partition(" ")[0]
    return title[:1].upper() + title[1:] if first.replace("-", "").isalpha() and first.islower() else title
