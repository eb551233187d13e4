"""Supply the subject that a clause leaves out, or shares with the clause before."""

from pkmwiki.extraction.prose.shapes import BE, NOUN_OPENERS, OWN, SPEAKER, Clause, Shape, read_shape, skip_adverbs
from pkmwiki.extraction.prose.tokens import Token, Tokens, at, borrowed
from pkmwiki.extraction.prose.words import words

_EMBEDDING = frozenset({"to", "that", "if", "who", "which", "how"})


def unspoken_subject(tokens: Tokens, start: int, shape: Shape | None, previous: Clause | None) -> str:
    """What a diary style leaves out: "(I) switched banks", "(I've) been running", "(I'm) still unpacking"."""
    index = skip_adverbs(tokens, start)
    verb, after = at(tokens, index), at(tokens, index + 1)
    if after.word in ("me", "us") or (previous and _continues(previous, verb, after)):
        return ""
    if verb.word in words("describing") or (shape and tokens[shape.finite].tag == "auxiliary" and shape.finite > index):
        return ""
    if verb.word == "been" or (verb.form == "participle" and after.word != "by"):
        lasting = any(token.word in ("for", "since") for token in tokens[index + 3 : index + 6])
        return "" if after.word in ("a", "an") and not lasting else "I've"
    if verb.tag == "auxiliary":
        return "I" if _is_bare_auxiliary(tokens, index) else ""
    if _is_bare_past(tokens, index, shape):
        return "" if previous and previous.mood == "question" else "I"
    if not shape and _is_bare_state(tokens, start, index, opens=previous is None or previous.mood == "fragment"):
        return "I'm"
    return "I" if verb.form == "base" and not shape and at(tokens, index - 1).word in ("still", "longer") else ""


def _continues(previous: Clause, verb: Token, after: Token) -> bool:
    """Whether a participle only describes the clause before: "I have a shop, located in Leeds"."""
    if previous.mood in ("fragment", "question") or previous.lead:
        return False
    describes = verb.form == "ing" or verb.word in words("trait") or after.word in words("describing_preposition")
    return describes or previous.mood == "order"


def _is_bare_auxiliary(tokens: Tokens, index: int) -> bool:
    """ "have two cats" and "don't drive anymore", but not "have a nice day" or "don't use tabs"."""
    verb, after = tokens[index], at(tokens, index + 1)
    if verb.word == "do":
        return after.tag == "negation" and any(token.word == "anymore" for token in tokens[index : index + 10])
    wishing = (verb.word, after.word) == ("have", "a") and at(tokens, index + 2).word in words("vague")
    return verb.word in ("am", "have", "had", "did", "was") and not wishing


def _is_bare_past(tokens: Tokens, index: int, shape: Shape | None) -> bool:
    """ "sold the car", but not "salted butter" or "fried eggs taste better"."""
    verb, after = at(tokens, index), at(tokens, index + 1)
    event = verb.word == "lost" or (verb.word == "retired" and (after.tag != "word" or after.word == "last"))
    if verb.word in words("trait", "feeling") and not event:
        return False
    moved = after.word in OWN and any(token.word in ("up", "down") for token in tokens[index : index + 6])
    moved = moved or any(token.word in ("yesterday", "ago") for token in tokens[index : index + 12])
    past = verb.form == "past" or verb.word == "quit" or (verb.form == "either" and moved)
    acts = verb.base in words("change_verb") or after.tag not in ("word", "mark", "") or after.word in words("particle")
    adjective = shape and index < shape.finite <= index + 2 and after.tag != "number"
    return past and acts and not adjective


def _is_bare_state(tokens: Tokens, start: int, index: int, opens: bool) -> bool:
    """ "allergic to nuts", "back in Turku", "moving in May", "down to 82kg", "currently a nurse"."""
    verb, after = at(tokens, index), at(tokens, index + 1)
    introduced = at(tokens, start - 1).word == "currently" or at(tokens, start - 2).word in ("background", "myself")
    if opens and introduced and (verb.word in ("a", "an") or verb.word in words("trait") or verb.form == "ing"):
        return True
    if verb.word in words("trait") - words("modifying_trait"):
        return after.tag in ("preposition", "adverb") or after.word in ("here", ",") or index > start
    if verb.word in words("feeling"):
        return verb.word in ("back", "done") and after.tag == "preposition"
    if verb.word in ("down", "up"):
        return opens and after.word == "to" and at(tokens, index + 2).tag == "number"
    counted = after.tag == "number" and any(token.word in ("now", "days", "lately") for token in tokens[index:][:8])
    if verb.form == "ing" and (counted or verb.base in words("project_verb", "change_verb", "liking_verb") | {"think"}):
        return opens and verb.base not in ("use", "follow") and not _is_heading(tokens, index)
    adverb = tokens[index - 1].word if index > start else ""
    if (adverb, verb.word) == ("not", "a"):
        return opens and any(token.word == "fan" for token in tokens[index : index + 3])
    return verb.form == "ing" if adverb == "not" else adverb in ("still", "longer") and verb.form != "base"


def _is_heading(tokens: Tokens, index: int) -> bool:
    """An -ing word as a label ("Writing style:") or as the subject of a later verb."""
    labelled = any(token.word == ":" for token in tokens[index : index + 4])
    later = tokens[index + 2 : index + 8]
    return labelled or any(token.form == "s" and token.base not in words("belonging") for token in later)


def shared_subject(tokens: Tokens, start: int, previous: Clause, link: str) -> Clause | None:
    """A second predicate of the subject before: "I live in Ghent and (I) work from home"."""
    if previous.mood != "statement" or at(tokens, start - 1).word in ("so", ":"):
        return None
    index = skip_adverbs(tokens, start)
    verb, after = at(tokens, index), at(tokens, index + 1)
    asking = verb.tag == "auxiliary" and (after.tag == "subject" or after.word in ("that", "this"))
    if asking or after.word == "of" or (after.word == "me" and verb.form != "past"):
        return None
    earlier = previous.lead + list(tokens[previous.start : start])
    shape = read_shape(earlier)
    lead = _lead(earlier, shape, verb, after, linked=bool(link)) if shape else []
    return Clause("statement", start, index, borrowed(lead), link) if lead else None


def _lead(earlier: Tokens, shape: Shape, verb: Token, after: Token, linked: bool) -> list[Token]:
    """The words that a verb takes over from the clause before; none if it does not agree with that subject."""
    subject = [token for token in earlier[shape.subject : shape.finite] if token.tag not in ("adverb", "negation")]
    subject = [token for token in subject if token.word != "no"]
    embedded = any(token.word in _EMBEDDING for token in earlier[shape.verb + 1 :])
    if not subject or (embedded and not linked):
        return []
    plain = subject[0].word in SPEAKER | {"they"}
    negated = any(token.tag == "negation" for token in earlier[: shape.verb + 2])
    complete = after.tag not in ("mark", "conjunction", "")
    if verb.tag == "auxiliary":
        agrees = verb.word not in ("is", "has", "does", "are") if subject[0].word == "i" else linked
        finite = verb.word not in ("be", "been", "being") and not (embedded and verb.word == "do")
        return subject if agrees and finite else []
    if verb.form == "past" and verb.word not in words("describing", "feeling", "trait"):
        lead = [*subject, earlier[shape.finite]] if shape.tense == "perfect" and not negated else subject
        next_step = plain and shape.tense == "past" and verb.base in words("stepping_verb")
        return lead if linked or next_step or after.tag in (*NOUN_OPENERS, "subject") else []
    if verb.form == "s":
        return subject if not plain and linked and complete and after.tag != "auxiliary" else []
    if verb.form in ("base", "either"):
        lifelike = verb.base in words("life_verb", "liking_verb", "wanting_verb", "mental_verb")
        listed = verb.base != "like" and (shape.base == "be" or verb.base in words("liking_verb"))
        fits = plain and complete and not embedded and shape.tense not in ("future", "unreal")
        fits = fits and (shape.tense != "perfect" or verb.base in words("wanting_verb"))
        return subject if fits and lifelike and (linked or listed) else []
    state = verb.word in words("trait") - {"new"} and shape.base == "be"
    doing = verb.form == "ing" and linked and complete
    doing = doing and verb.base in words("project_verb", "wanting_verb", "mental_verb")
    shares_be = earlier[shape.finite].word in BE and not negated and not embedded
    return [*subject, earlier[shape.finite]] if shares_be and (state or doing) else []
