"""The digest of a chat between a person and an assistant."""

from collections.abc import Sequence
from typing import NamedTuple

from pkmwiki.digests import cues, excerpts, replies
from pkmwiki.language import Span, chat_language, guess_language, parse, stems
from pkmwiki.language.exchanges import exchanges
from pkmwiki.model import PLACEHOLDER_TITLES, Conversation, Digest, Finding, Message, Quote
from pkmwiki.text import width

MOST_FINDINGS = 6
_MOST_ASKED = 4
_SHORTEST_FINDING = 40
_STANDS_ALONE = 3  # a later request with fewer content words than this leans on the turns before it
_SAME_REQUEST = 0.75  # the share of words that two requests have in common


class Exchange(NamedTuple):
    question: Message
    reply: Message | None  # the longest, where tool calls divide an answer
    error: Quote | None  # that the question reports
    verdict: cues.Verdict  # the question's, on the reply before it
    verdict_in: Span | None


def chat_digest(conversation: Conversation) -> Digest:
    language = _language(conversation.messages)
    turns = _exchanges(conversation.messages, language)
    if not turns:
        return Digest()
    opening = next((turn for turn in turns if not _is_filler(turn, language)), turns[0])
    asked = excerpts.request(opening.question, language)
    findings = _findings(turns[turns.index(opening) :], language)
    is_titled = conversation.title.strip().casefold() not in PLACEHOLDER_TITLES
    return Digest(
        title="" if is_titled else excerpts.title(asked, language, opening.error),
        asked=(asked, *_later_requests(turns[turns.index(opening) + 1 :], findings, language)),
        ended=_ended(turns, findings, language),
        open=tuple(line for line in _left_open(turns, language) if line != asked),
        findings=findings,
    )


def _language(messages: Sequence[Message]) -> str:
    """Pasted code with three words of Chinese looks like English, but the reply to it does not."""
    language = chat_language(message.text for message in messages if message.role == "user" and not message.origin)
    reply = next((message.text[: excerpts.LINE] for message in messages if message.role == "assistant"), "")
    return (guess_language(reply) or language) if language == "en" and not reply.isascii() else language


def _exchanges(messages: Sequence[Message], language: str) -> list[Exchange]:
    found: list[Exchange] = []
    for positions in exchanges(messages):
        said = [
            message for position in positions if not (message := messages[position]).origin and message.text.strip()
        ]
        if question := next((message for message in said if message.role == "user"), None):
            answers = [message for message in said[said.index(question) :] if message.role == "assistant"]
            line = cues.error_line(question.text)
            verdict = cues.verdict(question.text, language) if found else ("", None)
            reply = max(answers, key=lambda message: len(message.text), default=None)
            found.append(Exchange(question, reply, excerpts.quote(question, *line) if line else None, *verdict))
    return found


def _is_filler(turn: Exchange, language: str) -> bool:
    return cues.is_filler(parse(turn.question.text[:200], language))


def _content(turn: Exchange, language: str) -> frozenset[str]:
    return frozenset(parse(turn.question.text[: excerpts.LINE * 2], language).content_stems)


def _size(turn: Exchange, language: str) -> float:
    """How many content words a request has. A script without spaces gives about four terms for a word."""
    telling = (term for term in _content(turn, language) - cues.filler_stems(language) if not term.isdigit())
    return sum(0.25 if width(term) > len(term) else 1 for term in telling)


def _failed(turn: Exchange, following: Exchange, language: str) -> bool:
    """Whether the next turn shows that a reply did not help: it says so, or reports the same error, or asks again."""
    if following.verdict in ("failed", "worked"):
        return following.verdict == "failed"
    if following.error:
        return not turn.error or turn.error.text == following.error.text
    if turn.reply and not _has_question(following) and replies.awaits_more(turn.reply, language):
        return True  # it asked for details, and got them
    before, after = _content(turn, language), _content(following, language)
    return len(before & after) >= _SAME_REQUEST * len(before | after) and _size(turn, language) >= _STANDS_ALONE


def _findings(turns: Sequence[Exchange], language: str) -> tuple[Finding, ...]:
    """A reply that failed gives none, and passes its question on to the next try. The last shows how the chat ended."""
    last = next((turn for turn in reversed(turns) if turn.reply and not _only_judges(turn)), None)
    candidates: list[tuple[tuple[float, ...], int, Exchange, Exchange, bool]] = []
    unsolved: Exchange | None = None
    for index, (turn, following) in enumerate(zip(turns, (*turns[1:], None), strict=True)):
        asking = turn if not unsolved or (turn.error and not unsolved.error) else unsolved
        unsolved = asking if following and _failed(turn, following, language) else None
        confirmed = bool(following and following.verdict == "worked")
        words = _size(asking, language)
        is_last = turn is last and (words > 1 or _has_question(turn)) and not _is_filler(asking, language)
        is_slight = (words < _STANDS_ALONE and not is_last) or _only_judges(asking)
        is_aside = asking is not turns[0] and not asking.error and is_slight
        if turn.reply and not unsolved and (confirmed or not is_aside):
            rank = (confirmed, asking is turns[0], is_last, bool(asking.error), _has_question(asking), min(words, 8))
            candidates.append(((*rank, index), index, asking, turn, confirmed))
    found: dict[int, Finding] = {}
    for _, index, asking, turn, confirmed in sorted(candidates, key=lambda one: one[0], reverse=True):
        # A long chat has more to keep, but not in proportion.
        if len(found) >= min(MOST_FINDINGS, 3 + len(turns) // 8):
            break
        must_ask = asking is not turns[0] and not confirmed
        finding = _finding(asking, turn, language, must_ask=must_ask, confirmed=confirmed)
        if finding and not any(_repeats(finding, other, language) for other in found.values()):
            found[index] = finding._replace(confirmed=confirmed)
    return tuple(found[index] for index in sorted(found))


def _repeats(finding: Finding, other: Finding, language: str) -> bool:
    """Whether two findings are drafts of one answer."""
    one, two = (set(stems(each.passage.text[: excerpts.LINE], language)) for each in (finding, other))
    return len(one & two) > len(one | two) / 2


def _has_question(turn: Exchange) -> bool:
    return "?" in turn.question.text or "？" in turn.question.text


def _only_judges(turn: Exchange) -> bool:
    is_good = turn.verdict in ("worked", "thanks")
    return is_good and not _has_question(turn) and width(turn.question.text) < 100


def _finding(asking: Exchange, answered: Exchange, language: str, *, must_ask: bool, confirmed: bool) -> Finding | None:
    assert answered.reply
    request = excerpts.request(asking.question, language)
    said = parse(request.text, language)
    is_long = width(asking.question.text) > excerpts.LINE
    if must_ask and is_long and not asking.error and not any(map(excerpts.asks, said.sentences)):
        return None  # only something pasted, which would say nothing above its answer
    kind = "fix" if asking.error or cues.says(said, "trouble") else "reason" if cues.says(said, "choice") else "answer"
    passage = replies.heart(answered.reply, language, {"fix": "cure", "reason": "verdict"}.get(kind, ""))
    if not passage or width(passage.text) < min(_SHORTEST_FINDING, len(answered.reply.text.strip())):
        return None
    if kind == "reason" and not all(cues.says(parse(passage.text, language), cue) for cue in ("verdict", "cause")):
        kind = "answer"
    if kind == "fix" and not confirmed:
        told = parse(passage.text, language)
        if cues.says(told, "probes") and not cues.says(told, "cure"):
            return None
        if cues.says(parse(passage.text.partition("\n")[0][:80], language), "status"):
            return Finding("answer", passage, request, at=answered.reply.at)
    return Finding(kind, passage, asking.error or request, at=answered.reply.at)


def _later_requests(turns: Sequence[Exchange], findings: Sequence[Finding], language: str) -> list[Quote]:
    """What else was asked, going by the findings; or where the chat has none, by the requests that stand alone."""
    later = {turn.question.id for turn in turns}
    if findings:
        asked = [one.about for one in findings if one.about and one.about.message in later]
    else:
        clear = (turn for turn in turns if not turn.verdict and _size(turn, language) >= _STANDS_ALONE)
        asked = [excerpts.request(turn.question, language) for turn in list(clear)[: _MOST_ASKED - 1]]
    return asked[: _MOST_ASKED - 1]


def _verdict_quote(turn: Exchange) -> Quote:
    assert turn.verdict_in
    return excerpts.quote(turn.question, turn.verdict_in.start, turn.verdict_in.end)


def _ended(turns: Sequence[Exchange], findings: Sequence[Finding], language: str) -> tuple[Quote, ...]:
    """The user's last word if it says that it worked; else, if no finding shows it, the start of the last reply."""
    last = turns[-1]
    if last.verdict == "worked":
        return (_verdict_quote(last),)
    reply = next((turn.reply for turn in reversed(turns) if turn.reply and not _only_judges(turn)), None)
    if not reply or findings:
        return ()
    if last.verdict != "failed" and cues.says(parse(last.question.text[:200], language), "later"):
        return ()  # what is left open says how it ended
    line = replies.first_line(reply, language)
    return (line,) if line else ()


def _left_open(turns: Sequence[Exchange], language: str) -> list[Quote]:
    """A request that got no reply, a fault whose last cure was never confirmed, or what was put off or asked back."""
    last = turns[-1]
    said = excerpts.sentences(last.question, language)[:6]
    if put_off := next((one for one in said if one.layout == "prose" and cues.says(one, "later")), None):
        return [excerpts.quote(last.question, put_off.start, put_off.end)]
    if last.verdict == "failed":
        return [_verdict_quote(last)]
    if last.verdict == "worked" or _only_judges(last):
        return []
    if not last.reply:
        is_request = any(turn.reply for turn in turns) and not _is_filler(last, language)
        return [excerpts.request(last.question, language)] if is_request else []
    closing = [(line, parse(line.text, language)) for line in excerpts.closing_sentences(last.reply, language)]
    asked = [line for line, doc in closing if doc.is_question and not cues.says(doc, "offer")]
    return [line for line in asked if width(line.text) > 30 and not replies.is_numbered(line)][-1:]
