"""Split text into words in a way that `site_template/assets/search.js` repeats in the browser."""

import re
import unicodedata
from itertools import pairwise

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_UNSPACED_RUN = re.compile(f"[{_UNSPACED}]+")
_WORD = re.compile(r"[^\W_]+(?:\+\+|#)?")
_ACCENTS = re.compile("[\u0300-\u036f]")


def words(text: str) -> set[str]:
    """Words without case or accents. Scripts without spaces give each character and each pair of them."""
    found: set[str] = set()
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
        for run in _UNSPACED_RUN.findall(text):
            found.update(run, map("".join, pairwise(run)))
        text = _UNSPACED_RUN.sub(" ", text)
    found.update(_WORD.findall(text.lower()))
    return found
