"""Read one user's messages in turn, and pick out the statements worth keeping."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pkmwiki.extraction.prose.answers import answered
from pkmwiki.extraction.prose.clauses import Clause, split_clauses
from pkmwiki.extraction.prose.implied import implied_statements
from pkmwiki.extraction.prose.referents import Referents
from pkmwiki.extraction.prose.shapes import read_shape
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, sentences
from pkmwiki.extraction.prose.wording import MAX_WORDS, look_through, separate, trim
from pkmwiki.extraction.prose.words import is_a, words
from pkmwiki.extraction.prose.worth import kind_of, margin, signs_of

SHORT_MESSAGE = 40


class Statement(NamedTuple):
    tokens: list[Token]
    kind: str
    requested: bool = False  # the user asked for it to be remembered


@dataclass(slots=True)
class Reader:
    referents: Referents = field(default_factory=Referents)

    def read(self, text: str, spans: list[tuple[int, int]], setting: list[str], prompt: str = "") -> list[Statement]:
        """`setting` holds signs of the whole message, and `prompt` is what the assistant said just before it."""
        parsed = [sentence for start, end in spans for sentence in sentences(text, start, end)]
        clauses = [clause for sentence in parsed for clause in split_clauses(sentence) if clause.tokens]
        setting = [*setting, *_message_signs(parsed, setting)]
        statements = list(_answer(prompt, parsed[0], setting)) if prompt and parsed else []
        for clause in clauses:
            tokens = trim(clause.tokens)
            stated = clause.mood == "statement"
            if stated:
                tokens = self.referents.resolve(look_through(tokens))
            if tokens and len(tokens) <= MAX_WORDS:
                statements += _judge(clause, tokens, setting)
            self.referents.notice(tokens, stated)
        for clause in clauses:
            if clause.mood != "unreal":
                statements += _in_passing(clause.tokens, statements, setting)
        return statements


def _message_signs(parsed: list[list[Token]], setting: list[str]) -> Iterator[str]:
    tokens = [token for sentence in parsed for token in sentence]
    if sum(token.word in words("programming") for token in tokens) > 1 and "technical" not in setting:
        yield "technical"
    elif len(tokens) <= SHORT_MESSAGE and not setting:
        yield "personal"


def _judge(clause: Clause, tokens: list[Token], setting: list[str]) -> Iterator[Statement]:
    telling = sum(token.tag in CONTENT and token.word not in words("vague") for token in tokens)
    if clause.mood == "standing" or (clause.mood == "order" and "instructions" in setting):
        if telling > 1:
            yield Statement(tokens, "identity" if tokens[0].word == "call" else "preference", clause.remember)
    elif clause.mood == "statement" or (clause.mood == "fragment" and not read_shape(tokens)):
        signs = signs_of(tokens)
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


def _in_passing(tokens: Tokens, known: list[Statement], setting: list[str]) -> list[Statement]:
    """What "my ..." takes for granted, unless a statement already says it."""
    found: list[Statement] = []
    for statement in implied_statements(tokens):
        telling = {token.word for token in statement if token.tag in CONTENT and token.start >= 0}
        if any(telling <= {token.word for token in other.tokens} for other in known + found):
            continue
        if margin([*signs_of(statement), *setting, "in passing"]) >= 0 and not is_a(statement[-1].word, "artefact"):
            found.append(Statement(statement, "fact"))
    return found
