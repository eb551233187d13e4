"""Mask secrets before anything is written, and refuse text that is unsafe to remember."""

from pkmwiki.screening.conversations import screen
from pkmwiki.screening.masking import mask
from pkmwiki.screening.refusals import refusal

__all__ = ["mask", "refusal", "screen"]
