import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from pkmwiki import FileError, NotFoundError
from pkmwiki.search.references_config import Source


@pytest.fixture
def configure(made_up_home):
    path = made_up_home / ".config" / "pkmwiki" / "settings.yaml"
    path.parent.mkdir(parents=True)
    return lambda *sources: path.write_text(f"references: {json.dumps(sources, default=str)}\n")


@pytest.fixture
def handbook(tmp_path):
    (folder := tmp_path / "handbook" / "food").mkdir(parents=True)
    (folder / "jam.md").write_text("# Jam\nI live in Quinceton. Boil the quince. The password is hunter2hunter2\n")
    return folder.parent


@pytest.fixture
def server():
    """`pages` maps a path to its text, to the path that it redirects to in a list, or to None for no answer."""
    state, release = SimpleNamespace(pages={}, asked=[]), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked.append((self.path, self.headers.get("Authorization")))
            page = state.pages.get(self.path, 404)
            if page is None:
                release.wait(30)
                return
            self.send_response(200 if isinstance(page, str) else 302 if isinstance(page, list) else page)
            self.send_header("Location", page[0] if isinstance(page, list) else "")
            self.end_headers()
            self.wfile.write(page.encode() if isinstance(page, str) else b"")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        state.url = f"http://127.0.0.1:{running.server_port}/kb"
        state.lists = lambda *paths: state.pages.update({"/kb/manifest": manifest(*paths)})
        yield state
        release.set()
        running.shutdown()


def manifest(*paths):
    return json.dumps({"org": "Made Up", "endpoints": [{"path": path, "description": "A page"} for path in paths]})


def found(wiki, query):
    return [hit["id"] for hit in wiki.search(query, type="reference")]


def test_a_folder_is_searchable_and_never_evidence(wiki, configure, handbook, files_holding):
    configure({"name": "handbook", "folder": handbook})
    wiki.remember("I grow quince.")
    assert {hit["type"] for hit in wiki.search("quince")} >= {"claim", "reference"}
    assert "Boil the quince" in wiki.read("reference/handbook/food/jam.md")["markdown"]
    assert "Boil the quince" in wiki.context("how do I boil quince")["text"]
    assert wiki.cite("reference/handbook/food/jam.md")[0]["cites"] == 1
    wiki.reset()
    assert [claim["text"] for claim in wiki.list("claims")] == ["I grow quince."]
    assert files_holding("hunter2") == []


def test_changes_to_the_folder_are_seen_and_a_damaged_index_is_made_again(wiki, configure, handbook):
    configure({"name": "handbook", "folder": handbook})
    assert found(wiki, "quince") == ["reference/handbook/food/jam.md"]
    (handbook / "food" / "jam.md").unlink()
    (handbook / "figs.md").write_text("Dry the figs.")
    (handbook / "broken.md").write_bytes(b"figs \xff\xff")
    assert (found(wiki, "quince"), found(wiki, "figs")) == ([], ["reference/handbook/figs.md"])
    for path in (wiki.root / ".pkmwiki" / "cache" / "references").glob("*/*.seg"):
        path.write_bytes(b"damaged")
    assert found(wiki, "figs") == ["reference/handbook/figs.md"]


def test_a_source_has_a_scope_and_may_belong_to_one_wiki(wiki, within, configure, handbook, tmp_path):
    configure({"name": "handbook", "folder": handbook, "scope": "agent:desk"})
    assert found(within("peer:kim", "agent:desk"), "quince") != []
    for reader in (within("peer:kim"), within("user"), within("private:diary")):
        assert found(reader, "quince") == []
        with pytest.raises(NotFoundError):
            reader.read("reference/handbook/food/jam.md")
    configure({"name": "handbook", "folder": handbook, "wiki": tmp_path / "another"})
    assert found(wiki, "quince") == []


def test_a_wiki_cannot_name_a_source(wiki, setting, handbook):
    setting(f"references: {json.dumps([{'name': 'x', 'folder': str(handbook)}])}")
    with pytest.raises(FileError, match="unknown setting"):
        wiki.search("quince")


def test_auggys_list_and_manifest_are_read(wiki, configure, handbook):
    (handbook / "manifest").write_text(manifest("/food/jam", "/../outside"))
    (handbook / "unlisted.md").write_text("quince")
    (handbook.parent / "outside.md").write_text("quince")
    listed = handbook.parent / "sources.json"
    listed.write_text(json.dumps({"sources": [{"name": "local", "baseUrl": "file://./handbook", "cacheTtlMs": 0}]}))
    configure({"sources": listed})
    assert found(wiki, "quince") == ["reference/local/food/jam"]


def test_http_reads_only_the_manifests_paths_with_the_token(wiki, configure, server, monkeypatch, files_holding):
    monkeypatch.setenv("KB_TOKEN", "opensesame")
    server.lists("/faq", "/moved", "/../up", "/%2e%2e/up", "/item/{id}")
    server.pages |= {"/kb/faq": "Quince is boiled. opensesame", "/kb/moved": ["/kb/unlisted"], "/kb/unlisted": "quince"}
    configure({"name": "kb", "url": server.url, "token_env": "KB_TOKEN"})
    assert found(wiki, "quince") == found(wiki, "quince") == ["reference/kb/faq"]
    with pytest.raises(NotFoundError):
        wiki.read("reference/kb/unlisted")
    assert server.asked == [(f"/kb/{path}", "Bearer opensesame") for path in ("manifest", "faq", "moved")]
    assert files_holding("opensesame") == []


@pytest.mark.parametrize("fault", [None, 500, "not a manifest"])
def test_a_source_that_fails_is_served_from_its_cache(wiki, configure, server, caplog, fault):
    server.lists("/faq")
    server.pages["/kb/faq"] = "Quince is boiled."
    configure({"name": "kb", "url": server.url, "cache_seconds": 0})
    assert found(wiki, "quince") == ["reference/kb/faq"]
    server.pages["/kb/faq"] = "Figs are dried."
    assert found(wiki, "figs") == ["reference/kb/faq"]
    configure({"name": "kb", "url": server.url, "cache_seconds": 0, "timeout_seconds": 0.2 if fault is None else 10})
    server.pages["/kb/manifest"] = fault
    server.asked.clear()
    assert found(wiki, "figs") == found(wiki, "figs") == ["reference/kb/faq"]
    assert len(server.asked) <= 1
    assert "using what was fetched before" in caplog.text


def test_without_its_token_a_source_is_not_asked(wiki, configure, server, caplog):
    configure({"name": "kb", "url": server.url, "token_env": "KB_UNSET_TOKEN"})
    assert (found(wiki, "quince"), server.asked) == ([], [])
    assert "$KB_UNSET_TOKEN" in caplog.text


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({"name": "kb"}, "either"),
        ({"name": "../kb", "folder": "."}, "name"),
        ({"name": "kb", "fodler": "."}, "unknown key"),
        ({"name": "kb", "folder": ".", "scope": "usr"}, "scope"),
        ({"name": "kb", "url": "docs"}, "http or https"),
        ({"name": "kb", "folder": ".", "cache_seconds": "soon"}, "seconds"),
    ],
)
def test_a_bad_source_names_the_settings_file(wiki, configure, source, cause):
    configure(source)
    with pytest.raises(FileError, match=f"settings.yaml:1: .*{cause}"):
        wiki.search("quince")


def test_a_plain_search_loads_none_of_this(wiki):
    wiki.remember("I grow quince.")
    script = "import sys; from pkmwiki.cli import main; main(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    command = [sys.executable, "-c", script, "--wiki", wiki.root, "search", "quince"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "I grow quince." in output
    heavy = {"numpy", "mcp", "pkmwiki.store.store", "pkmwiki.store.cites", "pkmwiki.search.references"}
    assert heavy.isdisjoint(output.split())


def test_a_token_never_goes_to_another_machine_over_plain_http(wiki, configure, server, monkeypatch):
    monkeypatch.setattr(Source, "is_on_this_machine", False)  # the test's own server stands in for another machine
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("KB_TOKEN", "opensesame")
    configure({"name": "kb", "url": server.url, "token_env": "KB_TOKEN"})
    with pytest.raises(FileError, match="unencrypted; use https"):
        wiki.search("quince")
    assert server.asked == []


def test_only_those_who_see_a_source_hear_of_its_faults(wiki, within, configure, server, caplog):
    server.lists("/faq", "/gone")
    server.pages["/kb/faq"] = "Quince is boiled."
    configure({"name": "kb", "url": server.url}, {"name": "lost", "folder": "no-such-folder"})
    assert (found(within("peer:kim"), "quince"), caplog.text) == ([], "")
    assert found(wiki, "quince") == ["reference/kb/faq"]
    assert ("/gone answered 404; it is left out" in caplog.text, "no folder" in caplog.text) == (True, True)


def test_a_printed_hit_says_who_spoke_and_how_to_read_it(cli, say, configure, handbook):
    configure({"name": "handbook", "folder": handbook})
    say({"role": "user", "name": "Mira", "content": "quince again?"})
    printed = cli("search", "quince").stdout
    assert ("Mira: quince again?" in printed, "# Jam" in printed) == (True, False)
    handles = [word for word in printed.split() if word.startswith(("message/", "reference/"))]
    assert ["quince" in cli("read", handle).stdout for handle in handles] == [True, True]
