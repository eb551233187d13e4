"""`export mkdocs`: a project that others can build, in which chat text is still only text."""

import re
import subprocess
import sys
from html.parser import HTMLParser

import markdown
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pkmwiki.site.markup import render_message
from pkmwiki.site.to_markdown import to_markdown

EXTENSIONS = ["attr_list", "md_in_html", "sane_lists", "tables", "pymdownx.superfences", "pymdownx.snippets"]
PIECES = [
    *("<script>", "</details>", "<!--", "&lt;", "\\", " ", "    ", "\n", "\n\n", "\r", "\x02", "!", "[", "]", "(", ")"),
    *("](javascript:x)", "[a]: javascript:x", "![a](https://a.example/)", "`", "```", "~~~", "\n```\n", "*", "# "),
    *("- ", "1. ", "> ", "|a|\n|-|\n", "word", '{: onclick="x" }', "{{ x }}", "{% x %}", '--8<-- "README.md"', "$x$"),
]
TAGS = {"p", "br", "hr", "em", "strong", "del", "code", "pre", "ul", "ol", "li", "blockquote", "a", "span", "div"}
TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join), st.sampled_from(["user", "assistant", "tool"]))
def test_chat_text_is_inert_as_markdown_too(text, role):
    html = str(render_message(text, role))
    for written in (to_markdown(html, str), to_markdown(f"<blockquote>{html}</blockquote>", str)):
        assert not re.search(r"\{[{%#]|8<", written)
        page = Page(markdown.markdown(written, extensions=EXTENSIONS))
        assert page.tags <= TAGS
        assert {name for name, _ in page.attributes} <= {"class", "href", "start"}
        assert all(value.startswith("https://") for name, value in page.attributes if name == "href")
        assert page.text.count("word") == Page(html).text.count("word")


def test_a_reply_stays_ordinary_markdown():
    reply = "Use **bold** and `snake_case`:\n\n1. First\n   - inner\n2. Then\n\n```python\nx = {1: '<'}\n```"
    assert to_markdown(render_message(reply, "assistant"), str) == (
        "Use **bold** and `snake_case`:\n\n1. First\n\n    - inner\n\n2. Then\n\n```python\nx = {1: '<'}\n```\n"
    )


@pytest.mark.parametrize("builder", ["mkdocs", "zensical"])
def test_the_project_builds_strictly_and_runs_nothing(builder, full_wiki, site, tmp_path, program, hostile):
    command = [program("zensical")] if builder == "zensical" else [sys.executable, "-m", "mkdocs"]
    full_wiki.run("export", "mkdocs", "--out", tmp_path)
    result = subprocess.run([*command, "build", "--strict"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    built = type(site)(tmp_path / "site")
    assert [link for link in built.broken_links() if link[0] != "404.html"] == []
    assert "My sister Mira lives in Lisbon" in built.read("claims/*mira*")
    assert "Mira</a> → lives in → Lisbon" in built.read("entities/lisbon.html")
    assert "Commands" in built.read("entities/tidewren.html")
    assert "tidewren.html" in built.read("topics.html")
    for path in ("notes/hostile.html", "entities/hostile.html", *built.folder.glob("conversations/*/*09-01*")):
        parsed = Page((built.folder / path).read_text("utf-8"))
        assert not any(name.startswith("on") or "javascript:" in (value or "") for name, value in parsed.attributes)
    assert all(text in parsed.text for text in hostile)


def test_it_hides_what_the_site_hides_and_keeps_what_is_yours(wiki, site, tmp_path):
    project = type(site)(tmp_path / "project")
    wiki.run("export", "mkdocs", "--out", project.folder)
    assert project.files_with("zygomatic") and project.files_with("mira") and project.files_with("genmaicha")
    mine = [project.folder / "mkdocs.yml", project.folder / "docs/mine.md"]
    for path in mine:
        path.write_text("mine")
    wiki.mark("conversations/*/*zygomatic*", "visibility: private")
    wiki.mark("entities/mira.md", "visibility: private")
    wiki.run("export", "mkdocs", "--out", project.folder)
    assert project.files_with("zygomatic") == project.files_with("mira") == []
    wiki.run("forget", "conversation/plain/tea", "--yes")
    assert project.files_with("genmaicha") == []
    wiki.mark("claims/*ghent*", "visibility: public")
    wiki.run("export", "mkdocs", "--out", project.folder, "--public")
    assert project.files_with("ghent") and not project.files_with("furoshiki")
    assert [path.read_text() for path in mine] == ["mine", "mine"]
    wiki.write("../other/docs/index.md", "theirs")
    wiki.run("export", "mkdocs", "--out", tmp_path / "other", status=1)
