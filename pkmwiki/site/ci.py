"""The GitHub Actions workflow that checks a wiki and builds its site from the pages alone."""

from importlib.resources import files


def workflow(publish: bool) -> str:
    """With `publish`, a further job puts the pages marked public on GitHub Pages."""
    parts = ("check.yml", "publish.yml") if publish else ("check.yml",)
    return "\n".join((files("pkmwiki.site") / "workflow" / name).read_text("utf-8") for name in parts)
