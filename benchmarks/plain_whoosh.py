"""The baseline: each message is one document in Whoosh, with its stemming analyzer and default scoring.

As a program: `index EXPORT.jsonl DIR` or `search DIR QUERY`. Its start-up is timed, so it imports nothing else.
"""

import json
import sys
from collections.abc import Iterable
from typing import Any

from whoosh import analysis, fields, index, query


def build(conversations: Iterable[dict[str, Any]], folder: str) -> None:
    schema = fields.Schema(id=fields.STORED, text=fields.TEXT(analyzer=analysis.StemmingAnalyzer()))
    with index.create_in(folder, schema).writer() as writer:
        for conversation in conversations:
            for message in conversation["messages"]:
                writer.add_document(id=message["id"], text=f"{message.get('name', '')} {message['content']}")


def search(folder: str, questions: Iterable[str]) -> list[list[str]]:
    """The ids of the first ten messages for each question."""
    with index.open_dir(folder).searcher() as searcher:
        analyze = searcher.schema["text"].process_text
        terms = (sorted(set(analyze(question, mode="query"))) for question in questions)
        queries = (query.Or([query.Term("text", word) for word in words]) for words in terms)
        return [[hit["id"] for hit in searcher.search(one, limit=10, optimize=False)] for one in queries]


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["index", export, folder]:
            with open(export, encoding="utf-8") as lines:
                build(map(json.loads, lines), folder)
        case ["search", folder, question]:
            print(search(folder, [question]))
        case _:
            sys.exit(__doc__)
