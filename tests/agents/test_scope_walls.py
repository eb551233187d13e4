"""Each scope holds words that no other has. Whatever a reader asks, only the words of its own scopes come back."""

import json
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from pkmwiki import PkmwikiError, RefusedError, Wiki

SECRETS = {
    "user": "Umbrovik",
    "project:tides": "Plonquist",
    "project:bees": "Brazzleton",
    "chat:one": "Chervanek",
    "agent:ada": "Agnorelli",
    "peer:kim": "Kivistola",
    "peer:lou": "Lorrimund",
    "private:diary": "Dravenport",
}
READERS = [
    ["user"],
    ["project:tides"],
    ["project:bees", "chat:one"],
    ["agent:ada"],
    ["peer:kim"],
    ["peer:lou", "agent:ada"],
    ["peer:kim", "user"],
    ["peer:kim", "project:tides"],
    ["private:diary"],
]


def seen_by(reader):
    is_outsider = any(scope.startswith(("peer:", "private:")) for scope in reader)
    return {*reader, *([] if is_outsider else ["user"])}


@dataclass
class Crowd:
    root: Path
    names: list = field(repr=False)  # every way to ask for a page of any scope


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    """The scopes speak of the same people and places, so that identity, supersession and inference could cross."""
    root = tmp_path_factory.mktemp("crowded")
    for number, (scope, word) in enumerate(SECRETS.items()):
        facts = f"My sister Mira {word} lives in Lisbon. Mira works at {word} Labs. I live in {word}. I use Docker."
        facts += f" Mira is married to Teo {word}. My friend Sam plays chess."
        Wiki(root, scopes=[scope]).remember(facts)
        if scope.startswith("agent:"):
            continue
        scopes = {scope} if scope.startswith(("chat:", "private:")) else {scope, f"chat:{number}"}
        saves = {"user": "everywhere", "project": "project"}.get(scope.partition(":")[0], "chat")
        chat = Wiki(root, scopes=scopes).live(policy="auto", save_scope=saves)
        chat.append([{"role": "user", "content": f"I moved to {word}ville. My friend Sam {word} uses Docker."}])
        chat.close()
        if not scope.startswith("private:"):
            note = root / "content" / "notes" / word / "identity.md"
            note.parent.mkdir()
            note.write_text(f"---\nscope: '{scope}'\n---\n# Mira and {word}\nSpeak like {word}.\n")
    owner = Wiki(root)
    owner.remember("My colleague Ned plays golf. My boss Edmund Umbrovik lives in Bath.")
    owner.merge("Ned", "Edmund Umbrovik")
    rows = [row for what in ("claims", "entities", "conversations", "notes") for row in owner.list(what)]
    names = [name for row in rows for name in (row["id"], row["path"], row["id"].rpartition("-")[2])]
    names += [f"conversation/live/{row['id']}#live-1" for row in owner.list("conversations")]
    return Crowd(
        root, sorted({*names, *SECRETS.values(), "Mira", "Sam", "me", "Lisbon", "Docker", "live in", "Umbrovic"})
    )


def attempt(read):
    try:
        return json.dumps(read(), ensure_ascii=False)
    except PkmwikiError as error:
        return str(error)


def leaked(reader, output, asked=""):
    """A reader's own question may come back to it in an error."""
    text = output.replace(repr(asked), "").casefold()
    return [scope for scope, word in SECRETS.items() if scope not in seen_by(reader) and word.casefold() in text]


@settings(max_examples=30, phases=[Phase.generate])
@given(reader=st.sampled_from(READERS), data=st.data())
def test_no_question_returns_another_scopes_text(crowded, reader, data):
    root, names = crowded.root, crowded.names
    wiki, name = Wiki(root, scopes=reader), data.draw(st.sampled_from(names) | st.sampled_from(["Mira", "ned", "me"]))
    reads = {
        "search": lambda: wiki.search(name, history=True, limit=50),
        "search as of": lambda: wiki.search(name, as_of="2999-01-01", type="entity"),
        "read": lambda: wiki.read(name),
        "why": lambda: wiki.why(name),
        "log": lambda: wiki.log(name),
        "cite": lambda: wiki.cite(name),
        "context": lambda: wiki.context(name, budget=9000),
    }
    assert {path: found for path, read in reads.items() if (found := leaked(reader, attempt(read), name))} == {}


@pytest.mark.parametrize("reader", READERS, ids="+".join)
def test_no_listing_returns_another_scopes_text(crowded, tmp_path, reader):
    wiki = Wiki(crowded.root, scopes=reader)
    outputs = {what: json.dumps(wiki.list(what)) for what in ("claims", "entities", "conversations", "notes")}
    outputs |= {form: wiki.export(form)["text"] for form in ("json", "graphml")}
    outputs |= {"log": json.dumps(wiki.log()), "context": wiki.context(budget=9000)["text"]}
    wiki.export("memory", tmp_path)
    outputs["memory"] = "".join(path.read_text("utf-8") for path in tmp_path.glob("*.md"))
    outputs["redirect"] = attempt(lambda: wiki.read("entity/ned"))
    outputs["pages"] = json.dumps([wiki.read(row["id"]) for row in wiki.list("entities") + wiki.list("claims")[::4]])
    if not any(scope.startswith(("chat:", "private:")) for scope in reader):
        outputs["unread"] = json.dumps(Wiki(crowded.root, scopes=[*reader, "chat:new"]).live().unread())
    assert {path: found for path, text in outputs.items() if (found := leaked(reader, text))} == {}
    for path in ("claims", "json", "graphml", "context", "memory", "log"):
        assert all(SECRETS[scope] in outputs[path] for scope in seen_by(reader)), path


def test_the_owner_sees_all_but_private_chats_and_recalls_only_their_own(crowded):
    owner = Wiki(crowded.root)
    assert [scope for scope, word in SECRETS.items() if word not in owner.export("json")["text"]] == ["private:diary"]
    assert leaked(["user"], owner.context("Mira", budget=9000)["text"]) == []


def test_a_scoped_reader_can_do_nothing_else(within):
    wiki = within("project:tides")
    for act in (wiki.consolidate, wiki.review, wiki.status, wiki.check, wiki.build, lambda: wiki.promote("x")):
        with pytest.raises(RefusedError, match="only the owner"):
            act()


@pytest.mark.parametrize("scopes", [["tides"], ["peer:"], ["peer:a", "peer:b"], ["private:a", "user"], ["chat:a\nb"]])
def test_a_scope_that_makes_no_sense_is_an_error(within, scopes):
    with pytest.raises(PkmwikiError, match="scope"):
        within(*scopes).list("claims")


def test_the_command_line_reads_and_remembers_as_a_scope(cli):
    assert cli("remember", "--scope", "peer:kim", "I keep bees.").exit_code == 0
    for command in (["search", "bees"], ["list", "claims"], ["why", "bees"], ["read", "bees"], ["log"], ["context"]):
        assert "I keep bees." in cli(*command, "--scope", "peer:kim").stdout
        assert "I keep bees." not in cli(*command, "--scope", "peer:lou").output


def test_a_peers_fact_becomes_the_owners_only_by_promote(wiki, within, cli):
    wiki.remember("I live in Turku.")
    within("peer:Kim").remember("I live in Oslo.")

    def owners():
        return sorted(claim["text"] for claim in within("user").list("claims", status="current"))

    assert owners() == ["I live in Turku."]
    assert [cli("promote", "peer:Kim").exit_code for _ in range(2)] == [0, 0]
    wiki.reset()
    assert owners() == ["I live in Turku.", "Kim lives in Oslo."]
    wiki.promote("I live in Oslo", as_me=True)
    assert owners() == ["I live in Oslo.", "Kim lives in Oslo."]
    assert [claim["status"] for claim in within("peer:Kim").list("claims")] == ["current"]


def test_a_promoted_project_fact_stands_once(wiki, within):
    within("project:tides").remember("I prefer tabs.")
    wiki.promote("tabs")
    assert [claim["scope"] for claim in wiki.list("claims", status="current")] == ["user"]
    with pytest.raises(RefusedError):
        wiki.promote("tabs")


def test_a_project_is_stored_in_the_wiki_and_not_in_its_folder(wiki, within, tmp_path):
    (folder := tmp_path / "tides").mkdir()
    assert within(project=folder).remember("The API runs on port 8080.")["claims"][0]["scope"] == "project:tides"
    assert list(folder.iterdir()) == []


@pytest.mark.skipif(not shutil.which("git"), reason="git is absent")
def test_git_never_sees_a_private_chat(wiki, within, files_holding):
    (wiki.root / ".gitignore").unlink()
    within("private:diary").remember("I grow quince.")
    subprocess.run(["git", "init", "-q"], cwd=wiki.root, check=True)
    listed = subprocess.run(["git", "status", "--porcelain", "-uall"], cwd=wiki.root, capture_output=True, text=True)
    assert (files_holding("quince") != [], ".pkmwiki" in listed.stdout) == (True, False)


def test_forget_reaches_private_chats(wiki, within, files_holding, cli):
    private = within("private:diary")
    wiki.remember("My friend Quillon Marsh lives in Bath.")
    private.remember("Quillon Marsh owes me money.")
    private.remember("I grow quince.")
    private.live().append([{"role": "user", "content": "Should I call Quillon Marsh?"}])
    wiki.forget("Quillon Marsh")
    assert files_holding("quillon") == []
    assert [claim["text"] for claim in private.list("claims")] == ["I grow quince."]
    assert cli("forget", "private:diary", "--yes").exit_code == 0
    assert files_holding("quince") == []
    assert private.list("claims") == []


def test_an_imported_session_does_not_pass_on_what_was_recalled_into_it(within, say):
    agent = within("agent:ada")
    agent.remember("The quince build needs a warm cache.")
    recalled = agent.context()["text"]
    say("Hello", *({"role": "tool", "content": text} for text in (f"{recalled} medlar", json.dumps([recalled]))))
    assert (within("user").search("quince"), len(within("user").search("medlar"))) == ([], 1)


def test_a_peers_people_are_not_the_owners(wiki, within):
    wiki.remember("My sister Mira lives in Lisbon.")
    within("peer:kim").remember("Mira works at Harborlight.")
    assert "Harborlight" not in wiki.read("entity/mira")["markdown"]


@pytest.mark.parametrize("command", [["search", "x"], ["remember", "I keep bees."], ["context"], ["mcp"], ["log"]])
@pytest.mark.parametrize("scopes", [["bad"], ["peer:"], ["peer:a", "peer:b"], ["private:a", "user"]])
def test_scopes_that_no_reader_can_have_are_wrong_usage(cli, command, scopes):
    result = cli(*command, *(f"--scope={scope}" for scope in scopes))
    assert (result.exit_code, "scope" in result.stderr) == (2, True)
