"""Find the passwords in a table: Markdown, CSV, or what a database prints."""

import re
from collections.abc import Iterator

from pkmwiki.screening.judges import is_strong
from pkmwiki.screening.patterns import shape

_SEPARATORS = "|\t,;"
_LONGEST_ROW = 1000
_PADDING = ' "`'
_HEADING_END = re.compile(rb'word(?<=password)[ "*]*+[|\t,;\n]')


def password_cells(text: str, folded: bytes) -> Iterator[tuple[int, int]]:
    """The spans of the strong values under a heading that says "password". `folded` is the text in lower case."""
    done = 0
    while (word := _HEADING_END.search(folded, done)) and (done := text.find("\n", word.start())) >= 0:
        header = text[text.rfind("\n", 0, word.start()) + 1 : done]
        separator = next((mark for mark in _SEPARATORS if mark in header), None)
        if not separator or len(header) > _LONGEST_ROW:
            continue
        headings = header.split(separator)
        column = next((n for n, name in enumerate(headings) if shape("PASSWORD_COLUMN").fullmatch(name)), None)
        # Code has commas too, but not only names between them.
        if column is None or (separator in ",;" and not all(map(_is_heading, headings))):
            continue
        while done < len(text):
            end = text.find("\n", done + 1)
            row = text[done + 1 : end if end >= 0 else len(text)]
            cells = row.split(separator)
            if len(cells) != len(headings) and row.strip("+-=| "):
                break
            if len(cells) == len(headings) and is_strong(value := cells[column].strip(_PADDING)):
                start = done + 1 + sum(len(cell) + 1 for cell in cells[:column]) + cells[column].index(value)
                yield start, start + len(value)
            done += 1 + len(row)


def _is_heading(cell: str) -> bool:
    return cell.strip(_PADDING).replace(" ", "_").isidentifier()
