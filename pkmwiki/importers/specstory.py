"""SpecStory's tool blocks, as calls and results. Each agent that it records has its own layout inside a block."""

import html
import re
from collections.abc import Iterator

from pkmwiki.importers.fields import as_json
from pkmwiki.importers.markup import split_blocks, without_reasoning
from pkmwiki.model import Message, ToolCall

_TOOL = re.compile(r'<(?=tool-use [^<>]*data-tool-name="([^"<>]*)")(tool-use)[^<>]*>')
_FAILURES = ("Exit code ", "<tool_use_error>", "The user doesn't want to proceed")
_FAILED = re.compile(r"^\*\*(?:Error:|Apply failed|\W*Patch Failed)\*\*", re.MULTILINE)
_OPENING_FENCE = re.compile(r"^(`{3,})(\w*)\n", re.MULTILINE)
_COMMAND_FENCE = re.compile(r"^(`{3,})(?:bash|sh|shell|powershell)\n(.*?)\n\1$", re.MULTILINE | re.DOTALL)
_COMMAND_SPAN = re.compile(r"(?:^|\*\* |^- (?:command|cmd): )`([^`\n].*)`$", re.MULTILINE)
_EDITED_FILE = re.compile(
    r"(?:Edit file:|Apply patch for) (.+)|^\*\*(?:Add|Modify|Update|Delete): `(.+)`\*\*|^\+\+\+ (.+)|\*\* `(.+)`$"
    r"|^The file (.+?) has been updated|^File created successfully at: (.+)|^Applied \d+ edits? to (.+):$",
    re.MULTILINE,
)


def reply_with_tools(reply: Message) -> Iterator[Message]:
    for tag, text in split_blocks(without_reasoning(reply.text), _TOOL):
        if tag is None:
            yield reply._replace(text=text.strip())
            continue
        summary, _, body = text.partition("</summary>")
        body = body.strip().removesuffix("</details>").strip()
        if 'data-tool-type="shell"' in tag[0] and (shell := _command_and_output(summary, body)):
            arguments, output = {"command": shell[0]}, shell[1]
        else:
            request, _, output = body.rpartition("```text\n")
            arguments, output = {"input": request.strip()}, output.removesuffix("```").strip()
            if 'data-tool-type="write"' in tag[0] and (edited := _EDITED_FILE.search(f"{summary}\n{output}\n{body}")):
                arguments["file_path"] = edited[edited.lastindex or 0].strip()
        failed = output.startswith(_FAILURES) or bool(_FAILED.search(body))
        yield reply._replace(text="", tool_calls=(ToolCall("", tag[1], as_json(arguments)),))
        yield Message("", "tool", output, reply.at, is_error=failed)


def _command_and_output(summary: str, body: str) -> tuple[str, str] | None:
    """The command is in the first fence, or else in code marks before it. The fence after it is the output."""
    fence = _OPENING_FENCE.search(body)
    start = fence.start() if fence else len(body)
    if fenced := _COMMAND_FENCE.match(body, start):
        command, rest = fenced[2], body[fenced.end() :]
    elif spans := _COMMAND_SPAN.findall(f"{summary}\n{body[:start]}"):
        command, rest = spans[-1], body[start:]
    else:
        return None
    fence = _OPENING_FENCE.search(rest)
    output = (rest[fence.end() :].removesuffix(fence[1]) if fence else rest).strip()
    is_escaped = "Run command:" in summary  # as Cursor's are
    return (html.unescape(command), html.unescape(output)) if is_escaped else (command, output)
