import json
import shutil
import sqlite3
import zlib

import pytest
from support import (
    DEPLOY,
    GHENT,
    REPOSITORY,
    SISTER,
    TURKU,
    append,
    chat,
    cli,
    clone,
    contents,
    errors,
    page,
    reply,
    statuses,
    take,
    tool_run,
)

from pkmwiki import RefusedError, Wiki

SECRET = chat(
    "secret",
    "02-01",
    "I prefer trains. My doctor is Zorvath Quillby. Any tips?",
    reply("Ask Dr Quillby, or book at ZORVATH's desk."),
    *tool_run("grep quillby_notes calendar.txt", "Zorvath Quillby, 9:00"),
    title="Seeing Zorvath Quillby",
)
ELSEWHERE = chat("elsewhere", "02-02", "what is the way to the clinic", reply("Zorvath Quillby works on Mill Lane."))


def traces(wiki, *words):
    """Where any of the words is: in a file's name or bytes, or in a compressed version in the journal."""
    files = contents(wiki, ".")
    with sqlite3.connect(wiki.root / ".pkmwiki/journal.sqlite") as journal:
        for number, row in enumerate(journal.execute("SELECT before, after FROM changes")):
            files[f"journal row {number}"] = b"".join(zlib.decompress(blob) for blob in row if blob)
    found = [name for name, data in files.items() for word in words if word.encode() in (name.encode() + data).lower()]
    hits = [hit for word in words for hit in wiki.search(word, history=True) if word in json.dumps(hit).lower()]
    return found + hits + [name for name in files if name.endswith(".zip")]


@pytest.mark.parametrize(
    ("target", "chats"),
    [("my doctor is", [SECRET]), ("Zorvath Quillby", [SECRET, ELSEWHERE]), ("secret", [SECRET])],
    ids=["claim", "entity", "conversation"],
)
def test_nothing_is_left_and_nothing_comes_back(wiki, target, chats):
    before = statuses(wiki)
    take(wiki, *chats)
    wiki.correct("prefer trains", "I prefer night trains.")
    wiki.reset()
    wiki.build()
    assert traces(wiki, "zorvath")
    assert "still hold it" in cli(wiki, "forget", target, "--yes").stderr
    assert traces(wiki, "zorvath", "quillby") == []
    wiki = clone(wiki)
    grown = [
        {**one, "messages": [*one["messages"], {"id": "new", "role": "user", "content": "thanks"}]} for one in chats
    ]
    for step in (lambda: take(wiki, *chats), lambda: take(wiki, *grown), wiki.reset):
        step()
        assert [trace for trace in traces(wiki, "zorvath", "quillby") if not str(trace).endswith(".zip")] == []
        assert (before | {"I prefer night trains.": "current"}).items() <= statuses(wiki).items()
        assert errors(wiki) == []


def test_a_transcript_shows_a_gap_and_keeps_the_rest(wiki):
    take(wiki, SECRET)
    wiki.forget("my doctor is")
    assert f"> I prefer trains. {'█' * 28}. Any tips?" in wiki.read("secret")["markdown"]


def test_forget_shows_what_will_go_and_asks(wiki):
    before = contents(wiki)
    refused = cli(wiki, "forget", "Mira", code=1)
    assert all(words in refused.stderr for words in ("My sister Mira lives in Lisbon.", "--yes"))
    assert contents(wiki) == before


def test_a_hand_edit_and_a_note_lose_the_words_too(wiki):
    wiki.correct("I live in Turku", "I live in Zorvath.")
    append(page(wiki, "entity/zorvath"), "Only about this town.\n")
    append(page(wiki, "Mira"), "She came to zorvath in May.\n")
    (wiki.root / "content/notes/zorvath trip.md").write_text("Pack for Zorvath: boots.\n")
    result = wiki.forget("entity/zorvath")
    assert len(result["own_text"]) == 3
    assert traces(wiki, "zorvath", "only about this town") == []
    assert "She came to ███████ in May." in wiki.read("Mira")["markdown"]
    assert wiki.search("boots")[0]["type"] == "note"


def test_a_claim_said_in_two_chats_outlives_one_of_them(wiki):
    take(wiki, chat("again", "03-09", "I live in Turku."))
    wiki.forget("Chat turku")
    assert [item["conversation"] for item in wiki.why("I live in Turku")["evidence"]] == ["again"]
    assert [item["cause"] for item in take(wiki, TURKU)["skipped"]] == ["forgotten"]


def test_forgetting_a_playbook(wiki):
    wiki.forget(wiki.list("playbooks")[0]["id"])
    take(wiki, DEPLOY)
    wiki.reset()
    assert wiki.list("playbooks") == []
    assert "helm upgrade" not in wiki.read("deploy")["markdown"]


def test_a_site_built_elsewhere_goes_too(wiki, tmp_path):
    wiki.build(tmp_path / "out")
    wiki.forget("genmaicha")
    assert not any(b"genmaicha" in path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file())


def test_what_is_forgotten_during_an_import_stays_out(wiki):
    grown = {**SISTER, "messages": [*SISTER["messages"], {"id": "new", "role": "user", "content": "I prefer trains."}]}
    done = []
    take(wiki, grown, GHENT, progress=lambda _: done or done.append(wiki.forget("genmaicha")))
    assert "I prefer trains." in statuses(wiki)
    assert traces(wiki, "genmaicha") == []


def test_the_owner_cannot_be_forgotten_and_a_forget_cannot_be_undone(wiki):
    with pytest.raises(RefusedError):
        wiki.forget("me")
    wiki.forget("genmaicha")
    with pytest.raises(RefusedError):
        wiki.undo()


def test_a_name_that_is_also_a_word_spares_the_word(wiki):
    take(wiki, chat("will", "01-01", "My friend Will lives in Oslo."))
    note = wiki.root / "content/notes/bank.md"
    note.write_text("I will ask Will.\n")
    (wiki.root / "content/notes/scan.txt").write_text("From Will", encoding="utf-16")
    assert "content/notes/scan.txt is left as it is" in cli(wiki, "forget", "Will", "--yes").stderr
    assert note.read_text() == "I will ask ████.\n"


def test_a_name_goes_in_every_spelling_and_longer_words_stay(wiki):
    arguments = "invite 'guests:\nZoë Martin'"
    take(
        wiki, chat("z", "01-01", "My friend Zoë Martin lives in Oslo."), chat("y", "01-02", "hi", *tool_run(arguments))
    )
    note = wiki.root / "content/notes/n.md"
    note.write_text("Zoe Martin, 汤姆Zoë Martin住, zoe_martin_notes; Zoë Martinez, Chloë Martin.\n", "utf-8")
    wiki.forget("Zoë Martin")
    gap = "█" * 10
    assert note.read_text("utf-8") == f"{gap}, 汤姆{gap}住, {gap}_notes; Zoë Martinez, Chloë Martin.\n"
    assert "Martin" not in wiki.read("Chat y")["markdown"]


def test_every_reply_to_a_forgotten_claim_loses_its_words(wiki):
    said = ["I have diabetes.", *tool_run("date"), reply("Noted that you have diabetes.")]
    take(wiki, chat("d", "01-01", *said))
    wiki.forget("I have diabetes")
    assert traces(wiki, "diabetes") == []


def test_other_aliases_outlive_a_forgotten_one(wiki):
    take(wiki, chat("b", "01-01", "I have a dog called Biscuit."))
    path = page(wiki, "Mira")
    path.write_text(path.read_text().replace("type: person", "type: person\naliases: [Tita, Biscuit Mum]"))
    wiki.forget("entity/biscuit")
    assert wiki.read("Mira")["aliases"] == ["Tita"]


def test_an_amount_goes_whole_from_the_reply_that_repeats_it(wiki):
    take(wiki, chat("pay", "02-01", "My salary is £42,000.", reply("On £42,000 you could ask for 1,000 more.")))
    wiki.forget(wiki.why("salary")["id"])
    assert "On £██████ you could ask for 1,000 more." in page(wiki, "pay").read_text("utf-8")


def held(wiki, words):
    return [path for path, data in contents(wiki, ".").items() if words.lower().encode() in data.lower()]


def test_a_first_name_goes_with_its_person_but_not_a_word_that_another_claim_uses(wiki):
    told = chat("told", "02-01", "My colleague Priya Green works at Tidewren.", "Green tea is my favorite drink.")
    take(wiki, told, chat("later", "02-02", "Can you draft a short update for Priya?"))
    assert wiki.forget("Priya Green")["still_in"] == []
    assert held(wiki, "priya") == []
    assert any("Green tea" in text for text in statuses(wiki))


def test_any_words_can_be_erased(wiki):
    said = chat(
        "words", "02-01", "The way in is Purple-Monkey dishwasher, ok?", reply("So purple monkey dishwasher it is.")
    )
    take(wiki, said)
    (wiki.root / "content/notes/door.md").write_text("purple monkey dishwasher opens it")
    (wiki.root / "content/notes/scan.txt").write_text("purple monkey dishwasher")
    result = json.loads(cli(wiki, "forget", "--text", "purple monkey dishwasher", "--yes", "--json").stdout)
    assert (len(result["gapped_transcripts"]), result["still_in"]) == (1, ["content/notes/scan.txt"])
    take(wiki, said | {"messages": [*said["messages"], {"id": "m9", "role": "user", "content": "bye"}]})
    assert held(wiki, "dishwasher") == ["content/notes/scan.txt"]
    assert errors(wiki) == []
    cli(wiki, "forget", "--yes", code=2)


@pytest.mark.parametrize("lost", [".pkmwiki/cache", ".pkmwiki"])
def test_a_site_outside_the_wiki_is_cleaned_or_named(wiki, lost):
    take(wiki, SECRET)
    site = wiki.root.parent / "public"
    wiki.build(site)
    shutil.rmtree(wiki.root / lost)
    result = wiki.forget("Zorvath Quillby")
    holds = any(b"Quillby" in path.read_bytes() for path in site.rglob("*.html"))
    assert (holds, result["still_in"]) == ((True, [str(site)]) if lost == ".pkmwiki" else (False, []))


def test_a_conflicted_copy_that_holds_the_words_is_named(wiki):
    take(wiki, SECRET)
    original = page(wiki, "secret")
    copy = shutil.copy(original, original.with_name(f"{original.stem} (conflicted copy).md"))
    result = wiki.forget("Zorvath Quillby")
    assert held(wiki, "Quillby") == result["still_in"] == [copy.relative_to(wiki.root).as_posix()][: copy.exists()]


def test_a_page_that_keeps_a_last_name_is_named(wiki):
    take(
        wiki,
        chat("told", "02-01", "My colleague Priya Raman works at Tidewren."),
        chat("ask", "02-02", "Who is Dr Raman?"),
    )
    assert wiki.forget("Priya Raman")["still_in"] == [wiki.read("Chat ask")["path"]]


@pytest.mark.parametrize(
    "address",
    [
        "https://example.com/in/zoranaquell",
        "https://drzoranaquellphoto.example.com",
        "https://example.com/?q=Zorana%20Quell",
        "https://example.com/?to=%2Fzorana-quell",
        "zoranaquell84@example.com",
    ],
)
def test_a_name_goes_from_an_address(empty, address):
    take(
        empty, chat("friend", "03-01", "My friend Zorana Quell lives in Oslo."), chat("link", "03-02", f"See {address}")
    )
    empty.forget("Zorana Quell")
    text = b"".join(contents(empty).values()).lower()
    assert b"zorana" not in text and b"quell" not in text and b"example.com" in text


def test_one_word_goes_from_a_host_name_but_not_from_a_longer_word(empty):
    take(empty, chat("link", "03-02", "See getlantern.example for Lantern, and mind the lanternfish."))
    empty.forget("lantern", text=True)
    assert "See get███████.example for ███████, and mind the lanternfish." in empty.read("link")["markdown"]


def test_a_dry_run_takes_in_no_edit_and_upgrades_no_wiki(tmp_path):
    old = Wiki(shutil.copytree(REPOSITORY / "tests/project/format-1/wiki", tmp_path / "wiki"))
    claim = next(claim for claim in old.list("claims") if claim["status"] == "current")
    (old.root / "content/claims/typed.md").write_text("My bike is green.\n")
    before = contents(old)
    assert claim["id"] in [one["id"] for one in old.forget(claim["id"], dry_run=True)["claims"]]
    assert [one["title"] for one in old.forget("green", text=True, dry_run=True)["claims"]] == ["My bike is green."]
    assert (contents(old), old.status()["format"]) == (before, 1)
