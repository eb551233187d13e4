"""Correcting the wiki from its pages, and who may."""

import json
import shlex
import threading
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from browsing import serious_findings, serving
from playwright.sync_api import expect
from support import contents, statuses

from pkmwiki import Wiki
from tests.site.conftest import copy_of

SISTER = "My sister Mira lives in Lisbon."
REJECT = json.dumps({"action": "reject", "target": SISTER, "values": []})


@pytest.fixture
def address_with_key(wiki):
    with serving(wiki.root, with_key=True) as url:
        yield url


@pytest.fixture
def served(page, address_with_key):
    page.goto(address_with_key)
    assert "key" not in page.url
    return page.url


def ask(url, path, body=None, **headers):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("POST" if body else "GET", path, body, {k.replace("_", "-"): v for k, v in headers.items()})
    with connection.getresponse() as response:
        return response.status, response.read().decode(errors="replace")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fill_in(page, action, text):
    press(page, action)
    page.locator("dialog input").last.fill(text)
    press(page, "Save")


def test_a_claim_is_corrected_where_it_is_read(page, wiki, served):
    toast, state = page.locator(".toast"), partial(statuses, Wiki(wiki.root))
    page.goto(served + "entities/mira.html")
    page.get_by_label(f"Correct: {SISTER}").first.click()
    assert serious_findings(page, "dialog") == []
    press(page, "Wrong")
    expect(toast).to_contain_text("Marked as wrong")
    assert state()[SISTER] == "rejected"
    press(page, "Undo")
    expect(toast).to_contain_text("Undone")
    page.get_by_role("link", name=SISTER).first.click()
    press(page, "Outdated")
    expect(page.locator(".notice")).to_contain_text("It was retracted")
    press(page, "Accept")
    expect(toast).to_contain_text("Accepted")
    fill_in(page, "Reword", "My sister Mira lives in Porto.")
    expect(page.locator("h1")).to_have_text("My sister Mira lives in Porto.")
    assert state()[SISTER] == "superseded"
    press(page, "Make private")
    expect(toast).to_contain_text("Made private")
    expect(page.locator("#content")).not_to_contain_text("Porto")
    assert serious_findings(page, ".toast") == []
    press(page, "Undo")
    expect(page.locator("h1")).to_have_text("My sister Mira lives in Porto.")


def test_a_chat_is_moved_and_its_topic_renamed_and_merged(page, wiki, served):
    def topics():
        return {topic["name"]: sorted(topic["conversations"]) for topic in Wiki(wiki.root).list("topics")}

    wiki.run("file", "Genmaicha brewing", "Hot drinks")
    page.goto(served + Wiki(wiki.root).read("Presents")["path"].removeprefix("content/").replace(".md", ".html"))
    fill_in(page, "Move", "Boats")
    expect(page.get_by_label("Topics")).to_have_text("Boats")
    press(page, "Move")
    page.get_by_role("checkbox", name="Boats").uncheck()
    page.locator("dialog input").last.fill("Gifts")
    press(page, "Save")
    expect(page.get_by_label("Topics")).to_have_text("Gifts")
    page.get_by_label("Topics").get_by_role("link", name="Gifts").click()
    fill_in(page, "Rename", "Gift ideas")
    expect(page.locator("h1")).to_have_text("Gift ideas")
    fill_in(page, "Merge", "No such page")
    expect(page.get_by_role("alert")).to_contain_text("no entity matches")
    page.locator("dialog input").fill("Hot drinks")
    press(page, "Save")
    expect(page.locator("h1")).to_have_text("Hot drinks")
    assert topics()["Hot drinks"] == ["family", "tea"]
    page.get_by_role("link", name="Run history").click()
    merge = page.locator(".rows li", has_text="merge")
    merge.get_by_role("button", name="Undo").click()
    page.locator("dialog").get_by_role("button", name="Undo").click()
    expect(merge).to_contain_text("Undone")
    assert topics()["Gift ideas"] == ["family"]


def test_a_line_of_a_briefing_is_removed_reworded_and_added(page, full_wiki, tmp_path):
    wiki, toast = copy_of(full_wiki, tmp_path / "wiki"), page.locator(".toast")
    with serving(wiki.root, with_key=True) as url:
        page.goto(url.replace("?", "entities/tidewren.html?"))
        removed = page.locator("#commands code").first.inner_text()
        page.locator("#commands .pencil").first.click()
        press(page, "Remove")
        expect(toast).to_contain_text("Removed")
        assert removed not in page.locator("#commands code").all_inner_texts()
        page.locator("#recent .pencil").first.click()
        press(page, "Reword")
        page.get_by_label("What agents are to be told").fill("Fed the `quokka`.")
        press(page, "Save")
        expect(page.locator("#recent li").first).to_contain_text("Fed the quokka.")
        fill_in(page, "Add one", "Never deploy on a Friday.")
        expect(page.locator("#conventions")).to_contain_text("Never deploy on a Friday.")
        page.goto("about:blank")
    text = (wiki.root / "content/entities/tidewren.md").read_text("utf-8")
    assert "- Never deploy on a Friday." in text and "- Fed the `quokka`." in text
    assert "no line" in wiki.run("reject", "tidewren#conventions-00000000", status=1).stderr
    assert "no briefing" in wiki.run("correct", "Mira#conventions", "Be kind.", status=1).stderr


def test_a_built_site_shows_a_command_that_works(page, wiki):
    page.goto(next(wiki.build().folder.glob("claims/*mira*")).as_uri())
    press(page, "Reword")
    page.locator("dialog input").fill("My sister Mira's home is $HOME.")
    assert serious_findings(page) == []
    wiki.run(*shlex.split(page.locator("dialog pre").inner_text())[1:])
    assert statuses(Wiki(wiki.root))["My sister Mira's home is $HOME."] == "current"


def test_another_site_can_neither_correct_nor_read_and_correcting_needs_the_key(
    browser, wiki, address_with_key, tmp_path
):
    served, _, key = address_with_key.partition("?key=")
    (tmp_path / "other").mkdir()
    (tmp_path / "other/index.html").write_text("<!doctype html><title>Another site</title>")
    attempts = """async ([url, body]) => {
        const read = (path, options) => fetch(url + path, options).then((reply) => reply.text(), () => "");
        const post = { method: "POST", body };
        return [
            await read("__correct", { ...post, headers: { "Content-Type": "application/json" } }),
            await read("__correct", post),
            await read("__correct", { ...post, mode: "no-cors" }),
            await read("entities/mira.html"),
            await new Promise((done) => document.head.append(Object.assign(document.createElement("script"), {
                src: url + "assets/entity-names.js", onload: () => done("loaded"), onerror: () => done("") }))),
        ];
    }"""
    before = contents(wiki)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "other")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as other, browser.new_context() as context:
        threading.Thread(target=other.serve_forever, args=(0.05,), daemon=True).start()
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        assert page.evaluate(attempts, [served, REJECT]) == [""] * 5
        # A form can spell JSON too.
        field = f"""<input name='{REJECT[:-1]}, "x": "' value='"}}'>"""
        page.set_content(f'<form method="post" enctype="text/plain" action="{served}__correct">{field}<button>Go')
        press(page, "Go")
        expect(page.locator("body")).to_contain_text("instead")
        other.shutdown()
    own = {"Origin": served.rstrip("/"), "Content_Type": "application/json", "Authorization": f"Bearer {key}"}
    assert key not in ask(served, "/")[1]
    strangers = [{"Origin": "null"}, {"Origin": "http://wiki.example", "Host": "wiki.example"}]
    for changed in (*strangers, {"Authorization": ""}, {"Authorization": "Bearer é"}):
        assert ask(served, "/__correct", REJECT, **own | changed)[0] == 403
    for bad in ("{", "[]", '{"action": "undo", "target": "", "values": []}', REJECT.replace("[]", "[1]")):
        assert ask(served, "/__correct", bad, **own)[0] == 400
    assert "error" in json.loads(ask(served, "/__correct", REJECT.replace("reject", "forget"), **own)[1])
    assert contents(wiki) == before
    assert json.loads(ask(served, "/__correct", REJECT, **own)[1])["run"]


def test_the_public_site_offers_no_correction(wiki):
    wiki.mark("entities/mira.md", "visibility: public")
    before = contents(wiki)
    with serving(wiki.root, "--public") as url:
        status, html = ask(url, "/entities/mira.html")
        assert (status, "correct.js" in html, 'id="correct"' in html) == (200, False, False)
        assert ask(url, "/__correct", REJECT, Origin=url.rstrip("/"), Content_Type="application/json")[0] == 403
    assert contents(wiki) == before


def test_serve_shows_an_edit_without_writing_it_and_explains_a_typo(page, wiki, served):
    mira = wiki.root / "content/entities/mira.md"
    mira.write_text(mira.read_text("utf-8").replace("- My sister", "- Mira keeps bees.\n- My sister", 1), "utf-8")
    wiki.write("content/notes/quay.md", "![[quay.png]]")
    before = contents(wiki)
    assert "Mira keeps bees." in ask(served, "/claims.html")[1]
    assert contents(wiki) == before
    page.goto(served + "notes/quay.html")
    expect(page.locator(".missing")).to_have_text("quay.png")
    wiki.write("content/notes/quay.png", "a picture")
    expect(page.locator("#content img")).to_have_attribute("alt", "quay.png")
    wiki.mark("entities/lisbon.md", "aliases: [unclosed")
    status, html = ask(served, "/entities/lisbon.html")
    assert (status, "content/entities/lisbon.md</code>, line" in html) == (404, True)
