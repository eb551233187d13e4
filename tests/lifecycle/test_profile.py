"""What leads a profile. Everyone here is made up."""

from pkmwiki.model import ME, Claim, Evidence, Mention
from pkmwiki.recall.profile import portrait, weightiest_first
from pkmwiki.recall.weights import prior
from pkmwiki.text import claim_id

TODAY = "2026-12-01"


def claim(text, *months, **fields):
    evidence = tuple(
        Evidence("plain", f"{text}{number}", "m", "user", f"2026-{month:02}-01T12:00:00Z", text)
        for number, month in enumerate(months or [6])
    )
    return Claim(text, evidence, id=claim_id(text, "user"), **fields)


def project(name, text, *months):
    return claim(text, *months, mentions=(Mention(name, "project"),), entities=(ME, f"entity/{name.lower()}"))


def texts(claims):
    return [one.text for one in claims]


def test_the_person_comes_before_newer_trivia():
    person = [
        claim("My name is Ilse.", 1),
        claim("I'm a paramedic.", 1),
        claim("My daughter Nell is 8.", 1),
        project("Tidewren", "I'm building an app called Tidewren.", 10),
    ]
    trivia = [claim(f"Shelf {number} holds jar{number}.", 11) for number in range(20)]
    assert set(texts(weightiest_first([*trivia, *person], {})[:4])) == set(texts(person))
    assert list(portrait([*trivia, *reversed(person)], TODAY).items()) == [
        (part, [one]) for part, one in zip(("self", "work", "people", "projects"), person, strict=True)
    ]


def test_a_project_that_came_up_lately_leads_one_that_went_quiet():
    quiet, older = project("Moss", "I'm building a game, Moss.", 3), project("Fern", "I'm writing a book, Fern.", 1)
    assert weightiest_first([quiet, older], {}) == [quiet, older]
    assert weightiest_first([quiet, older, project("Fern", "Fern has nine chapters.", 11)], {})[0] == older


def test_what_comes_up_often_leads_what_came_up_once():
    once, often = (
        claim("I prefer tables.", 6, kind="preference"),
        claim("I prefer Markdown.", 5, 5, 5, kind="preference"),
    )
    assert weightiest_first([once, often], {}) == [often, once]
    assert prior(often) > prior(once) > prior(once._replace(outdated_by=(often.id,)))


def test_nothing_proposed_or_retired_is_in_it():
    claims = [claim("I'm a baker.", status="proposed"), claim("I'm a pilot.", status="superseded")]
    assert (portrait(claims, TODAY), [prior(one) for one in claims]) == ({}, [0, 0])
