"""Lift asides such as ", who is 42," out of a sentence and make each a statement of its own."""

from pkmwiki.extraction.prose.syntax import NOUN_OPENERS, OWN, SPEAKER, skip_adverbs, syntax_at
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at
from pkmwiki.extraction.prose.values import is_date, values_in
from pkmwiki.extraction.prose.vocabulary import is_a, words

_QUESTION_SUBJECTS = frozenset({"i", "we", "you", "it", "they", "there", "the", "this", "that"})
_DEFINITE = frozenset({"my", "our", "the", "that", "those"})
# After "which", these verbs comment on the whole clause before it, not on its last noun.
_COMMENTING = frozenset({"mean", "give", "save", "make", "help", "seem", "lead", "allow", "leave", "cause", "free"})


def lift_relatives(sentence: Tokens) -> tuple[list[Token], list[list[Token]]]:
    """The sentence without its asides, and those of them that can stand alone."""
    kept: list[Token] = []
    lifted = []
    index = 0
    while index < len(sentence):
        if not _opens_aside(sentence, index):
            kept.append(sentence[index])
            index += 1
            continue
        end = _aside_end(sentence, index + 2)
        pronoun, body = sentence[index + 1].word, sentence[index + 2 : end]
        antecedent = _person(kept, at(body, 0).word in ("are", "were", "have")) if pronoun != "which" else _thing(kept)
        statement = _restate(antecedent, body, pronoun) if antecedent else None
        if statement:
            lifted.append(statement)
        elif values_in(body):
            kept += sentence[index:end]
            index = end
            continue
        resumed = at(sentence, skip_adverbs(sentence, end + 1))
        resumes = resumed.form in ("past", "s") or (
            resumed.tag == "auxiliary" and at(sentence, end + 2).word not in _QUESTION_SUBJECTS
        )
        index = end + (resumes and at(sentence, end).word == ",")
    return kept, lifted


def _opens_aside(sentence: Tokens, index: int) -> bool:
    if sentence[index].word != "," or at(sentence, index + 1).word not in ("who", "whom", "which"):
        return False
    second, third = at(sentence, skip_adverbs(sentence, index + 2)), at(sentence, index + 3)
    if "?" in sentence[-1].word and third.word in ("it", "this", "that") and second.tag != "subject":
        return False  # "..., who sings it?"
    if second.tag == "auxiliary":
        choice = third.word in ("better", "best", "the") and "?" in sentence[-1].word
        return third.tag != "subject" and not choice
    return second.tag == "subject" or second.form in ("s", "past", "either")


def _aside_end(sentence: Tokens, start: int) -> int:
    for index in range(start, len(sentence)):
        token, after = sentence[index], at(sentence, index + 1)
        if token.tag == "mark" and not (token.word == "," and after.tag == "number"):
            return index
        if token.word in ("and", "but", "so", "because") and after.word in SPEAKER:
            return index
    return len(sentence)


def _person(before: Tokens, plural: bool) -> Tokens:
    """The name, or else the "my ..." phrase, that ends here."""
    start = len(before)
    while at(before, start - 1).tag == "name" and not is_date(before, start - 1):
        start -= 1 + (plural and at(before, start - 2).word == "and" and at(before, start - 3).tag == "name")
    if start < len(before):
        return before[start:] if at(before, start - 1).word not in ("at", "in") else ()
    start = _phrase_start(before, len(before))
    return before[start:] if at(before, start).word in _DEFINITE and is_a(before[-1].word, "person", "pet") else ()


def _thing(before: Tokens) -> Tokens:
    """The definite noun phrase that ends here, with what "of" and the like attach to it."""
    end = len(before)
    start = _phrase_start(before, end)
    if start < end and any(is_date(before, index) for index in range(start, end)):
        if at(before, start - 1).tag != "preposition":
            return ()
        end = start - 1
        start = _phrase_start(before, end)
    while at(before, start - 1).word in ("of", "in", "into", "for", "at", "on", "by", "from"):
        earlier = _phrase_start(before, start - 1)
        if earlier == start - 1 or before[earlier].form in ("past", "ing"):
            break
        if before[earlier].tag == "name" and before[start - 1].word == "for" and at(before, start).word in OWN:
            break  # "we booked Larch Barn for our wedding, which is in June"
        start = earlier
    first = at(before, start)
    named = first.tag in ("name", "atom") and at(before, start - 1).word not in ("and", "or", ",")
    return before[start:end] if start < end <= start + 12 and (first.word in _DEFINITE or named) else ()


def _phrase_start(tokens: Tokens, end: int) -> int:
    start = end
    while (token := at(tokens, start - 1)).tag in CONTENT or token.tag == "genitive":
        start -= 1
    if at(tokens, start - 1).tag in NOUN_OPENERS:
        return start - 1
    names = start
    while names < end and tokens[names].tag == "word" and (tokens[names].form or tokens[names].word == "like"):
        names += 1
    return names if at(tokens, names).tag in ("name", "atom") else start


def _restate(antecedent: Tokens, body: Tokens, pronoun: str) -> list[Token] | None:
    noun = list(antecedent)
    if at(body, 0).tag != "subject":
        statement = [*noun, *body]
        if body and body[0].glued:  # the "'s" of "who's"
            statement[len(noun)] = Token(body[0].word, body[0].word, "auxiliary", start=body[0].start, end=body[0].end)
        verb = syntax_at([Token("it", "it", "subject"), *body])
        if not verb:
            return None
        opinion = verb.base == "be" and at(body, skip_adverbs(body, verb.verb)).tag not in ("number", "preposition")
        comment = verb.base in _COMMENTING or opinion or (verb.base != "have" and not values_in(body))
        return None if pronoun == "which" and comment else statement
    syntax = syntax_at(body)
    if not syntax or syntax.base in words("mental_verb") or syntax.base == "be":
        return None
    for index in range(syntax.verb + 1, len(body)):
        if body[index].word in ("to", "with", "for", "from") and at(body, index + 1).tag in ("preposition", ""):
            return [*body[: index + 1], *noun, *body[index + 1 :]]
    following = at(body, syntax.verb + 1)
    if following.word == "to" or following.tag in NOUN_OPENERS or following.form == "ing":
        return None
    return [*body[: syntax.verb + 1], *noun, *body[syntax.verb + 1 :]]
