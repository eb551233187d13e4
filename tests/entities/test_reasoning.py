"""Everyone in these sentences is made up."""

import random

import pytest
from entities.statements import ONTOLOGY, said, settled

from pkmwiki.extraction.mentions import annotate
from pkmwiki.model import ME, Claim, Entity, Mention, Reading, Relation, Ruling
from pkmwiki.ontology import load_ontology
from pkmwiki.reasoning.checks import check_graph
from pkmwiki.reasoning.duplicates import likely_duplicates
from pkmwiki.reasoning.graph import build_graph, infer
from pkmwiki.reasoning.identity import resolve
from pkmwiki.reasoning.suggest import suggest_properties


def ruled(*rulings):
    return [
        Ruling(action, f"entity/{target}", f"2026-02-{day:02}T09:00:00Z", values=tuple(values))
        for day, (action, target, *values) in enumerate(rulings, 1)
    ]


def test_my_sister_joins_mira():
    claims, pages = settled(
        said("My sister lives in Ghent.", "My sister Mira plays the oboe.", "Mira is 31 years old.")
    )
    assert pages["mira"] == Entity("entity/mira", "Mira", "person", ("my sister",), role="sister")
    assert set(pages) == {"me", "mira", "ghent"}
    assert [claim.subject for claim in claims] == ["entity/mira"] * 3
    assert (claims[0].predicate, claims[0].object, claims[0].area) == ("lives_in", "entity/ghent", "Home")
    assert [ME in claim.entities for claim in claims] == [True, True, False]


@pytest.mark.parametrize("other", ["My sister Corvina rides horses.", "I have two sisters."])
def test_my_sister_stays_apart_when_there_are_several(other):
    claims, _ = settled(said("My sister lives in Ghent.", "My sister Mira plays the oboe.", other))
    assert claims[0].subject == "entity/sister"


def test_identity_is_the_owners_own():
    statements = [
        "My birthday is on May 3.",
        "My sister Mira's birthday is on March 14.",
        "My dog Pixel is 3 years old.",
    ]
    claims, _ = settled(said(*statements))
    assert [claim.area for claim in claims] == ["Identity", "Family and friends", "Pets"]


def test_two_people_called_sam_stay_two_and_keep_their_ids():
    statements = [
        "My brother Sam plays chess.",
        ("My colleague Sam reviews my code.", {"chat": "work"}),
        ("Sam lives in Leeds.", {"chat": "work"}),
        "Sam is 40 years old.",
    ]
    claims, pages = settled(said(*statements))
    assert [claim.subject[7:] for claim in claims] == ["sam", "sam-colleague", "sam-colleague", "sam-2"]
    assert (pages["sam"].role, pages["sam-colleague"].role) == ("brother", "colleague")


def test_one_person_may_change_roles_or_gain_a_surname():
    _, pages = settled(
        said("My fiancee Odile sings.", "My wife Odile paints.", "My boss Priya runs.", "My manager is Priya Raman.")
    )
    assert {key: page.name for key, page in pages.items()} == {"me": "Me", "odile": "Odile", "priya": "Priya Raman"}


def test_a_given_name_finds_its_only_bearer():
    known = ["My manager is Priya Raman.", "My landlord is Torvald Eskeby.", "Priya is away.", "Torvald sent a note."]
    assert [claim.subject[7:] for claim in settled(said(*known))[0][2:]] == ["priya-raman", "torvald-eskeby"]
    assert settled(said(*known, "My dentist is Priya Holm."))[0][2].subject == "entity/priya"


def test_namesakes_of_different_kinds_and_similar_spellings():
    _, pages = settled(
        said("I live in Florence.", "My friend Florence sings.", "I use C++, C#, postgres and PostgreSQL.")
    )
    assert set(pages) == {"me", "florence", "florence-friend", "c-plus-plus", "c-sharp", "postgresql"}


def test_a_capital_links_to_a_page_but_makes_none():
    parsers = [f"Parser {verb} on long input." for verb in ("fails", "hangs", "crashes", "stalls", "leaks", "loops")]
    claims, pages = settled(said("Tidewren uses Redis.", *parsers, "My project Tidewren reads tide tables."))
    assert set(pages) == {"me", "tidewren", "redis"}
    assert (claims[0].subject, claims[0].predicate) == ("entity/tidewren", "uses")


def test_the_owner_is_named_by_the_latest_name_that_stands():
    claims = said("My name is Nora Holm.", "Call me Nono.", "My name is Nora Vik.")
    assert settled([])[1] == {"me": Entity(ME, "Me", "person")}
    assert settled(claims)[1]["me"] == Entity(ME, "Nora Vik", "person", ("Nono", "Nora Holm"))
    assert settled(claims, [Ruling("retract", claims[2].key, "2026-02-01T00:00:00Z")])[1]["me"].name == "Nora Holm"


def test_things_belong_to_their_speaker():
    claims, pages = settled(
        said(("Noor's sister lives in Ghent.", {"speaker": "Noor"}), "My sister Mira sings.", "Noor is 30 years old.")
    )
    assert claims[0].entities == ("entity/noor-sister", "entity/ghent", "entity/noor")
    assert pages["noor-sister"].name == "Noor's sister"
    assert claims[2].subject == "entity/noor"


def test_narrower_scopes_link_to_user_entities_but_never_change_them():
    public = ["Mira lives in Ghent.", "My sister plays the oboe."]
    private = [
        (text, {"scope": "chat:x"})
        for text in (
            "My sister Mira works at Initech.",
            "My name is Zed.",
            "Mira's manager is Tom.",
            "Mira goes by Mimi.",
        )
    ]
    claims, pages = settled(said(*public, *private))
    entities = infer(claims, pages.values(), ONTOLOGY)
    before, pages_before = settled(said(*public))
    assert [entity for entity in entities if entity.scope == "user"] == infer(before, pages_before.values(), ONTOLOGY)
    assert (claims[2].subject, claims[2].object) == ("entity/mira", "entity/initech--chat-x")
    assert pages["initech--chat-x"].scope == "chat:x"


def test_in_a_peer_scope_i_is_the_peer():
    claims, pages = settled(
        said(("I live in Ghent.", {"scope": "peer:kim"}), ("My name is Kim Ito.", {"scope": "peer:kim"}))
    )
    assert {claim.subject for claim in claims} == {"entity/kim--peer-kim"}
    assert not any(ME in claim.entities for claim in claims)
    assert (pages["me"].name, pages["kim--peer-kim"].aliases) == ("Me", ("Kim Ito",))


def test_merges_follow_chains_and_the_latest_wins():
    claims = said("Robert lives in Leeds.", "Bob is 40 years old.", "Bobby works at Initech.")
    merges = [("merge", "bobby", "entity/bob"), ("merge", "bob", "entity/robert")]
    merged, pages = settled(claims, ruled(*merges))
    assert {claim.subject for claim in merged} == {"entity/robert"}
    assert (pages["robert"].name, pages["robert"].aliases) == ("Robert", ("Bob", "Bobby"))
    assert {claim.subject for claim in settled(claims, ruled(*merges, ("merge", "robert", "entity/bob")))[0]} == {
        "entity/bob"
    }


def test_a_merge_never_leads_out_of_user_scope():
    claims = said("Mira lives in Ghent.", ("Tom sings.", {"scope": "chat:x"}))
    resolution = resolve(claims, ruled(("merge", "mira", "entity/tom--chat-x")), ONTOLOGY)
    assert resolution.claims[0].subject == "entity/mira"
    assert [problem.code for problem in resolution.problems] == ["merge-across-scopes"]


def test_a_split_moves_claims_and_can_undo_a_join():
    claims = said("Sam lives in Leeds.", "Sam works at Initech.", "My sister Mira sings.", "My sister paints.")
    splits = ruled(
        ("split", "sam", "entity/sam-vik", "Sam Vik", claims[1].key),
        ("split", "mira", "entity/sister", "Sister", claims[3].key),
    )
    claims, pages = settled(claims, splits)
    assert [claim.subject[7:] for claim in claims] == ["sam", "sam-vik", "mira", "sister"]
    assert (pages["sam-vik"].name, pages["sam-vik"].type) == ("Sam Vik", "person")


def test_the_owner_describes_a_page_and_claims_find_it():
    rulings = ruled(
        ("name", "tw", "Old"), ("name", "tw", "Tidewren"), ("type", "tw", "project"), ("aliases", "tw", "Wren")
    )
    claims, pages = settled(said("Wren uses Redis.", "I work on Tidewren."), rulings)
    assert pages["tw"] == Entity("entity/tw", "Tidewren", "project", ("Wren",))
    assert (claims[0].subject, claims[1].object) == ("entity/tw", "entity/tw")


def test_a_pin_creates_its_entity_and_follows_merges():
    pinned = said("It floats.")[0]._replace(
        mentions=(Mention("Mistlark", entity="entity/boat"),), reading=Reading("Mistlark")
    )
    assert settled([pinned])[1]["boat"].name == "Mistlark"
    claims, _ = settled([pinned, *said("My car is red.")], ruled(("merge", "boat", "entity/car")))
    assert claims[0].subject == "entity/car"


def test_a_reading_that_breaks_the_ontology_stays_plain_and_is_reported():
    claims = said("The production database listens on port 99999.", "I live in Quillmere.", "I like tea.")
    claims[2] = claims[2]._replace(reading=Reading("", "sips", "tea"), predicate="stale", subject="entity/stale")
    claims, entities, problems, _ = resolve(claims, ruled(("type", "quillmere", "tool")), ONTOLOGY)
    assert {(claim.predicate, claim.object) for claim in claims} == {("", "")}
    assert {(problem.severity, problem.path) for problem in problems} == {("warning", claim.id) for claim in claims}
    assert any("65535" in problem.message for problem in problems)
    assert check_graph(claims, entities, ONTOLOGY) == []


def test_any_order_gives_the_same_result_and_a_second_pass_changes_nothing():
    pool = [
        f"{who} {what}."
        for who in (
            "Sam",
            "My brother Sam",
            "My friend Sam",
            "My brother",
            "My dog Sam",
            "My brother Sam Vik",
            "Tidewren",
        )
        for what in ("lives in Ghent", "is 4 years old", "reports to Sam", "uses Python")
    ]
    for seed in range(25):
        rng = random.Random(seed)
        fields = [{}, {}, {"scope": "project:a"}, {"speaker": "Noor"}, {"scope": "peer:sam"}, {"chat": "c1"}]
        claims = said(*((text, rng.choice(fields)) for text in rng.sample(pool, 12)))
        first = resolve(claims, [], ONTOLOGY)
        second = resolve(rng.sample(claims, len(claims)), [], ONTOLOGY)
        assert (sorted(first.claims), first.entities, first.problems) == (sorted(second.claims), *second[1:3])
        assert all(a is b for a, b in zip(resolve(first.claims, [], ONTOLOGY).claims, first.claims, strict=True))
        assert all(problem.severity == "warning" for problem in check_graph(*first[:2], ONTOLOGY))


def test_inferred_relations_name_their_premises_and_go_with_them():
    claims, pages = settled(said("Ghent is in Belgium.", "Belgium is in Europe.", "My sister is Mira."))
    ghent, belgium, sister = (claim.id for claim in claims)
    inferred = {relation for entity in infer(claims, pages.values(), ONTOLOGY) for relation in entity.inferred}
    assert {
        Relation("entity/ghent", "located_in", "entity/europe", "transitive", (ghent, belgium)),
        Relation("entity/belgium", "location_of", "entity/ghent", "inverse", (ghent,)),
        Relation("entity/mira", "sibling", ME, "symmetric", (sister,)),
    } <= inferred
    graph = build_graph(claims, list(pages.values()), ONTOLOGY)
    assert graph["entity/ghent"]["entity/europe"][0]["rule"] == "transitive"
    assert graph.nodes["entity/ghent"]["types"] == ("place", "thing")
    claims[1] = claims[1]._replace(status="retracted")
    left = {relation for entity in infer(claims, pages.values(), ONTOLOGY) for relation in entity.inferred}
    assert left == {relation for relation in inferred if belgium not in relation.premises}


def test_what_a_chat_can_cause_is_a_warning():
    claims, pages = settled(
        said("Priya reports to Tom.", "Tom reports to Priya.", "I live in Ghent.", "I live in Turku.")
    )
    problems = check_graph(claims, list(pages.values()), ONTOLOGY)
    assert {(problem.severity, problem.code) for problem in problems} == {
        ("warning", "cycle"),
        ("warning", "several-values"),
    }
    assert any("Priya → Tom → Priya" in problem.message for problem in problems)


def test_a_vague_thing_cannot_be_of_two_disjoint_types():
    claims = [
        Claim(name, (), id=f"claim/{name}", predicate=name, object="entity/x", entities=(ME,))
        for name in ("lives_in", "manager")
    ]
    problems = check_graph(claims, [Entity(ME, "Me", "person"), Entity("entity/x", "X")], ONTOLOGY)
    assert [problem.code for problem in problems] == ["disjoint-types"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"predicate": "sips"}, "unknown-predicate"),
        ({"subject": "entity/gone"}, "dangling-entity"),
        ({"predicate": "age", "object": "old"}, "wrong-datatype"),
        ({"predicate": "port", "object": "80"}, "wrong-domain"),
        ({"predicate": "lives_in", "object": ME}, "wrong-range"),
    ],
)
def test_what_only_a_hand_edit_can_cause_is_an_error(fields, code):
    entities = [Entity(ME, "Me", "person"), Entity("entity/x", "X", "dragon")]
    problems = check_graph([Claim("text", (), id="claim/a", **fields)], entities, ONTOLOGY)
    assert [(problem.code, problem.path) for problem in problems if problem.severity == "error"] == [
        (code, "claim/a"),
        ("unknown-type", "entity/x"),
    ]


def test_likely_duplicates():
    claims, pages = settled(
        said(
            "Nora Vik sings.",
            "Nora paints.",
            "Katherine runs.",
            "Katharine said so.",
            "Tom Ito met Tom.",
            "Priya swims.",
        )
    )
    assert likely_duplicates(list(pages.values()), claims) == [
        ("entity/katharine", "entity/katherine", "their names differ by a letter"),
        ("entity/nora", "entity/nora-vik", "one name is part of the other"),
    ]


def test_a_suggested_property_works_when_pasted(tmp_path):
    claims, _ = settled(
        said(
            "My shoe size is 42.",
            "Mira's shoe size is 38.",
            "My back is hurting.",
            "My back is not ok.",
            "My hat is red.",
        )
    )
    (suggestion,) = suggest_properties(claims, ONTOLOGY)
    assert (suggestion.name, suggestion.count, suggestion.examples[1]) == ("shoe_size", 2, "My shoe size is 42.")
    (tmp_path / "ontology.yaml").write_text(suggestion.yaml)
    taught = load_ontology(tmp_path / "ontology.yaml")
    assert annotate(claims[1], taught).reading == ("Mira", "shoe_size", "38")
    assert suggest_properties(claims, taught) == []


def test_a_role_in_the_family_gives_a_relation_both_ways():
    claims, pages = settled(said("My mom Greta lives in Bergen.", "I'm visiting my brother Joss."))
    inferred = {one[:3] for entity in infer(claims, pages.values(), ONTOLOGY) for one in entity.inferred}
    assert {("entity/me", "parent", "entity/greta"), ("entity/greta", "child", "entity/me")} <= inferred
    assert ("entity/joss", "sibling", "entity/me") in inferred


def test_a_girlfriend_becomes_a_wife():
    _, pages = settled(said("My girlfriend Sara rows.", "My girlfriend Sara sings.", "My wife Sara is a vet."))
    assert pages["sara"].role == "wife"


def test_a_possessive_without_its_apostrophe_is_the_same_person():
    _, pages = settled(said("I love Carl Sagans work.", "I admire Carl Sagan."))
    assert [page.name for page in pages.values() if page.name.startswith("Carl")] == ["Carl Sagan"]
    _, pages = settled(said("My dentist Tom Peters rows.", "My cousin Tom Peter sings."))
    assert len([page for page in pages.values() if page.name.startswith("Tom")]) == 2
