"""Windows refuses to replace or delete a file that another program has open, often only for a moment."""

import errno
import time
from collections.abc import Callable
from pathlib import Path

PAUSES = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 1, 2)  # seconds
# Access denied, which is what replacing an open file gives; a sharing violation; a lock violation.
_IN_USE = (5, 32, 33)


def retried(action: Callable[[], object], path: str | Path) -> None:
    """Replace or delete `path` by calling `action`, waiting a few seconds for a virus scanner or editor to let go."""
    for pause in (*PAUSES, None):
        try:
            action()
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
            if pause is None:
                cause = "it is open in another program, or read-only; close it there and try again"
                raise OSError(errno.EBUSY, cause, str(path)) from error
            time.sleep(pause)
