"""Tell what the user typed from what they pasted, quoted or handed over to be worked on."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pkmwiki.extraction.prose.words import cue, fold, is_a, words
from pkmwiki.extraction.spans import WORD, Span, clip, find_cue, without

# Nobody types this much in one message: what lies between its first and last line was pasted.
MAX_TYPED = 4000
# Beyond this length, the lines between the first and the last are not even looked at.
MAX_READ = 100_000
MAX_TITLE_WORDS = 12
_LINE = re.compile(r"[^\n]+")
_SENTENCE = re.compile(r"\S(?:[^.!?:\n-]|[.:-](?=\S))*[.!?:-]*")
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
_COMMA_HANDOVER = re.compile(r"(?:please |can you )?(\w+) this (\w+),")
_FIRST_PERSON = re.compile(r"(?i)(?:i|im|my|we|our)\b")
_GREETING = re.compile(r"\s*(?:Hi|Hello|Hey)(?:!| (?!there|Chat|Claude|GPT|Gemini|again)(?:[A-Z]\w+|all|team)[,!])")
_ADDRESS = re.compile(r"(?:hi|hello|hey|dear) (?!there|chat|claude|gpt|gemini|again|so|um)\w+,")
_NEXT_EXERCISE = re.compile(r"(?:(?:and|now|ok|okay|thanks),? )*(?:this|next|another|last) one ?[-:.] ")
_SET_OFF = re.compile(r'["“]|```|\n>|://')
_NEXT_WORD = re.compile(r" (\w+)")
_SIGNATURE = re.compile(r"\b(?:Best|[Rr]egards|Sincerely|Cheers|Thanks|Love),\s+[A-Z]\w+")


def holds_code(text: str) -> bool:
    return "```" in text or len(_CODE_MARKS.findall(text[:MAX_TYPED])) > 2


def typed_spans(text: str, folded: str) -> list[Span]:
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
    spans = without(spans, [found.span() for found in quotes if _is_quotation(found[0])])
    start, end = _outside_paste(text, folded, spans)
    end = min(end, _forwarded_from(text, folded, spans))
    own = clip(spans, start, end)
    if words("briefing").isdisjoint(WORD.findall(folded[max(0, end - 30) : end])[-2:]):
        return own
    # A job advertisement never says "I", so after "a letter for this position:" such sentences are the user's.
    later = (found for left, right in clip(spans, end, len(text)) for found in _SENTENCE.finditer(folded, left, right))
    return own + [found.span() for found in later if found[0].startswith(("i ", "i'", "my "))]


def _prose_lines(text: str, spans: list[Span]) -> Iterator[Span]:
    lines = [line for start, end in spans for line in _LINE.finditer(text, start, end)]
    turns = [turn[1] if (turn := _TURN.match(line[0])) else "" for line in lines]
    speakers = [name for name in turns if name and not is_a(name.lower(), "label", "belonging", "document")]
    dialogue = len(speakers) > len(set(speakers)) or any(name.lower() in words("party") for name in speakers)
    for line, speaker in zip(lines, turns, strict=True):
        marks = len(_CODE_MARKS.findall(line[0]))
        if not (_MACHINE_LINE.match(line[0]) or marks * 40 > len(line[0]) or (dialogue and speaker)):
            yield line.span()


def _is_quotation(quoted: str) -> bool:
    """Tells someone's words from a title or a name in quotation marks."""
    inside = WORD.findall(quoted)
    spoken = any(fold(word).partition("'")[0] in ("i", "my", "we", "our") for word in inside)
    titled = quoted[1].isupper() and all(
        word[0].isupper() or word in words("preposition", "determiner") for word in inside
    )
    return "\n" in quoted or len(inside) > MAX_TITLE_WORDS or (spoken and not titled)


def _outside_paste(text: str, folded: str, spans: list[Span]) -> Span:
    """The part of a message before "summarise this:", or after what "the above" points at."""
    if _NEXT_EXERCISE.match(folded):
        return 0, 0
    for start, end in spans:
        line = folded[start:end]
        letter = cue("salutation").match(line.lstrip()) or line.lstrip().startswith(("subject:", "from:"))
        greeting = _GREETING.match(text, start, end)
        if letter or (greeting and start > spans[0][0]):
            return 0, start
        if greeting and (signature := _SIGNATURE.search(text, greeting.end(), start + MAX_TYPED)):
            return (signature.end(), len(text)) if "!" not in greeting[0] else (0, len(text))
        for sentence in _SENTENCE.finditer(folded, start, end):
            said = WORD.findall(sentence[0])
            if start > spans[0][0] and _points_back(said):
                return start, len(text)
            if sentence.start() > spans[0][0] and _ADDRESS.match(sentence[0]):
                return 0, sentence.start()
            comma = _COMMA_HANDOVER.match(sentence[0])
            if comma and comma[1] in words("handover_verb") and is_a(comma[2], "document"):
                return 0, sentence.start() + comma.end()
            following = text[sentence.end() : sentence.end() + 40].lstrip()
            if not following and len(said) < 8 and _rewords_it(said):
                return sentence.start(), len(text)
            enclosed = following.startswith(('"', "“", "```", ">", "'", "<"))
            quoting = sentence[0].endswith(":") and _FIRST_PERSON.match(following) and _names_a_specimen(said)
            if following and not enclosed and (quoting or _hands_over(sentence[0], said, sentence.end() >= end - 1)):
                return 0, sentence.end()
    return 0, len(text)


def _forwarded_from(text: str, folded: str, spans: list[Span]) -> int:
    """Where "my friend sent me this, what do I say? I've moved ..." stops being the user's."""
    found = find_cue("forwarding", folded, spans[:1])
    if not found or _SET_OFF.search(text, found.end(), found.end() + MAX_TYPED):
        return len(text)
    noun = _NEXT_WORD.match(folded, found.end())
    is_a_text = bool(noun and is_a(noun[1], "document"))
    stands_alone = not noun or noun[1] in words("preposition") or not found[0].endswith("this")
    return found.start() if is_a_text or (stands_alone and found[0] != "got this") else len(text)


def _points_back(said: list[str]) -> bool:
    acting = any(word in words("handover_verb") for word in said)
    return len(said) < 25 and "above" in said and (acting or any(is_a(word, "document") for word in said))


def _rewords_it(said: list[str]) -> bool:
    return any(verb in words("rewording_verb") and after in ("this", "it", "that") for verb, after in pairwise(said))


def _hands_over(sentence: str, said: list[str], ends_line: bool) -> bool:
    """Whether a sentence announces that what follows is a text to work on."""
    colon = sentence.endswith(":")
    said = said[-20:]
    acting = any(word in words("handover_verb") for word in said)
    document = any(is_a(word, "document", "fiction") for word in said)
    if not said or (colon and said[-1] in words("label") and not acting) or said[-1] in ("context", "background"):
        return False
    if _asks_for_fiction(said) or (_presents(said) and document and len(said) < 8):
        return True
    if colon:
        pointing = any(word in words("pointer") or word == "here's" for word in said)
        reported = cue("reporting").search(sentence[-40:])
        acting = acting or (pointing and any(word in words("language") for word in said))
        about_user = said[-2:] in (["about", "me"], ["about", "myself"])
        passed_on = "from" in said[-4:] or (pointing and ("from" in said or ends_line) and "thing" not in said)
        return not about_user and bool(acting or reported or passed_on or (document and (pointing or len(said) < 4)))
    if sentence.rstrip(".").endswith(("wrote in", " wrote", " below")) and (
        said[-1] != "below" or (document and "from" in said)
    ):
        return True
    pointers = [index for index, word in enumerate(said) if word in ("this", "these", "following", "below")]
    pointing = bool(pointers)
    asked_about = words("language", "document") if sentence.endswith("?") else words("language")
    if pointing and len(said) < 10 and any(word in asked_about for word in said[pointers[0] :]):
        return True
    if ends_line:
        shown = any(is_a(word, "document") for index in pointers for word in said[index + 1 : index + 3])
        shown = shown or (pointing and len(said) < 9 and sentence.endswith("?")) or said == ["tl", "dr"]
        shown = shown or said[:2] == ["here's", "what"] or said[-3:-1] in (["make", "it"], ["make", "this"])
        return shown or (acting and (pointing or len(said) < (12 if document else 6)))
    return pointing and acting and said[0] in words("handover_verb")


def _names_a_specimen(said: list[str]) -> bool:
    """ "example for my class: I live in ...", but not "write a cover letter: I'm a nurse"."""
    if not said or said[-1] in words("label") or said[0] in ("write", "draft", "create", "make", "help"):
        return False
    return any(is_a(word, "document", "fiction", "specimen") for word in said[-12:])


def _presents(said: list[str]) -> bool:
    return said[0] in ("here", "here's", "below") or said[:3] == ["the", "following", "is"]


def _asks_for_fiction(said: list[str]) -> bool:
    """What follows "write a story" is its plot, unless the story is for or about someone of the user's."""
    writing = any(word in ("write", "continue", "compose", "tell") for word in said[:5])
    return writing and any(is_a(word, "fiction") for word in said[:10]) and not {"my", "our"} & set(said)
