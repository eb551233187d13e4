"""Find the user's own sincere prose: what they typed, without role-play, suppositions, exercises and jokes."""

from pkmwiki.extraction.pastes import MAX_TYPED, typed_spans
from pkmwiki.extraction.prose.vocabulary import is_a, words
from pkmwiki.extraction.spans import Cue, Span, clip, find_cues, sentences_in, without
from pkmwiki.language import phrases
from pkmwiki.model import Conversation, Message

_INSINCERE = ("pretend", "dream", "invented", "persona", "sarcasm", "joke", "story_request")
_CUES = (*_INSINCERE, "roleplay", "waking", "quiz", "exercise", "homework")
# A request for more of "this story" that is no longer than this holds no story itself.
_BARE_REQUEST = 160


def own_spans(conversation: Conversation) -> dict[str, list[Span]]:
    """By message id, the parts that are the user's own sincere prose."""
    spans: dict[str, list[Span]] = {}
    playing = False
    previous: Message | None = None
    for message in conversation.messages:
        if message.role != "user" or message.origin not in ("", "instructions"):
            continue
        text = message.text
        mine = typed_spans(text)
        if playing:
            leaving = find_cues(text, [(0, min(len(text), MAX_TYPED))], "sincere")
            mine, playing = (clip(mine, leaving[0].end, len(text)), False) if leaving else ([], True)
        cues = find_cues(text, mine, *_CUES)
        if not message.name and (game := next(filter(_starts_play, cues), None)):
            mine, playing = clip(mine, 0, game.sentence.start), not message.origin
        if previous and len(text) < _BARE_REQUEST and any(cue.name == "story_request" for cue in cues):
            spans[previous.id] = _without_set_up(previous.text, spans[previous.id])
        spans[message.id] = _sincere(text, mine, cues) if cues else mine
        previous = None if message.origin else message
    return spans


def _starts_play(cue: Cue) -> bool:
    """Tells "let's roleplay" from "I run a roleplay server"."""
    if cue.name != "roleplay":
        return False
    is_noun = cue.sentence.words[len(cue.before)].startswith(("role", "text", "interactive"))
    return not is_noun or not cue.before or not words("inviting").isdisjoint(cue.before)


def asks_anything(text: str, spans: list[Span]) -> bool:
    return any(
        one.is_question or one.words[0] in words("request_verb", "inviting") for one in sentences_in(text, spans)
    )


def _without_set_up(text: str, spans: list[Span]) -> list[Span]:
    """A message that asked for nothing, and is then called "this story", was the story."""
    return spans if asks_anything(text, spans) else without(spans, _story_before(text, spans, len(text)))


def _story_before(text: str, spans: list[Span], end: int) -> list[Span]:
    """The sentences up to `end`, except those in which the user speaks as the story's writer."""
    told = (one for one in sentences_in(text, spans) if one.end <= end)
    return [(one.start, one.end) for one in told if not phrases("voice.authorship").search(one.words)]


def _sincere(text: str, spans: list[Span], cues: list[Cue]) -> list[Span]:
    """Without suppositions, stories, exercises, sarcasm and jokes."""
    if _is_exercise(text, spans, cues):
        return []
    holes: list[Span] = []
    for cue in cues:
        line_end = text.find("\n", cue.end) % (len(text) + 1)
        match cue.name:
            case "pretend" if _opens_clause(cue):
                holes.append((cue.start, len(text)))
            case "dream" if _opens_clause(cue):
                wakings = (one.start for one in cues if one.name == "waking" and one.start > cue.end and not one.before)
                holes.append((cue.start, next(wakings, len(text))))
            case "invented":
                links = (text.rfind(link, cue.sentence.start, cue.start) for link in (", ", " and "))
                holes.append((max(cue.sentence.start, *links), line_end))
            case "persona":
                holes.append((cue.sentence.start, len(text)))
            case "sarcasm":
                is_sign = not text[cue.start].isalpha()
                holes.append((_remark_start(text, spans, cue) if is_sign else cue.sentence.start, line_end))
            case "joke":
                holes.append((_remark_start(text, spans, cue), cue.end))
            case "story_request":
                holes += _story_before(text, spans, cue.start)
    return without(spans, sorted(holes))


def _opens_clause(cue: Cue) -> bool:
    said = (word for word in cue.before if word[0].isalnum())
    return cue.before[-1:] == (",",) or words("inviting", "conjunction").issuperset(said)


def _remark_start(text: str, spans: list[Span], cue: Cue) -> int:
    """Where the words start that a "just kidding" is about. If it opens its sentence, that is the sentence before."""
    if any(word[0].isalnum() for word in cue.before):
        return cue.sentence.start
    return max((one.start for one in sentences_in(text, spans) if one.start < cue.sentence.start), default=0)


def _is_exercise(text: str, spans: list[Span], cues: list[Cue]) -> bool:
    """A word problem: quantities, then a question that only arithmetic answers."""
    first = {cue.name: cue for cue in reversed(cues)}
    if "homework" in first:
        return True
    if "quiz" not in first and "exercise" not in first:
        return False
    sentences = list(sentences_in(text, spans))
    said = [word for one in sentences for word in one.words]
    if phrases("voice.lived", "voice.advice").search(said) or any(is_a(word, "livelihood") for word in said):
        return False
    if "exercise" in first:
        return not phrases("voice.studying").search(said)
    question = first["quiz"]
    given = sum(value.end <= question.start for one in sentences for value in one.values)
    asked = question.sentence.words[len(question.before) :]
    return given > 1 or (given == 1 and bool(phrases("voice.reckoning").search(asked)))
