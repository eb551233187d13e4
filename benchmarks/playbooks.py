"""Score playbooks (playbooks.jsonl): the share of cases that pass.

A case passes with the right number of current playbooks, its `steps` among their commands in order, and none of the
dead ends that it lists under `never`.

Held out: every third case. The bundled cases have all been tuned on since.
"""

import tempfile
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


def conversation(number: int, turns: list[Row]) -> Row:
    messages = []
    for place, turn in enumerate(turns):
        message_id = f"m{number}-{place}"
        if turn["role"] == "run":
            messages += tool_run(message_id, turn["tool"], turn["arguments"], turn["result"], ok=turn["ok"])
        else:
            messages.append({"id": message_id, "role": turn["role"], "content": turn["text"]})
    return chat(f"c{number}", timedelta(weeks=number), messages)


def faults(case: Row) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        wiki = consolidate(Path(folder), (conversation(number, turns) for number, turns in enumerate(case["chats"])))
        playbooks = [playbook for playbook in listing(wiki, "playbooks") if playbook["status"] == "current"]
    if len(playbooks) != case["playbooks"]:
        return [f"{len(playbooks)} playbooks, not {case['playbooks']}"]
    commands = "\n".join(step["command"] or "" for playbook in playbooks for step in playbook["steps"])
    rest = commands
    for step in case["steps"]:
        _, found, rest = rest.partition(step)
        if not found:
            return [f"{step!r} is missing or out of order"]
    return [f"{text!r} is a step" for text in case.get("never", []) if text in commands]


def main() -> None:
    chosen = parser(__doc__, data=MADE_UP_CASES).parse_args()
    cases = choose(stream_rows(chosen.data, "playbooks"), chosen.part, every_third)
    report(pass_rates(cases, faults, verbose=chosen.verbose), chosen.bar)


if __name__ == "__main__":
    main()
