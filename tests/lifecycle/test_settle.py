"""How evidence, time and rulings decide a status. Everyone here is made up."""

from datetime import datetime
from itertools import permutations, starmap

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pkmwiki.days import stored_time
from pkmwiki.model import RETIRED, Claim, Evidence, Ruling
from pkmwiki.ontology import load_ontology
from pkmwiki.reasoning import lifecycle
from pkmwiki.reasoning.supersession import rules
from pkmwiki.reasoning.timeline import has_passed, status_on
from pkmwiki.text import claim_id

ONTOLOGY = load_ontology()
TURKU, GHENT, PORTO = "I live in Turku.", "I live in Ghent.", "I live in Porto."


def day(number):
    return f"2026-03-{number:02}T09:00:00Z" if number else None


def said(number, chat=None, position=0, source="plain", **more):
    return Evidence(source, chat or f"c{number}", f"m{position}", "user", day(number), "quote", 0, position, **more)


def claim(text, *evidence, scope="user", speaker="", **more):
    evidence = tuple(said(item) if isinstance(item, int) else item for item in evidence)
    return Claim(text, evidence, scope=scope, speaker=speaker, id=claim_id(text, scope, speaker), **more)


def ruling(action, text, number, position=0):
    return Ruling(action, claim(text).key, day(number), position)


def settle(*claims, rulings=()):
    return lifecycle.settle(claims, rulings, ONTOLOGY)


def statuses(*claims, rulings=()):
    return " ".join(settled.status for settled in settle(*claims, rulings=rulings))


def test_a_later_value_supersedes_and_both_sides_link():
    new, old = settle(claim(GHENT, 5), claim(TURKU, 1, 2))
    assert (old.status, old.said_at, old.retired_at, old.superseded_by) == ("superseded", day(1), day(5), (new.id,))
    assert (new.status, new.retired_at, new.supersedes) == ("current", None, (old.id,))


def test_saying_an_old_value_again_brings_it_back():
    turku, ghent = settle(claim(TURKU, 1, 9), claim(GHENT, 5))
    assert (turku.status, turku.supersedes, turku.superseded_by) == ("current", (ghent.id,), ())
    assert (ghent.status, ghent.supersedes) == ("superseded", ())


def test_saying_a_thing_again_takes_back_its_ending():
    assert statuses(claim("I sing in a choir.", 1), claim("I quit the choir.", 2)) == "retracted current"
    assert statuses(claim("I sing in a choir.", 1, 3), claim("I quit the choir.", 2)) == "current superseded"


@pytest.mark.parametrize("number", [0, 1])
def test_position_orders_a_chat_with_equal_times_or_none(number):
    assert statuses(claim(TURKU, said(number, "c", 4)), claim(GHENT, said(number, "c", 2))) == "current superseded"


def test_an_undated_message_follows_the_dated_ones_before_it_in_its_chat():
    assert statuses(claim(TURKU, said(1, "c", 0)), claim(GHENT, said(0, "c", 2))) == "superseded current"


@pytest.mark.parametrize(("first", "second"), [(0, 0), (0, 3), (3, 3)])
def test_a_conflict_with_no_order_is_disputed_on_both_sides(first, second):
    turku, ghent = settle(claim(TURKU, said(first, "a")), claim(GHENT, said(second, "b")))
    assert (turku.status, turku.disputes) == ("disputed", (ghent.id,))
    assert (ghent.status, ghent.disputes) == ("disputed", (turku.id,))


@pytest.mark.parametrize("chat", ["a", "z"])
def test_at_equal_times_a_claim_that_speaks_of_a_change_is_the_later(chat):
    moved = claim("I moved to Ghent.", said(3, "m"))
    assert statuses(claim(TURKU, said(3, chat)), moved) == "superseded current"


def test_an_undated_claim_is_retired_only_by_one_that_names_what_has_ended():
    assert statuses(claim(TURKU, 0), claim("I moved to Ghent.", 3)) == "disputed disputed"
    assert statuses(claim(TURKU, 0), claim("I moved from Turku to Ghent.", 3)) == "superseded current"
    assert statuses(claim("I sing in a choir.", 0), claim("I quit the choir.", 3)) == "retracted current"
    assert statuses(claim(TURKU, 0), claim(GHENT, 3), rulings=[ruling("accept", GHENT, 4)]) == "superseded current"
    assert statuses(claim(TURKU, 0), claim(GHENT, 3), rulings=[ruling("accept", TURKU, 4)]) == "current superseded"


def test_an_undated_message_supersedes_nothing_outside_its_chat():
    assert statuses(claim(TURKU, 1), claim("I moved to Ghent.", 0)) == "disputed disputed"
    assert statuses(claim(TURKU, 1), claim("Tea.", said(0, replaces=(claim(TURKU).key,)))) == "current current"


def test_a_later_word_or_an_accept_ends_a_dispute():
    rivals = claim(TURKU, said(3, "a")), claim(GHENT, said(3, "b"))
    assert statuses(*rivals, claim(PORTO, 4)) == "superseded superseded current"
    assert statuses(*rivals, rulings=[ruling("accept", TURKU, 4)]) == "current superseded"
    assert statuses(*rivals, rulings=[ruling("retract", TURKU, 4)]) == "retracted current"


def test_two_claims_of_one_message_both_stay():
    assert statuses(claim(TURKU, 1), claim(GHENT, 1)) == "current current"


def test_scopes_and_speakers_are_kept_apart():
    others = claim(GHENT, 2, scope="project:tidewren"), claim(PORTO, 3, speaker="Ilse")
    assert statuses(claim(TURKU, 1), *others) == "current current current"


def test_a_named_speaker_changes_their_own_facts():
    texts = "Ilse lives in Graz.", "Ilse loves the sea.", "Ilse moved to Porto."
    claims = [claim(text, number, speaker="Ilse") for number, text in enumerate(texts, 1)]
    assert statuses(*claims) == "superseded current current"


def test_a_report_supersedes_only_another_report():
    def report(text, number):
        return claim(text, said(number, source="remember", standing="reported"))

    assert statuses(claim(TURKU, 1), report(GHENT, 2)) == "current current"
    assert statuses(report(TURKU, 1), report(GHENT, 2)) == "superseded current"
    assert statuses(report(TURKU, 1), claim(GHENT, 2)) == "superseded current"
    assert statuses(claim(TURKU, 1, said(3, standing="reported")), claim(GHENT, 2)) == "superseded current"


def test_a_proposal_affects_nothing_until_it_is_accepted():
    claims = claim(TURKU, 1), claim(GHENT, said(2, standing="proposed"))
    assert statuses(*claims) == "current proposed"
    assert statuses(*claims, rulings=[ruling("accept", GHENT, 3)]) == "superseded current"


def test_an_edit_replaces_its_target_and_nothing_on_weak_grounds():
    edit = claim("I like cheese.", said(5, source="edit", replaces=(claim("I like tea.").key,)))
    assert statuses(claim("I like tea.", 1), claim("I am vegan.", 2), edit) == "superseded current current"


def test_an_edit_wins_until_something_newer_is_said():
    edit = claim(GHENT, said(5, source="edit", replaces=(claim(TURKU).key,)))
    assert statuses(claim(TURKU, 1), claim(PORTO, 3), edit) == "superseded superseded current"
    assert statuses(claim(TURKU, 1), claim(PORTO, 7), edit) == "superseded current superseded"
    assert statuses(claim(TURKU, 1, 7), edit) == "current superseded"


def test_ledger_entries_and_rulings_share_one_clock():
    first, second = said(1, "z", 10, "remember"), said(1, "a", 30, "remember")
    assert statuses(claim(TURKU, first), claim(GHENT, second)) == "superseded current"
    assert statuses(claim(GHENT, second), rulings=[ruling("retract", GHENT, 1, 20)]) == "current"
    assert statuses(claim(GHENT, second), rulings=[ruling("retract", GHENT, 1, 40)]) == "retracted"


def test_a_retraction_holds_until_the_user_says_it_again():
    retraction = [ruling("retract", TURKU, 2)]
    assert statuses(claim(TURKU, 1, 0), rulings=retraction) == "retracted"
    assert statuses(claim(TURKU, 1, said(3, standing="reported")), rulings=retraction) == "retracted"
    assert statuses(claim(TURKU, 1, 3), rulings=retraction) == "current"


def test_rejecting_a_claim_revives_what_it_superseded_but_retracting_does_not():
    claims = claim(TURKU, 1), claim(GHENT, 2, 8)
    assert statuses(*claims, rulings=[ruling("retract", GHENT, 9)]) == "superseded retracted"
    assert statuses(*claims, rulings=[ruling("reject", GHENT, 3)]) == "current rejected"
    assert statuses(*claims, rulings=[ruling("accept", GHENT, 4), ruling("reject", GHENT, 3)]) == "superseded current"


def test_an_accept_revives_a_retired_claim():
    assert statuses(claim(TURKU, 1), claim(GHENT, 2), rulings=[ruling("accept", TURKU, 3)]) == "current superseded"


BIKES, SALE = "I have a Brompton and a Trek.", "I sold the Trek."


def test_a_likeness_is_marked_and_changes_no_status():
    old, new = settle(claim(BIKES, 1), claim(SALE, 2))
    assert (old.status, old.outdated_by, new.outdated_by) == ("current", (new.id,), ())


@pytest.mark.parametrize(
    ("bikes", "sale", "rulings"),
    [
        ((1, 3), said(2), []),
        ((1,), said(2), [ruling("accept", BIKES, 3)]),
        ((1,), said(2), [ruling("reject", SALE, 3)]),
        ((1,), said(2, standing="reported"), []),
        ((1,), said(2, standing="proposed"), []),
        ((1,), said(0), []),
    ],
)
def test_only_the_owners_later_word_marks_a_claim_as_outdated(bikes, sale, rulings):
    assert settle(claim(BIKES, *bikes), claim(SALE, sale), rulings=rulings)[0].outdated_by == ()


def test_a_passing_remark_counts_once_it_comes_back_another_day():
    first, second = (said(number, standing="proposed", doubt="passing") for number in (1, 2))
    assert statuses(claim(TURKU, first, first._replace(position=2))) == "proposed"
    assert statuses(claim(TURKU, first, second)) == "current"


def test_a_much_younger_age_waits_for_review_unless_it_is_a_correction():
    assert statuses(claim("I'm 41.", 1), claim("I'm 15.", 2)) == "current proposed"
    assert statuses(claim("I'm 41.", 1), claim("I'm 14.", said(2, cues=("correction",)))) == "superseded current"
    accepted = [ruling("accept", "I'm 15.", 3)]
    assert statuses(claim("I'm 41.", 1), claim("I'm 15.", 2), rulings=accepted) == "superseded current"


def test_a_cue_that_this_version_no_longer_writes_is_harmless():
    moved = claim("I'm with Pellin.", said(2, cues=("change", "fresh", "new bank", "new provider")))
    assert statuses(claim("I bank with Harrowgate.", 1), moved) == "superseded current"


def test_other_rulings_and_unknown_targets_are_ignored():
    assert statuses(claim(TURKU, 1), rulings=[ruling("merge", TURKU, 2), ruling("retract", GHENT, 2)]) == "current"


def test_a_single_property_of_the_ontology_needs_no_known_words():
    def blood(value, number, predicate):
        return claim(f"Veriryhmä {value}", number, predicate=predicate, object=value)

    assert statuses(blood("ab", 1, "blood_type"), blood("o", 2, "blood_type")) == "superseded current"
    assert statuses(blood("ab", 1, "allergy"), blood("o", 2, "allergy")) == "current current"


def test_settled_fields_are_recomputed_and_an_unchanged_claim_is_the_same_object():
    (fresh,) = settle(claim(TURKU, 1, status="superseded", disputes=("claim/gone-1",), retired_at=day(2)))
    assert (fresh.status, fresh.disputes, fresh.retired_at) == ("current", (), None)
    assert settle(fresh)[0] is fresh


def test_comparisons_grow_with_the_number_of_claims_and_not_with_its_square(monkeypatch):
    compare, pairs = rules.compare, []
    monkeypatch.setattr(rules, "compare", lambda old, new: pairs.append(1) or compare(old, new))
    claims = [claim(f"The app{n} service listens on port {n}.", said(1, "c", n)) for n in range(1, 1001)]
    moved = claim("The app1 service now listens on port 9000.", 2)
    retired = [settled.text for settled in settle(*claims, moved) if settled.status != "current"]
    assert retired == [claims[0].text]
    assert len(pairs) < 30 * len(claims)


TEXTS = [
    *(TURKU, GHENT, "I moved to Porto.", "I sing in a choir.", "I quit the choir.", "I am vegan.", "I eat chicken."),
    *("The api listens on port 80.", "The api now listens on port 81.", "I do not eat chicken."),
    *(BIKES, SALE, "I'm 41.", "I'm 15.", "I use Chrome.", "I switched to Firefox."),
    *("My flight is on May 12.", "My flight moved to May 14.", "I have sung solos.", "I have never sung solos."),
]
EVIDENCE = st.builds(
    said,
    st.integers(0, 3),
    st.sampled_from("abc"),
    st.integers(0, 2),
    st.sampled_from(["plain", "plain", "remember", "edit"]),
    standing=st.sampled_from(["", "", "reported", "proposed"]),
    cues=st.sampled_from([(), (), ("correction",), ("new home",)]),
    replaces=st.lists(st.sampled_from([claim(text).key for text in TEXTS]), max_size=1).map(tuple),
)
RULINGS = st.builds(ruling, st.sampled_from(["accept", "reject", "retract"]), st.sampled_from(TEXTS), st.integers(1, 4))


@given(
    st.dictionaries(st.sampled_from(TEXTS), st.lists(EVIDENCE, min_size=1, max_size=3), min_size=3),
    st.lists(RULINGS, max_size=3),
    st.randoms(),
)
def test_any_order_gives_the_same_consistent_result(evidence, rulings, random):
    def shuffled(items):
        return random.sample(list(items), len(items))

    def outcome(claims, rulings):
        return {settled.id: settled._replace(evidence=()) for settled in settle(*claims, rulings=rulings)}

    result = outcome([claim(text, *items) for text, items in evidence.items()], rulings)
    assert result == outcome(
        [claim(text, *shuffled(items)) for text, items in shuffled(evidence.items())], shuffled(rulings)
    )
    for settled in result.values():
        assert all(settled.id in result[other].supersedes for other in settled.superseded_by)
        assert all(settled.id in result[other].disputes for other in settled.disputes)
        assert all(result[other].status in RETIRED for other in settled.supersedes)
        assert bool(settled.disputes) == (settled.status == "disputed")


def linked_groups(claims, rulings=(), *, with_doubts=True):
    matters = lifecycle.Matters(ONTOLOGY, rulings)
    keys = [matters.keys_of(one) for one in claims]
    graph = networkx.empty_graph(len(claims))
    links = ((a, b) for a, b in permutations(graph, 2) if keys[a].seeks & keys[b].has)
    for a, b in links:
        pair = claims[a], claims[b]
        if matters.binds(*pair) or (with_doubts and any(starmap(matters.may_change, permutations(pair)))):
            graph.add_edge(a, b)
    return [[claims[index] for index in group] for group in networkx.connected_components(graph)]


@settings(max_examples=200)
@given(
    st.dictionaries(st.sampled_from(TEXTS), st.lists(EVIDENCE, min_size=1, max_size=2), min_size=3),
    st.lists(RULINGS, max_size=3),
)
def test_settling_each_linked_group_alone_equals_settling_everything(evidence, rulings):
    claims = [claim(text, *items) for text, items in evidence.items()]
    together = set(settle(*claims, rulings=rulings))
    assert {one for group in linked_groups(claims, rulings) for one in settle(*group, rulings=rulings)} == together
    bound = linked_groups(claims, rulings, with_doubts=False)
    statuses = {one._replace(outdated_by=()) for group in bound for one in settle(*group, rulings=rulings)}
    assert statuses == {one._replace(outdated_by=()) for one in together}


def test_claims_that_only_share_a_word_are_not_linked():
    texts = "I bought a green bike for $90.", "My budget for the red bike is $400.", "My bike has 7 gears."
    claims = [claim(text, number) for number, text in enumerate(texts, 1)]
    assert [len(group) for group in linked_groups(claims)] == [1, 1, 1]
    assert len(linked_groups([*claims, claim("I sold the bike.", 4)])) < 4


def test_a_change_reaches_only_the_claims_that_a_rule_applies_to():
    texts = "I own a green bike.", "My sister owns a bike.", "I sold my bike."
    groups = linked_groups([claim(text, number) for number, text in enumerate(texts, 1)])
    assert sorted(sorted(one.text for one in group) for group in groups) == [[texts[0], texts[2]], [texts[1]]]


WORDS = "I my the not no quit sold from to for is 's and , ( ) 5 $9 3rd May ended died now new Ghent live in used . ² ١"


@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join) | st.text(), max_size=8))
def test_any_text_can_be_settled(texts):
    claims = {made.id: made for made in (claim(text, number) for number, text in enumerate(texts, 1))}
    assert [settled.id for settled in settle(*claims.values())] == list(claims)


def test_a_plan_has_passed_after_its_last_day():
    plan = claim("I fly to Oslo.", 1, kind="plan", valid_from="2026-03-20")
    assert [has_passed(plan, today) for today in ("2026-03-20", "2026-03-20T23:00:00Z", "2026-03-21")] == [
        False,
        False,
        True,
    ]
    assert not has_passed(plan._replace(valid_until="2026-03-25"), "2026-03-21")
    assert not has_passed(plan._replace(kind="fact"), "2027-01-01")


def test_status_on_a_date_follows_the_history():
    turku, ghent = settle(claim(TURKU, 2, 9), claim(GHENT, 5))
    dates = ["2026-03-01", "2026-03-02", "2026-03-05", "2026-03-09"]
    assert [status_on(turku, date) for date in dates] == [None, "current", "superseded", "current"]
    assert [status_on(ghent, date) for date in dates] == [None, None, "current", "superseded"]
    assert status_on(settle(claim(TURKU, 0))[0], "1999-01-01") == "current"


def test_status_on_a_date_goes_by_the_speakers_own_day():
    late = claim(TURKU, 1)._replace(
        status="current", said_at=stored_time(datetime.fromisoformat("2026-03-10T22:00-08:00"))
    )
    assert [status_on(late, date) for date in ("2026-03-09", "2026-03-10")] == [None, "current"]
