"""WhatsApp's "Export chat" text, from Android or iOS."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from pkmwiki.importers import dates
from pkmwiki.importers.export import Export, Importer
from pkmwiki.importers.fields import MEDIA
from pkmwiki.importers.identity import as_typed
from pkmwiki.model import Conversation, Message
from pkmwiki.text import digest

_LINE = re.compile(
    r"""^[\u200e\u200f]?(?P<bracket>\[)?
    (?P<date>\d{1,4}[./-]\ ?\d{1,2}[./-]\ ?\d{1,4})\.?[,،]?\ (?:(?:à|um|klo|kl\.)\ )?
    (?P<before>[^\W\d]{2}\ ?)?
    (?P<hour>\d{1,2})[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?
    (?P<after>[^\d\]\n:–-]{0,20}?)
    (?(bracket)\]|\ [-–])\ """,
    re.VERBOSE | re.MULTILINE,
)
_SPEAKER = re.compile(r'([^:\n"“”]{1,60}):(?!//) ?')
_PLAIN_SPACES = str.maketrans("\xa0\u202f", "  ")
_PLACEHOLDER = re.compile(
    r"<[^<>\n]{1,80}>|\S+\.\w{2,4} \([^()\n]{1,30}\)|null"
    r"|(?:image|video|video note|audio|sticker|GIF|document|Contact card) omitted"
)
# A file's name above its caption on Android, and a mark after the caption on iOS.
_BESIDE_CAPTION = re.compile(
    r"\A\u200e?\S{1,200}\.\w{2,4} \([^()\n]{1,30}\)\n| \u200e(?:<[^<>\n]{1,200}>|\w+ omitted)\Z"
)
_NOTICES = ("This message was deleted", "You deleted this message", "Missed voice call", "Missed video call")
_EDITED = "<This message was edited>"
_TITLE = re.compile(r"WhatsApp[ -]Chat[^/]*?(?=\.txt|\.zip|/|$)")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2068\u2069]")


def _recognises(export: Export) -> bool:
    """A chat opens with a dated line, or soon comes to one. A program's log looks alike, but for its levels."""
    head = export.head[:20_000].replace("\r", "\n").translate(_PLAIN_SPACES)
    lines = list(_LINE.finditer(head))
    speakers = {speaker[1] for line in lines if (speaker := _SPEAKER.match(head, line.end()))}
    is_log = speakers <= {"DEBUG", "INFO", "WARN", "WARNING", "ERROR", "CRITICAL"}
    return not is_log and len(head[: lines[0].start()].split()) <= 12


def _read(export: Export) -> Iterator[Conversation]:
    text = export.text()
    spaced = text.translate(_PLAIN_SPACES)  # as long as the text, whose own spaces stay in what was said
    lines = list(_LINE.finditer(spaced))
    order = _day_order([line["date"] for line in lines]) or export.date_order
    ends = [line.start() for line in lines[1:]] + [len(text)]
    messages = []
    for line, end in zip(lines, ends, strict=True):
        body = text[line.end() : end].strip()
        speaker = _SPEAKER.match(body)
        words = body[speaker.end() :] if speaker else body
        if speaker and _PLACEHOLDER.fullmatch(words.lstrip("\u200e").translate(_PLAIN_SPACES).strip()):
            export.skip(MEDIA)
            continue
        words, attached = _BESIDE_CAPTION.subn("", words.removesuffix(_EDITED).rstrip("\u200e "))
        export.skip(MEDIA, attached)
        at = _time(line, order, export)
        # iOS files its notices under a participant, and marks them only with U+200E.
        if speaker and not words.startswith("\u200e") and words.rstrip(".") not in _NOTICES:
            name = _DIRECTION_MARKS.sub("", speaker[1]).strip().removeprefix("~").strip()
            words = _DIRECTION_MARKS.sub("", words).strip()
            messages.append(Message("", "user", words, at, name=name))
        else:
            messages.append(Message("", "system", _DIRECTION_MARKS.sub("", body), at))
    # The id holds while the chat grows, and also when a later export settles the order of day and month.
    opening = next((n for n, line in enumerate(lines) if _SPEAKER.match(text, line.end())), 0)
    title = _TITLE.search(str(export.path))
    chat_id = digest(as_typed(_opening(text, lines, ends, opening)), length=16)
    yield Conversation(chat_id, "whatsapp", title[0] if title else "WhatsApp chat", messages=tuple(messages))


def _opening(text: str, lines: list[re.Match[str]], ends: list[int], first: int) -> str:
    """The first line that a person wrote, with its stamp."""
    for line, end in zip(lines[first:], ends[first:], strict=True):
        if ": \u200e" not in text[line.end() : end]:
            return text[line.start() : end].strip()
    return text


def _day_order(stamps: list[str]) -> str | None:
    """The one order in which every date is possible, or else the only one in which time never runs backwards."""
    days = [stamp for stamp, previous in zip(stamps, [None, *stamps], strict=False) if stamp != previous]
    numbers = [[int(part) for part in re.findall(r"\d+", day)] for day in days]
    day_first, month_first = (any(12 < number[place] <= 31 for number in numbers) for place in (0, 1))
    if day_first != month_first:
        return dates.DAY_FIRST if day_first else dates.MONTH_FIRST
    forward = []
    for order in (dates.DAY_FIRST, dates.MONTH_FIRST):
        with suppress(ValueError):
            if all(one <= other for one, other in pairwise(dates.calendar_day(day, order) for day in days)):
                forward.append(order)
    return forward[0] if len(forward) == 1 else None


def _time(line: re.Match[str], order: str | None, export: Export) -> str | None:
    period = re.sub(r"\W", "", (line["before"] or "") + line["after"]).lower()
    hour = int(line["hour"])
    half = dates.HALVES.get(period)
    if period == "nachts":  # on both sides of midnight
        half = "p" if 6 < hour < 12 else "a"
    hour = dates.hour_of_day(hour, half)
    spelled = f"{line['date']} {hour}:{line['minute']}:{line['second'] or '00'}"
    try:
        return dates.parse(spelled, order)
    except ValueError:
        return export.time(spelled)  # reports it


IMPORTER = Importer("whatsapp", _recognises, _read)
