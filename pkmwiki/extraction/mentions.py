"""Find the things that a claim speaks of, and what it says of them in the ontology's terms."""

from pkmwiki.extraction.things.guessing import guess_types
from pkmwiki.extraction.things.lexicon import is_hasty, lexicon
from pkmwiki.extraction.things.names import find_names
from pkmwiki.extraction.things.readings import Reader
from pkmwiki.extraction.things.roles import own_things, read_roles
from pkmwiki.extraction.things.sentence import Sentence
from pkmwiki.model import Claim, Mention
from pkmwiki.ontology import CANDIDATE, Ontology


def annotate(claim: Claim, ontology: Ontology, context: str = "") -> Claim:
    """Fill `mentions` and `reading` from the claim's text. `context` is the message that it came from.

    A word that only its capital speaks for gets the type CANDIDATE: it links to a page of that name, but makes none.
    """
    words, sentence = lexicon(ontology), Sentence(claim.text)
    spans = find_names(sentence, words, is_hasty(sentence, context))
    described = read_roles(sentence, spans, words)
    guess_types(sentence, spans, words)
    spans += own_things(sentence, spans, described, words)
    reading = Reader(sentence, spans, words).read(is_plan=claim.kind == "plan")
    mentions: dict[tuple[str, str], Mention] = {}
    # Two Sams in one sentence differ by their roles. Otherwise the mention that says most stands for its repeats.
    for span in sorted(spans, key=lambda span: (not span.role, not span.type, span.start)):
        is_repeat = not span.role and any(name == span.name for name, _ in mentions)
        is_noise = not span.type and span.name not in reading and (span.name.isupper() and len(span.name) < 3)
        if not is_repeat and not is_noise:
            mentions.setdefault((span.name, span.role), span.mention(CANDIDATE))
    return claim._replace(mentions=tuple(mentions.values()), reading=reading)
