"""Remove what is not text: it could drive a terminal, break a file, or hide a secret from the patterns."""

import re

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


def clean(text: str) -> str:
    try:
        data = text.encode()
    except UnicodeEncodeError:
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        data = text.encode()
    if len(data.translate(None, _CONTROL_BYTES)) == len(data) and not (b"\xc2" in data and _C1_CONTROL.search(data)):
        return text
    return _ESCAPE.sub("", _LINE_END.sub("\n", text))
