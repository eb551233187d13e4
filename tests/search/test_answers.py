"""Questions are answered with the reply, in any language. The chats are made up and model-written."""

import pytest
from support import chat, cli, reply, take, tool_run

from pkmwiki import Wiki
from pkmwiki.recall.budget import count_tokens

PADDING = "There are many ways to go about it, and each has its own merits in the long run.\n\n" * 12
FIX = "Send the token in a header:\n\n```js\nsetHeader('X-Tide', token)\n```"
CHATS = [
    chat(
        "csrf",
        "02-03",
        "How do I fix the CSRF error of a form?",
        reply(f"I apologize for the trouble.\n\n{FIX}\n\n{PADDING}"),
        title="Form posts fail",
    ),
    chat("soup", "04-12", "A recipe for tonight?", reply("Try nettle soup: simmer 200 g of nettles."), title="Dinner"),
    chat("stew", "11-20", "A recipe for tonight?", reply("Try a stew: braise 1 kg of turnips."), title="Dinner"),
    chat(
        "noodles",
        "05-09",
        "凉面的酱汁怎么调？",
        reply("抱歉让你久等了。\n\n酱汁用两勺芝麻酱加一勺陈醋。" + "做菜的方法有很多，可以慢慢尝试。" * 40),
        title="夏天的凉面",
    ),
    chat("dumplings", "12-09", "饺子的酱汁怎么调？", reply("酱汁用三勺生抽加蒜末。"), title="冬至的饺子"),
    chat(
        "tent",
        "08-01",
        "テントの雨漏りを直したい",
        reply("縫い目にシームグリップを塗ってください。"),
        title="キャンプ用品",
    ),
    chat("plugins", "03-01", "Список плагинов для редактора?", reply("Возьмите Тайдрен."), title="Редактор"),
    chat(
        "bikes", "03-02", "Waar kan ik de fietsen van mijn werk stallen?", reply("Dat kan in de kelder."), title="Werk"
    ),
    chat("tea", "03-03", "Quel thé pour le soir ?", reply("Un rooibos."), title="Boisson"),
]


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PKMWIKI_ENCODER", "off")
        made = Wiki(tmp_path_factory.mktemp("answers") / "wiki")
        take(made, *CHATS)
    return made


@pytest.mark.parametrize(
    ("question", "answer", "day"),
    [
        ("how did I fix the CSRF error?", "X-Tide", "2025-02-03"),
        ("What was that recipe from spring 2025?", "nettle soup", "2025-04-12"),
        ("What was that recipe from November?", "turnips", "2025-11-20"),
        ("之前那个凉面的酱汁是怎么调的？", "芝麻酱", "2025-05-09"),
        ("2025年12月问的酱汁是什么？", "生抽", "2025-12-09"),
        ("五月问的酱汁是什么？", "芝麻酱", "2025-05-09"),
        ("テントの雨漏りはどうやって直したっけ", "シームグリップ", "2025-08-01"),
    ],
)
def test_a_question_leads_with_the_answering_passage(wiki, question, answer, day):
    first = wiki.search(question)[0]
    assert (first["role"], first["date"], answer in first["snippet"], bool(first["asked"])) == (
        "assistant",
        day,
        True,
        True,
    )
    result = wiki.context(question, budget=250)
    heading, *quoted = result["text"].split("## ")[1].split("\n")[1:]
    assert (heading.startswith(f"{day} assistant"), answer in "".join(quoted)) == (True, True)
    assert answer in wiki.read(heading.rpartition("[")[2].rstrip("]:"))["markdown"]
    assert result["tokens"] <= 250


def test_a_passage_leaves_out_courtesies_and_repeats(wiki):
    text = wiki.context("how did I fix the CSRF error?")["text"]
    assert ("apologize" in text, text.count("many ways") <= 1, text.count("> ```")) == (False, True, 2)


@pytest.mark.parametrize(("word", "found"), [("плагины", "plugins"), ("fiets", "bikes"), ("thé", "tea")])
def test_a_words_forms_match_and_the_exact_word_is_first(wiki, word, found):
    assert wiki.search(word, type="message")[0]["evidence"][0]["conversation"] == found


@pytest.mark.parametrize("question", ["涼麵的醬汁怎麼調？", "我之前问过的那个拌凉面用的酱汁是怎么调的来着"])
def test_a_chinese_question_may_be_wordy_or_in_traditional_characters(wiki, question):
    assert "芝麻酱" in wiki.search(question)[0]["snippet"]


def test_the_end_of_a_year_is_a_date_in_chinese(wiki):
    assert "生抽" in wiki.search("2025年底的酱汁怎么调？")[0]["snippet"]


def test_a_short_answer_goes_before_a_long_one_that_has_the_words_by_chance(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    long = f"Oil the door hinge. It may squeak.\n\n{PADDING * 8}" * 2
    short = chat("short", "03-01", "My door squeaks", reply("Rub candle wax on the pin of each hinge."), title="Noise")
    take(wiki, *CHATS, short, chat("long", "03-02", "List my chores", reply(long), title="Chores"))
    assert "candle wax" in wiki.search("how did I stop the door hinge squeaking?")[0]["snippet"]


def test_chinese_counts_about_a_token_a_character():
    assert 100 <= count_tokens("酱汁用两勺芝麻酱加醋" * 10) <= 110


def test_a_tool_call_is_shown_as_it_reads_and_an_error_deep_in_its_output_is_found(tmp_path):
    wiki, noise = Wiki(tmp_path / "wiki"), "compiling module\n" * 200
    take(wiki, chat("c", "03-01", "Build it", *tool_run('echo "quince\njam"', f"{noise}LinkError: no rudder\n{noise}")))
    assert wiki.search("quince", type="message")[0]["snippet"] == 'bash: echo "quince jam"'
    assert "LinkError: no rudder" in wiki.search("rudder", type="message")[0]["snippet"]


def test_an_unknown_type_is_wrong_usage(wiki):
    assert "person" in cli(wiki, "search", "soup", "--type", "vegetable", code=2).output


def test_a_topics_name_gives_its_page_in_brief(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    asked = ("models", "forms", "tests", "admin")
    about = [
        chat(
            f"d{n}",
            f"0{n}-01",
            f"How do Django {what} work?",
            reply(f"Django {what} are classes."),
            title=f"Django {what}",
        )
        for n, what in enumerate(asked, 1)
    ]
    take(wiki, *about, *CHATS)
    text = wiki.context("what do I know about Django?")["text"]
    assert "## Topic: Django\n4 chats, 2025-01 to 2025-04." in text
    assert text.index("2025-04-01 Django admin") < text.index("2025-01-01 Django models")
    assert "Topic:" not in wiki.context("how do Django forms work?")["text"]
    assert [hit["id"] for hit in wiki.search("Django", type="topic")] == ["entity/django"]


def test_private_matters_come_only_with_a_query_that_bears_on_them(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    said = "I am allergic to walnuts.", "My salary is $61,000.", "My sister Mira lives in Lisbon.", "I use Vim."
    clinic = chat("k", "03-02", "Which doctor can run tests on my knee?", reply("An orthopedist will run the tests."))
    take(wiki, chat("c", "03-01", *said, title="About me"), clinic)
    (tmp_path / "shop").mkdir()

    def told(query, **scope):
        text = Wiki(wiki.root, **scope).context(query)["text"]
        return [word for word in ("walnuts", "61,000", "Lisbon", "Vim", "orthopedist") if word in text]

    assert told("") == ["walnuts", "61,000", "Lisbon", "Vim"]
    assert told("explain binary trees") == ["Vim"]
    assert told("what should I cook tonight") == ["walnuts", "Vim"]
    assert told("where does Mira live") == ["Lisbon", "Vim"]
    assert told("", project=tmp_path / "shop") == told("run the tests", project=tmp_path / "shop") == ["Vim"]


@pytest.mark.parametrize(
    ("question", "is_close"),
    [
        ("how did I fix the CSRF error?", True),
        ("What was that recipe from November?", True),
        ("之前那个凉面的酱汁是怎么调的？", True),
        ("how did I fix the leaking carburettor on my motorbike?", False),
        ("摩托车化油器漏油之后怎么调？", False),
    ],
)
def test_passages_that_only_share_a_word_are_not_given_as_the_answer(wiki, question, is_close):
    text = wiki.context(question)["text"]
    assert ("## From past chats" in text, "## No close match" in text) == (is_close, not is_close)
