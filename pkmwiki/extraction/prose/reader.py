"""Read one user's messages in turn, and pick out the statements worth keeping."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pkmwiki.extraction.prose.clauses import split_clauses
from pkmwiki.extraction.prose.corrections import corrected
from pkmwiki.extraction.prose.presuppositions import presupposed
from pkmwiki.extraction.prose.pronouns import Referents
from pkmwiki.extraction.prose.rewriting import MAX_WORDS, look_through, separate, trim, without_filler
from pkmwiki.extraction.prose.scoring import features_of, kind_of, margin, news_features
from pkmwiki.extraction.prose.syntax import FIRST_PERSON, Clause, noun_phrase, read_syntax
from pkmwiki.extraction.prose.tagger import tag
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, has_phrase
from pkmwiki.extraction.prose.values import values_in
from pkmwiki.extraction.prose.vocabulary import is_a, words
from pkmwiki.language import Span

SHORT_MESSAGE = 32
_MAX_VALUE = 9
_ANCHORS = ("person", "pet", "occasion", "system", "livelihood")
_FRAMES = ("feels", "wants", "thinks", "wants to undertake")
_WAYS_OF_LIFE = ("lives", "has belonging", "has dear")


class Statement(NamedTuple):
    tokens: list[Token]
    kind: str
    requested: bool = False  # the user asked for it to be remembered
    features: tuple[str, ...] = ()  # those that it was scored by; none for an order or a correction
    doubt: str = ""

    @property
    def frame(self) -> bool:
        """Whether it is a feeling or a wish, kept only for the facts inside it."""
        return bool(self.features) and self.features[0] in _FRAMES


@dataclass(slots=True)
class Reader:
    referents: Referents = field(default_factory=Referents)
    known: set[str] = field(default_factory=set)  # the words of the statements kept so far
    introduced: set[str] = field(default_factory=set)  # the names that were given in passing
    last: list[Statement] = field(default_factory=list)  # those of the message before

    def read(self, sentences: Iterable[Span], setting: list[str]) -> list[Statement]:
        """The statements of one message. `setting` holds the features of the message as a whole."""
        parsed = list(filter(None, map(tag, sentences)))
        clauses = [clause for sentence in parsed for clause in split_clauses(sentence) if clause.tokens]
        if not parsed:
            return []
        setting = _message_features(parsed, setting)
        if sum(map(len, parsed)) > SHORT_MESSAGE // 2:
            self.referents.thing = ()  # only a brief follow-up still speaks of the last message's thing
        telling = "short" in setting and len(parsed) < 3 and all(clause.mood != "question" for clause in clauses)
        personal = telling or any(_is_personal(clause) for clause in clauses)
        statements = self._correction(parsed[0])
        if statements and clauses and (clauses[0].mood != "statement" or clauses[0].tokens[0].word in ("it", "i")):
            clauses = clauses[1:]
        implied = [statement for sentence in parsed for statement in _in_passing(sentence, setting)]
        self.introduced.update(token.word for one in implied for token in one.tokens if token.tag == "name")
        for clause in clauses:
            if statements and _gives_new_value(statements[-1], clause.tokens):
                joined = [*statements[-1].tokens, Token(":", ":", "mark", glued=True), *trim(clause.tokens)]
                statements[-1] = statements[-1]._replace(tokens=joined, kind="fact")
                continue
            statements += self._read_clause(clause, [*setting, "follows a fact"] if statements else setting, personal)
        self.last = _with_implied(statements, implied)
        return self.last

    def _read_clause(self, clause: Clause, setting: list[str], personal: bool) -> list[Statement]:
        if clause.mood in ("question", "unreal") or (clause.mood == "order" and "instructions" not in setting):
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
        if clause.mood in ("standing", "order"):
            kind = "identity" if any(token.word == "call" for token in tokens[:3]) else "preference"
            return [Statement(tokens, kind, clause.remember)] if telling > 1 else []
        if not stated and (clause.mood != "fragment" or read_syntax(tokens)):
            return []
        features = features_of(without_filler(tokens))
        requested = clause.remember and stated and telling > 0
        if not requested and (features == ["no verb"] or "asks" in features):
            return []
        around = self._clause_features(clause, tokens, personal, "short" in setting)
        lasting = any(token.word in words("naming") for token in tokens[:3]) or (
            features[0] in _WAYS_OF_LIFE and not values_in(tokens) - {"name"}
        )
        if "calculation" in setting and (lasting or ("new value" in features and "own" in features)):
            setting = []  # "I use Fahrenheit" is no input
        if "coding agent" in setting:
            features = [*features, *_coding_features(clause.tokens, features)]
        if "short" in setting:
            features = [*features, *news_features(clause.tokens, features, personal)]
        scored = (*features, *setting, *around)
        if not requested and margin(scored) < 0:
            return []
        self.known.update(token.word for token in tokens if token.tag in CONTENT)
        return [Statement(part, kind_of(part, features), requested, scored) for part in separate(tokens)]

    def _clause_features(self, clause: Clause, tokens: Tokens, personal: bool, short: bool) -> Iterator[str]:
        present = {token.word for token in tokens if token.tag != "name"}
        if clause.link == "relative":
            yield "aside"
        if any(token.tag == "mark" and token.word in "[]{}=<>" for token in clause.tokens):
            yield "holds code"
        if present & words("change") or has_phrase(tokens, "ending"):
            yield "change word"
        if short and clause.lead and not clause.lead[0].source:
            yield "diary"
        syntax = read_syntax(tokens)
        subject = tokens[syntax.subject : min(noun_phrase(tokens, syntax.subject), syntax.finite)] if syntax else ()
        owner = at(subject, 0).word if at(subject, 1).tag == "genitive" else ""
        is_known = (
            subject and subject[0].word not in ("a", "an") and not self.known.isdisjoint((subject[-1].word, owner))
        )
        if is_known or at(subject, 0).word in self.introduced:
            yield "known subject"
        elif syntax and subject and not any(token.word in FIRST_PERSON for token in tokens[syntax.subject :]):
            if tokens[0].word == "i":
                yield "opinion"  # "I think ..."
            if present & words("recent") or (short and syntax and syntax.tense == "perfect"):
                yield "recent"
            elif not any(is_a(token.word, *_ANCHORS) for token in subject) and not (personal and short):
                yield "unanchored" if personal else "impersonal"

    def _correction(self, sentence: Tokens) -> list[Statement]:
        for earlier in reversed(self.last):
            if tokens := corrected(earlier.tokens, sentence):
                return [Statement(tokens, earlier.kind)]
        return []


def _message_features(parsed: list[list[Token]], setting: list[str]) -> list[str]:
    typed = [token.word for sentence in parsed for token in sentence]
    if not words("calculating").isdisjoint(typed):
        return [*setting, "calculation"]
    jargon = len(words("programming").intersection(typed)) + 2 * (not words("trouble").isdisjoint(typed))
    if jargon > 1 or "technical" in setting:
        return sorted({*setting, "technical", "very technical" if jargon > 2 else "technical"})
    return setting or (["short"] if len(typed) <= SHORT_MESSAGE else [])


def _coding_features(tokens: Tokens, features: list[str]) -> Iterator[str]:
    """In a coding session, how a team works lasts, and how the work stands does not."""
    present, syntax = {token.word for token in tokens}, read_syntax(tokens)
    if (
        syntax
        and tokens[syntax.subject].word == "we"
        and syntax.tense == "present"
        and features[0] in ("lives", "does")
    ):
        yield "convention"
    elif features[0] == "did" or present & words("work_state") or has_phrase(tokens, "for_the_moment"):
        yield "state of the work"


def _gives_new_value(change: Statement, clause: Tokens) -> bool:
    """As the second half of "I changed suppliers, it's Tindle now" does, which is unclear alone."""
    adjacent = 0 < clause[0].start - change.tokens[-1].end <= len(", and ")
    is_value = [token.word for token in clause[:2]] == ["it", "is"] and len(clause) < _MAX_VALUE
    return adjacent and is_value and "changes" in change.features and bool(values_in(clause))


def _is_personal(clause: Clause) -> bool:
    """A bare request ("..., gift ideas?") is about one's own affairs too, although it has no "I"."""
    present = {token.word for token in clause.tokens}
    return bool(present & FIRST_PERSON or (clause.mood == "question" and present & words("request")))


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
    for statement in presupposed(sentence):
        features = features_of(statement)
        if margin([*features, *setting, "in passing"]) >= 0:
            yield Statement(statement, kind_of(statement, features), features=(*features, *setting, "in passing"))
