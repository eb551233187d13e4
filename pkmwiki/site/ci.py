"""The GitHub Actions workflow that checks a wiki and builds its site from the pages alone."""

from importlib.resources import files

from pkmwiki.text import digest

_OF_VERSION_0_1 = ("7856485b00", "5027c13a10")  # digests of the workflows that it wrote, without and with publishing


def workflow(publish: bool) -> str:
    """With `publish`, a further job puts the pages marked public on GitHub Pages."""
    parts = ("check.yml", "publish.yml") if publish else ("check.yml",)
    return "\n".join((files("pkmwiki.site") / "workflow" / name).read_text("utf-8") for name in parts)


def is_unedited_workflow(text: str) -> bool:
    """Whether this or an earlier version wrote it, so that it may be replaced."""
    text = text.replace("\r\n", "\n")
    return text in (workflow(publish=False), workflow(publish=True)) or digest(text) in _OF_VERSION_0_1
