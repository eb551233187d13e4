"""The process that does a hook's work: `python -m pkmwiki.connect.worker JOB WIKI PATH [AGENT]`."""

import json
import sys
from pathlib import Path

from pkmwiki.connect.agents import Job
from pkmwiki.scopes import ScopeKind
from pkmwiki.wiki import Wiki


def work(job: Job, root: str, path: str, agent: str = "") -> str:
    if job is Job.IMPORT:
        Wiki(root)._import_unattended(path)
        return ""
    wiki = Wiki(root, scopes=[ScopeKind.AGENT.named(agent)], project=path if Path(path).name else None)
    output = json.load(sys.stdin)
    return wiki._briefing() if job is Job.BRIEF else wiki._known_fix(output)


if __name__ == "__main__":
    sys.stdout.buffer.write(work(Job[sys.argv[1]], *sys.argv[2:]).encode(errors="replace"))
