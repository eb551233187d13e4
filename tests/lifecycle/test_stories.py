"""Made-up histories, from the words that were typed to the statuses of the claims."""

import json
import re
import tempfile
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import chat, take

from pkmwiki import Wiki
from pkmwiki.extraction.mentions import annotate
from pkmwiki.extraction.offline import extract_claims
from pkmwiki.model import RETIRED, Claim, Conversation, Evidence, Message
from pkmwiki.ontology import load_ontology
from pkmwiki.reasoning.identity import resolve
from pkmwiki.reasoning.lifecycle import settle
from pkmwiki.text import claim_id, timestamp

STORIES = [json.loads(line) for line in (Path(__file__).parent / "stories.jsonl").read_text("utf-8").splitlines()]
START = datetime(2026, 1, 5, 9, tzinfo=UTC)
ontology = cache(load_ontology)


def conversations(story):
    chats = []
    for number, message in enumerate(story["messages"]):
        if not (chats and message.get("same_chat")):
            chats.append((timestamp(START + timedelta(weeks=number)), []))
        chats[-1][1].append(Message(f"m{number}", message["role"], message["text"]))
    return [Conversation(f"c{n}", "plain", started_at=at, messages=tuple(said)) for n, (at, said) in enumerate(chats)]


def learn(story):
    claims = {}
    for conversation in conversations(story):
        for claim in extract_claims(conversation, ontology()):
            claim = claim._replace(id=claim_id(claim.text, claim.scope, claim.speaker))
            known = claims.get(claim.id)
            claims[claim.id] = known._replace(evidence=known.evidence + claim.evidence) if known else claim
    return settle(resolve(list(claims.values()), [], ontology()).claims, [], ontology())


def stems(text):
    words = re.findall(r"\d+|[^\W\d_]+", text.casefold())
    return {re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word) for word in words}


def faults(story, claims):
    found = []
    for number, message in enumerate(story["messages"]):
        own = [claim for claim in claims if any(said.message == f"m{number}" for said in claim.evidence)]
        for phrase in message.get("current", []):
            if not any(claim.status == "current" and stems(phrase) <= stems(claim.text) for claim in own):
                found.append(f"{phrase!r} is not current")
        for phrase in message.get("outdated", []):
            statuses = {claim.status for claim in own if stems(phrase) <= stems(claim.text)}
            if not statuses or statuses - RETIRED:
                found.append(f"{phrase!r} is {'not retired' if statuses else 'never learned'}")
        if message.get("nothing") and any(claim.status == "current" for claim in own):
            found.append(f"message {number} left a claim")
    return found


@cache
def learned(kind):
    """The stories of a kind, with their claims. One whose facts were not all extracted says nothing of these rules."""
    pairs = [(story, learn(story)) for story in STORIES if story["kind"] == kind]
    return [(story, claims) for story, claims in pairs if is_extracted(story, claims)]


def is_extracted(story, claims):
    sure = [claim._replace(status="current") for claim in claims if claim.status != "proposed"]
    messages = [one | {"current": one.get("current", []) + one.get("outdated", [])} for one in story["messages"]]
    return not faults({"messages": [one | {"outdated": []} for one in messages]}, sure)


@pytest.mark.parametrize(("kind", "floor"), [("replace", 0.7), ("retract", 0.7), ("coexist", 0.95)])
def test_most_stories_end_exactly_right(kind, floor):
    wrong = {story["id"]: found for story, claims in learned(kind) if (found := faults(story, claims))}
    assert 1 - len(wrong) / len(learned(kind)) >= floor, wrong


@cache
def background():
    """Most are said before a story, and every fifth between its first two chats."""
    claims = []
    lines = Path(__file__).with_name("background.txt").read_text("utf-8").splitlines()
    for number, text in enumerate(line for line in lines if line[0] != "#"):
        at = START + timedelta(days=-30 if number % 5 else 1, minutes=number)
        evidence = Evidence("plain", f"other{number}", "other", "user", timestamp(at), text)
        claims.append(annotate(Claim(text, (evidence,), id=claim_id(text, "user")), ontology(), text))
    return resolve(claims, [], ontology()).claims


@pytest.mark.parametrize("kind", ["replace", "retract", "coexist"])
def test_stories_seldom_retire_an_unrelated_claim(kind):
    sample, harmed = learned(kind)[::3], []
    for _, claims in sample:
        own = {claim.id for claim in claims}
        others = settle([*claims, *(one for one in background() if one.id not in own)], [], ontology())[len(own) :]
        harmed += [claim.text for claim in others if own.intersection(claim.superseded_by)][:1]
    assert len(harmed) <= 0.1 * len(sample), harmed


@pytest.mark.parametrize(
    ("before", "old", "after", "new"),
    [
        ("Our team uses Slack.", "Slack", "Actually, we switched from Slack to Discord", "Discord"),
        ("My timezone is Pacific time.", "Pacific", "Update my timezone; I moved to Eastern time", "Eastern"),
        (
            "The production database listens on port 5432.",
            "5432",
            "The production database now listens on port 5433",
            "5433",
        ),
    ],
)
def test_a_correction_supersedes_even_if_it_is_imported_first(tmp_path, before, old, after, new):
    wiki = Wiki(tmp_path / "wiki")
    take(wiki, chat("after", "06-01", after), chat("home", "01-01", "I live in Turku."))
    take(wiki, chat("before", "03-01", before))
    current = " ".join(claim["text"] for claim in wiki.list("claims", status="current"))
    (superseded,) = wiki.list("claims", status="superseded")
    assert old in superseded["text"]
    assert new in current
    assert "Turku" in current


def knowledge(wiki):
    return sorted((claim["text"], claim["status"], claim["said_at"] or "") for claim in wiki.list("claims"))


TOPICS = ("I live in", "moved to", " port ", "choir")
TEXTS = [m["text"] for story in STORIES for m in story["messages"] if any(topic in m["text"] for topic in TOPICS)]
# Few days and some undated chats, so that ties and disputes are common.
CHATS = st.tuples(
    st.sampled_from(["", "03-01", "03-02", "03-03"]), st.lists(st.sampled_from(TEXTS), min_size=1, max_size=2)
)


@settings(max_examples=10)
@given(st.lists(CHATS, min_size=4, max_size=8), st.randoms())
def test_any_order_and_grouping_of_chats_gives_the_same_statuses(drawn, random):
    chats = [chat(f"c{n}", day, *texts) | ({} if day else {"created_at": None}) for n, (day, texts) in enumerate(drawn)]
    shuffled = random.sample(chats, len(chats))
    with tempfile.TemporaryDirectory() as folder:
        at_once, in_groups = Wiki(Path(folder, "a")), Wiki(Path(folder, "b"))
        take(at_once, *chats)
        for start, end in pairwise([0, *sorted(random.sample(range(1, len(chats)), 2)), len(chats)]):
            take(in_groups, *shuffled[start:end])
        assert knowledge(in_groups) == knowledge(at_once)
