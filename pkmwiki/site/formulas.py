"""Carry TeX through Markdown unchanged, and mark it for the browser to typeset."""

import re

# Unicode keeps these code points for a program's internal use.
_OPEN, _CLOSE = "\ufde0", "\ufde1"
_STAND_INS = {character: chr(0xFDD3 + number) for number, character in enumerate("\\*_[|=+-#~&>")}
_HIDE = str.maketrans(_STAND_INS)
_SHOW = str.maketrans(
    {stand_in: {"&": "&amp;", ">": "&gt;"}.get(one, one) for one, stand_in in _STAND_INS.items()}
    | {_OPEN: "", _CLOSE: ""}
)
# No formula holds its own opening, which keeps the search linear.
_FORMULA = re.compile(
    r"\\\((?:(?!\\\()[^\n`])+?\\\)"  # \( x \), on one line
    r"|\\\[(?:(?!\\\[|\n\n)[^`])+?\\\]"  # \[ x \], in one paragraph
    r"|\$\$(?:(?!\n\n)[^`$])+\$\$"  # $$ x $$
    # $x$ hugs its content, unless that has a TeX command. In "$5 to $10" and "$5-$10" the second sign closes nothing.
    r"|\$(?<![A-Za-z0-9_\\$]\$)(?P<short>[^\s`$](?:[^\n`$]{0,400}[^\s`$\\])?| [^\n`$\\]*\\[a-zA-Z][^\n`$]{0,400} )"
    r"\$(?![A-Za-z0-9${(])"
)
_PRICE_AND_WORDS = re.compile(r"[\d.,]+[kKM]?\W*\s[^\\^_={]*[^\W\d]{2}[^\\^_={]*|[\d.,]+[kKM]?[-–/*]+|.*\*\*")
_MARKED = re.compile(f"<code.*?</code>|<[^>]*>|{_OPEN}((?:[^<{_OPEN}{_CLOSE}]|<br />)*){_CLOSE}", re.DOTALL)


def protected(markdown: str) -> str:
    """Markdown would eat a formula's backslashes and asterisks, and so change what it says."""
    return _FORMULA.sub(_protect, markdown) if "\\" in markdown or "$" in markdown else markdown


def occur_in(text: str) -> bool:
    return protected(text) != text


def _protect(found: re.Match[str]) -> str:
    short = found["short"]
    # A bar between spaces is more likely to part the cells of a table than to stand in a formula.
    if short and (_PRICE_AND_WORDS.fullmatch(short) or (" | " in short and "\\" not in short)):
        return found[0]
    return _OPEN + found[0].translate(_HIDE) + _CLOSE


def restored(html: str) -> str:
    """Each formula outside code becomes a `math` span, which holds its source until a script typesets it."""

    def span(found: re.Match[str]) -> str:
        return f'<span class="math">{found[1].replace("<br />", "")}</span>' if found[1] else found[0]

    return _MARKED.sub(span, html).translate(_SHOW) if _OPEN in html else html
