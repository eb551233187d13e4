"""Make a clause read well alone: no filler, no trailing commentary, one fact, and a name for its speaker."""

from collections.abc import Iterator
from dataclasses import replace

from pkmwiki.extraction.prose.shapes import BE, noun_phrase, read_shape, skip_adverbs
from pkmwiki.extraction.prose.tokens import (
    CONTENT,
    Token,
    Tokens,
    at,
    borrowed,
    first_words,
    phrase_at,
    render,
    supplied,
)
from pkmwiki.extraction.prose.values import is_date, values_in
from pkmwiki.extraction.prose.words import is_a, past_tense, third_person, words

LONG_CLAUSE = 14
MAX_WORDS = 45
MAX_ASIDE = 5
_KEPT_MARKS = frozenset(",%&+/$€£=-–—:")
_THIRD_PERSON = {"am": "is", "have": "has", "do": "does"}
_LATER_PRONOUNS = {"i": "they", "me": "them", "my": "their", "mine": "theirs", "myself": "themselves"}
_LATER_PRONOUNS |= {"we": "they", "us": "them", "our": "their", "ours": "theirs", "ourselves": "themselves"}


def trim(tokens: Tokens) -> list[Token]:
    """Without closing marks and the commentary that trails a fact."""
    kept = _strip_end(list(_without_stray_marks(tokens)))
    shape = read_shape(kept)
    if not shape:
        return kept
    for index in range(shape.verb + 2, len(kept)):
        if (
            kept[index].word == "so"
            and at(kept, index + 1).word in words("remarking")
            and kept[index - 1].tag in CONTENT
        ):
            return kept[:index]
        if kept[index].tag not in ("mark", "preposition", "conjunction"):
            continue
        if _is_bare_request(kept, index):
            return kept[:index]
        if _opens_commentary(kept, index) and _can_end(kept, index, shape.verb):
            return _strip_end(kept[:index])
    return kept


def _without_stray_marks(tokens: Tokens) -> Iterator[Token]:
    dropped = False
    for token in tokens:
        if token.tag == "mark" and token.word not in _KEPT_MARKS:
            dropped = True
        else:
            yield replace(token, glued=False) if dropped and token.tag != "mark" else token
            dropped = False


def _is_bare_request(tokens: Tokens, index: int) -> bool:
    """The tail of "I live in Vienna, best cafes", which no list leads up to."""
    if tokens[index].word != "," or not 1 < len(tokens) - index - 1 < 4 or tokens[index - 1].tag != "name":
        return False
    plain = all(token.tag in ("word", "number") for token in tokens[index + 1 :])
    return plain and tokens[-1].word.endswith("s") and all(token.word != "," for token in tokens[:index])


def _opens_commentary(tokens: Tokens, index: int) -> bool:
    token, after = tokens[index], at(tokens, index + 1)
    if token.word in (",", "-", "–", "—"):
        remark = after.form == "ing" and after.base not in words("defining_verb")
        aside = (after.word, at(tokens, index + 2).word) == ("you", "know") or _leads_into_next(tokens, index)
        return remark or aside or after.word in words("commenting")
    if index < LONG_CLAUSE // 2 or len(tokens) <= LONG_CLAUSE:
        return False
    if token.word == "to" and after.form in ("base", "either"):
        before = tokens[index - 1]
        return before.tag in CONTENT and not before.form and before.word not in words("feeling", "vague", "incomplete")
    return token.word in ("while", "without") or (token.word, after.word) in (("so", "that"), ("in", "order"))


def _leads_into_next(tokens: Tokens, index: int) -> bool:
    """ ", but as of May" belongs to the clause that follows it."""
    link, opener = at(tokens, index + 1), at(tokens, index + 2)
    repeats = opener.word != "with" and any(token.word == opener.word for token in tokens[:index])  # a list goes on
    return link.word in ("and", "but", "so") and opener.tag == "preposition" and not repeats


def _can_end(tokens: Tokens, index: int, verb: int) -> bool:
    if _leads_into_next(tokens, index):
        return True
    complete = tokens[index - 1].tag in CONTENT or tokens[index - 1].tag in ("aside", "adverb")
    return complete and (values_in(tokens[index:]) <= {"acronym"} or (len(tokens) > MAX_WORDS and index > verb + 4))


def _strip_end(tokens: list[Token]) -> list[Token]:
    while tokens and (tokens[-1].tag in ("mark", "conjunction") and tokens[-1].word != "%"):
        tokens = tokens[:-1]
    return tokens


def without_filler(tokens: Tokens) -> list[Token]:
    kept: list[Token] = []
    index, openers = 0, first_words("filler") | {"kind", "sort"}
    while index < len(tokens):
        token = tokens[index]
        suspect = token.tag in ("adverb", "mark", "aside") or token.word in openers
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
    if token.tag == "aside":
        return int(token.text.count(" ") > MAX_ASIDE)
    return phrase_at(tokens, index, "filler") if token.tag != "name" else 0


def look_through(tokens: list[Token]) -> list[Token]:
    """The fact inside "I'm glad that I passed", which is lasting although the feeling is not."""
    shape = read_shape(tokens)
    if not shape or tokens[shape.subject].word != "i" or shape.base not in ("be", "feel"):
        return tokens
    index = shape.verb + 1
    while at(tokens, index).tag == "adverb" or at(tokens, index).word in ("so", "a", "bit", "little", "more"):
        index += 1
    if any(token.tag == "negation" for token in tokens[:index]):
        return tokens
    if shape.base == "be" and at(tokens, index).word not in words("feeling"):
        return tokens
    link, rest = at(tokens, index + 1).word, tokens[index + 2 :]
    if at(rest, 0).form == "ing" and (link == "after" or (link == "about" and at(rest, 1).word == "that")):
        return _happened(rest) or tokens
    if link == "about":
        return _dated_occasion(rest) or tokens
    start = index + 1 + (link == "that")
    inner = read_shape(tokens, start) if at(tokens, start).tag != "preposition" else None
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


def _dated_occasion(phrase: Tokens) -> list[Token] | None:
    """ "(about) my interview on May 3" becomes "my interview is on May 3"."""
    if at(phrase, 0).word not in ("my", "our") or not is_a(at(phrase, noun_phrase(phrase, 0) - 1).word, "occasion"):
        return None
    for index, token in enumerate(phrase):
        if token.word == "on" and "calendar date" in values_in(phrase[index + 1 : index + 3]):
            return [*phrase[:index], *supplied("is"), *phrase[index:]]
        if token.tag in ("mark", "conjunction", "subject") or (token.form in ("ing", "past") and index > 2):
            break
    return None


def separate(tokens: list[Token]) -> list[list[Token]]:
    """An occasion's place and its date can change apart, as can an employer and a title: each gets a statement."""
    shape = read_shape(tokens)
    if not shape or any(token.tag == "negation" or token.word == "no" for token in tokens):
        return [tokens]
    rest = shape.verb + 1
    occasion = any(is_a(token.word, "occasion") for token in tokens[shape.subject : shape.finite])
    occasion = occasion and shape.base in ("be", "book", "hold", "set", "schedule")
    if not occasion and (shape.base != "work" or shape.subject):
        return [tokens]
    for index in range(rest + 1, len(tokens)):
        if tokens[index].word in ("at", "in", "on", "as"):
            parts = {_part(tokens[rest:index]), _part(tokens[index:])}
            if parts == {"place", "date" if occasion else "title"}:
                return [_strip_end(tokens[:index]), [*borrowed(tokens[:rest]), *tokens[index:]]]
    return [tokens]


def _part(tokens: Tokens) -> str:
    values = values_in(tokens)
    if "date" in values:
        return "" if "name" in values else "date"
    if tokens[0].word == "as":
        return "title" if noun_phrase(tokens, 1) == len(tokens) else ""
    return "place" if "name" in values and tokens[0].word in ("at", "in") else ""


def with_owner(tokens: list[Token]) -> list[Token]:
    """ "New address is ..." leaves out whose it is."""
    if tokens[0].word != "new" or at(tokens, 2).word != "is" or not is_a(tokens[1].word, "belonging", "person"):
        return tokens
    return [*supplied("my"), replace(tokens[0], text="new"), *tokens[1:]]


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
    return text if text.endswith((".", "!", "。")) else text + "."


def with_article(phrase: Tokens) -> list[Token]:
    """ "dog" becomes "a dog"; plurals, conditions and medicines stay bare."""
    head = phrase[noun_phrase(phrase, 0) - 1]
    if (head.tag == "word" and head.word.endswith("s") and not head.word.endswith("ss")) or is_date(phrase, 0):
        return list(phrase)
    return [*supplied("an" if phrase[0].word[0] in "aeio8" else "a"), *phrase]
