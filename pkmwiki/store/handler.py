"""pkmwiki's handler for python-frontmatter. The library's own would sort the keys, drop comments and strip the text."""

import re
from contextlib import suppress

from frontmatter import Post
from frontmatter.default_handlers import YAMLHandler

from pkmwiki import yamlio
from pkmwiki.errors import FileError
from pkmwiki.store import properties
from pkmwiki.yamlio import LineDict

FRONT_LINE = 2  # where frontmatter starts in its file
_HAS_KEYS = re.compile(r"^\s*(?:#|\{|[^\s:][^:\n]{0,40}:)", re.MULTILINE)


class PageHandler(YAMLHandler):
    """For one page. It exports onto the frontmatter that the page had, so all that is not changed keeps its bytes."""

    def __init__(self, path: str = "", front: str = "", loaded: LineDict | None = None, newline: str = "\n") -> None:
        super().__init__()
        self._path, self._newline = path, newline
        self._front, self._loaded = front, loaded or LineDict()

    def split(self, text: str) -> tuple[str, str]:
        """The frontmatter with plain line feeds, and the rest as it is. Prose between two rules is no frontmatter."""
        if not self.detect(text):
            return "", text
        start = text.find("\n") + 1
        closing = self.FM_BOUNDARY.search(text, start) if start else None
        front = text[start : closing.start() if closing else None].replace("\r\n", "\n")
        if front.strip() and not _HAS_KEYS.search(front):
            return "", text
        if not closing:
            raise FileError(self._path, "the frontmatter has no closing ---", 1)
        return front, text[closing.start() :].partition("\n")[2]

    def load(self, fm: str, **_: object) -> LineDict:
        """Every value is text, so `no` and `1.10` stay as they were typed."""
        loaded = yamlio.load(fm, self._path, FRONT_LINE)
        if len(set(loaded.lines.values())) < len(loaded):
            raise FileError(self._path, "write each frontmatter key on a line of its own", FRONT_LINE)
        self._front, self._loaded = fm, loaded
        return loaded

    def salvage(self, fm: str) -> LineDict:
        """The keys that can still be read from frontmatter that `load` refuses."""
        loaded = LineDict()
        for part in re.split(r"^(?=[^\s#-])", fm, flags=re.MULTILINE):
            with suppress(FileError):
                loaded.update(yamlio.load(part, self._path))
        return loaded

    def export(self, metadata: dict[str, object], **_: object) -> str:
        """Keys that `metadata` lacks stay, and one whose value is None goes."""
        if not self._front:
            return properties.dump(metadata)
        return properties.update(self._front, self._loaded, metadata, FRONT_LINE)

    def format(self, post: Post, **_: object) -> str:
        head = f"{self.START_DELIMITER}\n{self.export(post.metadata)}{self.END_DELIMITER}\n"
        return head.replace("\n", self._newline) + post.content
