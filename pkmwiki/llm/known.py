"""Find the claims that a window may repeat or correct, and judge whether a new claim really replaces one."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from pkmwiki.gate.stance import passage
from pkmwiki.gate.words import content, is_english, lexicon, root, tokens
from pkmwiki.llm.windows import Window
from pkmwiki.model import RETIRED, Claim

SHOWN_CLAIMS = 20
COMMON = 200  # a word in more claims than this does not help to choose


def roots(text: str) -> set[str]:
    return {root(word) for word in content(tokens(text))}


class KnownClaims:
    def __init__(self, claims: Iterable[Claim], ruled: Collection[str] = ()) -> None:
        self.ruled = ruled  # the keys of the claims that the owner accepted, rejected, retracted or reworded
        self._claims: dict[str, Claim] = {}
        self._by_word: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        self._by_message: defaultdict[tuple[str, str, str], list[Claim]] = defaultdict(list)
        for claim in sorted(claims, key=lambda claim: claim.id):
            self.add(claim)

    def add(self, claim: Claim) -> None:
        for evidence in claim.evidence:
            self._by_message[evidence.source, evidence.conversation, evidence.message].append(claim)
        if claim.id in self._claims or claim.status == "rejected":
            return
        self._claims[claim.id] = claim
        # The empty word lists a scope's claims, for a correction that shares no word with what it corrects.
        for word in roots(claim.text) | ({""} if claim.status not in RETIRED else set()):
            self._by_word[claim.scope, word].append(claim.id)

    def found_in(self, window: Window) -> dict[str, Claim]:
        """By key, the claims that stand on words of the window, each with that evidence alone."""
        chat, found = window.conversation, dict[str, Claim]()
        for message, (start, end) in window.spans.items():
            for claim in self._by_message.get((chat.source, chat.id, message), ()):
                here = (said for said in claim.evidence if said[:3] == (chat.source, chat.id, message))
                if evidence := tuple(said for said in here if start <= said.offset < end):
                    earlier = found[claim.key].evidence if claim.key in found else ()
                    found[claim.key] = claim._replace(evidence=tuple(dict.fromkeys(earlier + evidence)))
        return found

    def relevant(self, window: Window) -> list[Claim]:
        """The claims found in the window, then earlier ones of the chat's own scope that share rare words with it."""
        scope, scores = window.conversation.scope, Counter[str]()
        said = roots(" ".join(piece.shown for piece in window.pieces if piece.role == "user"))
        for word in sorted(said | {""}):
            holders = self._by_word.get((scope, word), ())
            if len(holders) <= COMMON:
                for claim_id in holders:
                    scores[claim_id] += round(1000 / math.log(2 + len(holders))) if word else 1
        ranked = (self._claims[claim_id] for claim_id in sorted(scores, key=lambda id_: (-scores[id_], id_)))
        here = self.found_in(window)
        others = (claim for claim in ranked if claim.key not in here and not claim.is_held_back)
        earlier = [claim for claim in others if (claim.evidence[0].at or "") <= (window.at or "~")]
        return [*here.values(), *earlier[:SHOWN_CLAIMS]]

    def twin(self, claim: Claim, dismissed: Collection[str]) -> Claim | None:
        """A claim from the same message that says as much, or much the same as one that the owner has ruled on."""
        words = roots(claim.text)
        for other in self._by_message.get(claim.evidence[0][:3], ()):
            theirs = roots(other.text)
            if other.key in self.ruled:
                if len(words & theirs) * 2 > min(len(words), len(theirs)):
                    return other
            elif words <= theirs and other.key not in dismissed and not other.is_held_back:
                return other
        return None


def has_basis(new: Claim, old: Claim, message_text: str) -> bool:
    """Whether the user's words give a reason to retire `old`. A model's opinion alone does not."""
    if new.id == old.id or new.speaker != old.speaker:
        return False
    evidence = new.evidence[0]
    new_words, old_words = roots(new.text), roots(old.text)
    shared, gone, come = new_words & old_words, old_words - new_words, new_words - old_words
    if not shared or _owner(new.text) != _owner(old.text):
        return False
    if not gone and (
        lexicon().negation.isdisjoint(tokens(new.text)) != lexicon().negation.isdisjoint(tokens(old.text))
    ):
        return True
    if gone and come and all(word[-1].isdigit() for word in gone | come):
        return True
    sentence = passage(message_text, evidence.offset, evidence.quote).words
    says_so = not lexicon(english_only=is_english(sentence)).change.isdisjoint(sentence)
    adds = not {"also", "too", "another", "auch", "también", "aussi"}.isdisjoint(sentence)
    return says_so and not adds and bool(gone) and len(shared) * 2 >= len(old_words)


def _owner(text: str) -> list[str]:
    """Tells "I" from "my sister" at the start of an English claim."""
    words = tokens(text)
    return words[1:2] if words[:1] in (["my"], ["our"], ["the"]) else []
