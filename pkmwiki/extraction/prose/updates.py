"""Changed values that a sentence takes for granted: "how do I cope with my rent going up to $900?"."""

from dataclasses import replace

from pkmwiki.extraction.prose.shapes import NOUN_OPENERS, OWN, SPEAKER, noun_phrase, skip_adverbs
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, supplied
from pkmwiki.extraction.prose.valued import be_for, have_for, with_complement
from pkmwiki.extraction.prose.values import is_date, values_in
from pkmwiki.extraction.prose.words import is_a, past_tense, words

_MAX_VALUE = 12
_LINKS = ("of", "for", "with", "at", "in", "on")
_TOWARDS = ("to", "for", "at", "until", "from", "by")


def updated_statement(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """A statement about the definite noun phrase between these positions, if it is said to have a new value."""
    verbs = (n for n in range(start + 1, end) if tokens[n].word in words("passive_helper") or _is_shift(tokens, n))
    end = next((index for index in verbs if tokens[index - 1].tag in CONTENT), end)
    if is_a(tokens[end - 1].word, "shift_noun"):
        return _named_change(tokens, end)
    for stop in dict.fromkeys((end, _subject_end(tokens, end))):
        if statement := _shifted(tokens, start, stop) or _as_of_now(tokens, start, stop):
            return statement
    return _shifted_by_someone(tokens, start, end) or _new_figure(tokens, start, end) or _tally(tokens, start, end)


def deed_done(tokens: Tokens, index: int) -> list[Token] | None:
    """From "after raising my order to 36" and "having saved $900", where the first word stands at `index`."""
    position = skip_adverbs(tokens, index + 1)
    verb = at(tokens, position)
    past = verb.word if tokens[index].word == "having" and verb.form == "past" else ""
    past = past or (past_tense(verb.word) if verb.form == "ing" else "")
    doer = next((token.word for token in tokens if token.tag == "subject" and token.word not in ("it", "you")), "i")
    rest = tokens[position + 1 : _value_end(tokens, position + 1)]
    brought = verb.base in ("get", "bring") and any(token.word in words("direction") for token in rest)
    if not past or doer not in SPEAKER or not (brought or verb.base in words("shift_verb", "attaining_verb")):
        return None
    if _is_supposed(tokens, index) or all(token.tag != "number" for token in rest):
        return None
    if not any(token.word in SPEAKER | OWN for token in tokens) and len(values_in(rest)) < 2:
        return None  # anyone's "what to do after finishing 5 sets"
    return [*supplied(doer.capitalize()), replace(verb, text=past, word=past, form="past", source=verb.text), *rest]


def _is_supposed(tokens: Tokens, index: int) -> bool:
    return any(token.word in words("supposing_word") for token in tokens[:index])


def _subject_end(tokens: Tokens, end: int) -> int:
    """In "the effect of my rent rising" it is the rent that rises, but in "the date of my exam moving", the date."""
    whole = at(tokens, end + 1).tag not in NOUN_OPENERS or is_a(tokens[end - 1].word, "figure", "occasion")
    return with_complement(tokens, end, _LINKS) if whole else end


def _opens_value(tokens: Tokens, index: int) -> bool:
    index += at(tokens, index).word in words("roughly")
    return at(tokens, index).tag == "number" or is_date(tokens, index)


def _value_end(tokens: Tokens, start: int) -> int:
    """Where a value ends, with its unit and the phrases that qualify it."""
    end = start
    for index in range(start, min(start + _MAX_VALUE, len(tokens))):
        token, after = tokens[index], at(tokens, index + 1)
        governs = after.tag in (*NOUN_OPENERS, "subject", "object", "question") and after.word not in (
            "a",
            "per",
            "each",
            "every",
        )
        follows = at(tokens, index - 1).word == "to" or (
            token.form in ("base", "either") and after.tag == "word" and is_a(at(tokens, index - 1).word, "period")
        )
        verb = index > start and token.form and (governs or follows)
        year = token.word == "," and after.tag == "number" and is_date(tokens, index + 1)
        if (
            verb
            or token.word in words("turning")
            or not (year or token.tag in (*CONTENT, *NOUN_OPENERS, "preposition"))
        ):
            break
        end = index + 1 if token.tag in CONTENT else end
    return end


def _is_shift(tokens: Tokens, index: int) -> bool:
    """Whether "raised to $50", "going up to 9" or "reached 165" starts here."""
    verb = at(tokens, index)
    link = index + 1 + (at(tokens, index + 1).word in words("direction"))
    moves = verb.base in words("shift_verb") or (verb.base in ("go", "come", "bring", "put") and link > index + 1)
    if not moves or verb.form in ("", "base", "s"):
        return False
    if verb.base in words("reaching_verb") and _opens_value(tokens, link):
        return True
    return at(tokens, link).word in _TOWARDS and _opens_value(tokens, link + 1)


def _shifted(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the class being moved to 6 PM", "my budget, recently raised to $85" and "why the rate fell to 2%"."""
    first = end + (at(tokens, end).word == ",")
    if at(tokens, first).word in ("which", "that"):  # perhaps with "my lawyer says"
        said = next((n for n in range(first + 2, first + 6) if at(tokens, n).base in ("say", "tell")), first)
        first = said + 1 + (at(tokens, said + 1).tag == "object")
    agent = first > end + 1 and at(tokens, first).tag in ("subject", "name")  # "..., which she extended"
    index = first + agent
    while (token := at(tokens, index)).tag == "adverb" or token.word in words("passive_helper"):
        index += 1
    if not _is_shift(tokens, index):
        return None
    helpers, before = supplied("been") if agent else tokens[first:index], at(tokens, start - 1)
    described = first > end or any(token.word.endswith("ing") for token in tokens[first : index + 1])
    unreal = before.tag == "auxiliary" or before.base in words("causing_verb") or _is_supposed(tokens, start)
    if unreal and not described:
        return None  # "has the fee been raised to $9?", "get the image resized to 300"
    helpers = _finite(helpers, tokens[index], tokens[noun_phrase(tokens[:end], start) - 1])
    return [*tokens[start:end], *helpers, *tokens[index : _value_end(tokens, index + 1)]]


def _finite(helpers: Tokens, verb: Token, subject: Token) -> list[Token]:
    """The words to put before a verb so that it states something: "being moved" becomes "was moved"."""
    said = {token.word for token in helpers}
    if said & {"has", "have", "was", "were", "is", "are", "got"}:
        return [_unglued(token) for token in helpers]
    adverbs = [token for token in helpers if token.tag == "adverb" and token.word != "now"]
    passive = bool(said & {"being", "getting", "been"}) or (
        verb.form != "ing" and verb.base not in words("unaided_verb")
    )
    if passive or verb.form == "ing":
        return [*be_for(subject, past=passive), *adverbs]
    return [*have_for(subject), *adverbs] if verb.form == "participle" else adverbs


def _unglued(token: Token) -> Token:
    return replace(token, text=token.word, glued=False) if token.glued else token


def _as_of_now(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my flight now leaving at 7", "my fitting, now at 4 PM" and "my budget being $75"."""
    head, link = tokens[noun_phrase(tokens, start) - 1], _after_aside(tokens, end)
    stated = at(tokens, link).word in ("is", "are")
    rest = link + (stated or at(tokens, link).word == "being")
    now = at(tokens, rest).word in ("now", "currently")
    rest += now
    # Without "now", only the things that have a set time or amount are taken to have this one.
    settled = is_a(head.word, "figure", "occasion") and (rest > link or at(tokens, rest).word == "at")
    if not (now or (settled and (tokens[start].word in OWN or not stated))) or at(tokens, rest).form in ("base", "s"):
        return None
    value = next((index for index in range(rest, rest + (4 if now else 2)) if _opens_value(tokens, index)), 0)
    wished = any(token.word in words("ensuring") for token in tokens[max(0, start - 2) : start])
    asked = at(tokens, start - 1).tag == "auxiliary" and not now and rest == link  # "is my class at 3?"
    if not value or wished or asked or (rest > link + now and _is_supposed(tokens, start)):
        return None
    if any(token.tag in ("mark", "subject", "conjunction", "auxiliary") for token in tokens[rest:value]):
        return None
    verb = [_unglued(tokens[link])] if stated else be_for(head)
    if tokens[rest].form == "ing" and tokens[rest].base in words("holding_verb"):
        verb, rest = have_for(head), rest + 1
    return [*tokens[start:end], *verb, *tokens[rest : _value_end(tokens, value)]]


def _after_aside(tokens: Tokens, end: int) -> int:
    """Past the comma after a noun phrase, or past ", which was 82%,"."""
    if at(tokens, end).word != ",":
        return end
    closing = (index for index in range(end + 2, end + _MAX_VALUE) if at(tokens, index).word == ",")
    return 1 + (next(closing, end) if at(tokens, end + 1).word == "which" else end)


def _shifted_by_someone(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "with the library raising the limit to 8"."""
    verb = at(tokens, start - 1)
    done = verb.form == "ing" and verb.base in words("shift_verb") and at(tokens, start - 2).tag in ("word", "name")
    if not done or at(tokens, start - 2).form or at(tokens, end).word != "to" or not _opens_value(tokens, end + 1):
        return None
    return [*tokens[start:end], *supplied("changed"), *tokens[end : _value_end(tokens, end + 1)]]


def _named_change(tokens: Tokens, end: int) -> list[Token] | None:
    """From "the increase in my budget to $640"."""
    stop = noun_phrase(tokens, end + 1)
    if at(tokens, end).word not in ("in", "of", "to") or at(tokens, end + 1).tag not in NOUN_OPENERS:
        return None
    if at(tokens, stop).word not in ("to", "from") or not _opens_value(tokens, stop + 1):
        return None
    return [*tokens[end + 1 : stop], *supplied("changed"), *tokens[stop : _value_end(tokens, stop + 1)]]


def _new_figure(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the new limit of 4,500 rows", "the new date, May 8" and "April 20, the new deadline"."""
    if not any(token.word in words("renewed") for token in tokens[start + 1 : end - 1]):
        return None
    subject = with_complement(tokens, end, ("for",))
    link = at(tokens, subject)
    figure = is_a(tokens[end - 1].word, "figure")
    if (link.word == "of" or (figure and link.word in (",", "on", "at"))) and _opens_value(tokens, subject + 1):
        value = tokens[subject + 1 : _value_end(tokens, subject + 1)]
    elif figure and at(tokens, start - 1).word == "," and is_date(tokens, start - 3):
        value = tokens[start - 3 : start - 1]
    else:
        return None
    return [*tokens[start:subject], *be_for(tokens[end - 1]), *value]


def _tally(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the 14 interviews I've secured"."""
    doer = end + (at(tokens, end).word == "that")
    if (
        tokens[start].word != "the"
        or values_in(tokens[start + 1 : start + 2]) != {"number"}
        or at(tokens, doer).word not in SPEAKER
    ):
        return None
    verb = skip_adverbs(tokens, doer + 1 + (at(tokens, doer + 1).word == "have"))
    if at(tokens, verb + 1).tag in (*CONTENT, *NOUN_OPENERS) and at(tokens, verb + 1).word not in words("recent"):
        return None
    if at(tokens, verb).form not in ("past", "participle", "either") or tokens[verb].base in words(
        "mental_verb", "task_verb"
    ):
        return None
    stop = with_complement(tokens, verb + 1, ("to", "for", "in", "from"))
    return [*tokens[doer : verb + 1], *tokens[start + 1 : end], *tokens[verb + 1 : stop]]
