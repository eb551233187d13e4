"""Everyday questions about a life. The claims and the answers are model-written and model-labelled."""

import pytest
from search.made_up import chat, claim, messages, titles

from pkmwiki.model import ME, Entity
from pkmwiki.ontology import load_ontology

IVO, NELL, ODA = "entity/ivo", "entity/nell", "entity/oda"
PEOPLE = (
    Entity(ME, "Runa Voss", "person"),
    Entity(IVO, "Ivo", "person", role="brother"),
    Entity(NELL, "Nell", "person", role="daughter"),
    Entity(ODA, "Oda", "person", role="manager"),
)
# The oldest first, so that each answer has newer claims beside it that share the question's words.
SAID = [
    ("Ivo is a plasterer.", (IVO,), {"predicate": "occupation"}),
    ("I'm a paramedic.", (ME,), {"predicate": "occupation"}),
    ("I joined Quillby.", (ME,), {"predicate": "works_at"}),
    ("I report to Oda.", (ME, ODA), {"predicate": "manager"}),
    ("My daughter Nell is 8.", (NELL, ME), {"predicate": "child"}),
    ("We moved to Ghent.", (ME,), {"predicate": "lives_in"}),
    ("New address is 3 Alder Lane.", (ME,), {}),
    ("Ivo lives in Turku.", (IVO,), {"predicate": "lives_in"}),
    ("New address is 9 Birch Road.", (IVO,), {"speaker": "Ivo"}),
    ("Nell's teacher is Mr Aalto.", (NELL,), {}),
    ("My father is a surgeon.", (ME,), {}),
    ("I lost a glove at work.", (ME,), {}),
    ("The paint job was a mess.", (ME,), {}),
    ("My job interview is on 3 May.", (ME,), {}),
    ("The car park was full.", (ME,), {}),
    ("The last boss in the game is hard.", (ME,), {}),
    ("I sell books for children.", (ME,), {}),
]
LIFE = [
    claim(text, f"2026-01-{day:02}", entities=entities, **fields)
    for day, (text, entities, fields) in enumerate(SAID, 1)
]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what does Ivo do for a living", "plasterer"),
        ("tell me Ivo's occupation", "plasterer"),
        ("what is my job", "paramedic"),
        ("what is the user's profession", "paramedic"),
        ("where do I work", "Quillby"),
        ("WHO IS MY EMPLOYER", "Quillby"),
        ("who is my boss", "report to Oda"),
        ("who are my children", "Nell is 8"),
        ("where do we live", "Ghent"),
        ("where does my brother live", "Turku"),
        ("what is my address", "Alder"),
        ("what is Ivo's address", "Birch"),
        ("when is my job interview", "3 May"),
        ("car park", "was full"),
        ("boss", "in the game"),
    ],
)
def test_an_everyday_question_finds_its_answer_first(search, shelf, question, answer):
    shelf.ontology = load_ontology()
    assert answer in titles(search(question, *PEOPLE, *LIFE, type="claim"))[0]


def test_a_newer_value_still_passes_a_stated_one(search):
    old = claim("My salary is $40,000.", "2026-01-01", entities=(ME,), predicate="salary")
    new = claim("They raised my salary to $45,000.", "2026-02-01", entities=(ME,))
    assert titles(search("what is my salary", old, new))[0] == new.text


def test_another_speakers_message_goes_after_the_owners(search):
    talk = chat("c", ("Ivo", "The door code is 11."), ("Runa", "The door code is 22 since the lock was changed."))
    assert messages(search("what is my door code", *PEOPLE, talk))[0] == "c1"


def test_a_property_is_found_by_the_nouns_that_the_wiki_gives_it_later(search, shelf, tmp_path):
    shelf.ontology = load_ontology()
    assert search("footwear", claim("I take a 42.", predicate="shoe_size")) == []
    (tmp_path / "ontology.yaml").write_text("attributes:\n  shoe_size: {nouns: [footwear size]}\n")
    shelf.ontology = load_ontology(tmp_path / "ontology.yaml")
    assert titles(search("footwear")) == ["I take a 42."]


@pytest.mark.parametrize(("kind", "names"), [("organization", ["Tide Labs"]), ("Person", ["Tide Aalto"]), ("pet", [])])
def test_a_type_of_entity_includes_the_types_under_it(search, shelf, kind, names):
    shelf.ontology = load_ontology()
    records = (
        Entity("entity/a", "Tide Labs", "startup"),
        Entity("entity/b", "Tide Aalto", "person"),
        claim("Tide is in."),
    )
    assert titles(search("tide", *records, type=kind)) == names
