"""Supply the subject that a clause leaves out, or shares with the clause before."""

from pkmwiki.extraction.prose.shapes import (
    BE,
    HAVE,
    NOUN_OPENERS,
    OWN,
    SPEAKER,
    Clause,
    Shape,
    read_shape,
    skip_adverbs,
)
from pkmwiki.extraction.prose.tokens import Token, Tokens, at, borrowed
from pkmwiki.extraction.prose.words import words


def unspoken_subject(tokens: Tokens, start: int, shape: Shape | None, previous: Clause | None) -> str:
    """What a diary style leaves out: "(I) switched banks", "(I've) been running", "(I'm) still unpacking"."""
    index = skip_adverbs(tokens, start)
    verb, after = at(tokens, index), at(tokens, index + 1)
    if previous and previous.mood not in ("fragment", "question") and not at(previous.lead, 0).word:
        listing = verb.form == "ing" or after.word in ("by", "in", "on", "at", "for", "with", "to", "from")
        if listing or verb.word in words("trait") or previous.mood == "order":
            return ""
    introduced = at(tokens, start - 1).word == "currently" or at(tokens, start - 2).word in ("background", "myself")
    if introduced and previous is None and not shape and (verb.word in ("a", "an") or verb.word in words("trait")):
        return "I'm"
    if verb.word in words("describing") or (shape and tokens[shape.finite].tag == "auxiliary" and shape.finite > index):
        return ""
    if verb.word == "been" or (verb.form == "participle" and after.word != "by"):
        return "I've" if after.word not in ("a", "an") else ""
    if verb.word in ("am", "have", "had", "did", "was") or (verb.word == "do" and after.tag == "negation"):
        wishing = verb.word == "have" and after.word == "a" and at(tokens, index + 2).word in words("vague")
        stated = (verb.word != "do" and not wishing) or any(
            token.word == "anymore" for token in tokens[index : index + 10]
        )
        return "I" if stated else ""
    if verb.word in words("trait") - {"new", "gluten", "lactose", "remote", "experienced"} and not shape:
        predicate = after.tag in ("preposition", "adverb") or after.word in ("here", ",") or index > start
        return "" if not predicate else "I" if verb.word == "retired" else "I'm"
    if verb.word in words("feeling") and verb.word != "lost":
        return "I'm" if verb.word in ("back", "done") and after.tag == "preposition" else ""
    moved = verb.form == "either" and after.word in OWN and any(t.word in ("up", "down") for t in tokens[index:][:6])
    if verb.form == "past" or verb.word == "quit" or moved:
        acts = verb.base in words("change_verb") or after.tag not in ("word", "mark", "")
        alone = not shape or shape.finite > index + 2 or shape.finite <= index or after.tag == "number"
        return "I" if acts and alone and not (previous and previous.mood == "question") else ""
    underway = verb.base in words("project_verb", "change_verb", "liking_verb") or verb.word == "thinking"
    if verb.form == "ing" and not shape and underway:
        heading = any(token.word == ":" for token in tokens[index : index + 4]) or verb.base in ("use", "follow")
        heading = heading or any(t.form == "s" and t.base not in words("belonging") for t in tokens[index + 2 :][:6])
        return "I'm" if not heading and (previous is None or previous.mood == "fragment") else ""
    if verb.word in ("down", "up") and after.word == "to" and at(tokens, index + 2).tag == "number":
        return "I'm" if previous is None else ""
    if index > start and tokens[index - 1].word in ("still", "longer", "not") and after.word != "?" and not shape:
        negated = tokens[index - 1].word == "not"
        return "" if negated and verb.form != "ing" else "I" if verb.form == "base" else "I'm"
    return ""


def shared_subject(tokens: Tokens, start: int, previous: Clause, link: str) -> Clause | None:
    """A second predicate of the subject before: "I live in Ghent and (I) work from home"."""
    if previous.mood != "statement" or at(tokens, start - 1).word in ("so", ":"):
        return None
    earlier = previous.lead + list(tokens[previous.start : start])
    shape = read_shape(earlier)
    index = skip_adverbs(tokens, start)
    verb, after = at(tokens, index), at(tokens, index + 1)
    if not shape or (verb.tag == "auxiliary" and after.tag == "subject") or after.word in ("me", "of"):
        return None
    subject, finite, main = earlier[shape.subject : shape.finite], earlier[shape.finite], earlier[shape.verb]
    subject = [token for token in subject if token.tag not in ("adverb", "negation") and token.word != "no"]
    if not subject:
        return None
    plain = subject[0].word in SPEAKER | {"they"}
    within = any(token.word in ("to", "that", "if", "who", "which", "how") for token in earlier[shape.verb + 1 :])
    if within and not link:
        return None
    helpers = [token for token in earlier[shape.finite : shape.verb + 1] if token.tag == "auxiliary"]
    negated = any(token.tag == "negation" for token in earlier[: shape.verb + 2])
    lead: list[Token] | None = None
    if verb.tag == "auxiliary":
        agrees = verb.word not in ("is", "has", "does", "are") if subject[0].word == "i" else link == "joining"
        lead = (
            subject
            if agrees and verb.word not in ("be", "been", "being") and not (within and verb.word == "do")
            else None
        )
    elif verb.form == "past" and verb.word not in words("describing", "feeling", "trait"):
        if link or after.tag in (*NOUN_OPENERS, "subject"):
            lead = subject + (helpers if shape.tense == "perfect" and not negated else [])
    elif verb.form == "s":
        lead = subject if not plain and link and after.tag not in ("mark", "", "auxiliary") else None
    elif verb.form in ("base", "either") and plain and not within and shape.tense in ("present", "ongoing", "past"):
        lifelike = verb.base in words("life_verb", "liking_verb", "wanting_verb", "mental_verb")
        lifelike = lifelike and (bool(link) or shape.base == "be" or verb.base in words("liking_verb") - {"like"})
        lead = subject if lifelike and after.tag not in ("mark", "", "conjunction") else None
    elif finite.word in BE and not negated and not within:
        state = verb.word in words("trait") and verb.word != "new" and main.word in BE
        doing = verb.form == "ing" and link and verb.base in words("project_verb", "wanting_verb", "mental_verb")
        lead = [*subject, finite] if state or (doing and after.tag not in ("mark", "")) else None
    if lead is None or (verb.word in HAVE and within and after.word == "it"):
        return None
    return Clause("statement", start, index, borrowed(lead), link)
