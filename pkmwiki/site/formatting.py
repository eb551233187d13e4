"""Dates, counts and names as the site writes them, whatever the machine's locale."""

from collections.abc import Sequence

from pkmwiki.days import local_day, local_minute

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_MONTH_NAMES = {f"{number:02}": name for number, name in enumerate(_MONTHS, 1)}
_SOURCES = {
    "ai-studio": "AI Studio",
    "chatgpt": "ChatGPT",
    "claude-ai": "Claude",
    "claude-code": "Claude Code",
    "cursor": "Cursor",
    "copilot-chat": "Copilot Chat",
    "deepseek": "DeepSeek",
    "gemini-cli": "Gemini CLI",
    "librechat": "LibreChat",
    "lm-studio": "LM Studio",
    "open-webui": "Open WebUI",
    "opencode": "OpenCode",
    "plain": "Chat",
    "sharegpt": "ShareGPT",
    "whatsapp": "WhatsApp",
}


def day(at: str | None) -> str:
    """`14 Mar 2026`, for a time or a date."""
    if not (at := local_day(at)):
        return "undated"
    return f"{at[8:10].lstrip('0')} {_MONTH_NAMES.get(at[5:7], '')[:3]} {at[:4]}".strip()


def clock(at: str) -> str:
    return local_minute(at)[11:]


def month(at: str | None) -> str:
    at = local_day(at)
    return f"{_MONTH_NAMES.get(at[5:7], '')} {at[:4]}" if at else "Undated"


def period(days: Sequence[str]) -> str:
    """`Mar – Jun 2026`, for days in order. Empty if there are none."""
    if not days:
        return ""
    first, last = (day(one).partition(" ")[2] for one in (days[0], days[-1]))
    return last if first == last else f"{first.removesuffix(last[3:])} – {last}"


def label(name: str) -> str:
    """`works_at` as `Works at`."""
    return name[:1].upper() + name[1:].replace("_", " ")


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def speaker(role: str, name: str) -> str:
    return name or ("You" if role == "user" else label(role))


def source_name(source: str) -> str:
    return _SOURCES.get(source) or label(source.replace("-", " "))
