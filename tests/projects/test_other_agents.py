"""Logs that record no folder, and tool calls that are written as Markdown. All are made up."""

import json
from hashlib import sha256

import pytest
from projects.logs import briefing

ERROR = "thread 'main' panicked at src/cart.rs:9:5: the cart has no currency"


def block(kind, name, summary, body):
    opening = f'<tool-use data-tool-type="{kind}" data-tool-name="{name}"><details>'
    return f"{opening}\n<summary>Tool use: **{name}**{summary}</summary>\n{body}\n</details></tool-use>"


def claude(command, output):
    return block("shell", "Bash", "", f"Test\n\n`{command}`\n\n```text\n{output}\n```")


def cursor(command, output):
    command = command.replace("&", "&amp;")
    return block(
        "shell", "run_terminal_cmd", f" • Run command: {command}", f"\n```bash\n{command}\n```\n\n```\n{output}\n```"
    )


def codex(command, output):
    return block("shell", "shell_command", f" `{command}`", f"```\n{output}\n```")


FILE = "/home/kim/acme/shop/src/cart.rs"
DIALECTS = {
    claude: block("write", "Edit", "", f"\n```text\nThe file {FILE} has been updated successfully.\n```"),
    cursor: block("write", "search_replace", f" • Edit file: {FILE}", "\n```diff\n-a\n+b\n```"),
    codex: block("write", "apply_patch", "", f"**Update: `{FILE}`**\n\n```diff\n-a\n+b\n```"),
}


@pytest.mark.parametrize("shell", DIALECTS)
def test_a_specstory_log_outside_its_project_still_briefs(wiki, tmp_path, shell):
    command = "cd /home/kim/acme/shop && cargo test"
    turns = (shell(command, f"{ERROR}\ntest result: 1 failed"), DIALECTS[shell], shell(command, "test result: ok"))
    log = tmp_path / "2026-03-01_09-00Z.md"
    log.write_text("_**User**_\n\nAdd currencies.\n\n" + "".join(f"_**Agent**_\n\n{turn}\n\n" for turn in turns))
    wiki.consolidate(log)
    assert "Test: `cargo test`" in briefing(wiki, tmp_path / "shop")
    assert "What ended it: edited src/cart.rs" in briefing(wiki, tmp_path / "shop", ERROR)


def test_a_gemini_session_is_placed_by_the_hash_of_its_folder(wiki, tmp_path):
    call = {"id": "t", "name": "write_file", "args": {"file_path": FILE}, "status": "success"}
    turns = [{"type": "user", "content": "Add currencies."}, {"type": "gemini", "content": "", "toolCalls": [call]}]
    session = {"sessionId": "s", "projectHash": sha256(b"/home/kim/acme/shop").hexdigest(), "messages": turns}
    (tmp_path / "session.json").write_text(json.dumps(session))
    wiki.consolidate(tmp_path / "session.json")
    assert "Add currencies." in briefing(wiki, tmp_path / "shop")
