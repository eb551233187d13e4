"""Where each page of the site lives.

An address is relative to the site's top folder. In HTML it is written after ROOT, which `relative_to` resolves
last, so that one rendered piece suits pages at any depth, under any sub-path and from `file://`.
"""

from urllib.parse import quote

from pkmwiki.text import digest

ROOT = "@/"
_RESERVED_FOLDERS = frozenset({"assets", "browse", "search"})


def address_of(path: str) -> str:
    """The address of a wiki's file: `content/claims/x.md` is at `claims/x.html`."""
    parts = [part for part in path.removeprefix("content/").split("/") if part not in ("", ".", "..")]
    if len(parts) < 2 or parts[0].casefold() in _RESERVED_FOLDERS or "." in parts[0]:
        parts.insert(0, "pages")
    address = "/".join(parts)
    return address.removesuffix(".md") + ".html" if address.endswith(".md") else address


def unnamed_address(record_id: str) -> str:
    return f"pages/{digest(record_id)}.html"


def href(address: str) -> str:
    return ROOT + quote(address)


def numbered(address: str, number: int) -> str:
    """The address of a later page of a list."""
    return address if number == 1 else f"browse/{address.removeprefix('browse/').removesuffix('.html')}.{number}.html"


def relative_to(address: str, html: str) -> str:
    # Escaped text never holds a bare quotation mark, so this only ever matches an attribute.
    return html.replace(f'="{ROOT}', '="' + "../" * address.count("/"))
