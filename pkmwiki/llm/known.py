"""Find the claims that a window may repeat or correct, and judge whether a new claim really replaces one."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from pkmwiki.gate.stance import passage
from pkmwiki.gate.words import content, is_english, lexicon, root, tokens
from pkmwiki.llm.windows import Window
from pkmwiki.model import RETIRED, Claim

SHOWN_CLAIMS = 20
COMMON = 200  # a word in more claims than this does not help to choose


def roots(text: str) -> set[str]:
    return {root(word) for word in content(tokens(text))}


class KnownClaims:
    def __init__(self, claims: Iterable[Claim]) -> None:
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

    def relevant(self, window: Window) -> list[Claim]:
        """Claims of the chat's own scope that share rare words with the window, and were not said after it."""
        scope, scores = window.conversation.scope, Counter[str]()
        said = roots(" ".join(piece.shown for piece in window.pieces if piece.role == "user"))
        for word in sorted(said | {""}):
            holders = self._by_word.get((scope, word), ())
            if len(holders) <= COMMON:
                for claim_id in holders:
                    scores[claim_id] += round(1000 / math.log(2 + len(holders))) if word else 1
        ranked = (self._claims[claim_id] for claim_id in sorted(scores, key=lambda id_: (-scores[id_], id_)))
        earlier = [claim for claim in ranked if (claim.evidence[0].at or "") <= (window.at or "~")]
        return earlier[:SHOWN_CLAIMS]

    def twin(self, claim: Claim) -> Claim | None:
        """A claim from the same message that already says as much."""
        evidence, words = claim.evidence[0], roots(claim.text)
        neighbours = self._by_message.get((evidence.source, evidence.conversation, evidence.message), ())
        return next((other for other in neighbours if words <= roots(other.text)), None)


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
