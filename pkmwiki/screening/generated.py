"""Find keys of no known vendor: values that look generated, beside words or names that tell what they are."""

import re
from collections.abc import Iterator

from pkmwiki.screening.patterns import shape

# A `=` belongs to a value only as padding, and a `/` only where it does not part an address.
_VALUE = re.compile(r"(?<![\w+-])(?:(?<=\\n)|(?<!\\))[\w+][\w+/~-]{15,}+={0,2}", re.ASCII)
_PATH_PART = re.compile(r"(?<=/)[\w-]{16,}+", re.ASCII)
_PIECE = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]+|[a-z]|\d+")
_WORD = re.compile(r"(?=.*[aeiouyAEIOU])[A-Za-z][a-z]{2,}")
_HEX = re.compile(r"(?:0x)?[\da-fA-F-]+")
_LONGEST_PIECE = 3.5  # on average; the words of a name are longer
_REACH = 160


def generated_secrets(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The spans of such values between `start` and `end`, a stretch without spaces."""
    if text.find("/", start, end) >= 0:
        for part in _PATH_PART.finditer(text, start, end):
            if is_generated(part[0]) and _follows("SECRET_ADDRESS", part):
                yield part.span()
    for value in _VALUE.finditer(text, start, end):
        if is_generated(value[0]) and _is_announced(value):
            yield value.span()


def is_generated(value: str) -> bool:
    """Changes between capitals, small letters and digits more often than any name does."""
    value = value[:100]
    if _HEX.fullmatch(value):
        return len(value) >= 20 and len(set(value)) > 7 and any(map(str.isalpha, value))
    pieces = _PIECE.findall(value)
    if len(pieces) < 5 or not re.search(r"[A-Za-z\d]{12}", value):
        return False
    # A name may hold a number, as `Ed25519PrivateKey` does, but most of it can be read aloud.
    readable = sum(len(piece) for piece in pieces if _WORD.fullmatch(piece))
    is_name = sum(map(str.isdigit, pieces)) < 3 and readable * 2 >= len(value)
    return not is_name and sum(map(len, pieces)) <= _LONGEST_PIECE * len(pieces)


def _is_announced(value: re.Match[str]) -> bool:
    if shape("PUBLIC_VALUE").fullmatch(value[0][:200]) or shape("GOES_ON").match(value.string, value.end()):
        return False
    # Hashes and ids are mostly hexadecimal, so for these a mere "key" is not enough.
    is_told = _follows("TELLS_OF_SECRET", value) or (not _HEX.fullmatch(value[0]) and _follows("TELLS_OF_KEY", value))
    if is_told and not _follows("TELLS_OF_PUBLIC", value):
        return True
    return bool(shape("TELLS_AFTERWARDS").match(value.string, value.end()))


def _follows(name: str, value: re.Match[str]) -> bool:
    return bool(shape(name).search(value.string, max(0, value.start() - _REACH), value.start()))
