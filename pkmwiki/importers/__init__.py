"""Read chat exports, recognised by their content. A plugin needs only `Importer` and `Export`."""

from pkmwiki.importers.export import Export, Importer
from pkmwiki.importers.reading import read_exports

__all__ = ["Export", "Importer", "read_exports"]
