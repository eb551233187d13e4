"""Tell which files come with an export without being chats. The names are in companions.yaml."""

import fnmatch
import re
from functools import cache
from pathlib import Path, PurePosixPath

from pkmwiki import yamlio

CAUSE = "file that holds no chats (attachment, account data or index)"


@cache
def _pattern(section: str) -> re.Pattern[str]:
    globs = yamlio.load_file(Path(__file__).with_name("companions.yaml"))[section]
    return re.compile("|".join(map(fnmatch.translate, globs)), re.IGNORECASE)


def is_litter(name: str) -> bool:
    return bool(_pattern("litter").match(name))


def is_attachment(path: PurePosixPath) -> bool:
    return bool(_pattern("attachments").match(f"/{path}"))


def is_companion(path: PurePosixPath) -> bool:
    return bool(_pattern("companions").match(f"/{path}"))
