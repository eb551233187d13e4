"""The strict gate on people's real typing. Run with -s to see the counts."""

import json
import random
from collections import Counter

from pkmwiki.extraction.offline import extract_claims
from pkmwiki.gate import admit
from pkmwiki.model import Conversation, Message
from pkmwiki.ontology import load_ontology

STRANGERS = ["Zanzibar", "747", "not", "harpsichord"]


def falsified(text, chance):
    """A word put in, a word replaced, two words swapped, and a "not" left out."""
    words = text.rstrip(".").split()
    long = [index for index, word in enumerate(words) if len(word) > 4]
    at = chance.randrange(1, len(words))
    yield " ".join([*words[:at], chance.choice(STRANGERS), *words[at:]])
    yield " ".join([*words[:-1], chance.choice(STRANGERS)])
    if len({words[index].lower() for index in long}) == len(long) > 1:
        one, other = chance.sample(long, 2)
        words[one], words[other] = words[other], words[one]
        yield " ".join(words)
    if " not " in text or "n't " in text:
        yield text.replace(" not ", " ").replace("n't ", " ")


def test_falsified_claims_are_never_current_and_true_ones_mostly_get_through(shared):
    ontology, chance = load_ontology(), random.Random(1)
    true, false = Counter(), Counter()
    for line in (shared / "data" / "messages.jsonl").read_text(encoding="utf-8").splitlines():
        conversation = Conversation("c", "test", messages=(Message("m", "user", json.loads(line)["text"]),))
        for claim in extract_claims(conversation, ontology):
            if claim.evidence[0].derived or len(claim.text.split()) < 3:
                continue
            for counts, texts in (true, [claim.text]), (false, falsified(claim.text, chance)):
                admitted, rejected = admit([claim._replace(text=text) for text in texts], conversation)
                counts.update(
                    [one.evidence[0].standing or "current" for one in admitted] + ["rejected"] * len(rejected)
                )
    print(f"\ntrue: {dict(true)}\nfalsified: {dict(false)}")
    assert false.total() > 300 and false["current"] == 0
    assert true["current"] > true.total() * 0.6 and true["rejected"] < true.total() * 0.05
