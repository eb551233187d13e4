"""Read `site_template/` with a wiki's overrides, and render its Jinja without trusting it."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from jinja2.runtime import BlockReference, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from markupsafe import Markup

from pkmwiki.bundled import bundled
from pkmwiki.decoding import decode
from pkmwiki.errors import FileError
from pkmwiki.site.formatting import clock, day, label, plural
from pkmwiki.site.markup import render_inline
from pkmwiki.site.own_text import IMAGES, inside

FILTERS: dict[str, Any] = {
    "day": day,
    "clock": clock,
    "label": label,
    "number": "{:,}".format,
    "plural": plural,
    "inline": render_inline,
}
# A wiki cannot bring scripts, nor SVG, which can hold them.
_OVERRIDABLE = {"assets": IMAGES | {".css", ".ico", ".woff2"}, "overrides": {".html"}, "pages": {".html"}}


class Template(NamedTuple):
    files: Mapping[str, bytes]
    settings: tuple[bytes, ...]  # mkdocs.yml: the bundled one, then the wiki's


def _files(folder: Path) -> list[str]:
    walk = os.walk(folder)
    return sorted((Path(parent) / name).relative_to(folder).as_posix() for parent, _, names in walk for name in names)


def read_template(root: Path) -> Template:
    """The bundled template, with each file that the wiki has in its place."""
    own = bundled("site_template")
    files = {name: (own / name).read_bytes() for name in _files(own)}
    settings = [files.pop("mkdocs.yml")]
    folder = root / "site_template"
    if not folder.is_symlink() and folder.resolve() != own.resolve():
        for name in _files(folder):
            path = inside(folder, name)
            if path and name == "mkdocs.yml":
                settings.append(path.read_bytes())
            elif path and path.suffix.lower() in _OVERRIDABLE.get(name.partition("/")[0], ()):
                files[name] = path.read_bytes()
    return Template(files, tuple(settings))


class Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's sandbox lets a template call any public method, and those of MkDocs' objects reach the disk."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Most reads are of a record's own field, which needs none of the sandbox's slow checks.
        if isinstance(obj, tuple) and attribute in getattr(obj, "_fields", ()):
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)

    def is_safe_callable(self, obj: Any) -> bool:
        if isinstance(obj, Macro | BlockReference | LoopContext) or obj is Namespace or obj is self.globals["range"]:
            return True
        return type(getattr(obj, "__self__", None)) in (str, Markup, dict, list, tuple, LoopContext)


@contextmanager
def template_errors() -> Iterator[None]:
    try:
        yield
    except jinja2.TemplateSyntaxError as error:
        raise FileError(f"site_template ({error.name})", error.message or "not valid Jinja", error.lineno) from None
    except (jinja2.TemplateError, ArithmeticError, RecursionError, TypeError, UnicodeDecodeError) as error:
        raise FileError("site_template", f"a template failed: {error}") from None


class PageTemplates:
    """The templates in `pages/`. They are given plain, already filtered data."""

    def __init__(self, template: Template) -> None:
        sources = {name.removeprefix("pages/"): data for name, data in template.files.items()}
        self._sandbox = Sandbox(
            loader=jinja2.FunctionLoader(lambda name: decode(sources[name], name) if name in sources else None),
            autoescape=True,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._sandbox.filters.update(FILTERS)

    def render(self, name: str, context: Mapping[str, object]) -> str:
        with template_errors():
            return self._sandbox.get_template(f"{name}.html").render(context)
