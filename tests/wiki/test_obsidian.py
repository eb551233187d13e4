"""What Obsidian needs of the pages: block ids, links in properties, and Bases."""

import re
import shutil

import pytest
import yaml
from support import DEPLOY, REPOSITORY, SISTER, TURKU, change, chat, errors, page, statuses, take

from pkmwiki import Wiki


def message_links(wiki):
    for path in (wiki.root / "content").rglob("*.md"):
        for target, fragment in re.findall(r"\]\(([^)#\s]*)#(\^?m-[a-z0-9-]+)\)", path.read_text("utf-8")):
            yield (path.parent / target if target else path).read_text("utf-8"), fragment


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_a_link_to_a_message_lands_in_obsidian_and_in_other_viewers(tmp_path, is_upgraded):
    if is_upgraded:
        shutil.copytree(REPOSITORY / "tests/project/format-1", tmp_path / "wiki")
    wiki = Wiki(tmp_path / "wiki")
    take(wiki, TURKU, DEPLOY)
    links = list(message_links(wiki))
    assert len(links) > 3
    for transcript, fragment in links:
        assert f"\n\n{fragment}\n\n" in transcript
        assert f'<a id="{fragment[1:]}"></a><a id="{fragment}"></a>' in transcript
    assert errors(wiki) == []
    assert not re.search(r"^\^m-|<a id", wiki.read("conversation/plain/turku")["markdown"], re.MULTILINE)


def test_a_relation_is_a_link_that_can_be_edited(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    take(wiki, SISTER, chat("home", "03-01", "I live in New York."))
    assert 'lives_in: "[[Lisbon]]"' in page(wiki, "Mira").read_text("utf-8")
    assert "favorite_tea: genmaicha" in page(wiki, "me").read_text("utf-8")
    change(page(wiki, "me"), 'lives_in: "[[new-york]]"', 'lives_in: "[[Ghent]]"')
    wiki.consolidate()
    assert statuses(wiki)["I live in New York."] == "superseded"
    assert 'lives_in: "[[Ghent]]"' in page(wiki, "me").read_text("utf-8")
    assert wiki.consolidate()["pages"] == 0


def test_a_new_wiki_has_bases_over_properties_that_its_pages_have(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    take(wiki, SISTER, TURKU, chat("job", "03-02", "I work at Tidewren."))
    wiki.file("turku", ["Rivers"])
    pages = "".join(path.read_text("utf-8") for path in (wiki.root / "content").rglob("*.md"))
    bases = [yaml.safe_load(path.read_text("utf-8")) for path in (wiki.root / "content/views").glob("*.base")]
    columns = {column for base in bases for view in base["views"] for column in view["order"]}
    assert len(bases) == 3
    assert {column for column in columns if f"\n{column}: " not in pages} <= {"file.name", "aliases"}
