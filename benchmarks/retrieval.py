"""Score search on public question sets, beside plain Whoosh. Each history gets a wiki of its own.

recall    the share of a question's evidence messages among the first ten message hits, averaged over questions
plain     the same for plain Whoosh; margin is the difference
by_chat   the share of its evidence chats among the first ten different chats hit: the unit that other tools publish
newest    questions about a changed value where the first five claim hits cite the new value before the old

Held out: locomo-test.jsonl (locomo-tune.jsonl was tuned on), and every second history of beam.jsonl.
"""

import json
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import plain_whoosh
from harness import Figures, Row, choose, consolidate, mean, parser, report, run, stream_rows

LOCOMO_FILES = {"tuned": ["locomo-tune"], "held-out": ["locomo-test"], "all": ["locomo-tune", "locomo-test"]}


def histories(folder: Path, name: str, part: str) -> list[Row]:
    if name == "beam":
        return choose(stream_rows(folder, name), part, lambda place, _: place % 2 == 1)
    return [history for file in LOCOMO_FILES[part] for history in stream_rows(folder, file)]


def ask(wiki: Path, questions: Iterable[Row], kind: str, limit: int) -> list[list[Row]]:
    lines = "".join(" ".join(question["text"].split()) + "\n" for question in questions)
    answer = run(wiki, "search", "--batch", "--json", "--type", kind, "--limit", str(limit), stdin=lines)
    return [json.loads(line)[:limit] for line in answer.split("\n") if line]


def recall(wanted: Iterable[str], found: Sequence[str]) -> float:
    return mean(one in found[:10] for one in wanted)


def message_figures(question: Row, hits: Iterable[Row], plain: Sequence[str], chat_of: Mapping[str, str]) -> Figures:
    wanted, found = question["evidence"], [hit["evidence"][0]["message"] for hit in hits]
    chats = list(dict.fromkeys(chat_of[message] for message in found))
    return {
        "recall": recall(wanted, found),
        "plain": recall(wanted, plain),
        "by_chat": recall({chat_of[message] for message in wanted}, chats),
    }


def is_newest_first(question: Row, hits: Iterable[Row]) -> bool:
    new = set(question["evidence"])
    old = set(question["stale"]) - new
    for hit in hits:
        cited = {evidence["message"] for evidence in hit["evidence"]}
        if cited & (new | old):
            return not cited & old
    return False


def score(history: Row) -> list[Row]:
    """The history's questions, each with its figures."""
    chats, questions = history["conversations"], history["questions"]
    chat_of = {message["id"]: chat["id"] for chat in chats for message in chat["messages"]}
    changed = [question for question in questions if question.get("stale")]
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as baseline:
        wiki = consolidate(Path(folder), chats)
        plain_whoosh.build(chats, baseline)
        plain = plain_whoosh.search(baseline, [question["text"] for question in questions])
        for question, hits, ids in zip(questions, ask(wiki, questions, "message", 60), plain, strict=True):
            question |= message_figures(question, hits, ids, chat_of)
        for question, hits in zip(changed, ask(wiki, changed, "claim", 5), strict=True):
            question["newest"] = is_newest_first(question, hits)
    return list(questions)


def main() -> None:
    options = parser(__doc__)
    options.add_argument("set", choices=("locomo", "beam"))
    chosen = options.parse_args()
    with ProcessPoolExecutor(2) as pool:
        scored = pool.map(score, histories(chosen.data, chosen.set, chosen.part))
        questions = [question for history in scored for question in history]
    for question in questions if chosen.verbose else []:
        if question["recall"] < 1 or question.get("newest") is False:
            print(f"{question['recall']:.2f} {question['category']}: {question['text']} {question['evidence']}")
    figures = {
        name: mean(values)
        for name in ("recall", "plain", "by_chat", "newest")
        if (values := [question[name] for question in questions if name in question])
    }
    report({**figures, "margin": figures["recall"] - figures["plain"]}, chosen.bar)


if __name__ == "__main__":
    main()
