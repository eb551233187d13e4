"""`pkmwiki edit`, `correct`, `retract`, `reject`, `merge`, `split`, `rename`, `file` and `hide`."""

import click

from pkmwiki.cli.changes import show_duplicates, show_run
from pkmwiki.cli.common import common_options, current_wiki, show_json, tell


@click.command()
@click.argument("page", nargs=-1, required=True)
@common_options
def edit(page: tuple[str, ...], as_json: bool) -> None:
    """Open a page in $EDITOR, then take the edit in."""
    wiki = current_wiki()
    path = wiki.read(" ".join(page))["path"]
    if not (wiki.root / path).exists():
        wiki.consolidate()  # the page comes from an edit that no run has written yet
    click.edit(filename=str(wiki.root / path))
    result = wiki.consolidate()
    show_run(result["edits"] or result, as_json=as_json)
    if any(problem["path"] == path for problem in result["unreadable_pages"]):
        raise SystemExit(1)


@click.command()
@click.argument("claim")
@click.argument("text", nargs=-1, required=True)
@common_options
def correct(claim: str, text: tuple[str, ...], as_json: bool) -> None:
    """Replace a claim with what is true.

    CLAIM is a short id, or some of the claim's words in quotes. The old claim stays as history.
    """
    show_run(current_wiki().correct(claim, " ".join(text)), as_json=as_json)


@click.command()
@click.argument("claim", nargs=-1, required=True)
@common_options
def retract(claim: tuple[str, ...], as_json: bool) -> None:
    """Mark a claim or a playbook as no longer true."""
    show_run(current_wiki().retract(" ".join(claim)), as_json=as_json)


@click.command()
@click.argument("claim", nargs=-1, required=True)
@common_options
def reject(claim: tuple[str, ...], as_json: bool) -> None:
    """Mark a claim as never true, and never to be learned again."""
    show_run(current_wiki().reject(" ".join(claim)), as_json=as_json)


@click.command()
@click.argument("entity", required=False)
@click.argument("into", required=False)
@common_options
def merge(entity: str | None, into: str | None, as_json: bool) -> None:
    """Join two entities, or list likely duplicates.

    ENTITY becomes part of INTO, and its page leads there.
    """
    wiki = current_wiki()
    if entity and into:
        result = wiki.merge(entity, into)
        tell(f"{result['merged']} is now part of {result['id']}. `pkmwiki undo` takes that back.")
        show_run(result, as_json=as_json)
        return
    if entity:
        raise click.UsageError("Give two entities to merge, or none to list likely duplicates.")
    pairs = wiki.duplicates()
    if as_json:
        show_json(pairs)
        return
    for pair in pairs:
        show_duplicates(pair)
    if not pairs:
        tell("No likely duplicates.")


@click.command()
@click.argument("entity")
@click.argument("claims", nargs=-1, required=True, metavar="CLAIM...")
@click.option("--name", required=True, help="The new entity's name.")
@common_options
def split(entity: str, claims: tuple[str, ...], name: str, as_json: bool) -> None:
    """Move some of an entity's claims or chats to a new entity.

    Each CLAIM is a claim about ENTITY, or a chat that is filed under it.
    """
    result = current_wiki().split(entity, claims, name=name)
    tell(f"Split {result['id']} from {result['split_from']}.")
    show_run(result, as_json=as_json)


@click.command()
@click.argument("entity")
@click.argument("name", nargs=-1, required=True)
@common_options
def rename(entity: str, name: tuple[str, ...], as_json: bool) -> None:
    """Give a topic or another entity a new name."""
    wiki, new_name = current_wiki(), " ".join(name)
    result = wiki.rename(entity, new_name)
    tell(f"{result['id']} is now called {new_name}.")
    namesakes = [row["id"] for row in wiki.list("entities") if row["name"].casefold() == new_name.casefold()]
    if result["counts"].get("entities_removed"):
        tell("It is now one with the entity that had that name. `pkmwiki undo` takes that back.")
    elif others := [key for key in namesakes if key != result["id"]]:
        tell(f"So is {others[0]}. If they are one: pkmwiki merge {result['id']} {others[0]}")
    if as_json:
        show_json(result)


@click.command()
@click.argument("chat")
@click.argument("topics", nargs=-1, metavar="[TOPIC]...")
@click.option("--none", is_flag=True, help="Take the chat out of every topic.")
@common_options
def file(chat: str, topics: tuple[str, ...], none: bool, as_json: bool) -> None:
    """File a chat under these topics, and no others.

    A name that no page has makes a new topic.
    """
    if bool(topics) == none:
        raise click.UsageError("Give the topics, or else --none.")
    show_run(current_wiki().file(chat, topics), as_json=as_json)


@click.command()
@click.argument("page", nargs=-1, required=True)
@common_options
def hide(page: tuple[str, ...], as_json: bool) -> None:
    """Mark a page private, which keeps it off the site."""
    result = current_wiki().hide(" ".join(page))
    tell(f"{result['id']} is private.")
    if as_json:
        show_json(result)
