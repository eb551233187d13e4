"""Everything that depends on MkDocs and Material: the frame around each section's pages, and the theme's files.

MkDocs renders one page for each entry of the navigation. Record pages are set into the frame of their section,
because MkDocs itself would spend a minute on every thousand of them.
"""

import logging
import re
import tempfile
from collections.abc import Collection
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import escape
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files

from pkmwiki import decoding, yamlio
from pkmwiki.errors import FileError
from pkmwiki.site.addresses import ROOT
from pkmwiki.site.templates import Sandbox, Template, template_errors

SECTIONS = (
    *("index", "topics", "entities", "claims", "playbooks", "conversations", "notes"),
    *("graph", "timeline", "review", "ontology", "runs", "search"),
)
# With this policy a browser runs the site's own script files only, and asks no other host for anything.
POLICY = (
    "default-src 'self' file:;img-src 'self' file: data:;style-src 'self' file: 'unsafe-inline';"
    "object-src 'none';base-uri 'none'"
)
_SETTINGS_FILE = "site_template/mkdocs.yml"
_SETTINGS = frozenset({"copyright", "extra_css", "nav", "theme"})
_THEME_SETTINGS = frozenset({"name", "custom_dir", "direction", "favicon", "language", "logo"})
_SITE_SLOT, _TITLE_SLOT, _BODY_SLOT = "PKMWIKISITE", "PKMWIKITITLE", "PKMWIKIBODY"
_SLOTS = re.compile(f"({_SITE_SLOT}|{_TITLE_SLOT}|{_BODY_SLOT})")
_SCRIPT = re.compile(r"<script\b.*?</script>", re.DOTALL | re.IGNORECASE)
_START = re.compile(r'<!doctype html>\s*<html[\w\s="-]*>\s*<head>', re.IGNORECASE)
_LOCAL_ADDRESS = re.compile(r'\b(href|src|action)="(?![a-z]+:|[#/])(?:\./)?')
_ACTIVE_CONTENT = re.compile(r"<(?:script|iframe|frame|object|embed|base)\b|<meta\b[^<]*http-equiv", re.IGNORECASE)

log = logging.getLogger(__name__)


def refuse_active_content(html: str) -> None:
    """Chat text is escaped, so such a tag can only come from a template, which may be a stranger's."""
    if _ACTIVE_CONTENT.search(html):
        raise FileError("site_template", "a template may not add scripts, frames or embedded objects")


class _Confinement(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    def on_env(self, env: jinja2.Environment, /, **_: Any) -> jinja2.Environment:
        sandbox = Sandbox(loader=env.loader, auto_reload=False)
        sandbox.filters.update(env.filters)
        return sandbox

    def on_files(self, files: Files, /, **_: Any) -> Files:
        # Material's scripts are for features that the site does not use, some of which call other hosts.
        return Files(file for file in files if file.src_uri.endswith((".md", ".css")))


def _settings(template: Template) -> dict[str, Any]:
    """The settings that only change how the site looks. Plugins, hooks and extensions would run code."""
    settings: dict[str, Any] = {"theme": {}}
    for source in template.settings:
        given = yamlio.load(decoding.decode(source, _SETTINGS_FILE), _SETTINGS_FILE)
        theme = given.get("theme") if isinstance(given.get("theme"), dict) else {}
        ignored = [key for key in given if key not in _SETTINGS]
        ignored += [f"theme.{key}" for key in theme or () if key not in _THEME_SETTINGS]
        if ignored:
            log.warning("%s: ignoring %s, which a wiki cannot set", _SETTINGS_FILE, ", ".join(ignored))
        settings["theme"] |= {key: str(value) for key, value in (theme or {}).items() if key in _THEME_SETTINGS}
        settings |= {key: value for key, value in given.items() if key in _SETTINGS - {"theme"} and value}
    return settings


def _navigation(entries: object, sections: Collection[str]) -> list[dict[str, str]]:
    pages = {f"{section}.md": section for section in SECTIONS}
    navigation = []
    for entry in entries if isinstance(entries, list) else [None]:
        if not isinstance(entry, dict) or len(entry) != 1 or str(next(iter(entry.values()))) not in pages:
            raise FileError(_SETTINGS_FILE, f"each entry of nav must be `Label: page`, with one of {', '.join(pages)}")
        navigation += [{str(escape(label)): page} for label, page in entry.items() if pages[page] in sections]
    return navigation


class Theme:
    def __init__(self, template: Template, sections: Collection[str]) -> None:
        self.assets = {name: data for name, data in template.files.items() if name.startswith("assets/")}
        with tempfile.TemporaryDirectory(prefix="pkmwiki-theme-") as name, template_errors():
            built = self._run_mkdocs(Path(name), template, sections)
            for path in sorted(built.glob("assets/**/*.css")):
                self.assets[path.relative_to(built).as_posix()] = path.read_bytes()
            self._frames = {name: _frame((built / f"{name}.html").read_text("utf-8")) for name in sections}

    @staticmethod
    def _run_mkdocs(folder: Path, template: Template, sections: Collection[str]) -> Path:
        sources = {f"docs/{section}.md": _BODY_SLOT.encode() for section in sections}
        sources |= {name: data for name, data in template.files.items() if name.startswith("overrides/")}
        for name, data in sources.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        settings = _settings(template)
        fixed_theme = {"name": "material", "custom_dir": str(folder / "overrides"), "font": False}
        config = MkDocsConfig(config_file_path=str(folder / "mkdocs.yml"))
        config.load_dict(
            settings
            | {
                "site_name": _SITE_SLOT,
                "docs_dir": str(folder / "docs"),
                "site_dir": str(folder / "built"),
                "use_directory_urls": False,
                "plugins": [],
                "nav": _navigation(settings["nav"], sections),
                "theme": settings["theme"] | fixed_theme,
                "extra": {"title": _TITLE_SLOT, "body": _BODY_SLOT},
            }
        )
        failures, _ = config.validate()
        if failures:
            raise FileError(_SETTINGS_FILE, "; ".join(f"{key}: {error}" for key, error in failures))
        config.theme.static_templates.clear()
        config.plugins["pkmwiki"] = _Confinement()
        # MkDocs would log a failure beside the error that is raised here.
        mkdocs_log = logging.getLogger("mkdocs")
        level = mkdocs_log.level
        mkdocs_log.setLevel(logging.CRITICAL)
        try:
            build(config)
        except MkDocsException as error:
            raise FileError("site_template", error.format_message()) from None
        finally:
            mkdocs_log.setLevel(level)
        return folder / "built"

    def page(self, section: str, site_title: str, title: str, body: str, scripts: Collection[str]) -> str:
        refuse_active_content(body)
        body += "".join(f'<script defer src="{ROOT}assets/{script}"></script>' for script in scripts)
        slots = {_SITE_SLOT: escape(site_title), _TITLE_SLOT: escape(title), _BODY_SLOT: body}
        return "".join([slots.get(piece, piece) for piece in self._frames[section]])


def _frame(html: str) -> list[str]:
    """A page from MkDocs as pieces and slots, with the site's own script in place of Material's."""
    html = re.sub(r"\s*\n\s*", "\n", _SCRIPT.sub("", html)).strip()
    refuse_active_content(html)
    start = _START.match(html)
    if not start or _BODY_SLOT not in html:
        raise FileError("site_template/overrides/main.html", "must extend base.html and show config.extra.body")
    html = f'{start[0]}<meta http-equiv="Content-Security-Policy" content="{POLICY}">{html[start.end() :]}'
    # Not deferred: it picks light or dark before anything is painted.
    html = re.sub(r"<body\b[^>]*>", r'\g<0><script src="assets/site.js"></script>', html, count=1)
    return _SLOTS.split(_LOCAL_ADDRESS.sub(rf'\1="{ROOT}', html))
