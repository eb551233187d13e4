import bz2
import gzip
import io
import json
import lzma
import tarfile
import zipfile

import pytest
from importers.made_up_exports import (
    AT,
    CHATS,
    EPOCH,
    SAID,
    WHATSAPP,
    chatgpt,
    claude_ai,
    lines,
    plain,
    read,
    write,
    zipped,
)

from pkmwiki.importers import limits
from pkmwiki.importers.discover import find_exports

TEXTS = {name: c if isinstance(c, str) else json.dumps(c, indent=1, ensure_ascii=False) for name, c in CHATS.items()}
TEXTS["whatsapp"] = WHATSAPP
CHATGPT_EXPORT = {
    "conversations-000.json": [chatgpt("a")],
    "conversations-001.json": [chatgpt("b", title=None, create_time=None)],
    "export_manifest.json": {"files": []},
    "user.json": {"email": "ada@example.com"},
    "shared_conversations.json": [],
    "chat.html": "<html>",
    "file-AbCdEfGhIjKlMnOpQrStUv-upload.json": [plain()],
    "dalle-generations/owl.webp": b"RIFF\xff",
    "__MACOSX/._conversations-000.json": b"\0\5\x16\7",
}


def faults(skipped):
    return [item for item in skipped if item.unreadable]


def tarred(name, data):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        entry = tarfile.TarInfo(name)
        entry.size = len(data)
        archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


@pytest.mark.parametrize("source", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(imported, source, encoding, line_end):
    assert imported(TEXTS[source].replace("\n", line_end).encode(encoding)) == imported(TEXTS[source])


def test_a_guessed_encoding_is_reported(tmp_path):
    _, [skipped] = read(write(tmp_path / "x", WHATSAPP.encode("cp1252")))
    assert "Windows-1252" in skipped.cause and not skipped.unreadable


@pytest.mark.parametrize("source", ["plain", "markdown"])
@pytest.mark.parametrize(
    ("encoding", "said"), [("gb18030", "我住在北京，喜欢养蜜蜂。"), ("cp1251", "Я живу в Москве и развожу пчёл.")]
)
def test_another_code_page_is_refused_rather_than_garbled(tmp_path, source, encoding, said):
    chats, [skipped] = read(write(tmp_path / "x", TEXTS[source].replace(SAID, said).encode(encoding)))
    assert not chats and skipped.unreadable and "save it as UTF-8" in skipped.cause


def test_a_sharded_export_with_its_companions(tmp_path):
    write(tmp_path / "export.zip", zipped(CHATGPT_EXPORT))
    files = [write(tmp_path / "unzipped" / name, content) for name, content in CHATGPT_EXPORT.items()]
    for paths in ([tmp_path / "export.zip"], [tmp_path / "unzipped"], files[:6]):
        chats, skipped = read(*paths)
        assert [(chat.id, chat.title) for chat in chats] == [("a", "Bees"), ("b", "")]
        assert skipped and not faults(skipped)


@pytest.mark.parametrize(
    "pack",
    [
        lambda data: zipped({"conversations.json": data}),
        lambda data: zipped({"a/inner.zip": zipped({"b\\conversations.json": data})}),
        lambda data: zipped({"conversations.json.gz": gzip.compress(data)}),
        lambda data: tarred("Takeout/chats.json", data),
        gzip.compress,
        lzma.compress,
    ],
)
def test_packaging_does_not_decide_the_format(imported, pack):
    [chat] = imported(pack(json.dumps([claude_ai()]).encode()), "chatgpt-export.bin")
    assert chat.source == "claude-ai"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("\ufeff \n", "empty"),
        ("[]", "no conversations"),
        ('{"colour": "red"}', "unknown format"),
        ('```json\n[{"mapping": {}}]\n```', "code fence"),
        ("[1, 2]", "unknown format"),
        (b"\x89PNG\0\xff\xfe", "unknown format"),
        (json.dumps([chatgpt()])[:60], "line 1: truncated"),
        ('[\n{"mapping": nonsense}]', "line 2: not valid JSON"),
        (zipped({"conversations.json": [chatgpt()]})[:-30], "truncated or damaged zip"),
        (b"\x28\xb5\x2f\xfd data", "Zstandard"),
        ("[" * 100_000, "nested too deeply"),
        ('{"messages": ' + "1" * 10_000 + "}", "number is too long"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_bad_file_gives_one_line_and_spares_its_neighbours(tmp_path, content, cause):
    bad, good = write(tmp_path / "bad.json", content), write(tmp_path / "good.json", [chatgpt()])
    for paths in ([bad, good], [tmp_path]):
        chats, [skipped] = read(*paths)
        assert (len(chats), skipped.input, skipped.unreadable) == (1, str(bad), True)
        assert cause in skipped.cause and "\n" not in skipped.cause


def test_nothing_to_read_is_a_fault(tmp_path):
    write(tmp_path / "notes/README.md", "# Notes")
    paths = [tmp_path / "missing", tmp_path / "notes", write(tmp_path / "x.zip", zipped({"a.json": {"a": 1}}))]
    _, skipped = read(*paths, write(tmp_path / "user.json", {"id": 1}))
    assert [item.input for item in faults(skipped)] == [*map(str, paths), str(tmp_path / "user.json")]


def test_notes_beside_an_export_are_only_counted(tmp_path):
    write(tmp_path / "chats.json", [chatgpt()])
    notes = write(tmp_path / "README.md", "# Notes")
    _, [skipped] = read(tmp_path)
    assert (skipped.input, skipped.unreadable) == (str(notes), False)


def test_a_wiki_inside_the_folder_is_not_imported(tmp_path):
    write(tmp_path / "chats.json", [chatgpt()])
    write(tmp_path / "wiki/pkmwiki.yaml", "format: 1")
    write(tmp_path / "wiki/content/conversations/a.md", TEXTS["markdown"])
    assert [chat.source for chat in read(tmp_path)[0]] == ["chatgpt"]


MANY = [chatgpt(f"c{number}") for number in range(3)]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(MANY)[:-40],
        json.dumps({"conversations": MANY})[:-40],
        lines(*MANY)[:-40],
        gzip.compress(json.dumps(MANY).encode(), compresslevel=0)[:-60],
        zipped({"conversations.json": json.dumps(MANY)[:-40]}),
    ],
    ids=["array", "wrapper", "lines", "gzip", "zip"],
)
def test_conversations_before_a_cut_come_through(tmp_path, content):
    chats, [skipped] = read(write(tmp_path / "x", content))
    assert [chat.id for chat in chats] == ["c0", "c1"]
    assert skipped.unreadable and "truncated" in skipped.cause


@pytest.mark.parametrize("length", range(1, 60, 3))
@pytest.mark.parametrize("place", [0, 1])
def test_a_damaged_line_costs_only_itself(tmp_path, length, place):
    rows = [json.dumps(plain(id="a")), json.dumps(plain(id="b"))]
    rows.insert(place, json.dumps(plain(id="cut"))[:length])
    chats, [skipped] = read(write(tmp_path / "x", "\n".join(rows)))
    assert [chat.id for chat in chats] == ["a", "b"]
    assert skipped.unreadable and skipped.cause.startswith(f"line {place + 1}: not valid JSON")


@pytest.mark.parametrize("source", ["claude-code", "codex"])
@pytest.mark.parametrize("tail", [b"{", b'{"a": tr', b'{"a": "Malm\xc3', b'{"a": "\\u00', b'{"a": {"b": [1]}'])
def test_a_log_that_is_still_being_written(tmp_path, source, tail):
    [chat], [skipped] = read(write(tmp_path / "x", CHATS[source].encode() + tail))
    assert len(chat.messages) == 2
    assert (skipped.cause, skipped.unreadable) == ("last line still being written", False)


def test_a_very_long_line(imported):
    text = "a," * 2_500_000
    assert imported([chatgpt(), chatgpt("b", title=text), chatgpt("c")])[1].title == text.strip()


@pytest.mark.parametrize(
    "spelling",
    [
        EPOCH,
        EPOCH + 0.5,
        EPOCH * 1000,
        str(EPOCH * 1_000_000),
        "2026-03-14T10:12:00.123456789+01:00",
        "2026-03-14 09:12",
        "2026-03-14 09:12:00 UTC",
        "2026-03-14 04:12:00 -0500",
        "20260314T091200Z",
        "20260314091200",
        "2026/3/14 9:12",
        "14.03.2026 09:12",
        "3/14/2026 9:12:00 AM",
        "14/03/26, 09:12",
        "14-Mar-2026 09:12",
        "March 14th, 2026 at 9:12 am",
        "Sat, 14 Mar 2026 09:12:00 GMT",
        "Sat Mar 14 09:12:00 2026",
        "Sat Mar 14 2026 10:12:00 GMT+0100 (Central European Time)",
        "2026年3月14日 09:12",
        f"/Date({EPOCH}000)/",
    ],
)
def test_spellings_of_a_time(imported, spelling):
    assert imported(plain(created_at=spelling))[0].started_at == AT


@pytest.mark.parametrize("spelling", ["03/04/2026", "2026-02-30", "soon", 7, -5, 1e99, [1], "14 Mar 2026 9:12 IST"])
def test_a_doubtful_time_is_reported_and_not_guessed(tmp_path, spelling):
    [chat], [skipped] = read(write(tmp_path / "x", plain(created_at=spelling)))
    assert chat.started_at is None and skipped.cause.startswith("date left out")


def nested(depth):
    data = json.dumps([chatgpt()])
    for _ in range(depth):
        data = zipped({"inner": data})
    return data


def bzipped():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("conversations.json", "[]")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"a.json": b" " * 9_000_000}), "times its size"),
        (lambda: gzip.compress(b" " * 9_000_000), "times its size"),
        (lambda: nested(limits.ARCHIVE_DEPTH + 1), "nested more than"),
        (bzipped, "not supported"),
        (lambda: plain("a" * 3_000_000), "over the limit"),
        (lambda: plain(padding=[[]] * 100_000), "over the limit"),
        (lambda: WHATSAPP * 30_000, "over the limit"),
        (lambda: WHATSAPP + "\n" * 200_000, "over the limit"),
        (lambda: lines(plain()) + "{x\n" * 500, "gave up"),
    ],
)
def test_limits(tmp_path, monkeypatch, make, cause):
    monkeypatch.setattr(limits, "EXPANSION_ALLOWANCE", limits.MEGABYTE)
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", limits.MEGABYTE)
    monkeypatch.setattr(limits, "RECORD_VALUES", 100_000)
    _, [skipped] = read(write(tmp_path / "x", make()))
    assert skipped.unreadable and cause in skipped.cause


def test_a_file_may_be_far_larger_than_a_record(imported, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", limits.MEGABYTE)
    assert len(imported({"conversations": [plain(SAID * 5000, id=str(n)) for n in range(40)]})) == 40
    assert len(imported(nested(limits.ARCHIVE_DEPTH))) == 1


def test_discovery(made_up_home):
    home = made_up_home
    assert find_exports(home) == []
    log = write(home / ".claude/projects/hive/s1.jsonl", CHATS["claude-code"])
    write(home / ".codex/sessions/2026/03/rollout-1.jsonl", CHATS["codex"])
    write(home / ".gemini/tmp/ab12/chats/session-1.json", CHATS["gemini-cli"])
    write(home / "Downloads/9f3b.zip", zipped(CHATGPT_EXPORT))
    write(home / "Downloads/data/conversations.json", [claude_ai()])
    write(home / "Downloads/photos.zip", zipped({"a.png": b"x", "b.json": {}}))
    write(home / "Downloads/broken.zip", b"PK\x03\x04")
    write(home / "Documents/notes.md", "# Notes")
    found = find_exports(home)
    assert [(item.path.relative_to(home).as_posix(), item.format) for item in found] == [
        (".claude/projects", "claude-code"),
        (".codex/sessions", "codex"),
        (".gemini/tmp/ab12/chats", "gemini-cli"),
        ("Downloads/9f3b.zip", "chatgpt"),
        ("Downloads/data", "claude-ai"),
    ]
    assert found[0].size == log.stat().st_size


@pytest.mark.parametrize("level", [1, 9])
def test_bzip2_at_any_level(imported, level):
    [chat] = imported(bz2.compress(json.dumps([chatgpt()]).encode(), level))
    assert chat.id == "c1"


def test_discovery_offers_compressed_and_ai_studio_downloads_but_no_contract(tmp_path):
    write(tmp_path / "Downloads/chats.json.gz", gzip.compress(json.dumps([chatgpt()]).encode()))
    write(tmp_path / "Downloads/Google AI Studio/Bees", CHATS["ai-studio"])
    write(tmp_path / "Documents/lease.md", "Rent is due monthly.\n§\nNo pets.")
    assert {found.format for found in find_exports(tmp_path)} == {"chatgpt", "ai-studio"}
