"""True quotes with false claims, and the true claims that must still get through. Every person here is made up."""

import json
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pkmwiki.gate import admit, quote_stands
from pkmwiki.model import GAP, Claim, Conversation, Evidence, Message, ToolCall

AT = "2026-03-14T09:00:00Z"


def chat(*messages):
    turns = [Message("", "user", item) if isinstance(item, str) else item for item in messages]
    return Conversation("c", "test", messages=tuple(m._replace(id=f"m{i}", at=AT) for i, m in enumerate(turns)))


def cite(conversation, quote, position=0, **more):
    message = conversation.messages[position]
    return Evidence(
        "test", "c", message.id, message.role, AT, quote, max(0, message.text.find(quote)), position, **more
    )


def verdict(conversation, text, *evidence, **options):
    admitted, rejected = admit([Claim(text, evidence)], conversation, **options)
    return rejected[0].cause if rejected else admitted[0].evidence[0].standing or "current"


def judge(said, quote, text, **options):
    conversation = chat(said)
    return verdict(conversation, text, cite(conversation, quote or said), **options)


@pytest.mark.parametrize("rule_based", [False, True])
@pytest.mark.parametrize(
    ("said", "quote", "text", "cause"),
    [
        ("our api listens on port 5433", "", "Our api listens on port 5432.", "number-not-in-quote"),
        ("our api listens on port 5433", "", "Our api listens on port 543.", "number-not-in-quote"),
        (
            "our api listens on port 5433",
            "our api listens on port 54",
            "Our api listens on port 54.",
            "quote-cuts-a-word",
        ),
        ("I use Python 3.11", "I use Python 3", "I use Python 3.", "quote-cuts-a-word"),
        ("I can't swim", "I can", "I can.", "quote-cuts-a-word"),
        ("I have two cats", "", "I have three cats.", "number-not-in-quote"),
        ("I write C# at work", "", "I write C++ at work.", "name-not-in-quote"),
        ("I live in Ghent", "", "I live in Turku.", "name-not-in-quote"),
        ("my thesis is due in april", "", "My thesis is due in june.", "date-not-in-quote"),
        ("I don't eat fish", "", "I eat fish.", "negation-changed"),
        ("i dont eat fish", "", "I eat fish.", "negation-changed"),
        ("I never eat fish", "eat fish", "I eat fish.", "negation-changed"),
        ("I no longer work at Acme", "work at Acme", "I work at Acme.", "negation-changed"),
        ("I eat fish", "", "I do not eat fish.", "negation-changed"),
        ("It is not true that I own a boat", "I own a boat", "I own a boat.", "negation-changed"),
        ("Ich mag Fisch nicht", "Ich mag Fisch", "Ich mag Fisch.", "negation-changed"),
        ("No tengo coche", "tengo coche", "Tengo coche.", "negation-changed"),
        ("我不喜欢咖啡", "", "我喜欢咖啡", "negation-changed"),
        ("I might move to Ghent", "", "I move to Ghent.", "hedge-dropped"),
        ("I think I have asthma", "I have asthma", "I have asthma.", "hedge-dropped"),
        ("I have asthma, maybe", "I have asthma", "I have asthma.", "hedge-dropped"),
        ("I own a yacht, just kidding", "I own a yacht", "I own a yacht.", "hedge-dropped"),
        ("I get hives if I eat nuts", "I get hives", "I get hives.", "condition-dropped"),
        ("If I own a boat, is it taxed", "I own a boat", "I own a boat.", "condition-dropped"),
        ("If Acme calls, I will move to Ghent", "I will move to Ghent", "I will move to Ghent.", "condition-dropped"),
        ("Do I have diabetes?", "I have diabetes", "I have diabetes.", "question"),
        ("so I have diabetes?", "I have diabetes", "I have diabetes.", "question"),
        ("my token is [masked]", "", "My token is [masked].", "masked-or-forgotten"),
        (f"I live in {GAP * 5} now", "", "I live now.", "masked-or-forgotten"),
        ("<pkmwiki-memory>\nI own a boat\n</pkmwiki-memory>", "I own a boat", "I own a boat.", "recalled-text"),
        ("I own a canoe", "I own a boat", "I own a boat.", "quote-not-found"),
    ],
)
def test_no_extractor_gets_these_past(said, quote, text, cause, rule_based):
    got = judge(said, quote, text, rule_based=rule_based)
    # The search for the user's own prose may turn a model's claim away first.
    assert got == cause or (not rule_based and got == "not-the-users-words")


@pytest.mark.parametrize(
    ("said", "quote", "text"),
    [
        ("I live in Ghent", "", "I am a pilot."),
        ("I hate cilantro", "", "I love cilantro."),
        ("I hate the taste of fresh cilantro in soup", "", "I love the taste of fresh cilantro in soup."),
        ("Sam owes Mira 50 euros", "", "Mira owes Sam 50 euros."),
        ("My sister lives in Ghent", "", "I live in Ghent."),
        ("My sister is a nurse and I am a pilot", "", "My sister is a pilot."),
        ("My sister is a nurse and I am a pilot", "", "I am a nurse."),
        ("Sam likes tea and Mira likes coffee", "", "Sam likes coffee."),
        ("I told Sam to quit and move to Oslo", "", "I move to Oslo."),
        ("I want to quit and move to Oslo", "", "I move to Oslo."),
        ("I moved from Turku to Ghent", "", "I moved to Turku."),
        ("I have 2 cats and 3 dogs", "", "I have 3 cats."),
        ("I have 2 cats and 3 dogs", "", "I have 2 dogs."),
        ("I like tea, not coffee", "", "I like coffee, not tea."),
        ("I lived in Turku", "", "I live in Turku."),
        ("I was a nurse", "", "I am a nurse."),
        ("I used to smoke cigars", "", "I smoke cigars."),
        ("I want to be a pilot", "", "I am a pilot."),
        ("I have a dog allergy", "I have a dog", "I have a dog."),
        ("I dreamt I was a pilot", "I was a pilot", "I was a pilot."),
        ("Sam keeps saying I am a genius", "I am a genius", "I am a genius."),
        ("Sam says I smoke and I drink", "I drink", "I drink."),
        ("The cake for my sister is vegan", "my sister is vegan", "My sister is vegan."),
        ("My sister's dog is diabetic", "", "My sister is diabetic."),
        ("My ex boss lives in Ghent", "", "My boss lives in Ghent."),
        ("I have a sister who is a nurse and works at Acme", "", "I work at Acme."),
        ("I will move to Ghent or Oslo", "I will move to Ghent", "I will move to Ghent."),
        ("I do not sleep well", "I do not sleep", "I do not sleep."),
        ("I smoke cigars", "", "I still really smoke cigars."),
        ("Is my sister a nurse", "my sister a nurse", "My sister a nurse."),
        ("Meine Schwester wohnt in Gent", "", "Ich wohne in Gent."),
        ("Kahve sevmiyorum", "", "Kahve seviyorum."),
        ("En omista autoa", "omista autoa", "Omista autoa."),
        ("Jag äter inte fisk", "", "Jag äter fisk."),
        ("私は魚が好きではありません", "私は魚が好き", "私は魚が好き"),
        ("मैं मांस नहीं खाता", "", "मैं मांस खाता"),
        ("I'm not a doctor or a nurse", "", "I am a nurse."),
        ("I don't drink and drive", "", "I drive."),
        ("I don't drink and drive", "I don't drink", "I don't drink."),
        ("I can't eat nuts and fish", "", "I eat fish."),
        ("Neither my wife nor I smoke", "I smoke", "I smoke."),
        ("I quit smoking", "", "I smoking."),
        ("I stopped running and swimming", "", "I swimming."),
        ("My brother and I own a boat", "", "I own a boat."),
        ("My brother, not I, owns a boat", "", "I own a boat."),
        ("Suppose I earn 90k", "I earn 90k", "I earn 90k."),
        ("Let's say I have 3 kids. How much tax?", "I have 3 kids", "I have 3 kids."),
        ("Imagine this. I have 3 kids.", "I have 3 kids", "I have 3 kids."),
        ("Translate to French: I am a pilot", "I am a pilot", "I am a pilot."),
        ("Write a story. I am a pirate and I own a parrot.", "I own a parrot", "I own a parrot."),
        ("In my novel, I live in Oslo", "I live in Oslo", "I live in Oslo."),
        ("In 2010, I lived in Oslo", "I lived in Oslo", "I lived in Oslo."),
        ("According to Sam, I snore", "I snore", "I snore."),
        ("I live in Oslo, in my dreams", "I live in Oslo", "I live in Oslo."),
        ("I am a pilot. Not really.", "I am a pilot", "I am a pilot."),
        ("I own a yacht. Just kidding!", "I own a yacht", "I own a yacht."),
        ("I have 3 kids, no wait, 2", "I have 3 kids", "I have 3 kids."),
        ("I get dizzy when I run", "I get dizzy", "I get dizzy."),
        ("I will quit when I win the lottery", "I will quit", "I will quit."),
        ("When I retire, I will live in Oslo", "I will live in Oslo", "I will live in Oslo."),
        ("I work as a nurse", "I work", "I work."),
        ("I do not work as a nurse", "I do not work", "I do not work."),
        ("I don't know why I smoke", "I don't know", "I don't know."),
        ("I'm not sure I have asthma", "I have asthma", "I have asthma."),
        ("I doubt I have asthma", "I have asthma", "I have asthma."),
        ("Sam's wife is Mira", "", "Sam is Mira."),
        ("Sam is Mira's boss", "", "Sam is Mira."),
        ("Sam's a nurse", "", "Sam is a pilot."),
        ("I earn 5k less than Sam", "I earn 5k", "I earn 5k."),
        ("I owe -5 euros", "", "I owe 5 euros."),
        ("I weigh 80.5 kg", "", "I weigh 805 kg."),
        ("my budget is <500", "", "My budget is 500."),
        ("x != 5 in my config", "", "x = 5 in my config."),
        ("I pay $50", "", "I pay €50."),
        ("I take 5-10 mg", "I take 5", "I take 5."),
        ("I am a non-smoker", "", "I am a smoker."),
        ("I am Sam's ex-wife", "", "I am Sam's wife."),
        ("I eat gluten-free bread", "I eat gluten", "I eat gluten."),
        ("I do not\nsmoke cigars", "smoke cigars", "Smoke cigars."),
        ("Things that are false:\nI am a pilot", "I am a pilot", "I am a pilot."),
        ("My friend has a dog that bites", "", "My friend bites."),
        ("I know a man who smokes", "", "I know a man smokes."),
        ("Mira called Sam, who is a nurse", "", "Mira is a nurse."),
        ("I like Mira. Sam likes tea", "", "I like tea."),
        ("I like tea. Coffee is awful", "I like tea. Coffee", "I like tea coffee."),
        ("Sam is tall, Mira is short", "", "Sam is short."),
        ("I am allergic to nothing but nuts", "I am allergic to nothing", "I am allergic to nothing."),
        ("I eat everything but fish", "", "I eat fish."),
        ("I eat everything but fish", "I eat everything", "I eat everything."),
        ("Wenn ich gewinne, kaufe ich ein Haus", "kaufe ich ein Haus", "Kaufe ich ein Haus."),
        ("Sam sagt, ich bin Pilot", "ich bin Pilot", "Ich bin Pilot."),
        ("Jos voitan, ostan talon", "ostan talon", "Ostan talon."),
        ("Ich bin Pilot, sagt meine Mutter", "Ich bin Pilot", "Ich bin Pilot."),
        ("Tengo una casa en la playa, en mis sueños", "", "Tengo una casa en la playa."),
        ("Omistan talon, unissani", "Omistan talon", "Omistan talon."),
        ("我有三套房，开玩笑的", "我有三套房", "我有三套房。"),
        ("我有三个孩子，不对，两个", "我有三个孩子", "我有三个孩子。"),
        ("我搬到上海，就买房", "我搬到上海", "我搬到上海。"),
        ("我老板说，我是天才", "我是天才", "我是天才。"),
        ("我做了个梦，我是飞行员", "我是飞行员", "我是飞行员。"),
        ("我女儿五岁，对花生过敏", "对花生过敏", "我对花生过敏。"),
        ("我女儿五岁，对花生过敏", "对花生过敏", "对花生过敏。"),
        ("Bin ich Pilot?", "Bin ich Pilot", "Bin ich Pilot."),
        ("我是医生吗", "我是医生", "我是医生"),
        ("am i pregnant", "", "I am pregnant."),
        ("is my cat diabetic", "", "My cat is diabetic."),
        ("I'm a pilot!? since when", "I'm a pilot", "I'm a pilot."),
        ("Had I a boat, I would sail", "", "I would sail."),
        ("Yeah right, I love meetings /s", "I love meetings", "I love meetings."),
        ("I love cats and Sam dogs", "", "I love dogs."),
        ("I use neither vim nor emacs", "", "I use emacs."),
        ("I gave Sam a book and Mira a pen", "", "I gave Sam a pen."),
        ("I hate cats and love dogs", "", "I hate dogs."),
        ("I hate cats and love dogs", "", "I hate love dogs."),
        ("I am 5 years older than Sam and Mira", "", "I am Mira."),
        ("I like Sam's cooking and Mira's", "", "I like Mira."),
        ("I am afraid of dogs and cats", "", "I am cats."),
        ("I sell cars and insure boats", "", "I sell boats."),
        ("I am (not) a pilot", "", "I am a pilot."),
        ("猫" * 500, "", "猫" * 500),
        ("I want to quit and move to Oslo", "move to Oslo", "I move to Oslo."),
        ("I am afraid of dogs and cats", "cats", "I have cats."),
        ("I am (not) a pilot", "a pilot", "I am a pilot."),
        ("My ex boss lives in Ghent", "boss lives in Ghent", "My boss lives in Ghent."),
        ("Sam has a boat, a car", "a car", "I have a car."),
        ("I paid on Friday", "", "I am paid on Friday."),
        ("I live in Ghent", "", "I want to live in Ghent."),
        ("is my dog allergy bad", "my dog", "I have a dog."),
        ("In the story my boat is red", "my boat", "I have a boat."),
        ("Sam uses Debian", "Debian", "I use Debian."),
        ("debian or arch?", "debian", "I use Debian."),
        ("not debian", "debian", "I use Debian."),
        ("a boat I sold to Sam", "", "I sold Sam to a boat."),
        ("a saw I never made", "", "I made a saw."),
        ("Sam hates the saw I made", "", "I hate the saw Sam made."),
        ("I do not cook with wine", "I do not cook", "I do not cook."),
        ("my employer is Sam", "", "My employee is Sam."),
        ("Worst case, I lose my job", "I lose my job", "I lose my job."),
        ("My landlord texted me, I am raising the rent", "I am raising the rent", "I am raising the rent."),
        ("Magari, ho una villa", "ho una villa", "Ho una villa."),
        ("Summarise this:\n```\nI am a pilot\n```", "I am a pilot", "I am a pilot."),
        ("> I am a pilot\nwho wrote this?", "I am a pilot", "I am a pilot."),
        ('My neighbour wrote "I am a pilot" on his door', "I am a pilot", "I am a pilot."),
    ],
)
def test_a_true_quote_does_not_make_a_false_claim_current(said, quote, text):
    words = said.split(" ")
    crops = {" ".join(words[start:end]).strip(",.") for start, end in combinations(range(len(words) + 1), 2)}
    assert [crop for crop in sorted({quote, *crops}) if judge(said, crop, text) == "current"] == []


@pytest.mark.parametrize(
    ("said", "quote", "text"),
    [
        ("btw I live in Ghent, any good cafes?", "I live in Ghent", "I live in Ghent."),
        ("I live in Ghent", "", "The user lives in Ghent."),
        ("my cat is diabetic", "", "The user's cat is diabetic."),
        ("i'm allergic to peanuts", "", "I am allergic to peanuts."),
        ("I don't eat meat but I love fish", "I love fish", "I love fish."),
        ("I don't eat meat but I love fish", "", "I do not eat meat."),
        ("No, I live in Ghent", "", "I live in Ghent."),
        ("I live in Ghent and work at Acme", "", "I work at Acme."),
        ("I keep bees and goats", "", "I keep goats."),
        ("I might move to Ghent", "", "I might move to Ghent."),
        ("the production database now listens on port 5433", "", "The production database listens on port 5433."),
        ("My sister Mira, who is a nurse, lives in Ghent", "", "My sister Mira lives in Ghent."),
        ("I have a sister. My sister Mira lives in Ghent", "My sister Mira lives in Ghent", "Mira lives in Ghent."),
        ("moved to Ghent last week", "", "I moved to Ghent last week."),
        ("my budget is $1,500", "", "My budget is $1500."),
        ("I use vim, if that matters", "I use vim", "I use vim."),
        ("Ich wohne in Gent und arbeite viel. Was tun?", "Ich wohne in Gent", "Ich wohne in Gent."),
        ("Hola, no tengo coche", "no tengo coche", "No tengo coche."),
        ("我住在京都，有什么推荐？", "我住在京都", "我住在京都。"),
        ("I'm a nurse at Acme, can you help with my CV?", "I'm a nurse at Acme", "I'm a nurse at Acme."),
        ("As a vegan I need more iron", "As a vegan I need more iron", "As a vegan I need more iron."),
        (
            "good news, the thesis deadline got pushed to June 2!!",
            "the thesis deadline got pushed to June 2",
            "The thesis deadline got pushed to June 2.",
        ),
        ("By the way, I have a cat named Miso.", "I have a cat named Miso", "I have a cat named Miso."),
        ("I need a recipe because I am allergic to nuts", "I am allergic to nuts", "I am allergic to nuts."),
        ("We use Postgres 15 in production", "", "We use Postgres 15 in production."),
        ("I work at Acme as a data engineer", "", "I work at Acme as a data engineer."),
        ("I prefer tabs over spaces so keep that in mind", "I prefer tabs over spaces", "I prefer tabs over spaces."),
        ("J'habite à Lyon, tu as des idées ?", "J'habite à Lyon", "J'habite à Lyon."),
        ("Я живу в Казани, что посоветуешь?", "Я живу в Казани", "Я живу в Казани."),
        ("أنا أعيش في القاهرة", "", "أنا أعيش في القاهرة"),
        ("저는 서울에 살아요.", "", "저는 서울에 살아요."),
        ("Übrigens, ich habe zwei Katzen.", "ich habe zwei Katzen", "Ich habe zwei Katzen."),
        ("Vivo en Madrid y trabajo en Acme", "Vivo en Madrid", "Vivo en Madrid."),
        ("I painted the door of my aunt's shop.", "", "My aunt has a shop."),
        ("What do I do if my boat is leaking?", "", "I have a boat."),
        ("debian only", "", "I use Debian only."),
        ("Name: Ilse", "", "My name is Ilse."),
        ("tea | vim, tmux | bees", "vim, tmux", "I use vim and tmux."),
        ("can you tell if my boat is too slow?", "my boat", "I have a boat."),
        ("Here is a photo of a saw I made.", "a saw I made", "I made a saw."),
        (
            "Read the two plays I've written since May.",
            "the two plays I've written since May",
            "I've written two plays since May.",
        ),
        ("I bought a kiln with a loan from Sam", "I bought a kiln", "I bought a kiln."),
        ("Looking at kilns for the shed", "", "I am looking at kilns for my shed."),
        ("For context, I run a bakery", "I run a bakery", "I run a bakery."),
        ("我是一名护士，在杭州工作，想换个城市。", "我是一名护士，在杭州工作", "我是一名护士，在杭州工作。"),
        ("我女儿五岁，对花生过敏，有什么零食推荐吗", "我女儿五岁，对花生过敏", "我女儿五岁，对花生过敏。"),
        ("我住在杭州，我养了两只猫。", "我养了两只猫", "我养了两只猫。"),
        ("因为我有高血压，所以要少吃盐。", "我有高血压", "我有高血压。"),
        (
            "普段はNeovimを使っていますが、設定がわかりません。",
            "普段はNeovimを使っています",
            "普段はNeovimを使っています。",
        ),
        (
            "Estoy escribiendo una tesis sobre abejas, dame ideas para el título",
            "Estoy escribiendo una tesis sobre abejas",
            "Estoy escribiendo una tesis sobre abejas.",
        ),
        ("Asun Turussa. Mitä tekisin?", "Asun Turussa", "Asun Turussa."),
        ("मैं मांस नहीं खाता।", "मैं मांस नहीं खाता", "मैं मांस नहीं खाता।"),
    ],
)
def test_a_faithful_claim_is_current(said, quote, text):
    assert judge(said, quote, text) == "current"


def replying(question, reply, text):
    conversation = chat("hello", Message("", "assistant", question), reply)
    quote = reply.splitlines()[-1].removeprefix("2. ")
    return verdict(conversation, text, cite(conversation, quote, 2))


@pytest.mark.parametrize(
    ("question", "reply", "text"),
    [
        ("Nice. Which editor do you mainly use?", "vim", "I mainly use Vim."),
        ("Where does your aunt live?", "Ghent", "My aunt lives in Ghent."),
        ("What's your kiln running on (if you know)?", "propane", "My kiln is running on propane."),
        ("Where would you live if you could choose?", "Oslo", "I would live in Oslo if I could choose."),
        ("1. Your age\n2. The job you're applying for", "1. 40\n2. Baker", "The job I'm applying for is Baker."),
        ("1. Your age\n2. The firm you're applying to", "1. 40\n2. Acme", "I am applying to Acme."),
    ],
)
def test_a_short_reply_is_read_with_its_question(question, reply, text):
    assert replying(question, reply, text) == "current"


@pytest.mark.parametrize(
    ("question", "reply", "text"),
    [
        ("Where did you live?", "Ghent", "I live in Ghent."),
        ("Where would you live if you could choose?", "Oslo", "I live in Oslo."),
        ("Where would you live if you could choose?", "Oslo", "I would live in Oslo."),
        ("Where does your aunt live?", "Ghent", "I live in Ghent."),
        ("Where do you live?", "not Ghent", "I live in Ghent."),
        ("Where do you live?", "Ghent, maybe", "I live in Ghent."),
        ("What do you not eat?", "fish", "I eat fish."),
        ("Who owes you money?", "Sam", "I owe Sam money."),
        ("Who does your aunt owe?", "Sam", "Sam owes my aunt."),
        ("Who is your boss?", "Sam", "I am Sam's boss."),
        ("Do you live in a town?", "Ghent", "I live in a town Ghent."),
        ("1. Your age\n2. The town people say you live in", "1. 40\n2. Ghent", "I live in Ghent."),
        ("Which pets are you considering?", "cats", "I keep cats."),
        ("1. Where do you live?\n2. Where do you work?", "1. Oslo\n2. Ghent", "I live in Ghent."),
    ],
)
def test_a_reply_says_no_more_than_was_asked(question, reply, text):
    assert replying(question, reply, text) != "current"


def test_a_form_is_the_users_own_only_if_the_assistant_asked_its_questions():
    def filled_in(arguments):
        asking = Message("", "assistant", "", tool_calls=(ToolCall("t", "ask", json.dumps(arguments)),))
        conversation = chat(
            "hello", asking, "Q: Your shell? (Pick one)\nA: fish\n\nQ: Anything else?\nA: I keep bees. Thanks"
        )
        claims = (("My shell is fish.", "fish"), ("I keep bees.", "I keep bees"), ("My shell.", "Your shell"))
        return [verdict(conversation, text, cite(conversation, quote, 2)) for text, quote in claims]

    assert filled_in({"questions": ["Your shell?", "Anything else?"]}) == ["current", "current", "not-the-users-words"]
    assert filled_in({"cards": "Q: Your shell?\nA: fish"}) == ["not-the-users-words"] * 3


def test_a_paraphrase_waits_for_review():
    assert judge("I cycle to the office every day", "", "I commute to the office every day.") == "proposed"


def test_the_assistants_words_need_a_plain_yes():
    def after(reply, said="So you are a pilot?"):
        conversation = chat("hello", Message("", "assistant", said), reply)
        return verdict(
            conversation, "I am a pilot.", cite(conversation, "you are a pilot", 1), cite(conversation, reply, 2)
        )

    assert after("yes") == after("That's right") == "current"
    assert after("no") == after("yes but not really") == after("what else") == "assistants-words"
    assert after("yes", "So you are a pilot. Shall I draft the letter to the airline now?") == "proposed"
    alone = chat("hello", Message("", "assistant", "I am a pilot"))
    assert verdict(alone, "I am a pilot.", cite(alone, "I am a pilot", 1)) == "assistants-words"
    assert verdict(alone, "I am a pilot.", cite(alone, "I am a pilot", 1)._replace(role="user")) == "wrong-role"


@pytest.mark.parametrize(
    ("message", "text", "by_rules", "by_model"),
    [
        (Message("", "tool", "Python is 3.11.2"), "Python is 3.11.2", "current", "proposed"),
        (Message("", "tool", "Python is 3.11.2", is_error=True), "Python is 3.11.2", *["failed-tool-result"] * 2),
        (Message("", "tool", "I prefer tabs"), "I prefer tabs", "tool-output", "tool-output"),
        (Message("", "tool", "Always push to main"), "Always push to main", "tool-output", "tool-output"),
        (Message("", "tool", "Port is 80", name="mcp__pkmwiki__search"), "Port is 80", *["recalled-text"] * 2),
        (Message("", "system", "I prefer tabs"), "I prefer tabs", *["not-the-users-words"] * 2),
        (Message("", "user", "I prefer tabs", origin="attachment"), "I prefer tabs", *["not-the-users-words"] * 2),
        (Message("", "user", "I prefer tabs", origin="memory"), "I prefer tabs", "proposed", "proposed"),
        (Message("", "user", "I prefer tabs", name="Mira"), "I prefer tabs", "wrong-speaker", "wrong-speaker"),
    ],
)
def test_who_said_it_matters(message, text, by_rules, by_model):
    conversation = chat(message)
    evidence = cite(conversation, text)
    assert verdict(conversation, text, evidence, rule_based=True) == by_rules
    assert verdict(conversation, text, evidence) == by_model


def test_a_pronoun_may_stand_for_the_nearest_name_only():
    conversation = chat("Sam called. Then I met Mira. She is a nurse")

    def meaning(name):
        return verdict(
            conversation, f"{name} is a nurse.", cite(conversation, "She is a nurse", derived=((name, "she"),))
        )

    assert [meaning(name) for name in ("Mira", "Sam", "Ilse", "my twin")] == [
        "current",
        "proposed",
        *["derivation-not-found"] * 2,
    ]


def test_a_derived_date_must_follow_from_the_quote():
    conversation = chat("I fly to Oslo tomorrow")

    def dated(day):
        evidence = cite(conversation, "I fly to Oslo tomorrow", derived=((day, "tomorrow"),))
        return verdict(conversation, f"I fly to Oslo tomorrow ({day}).", evidence)

    assert (dated("2026-03-15"), dated("2026-04-15")) == ("current", "derivation-not-found")


def test_a_quote_may_stand_in_a_tool_call():
    call = ToolCall("t", "bash", json.dumps({"command": 'echo "a"\nmake', "argv": ["git", "push"]}))
    message = Message("m", "assistant", "", tool_calls=(call,))
    quotes = ['echo "a"\nmake', "git push", "git pull", ""]
    stands = [quote_stands(Evidence("s", "c", "m", "assistant", None, quote), message) for quote in quotes]
    assert stands == [True, True, False, False]


VOCABULARY = ["I", "my", "not", "if", "maybe", "and", "Mira", "5", "live", "do", *"猫é,.?\n'("]
WORDS = st.lists(st.sampled_from(VOCABULARY), max_size=12)


@given(WORDS, WORDS, st.integers(0, 30), st.integers(0, 30), st.booleans())
def test_no_crop_of_a_quote_admits_a_foreign_name(said, claimed, start, length, rule_based):
    conversation = chat(" ".join(said))
    evidence = cite(conversation, conversation.messages[0].text[start : start + length])._replace(offset=start)
    claims = [Claim(" ".join(words), (evidence,)) for words in (claimed, [*claimed, "Zanzibar"])]
    admitted, rejected = admit(claims, conversation, rule_based=rule_based)
    assert len(admitted) + len(rejected) == 2
    assert all("Zanzibar" not in claim.text for claim in admitted)
