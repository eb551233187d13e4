import pytest
from support import change, chat, cli, contents, errors, page, reply, take
from topics.histories import ENGLISH, chats, filing, ids, more

from pkmwiki.errors import RefusedError

ASIDE = chat(
    "aside",
    "01-05",
    "Which pan suits pancakes? Not sourdough ones.",
    reply("Cast iron holds heat evenly."),
    title="Pancake pan",
)


def mark_private(wiki, name):
    change(page(wiki, name), "\nid:", "\nvisibility: private\nid:")


def site_text(wiki):
    wiki.build(wiki.root.parent / "site")
    files = [path for path in (wiki.root.parent / "site").rglob("*") if path.is_file() and "assets" not in path.parts]
    return " ".join(f"{path.name} {path.parent.name} {path.read_text('utf-8', 'replace')}" for path in files)


def everything(wiki):
    return b" ".join(path.encode() + data for path, data in contents(wiki, ".").items()).lower()


def test_a_private_topic_hides_its_chats_and_blanks_no_common_word(filed):
    take(filed, ASIDE)
    assert "aside" not in filing(filed)["Sourdough"]
    mark_private(filed, "entity/sourdough")
    text = site_text(filed)
    assert "underproofed" not in text
    assert "Not sourdough ones" in text
    assert "select_related" in text


def test_private_chats_are_not_quoted_and_name_no_page_of_the_site(filed):
    mark_private(filed, "Sourdough-1")
    filed.consolidate()
    assert "dense" not in page(filed, "entity/sourdough").read_text().lower()
    for name in ids("Sourdough", 0, 2, 3):
        mark_private(filed, name)
    assert "sourdough" not in site_text(filed).lower()


def test_another_scopes_chats_have_topics_of_their_own(empty, tmp_path):
    take(empty, *chats({"Django": ENGLISH["Django"], "": ENGLISH[""]}))
    take(empty, *chats(ENGLISH))
    for name in (*ids("Sourdough"), "Django-1"):
        change(page(empty, name), "scope: user", "scope: agent:baker")
    empty.consolidate()
    assert filing(empty) == {"Django": ids("Django", 0, 2, 3)}
    assert "admin" not in page(empty, "entity/django").read_text()
    assert not (empty.root / "content/entities/sourdough.md").exists()


def test_forget_asks_whether_the_chats_or_the_words_are_meant(filed):
    with pytest.raises(RefusedError, match="--chats"):
        filed.forget("Sourdough")
    assert "--words" in cli(filed, "forget", "Sourdough", "--yes", code=1).output
    assert filing(filed)["Sourdough"] == ids("Sourdough")


def test_forgetting_a_topics_chats_leaves_the_word_in_others(filed):
    take(filed, ASIDE)
    cli(filed, "forget", "Sourdough", "--chats", "--yes")
    take(filed, *chats(ENGLISH))
    assert filing(filed) == {"Django": ids("Django")}
    assert b"underproofed" not in everything(filed)
    assert "Not sourdough ones" in filed.read("aside")["markdown"]
    assert errors(filed) == []


def test_forgetting_a_topics_words_keeps_its_chats(filed):
    cli(filed, "forget", "Sourdough", "--words", "--yes")
    assert b"sourdough" not in everything(filed).replace(b"sourdough-", b"")  # the export's own ids stay
    assert "underproofed" in filed.read("Sourdough-1")["markdown"]
    assert filing(filed) == {"Django": ids("Django")}
    assert errors(filed) == []


def test_a_forgotten_chat_leaves_its_topics_page_and_the_last_takes_the_name(filed):
    filed.forget("Sourdough-1")
    assert b"underproofed" not in everything(filed)
    for name in ids("Sourdough", 0, 2, 3):
        filed.forget(name)
    assert b"sourdough" not in everything(filed)
    take(filed, more("Django", 4))
    assert filing(filed) == {"Django": ids("Django", *range(5))}
