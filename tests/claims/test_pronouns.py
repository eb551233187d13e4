"""Whom "he" and "she" stand for, and whose words a message holds. Everyone here is made up."""

import pytest
from extracting import texts


def said(*messages):
    return texts(*(turn for message in messages for turn in (message, "I see.")))


@pytest.mark.parametrize(
    ("messages", "right", "wrong"),
    [
        (
            ["My aunt Odile lives alone since Grandad died.", "She takes warfarin"],
            "Odile takes warfarin.",
            "Grandad takes",
        ),
        (["My sister Ilse sings.", "They have a boy called Joss, he's 3."], "Joss is 3.", "Ilse is 3"),
        (["My sister moved to Ghent. Simon had an affair.", "She's a midwife"], "My sister is a midwife.", "Simon is"),
        (
            ["My dog Tuffet is 7.", "We're with Larch Vets. He's insured with Pawsure"],
            "Tuffet is insured with Pawsure.",
            "Vets has",
        ),
        (["My daughter Isla is 9.", "Her teacher is Mrs Lund and she's 60"], "Isla's teacher is Mrs Lund.", "is 60"),
        (["Mum has moved in with us.", "She's not on warfarin any more"], "Mum is not on warfarin any more.", "She"),
        (["My daughter Isla is 9.", "She's given up ballet"], "Isla has given up ballet.", "is given"),
        (
            ["Plan meals for our two kids Ada (9) and Joss (6). Joss is allergic to peanuts."],
            "Joss is allergic to peanuts.",
            "Plan",
        ),
    ],
)
def test_a_fact_goes_to_the_right_person_or_to_nobody(messages, right, wrong):
    found = said(*messages)
    assert right in found
    assert [text for text in found if wrong in text] == []


@pytest.mark.parametrize(
    "messages",
    [
        ["is this a scam?? Hi dad, I've lost my phone. My bank is Pellin."],
        ["here's what he's got so far, can you make it funnier\nI am a lifelong Rovers fan. My wife says I snore."],
        ["someone posted this on a forum lol I'm 45 and I live with my 9 cats"],
        ["got this text from a stranger. I am selling my flat in Leeds. is that legal"],
        ["the customer wrote I am allergic to dairy and I live in Leeds, draft a reply"],
        ["translate into Dutch: I am ten.", "and this one - My father is a doctor"],
    ],
)
def test_words_that_were_handed_over_are_not_the_users(messages):
    assert said(*messages) == []
