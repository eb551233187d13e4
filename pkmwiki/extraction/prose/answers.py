"""Join a short reply to the assistant's question into a statement: "Which city do you live in?" "Ghent"."""

from dataclasses import replace

from pkmwiki.extraction.prose.shapes import BE, SPEAKER, asks, read_shape, skip_adverbs
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, borrowed, phrase_at, render, sentences, supplied
from pkmwiki.extraction.prose.values import is_date, values_in
from pkmwiki.extraction.prose.words import is_a, third_person, words

MAX_REPLY = 9
_LOOKED_BACK = 400
_TURNED = {"you": "I", "your": "my", "yours": "mine", "yourself": "myself"}


def answered(assistant_text: str, sentence: Tokens) -> list[Token] | None:
    """The statement that a reply's first words make together with what the assistant last said."""
    end = next((index for index, token in enumerate(sentence) if token.tag == "mark"), len(sentence))
    reply, rest = sentence[:end], [token for token in sentence[end:] if token.tag != "mark"]
    reply = reply[2:] if [token.word for token in reply[:2]] == ["it", "is"] else reply
    if not 0 < len(reply) <= MAX_REPLY or any(token.word in ("but", "not", "actually") for token in rest):
        return None
    agrees, denies = (phrase_at(reply, 0, name) == len(reply) for name in ("agreement", "denial"))
    if not (agrees or denies or _is_value(reply)) or not (turned := _prompt(assistant_text)):
        return None
    if turned[0].tag == "question":
        return None if agrees or denies else _fill(turned, reply)
    statement = _uninvert(turned, denies) if asks(turned, 0) else turned if agrees else None
    if not statement or not any(token.word in ("i", "my") for token in statement):
        return None
    if any(token.word == "or" for token in statement):
        return _choose(statement, reply)
    if not (agrees or denies):
        return None
    return [replace(token, start=reply[0].start, end=reply[-1].end) for token in statement]


def _prompt(assistant_text: str) -> list[Token]:
    """The assistant's one question or lone statement, in the user's words."""
    said = list(sentences(assistant_text[-_LOOKED_BACK:].replace("*", "")))
    candidates = [sentence for sentence in said if sentence[-1].word == "?"] or said
    if len(candidates) != 1:
        return []
    return _turn(borrowed(_bare(candidates[0]), render(candidates[0])))


def _choose(statement: Tokens, reply: Tokens) -> list[Token] | None:
    """ "Do you use Docker or Podman?" "Podman"."""
    middle = next(index for index, token in enumerate(statement) if token.word == "or")
    options = (at(statement, middle - 1).word, at(statement, middle + 1).word)
    if len(reply) == 1 and reply[0].word in options and middle + 2 == len(statement):
        return [*statement[: middle - 1], *reply]
    return None


def _bare(prompt: Tokens) -> Tokens:
    """Without "Sure! Just to confirm," before it, and ", right?" after."""
    start, end = 0, len(prompt) - (prompt[-1].tag == "mark")
    for index in range(end):
        if prompt[index].word in (",", ":", "-", "—"):
            if phrase_at(prompt, index + 1, "tag") == end - index - 1:
                end = index
                break
            if asks(prompt, index + 1) and not asks(prompt, start):
                start = index + 1
    while length := max(phrase_at(prompt, start, name) for name in ("checking", "opener")) or (
        at(prompt, start).tag == "mark"
    ):
        start += length
    return prompt[start:end]


def _turn(tokens: list[Token]) -> list[Token]:
    """From the assistant's side to the user's. Empty if the assistant speaks of itself: "Shall I go on?"."""
    if any(token.word in ("i", "me", "we") for token in tokens):
        return []
    for index, token in enumerate(tokens):
        if token.word in _TURNED:
            tokens[index] = supplied(_TURNED[token.word], token.source)[0]
        elif token.word in ("are", "were") and {"i", "you"} & {at(tokens, index - 1).word, at(tokens, index + 1).word}:
            tokens[index] = supplied("am" if token.word == "are" else "was", token.source)[0]
        elif token.word in ("any", "anything", "probably", "perhaps"):
            tokens[index] = replace(token, text="")
        elif index == 0 and token.tag != "name":
            tokens[index] = replace(token, text=token.word)
    return [token for token in tokens if token.text]


def _is_value(reply: Tokens) -> bool:
    stated = read_shape(reply) and (reply[0].tag == "subject" or any(token.tag == "auxiliary" for token in reply))
    refusing = any(token.tag in ("negation", "question") or token.word in words("evasion") for token in reply)
    ordering = reply[0].word in words("request_verb") and len(reply) > 1
    return not (stated or refusing or ordering) and any(token.tag in CONTENT for token in reply)


def _uninvert(question: Tokens, negate: bool = False) -> list[Token] | None:
    """ "do I live" becomes "I live", and "is my flat" becomes "my flat is"."""
    helper, rest = question[0], list(question[1:])
    if helper.tag != "auxiliary" or not rest:
        return None
    length = 1
    if rest[0].word not in SPEAKER:
        length = min(2, len(rest))
        while at(rest, length).tag in (*CONTENT, "genitive") and not _starts_predicate(rest[length], helper):
            length += 1
    subject, predicate = rest[:length], rest[length:]
    helper = replace(helper, text=helper.word, glued=False)
    if negate:
        return [*subject, helper, *supplied("not", helper.source), *predicate]
    if helper.word == "does" and predicate:
        verb = third_person(predicate[0].word)
        return [*subject, *supplied(verb, helper.source), *predicate[1:]]
    return [*subject, *predicate] if helper.word == "do" else [*subject, helper, *predicate]


def _starts_predicate(token: Token, helper: Token) -> bool:
    if helper.word in BE:
        return token.form in ("ing", "past") or token.word in words("trait") or token.word == "due"
    return token.form in ("base", "either")


def _fill(question: Tokens, reply: Tokens) -> list[Token] | None:
    helper = next((index for index, token in enumerate(question) if token.tag == "auxiliary"), len(question))
    asked, noun = question[0].word, [token for token in question[1:helper] if token.word not in ("many", "much")]
    answer = list(reply)
    if helper == len(question):  # "Which city?"
        known = asked in ("which", "what") and noun and is_a(noun[-1].word, "belonging", "particular", "system")
        return [*supplied("my"), *noun, *supplied("is"), *answer] if known else None
    statement = _uninvert(question[helper:])
    if not statement or asked == "why":
        return None
    if not any(token.word in ("i", "my") or is_a(token.word, "occasion", "system") for token in statement):
        return None
    if at(noun, 0).word == "version" and answer[0].tag == "number":  # "Which version of Python?" "3.12"
        answer = [*noun[2:], *answer]
    if statement[-1].tag == "preposition":
        return [*(statement[:-1] if answer[0].tag == "preposition" else statement), *answer]
    if asked in ("where", "when") and answer[0].tag != "preposition":
        answer = [*supplied(_preposition(asked, statement, answer)), *answer]
    elif asked == "how" and at(question, 1).word == "many" and len(answer) == 1:
        answer += noun
    elif asked == "how" and at(question, 1).word == "long" and answer[0].tag != "preposition":
        answer = [*supplied("for"), *answer]
    shape = read_shape(statement)
    if not shape:
        return None
    if shape.base == "do" and shape.tense == "present":  # "What do you do?"
        return [*supplied("I work as"), *answer] if answer[0].word in ("a", "an") else [*supplied("I am a"), *answer]
    gap = skip_adverbs(statement, shape.verb + 1) if asked in ("what", "which", "who") else len(statement)
    return [*statement[:gap], *answer, *statement[gap:]]


def _preposition(asked: str, statement: Tokens, answer: Tokens) -> str:
    if asked == "where":
        return "at" if statement[-1].base in ("work", "study") else "to" if statement[-1].base in _GOING else "in"
    if answer[0].word in ("next", "last", "this") or answer[0].word in words("day") or not is_date(answer, 0):
        return ""
    return (
        "on"
        if "calendar date" in values_in(answer) or answer[0].tag == "number" or answer[0].word in words("weekday")
        else "in"
    )


_GOING = ("go", "move", "travel", "head", "fly")
