"""A wiki's settings in `pkmwiki.yaml`, and the user's own, which no cloned wiki can set."""

from datetime import date
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

from pkmwiki import decoding, yamlio
from pkmwiki.days import local_day
from pkmwiki.errors import FileError, NotFoundError
from pkmwiki.model import Conversation
from pkmwiki.store import properties
from pkmwiki.store.files import write_durably
from pkmwiki.store.layout import CONTENT, ONTOLOGY, SETTINGS, inside, user_settings_path
from pkmwiki.yamlio import LineDict

FORMAT = 2
POLICIES = ("auto", "ask", "when-asked")
SAVE_SCOPES = ("everywhere", "project", "chat")
_CHOICES = {
    "import_policy": POLICIES,
    "agent_policy": POLICIES,
    "save_scope": SAVE_SCOPES,
    "mode": ("full", "basic"),
}

_NEW_SETTINGS = f"""\
format: {FORMAT}
timezone: {{timezone}}

# title: Memory             # of the site
# me: [Your Name]           # which named speaker is you
# import_policy: auto       # auto, ask or when-asked: what is saved from imported chats
# agent_policy: when-asked  # the same for a live agent
# save_scope: everywhere    # everywhere, project or chat: where a chat saves
# mode: full                # or basic, for short notes only
# picture_limit_mb: 5       # the largest picture that is kept from an export; 0 keeps none
# exclude:                  # chats that are never stored
#   titles: [therapy, "Draft *"]
#   projects: [client-work]
#   before: 2023-01-01
"""
_NEW_ONTOLOGY = """\
# Your additions to the bundled ontology. `pkmwiki ontology suggest` prints entries to paste here.
"""


class Exclusions(NamedTuple):
    titles: tuple[str, ...] = ()
    projects: tuple[str, ...] = ()
    before: str = ""
    after: str = ""

    def cause(self, conversation: Conversation) -> str | None:
        """Why a chat must not be stored. A title pattern matches anywhere in the title."""
        title, project = conversation.title.casefold(), conversation.project.casefold()
        day = local_day(conversation.started_at)
        if any(pattern in title or fnmatchcase(title, pattern) for pattern in map(str.casefold, self.titles)):
            return "excluded by title"
        if project and any(fnmatchcase(project, pattern.casefold()) for pattern in self.projects):
            return "excluded by project"
        if day and (day < self.before or (self.after and day > self.after)):
            return "excluded by date"
        return None


class Settings(NamedTuple):
    title: str = "Memory"
    me: tuple[str, ...] = ()
    import_policy: str = "auto"
    agent_policy: str = "when-asked"
    save_scope: str = "everywhere"
    mode: str = "full"
    exclude: Exclusions = Exclusions()
    timezone: str = "UTC"  # for the calendar day of a time whose export gives no UTC offset
    format: int = FORMAT  # an older one is upgraded by the first command that writes
    picture_limit_mb: int = 5


def load_settings(root: Path) -> Settings:
    """Read the settings. A misspelt key is an error, because a skipped `exclude` would store what it should not."""
    path = inside(root, SETTINGS)
    if not path.is_file():
        raise NotFoundError(f"no wiki at {root}; make one with `pkmwiki consolidate EXPORT` or `pkmwiki init`")
    name, data = str(path), yamlio.load_file(path)
    version = str(data.get("format") or 1)
    if not version.isdecimal():
        raise FileError(name, "`format` must be a whole number", data.lines["format"])
    if int(version) > FORMAT:
        cause = f"this wiki has format {version}, and this pkmwiki reads up to {FORMAT}; upgrade pkmwiki"
        raise FileError(name, cause, data.lines["format"])
    _refuse_unknown(data, ("demo", *Settings._fields), name)
    choices: dict[str, Any] = {key: str(data[key]).casefold() for key in _CHOICES if data.get(key)}
    for key, choice in choices.items():
        if choice not in _CHOICES[key]:
            raise FileError(name, f"`{key}` must be one of {', '.join(_CHOICES[key])}", data.lines[key])
    title = str(data.get("title") or "Memory")
    exclude, timezone = _exclusions(data, name), _timezone(data, name)
    settings = Settings(title, _texts(data, "me", name), exclude=exclude, timezone=timezone, format=int(version))
    limit = str(data.get("picture_limit_mb") or settings.picture_limit_mb)
    if not limit.isdecimal():
        raise FileError(name, "`picture_limit_mb` must be a whole number", data.lines["picture_limit_mb"])
    return settings._replace(**choices, picture_limit_mb=int(limit))


def _timezone(data: LineDict, name: str) -> str:
    zone = str(data.get("timezone") or "UTC")
    if zone != "UTC":
        from zoneinfo import ZoneInfo

        try:
            ZoneInfo(zone)
        except (KeyError, ValueError, OSError):
            cause = f"unknown time zone `{zone}`; write `timezone` as a name such as Europe/Oslo"
            raise FileError(name, cause, data.lines["timezone"]) from None
    return zone


def _machine_timezone() -> str:
    from zoneinfo import ZoneInfo

    import tzlocal

    try:
        return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
    except (KeyError, ValueError):  # the machine's settings name no zone that exists, or several
        return "UTC"


def _exclusions(data: LineDict, name: str) -> Exclusions:
    rules = data.get("exclude") or LineDict()
    if not isinstance(rules, LineDict):
        raise FileError(name, "`exclude` holds titles, projects, before and after", data.lines["exclude"])
    _refuse_unknown(rules, Exclusions._fields, name)
    days = []
    for key in ("before", "after"):
        try:
            days.append(date.fromisoformat(str(rules[key])[:10]).isoformat() if rules.get(key) else "")
        except ValueError:
            raise FileError(name, f"write `{key}` as a date such as 2026-03-14", rules.lines[key]) from None
    return Exclusions(_texts(rules, "titles", name), _texts(rules, "projects", name), *days)


def _texts(data: LineDict, key: str, name: str) -> tuple[str, ...]:
    values = data.get(key) or []
    values = values if isinstance(values, list) else [values]
    if any(isinstance(value, list | dict) for value in values):
        raise FileError(name, f"`{key}` takes a list of texts; put quotes around one with a colon", data.lines[key])
    return tuple(value for value in values if value)


def _refuse_unknown(data: LineDict, known: tuple[str, ...], name: str) -> None:
    for key in data:
        if key not in known:
            hint = " or ".join(get_close_matches(key, known)) or ", ".join(known)
            raise FileError(name, f"unknown setting `{key}`; expected {hint}", data.lines[key])


def create_wiki(root: Path) -> bool:
    """Make a wiki at `root` unless there is one. The settings come last, as they are what makes it one."""
    if (root / SETTINGS).exists():
        return False
    (root / CONTENT / "notes").mkdir(parents=True, exist_ok=True)
    (root / CONTENT / "views").mkdir(exist_ok=True)
    bases = Path(__file__).with_name("views").glob("*.base")  # tables for Obsidian
    texts = {f"{CONTENT}/views/{base.name}": base.read_text("utf-8") for base in bases}
    texts |= {".gitignore": ".pkmwiki/\n/site/\n", ONTOLOGY: _NEW_ONTOLOGY}
    texts[SETTINGS] = _NEW_SETTINGS.format(timezone=_machine_timezone())
    for name, text in texts.items():
        if not (root / name).exists():
            write_durably(root, name, text.encode())
    return True


def settings_with(root: Path, key: str, value: object) -> bytes:
    """The settings file with one value changed, and its comments kept."""
    text = decoding.decode(inside(root, SETTINGS).read_bytes(), SETTINGS).replace("\r\n", "\n")
    return properties.update(text, yamlio.load(text, SETTINGS), {key: value}).encode()


def user_settings() -> LineDict:
    """Whatever may run a command or reach a server is set here, never in a wiki."""
    path = user_settings_path()
    return yamlio.load_file(path) if path.is_file() else LineDict()
