"""Supply the subject that a clause leaves out, or shares with the clause before."""

from pkmwiki.extraction.prose.syntax import BE, NOUN_OPENERS, OWN, SPEAKER, Clause, Syntax, read_syntax, skip_adverbs
from pkmwiki.extraction.prose.tokens import Token, Tokens, at, borrowed, has_phrase, render
from pkmwiki.extraction.prose.values import values_in
from pkmwiki.extraction.prose.vocabulary import words
from pkmwiki.language import parse

_EMBEDDING = frozenset({"to", "that", "if", "who", "which", "how"})


def unspoken_subject(tokens: Tokens, start: int, syntax: Syntax | None, previous: Clause | None) -> str:
    """What a diary style leaves out: "(I) switched banks", "(I've) been running", "(I'm) still unpacking".

    Only the first clause of a sentence, or one that follows such a clause, can lack its subject. Elsewhere a
    participle describes what stands before it: "list them on one line, separated by commas".
    """
    index = skip_adverbs(tokens, start)
    verb, after = at(tokens, index), at(tokens, index + 1)
    opens = previous is None or previous.mood == "fragment"
    if not (opens or (previous and previous.mood == "statement" and previous.lead)):
        return ""
    if after.word in ("me", "us", "by") or verb.word in words("describing"):
        return ""
    if syntax and tokens[syntax.finite].tag == "auxiliary" and syntax.finite > index:
        return ""  # "fried eggs are best"
    if verb.word == "been" or verb.form == "participle":
        return "" if after.word in ("a", "an") else "I've"
    if verb.word == "do":  # "don't drive anymore", but not "don't use tabs"
        return "I" if after.tag == "negation" and any(token.word == "anymore" for token in tokens[index:]) else ""
    if _is_bare_past(tokens, index, syntax) or (verb.word, after.word) == ("had", "to"):
        return "I"
    if syntax:
        return ""
    if opens and _is_news(tokens, index):
        return "I'm"
    if opens and [token.word for token in tokens[start : start + 4]] == ["not", "a", "fan", "of"]:
        return "I'm"
    continuing = index > start and tokens[index - 1].word in ("still", "longer")
    if continuing and verb.form in ("base", "ing"):
        return "I" if verb.form == "base" else "I'm"
    return "I'm" if opens and _is_bare_state(tokens, index) else ""


def _is_news(tokens: Tokens, index: int) -> bool:
    """As in "training with Dana now" and "not going to Peru after all"."""
    end = next((n for n in range(index, len(tokens)) if tokens[n].tag == "mark"), len(tokens))
    clause = tokens[index:end]
    return at(clause, 0).form == "ing" and has_phrase(clause[-2:], "by_now") and bool(values_in(clause))


def _is_bare_state(tokens: Tokens, index: int) -> bool:
    """As in "allergic to nuts", "back in Turku", "down to 80 kg" and "moving in May"."""
    first, second = at(tokens, index), at(tokens, index + 1)
    if first.word in ("up", "down"):
        # Only a weight or a dose is surely the speaker's own. "Down to 4 ms" is not.
        units = {value.unit for value in parse(render(tokens[index : index + 4])).values}
        return second.word == "to" and not units.isdisjoint(words("changes.units.weight", "changes.units.dose"))
    if first.word in words("trait") - words("modifying_trait") or first.word == "back":
        return second.tag in ("preposition", "adverb")
    return first.form == "ing" and first.base in words("change_verb") and second.tag == "preposition"


def _is_bare_past(tokens: Tokens, index: int, syntax: Syntax | None) -> bool:
    """ "sold the car", but not "salted butter" or "fried eggs taste better"."""
    verb, after = at(tokens, index), at(tokens, index + 1)
    event = verb.word == "lost" or (verb.word == "retired" and (after.tag != "word" or after.word == "last"))
    if verb.word in words("trait", "feeling") and not event:
        return False
    moved = after.word in OWN and any(token.word in ("up", "down") for token in tokens[index : index + 6])
    moved = moved or any(token.word in ("yesterday", "ago") for token in tokens[index : index + 12])
    past = verb.form == "past" or verb.word == "quit" or (verb.form == "either" and moved)
    acts = after.tag not in ("word", "mark", "") or after.word in words("particle")
    acts = acts or verb.base in words("change_verb", "shift_verb")
    if verb.word == "got" and after.form == "past":
        return True  # "got promoted"
    adjective = syntax and index < syntax.finite <= index + 2 and after.tag != "number"
    return past and acts and not adjective


def shared_subject(tokens: Tokens, start: int, previous: Clause, link: str) -> Clause | None:
    """A second predicate of the subject before: "I live in Ghent and (I) work from home"."""
    if previous.mood != "statement" or at(tokens, start - 1).word in ("so", ":"):
        return None
    index = skip_adverbs(tokens, start)
    verb, after = at(tokens, index), at(tokens, index + 1)
    if _joins_adjectives(tokens, start):
        return None
    asking = verb.tag == "auxiliary" and (after.tag == "subject" or after.word in ("that", "this"))
    if asking or after.word == "of" or (after.word == "me" and verb.form != "past"):
        return None
    earlier = previous.lead + list(tokens[previous.start : start])
    syntax = read_syntax(earlier)
    lead = _lead(earlier, syntax, verb, after, linked=bool(link)) if syntax else []
    return Clause("statement", start, index, borrowed(lead), link) if lead else None


def _joins_adjectives(tokens: Tokens, start: int) -> bool:
    """Whether the word here is the second adjective of "a skilled and driven welder", and so no verb."""
    first = start - 2
    while at(tokens, first - 1).tag == "adverb":
        first -= 1
    described = at(tokens, start + 1).tag in ("word", "name") and tokens[start].form in ("past", "participle")
    return described and at(tokens, first - 1).word in ("a", "an") and at(tokens, first - 2).word in BE


def _lead(earlier: Tokens, syntax: Syntax, verb: Token, after: Token, linked: bool) -> list[Token]:
    """The words that a verb takes over from the clause before; none if it does not agree with that subject."""
    subject = [token for token in earlier[syntax.subject : syntax.finite] if token.tag not in ("adverb", "negation")]
    subject = [token for token in subject if token.word != "no"]
    embedded = any(token.word in _EMBEDDING for token in earlier[syntax.verb + 1 :])
    if not subject or (embedded and not linked):
        return []
    plain = subject[0].word in SPEAKER | {"they"}
    negated = any(token.tag == "negation" for token in earlier[: syntax.verb + 2])
    complete = after.tag not in ("mark", "conjunction", "")
    if verb.tag == "auxiliary":
        agrees = verb.word not in ("is", "has", "does", "are") if subject[0].word == "i" else linked
        finite = verb.word not in ("be", "been", "being") and not (embedded and verb.word == "do")
        return subject if agrees and finite else []
    if verb.form == "past" and verb.word not in words("describing", "feeling", "trait"):
        lead = [*subject, earlier[syntax.finite]] if syntax.tense == "perfect" and not negated else subject
        return lead if linked or after.tag in (*NOUN_OPENERS, "subject") else []
    if verb.form == "s":
        return subject if not plain and linked and complete and after.tag != "auxiliary" else []
    if verb.form in ("base", "either"):
        lifelike = verb.base in words("life_verb", "liking_verb", "wanting_verb", "mental_verb")
        listed = verb.base != "like" and (syntax.base == "be" or verb.base in words("liking_verb"))
        fits = plain and complete and not embedded and syntax.tense not in ("future", "unreal")
        fits = fits and (syntax.tense != "perfect" or verb.base in words("wanting_verb"))
        return subject if fits and lifelike and (linked or listed) else []
    state = verb.word in words("trait") - {"new"} and syntax.base == "be"
    doing = verb.form == "ing" and linked and complete
    doing = doing and verb.base in words("project_verb", "wanting_verb", "mental_verb")
    shares_be = earlier[syntax.finite].word in BE and not negated and not embedded
    return [*subject, earlier[syntax.finite]] if shares_be and (state or doing) else []
