"""A Shelf over records in memory."""

from pkmwiki.model import Conversation, Page
from pkmwiki.text import digest


class MemoryShelf:
    def __init__(self, *records):
        self.by_path = {}
        self.read = []
        for record in records:
            self.put(record)

    def put(self, record, own_text=""):
        path = f"content/{record.key if isinstance(record, Conversation) else record.id}.md"
        self.by_path[path] = Page(path, record, own_text, digest=digest(repr(record), own_text))
        return path

    def digests(self):
        return {path: page.digest for path, page in self.by_path.items()}

    def page(self, path):
        self.read.append(path)
        return self.by_path[path]

    def transcript(self, path):
        return self.by_path[path].record
