"""Seeded damage to every format. PKMWIKI_FUZZ_ROUNDS makes the run longer."""

import copy
import gzip
import json
import os
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from importers.made_up_exports import CHATS, WHATSAPP, lines, read, write, zipped

from pkmwiki.importers import dates, json_stream

ROUNDS = int(os.environ.get("PKMWIKI_FUZZ_ROUNDS", "40"))
ODD_VALUES = [None, True, 0, -1, 1e308, float("nan"), "", "u", "user", "\0", [], [[]], [None], [{}], {}, {"type": []}]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=8,
)


def as_bytes(content):
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def assert_sound(path):
    """Whatever went in, no importer crashed, and what came out is well formed."""
    chats, skipped = read(path)
    assert chats or skipped
    assert not [item for item in skipped if "importer" in item.cause or "\n" in item.cause], path.read_bytes()
    for chat in chats:
        assert chat.id and len({message.id for message in chat.messages} - {""}) == len(chat.messages) > 0
        for time in (chat.started_at, chat.updated_at, *(message.at for message in chat.messages)):
            assert time is None or re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", time)


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def assert_survives_odd_values(content, path, dice):
    by_line = isinstance(content, str)
    original = [json.loads(line) for line in content.splitlines()] if by_line else content
    for _ in range(ROUNDS):
        records = copy.deepcopy(original)
        for container, key in dice.sample(list(places(records)), 3):
            if isinstance(container, dict) and dice.random() < 0.2:
                del container[key]
            else:
                container[key] = copy.deepcopy(dice.choice(ODD_VALUES))
        assert_sound(write(path, lines(*records) if by_line else records))


@pytest.mark.parametrize("source", [source for source in CHATS if source != "markdown"])
def test_fields_of_any_type(tmp_path, source):
    assert_survives_odd_values(CHATS[source], tmp_path / "x", random.Random(source))


PACKED = {"zip": zipped({"a.json": CHATS["chatgpt"], "b.zip": zipped({"c": WHATSAPP})})}
PACKED["gzip"] = gzip.compress(as_bytes(CHATS["plain"]), mtime=0)
FILES = {source: as_bytes(content) for source, content in CHATS.items()} | {"whatsapp": WHATSAPP.encode()} | PACKED


@pytest.mark.parametrize("source", FILES)
def test_damaged_bytes(tmp_path, source):
    dice = random.Random(source)
    for _ in range(ROUNDS):
        data = bytearray(FILES[source])
        for _ in range(dice.randint(1, 3)):
            at, other = dice.randrange(len(data) + 1), dice.randrange(len(data) + 1)
            removed, added = dice.choice([(1, dice.randbytes(1)), (9, b""), (0, data[other : other + 30]), (9999, b"")])
            data[at : at + removed] = added
        assert_sound(write(tmp_path / "x", bytes(data)))


@given(st.lists(st.fixed_dictionaries({"mapping": JSON}), min_size=1, max_size=4), st.integers(1, 40), st.data())
def test_streaming_agrees_with_json_wherever_chunks_end(records, size, data):
    options = {"ensure_ascii": data.draw(st.booleans()), "indent": data.draw(st.sampled_from([None, 0, 2]))}
    as_lines = "\n".join(json.dumps(record, **options) for record in records)
    for text in (json.dumps(records, **options), json.dumps({"chats": records, "n": 12.5}, **options), as_lines):
        chunks = (text[at : at + size] for at in range(0, len(text), size))
        assert list(json_stream.values(chunks)) == records


@given(st.datetimes().filter(lambda moment: moment.year >= 1000))
def test_a_spelled_time_reads_back(moment):
    expected = moment.replace(microsecond=0).isoformat() + "Z"
    for spelling in ("%Y/%m/%d %H:%M:%S", "%d %B %Y, %I:%M:%S %p", "%a %b %d %H:%M:%S %Y", "%d.%m.%Y %H:%M:%S"):
        assert dates.parse(moment.strftime(spelling)) == expected
