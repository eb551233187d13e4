"""Find properties that people keep stating and that the ontology lacks."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pkmwiki.model import RETIRED, Claim
from pkmwiki.ontology import RESERVED_KEYS, Ontology

MIN_COUNT = 2
_MAX_EXAMPLES = 3
# "My shoe size is 42", "Mira's shoe size is 38": the form that a property's label alone teaches.
_STATEMENT = re.compile(
    r"(?:[Mm]y|[Oo]ur|(?:[\w-]{1,30} ){0,3}?[\w-]{1,30}['’]s) (?:new |current )?"
    r"(?P<label>[a-z]+(?: [a-z]+){0,2}?) is (?:now |currently |still )?(?P<value>\S{1,40}(?: \S{1,40}){0,3}?)\.?"
)
# "My back is hurting" and "my plan is to wait" describe; they give no value.
_DESCRIPTION = re.compile(r"(?:not|no|to|too|very|so|that|really|quite|in|on|at|\w+ing|\w+ed)\b")
_SHAPES = (("integer", r"\d+"), ("number", r"[\d.]+"), ("money", r"[$€£¥][\d,.]+k?"))


class Suggestion(NamedTuple):
    name: str
    count: int  # type: ignore[assignment]
    examples: tuple[str, ...]
    yaml: str  # to paste into the wiki's ontology.yaml


def suggest_properties(claims: Iterable[Claim], ontology: Ontology) -> list[Suggestion]:
    """The commonest first. A claim counts when it has the form of a property, or names one that is unknown."""
    known = {noun for found in ontology.properties.values() for noun in found.nouns}
    known.update(noun for kind in ontology.types.values() for noun in kind.nouns)
    stated: dict[str, dict[str, str]] = defaultdict(dict)
    for claim in claims:
        if claim.predicate or claim.status in RETIRED - {"superseded"}:
            continue
        if re.fullmatch(r"[a-z]\w*", claim.reading.predicate):
            stated[claim.reading.predicate][claim.text] = claim.reading.value
            continue
        found = _STATEMENT.fullmatch(claim.text)
        if found and found["label"] not in known and not _DESCRIPTION.match(found["value"]):
            stated[found["label"].replace(" ", "_")][claim.text] = found["value"]
    suggestions = [
        Suggestion(name, len(texts), tuple(sorted(texts)[:_MAX_EXAMPLES]), _snippet(name, list(texts.values())))
        for name, texts in stated.items()
        if len(texts) >= MIN_COUNT and name not in ontology.properties and name not in RESERVED_KEYS
    ]
    return sorted(suggestions, key=lambda suggestion: (-suggestion.count, suggestion.name))


def _snippet(name: str, values: list[str]) -> str:
    shapes = (datatype for datatype, shape in _SHAPES if all(re.fullmatch(shape, value) for value in values))
    return (
        f"attributes:\n  {name}:\n    datatype: {next(shapes, 'text')}\n"
        "    single: true  # a newer value supersedes the older; remove this line if several can hold\n"
    )
