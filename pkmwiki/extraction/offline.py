"""Find the claims in a conversation, with no model."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from pkmwiki import language
from pkmwiki.extraction.change_cues import mark_changes
from pkmwiki.extraction.dating import periods_in, with_dates, with_validity
from pkmwiki.extraction.doubts import LONG_MESSAGE, ChatDoubts
from pkmwiki.extraction.evidence import cite
from pkmwiki.extraction.mentions import annotate
from pkmwiki.extraction.pastes import holds_code
from pkmwiki.extraction.prose.reader import Reader, Statement
from pkmwiki.extraction.prose.rewriting import as_sentence, name_speaker, without_filler
from pkmwiki.extraction.prose.scoring import features_of, kind_of
from pkmwiki.extraction.prose.syntax import OWN, SPEAKER
from pkmwiki.extraction.prose.tagger import tagged_sentences
from pkmwiki.extraction.prose.tokens import at, phrase_at, render
from pkmwiki.extraction.prose.vocabulary import given_names, words
from pkmwiki.extraction.spans import Span, sentences_in
from pkmwiki.extraction.voice import own_spans
from pkmwiki.language import ANY_LANGUAGE, conversation_language, guess_language
from pkmwiki.model import GAP, Claim, Conversation, Evidence, Message
from pkmwiki.ontology import Ontology

# A pronoun may stand for something this many messages back.
PRONOUN_REACH = 2
MAX_NOTE = 600
_LANGUAGE_SAMPLE = 200
_PERSONAL = SPEAKER | OWN | {"remember", "mind"}
_NOTE = re.compile(r"^[ \t]*(?:[-*•] +|\d+\. +)?(?:\[[\d-]{10}\]\.? *)?(\S[^\n]*)", re.M)


def extract_claims(conversation: Conversation, ontology: Ontology) -> list[Claim]:
    """Every lasting thing that the users of one conversation said, in the order in which they said it."""
    claims = []
    for message, claim in _draft_claims(conversation):
        if not any(hidden in claim.text or hidden in claim.evidence[0].quote for hidden in (GAP, "[masked]")):
            claims.append(mark_changes(annotate(claim, ontology, message.text), message.text))
    return claims


def read_statement(text: str, evidence: Evidence, ontology: Ontology, scope: str) -> Claim:
    """One claim from a `remember` call or a hand-written bullet, in any language and in the writer's own words."""
    wording = text.strip()
    tokens = [token for sentence in tagged_sentences(wording) for token in sentence]
    start = phrase_at(tokens, 0, "remember")
    if start and "to" not in (tokens[start - 1].word, at(tokens, start).word):
        tokens = tokens[next((n for n in range(start, len(tokens)) if tokens[n].word not in ",:-"), 0) :]
        cut = wording[tokens[0].start :]
        wording = cut[0].upper() + cut[1:] if tokens[0].text.isalpha() and tokens[0].text.islower() else cut
    standing = phrase_at(tokens, 0, "standing")
    kind = "preference" if standing else kind_of(tokens, features_of(tokens))
    claim = with_validity(Claim(wording, (evidence,), kind, scope), tokens, periods_in(tokens, evidence.at))
    return mark_changes(annotate(claim, ontology, text), text)


def _draft_claims(conversation: Conversation) -> Iterator[tuple[Message, Claim]]:
    spans = own_spans(conversation)
    only_requested = conversation.policy == "when-asked"
    has_tools = any(message.tool_calls for message in conversation.messages)
    agent = bool(conversation.project and (has_tools or conversation.folder))
    reader, last_read, doubts = Reader(), 0, ChatDoubts(conversation, spans)
    for position, message in enumerate(conversation.messages):
        if message.origin == "memory" and not only_requested:
            notes = _notes(message, cite(conversation, position, ""), conversation.scope)
            yield from ((message, claim) for claim in notes)
        elif message.role == "user" and spans.get(message.id):
            if position - last_read > PRONOUN_REACH or message.name != conversation.messages[last_read].name:
                reader = Reader()
            last_read = position
            statements = reader.read(_worth_reading(message, spans[message.id]), _setting(message, agent))
            for statement in statements:
                if (only_requested and not statement.requested) or not _is_english(statement, message, conversation):
                    continue
                statement = statement._replace(doubt=doubts.about(statement, position))
                claim = _write_claim(statement, message, cite(conversation, position, ""), conversation.scope)
                if claim and not (agent and statement.doubt):  # in an agent's log, what is doubtful is the task at hand
                    yield message, claim


def _worth_reading(message: Message, spans: list[Span]) -> list[language.Span]:
    """In a long message, a sentence with no "I" or "my" gives nothing that is sure."""
    sentences = list(sentences_in(message.text, spans))
    personal = [one for one in sentences if not _PERSONAL.isdisjoint(one.words)]
    length = sum(end - start for start, end in spans)
    if message.origin or length < LONG_MESSAGE // 2:
        return sentences
    return personal if length > LONG_MESSAGE or not personal else sentences


def _setting(message: Message, agent: bool) -> list[str]:
    """The features that a message gives to each of its statements."""
    features = {
        "technical": holds_code(message.text),
        "coding agent": agent,
        "instructions": bool(message.origin),
        "long": len(message.text) > LONG_MESSAGE,
    }
    return [feature for feature, holds in features.items() if holds]


def _is_english(statement: Statement, message: Message, conversation: Conversation) -> bool:
    """Another language can spell English words: German "im" is not "I'm", nor Dutch "met" the past of "meet"."""
    end = max(token.end for token in statement.tokens)
    passage = message.text[max(0, end - _LANGUAGE_SAMPLE) : end].rpartition("\n")[2]
    if guessed := guess_language(passage) or guess_language(message.text):
        return guessed == "en"
    # The "Los" of Los Angeles and the "Le" of Le Guin are parts of names.
    said = {token.norm for n, token in enumerate(language.tokenize(passage)) if not n or not token.text.istitle()}
    if not said.isdisjoint(words("native")):
        return True
    return said.isdisjoint(_foreign_words()) and conversation_language(conversation) == "en"


@cache
def _foreign_words() -> frozenset[str]:
    """The function words of other languages, without those that are English words or names too."""
    english = words("core.stop", "entities.words.grammar", "entities.words.common", "verb", "belonging")
    names = given_names() | {name.lower() for name in words("names.given.ambiguous")}
    return language.words("core.stop", language=ANY_LANGUAGE) - english - names


def _notes(message: Message, evidence: Evidence, scope: str) -> Iterator[Claim]:
    """What an assistant noted about the user waits for the user's review, an entry a claim."""
    for line in _NOTE.finditer(message.text):
        entry = line[1].rstrip()
        if entry.startswith("#") or entry.endswith((":", "**")) or not any(letter.isalpha() for letter in entry):
            continue
        parts = [(line.start(1), entry)]
        if len(entry) > MAX_NOTE // 2:
            parts = [(one.start, one.text) for one in sentences_in(message.text, [line.span(1)])]
        for offset, quote in parts:
            if len(quote) <= MAX_NOTE:
                yield Claim(quote, (evidence._replace(quote=quote, offset=offset, standing="proposed"),), scope=scope)


def _write_claim(statement: Statement, message: Message, evidence: Evidence, scope: str) -> Claim | None:
    quoted = [token for token in statement.tokens if token.start >= 0]
    tokens = without_filler(statement.tokens)
    if not quoted or len(tokens) < 2:
        return None
    start, end = min(token.start for token in quoted), max(token.end for token in quoted)
    periods = periods_in(tokens, evidence.at)
    claim = with_validity(Claim("", (evidence,), statement.kind, scope, message.name), tokens, periods)
    if claim.kind != "preference":  # the "tomorrow" of a standing order is every tomorrow
        tokens = with_dates(tokens, periods)
    if message.name:
        tokens = name_speaker(tokens, message.name)
    derived = tuple((render(group), source) for source, group in groupby(tokens, lambda token: token.source) if source)
    evidence = evidence._replace(quote=message.text[start:end], offset=start, derived=derived)
    if statement.doubt:
        evidence = evidence._replace(standing="proposed", doubt=statement.doubt)
    return claim._replace(text=as_sentence(tokens), evidence=(evidence,))
