"""Score the wikis made from people's whole exports, by the labels in histories.jsonl.

stray       claims, current or retired, that come only from messages with nothing to keep
on_target   claims that state a labelled fact
recall      labelled facts that a claim from their message states
grouped     the F1 of a labelled subject's chats against its topic's; subjects and topics pair off, best first
named       subjects whose topic has an F1 of 0.5 or more, and one of the labelled names
spread      topics for each labelled subject
found       questions whose chat is among the first three that `search` hits
answered    questions whose answer stands in `context QUESTION --budget 500`
"""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

from clones import Marks, contains, context, measure, options
from harness import Row, listing, mean, report, run
from matching import states

FIGURES = ("stray", "on_target", "recall", "grouped", "named", "spread", "found", "answered")


def texts_in(export: Path) -> Iterator[tuple[str, str]]:
    """Each message's id and text as ChatGPT or Claude exported it, which is what a label's span counts in."""
    for file in sorted(export.iterdir()):
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as archive:
                data = json.loads(archive.read(next(n for n in archive.namelist() if n.endswith("conversations.json"))))
        else:
            data = json.loads(file.read_bytes())
        for chat in data if isinstance(data, list) else [data]:
            yield from ((message["uuid"], message.get("text") or "") for message in chat.get("chat_messages", ()))
            for message in filter(None, (node.get("message") for node in chat.get("mapping", {}).values())):
                parts = message["content"].get("parts") or ()
                yield message["id"], "\n".join(part for part in parts if isinstance(part, str)).strip()


def score_claims(row: Row, wiki: Path, marks: Marks) -> None:
    texts = {key: text for key, text in texts_in(wiki.with_name("export")) if text.strip()}
    facts = [(key, texts[key][start:end]) for key, spans in row["facts"].items() for start, end in spans]
    stated = set()
    for claim in listing(wiki, "claims"):
        cited = {said["message"] for said in claim["evidence"] if said["role"] == "user"}
        if cited and claim["status"] not in ("proposed", "rejected"):
            hits = {(key, fact) for key, fact in facts if key in cited and states(claim, fact)}
            stated |= hits
            # Standing instructions and the messages marked `either` have no labels to be judged by.
            if hits or (cited <= texts.keys() and cited.isdisjoint(row["either"])):
                marks["on_target"].append(bool(hits))
                marks["stray"].append(cited.isdisjoint(row["facts"]))
    marks["recall"] += [fact in stated for fact in facts]


def score_topics(row: Row, wiki: Path, marks: Marks) -> None:
    def f1(subject: Row, topic: Row) -> float:
        wanted, filed = set(subject["chats"]), set(topic["conversations"])
        return 2 * len(wanted & filed) / (len(wanted) + len(filed))

    subjects, topics = list(row["groups"]), listing(wiki, "topics")
    marks["spread"].append(len(topics) / len(subjects))
    while subjects and topics:
        subject, topic = max(((one, other) for one in subjects for other in topics), key=lambda pair: f1(*pair))
        subjects.remove(subject)
        topics.remove(topic)
        marks["grouped"].append(f1(subject, topic))
        is_fair = len(topic["name"]) <= 50 and any(states({"text": topic["name"]}, name) for name in subject["names"])
        marks["named"].append(is_fair and f1(subject, topic) >= 0.5)
    for figure in ("grouped", "named"):
        marks[figure] += [0] * len(subjects)


def score(row: Row, wiki: Path, marks: Marks) -> None:
    score_claims(row, wiki, marks)
    score_topics(row, wiki, marks)
    for question in row["questions"]:
        hits = json.loads(run(wiki, "search", "--json", "--limit", "30", "--", question["text"]))
        chats = list(dict.fromkeys(said["conversation"] for hit in hits for said in hit["evidence"][:1]))
        marks["found"].append(not set(chats[:3]).isdisjoint(question["chats"]))
        told = context(wiki, 500, "--", question["text"])
        marks["answered"].append(any(contains(told, answer) for answer in question["answer"]))


if __name__ == "__main__":
    arguments = options(__doc__)
    pooled = measure("histories", arguments, score)
    report({figure: mean(pooled[figure]) for figure in FIGURES}, arguments.bar)
