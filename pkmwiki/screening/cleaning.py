"""Remove what is not text: it could drive a terminal, break a file, or hide a secret from the patterns."""

import re
import unicodedata

_CONTROL_BYTES = bytes([*range(9), *range(11, 32), 127])
_C1_CONTROL = re.compile(rb"\xc2[\x80-\x9f]")
_ESCAPE = re.compile(
    r"""(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]                  # colours and cursor moves
    |\x1b[\]PX^_][^\x07\x1b\n]*+(?:\x07|\x1b\\)             # titles, links and other strings
    |\x1b[()#][0-9A-B]|\x1b[=>78]
    |[\x00-\x08\x0b-\x1f\x7f-\x9f]""",
    re.VERBOSE,
)
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85]")
_MARK = "[\u0300-\u036f\u1160-\u11ff\u3099\u309a]"  # accents, parts of a Korean syllable, Japanese voicing
_HAS_MARK = re.compile(_MARK)
# Normalising a long pile of marks takes quadratic time, and no language has one.
_DECOMPOSED = re.compile(f"(?!{_MARK})\\w{_MARK}{{1,4}}(?!{_MARK})")


def clean(text: str) -> str:
    text = _without_controls(text)
    if text.isascii() or not _HAS_MARK.search(text):
        return text
    # Text from macOS may spell a letter and its accent apart, and would then match no name or search.
    return _DECOMPOSED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)


def _without_controls(text: str) -> str:
    try:
        data = text.encode()
    except UnicodeEncodeError:
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        data = text.encode()
    if len(data.translate(None, _CONTROL_BYTES)) == len(data) and not (b"\xc2" in data and _C1_CONTROL.search(data)):
        return text
    return _ESCAPE.sub("", _LINE_END.sub("\n", text))
