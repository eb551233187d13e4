"""Read one user's messages in turn, and pick out the statements worth keeping."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pkmwiki.extraction.prose.answers import answered
from pkmwiki.extraction.prose.clauses import Clause, split_clauses
from pkmwiki.extraction.prose.corrections import corrected
from pkmwiki.extraction.prose.implied import implied_statements
from pkmwiki.extraction.prose.referents import Referents
from pkmwiki.extraction.prose.shapes import noun_phrase, read_shape
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, sentences
from pkmwiki.extraction.prose.wording import MAX_WORDS, look_through, separate, trim, without_filler
from pkmwiki.extraction.prose.words import is_a, words
from pkmwiki.extraction.prose.worth import kind_of, margin, signs_of

SHORT_MESSAGE = 40
_FIRST_PERSON = frozenset({"i", "me", "my", "we", "us", "our"})


class Statement(NamedTuple):
    tokens: list[Token]
    kind: str
    requested: bool = False  # the user asked for it to be remembered


@dataclass(slots=True)
class Reader:
    referents: Referents = field(default_factory=Referents)
    known: set[str] = field(default_factory=set)  # the nouns of the statements kept so far
    last: list[Statement] = field(default_factory=list)  # those of the latest message that gave any

    def read(self, text: str, spans: list[tuple[int, int]], setting: list[str], prompt: str = "") -> list[Statement]:
        """`setting` holds signs of the whole message, and `prompt` is what the assistant said just before it."""
        parsed = [sentence for start, end in spans for sentence in sentences(text, start, end)]
        clauses = [clause for sentence in parsed for clause in split_clauses(sentence) if clause.tokens]
        setting = [*setting, *_message_signs(parsed, setting)]
        personal = any(token.word in _FIRST_PERSON for clause in clauses for token in clause.tokens)
        statements = list(_answer(prompt, parsed[0], setting)) if prompt and parsed else []
        for clause in clauses:
            tokens = trim(clause.tokens)
            stated = clause.mood == "statement"
            if stated:
                tokens = self.referents.resolve(look_through(tokens))
            if tokens and len(tokens) <= MAX_WORDS:
                kept = list(_judge(clause, tokens, [*setting, *self._clause_signs(clause, tokens, personal)]))
                self.known |= {token.word for statement in kept for token in statement.tokens if token.tag in CONTENT}
                statements += kept
            self.referents.notice(tokens, stated)
        statements += self._correct(parsed, statements)
        said = [{token.word for token in statement.tokens} for statement in statements]
        for sentence in parsed:
            statements += _in_passing(sentence, said, setting)
        self.last = statements or self.last
        return statements

    def _correct(self, parsed: list[list[Token]], statements: list[Statement]) -> list[Statement]:
        """ "Sorry, I meant the 14th" restates what was last said."""
        for earlier in reversed(self.last) if parsed and not statements else ():
            if tokens := corrected(earlier.tokens, parsed[0]):
                return [Statement(tokens, earlier.kind)]
        return []

    def _clause_signs(self, clause: Clause, tokens: Tokens, personal: bool) -> Iterator[str]:
        if clause.link == "relative":
            yield "aside"
        if any(token.word in words("change") for token in tokens):
            yield "change word"
        shape = read_shape(tokens)
        if shape and (subject := tokens[shape.subject : min(noun_phrase(tokens, shape.subject), shape.finite)]):
            if subject[0].word not in ("a", "an") and subject[-1].word in self.known:
                yield "known subject"
            elif not any(token.word in _FIRST_PERSON for token in tokens):
                if any(token.word in words("recent") for token in tokens):
                    yield "recent"
                elif not any(
                    is_a(token.word, "person", "pet", "occasion", "system", "livelihood") for token in subject
                ):
                    yield "unanchored" if personal else "impersonal"


def _message_signs(parsed: list[list[Token]], setting: list[str]) -> Iterator[str]:
    tokens = [token for sentence in parsed for token in sentence]
    if sum(token.word in words("programming") for token in tokens) > 1 and "technical" not in setting:
        yield "technical"
    elif len(tokens) <= SHORT_MESSAGE and not setting:
        yield "short"


def _judge(clause: Clause, tokens: list[Token], setting: list[str]) -> Iterator[Statement]:
    telling = sum(token.tag in CONTENT and token.word not in words("vague") for token in tokens)
    if clause.mood == "standing" or (clause.mood == "order" and "instructions" in setting):
        if telling > 1:
            yield Statement(tokens, "identity" if tokens[0].word == "call" else "preference", clause.remember)
    elif clause.mood == "statement" or (clause.mood == "fragment" and not read_shape(tokens)):
        signs = signs_of(without_filler(tokens))
        requested = clause.remember and clause.mood == "statement" and telling > 0
        if requested or margin([*signs, *setting]) >= 0:
            yield from (Statement(part, kind_of(part, signs), requested) for part in separate(tokens))


def _answer(prompt: str, sentence: Tokens, setting: list[str]) -> Iterator[Statement]:
    end = next((index for index, token in enumerate(sentence) if token.tag == "mark"), len(sentence))
    if end < len(sentence) and sentence[end].word == "?":
        return
    if any(token.word in ("but", "not", "actually") for token in sentence[end:]):
        return
    if tokens := answered(prompt, sentence[:end]):
        signs = signs_of(tokens)
        if margin([*signs, *setting, "answer"]) >= 0:
            yield Statement(tokens, kind_of(tokens, signs))


def _in_passing(sentence: Tokens, said: list[set[str]], setting: list[str]) -> Iterator[Statement]:
    """What a sentence takes for granted, unless a statement already says it. `said` holds each statement's words."""
    for statement in implied_statements(sentence):
        telling = {token.word for token in statement if token.tag in CONTENT and token.start >= 0}
        signs = signs_of(statement)
        if not any(telling <= other for other in said) and margin([*signs, *setting, "in passing"]) >= 0:
            said.append(telling)
            yield Statement(statement, kind_of(statement, signs))
