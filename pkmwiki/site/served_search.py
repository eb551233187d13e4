"""Show the hits of `pkmwiki search` on a served site. Only their order is used: every word comes from the view."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from pkmwiki.site.redaction import BLANK, label_blanks
from pkmwiki.site.search_data import LONGEST_TEXT, Document, message_document, record_document
from pkmwiki.site.view import View
from pkmwiki.site.words import words


def _documents(view: View, query: str, hits: Iterable[Mapping[str, Any]]) -> Iterator[Document]:
    """The index knows the hidden words too. So where a page hides some, the words asked for must be in what is left."""
    keys = {page.path: key for key, page in view.selection.pages.items()}
    asked = words(query)

    @cache
    def messages_of(key: str) -> dict[str, Document]:
        return {one.id: message_document(view, key, one) for one in view.selection.transcript(key).messages}

    for hit in hits:
        if not (key := keys.get(hit["path"])):
            continue
        if key in view.conversations:
            found = messages_of(key).get(hit["evidence"][0]["message"])
            hides_words = any(BLANK in one.text for one in messages_of(key).values())
        else:
            found = record_document(view, key)
            hides_words = bool(view.selection.hidden) and key not in view.claims
        if found and (not hides_words or asked & words(f"{found.title} {found.text}")):
            yield found


def results(view: View, query: str, hits: Iterable[Mapping[str, Any]]) -> bytes:
    is_private = view.selection.redactor.names_someone_in_path(query)
    documents = [] if is_private else _documents(view, query, hits)
    rows = [one._replace(text=one.text[:LONGEST_TEXT])._asdict() for one in documents]
    return label_blanks(json.dumps(rows, ensure_ascii=False)).encode(errors="replace")
