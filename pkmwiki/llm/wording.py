"""Give an admitted claim the form that the offline extractor's claims have. A model is not asked to count days."""

from pkmwiki.days import local_date
from pkmwiki.extraction.offline import read_statement
from pkmwiki.extraction.prose.rewriting import as_sentence, name_speaker
from pkmwiki.extraction.prose.syntax import read_syntax
from pkmwiki.extraction.prose.tagger import tagged_sentences
from pkmwiki.extraction.prose.tokens import phrase_at
from pkmwiki.gate.words import BREAKS, is_english, lexicon, tokens
from pkmwiki.language import parse
from pkmwiki.model import Claim
from pkmwiki.ontology import Ontology


def is_statement(text: str) -> bool:
    """False for a greeting or a request, which a model may copy faithfully though it says nothing."""
    words, known = [word for word in tokens(text) if word not in BREAKS], lexicon()
    if len(words) < 2 or known.greeting.issuperset(words):
        return False
    if not is_english(words):
        return True
    parts = next(tagged_sentences(text), [])
    asks = words[0] in known.asking or words[0] in known.auxiliary
    is_standing_order = phrase_at(parts, 0, "standing") or phrase_at(parts, 0, "naming") or words[:2] == ["do", "not"]
    return bool(is_standing_order or (not asks and (read_syntax(parts) or "i" in words or "we" in words)))


def finish_wording(claim: Claim, ontology: Ontology) -> Claim:
    first = claim.text.split()[0]
    text = (first.capitalize() if first.islower() and first.isalpha() else first) + claim.text[len(first) :]
    claim = claim._replace(text=text + "." * (text[-1].isalnum() and " " in text))
    if not is_english(tokens(text)):
        return claim
    read = read_statement(claim.text, claim.evidence[0], ontology, claim.scope)
    claim = _with_dates(claim._replace(valid_from=read.valid_from, valid_until=read.valid_until))
    if claim.speaker:
        words = [token for sentence in tagged_sentences(claim.text) for token in sentence]
        claim = claim._replace(text=as_sentence(name_speaker(words[:-1], claim.speaker)))
    return claim._replace(kind="plan") if claim.valid_until else claim


def _with_dates(claim: Claim) -> Claim:
    """ "next Friday" keeps its words and gains its date."""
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
