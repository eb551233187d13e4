"""Time everyday commands in a made-up wiki, and in one ten times as large. Unix only.

*_growth   a command's time in the large wiki over its time in the small one
*_ratio    its time in the large wiki over that of `pkmwiki --version`
peak_mb    the most memory that any of them takes in the large wiki

Each chat states four facts about made-up people, firms, things and projects, whose number grows with the wiki. Many
facts supersede earlier ones. Each time is the best of its turns.
"""

import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from datetime import timedelta
from pathlib import Path

from harness import COMMAND, Row, chat, consolidate, listing, parser, report, write_rows
from speed import Cost, timed

DAYS = 1000
TOWNS = ("Aarhus", "Bergen", "Cork", "Delft", "Graz", "Krakow", "Nantes", "Osaka", "Quito", "Tartu")
COLOURS = ("black", "brown", "grey", "orange", "purple", "silver", "white", "yellow")
THINGS = ("bike", "blender", "canoe", "drone", "helmet", "laptop", "mattress", "piano", "scooter", "telescope")
TOOLS = ("Ansible", "FastAPI", "Kotlin", "MongoDB", "Nginx", "SQLite", "Svelte", "TypeScript")


def history(count: int) -> Iterator[Row]:
    chance = random.Random(count)
    pick = chance.choice

    def word() -> str:
        return "".join(pick("bdfgklmnprstvz") + pick("aeiou") for _ in range(4)).capitalize()

    people = [f"{word()} {word()}" for _ in range(count // 10 + 1)]
    firms, projects = ([word() for _ in range(count // share + 1)] for share in (25, 20))
    facts: list[Callable[[], str]] = [
        lambda: f"My neighbour {pick(people)} works at {pick(firms)}.",
        lambda: f"My cousin {pick(people)} lives in {pick(TOWNS)}.",
        lambda: f"I bought a {pick(COLOURS)} {pick(THINGS)} for ${chance.randrange(15, 2000)}.",
        lambda: f"My budget for the {pick(COLOURS)} {pick(THINGS)} is ${chance.randrange(100, 5000, 25)}.",
        lambda: f"My project {pick(projects)} uses {pick(TOOLS)}.",
        lambda: f"Our {pick(projects)} server listens on port {chance.randrange(1024, 9999)}.",
    ]
    for number in range(count):
        said = " ".join(pick(facts)() for _ in range(4))
        answer = " ".join(chance.choices([*COLOURS, *THINGS, "perhaps", "with", "a", "first", "look"], k=150))
        messages = [{"role": "user", "content": f"{said} Any advice?"}, {"role": "assistant", "content": answer}]
        yield chat(f"chat-{number}", timedelta(days=DAYS * number / count), messages)


def measure(count: int, turns: int) -> dict[str, Cost]:
    with tempfile.TemporaryDirectory() as name:
        wiki, export = consolidate(Path(name), history(count)), Path(name, "one.jsonl")
        claims = listing(wiki, "claims")
        if len(claims) < 2 * count:
            sys.exit(f"work was skipped: {count} chats gave {len(claims)} claims")
        bought = [(claim["id"], claim["path"]) for claim in claims if claim["text"].startswith("I bought")]
        del claims  # a child's peak memory is never reported as less than that of this process

        def one_chat(day: int, text: str) -> list[str]:
            write_rows(export, [chat(f"day-{day}", timedelta(days=day), [{"role": "user", "content": text}])])
            return ["consolidate", str(export)]

        def hand_edit(turn: int) -> list[str]:
            page = wiki / bought[turn][1]
            page.write_text(page.read_text("utf-8").replace("\nI bought", "\nI rented"), "utf-8")
            return ["consolidate"]

        # Each prepares its turn, and gives the command to time.
        steps: dict[str, Callable[[int], list[str]]] = {
            "remember": lambda turn: ["remember", f"I own a {('ferret', 'gecko', 'pony')[turn]}"],
            "new_chat": lambda turn: one_chat(DAYS + 1 + turn, f"My cousin Ilse moved to {TOWNS[turn]}."),
            "old_chat": lambda turn: one_chat(1 + turn, f"My budget for the grey bike is ${7 + turn}."),
            "correct": lambda turn: ["correct", bought[-1 - turn][0], f"I borrowed a {THINGS[turn]}."],
            "hand_edit": hand_edit,
            "context": lambda _: ["context", "my bike"],
            "briefing": lambda _: ["context"],
            "start": lambda _: ["--version"],
        }
        costs = {
            step: min(timed([*COMMAND, *ready(turn)], wiki) for turn in range(turns)) for step, ready in steps.items()
        }
    print(f"{count} chats:", *(f"{step}={cost.seconds:.2f}s" for step, cost in costs.items()), flush=True)
    return costs


def main() -> None:
    options = parser(__doc__, data=Path(), scores=False)
    options.add_argument("--chats", type=int, default=500, help="in the small wiki; default: 500")
    options.add_argument("--turns", type=int, choices=(1, 2, 3), default=3, help="tries of each command; default: 3")
    arguments = options.parse_args()
    small, large = (measure(times * arguments.chats, arguments.turns) for times in (1, 10))
    start = large.pop("start").seconds
    figures = {f"{step}_growth": cost.seconds / small[step].seconds for step, cost in large.items()}
    figures |= {f"{step}_ratio": cost.seconds / start for step, cost in large.items()}
    report(figures | {"peak_mb": max(cost.peak_mb for cost in large.values())}, arguments.bar)


if __name__ == "__main__":
    main()
