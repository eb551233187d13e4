"""Score how memory changes over short histories (stories.jsonl): the share of stories that end exactly right.

A message's `current` phrases must stand in a current claim from it, its `outdated` phrases must have been learned and
then retired, and `nothing` means that it leaves no current claim. Each message opens a chat a week after the last,
unless it is marked `same_chat`. The chats are imported newest first, because the order must not matter.

Held out: every third story. The bundled stories have all been tuned on since.
"""

import tempfile
from collections.abc import Iterator, Sequence
from datetime import timedelta
from pathlib import Path

from harness import (
    MADE_UP_CASES,
    Row,
    chat,
    choose,
    consolidate,
    every_third,
    listing,
    parser,
    pass_rates,
    report,
    stream_rows,
    tool_run,
)
from matching import by_message, states

RETIRED = {"superseded", "retracted", "rejected"}


def conversations(story: Row) -> list[Row]:
    chats: list[Row] = []
    for number, message in enumerate(story["messages"]):
        if not (chats and message.get("same_chat")):
            chats.append(chat(f"c{number}", timedelta(weeks=number), []))
        if message["role"] == "tool":
            chats[-1]["messages"] += tool_run(f"m{number}", "fetch", {}, message["text"])
        else:
            chats[-1]["messages"].append({"id": f"m{number}", "role": message["role"], "content": message["text"]})
    return chats[::-1]


def message_faults(message: Row, claims: Sequence[Row]) -> Iterator[str]:
    current = [claim for claim in claims if claim["status"] == "current"]
    for phrase in message.get("current", []):
        if not any(states(claim, phrase) for claim in current):
            yield f"{phrase!r} is not current"
    for phrase in message.get("outdated", []):
        statuses = {claim["status"] for claim in claims if states(claim, phrase)}
        if not statuses or statuses - RETIRED:
            yield f"{phrase!r} is {' and '.join(sorted(statuses)) or 'never learned'}"
    if message.get("nothing") and current:
        yield f"learned {current[0]['text']!r}"


def faults(story: Row) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        learned = by_message(listing(consolidate(Path(folder), conversations(story)), "claims"))
    numbered = enumerate(story["messages"])
    return [fault for number, message in numbered for fault in message_faults(message, learned[f"m{number}"])]


def main() -> None:
    chosen = parser(__doc__, data=MADE_UP_CASES).parse_args()
    stories = choose(stream_rows(chosen.data, "stories"), chosen.part, every_third)
    report(pass_rates(stories, faults, verbose=chosen.verbose), chosen.bar)


if __name__ == "__main__":
    main()
