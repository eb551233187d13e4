import json
import shutil
import threading
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browsing import serious_findings, serving


@pytest.fixture
def served(wiki):
    with serving(wiki.root) as url:
        yield url


@pytest.fixture(params=["file", "sub-path", "serve"])
def base(request, site, full_wiki):
    if request.param == "file":
        yield site.folder.as_uri() + "/"
    elif request.param == "serve":
        with serving(full_wiki.root) as url:
            yield url
    else:
        handler = partial(SimpleHTTPRequestHandler, directory=site.folder.parents[1])
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/wiki/site/"
            server.shutdown()


def visit(page, site, pattern, query=""):
    page.goto(sorted(site.folder.glob(pattern))[0].as_uri() + query)


def test_from_home_through_search_to_the_highlighted_quote(page, base):
    page.goto(base + "index.html")
    page.get_by_role("searchbox").fill("mira")
    page.keyboard.press("Enter")
    page.locator("#results a").first.click()
    expect(page.locator("h1")).to_have_text("Mira")
    page.get_by_role("link", name="My sister Mira lives in Lisbon.").first.click()
    page.get_by_role("link", name="Read in “Presents”").click()
    expect(page.locator("mark.quoted")).to_contain_text("My sister Mira lives in Lisbon")
    expect(page.locator("mark.quoted")).to_be_in_viewport()
    assert page.evaluate("scrollY") > 0
    page.get_by_role("link", name="Graph").click()
    expect(page.locator("#nodes")).to_contain_text("Lisbon")


def test_search_finds_each_type_and_reads_punctuation_as_text(page, site):
    visit(page, site, "search.html")
    box, first = page.get_by_label("Words to find"), page.locator("#results li").first
    for query, found in [
        ("furoshiki", "Presents"),
        ("trip idea", "Trip ideas"),
        ("京都", "来週京都へ行く"),
        ("where do I live turku?", "superseded"),
        ("C++", "like C++"),
        ("genmai", "My favorite tea is genmaicha."),
        ("CAFE", "café"),
        ("Vec<Tide>", "Vec<Tide>"),
    ]:
        box.fill(query)
        expect(first).to_contain_text(found)
    box.fill("staging")
    page.get_by_role("button", name="Playbooks").click()
    expect(first).to_contain_text("staging")
    expect(page.locator("#results .kind:not(.playbook)")).to_have_count(0)
    box.fill("\\ ( constructor __proto__ '")
    expect(page.locator("#summary")).to_have_text("Nothing found.")


def test_the_graph_filters_finds_and_goes_back_in_time(page, site):
    visit(page, site, "graph.html")
    nodes, canvas = page.locator("#nodes"), page.locator("#canvas")
    page.get_by_label("Find an entity").fill("lisb")
    page.keyboard.press("Enter")
    expect(nodes).to_contain_text("Mira")
    expect(nodes).to_contain_text("(inferred)")
    links = int(canvas.get_attribute("data-links"))
    page.get_by_label("Inferred", exact=True).uncheck()
    expect(nodes).not_to_contain_text("(inferred)")
    assert int(canvas.get_attribute("data-links")) < links
    nodes.get_by_role("button", name="Mira").click()
    nodes.get_by_role("button", name="Ada Quill").click()
    expect(nodes).to_contain_text("Ghent")
    expect(nodes).not_to_contain_text("Turku")
    page.get_by_role("slider").press("Home")
    expect(nodes).to_contain_text("Turku")
    expect(nodes).not_to_contain_text("Ghent")
    page.get_by_role("button", name="Places").click()
    expect(nodes).not_to_contain_text("Turku")
    page.get_by_role("link", name="Open page").click()
    expect(page.locator("h1")).to_have_text("Ada Quill")


def test_a_large_graph_starts_small_and_expands(page, site, tmp_path):
    shutil.copytree(site.folder / "assets", tmp_path / "assets")
    shutil.copy(site.folder / "graph.html", tmp_path)
    nodes = [[f"Node {n}", f"entities/{n}.html", ("person", "tool")[n % 2], "thing", ""] for n in range(5000)]
    edges = [[n, n // 3, 0, "uses", [["", "9999"]]] for n in range(1, 5000)]
    (tmp_path / "assets/graph-data.js").write_text(f"window.graphData={json.dumps({'nodes': nodes, 'edges': edges})}")
    page.goto((tmp_path / "graph.html").as_uri())
    expect(page.locator("#canvas")).to_have_attribute("data-nodes", "80")
    page.get_by_label("Find an entity").fill("Node 1000")
    page.keyboard.press("Enter")
    expect(page.locator("#canvas")).to_have_attribute("data-nodes", "85")
    page.get_by_role("button", name="Draw all").click()
    expect(page.locator("#canvas")).to_have_attribute("data-nodes", "5000")


def test_a_playbook_fills_in_and_copies_its_commands(page, site):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, site, "playbooks/*staging*")
    page.locator("[data-parameter]").first.fill("9.9.9")
    step = page.locator(".command", has_text="9.9.9").first
    step.get_by_role("button").click()
    expect(step.get_by_role("button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == step.locator("code").inner_text()


def test_code_is_coloured_and_tool_runs_are_folded(page, site):
    visit(page, site, "conversations/*/*presents*")
    page.locator(".turn pre").scroll_into_view_if_needed()
    expect(page.locator(".hljs-keyword").first).to_have_text("def")
    visit(page, site, "conversations/*/*tidewren*")
    expect(page.locator(".tools pre").first).to_be_hidden()
    page.get_by_role("button", name="Expand all").click()
    expect(page.locator(".tools pre").first).to_be_visible()


def test_chat_text_stays_text(page, site, hostile):
    visit(page, site, "conversations/*/2026-09-01*")
    expect(page.locator(".user .said")).to_have_text("\n".join(hostile))
    for text in (hostile[0], hostile[1], *hostile[4:]):
        expect(page.locator(".assistant .said")).to_contain_text(text)
    for pattern, query in [
        ("notes/hostile.html", ""),
        ("entities/hostile.html", ""),
        ("conversations.html", ""),
        ("search.html", "?q=onerror"),
        ("graph.html", "#entities/hostile.html"),
    ]:
        visit(page, site, pattern, query)
        expect(page.locator("#content")).to_contain_text(hostile[1])
        assert page.locator("#content img, [onerror], [href^=javascript]").count() == 0
        assert page.evaluate("window.pwned") is None


@pytest.mark.parametrize(("scheme", "width"), [("light", 1300), ("dark", 360)])
def test_every_kind_of_page_fits_and_has_no_serious_axe_finding(page, site, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    records = [
        "entities/lisbon.html",
        "claims/*turku*",
        "playbooks/*staging*",
        "conversations/*/*tidewren*",
        "notes/trip*",
    ]
    faults = []
    for pattern in [*records, *(path.name for path in sorted(site.folder.glob("*.html")))]:
        visit(page, site, pattern, "?q=turku")
        if pattern == "search.html":
            page.wait_for_selector("#results li")
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        faults += [(pattern, finding) for finding in serious_findings(page)]
    assert faults == []


def test_the_menu_and_the_scheme_work_on_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 800})
    visit(page, site, "index.html")
    page.get_by_label("Switch between light and dark").click()
    page.get_by_label("Menu").click()
    page.get_by_label("Sections").get_by_role("link", name="Timeline").click()
    expect(page.locator("h1")).to_have_text("Timeline")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_an_open_page_shows_an_edit(page, wiki, served):
    page.goto(served + "entities/mira.html")
    with (wiki.root / "content/entities/mira.md").open("a") as file:
        file.write("\nShe grows medlars.\n")
    expect(page.locator(".own")).to_contain_text("She grows medlars.")
    page.goto(served + "search.html?q=medlars")
    expect(page.locator("#results a")).to_have_text("Mira")


def test_the_open_home_page_catches_up_with_a_failed_check(page, wiki, served):
    page.goto(served)
    wiki.write("content/notes/plan.md", "See [the map](nowhere.md).\n")
    expect(page.locator(".attention")).to_contain_text("1 failed check")


def test_the_server_answers_only_for_its_own_site(wiki, served):
    def get(path, **headers):
        connection = HTTPConnection(urlsplit(served).netloc)
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        with connection.getresponse() as response:
            return response.status, response.read().decode()

    assert get("/entities/mira.html")[0] == 200
    assert get("/", Host="wiki.example")[0] == 403
    assert get("/search/records/d0.js", Sec_Fetch_Site="cross-site", Sec_Fetch_Mode="no-cors")[0] == 403
    assert {get(path)[0] for path in ("/../pkmwiki.yaml", "/%2e%2e/pkmwiki.yaml", "/content/entities/me.md")} == {404}
    wiki.mark("entities/mira.md", "visibility: private")
    assert get("/entities/mira.html")[0] == 404
    assert "Mira" not in get("/search/messages/d0.js")[1]
    wiki.write("ontology.yaml", "types: [")
    status, text = get("/")
    assert (status, "ontology.yaml" in text) == (500, True)
    wiki.write("ontology.yaml", "")
    assert get("/")[0] == 200
    assert "--port" in wiki.run("serve", "--port", urlsplit(served).port, status=1).stderr
