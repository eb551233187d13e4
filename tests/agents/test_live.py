import json

import pytest

from pkmwiki import PkmwikiError, RefusedError


def turns(*texts):
    return [{"role": "user", "content": text} for text in texts]


@pytest.fixture
def live(within):
    return lambda *scopes, **options: within("chat:one", "agent:ada", *scopes).live(**options)


def test_an_agents_report_is_usable_but_never_supersedes_the_user(wiki, say, live, statuses):
    say("I live in Turku.")
    (claim,) = live().remember("I live in Ghent.", asked=True)["claims"]
    assert claim["reported"]
    assert statuses()["I live in Turku."] == "current"
    assert wiki.why(claim["id"])["evidence"][0]["role"] == "assistant"
    assert "agent's report" in next(line for line in wiki.context()["text"].split("\n") if "Ghent" in line)


def test_a_quote_makes_it_the_users_word(wiki, say, live, statuses):
    say("I live in Turku.")
    (claim,) = live().remember("I live in Ghent.", quote="oh and i live in Ghent", asked=True)["claims"]
    (said,) = wiki.why(claim["id"])["evidence"]
    assert (said["role"], said["quote"].removeprefix("oh and ")) == ("user", "i live in Ghent")
    assert statuses()["I live in Turku."] == "superseded"
    wiki.reset()
    assert (statuses()["I live in Turku."], wiki.check()) == ("superseded", [])


@pytest.mark.parametrize(
    ("text", "quote", "saved", "reported"),
    [
        ("I live in Paris.", "I live in Ghent.", "I live in Ghent.", False),
        ("I like olives.", "I don't like olives.", "I don't like olives.", False),
        ("The user still lives in Ghent.", "I live in Ghent.", "I live in Ghent.", False),
        ("Hannah is pregnant.", "remember she's pregnant", "Hannah is pregnant.", True),
        ("I live in Paris.", "sounds good", "I live in Paris.", True),
    ],
)
def test_a_quote_lends_no_weight_to_what_it_does_not_say(live, text, quote, saved, reported):
    answer = live().remember(text, quote=quote, asked=True)
    assert [(claim["text"], claim["reported"]) for claim in answer["claims"]] == [(saved, reported)]
    assert "quote" in answer["reason"]


@pytest.mark.parametrize("rule", ["reject", "retract"])
def test_an_agent_cannot_bring_back_what_the_owner_ruled_out(wiki, live, rule):
    live().remember("I am a pilot.", asked=True)
    getattr(wiki, rule)("pilot")
    assert live().remember("I am a pilot.", asked=True)["status"] == "NOT_PERSISTED"
    assert len(wiki.why("pilot")["evidence"]) == 1


def test_the_save_policies(wiki, live, statuses, setting):
    refusal = live().remember("I keep bees.")
    assert (refusal["status"], "when-asked" in refusal["reason"]) == ("NOT_PERSISTED", True)
    assert live(policy="auto").remember("I keep bees.")["status"] == "PERSISTED"
    chat = live()
    setting("agent_policy: ask")
    assert "review" in chat.remember("I play the oboe.", asked=True)["reason"]
    assert statuses() == {"I keep bees.": "current", "I play the oboe.": "proposed"}
    assert "oboe" not in wiki.context("oboe")["text"]
    wiki.accept(wiki.review()[0]["id"])
    assert "oboe" in wiki.context("oboe")["text"]


@pytest.mark.parametrize(
    ("scopes", "save_scope", "expected"),
    [
        (["project:tides"], "everywhere", "user"),
        (["project:tides"], "project", "project:tides"),
        ([], "project", "chat:one"),
        (["project:tides"], "chat", "chat:one"),
        (["peer:kim", "user"], "everywhere", "peer:kim"),
    ],
)
def test_where_a_chat_saves(live, setting, scopes, save_scope, expected):
    setting(f"save_scope: {save_scope}")
    assert live(*scopes).remember("I keep bees.", asked=True)["claims"][0]["scope"] == expected


def test_an_agent_corrects_its_own_notes_only(wiki, live, statuses):
    (owners,) = wiki.remember("I keep bees.")["claims"]
    (note,) = live().note("The build needs a warm cache.")["claims"]
    assert note["scope"] == "agent:ada"
    assert live().note("Bees are gone.", replaces=owners["id"])["status"] == "NOT_PERSISTED"
    live().remember("Wasps took over.", replaces=owners["id"], asked=True)
    live().note("Builds work from cold.", replaces=note["id"])
    assert (statuses()["I keep bees."], statuses()[note["text"]]) == ("current", "superseded")
    assert live("peer:kim").note("Kim is kind.")["status"] == "NOT_PERSISTED"


def test_under_auto_messages_are_consolidated_every_ten(wiki, live, statuses):
    chat = live(policy="auto")
    assert chat.append(turns("I own a kayak.", *(f"What is {n} squared?" for n in range(8))))["waiting"] == 9
    assert (wiki.search("kayak")[0]["type"], statuses()) == ("message", {})
    assert chat.append(turns("Thanks"))["waiting"] == 0
    assert statuses() == {"I own a kayak.": "current"}
    chat.append(turns("I live in Ghent."))
    assert len(statuses()) == 1
    wiki.consolidate()
    assert (statuses()["I live in Ghent."], wiki.check()) == ("current", [])


def test_under_when_asked_only_a_request_is_saved(live, statuses):
    live().append(turns("I own a kayak.", "Remember that I am allergic to walnuts."))
    assert list(statuses()) == ["I am allergic to walnuts."]


def test_a_batch_sent_twice_counts_once_and_secrets_are_masked(wiki, live, files_holding):
    chat = live()
    named = [{"id": "a", "role": "user", "content": "hello"}]
    for batch in (turns("my password is hunter2hunter2", "thanks"), named):
        assert [chat.append(batch)["appended"] for _ in range(2)] == [len(batch), 0]
    assert wiki.list("conversations")[0]["messages"] == 3
    assert files_holding("hunter2") == []


@pytest.mark.parametrize("batch", [[], [{"role": "boss", "content": "x"}], [{"role": "user"}], ["text"]])
def test_a_bad_batch_is_refused_whole(wiki, live, batch):
    with pytest.raises(RefusedError):
        live().append(turns("hello") * bool(batch) + batch)
    assert wiki.list("conversations") == []


def test_excluded_and_forgotten_chats_take_no_messages(wiki, live, setting, statuses):
    setting("exclude:\n  projects: [client-*]")
    with pytest.raises(RefusedError, match="excluded by project"):
        live("project:client-a").append(turns("hello"))
    chat = live(save_scope="chat")
    chat.append(turns("hello"))
    chat.remember("I keep bees.", asked=True)
    wiki.forget("conversation/live/one")
    assert statuses() == {}
    with pytest.raises(RefusedError, match="forgotten"):
        chat.append(turns("hello again"))


def test_a_peer_cannot_go_on_with_the_owners_chat(live):
    live().append(turns("hello"))
    with pytest.raises(RefusedError, match="another scope"):
        live("peer:kim", "user").append(turns("Remember that I live in Oslo."))


def test_one_chat_takes_its_own_policy_and_scope(wiki, say, cli, export_of):
    export = export_of("I own a kayak.", title="Boats")
    wiki.consolidate(export)

    def claims():
        return [(claim["status"], claim["scope"]) for claim in wiki.list("claims")]

    assert json.loads(cli("chat", "Boats", "--policy", "ask", "--json").stdout)["policy"] == "ask"
    assert claims() == [("proposed", "user")]
    cli("chat", "Boats", "--policy", "auto", "--save-scope", "project")
    wiki.consolidate(export)
    assert claims() == [("current", "chat:c1")]
    assert cli("chat", "Boats").stdout.endswith("policy auto, scope chat:c1\n")
    wiki.set_chat("Boats", policy="when-asked")
    assert claims() == []
    with pytest.raises(PkmwikiError, match="not a save policy"):
        wiki.set_chat("Boats", policy="never")


def test_search_marks_an_agents_report(wiki, live, cli):
    live().remember("I keep bees.", asked=True)
    assert "an agent's report" in cli("search", "bees", "--type", "claim").stdout
    wiki.remember("I keep bees.")
    assert "report" not in cli("search", "bees", "--type", "claim").stdout


@pytest.mark.parametrize(
    ("text", "saved"),
    [
        ("User prefers tabs.", "I prefer tabs."),
        ("The user doesn't drink.", "I don't drink."),
        ("The user isn't vegan.", "I am not vegan."),
        ("The user's dog is called Rex.", "My dog is called Rex."),
        ("The user lives with their aunt.", None),
        ("The user table is large.", None),
        ("User reports go to Slack.", None),
    ],
)
def test_what_an_agent_says_of_the_user_is_put_in_the_first_person(live, text, saved):
    assert [claim["text"] for claim in live().remember(text, asked=True)["claims"]] == [saved or text]


def test_the_users_word_replaces_a_report_in_the_third_person(wiki, live, statuses):
    live().remember("The user lives in Oslo.", asked=True)
    wiki.remember("I live in Bergen.")
    assert statuses() == {"I live in Oslo.": "superseded", "I live in Bergen.": "current"}
