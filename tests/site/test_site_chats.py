"""A chat's page, and the Obsidian markup of notes. The chats are made up."""

import base64
import json

import pytest
from browsing import serious_findings
from playwright.sync_api import expect

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
MARK = "\ue200cite\ue202turn0search0\ue201"
ANSWER = (
    f"The tide tables of Orla Fenwick give the range as $a*b*c$ metres.{MARK} A booklet costs $5 to $10.\n\n"
    "\\[ \\int_0^1 x^2 \\, dx \\]\n\nThese do nothing: $\\href{javascript:alert(1)}{x}$ $\\nosuch$\n\n"
    "```sh\ntides --ghent\n```"
)


def tides(folder):
    def message(role, *parts, recipient="all", **metadata):
        content = {"content_type": "multimodal_text", "parts": list(parts)}
        return {"author": {"role": role}, "recipient": recipient, "content": content, "metadata": metadata}

    def picture(file_id):
        return {"content_type": "image_asset_pointer", "asset_pointer": f"sediment://{file_id}"}

    cited = [{"matched_text": MARK, "items": [{"url": "https://tides.example/orla-fenwick", "title": "Tables"}]}]
    edit = {"file_path": "/boat/notes.txt", "old_string": "keep\nlow water", "new_string": "keep\nhigh <water>"}
    messages = [
        message("user", picture("file_boat"), picture("file_lost"), "How do I work out the tidal range?"),
        message("assistant", ANSWER, content_references=cited),
        message("user", "Please plot it."),
        message("assistant", "plot(tides)", recipient="python"),
        message("tool", "<Figure>", aggregate_result={"messages": [{"image_url": "sediment://file_plot"}]}),
        message("assistant", json.dumps(edit), recipient="edit"),
        message("tool", "Edited."),
        *(message(role, f"{words} {n}") for n in range(2) for role, words in (("user", "And"), ("assistant", "Yes"))),
    ]
    nodes = {f"n{n}": {"message": one, "parent": f"n{n - 1}"} for n, one in enumerate(messages)}
    folder.mkdir()
    chat = {"id": "tides", "title": "Tidal range", "create_time": 1.79e9, "mapping": nodes}
    (folder / "conversations.json").write_text(json.dumps([chat]))
    (folder / "file_boat-a.png").write_bytes(PNG)
    (folder / "file_plot.dat").write_bytes(PNG + b"\0")
    return folder


@pytest.fixture
def sailor(wiki, tmp_path):
    wiki.run("consolidate", tides(tmp_path / "export"))
    return wiki


def test_a_chat_reads_as_it_did_in_its_app(page, sailor):
    sailor.run("file", "Tidal range", "Sailing")
    site = sailor.build()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(next(site.folder.glob("conversations/*/*tidal*")).as_uri())
    expect(page.get_by_label("Topics")).to_have_text("Sailing")
    passage = page.locator(".digest .passage").first
    expect(passage).to_contain_text("the assistant’s words")
    passage.get_by_role("button", name="Copy", exact=True).click()
    assert "$a*b*c$" in page.evaluate("navigator.clipboard.readText()")
    passage.get_by_role("link", name="In the chat").click()
    reply = page.locator(".turn:target")
    expect(reply.locator("math")).to_have_count(2)
    expect(reply).to_contain_text("costs $5 to $10")
    expect(reply).to_contain_text(r"$\nosuch$")
    assert [link.get_attribute("href") for link in reply.locator(".said [href]").all()] == [
        "https://tides.example/orla-fenwick"
    ]
    reply.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == "tides --ghent\n"
    expect(page.locator(".no-picture")).to_have_count(1)
    expect(page.locator(".pictures img")).to_have_count(2)
    page.wait_for_function("() => [...document.querySelectorAll('.pictures img')].every((one) => one.naturalWidth)")
    expect(page.locator(".tools > summary")).to_have_text("Ran code, made 1 edit")
    page.get_by_role("button", name="Expand all").click()
    expect(page.locator(".diff .removed")).to_have_text("-low water")
    expect(page.locator(".diff .added")).to_be_visible()
    page.get_by_role("navigation", name="Outline").get_by_role("link", name="And 1").click()
    expect(page.locator(".turn:target")).to_contain_text("And 1")
    assert serious_findings(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 800})
    assert serious_findings(page) == []
    assert site.broken_links() == []


@pytest.mark.parametrize("hidden", ["conversations/*/*tidal*", "entities/orla-fenwick.md"])
def test_pictures_citations_and_the_digest_obey_privacy_marks(sailor, hidden):
    sailor.mark(hidden, "visibility: private")
    site = sailor.build()
    assert list(site.folder.glob("pictures/*/*")) == site.files_with("tides.example") == []
    assert site.files_with("tables of Orla") == []


def test_a_note_renders_callouts_footnotes_and_the_width_of_a_picture(wiki):
    (wiki.root / "content/notes").mkdir(exist_ok=True)
    (wiki.root / "content/notes/photo.png").write_bytes(PNG)
    text = (
        "> [!warning]- Mind <b>\n> The gap.[^1]\n\n![[photo.png|300]] ![A boat|40x20](photo.png)\n\n[^1]: It is wide.\n"
    )
    wiki.write("content/notes/quay.md", text)
    site = wiki.build()
    html = site.read("notes/quay.html")
    assert '<blockquote class="callout callout-warning"><p class="callout-title">Mind &lt;b&gt;</p><p>The gap.' in html
    assert 'alt="photo" width="300"' in html and 'alt="A boat" width="40"' in html
    assert 'href="#fn-1"' in html and "It is wide." in html
    assert site.broken_links() == []
