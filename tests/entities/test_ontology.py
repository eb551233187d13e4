import pickle

import pytest

from pkmwiki.bundled import bundled
from pkmwiki.errors import FileError
from pkmwiki.ontology import RESERVED_KEYS, load_ontology
from pkmwiki.ontology.places import known_places, lies_within


def extended(tmp_path, text):
    path = tmp_path / "ontology.yaml"
    path.write_text(text, encoding="utf-8")
    return load_ontology(path)


def test_extending_with_itself_with_nothing_or_with_a_missing_file_changes_nothing(tmp_path):
    plain = load_ontology()
    assert load_ontology(bundled("ontology.yaml")).fingerprint == plain.fingerprint
    assert extended(tmp_path, "# only a comment\ntypes:\n").fingerprint == plain.fingerprint
    assert load_ontology(tmp_path / "absent.yaml").fingerprint == plain.fingerprint


def test_survives_pickling():
    copy = pickle.loads(pickle.dumps(load_ontology()))
    assert copy == load_ontology()
    assert copy.properties["favorite_tea"].single


def test_an_extension_adds_to_lists_and_replaces_single_values(tmp_path):
    ontology = extended(
        tmp_path,
        "types:\n  boat: {parent: vehicle, nouns: [kayak]}\n"
        "relations:\n  lives_in: {single: no, cues: [X dwells in Y]}\ntopics:\n  Sailing: {words: [sail]}\n",
    )
    assert ontology.ancestors("boat") == ("boat", "vehicle", "thing")
    assert ontology.are_disjoint("boat", "person")
    assert not ontology.properties["lives_in"].single
    assert {"X dwells in Y", "X is living|based in Y"} <= set(ontology.properties["lives_in"].cues)
    assert ontology.areas[-2:] == ("Sailing", "Other")
    assert ontology.fingerprint != load_ontology().fingerprint


def test_an_inverse_need_not_be_declared():
    back = load_ontology().properties["location_of"]
    assert (back.inverse, back.domain, back.transitive) == ("located_in", ("place",), True)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("types:\n  boat: [\n", 3, "not valid YAML"),
        ("typs:\n  boat: {}\n", 1, "did you mean `types`"),
        ("types: [boat]\n", 1, "indented"),
        ("types:\n  boat: vehicle\n", 2, "key: value"),
        ("types:\n  boat:\n    parent: vehicel\n", 3, "did you mean `vehicle`"),
        ("types:\n  Boat: {}\n", 2, "lower case"),
        ("types:\n  a: {parent: b}\n  b: {parent: a}\n", 2, "own ancestor"),
        ("types:\n  tool:\n    parent: service\n", 3, "own ancestor"),
        ("types:\n  centaur:\n    parent: [person, pet]\n", 3, "disjoint"),
        ("\ndisjoint:\n  - [tool, service]\n", 2, "disjoint"),
        ("disjoint:\n  - [person, alien]\n", 1, "unknown type `alien`"),
        ("disjoint: [person, pet]\n", 1, "lists of two"),
        ("datatypes:\n  code:\n    pattern: '('\n", 3, "regular expression"),
        ("datatypes:\n  size:\n    min: 5\n    max: 1\n", 3, "above"),
        ("datatypes:\n  size:\n    min: small\n", 3, "number"),
        ("attributes:\n  size:\n    singel: true\n", 3, "did you mean `single`"),
        ("attributes:\n  size:\n    single: perhaps\n", 3, "true or false"),
        ("attributes:\n  size:\n    datatype: colour\n", 3, "unknown datatype"),
        ("attributes:\n  size:\n    topic: Shoes\n", 3, "unknown topic"),
        ("attributes:\n  size:\n    label: [a, b]\n", 3, "one value"),
        ("attributes:\n  size:\n    cues: [I take size]\n", 3, "needs an X"),
        ("attributes:\n  lives_in: {}\n", 2, "both an attribute and a relation"),
        ("relations:\n  near:\n    symmetric: true\n    acyclic: true\n", 3, "acyclic"),
        ("relations:\n  hosts:\n    inverse: lives_in\n", 3, "already the inverse"),
        ("relations:\n  hosts:\n    inverse: port\n", 3, "attribute"),
        ("relations:\n  hosts:\n    inverse: title\n", 3, "reserved"),
        *((f"attributes:\n  {key}: {{}}\n", 2, "reserved") for key in sorted(RESERVED_KEYS)),
    ],
)
def test_a_broken_file_gets_its_line_and_cause(tmp_path, text, line, cause):
    with pytest.raises(FileError) as caught:
        extended(tmp_path, text)
    assert (caught.value.path, caught.value.line) == (str(tmp_path / "ontology.yaml"), line)
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("datatype", "good", "bad"),
    [
        ("port", ["1", "65535"], ["0", "65536", "80a", "9" * 5000]),
        ("number", ["-1.5", "1,200"], ["1,2", "nan"]),
        ("timezone", ["UTC+2", "CET", "Europe/Berlin", "Eastern time", "Tokyo time"], ["diet", "next time", "and/or"]),
        ("date", ["2026-03-20", "3 May", "next Friday"], ["soon"]),
        ("email", ["ada@example.org"], ["ada"]),
    ],
)
def test_datatypes(datatype, good, bad):
    found = load_ontology().datatypes[datatype]
    assert [value for value in good + bad if found.fault(value)] == bad


@pytest.mark.parametrize(
    ("name", "subject", "value", "sentence"),
    [
        ("lives_in", "", "Ghent", "I live in Ghent."),
        ("lives_in", "Mira", "Ghent", "Mira lives in Ghent."),
        ("studies_at", "", "MIT", "I study at MIT."),
        ("nickname", "", "Addie", "I go by Addie."),
        ("manages", "Priya", "", "Priya manages me."),
        ("favorite_board_game", "", "Go", "My favorite board game is Go."),
        ("port", "iPhone relay", "80", "iPhone relay listens on port 80."),
    ],
)
def test_a_property_words_itself(name, subject, value, sentence):
    assert load_ontology().properties[name].sentence(subject, value) == sentence


def test_places_lie_within_each_other():
    assert lies_within("entity/ghent", "entity/europe")
    assert lies_within("Brooklyn", "United States")
    assert not lies_within("Belgium", "Ghent")
    assert not lies_within("Ghent", "France")
    assert not any(lies_within(place, place) for place in known_places())
