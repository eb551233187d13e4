"""`pkmwiki recent`."""

import click

from pkmwiki.cli.common import common_options, current_wiki, plain, scope_options, show, show_json, tell
from pkmwiki.recent_text import by_topic


@click.command()
@click.option("--since", metavar="DATE", help="The first day: 2026-03-14, 'May 2026' or 'last week'.")
@click.option("--until", metavar="DATE", help="The last day.")
@scope_options
@common_options
def recent(since: str | None, until: str | None, as_json: bool) -> None:
    """Show what you worked on in a period, by topic.

    With no dates, the period is the two weeks up to your last chat. With --project, only that project's chats count.
    """
    wiki = current_wiki()
    rows = wiki.recent(since=since, until=until)
    if as_json:
        show_json(rows)
    elif rows:
        show(plain(by_topic(rows)))
    else:
        last = "".join(f" The last one is from {row['date']}." for row in wiki.recent()[:1])
        tell(f"No chats in that period.{last}")
