"""The errors that a user can act on. Each prints without a traceback."""


class PkmwikiError(Exception):
    """The base of every error that pkmwiki raises on purpose."""


class FileError(PkmwikiError):
    """A file that cannot be read as what it should be."""

    def __init__(self, path: str, cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = path, cause, line

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}" if self.line else f"{self.path}: {self.cause}"


class NotFoundError(PkmwikiError):
    """No page, or more than one, answers to a name."""


class RefusedError(PkmwikiError):
    """A write that was not made. The wiki is as it was."""


class RunGoneError(RefusedError):
    """The last run's files were thrown away, as with git. `earlier` is the run before it."""

    def __init__(self, message: str, earlier: str) -> None:
        super().__init__(message)
        self.earlier = earlier


class ArgumentError(PkmwikiError):
    """An argument that no wiki would take, such as a date that is none. The command line exits with 2."""


class UnknownTypeError(ArgumentError):
    """A search for a type that is neither one of hit nor one of entity."""
