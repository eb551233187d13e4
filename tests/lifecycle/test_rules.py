"""Which claims retire which, from their words alone."""

from pathlib import Path

import pytest

from pkmwiki.extraction.mentions import annotate
from pkmwiki.model import RETIRED, Claim, Evidence
from pkmwiki.ontology import load_ontology
from pkmwiki.reasoning.identity import resolve
from pkmwiki.reasoning.lifecycle import settle
from pkmwiki.text import claim_id

ONTOLOGY = load_ontology()
LINES = Path(__file__).with_name("pairs.txt").read_text(encoding="utf-8").splitlines()


def statuses(*texts):
    claims = []
    for day, text in enumerate(texts, 1):
        evidence = Evidence("plain", f"c{day}", "m", "user", f"2026-03-0{day}T09:00:00Z", text)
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
