"""Whatever happens to topics, a small change must leave what a clone, which replays everything, would write."""

import random
import shutil
from contextlib import suppress

import pytest
from support import chat, clone, contents, errors, page, take
from topics.histories import ENGLISH, chats, more

from pkmwiki.errors import PkmwikiError


def happen(wiki, chance):
    topics, held = wiki.list("topics"), wiki.list("conversations")
    one, other = (chance.choice(topics or wiki.list("entities"))["id"] for _ in range(2))
    some_chat, name = chance.choice(held)["id"], chance.choice(["Bread", "Django", "Web work"])

    def set_key(target, key, value):
        path = page(wiki, target)
        front, mark, rest = path.read_text("utf-8").partition("\n---\n")
        lines = [line for line in front.split("\n") if not line.startswith(f"{key}:")]
        path.write_text("\n".join([*lines, f"{key}: {value}"]) + mark + rest, "utf-8")

    events = {
        "import": lambda: take(wiki, more(chance.choice(["Django", "Sourdough"]), chance.randint(4, 20))),
        "claim": lambda: take(wiki, chat(name, "02-01", f"I have a project called {name}.")),
        "merge": lambda: wiki.merge(one, other),
        "split": lambda: wiki.split(one, [some_chat], name=name),
        "rename": lambda: set_key(one, "name", name),
        "delete": lambda: page(wiki, one).unlink(),
        "move": lambda: set_key(some_chat, "topics", f"[{name}]"),
        "hide": lambda: set_key(some_chat, "visibility", "private"),
        "forget": lambda: wiki.forget(some_chat),
        "undo": wiki.undo,
    }
    event = chance.choice(sorted(events))
    with suppress(PkmwikiError):
        events[event]()
    return event


@pytest.mark.parametrize("seed", range(2))
def test_a_clone_agrees_after_any_changes(empty, seed):
    chance, events = random.Random(seed), []
    take(empty, *chats(ENGLISH)[3:])
    take(empty, *chats(ENGLISH))
    for _ in range(12):
        events.append(happen(empty, chance))
        empty.consolidate()
        replayed = clone(empty)
        replayed.consolidate()
        assert contents(replayed) == contents(empty), events
        assert errors(empty) == [], events
        shutil.rmtree(replayed.root)
