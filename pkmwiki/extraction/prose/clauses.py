"""Split a sentence into clauses, and tell statements from questions, orders and suppositions."""

from functools import cache
from itertools import pairwise

from pkmwiki.extraction.prose.relative_clauses import lift_relatives
from pkmwiki.extraction.prose.rewriting import LONG_CLAUSE
from pkmwiki.extraction.prose.run_ons import Opening, run_on
from pkmwiki.extraction.prose.subjects import shared_subject, unspoken_subject
from pkmwiki.extraction.prose.syntax import (
    NOUN_OPENERS,
    OWN,
    SPEAKER,
    Clause,
    Syntax,
    asks,
    read_syntax,
    skip_adverbs,
)
from pkmwiki.extraction.prose.tagger import supplied
from pkmwiki.extraction.prose.tokens import CONTENT, Tokens, at, first_words, has_phrase, phrase_at
from pkmwiki.extraction.prose.values import is_date
from pkmwiki.extraction.prose.vocabulary import is_a, words

_BREAKS = frozenset({",", ";", ":", "-", "--", "–", "—"})
_LINKS = ("supposing", "given", "joining")
_OPENING_TAGS = frozenset({"mark", "conjunction", "question", "auxiliary"})


def split_clauses(sentence: Tokens) -> list[Clause]:
    tokens, relatives = lift_relatives(sentence)
    question = "?" in sentence[-1].word and sentence[-1].tag == "mark"
    start, link, remember, standing = _skip_lead_in(tokens, 0)
    clauses = [_open_clause(tokens, start, link, None, standing) or Clause("fragment", start, start, link=link)]
    clauses[0].remember = remember
    index = start + 1
    while index < len(tokens):
        current, token = clauses[-1], tokens[index]
        may_open = index > current.verb and (token.tag in _OPENING_TAGS or token.word in _opening_words())
        following = _next_clause(tokens, index, current, question) if may_open else None
        if following:
            current.tokens = current.lead + tokens[current.start : index]
            clauses.append(following)
            index = max(index, following.start)
        index += 1
    last = clauses[-1]
    last.tokens = last.lead + tokens[last.start :]
    if question and last.mood in ("statement", "fragment") and not (last.remember or _is_aside(clauses)):
        last.mood = "question"
    for clause in clauses:
        if clause.mood == "order" and _ends_for_good(clause.tokens):
            clause.mood = "standing"
    _limit_standing_order(tokens, clauses)
    if clauses[0].mood != "unreal":
        clauses += [Clause("statement", 0, 0, link="relative", tokens=relative) for relative in relatives]
    return clauses


@cache
def _opening_words() -> frozenset[str]:
    """Besides those with one of `_OPENING_TAGS`, the only words at which a new clause can start."""
    return first_words("given") | words("request_verb") | {"i", "we", "please"}


def _ends_for_good(order: Tokens) -> bool:
    """As "use metric units from now on" does."""
    said = [token for token in order[-4:] if token.tag != "mark"]
    return any(phrase_at(said, start, "standing") == len(said) - start > 1 for start in range(len(said)))


def _limit_standing_order(tokens: Tokens, clauses: list[Clause]) -> None:
    """ "In the tests, always ..." keeps its bounds, and "just for today, always ..." is no order for good."""
    for before, order in pairwise([Clause("fragment", 0, 0), *clauses]):
        if order.mood != "standing":
            continue
        bounds = before.tokens if before.mood == "fragment" else []
        if has_phrase([*bounds, *order.tokens], "this_once"):
            order.mood = "order"
        elif at(bounds, 0).tag == "preposition" or at(bounds, 0).word == "when":
            order.tokens = list(tokens[before.start : order.start]) + order.tokens
            before.tokens = []


def _is_aside(clauses: list[Clause]) -> bool:
    """Whether the last clause is a fact that merely stands before a question's mark."""
    last = clauses[-1]
    about_self = at(last.tokens, 0).word in SPEAKER | OWN
    news = last.mood == "statement" and any(t.form == "past" and t.base in words("shift_verb") for t in last.tokens)
    return last.link == "given" or ((about_self or news) and any(clause.mood == "question" for clause in clauses))


def _skip_lead_in(tokens: Tokens, index: int) -> tuple[int, str, bool, bool]:
    """Pass marks, links and filler. Also gives the link, and whether they say "remember" or "from now on"."""
    link, remember, standing = "", False, False
    while index < len(tokens):
        length = _filler_length(tokens, index)
        if not length and tokens[index].word not in first_words("remember", *_LINKS):
            break
        found = next((name for name in _LINKS if phrase_at(tokens, index, name) >= max(length, 1)), "")
        if (asked := phrase_at(tokens, index, "remember")) and at(tokens, index + asked).tag != "question":
            length, remember = asked, True
        elif found:
            length = phrase_at(tokens, index, found)
            in_role = tokens[index].word == "as" and at(tokens, index + 1).word in ("a", "an", "of")
            if found == "given" and (
                in_role or is_date(tokens, index + length) or not read_syntax(tokens, index + length)
            ):
                break  # "since May", "as a nurse", "as of today"
            link = link if link == "supposing" else found
        elif length:
            standing = standing or bool(phrase_at(tokens, index, "standing"))
        else:
            break
        index += length
    return index, link, remember, standing


def _filler_length(tokens: Tokens, index: int) -> int:
    token, after = tokens[index], at(tokens, index + 1)
    if token.tag == "mark" or (index == 0 and token.tag == "number" and after.word in (".", ")")):
        return 1
    if length := phrase_at(tokens, index, "opener"):
        if length > 2 and at(tokens, index + length).word == "that" and read_syntax(tokens, index + length + 1):
            return length + 1  # "I forgot to mention that"
        return 0 if length == 1 and token.word in words("vague") - {"ok", "okay"} and after.tag == "word" else length
    if (length := phrase_at(tokens, index, "label")) and at(tokens, index + length).word in _BREAKS:
        return length
    return int(token.word == "no" and after.word in SPEAKER | OWN | {"wait", "sorry", "it"})


def _next_clause(tokens: Tokens, index: int, current: Clause, question: bool) -> Clause | None:
    token = tokens[index]
    marked = token.word in _BREAKS
    if not marked and token.tag != "conjunction" and not phrase_at(tokens, index, "given"):
        opening = run_on(tokens, index, current, question)
        return _open_clause(tokens, *opening, current, False) if isinstance(opening, Opening) else opening
    start, link, remember, standing = _skip_lead_in(tokens, index)
    open_pair = next(
        (t.word for t in reversed(tokens[current.start : index]) if t.word in ("between", "both", "and")), ""
    )
    around = (at(tokens, index + step).word for step in (-3, -2, 2))
    if token.word == "as" and "as" in around and at(tokens, index + 1).word not in ("a", "an"):
        return None  # "as much as I can", "as soon as we leave"
    if token.word == "and" and open_pair in ("between", "both") and at(tokens, start).tag != "subject":
        return None
    if (
        token.word == "and"
        and index == current.verb + 1
        and tokens[current.verb].form == at(tokens, start).form == "base"
    ):
        return None  # "I own and run a cafe"
    if start == index or (link == "supposing" and not marked) or (token.word in ("or", "yet") and not marked):
        return None
    if start >= len(tokens):
        return Clause("fragment", start, start, remember=remember)
    clause = _open_clause(tokens, start, link, current, standing, marked)
    if clause is None:
        closing = question and marked and not any(later.word in _BREAKS for later in tokens[start:])
        if remember or (marked and _is_request(tokens, start)) or (closing and tokens[start].tag != "name"):
            clause = Clause("question", start, start)
        else:
            return None
    clause.remember = remember or (current.remember and clause.mood == "statement")
    if clause.mood == "statement" and link != "given" and _stays_unreal(tokens, index, current, marked):
        clause.mood = "unreal"
    return clause


def _stays_unreal(tokens: Tokens, index: int, current: Clause, marked: bool) -> bool:
    """Whether a clause lies within the supposition or the question before it."""
    link = at(tokens, index + marked).word
    if current.mood == "unreal":
        return link != "but" or current.link == "supposing"
    if marked or link == "but":
        return False
    earlier = tokens[current.start : index]
    reports = [token for token in earlier if token.base in words("believing_verb") | {"tell", "say"}]
    reports += [token for token, after in pairwise(earlier) if token.word in ("wrote", "texted") and after.word == "i"]
    if any(token.form != "base" or current.mood == "question" for token in reports):
        told = any(token.word in SPEAKER for token in earlier[1:])
        return told or at(tokens, index + 1).word not in SPEAKER  # still part of what was told
    embedded = any(token.word in ("if", "whether", "sure", "ensure") for token in earlier)
    embedded = embedded or (
        any(token.tag == "question" for token in earlier) and at(tokens, index + 1).tag != "subject"
    )
    return embedded or (current.mood in ("question", "order") and at(tokens, index + 1).word not in SPEAKER)


def _is_request(tokens: Tokens, start: int) -> bool:
    """As in "..., quick lunches please" and "..., best panniers"."""
    if tokens[start].word in words("sought") and at(tokens, start + 1).tag == "word":
        return not is_a(tokens[start + 1].word, "person")
    for token in tokens[start : start + 8]:
        if token.word in _BREAKS:
            break
        if token.word in words("request"):
            return True
    return False


def _open_clause(
    tokens: Tokens, start: int, link: str, previous: Clause | None, standing: bool, marked: bool = True
) -> Clause | None:
    """The clause that starts here, or None if these words only continue the one before."""
    first = at(tokens, start)
    if link == "supposing":
        return Clause("unreal", start, start, link=link)
    if previous and link != "given" and (shared := shared_subject(tokens, start, previous, link)):
        return shared
    if asks(tokens, start):
        relative = previous and first.word in ("which", "who", "where", "whom") and not _inverted(tokens, start)
        return None if relative else Clause("question", start, start + 1)
    goes_on = previous and previous.mood == "statement" and tokens[start - 1].word == "and"  # "he sulks and always ..."
    if _is_standing(tokens, start, standing) and not goes_on:
        return Clause("standing", start, start + 2)
    syntax = read_syntax(tokens, start)
    if (marked or link) and (unspoken := unspoken_subject(tokens, start, syntax, previous)):
        first.text = first.word if first.text.istitle() else first.text
        return Clause("statement", start, skip_adverbs(tokens, start), supplied(unspoken), link)
    if _is_order(tokens, start, syntax, previous):
        return Clause("order", start, start + (first.word == "please"))
    if syntax and (previous is None or _stands_alone(tokens, syntax, previous, link)):
        return Clause("statement", start, syntax.verb, link=link)
    return None


def _inverted(tokens: Tokens, start: int) -> bool:
    """Tells "which one should I take?" from "which is blue"."""
    second = at(tokens, start + 1)
    if second.tag == "subject" or second.word == "to":
        return second.word == "to"
    if any(at(tokens, n).tag == "auxiliary" and at(tokens, n + 1).tag == "subject" for n in range(start, start + 6)):
        return True
    if second.tag == "auxiliary":
        return tokens[start].word == "where"
    return tokens[start].word == "which" and second.form not in ("s", "past")


def _stands_alone(tokens: Tokens, syntax: Syntax, previous: Clause, link: str) -> bool:
    subject, verb = tokens[syntax.subject], tokens[syntax.finite]
    if subject.tag == "name" and at(tokens, syntax.finite + 1).word in ("that", "this", "it") and verb.word == "is":
        return False  # a question runs on: "I take Zyrtec and Flonase is that okay"
    if subject.tag == "subject" or (verb.tag == "auxiliary" and subject.word not in ("like", "such")):
        return subject.form != "ing" or previous.mood == "fragment"
    if (
        subject.word in ("a", "an")
        or subject.form == "ing"
        or (previous.mood == "question" and subject.tag == "word")
        or subject.word in ("like", "such")
    ):
        return False
    if subject.tag in (*NOUN_OPENERS, "name") or link == "given":
        return True
    # Deep in a long sentence, a bare noun is more likely the last item of a list.
    return verb.form != "base" and syntax.subject - previous.start < LONG_CLAUSE


def _is_standing(tokens: Tokens, start: int, standing: bool) -> bool:
    if phrase_at(tokens, start, "naming") or phrase_at(tokens, start, "taste"):
        return True
    length = phrase_at(tokens, start, "standing")
    verb = at(tokens, start + length + (at(tokens, start + length).word == "please"))
    ordering = verb.form in ("base", "either") or verb.word in ("be", "do")
    return bool(length or standing) and ordering and verb.word != "mind"


def _is_order(tokens: Tokens, start: int, syntax: Syntax | None, previous: Clause | None) -> bool:
    first, second = at(tokens, start), at(tokens, start + 1)
    listed = at(tokens, start - 1).word == "and"
    if (
        first.word in ("please", "thanks", "lets")
        or (first.word == "be" and not listed)
        or (first.word == "do" and previous is None)
    ):
        return True
    if first.tag == "word" and not first.form and second.word == "me" and at(tokens, start + 2).tag != "conjunction":
        return True  # a verb that no list knows: "quiz me"
    if first.form not in ("base", "either") or first.word == "like":
        return False
    if second.tag in NOUN_OPENERS or second.tag in ("object", "subject", "question"):
        return True
    requesting = first.word in words("request_verb", "handover_verb") or first.word in ("need", "want")
    if syntax and syntax.finite < start + 4:  # "rent is due", "review moved to Friday"
        finite = tokens[syntax.finite]
        if finite.tag == "auxiliary" or finite.form == "past" or not requesting:
            return False
    if not syntax and at(tokens, start - 1).word == "so":
        return True  # "I'm colorblind so avoid red"
    if previous is None:
        return not syntax or requesting or first.word in words("task_verb")
    return requesting and (second.tag in CONTENT or second.word == "to") and not listed
