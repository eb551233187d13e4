"""Put an agent's Markdown on one line of a briefing."""

import re

from pkmwiki.text import cut_to, width

_MARKUP = re.compile(r"\|[-:| ]{5,}|\*\*|^#+ ", re.MULTILINE)
_LINK = re.compile(r"\[([^\[\]\n]+)\]\([^()\s]+\)")
_NEXT_ITEM = re.compile(r"([.:;。：]?)[ \t]*\n\s*(?:[-*•]|\d{1,2}[.)]) +")
_SENTENCES = re.compile(r".*(?:[.!?;](?= )|[。！？])")


def flat(text: str, most: int | None = None) -> str:
    """Without emphasis, links and list marks. If too long, it ends after a sentence, or failing that after a word."""
    plain = _NEXT_ITEM.sub(lambda found: f"{found[1] or ';'} ", _LINK.sub(r"\1", _MARKUP.sub(" ", text)))
    line = re.sub(r" (?=[,.:;](?: |$))", "", " ".join(plain.split()))
    if most is None or width(line) <= most:
        return line
    kept = cut_to(line, most)
    if (whole := _SENTENCES.match(f"{kept} ")) and 2 * len(whole[0]) > len(kept) and not whole[0].count("`") % 2:
        return whole[0].rstrip(";")
    if kept.count("`") % 2 and 2 * kept.rindex("`") > len(kept):
        kept = kept[: kept.rindex("`")]
    return kept.rstrip(",:;( ") + " …"


def code(text: str) -> str:
    return f"`` {text} ``" if "`" in text else f"`{text}`"
