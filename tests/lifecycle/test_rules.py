"""Which claims retire which, from their words alone."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from pkmwiki.extraction.mentions import annotate
from pkmwiki.model import RETIRED, Claim, Evidence
from pkmwiki.ontology import load_ontology
from pkmwiki.reasoning.identity import resolve
from pkmwiki.reasoning.lifecycle import settle
from pkmwiki.text import claim_id, timestamp

ONTOLOGY = load_ontology()
START = datetime(2026, 3, 1, 9, tzinfo=UTC)
LINES = Path(__file__).with_name("pairs.txt").read_text(encoding="utf-8").splitlines()


def statuses(*texts):
    claims = []
    for day, text in enumerate(texts, 1):
        evidence = Evidence("plain", f"c{day}", "m", "user", timestamp(START + timedelta(days=day)), text)
        claims.append(annotate(Claim(text, (evidence,), id=claim_id(text, "user")), ONTOLOGY, text))
    return [claim.status for claim in settle(resolve(claims, [], ONTOLOGY).claims, [], ONTOLOGY)]


@pytest.mark.parametrize("pair", [line for line in LINES if " => " in line and line[0] != "#"])
def test_the_newer_claim_retires_the_older(pair):
    older, newer = statuses(*pair.split(" => "))
    assert older in RETIRED
    assert newer == "current"


@pytest.mark.parametrize("pair", [line for line in LINES if " ++ " in line])
def test_two_facts_that_can_both_hold_both_stay(pair):
    assert statuses(*pair.split(" ++ ")) == ["current", "current"]


def test_a_vague_change_that_fits_two_facts_retires_neither():
    texts = "My thesis is due on May 3.", "My tax return is due on April 15.", "The deadline moved to June 9."
    assert statuses(*texts) == ["current"] * 3


def test_an_ending_retires_every_claim_about_its_thing():
    texts = "I sing in a choir.", "The choir meets on Thursdays.", "I like tea.", "I quit the choir."
    assert statuses(*texts) == ["retracted", "retracted", "current", "current"]


def test_having_never_done_what_one_has_done_is_a_dispute():
    texts = "I have completed the code review.", "I have never completed any code reviews."
    assert statuses(*texts) == ["disputed", "disputed"]


def test_a_change_with_no_topic_that_fits_two_figures_retires_neither():
    assert statuses("I make 54k a year.", "I got bumped to 61k.")[0] == "superseded"
    assert statuses("I make 54k a year.", "I have 48k in savings.", "I got bumped to 61k.") == ["current"] * 3


UNRELATED = [f"I collect stamps from country{number}." for number in range(50)]
RIVALS = ["I put $300 a month into bank stocks.", "My mining stocks pay 4%.", "I sold $900 of airline stocks."]


@pytest.mark.parametrize(
    ("older", "newer", "status"),
    [
        ("My emergency fund is $4,000.", "My emergency fund is now $5,000.", "superseded"),
        ("My emergency fund is $4,000.", "I will put $1,000 into my emergency fund.", "current"),
        ("I weigh 80 kg.", "I am down to 75 kg.", "superseded"),
        ("The doctor raised my metoprolol to 50mg.", "I am on 75mg now.", "superseded"),
        ("I have a foot exam on May 28 at Harwick Clinic.", "My foot exam was rescheduled to June 2.", "superseded"),
        ("I bought a laptop stand for $45.", "I increased my laptop stand budget to $60.", "current"),
        ("I swim about 2 km daily.", "I am planning to run 3 km by May 1.", "current"),
    ],
)
@pytest.mark.parametrize("others", [[], UNRELATED], ids=["alone", "among others"])
def test_unrelated_claims_make_no_difference(others, older, newer, status):
    assert statuses(older, *others, newer)[0] == status


def test_a_loose_match_is_enough_only_while_its_subject_is_not_crowded():
    pair = "I increased my foreign stocks to 20%.", "I adjusted my stocks to 45%."
    assert statuses(*UNRELATED, *pair)[-2] == "superseded"
    assert statuses(*RIVALS, *pair)[-2] == "current"


def test_figures_that_were_replaced_do_not_crowd_their_subject():
    texts = ["I weigh 95 kg.", *(f"I am down to {weight} kg." for weight in range(94, 80, -1))]
    assert statuses(*UNRELATED, *texts)[len(UNRELATED) :] == ["superseded"] * 14 + ["current"]


def test_a_bare_figure_replaces_the_one_of_about_its_size():
    texts = "I take 40mg of propranolol.", "I take 500mg of naproxen.", "I am on 60mg now."
    assert statuses(*texts) == ["superseded", "current", "current"]
    assert statuses(texts[0], "I take 50mg of naproxen.", texts[2]) == ["current"] * 3
