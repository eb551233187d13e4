import json
import re
import shutil

import frontmatter
import pytest
import yaml
from support import (
    DEPLOY,
    GHENT,
    PORT,
    SISTER,
    TURKU,
    append,
    bullet,
    change,
    chat,
    cli,
    clone,
    contents,
    errors,
    page,
    statuses,
    take,
)

from pkmwiki import RefusedError

LATER = {**chat("later", "01-01", "I moved to Oslo."), "created_at": "2099-01-01T09:00:00Z"}


def survives(wiki, expected):
    """The edit holds now, after the old chats come again, and after a reset."""
    for step in (wiki.consolidate, lambda: take(wiki, TURKU, SISTER, PORT, DEPLOY), wiki.reset):
        step()
        assert expected.items() <= statuses(wiki).items()
        assert wiki.check() == []


def test_rewording_a_bullet_supersedes_its_claim(wiki, anywhere):
    change(page(wiki, "me"), "- I live in Turku.", "- I live in Bruges.")
    wiki = anywhere()
    survives(wiki, {"I live in Turku.": "superseded", "I live in Bruges.": "current"})
    assert [(e["source"], e["quote"]) for e in wiki.why("Bruges")["evidence"]] == [("edit", "I live in Bruges.")]
    assert frontmatter.load(page(wiki, "me"))["lives_in"] == "[[Bruges]]"


def test_an_edit_outlasts_older_chats_but_not_newer_ones(wiki):
    change(page(wiki, "me"), "- I live in Turku.", "- I live in Bruges.")
    take(wiki, GHENT)
    assert statuses(wiki)["I live in Bruges."] == "current"
    take(wiki, LATER)
    assert statuses(wiki)["I live in Bruges."] == "superseded"


def test_a_bullet_typed_again_without_its_link_is_a_rewording(wiki, anywhere):
    me = page(wiki, "me")
    change(me, bullet(me, "genmaicha"), "- My favorite tea is roasted hojicha.\n")
    survives(
        anywhere(), {"My favorite tea is genmaicha.": "superseded", "My favorite tea is roasted hojicha.": "current"}
    )


def test_adding_a_bullet_adds_a_claim_about_that_entity(wiki, anywhere):
    mira = page(wiki, "Mira")
    change(mira, bullet(mira, "Lisbon"), bullet(mira, "Lisbon") + "* Plays the cello\n")
    wiki = anywhere()
    claim = wiki.why("plays the cello")
    assert (claim["subject"], claim["status"]) == ("entity/mira", "current")
    assert claim["text"].startswith("Mira plays the cello")
    survives(wiki, {claim["text"]: "current"})


@pytest.mark.parametrize("remove", [lambda line: "", lambda line: f"- ~~{line[2:-1]}~~\n"], ids=["deleted", "struck"])
def test_deleting_a_bullet_retracts_its_claim(wiki, anywhere, remove):
    me = page(wiki, "me")
    change(me, bullet(me, "genmaicha"), remove(bullet(me, "genmaicha")))
    survives(anywhere(), {"My favorite tea is genmaicha.": "retracted", "I live in Turku.": "current"})


def test_changing_adding_and_removing_properties(wiki, anywhere):
    change(page(wiki, "production database"), 'port: "5432"', "port: 6000 # since the move")
    change(page(wiki, "me"), 'lives_in: "[[Turku]]"\n', 'works_at: "[[Harborlight]]"\n')
    wiki = anywhere()
    survives(wiki, {"The production database listens on port 5432.": "superseded", "I live in Turku.": "retracted"})
    assert wiki.why("6000")["object"] == "6000"
    assert "port: 6000 # since the move\n" in page(wiki, "production database").read_text()
    assert wiki.why("Harborlight")["object"] == "entity/harborlight"


def test_renaming_retyping_and_aliasing_an_entity(wiki, anywhere):
    lisbon = page(wiki, "Lisbon")
    change(lisbon, "name: Lisbon", "name: Lisboa\naliases: [Olisipo]")
    wiki = anywhere()
    survives(wiki, {})
    entity = wiki.read("Olisipo")
    assert (entity["name"], entity["path"]) == ("Lisboa", "content/entities/lisbon.md")
    assert 'lives_in: "[[lisbon|Lisboa]]"' in page(wiki, "Mira").read_text()


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "---\nI live in Turku.",
            "---\nI live in Oulu.",
            {"I live in Turku.": "superseded", "I live in Oulu.": "current"},
        ),
        ("status: current", "status: retracted", {"I live in Turku.": "retracted"}),
        ("status: current", "status: rejected", {"I live in Turku.": "rejected"}),
        ("object: entity/turku", "object: Oulu", {"I live in Turku.": "superseded", "I live in Oulu.": "current"}),
        ("---\nI live in Turku.", "---\nAsk about the lease.\n\nI live in Turku.", {"I live in Turku.": "current"}),
    ],
)
def test_editing_a_claim_page(wiki, anywhere, old, new, expected):
    change(page(wiki, "I live in Turku"), old, new)
    wiki = anywhere()
    survives(wiki, expected)
    assert len(statuses(wiki)) == 3 + len(expected)


def test_changing_a_claims_kind_and_scope(wiki):
    change(page(wiki, "I live in Turku"), "kind: ", "kind: note # was ")
    change(page(wiki, "genmaicha"), "scope: user", "scope: project:tea")
    wiki.reset()
    assert wiki.why("I live in Turku")["kind"] == "note"
    teas = {claim["scope"]: claim["status"] for claim in wiki.list("claims") if "genmaicha" in claim["text"]}
    assert teas == {"user": "retracted", "project:tea": "current"}


@pytest.fixture(params=["original", "clone"])
def had_the_pages(request, wiki):
    """A missing file is an edit only in a copy that has had it."""
    copy = wiki if request.param == "original" else clone(wiki)
    copy.status()
    return copy


def test_deleting_a_claim_page_retracts_it_and_keeps_its_evidence(had_the_pages):
    wiki = had_the_pages
    page(wiki, "I live in Turku").unlink()
    survives(wiki, {"I live in Turku.": "retracted"})
    assert wiki.why("I live in Turku")["evidence"][0]["conversation"] == "turku"


def test_editing_a_playbook(wiki, anywhere):
    path = wiki.root / wiki.list("playbooks")[0]["path"]
    change(path, "   docker push api", "   docker push api --quiet")
    change(path, "\n<!-- pkmwiki:end", "4. Tell the team\n\n<!-- pkmwiki:end")
    wiki = anywhere()
    survives(wiki, {})
    (playbook,) = wiki.list("playbooks")
    commands = ["docker build -t api .", "docker push api --quiet", "helm upgrade api ./chart -n staging", None]
    assert [step["command"] for step in playbook["steps"]] == commands
    assert playbook["steps"][-1]["text"] == "Tell the team"


def test_deleting_a_playbook_retracts_it(had_the_pages):
    wiki = had_the_pages
    (wiki.root / wiki.list("playbooks")[0]["path"]).unlink()
    survives(wiki, {})
    assert [playbook["status"] for playbook in wiki.list("playbooks")] == ["retracted"]


@pytest.mark.parametrize("name", ["Mira", "I live in Turku", "turku"])
def test_a_moved_page_stays_where_it_was_put(wiki, anywhere, name):
    before, found = statuses(wiki), wiki.read(name)
    (wiki.root / "content/My things").mkdir()
    (wiki.root / found["path"]).rename(wiki.root / "content/My things/A (new) name.md")
    wiki = anywhere()
    survives(wiki, before)
    assert wiki.read(found["id"])["path"] == "content/My things/A (new) name.md"


def test_new_pages_with_no_frontmatter(wiki, anywhere):
    texts = {
        "entities/Odile.md": "# Odile Marsh\n\nAn old friend.\n\n- Odile keeps bees.\n",
        "claims/boat.md": "I own a red canoe.\n",
        "playbooks/backup.md": "# Back up the laptop\n\n1. Plug in the disk\n2. Run `restic backup ~`\n",
        "notes/Ideas.md": "---\n\nQuince jam, between two rules.\n\n---\nSee [[Mira]].\n",
    }
    for name, text in texts.items():
        (wiki.root / "content" / name).write_text(text)
    wiki = anywhere()
    survives(wiki, {"Odile keeps bees.": "current", "I own a red canoe.": "current"})
    assert wiki.read("Odile Marsh")["path"] == "content/entities/Odile.md"
    assert wiki.why("keeps bees")["subject"] == wiki.read("Odile Marsh")["id"]
    assert wiki.why("red canoe")["path"] == "content/claims/boat.md"
    assert wiki.read("Back up the laptop")["steps"][1]["command"] == "restic backup ~"
    assert wiki.search("quince")[0]["path"] == "content/notes/Ideas.md"
    for name, text in texts.items():
        assert text in (wiki.root / "content" / name).read_text()


def test_own_text_keys_and_comments_keep_their_bytes(wiki):
    me = page(wiki, "me")
    front = "# first\nmood: 'calm'   # why not\n2024: [a,  b]\ncontent: |\n  two\n  # lines\n"
    change(me, "---\n", "---\n" + front)
    change(me, '"[[Turku]]"', "Turku  # for now")
    change(me, "<!-- pkmwiki:begin", "    indented *above*  \n\n<!-- pkmwiki:begin")
    change(me, "\n<!-- pkmwiki:end", "Typed inside the block.\n\n<!-- pkmwiki:end")
    append(me, "\n- a list of my own\n\ttabs\r\nand no last line end")
    take(wiki, GHENT)
    wiki.reset()
    text = me.read_bytes().decode()
    assert text.startswith("---\n" + front)
    assert 'lives_in: "[[Ghent]]"  # for now\n' in text
    assert "---\n    indented *above*  \n\n<!-- pkmwiki:begin" in text
    assert "-->\n\n- a list of my own\n\ttabs\r\nand no last line end" in text
    assert text.count("Typed inside the block.") == 1
    assert not any("list of my own" in claim for claim in statuses(wiki))


def _requoted(text):
    _, front, body = text.split("---\n", 2)
    return f"---\n{yaml.safe_dump(yaml.load(front, yaml.BaseLoader), default_style=chr(39), width=40)}---\n{body}"


def _rewrapped(text):
    return re.sub(r"(?m)^- (\S+ \S+) ", r"* \1\n  ", text).replace("\n\n## ", "\n\n\n## ").replace("**", "__")


RESAVES = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "sorted and requoted": lambda text: _requoted(text).encode(),
    "through python-frontmatter": lambda text: frontmatter.dumps(frontmatter.loads(text)).encode(),
    "rewrapped": lambda text: _rewrapped(text).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("resave", RESAVES.values(), ids=RESAVES)
def test_saving_again_is_no_edit(wiki, anywhere, resave):
    take(wiki, GHENT)
    before, ledger = json.dumps([wiki.list("claims"), wiki.list("playbooks")]), contents(wiki, "content/ledger")
    for path in wiki.root.glob("content/**/*.md"):
        path.write_bytes(resave(path.read_text("utf-8")))
    wiki = anywhere()
    assert wiki.check() == []
    assert not (wiki.consolidate()["edits"] or {}).get("counts")
    assert json.dumps([wiki.list("claims"), wiki.list("playbooks")]) == before
    assert contents(wiki, "content/ledger") == ledger
    assert all(not wiki.read(row["id"])["markdown"].count("Learned from") > 1 for row in wiki.list("playbooks"))
    assert wiki.read("me")["markdown"].count("I moved") == 1


@pytest.mark.parametrize("name", ["me", "I live in Turku", "turku"])
def test_a_page_that_does_not_parse_is_reported_and_left_alone(wiki, anywhere, name):
    path = wiki.read(name)["path"]
    change(wiki.root / path, "---\n", "---\nnote: Plan: B\n")
    wiki = anywhere()
    broken = (wiki.root / path).read_bytes()
    result = take(wiki, GHENT, chat("again", "03-05", "I live in Turku."))
    assert [(problem["path"], problem["line"]) for problem in result["unreadable_pages"]] == [(path, 2)]
    assert (wiki.root / path).read_bytes() == broken
    assert statuses(wiki)["I moved to Ghent."] == "current"
    assert f"{path}:2: " in cli(wiki, "check", code=1).stdout
    change(wiki.root / path, "note: Plan: B\n", "")
    wiki.consolidate()
    assert (statuses(wiki)["I live in Turku."], len(wiki.why("I live in Turku")["evidence"])) == ("superseded", 2)
    assert errors(wiki) == []


def test_a_page_saved_during_a_run_is_not_overwritten(wiki, monkeypatch):
    from pkmwiki.store.journal import Journal

    me, replay = page(wiki, "me"), Journal.replay

    def save_then_replay(journal):
        if journal.runs("pending"):
            append(me, "Saved at the last moment.\n")
        return replay(journal)

    with monkeypatch.context() as patch:
        patch.setattr(Journal, "replay", save_then_replay)
        take(wiki, GHENT, progress=lambda _: append(me, "Saved while reading.\n"))
    assert statuses(wiki)["I moved to Ghent."] == "current"
    wiki.consolidate()
    assert all(words in me.read_text() for words in ("Saved while reading.", "Saved at the last moment.", "Ghent"))
    assert errors(wiki) == []


def _empty_the_folder(folder):
    for path in folder.iterdir():
        path.unlink()


@pytest.mark.parametrize("destroy", [shutil.rmtree, _empty_the_folder])
def test_a_mass_deletion_stops_and_asks(had_the_pages, destroy):
    wiki = had_the_pages
    before = statuses(wiki)
    destroy(wiki.root / "content/claims")
    left = contents(wiki)
    with pytest.raises(RefusedError, match="nothing was changed"):
        wiki.consolidate()
    assert wiki.search("Turku")
    assert contents(wiki) == left
    wiki.reset()
    assert statuses(wiki) == before


def test_a_confirmed_mass_deletion_retracts(wiki):
    _empty_the_folder(wiki.root / "content/claims")
    cli(wiki, "consolidate", "--yes")
    assert set(statuses(wiki).values()) == {"retracted"}


def test_text_on_a_page_that_goes_is_kept(wiki):
    append(page(wiki, "I live in Turku"), "The flat by the river.\n")
    take(wiki, {**chat("turku", "03-01", "I live in Oulu.", "ok", "thanks"), "updated_at": "2025-04-01T00:00:00Z"})
    assert "I live in Turku." not in statuses(wiki)
    assert wiki.search("flat by the river", type="note")


def test_a_role_that_gets_a_name_redirects_and_keeps_its_text(empty):
    take(empty, chat("a", "01-01", "My sister lives in Lisbon."))
    old = page(empty, "sister")
    append(old, "Call on Sundays.\n")
    take(empty, chat("b", "02-01", "My sister Mira is a nurse."))
    assert page(empty, str(old)) == page(empty, "Mira")
    assert "Call on Sundays." in page(empty, "Mira").read_text()
    assert old.exists()
    assert errors(empty) == []


def test_a_long_profile_is_one_screen_and_its_parts_can_be_edited(empty):
    take(empty, *(chat(f"c{n}", "01-01", f"Remember that I own the painting Opus{n}.") for n in range(60)), TURKU)
    assert len(empty.read("me")["markdown"].splitlines()) < 35
    part = next(path for path in empty.root.glob("content/entities/me/*.md") if "Opus7." in path.read_text())
    change(part, bullet(part, "Opus7."), "")
    assert [text for text, status in statuses(empty).items() if status == "retracted"] == ["I own the painting Opus7."]
    assert errors(empty) == []


@pytest.mark.parametrize("name", ["port 5432", "production database"])
def test_a_replace_all_over_a_page_is_one_edit(wiki, anywhere, name):
    path = page(wiki, name)
    path.write_text(path.read_text().replace("5432", "6000"))
    wiki = anywhere()
    said = "The production database listens on port"
    survives(wiki, {f"{said} 5432.": "superseded", f"{said} 6000.": "current"})
    assert len(statuses(wiki)) == 5


def test_a_replace_all_and_a_sub_bullet_in_a_playbook(wiki):
    path = wiki.root / wiki.list("playbooks")[0]["path"]
    path.write_text(path.read_text().replace("docker push api", "docker push web"))
    change(path, "\n\n   ```sh\n   docker push", "\n   - log in first\n\n   ```sh\n   docker push")
    survives(wiki, {})
    step = wiki.list("playbooks")[0]["steps"][1]
    assert (step["text"].endswith("; log in first"), step["command"]) == (True, "docker push web")


def test_an_editor_that_saves_without_reloading_leaves_one_wording(wiki):
    path = page(wiki, "me")
    buffer, line = path.read_text(), bullet(path, "Turku")
    for tea, draft in (("sencha", "I keep b"), ("hojicha", "I keep bees.")):
        path.write_text(buffer.replace("is genmaicha.", f"is {tea}, mostly.").replace(line, f"{line}- {draft}\n"))
        wiki.consolidate()
    current = {claim["text"] for claim in wiki.list("claims", status="current") if claim["subject"] == "entity/me"}
    assert current == {"I live in Turku.", "My favorite tea is hojicha, mostly.", "I keep bees."}


def test_nested_linked_and_moved_bullets(wiki):
    path = page(wiki, "Mira")
    line = bullet(path, "Lisbon")
    change(path, line, "- Likes:\n  - tulips\n- Sells at [her shop](https://example.com)\n")
    change(path, "type: person", "type: person\nrole: cousin")
    append(path, f"\n## Important\n\n{line}")
    about = {claim["text"].rstrip(".") for claim in wiki.list("claims", status="current") if "Mira" in claim["text"]}
    assert about == {
        "My sister Mira lives in Lisbon",
        "Mira likes: tulips",
        "Mira sells at her shop (https://example.com)",
    }
    assert "role: cousin" in path.read_text()


def test_rewrapping_a_transcript_changes_no_claim(wiki):
    before = statuses(wiki)
    change(page(wiki, "Chat sister"), "> My favorite tea is genmaicha.", "> My favorite tea is\n> genmaicha.")
    survives(wiki, before)
    assert statuses(wiki) == before


def test_edits_stay_with_their_person_when_an_earlier_namesake_arrives(empty):
    take(empty, chat("b", "06-01", "My brother Sam lives in Leeds."))
    path = page(empty, "Sam")
    change(path, bullet(path, "Leeds"), bullet(path, "Leeds") + "- Sam keeps bees.\n")
    change(path, "type: person", "type: person\naliases: [Sammy]")
    append(path, "Owes me a book.\n")
    take(empty, chat("a", "01-01", "My colleague Sam plays chess."))
    for step in (empty.consolidate, empty.reset):
        step()
        brother = empty.read("Sammy")
        assert [empty.why(words)["subject"] == brother["id"] for words in ("Leeds", "bees", "chess")] == [
            True,
            True,
            False,
        ]
        assert (empty.root / brother["path"], "Owes me a book." in brother["markdown"]) == (path, True)
        assert errors(empty) == []


@pytest.mark.parametrize("typed", ["Lives in Braga", "She lives in Braga", "Home: Braga", "Now living in Braga"])
def test_a_bullet_about_someone_else_leaves_the_owners_facts(wiki, typed):
    path = page(wiki, "Mira")
    change(path, bullet(path, "Lisbon"), f"{bullet(path, 'Lisbon')}- {typed}\n")
    survives(wiki, {"I live in Turku.": "current"})
    assert wiki.read(wiki.search("Braga", type="claim")[0]["id"])["subject"] == "entity/mira"


def test_a_bullet_moved_to_another_page_stays_true(wiki):
    source, target = page(wiki, "entity/turku"), page(wiki, "me")
    line = bullet(source, "I live in Turku")
    change(source, line, "")
    change(target, line, line + line.replace("](../", "](./../"))
    survives(wiki, {"I live in Turku.": "current"})


def test_the_same_change_in_a_bullet_and_its_transcript(wiki):
    transcript, me = page(wiki, "Chat turku"), page(wiki, "me")
    change(transcript, "I live in Turku.", "I live in Oulu.")
    change(me, "- I live in Turku.", "- I live in Oulu.")
    wiki.reset()
    assert statuses(wiki)["I live in Oulu."] == "current"


def test_a_private_page_comes_back_private(wiki, anywhere):
    path = page(wiki, "genmaicha")
    change(path, "---\n", "---\nvisibility: private\n")
    wiki.consolidate()
    path.unlink()
    wiki = anywhere()
    wiki.reset()
    assert "visibility: private" in page(wiki, "genmaicha").read_text()


def test_a_claim_deleted_with_the_owners_page_is_retracted(wiki):
    for path in (page(wiki, "genmaicha"), page(wiki, "me")):
        path.unlink()
    survives(wiki, {"My favorite tea is genmaicha.": "retracted"})


def test_a_missing_ledger_stops_and_asks(wiki):
    wiki.reject("genmaicha")
    shutil.rmtree(wiki.root / "content/ledger")
    for command in (wiki.consolidate, wiki.reset):
        with pytest.raises(RefusedError, match="ledger/ is missing"):
            command()
    assert statuses(wiki)["My favorite tea is genmaicha."] == "rejected"


@pytest.mark.parametrize("flags", [re.NOFLAG, re.IGNORECASE])
def test_links_follow_a_name_that_is_replaced_across_the_whole_wiki(wiki, flags):
    take(wiki, chat("visit", "05-02", "My sister Mira moved to Oslo.", title="Mira's visit"))
    (wiki.root / "content/notes/family.md").write_text("[Mira](../entities/mira.md), [[mira]] and [[Mira]]\n")
    for path in (wiki.root / "content").rglob("*.md"):
        replaced = re.sub("Mira", lambda found: found[0][:2] + "na", path.read_text("utf-8"), flags=flags)
        path.write_text(replaced, "utf-8")
    for step in (wiki.consolidate, wiki.reset):
        step()
        assert wiki.check() == []
        current = [text for text, status in statuses(wiki).items() if status == "current" and "sister" in text]
        assert current == ["My sister Mina moved to Oslo."]
        assert wiki.read("Mina")["path"] == "content/entities/mira.md"
        assert [note["path"] for note in wiki.list("notes")] == ["content/notes/family.md"]


@pytest.mark.parametrize("link", ["[[lisbon|Lisbon]]", "[[entities/lisbon]]", "[[lisbon#A|home]]", "[[porto|Porto]]"])
def test_a_property_typed_as_a_wikilink_stays_one(wiki, link):
    mira, before = page(wiki, "Mira"), statuses(wiki)
    change(mira, 'lives_in: "[[Lisbon]]"', f'lives_in: "{link}"')
    for step in (wiki.consolidate, lambda: wiki.remember("My sister Mira keeps bees."), wiki.reset):
        step()
        assert f'lives_in: "{link}"' in mira.read_text("utf-8")
        assert wiki.check() == []
    assert (before.items() <= statuses(wiki).items()) == ("lisbon" in link)
