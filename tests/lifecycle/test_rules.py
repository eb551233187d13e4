"""Which claims retire which, from their words alone."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from pkmwiki.extraction.offline import read_statement
from pkmwiki.model import RETIRED, Evidence
from pkmwiki.ontology import load_ontology
from pkmwiki.reasoning.identity import resolve
from pkmwiki.reasoning.lifecycle import settle
from pkmwiki.text import claim_id, timestamp

ONTOLOGY = load_ontology()
START = datetime(2026, 3, 1, 9, tzinfo=UTC)
LINES = Path(__file__).with_name("pairs.txt").read_text(encoding="utf-8").splitlines()


def settled(*texts):
    claims = []
    for day, text in enumerate(texts, 1):
        evidence = Evidence("plain", f"c{day}", "m", "user", timestamp(START + timedelta(days=day)), text)
        claims.append(read_statement(text, evidence, ONTOLOGY, "user")._replace(id=claim_id(text, "user")))
    return settle(resolve(claims, [], ONTOLOGY).claims, [], ONTOLOGY)


def statuses(*texts):
    return [claim.status for claim in settled(*texts)]


@pytest.mark.parametrize("pair", [line for line in LINES if " => " in line and line[0] != "#"])
def test_the_newer_claim_retires_the_older(pair):
    older, newer = statuses(*pair.split(" => "))
    assert older in RETIRED
    assert newer == "current"


@pytest.mark.parametrize("pair", [line for line in LINES if " ++ " in line])
def test_two_facts_that_can_both_hold_both_stay(pair):
    assert statuses(*pair.split(" ++ ")) == ["current", "current"]


@pytest.mark.parametrize("pair", [line for line in LINES if " ~> " in line])
def test_a_mere_likeness_only_marks_the_older_claim(pair):
    older, newer = settled(*pair.split(" ~> "))
    assert (older.status, older.outdated_by) == ("current", (newer.id,))


def test_a_vague_change_that_fits_two_facts_retires_neither():
    texts = "My thesis is due on May 3.", "My tax return is due on April 15.", "The deadline moved to June 9."
    assert [(claim.status, len(claim.outdated_by)) for claim in settled(*texts)[:2]] == [("current", 1)] * 2


def test_an_ending_retires_every_claim_about_its_thing():
    texts = "I sing in a choir.", "The choir meets on Thursdays.", "I like tea.", "I quit the choir."
    assert statuses(*texts) == ["retracted", "retracted", "current", "current"]


@pytest.mark.parametrize(
    "texts",
    [
        ("I have completed the code review.", "I have never completed any code reviews."),
        ("I've never met Michael.", "Michael and I met in January."),
    ],
)
def test_having_never_done_what_one_has_done_is_a_dispute_in_either_order(texts):
    assert statuses(*texts) == statuses(*reversed(texts)) == ["disputed", "disputed"]


def test_an_ending_that_fits_two_things_retires_neither():
    assert statuses("I have a red lamp.", "I have a green lamp.", "I sold the lamp.") == ["current"] * 3
    assert statuses("I have a red lamp.", "I have a green lamp.", "I sold the red lamp.")[:2] == [
        "retracted",
        "current",
    ]


UNRELATED = [f"I collect stamps from country{number}." for number in range(50)]


@pytest.mark.parametrize(
    ("older", "newer", "status"),
    [
        ("My emergency fund is $4,000.", "My emergency fund is now $5,000.", "superseded"),
        ("My emergency fund is $4,000.", "I will put $1,000 into my emergency fund.", "current"),
        ("I weigh 80 kg.", "I am down to 75 kg.", "superseded"),
        ("I have a foot exam on May 28 at Harwick Clinic.", "My foot exam was rescheduled to June 2.", "superseded"),
        ("I bought a laptop stand for $45.", "I increased my laptop stand budget to $60.", "current"),
        ("I swim about 2 km daily.", "I am planning to run 3 km by May 1.", "current"),
    ],
)
@pytest.mark.parametrize("others", [[], UNRELATED], ids=["alone", "among others"])
def test_unrelated_claims_make_no_difference(others, older, newer, status):
    assert statuses(older, *others, newer)[0] == status
