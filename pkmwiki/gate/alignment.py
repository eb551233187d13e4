"""Tell whether a model's claim says what its quote says, with no model to judge it.

Shared words prove little: "Sam owes Mira" has all the words of "Mira owes Sam". So a claim is `FAITHFUL` only if it
is a clause of the quote, word for word and in order, but for a few changes that cannot alter who did what.
"""

from functools import cache

from pkmwiki.gate.stance import Passage
from pkmwiki.gate.surroundings import closes_freely, is_idle, is_preamble, opens_freely
from pkmwiki.gate.words import BREAKS, SENTENCE_ENDS, Lexicon, content, find, is_english, lexicon, root

FAITHFUL = ""
REWORDED = "reworded"
MAX_WORDS = 100  # the comparison recurses once a word
REFERENT = "\0"  # stands in a claim for the words that replace a pronoun of the quote
_AGREEING = {"am": "is", "are": "is", "s": "is", "has": "have", "does": "do", "me": "i", "user": "i"}
_ARTICLES = frozenset({"a", "an", "the"})
_MODALS = frozenset({"to", "will", "would", "can", "could", "should", "may", "must"})
_PERSONS = frozenset({"i", "we", "you", "my", "our", "your"})


def compare(claim: list[str], source: Passage, context: list[str]) -> str:
    """FAITHFUL, REWORDED (only a person can tell), or the cause for which the claim is refused."""
    english = is_english(source.words)
    known = lexicon(english_only=english)
    owner = find(["user", "s"], claim)
    if owner >= 0:
        claim = [*claim[:owner], "my", *claim[owner + 2 :]]
    wanted = [word for word in claim if word not in BREAKS and not (english and word in known.filler)]
    meant = [word for word in content(wanted) if word != REFERENT]
    if not meant:
        return "says-nothing"
    stresses = known.filler.intersection(claim).difference(source.words, _ARTICLES)
    aligner = _Aligner(wanted, source, known, english, not SENTENCE_ENDS.isdisjoint(claim[:-1]))
    if not stresses and len(wanted) <= MAX_WORDS and aligner.fits():
        return FAITHFUL
    quoted = [root(word) for word in content(source.words[source.start : source.end])]
    roots = [root(word) for word in meant]
    shared = [word for word in roots if word in quoted]
    unsupported = [word for word in roots if word not in quoted and word not in map(root, context)]
    if not shared or len(unsupported) * 3 > len(roots):
        return "words-not-in-quote"
    remaining = iter(quoted)
    speaks_of_self = _AGREEING.get(wanted[0], wanted[0]) == "i"
    other_subject = speaks_of_self and {"i", "we", "me"}.isdisjoint(source.words) and not context
    return "roles-changed" if other_subject or not all(word in remaining for word in shared) else REWORDED


class _Aligner:
    def __init__(
        self, wanted: list[str], source: Passage, known: Lexicon, english: bool, spans_sentences: bool
    ) -> None:
        self.spans_sentences = spans_sentences
        self.wanted, self.words, self.known, self.english = wanted, source.words, known, english
        self.start, self.end = source.start, source.end
        self.follows = cache(self._follows)

    def fits(self) -> bool:
        # People drop their own subject: "moved to Ghent last week".
        implied = self.english and self._same(self.wanted[0], "i") and len(self.wanted) > 1
        for index in range(self.start, self.end):
            if self._same(self.wanted[0], self.words[index]) and self._opens(index) and self.follows(1, index + 1):
                return True
            bare = implied and is_preamble(self.words[:index], self.known, True) and self.words[index].endswith("ed")
            if bare and self.wanted[1] == self.words[index] and self.follows(2, index + 1):
                return True
        return False

    def _follows(self, matched: int, at: int) -> bool:
        if matched == len(self.wanted):
            return closes_freely(self.words, at, self.wanted, self.known, self.english)
        return any(
            self._same(self.wanted[matched], self.words[index])
            and self._may_skip(self.words[at:index], matched)
            and self.follows(matched + 1, index + 1)
            for index in range(at, self.end)
        )

    def _same(self, claimed: str, said: str) -> bool:
        if claimed == REFERENT:
            return said in self.known.referring
        if claimed == said or not self.english:
            return claimed == said
        # "The user lives" agrees with "I live". No other ending may differ: "lived" is another fact.
        third_person = self.wanted[0] == "user" and claimed in (f"{said}s", f"{said}es", f"{said[:-1]}ies")
        return third_person or _AGREEING.get(claimed, claimed) == _AGREEING.get(said, said)

    def _idle(self, words: list[str]) -> bool:
        return is_idle(words, self.known, self.english)

    def _opens(self, index: int) -> bool:
        return opens_freely(self.words, index, self.known, self.english)

    def _may_skip(self, gap: list[str], matched: int) -> bool:
        if not SENTENCE_ENDS.isdisjoint(gap):
            return self._idle(gap) and self.spans_sentences
        kept = [word for word in gap if not self._idle([word])]
        if not kept or not self.english:
            return not kept
        if len(kept) == 1 and kept[0] in self.known.relative:
            return matched > 1 and gap[0] == ","
        if (gap[0], gap[-1]) == ("(", ")") or (gap[0] == gap[-1] == "," and gap[1] in self.known.relative):
            return (self.known.negation | self.known.hedge | self.known.fiction).isdisjoint(gap)
        # "I live in Ghent and work at Acme" says that I work at Acme, unless another subject came between.
        binding = _PERSONS | self.known.referring | self.known.relative | self.known.reporting | _MODALS
        if kept[-1] not in ("and", "but") or not binding.isdisjoint(kept):
            return False
        if kept[-1] == "and" and not self.known.negation.isdisjoint((*kept, *self.wanted[:matched])):
            return False
        if matched == 1:
            return not self.wanted[1].endswith("ing")
        # "I keep bees and goats": what is left of the claim takes the place of what is skipped.
        counted = self.wanted[matched - 1] in self.known.number or self.wanted[matched - 1][-1].isdigit()
        return kept[-1] == "and" and not counted and len(self.wanted) - matched == len(kept) - 1 <= 2
