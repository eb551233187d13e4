"""Read one user's messages in turn, and pick out the statements worth keeping."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pkmwiki.extraction.prose.answers import MAX_REPLY, answered
from pkmwiki.extraction.prose.clauses import split_clauses
from pkmwiki.extraction.prose.corrections import corrected
from pkmwiki.extraction.prose.implied import implied_statements
from pkmwiki.extraction.prose.referents import Referents
from pkmwiki.extraction.prose.shapes import Clause, Shape, noun_phrase, read_shape, shape_of
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, has_phrase, phrase_at, sentences
from pkmwiki.extraction.prose.values import values_in
from pkmwiki.extraction.prose.wording import MAX_WORDS, look_through, separate, trim, without_filler
from pkmwiki.extraction.prose.words import is_a, words
from pkmwiki.extraction.prose.worth import kind_of, margin, news_signs, signs_of

SHORT_MESSAGE = 32
_ANCHORS = ("person", "pet", "occasion", "system", "livelihood")
_FRAMES = ("feels", "wants", "thinks", "wants to undertake")
_WAYS_OF_LIFE = ("lives", "has belonging", "has dear")
_FIRST_PERSON = frozenset({"i", "me", "my", "we", "us", "our"})


class Statement(NamedTuple):
    tokens: list[Token]
    kind: str
    requested: bool = False  # the user asked for it to be remembered
    frame: bool = False  # a feeling or a wish, kept only for the facts inside it


@dataclass(slots=True)
class Reader:
    referents: Referents = field(default_factory=Referents)
    known: set[str] = field(default_factory=set)  # the words of the statements kept so far
    introduced: set[str] = field(default_factory=set)  # the names that were given in passing
    last: list[Statement] = field(default_factory=list)  # those of the message before
    calculating: bool = False  # the user asked for a sum, so figures that follow are its inputs

    def read(self, text: str, spans: list[tuple[int, int]], setting: list[str], prompt: str = "") -> list[Statement]:
        """`setting` holds signs of the whole message, and `prompt` is what the assistant said just before it."""
        parsed = [sentence for start, end in spans for sentence in sentences(text, start, end)]
        parsed = [sentence for sentence in parsed if not _is_foreign(sentence)]
        clauses = [clause for sentence in parsed for clause in split_clauses(sentence) if clause.tokens]
        if not parsed:
            return []
        setting = self._message_signs(parsed, setting, prompt)
        if sum(map(len, parsed)) > SHORT_MESSAGE // 2:
            self.referents.thing = ()  # only a brief follow-up still speaks of the last message's thing
        telling = "short" in setting and len(parsed) < 3 and all(clause.mood != "question" for clause in clauses)
        personal = telling or any(_is_personal(clause) for clause in clauses)
        statements = list(_answer(prompt, parsed[0], setting)) if prompt else []
        statements = statements or self._correction(parsed[0])
        if statements and clauses and (clauses[0].mood != "statement" or clauses[0].tokens[0].word in ("it", "i")):
            clauses = clauses[1:]
        implied = [statement for sentence in parsed for statement in _in_passing(sentence, setting)]
        self.introduced.update(token.word for one in implied for token in one.tokens if token.tag == "name")
        for clause in clauses:
            around = [*setting, "follows a fact"] if statements else setting
            if _gives_detail(statements, clause.tokens):
                around = [*around, "detail"]
            found = self._read_clause(clause, around, personal)
            if statements and _gives_new_value(statements[-1].tokens, clause.tokens):
                colon = Token(":", ":", "mark", glued=True)
                found = [Statement([*statements.pop().tokens, colon, *trim(clause.tokens)], "fact")]
            statements += found
        self.last = _with_implied(statements, implied)
        return self.last

    def _message_signs(self, parsed: list[list[Token]], setting: list[str], prompt: str) -> list[str]:
        typed = [token.word for sentence in parsed for token in sentence]
        asking = "?" in prompt or "provide" in prompt
        self.calculating = not words("calculating").isdisjoint(typed) or (self.calculating and asking)
        if self.calculating:
            return [*setting, "calculation"]
        jargon = len(words("programming").intersection(typed)) + 2 * (not words("trouble").isdisjoint(typed))
        if jargon > 1 or "technical" in setting:
            return sorted({*setting, "technical", "very technical" if jargon > 2 else "technical"})
        return setting or (["short"] if len(typed) <= SHORT_MESSAGE else [])

    def _read_clause(self, clause: Clause, setting: list[str], personal: bool) -> list[Statement]:
        if clause.mood in ("question", "unreal"):
            self.referents.notice(clause.tokens, clause.mood)
            return []
        tokens = trim(clause.tokens)
        stated = clause.mood == "statement"
        if stated:
            tokens = self.referents.resolve(look_through(tokens))
        self.referents.notice(tokens, clause.mood)
        telling = sum(token.tag in CONTENT and token.word not in words("vague") for token in tokens)
        if (not telling and not stated) or len(tokens) > MAX_WORDS or not tokens:
            return []
        if (length := phrase_at(tokens, 0, "retracting")) and telling > 1 and _is_about_speaker(tokens[length:]):
            return [Statement(tokens, "note")]
        if clause.mood == "standing" or (clause.mood == "order" and "instructions" in setting):
            kind = "identity" if any(token.word == "call" for token in tokens[:3]) else "preference"
            return [Statement(tokens, kind, clause.remember)] if telling > 1 else []
        if not stated and (clause.mood != "fragment" or read_shape(tokens)):
            return []
        signs = signs_of(without_filler(tokens))
        requested = clause.remember and stated and telling > 0
        around = self._clause_signs(clause, tokens, personal, "short" in setting)
        lasting = any(token.word in words("naming") for token in tokens[:3]) or (
            signs[0] in _WAYS_OF_LIFE and not values_in(tokens) - {"name"}
        )
        if "calculation" in setting and (lasting or ("new value" in signs and "own" in signs)):
            setting = []  # "I use Fahrenheit" is no input
        if "coding agent" in setting:
            signs = [*signs, *_coding_signs(clause.tokens, signs)]
        if "short" in setting:
            signs = [*signs, *news_signs(clause.tokens, signs, personal)]
        if not requested and margin([*signs, *setting, *around]) < 0:
            return []
        self.known.update(token.word for token in tokens if token.tag in CONTENT)
        return [Statement(part, kind_of(part, signs), requested, signs[0] in _FRAMES) for part in separate(tokens)]

    def _clause_signs(self, clause: Clause, tokens: Tokens, personal: bool, short: bool) -> Iterator[str]:
        present = {token.word for token in tokens if token.tag != "name"}
        if clause.link == "relative":
            yield "aside"
        if any(token.tag == "mark" and token.word in "[]{}=<>" for token in clause.tokens):
            yield "holds code"
        if present & words("change") or has_phrase(tokens, "ending"):
            yield "change word"
        if short and clause.lead and not clause.lead[0].source:
            yield "diary"
        shape = read_shape(tokens)
        if shape and not short and _leans_on_context(tokens, shape):
            yield "leans on its context"
        subject = tokens[shape.subject : min(noun_phrase(tokens, shape.subject), shape.finite)] if shape else ()
        owner = at(subject, 0).word if at(subject, 1).tag == "genitive" else ""
        is_known = (
            subject and subject[0].word not in ("a", "an") and not self.known.isdisjoint((subject[-1].word, owner))
        )
        if is_known or at(subject, 0).word in self.introduced:
            yield "known subject"
        elif shape and subject and not any(token.word in _FIRST_PERSON for token in tokens[shape.subject :]):
            if tokens[0].word == "i":
                yield "opinion"  # "I think ..."
            if present & words("recent") or (short and shape and shape.tense == "perfect"):
                yield "recent"
            elif not any(is_a(token.word, *_ANCHORS) for token in subject) and not (personal and short):
                yield "unanchored" if personal else "impersonal"

    def _correction(self, sentence: Tokens) -> list[Statement]:
        for earlier in reversed(self.last):
            if tokens := corrected(earlier.tokens, sentence):
                return [Statement(tokens, earlier.kind)]
        return []


def _coding_signs(tokens: Tokens, signs: list[str]) -> Iterator[str]:
    """In a coding session, how a team works lasts, and how the work stands does not."""
    present, shape = {token.word for token in tokens}, read_shape(tokens)
    if shape and tokens[shape.subject].word == "we" and shape.tense == "present" and signs[0] in ("lives", "does"):
        yield "convention"
    elif signs[0] == "did" or present & words("work_state") or has_phrase(tokens, "for_the_moment"):
        yield "state of the work"


def _leans_on_context(tokens: Tokens, shape: Shape) -> bool:
    """ "I chose the call" and "we agreed on 7 PM" mean little apart from the sentences around them."""
    said = tokens[shape.verb + 1 :]
    if tokens[shape.subject].tag != "subject" or shape.tense == "present" or shape.base in words("measuring_verb"):
        return False
    if len(said) == 2 and said[0].word == "the":
        return said[1].tag == "word" and not is_a(said[1].word, "belonging", "person", "pet")
    counted = (token.tag in ("number", "preposition") or is_a(token.word, "moment", "clock") for token in said)
    return any(token.tag == "number" for token in said) and all(counted) and shape.base not in words("change_verb")


def _gives_detail(earlier: list[Statement], clause: Tokens) -> bool:
    """As "the mascot is a fox" does after "I'm opening a cafe"."""
    shape = shape_of(clause) if earlier and clause[0].word == "the" else None
    if not shape or shape.base != "be" or shape.tense not in ("present", "future") or shape.finite > 3:
        return False
    return any(is_a(token.word, "venture") for token in earlier[0].tokens)


def _gives_new_value(change: Tokens, clause: Tokens) -> bool:
    """As the second half of "I changed suppliers, it's Tindle now" does."""
    adjacent = 0 < clause[0].start - change[-1].end < len(", and ") + 1
    if not adjacent or [token.word for token in clause[:2]] != ["it", "is"] or len(clause) > MAX_REPLY:
        return False
    return bool(values_in(clause)) and "changes" in signs_of(change)


def _is_about_speaker(tokens: Tokens) -> bool:
    """What follows "forget that" or "forget what I said"."""
    return len(tokens) > 1 and tokens[0].word in ("i", "my", "we", "our", "about")


def _is_foreign(sentence: Tokens) -> bool:
    """Another language can spell English words: German "im" is not "I'm"."""
    present = {token.word for token in sentence if token.tag != "name"}
    return len(present & words("foreign")) > 1 + len(present & words("native"))


def _is_personal(clause: Clause) -> bool:
    """A bare request ("..., gift ideas?") is about one's own affairs too, although it has no "I"."""
    present = {token.word for token in clause.tokens}
    return bool(present & _FIRST_PERSON or (clause.mood == "question" and present & words("request")))


def _answer(prompt: str, sentence: Tokens, setting: list[str]) -> Iterator[Statement]:
    if sentence[-1].word == "?" and len(sentence) < MAX_REPLY and all(token.word != "," for token in sentence):
        return
    if tokens := answered(prompt, sentence):
        signs = signs_of(tokens)
        if margin([*signs, *setting, "answer"]) >= 0:
            yield Statement(tokens, kind_of(tokens, signs))


def _with_implied(stated: list[Statement], implied: list[Statement]) -> list[Statement]:
    """Adds what the sentences take for granted. Such facts replace a frame whose values they all hold."""
    inside = {token.start for statement in implied for token in statement.tokens}
    kept = [one for one in stated if one.requested or not (one.frame and _values_lie_in(one.tokens, inside))]
    said = {token.word for statement in kept for token in statement.tokens}
    for statement in implied:
        telling = {token.word for token in statement.tokens if token.tag in CONTENT and token.start >= 0}
        if not telling <= said:
            said |= telling
            kept.append(statement)
    return kept


def _values_lie_in(tokens: Tokens, offsets: set[int]) -> bool:
    values = [token for token in tokens if token.tag in ("name", "atom", "number")]
    return any(token.tag == "number" for token in values) and all(token.start in offsets for token in values)


def _in_passing(sentence: Tokens, setting: list[str]) -> Iterator[Statement]:
    for statement in implied_statements(sentence):
        signs = signs_of(statement)
        if margin([*signs, *setting, "in passing"]) >= 0:
            yield Statement(statement, kind_of(statement, signs))
