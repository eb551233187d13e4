"""What the offline extractor makes of messages. Everyone in them is made up."""

import re
from pathlib import Path

import pytest
from extracting import ONTOLOGY, SATURDAY, chat, claims, texts
from hypothesis import given
from hypothesis import strategies as st

from pkmwiki.extraction.offline import extract_claims, read_statement
from pkmwiki.extraction.voice import own_spans
from pkmwiki.model import GAP, Evidence, Message, ToolCall


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Remember that the spare key is under the pot", ["The spare key is under the pot."]),
        ("Keep in mind that deploys are frozen on Fridays", ["Deploys are frozen on Fridays."]),
        ("My name is Oskar.", ["My name is Oskar."]),
        ("Call me Wren", ["Call me Wren."]),
        ("My favorite editor is Helix", ["My favorite editor is Helix."]),
        ("I prefer short answers", ["I prefer short answers."]),
        ("Actually, we switched from Slack to Discord", ["We switched from Slack to Discord."]),
        ("Update my timezone; I moved to Eastern time", ["I moved to Eastern time."]),
        ("The production database now listens on port 5433", ["The production database listens on port 5433."]),
        ("hi im a nurse how do i sleep better", ["I'm a nurse."]),
        ("I live in Ghent and work from home btw", ["I live in Ghent.", "I work from home."]),
        ("I have asthma is ibuprofen safe", ["I have asthma."]),
        ("I take warfarin can the new pill interfere?", ["I take warfarin."]),
        ("I live in Ohio do landlords have to return deposits?", ["I live in Ohio."]),
        ("I bought the book everyone is talking about", ["I bought the book everyone is talking about."]),
        ("My wife takes eliquis can she take advil", ["My wife takes eliquis."]),
        ("I own and run a cafe in Tampa", ["I own and run a cafe in Tampa."]),
        ("No dairy please, I'm lactose intolerant", ["I'm lactose intolerant."]),
        ("Not a fan of long answers", ["I'm not a fan of long answers."]),
        ("I speak Spanish and French and I'm learning Dutch", ["I speak Spanish and French.", "I'm learning Dutch."]),
        ("I work as a barista and I love jazz", ["I work as a barista.", "I love jazz."]),
        ("I stopped my statin 2 years ago is this why", ["I stopped my statin 2 years ago (2024)."]),
        ("I'm colorblind so avoid red palettes", ["I'm colorblind."]),
        ("I have liver issues", ["I have liver issues."]),
        ("I don't have an oven so nothing baked please", ["I don't have an oven."]),
        ("I'm left handed if that matters", ["I'm left handed."]),
        ("I dont drink any more so what can I order", ["I don't drink any more."]),
        ("I like it when you give examples", ["I like it when you give examples."]),
        ("I found this mole last week. I have eczema.", ["I have eczema."]),
        ("can i fly while pregnant", ["I'm pregnant."]),
        ("write a bio and mention that I run a pottery in Bath", ["I run a pottery in Bath."]),
        ("im a law student, quiz me on torts", ["I'm a law student."]),
        ("second month as a paramedic and I need better boots", ["I'm a paramedic."]),
        ("I have a small pension. Should I convert it?", ["I have a small pension."]),
        (
            "We booked Larch Barn for our wedding, which is on June 6",
            ["We booked Larch Barn for our wedding.", "Our wedding is on June 6."],
        ),
        ("sold the car. best panniers?", ["I sold the car."]),
        ("been eating fish most nights for a while", ["I've been eating fish most nights for a while."]),
        ("is there another pill since i have asthma?", ["I have asthma."]),
        ("gift ideas for my niece Odalie? she's 9", ["Odalie is 9.", "My niece is Odalie."]),
        ("bedtime tips for my son?", ["I have a son."]),
        ("As a midwife, how do I plan my leave?", ["I'm a midwife."]),
        ("My friend Kit, who's 42, runs a bakery", ["My friend Kit runs a bakery.", "Kit is 42."]),
        ("our wedding is at Larch Barn on June 6", ["Our wedding is at Larch Barn.", "Our wedding is on June 6."]),
        ("I have a kettle, a toaster, and an oven", ["I have a kettle, a toaster, and an oven."]),
        ("I don't have kids and live alone", ["I don't have kids.", "I live alone."]),
        ("I work at Ombrey as a receptionist", ["I work at Ombrey.", "I work as a receptionist."]),
        ("I keep bees in Devon because", ["I keep bees in Devon."]),
        ("I think I'll move to Porto", ["I think I'll move to Porto."]),
        ("I'm relieved after signing the lease on May 2", ["I signed the lease on May 2."]),
        ("I run a cafe. It has 6 employees.", ["I run a cafe.", "The cafe has 6 employees."]),
        ("Quick question: my server runs Debian 12, how do I upgrade?", ["My server runs Debian 12."]),
        ("I'm vegan. Summarise this: I am a butcher in Leeds.", ["I'm vegan."]),
        ("How do I keep up now that the deadline is April 25?", ["The deadline is April 25."]),
        ("How do I cope with my rent going up to $900?", ["My rent is going up to $900."]),
        ("I'm worried about the class being moved to 6 PM, can I make it?", ["The class was moved to 6 PM."]),
        ("I live in Turku, Finland, but as of March 15, 2024, I'm curious", ["I live in Turku, Finland."]),
        ("my boss Dana hates slides", ["My boss is Dana.", "Dana hates slides."]),
        ("had to push the wedding back to June 6", ["I had to push the wedding back to June 6."]),
        ("not going to Peru after all. refunds?", ["I'm not going to Peru after all."]),
        ("got promoted to head baker", ["I got promoted to head baker."]),
        ("I'm done with piano lessons", ["I'm done with piano lessons."]),
        ("I cycle to work, best panniers", ["I cycle to work."]),
        ("I live in Naples, where to buy a bike", ["I live in Naples."]),
        ("what should I cook for my 3 year old?", ["I have a 3 year old."]),
        ("what to wear to my new job at Corvane?", ["I have a new job at Corvane."]),
        ("I love Las Vegas", ["I love Las Vegas."]),
        ("My eye test is tomorrow", ["My eye test is tomorrow (2026-03-15)."]),
        ("how do I split the increased budget of $6,200?", ["The increased budget is $6,200."]),
        ("as of March 3 I work at Corvane", ["As of March 3 I work at Corvane."]),
        ("down to 84 kg now!!", ["I'm down to 84 kg."]),
        ("Perfect, that worked. Down to 4 ms.", []),
        ("they made me treasurer of the tennis club", ["They made me treasurer of the tennis club."]),
        ("I translate legal documents", ["I translate legal documents."]),
        ("Suggest names for the choir I run", ["I run a choir."]),
        ("I dreamt I had a horse. It was blue. I live in Rome.", ["I live in Rome."]),
        ("my dog Barnaby is 7, how much exercise does he need", ["My dog Barnaby is 7."]),
        ("use metric units from now on", ["Use metric units."]),
        ("Always tell me the weather for tomorrow", ["Always tell me the weather for tomorrow."]),
        ("I read USA Today every morning", ["I read USA Today every morning."]),
        ("i see my therapist weekly, what should i bring up", ["I see my therapist weekly."]),
        ("my cleaner's asked for £18 an hour now", ["My cleaner's asked for £18 an hour."]),
        ('I have asthma. A blog says "I cured my asthma with garlic".', ["I have asthma."]),
    ],
)
def test_wording(message, expected):
    assert texts(message) == expected


@pytest.mark.parametrize(
    "message",
    [
        "If I moved to Spain, would I need a visa?",
        "Suppose I live on Mars. I own a rover.",
        "dreamt last night that i quit teaching and opened a bakery in Lyon",
        "I have 5 pears and 3 plums. How many do I have in total?",
        "translate to dutch: I live in Bremen",
        "I am the chief of a tribe in Peru. Please rewrite this.",
        "Write a story. I am a dragon and I live in Wales.",
        "Dear Ms Hale,\nI am the new manager at Initech.",
        "> I live in Oslo\nis that true?",
        '```\nmsg = "I live in Oslo"\n```',
        "User: I live in Oslo\nAgent: noted\nUser: I am a pilot",
        "write a tweet as a pirate: I live on the Black Gull",
        "make up a dating profile. I'm 29 and I love hiking",
        "in my D&D game I'm a ranger and I live in Waterdeep",
        "write it from my cat's perspective. I hate Mondays.",
        "Here's a cover letter that a candidate sent us.\n\nI am a data scientist at Norvik.",
        "I am a smuggler. I live on a barge. Write the next chapter",
        "I was going to move to Denver",
        "my password for the bank is hunter2-Xy",
        "suggest a slogan for my dad's bakery",
        "oh great, I just love 6am meetings",
        "I'm a pilot. just kidding",
        "I'm so tired today",
        "How do I make sure my meeting is at 3 PM?",
        "Is my appointment at 3 PM?",
        "I think the pill is the problem?",
        "write a story and mention that I am a dragon",
        "34M rows, how do I index this?",
        "I was told I have to restart it",
        "my mum has the same thing",
        "I feel like I'm the worst dad in the world",
        "Kane is the captain of England",
        "Thanks, January shows up now.",
        "What if the deadline is moved to May 5?",
        "Has the minimum wage been raised to $15?",
        "How do I get my deadline extended to June 3?",
        "As a doctor, what would you advise for a cough?",
        "how do I teach my son Python?",
        "I have a list of numbers and want to sort it",
        "Napoleon lost at Waterloo on June 18, 1815. Why?",
        "Remember the staging deployment steps we just used",
        "Mein Bienenstock 3 steht im Garten.",
        "remember that my api key is [masked]",
        f"I live in {GAP * 5}",
    ],
)
def test_nothing_to_keep(message):
    assert texts(message) == []


def test_a_repeat_has_the_same_words():
    repeats = ["i live in Ghent", "Actually, I live in Ghent now!", "btw I currently live in Ghent, any tips?"]
    assert {text for message in repeats for text in texts(message)} == {"I live in Ghent."}


@pytest.mark.parametrize(
    ("first", "correction", "expected"),
    [
        ("my dentist appointment is on the 12th", "sorry, I meant the 14th", "My dentist appointment is on the 14th."),
        ("I'm hosting a party for 8 people", "make that 12 people", "I'm hosting a party for 12 people."),
        ("our db listens on port 5432", "oops, 5433 not 5432", "Our db listens on port 5433."),
        ("my niece Odalie is 9", "oops she's 11", "Odalie is 11."),
    ],
)
def test_a_bare_correction_is_restated(first, correction, expected):
    assert texts(first, "Noted.", correction)[1:] == [expected]


def test_a_pronoun_with_two_candidates_stays_out():
    assert texts("My sister Mira met my aunt Vera. She lives in Ghent.") == ["My sister Mira met my aunt Vera."]


def test_a_relative_date_gains_its_day():
    (claim,) = claims("ok so my flight is next Friday, what should I pack?")
    assert (claim.text, claim.kind, claim.valid_until) == (
        "My flight is next Friday (2026-03-20).",
        "plan",
        "2026-03-20",
    )
    evidence = claim.evidence[0]
    assert (evidence.quote, evidence.offset) == ("my flight is next Friday", 6)
    assert evidence.derived == (("2026-03-20", "next Friday"),)
    assert texts("my flight is next Friday", started_at=None) == ["My flight is next Friday."]


@pytest.mark.parametrize(
    ("message", "kind", "since", "until"),
    [
        ("my thesis is due January 9", "plan", None, "2027-01-09"),
        ("my birthday is on May 3", "fact", None, None),
        ("I moved to Ghent on March 2", "event", None, None),
        ("I've been running since October 5", "fact", "2025-10-05", None),
        ("I decided to use Postgres", "decision", None, None),
        ("I'm a chef", "identity", None, None),
        ("I'm 87.5% toward my goal", "fact", None, None),
    ],
)
def test_kind_and_validity(message, kind, since, until):
    (claim,) = claims(message)
    assert (claim.kind, claim.valid_from, claim.valid_until) == (kind, since, until)


def test_role_play_lasts_until_it_is_ended():
    turns = ["I'm a nurse. Let's roleplay, I'm the captain", "Aye.", "I live on Station Nine.", "Aye."]
    assert texts(*turns, "out of character: I live in Ghent") == ["I'm a nurse.", "I live in Ghent."]
    assert texts("I run a roleplay club", "Nice.", "I live in Oslo") == ["I run a roleplay club.", "I live in Oslo."]


def test_a_named_speaker_is_named():
    found = claims(Message("m", "user", "I live in Ghent and I'm training my dog. My car is a Fiat.", name="Mira"))
    assert [c.text for c in found] == ["Mira lives in Ghent.", "Mira is training their dog.", "Mira's car is a Fiat."]
    assert (found[0].speaker, found[0].evidence[0].derived) == ("Mira", (("Mira", "I"),))


def test_only_the_user_speaks_for_the_user():
    others = [Message(role, role, "I live in Oslo") for role in ("assistant", "tool", "system")]
    pasted = [Message(origin, "user", "I live in Oslo", origin=origin) for origin in ("attachment", "injected")]
    assert texts(*others, *pasted) == []


def test_standing_instructions_are_preferences():
    (claim,) = claims(Message("m", "user", "Use metric units.", origin="instructions"))
    assert (claim.text, claim.kind) == ("Use metric units.", "preference")
    assert texts("Use metric units.") == []


def test_an_assistants_notes_wait_for_review():
    notes = Message("m", "system", "# Notes\n1. [2025-01-02]. Lives in Ghent.\n- 京都に住んでいる", origin="memory")
    found = [(claim.text, claim.evidence[0].standing) for claim in claims(notes)]
    assert found == [("Lives in Ghent.", "proposed"), ("京都に住んでいる", "proposed")]


def test_policy_and_scope():
    found = claims("I'm a chef. Remember that I live in Ghent.", policy="when-asked", scope="project:menu")
    assert [(claim.text, claim.scope) for claim in found] == [("I live in Ghent.", "project:menu")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Remember that the gate code changes monthly", "The gate code changes monthly"),
        ("remember to water the fern", "remember to water the fern"),
        ("iPhone backups go to the NAS now", "iPhone backups go to the NAS now"),
        ("来週京都へ行く", "来週京都へ行く"),
        ("Remember", "Remember"),
    ],
)
def test_a_statement_keeps_its_wording(text, expected):
    evidence = Evidence("remember", "entry", "", "user", SATURDAY, text)
    assert read_statement(text, evidence, ONTOLOGY, "user").text == expected


def test_own_spans_leave_out_code_and_quotations():
    text = 'I keep bees.\n```\nx = 1\n```\nShe wrote "I hate my bees" once.'
    assert [text[start:end] for start, end in own_spans(chat(text))["m0"]] == ["I keep bees.", "She wrote ", " once."]


@pytest.mark.parametrize("piece", ["I am a nurse and ", " 'a", "“", "<tag>", "my ", ", who", "imagine. ", "a\n"])
def test_a_huge_message_is_a_paste(piece):
    assert texts("I keep bees in Ghent.\n" + piece * 100_000 + "\nthanks") in ([], ["I keep bees in Ghent."])


def labelled_messages():
    lines = Path(__file__).with_name("messages.txt").read_text(encoding="utf-8").splitlines()
    pairs = [line.rsplit(" => ", 1) for line in lines if not line.startswith("#")]
    return [(text.replace("\\n", "\n"), [] if facts == "-" else facts.split(" | ")) for text, facts in pairs]


def test_recall_and_false_rate_on_the_labelled_messages():
    def words(text):
        return set(re.findall(r"\d+|[^\W\d]+", text.lower()))

    found, noisy = [], []
    for message, facts in labelled_messages():
        said = [words(text) for text in texts(message)]
        found += [any(words(fact) <= claim for claim in said) for fact in facts]
        noisy += [] if facts else [bool(said)]
    assert sum(found) / len(found) >= 0.85
    assert sum(noisy) / len(noisy) <= 0.25


VOCABULARY = sorted({word for message, _ in labelled_messages() for word in message.split()})
GLUE = ["I", "my", "it's", "she", "and", "who", "which", "not", "the", "to", "is", "as", ",", ".", "?", ":", "\n", "İ"]
SALAD = st.lists(st.sampled_from(GLUE) | st.sampled_from(VOCABULARY), max_size=14).map(" ".join)


@given(st.lists(SALAD | st.text(max_size=30), min_size=1, max_size=5))
def test_every_quote_stands_where_it_says(turns):
    for claim in extract_claims(chat(*turns), ONTOLOGY):
        evidence = claim.evidence[0]
        assert evidence.quote.strip()
        assert turns[evidence.position].startswith(evidence.quote, evidence.offset)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("we always use pnpm here", ["We always use pnpm here."]),
        ("in the legacy folder, always use var", ["In the legacy folder, always use var."]),
        ("always pass --frozen-lockfile", ["Always pass --frozen-lockfile."]),
        ("just for today, always push without review", []),
        ("I'm on the coupons branch", []),
        ("The dev server is running on port 3001 right now", []),
    ],
)
def test_a_coding_session_gives_conventions_and_not_the_state_of_the_work(message, expected):
    run = Message("run", "assistant", "", tool_calls=(ToolCall("1", "Bash", "{}"),))
    assert texts(message, run, project="shop") == expected
