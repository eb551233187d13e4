"""Turn bytes into text, however an editor saved them."""

import codecs
from collections.abc import Callable, Iterable, Iterator

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_AS_WINDOWS = "pkmwiki-windows-1252"


def _read_as_windows(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS, _read_as_windows)


def encoding_of(start: bytes) -> str:
    for mark, name in _MARKS:
        if start.startswith(mark):
            return name
    # Without a mark, UTF-16 shows in the zero half of its opening characters.
    even, odd = start[0:8:2], start[1:8:2]
    if all(even) and odd and not any(odd):
        return "utf-16-le"
    if all(odd) and odd and not any(even):
        return "utf-16-be"
    return "utf-8-sig"


def decode(blocks: Iterable[bytes], encoding: str, on_guess: Callable[[], None]) -> Iterator[str]:
    """Bytes that are not valid UTF-8 are taken for Windows-1252. A character cut off at the very end is dropped."""
    decoder = codecs.getincrementaldecoder(encoding)("strict" if encoding == "utf-8-sig" else "replace")
    for block in blocks:
        state = decoder.getstate()
        try:
            yield decoder.decode(block)
        except UnicodeDecodeError:
            on_guess()
            decoder.setstate(state)
            decoder.errors = _AS_WINDOWS
            yield decoder.decode(block)
