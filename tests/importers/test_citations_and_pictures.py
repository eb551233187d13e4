"""Citations and pictures come with a chat without changing its words. The chats are made up."""

import json
import zipfile

import pytest
from support import append, change, contents, errors, knowledge, page

from pkmwiki import Wiki
from pkmwiki.errors import FileError
from pkmwiki.importers import read_exports
from pkmwiki.model import Citation, Conversation, Picture

PNG = b"\x89PNG\r\n\x1a\n" + b"pixels" * 10
TIDES, MARK = "https://tides.example/ghent", "\ue200cite\ue202turn0search0\ue201"


def chatgpt(*, extras=True):
    def node(key, role, parts, **metadata):
        content = {"content_type": "multimodal_text", "parts": [p for p in parts if extras or isinstance(p, str)]}
        return {"id": key, "author": {"role": role}, "content": content, "metadata": metadata if extras else {}}

    def pointer(file_id):
        return {"content_type": "image_asset_pointer", "asset_pointer": f"file-service://{file_id}"}

    uploads = [{"id": "file-Boat1", "name": "boat.png"}]
    sources = [{"matched_text": MARK, "items": [{"url": TIDES, "title": "Tables by Orla Fenwick"}]}]
    older = [{"metadata": {"url": "https://moon.example/", "title": "Moon"}}]
    messages = [
        node("u0", "user", [pointer("file-Gone2")]),
        node("u1", "user", [pointer("file-Boat1"), "I live in Ghent."], attachments=uploads),
        node("a1", "assistant", [f"🌊 High water is at noon. {MARK} Go early."], content_references=sources),
        node("a2", "assistant", ["The moon pulls【3†source】."], citations=older),
    ]
    parents = [None, *(message["id"] for message in messages)]
    nodes = {one["id"]: {"message": one, "parent": parent} for one, parent in zip(messages, parents, strict=False)}
    return [{"id": "c1", "title": "Tides", "create_time": 1.7e9, "current_node": "a2", "mapping": nodes}]


def unpacked(folder, picture=PNG, **options):
    (folder / "dalle-generations").mkdir(parents=True)
    (folder / "conversations.json").write_text(json.dumps(chatgpt(**options)))
    (folder / "dalle-generations" / "file-Boat1-boat.png").write_bytes(picture)
    return folder


def kept(wiki):
    return [data for path, data in contents(wiki).items() if path.startswith("content/pictures/")]


@pytest.fixture
def fresh(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    wiki.init()
    return wiki


def test_a_citation_stands_where_its_mark_stood(tmp_path):
    (chat,) = (item for item in read_exports([unpacked(tmp_path / "export")]) if isinstance(item, Conversation))
    newer, older = chat.messages[2:]
    assert newer.text == "🌊 High water is at noon. Go early."
    assert newer.citations == (Citation(len("🌊 High water is at noon."), TIDES, "Tables by Orla Fenwick"),)
    assert older.citations == (Citation(len("The moon pulls"), "https://moon.example/", "Moon"),)


def test_claude_names_its_sources_and_the_pictures_that_it_does_not_export(tmp_path):
    cited = {"type": "text", "text": "Noon. Go.", "citations": [{"end_index": 5, "details": {"url": TIDES}}]}
    messages = [
        {"uuid": "u", "sender": "human", "text": "", "files": [{"file_name": "boat.jpg"}, {"file_name": "a.pdf"}]},
        {"uuid": "a", "sender": "assistant", "content": [{"type": "text", "text": "Well."}, cited]},
    ]
    (tmp_path / "conversations.json").write_text(json.dumps([{"uuid": "c", "chat_messages": messages}]))
    asked, answered = next(read_exports([tmp_path])).messages
    assert asked.pictures == (Picture("boat.jpg"),)
    assert answered.citations == (Citation(len("Well.\n\nNoon."), TIDES),)


def test_a_picture_comes_from_the_zip_and_goes_with_undo(fresh, tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.writestr("conversations.json", json.dumps(chatgpt()))
        archive.writestr("file-Boat1.dat", PNG)
    fresh.consolidate(tmp_path / "export.zip")
    assert kept(fresh) == [PNG]
    transcript = page(fresh, "c1")
    shown = transcript.read_text("utf-8").partition("![](")[2].partition(")")[0]
    assert (transcript.parent / shown).read_bytes() == PNG
    assert fresh.check() == []
    assert json.loads(fresh.export("json")["text"])["conversations"][0]["messages"][1]["pictures"][0]["file"]
    append(transcript, "\nA note of mine.\n")
    fresh.consolidate(tmp_path / "export.zip")
    assert transcript.read_text("utf-8").count("![](") == transcript.read_text("utf-8").count("Missing") == 1
    fresh.undo(next(r for r in fresh.log() if r["command"] == "consolidate")["id"])
    assert kept(fresh) == []


def test_a_stored_chat_gains_them_and_keeps_its_quotes(fresh, tmp_path):
    fresh.consolidate(unpacked(tmp_path / "old", extras=False))
    before = knowledge(fresh)
    assert before and kept(fresh) == []
    fresh.consolidate(unpacked(tmp_path / "new"))
    assert (knowledge(fresh), kept(fresh), errors(fresh)) == (before, [PNG], [])
    assert TIDES in page(fresh, "c1").read_text("utf-8")
    files = contents(fresh)
    fresh.consolidate(tmp_path / "old", tmp_path / "new")
    assert contents(fresh) == files


@pytest.mark.parametrize(("limit", "picture"), [(0, PNG), (1, PNG + bytes(1 << 20)), (1, b"<svg/>")], ids=range(3))
def test_a_picture_over_the_limit_or_of_another_type_is_counted(fresh, tmp_path, limit, picture):
    append(fresh.root / "pkmwiki.yaml", f"picture_limit_mb: {limit}\n")
    skipped = fresh.consolidate(unpacked(tmp_path / "export", picture))["skipped"]
    assert kept(fresh) == []
    assert sum(one["count"] for one in skipped if one["cause"].startswith("picture")) == 2
    change(fresh.root / "pkmwiki.yaml", f"\npicture_limit_mb: {limit}", "\npicture_limit_mb: big")
    with pytest.raises(FileError, match="whole number"):
        fresh.status()


@pytest.mark.parametrize("what", ["c1", "I live in Ghent.", "Orla Fenwick"])
def test_forget_takes_pictures_and_citations_for_good(fresh, tmp_path, what):
    fresh.remember("My dentist is Orla Fenwick.")
    fresh.consolidate(unpacked(tmp_path / "export"))
    fresh.forget(what)
    fresh.consolidate(tmp_path / "export")
    everything = b"".join(contents(fresh, ".").values())
    assert not any(trace in everything for trace in (PNG, b"boat.png", b"Tables by"))
