import json

import pytest
from support import append, change, cli, contents, page

FAULTS = {
    "a quote that was never said": (
        "I live in Turku",
        "quote: I live in Turku",
        "quote: I live in a castle",
        "unsupported-quote",
    ),
    "the wrong message": ("I live in Turku", "message: m0", "message: m9", "unsupported-quote"),
    "a broken link": ("Mira", "<!-- pkmwiki:begin", "See [this](nowhere.md).\n\n<!-- pkmwiki:begin", "broken-link"),
    "an undefined reference": ("Mira", "<!-- pkmwiki:begin", "See [it][gone].\n\n<!-- pkmwiki:begin", "broken-link"),
    "a doubled key": ("Mira", "type: person", "type: person\ntype: place", "unreadable-page"),
    "an alias": ("Mira", "type: person", "type: &a person\nalso: *a", "unreadable-page"),
    "an unknown status": ("I live in Turku", "status: current", "status: maybe", "unreadable-page"),
    "an unknown type": ("Mira", "type: person", "type: dragon", "unknown-type"),
    "a port out of bounds": ("production database", 'port: "5432"', "port: 99999", "ontology"),
    "an unknown predicate": ("port 5432", "predicate: port", "predicate: colour_of_magic", "ontology"),
}


@pytest.mark.parametrize(("name", "old", "new", "code"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_reported_at_its_line(wiki, anywhere, name, old, new, code):
    path = wiki.read(name)["path"]
    change(wiki.root / path, old, new)
    wiki = anywhere()
    before = contents(wiki)
    found = json.loads(cli(wiki, "check", "--json", code=1).stdout)
    (problem,) = [item for item in found if (item["severity"], item["path"]) == ("error", path)]
    assert problem["code"] == code
    assert f"{path}:{problem['line']}: " in cli(wiki, "check", code=1).stdout
    if code not in ("unsupported-quote", "unreadable-page"):
        assert (wiki.root / path).read_text().splitlines()[problem["line"] - 1] in new
    assert contents(wiki) == before


def test_a_changed_or_missing_transcript_is_an_error(wiki):
    transcript = page(wiki, "Chat turku")
    transcript.write_text(transcript.read_text("utf-8").replace("> I live in Turku.", "> I live nowhere."), "utf-8")
    page(wiki, "Chat port").unlink()
    assert {p["path"].split("/")[2][:10] for p in wiki.check() if p["code"] == "unsupported-quote"} == {
        "live-turku",
        "production",
    }


def test_links_in_code_and_to_the_web_are_not_checked(wiki):
    wiki.merge("entity/turku", "Lisbon")
    append(page(wiki, "Mira"), "`[a](b.md)` [web](https://example.com) [me](me.md#top) [[Lisbon\\|home]]\n")
    assert cli(wiki, "check").stdout == ""


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("[plan](plan(1).md) [plan](<plan(1).md> 'title') [plan](plan%281%29.md#top)", None),
        ("[[Board.canvas]] ![[Board.canvas|300]] [[plan(1)#Goals]] [[#Heading]]", None),
        ("[plan][p]\n\n[p]: plan(1).md", None),
        ("grid[x][y], as shown [1][2].[^1]\n\n[^1]: Source", None),
        ("~~~\n[a](gone.md) [[Gone]]\n~~~\n\n``[a](gone.md)`` \\[a](gone.md)\n\n<!-- [a](gone.md) -->", None),
        ("[[Not yet written]]", "warning"),
        ("[plan](plan(2).md)", "error"),
        ("![photo](gone.png)", "error"),
        ("[text][ref]", "error"),
        ("[text][ref]\n\n[ref]: gone.md", "error"),
    ],
)
def test_links_in_a_note_are_read_as_markdown(empty, text, severity):
    empty.consolidate()
    for name, content in (("plan(1).md", "A plan"), ("Board.canvas", "{}"), ("note.md", text)):
        (empty.root / "content/notes" / name).write_text(content)
    found = json.loads(cli(empty, "check", "--json", code=int(severity == "error")).stdout)
    assert [(p["severity"], p["code"]) for p in found] == ([(severity, "broken-link")] if severity else [])


def test_a_copied_page_is_reported_and_kept(wiki):
    copy = wiki.root / "content/entities/mira copy.md"
    copy.write_bytes(page(wiki, "Mira").read_bytes())
    wiki.consolidate()
    assert [(p["code"], p["path"]) for p in wiki.check()] == [("duplicate-id", "content/entities/mira copy.md")]


def test_a_broken_ontology_gets_its_line_and_an_annotation(wiki):
    (wiki.root / "ontology.yaml").write_text("types:\n  boat: [\n")
    output = cli(wiki, "check", code=1, env={"GITHUB_ACTIONS": "true"}).stdout
    assert "ontology.yaml:3: " in output
    assert "::error file=ontology.yaml,line=3::" in output
