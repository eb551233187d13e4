"""Find words that must not be shown, however they are spelt. `forget` and the site's privacy filter share this."""

import json
import re
import unicodedata
from collections.abc import Iterable

from pkmwiki.model import GAP

_SHORTEST_PLURAL = 5
# A word ends at a letter of another script, at the change of case in an identifier, and at an escaped line end.
_LETTER = "[A-Za-z\u00c0-\u052f]"
_CHANGE_OF_CASE = "(?-i:(?<=[a-z])(?=[A-Z]))"
_NO_LAST_NAME = r"(?![ ](?-i:[A-Z][a-z]))"
_START = rf"(?:(?<!{_LETTER})|(?<=\\[nrt])|{_CHANGE_OF_CASE})"
_END = rf"(?:(?!{_LETTER}|[+#])|{_CHANGE_OF_CASE})"


class Phrases:
    """Finds phrases in any case, and however their words are joined: in prose, in a file name or in code."""

    def __init__(
        self, phrases: Iterable[str], in_their_case: Iterable[str] = (), first_names: Iterable[str] = ()
    ) -> None:
        """`in_their_case` are ordinary words too, such as "Will", and are found only as given or in capitals."""
        cased = [form for phrase in in_their_case for form in (phrase, phrase.upper())]
        patterns = set(filter(None, map(_pattern, phrases)))
        patterns |= {f"(?-i:{pattern})" for pattern in map(_pattern, cased) if pattern}
        patterns |= {pattern + _NO_LAST_NAME for pattern in map(_pattern, first_names) if pattern}
        ordered = sorted(patterns, key=lambda pattern: (-len(pattern), pattern))
        self._pattern = re.compile("|".join(ordered) or "(?!)", re.IGNORECASE)

    def spans(self, text: str) -> list[tuple[int, int]]:
        return [(found.start(), len(found[0])) for found in self._pattern.finditer(text)]

    def occur_in(self, text: str) -> bool:
        return bool(self._pattern.search(text))

    def scrub(self, text: str, filler: str = GAP) -> str:
        return self._pattern.sub(lambda found: re.sub(r"[^\r\n]", filler, found[0]), text)


def _pattern(phrase: str) -> str:
    words = re.findall(r"[^\W_]+[+#]*", phrase)
    if not words:
        return ""
    body = r"(?:[\W_]|\\[nrt]){1,4}".join("".join(map(_spellings, word)) for word in words)
    first, last = words[0][0], words[-1][-1]
    start = _START if re.match(_LETTER, first) else r"(?<!\d)" if first.isdigit() else ""
    plural = "s?" if len(words[-1]) >= _SHORTEST_PLURAL else ""
    end = plural + _END if re.match(_LETTER, last) else r"(?!\d)" if last.isdigit() else ""
    return start + body + end


def _spellings(letter: str) -> str:
    """A letter as itself, without its accent, or as JSON escapes it."""
    if letter.isascii():
        return re.escape(letter)
    cases = {letter, letter.lower(), letter.upper()}
    forms = {letter, unicodedata.normalize("NFD", letter)[0], *(json.dumps(case)[1:-1] for case in cases)}
    return f"(?:{'|'.join(map(re.escape, sorted(forms)))})"
