import numpy as np
import pytest
from topics.histories import CHINESE, ENGLISH, JAPANESE, chats

from pkmwiki.digests.digest import digest_of
from pkmwiki.model import Conversation, Message
from pkmwiki.topics.grouping import regroup
from pkmwiki.topics.pool import Pool
from pkmwiki.topics.sample import phrase_of, sample_of


def topics(history, vectors=None):
    found = chats(history)
    samples = []
    for chat in found:
        messages = tuple(Message(m["id"], m["role"], m["content"]) for m in chat["messages"])
        whole = Conversation(chat["id"], "plain", chat["title"], chat["created_at"], None, messages)
        samples.append(sample_of(whole._replace(digest=digest_of(whole))))
    pool = Pool(samples, vectors and np.array([vectors(chat["id"]) for chat in found], np.float32))
    groups = regroup(pool, [], range(len(samples)))
    assert all(phrase_of(group.name) == group.phrases[0] for group in groups)
    return {group.name: sorted(found[n]["id"] for n in group.chats) for group in groups}


@pytest.mark.parametrize("history", [ENGLISH, CHINESE, JAPANESE], ids=["en", "zh", "ja"])
def test_each_subject_is_found_and_named(history):
    assert topics(history) == {
        name: [f"{name}-{n}" for n in range(len(held))] for name, held in history.items() if name
    }


def test_a_word_for_a_kind_of_request_is_no_topic():
    asked = [(f"Fix {what} error", f"How do I fix this error in {what}?", "The error has a fix.") for what in "ABCD"]
    assert topics({"": asked + ENGLISH[""]}) == {}


def test_a_name_keeps_its_spelling_and_its_other_words():
    asked = [
        (
            f"{what} in GitHub Actions",
            f"How does {what} work in GitHub Actions?",
            "A workflow of GitHub Actions has it.",
        )
        for what in ("Caching", "Concurrency", "Retention")
    ]
    assert list(topics({"ci": asked, "": ENGLISH[""]})) == ["GitHub Actions"]


def test_vectors_bring_in_a_chat_that_shares_no_word():
    history = ENGLISH | {"bread": [("Pale crust", "What browns a crust?", "Steam, then dry heat.")]}

    def vector(chat_id):
        return [chat_id.startswith(("Sourdough", "bread")), chat_id.startswith("Django")]

    assert "bread-0" not in topics(history)["Sourdough"]
    assert "bread-0" in topics(history, vector)["Sourdough"]


@pytest.mark.parametrize("text", ["", " \n", "!!!", "的", "\ud800 x", "-/-", "a" * 5000])
def test_chats_with_no_words_have_no_topics(text):
    assert topics({"": [(text, text, text)] * 4}) == {}


def test_german_capitals_do_not_make_every_noun_a_name():
    asked = [
        (title, f"Wie kann ich das {title} in einer Woche lernen?", "Das ist in einer Woche nicht zu schaffen.")
        for title in ("Stricken", "Schach", "Rudern", "Jonglieren")
    ]
    assert topics({"": asked + ENGLISH[""]}) == {}


def test_a_word_of_one_character_names_a_topic():
    cats = [
        ("猫吐黄水", "我家猫今天吐了两次", "猫空腹太久会吐黄水，给猫少食多餐。"),
        ("猫抓沙发", "怎么让猫不抓沙发？", "给猫放一块抓板，猫很快会改用它。"),
        ("给猫换粮", "给猫换粮要注意什么", "让猫用七天过渡，避免猫拉肚子。"),
    ]
    assert list(topics({"cats": cats, "": CHINESE[""]})) == ["猫"]


def test_a_chinese_name_is_whole_words_in_the_characters_that_were_typed():
    asked = [
        ("探索性因子分析簡介", "什麼是探索性因子分析？", "探索性因子分析用來找出變數背後的因子。"),
        ("探索性因子分析的樣本", "探索性因子分析要多少樣本？", "探索性因子分析中，每個變數要十個樣本。"),
        ("探索性因子分析與旋轉", "探索性因子分析為什麼要旋轉？", "旋轉讓探索性因子分析的因子更好懂。"),
    ]
    assert list(topics({"statistics": asked, "": CHINESE[""]})) == ["探索性因子分析"]
    assert phrase_of("機器學習") == phrase_of("机器学习")


def test_chinese_chats_with_english_titles_are_grouped_by_their_requests():
    titles = ("Braising", "Too Greasy", "Pressure Cooker")
    asked = [(title, *chat[1:]) for title, chat in zip(titles, CHINESE["红烧肉"], strict=True)]
    assert list(topics({"pork": asked, "": CHINESE[""]})) == ["红烧肉"]


def test_a_name_that_mostly_the_assistant_brought_up_is_no_topic():
    told = "The tide tables of Brightwater give the height of each tide at the harbour."
    asked = [(f"Brightwater {what}", f"Does Brightwater list the {what}?", told) for what in ("heights", "harbours")]
    asked += [(what, "Who lists these?", told) for what in ("Almanac", "Listing")]
    assert "Brightwater" not in topics({"tides": asked, "": ENGLISH[""]})
