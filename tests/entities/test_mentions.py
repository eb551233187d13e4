"""Everyone in these sentences is made up."""

import pytest
from entities.statements import ONTOLOGY, annotated, things
from hypothesis import given, settings
from hypothesis import strategies as st

from pkmwiki.ontology import load_ontology


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My sister Mira lives in Ghent.", "Mira: person, sister; Ghent: place"),
        ("my sister odalie is visiting", "Odalie: person, sister"),
        ("My mom's name is Wrenna.", "Wrenna: person, mother"),
        ("Ilsabet, my older sister, plays the oboe.", "Ilsabet: person, sister"),
        ("I have two kids, Anneke and Joss.", "Anneke: person, child; Joss: person, child"),
        ("Will is my brother.", "Will: person, brother"),
        ("My cat Pixel sleeps all day.", "Pixel: pet, cat"),
        ("my dog biscuit has fleas", "Biscuit: pet, dog"),
        ("Benedikta is our release manager.", "Benedikta: person, release manager"),
        ("My old boss Tom called.", "Tom: person, former manager"),
        ("My brother Sam met my colleague Sam.", "Sam: person, brother; Sam: person, colleague"),
        ("My project Tidewren uses Postgres 16.", "Tidewren: project, project; PostgreSQL: service"),
        ("I have a kayak called Mistlark.", "Mistlark: thing"),
        ("we switched from slack to discord", "Slack: service; Discord: service"),
        ("I write C++ and C# at work.", "C++: tool; C#: tool"),
        ("i live in quillmere", "Quillmere: place"),
        ("I studied at the University of the West Fens.", "University of the West Fens: school"),
        ("We booked Aldermoss Barn for our wedding.", "Aldermoss Barn: venue; wedding: event, wedding"),
        ('I finished "The Salt Orchard" by Nora Quill.', "The Salt Orchard: work"),
        ("I went to visit Mira.", "Mira: person"),
        ("I ran the Three Bridges Half Marathon.", "Three Bridges Half Marathon: event"),
        ("I track it in an app called Quillpad.", "Quillpad: tool"),
        ("I'm building an app called Quillpad.", "Quillpad: project"),
        ("I am the CEO of Brightpath Solutions.", "Brightpath Solutions: company"),
        ("i own a business called sunny side cleaning", "Sunny Side Cleaning: company, business"),
        ("I'm writing a novel called Ashes of Orn.", "Ashes of Orn: project"),
        ("I track expenses in Quillpad.", "Quillpad: tool"),
        ("I'm on an M1 MacBook Air.", "MacBook Air: device"),
        ("I'm leading the billing migration.", "billing migration: project"),
        ("I drive a Honda Civic.", "Honda Civic: vehicle"),
        ("Dr. Patel is my dentist.", "Dr. Patel: person, dentist"),
        ("My thesis is about tides.", "thesis: project, thesis"),
        ("I back up the prod db nightly.", "production database: service"),
        ("I keep my aliases in ~/.zshrc.", "~/.zshrc: file"),
    ],
)
def test_finds_and_types_things(text, expected):
    assert things(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Parser is slow.",
        "Parser says the token is bad.",
        "Tokenizer depends on nothing.",
        "I study Data Science on Mondays in March.",
        "I speak French with HR about the API.",
        "My code, my question and my time matter.",
        "My friend likes my app.",
        "I'm a Senior Platform Engineer and an expert in Quantum Optics.",
        "The customer service was rude.",
        "my dog food is expensive",
        "my student loan is huge",
        "I cut him some slack before we go.",
        "We ate turkey with vitamin C.",
        "i live in fear of deadlines",
        "I have never used Quillpad.",
    ],
)
def test_ordinary_words_make_no_page(text):
    assert things(text) == ""


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("my name is ada", ("", "full_name", "Ada")),
        ("I'm Nora Lindqvist.", ("", "full_name", "Nora Lindqvist")),
        ("I'm Craig, a printer.", ("", "full_name", "Craig")),
        ("Please call me Dr. Lee.", ("", "nickname", "Dr. Lee")),
        ("My favourite colour is teal.", ("", "favorite_color", "teal")),
        ("Neovim is my favorite editor.", ("", "favorite_editor", "Neovim")),
        ("My favorite food is mac and cheese.", ("", "favorite_food", "mac and cheese")),
        ("I moved to Eastern time.", ("", "timezone", "Eastern time")),
        ("The production database now listens on port 5433.", ("production database", "port", "5433")),
        ("We changed the staging api port to 9275.", ("staging api", "port", "9275")),
        ("I've moved to Ghent.", ("", "lives_in", "Ghent")),
        ("I moved to Quillmere two years ago.", ("", "lives_in", "Quillmere")),
        ("I live in Ghent, not Bruges.", ("", "lives_in", "Ghent")),
        ("Actually, we switched from Slack to Discord.", ("", "uses", "Discord")),
        ("We moved to Zulip.", ("", "uses", "Zulip")),
        ("i work at initech as a tester", ("", "works_at", "Initech")),
        ("Since the reorg I report to Ysolde Marrick.", ("", "manager", "Ysolde Marrick")),
        ("I am Sam's manager.", ("Sam", "manager", "")),
        ("My sister's husband Tom works at Initech.", ("Tom", "works_at", "Initech")),
        ("I'm a nurse.", ("", "occupation", "nurse")),
        ("I'm a marine biologist working on corals.", ("", "occupation", "marine biologist")),
        ("Odalie is 11 years old.", ("Odalie", "age", "11")),
        ("My thesis is due next Friday (2026-03-20).", ("thesis", "deadline", "2026-03-20")),
        ("I got promoted to staff engineer this month.", ("", "job_title", "staff engineer")),
        ("My rent is $1,200 a month.", ("", "rent", "$1,200 a month")),
        ("The auth service depends on the billing service.", ("auth service", "depends_on", "billing service")),
    ],
)
def test_reads_properties(text, reading):
    assert annotated(text).reading == reading


@pytest.mark.parametrize(
    "text",
    [
        "I don't live in Ghent.",
        "I no longer live in Ghent.",
        "I used to live in Ghent.",
        "I lived in Ghent.",
        "I am moving to Ghent.",
        "I might move to Ghent.",
        "I live in Ghent, I think.",
        "I live in Ghent on weekends.",
        "I live in Ghent until June.",
        "I live in Ghent and Lisbon.",
        "I live in my apartment.",
        "My friend lives in Leeds.",
        "My friend's sister lives in Leeds.",
        "I moved to Quillpad for my notes.",
        "I moved to Marketing.",
        "I also work at Initech.",
        "I work for Tom.",
        "I'm in Berlin this week.",
        "I'm on a diet.",
        "I'm Christian.",
        "Call me tomorrow.",
        "My name is hard to pronounce.",
        "My address is wrong.",
        "My old manager is Tom.",
        "My business partner is Lena.",
        "My favorite color is not blue.",
        "My favorite thing is sleeping.",
        "One of my favorite films is Alien.",
    ],
)
def test_what_is_not_plainly_true_now_gets_no_predicate(text):
    assert annotated(text).reading.predicate == ""


def test_a_plan_gets_no_predicate_but_a_date():
    assert annotated("I work at Initech.", kind="plan").reading.predicate == ""
    assert annotated("My thesis is due May 3.", kind="plan").reading.predicate == "deadline"


def test_a_named_speaker_is_read_as_i():
    assert annotated("Noor lives in Ghent.", speaker="Noor").reading == ("", "lives_in", "Ghent")
    assert things("Noor's sister Mira is a vet.", speaker="Noor") == "Mira: person, sister"


def test_a_user_teaches_properties_and_types_in_yaml(tmp_path):
    (tmp_path / "ontology.yaml").write_text(
        "types:\n  boat: {parent: vehicle, nouns: [kayak]}\n"
        "attributes:\n  shoe_size: {datatype: number, single: true}\n"
        "relations:\n  moored_at: {domain: boat, range: place, cues: [X is moored|docked at Y]}\n"
    )
    ontology = load_ontology(tmp_path / "ontology.yaml")
    assert annotated("My shoe size is now 42.", ontology).reading == ("", "shoe_size", "42")
    claim = annotated("My kayak Mistlark is docked at Quillmere.", ontology)
    assert claim.reading == ("Mistlark", "moored_at", "Quillmere")
    assert [mention.type for mention in claim.mentions] == ["boat", "place"]


WORDS = """I my our the a is 's , . ( ) " ' * : and of to at in on for called name named sister dog thesis favorite port
live work moved use now since from Mira Sam Will Dr. The Ghent Python slack C++ Adobe Nike 5433 28 ~/.x é 京都 İ not"""


@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=10).map(" ".join) | st.text(max_size=30))
def test_any_text_gives_a_reading_that_names_only_its_mentions(text):
    claim = annotated(text)
    names = {"", *(mention.name for mention in claim.mentions)}
    found = ONTOLOGY.properties.get(claim.reading.predicate)
    assert all(mention.name for mention in claim.mentions)
    assert claim.reading.about in names
    assert not (found and found.is_relation) or claim.reading.value in names


def test_a_huge_claim_is_read_only_at_its_start():
    assert things("I live in Ghent " + "now Words " * 500_000 + "with my sister Mira") == "Ghent: place"


@pytest.mark.parametrize("text", ["I'm a mess.", "I'm an aspiring pilot.", "I'm a former nurse.", "I'm not a lawyer."])
def test_not_every_description_is_an_occupation(text):
    assert not annotated(text).reading.predicate
