"""However a file under `content/` is mangled, commands report it or go on. None ends in a traceback."""

import random
from contextlib import suppress

import pytest
from support import GHENT, append, chat, clone, page, take

from pkmwiki import PkmwikiError

JUNK = ["", "[]", "{}", "null", "7", "[[a]]", "{a: b}", "../..", "entity/", "claim/x", "'", "\t", "\x00", "---", "- x"]
SEEDS = 6


def mangled(text, chance):
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    line, cut = lines[at], chance.randrange(len(lines[at]) + 1)
    quoted = chance.choice(['""', "[]", "{}", "null", "7", "[7]", '[["a"]]', '"x"']) + "," * line.endswith(",")
    lines[at : at + 1] = chance.choice(
        [
            [],
            [line, line],
            [line[:cut]],
            [line[:cut] + chance.choice(JUNK) + line[cut:]],
            *[[f"{line.partition(':')[0]}: {quoted if text[0] == '{' else chance.choice(JUNK)}"]] * 4,
        ]
    )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_traceback_and_no_lost_text(wiki, seed):
    chance = random.Random(seed)
    wiki.correct("genmaicha", "My favorite tea is sencha.")
    wiki.merge("Lisbon", "entity/turku")
    wiki.retract("port 5432")
    append(page(wiki, "Mira"), "Words of my own.\n")
    for attempt in range(8):
        copy = clone(wiki, f"copy-{attempt}")
        files = sorted(path for path in (copy.root / "content").rglob("*") if path.is_file() and path.stem != "mira")
        for path in chance.sample(files, 4):
            path.write_text(mangled(path.read_text("utf-8"), chance), "utf-8")
        for command in (
            copy.check,
            lambda copy=copy: take(copy, GHENT, chat("turku", "03-01", "I live in Turku.", "ok", "thanks")),
            lambda copy=copy: (copy.search("tea"), copy.log(), copy.context("tea"), copy.why("I moved")),
            copy.check,
            copy.reset,
        ):
            with suppress(PkmwikiError):
                command()
        assert any("Words of my own." in path.read_text("utf-8") for path in copy.root.glob("content/**/*.md"))


def test_a_damaged_message_marker_stops_nothing_and_can_be_restored(wiki):
    path = page(wiki, "Chat turku")
    before = path.read_text()
    path.write_text(before.replace('"role":"assistant"', '"role":assistant'))
    assert wiki.search("genmaicha")
    assert wiki.build()["pages"]
    (problem,) = wiki.check()
    assert '"role":assistant' in path.read_text().splitlines()[problem["line"] - 1]
    wiki.restore(problem["path"])
    assert path.read_text() == before


def test_a_new_page_that_does_not_parse_is_not_indexed(wiki):
    (wiki.root / "content/playbooks/typed.md").write_text("---\ntitle: Plan: B\n---\n1. Run it\n")
    for name in ("first", "second"):
        take(wiki, chat(name, "08-01", "I own a canoe."))
        assert wiki.search("canoe")
