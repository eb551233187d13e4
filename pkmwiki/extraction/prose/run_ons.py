"""Find where a clause follows another with no mark or conjunction between them, as in quick typing."""

from itertools import pairwise
from typing import NamedTuple

from pkmwiki.extraction.prose.syntax import NOUN_OPENERS, OWN, SPEAKER, Clause, noun_phrase
from pkmwiki.extraction.prose.tokens import CONTENT, Tokens, at
from pkmwiki.extraction.prose.vocabulary import is_a, words


class Opening(NamedTuple):
    """A clause starts here, whose mood is still to be read."""

    start: int
    link: str


def run_on(tokens: Tokens, index: int, current: Clause, question: bool) -> Clause | Opening | None:
    """`question` says whether the sentence ends in a question mark."""
    if _opens_yes_or_no(tokens, index, current, question):
        return Clause("question", index, index + 2)
    return _to_pass_on(tokens, index, current) or _by_first_word(tokens, index, current)


def _opens_yes_or_no(tokens: Tokens, index: int, current: Clause, question: bool) -> bool:
    """Finds the question in "I have asthma is ibuprofen safe": a whole statement has no place for a second verb."""
    token, after = tokens[index], at(tokens, index + 1)
    if token.word not in words("asking") or token.glued or current.mood != "statement" or index + 2 >= len(tokens):
        return False
    if after.word in ("he", "she", "they", "we") and tokens[index - 1].tag in CONTENT:
        return True
    before = tokens[index - 1]
    if at(current.lead or tokens[current.start :], 0).word not in SPEAKER | OWN:
        return False
    if before.tag not in CONTENT and before.word not in words("recent"):
        return False
    question = question or after.word in ("it", "that", "this")
    if not question and (token.word not in ("is", "are", "does") or at(tokens, current.verb).form == "past"):
        return False
    named = after.tag in ("word", "name") and not after.form and after.word not in words("vague", "feeling", "trait")
    subject = named or after.tag in NOUN_OPENERS or after.word in ("it", "that", "this")
    # Without a question mark, "a" more often opens a complement: "... is a bakery".
    if not subject or (not question and (after.word in ("a", "an") or noun_phrase(tokens, index + 1) < index + 3)):
        return False
    return not _holds_a_clause(tokens[current.verb : index])


def _holds_a_clause(predicate: Tokens) -> bool:
    """As "think the pill", "am sure it" and "have a hunch the dose" do, whose verb is still to come."""
    for before, token in pairwise(predicate):
        if before.base in words("mental_verb", "hearsay_verb", "believing_verb") or before.word in words("feeling"):
            return True
        if (token.word, before.tag) == ("and", "name"):
            continue
        if token.tag in ("subject", "question", "conjunction", "mark") or token.word == "that":
            return True
        opens = token.tag in NOUN_OPENERS or (token.tag == "name" and before.word not in ("called", "named"))
        if opens and before.tag == "word" and before is not predicate[0]:
            return True
    return False


def _to_pass_on(tokens: Tokens, index: int, current: Clause) -> Opening | None:
    """What the user wants told to others is the user's word: "write a bio, and mention that I run a pottery"."""
    if tokens[index].word not in SPEAKER or tokens[index - 1].word != "that" or current.mood == "unreal":
        return None
    start = index - 2 - (at(tokens, index - 2).word in ("him", "her", "them"))
    verb, link = at(tokens, start), at(tokens, start - 1)
    ordered = verb.form in ("base", "either") and link.word in ("", ",", "and", "also", "please")
    if current.mood == "statement" or verb.base not in words("conveying_verb"):
        return None
    if any(is_a(token.word, "fiction") for token in tokens[:start]):
        return None
    if ordered or (verb.form == "ing" and is_a(link.word, "document")):
        return Opening(index, "given")
    return None


def _by_first_word(tokens: Tokens, index: int, current: Clause) -> Clause | Opening | None:
    token, before, after = tokens[index], tokens[index - 1], at(tokens, index + 1)
    if token.tag in CONTENT:
        wanted = token.word == "please" or (token.word in words("request_verb") and after.text == "me")
        order = Clause("order", index, index + (after.tag != "mark"))
        return order if wanted and token.form != "s" and before.tag in CONTENT else None
    if before.tag not in CONTENT and before.tag != "adverb":
        return None
    if token.tag == "question" and current.mood != "question":
        inverted = any(word.tag == "auxiliary" for word in tokens[index + 1 : index + 3]) and after.tag != "subject"
        if inverted and token.word in ("how", "what", "why") and before.base not in words("mental_verb"):
            return Clause("question", index, index + 2)
    elif token.tag == "auxiliary" and after.tag == "subject" and current.mood != "question":
        if after.word in ("you", "i", "there") or (after.word == "it" and token.word in ("is", "does")):
            return Clause("question", index, index + 2)
    elif token.word == "i" and current.mood in ("statement", "fragment") and not before.form:
        # "Terms I'm unfamiliar with" goes on with the noun before it, so "I'm" must be followed by a description.
        third = at(tokens, index + 2)
        describes = third.tag != "word" or third.form == "ing" or third.word in words("trait", "feeling")
        opens = after.word in ("need", "want", "would", "have", "live", "work") or (after.word == "am" and describes)
        modified = any(word.word in ("the", "all", "every", "any") for word in tokens[max(0, index - 4) : index])
        if opens and not modified and before.word not in words("vague", "feeling", "period", "artefact"):
            return Opening(index, "")
    return None
