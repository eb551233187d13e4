"""A claim from a chat of several people names its speaker. The rules read it as that person would have said it."""

import re


def in_first_person(text: str, speaker: str) -> str:
    """ "Mira's dog" becomes "my dog", and "Mira and others met" becomes "we met". The verb keeps its form."""
    if not speaker or speaker not in text:
        return text
    itself = rf"(?<!\w){re.escape(speaker)}(?:( and others)|(['’]s))?(?!\w)"
    return re.sub(itself, lambda found: "we" if found[1] else "my" if found[2] else "I", text)
