"""Say in words what a tool call did, and show an edit as a diff."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from pkmwiki.model import ToolCall
from pkmwiki.site.formatting import label, plural
from pkmwiki.text import shortened
from pkmwiki.toolcalls import calls
from pkmwiki.toolcalls.wordlists import listed

_LONGEST_COMPARED = 1000  # lines; comparing takes quadratic time
_PATCHED_FILE = re.compile(r"^\*\*\* (?:Add|Update|Delete) File: (.+)", re.MULTILINE)
_REPLACEMENTS = (("old_string", "new_string"), ("old_str", "new_str"), ("oldText", "newText"))
_CONTENT_KEYS = ("content", "file_text")
_SUBJECT_KEYS = ("query", "q", "pattern", "url", "title", "description", "subject", "skill", "name", "prompt")
# ChatGPT's browser is driven by lines such as `search("tides")`.
_BROWSER_CALL = re.compile(r"""^(search|open_url)\(["'](.*?)["']""", re.MULTILINE)
_LINE_CLASSES = {"+": "added", "-": "removed"}


class Kind(NamedTuple):
    verb: str  # goes before what it was done to
    counted: str  # with {} for a number and its noun
    noun: str = "time"


COMMAND, CODE = Kind("Ran", "ran {}", "command"), Kind("Ran code", "ran code {}")
EDIT, WRITE = Kind("Edited", "made {}", "edit"), Kind("Wrote", "wrote {}", "file")
READ, SEARCH = Kind("Read", "read {}", "file"), Kind("Searched for", "searched {}")
WEB_SEARCH, PAGE = Kind("Searched the web for", "searched the web {}"), Kind("Opened", "opened {}", "web page")
BROWSE = Kind("Read a web page", "read the web {}")
# By a word of the tool's name. The first that fits counts.
_BY_NAME = (
    ({"todo", "todowrite", "plan", "task"}, Kind("Updated the plan", "updated the plan {}")),
    ({"agent", "subagent"}, Kind("Asked an agent:", "asked {}", "agent")),
    ({"ask"}, Kind("Asked you a question", "asked you {}", "question")),
    ({"dalle", "imagegen"}, Kind("Drew", "drew {}", "picture")),
    ({"python", "repl"}, CODE),
    ({"fetch"}, PAGE),
    ({"web", "google"}, WEB_SEARCH),
    ({"grep", "glob", "search", "find"}, SEARCH),
)


class Described(NamedTuple):
    kind: Kind
    subject: str  # what it was done to, in a few words
    is_literal: bool  # the subject is a command or a path
    html: Markup  # the call in full; empty if the subject says it all


def describe(call: ToolCall, render: Callable[[str], Markup]) -> Described:
    """`render` shows a text as code, with any quotes in it marked."""
    arguments, (command, _) = calls.arguments_of(call), calls.command_of(call)
    texts = {key: value for key, value in arguments.items() if isinstance(value, str)}
    path = next((texts[key] for key in listed("path_keys") if key in texts), "")
    given = (command, *texts.values()) if arguments else (call.arguments,)
    if patch := next((text for text in given if "*** Begin Patch\n" in text), ""):
        files = ", ".join(map(_short_path, _PATCHED_FILE.findall(patch)))
        return Described(EDIT, shortened(files, 90), True, _diff(patch.splitlines()))
    if lines := list(_replaced_lines(arguments)):
        return Described(EDIT, _short_path(path), True, _path(path) + _diff(lines))
    if path and (content := next((texts[key] for key in _CONTENT_KEYS if key in texts), "")):
        return Described(WRITE, _short_path(path), True, _path(path) + render(content))
    if command:
        return Described(COMMAND, shortened(command, 90), True, render(command))
    in_full = render(as_text(call)) if call.arguments.strip("{} ") else Markup()
    words = set(calls.name_words(call))
    if path and words & {"read", "view", "cat"}:
        return Described(READ, _short_path(path), True, in_full)
    if call.name == "browser":
        used = _BROWSER_CALL.search(call.arguments)
        kind = BROWSE if not used else WEB_SEARCH if used[1] == "search" else PAGE
        return Described(kind, shortened(used[2], 90) if used else "", False, in_full)
    if "subagent_type" in arguments:
        words = {"agent"}
    subject = next((texts[key] for key in _SUBJECT_KEYS if texts.get(key)), _short_path(path))
    kind = next((kind for names, kind in _BY_NAME if names & words), None) or _other(call, subject)
    if kind in (SEARCH, WEB_SEARCH) and not subject:
        kind = kind._replace(verb=kind.verb.removesuffix(" for"))
    return Described(kind, shortened(subject, 90), kind is SEARCH, in_full)


def _other(call: ToolCall, subject: str) -> Kind:
    name = " ".join(word for word in calls.name_words(call) if word not in ("mcp", "tool", "v")) or call.name
    return Kind(f"Used {name or 'a tool'}{':' if subject else ''}", "used {}", "other tool")


def summary(kinds: Sequence[Kind]) -> str:
    """Such as "Read 3 files, made 1 edit, ran 2 commands"."""
    counts = Counter(kind[1:] for kind in kinds)
    parts = [counted.format(plural(count, noun)) for (counted, noun), count in counts.items()]
    text = label(", ".join(parts).replace(" 1 time", ""))
    return text.replace("other tool", "tool") if len(parts) == 1 else text


def _short_path(path: str) -> str:
    return shortened("/".join(path.strip().replace("\\", "/").split("/")[-3:]), 90)


def _path(path: str) -> Markup:
    return Markup('<p class="who">{}</p>').format(path) if path else Markup()


def as_text(call: ToolCall) -> str:
    """A call's arguments without JSON's escapes."""
    if not (arguments := calls.arguments_of(call)):
        return call.arguments
    values = {
        name: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for name, value in arguments.items()
    }
    return "\n".join(value if len(values) == 1 else f"{name}: {value}" for name, value in values.items())


def _replaced_lines(arguments: dict[str, Any]) -> Iterator[str]:
    """The lines of a diff, for a tool that is given the old text and the new, once or several times."""
    edits = arguments["edits"] if isinstance(arguments.get("edits"), list) else [arguments]
    pairs = ((edit.get(old), edit.get(new)) for edit in edits if isinstance(edit, dict) for old, new in _REPLACEMENTS)
    texts = [
        (old.splitlines(), new.splitlines()) for old, new in pairs if isinstance(old, str) and isinstance(new, str)
    ]
    for number, (old, new) in enumerate(texts):
        yield from ["@@"] if number else []
        is_short = max(len(old), len(new)) <= _LONGEST_COMPARED
        steps = SequenceMatcher(None, old, new).get_opcodes() if is_short else [("replace", 0, len(old), 0, len(new))]
        for step, start, end, new_start, new_end in steps:
            yield from (f"{' ' if step == 'equal' else '-'}{line}" for line in old[start:end])
            yield from (f"+{line}" for line in new[new_start:new_end] if step != "equal")


def _diff(lines: Iterable[str]) -> Markup:
    parts = []
    for name, group in groupby(lines, lambda line: _LINE_CLASSES.get(line[:1], "")):
        text = escape("".join(f"{line}\n" for line in group))
        parts.append(f'<span class="{name}">{text}</span>' if name else text)
    return Markup(f'<pre class="diff"><code tabindex="0">{"".join(parts)}</code></pre>')
