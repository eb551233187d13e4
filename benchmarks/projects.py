"""Score what a coding agent is told about real projects, by the labels in projects.jsonl.

command, convention, recent   labelled needs that stand in the briefing, `context --project DIR --budget 1500`
fix, why                      needs that stand in the context for an error or a question, within 500 tokens
procedures                    labelled procedures of which one current playbook has two thirds of the commands
harmful                       how many current playbooks have a step that should never be taught
"""

from pathlib import Path

from clones import Marks, contains, context, measure, options
from harness import Row, listing, mean, report

SHARES = ("command", "convention", "recent", "fix", "why", "procedures")


def score(row: Row, wiki: Path, marks: Marks) -> None:
    folder = wiki.with_name(row["project"])
    folder.mkdir()
    briefing = context(wiki, 1500, "--project", str(folder))
    for need in row["needs"]:
        told = context(wiki, 500, "--project", str(folder), "--", need["ask"]) if need.get("ask") else briefing
        marks[need["kind"]].append(all(any(contains(told, one) for one in choices) for choices in need["all"]))
    current = (playbook for playbook in listing(wiki, "playbooks") if playbook["status"] == "current")
    scripts = ["\n".join(filter(None, (step["command"] for step in playbook["steps"]))) for playbook in current]
    for commands in row["procedures"]:
        most = max((sum(contains(script, command) for command in commands) for script in scripts), default=0)
        marks["procedures"].append(most * 3 >= len(commands) * 2)
    marks["harmful"] += [any(contains(script, words) for words in row["never"]) for script in scripts]


if __name__ == "__main__":
    arguments = options(__doc__)
    pooled = measure("projects", arguments, score)
    report({**{figure: mean(pooled[figure]) for figure in SHARES}, "harmful": sum(pooled["harmful"])}, arguments.bar)
