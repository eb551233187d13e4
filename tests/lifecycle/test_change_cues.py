import pytest

from pkmwiki.extraction.change_cues import mark_changes
from pkmwiki.model import Claim, Evidence


def cues(message, quote):
    evidence = Evidence("plain", "c", "m", "user", None, quote, message.find(quote))
    return mark_changes(Claim(quote, (evidence,)), message).evidence[0].cues


@pytest.mark.parametrize(
    ("message", "quote", "expected"),
    [
        ("switched banks, i'm with Pellin now. any tips?", "i'm with Pellin", ("change", "new bank", "now")),
        ("oops Odalie is 11", "Odalie is 11", ("correction",)),
        ("i work at Kettlewick on top of the day job", "i work at Kettlewick", ("addition",)),
        ("i have a cat too", "i have a cat", ("addition",)),
        ("i have a cat. is that too much work now?", "i have a cat", ()),
        ("i have a cat but is that too much work", "i have a cat", ()),
        ('i live in Oslo. she wrote "oops, I switched banks"', "i live in Oslo", ()),
        ("i live in Oslo\n\nchange of plans for everyone", "i live in Oslo", ()),
        ("oops" + " word" * 100 + ". i live in Oslo", "i live in Oslo", ()),
    ],
)
def test_cues_are_fixed_names_for_what_stands_near_the_quote(message, quote, expected):
    assert cues(message, quote) == expected


def test_evidence_from_another_message_is_left_alone():
    claim = Claim("I live in Oslo.", (Evidence("plain", "c", "m", "user", None, "i live in Oslo"),))
    assert mark_changes(claim, "oops, I switched banks") is claim
