"""Make a clause read well alone: no filler, no trailing commentary, one fact, and a name for its speaker."""

from collections.abc import Iterator
from dataclasses import replace

from pkmwiki.extraction.prose.syntax import BE, OWN, Syntax, noun_phrase, read_syntax, skip_adverbs
from pkmwiki.extraction.prose.tagger import supplied
from pkmwiki.extraction.prose.tokens import (
    CONTENT,
    Token,
    Tokens,
    at,
    borrowed,
    first_words,
    phrase_at,
    render,
)
from pkmwiki.extraction.prose.values import is_date, values_in
from pkmwiki.extraction.prose.vocabulary import is_a, past_tense, third_person, words

LONG_CLAUSE = 14
MAX_WORDS = 45
_FIRST_EMOJI = "\u2600"
_CLOSING = frozenset(".,;:!?-–—…")
_THIRD_PERSON = {"am": "is", "have": "has", "do": "does"}
_LATER_PRONOUNS = {"i": "they", "me": "them", "my": "their", "mine": "theirs", "myself": "themselves"}
_LATER_PRONOUNS |= {"we": "they", "us": "them", "our": "their", "ours": "theirs", "ourselves": "themselves"}


def trim(tokens: Tokens) -> list[Token]:
    """Without closing marks, emphasis, and a closing remark that holds no name or figure. Other symbols stay."""
    kept = _strip_end(list(_without_emphasis(tokens)))
    syntax = read_syntax(kept)
    for index in range(syntax.verb + 2, len(kept) - 1) if syntax else ():
        if _opens_remark(kept, index) and values_in(kept[index:]) <= {"acronym"}:
            return _strip_end(kept[:index])
    return kept


def _without_emphasis(tokens: Tokens) -> Iterator[Token]:
    """Drops emoji and the asterisks around a word. A lone asterisk, as in "*.ts", means something."""
    paired = sum(token.word == "*" for token in tokens) % 2 == 0
    spaced = False
    for token in tokens:
        is_emoji = token.tag == "mark" and token.word >= _FIRST_EMOJI
        if is_emoji or (paired and token.word == "*"):
            spaced = spaced or not token.glued or is_emoji
        else:
            yield replace(token, glued=False) if spaced else token
            spaced = False


def _opens_remark(tokens: Tokens, index: int) -> bool:
    """As in "..., especially in winter" and "... so nothing baked please"."""
    token, after = tokens[index], tokens[index + 1]
    if tokens[index - 1].tag not in (*CONTENT, "aside", "adverb"):
        return False
    if token.word in (",", "-", "–", "—"):
        return after.word in words("commenting") or (after.word, at(tokens, index + 2).word) == ("you", "know")
    return token.word == "so" and after.word in words("remarking")


def _strip_end(tokens: list[Token]) -> list[Token]:
    while tokens and (tokens[-1].tag == "conjunction" or _CLOSING.issuperset(tokens[-1].word)):
        tokens = tokens[:-1]
    return tokens


def without_filler(tokens: Tokens) -> list[Token]:
    kept: list[Token] = []
    index, openers = 0, first_words("filler") | {"kind", "sort"}
    while index < len(tokens):
        token = tokens[index]
        suspect = token.tag in ("adverb", "mark") or token.word in openers
        length = _filler_length(tokens, index) if suspect else 0
        if not length:
            kept.append(token)
        index += length or 1
    for length in (3, 2, 1):
        kept = _strip_end(kept)
        if len(kept) > length + 1 and phrase_at(kept, len(kept) - length, "trailer") == length:
            kept = kept[:-length] if kept[-length - 1].word not in BE else kept
    return _strip_end(kept)


def _filler_length(tokens: Tokens, index: int) -> int:
    token = tokens[index]
    match token.word:
        case "now" if at(tokens, index - 1).tag == "preposition" or at(tokens, index + 1).word == "that":
            return 0
        case "really":
            return int(at(tokens, index - 1).tag != "negation")
        case "just":
            after = at(tokens, index + 1)
            return int(after.form in ("past", "participle", "either") or after.word == "had")
        case "kind" | "sort" if at(tokens, index + 1).word == "of":
            return 2 * (at(tokens, index + 2).word in words("feeling"))
        case ",":  # ", you know,"
            length = phrase_at(tokens, index + 1, "trailer")
            return length + 1 if length and at(tokens, index + length + 1).word == "," else 0
    return phrase_at(tokens, index, "filler") if token.tag != "name" else 0


def look_through(tokens: list[Token]) -> list[Token]:
    """The fact inside "I'm glad that I passed", which is lasting although the feeling is not."""
    syntax = read_syntax(tokens)
    if not syntax or tokens[syntax.subject].word != "i" or syntax.base not in ("be", "feel"):
        return tokens
    index = syntax.verb + 1
    while at(tokens, index).tag == "adverb" or at(tokens, index).word in ("so", "a", "bit", "little", "more"):
        index += 1
    if any(token.tag == "negation" for token in tokens[:index]):
        return tokens
    if syntax.base == "be" and at(tokens, index).word not in words("feeling"):
        return tokens
    link, rest = at(tokens, index + 1).word, tokens[index + 2 :]
    if at(rest, 0).form == "ing" and (link == "after" or (link == "about" and at(rest, 1).word == "that")):
        return _happened(rest) or tokens
    start = index + 1 + (link == "that")
    inner = read_syntax(tokens, start) if at(tokens, start).tag != "preposition" else None
    factual = inner and (inner.tense in ("past", "perfect") or at(tokens, index).word in words("factive_feeling"))
    return tokens[start:] if factual else tokens


def _happened(action: Tokens) -> list[Token] | None:
    """ "(after) signing the lease" becomes "I signed the lease"."""
    verb, rest = action[0], list(action[1:])
    past = past_tense(verb.word)
    if (
        not past
        or not rest
        or any(token.word == "and" and at(rest, n + 1).form == "ing" for n, token in enumerate(rest))
    ):
        return None
    if rest[0].word == "that":
        rest[0] = replace(rest[0], text="the", word="the")
    return [*supplied("I"), replace(verb, text=past, word=past, form="past", source=verb.text), *rest]


def separate(tokens: list[Token]) -> list[list[Token]]:
    """An occasion's place and its date can change apart, as can an employer and a title: each gets a statement."""
    syntax = read_syntax(tokens)
    if syntax and (name := _named_in_role(tokens, syntax)):
        return [[*tokens[:name], *supplied("is"), *tokens[name : syntax.finite]], tokens[name:]]
    if not syntax or any(token.tag == "negation" or token.word == "no" for token in tokens):
        return [tokens]
    if pay := _pay(tokens, syntax):
        return [tokens, pay]
    rest = syntax.verb + 1
    occasion = any(is_a(token.word, "occasion") for token in tokens[syntax.subject : syntax.finite])
    occasion = occasion and syntax.base in ("be", "book", "hold", "set", "schedule")
    if not occasion and (syntax.base != "work" or syntax.subject):
        return [tokens]
    for index in range(rest + 1, len(tokens)):
        if tokens[index].word in ("at", "in", "on", "as"):
            parts = {_part(tokens[rest:index]), _part(tokens[index:])}
            if parts == {"place", "date" if occasion else "title"}:
                return [_strip_end(tokens[:index]), [*borrowed(tokens[:rest]), *tokens[index:]]]
    return [tokens]


def _named_in_role(tokens: Tokens, syntax: Syntax) -> int:
    """Where the name starts in "my boss Dana hates slides". She still does when she is no longer the boss."""
    subject = tokens[: syntax.finite]
    start = next((index for index, token in enumerate(subject) if token.tag == "name"), 0)
    is_role = start > 1 and subject[0].word in OWN and subject[start - 1].word in words("changing_role")
    return start if is_role and all(token.tag == "name" for token in subject[start:]) else 0


def _pay(tokens: Tokens, syntax: Syntax) -> list[Token] | None:
    """ "My salary is $67,000", from "I was promoted, with a salary increase to $67,000"."""
    if tokens[syntax.subject].word != "i" or syntax.base not in words("change_verb") or syntax.tense == "future":
        return None
    for index in range(syntax.verb, len(tokens)):
        if (length := phrase_at(tokens, index, "new_pay")) and "amount" in values_in(tokens[index + length :][:1]):
            return [*supplied("my"), tokens[index], *supplied("is"), tokens[index + length]]
    return None


def _part(tokens: Tokens) -> str:
    values = values_in(tokens)
    if "date" in values:
        return "" if "name" in values else "date"
    if tokens[0].word == "as":
        return "title" if noun_phrase(tokens, 1) == len(tokens) else ""
    return "place" if "name" in values and tokens[0].word in ("at", "in") else ""


def name_speaker(tokens: list[Token], speaker: str) -> list[Token]:
    """Turn "I love my dog" into "Mira loves their dog"."""
    result = list(tokens)
    named = False
    for index, token in enumerate(tokens):
        if token.word not in _LATER_PRONOUNS or token.tag == "word":
            continue
        text = _LATER_PRONOUNS[token.word]
        if token.word == "i" and at(tokens, index - 1).word == "and" and at(tokens, 0).word == "my" and index < 5:
            text = speaker  # "Mira's mum and Mira"
        elif not named:
            together = f"{speaker} and others" if token.word in ("we", "us") else speaker
            text = f"{speaker}'s" if token.word in ("my", "our", "mine", "ours") else together
        result[index] = replace(token, text=text, source="" if named else token.text)
        if token.tag == "subject":
            alone = token.word == "i" and not named and at(tokens, index - 1).word != "and"
            _agree(result, index + 1, alone, spell_out=not named)
        named = True
    return result


def _agree(tokens: list[Token], start: int, singular: bool, spell_out: bool) -> None:
    index = skip_adverbs(tokens, start)
    verb = at(tokens, index)
    text = verb.word if spell_out and verb.glued else verb.text
    if not singular:
        text = {"am": "are", "was": "were"}.get(verb.word, text)
    elif verb.word in _THIRD_PERSON:
        text = _THIRD_PERSON[verb.word]
    elif verb.tag == "word" and verb.form in ("base", "") and verb.word.isalpha():
        text = third_person(verb.word)
    if text != verb.text:
        tokens[index] = replace(verb, text=text, glued=False)


def as_sentence(tokens: Tokens) -> str:
    text = render(tokens)
    if text[-2:] in ('."', ',"', ".”", ",”"):
        text = text[:-2] + text[-1]
    first = tokens[0]
    if first.text.replace("-", "").isalpha() and first.text.islower():
        text = text[0].upper() + text[1:]
    return text if text.endswith((".", "!", "。", ".)")) else text + "."


def with_article(phrase: Tokens) -> list[Token]:
    """ "dog" becomes "a dog"; plurals, conditions and medicines stay bare."""
    head = phrase[noun_phrase(phrase, 0) - 1]
    if (head.tag == "word" and head.word.endswith("s") and not head.word.endswith("ss")) or is_date(phrase, 0):
        return list(phrase)
    return [*supplied("an" if phrase[0].word[0] in "aeio8" else "a"), *phrase]
