"""Score what is learned from single user messages (messages.jsonl).

recall       labelled facts whose key words all stand in one claim from that message
false_rate   messages with nothing to keep that still gave a claim
words        the mean length of a claim, so that keeping whole messages does not pay
on_target    claims from the other messages that state a labelled fact; labels leave facts out, so 1 is out of reach
grounded     claims whose quotes all occur exactly in the message that they cite
polarity     claims that are negative exactly when their quote is
entity_*     named things: found, rightly found, rightly typed

Held out: the messages whose SHA-256 is a multiple of 3.
"""

import hashlib
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from harness import Figures, Row, chat, choose, consolidate, listing, mean, parser, report, stream_rows
from matching import by_message, is_named, is_negative, states

SHARES = ("on_target", "grounded", "polarity", "entity_recall", "entity_precision", "entity_type")


class Mark(NamedTuple):
    figure: str
    good: bool
    detail: str = ""


def is_held_out(_: int, row: Row) -> bool:
    return int(hashlib.sha256(row["text"].encode()).hexdigest(), 16) % 3 == 0


def fact_marks(row: Row, claims: Sequence[Row]) -> Iterator[Mark]:
    facts = row.get("facts", [])
    for fact in facts:
        yield Mark("recall", any(states(claim, fact) for claim in claims), f"{fact!r} in {row['text']!r}")
    if row["label"] == "skip":
        yield Mark("quiet", not claims, repr([claim["text"] for claim in claims]))
    else:
        for claim in claims:
            yield Mark("on_target", any(states(claim, phrase) for phrase in [*facts, *row.get("entities", {})]))


def entity_marks(row: Row, linked: Sequence[Row]) -> Iterator[Mark]:
    text, wanted = row["text"], row.get("entities", {})
    for name, kind in wanted.items():
        found = [entity for entity in linked if is_named(entity, name)]
        yield Mark("entity_recall", bool(found), f"{name!r} in {text!r}")
        if found and kind != "other":
            yield Mark("entity_type", any(kind in entity["types"] for entity in found), f"{name!r} is a {kind}")
    for entity in linked:
        # Only names are labelled, so a page such as "my thesis" is neither right nor wrong.
        if entity["name"][:1].isupper() and entity["name"] in text:
            is_wanted = any(is_named(entity, name) for name in wanted)
            yield Mark("entity_precision", is_wanted, f"{entity['name']!r} in {text!r}")


def quote_marks(claim: Row, rows: Mapping[str, Row]) -> Iterator[Mark]:
    quotes = [(evidence["quote"], rows[evidence["message"]]["text"]) for evidence in claim["evidence"]]
    detail = repr(claim["text"])
    yield Mark("grounded", bool(quotes) and all(quote.strip() and quote in text for quote, text in quotes), detail)
    yield Mark("polarity", is_negative(claim["text"]) in [is_negative(quote) for quote, _ in quotes], detail)


def marks(rows: Mapping[str, Row], claims: Sequence[Row], entities: Mapping[str, Row]) -> Iterator[Mark]:
    learned = by_message(claims)
    for message, row in rows.items():
        if row["label"] != "either":
            linked = {entity for claim in learned[message] for entity in claim["entities"]} - {"entity/me"}
            yield from fact_marks(row, learned[message])
            yield from entity_marks(row, [entities[entity] for entity in sorted(linked)])
    for claim in claims:
        yield from quote_marks(claim, rows)


def score(cases: Sequence[Row], *, verbose: bool) -> Figures:
    rows = {f"m{number}": row for number, row in enumerate(cases)}
    chats = [
        chat(f"c{number}", timedelta(hours=number), [{"id": message, "role": "user", "content": row["text"]}])
        for number, (message, row) in enumerate(rows.items())
    ]
    with tempfile.TemporaryDirectory() as folder:
        wiki = consolidate(Path(folder), chats)
        claims = [claim for claim in listing(wiki, "claims") if claim["status"] not in ("proposed", "rejected")]
        entities = {entity["id"]: entity for entity in listing(wiki, "entities")}
    results = defaultdict(list)
    for mark in marks(rows, claims, entities):
        results[mark.figure].append(mark.good)
        if verbose and mark.detail and not mark.good:
            print(f"{mark.figure}: {mark.detail}")
    return {
        "recall": mean(results["recall"]),
        "false_rate": mean(not quiet for quiet in results["quiet"]),
        "words": mean(len(claim["text"].split()) for claim in claims),
        **{figure: mean(results[figure]) for figure in SHARES},
    }


def main() -> None:
    options = parser(__doc__)
    options.add_argument(
        "--source",
        choices=("people", "beam", "all"),
        default="all",
        help="only the messages that people typed, or only BEAM's generated ones",
    )
    chosen = options.parse_args()
    rows = (
        row
        for row in stream_rows(chosen.data, "messages")
        if chosen.source == "all" or (row.get("source") == "beam") == (chosen.source == "beam")
    )
    report(score(choose(rows, chosen.part, is_held_out), verbose=chosen.verbose), chosen.bar)


if __name__ == "__main__":
    main()
