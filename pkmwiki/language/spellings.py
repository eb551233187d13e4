"""Find words that must not be shown, however they are spelt. `forget` and the site's privacy filter share this."""

import json
import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import quote

from pkmwiki.model import GAP

_SHORTEST_PLURAL = 5
_SHORTEST_GLUED = 6  # fewer letters or digits run together by chance
_SHORTEST_ANYWHERE = 9  # this many, from two words, are a name even inside a longer word
_WORD = re.compile(r"[^\W_]+[+#]*")
# A word ends at a letter of another script, at the change of case in an identifier, and at an escape.
_LETTER = "[A-Za-z\u00c0-\u052f]"
_CHANGE_OF_CASE = "(?-i:(?<=[a-z])(?=[A-Z]))"
_NO_LAST_NAME = r"(?![ ](?-i:[A-Z][a-z]))"
_START = rf"(?:(?<!{_LETTER})|(?<=\\[nrt])|(?<=%[0-9a-f]{{2}})|{_CHANGE_OF_CASE})"
_END = rf"(?:(?!{_LETTER}|[+#])|{_CHANGE_OF_CASE})"
_BETWEEN = r"(?:%[0-9a-f]{2}|[\W_]|\\[nrt]){1,4}"
_IN_ADDRESS = r"(?=[a-z0-9-]{0,40}(?:@[a-z0-9]|\.[a-z]{2,}\b))"


class Phrases:
    """Finds phrases in any case, and however their words are joined: in prose, a file name, an address or code."""

    def __init__(
        self, phrases: Iterable[str], in_their_case: Iterable[str] = (), first_names: Iterable[str] = ()
    ) -> None:
        """`in_their_case` are ordinary words too, such as "Will", and are found only as given or in capitals."""
        cased = [form for phrase in in_their_case for form in (phrase, phrase.upper())]
        patterns = {pattern for phrase in phrases for pattern in (_pattern(phrase), _glued(phrase)) if pattern}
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
    words = _WORD.findall(phrase)
    if not words:
        return ""
    body = _BETWEEN.join("".join(map(_spellings, word)) for word in words)
    first, last = words[0][0], words[-1][-1]
    start = _START if re.match(_LETTER, first) else r"(?<!\d)" if first.isdigit() else ""
    plural = "s?" if len(words[-1]) >= _SHORTEST_PLURAL else ""
    end = plural + _END if re.match(_LETTER, last) else r"(?!\d)" if last.isdigit() else ""
    return start + body + end


def _glued(phrase: str) -> str:
    """A short phrase with its spaces left out, as in a handle. In a host or e-mail name, it may touch other words."""
    words = _WORD.findall(phrase)
    whole = "".join(words)
    if len(words) > 3 or len(whole) < _SHORTEST_GLUED:
        return ""
    if whole.isdigit():
        return _pattern(whole)
    letters = "".join(map(_spellings, whole))
    if len(words) > 1 and len(whole) >= _SHORTEST_ANYWHERE:
        return letters
    return letters + _IN_ADDRESS + (f"|{_pattern(whole)}" if len(words) > 1 else "")


def _spellings(letter: str) -> str:
    """A letter as itself, without its accent, or as JSON or a URL escapes it."""
    if letter.isascii():
        return re.escape(letter)
    cases = {letter, letter.lower(), letter.upper()}
    forms = {letter, unicodedata.normalize("NFD", letter)[0], *(json.dumps(case)[1:-1] for case in cases)}
    forms.update(map(quote, cases))
    return f"(?:{'|'.join(map(re.escape, sorted(forms)))})"
