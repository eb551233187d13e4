"""Which project a run was made in. Two repositories may share a name, so a cue holds a hash of the repository."""

from posixpath import basename

from pkmwiki.model import Conversation, Evidence, Run
from pkmwiki.text import digest

_PREFIX = "repository "


def project_of(conversation: Conversation) -> str:
    """The name of the repository's folder, where a log was started in a subfolder or a worktree."""
    return basename(conversation.folder) or conversation.project


def placed(evidence: Evidence, conversation: Conversation) -> Evidence:
    if not conversation.repository:
        return evidence
    return evidence._replace(cues=(*evidence.cues, _PREFIX + digest(conversation.repository, length=6)))


def _repository(run: Run) -> str:
    return next((cue for cue in run.evidence[0].cues if cue.startswith(_PREFIX)), "")


def are_apart(run: Run, other: Run) -> bool:
    """Whether two runs are known to be of different projects."""
    if _repository(run) and _repository(other):
        return _repository(run) != _repository(other)
    return bool(run.project and other.project) and run.project != other.project
