"""Tell what the user typed from what they pasted, quoted or handed over to be worked on."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.extraction.prose.vocabulary import is_a, words
from pkmwiki.extraction.spans import Span, clip, find_cues, sentences_in, without
from pkmwiki.language import norms, phrases

# Nobody types this much in one message: what lies between its first and last line was pasted.
MAX_TYPED = 4000
# Beyond this length, the lines between the first and the last are not even looked at.
MAX_READ = 100_000
MAX_TITLE_WORDS = 12
_LINE = re.compile(r"[^\n]+")
_ENCLOSED = re.compile(r"(```|~~~|\"\"\"|''').*?(?:\1|\Z)|<([a-z][\w-]{2,30})>.*?(?:</\2>|\Z)", re.S)
_QUOTED = re.compile(
    r"""(?<!\w)"[^"]+(?:"|\Z)|“[^“”]+(?:”|\Z)|«[^«»]+»|(?<!\w)['‘](?:[^'‘’\n]|['’](?=\w)){1,600}['’](?!\w)"""
)
_MACHINE_LINE = re.compile(
    r"""\s*(?:>|\$\ |\#{1,6}\ |//|/\*|--\ |\||<[\w/!?]|[{}\[\]]|\d{4}-\d\d-\d\d[ T]\d|\w*(?:Error|Exception)\b|\d+[→\t])
    |(?:\ {4}|\t)(?!\s*[-*•])""",
    re.X,
)
_CODE_MARKS = re.compile(r"[{}]|\w\(|[=!<>]=|=>|::| = |;\s*$|\\\w|</")
_TURN = re.compile(r"\s*(?:\[[^\]]{1,30}\] ?)?([A-Z][\w.]{0,20}(?: [A-Z]\w{0,20})?): \S")
_ADDRESS = re.compile(r"(?i)(?:hi|hello|hey|dear) (\w+)([,!])")
_SIGNATURE = re.compile(r"\b(?:Best|[Rr]egards|Sincerely|Cheers|Thanks|Love),\s+[A-Z]\w+")
_SET_OFF = re.compile(r'["“]|```|\n>|://')
_BREAK = re.compile(r"(?::|(?<= )-) +")
_FIRST_PERSON = frozenset({"i", "my", "we", "our"})


class _Part(NamedTuple):
    """A sentence, or a part of one that a colon or a dash ends."""

    start: int
    end: int
    said: list[str]  # its words, without marks
    closing: str  # its last character
    opens_line: bool
    following: str  # the start of the text after it, with any line break


def holds_code(text: str) -> bool:
    return "```" in text or len(_CODE_MARKS.findall(text[:MAX_TYPED])) > 2


def typed_spans(text: str) -> list[Span]:
    spans = without([(0, len(text))], [found.span() for found in _ENCLOSED.finditer(text)])
    if len(text) > MAX_READ:
        spans = without(spans, [(max(0, text.find("\n")), text.rstrip().rfind("\n") + 1 or len(text))])
    spans = list(_prose_lines(text, spans))
    if sum(end - start for start, end in spans) > MAX_TYPED:
        spans = sorted({span for span in (spans[0], spans[-1]) if span[1] - span[0] < MAX_TYPED // 3})
    # A quotation may run over several lines, so lines that stand close together are searched as one.
    close = spans and spans[-1][1] - spans[0][0] < 2 * MAX_TYPED
    stretches = [(spans[0][0], spans[-1][1])] if close else spans
    quotes = [found for start, end in stretches for found in _QUOTED.finditer(text, start, end)]
    spans = without(spans, [found.span() for found in quotes if _is_quotation(text, found)])
    start, end = _outside_paste(text, spans)
    end = min(end, _forwarded_from(text, spans))
    own = clip(spans, start, end)
    if end == len(text) or words("briefing").isdisjoint(norms(text[max(0, end - 30) : end])[-3:]):
        return own
    # A job advertisement never says "I", so after "a letter for this position:" such sentences are the user's.
    later = sentences_in(text, clip(spans, end, len(text)))
    return own + [(one.start, one.end) for one in later if one.words[0] in ("i", "my")]


def _prose_lines(text: str, spans: list[Span]) -> Iterator[Span]:
    lines = [line for start, end in spans for line in _LINE.finditer(text, start, end)]
    turns = [turn[1] if (turn := _TURN.match(line[0])) else "" for line in lines]
    speakers = [name for name in turns if name and not is_a(name.lower(), "label", "belonging", "document")]
    dialogue = len(speakers) > len(set(speakers)) or any(name.lower() in words("party") for name in speakers)
    for line, speaker in zip(lines, turns, strict=True):
        marks = len(_CODE_MARKS.findall(line[0]))
        if not (_MACHINE_LINE.match(line[0]) or marks * 40 > len(line[0]) or (dialogue and speaker)):
            yield line.span()


def _is_quotation(text: str, quoted: re.Match[str]) -> bool:
    """Tells someone's words from a title or a name in quotation marks."""
    inside = quoted[0].strip("\"'“”‘’«»").split()
    if "\n" in quoted[0] or len(inside) > 2 * MAX_TITLE_WORDS:
        return True
    small = words("preposition", "determiner", "conjunction")
    if all(not word[0].islower() or word in small for word in inside) and quoted[0][1].isupper():
        return False
    is_named = text[max(0, quoted.start() - 12) : quoted.start()].rstrip(" :").endswith(("called", "titled"))
    return not is_named and (len(inside) > MAX_TITLE_WORDS or not _FIRST_PERSON.isdisjoint(norms(quoted[0])))


def _parts(text: str, spans: list[Span]) -> Iterator[_Part]:
    for sentence in sentences_in(text, spans):
        start = sentence.start
        cuts = [(found.start() + 1, found.end()) for found in _BREAK.finditer(text, start, sentence.end)]
        for end, resume in (*cuts, (sentence.end, 0)):
            said = [word for word in (norms(text[start:end]) if cuts else sentence.words) if word[-1].isalnum()]
            opens_line = text[max(0, start - 4) : start].rstrip(" \t")[-1:] in ("\n", "")
            if said:
                yield _Part(start, end, said, text[end - 1], opens_line, text[end : end + 40].lstrip(" \t\r"))
            start = resume


def _outside_paste(text: str, spans: list[Span]) -> Span:
    """The part of a message before "summarise this:", or after what "the above" points at."""
    for number, part in enumerate(_parts(text, spans)):
        said, following = part.said, part.following.lstrip()
        if own := _outside_letter(text, part, is_first=not number):
            return own
        if not number and part.closing in ":-." and following and phrases("voice.next_text").match(said):
            return 0, 0
        if number and part.opens_line and _points_back(said):
            return part.start, len(text)
        if not following:
            if number and len(said) < 8 and phrases("voice.rewording").search(said):
                return part.start, len(text)
        elif not following.startswith(('"', "“", "```", ">", "'", "<")) and _hands_over(part):
            return 0, part.end
    return 0, len(text)


def _outside_letter(text: str, part: _Part, is_first: bool) -> Span | None:
    """What is the user's own, if a letter starts here. A message that opens "Hi Sophie," is written to Sophie."""
    if part.said[0] not in words("letter_opening"):
        return None
    if part.opens_line and phrases("voice.salutation").match(norms(text[part.start : part.end])):
        return 0, part.start
    address = _ADDRESS.match(text, part.start)
    if address and address[1].lower() in words("not_addressee"):
        return None
    if not is_first:
        is_greeting = part.opens_line and part.closing == "!" and len(part.said) == 1
        return (0, part.start) if address or is_greeting else None
    signature = _SIGNATURE.search(text, part.start, part.start + MAX_TYPED)
    if address and address[2] == "," and (signature or address[1].istitle()):
        return signature.end() if signature else len(text), len(text)
    return None


def _forwarded_from(text: str, spans: list[Span]) -> int:
    """Where "my friend sent me this, what do I say? I've moved ..." stops being the user's."""
    cues = find_cues(text, spans[:1], "forwarding")
    if not cues or _SET_OFF.search(text, cues[0].end, cues[0].end + MAX_TYPED):
        return len(text)
    return cues[0].start


def _points_back(said: list[str]) -> bool:
    return len(said) < 25 and "above" in said and any(is_a(word, "handover_verb", "document") for word in said)


def _hands_over(part: _Part) -> bool:
    """Whether a part announces that what follows is a text to work on."""
    said = part.said[-20:]
    acting = not words("handover_verb").isdisjoint(said)
    if (part.closing == ":" and said[-1] in words("label") and not acting) or said[-1] in ("context", "background"):
        return False
    document = any(is_a(word, "document", "fiction") for word in said)
    is_heading = len(said) < 9 or part.following.startswith("\n")
    if document and (_asks_for_fiction(said) or (said[0] in ("here", "below") and is_heading)):
        return True
    if part.closing == ":":
        return _introduces_text(part, acting, document)
    pointers = [index for index, word in enumerate(said) if word in ("this", "these", "following", "below")]
    asked_about = words("language", "document") if part.closing == "?" else words("language")
    if pointers and len(said) < 10 and not asked_about.isdisjoint(said[pointers[0] :]):
        return True
    if not part.following.startswith("\n"):
        return bool(pointers) and said[0] in words("handover_verb")
    shown = any(is_a(word, "document") for index in pointers for word in said[index + 1 : index + 3])
    shown = shown or bool(pointers and len(said) < 9 and part.closing == "?")
    shown = shown or bool(phrases("voice.showing").search(said))
    return shown or (acting and (bool(pointers) or len(said) < (12 if document else 6)))


def _introduces_text(part: _Part, acting: bool, document: bool) -> bool:
    """For a part that ends in a colon. "Example: I live in ..." introduces a text, but "write a bio: I'm ..." not."""
    said = part.said[-20:]
    if said[-2:] in (["about", "me"], ["about", "myself"]):
        return False
    pointing = not words("pointer").isdisjoint(said)
    if acting or "from" in said[-4:] or phrases("voice.reporting").search(said[-7:]):
        return True
    if pointing and (document or "from" in said or part.following.startswith("\n")):
        return "thing" not in said
    is_specimen = any(is_a(word, "document", "fiction", "specimen") for word in said[-12:])
    speaks = not _FIRST_PERSON.isdisjoint(norms(part.following)[:1]) and said[0] not in words("composing_verb")
    return (document and len(said) < 4) or (is_specimen and speaks)


def _asks_for_fiction(said: list[str]) -> bool:
    """What follows "write a story" is its plot, unless the story is for or about someone of the user's."""
    writing = any(word in ("write", "continue", "compose", "tell") for word in said[:5])
    return writing and any(is_a(word, "fiction") for word in said[:10]) and not {"my", "our"} & set(said)
