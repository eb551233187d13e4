"""People, pets and firms as a family speaks of them. Everyone here is made up."""

import json
import random

import pytest
from click.testing import CliRunner
from entities.statements import ONTOLOGY, annotated, said, settled, things

from pkmwiki.cli import main
from pkmwiki.reasoning.identity import resolve


def subjects(*statements):
    """Each claim's subject, which must be the same in any order."""
    claims = said(*statements)
    first = resolve(claims, [], ONTOLOGY)
    for seed in range(5):
        other = resolve(random.Random(seed).sample(claims, len(claims)), [], ONTOLOGY)
        assert (sorted(other.claims), other.entities) == (sorted(first.claims), first.entities)
    return [claim.subject.removeprefix("entity/") for claim in first.claims]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My father in law Osric is ill.", "Osric: person, father-in-law"),
        ("My mum-in-law is ill.", "mother-in-law: person, mother-in-law"),
        ("My step dad Osric is ill.", "Osric: person, stepfather"),
        ("Dad has retired.", "dad: person, father"),
        ("I'm taking Grandad to the coast.", "grandad: person, grandfather"),
        ("my mom and dad are away", "mom: person, mother; dad: person, father"),
        ("I went with Sky4.", "Sky4: thing"),
        ("Tessa goes to Elm Bank Primary.", "Tessa: person; Elm Bank Primary: school"),
        ("Mr Owen is away.", "Mr Owen: person"),
        ("Uncle Zorvath is away.", "Zorvath: person"),
    ],
)
def test_finds_and_types_things(text, expected):
    assert things(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "His mum and dad are away.",
        "Their kind retired dad is ill.",
        "I am a devoted Mum.",
        "I'm a nurse and mum.",
        "Mum of two here.",
        "I love dad jokes.",
        "The loss goes to nan after a step.",
    ],
)
def test_not_every_mum_is_the_owners(text):
    assert things(text) == ""


def test_readings():
    assert annotated("I'm allergic to shellfish myself.").reading == ("", "allergy", "shellfish")
    assert annotated("My kitten is a tabby called Hazel.").reading == ("", "has_pet", "Hazel")


def test_a_speaker_does_not_join_two_namesakes():
    two = ["My cousin Owen sings.", "My dentist Owen rows."]
    speaker = ("Owen works at Initech.", {"speaker": "Owen", "chat": "group"})
    assert subjects(*two, speaker, ("Owen is away.", {"chat": "group"})) == ["owen", "owen-dentist", "owen-2", "owen-2"]
    assert subjects(speaker, *two) == ["owen-2", "owen", "owen-dentist"]
    assert subjects(two[0], speaker) == ["owen", "owen"]


def test_dad_is_the_owners_father_also_as_a_speaker():
    speaker = ("Dad lives in Ghent.", {"speaker": "Dad"})
    statements = ["Dad has retired.", speaker, "My father Osric rows.", "My father in law Joss sings."]
    assert subjects(*statements) == ["osric", "osric", "osric", "joss"]
    assert subjects(*statements[:2]) == ["dad", "dad"]


def test_other_peoples_parents_are_not_the_owners():
    others = [("Dad rows.", {"speaker": "Noor"}), ("Dad rows.", {"scope": "peer:kim"})]
    assert subjects("My dad Osric sings.", *others) == ["osric", "noor-dad", "dad--peer-kim"]
    assert things("Dad is out.", speaker="Mum") == "Mum: person, mother"


def test_of_two_pets_the_chat_says_which_is_meant():
    old, new = ("My cat Fennel purrs.", {"chat": "vet"}), "My kitten Sorrel bites."
    statements = [old, ("My cat is ill.", {"chat": "vet"}), new, "My kitten climbs.", "My cat sleeps."]
    assert subjects(*statements) == ["fennel", "fennel", "sorrel", "sorrel", "cat"]
    assert subjects(old, "My kitten climbs.") == ["fennel", "kitten"]


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("My passport runs out in May.", "Identity"),
        ("The milk runs out fast.", "Other"),
        ("I like the bread from Lidl.", "Other"),
        ("We shop at Lidl.", "Money"),
        ("I left Initech.", "Work"),
        ("Tessa goes to Elm Bank Primary.", "Learning"),
        ("Tessa from book club is gluten free.", "Health"),
    ],
)
def test_topics(text, topic):
    claims, _ = settled(said(text, "I work at Initech."))
    assert claims[0].area == topic


def test_the_home_page_lists_an_employer_as_work_but_no_shop(tmp_path):
    texts = ["I work at Initech.", "We usually shop at Lidl.", "I bank with Zorvath."]
    chats = [{"id": text, "messages": [{"id": "m", "role": "user", "content": text}]} for text in texts]
    (tmp_path / "chats.jsonl").write_text("\n".join(map(json.dumps, chats)))
    for command in (["consolidate", str(tmp_path / "chats.jsonl")], ["build", "--out", str(tmp_path / "site")]):
        result = CliRunner().invoke(main, [*command, "--wiki", str(tmp_path / "wiki")])
        assert result.exit_code == 0, result.output
    listed = (tmp_path / "site" / "index.html").read_text().partition('"Profile"')[2].partition("</section>")[0]
    assert [name for name in ("Initech", "Lidl", "Zorvath") if name in listed] == ["Initech"]
