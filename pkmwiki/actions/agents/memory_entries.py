"""Turn what someone asked to have remembered into the data of ledger entries, one for each fact."""

import re
from typing import Any

from pkmwiki import gate
from pkmwiki.days import today
from pkmwiki.extraction.change_cues import mark_changes
from pkmwiki.extraction.offline import extract_claims, read_statement
from pkmwiki.language import Span, parse
from pkmwiki.model import USER, Claim, Conversation, Evidence, Message
from pkmwiki.ontology import Ontology
from pkmwiki.text import normalise, timestamp

Fact = dict[str, Any]
_JOINING_WORDS = frozenset({"and", "also", "he", "she", "it", "they", "his", "her", "its", "their"})
_NEW_SUBJECTS = frozenset({"i", "my", "we", "our", "the"})
_UNNAMED = re.compile(r"(?:He|She|It|They|His|Her|Its|Their)\b")
_FORGET = re.compile(r"(?:please,? )?forget (?:that|about|what|everything|my|the)\b", re.IGNORECASE)
_AGREEING = (_JOINING_WORDS - {"it", "its", "also"}) | {"but", "or", "him", "them", "user"}
# Only verbs that are seldom nouns, since "User reports go to Slack" is not about the user.
_VERBS = {"is": "am", "isn't": "am not", "has": "have", "hasn't": "haven't", "does": "do", "doesn't": "don't"}
_VERBS |= {f"{verb}s": verb for verb in ("live", "work", "own", "use", "speak", "play", "drive", "eat", "want")}
_VERBS |= {f"{verb}s": verb for verb in ("like", "love", "enjoy", "prefer", "dislike", "hate")}
_VERBS |= {verb: verb for verb in ("was", "moved", "switched", "decided", "can", "can't", "will")}


def facts_in(text: str, ontology: Ontology) -> list[Fact]:
    """Several facts become several claims, so that correcting one leaves the rest. No word may be lost for it."""
    whole = _read(text, text, ontology).text
    claims = extract_claims(_as_chat(whole), ontology)
    kept = {word for claim in claims for word in normalise(claim.text).split()}
    is_lossless = (kept | _JOINING_WORDS).issuperset(normalise(whole).split())
    if is_lossless and (len(claims) > 1 or any(claim.evidence[0].derived for claim in claims)):
        return [_fact(claim) for claim in claims]
    parts = _separate_parts(text)
    if len(parts) > 1 and all(len(part.split()) > 2 and part.endswith((".", "!")) for part in parts):
        return [fact for part in parts for fact in facts_in(part, ontology)]
    return [_with_dates(" ".join(text.split()))]


def _separate_parts(text: str) -> list[str]:
    """Cut before each sentence that opens a line or has a subject of its own. "She is 5" stays with the one before."""
    parts: list[Span] = []
    for sentence in parse(text).sentences:
        opens_line = bool(parts) and "\n" in text[parts[-1].end : sentence.start]
        is_apart = sentence.text[0].isupper() and (opens_line or sentence.words[0] in _NEW_SUBJECTS)
        parts.append(sentence if is_apart or not parts else sentence.doc.span(parts.pop().start, sentence.end))
    return [part.text for part in parts]


def _with_dates(text: str) -> Fact:
    """A jotting such as "Dentist tomorrow" is no sentence to extraction, but it needs its date as much."""
    dated, derived = text, list[tuple[str, str]]()
    for period in reversed(parse(text).dates(today())):
        if period.label and not text[period.end :].startswith(" ("):
            dated = f"{dated[: period.end]} ({period.label}){dated[period.end :]}"
            derived.insert(0, (period.label, text[period.start : period.end]))
    return {"text": dated, "quote": text, "derived": tuple(derived)} if derived else {"text": text}


def asks_to_forget(text: str) -> bool:
    return bool(_FORGET.match(text))


def in_first_person(text: str) -> str:
    """Agents write "The user lives in Oslo", which would never be weighed against "I live in Bergen".

    Text in which more than its opening words would have to change is left as it is.
    """
    owner, _, rest = text.strip().replace("’", "'").removeprefix("The ").removeprefix("the ").partition(" ")
    verb, _, tail = rest.partition(" ")
    if not rest or not _AGREEING.isdisjoint(normalise(rest).split()):
        return text
    if owner.lower() == "user's":
        return f"My {rest}"
    return f"I {_VERBS[verb]} {tail}" if owner.lower() == "user" and tail and verb in _VERBS else text


def quoted_facts(text: str, quote: str, ontology: Ontology) -> list[Fact]:
    """An agent's wording, if the user's words bear it out. Else whatever those words say themselves."""
    claim = _read(text, quote, ontology)
    admitted, _ = gate.admit([claim], _as_chat(quote))
    is_borne_out = normalise(text) == normalise(quote) or (admitted and not admitted[0].evidence[0].standing)
    own_words = [_fact(claim) for claim in extract_claims(_as_chat(quote), ontology)]
    # "She is pregnant" is true to its quote, but only the agent's wording says who.
    own_words = [fact for fact in own_words if not _UNNAMED.match(fact["text"])]
    # "The user lives in Ghent" would not be weighed against "I live in Turku".
    if not is_borne_out or (own_words and normalise(text).startswith("user ")):
        return own_words
    whole = {"quote": quote, "cues": mark_changes(claim, quote).evidence[0].cues}
    # A fact that has a part of the quote to itself can be forgotten without the others.
    return [fact if "quote" in fact and fact["quote"] in quote else fact | whole for fact in facts_in(text, ontology)]


def _as_chat(text: str) -> Conversation:
    return Conversation("said", "remember", messages=(Message("said", "user", text, timestamp()),))


def _read(text: str, quote: str, ontology: Ontology) -> Claim:
    return read_statement(text, Evidence("remember", "said", "said", "user", timestamp(), quote), ontology, USER)


def _fact(claim: Claim) -> Fact:
    said = claim.evidence[0]
    dates = {"valid_from": claim.valid_from, "valid_until": claim.valid_until}
    return {
        "text": claim.text,
        "kind": claim.kind,
        "quote": said.quote,
        "derived": said.derived,
        "cues": said.cues,
    } | dates
