"""Topics, projects, the home page, the list of chats and search, on a made-up history."""

import json
import re
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browsing import serious_findings, serving
from tests.site.conftest import Folder, chat, copy_of

FEEDING = "Feed the sourdough starter equal weights of flour and water every twelve hours, and keep the jar warm."
HISTORY = [
    ("2024-11-03", "Sourdough starter", "How do I feed a sourdough starter?", FEEDING),
    ("2025-05-06", "Dense sourdough", "Why is my sourdough dense?", "Dense sourdough has usually proofed too briefly."),
    ("2025-05-20", "Sourdough crust", "How do I get a crisp sourdough crust?", "Bake the sourdough in a lidded pot."),
    (
        "2025-06-02",
        "Zymurgy and sourdough",
        "Is sourdough like beer?",
        "Sourdough and beer need kveikish yeast.",
    ),
    ("2025-05-11", "Fixed or variable", "Should I fix my mortgage rate?", "A fixed mortgage keeps payments the same."),
    ("2025-07-01", "Overpaying", "May I overpay a mortgage?", "You may, but ask your lender about fees first."),
    ("2025-07-09", "Hello", "I work as a pastry chef. My mom Greta lives in Bergen.", "Nice to meet you."),
    ("2025-07-10", "Tea", "My favorite tea is rooibos.", "A good choice."),
]


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    folder = tmp_path_factory.mktemp("topics")
    chats = [chat(day, title, "", *texts) | {"created_at": f"{day}T12:00:00Z"} for day, title, *texts in HISTORY]
    (folder / "chats.jsonl").write_text("".join(json.dumps(one) + "\n" for one in chats))
    wiki = Folder(folder / "wiki")
    wiki.run("consolidate", folder / "chats.jsonl", Path(__file__).parents[2] / "examples" / "claude-code")
    return wiki


@pytest.fixture(scope="module")
def built(history):
    return history.build()


@pytest.fixture
def visit(page, built):
    return lambda address: page.goto(f"{built.folder.as_uri()}/{address}")


@pytest.fixture
def clone(history, tmp_path):
    return copy_of(history, tmp_path / "wiki")


def test_no_link_is_broken(built):
    assert built.broken_links() == []


def test_from_home_through_the_map_to_a_finding(page, visit):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit("index.html")
    expect(page.get_by_label("Profile")).to_contain_text("I work as a pastry chef.")
    expect(page.locator(".current-work")).to_contain_text("tidewren", ignore_case=True)
    expect(page.locator(".year > p b")).to_have_text(["2026", "2025", "2024"])
    page.get_by_label("Sections").get_by_role("link", name="Topics").click()
    page.get_by_role("link", name="Sourdough 4 chats, Nov 2024 – Jun 2025").click()
    expect(page.locator(".lead")).to_contain_text("4 chats, from 3 Nov 2024 to 2 Jun 2025")
    expect(page.locator(".chats .title")).to_have_count(4)
    finding = page.locator(".finding").first
    finding.get_by_role("button", name="Copy").click()
    expect(finding.get_by_role("button")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied in [reply for *_, reply in HISTORY]
    finding.get_by_role("link", name="Read in").click()
    expect(page.locator(".turn:target")).to_contain_text(copied)
    page.go_back()
    page.get_by_label("Week of 5 May 2025").click()
    expect(page.locator(".chats .title")).to_have_text(["Dense sourdough"])


def test_a_project_shows_the_briefing_that_an_agent_gets(page, visit, history):
    visit("entities/tidewren.html")
    commands = page.locator("#commands code").all_inner_texts()
    assert commands
    assert all(f"`{one}`" in (history.root / "content/entities/tidewren.md").read_text("utf-8") for one in commands)
    page.locator("#recent .when a").first.click()
    expect(page.locator(".turn.user:target")).to_be_visible()


def test_chats_are_filtered_and_the_address_keeps_the_filter(page, visit):
    titles = page.locator(".chats .title")
    visit("index.html")
    page.get_by_label("May 3 chats in 2025").click()
    expect(titles).to_have_text(["Sourdough crust", "Fixed or variable", "Dense sourdough"])
    expect(page.locator(".chats p").first).to_contain_text("lidded pot")
    page.get_by_label("Topic", exact=True).select_option(label="Sourdough (2)")
    page.reload()
    expect(titles).to_have_text(["Sourdough crust", "Dense sourdough"])
    page.go_back()
    expect(titles).to_have_count(3)
    page.get_by_role("button", name="Clear filters").click()
    page.get_by_label("Filter by words").fill("LENDER fees")
    expect(titles).to_have_text(["Overpaying"])
    for query in ("source=Claude+Code", "project=tidewren"):
        visit(f"conversations.html?{query}")
        expect(titles.first).to_be_visible()
        assert all("Claude Code" in facts for facts in page.locator(".facts").all_inner_texts())


def test_search_reads_dates_and_typos_and_marks_the_hit(page, visit):
    visit("search.html")
    box, links = page.get_by_label("Words to find"), page.locator("#results a")
    for query, found in [
        ("May 2025", ["Sourdough crust", "Fixed or variable", "Dense sourdough"]),
        ("3 November", ["Sourdough starter"]),
        ("2025-07-01", ["Overpaying"]),
        ("2025年7月1日", ["Overpaying"]),
        ("mortgage in may", ["Fixed or variable"]),
        ("may lender", ["Overpaying"]),
        ("crisp in 2024", ["Sourdough crust"]),
        ("elnder", ["Overpaying"]),
        ("morgage july 2025", ["Overpaying"]),
    ]:
        box.fill(query)
        expect(page).to_have_url(re.compile(quote(query.split()[-1])))
        expect(links).to_have_text(found)
    expect(page.locator("#summary")).to_contain_text("Read “morgage” as “mortgage”")
    links.click()
    expect(page.locator(".turn:target mark")).to_have_text(["mortgage"])


def test_back_keeps_the_results_and_the_place(page, visit):
    visit("search.html?q=the")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#results li").nth(15)).to_be_visible()
    count = page.locator("#results li").count()
    page.locator("#results a").last.click()
    expect(page.locator("h1")).not_to_have_text("Search")
    page.go_back()
    expect(page.locator("#results li")).to_have_count(count)
    expect(page.locator("#results li").last).to_be_in_viewport()


def test_a_served_site_searches_as_the_command_does_but_shows_nothing_private(page, clone):
    with serving(clone.root) as url:

        def search(query):
            with urlopen(f"{url}__search?q={query}") as reply:
                return reply.read().decode()

        hits = json.loads(clone.run("search", "why is sourdough dense", "--json", "--limit", 60).stdout)
        page.goto(f"{url}search.html?q=why+is+sourdough+dense")
        titles = [hit["title"] for hit in hits]
        expect(page.locator("#results a")).to_have_text(list(dict.fromkeys(titles))[:15])
        page.get_by_role("button", name="1 more in this chat").first.click()
        expect(page.locator("#results .same-chat a")).to_have_text("Dense sourdough")
        page.get_by_label("Words to find").fill("May 2025")
        expect(page.locator("#results a")).to_have_text(["Sourdough crust", "Fixed or variable", "Dense sourdough"])
        assert "kveikish" in search("beer")
        assert "Greta" in search("pastry+chef")
        clone.mark("conversations/*/*zymurgy*", "visibility: private")
        clone.mark("entities/greta.md", "visibility: private")
        assert search("kveikish") == search("greta") == search("gretta") == search("bergen") == "[]"
        assert "pastry" in search("pastry+chef")
        assert "Greta" not in search("pastry+chef")


def test_what_is_private_leaves_topics_lists_and_briefings(clone):
    project = clone.root / "content/entities/tidewren.md"
    added = "## Commands\n\n- Ask Greta before a quokka release\n"
    project.write_text(project.read_text("utf-8").replace("## Commands\n\n", added), "utf-8")
    assert "Ask Greta before a quokka release" in clone.build().read("entities/tidewren.html")
    clone.mark("conversations/*/*zymurgy*", "visibility: private")
    clone.mark("entities/greta.md", "visibility: private")
    site = clone.build()
    assert [site.files_with(word) for word in ("zymurgy", "kveikish", "greta")] == [[], [], []]
    assert "3 chats, from" in site.read("entities/sourdough.html")
    assert "Ask [private] before a quokka release" in site.read("entities/tidewren.html")
    log = min(clone.root.glob("content/conversations/2026/*"))
    clone.mark(f"conversations/2026/{log.name}", "visibility: private")
    assert clone.build().files_with("quokka") == []


def test_the_graph_has_the_neighbours_of_each_page_and_remembers_the_choice(page, visit):
    for name in ("greta", "sourdough", "me"):
        visit(f"entities/{name}.html")
        on_page = [title.partition(":")[0] for title in page.locator(".neighbourhood title").all_text_contents()]
        visit(f"graph.html#entities/{name}.html")
        in_graph = page.locator("#nodes b").all_inner_texts()
        assert in_graph
        assert set(on_page) <= set(in_graph)
        assert name == "sourdough" or len(on_page) == min(len(in_graph), 8)
    nodes = page.locator("#nodes")
    expect(nodes.get_by_role("button", name="Sourdough")).to_contain_text("4 chats")
    expect(nodes.get_by_role("button", name="Greta")).to_contain_text(re.compile("→ (mom|mother)"))
    nodes.get_by_role("button", name="Greta").click()
    page.reload()
    expect(page.locator("#chosen a")).to_contain_text("Greta")
    page.go_back()
    expect(page.locator("#chosen a")).to_contain_text("Me")


def test_the_timeline_has_chats_and_the_ontology_has_favourites(built):
    assert "Dense sourdough" in built.read("timeline.html")
    assert re.search(r'favorite_tea</a></td><td class="number">1<', built.read("ontology.html"))


def test_a_month_that_runs_over_a_page_says_so(tmp_path):
    lines = (json.dumps(chat(f"c{n}", f"Chat {n}", "03-04", f"What is {n}?")) + "\n" for n in range(101))
    (tmp_path / "many.jsonl").write_text("".join(lines))
    wiki = Folder(tmp_path / "wiki")
    wiki.run("consolidate", tmp_path / "many.jsonl")
    site = wiki.build()
    assert "March 2026 goes on" in site.read("timeline.html")
    assert "March 2026, continued" in site.read("browse/timeline.2.html")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1300), ("dark", 360)])
def test_the_pages_fit_and_have_no_serious_axe_finding(page, visit, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    for name in ("index", "topics", "entities/sourdough", "entities/tidewren", "entities/greta"):
        visit(f"{name}.html")
        assert (name, serious_findings(page)) == (name, [])
    page.locator(".brand span").evaluate("(title) => (title.textContent = 'Our Family Memory')")
    assert page.locator(".brand").bounding_box()["height"] < 40


def test_the_manuals_colour_example_can_be_read_in_the_dark(page, clone):
    manual = (Path(__file__).parents[2] / "docs/site.md").read_text("utf-8")
    clone.write("site_template/assets/extra.css", "\n".join(re.findall(r"`(body[^`]*--accent[^`]*)`", manual)))
    page.emulate_media(color_scheme="dark")
    page.goto((clone.build().folder / "claims.html").as_uri())
    expect(page.locator(".sections [aria-current]")).not_to_have_css("color", "rgb(111, 208, 192)")
    assert serious_findings(page) == []


def test_the_main_path_in_firefox(built, program):
    from selenium import webdriver
    from selenium.webdriver.support.ui import WebDriverWait

    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program("firefox-esr", "firefox"), True
    options.add_argument("--headless")
    # No name resolves, so a stray request is noticed but never sent.
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as firefox:
        firefox.set_window_size(1300, 1400)
        faults = []
        firefox.script.add_javascript_error_handler(lambda error: faults.append(error.text))
        firefox.script.add_console_message_handler(lambda said: said.level == "error" and faults.append(said.text))

        def find(selector, text=""):
            script = "return [...document.querySelectorAll(arguments[0])].find((e) => e.innerText.match(arguments[1]))"
            found = WebDriverWait(firefox, 20, 0.05).until(lambda _: firefox.execute_script(script, selector, text))
            loaded = firefox.execute_script("return performance.getEntriesByType('resource').map((one) => one.name)")
            faults.extend(url for url in loaded if not url.startswith(("file:", "data:")))
            return found

        firefox.get(f"{built.folder.as_uri()}/index.html")
        find(".map a", "Sourdough").click()
        find("#filed h2 a").click()
        assert find("#chats [role=status]").text.startswith("4 of")
        find("header [name=q]").send_keys("morgage july 2025", webdriver.Keys.ENTER)
        find("#results a", "Overpaying").click()
        assert find(".turn:target mark").text == "mortgage"
        firefox.back()
        find("#results a", "Overpaying")
        find(".sections a", "Graph").click()
        assert find("#nodes b", "Sourdough").is_displayed()
    assert faults == []
