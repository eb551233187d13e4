"""The one gate that every extractor's claims pass: no claim without evidence, and who said it matters."""

from pkmwiki.extraction.gate.claims import Rejection, admit
from pkmwiki.extraction.gate.quotes import quote_stands
from pkmwiki.extraction.gate.runs import admit_runs

__all__ = ["Rejection", "admit", "admit_runs", "quote_stands"]
