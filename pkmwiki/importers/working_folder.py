"""Work out the folder of a coding log that records none, from the paths in its tool calls."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from pkmwiki.model import Message
from pkmwiki.projects.repository import holds_projects

_PATH = re.compile(r"(?<![\w.:/~*-])(?:[A-Za-z]:|\.)?(?:/[\w.@+-]+){2,}")
_ELSEWHERE = re.compile(r"/(?:tmp|var|usr|etc|dev|bin|proc|private|opt/homebrew)/|(?:\w:)?/\w+/[^/]+/(?:\.|Library/)")
# Folders that lie inside a project, and are not one.
_INNER = re.compile(r"src|lib|apps?|packages|pkg|cmd|internal|tests?|docs|scripts|(?:front|back)end|node_modules|\..*")
_MOST = 0.8  # of a log's paths lie in its project
_READ = 400  # characters of a call or a result


def named_paths(messages: Sequence[Message]) -> list[str]:
    """The absolute paths, and those that start with `./`, at the start of each call and result."""
    texts = [call.arguments for message in messages for call in message.tool_calls]
    texts += [message.text.partition("\n")[0] for message in messages if message.role == "tool"]
    return [path for text in texts for path in _PATH.findall(re.sub(r"\\\\|\\(?![nt\"])", "/", text[:_READ]))]


def folders_above(path: str) -> Iterator[str]:
    """From the root down to the path itself."""
    return accumulate(path.split("/"), "{}/{}".format)


def guessed_folder(messages: Sequence[Message]) -> str:
    """Empty if the paths do not show it. A guess that is too deep does little harm: a subfolder joins its project."""
    paths = named_paths(messages)
    relative = {path[1:] for path in paths if path[0] == "."}
    absolute = [path for path in paths if path[0] != "." and not _ELSEWHERE.match(path)]
    # A file that is named in both ways gives the folder away.
    shown = Counter(path.removesuffix(end) for path in set(absolute) for end in relative if path.endswith(end))
    if folder := max(sorted(shown), key=shown.__getitem__, default=""):
        return folder
    above = (path.rpartition("/")[0] if re.search(r"\.\w+$", path) else path for path in absolute)
    times = Counter(folder for path in above for folder in folders_above(path))
    found = ""
    for folder in sorted((folder for folder in times if 2 * times[folder] > len(absolute)), key=len):
        name = folder.rpartition("/")[2]
        if found and (_INNER.fullmatch(name) or times[folder] < _MOST * len(absolute)):
            break
        found = "" if holds_projects(folder) else folder
    return found
