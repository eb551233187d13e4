"""Find the claims in a conversation, with no model."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import groupby

from pkmwiki.days import local_date
from pkmwiki.extraction.change_cues import mark_changes
from pkmwiki.extraction.evidence import cite
from pkmwiki.extraction.mentions import annotate
from pkmwiki.extraction.pastes import holds_code
from pkmwiki.extraction.prose.dates import find_dates
from pkmwiki.extraction.prose.reader import Reader, Statement
from pkmwiki.extraction.prose.shapes import read_shape
from pkmwiki.extraction.prose.tokens import Token, Tokens, at, phrase_at, render, sentences
from pkmwiki.extraction.prose.wording import as_sentence, name_speaker, with_owner, without_filler
from pkmwiki.extraction.prose.words import words
from pkmwiki.extraction.prose.worth import kind_of, signs_of
from pkmwiki.extraction.voice import own_spans
from pkmwiki.model import GAP, Claim, Conversation, Evidence, Message
from pkmwiki.ontology import Ontology

# A pronoun may stand for something this many messages back.
PRONOUN_REACH = 2
MAX_NOTE = 600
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
    tokens = [token for sentence in sentences(wording) for token in sentence]
    start = phrase_at(tokens, 0, "remember")
    if start and "to" not in (tokens[start - 1].word, at(tokens, start).word):
        tokens = tokens[next((n for n in range(start, len(tokens)) if tokens[n].word not in ",:-"), 0) :]
        cut = wording[tokens[0].start :]
        wording = cut[0].upper() + cut[1:] if tokens[0].text.isalpha() and tokens[0].text.islower() else cut
    standing = phrase_at(tokens, 0, "standing")
    kind = "preference" if standing else kind_of(tokens, signs_of(tokens))
    claim = _with_validity(Claim(wording, (evidence,), kind, scope), tokens)
    return mark_changes(annotate(claim, ontology, text), text)


def _draft_claims(conversation: Conversation) -> Iterator[tuple[Message, Claim]]:
    spans = own_spans(conversation)
    only_requested = conversation.policy == "when-asked"
    agent = any(message.tool_calls for message in conversation.messages) and bool(conversation.project)
    reader, last_read, prompt = Reader(), 0, ""
    for position, message in enumerate(conversation.messages):
        evidence = cite(conversation, position, "")
        if message.origin == "memory" and not only_requested:
            yield from ((message, claim) for claim in _notes(message, evidence, conversation.scope))
        elif message.role == "user" and spans.get(message.id):
            if position - last_read > PRONOUN_REACH or message.name != conversation.messages[last_read].name:
                reader = Reader()
            last_read = position
            signs = {"technical": holds_code(message.text), "coding agent": agent, "instructions": bool(message.origin)}
            setting = [sign for sign, holds in signs.items() if holds]
            for statement in reader.read(message.text, spans[message.id], setting, prompt):
                if statement.requested or not only_requested:
                    claim = _write_claim(statement, message, evidence, conversation.scope)
                    yield from ((message, claim),) if claim else ()
        if message.role in ("user", "assistant") and not message.origin:
            prompt = message.text if message.role == "assistant" else ""


def _notes(message: Message, evidence: Evidence, scope: str) -> Iterator[Claim]:
    """What an assistant noted about the user waits for the user's review, an entry a claim."""
    for line in _NOTE.finditer(message.text):
        entry = line[1].rstrip()
        if entry.startswith("#") or entry.endswith((":", "**")) or not any(letter.isalpha() for letter in entry):
            continue
        parts = [(line.start(1), entry)]
        if len(entry) > MAX_NOTE // 2:
            found = sentences(message.text, *line.span(1))
            parts = [(tokens[0].start, message.text[tokens[0].start : tokens[-1].end]) for tokens in found]
        for offset, quote in parts:
            if len(quote) <= MAX_NOTE:
                yield Claim(quote, (evidence._replace(quote=quote, offset=offset, standing="proposed"),), scope=scope)


def _write_claim(statement: Statement, message: Message, evidence: Evidence, scope: str) -> Claim | None:
    quoted = [token for token in statement.tokens if token.start >= 0]
    tokens = without_filler(statement.tokens)
    if not quoted or len(tokens) < 2:
        return None
    start, end = min(token.start for token in quoted), max(token.end for token in quoted)
    claim = _with_validity(Claim("", (evidence,), statement.kind, scope, message.name), tokens)
    if claim.kind != "preference":  # the "tomorrow" of a standing order is every tomorrow
        tokens = _with_dates(tokens, _day_of(evidence))
    tokens = with_owner(tokens)
    if message.name:
        tokens = name_speaker(tokens, message.name)
    derived = tuple((render(group), source) for source, group in groupby(tokens, lambda token: token.source) if source)
    evidence = evidence._replace(quote=message.text[start:end], offset=start, derived=derived)
    return claim._replace(text=as_sentence(tokens), evidence=(evidence,))


def _day_of(evidence: Evidence) -> date | None:
    return local_date(evidence.at) if evidence.at else None


def _is_past(tokens: Tokens) -> bool:
    shape = read_shape(tokens)
    return bool(shape and shape.tense in ("past", "perfect") and shape.base not in words("scheduling_verb"))


def _with_dates(tokens: list[Token], said_on: date | None) -> list[Token]:
    """ "next Friday" keeps its words and gains its date."""
    result = list(tokens)
    for found in reversed(list(find_dates(tokens, said_on, _is_past(tokens)))) if said_on else ():
        if found.label:
            source = render(tokens[found.start : found.end])
            label = Token(found.label, found.label, "aside", glued=True, source=source)
            bracket = Token("(", "(", "mark")
            result[found.end : found.end] = [bracket, label, replace(bracket, text=")", glued=True)]
    return result


def _with_validity(claim: Claim, tokens: Tokens) -> Claim:
    """A statement about a day to come is a plan, which holds until that day."""
    said_on = _day_of(claim.evidence[0])
    if not said_on or claim.kind == "preference" or any(token.word in words("habit", "yearly") for token in tokens):
        return claim
    since = [index + 1 for index, token in enumerate(tokens) if token.word in ("since", "from", "starting")]
    looks_back = _is_past(tokens) or any(token.word == "since" for token in tokens)
    for found in find_dates(tokens, said_on, looks_back):
        if found.start in since and not any(token.word in ("to", "until") for token in tokens[found.end :]):
            claim = claim._replace(valid_from=found.first.isoformat())
        elif not looks_back and found.last >= said_on and claim.kind != "identity":
            claim = claim._replace(kind="plan", valid_until=max(found.last.isoformat(), claim.valid_until or ""))
    return claim
