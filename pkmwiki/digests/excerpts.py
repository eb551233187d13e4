"""Quote from a message: some of its sentences, what it asks, or a title for that."""

from collections.abc import Sequence
from itertools import chain

from pkmwiki.digests import cues
from pkmwiki.language import Span, parse
from pkmwiki.model import Message, Quote
from pkmwiki.text import cut_to, shortened, width

LINE = 240  # characters in a line of a digest
TITLE = 60
_READ = 4000  # of a long message, only this much at either end is parsed


def quote(message: Message, start: int, end: int, most: int = LINE) -> Quote:
    """The words from `start` to `end`, cut at a space if they are wider than `most`."""
    text = message.text[start:end]
    start, text = start + len(text) - len(text.lstrip()), text.strip()
    return Quote(message.id, message.role, cut_to(text, most), start)


def sentences(message: Message, language: str) -> Sequence[Span]:
    found = parse(message.text[:_READ], language).sentences
    return found[:-1] or found if len(message.text) > _READ else found


def closing_sentences(message: Message, language: str) -> list[Quote]:
    """The prose of a message's last paragraph."""
    text = message.text.rstrip()
    start = max(text.rfind("\n\n"), 0)
    if text.endswith("```") or len(text) - start > _READ:
        return []
    found = (one for one in parse(text[start:], language).sentences if one.layout in ("prose", "item"))
    return [quote(message, start + one.start, start + one.end) for one in found]


def request(message: Message, language: str) -> Quote:
    """What a message asks: all of a short one; else the sentence that asks, with its neighbours as far as they fit."""
    found = [one for one in sentences(message, language) if one.layout != "code"]
    if width(message.text.strip()) <= LINE or not found:
        return quote(message, 0, len(message.text))
    if len(found) > 1 and len(found[0].words) <= 2 and cues.says(found[1], "role"):  # "Prompt:"
        found = found[1:]
    if cues.says(found[0], "role") and (task := _after_role(message.text, found)):
        found, first = found[task:], 0
    else:
        first = next((index for index, one in enumerate(found[:4]) if asks(one)), -1)
    if first < 0:
        closing = closing_sentences(message, language)
        if asked := next((one for one in closing if asks(parse(one.text, language)) and width(one.text) > 15), None):
            end = asked.offset + len(asked.text)
            starts = (one.offset for one in closing if width(message.text[one.offset : end]) <= LINE)
            return quote(message, min(next(starts), asked.offset), end)
        first = next((index for index, one in enumerate(found) if _is_plain_question(one)), 0)
    last = first
    while first and width(message.text[found[first - 1].start : found[last].end]) <= LINE:
        first -= 1
    while last + 1 < len(found) and "```" not in message.text[found[last].end : found[last + 1].start]:
        # "Summarise this:" says little without the start of what follows.
        is_lead_in = found[last].text[-1] in ":：" and width(message.text[found[first].start : found[last].end]) < LINE
        if width(message.text[found[first].start : found[last + 1].end]) > LINE and not is_lead_in:
            break
        last += 1
    return quote(message, found[first].start, found[last].end, LINE + LINE // 2)


def _after_role(text: str, found: Sequence[Span]) -> int:
    """Where the task starts in a message that opens with "Act as a coach" and its rules. 0 if that does not show."""
    places = range(1, len(found))
    named = (at for at in places if cues.opens_with(found[at], "first_task"))
    asked = (at for at in places[:3] if asks(found[at]) and not cues.says(found[at], "rule"))
    paragraphs = [at for at in places if "\n\n" in text[found[at - 1].end : found[at].start]]
    return next(chain(named, asked, paragraphs[-1:] if len(paragraphs) < 3 else ()), 0)


def asks(sentence: Span) -> bool:
    if sentence.layout != "prose":
        return False
    return sentence.is_question or bool(cues.opens_with(sentence, "request") or cues.says(sentence, "question"))


def _is_plain_question(sentence: Span) -> bool:
    """One that the user put, as opposed to one in the text that they pasted."""
    return sentence.is_question and width(sentence.text) > 30 and bool(cues.says(sentence, "question"))


def title(asked: Quote, language: str, error: Quote | None = None) -> str:
    """A request's first words that say what it is about. After pasted code, the error says more than "fix it"."""
    found = [one for one in parse(asked.text, language).sentences if one.layout != "code" and not cues.is_filler(one)]
    telling = [one for one in found if asks(one) and width(one.text) > 20]
    if error and not telling:
        return shortened(error.text, TITLE)
    if not found:
        return ""
    sentence = (telling or found)[0]
    skipped = 0
    while (preamble := cues.opens_with(sentence, "preamble", skipped)) and preamble.end < len(sentence.tokens) - 1:
        skipped = preamble.end
    is_wrapped = sentence.text[-1].isalpha() and asked.text[sentence.end :].removeprefix("\n")[:1].islower()
    end = len(asked.text) if sentence.text[-1] in ":：" or is_wrapped else sentence.end
    text = " ".join(asked.text[sentence.tokens[skipped].start : end].split()).strip(",.:;!*#，。：！ ")
    shown = cut_to(text, TITLE)
    return shown[:1].upper() + shown[1:].rstrip(",.:;") + ("…" if shown != text else "")
