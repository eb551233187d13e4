"""A made-up transcript, in the shape that Cursor writes."""

import json
import re

from pkmwiki import Wiki


def turn(role, text, *calls):
    return {"role": role, "message": {"content": [{"type": "text", "text": text}, *calls]}}


def test_a_transcript_is_dated_placed_and_only_the_query_speaks_for_the_user(tmp_path):
    project = tmp_path / "my.code" / "tide-tables"
    project.mkdir(parents=True)
    slug = re.sub(r"[^A-Za-z0-9]+", "-", str(project)).strip("-")
    log = tmp_path / "projects" / slug / "agent-transcripts" / "s1" / "s1.jsonl"
    log.parent.mkdir(parents=True)
    prompt = "<timestamp>Sunday, Mar 15, 2026, 4:42 PM (UTC+5:30)</timestamp>\n<attached_files>\nI work at Acme.\n"
    records = [
        turn("user", f"{prompt}</attached_files>\n<user_query>\nI live in Ghent.\n</user_query>"),
        turn("assistant", "Noted.\n\n[REDACTED]", {"type": "tool_use", "name": "Shell", "input": {"command": "ls"}}),
        {"type": "turn_ended", "status": "success"},
    ]
    log.write_text("".join(f"{json.dumps(record)}\n" for record in records))
    wiki = Wiki(tmp_path / "wiki")
    assert wiki.consolidate(log)["skipped"] == []
    (chat,) = wiki.list("conversations")
    assert (chat["id"], chat["format"], chat["started_at"]) == ("s1", "cursor", "2026-03-15T11:12:00Z")
    assert [claim["text"] for claim in wiki.list("claims")] == ["I live in Ghent."]
    page = (wiki.root / chat["path"]).read_text()
    assert "project: tide-tables" in page and '"command": "ls"' in page and "REDACTED" not in page
    assert "tide-tables: recent work" in Wiki(wiki.root, project=project).context()["text"]
