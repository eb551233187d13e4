import json
import sys
import zipfile

import pytest
from support import (
    DEPLOY,
    GHENT,
    TURKU,
    append,
    bullet,
    change,
    chat,
    cli,
    clone,
    contents,
    errors,
    export,
    knowledge,
    page,
    statuses,
    take,
)

from pkmwiki import NotFoundError, RefusedError


def pages_only(wiki):
    return {path: data for path, data in contents(wiki).items() if "/ledger/" not in path}


def test_correct_retract_and_reject_take_words_or_a_short_id(wiki):
    short = wiki.why("I live in Turku")["id"][-10:-4]
    assert "superseded: I live in Turku." in cli(wiki, "correct", short, "I live in Oulu.").stdout
    cli(wiki, "retract", "favorite tea")
    cli(wiki, "reject", "port 5432")
    take(wiki, {**chat("later", "01-01", "The production database listens on port 5432."), "created_at": "2099-01-01"})
    wiki.reset()
    assert sorted(statuses(wiki).values()) == ["current", "current", "rejected", "retracted", "superseded"]
    assert [claim["text"] for claim in wiki.why("Oulu")["history"]] == ["I live in Turku.", "I live in Oulu."]


def test_an_unclear_name_changes_nothing_and_lists_the_choices(wiki):
    before = contents(wiki)
    assert "could be any of these" in cli(wiki, "retract", "my", code=1).stderr
    assert "no claim or playbook matches" in cli(wiki, "retract", "zeppelin", code=1).stderr
    assert contents(wiki) == before


def test_edit_opens_the_editor_and_takes_the_edit_in(wiki, tmp_path):
    script = tmp_path / "editor.py"
    script.write_text(
        "import sys, pathlib\npage = pathlib.Path(sys.argv[1])\n"
        "page.write_text(page.read_text().replace('- I live in Turku', '- I live in Oulu'))"
    )
    assert "I live in Oulu." in cli(wiki, "edit", "me", env={"VISUAL": f'"{sys.executable}" "{script}"'}).stdout


def test_merge_and_split(empty):
    take(
        empty,
        chat(
            "a", "01-01", "My friend Sam plays chess.", "My friend Sam lives in Leeds.", "My friend Odile keeps bees."
        ),
    )
    append(page(empty, "Odile"), "Met at school.\n")
    cli(empty, "split", "Sam", "Leeds", "--name", "Sam Leeds")
    cli(empty, "merge", "Odile", "entity/sam")
    empty.reset()
    assert {words: empty.why(words)["subject"] for words in ("chess", "in Leeds", "bees")} == {
        "chess": "entity/sam",
        "in Leeds": "entity/sam-leeds",
        "bees": "entity/sam",
    }
    assert "Met at school." in empty.read("entity/odile")["markdown"]
    assert errors(empty) == []


def test_merge_lists_likely_duplicates(wiki):
    for name in ("Katharine Voss", "Katherine Voss"):
        (wiki.root / f"content/entities/{name}.md").write_text("---\ntype: person\n---\n")
    assert "pkmwiki merge entity/katharine-voss entity/katherine-voss" in cli(wiki, "merge").stdout


def test_review_takes_one_key_for_each_claim(empty, monkeypatch):
    empty.init()
    append(empty.root / "pkmwiki.yaml", "import_policy: ask\n")
    take(empty, chat("a", "01-01", "I live in Turku.", "My favorite tea is genmaicha.", "I prefer window seats."))
    waiting = json.loads(cli(empty, "review", "--json").stdout)
    assert [item["status"] for item in waiting] == ["proposed"] * 3
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True, raising=False)
    cli(empty, "review", input="axrs")
    assert [statuses(empty)[item["text"]] for item in waiting] == ["current", "rejected", "proposed"]


def test_log_shows_runs_and_edits_also_in_a_clone(wiki, anywhere):
    change(page(wiki, "me"), "- I live in Turku.", "- I live in Oulu.")
    wiki.consolidate()
    wiki.retract("port 5432")
    wiki = anywhere()
    runs = [run for run in wiki.log() if run["counts"]]
    assert [run["command"] for run in runs] == ["retract", "edit", "consolidate"]
    assert [edit["text"] for edit in runs[1]["edits"]] == ["I live in Oulu."]
    assert "retract" not in [run["command"] for run in wiki.log("me")]
    assert "edit: I live in Oulu." in cli(wiki, "log", "me").stdout


@pytest.mark.parametrize(
    "run",
    [
        lambda wiki: take(wiki, GHENT, {**DEPLOY, "id": "deploy again"}, chat("x", "08-01", "I live in Turku.")),
        lambda wiki: take(wiki, chat("turku", "03-01", "I live in Oulu.", "I prefer trains.", "Thanks")),
        lambda wiki: wiki.correct("genmaicha", "My favorite tea is sencha."),
        lambda wiki: wiki.reject("genmaicha"),
        lambda wiki: wiki.merge("Lisbon", "entity/turku"),
    ],
)
def test_undo_reverses_a_run_and_can_itself_be_undone(wiki, run):
    before = pages_only(wiki)
    run(wiki)
    after = knowledge(wiki)
    undone = wiki.undo()
    assert pages_only(wiki) == before
    wiki.undo(undone["run"])
    assert knowledge(wiki) == after
    assert errors(wiki) == []


def test_undo_keeps_what_was_typed_since(wiki):
    take(wiki, GHENT)
    append(page(wiki, "entity/ghent"), "Good waffles.\n")
    change(page(wiki, "me"), "is genmaicha.", "is sencha.")
    assert wiki.undo()["command"] == "consolidate"
    assert "I moved to Ghent." not in statuses(wiki)
    assert statuses(wiki)["My favorite tea is sencha."] == "current"
    assert wiki.search("waffles")


def test_undo_goes_back_run_by_run_and_then_refuses(wiki):
    take(wiki, GHENT)
    wiki.undo()
    wiki.undo()
    assert (wiki.list("claims"), wiki.list("conversations"), wiki.list("playbooks")) == ([], [], [])
    with pytest.raises(RefusedError, match="no run to undo"):
        wiki.undo()


def test_restore_an_entity_page(wiki):
    me, before = page(wiki, "me"), statuses(wiki)
    append(me, "My own words.\n")
    wiki.consolidate()
    change(me, "My own words.", "Other words.")
    change(me, "- I live in Turku.", "- I live in Oulu.")
    change(me, bullet(me, "genmaicha"), "")
    cli(wiki, "restore", "me")
    assert statuses(wiki) == before | {"I live in Oulu.": "retracted"}
    assert "My own words." in me.read_text()
    assert errors(wiki) == []


def test_restore_a_note_a_claim_and_a_playbook(wiki):
    note = wiki.root / "content/notes/jam.md"
    note.write_text("Quince\n")
    first = wiki.log()[0]["id"]
    note.write_text("Plum\n")
    wiki.restore("jam")
    assert note.read_text() == "Quince\n"
    note.unlink()
    wiki.restore("jam", run=first)
    assert note.read_text() == "Quince\n"
    wiki.correct("genmaicha", "My favorite tea is sencha.")
    wiki.restore("genmaicha")
    assert statuses(wiki)["My favorite tea is genmaicha."] == "current"
    (playbook,) = wiki.list("playbooks")
    change(wiki.root / playbook["path"], "   docker push api", "   docker push wrong")
    wiki.restore(playbook["path"])
    assert [s["command"] for s in wiki.list("playbooks")[0]["steps"]] == [s["command"] for s in playbook["steps"]]
    with pytest.raises(NotFoundError, match="no earlier version"):
        clone(wiki).restore("Mira")


def test_a_dry_run_says_what_would_change_and_changes_nothing(wiki, empty, tmp_path):
    change(page(wiki, "me"), "is genmaicha.", "is sencha.")
    before = contents(wiki)
    output = cli(wiki, "consolidate", export(tmp_path, GHENT), "--dry-run").stdout
    assert all(words in output for words in ("I moved to Ghent.", "superseded: I live in Turku.", "sencha"))
    assert contents(wiki) == before
    nowhere = type(wiki)(tmp_path / "nowhere")
    assert take(nowhere, TURKU, dry_run=True)["counts"]["claims_added"] == 1
    assert not nowhere.root.exists()


def test_reset_backs_up_and_brings_a_better_extractor_to_old_verdicts(wiki, monkeypatch):
    from pkmwiki.extraction import offline

    wiki.reject("genmaicha")
    wiki.correct("I live in Turku", "I live in Oulu.")
    change(page(wiki, "port 5432"), "---\n", "---\nvisibility: private\n")
    before, extract = knowledge(wiki), offline.extract_claims
    monkeypatch.setattr(
        offline, "extract_claims", lambda *a: [c._replace(text=f"{c.text[:-1]}, really.") for c in extract(*a)]
    )
    assert "--yes" in cli(wiki, "reset", code=1).stderr
    assert knowledge(wiki) == before
    result = json.loads(cli(wiki, "reset", "--yes", "--json").stdout)
    assert "content/entities/me.md" in zipfile.ZipFile(result["backup"]).namelist()
    now = statuses(wiki)
    assert now["My favorite tea is genmaicha, really."] == "rejected"
    assert (now["I live in Turku, really."] != "current", now["I live in Oulu."]) == (True, "current")
    assert "visibility: private" in page(wiki, "port 5432").read_text()
    wiki.undo()
    assert knowledge(wiki) == before


def test_watch_follows_exports_and_pages(wiki, tmp_path, monkeypatch):
    monkeypatch.setattr("pkmwiki.actions.importing.watch.SECONDS_BETWEEN_LOOKS", 0)
    folder, me = tmp_path / "downloads", page(wiki, "me")
    folder.mkdir()
    batches = wiki.watch(folder)
    assert next(batches) == []  # an empty folder is no fault here
    new = export(folder, GHENT)
    assert next(batches) == [new]
    change(me, "is genmaicha.", "is sencha.")
    assert next(batches) == []


def test_a_bare_value_corrects_the_value(wiki):
    wiki.correct("5432", "5434")
    assert wiki.why("listens on port 5434")["object"] == "5434"
    with pytest.raises(RefusedError, match="whole statement"):
        wiki.correct(wiki.correct("Turku", "It rains a lot.")["id"], "no")


def test_undoing_a_merge_returns_each_text_to_its_page(wiki):
    append(page(wiki, "Lisbon"), "Hills.\n")
    append(page(wiki, "entity/turku"), "A river.\n")
    wiki.consolidate()
    before = pages_only(wiki)
    wiki.merge("Lisbon", "entity/turku")
    wiki.undo()
    assert pages_only(wiki) == before
    with pytest.raises(RefusedError, match="type"):
        wiki.merge("Lisbon", "me")


def test_undoing_the_deletion_of_pages(wiki):
    before = pages_only(wiki)
    for path in (page(wiki, "genmaicha"), wiki.root / wiki.list("playbooks")[0]["path"]):
        path.unlink()
    wiki.consolidate()
    wiki.undo()
    assert pages_only(wiki) == before


def test_restoring_a_deleted_entitys_text_and_undoing_that(wiki):
    path = page(wiki, "Mira")
    append(path, "Call on Sundays.\n")
    wiki.consolidate()
    path.unlink()
    wiki.restore("Mira")
    assert "Call on Sundays." in path.read_text()
    wiki.undo()
    assert "Call on Sundays." not in path.read_text()


def test_a_page_whose_import_was_undone_cannot_be_restored(wiki):
    path = wiki.list("playbooks")[0]["path"]
    wiki.undo()
    with pytest.raises(RefusedError, match="is gone"):
        wiki.restore(path)


@pytest.mark.parametrize(
    ("said", "name", "typed", "expected"),
    [
        ("My therapist is Dr Patel.", "therapist", "Dr Singh", "My therapist is Dr Singh."),
        ("My manager is Tom Okafor.", "Okafor", "Okafur", "My manager is Tom Okafur."),
        ("My manager is Tom Okafor.", "manager", "Aisha Kahn", "My manager is Aisha Kahn."),
        ("My birthday is April 12.", "birthday", "April 21", "My birthday is April 21."),
        ("My sister Mira lives in York.", "York", "New York", "My sister Mira lives in New York."),
        ("I live in Turku.", "live", "Malmö", "I live in Malmö."),
        ("My rent is £1100.", "rent", "1200", "My rent is £1200."),
        ("I love coffee.", "coffee", "tea", "I love tea."),
        ("My favorite tea is sencha.", "sencha", "earl grey", "My favorite tea is earl grey."),
        ("Call me Wren.", "Wren", "Call me Al", "Call me Al"),
        ("I live in Turku.", "Turku", "Ich wohne in Bonn", "Ich wohne in Bonn"),
    ],
)
def test_a_value_takes_the_place_of_the_old_one_and_a_statement_of_the_whole(empty, said, name, typed, expected):
    take(empty, chat("said", "03-01", said))
    assert empty.why(empty.correct(name, typed)["id"])["text"] == expected


def test_correcting_history_needs_its_id(wiki):
    take(wiki, GHENT)
    with pytest.raises(RefusedError, match="superseded") as refusal:
        wiki.correct("Turku", "Tartu")
    assert "I live in Tartu." not in statuses(wiki)
    wiki.correct(str(refusal.value).split()[-1], "Tartu")
    assert statuses(wiki)["I live in Tartu."] == "current"


def test_a_split_that_would_move_nothing_is_refused(wiki):
    with pytest.raises(RefusedError, match="nothing to move"):
        wiki.split("entity/me", ["live in Turku"], name="Someone")
