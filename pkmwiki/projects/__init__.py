"""Tie what was said about one project to it, even where its chat saves for everywhere.

"The database is on port 5433" may be true of one repository and false of the next. Such evidence gets a cue that names
its project by a hash, since a cue never holds the user's words.
"""

import re
from collections.abc import Iterable

from pkmwiki.model import USER, Claim, Evidence
from pkmwiki.text import digest

_PREFIX = "project "
_ABOUT_ONESELF = re.compile(r"\b(?:i|me|my|mine|myself)\b", re.IGNORECASE)
_ABOUT_HERE = re.compile(r"\b(?:here|this (?:repo|repository|project|codebase|app|package|service))\b", re.IGNORECASE)


def project_cue(name: str) -> str:
    return _PREFIX + digest(name, length=6)


def project_in(cues: Iterable[str]) -> str:
    """The cue that names a project, if there is one."""
    return next((cue for cue in cues if cue.startswith(_PREFIX)), "")


def tied(claim: Claim, cue: str) -> Claim:
    """What people say of themselves holds wherever they said it."""

    def marked(said: Evidence) -> Evidence:
        return said if said.role == "tool" or project_in(said.cues) else said._replace(cues=(*said.cues, cue))

    if not cue or claim.scope != USER or claim.speaker:
        return claim
    if _ABOUT_ONESELF.search(claim.text) and not _ABOUT_HERE.search(claim.text):
        return claim
    return claim._replace(evidence=tuple(map(marked, claim.evidence)))


def projects_of(claim: Claim) -> set[str]:
    """The cues of the projects that a claim is tied to; none if it was also said outside them."""
    cues = {project_in(said.cues) for said in claim.evidence}
    return set() if "" in cues else cues
