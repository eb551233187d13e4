"""Give an admitted claim the form that the offline extractor's claims have. A model is not asked to count days."""

import re
from collections.abc import Sequence
from itertools import compress, pairwise

from pkmwiki.days import local_date
from pkmwiki.extraction.offline import read_statement
from pkmwiki.extraction.prose.rewriting import as_sentence, name_speaker
from pkmwiki.extraction.prose.syntax import read_syntax
from pkmwiki.extraction.prose.tagger import tagged_sentences
from pkmwiki.extraction.prose.tokens import phrase_at
from pkmwiki.gate.spelling import is_respelling, likeness, looks_alike
from pkmwiki.gate.words import BREAKS, lexicon, tokens
from pkmwiki.language import parse
from pkmwiki.model import Claim, Message
from pkmwiki.ontology import Ontology

_WORD = re.compile(r"\w+(?:['’]\w+)?")


def respelled(text: str, quote: str, messages: Sequence[Message]) -> tuple[str, tuple[tuple[str, str], ...]]:
    """The text with the user's own spelling wherever the gate cannot tell that a typo was mended, and the mends."""
    claimed, typed = list(_WORD.finditer(text)), list(_WORD.finditer(quote))
    ours, theirs = ([word[0].casefold() for word in side] for side in (claimed, typed))
    new, lost = _unshared(text, claimed, theirs), _unshared(quote, typed, ours)
    mends: dict[str, str] = {}
    for _, mended, typo in sorted((-likeness(one, other), one, other) for one in new for other in lost):
        is_free = not any(set(mended.split()) & set(one.split()) or typo == other for one, other in mends.items())
        if is_free and looks_alike(mended, typo) and tokens(mended) != tokens(typo):
            mends[mended] = typo
    kept = {mended: typo for mended, typo in mends.items() if is_respelling(mended, typo, messages)}
    for mended in mends.keys() - kept.keys():
        text = mends[mended].join(re.split(rf"\b{re.escape(mended)}\b", text))
    return text, tuple(kept.items())


def _unshared(text: str, found: Sequence[re.Match[str]], others: Sequence[str]) -> set[str]:
    """The words that the other text lacks, alone and with a neighbour that it lacks too."""
    lacking = [word[0].casefold() not in others for word in found]
    pairs = zip(pairwise(found), pairwise(lacking), strict=True)
    joined = {text[one.start() : other.end()] for (one, other), lacks in pairs if all(lacks)}
    return joined | {word[0] for word in compress(found, lacking)}


def is_statement(text: str, kind: str, *, english: bool) -> bool:
    """False for a greeting or a request, which a model may copy faithfully though it says nothing."""
    words, known = [word for word in tokens(text) if word not in BREAKS], lexicon()
    if len(words) < 2 or known.greeting.issuperset(words):
        return False
    if not english:
        return True
    parts = next(tagged_sentences(text), [])
    asks = (words[0] in known.asking and words[1] not in ("i", "we")) or words[0] in known.auxiliary
    is_standing_order = phrase_at(parts, 0, "standing") or phrase_at(parts, 0, "naming") or words[:2] == ["do", "not"]
    tells = read_syntax(parts) or not {"i", "we", "is", "are"}.isdisjoint(words) or words[0] in ("my", "our")
    return bool(is_standing_order or (not asks and (tells or kind == "preference")))


def finish_wording(claim: Claim, ontology: Ontology, *, english: bool) -> Claim:
    first = claim.text.split()[0]
    text = (first.capitalize() if first.islower() and first.isalpha() else first) + claim.text[len(first) :]
    claim = claim._replace(text=text + "." * (text[-1].isalnum() and " " in text))
    if not english:
        return claim
    read = read_statement(claim.text, claim.evidence[0], ontology, claim.scope)
    claim = _with_dates(claim._replace(valid_from=read.valid_from, valid_until=read.valid_until))
    if claim.speaker:
        words = [token for sentence in tagged_sentences(claim.text) for token in sentence]
        claim = claim._replace(text=as_sentence(name_speaker(words[:-1], claim.speaker)))
    return claim._replace(kind="plan") if claim.valid_until else claim


def _with_dates(claim: Claim) -> Claim:
    """A relative date, such as "next Friday", keeps its words and gains its day."""
    evidence, text = claim.evidence[0], claim.text
    if not evidence.at:
        return claim
    derived = evidence.derived
    for period in reversed(parse(text, "en").dates(local_date(evidence.at), False if claim.valid_until else None)):
        typed = text[period.start : period.end]
        if period.label and period.label not in text and typed.lower() in evidence.quote.lower():
            derived = (*derived, (period.label, typed))
            text = f"{text[: period.end]} ({period.label}){text[period.end :]}"
    return claim._replace(text=text, evidence=(evidence._replace(derived=derived), *claim.evidence[1:]))
