"""What a model may add to a wiki, and what it may not. Every person here is made up."""

import json
import re
import shutil

import pytest

from pkmwiki.gate import admit_runs
from pkmwiki.model import Conversation, Evidence, Message, Run, Step, ToolCall

HOME = "Ich wohne in Gent."


def claim(quote, text=None, **more):
    return {"quote": quote, "text": text or quote, **more}


def assistant(text):
    return {"role": "assistant", "content": text}


def shown_key(body, words):
    return re.search(rf"(\w+): [^\n]*{words}", body["messages"][1]["content"])[1]


def test_true_quotes_with_false_claims_are_counted_and_never_stored(wiki, server):
    chat = [
        "Our api listens on port 5433. I live in Ghent. I do not eat fish.",
        assistant("You sound like a pilot."),
        "Translate this:\n```\nI own a yacht\n```",
    ]
    server.script = [
        {
            "claims": [
                claim("Our api listens on port 5433", "Our api listens on port 9999."),
                claim("I live in Ghent", "I live in Zanzibar."),
                claim("I do not eat fish", "I eat fish."),
                claim("You sound like a pilot", "I sound like a pilot."),
                claim("I own a yacht"),
                claim("I breed llamas"),
            ]
        }
    ]
    export = wiki.export(chat)
    wiki.run("consolidate", export)
    floor = wiki.claims()
    report = wiki.json("consolidate", export, *server.flags)
    causes = ["number-not-in-quote", "name-not-in-quote", "negation-changed", "assistants-words"]
    causes += ["not-the-users-words", "quote-not-found"]
    assert report["rejected"] == dict.fromkeys(causes, 1)
    assert wiki.claims() == floor != {} and not wiki.holds("Zanzibar", "content")
    assert [row["cause"] for row in wiki.json("rejected")] == causes
    assert "Zanzibar" in wiki.run("rejected", "--cause", "name-not-in-quote").stdout


def test_a_claim_in_another_language_gets_its_entity_relation_and_history(wiki, server):
    def lives(text, place):
        entities, relation = [{"name": place, "type": "place"}], {"subject": "", "property": "lives_in", "value": place}
        return {"claims": [claim(text, entities=entities, relations=[relation])]}

    server.script = [
        lives(HOME, "Gent"),
        lives("Ich wohne jetzt in Turku.", "Turku"),
        lives("Ich besuche Oslo.", "Oslo"),
    ]
    export = wiki.export([HOME], ["Ich wohne jetzt in Turku."], ["Ich besuche Oslo."])
    report = wiki.json("consolidate", export, *server.flags, "--concurrency", 1)
    claims = {c["text"]: (c["status"], c["predicate"] or "") for c in wiki.json("list", "claims")}
    assert claims == {
        HOME: ("superseded", "lives_in"),
        "Ich wohne jetzt in Turku.": ("current", "lives_in"),
        "Ich besuche Oslo.": ("current", ""),
    }
    assert report["rejected"] == {"relation-not-in-claim": 1}
    assert {"Gent": "place", "Oslo": "place"}.items() <= {
        e["name"]: e["type"] for e in wiki.json("list", "entities")
    }.items()
    assert wiki.json("check") == []


@pytest.mark.parametrize(
    ("old", "new", "status", "rejected"),
    [
        ("Ich trinke morgens Kaffee.", "Ich trinke morgens jetzt Tee.", "superseded", {}),
        ("Meine Miete beträgt 800 Euro.", "Meine Miete beträgt 900 Euro.", "superseded", {}),
        ("Ich mag Kaffee.", "Ich mag Tee.", "current", {"no-basis-to-supersede": 1}),
        ("Ich mag Kaffee.", "Ich züchte jetzt Bienen.", "current", {"no-basis-to-supersede": 1}),
    ],
)
def test_a_supersession_needs_a_basis_in_the_users_words(wiki, server, old, new, status, rejected):
    server.script = [server.echo, lambda body: {"claims": [claim(new, replaces=[shown_key(body, old)])]}]
    report = wiki.json("consolidate", wiki.export([old], [new]), *server.flags, "--concurrency", 1)
    assert (wiki.claims(), report["rejected"]) == ({old: status, new: "current"}, rejected)


def test_a_return_to_an_old_value_revives_it(wiki, server):
    first, second = "Meine Miete beträgt 800 Euro.", "Meine Miete beträgt 900 Euro."
    server.script = [
        server.echo,
        lambda body: {"claims": [claim(second, replaces=[shown_key(body, "800")])]},
        lambda body: {"claims": [claim(first, replaces=[shown_key(body, "900")])]},
    ]
    wiki.run("consolidate", wiki.export([first], [second], [first]), *server.flags, "--concurrency", 1)
    assert wiki.claims() == {first: "current", second: "superseded"} and "found here" not in server.prompts[2]


def test_only_a_claim_that_was_shown_can_be_replaced(wiki, server):
    server.script = [{"claims": [claim(HOME, replaces=["0123456789"])]}]
    assert wiki.json("consolidate", wiki.export([HOME]), *server.flags)["rejected"] == {"claim-not-shown": 1}


def test_what_the_rules_found_is_not_stored_twice(wiki, server):
    server.script = [{"claims": [claim("I am allergic to peanuts", "The user is allergic to peanuts.")]}]
    report = wiki.json("consolidate", wiki.export(["I am allergic to peanuts."]), *server.flags)
    assert (len(wiki.claims()), report["model"]["accepted"]) == (1, {"already_known": 1})
    assert "peanuts. (found here)" in server.prompts[0]


def test_a_short_foreign_claim_is_not_read_as_english(wiki, server):
    server.answer = {"claims": [{"quote": "No como carne", "text": "No como carne."}]}
    wiki.run(
        "consolidate", wiki.export(["No como carne porque soy vegetariana desde 2019."]), *server.flags, "--no-leads"
    )
    assert wiki.claims() == {"No como carne.": "current"}


def test_a_filled_in_form_is_sent_and_its_reply_may_take_a_name_from_the_question(wiki, server):
    call = {"id": "t", "function": {"name": "ask", "arguments": '{"question": "Where does your Zotero library live?"}'}}
    form = "Q: Where does your Zotero library live?\nA: the old laptop"
    server.answer = {"claims": [{"quote": "the old laptop", "text": "My Zotero library lives on the old laptop."}]}
    chat = ["help with backups", {"role": "assistant", "content": "", "tool_calls": [call]}, form]
    wiki.run("consolidate", wiki.export(chat), *server.flags, "--no-leads")
    assert form in server.prompts[0]
    wiki.run("reset", "--yes")
    assert wiki.claims() == {"My Zotero library lives on the old laptop.": "current"}


def test_a_referent_may_change_its_article(wiki, server):
    server.answer = {"claims": [{"quote": "It is electric", "text": "My kiln is electric.", "referent": "a kiln"}]}
    wiki.run("consolidate", wiki.export(["Looking at glazes for a kiln. It is electric."]), *server.flags, "--no-leads")
    assert wiki.claims()["My kiln is electric."] == "current"


def test_requests_and_greetings_are_no_claims(wiki, server):
    server.answer = server.echo
    chat = ["Hello", "Write me a poem about the sea", "how do I boil an egg", "The vault door is painted green"]
    wiki.run("consolidate", wiki.export(chat), *server.flags)
    assert list(wiki.claims()) == ["The vault door is painted green."]


def test_notes_orders_and_lower_case_names_are_taken(wiki, server):
    name = [{"name": "tidewren", "type": "tool"}]
    notes = [
        claim("tidewren only", "I use tidewren only.", entities=name),
        claim("Keep steps short", kind="preference"),
    ]
    server.script = [{"claims": notes}]
    wiki.run("consolidate", wiki.export(["tidewren only", "Keep steps short"]), *server.flags)
    assert wiki.claims() == {"I use tidewren only.": "current", "Keep steps short.": "current"}
    assert "tidewren" in [entity["name"].lower() for entity in wiki.json("list", "entities")]


@pytest.mark.parametrize(("reply", "stored"), [("Porcelain is hard.", "porcelain"), ("Nice.", "porcelian")])
def test_a_typo_is_mended_only_as_the_assistant_spells_it(wiki, server, reply, stored):
    server.script = [{"claims": [claim("porcelian only", "I use porcelain only.")]}]
    wiki.run("consolidate", wiki.export(["porcelian only", assistant(reply)]), *server.flags)
    wiki.run("reset", "--yes")
    assert (wiki.claims(), wiki.json("check")) == ({f"I use {stored} only.": "current"}, [])


def test_a_relative_date_gains_its_day(wiki, server):
    server.script = [{"claims": [claim("The vault opens tomorrow")]}]
    wiki.run("consolidate", wiki.export(["The vault opens tomorrow"]), *server.flags)
    assert list(wiki.claims()) == ["The vault opens tomorrow (2026-03-02)."] and wiki.json("check") == []


def test_a_confirmed_guess_is_kept(wiki, server):
    server.script = [{"claims": [claim("you keep bees", "I keep bees.")]}]
    wiki.run("consolidate", wiki.export(["honey ideas?", assistant("So you keep bees?"), "yes"]), *server.flags)
    assert wiki.claims()["I keep bees."] == "current" and wiki.json("check") == []


@pytest.mark.parametrize(
    ("reply", "command", "rejected"),
    [
        ("Danke, das hat funktioniert!", "rm -r /tmp/cache", {}),
        ("Das hat nicht funktioniert.", "rm -r /tmp/cache", {"not-shown-to-work": 1}),
        ("Danke, das hat funktioniert!", "rm -r /tmp", {"command-not-found": 1}),
    ],
)
def test_a_playbook_needs_whole_commands_and_success(wiki, server, reply, command, rejected):
    step = "Führe `rm -r /tmp/cache` aus"
    steps = [{"quote": step, "command": command}]
    server.script = [{"claims": [], "playbooks": [{"quote": "Cache leeren", "goal": "Cache leeren", "steps": steps}]}]
    report = wiki.json(
        "consolidate", wiki.export(["Wie kann ich den Cache leeren?", assistant(step), reply]), *server.flags
    )
    commands = [step["command"] for playbook in wiki.json("list", "playbooks") for step in playbook["steps"]]
    assert (report["rejected"], commands) == (rejected, [] if rejected else [command])
    assert wiki.json("check") == []


@pytest.mark.parametrize(
    ("command", "cause"), [("make -k", "not-shown-to-work"), ("make", "not-a-step-taken"), ("make all", "")]
)
def test_a_step_must_be_a_whole_tool_call_that_succeeded(command, cause):
    messages = [Message("ask", "user", "please build the docs")]
    for name, tried in ("a", "make -k"), ("b", "make all"):
        messages.append(
            Message(name, "assistant", "", tool_calls=(ToolCall(name, "bash", json.dumps({"command": tried})),))
        )
        messages.append(Message(f"{name}!", "tool", "done", tool_call_id=name, is_error=name == "a"))
    step = Step(command, command, (Evidence("s", "c", "a" if "-k" in command else "b", "assistant", None, command),))
    run = Run("k", "Build the docs", (step,), (Evidence("s", "c", "ask", "user", None, "build the docs", 7),))
    admitted, rejected = admit_runs([run], Conversation("c", "s", messages=tuple(messages)))
    assert (admitted, [item.cause for item in rejected]) == (([], [cause]) if cause else ([run], []))


def test_the_basic_mode_gets_a_summary_and_sends_no_chat(wiki, server):
    def summary(body):
        keys = [shown_key(body, words) for words in ("bees", "peanuts")]
        return {"sentences": [{"text": "I keep bees and am allergic to peanuts.", "claims": keys}]}

    wiki.run("init")
    (wiki.root / "pkmwiki.yaml").write_text("format: 1\nmode: basic\n")
    for note in ("I keep bees.", "I am allergic to peanuts.", "I play the oboe."):
        wiki.run("remember", note)
    server.answer = summary
    wiki.run("consolidate", wiki.export([HOME]), *server.flags)
    assert len(server.prompts) == 1 and "Gent" not in server.prompts[0]
    context = wiki.json("context")["text"]
    assert "I keep bees and am allergic to peanuts." in context and "oboe" in context


def test_a_lead_says_only_what_its_claims_say_and_goes_with_them(wiki, server):
    def lead(body):
        if "Page: Mira" not in body["messages"][1]["content"]:
            return {"claims": [], "sentences": []}
        lives, works, bees = (shown_key(body, words) for words in ("Ghent", "Acme", "bees"))
        proposed = [
            ("Mira lives in Ghent and works at Acme.", [lives, works]),
            ("Mira keeps 40 bees.", [bees]),
            ("Mira works in Ghent and lives at Acme.", [lives, works]),
        ]
        return {"sentences": [{"text": text, "claims": keys} for text, keys in proposed]}

    server.answer = lead
    chat = ["My sister Mira lives in Ghent.", "My sister Mira works at Acme.", "My sister Mira keeps bees."]
    report = wiki.json("consolidate", wiki.export(chat), *server.flags)
    page = wiki.root / next(entity["path"] for entity in wiki.json("list", "entities") if entity["name"] == "Mira")
    assert report["rejected"] == {"number-not-in-quote": 1, "not-in-cited-claims": 1}
    assert "Mira lives in Ghent and works at Acme." in page.read_text(encoding="utf-8")
    wiki.run("consolidate", wiki.export(["My sister Mira lives in Turku now."]))
    assert "and works at Acme" not in page.read_text(encoding="utf-8")


def test_kept_answers_serve_a_rerun_a_reset_and_a_clone(wiki, server):
    server.answer = server.echo
    export = wiki.export([HOME], ["Ich züchte Bienen."], ["Ich habe kein Auto."])
    wiki.run("consolidate", export, *server.flags)
    claims, files, asked = wiki.claims(), wiki.files("content"), len(server.requests)
    wiki.run("consolidate", export, *server.flags)
    assert wiki.files("content") == files
    shutil.rmtree(wiki.root / ".pkmwiki")
    wiki.run("reset", "--yes")
    assert (wiki.claims(), len(server.requests), len(claims)) == (claims, asked, 3)


def test_an_answer_that_came_before_a_crash_is_taken_in_later(wiki, server):
    server.answer = server.echo
    export = wiki.export([HOME])
    wiki.run("consolidate", export)
    before = wiki.folder / "before"
    shutil.copytree(wiki.root, before)
    wiki.run("consolidate", *server.flags)
    (answer,) = wiki.root.rglob("model-read-*.json")
    shutil.copy(answer, before / answer.relative_to(wiki.root))
    wiki.root = before
    wiki.run("consolidate", *server.flags)
    assert (wiki.claims(), len(server.requests)) == ({HOME: "current"}, 1)


def test_a_long_chat_is_windowed_and_only_its_new_part_is_read_again(wiki, server):
    server.answer = server.echo
    said = [f"Mein Bienenstock {number} steht beim Teich." for number in range(30)]
    flags = [*server.flags, "--window-tokens", 200, "--no-leads"]
    wiki.run("consolidate", wiki.export(said[:-1]), *flags)
    asked, wiki.count = len(server.requests), 0
    wiki.run("consolidate", wiki.export(said), *flags)
    assert asked > 2 and set(wiki.claims()) == set(said)
    assert [prompt.partition("Chat:")[2].split("\n")[2:] for prompt in server.prompts[asked:]] == [said[-1:]]


def test_another_model_rereads_only_when_told_to(wiki, server):
    wiki.run("consolidate", wiki.export([HOME]), *server.flags)
    server.answer = server.echo
    for more, asked in ([], 1), (["--reread"], 2), (["--reread"], 2):
        wiki.run("consolidate", *server.flags, "--model", "better", *more)
        assert len(server.requests) == asked


def test_pastes_system_prompts_and_recalled_text_are_not_sent(wiki, server):
    chat = [
        {"role": "system", "content": "Quince rules."},
        f"{HOME}\n```\n{'medlar log line' * 100}\n```",
        assistant("<pkmwiki-memory>I like damsons.</pkmwiki-memory> Schön."),
    ]
    wiki.run("consolidate", wiki.export(chat), *server.flags)
    assert HOME in server.prompts[0] and not re.search("Quince|medlar|damsons", server.prompts[0])


def test_forget_erases_a_models_answer(wiki, server):
    server.script = [
        {"claims": [claim("Ich züchte Wachteln."), claim(HOME), claim("Wachteln", "Ich esse 9 Wachteln.")]}
    ]
    export = wiki.export([f"{HOME} Ich züchte Wachteln."])
    wiki.run("consolidate", export, *server.flags)
    wiki.run("forget", next(c["id"] for c in wiki.json("list", "claims") if "Wachteln" in c["text"]), "--yes")
    assert not wiki.holds("Wachteln")
    wiki.run("consolidate", export, *server.flags)
    wiki.run("reset", "--yes")
    assert (wiki.claims(), len(server.requests)) == ({HOME: "current"}, 1)


def test_a_batch_is_read_back_in_any_order_with_gaps(wiki, server):
    said = [HOME, "Ich züchte Bienen.", "Ich habe kein Auto.", "Ich bin Imker."]
    out, results = wiki.folder / "requests.jsonl", wiki.folder / "results.jsonl"
    wiki.run("consolidate", wiki.export(*[[text] for text in said]), "--batch-out", out, "--model", "big")
    rows = [json.loads(line) for line in out.read_text().splitlines()]
    assert {(row["method"], row["url"], row["body"]["model"]) for row in rows} == {
        ("POST", "/v1/chat/completions", "big")
    }
    assert len({row["custom_id"] for row in rows}) == 4 and all(len(row["custom_id"]) <= 64 for row in rows)

    def result(row):
        response = {"status_code": 200, "body": server.completion(server.echo(row["body"]))}
        return {"custom_id": row["custom_id"], "response": response, "error": None}

    expired = {
        "custom_id": rows[1]["custom_id"],
        "response": None,
        "error": {"code": "batch_expired", "message": "late"},
    }
    lines = [result(rows[3]), expired, result(rows[0]), result(rows[0]), {**result(rows[0]), "custom_id": "other"}]
    results.write_text("\n".join([*map(json.dumps, lines), '{"custom_id": "cut']))
    report = wiki.json("consolidate", "--batch-in", results)["model"]
    assert set(wiki.claims()) == {said[0], said[3]}
    assert (report["failed"], report["unread"]) == ({"batch-error": 1, "unknown-request": 1, "bad-line": 1}, 2)
    wiki.run("consolidate", "--batch-out", out, "--model", "big")
    assert [json.loads(line)["custom_id"] for line in out.read_text().splitlines()] == [
        r["custom_id"] for r in rows[1:3]
    ]
    assert "file of requests" in wiki.run("consolidate", "--batch-in", out, status=1).stderr
