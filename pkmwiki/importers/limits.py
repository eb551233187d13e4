"""Bounds on what an input may cost. Each is far above what real exports need; docs/importing.md lists them."""

MEGABYTE = 1 << 20

RECORD_CHARACTERS = 64 * MEGABYTE  # one JSON record, or a whole text transcript
RECORD_VALUES = 2_000_000  # or lines of a text: tiny ones take much more memory than the text that spells them
DATABASE_BYTES = 128 * MEGABYTE
DAMAGED_RECORDS = 100  # in one file, before the rest of it is given up
ARCHIVE_DEPTH = 4
EXPANSION_ALLOWANCE = 256 * MEGABYTE  # any archive may unpack to this much,
EXPANSION_RATIO = 100  # and to this many times its own size on top
ENTRY_BYTES = 4096  # what each entry counts for, so that countless empty files add up too


class UnreadableError(Exception):
    """The rest of a file cannot be read. The text is the cause, without the file's name."""
