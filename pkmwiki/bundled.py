"""Find the default ontology and the site template."""

from pathlib import Path


def bundled(name: str) -> Path:
    """A wheel carries these inside the package; a checkout keeps its one copy at the top level."""
    package = Path(__file__).parent
    packed = package / "_bundled" / name
    return packed if packed.exists() else package.parent / name
