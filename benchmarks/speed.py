"""Time whole commands on beam.jsonl as a ChatGPT export, as ratios to plain Whoosh in the same run. Unix only.

consolidate, again, one_more, check, build   over the time that plain Whoosh takes only to index the same messages
search                                       a cold `pkmwiki search` over a cold plain Whoosh search, best of five
peak_mb, build_peak_mb, site_ratio           memory, and the site's size over the export's
*_growth (with --large)                      the cost of beam-large.jsonl, ten times the text, over the usual cost

`again` is the same export with one chat a message longer, and `one_more` is one new chat. Each import is charged the
first search after it. With --large, the peaks are those of the large run.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from harness import COMMAND, Figures, Row, environment, listing, parser, report, run, stream_rows, write_rows

PLAIN = [sys.executable, "-W", "ignore", str(Path(__file__).with_name("plain_whoosh.py"))]
QUERY = "when is the deadline for my first sprint"
STEPS = ("consolidate", "again", "one_more", "check", "build")
RSS_PER_MB = 1024**2 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    peak_mb: float


def timed(command: Sequence[str], wiki: Path) -> Cost:
    """Wall time, and the peak memory of the largest process."""
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment(wiki), stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return Cost(time.perf_counter() - began, usage.ru_maxrss / RSS_PER_MB)


def best_of_five(command: Sequence[str], wiki: Path) -> float:
    return min(timed(command, wiki).seconds for _ in range(5))


def imported(export: Path, wiki: Path, word: str) -> Cost:
    """An import, with the search that proves it done."""
    seconds, peak = timed([*COMMAND, "consolidate", str(export)], wiki)
    began = time.perf_counter()
    if not json.loads(run(wiki, "search", word, "--type", "message", "--json")):
        sys.exit(f"{word!r} is not found after importing {export.name}")
    return Cost(seconds + time.perf_counter() - began, peak)


def conversations(data: Path, name: str, *, grown: bool = False) -> Iterator[Row]:
    """Streamed, because a child's peak memory is never reported as less than that of this process."""
    for number, chat in enumerate(chat for history in stream_rows(data, name) for chat in history["conversations"]):
        if grown and number == 0:
            chat["messages"].append({"role": "user", "content": "I have a parrot called Quillby."})
        yield chat


def as_chatgpt(chat: Row) -> Row:
    started, last = datetime.fromisoformat(chat["created_at"]).timestamp(), "root"
    mapping: dict[str, Row] = {last: {"id": last, "message": None, "parent": None, "children": []}}
    for number, said in enumerate(chat["messages"]):
        node = f"{chat['id']}-{number}"
        message = {
            "id": node,
            "author": {"role": said["role"]},
            "create_time": started + 30 * number,
            "content": {"content_type": "text", "parts": [said["content"]]},
        }
        mapping[last]["children"].append(node)
        mapping[node] = {"id": node, "message": message, "parent": last, "children": []}
        last = node
    head = {"id": chat["id"], "conversation_id": chat["id"], "title": chat["title"], "create_time": started}
    return {**head, "update_time": started, "mapping": mapping, "current_node": last}


def write_export(path: Path, chats: Iterable[Row]) -> int:
    count = 0
    with path.open("w", encoding="utf-8") as out:
        out.write("[")
        for count, chat in enumerate(chats, 1):
            out.write(("," if count > 1 else "") + json.dumps(as_chatgpt(chat)))
        out.write("]")
    return count


def measure(data: Path, name: str, folder: Path) -> Figures:
    export, plain, more = (folder / file for file in ("conversations.json", "plain.jsonl", "more.jsonl"))
    wiki, index, site = (folder / part for part in ("wiki", "index", "site"))
    index.mkdir(parents=True)
    chats = write_export(export, conversations(data, name))
    write_rows(plain, conversations(data, name))
    write_rows(more, [{"id": "more", "messages": [{"role": "user", "content": "I live in Zorvath."}]}])

    cost = {"plain_index": timed([*PLAIN, "index", str(plain), str(index)], wiki).seconds}
    cost["consolidate"], cost["peak_mb"] = imported(export, wiki, "deadline")
    write_export(export, conversations(data, name, grown=True))
    cost["again"] = imported(export, wiki, "Quillby").seconds
    cost["one_more"] = imported(more, wiki, "Zorvath").seconds
    cost["check"] = timed([*COMMAND, "check"], wiki).seconds
    cost["plain_search"] = best_of_five([*PLAIN, "search", str(index), QUERY], wiki)
    cost["search"] = best_of_five([*COMMAND, "search", QUERY], wiki)
    cost["build"], cost["build_peak_mb"] = timed([*COMMAND, "build", "--out", str(site)], wiki)

    export_size = export.stat().st_size
    cost["site_ratio"] = sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) / export_size
    cost["claims"], cost["pages"] = len(list(wiki.glob("content/claims/**/*.md"))), len(list(site.rglob("*.html")))
    print(f"{export_size / 1e6:.0f} MB:", *(f"{figure}={value:.2f}" for figure, value in cost.items()), flush=True)
    if len(listing(wiki, "conversations")) != chats + 1 or not cost["claims"] or cost["pages"] <= chats:
        sys.exit("work was skipped: conversations, claims or pages are missing")
    return cost


def main() -> None:
    options = parser(__doc__, scores=False)
    options.add_argument("--large", action="store_true", help="also measure at ten times the input")
    chosen = options.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        usual = measure(chosen.data, "beam", Path(folder, "usual"))
        figures = {step: usual[step] / usual["plain_index"] for step in STEPS}
        figures["search"] = usual["search"] / usual["plain_search"]
        figures |= {name: usual[name] for name in ("peak_mb", "build_peak_mb", "site_ratio")}
        if chosen.large:
            large = measure(chosen.data, "beam-large", Path(folder, "large"))
            figures |= {f"{name}_growth": large[name] / usual[name] for name in (*STEPS, "search")}
            figures |= {name: large[name] for name in ("peak_mb", "build_peak_mb")}
    report(figures, chosen.bar)


if __name__ == "__main__":
    main()
