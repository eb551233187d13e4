"""What an importer is, and what it is given."""

import lzma
import tarfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple, cast

from pkmwiki import decoding
from pkmwiki.importers import dates, json_stream, limits
from pkmwiki.importers.json_stream import Damage
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.importers.pictures import PictureFiles
from pkmwiki.importers.unread import UnreadText
from pkmwiki.model import Conversation, Picture

Json = dict[str, Any]
Opener = Callable[[], IO[bytes]]

READ_ERRORS = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)
BLOCK_BYTES = 1 << 18
UNKNOWN_RECORD = "record of an unknown kind"
WEB_PAGE = "web page that the assistant looked at"
_WINDOWS = "file not in UTF-8, read as Windows-1252; if accents look wrong, save it as UTF-8"
_SAMPLE_RECORDS = 50
_SAMPLE_CHUNKS = 4


class Tally(NamedTuple):
    """What was left out of a file so far."""

    skipped: Counter[str]
    damage: list[Damage]


class Export:
    """One file, on disk or inside an archive. Plugins may rely on what docs/importing.md lists."""

    def __init__(self, name: str, path: PurePosixPath, opener: Opener, date_order: str | None = None) -> None:
        self.name = name
        """How messages name the file: `export.zip!conversations.json`."""
        self.path = path
        """Where it lies, with archives as folders."""
        self.date_order = date_order
        """`dmy` or `mdy` if the user said which, else None."""
        self._opener = opener
        self.tally = Tally(Counter(), [])
        self.picture_files, self.largest_picture = PictureFiles(), 0
        self.file: Path | None = None  # None inside an archive
        self.unread = UnreadText()  # replaced once the format is known
        # An importer may set these two just before it yields a conversation.
        self.outside_date: str | None = None  # from a title or a file's name, so it is no part of the chat's id
        self.formerly: Conversation | None = None  # as an earlier release read it, with that `source`

    def beside(self, relative: str) -> "Export | None":
        """Another file of the same app, by its path from this file's folder. None inside an archive."""
        file = self.file.parent / relative if self.file else None
        if not file or not file.is_file():
            return None
        other = Export(str(file), PurePosixPath(file.as_posix()), cast(Opener, partial(file.open, "rb")))
        other.file = file
        return other

    def record_beside(self, relative: str) -> Json:
        """The first JSON object of such a file. Empty if there is none."""
        with suppress(UnreadableError):
            if other := self.beside(relative):
                return next(other.records(), {})
        return {}

    def open(self) -> IO[bytes]:
        """The file's bytes, from the start."""
        return self._opener()

    @cached_property
    def head(self) -> str:
        """The start of the text, to recognise a format by."""
        return decoding.decode_loosely(self._start).lstrip("\ufeff")

    @cached_property
    def sample(self) -> list[Json]:
        """The first few JSON records, to recognise a format by. Empty for other files."""
        found: list[Json] = []
        if not self._is_json():
            return found
        chunks_read = 0

        def counted() -> Iterator[str]:
            nonlocal chunks_read
            for chunk in self._chunks():
                chunks_read += 1
                yield chunk

        with suppress(UnreadableError):
            for value in islice(json_stream.values(counted()), _SAMPLE_RECORDS):
                if isinstance(value, dict):
                    found.append(value)
                if chunks_read > _SAMPLE_CHUNKS and len(found) > 2:
                    break
        return found

    def records(self, *, growing: bool = False) -> Iterator[Json]:
        """Stream the JSON objects of an array or of JSON Lines. Damaged ones are reported and left out.

        With `growing`, the file is a log that may be in use, so an unfinished last line is no fault.
        """
        for value in json_stream.values(self._chunks()):
            if isinstance(value, dict):
                self.unread.note(value)
                yield value
            elif not isinstance(value, Damage):
                self.skip(UNKNOWN_RECORD)
            elif growing and value.cut_off:
                self.skip("last line still being written")
            else:
                self.tally.damage.append(value)

    def text(self) -> str:
        """The whole text, with `\\n` line ends."""
        pieces, size, lines = [], 0, 0
        for chunk in self._chunks(whole=True):
            pieces.append(chunk)
            size += len(chunk)
            lines += max(chunk.count("\n"), chunk.count("\r"))
            if size > limits.RECORD_CHARACTERS or lines > limits.RECORD_VALUES:
                limit = f"{limits.RECORD_CHARACTERS // limits.MEGABYTE} MB or {limits.RECORD_VALUES:,} lines"
                raise UnreadableError(f"over the limit of {limit} for a text file; split it")
        return "".join(pieces).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    def time(self, value: object) -> str | None:
        """A time in any common spelling, as records hold it. One that cannot be read is reported, and gives None."""
        try:
            return dates.parse(value, self.date_order)
        except dates.AmbiguousDateError:
            self.skip("date left out: day and month could be either way round; give --date-order dmy or mdy")
        except ValueError:
            self.skip("date left out: not in a known spelling; write it as 2026-03-14T09:12:00Z")
        return None

    def skip(self, cause: str, times: int = 1) -> None:
        """Count content that is left out, for the summary. The cause must not quote the chat."""
        if times:
            self.tally.skipped[cause] += times

    def picture(self, file_id: str, name: str) -> Picture:
        """A picture that a chat refers to. One that is left out is counted, and has no file."""
        try:
            size = self.picture_files.size(file_id)
            if size is not None and size > self.largest_picture:
                self.skip("picture over the size that `picture_limit_mb` in pkmwiki.yaml allows")
                return Picture(name)
            picture = Picture(name) if size is None else self.picture_files.read(file_id, name)
        except (*READ_ERRORS, UnreadableError):
            picture = Picture(name)
        self.skip("picture that the export does not hold", not picture.file)
        return picture

    def _is_json(self) -> bool:
        return self.head.lstrip().startswith(("{", "["))

    @cached_property
    def _start(self) -> bytes:
        start = b""
        with closing(self._blocks()) as blocks:
            try:
                while len(start) < BLOCK_BYTES and (block := next(blocks, b"")):
                    start += block
            except UnreadableError:
                if not start:
                    raise
        return start

    def _blocks(self) -> Generator[bytes, None, None]:
        try:
            with self.open() as stream:
                # read1 hands over what came before a cut in a compressed stream; read would lose it.
                read = getattr(stream, "read1", stream.read)
                while block := read(BLOCK_BYTES):
                    yield block
        except READ_ERRORS as error:
            raise UnreadableError(cause_of(error)) from None

    def _chunks(self, *, whole: bool = False) -> Iterator[str]:
        """Unless the file must be `whole`, a character that is cut off at its very end is dropped."""

        def note_windows() -> None:
            self.tally.skipped[_WINDOWS] = 1

        def note_damage(line: int) -> None:
            damage = Damage(line, "bytes that are not valid in the file's encoding, each read as \ufffd", False)
            if damage not in self.tally.damage:
                self.tally.damage.append(damage)

        blocks = chain(self._blocks(), [b""] if whole else [])
        try:
            yield from decoding.decode_export(blocks, decoding.encoding_of(self._start), note_windows, note_damage)
        except UnicodeDecodeError:
            raise UnreadableError("neither Unicode nor Windows-1252 text; save it as UTF-8") from None


class Importer(NamedTuple):
    """A format. Register one in the entry point group `pkmwiki.importers`."""

    name: str  # becomes the `source` of its conversations, so it must never change
    recognises: Callable[[Export], bool]
    read: Callable[[Export], Iterable[Conversation]]


def cause_of(error: BaseException) -> str:
    if isinstance(error, EOFError):
        return "truncated: the compressed data ends early; download it again"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror[0].lower() + error.strerror[1:]
    return f"damaged archive ({error}); download it again"
