"""Days are the speaker's own, whatever machine opens the wiki. Every chat is made up."""

import os
import subprocess
import sys

import pytest
from support import REPOSITORY, change, cli, clone, contents, page, take

from pkmwiki import Wiki

EVENING = "2026-03-10T19:30:00-07:00"
SAME_IN_UTC = "2026-03-11T02:30:00Z"


def dentist(at):
    message = {"id": "m", "role": "user", "content": "My dentist appointment is tomorrow.", "created_at": at}
    return {"id": "dentist", "title": "Dentist", "created_at": at, "messages": [message]}


def wiki_in(tmp_path, zone):
    wiki = Wiki(tmp_path / "wiki")
    wiki.consolidate()
    change(wiki.root / "pkmwiki.yaml", "timezone: UTC\n", f"timezone: {zone}\n" if zone else "")
    return wiki


@pytest.mark.parametrize(
    ("at", "zone", "said_on", "tomorrow"),
    [
        (EVENING, "Asia/Tokyo", "2026-03-10", "2026-03-11"),
        (SAME_IN_UTC, "America/Los_Angeles", "2026-03-10", "2026-03-11"),
        (SAME_IN_UTC, "", "2026-03-11", "2026-03-12"),
        ("2026-03-11 02:30", "America/Los_Angeles", "2026-03-11", "2026-03-12"),
    ],
)
def test_the_day_is_the_speakers(tmp_path, at, zone, said_on, tomorrow):
    wiki = wiki_in(tmp_path, zone)
    take(wiki, dentist(at))
    copy = clone(wiki)
    copy.reset()
    assert contents(copy) == contents(wiki)
    for one in (wiki, copy):
        (claim,) = one.list("claims")
        assert (tomorrow in claim["text"], claim["said_at"]) == (True, SAME_IN_UTC)
        assert said_on in cli(one, "list", "claims").output
        assert said_on in one.list("conversations")[0]["path"]
        assert f"· {said_on} " in page(one, "conversation/plain/dentist").read_text("utf-8")
        assert one.search("dentist", type="message", since=said_on, until=said_on)


def test_an_offset_does_not_make_a_stored_chat_new(tmp_path):
    wiki = wiki_in(tmp_path, "")
    take(wiki, dentist(SAME_IN_UTC))
    before = contents(wiki)
    assert not take(wiki, dentist(EVENING))["counts"]
    assert contents(wiki) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows takes its zone from the registry")
def test_a_new_wiki_saves_the_machines_zone(tmp_path):
    command = [sys.executable, "-m", "pkmwiki", "--wiki", tmp_path / "wiki", "init"]
    subprocess.run(command, cwd=REPOSITORY, env=os.environ | {"TZ": "Europe/Oslo"}, check=True, capture_output=True)
    assert "timezone: Europe/Oslo\n" in (tmp_path / "wiki/pkmwiki.yaml").read_text("utf-8")


def test_an_unknown_zone_is_named(tmp_path):
    assert "unknown time zone `Mars/Base`" in cli(wiki_in(tmp_path, "Mars/Base"), "status", code=1).output
