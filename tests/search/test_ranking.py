import pytest
from search.made_up import chat, claim, messages, superseded, titles

from pkmwiki.model import Entity, Evidence, Message, Note, Playbook, Run, Step, ToolCall

TURKU, GHENT = claim("I live in Turku.", "2026-03-01"), claim("I moved to Ghent.", "2026-06-01")
MOVE = superseded(TURKU, GHENT), GHENT


def test_a_hit_has_the_documented_keys(search):
    [hit] = search("kayak", chat("c", "I own a kayak."))
    assert hit.pop("score") > 0
    assert hit == {
        "id": "conversation/jsonl/c#c0",
        "type": "message",
        "title": "Chat",
        "snippet": "I own a kayak.",
        "path": "content/conversation/jsonl/c.md",
        "evidence": [{"source": "jsonl", "conversation": "c", "message": "c0"}],
        "date": "2026-03-14",
        "status": "current",
        "scope": "user",
        "role": "user",
    }


def test_a_claim_goes_before_its_message_and_the_user_before_machines(search):
    call = Message("call", "assistant", "", tool_calls=(ToolCall("t", "bash", '{"command": "ls kayak"}'),))
    talk = chat("c", "I own a kayak.", ("assistant", "A kayak is fun."), call)
    hits = search("kayak", talk, claim("I own a kayak."))
    assert [hit.get("role", hit["type"]) for hit in hits[:3]] == ["claim", "user", "assistant"]
    assert messages(hits)[3] == "call"


def test_injected_text_weighs_little(search):
    talk = chat("c", Message("pasted", "user", "kayak kayak", origin="injected"), "My old kayak leaks a little.")
    assert messages(search("kayak", talk)) == ["c1", "pasted"]


def test_an_error_is_found_in_tool_output_despite_weaker_matches_by_the_user(search):
    talk = chat("c", "The connection to my sister matters.", ("tool", "connection refused on socket"))
    assert messages(search("connection refused", talk))[0] == "c1"


def test_one_word_lists_only_messages_that_have_it(search):
    assert messages(search("kayak", chat("c", ("Ada", "A kayak?"), ("Bo", "Yes."), ("Ada", "Fine.")))) == ["c0"]


def test_an_answer_is_found_by_its_question_across_tool_runs(search):
    talk = chat("c", ("assistant", "Which town do you train in?"), ("tool", "ok"), "Turku, mostly.")
    assert "c2" in messages(search("town where I train", talk))


def test_neighbours_stop_at_the_end_of_a_chat(search):
    first, second = chat("a", ("Ada", "Which town do you train in?")), chat("b", ("Bo", "Turku."))
    assert messages(search("town train", first, second)) == ["a0"]


def test_neighbours_stop_at_a_long_pause(search):
    said = [("Which town do you train in?", "01T09"), ("Turku.", "01T10"), ("Dinner tonight.", "09T09")]
    turns = [Message(f"m{n}", "user", text, f"2026-03-{at}:00:00Z", "AB"[n % 2]) for n, (text, at) in enumerate(said)]
    assert sorted(messages(search("town train", chat("c", *turns)))) == ["m0", "m1"]


@pytest.mark.parametrize(("name", "first"), [("Ada", "c0"), ("Bo", "c1")])
def test_a_named_speaker(search, name, first):
    talk = chat("c", ("Ada", "Bo, I play the oboe."), ("Bo", "Ada, I play the tuba."))
    assert messages(search(f"What does {name} play?", talk))[0] == first


@pytest.mark.parametrize(
    ("when", "first"), [("in May 2026", "may0"), ("on 2 August 2026", "aug0"), ("in June 2026", "told0")]
)
def test_a_date_in_the_query(search, when, first):
    chats = (
        chat("may", ("Ada", "I baked rye bread."), day="2026-05-10"),
        chat("told", ("Ada", "Last month I baked buns."), day="2026-07-20"),
        chat("aug", ("Ada", "I baked scones."), day="2026-08-02"),
    )
    assert messages(search(f"What did Ada bake {when}?", *chats))[0] == first


def test_a_relative_date_alone_lists_that_time(search):
    chats = chat("old", "Oars are dear.", day="2022-01-01"), chat("new", "Sails are dearer.", day="2026-03-13")
    assert messages(search("what did I say yesterday", *chats, as_of="2026-03-14")) == ["new0"]


def test_a_category_finds_its_members(search):
    assert messages(search("pets", chat("c", "The parrot is loud.", "The oven is hot."))) == ["c0"]


def test_a_claim_is_a_key_to_its_message(search):
    records = chat("c", "She turned nine."), claim("Mira turned nine.")
    assert messages(search("Mira", *records, type="message")) == ["c0"]


def test_an_alias_finds_what_used_the_other_name(search):
    records = Entity("entity/kubernetes", "Kubernetes", aliases=("k8s",)), chat("c", "Kubernetes is down.", "So am I.")
    assert [hit["id"] for hit in search("k8s", *records)] == ["entity/kubernetes", "conversation/jsonl/c#c0"]


def test_a_neighbour_in_the_graph_goes_before_a_stranger(search):
    records = (
        Entity("entity/mira", "Mira", role="sister"),
        claim("Mira married Tomas.", entities=("entity/mira", "entity/tomas")),
        claim("Tomas works at Tidewren.", "2026-01-01", entities=("entity/tomas",)),
        claim("Oskar works at Quillby.", "2026-01-01", entities=("entity/oskar",)),
    )
    found = titles(search("where does my sister's husband work", *records, type="claim"))
    assert found.index("Tomas works at Tidewren.") < found.index("Oskar works at Quillby.")


def test_a_superseded_claim_leads_to_its_successor(search):
    assert titles(search("Turku", *MOVE)) == [GHENT.text]


def test_history_adds_what_was_retired_after_what_is_current(search):
    hits = search("Turku", *MOVE, history=True)
    assert [(hit["title"], hit["status"]) for hit in hits] == [(GHENT.text, "current"), (TURKU.text, "superseded")]


def test_as_of_answers_as_of_then(search):
    hits = search("Turku Ghent", *MOVE, chat("late", "Ghent is wet.", day="2026-07-01"), as_of="2026-04-01")
    assert [(hit["title"], hit["status"]) for hit in hits] == [(TURKU.text, "current")]
    assert search("Turku", as_of="2026-02-28") == []


def test_a_message_whose_claims_were_superseded_is_marked(search):
    old = superseded(claim("I live in Turku.", source=("old", "old0")), GHENT)
    [hit] = search("Turku", old, GHENT, chat("old", "I live in Turku."), type="message")
    assert hit["status"] == "superseded"


def test_since_and_until_include_their_days_and_leave_out_the_undated(search):
    chats = [chat(f"d{n}", "kayak", day=f"2026-03-0{n}") for n in (1, 2, 3, 4)] + [chat("x", "kayak", day=None)]
    assert messages(search("kayak", *chats, since="2026-03-02", until="2026-03-03")) == ["d30", "d20"]
    assert messages(search("kayak", until="2026-03-01")) == ["d10"]


@pytest.mark.parametrize(
    ("query", "older", "newer"),
    [
        ("monthly book budget", "My monthly book budget is $35.", "I raised the book budget to $50 for winter."),
        ("when is the dentist", "The dentist is on March 3.", "I see the dentist on March 9 after work."),
        ("favourite editor", "My favourite editor is Vim.", "My favourite editor is now Helix, by a long way."),
        ("what is my daily reading goal in pages", "My daily reading goal is 40 pages.", "The new goal is 55 pages."),
        ("how many spa visits did I book", "I booked 3 spa visits.", "I'm now at 4 spa visits."),
    ],
)
def test_the_newer_of_two_current_rivals_goes_first(search, query, older, newer):
    old, new = claim(older, "2026-01-01"), claim(newer, "2026-02-01")
    assert titles(search(query, old, new, cites={old.id: 50})) == [newer, older]


def test_a_newer_claim_about_something_else_stays_behind(search):
    records = claim("My book budget is $35.", "2026-01-01"), claim("My wedding budget is $9,000.", "2026-02-01")
    assert titles(search("book budget", *records))[0] == "My book budget is $35."


def test_a_change_to_someone_elses_call_stays_behind(search):
    kept = claim("I have a weekly call with Odalie at 10 AM.", "2026-01-01")
    other = claim("My call with Joss moved to 7 PM.", "2026-02-01")
    assert titles(search("what time is my weekly call with Odalie", kept, other))[0] == kept.text


def test_a_question_about_oneself_favours_ones_own_claims(search):
    own = claim("I live in Turku, by the river.", "2026-01-01", entities=("entity/me",))
    hers = claim("Mira lives in Ghent.", "2026-02-01", entities=("entity/mira", "entity/me"))
    assert titles(search("where do I live", own, hers))[0] == own.text


def test_a_citation_settles_a_tie_and_no_more(search):
    red, blue, weak = claim("My kayak is red."), claim("My kayak is blue."), claim("My oar is red.")
    for cited in (red, blue):
        assert search("kayak", red, blue, weak, cites={cited.id: 1})[0]["id"] == cited.id
    assert search("red kayak", cites={weak.id: 1000})[0]["id"] == red.id


def test_a_proposed_claim_is_found_after_a_current_one_and_marked(search):
    hits = search("pilot", claim("I am a pilot.", status="proposed"), claim("I once met a pilot at a fair."))
    assert [hit["status"] for hit in hits] == ["current", "proposed"]


def test_a_plan_is_marked_once_its_date_has_passed(search):
    plan = claim("I fly to Oslo on 20 March.", kind="plan", valid_from="2026-03-20")
    assert "passed" not in search("Oslo", plan, as_of="2026-03-20")[0]
    assert search("Oslo", as_of="2026-03-21")[0]["passed"] is True


def test_a_replayed_message_is_hit_once(search):
    replayed = Message("0b7c2f7e-5d1a-4c53-9d55-3f1c0a9e7b21", "user", "I own a kayak.")
    short = Message("m1", "user", "I own a canoe.")
    assert len(search("kayak", chat("a", replayed, short), chat("b", replayed, short))) == 1
    assert len(search("canoe")) == 2


def test_a_playbook_is_found_by_its_commands(search):
    evidence = (Evidence("jsonl", "c", "c0", "user", None, "restart it"),)
    steps = (Step("Restart the service", "systemctl restart tidewren"),)
    [hit] = search("systemctl", Playbook("playbook/restart", "Restart", (Run("k", "Restart", steps, evidence),), steps))
    assert (hit["type"], messages([hit])) == ("playbook", ["c0"])


@pytest.mark.parametrize("kind", ["note", "reference"])
def test_a_long_page_is_one_hit_with_its_best_passage(search, shelf, kind):
    shelf.put(Note(f"{kind}/boats", "Boats"), "Varnish the hull.\n\n" * 400 + "Varnish the quince rudder.")
    [hit] = search("varnish rudder", type=kind)
    assert "quince rudder" in hit["snippet"]


@pytest.mark.parametrize("record", [Entity("entity/mira", "Mira"), claim("I row."), chat("c", "Hello.")])
def test_the_users_own_text_on_any_page_is_found(search, shelf, record):
    path = shelf.put(record, "Remember the quince.")
    assert [(hit["path"], "quince" in hit["snippet"]) for hit in search("quince")] == [(path, True)]
