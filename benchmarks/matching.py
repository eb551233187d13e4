"""When a claim or an entity counts as the labelled one. It shares no code with what it judges."""

import re
from collections import defaultdict
from collections.abc import Iterable

from harness import Row

_FILLER = {"a", "an", "the", "i", "m", "s", "ve", "my", "me", "we", "our", "am", "is", "are", "have", "has"}


def stems(text: str) -> set[str]:
    words = re.findall(r"\d+|[^\W\d_]+", text.casefold())
    return {re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word) for word in words if word not in _FILLER}


def is_negative(text: str) -> bool:
    return bool(re.search(r"\b(no|not|never|cannot|dont|cant|doesnt)\b|n['’]t\b", text.casefold()))


def states(claim: Row, phrase: str) -> bool:
    return stems(phrase) <= stems(claim["text"])


def is_named(entity: Row, name: str) -> bool:
    """One of the entity's names holds the labelled name or lies within it, give or take two words."""
    wanted = stems(name)
    names = filter(None, map(stems, [entity["name"], *entity["aliases"]]))
    return any((words <= wanted or wanted <= words) and len(words ^ wanted) <= 2 for words in names)


def by_message(claims: Iterable[Row]) -> defaultdict[str, list[Row]]:
    learned = defaultdict(list)
    for claim in claims:
        for message in {evidence["message"] for evidence in claim["evidence"]}:
            learned[message].append(claim)
    return learned
