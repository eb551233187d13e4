"""The one place where the bytes of a file become text."""

import codecs
import json
from collections.abc import Callable, Iterable, Iterator

from pkmwiki.errors import FileError

# charset-normalizer is asked about this one alone. Given a choice, it takes ordinary Western files for Cyrillic.
_WINDOWS = ["cp1252"]


def encoding_of(start: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32. Text that is encoded with it again has the same byte order mark."""
    return json.detect_encoding(start)


def decode(data: bytes, path: str) -> str:
    """A whole file, which must be Unicode. Line ends are left alone."""
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(path, "not UTF-8 text; save it as UTF-8", line) from None


def decode_loosely(data: bytes) -> str:
    """For the start of a file, or text that is only looked at: what is not Unicode becomes U+FFFD."""
    return data.decode(encoding_of(data), "replace")


def decode_export(
    blocks: Iterable[bytes], encoding: str, on_windows: Callable[[], None], on_damage: Callable[[int], None]
) -> Iterator[str]:
    """Stream a file that an older Windows program may have saved. An empty block says that the file is whole.

    Bad bytes after good Unicode are damage: `on_damage` gets the line of the first, and each becomes U+FFFD.
    Raises UnicodeDecodeError for a file that is neither Unicode nor Windows-1252.
    """
    # Some programs encode the two halves of an emoji apart. Screening joins them.
    decoder = codecs.getincrementaldecoder(encoding)("surrogatepass")
    is_ascii, line = encoding == "utf-8", 1
    for block in blocks:
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeDecodeError as error:
            before = error.object[: error.start]
            if is_ascii and before.isascii():
                from charset_normalizer import from_bytes

                if not (match := from_bytes(error.object, cp_isolation=_WINDOWS, preemptive_behaviour=False).best()):
                    raise
                on_windows()
                decoder = codecs.getincrementaldecoder(match.encoding)("replace")
                text = str(match)
            else:
                on_damage(line + before.count(b"\n"))
                decoder.errors = "replace"
                text = decoder.decode(block, final=not block)
        is_ascii, line = is_ascii and text.isascii(), line + block.count(b"\n")
        yield text
