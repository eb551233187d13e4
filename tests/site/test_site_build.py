import json
import re
import shutil
import subprocess

import pytest
import yaml

from pkmwiki.site import workflow


def contents(site):
    return {path.relative_to(site.folder): path.read_bytes() for path in site.folder.rglob("*") if path.is_file()}


def test_no_link_is_broken_and_each_page_names_its_file(site, full_wiki):
    assert site.broken_links() == []
    for kind in ("claims", "entities", "playbooks", "conversations"):
        listed = json.loads(full_wiki.run("list", kind, "--json").stdout)
        assert listed
        for path in (item["path"] for item in listed):
            assert f"<code>{path}</code>" in site.read(path.removeprefix("content/").replace(".md", ".html"))


def test_a_retired_claim_never_looks_current(site):
    page = site.read("claims/*turku*")
    assert "<title>(superseded) I live in Turku." in page
    assert "I moved to Ghent." in page
    links = [
        link
        for name in site.files_with("turku")
        for link in re.findall(r'<a class="claim ([a-z]+)"[^>]*turku', site.read(name))
    ]
    assert set(links) == {"superseded"}


def test_an_entity_shows_backlinks_and_reasons(site):
    page = site.read("entities/lisbon.html")
    assert "The reverse of" in page
    assert re.search(r"Linked from.*Mira.*Trip ideas", page, re.DOTALL)
    assert '<a href="../entities/mira.html">Mira</a>' in site.read("notes/trip ideas.html")


def test_failed_checks_need_a_look(wiki):
    wiki.write("content/notes/plan.md", "See [the map](nowhere.md).\n")
    (claim,) = wiki.root.glob("content/claims/*window*")
    claim.write_text(claim.read_text("utf-8").replace("quote: I prefer", "quote: I detest"), "utf-8")
    (chat,) = wiki.root.glob("content/conversations/*/*introductions*")
    chat.write_text(chat.read_text("utf-8").replace("I live in Turku.", "I like it here."), "utf-8")
    site = wiki.build()
    assert "3 failed checks" in site.read("index.html")
    assert site.read("review.html").count("unsupported-quote") == 2
    assert "content/notes/plan.md:1" in site.read("review.html")


def test_links_in_a_note_lead_where_they_do_in_an_editor(wiki):
    links = {
        "[[#Packing list]]": "notes/trip.html#h-packing-list",
        "[list](#packing-list)": "notes/trip.html#h-packing-list",
        "[[trip#Packing list|list]]": "notes/trip.html#h-packing-list",
        "[her](/entities/mira.md)": "entities/mira.html",
        "[her](entities/mira.md)": "entities/mira.html",
        "[[people/Mira#Facts]]": "entities/mira.html",
        "| Where |\n|---|\n| [[Lisbon\\|there]] |": "entities/lisbon.html",
    }
    text = "\n\n".join(['# Ada\'s "trip"', *links, "## Packing list", "~~~\n[[Ghent]]\n~~~"])
    wiki.write("content/notes/trip.md", text)
    site = wiki.build()
    prose = site.read("notes/trip.html").partition('class="prose"')[2].partition('class="side"')[0]
    assert re.findall(r'href="../([^"]*)"', prose) == list(links.values())
    assert "[[Ghent]]" in prose
    assert "Ada" not in prose
    assert site.broken_links() == []


def test_a_chat_with_no_title_goes_by_its_first_words(wiki):
    wiki.consolidate("How do I descale a kettle?", "With vinegar.")
    assert ">How do I descale a kettle?</a>" in wiki.build().read("conversations.html")


def test_a_tool_run_and_its_result_share_one_fold(wiki):
    call = {"id": "c", "type": "function", "function": {"name": "sh", "arguments": '{"command": "uptime"}'}}
    result = {"role": "tool", "tool_call_id": "c", "content": "up 3 days"}
    wiki.consolidate("Is it up?", {"content": "I will look.", "tool_calls": [call]}, result, "It is.")
    (fold,) = re.findall(
        r'<details class="fold aside.*?</details>', wiki.build().read("conversations/undated/*"), re.DOTALL
    )
    assert re.search("Ran.*uptime.*up 3 days", fold, re.DOTALL)


def test_the_graph_leaves_out_what_was_never_believed(wiki):
    wiki.run("reject", "My sister Mira lives in Lisbon")
    graph = wiki.build().read("assets/graph-data.js")
    assert "Turku" in graph
    assert "Lisbon" not in graph


def test_a_playbook_is_listed_on_the_entity_that_it_names(wiki):
    wiki.write("content/playbooks/post.md", "# Post a parcel to Lisbon\n\n1. Wrap it\n2. Send it\n")
    site = wiki.build()
    assert "Post a parcel to Lisbon" in site.read("entities/lisbon.html")
    assert "Post a parcel" not in site.read("entities/ghent.html")


def test_a_large_profile_leads_on_by_topic_and_page(wiki, tmp_path):
    said = [{"role": "user", "content": f"Remember that I like the colour named Shade{n}x."} for n in range(230)]
    (tmp_path / "many.jsonl").write_text(
        "".join(json.dumps({"id": str(n), "messages": [m]}) + "\n" for n, m in enumerate(said))
    )
    wiki.run("consolidate", tmp_path / "many.jsonl")
    site = wiki.build()
    assert site.read("entities/me.html").count('class="claim current') <= 18
    listed = "".join(path.read_text("utf-8") for path in site.folder.glob("browse/entities/me/**/*.html"))
    assert len(set(re.findall(r"Shade\d+x", listed))) == 230
    assert site.broken_links() == []


def test_building_again_gives_the_same_bytes_and_drops_only_stale_files(wiki):
    note = wiki.write("content/notes/old.md", "Old.\n")
    before = contents(wiki.build())
    assert contents(wiki.build()) == before
    note.unlink()
    mine = wiki.write("site/CNAME", "wiki.example")
    assert not (wiki.build().folder / "notes").exists()
    assert mine.exists()


@pytest.mark.parametrize("out", ["papers", ".", "content/claims/x", "papers/thesis.txt"])
def test_a_folder_that_build_did_not_make_is_refused(wiki, out):
    thesis = wiki.write("papers/thesis.txt", "mine")
    wiki.write(".pkmwiki-site", "papers\ncontent\n")
    result = wiki.run("build", "--out", wiki.root / out, status=2 if out.endswith(".txt") else 1)
    assert "--out" in result.stderr
    assert thesis.read_text() == "mine"


def test_links_out_of_a_wiki_are_neither_read_nor_written_through(wiki, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "secret.png").write_text("tamarillo")
    wiki.write("content/notes/n.md", "![a](a.png) ![b](../../../outside/secret.png) ![c](out/secret.png) ![[a.png]]\n")
    wiki.write("site/.pkmwiki-site", "../outside\nclaims\n")
    (wiki.root / "site_template/assets").mkdir(parents=True)
    links = {"content/notes/a.png": "secret.png", "site_template/assets/extra.css": "secret.png"}
    try:
        for name, target in (links | {"content/notes/out": "", "site/claims": ""}).items():
            (wiki.root / name).symlink_to(outside / target)
    except OSError:
        pytest.skip("this account may not make symbolic links")
    assert wiki.build().files_with("tamarillo") == []
    assert [path.name for path in outside.iterdir()] == ["secret.png"]
    (wiki.root / "site").rename(tmp_path / "elsewhere")
    (wiki.root / "site").symlink_to(tmp_path / "elsewhere")
    assert "symbolic link" in wiki.run("build", status=1).stderr


def test_a_wiki_overrides_the_look_but_brings_no_code(wiki, tmp_path):
    ran = tmp_path / "ran"
    wiki.write("site_template/hook.py", f"open({str(ran)!r}, 'w')")
    wiki.write("site_template/mkdocs.yml", "hooks: [hook.py]\ncopyright: By Ada\nnav:\n  - Start: index.md\n")
    wiki.write("site_template/assets/extra.css", "body { --accent: rebeccapurple; }")
    wiki.write("site_template/assets/site.js", "window.tampered = 1")
    wiki.write("site_template/pages/claim.html", "<h1>Mine: {{ claim.text }}</h1>")
    site = wiki.build()
    assert "By Ada" in site.read("index.html")
    assert ">Start</a>" in site.read("claims/*turku*")
    assert "Mine: I live in Turku." in site.read("claims/*turku*")
    assert (site.files_with("rebeccapurple"), site.files_with("tampered")) == (["assets/extra.css"], [])
    assert not ran.exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("overrides/partials/header.html", "{{ cycler.__init__.__globals__.os.getcwd() }}"),
        ("overrides/partials/header.html", "{{ config.theme.get_env().from_string('x').render() }}"),
        ("overrides/partials/header.html", "{% include '../../pkmwiki.yaml' %}"),
        ("overrides/main.html", "no frame"),
        ("pages/claim.html", "{{ claim.__class__.__mro__ }}"),
        ("pages/claim.html", "<script>alert(1)</script>"),
        ("pages/claim.html", "{% if %}"),
        ("mkdocs.yml", "nav: [/etc/hostname]"),
        ("mkdocs.yml", "extra_css: {a: b}"),
    ],
)
def test_a_bad_template_is_named_and_the_old_site_stays(wiki, name, text):
    wiki.write("site/.pkmwiki-site", "index.html\n")
    old = wiki.write("site/index.html", "old")
    wiki.write(f"site_template/{name}", text)
    assert "site_template" in wiki.run("build", status=1).stderr
    assert old.read_text() == "old"


@pytest.mark.parametrize("publish", [False, True])
def test_the_workflow_passes_actionlint_and_publishes_only_when_asked(wiki, program, publish):
    assert "uploads its transcripts" in wiki.run("init", "--ci", *["--publish"] * publish).stderr
    (path,) = wiki.root.glob(".github/workflows/*.yml")
    assert ("deploy-pages" in path.read_text()) == ("--public" in path.read_text()) == publish
    result = subprocess.run([program("actionlint"), path], capture_output=True, text=True, cwd=wiki.root)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_workflow_says_what_to_set_when_it_has_no_source(program):
    steps = yaml.safe_load(workflow(publish=False))["jobs"]["check"]["steps"]
    script = next(step["run"] for step in steps if step.get("name") == "Install pkmwiki")
    result = subprocess.run(
        [program("bash"), "-ec", script], env={"PKMWIKI_SOURCE": ""}, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert result.stdout.startswith("::error::Set the repository variable PKMWIKI_SOURCE")


def test_an_empty_wiki_says_how_to_start(wiki):
    shutil.rmtree(wiki.root)
    wiki.run("init")
    site = wiki.build()
    assert "pkmwiki consolidate" in site.read("index.html")
    assert site.broken_links() == []
