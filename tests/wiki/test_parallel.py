import os
import subprocess
import sys

import pytest
from support import chat, contents, export, reply

from pkmwiki import Wiki

pytestmark = pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores")


def test_several_cores_give_what_one_does(tmp_path):
    chats = [chat(f"c{n}", "01-01", f"I own the painting Opus{n}.", reply("Fine art. " * 200)) for n in range(160)]
    source, wikis = export(tmp_path, *chats), [Wiki(tmp_path / name) for name in ("one", "all")]
    for wiki, cores in zip(wikis, ({min(os.sched_getaffinity(0))}, os.sched_getaffinity(0)), strict=True):
        program = f"import os, pkmwiki; os.sched_setaffinity(0, {cores}); pkmwiki.Wiki({str(wiki.root)!r})"
        subprocess.run([sys.executable, "-c", f"{program}.consolidate({str(source)!r})"], check=True)
    one, several = ({p: data for p, data in contents(wiki).items() if "/ledger/" not in p} for wiki in wikis)
    assert (one, len(one) > 320) == (several, True)
    assert wikis[0].search("painting Opus77") == wikis[1].search("painting Opus77")


def test_workers_end_with_a_killed_parent():
    program = (
        "import os, time; from pkmwiki.parallel import mapped\n"
        "for _ in mapped(time.sleep, [0, 600, 600]): os.kill(os.getpid(), 9)"
    )
    # The workers hold the pipe, so this returns only once they are gone.
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120).returncode == -9
