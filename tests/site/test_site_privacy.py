import json
from pathlib import Path

import pytest

from tests.site.conftest import chat, copy_of


def test_a_private_conversation_takes_its_claims_and_entities_along(wiki):
    assert wiki.build().files_with("Fenwick")
    wiki.mark("conversations/**/*zygomatic*", "visibility: private")
    site = wiki.build()
    assert [site.files_with(word) for word in ("Zygomatic", "Fenwick", "quince")] == [[], [], []]
    assert site.files_with("genmaicha")
    assert site.broken_links() == []


def test_a_private_claim_leaves_the_transcript_and_its_title_too(wiki):
    wiki.mark("claims/*genmaicha*", "visibility: private")
    site = wiki.build()
    assert site.files_with("genmaicha") == []
    transcript = site.read("pages/*.html")
    assert "[private]" in transcript
    assert ">I prefer window seats" in transcript
    assert site.broken_links() == []


def test_a_private_entity_is_named_nowhere(wiki):
    wiki.write("content/notes/call-mira.md", "# Call Mira\n\nAsk [[Mira]], or [her](../entities/mira.md).\n")
    wiki.mark("entities/mira.md", "visibility: private")
    site = wiki.build()
    assert [site.files_with(word) for word in ("Mira", "Lisbon", "sister")] == [[], [], []]
    assert site.broken_links() == []


def test_a_name_that_only_a_private_claim_gave_is_not_shown(wiki):
    wiki.mark("claims/*ada-quill*", "visibility: private")
    site = wiki.build()
    assert site.files_with("Quill") == []
    assert "Ghent" in site.read("entities/me.html")


def test_a_claim_stays_retired_when_its_successor_is_hidden(wiki):
    wiki.mark("conversations/**/*settling*", "visibility: private")
    site = wiki.build()
    assert site.files_with("Ghent") == []
    assert "This no longer holds" in site.read("claims/*turku*")


def test_a_claim_that_was_also_said_openly_keeps_only_that_quote(wiki, tmp_path):
    again = {"id": "x", "title": "Xylophone", "messages": [{"role": "user", "content": "I prefer window seats!"}]}
    (tmp_path / "again.jsonl").write_text(json.dumps(again))
    wiki.run("consolidate", tmp_path / "again.jsonl")
    wiki.mark("conversations/**/*xylophone*", "visibility: private")
    site = wiki.build()
    assert site.read("claims/*window*").count("<figure") == 1
    assert site.files_with("xylophone") == []


def test_narrow_scopes_and_unreadable_pages_stay_out(wiki):
    for name, scope in (
        ("kumquat", "chat:1"),
        ("loquat", "agent:helper"),
        ("medlar", "peer:7"),
        ("pomelo", "project:x"),
    ):
        wiki.write(f"content/notes/{name}.md", f"---\nscope: {scope}\nvisibility: public\n---\nA {name}.\n")
    wiki.mark("conversations/**/*zygomatic*", "visibility: [private")
    site = wiki.build()
    assert [word for word in ("kumquat", "loquat", "medlar", "pomelo", "Fenwick") if site.files_with(word)] == [
        "pomelo"
    ]
    assert "not shown here" in site.read("review.html")


def test_an_attachment_goes_with_the_page_that_refers_to_it(wiki):
    for name in ("scan", "unused"):
        wiki.write(f"content/notes/{name}.png", f"{name}-bytes")
    wiki.write("content/notes/open.md", "See [[Draft Sapodilla]].\n")
    wiki.write("content/notes/draft.md", "---\ntitle: Draft Sapodilla\n---\n![a scan](scan.png)\n")
    site = wiki.build()
    assert (site.files_with("scan-bytes"), site.files_with("unused-bytes")) == (["notes/scan.png"], [])
    wiki.mark("notes/draft.md", "visibility: private")
    site = wiki.build()
    assert (site.files_with("scan-bytes"), site.files_with("Sapodilla")) == ([], [])


def test_a_public_build_holds_only_what_is_marked(wiki):
    wiki.build()
    wiki.mark("claims/*window*", "visibility: public")
    wiki.mark("conversations/**/*presents*", "visibility: public")
    wiki.mark("entities/lisbon.md", "visibility: public")
    site = wiki.build("--public")
    assert "I prefer window seats" in site.read("index.html")
    assert site.files_with("Lisbon")
    assert [word for word in ("genmaicha", "Mira", "furoshiki", "Presents", "Quill") if site.files_with(word)] == []
    assert site.broken_links() == []


def test_a_private_playbook_takes_its_commands_out_of_the_transcripts(wiki):
    wiki.run("consolidate", Path(__file__).parents[2] / "examples" / "claude-code")
    wiki.mark("playbooks/*staging*", "visibility: private")
    assert wiki.build().files_with("docker compose up") == []


def test_a_reply_does_not_give_away_what_only_a_private_claim_names(wiki):
    wiki.consolidate(
        "I take sertraline every morning. My colleague Sam Okafor likes Ghent.",
        "Sertraline is common. Tell Sam about Ghent.",
    )
    wiki.mark("claims/*sertraline*", "visibility: private")
    wiki.mark("entities/sam-okafor.md", "visibility: private")
    site = wiki.build()
    assert site.files_with("sertraline") == site.files_with("Okafor") == []
    assert "Tell [private] about" in site.read("conversations/undated/*")


def test_a_link_gives_away_nothing_of_a_private_entity(wiki):
    links = "[Below](#call-orla-fenwick), [[Orla Fenwick|the molar man]], [molars](../entities/orla-fenwick.md)."
    wiki.write("content/notes/calls.md", f"{links}\n\n## Call Orla Fenwick\n")
    wiki.mark("entities/orla-fenwick.md", "visibility: private")
    site = wiki.build()
    assert site.files_with("Fenwick") == site.files_with("molar") == []


def test_a_public_site_says_nothing_of_checks_that_it_did_not_run(wiki):
    wiki.mark("claims/*turku*", "visibility: public")
    site = wiki.build("--public")
    assert site.files_with("Needs a look") == []
    assert site.read("index.html").count("I live in Turku.") == 1


def test_a_correction_of_what_a_private_chat_said_stays_out(wiki):
    wiki.mark("conversations/**/*zygomatic*", "visibility: private")
    wiki.run("correct", "Fenwick", "My neighbour is Fenwick Ashgrove.")
    assert wiki.build().files_with("Ashgrove") == []


def test_a_merge_does_not_publish_unmarked_text(wiki):
    wiki.write("content/entities/Odile.md", "---\nvisibility: public\n---\nA friend.\n")
    wiki.write("content/entities/Odie.md", "Owes me for the medlars.\n")
    wiki.run("merge", "Odie", "Odile")
    assert wiki.build("--public").files_with("medlars") == []
    assert wiki.build().files_with("medlars")


def test_a_public_quote_does_not_carry_an_unmarked_claim(wiki):
    wiki.consolidate("my niece Odalie, who has epilepsy, is a teacher")
    wiki.mark("claims/*teacher*", "visibility: public")
    site = wiki.build("--public")
    assert site.files_with("teacher")
    assert site.files_with("epilepsy") == []


@pytest.mark.parametrize(
    "text",
    ["Jam. %% medlar %%\n", "---\nVisibility: private\n---\nmedlar\n", "\n---\nvisibility: private\n---\nmedlar\n"],
)
def test_a_comment_or_a_mark_that_is_slightly_off_hides_the_text(wiki, text):
    wiki.write("content/notes/jam.md", text)
    assert wiki.build().files_with("medlar") == []


def test_a_private_name_is_hidden_in_any_case_in_part_and_in_a_files_name(wiki):
    wiki.consolidate("My colleague Priya Raman works at Tidewren. Can you draft an update for Priya?")
    wiki.mark("entities/mira.md", "visibility: private")
    wiki.mark("entities/priya-raman.md", "visibility: private")
    for name in ("mira-at-the-clinic.png", "WithRaman2.png", "admiral.png"):
        wiki.write(f"content/notes/img/{name}", "a picture")
    pictures = "![](img/mira-at-the-clinic.png) ![[WithRaman2.png]] ![](img/admiral.png)"
    wiki.write("content/notes/day.md", f"---\nvisibility: public\n---\nMIRA said hi to priya. {pictures}\n")
    for options in ((), ("--public",)):
        site = wiki.build(*options)
        assert [site.files_with(word) for word in ("mira said", "mira-at", "priya", "raman")] == [[], [], [], []]
        assert site.files_with("admiral.png")


def test_a_private_area_hides_its_claims(wiki, monkeypatch):
    monkeypatch.setattr("pkmwiki.store.pages.entity_page.MOST_ON_ONE_PAGE", 2)
    wiki.consolidate("I am allergic to walnuts.")
    wiki.mark("claims/*walnuts*", "visibility: public")
    assert wiki.build("--public").files_with("walnuts")
    wiki.mark("entities/me/health.md", "visibility: private")
    assert wiki.build("--public").files_with("walnuts") == wiki.build().files_with("walnuts") == []


@pytest.mark.parametrize("title", ["", "New chat"])
def test_a_chat_that_is_named_after_its_first_words_does_not_give_them_away(wiki, tmp_path, title):
    said = "I am allergic to tamarinds. Which chutney can I eat with a dosa?"
    (tmp_path / "one.jsonl").write_text(json.dumps(chat("one", title, "10-01", said, "Try coconut, not tamarinds.")))
    wiki.run("consolidate", tmp_path / "one.jsonl")
    wiki.mark("claims/*tamarind*", "visibility: private")
    site = wiki.build()
    assert site.files_with("coconut") and site.files_with("tamarind") == []


def test_a_private_project_is_named_nowhere(full_wiki, tmp_path):
    wiki = copy_of(full_wiki, tmp_path / "wiki")
    wiki.write("content/notes/todo.md", "Invoice the tidewren people.\n")
    wiki.mark("entities/tidewren.md", "visibility: private")
    site = wiki.build()
    assert site.files_with("Invoice") and site.files_with("tidewren") == []


def test_a_private_name_is_hidden_in_text_without_spaces(wiki):
    wiki.write("content/entities/friend.md", "---\nname: 林晓\ntype: person\nvisibility: private\n---\n")
    wiki.write("content/notes/day.md", "昨天我和林晓去了码头。\n")
    site = wiki.build()
    assert "昨天我和[private]去了码头" in site.read("notes/day.html")
    assert site.files_with("林晓") == []


def test_a_private_name_is_hidden_among_the_escapes_of_a_tool_call(wiki, tmp_path):
    arguments = json.dumps({"file_path": "guests.txt", "content": "Guests:\nmira\n\tZoë Okoro\nquillon"})
    call = {"id": "t1", "type": "function", "function": {"name": "write", "arguments": arguments}}
    log = chat("list", "A list", "10-01", "Write the list.", {"content": "", "tool_calls": [call]})
    (tmp_path / "one.jsonl").write_text(json.dumps(log))
    wiki.run("consolidate", tmp_path / "one.jsonl")
    wiki.mark("entities/mira.md", "visibility: private")
    wiki.write("content/entities/friend.md", "---\nname: Zoë Okoro\ntype: person\nvisibility: private\n---\n")
    site = wiki.build()
    assert site.files_with("mira") == site.files_with("Zoë") == site.files_with("u00eb") == []
    assert '"quillon":' in site.read("search/messages/w0.js")
