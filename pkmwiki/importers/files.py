"""Walk folders and archives down to their files. Nothing is unpacked to disk, because it is not masked yet."""

import bz2
import gzip
import io
import lzma
import os
import tarfile
import zipfile
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, cast

from pkmwiki.importers import companions, limits
from pkmwiki.importers.export import BLOCK_BYTES, READ_ERRORS, Export, Opener, cause_of
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.importers.pictures import Listed, PictureFiles, files_near
from pkmwiki.model import Skipped

_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ\0": lzma.open,
    **{b"BZh%d1AY" % level: bz2.open for level in range(1, 10)},
}
_UNSUPPORTED = {b"\x28\xb5\x2f\xfd": "Zstandard", b"7z\xbc\xaf": "7-Zip", b"Rar!\x1a": "RAR"}
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_TAR_MARK = slice(257, 262)
_DATABASE_LOGS = (".db-wal", ".vscdb-wal", ".sqlite-wal")
_LOG_NOT_READ = "log with a database's newest rows, which cannot be read inside an archive; unpack it first"
_ZIP_ERRORS = (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError)


def walk(path: Path, date_order: str | None = None) -> Generator[Export | Skipped, None, None]:
    """Each file under `path`, in a fixed order. An Export can be read only until the next one is asked for."""
    if not os.path.isdir(path):
        yield from _file(path, date_order)
        return
    errors: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=errors.append):
        # A wiki's own pages are never evidence.
        own = ("content", "site") if "pkmwiki.yaml" in names else ()
        folders[:] = sorted(name for name in folders if name not in own and not companions.is_litter(name))
        for name in sorted(names):
            file = Path(folder, name)
            if companions.is_litter(name):
                continue
            if companions.is_attachment(PurePosixPath(file.relative_to(path).as_posix())) or not os.path.isfile(file):
                yield Skipped(str(file), companions.CAUSE)
            else:
                yield from _file(file, date_order)
    for error in errors:
        yield Skipped(str(error.filename), cause_of(error), unreadable=True)


def _file(path: Path, date_order: str | None) -> Iterator[Export | Skipped]:
    opener: Opener = cast(Opener, partial(path.open, "rb"))
    try:
        size = path.stat().st_size
        if not path.is_file():  # a pipe can be read only once
            with opener() as pipe:
                data = pipe.read(limits.RECORD_CHARACTERS + 1)
            if len(data) > limits.RECORD_CHARACTERS:
                raise UnreadableError("too much to read from a pipe; save it to a file")
            opener, size = partial(io.BytesIO, data), len(data)
    except (OSError, UnreadableError, ValueError) as error:
        yield Skipped(str(path), cause_of(error) if isinstance(error, OSError) else str(error), unreadable=True)
        return
    place = PurePosixPath(Path(os.path.abspath(path)).as_posix())
    pictures = PictureFiles(partial(files_near, path.parent))
    unpacker = _Unpacker(size, date_order, Path(place) if path.is_file() else None)
    yield from unpacker.unpack(str(path), place, opener, size, pictures, depth=0)


class _Unpacker:
    """Opens one file and the archives inside it, all on one allowance of unpacked bytes."""

    def __init__(self, size: int, date_order: str | None, file: Path | None) -> None:
        self._allowance = limits.EXPANSION_ALLOWANCE + limits.EXPANSION_RATIO * size
        self._date_order, self._file = date_order, file

    def unpack(
        self, name: str, path: PurePosixPath, opener: Opener, size: int, pictures: PictureFiles, depth: int
    ) -> Iterator[Export | Skipped]:
        try:
            with opener() as stream:
                start = stream.read(_TAR_MARK.stop)
            for mark, kind in _UNSUPPORTED.items():
                if start.startswith(mark):
                    raise UnreadableError(f"{kind} files are not supported; unpack it first")
            decompress = next((opens for mark, opens in _DECOMPRESSORS.items() if start.startswith(mark)), None)
            is_zip, is_tar = start.startswith(_ZIP_MARKS), start[_TAR_MARK] == b"ustar"
            if not (decompress or is_zip or is_tar):
                export = Export(name, path, opener, self._date_order)
                export.picture_files, export.file = pictures, None if depth else self._file
                yield export
                return
            if depth == limits.ARCHIVE_DEPTH:
                raise UnreadableError(f"archives are nested more than {limits.ARCHIVE_DEPTH} deep; unpack it first")
            with opener() as stream:
                if decompress:
                    inner = partial(_rewound, decompress, stream)
                    yield from self.unpack(name, path.with_suffix(""), inner, self._measure(inner), pictures, depth + 1)
                    return
                # Seeking back in a compressed stream starts it over, so a small inner archive is held in memory.
                archive = io.BytesIO(stream.read()) if depth and size <= limits.RECORD_CHARACTERS else stream
                if is_zip:
                    with self._open_zip(archive) as opened:
                        members = list(self._zip(opened))
                        yield from self._members(name, path, members, PictureFiles(members.copy), depth)
                else:
                    yield from self._members(name, path, self._tar(archive), PictureFiles(), depth)
        except UnreadableError as error:
            yield Skipped(name, str(error), unreadable=True)
        except READ_ERRORS as error:
            yield Skipped(name, cause_of(error), unreadable=True)

    def _members(
        self, name: str, path: PurePosixPath, members: Iterable[Listed], pictures: PictureFiles, depth: int
    ) -> Iterator[Export | Skipped]:
        for member, opener, size in members:
            inside = PurePosixPath(member.replace("\\", "/").lstrip("/"))
            if any(map(companions.is_litter, inside.parts)):
                continue
            if size and inside.name.endswith(_DATABASE_LOGS):
                yield Skipped(f"{name}!{member}", _LOG_NOT_READ)
            elif companions.is_attachment(inside):
                yield Skipped(f"{name}!{member}", companions.CAUSE)
            else:
                yield from self.unpack(f"{name}!{member}", path / inside, opener, size, pictures, depth + 1)

    @staticmethod
    def _open_zip(stream: IO[bytes]) -> zipfile.ZipFile:
        try:
            return zipfile.ZipFile(stream)
        except _ZIP_ERRORS:
            raise UnreadableError("truncated or damaged zip; download it again") from None

    def _zip(self, archive: zipfile.ZipFile) -> Iterator[Listed]:
        entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
        # zipfile never gives more than an entry declares, so the declared sizes can be trusted.
        self._spend(sum(entry.file_size + limits.ENTRY_BYTES for entry in entries))
        if any(entry.flag_bits & 1 for entry in entries):
            raise UnreadableError("the zip is protected by a password; unpack it first")
        for entry in entries:
            yield entry.filename, partial(_open_entry, archive, entry), entry.file_size

    def _tar(self, stream: IO[bytes]) -> Iterator[Listed]:
        with tarfile.open(fileobj=stream, mode="r:") as archive:
            for entry in archive:
                self._spend(limits.ENTRY_BYTES + (entry.size if entry.issparse() else 0))
                if entry.isfile():
                    yield entry.name, cast(Opener, partial(archive.extractfile, entry)), entry.size

    def _measure(self, opener: Opener) -> int:
        """A compressed stream does not declare its size, so it is read through once."""
        size = 0
        try:
            with opener() as stream:
                while block := stream.read(BLOCK_BYTES):
                    size += len(block)
                    self._spend(len(block))
        except READ_ERRORS:  # reported when the importer gets there, after what comes before it
            return limits.RECORD_CHARACTERS + 1
        return size

    def _spend(self, size: int) -> None:
        self._allowance -= size
        if self._allowance < 0:
            raise UnreadableError(
                f"unpacks to more than {limits.EXPANSION_RATIO} times its size; if you trust it, unpack it first"
            )


def _rewound(decompress: Callable[[IO[bytes]], Any], stream: IO[bytes]) -> IO[bytes]:
    stream.seek(0)
    return cast(IO[bytes], decompress(stream))


def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    # zipfile unpacks the other methods without a bound on memory.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableError("compressed by a method that is not supported; unpack the zip first")
    try:
        return archive.open(entry)
    except _ZIP_ERRORS as error:
        raise UnreadableError(cause_of(error)) from None
