"""A small change settles and writes only what it can reach. That must give what a full replay does, byte for byte."""

import random
import shutil
from contextlib import suppress

import pytest
from support import DEPLOY, change, chat, clone, contents, page, reply, take, tool_run

from pkmwiki import Wiki
from pkmwiki.actions.topics import filing
from pkmwiki.errors import PkmwikiError
from pkmwiki.reasoning import lifecycle
from pkmwiki.reasoning.supersession import live
from pkmwiki.store.catalog import Catalog
from pkmwiki.store.pages import entity_page
from pkmwiki.text import claim_id

WORDS = {
    "who": ["Sam", "Sam", "Sam Okoro", "Priya", "Priya Raman", "Mira", "Max", "Teodor"],
    "role": ["sister", "brother", "friend", "colleague", "manager", "older sister", "mom", "mother", "dog", "cat"],
    "town": ["Ghent", "Turku", "Lisbon", "New York"],
    "firm": ["Nordwind", "Max", "Acme Bank", "Git Hub", "GitHub"],
    "thing": ["bike", "green bike", "kayak", "camera"],
    "tool": ["Slack", "Discord", "Postgres", "Redis"],
    "number": ["12", "80", "5432"],
}
SENTENCES = [
    "My {role} {who} lives in {town}.",
    "My {role} {who} works at {firm}.",
    "My {role} is a nurse.",
    "My {role} moved to {town}.",
    "Both my {role}s live in {town}.",
    "{who} works at {firm}.",
    "Im 9. My {role} {who} lives in {town}.",
    "{who} loves my {thing}.",
    "My name is {who}.",
    "I live in {town}.",
    "I moved to {town}.",
    "I work at {firm}.",
    "I no longer work at {firm}.",
    "I bought a {thing} for ${number}.",
    "I sold my {thing}.",
    "My budget for the {thing} is ${number}.",
    "We use {tool} for team chat.",
    "Actually, we switched from Slack to {tool}.",
    "Our Orca server listens on port {number}.",
    "{firm} is part of Nordwind.",
    "Acme Bank is part of {firm}.",
]
REDEPLOY = chat("again", "08-01", "deploy the api to staging", *tool_run("docker push api"), reply("Done."))


class Life:
    """Things that may happen to a wiki, chosen by chance."""

    def __init__(self, wiki, seed):
        self.wiki, self.chance, self.chats = wiki, random.Random(seed), []

    def sentence(self):
        words = {name: self.chance.choice(choices) for name, choices in WORDS.items()}
        return self.chance.choice(SENTENCES).format(**words)

    def chat(self):
        pick = self.chance.randint
        texts = [{"role": "user", "content": self.sentence()} for _ in range(pick(1, 3))]
        texts[0] |= {"name": "Mira"} if pick(0, 9) == 0 else {}
        subject = self.chance.choice(["Postgres", "Redis", "sourdough starter"])
        texts += [f"How do I keep a {subject} healthy? My {subject} is slow.", reply(f"Check the {subject} daily.")]
        made = chat(f"c{pick(0, 40)}", f"0{pick(1, 4)}-{pick(10, 28)}", *texts, title=f"Slow {subject} {pick(0, 3)}")
        self.chats.append(made | {"updated_at": f"2025-12-{pick(10, 28)}T00:00:00Z"})
        return self.chats[-1]

    def one(self, kind):
        return self.chance.choice(self.wiki.list(kind))

    def file(self, pattern):
        return self.chance.choice(sorted(self.wiki.root.glob(f"content/{pattern}/**/*.md")))

    def import_chat(self):
        take(self.wiki, self.chat())

    def grow_chat(self):
        grown = self.chance.choice(self.chats)
        grown["messages"].append({"role": "user", "content": self.sentence()})
        take(self.wiki, grown | {"updated_at": "2025-12-29T00:00:00Z"})

    def import_procedure(self):
        take(self.wiki, self.chance.choice([DEPLOY, REDEPLOY]))

    def remember(self):
        self.wiki.remember(self.sentence())

    def correct(self):
        self.wiki.correct(self.one("claims")["id"], self.sentence())

    def retract(self):
        self.wiki.retract(self.one("claims")["id"])

    def merge(self):
        self.wiki.merge(self.one("entities")["id"], self.one("entities")["id"])

    def split(self):
        claim = self.one("claims")
        self.wiki.split(claim["entities"][-1], [claim["id"]], name=self.chance.choice(WORDS["who"]))

    def rename(self):
        entity = self.one("entities")
        typed = self.chance.choice([f"name: {self.chance.choice(WORDS['who'])}\n", "type: organization\n"])
        path, key = page(self.wiki, entity["id"]), typed.partition(" ")[0]
        change(path, next(line for line in path.read_text("utf-8").splitlines(True) if line.startswith(key)), typed)

    def add_bullet(self):
        change(self.file("entities"), "\n<!-- pkmwiki:end", f"\n- {self.sentence()}\n\n<!-- pkmwiki:end")

    def delete_page(self):
        self.file(self.chance.choice(["claims", "entities"])).unlink()

    def move_page(self):
        path = self.file("[cep]*")
        path.rename(path.parent / f"moved-{path.name}")

    def mark_private(self):
        path = self.file("conversations")
        if "\nvisibility:" not in path.read_text("utf-8"):
            change(path, "---\n", "---\nvisibility: private\n")

    def undo(self):
        self.wiki.undo()


EVENTS = [*[Life.import_chat] * 6, Life.remember, Life.remember, Life.import_procedure, Life.correct, Life.retract]
EVENTS += [Life.merge, Life.split, Life.rename, Life.add_bullet, Life.delete_page, Life.move_page, Life.undo]
EVENTS += [Life.mark_private, Life.grow_chat, Life.grow_chat]


@pytest.mark.parametrize("seed", range(3))
def test_small_changes_give_what_a_full_replay_does(empty, monkeypatch, seed):
    monkeypatch.setattr(entity_page, "MOST_ON_ONE_PAGE", 8)
    monkeypatch.setattr(entity_page, "MOST_IN_ONE_PART", 4)
    for module in (lifecycle, live) if seed == 0 else ():
        monkeypatch.setattr(module, "REACH", 2)  # so that claims crowd each other out
    life = Life(empty, seed)
    take(empty, *(life.chat() for _ in range(10)))
    for _ in range(20):
        event = life.chance.choice(EVENTS)
        with suppress(PkmwikiError):
            event(life)
        empty.consolidate(confirm_deletions=True)
        replayed = clone(empty)  # which has no catalog to build on
        replayed.consolidate()
        assert contents(replayed) == contents(empty), event.__name__
        shutil.rmtree(replayed.root)


def pages_loaded(folder, monkeypatch, chats, act):
    wiki, loaded = Wiki(folder / f"wiki-{chats}"), []
    names = [f"Zor{first}{second}ka" for first in "bdfglmnp" for second in "aeiou"][:chats]
    others = (chat(name, "01-10", f"{name} Vale works at {name}soft.") for name in names)
    take(wiki, chat("home", "02-10", "I live in Turku.", "My sister Mira lives in Lisbon."), *others)
    unpack = Catalog.unpack
    with monkeypatch.context() as patch:
        patch.setattr(filing, "_OLDER_CHATS", 1)  # filing compares a new chat with a fixed number of others
        patch.setattr(Catalog, "unpack", lambda self, data: loaded.append(data) or unpack(self, data))
        act(wiki)
    return len(loaded)


def add_a_bullet(wiki):
    change(wiki.root / "content/entities/mira.md", "\n<!-- pkmwiki:end", "\n- Plays the oboe\n\n<!-- pkmwiki:end")
    assert wiki.consolidate()["edits"]["counts"]["claims_added"] == 1


CHANGES = {
    "remember": lambda wiki: wiki.remember("My sister Mira moved to Oslo."),
    "new chat": lambda wiki: take(wiki, chat("new", "09-10", "I moved to Ghent.")),
    "old chat": lambda wiki: take(wiki, chat("old", "01-02", "I live in Oslo.")),
    "correction": lambda wiki: wiki.correct(claim_id("I live in Turku.", "user"), "I live in Tartu."),
    "hand edit": add_a_bullet,
}


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_loads_no_more_pages_in_a_larger_wiki(tmp_path, monkeypatch, name):
    small, large = (pages_loaded(tmp_path, monkeypatch, chats, CHANGES[name]) for chats in (2, 40))
    assert 0 < small == large


def test_a_grown_chat_settles_only_what_its_new_messages_reach(empty, monkeypatch):
    said = ["I live in Turku.", "My sister Mira lives in Lisbon.", "I work at Nordwind."]
    take(empty, chat("home", "02-10", *said))
    settle, settled = lifecycle.settle, []
    monkeypatch.setattr(lifecycle, "settle", lambda claims, *more: settled.extend(claims) or settle(claims, *more))
    take(empty, chat("home", "02-10", *said, "I moved to Ghent."))
    assert {claim.text for claim in settled} == {"I live in Turku.", "I moved to Ghent."}


def test_a_mark_of_maybe_outdated_does_not_chain_claims_together(empty, monkeypatch):
    said = ["I take 20 mg of sertraline.", "I take 40 mg of iron.", "I'm on 60 mg now.", "I take 5 mg of zinc."]
    take(empty, *(chat(f"c{n}", f"02-1{n}", text) for n, text in enumerate(said)))
    marked = {claim["text"] for claim in empty.list("claims") if claim["outdated_by"]}
    assert marked == set(said[:2])
    settle, settled = lifecycle.settle, []
    with monkeypatch.context() as patch:
        patch.setattr(lifecycle, "settle", lambda claims, *more: settled.extend(claims) or settle(claims, *more))
        take(empty, chat("later", "03-01", "I take 10 mg of zinc."))
    assert {claim.text for claim in settled} == {said[3], "I take 10 mg of zinc."}
    take(empty, chat("between", "02-11", "I stopped taking sertraline."))
    assert {claim["text"] for claim in empty.list("claims") if claim["outdated_by"]} == {said[1]}


@pytest.mark.parametrize("start", [0, 0.5])
def test_a_damaged_catalog_is_made_again(wiki, start):
    claims, path = wiki.list("claims"), wiki.root / ".pkmwiki/cache/catalog.sqlite"
    size = path.stat().st_size
    with path.open("r+b") as file:
        file.seek(int(size * start))
        file.write(bytes(size // 2))
    assert wiki.list("claims") == claims
    assert wiki.remember("I own a kayak.")["status"] == "PERSISTED"
