import json
import re

import networkx
import pytest
import yaml

from pkmwiki import RefusedError, Wiki


def test_playbooks_become_skills(wiki, say, deploy, tmp_path, cli):
    say(*deploy())
    say(*deploy('Back up the "café" database: nightly', ["pg_dump cafe -f c.sql", "gzip c.sql", "cp c.sql.gz /mnt"]))
    say(*deploy("Rotate the logs", ["logrotate -f app.conf", "systemctl restart app"]))
    wiki.retract(next(book["id"] for book in wiki.list("playbooks") if "logs" in book["title"]))
    assert cli("export", "skills", "--out", tmp_path / "skills").exit_code == 0
    texts = {path.parent.name: path.read_text("utf-8") for path in (tmp_path / "skills").glob("*/SKILL.md")}
    assert len(texts) == 2
    for folder, text in texts.items():
        front = yaml.safe_load(text.split("---\n")[1])
        assert front["name"] == folder
        assert re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", folder)
        assert (len(folder) <= 64, 0 < len(front["description"]) <= 1024) == (True, True)
    assert re.search("make build.*make push.*make restart", "".join(texts.values()), re.DOTALL)


def test_memory_files_hold_what_is_current_and_can_be_imported(wiki, say, tmp_path):
    say("I live in Turku.", "I prefer window seats.", "The production database listens on port 5433.")
    say("I moved to Ghent.", at="2026-06-01T09:00:00Z")
    wiki.export("memory", tmp_path / "out")
    user, memory = ((tmp_path / "out" / name).read_text("utf-8") for name in ("USER.md", "MEMORY.md"))
    assert sorted(user.strip().split("\n§\n")) == ["I moved to Ghent.", "I prefer window seats."]
    assert memory == "The production database listens on port 5433.\n"
    other = Wiki(tmp_path / "other")
    other.consolidate(tmp_path / "out")
    assert len(other.list("claims")) == 3


def test_no_file_is_replaced_unasked(wiki, tmp_path):
    wiki.remember("I prefer window seats.")
    (tmp_path / "MEMORY.md").write_text("Another tool's only copy")
    with pytest.raises(RefusedError, match="--force"):
        wiki.export("memory", tmp_path)
    assert not (tmp_path / "USER.md").exists()
    wiki.export("memory", tmp_path, force=True)
    assert len(wiki.export("memory", tmp_path)["files"]) == 2
    with pytest.raises(RefusedError, match="own files"):
        wiki.export("memory", wiki.root / "content" / "notes", force=True)


def test_json_and_graphml_hold_everything(wiki, say, deploy, cli):
    say("My sister Mira lives in Lisbon.", "I live in Turku.", "I moved to Ghent.", title="<Moving> & \x0c more")
    say(*deploy())
    (wiki.root / "content/notes/jam.md").write_text("Boil the quince.")
    everything = json.loads(cli("export", "json").stdout)
    kinds = ("claims", "entities", "playbooks", "conversations", "notes")
    assert all(len(everything[kind]) == len(wiki.list(kind)) > 0 for kind in kinds)
    assert everything["notes"][0]["own_text"] == "Boil the quince."
    assert "I moved to Ghent." in [m["text"] for chat in everything["conversations"] for m in chat["messages"]]
    graph = networkx.parse_graphml(cli("export", "graphml").stdout, force_multigraph=True)
    assert {path for _, path in graph.nodes(data="path")} == {row["path"] for kind in kinds for row in everything[kind]}
    assert {label for *_, label in graph.edges(data="label")} >= {"lives_in", "supersedes", "about", "evidence"}
