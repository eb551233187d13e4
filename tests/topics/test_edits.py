import pytest
from support import bullet, change, clone, errors, page, statuses, take
from topics.histories import ENGLISH, chats, filing, ids, more


def rename(wiki):
    change(page(wiki, "entity/sourdough"), "name: Sourdough", "name: Bread")
    return {"Bread": ids("Sourdough"), "Django": ids("Django")}


def merge(wiki):
    wiki.merge("Django", "Sourdough")
    return {"Sourdough": ids("Django") + ids("Sourdough")}


def split(wiki):
    wiki.split("Sourdough", ["Sourdough-2"], name="Rye bread")
    return {"Django": ids("Django"), "Rye bread": ["Sourdough-2"], "Sourdough": ids("Sourdough", 0, 1, 3)}


def delete(wiki):
    page(wiki, "entity/sourdough").unlink()
    return {"Django": ids("Django")}


def move(wiki):
    change(page(wiki, "Sourdough-3"), "[[sourdough]]", "[[django]]")
    return {"Django": [*ids("Django"), "Sourdough-3"], "Sourdough": ids("Sourdough", 0, 1, 2)}


def file_under_a_new_name(wiki):
    change(page(wiki, "other-0"), "\nsource:", "\ntopics: [[Travel]]\nsource:")
    return {"Django": ids("Django"), "Sourdough": ids("Sourdough"), "Travel": ["other-0"]}


def delete_a_line(wiki):
    path = page(wiki, "entity/django")
    change(path, bullet(path, "[Slow Django admin]"), "")
    return {"Django": ids("Django", 0, 2, 3), "Sourdough": ids("Sourdough")}


EDITS = [rename, merge, split, delete, move, file_under_a_new_name, delete_a_line]


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_holds_through_imports_undo_reset_and_a_clone(filed, edit):
    wanted = edit(filed)
    assert filing(filed) == wanted
    take(filed, *chats(ENGLISH), more("Sourdough", 4), more("Sourdough", 5), more("Django", 4))
    old = {name: [one for one in held if one[-1] < "4"] for name, held in filing(filed).items()}
    assert old == wanted
    filed.undo()
    assert filing(filed) == wanted
    filed.reset()
    assert filing(filed) == filing(clone(filed)) == wanted
    assert errors(filed) == []


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_can_be_undone(filed, edit):
    before = filing(filed)
    edit(filed)
    filed.consolidate()
    filed.undo()
    assert filing(filed) == before
    assert errors(filed) == []


def test_new_chats_follow_a_renamed_or_merged_topic(filed):
    merge(filed)
    rename(filed)
    take(filed, more("Django", 4), more("Sourdough", 4))
    assert filing(filed) == {"Bread": ids("Django", *range(5)) + ids("Sourdough", *range(5))}
    assert filed.read("Bread")["path"] == "content/entities/sourdough.md"


def test_a_deleted_topic_leaves_its_chats_whole_and_returns_only_by_hand(filed):
    delete(filed)
    filed.consolidate()
    assert "Why is my sourdough loaf so dense?" in filed.read("Sourdough-1")["markdown"]
    change(page(filed, "Sourdough-1"), "\nsource:", "\ntopics: Sourdough\nsource:")
    assert filing(filed)["Sourdough"] == ["Sourdough-1"]


def test_a_reworded_line_of_the_assistants_is_no_claim_and_is_kept(filed):
    before, path = statuses(filed), page(filed, "entity/sourdough")
    line = bullet(path, "[Dense sourdough loaf]")
    change(path, line, line.rstrip() + " and I live in Oslo\n")
    filed.consolidate()
    assert statuses(filed) == before
    assert "I live in Oslo" in path.read_text()
    assert filing(filed)["Sourdough"] == ids("Sourdough")


def test_a_page_that_has_not_arrived_is_not_deleted(filed):
    copy = clone(filed)
    late = copy.root / "content/entities/sourdough.md"
    late.unlink()
    copy.consolidate()
    assert not late.exists()
    late.write_bytes(page(filed, "entity/sourdough").read_bytes())
    copy.consolidate()
    assert filing(copy) == filing(filed)
    assert errors(copy) == []
