"""Facts that a request takes for granted: "gift ideas for my niece Odalie?" says that Odalie is a niece."""

from collections.abc import Iterator

from pkmwiki.extraction.prose.introductions import introduction
from pkmwiki.extraction.prose.shapes import OWN, SPEAKER, noun_phrase, read_shape
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, supplied
from pkmwiki.extraction.prose.updates import deed_done, updated_statement
from pkmwiki.extraction.prose.valued import advice_given, be_for, valued_statement, with_complement
from pkmwiki.extraction.prose.values import is_date, values_in
from pkmwiki.extraction.prose.wording import trim, with_article
from pkmwiki.extraction.prose.words import is_a, is_condition, is_medicine, singular, words

_MAX_PHRASE = 7
_OPENERS = OWN | {"the", "a", "an"}
_ITS_OWN_OBJECT = ("a", "an", "the", "this", "some", "to")
_NAMEABLE = ("person", "pet", "belonging", "system")


def implied_statements(sentence: Tokens) -> Iterator[list[Token]]:
    if any(token.word in ("if", "unless") for token in sentence[:3]):
        return
    if role := introduction(sentence):
        yield role
    valued = any(token.tag == "number" or token.word in words("weekday", "month", "day") for token in sentence)
    for index, token in enumerate(sentence):
        if token.tag == "genitive" and (advice := advice_given(sentence, index)):
            yield advice
        elif token.word in ("after", "since", "having") and (deed := deed_done(sentence, index)):
            yield deed
        elif token.word in _OPENERS and (statement := _about_phrase(sentence, index, valued)):
            yield statement
        elif valued and _opens_bare_phrase(sentence, index):
            end = noun_phrase(sentence, index)
            if end <= index + _MAX_PHRASE and (statement := updated_statement(sentence, index, end)):
                yield statement


def _opens_bare_phrase(sentence: Tokens, index: int) -> bool:
    """As in "Dana's visit" and "with rehearsals moved to Friday"."""
    token, before = sentence[index], at(sentence, index - 1)
    if token.tag == "name" and at(sentence, index + 1).tag == "genitive":
        return before.tag != "name"
    return token.tag in ("word", "name") and before.word in ("with", "about")


def _about_phrase(tokens: Tokens, start: int, valued: bool) -> list[Token] | None:
    """`valued` says whether the sentence holds a number or a date at all."""
    end = noun_phrase(tokens, start)
    if not 1 < end - start <= _MAX_PHRASE:
        return None
    if tokens[start].word in ("a", "an"):
        return _own_doing(tokens, start, end)
    if valued and (statement := updated_statement(tokens, start, end) or valued_statement(tokens, start, end)):
        return statement
    if tokens[start].word not in OWN:
        return _own_doing(tokens, start, end)
    if statement := _several_names(tokens, start, end):
        return statement
    if not is_a(tokens[end - 1].word, "venture", "medicine", "ailment"):
        end = next((index for index in range(start + 2, end) if _ends_noun(tokens, index)), end)
    readings = (_profile_field, _work, _leaning, _name, _subject_matter, _health, _trade, _possession)
    return next((statement for reading in readings if (statement := reading(tokens, start, end))), None)


def _own_doing(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the choir I run" and "a budgeting app I'm building"."""
    doer = end + (at(tokens, end).word == "that")
    verb = doer + 1 + (at(tokens, doer + 1).word in ("am", "are"))
    action, after = at(tokens, verb), at(tokens, verb + 1)
    if at(tokens, doer).word not in SPEAKER or after.tag in (*CONTENT, "possessive") or after.word in _ITS_OWN_OBJECT:
        return None
    if action.base not in words("keeping_verb") or is_a(tokens[end - 1].word, "artefact", "vague", "period", "passing"):
        return None
    thing = tokens[start + 1 : end]
    stop = _relative_end(tokens, verb + 1) or with_complement(tokens, verb + 1, ("for", "at", "in", "on"))
    rest = tokens[verb + 1 : stop]
    return [*tokens[doer : verb + 1], *(thing if action.base == "sell" else with_article(thing)), *rest]


def _trade(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "our shop that sells kites" and "my daughter who loves unicorns"."""
    stop = _relative_end(tokens, end) if is_a(tokens[end - 1].word, "venture", "software", "person", "pet") else 0
    return [*tokens[start:end], *tokens[end + 1 : stop]] if stop else None


def _relative_end(tokens: Tokens, start: int) -> int:
    """Where "that sells kites" ends; 0 if no such clause starts here."""
    if at(tokens, start).word not in ("which", "that", "who") or at(tokens, start + 1).form != "s":
        return 0
    return next((n for n in range(start, len(tokens)) if tokens[n].tag in ("mark", "subject")), len(tokens))


def _work(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my job as a chef" and "my boss at Acme"."""
    head, link = tokens[end - 1].word, at(tokens, end).word
    if link == "as" and is_a(head, "calling", "period") and at(tokens, end + 1).word in ("a", "an"):
        return [_speaker(tokens[start]), *supplied("work"), *tokens[end : noun_phrase(tokens, end + 1)]]
    if link == "at" and is_a(head, "workplace") and (firm := _name_after(tokens, end + 1)):
        return [_speaker(tokens[start]), *supplied("work"), tokens[end], *firm]
    return None


def _leaning(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my interest in fantasy"."""
    stop = noun_phrase(tokens, end + 1)
    if tokens[end - 1].word not in words("leaning") or at(tokens, end).word not in ("in", "for", "with", "as", "of"):
        return None
    phrase = tokens[start + 1 : stop]
    counted = phrase if tokens[end - 1].word in ("experience", "studies") else with_article(phrase)
    return [_speaker(tokens[start]), *supplied("have"), *counted] if at(tokens, stop - 1).tag in CONTENT else None


def _name(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my niece Odalie"."""
    nouns = [n for n in range(start + 1, end) if tokens[n].tag == "word" and tokens[n].word in words(*_NAMEABLE)]
    if at(tokens, end).word in ("called", "named") and not is_a(tokens[end - 1].word, "artefact"):
        return [*tokens[start:end], *supplied("is"), tokens[end], *name] if (name := _name_after(tokens, end)) else None
    name = _name_after(tokens, nouns[-1] + 1) if nouns else ()
    if not name or name[0].text[:2].isupper() or at(tokens, start - 1).word in words("giving_verb"):
        return None
    return [*tokens[start : nouns[-1] + 1], *supplied("is"), *name]


def _several_names(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "our two kids Ada (9) and Ben (6)"."""
    plurals = (n for n in range(start + 1, end) if tokens[n].word == "children" or tokens[n].word.endswith("s"))
    noun = next((n for n in plurals if tokens[n].tag == "word" and is_a(tokens[n].word, "person", "pet")), 0)
    first = stop = noun + 1 + (at(tokens, noun + 1).word == ",")
    if not noun or at(tokens, first).tag != "name" or at(tokens, start - 1).word in words("giving_verb"):
        return None
    while at(tokens, stop).tag in ("name", "aside") or (
        at(tokens, stop).word in (",", "and") and at(tokens, stop + 1).tag == "name"
    ):
        stop += 1
    names = tokens[first:stop]
    return [*tokens[start : noun + 1], *supplied("are"), *names] if any(t.word == "and" for t in names) else None


def _subject_matter(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my podcast about trains", "my thesis on coral" and "my flat in Porto"."""
    head, link = tokens[end - 1].word, at(tokens, end).word
    if link in ("based", "located") and at(tokens, end + 1).word == "in" and at(tokens, end + 2).tag == "name":
        return [*tokens[start:end], *supplied("is"), *tokens[end : noun_phrase(tokens, end + 2)]]
    topic = tokens[end : noun_phrase(tokens, end + 1)]
    fits = is_a(head, "venture") if link == "about" else link == "on" and head in ("thesis", "dissertation")
    fits = fits or (link == "in" and head in words("home") and at(topic, 1).tag == "name" and not is_date(topic, 1))
    fits = fits and tokens[start + 1].word not in words("not_present")
    return [*tokens[start:end], *supplied("is"), *topic] if fits and len(topic) > 1 else None


def _health(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my sertraline", "my eczema" and "my birth control"."""
    phrase, head = tokens[start + 1 : end], tokens[end - 1]
    if phrase[0].word in words("not_present"):
        return None
    branded = len(phrase) == 1 and head.tag == "name" and at(tokens, end).word in words("remedy")
    specific = head.word not in words("remedy") or (len(phrase) > 1 and head.word.startswith("med"))
    if branded or (is_medicine(head.word) and specific):
        verb = "take"
    elif head.word in words("eponym") and at(tokens, end).word == "'s":
        verb, phrase = "have", tokens[start + 1 : end + 1]
    elif _is_diagnosis(head.word) or (len(phrase) > 1 and is_a(head.word, "ailment")) or _is_a_level(phrase):
        verb = "have"
    elif [token.word for token in phrase[-2:]] == ["birth", "control"]:
        verb = "use"
    else:
        return None
    return [_speaker(tokens[start]), *supplied(verb), *phrase]


def _is_a_level(phrase: Tokens) -> bool:
    """As in "high blood pressure", but not "low tyre pressure"."""
    return len(phrase) > 1 and phrase[0].word in ("high", "low") and all(t.word in words("level") for t in phrase[1:])


def _is_diagnosis(word: str) -> bool:
    return word in words("diagnosis") or (is_condition(word) and not is_a(word, "condition"))


def _profile_field(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "My background: ten years in sales"."""
    if start or at(tokens, end).word != ":" or not is_a(tokens[end - 1].word, "profile"):
        return None
    value = trim(tokens[end + 1 :])
    verbless = 0 < len(value) < 2 * _MAX_PHRASE and all(token.tag != "subject" for token in value)
    return [*tokens[:end], *be_for(tokens[end - 1]), *value] if verbless and not read_shape(value) else None


def _possession(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my dog", "my candle business", "my weekly class", "my 2014 bike" and "my Pixel 6"."""
    phrase, head = tokens[start + 1 : end], tokens[end - 1]
    described = phrase[phrase[0].word == "new" : -1]
    nameable = head.tag == "word" and is_a(head.word, *_NAMEABLE) and not is_a(head.word, "software", "system")
    telling = (
        (nameable and is_a(head.word, "household", "pet"))
        or (described and is_a(head.word, "venture", "telling"))
        or (is_a(head.word, "occasion", "routine") and any(token.word in words("habit") for token in described))
        or (nameable and values_in(described))
        or (values_in(phrase[:1]) == {"number"} and _is_counted(phrase))
        or (described and is_a(head.word, "person", "procedure") and _is_kind(described))
        or _is_model_name(phrase, at(tokens, end))
    )
    if not telling or phrase[0].word in words("not_present"):
        return None
    return [_speaker(tokens[start]), *supplied("have"), *with_article(phrase)]


def _is_counted(phrase: Tokens) -> bool:
    """As in "my 5 weekly hours"."""
    head = phrase[-1]
    return head.tag == "word" and singular(head.word) != head.word and not is_a(head.word, "artefact", "period")


def _is_kind(described: Tokens) -> bool:
    """Tells "my chemistry students" from "my best friend"."""
    return all(token.tag == "word" and token.word not in words("vague", "praising") for token in described)


def _is_model_name(phrase: Tokens, after: Token) -> bool:
    head = phrase[-1]
    named = at(phrase, phrase[0].word == "new").tag == "name" and head.tag in ("name", "number")
    whole = (len(phrase) > 1 or is_a(head.word, "belonging")) and (after.tag != "word" or bool(after.form))
    return named and whole and not is_a(head.word, "artefact") and "date" not in values_in(phrase)


def _speaker(owner: Token) -> Token:
    word = "i" if owner.word == "my" else "we"
    return Token(word.capitalize(), word, "subject", start=owner.start, end=owner.end)


def _ends_noun(tokens: Tokens, index: int) -> bool:
    """A noun phrase read from the left may run into its verb: "my cat eats"."""
    token, before = tokens[index], tokens[index - 1]
    if token.tag == "genitive":
        return True
    settled = before.tag == "name" or is_a(before.word, "person", "pet", "condition")
    return settled and token.tag == "word" and not is_a(token.word, *_NAMEABLE, "occasion", "artefact", "condition")


def _name_after(tokens: Tokens, start: int) -> Tokens:
    named = is_a(tokens[start - 1].word, "person", "pet", "venture")
    start += at(tokens, start).word in ("called", "named") or (named and at(tokens, start).word == ",")
    first = start + (at(tokens, start).text == "The")
    end = first
    while _is_name(at(tokens, end)) and not is_date(tokens, end):
        end += 1
    return tokens[start:end] if end > first else ()


def _is_name(token: Token) -> bool:
    return token.tag in ("name", "atom") or ("." in token.word and token.word.rpartition(".")[2] in words("domain"))
