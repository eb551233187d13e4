"""The manual keeps up with the product."""

import asyncio
import html
import re
from urllib.parse import unquote, urlsplit

import click
import cmarkgfm
import pytest
from support import REPOSITORY

from pkmwiki.mcp.server import make_server

REFERENCE = REPOSITORY / "docs" / "commands.md"
PAGES = sorted([*REPOSITORY.glob("*.md"), *REPOSITORY.glob("[a-z]*/README.md"), *REPOSITORY.glob("docs/*.md")])


@pytest.fixture(scope="module")
def manual():
    """What people wrote, since the generated reference names every command anyway."""
    return "\n".join(page.read_text("utf-8") for page in PAGES if page != REFERENCE)


@pytest.fixture(scope="module")
def commands(script):
    return {context.command_path: context.command for context in script("commands")["walk"]()}


def test_every_command_and_option_has_help(commands):
    assert "pkmwiki ontology suggest" in commands
    assert [name for name, command in commands.items() if not command.help] == []
    options = [(name, one) for name, command in commands.items() for one in command.params]
    shown = [(name, one) for name, one in options if isinstance(one, click.Option) and not one.hidden]
    assert [f"{name} {option.opts[0]}" for name, option in shown if not option.help] == []


def test_the_manual_mentions_every_command(commands, manual):
    names = [path.removeprefix("pkmwiki ") for path in commands if path != "pkmwiki"]
    assert [name for name in names if not re.search(rf"(pkmwiki |`){name}(?![\w.-])", manual)] == []


def test_every_mcp_tool_has_a_description_and_a_mention(tmp_path, manual):
    tools = asyncio.run(make_server(tmp_path / "wiki").list_tools())
    assert tools
    assert [tool.name for tool in tools if not tool.description] == []
    assert [tool.name for tool in tools if not re.search(rf"`{tool.name}[`(]", manual)] == []


def test_the_command_reference_is_up_to_date(script):
    assert REFERENCE.read_text("utf-8") == script("commands")["render"](), "run: python scripts/commands.py"


def rendered(page):
    unsafe = cmarkgfm.Options.CMARK_OPT_UNSAFE  # keeps <img> and <a> tags, as GitHub does
    return cmarkgfm.github_flavored_markdown_to_html(page.read_text("utf-8"), options=unsafe)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = (re.sub(r"<.*?>", "", heading) for heading in re.findall(r"<h\d>(.*?)</h\d>", rendered(page)))
    return {re.sub(r"[^\w -]", "", html.unescape(heading)).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    for link in re.findall(r'<(?:a|img|source)\b[^>]*?(?:href|src|srcset)="([^"]*)"', rendered(page)):
        address = urlsplit(html.unescape(link))
        if address.scheme or address.netloc:
            continue
        target = page.parent / unquote(address.path) if address.path else page
        has_anchor = address.fragment and target.suffix == ".md"
        if not target.exists() or (has_anchor and unquote(address.fragment) not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(REPOSITORY).as_posix())
def test_relative_links_resolve(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("# What `why` shows\n[a](a.md#what-why-shows) [b](#gone) `[c](c.md)` ![d](d.png) [e](mailto:e)")
    assert list(broken_links(page)) == ["#gone", "d.png"]
