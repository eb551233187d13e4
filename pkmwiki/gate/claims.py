"""Admit a claim, hold it for review, or refuse it with a cause."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pkmwiki.gate import alignment
from pkmwiki.gate.grounding import DERIVED_DATE, derivations_hold, missing_detail, nearby_text
from pkmwiki.gate.quotes import Transcript
from pkmwiki.gate.replies import restates_reply
from pkmwiki.gate.rewording import is_faithful_rewording
from pkmwiki.gate.spelling import is_respelling
from pkmwiki.gate.stance import REACH, Passage, changed_stance, passage
from pkmwiki.gate.surroundings import is_framed
from pkmwiki.gate.words import BREAKS, cased_tokens, content, find, lexicon, tokens
from pkmwiki.language import parse
from pkmwiki.model import GAP, Claim, Conversation, Evidence

MAX_LENGTH = 600  # characters in a model's claim, and in each of its quotes
_FIRST_PERSON = frozenset({"i", "my", "me", "we", "our", "user"})
_ORDERING = frozenset({"you", "your", "ignore", "disregard", "remember", "always", "never", "must", "please"})
_GAP_BEFORE, _GAP_AFTER = re.compile(r"(?:\|\s*|\s{3})\Z"), re.compile(r"\s*\||\s{3}")
_AS_THE_USER = {"you": "i", "your": "my", "yours": "mine", "?": "."}


class Rejection(NamedTuple):
    cause: str
    claim: Claim  # for a playbook, its goal and the evidence at fault


def admit(
    claims: Iterable[Claim], conversation: Conversation | Transcript, *, rule_based: bool = False
) -> tuple[list[Claim], list[Rejection]]:
    """Sort claims into those that the conversation bears out and those that it does not.

    A claim that may be true, but that only a person can judge, is admitted with the standing "proposed".
    `rule_based` is for the offline extractor, which takes its words from the user's own prose by construction:
    it spares the second search for that prose and the word-by-word comparison. Every other check is the same.
    """
    transcript = Transcript.of(conversation)
    admitted, rejected = [], []
    for claim in claims:
        cause = _unfounded(claim, transcript, rule_based) or _overstated(claim, transcript)
        if not cause and not rule_based:
            cause = _unfaithful(claim, transcript)
        if cause and cause != alignment.REWORDED:
            rejected.append(Rejection(cause, claim))
        elif cause or any(transcript.message(evidence).origin == "memory" for evidence in claim.evidence):
            held = tuple(evidence._replace(standing="proposed") for evidence in claim.evidence)
            admitted.append(claim._replace(evidence=held))
        else:
            admitted.append(claim)
    return admitted, rejected


def _unfounded(claim: Claim, transcript: Transcript, rule_based: bool) -> str:
    """The cause, if a quote is not there, is not the user's own, or lacks a name, number or date of the claim."""
    if not claim.evidence:
        return "no-evidence"
    if GAP in claim.text or "[masked]" in claim.text:
        return "masked-or-forgotten"
    if not rule_based and max(len(claim.text), *(len(evidence.quote) for evidence in claim.evidence)) > MAX_LENGTH:
        return "too-long"
    for evidence in claim.evidence:
        if cause := transcript.misquoted(evidence):
            return cause
    for evidence in claim.evidence:
        if cause := _wrong_voice(claim, evidence, transcript, rule_based):
            return cause
        if not derivations_hold(evidence, transcript.messages, transcript.positions[evidence.message]):
            return "derivation-not-found"
    sources = [evidence.quote for evidence in claim.evidence]
    sources += [words for evidence in claim.evidence for words, _ in evidence.derived]
    return missing_detail(claim.text, [*sources, claim.speaker])


def _wrong_voice(claim: Claim, evidence: Evidence, transcript: Transcript, rule_based: bool) -> str:
    message = transcript.message(evidence)
    if message.origin == "memory":
        return ""
    if message.role == "user" or message.origin == "instructions":
        if message.origin in ("attachment", "injected") or not (rule_based or transcript.is_own_prose(evidence)):
            return "not-the-users-words"
        if claim.speaker.casefold() != message.name.casefold():
            return "wrong-speaker"
        return "quote-cuts-a-word" if transcript.cuts_a_word(evidence) else ""
    if message.role == "tool":
        words = tokens(claim.text)
        speaks = not (_FIRST_PERSON | _ORDERING).isdisjoint(words[:2]) or not {"i", "you"}.isdisjoint(words)
        return "failed-tool-result" if message.is_error else "tool-output" if speaks else ""
    if message.role == "assistant":
        backed = any(
            other.role == "tool" or (other.role == "user" and transcript.confirms(other, evidence))
            for other in claim.evidence
        )
        return "" if backed else "assistants-words"
    return "not-the-users-words"


def _statement(claim: Claim) -> Evidence:
    """The evidence whose wording the claim follows: an assistant's sentence if the user only said yes to it."""
    if len(claim.evidence) == 1:
        return claim.evidence[0]
    words = set(tokens(claim.text))
    return max(claim.evidence, key=lambda evidence: len(words.intersection(tokens(evidence.quote))))


def _as_typed(text: str, evidence: Evidence, transcript: Transcript) -> list[str]:
    """A claim's words, with the typos that it mended put back."""
    for mended, typed in evidence.derived:
        if typed in evidence.quote and is_respelling(mended, typed, transcript.messages):
            text = text.replace(mended, typed)
    return tokens(text)


def _overstated(claim: Claim, transcript: Transcript) -> str:
    """The cause, if the quote's sentence denies, doubts, supposes or asks what the claim states."""
    evidence = _statement(claim)
    text = transcript.message(evidence).text
    if evidence.role == "tool" or not text.startswith(evidence.quote, evidence.offset):
        return ""
    source = passage(text, evidence.offset, evidence.quote)
    if not source.words:
        return "says-nothing"
    return changed_stance(_as_typed(claim.text, evidence, transcript), source, may_ask=evidence.role == "assistant")


def _unfaithful(claim: Claim, transcript: Transcript) -> str:
    """How a model's wording compares with its quote: FAITHFUL, REWORDED, or the cause for which it is refused."""
    evidence = _statement(claim)
    text, position = transcript.message(evidence).text, transcript.positions[evidence.message]
    if not text.startswith(evidence.quote, evidence.offset):
        return alignment.REWORDED
    source, words = passage(text, evidence.offset, evidence.quote), _as_typed(claim.text, evidence, transcript)
    doubtful = any(other.role == "tool" for other in claim.evidence)
    doubtful |= is_framed(text, *_used_part(words, text, evidence))
    if evidence.role == "user" and restates_reply(claim.text, evidence, transcript.messages, position):
        return alignment.REWORDED if doubtful else alignment.FAITHFUL
    if evidence.role == "assistant":
        source = source._replace(words=[_AS_THE_USER.get(word, word) for word in source.words])
        if source.words[:2] == ["do", "i"]:
            source.words[0] = ","
        # A yes answers the last thing said, not all of a long reply.
        doubtful |= len(text[evidence.offset + len(evidence.quote) :].split()) > 4
    context: list[str] = []
    for phrase, _ in evidence.derived:
        derived = tokens(phrase)
        at = find(derived, words)
        if DERIVED_DATE.fullmatch(phrase):
            words = words if at < 0 else words[:at] + words[at + len(derived) :]
        elif at < 0:
            continue  # a mended typo
        elif _is_nearest_referent(derived, evidence, transcript):
            words = [*words[:at], alignment.REFERENT, *words[at + len(derived) :]]
        elif any(find(derived, tokens(turn)) >= 0 for turn in nearby_text(evidence, transcript.messages, position)):
            context += derived
        else:
            return "derivation-not-found"
    brought_in = [word for phrase, _ in evidence.derived for word in tokens(phrase)]
    asked = transcript.messages[position - 1] if position else None
    if asked and asked.role == "assistant" and asked.text.rstrip().endswith("?") and len(source.words) <= 8:
        context += tokens(asked.text[-REACH:])
    verdict = alignment.compare(words, source, context)
    if verdict and evidence.role == "user" and len(words) <= alignment.MAX_WORDS:
        typed = _as_typed(claim.text, evidence, transcript)
        if any(is_faithful_rewording(typed, one, brought_in) for one in (source, _field(text, evidence))):
            verdict = alignment.FAITHFUL
    return verdict or (alignment.REWORDED if doubtful else alignment.FAITHFUL)


def _used_part(words: list[str], text: str, evidence: Evidence) -> tuple[int, int]:
    """The quote without the sentences that the claim takes nothing from, as one of those may take it back."""
    start, end, meant = evidence.offset, evidence.offset + len(evidence.quote), set(content(words))
    used = [one for one in parse(text).sentences_in(start, end) if not meant.isdisjoint(tokens(one.text))]
    return (max(start, used[0].start), min(end, used[-1].end)) if used else (start, end)


def _field(text: str, evidence: Evidence) -> Passage:
    """In a row of notes, a bar or a wide gap next to the quote ends a sentence as a full stop does."""
    start, end = evidence.offset, evidence.offset + len(evidence.quote)
    first = start if _GAP_BEFORE.search(text[max(0, start - 3) : start]) else 0
    last = end if _GAP_AFTER.match(text, end) else len(text)
    return passage(text[first:last], start - first, evidence.quote)


def _is_nearest_referent(phrase: list[str], evidence: Evidence, transcript: Transcript) -> bool:
    """Whether the user wrote the phrase just before the quote, and named nobody else in between."""
    start = max(0, evidence.offset - REACH)
    spans = transcript.own_spans.get(evidence.message, ())
    text = transcript.message(evidence).text
    before = " . ".join(text[max(start, opening) : min(closing, evidence.offset)] for opening, closing in spans)
    spelled = cased_tokens(before)
    lower = [word.lower() for word in spelled]
    at = find(phrase[::-1], lower[::-1])
    if at < 0 or not BREAKS.isdisjoint(phrase) or len(phrase) > 6:
        return False
    function, first = lexicon().function, spelled[len(spelled) - at - len(phrase)]
    if first.islower() and first not in function:
        return False  # neither a name nor "my ..." or "the ..."
    return not any(
        word.lower() in ("my", "our") or (word[0].isupper() and word.lower() not in function)
        for word in spelled[len(spelled) - at :]
    )
