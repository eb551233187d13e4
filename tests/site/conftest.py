"""Wikis of made-up people, made through the CLI, and a browser that notices whatever goes wrong on a page."""

import json
import os
import shutil
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from click.testing import CliRunner

from pkmwiki.cli import main

HOSTILE = [
    "<script>window.pwned=1</script>",
    '<img src=x onerror="window.pwned=1">',
    "[click](javascript:window.pwned=1)",
    "![pixel](https://tracker.example/p.png)",
    "Vec<Tide>",
    "{{ 7*191 }}",
    'text{: onclick="window.pwned=1" }',
    '--8<-- "pkmwiki.yaml"',
    "<meta http-equiv='refresh' content='0'>",
]


def chat(key, title, day, *texts):
    messages = [
        {
            "id": f"m{number}",
            "role": ("user", "assistant")[number % 2],
            **(t if isinstance(t, dict) else {"content": t}),
        }
        for number, t in enumerate(texts)
    ]
    return {"id": key, "title": title, "created_at": f"2026-{day}T09:00:00Z", "messages": messages}


FILLER = "Here is a long answer about boats, tides and the weather.\n\n" * 40
CHATS = [
    chat("hello", "Introductions", "01-10", "My name is Ada Quill. I live in Turku.", "Hello!"),
    chat(
        "family",
        "Presents",
        "02-20",
        "What is a good present?",
        FILLER + "```python\ndef wrap(gift):\n    return 'ribbon'\n```",
        "And what about wrapping?",
        FILLER + "Try furoshiki. 来週京都へ行く. It is like C++ at the café.",
        "Thanks for that. My sister Mira lives in Lisbon. What should I send?",
        "Tiles.",
    ),
    chat("move", "Settling in", "06-05", "I moved to Ghent.", "Welcome!"),
    chat("clinic", "Zygomatic appointment", "07-01", "My dentist is Orla Fenwick. I am allergic to quinces.", "Noted."),
    chat(
        "tea",
        "Genmaicha brewing",
        "08-01",
        "My favorite tea is genmaicha. I prefer window seats.",
        "Genmaicha is nice.",
    ),
    chat("hostile", "".join(HOSTILE[:2]), "09-01", "\n".join(HOSTILE), "\n\n".join(HOSTILE)),
]


class Site:
    def __init__(self, folder):
        self.folder = folder

    def read(self, pattern):
        (path,) = self.folder.glob(pattern)
        return path.read_text("utf-8")

    def files_with(self, word):
        """The files whose name or content holds the word, in any case."""
        found = []
        for path in self.folder.rglob("*"):
            name = path.relative_to(self.folder).as_posix()
            if (
                path.is_file()
                and "vendor" not in name
                and word.lower().encode() in (name.encode() + path.read_bytes()).lower()
            ):
                found.append(name)
        return found

    def broken_links(self):
        pages = {path: _Addresses(path.read_text("utf-8")) for path in self.folder.resolve().rglob("*.html")}
        broken = []
        for path, page in pages.items():
            for url in map(urlsplit, page.urls):
                target = (path.parent / unquote(url.path)).resolve() if url.path else path
                has_anchor = (
                    not url.fragment or target.name == "graph.html" or url.fragment in pages.get(target, page).ids
                )
                if not url.scheme and not (target.is_file() and has_anchor):
                    broken.append((path.name, url.geturl()))
        return broken


class _Addresses(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.urls, self.ids = [], set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.urls += [value for name, value in attrs if name in ("href", "src", "action")]
        self.ids.update(value for name, value in attrs if name == "id")


class Folder:
    """A wiki on disk."""

    def __init__(self, root):
        self.root = root

    def run(self, *arguments, status=0):
        result = CliRunner().invoke(main, ["--wiki", str(self.root), *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def build(self, *options):
        self.run("build", *options)
        return Site(self.root / "site")

    def consolidate(self, *texts):
        """Import one chat that has no title and no date."""
        export = self.root.parent / "untitled.jsonl"
        export.write_text(json.dumps({"id": "untitled", "messages": chat("", "", "", *texts)["messages"]}))
        self.run("consolidate", export)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    def mark(self, pattern, line):
        """Add a line to the frontmatter of the one page that matches."""
        (path,) = (self.root / "content").glob(pattern)
        path.write_text(path.read_text("utf-8").replace("\n---\n", f"\n{line}\n---\n", 1), "utf-8")


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "chats.jsonl").write_text("".join(json.dumps(chat) + "\n" for chat in CHATS))
    wiki = Folder(folder / "wiki")
    wiki.run("consolidate", folder / "chats.jsonl")
    return wiki


def copy_of(original, root):
    shutil.copytree(original.root, root, ignore=shutil.ignore_patterns(".pkmwiki", "site"))
    return Folder(root)


@pytest.fixture
def wiki(original, tmp_path):
    """A clone, with no cache."""
    return copy_of(original, tmp_path / "wiki")


@pytest.fixture(scope="session")
def full_wiki(original, tmp_path_factory):
    """With every kind of page."""
    wiki = copy_of(original, tmp_path_factory.mktemp("full") / "wiki")
    wiki.run("consolidate", Path(__file__).parents[2] / "examples" / "claude-code")
    wiki.write("content/notes/trip ideas.md", "# Trip ideas\n\nAsk [[Mira]] about [this](../entities/lisbon.md).\n")
    wiki.write("content/notes/hostile.md", f"---\ntitle: {json.dumps(HOSTILE[1])}\n---\n" + "\n\n".join(HOSTILE))
    wiki.write("content/entities/hostile.md", f"---\nname: {json.dumps(HOSTILE[1])}\ntype: tool\n---\n")
    return wiki


@pytest.fixture(scope="session")
def site(full_wiki):
    return full_wiki.build()


@pytest.fixture(scope="session")
def hostile():
    return HOSTILE


@pytest.fixture(scope="session")
def program():
    def find(*names):
        found = next(filter(None, map(shutil.which, names)), None)
        if not found:
            (pytest.fail if os.environ.get("PKMWIKI_FULL_TESTS") else pytest.skip)(f"{names[0]} is not installed")
        return found

    return find


@pytest.fixture(scope="module")
def browser(program):
    from playwright.sync_api import sync_playwright

    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        # No name resolves, so a stray request is noticed but never sent.
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[offline])


@pytest.fixture
def page(browser):
    """Fails the test on any console error, and on any request that would leave this machine."""
    context = browser.new_context(viewport={"width": 1300, "height": 800}, reduced_motion="reduce")
    page, faults = context.new_page(), []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    local = ("file:", "data:", "http://127.0.0.1:")
    page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield page
    seen = list(faults)
    context.close()
    assert seen == []
