"""Find the tagged blocks that apps embed in a message."""

import re
from collections.abc import Iterator

_REASONING = re.compile(r'<(think|thinking)>|<(details) type="reasoning"[^<>]*>')


def split_blocks(text: str, opening: re.Pattern[str]) -> Iterator[tuple[re.Match[str] | None, str]]:
    """The text in order, as (None, text outside) and (opening tag, text inside).

    The last group that matches in `opening` is the tag's name.
    """
    done = 0
    while (tag := opening.search(text, done)) and (end := text.find(f"</{tag[tag.lastindex or 0]}>", tag.end())) >= 0:
        yield None, text[done : tag.start()]
        yield tag, text[tag.end() : end]
        done = text.index(">", end) + 1
    yield None, text[done:]


def without_blocks(text: str, opening: re.Pattern[str]) -> str:
    return "".join(part for tag, part in split_blocks(text, opening) if tag is None)


def without_reasoning(text: str) -> str:
    return without_blocks(text, _REASONING).strip()
