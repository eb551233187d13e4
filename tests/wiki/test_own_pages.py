"""Entity pages that a person makes, and Markdown that only an editor such as Obsidian writes."""

import pytest
from support import append, bullet, change, chat, errors, page, statuses, take


@pytest.fixture
def gareth(wiki):
    path = wiki.root / "content/entities/Gareth.md"
    path.write_text("# Gareth\n\nMy landlord.\n\n- Keeps the spare key under a pot\n- Likes sailing\n")
    wiki.consolidate()
    return path


def test_rewording_and_adding_ones_own_bullets_reaches_the_claims(gareth, anywhere):
    change(gareth, "- Keeps the spare key under a pot\n", "- Keeps the spare key in the shed\n- Has two goats\n")
    wiki = anywhere()
    wiki.consolidate()
    assert {text: status for text, status in statuses(wiki).items() if "Gareth" in text} == {
        "Gareth keeps the spare key under a pot": "superseded",
        "Gareth keeps the spare key in the shed": "current",
        "Gareth has two goats": "current",
        "Gareth likes sailing": "current",
    }
    assert wiki.consolidate()["pages"] == 0


def test_removing_ones_own_copy_of_a_bullet_retracts_nothing(wiki, gareth):
    change(gareth, "- Likes sailing\n", "")
    wiki.consolidate()
    assert statuses(wiki)["Gareth likes sailing"] == "current"


def test_ones_own_bullet_does_not_undo_a_retraction(wiki, gareth, anywhere):
    wiki.retract("sailing")
    append(gareth, "More prose.\n")
    wiki = anywhere()
    wiki.consolidate()
    assert statuses(wiki)["Gareth likes sailing"] == "retracted"


def test_an_empty_file_waits_for_its_name(wiki):
    untitled = wiki.root / "content/entities/Untitled.md"
    untitled.touch()
    wiki.consolidate()
    untitled.rename(untitled.with_name("Odile Marsh.md")).write_text("- Keeps bees\n")
    wiki.consolidate()
    assert statuses(wiki)["Odile Marsh keeps bees"] == "current"
    assert "Untitled" not in [entity["name"] for entity in wiki.list("entities")]


def test_a_page_with_no_claims_stays_deleted_until_it_is_restored(wiki):
    path = wiki.root / "content/entities/Odile.md"
    path.write_text("An old friend.\n")
    wiki.consolidate()
    path.unlink()
    for step in (wiki.consolidate, wiki.reset):
        step()
        assert "Odile" not in [entity["name"] for entity in wiki.list("entities")]
    wiki.restore("entities/Odile.md")
    assert "An old friend." in page(wiki, "Odile").read_text()
    assert errors(wiki) == []


@pytest.mark.parametrize("line", ["- ![[mira.png]]", "- ![photo](https://example.com/m.png)", "- [ ] call her"])
def test_a_task_or_a_picture_moves_below_the_block_as_it_is(wiki, line):
    mira, before = page(wiki, "Mira"), statuses(wiki)
    change(mira, bullet(mira, "Lisbon"), f"{bullet(mira, 'Lisbon')}{line}\n")
    wiki.consolidate()
    assert mira.read_text().endswith(f"-->\n\n{line}\n")
    assert statuses(wiki) == before


def test_a_wikilink_keeps_its_target(wiki):
    mira = page(wiki, "Mira")
    change(mira, bullet(mira, "Lisbon"), f"{bullet(mira, 'Lisbon')}- Mira wrote [[Trip notes|the log]]\n")
    wiki.consolidate()
    assert "Mira wrote the log (Trip notes)" in statuses(wiki)


def test_a_name_replaced_on_every_entity_page_is_a_rename(empty):
    take(empty, chat("mum", "03-01", "My mum is Linda. Linda lives in York."))
    for path in (empty.root / "content/entities").glob("*.md"):
        path.write_text(path.read_text().replace("Linda", "Lynda"))
    empty.consolidate()
    assert statuses(empty)["Lynda lives in York."] == "current"
    assert [
        path.name for path in (empty.root / "content/entities").glob("*.md") if path.read_text()[-4:] != "-->\n"
    ] == []
