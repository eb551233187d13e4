"""Everyday questions about a life. The claims and the answers are model-written and model-labelled."""

import pytest
from search.made_up import chat, claim, messages, titles

from pkmwiki.model import ME, Entity, Mention, Viewer
from pkmwiki.ontology import load_ontology
from pkmwiki.search.facets import facets_asked, facets_told, listed
from pkmwiki.search.wordlists import word_lists

IVO, NELL, ODA = "entity/ivo", "entity/nell", "entity/oda"
PEOPLE = (
    Entity(ME, "Runa Voss", "person"),
    Entity(IVO, "Ivo", "person", role="brother"),
    Entity(NELL, "Nell", "person", role="daughter"),
    Entity(ODA, "Oda", "person", role="manager"),
)
# The oldest first, so that each answer has newer claims beside it that share the question's words.
SAID = [
    ("Ivo is a plasterer.", (IVO,), {}),
    ("I'm a paramedic.", (ME,), {}),
    ("I joined Quillby.", (ME,), {"predicate": "works_at"}),
    ("I report to Oda.", (ME, ODA), {"predicate": "manager"}),
    ("I picked up a used Vantra.", (ME,), {"mentions": (Mention("Vantra", "vehicle"),)}),
    ("My daughter Nell is 8.", (NELL, ME), {}),
    ("We moved to Ghent.", (ME,), {"predicate": "lives_in"}),
    ("New address is 3 Alder Lane.", (ME,), {}),
    ("I was diagnosed with gout.", (ME,), {}),
    ("I'm down to 71kg.", (ME,), {}),
    ("Oda has settled in Bruges.", (ODA,), {}),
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
    ("The parcel weighs a lot.", (), {}),
]
LIFE = [
    claim(text, f"2026-01-{day:02}", entities=entities, **fields)
    for day, (text, entities, fields) in enumerate(SAID, 1)
]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what does Ivo do for a living", "plasterer"),
        ("What does my brother do?", "plasterer"),
        ("tell me Ivo's occupation", "plasterer"),
        ("what is my job", "paramedic"),
        ("what do I do", "paramedic"),
        ("what is the user's profession", "paramedic"),
        ("where do I work", "Quillby"),
        ("WHO IS MY EMPLOYER", "Quillby"),
        ("who is my boss", "report to Oda"),
        ("where does my boss live", "Bruges"),
        ("what car do I drive", "Vantra"),
        ("who are my children", "Nell is 8"),
        ("where do we live", "Ghent"),
        ("where does my brother live", "Turku"),
        ("what is my address", "Alder"),
        ("what is Ivo's address", "Birch"),
        ("do I have any medical conditions", "gout"),
        ("how much do I weigh", "71kg"),
        ("when is my job interview", "3 May"),
        ("car park", "was full"),
        ("boss", "in the game"),
    ],
)
def test_an_everyday_question_finds_its_answer_first(search, question, answer):
    assert answer in titles(search(question, *PEOPLE, *LIFE, type="claim"))[0]


@pytest.mark.parametrize(
    ("question", "facets"),
    [
        ("what is my email address", {"email"}),
        ("what does she do for a living", {"job"}),
        ("what do I do about the leak", set()),
        ("京都 🦉", set()),
    ],
)
def test_what_a_question_asks_for(question, facets):
    assert {facet for facet, _, _ in facets_asked(question)} == facets


@pytest.mark.parametrize(
    "text",
    [
        "My son's coach is strict.",
        "My mother in law knits.",
        "That is my",
        "",
        "$ '",
        "I start work at nine.",
        "The cost of living in Oslo is high.",
    ],
)
def test_what_tells_no_facet(text):
    assert facets_told(claim(text)) == set()


def test_a_newer_value_still_passes_a_stated_one(search):
    old = claim("My salary is $40,000.", "2026-01-01", entities=(ME,), predicate="salary")
    new = claim("They raised my salary to $45,000.", "2026-02-01", entities=(ME,))
    assert titles(search("what is my salary", old, new))[0] == new.text


def test_another_speakers_message_goes_after_the_owners(search):
    talk = chat("c", ("Ivo", "The door code is 11."), ("Runa", "The door code is 22 since the lock was changed."))
    assert messages(search("what is my door code", *PEOPLE, talk))[0] == "c1"


def test_a_message_with_the_answer_goes_before_claims_that_only_name_the_person(search):
    records = chat("c", "Ivo came by, he is allergic to bees."), claim("Ivo rows.", source=("d", "d0"), entities=(IVO,))
    assert search("what is Ivo allergic to", *PEOPLE, *records)[0]["type"] == "message"


def test_a_facet_finds_nothing_in_a_hidden_scope(search):
    hidden = claim("I'm a paramedic.", scope="project:x", entities=(ME,))
    assert search("what is my job", hidden, viewer=Viewer(frozenset({"user"}))) == []


def test_a_property_is_found_by_the_nouns_that_the_wiki_gives_it_later(search, shelf, tmp_path):
    shelf.ontology = load_ontology()
    assert search("footwear", claim("I take a 42.", predicate="shoe_size")) == []
    (tmp_path / "ontology.yaml").write_text("attributes:\n  shoe_size: {nouns: [footwear size]}\n")
    shelf.ontology = load_ontology(tmp_path / "ontology.yaml")
    assert titles(search("footwear")) == ["I take a 42."]


def test_the_facets_agree_with_the_ontology_and_with_each_other():
    ontology, lists = load_ontology(), word_lists("facets")
    facets = {label.split()[0] for label in lists}
    for facet in facets:
        assert set(listed(facet, "properties")) <= ontology.properties.keys()
        assert set(listed(facet, "types")) <= ontology.types.keys()
        assert set(listed(facet, "also")) | set(listed("profile", facet)) <= facets
    used = {word for cues in lists.values() for cue in cues for word in cue.replace("|", "_").split("_")}
    assert {word for word in used if word.startswith("@")} == {label for label in lists if label.startswith("@")}
