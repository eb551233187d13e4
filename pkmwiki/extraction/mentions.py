"""Find the things that a claim speaks of, and what it says of them in the ontology's terms."""

from pkmwiki.extraction.entities.guessing import Guesser
from pkmwiki.extraction.entities.household import relatives
from pkmwiki.extraction.entities.lexicon import lexicon
from pkmwiki.extraction.entities.names import NameFinder
from pkmwiki.extraction.entities.readings import PropertyReader
from pkmwiki.extraction.entities.roles import RoleReader
from pkmwiki.extraction.entities.sentence import Sentence, Span
from pkmwiki.extraction.entities.unnamed import unnamed_things
from pkmwiki.model import Claim, Mention
from pkmwiki.ontology import CANDIDATE, Ontology
from pkmwiki.scopes import Scope


def annotate(claim: Claim, ontology: Ontology, context: str = "") -> Claim:
    """Fill `mentions` and `reading` from the claim's text. `context` is the message that it came from.

    A word that only its capital speaks for gets the type CANDIDATE: it links to a page of that name, but makes none.
    """
    words, sentence = lexicon(ontology), Sentence(claim.text, claim.speaker, context)
    spans = NameFinder(sentence, words).find()
    described = RoleReader(sentence, words).read(spans)
    guesser = Guesser(sentence, words)
    guesser.guess(spans)
    guesser.withdraw_strangers(spans)
    spans += unnamed_things(sentence, spans, described, words)
    spans += relatives(sentence, spans, words)
    reading = PropertyReader(sentence, spans, words).read(is_plan=claim.kind == "plan")
    mentions = _distinct(spans)
    # A chat names its speakers as the owner's address book does, so "Mum" is the owner's mother.
    if claim.speaker and not Scope.parse(claim.scope).is_peer and (role := words.kin_role(claim.speaker)):
        mentions += (Mention(claim.speaker, "person", role=role, aliases=(f"my {claim.speaker.lower()}",)),)
    return claim._replace(mentions=mentions, reading=reading)


def _distinct(spans: list[Span]) -> tuple[Mention, ...]:
    """Two Sams in one sentence differ by their roles. Otherwise the mention that says most stands for its repeats."""
    kept: dict[str, dict[str, Span]] = {}
    for span in sorted(spans, key=lambda span: (not span.role, not span.type, span.start)):
        namesakes = kept.setdefault(span.name, {})
        if span.role or not namesakes:
            namesakes.setdefault(span.role, span)
    in_order = sorted((span for namesakes in kept.values() for span in namesakes.values()), key=lambda span: span.start)
    return tuple(span.mention(CANDIDATE) for span in in_order)
