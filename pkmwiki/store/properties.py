"""Write YAML keys into text that a person also edits: other keys, their order and all comments stay."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from pkmwiki.days import spelled
from pkmwiki.text import slug
from pkmwiki.yamlio import LineDict

NULL = object()  # written as `null`; None leaves the key out

_PLAIN = re.compile(
    r"[^\W\d_][\w./'()+$%@=;!&*~-]*(?: [\w./'()+$%@=;!&*~-]+)*"
    r"|\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d(?:Z|[+-]\d\d:\d\d)?)?"
)
_WIKILINK = re.compile(r"(?<!\\)\[\[(?P<target>[^\]|#]*)[^\]|]*(?:\|(?P<label>[^\]]*))?\]\]")
_KEYWORDS = frozenset({"y", "n", "yes", "no", "on", "off", "true", "false", "null"})
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


def _inline(value: Any) -> str:
    if isinstance(value, str):
        text = spelled(value)
        if _PLAIN.fullmatch(text) and (len(text) > 5 or text.lower() not in _KEYWORDS):
            return text
        return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_inline(item)}" for key, item in value.items() if item is not None) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return "null" if value is NULL else str(value).lower()


def dump(values: Mapping[str, Any], indent: str = "") -> str:
    """A list of mappings is written as a block, and all else on its key's line. This is ten times PyYAML's speed."""
    lines = []
    for key, value in values.items():
        if type(value) is list and value and type(value[0]) is dict:
            lines.append(f"{indent}{key}:\n")
            lines += [f"{indent}  - {dump(item, indent + '    ').lstrip(' ')}" for item in value]
        elif value is not None:
            lines.append(f"{indent}{key}: {_inline(value)}\n")
    return "".join(lines)


def _as_loaded(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _as_loaded(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_as_loaded(item) for item in value]
    if value is NULL:
        return None
    return spelled(value) if isinstance(value, str) else str(value).lower()


def comments(text: str) -> list[str]:
    """The comments in some YAML: whatever stands between its tokens."""
    if "#" not in text:
        return []
    gaps, end = [], 0
    try:
        for token in yaml.scan(text, yaml.BaseLoader):
            gaps.append(text[end : token.start_mark.index])
            end = max(end, token.end_mark.index)
    except yaml.YAMLError:
        gaps.append(text[end:])
    return [found.rstrip() for gap in gaps for found in re.findall(r"#.*", gap)]


def segments(text: str, loaded: LineDict, first_line: int = 1) -> dict[str, str]:
    """The text of each top-level key, up to the next key. What precedes the first is under the empty key."""
    lines = re.findall(r"[^\n\x85\u2028\u2029]*[\n\x85\u2028\u2029]|.+", text)
    starts = [0, *(line - first_line for line in loaded.lines.values()), len(lines)]
    return {key: "".join(lines[starts[n] : starts[n + 1]]) for n, key in enumerate(["", *loaded.lines])}


def update(text: str, loaded: LineDict, values: Mapping[str, Any], first_line: int = 1) -> str:
    """Set or, with None, remove keys. A key whose value is already right keeps its spelling."""
    parts = list(segments(text if not text or text.endswith("\n") else text + "\n", loaded, first_line).items())
    # A new key follows the one before it in `values`, so that two clones add it at the same place.
    place = len(parts)
    for key, value in values.items():
        if key in loaded:
            place = next(n for n, (name, _) in enumerate(parts) if name == key)
            spelt = _with_links(value, loaded[key])
            if value is None or _as_loaded(spelt) != loaded[key]:
                parts[place] = (key, _rewritten(parts[place][1], dump({key: spelt})))
            place += 1
        elif value is not None:
            parts.insert(place, (key, dump({key: value})))
            place += 1
    return "".join(part for _, part in parts)


class LinkedValue(str):
    """A wikilink that stands for the value `label`."""

    label: str


def as_link(label: str, path: str) -> str:
    """A value that is another page's name, spelt so that Obsidian follows it. A name that no link can hold stays."""
    target = path.rpartition("/")[2].removesuffix(".md")
    if re.search(r"[\[\]|#^\\]", target + label):
        return label
    # With no label, changing the words that show changes the value too.
    is_named_so = slug(label) == target
    link = LinkedValue(f"[[{label if label.casefold() == target else target}{'' if is_named_so else f'|{label}'}]]")
    link.label = label
    return link


def linked_value(typed: str, known: Iterable[str]) -> str:
    """The value that `[[target|label]]` stands for: a known one that either part names, else the label."""
    link = _WIKILINK.fullmatch(typed.strip())
    if not link:
        return _WIKILINK.sub(lambda found: found["label"] or found["target"], typed)
    target = link["target"].rpartition("/")[2].removesuffix(".md")
    label = link["label"] or target
    names = {slug(name) or name for name in (label, target)}
    return next((value for value in known if (slug(value) or value) in names), label)


def _with_links(value: Any, typed: Any) -> Any:
    """A value that a person wrote as a wikilink stays one."""
    links = [item for item in (typed if isinstance(typed, list) else [typed]) if isinstance(item, str) and "[[" in item]
    items = value if isinstance(value, list) else [value]
    if not links or not all(isinstance(item, str) for item in items):
        return value
    labels = [item.label if isinstance(item, LinkedValue) else item for item in items]
    spellings = {linked_value(link, labels): link for link in links}
    spelt = [item if item in links else spellings.get(label, item) for item, label in zip(items, labels, strict=True)]
    return spelt if isinstance(value, list) or isinstance(typed, list) else spelt[0]


def _rewritten(old: str, new: str) -> str:
    kept = comments(old)
    if kept and new and old.partition("\n")[0].rstrip().endswith(kept[0]):
        new = new.replace("\n", f"  {kept.pop(0)}\n", 1)
    return new + "".join(f"{comment}\n" for comment in kept)
