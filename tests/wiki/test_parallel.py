import os
import subprocess
import sys

import pytest
from support import chat, contents, export, reply

from pkmwiki import Wiki

pytestmark = pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores")


# It has no `if __name__ == "__main__"`, and notes each time that it is run.
PROGRAM = """
import os, sys, pkmwiki
from pkmwiki import parallel
from pkmwiki.actions.importing import export_reading

wiki, source, method = sys.argv[1:]
print("started", flush=True)
if method == "none":
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
else:
    parallel.start_method = lambda: method
    export_reading._CHARACTERS_WORTH_SHARING[method] = 0
pkmwiki.Wiki(wiki).consolidate(source)
"""


def test_several_cores_give_what_one_does(tmp_path):
    chats = [chat(f"c{n}", "01-01", f"I own the painting Opus{n}.", reply("Fine art. " * 200)) for n in range(160)]
    source, program, results = export(tmp_path, *chats), tmp_path / "program.py", []
    program.write_text(PROGRAM)
    for method in ("none", "fork", "spawn"):
        wiki = Wiki(tmp_path / method)
        ran = subprocess.run([sys.executable, program, wiki.root, source, method], capture_output=True, text=True)
        assert (ran.stdout, ran.stderr) == ("started\n", "")
        pages = {path: data for path, data in contents(wiki).items() if "/ledger/" not in path}
        results.append((pages, wiki.search("painting Opus77")))
    assert len(results[0][0]) > 320
    assert results[1:] == [results[0], results[0]]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_end_with_a_killed_parent(method):
    program = (
        f"import os, time; from pkmwiki import parallel; parallel.start_method = lambda: {method!r}\n"
        "for _ in parallel.mapped(time.sleep, [0, 600, 600]): os.kill(os.getpid(), 9)"
    )
    # The workers hold the pipe, so this returns only once they are gone.
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120).returncode == -9
