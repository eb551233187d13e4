"""The one gate that every extractor's claims pass: no claim without evidence, and who said it matters."""

from pkmwiki.gate.claims import Rejection, admit
from pkmwiki.gate.proposals import sift
from pkmwiki.gate.quotes import quote_stands
from pkmwiki.gate.runs import admit_runs

__all__ = ["Rejection", "admit", "admit_runs", "quote_stands", "sift"]
