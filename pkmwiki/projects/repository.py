"""Find the repository that a folder is in, from git's files. Git is not run, since it obeys the repository."""

import re
from pathlib import Path
from typing import NamedTuple

_LONGEST_FILE = 100_000
_REMOTE_SECTION = re.compile(r'^\s*\[remote "([^"\n]+)"\]((?:(?!^\s*\[).)*)', re.MULTILINE | re.DOTALL)
_URL = re.compile(r'^\s*url\s*=\s*"?([^"\n]+?)"?\s*$', re.MULTILINE)
_REMOTE = re.compile(r"(?:[a-z+]+://(?:[^/]*@)?([^/:]+)(?::\d+)?/|(?:[^/@]*@)?([^/:]{2,}):/?)([^?#\s]+)")
_AGENTS_WORKTREE = re.compile(r"/(?:\.claude/worktrees|\.worktrees)/.*")
# A folder that holds projects and is none: a root, a home, or a folder with one of these names.
_HOLDER = re.compile(
    r"(?:[a-z]:)?(?:/mnt/[a-z])?(?:/(?:home|users)(?:/[^/]+)?|/root|/private|/opt|/srv|/var|/mnt)?"
    r"|.*/(?:tmp|temp|code|src|dev|work|repos?|projects?|workspaces?|git|github|sources?|documents|desktop|downloads)",
    re.IGNORECASE,
)


class Place(NamedTuple):
    """As in a Conversation."""

    folder: str
    repository: str = ""


def remote_name(url: str) -> str:
    """`host/owner/name`, the same for each way of spelling one remote, and without a login. Empty for a path."""
    found = _REMOTE.fullmatch(url.strip())
    return f"{found[1] or found[2]}/{found[3].rstrip('/').removesuffix('.git')}".casefold() if found else ""


def holds_projects(folder: str) -> bool:
    return _HOLDER.fullmatch(folder) is not None


def place_of(folder: str, remote: str = "") -> Place:
    """Where a working folder belongs. A remote that a log recorded outranks what is in the folder today."""
    folder = _AGENTS_WORKTREE.sub("", folder.replace("\\", "/").rstrip("/"))
    found = _on_disk(folder) if not folder.startswith("//") else None  # a network share is never contacted
    return found if found and remote in ("", found.repository) else Place(folder, remote)


def _on_disk(folder: str, clones: int = 3) -> Place | None:
    path = Path(folder)
    for root in (path, *path.parents) if path.is_absolute() else ():
        if root != path and re.fullmatch(r"(?:[A-Za-z]:)?/(?:(?:home|Users)/[^/]+|root)?", root.as_posix()):
            break  # a home that is kept in git is not the project of all that is in it
        if git := _git_folder(root):
            sections = _REMOTE_SECTION.findall(_read(git / "config"))
            urls = {name: found[1] for name, body in sections if (found := _URL.search(body))}
            url = urls.get("origin") or next(iter(urls.values()), "")
            main = (git.parent if git.name == ".git" else root).as_posix()
            if url.startswith(("/", ".", "file:///")) and not url.startswith("//") and clones:
                source = (Path(main) / url.removeprefix("file://")).resolve()
                original = _on_disk(source.as_posix(), clones - 1) if _git_folder(source) else None
                return Place(main, original.repository if original else source.as_posix())
            return Place(main, remote_name(url) or main)
    return None


def _git_folder(root: Path) -> Path | None:
    """For a worktree, that of the main checkout."""
    git = root / ".git"
    if (link := _read(git)).startswith("gitdir:"):
        git = root / link.removeprefix("gitdir:").strip()
        git = (git / _read(git / "commondir").strip()).resolve()
    return git if _read(git / "HEAD") or _read(git / "config") else None


def _read(path: Path) -> str:
    try:
        if not path.is_file():  # reading a pipe would wait for ever
            return ""
        with path.open(encoding="utf-8", errors="replace") as file:
            return file.read(_LONGEST_FILE).replace("\0", "")
    except (OSError, ValueError):
        return ""
