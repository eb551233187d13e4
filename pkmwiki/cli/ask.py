"""`pkmwiki ask`."""

from typing import Any

import click

from pkmwiki.cli.common import (
    common_options,
    counted,
    current_wiki,
    dim,
    plain,
    scope_options,
    short_id,
    show,
    show_json,
    styled,
    tell,
)
from pkmwiki.cli.model_options import naming_options
from pkmwiki.marks import short_message_id

_DOES_NOT_KNOW = "The wiki does not know."


@click.command()
@click.argument("question", nargs=-1, required=True)
@naming_options
@click.option("--no-model", is_flag=True, help="Only print the best passages, and send nothing.")
@scope_options
@common_options
def ask(question: tuple[str, ...], no_model: bool, as_json: bool, **named: str | None) -> None:
    """Answer a question from the wiki, with citations.

    The question and the best passages go to the model that you have named, here or in your settings. With no model,
    the passages are printed and nothing is sent.
    """
    if no_model and any(named.values()):
        raise click.UsageError("--no-model does not go with a model's options.")
    named["command"] = named.pop("model_command")
    result = current_wiki().ask(" ".join(question), model=None if no_model else named)
    if as_json:
        show_json(result)
        return
    if result["answer"]:
        _show_answer(result)
    elif not result["sources"] or (result["model"] and not result["rejected"]):
        show(_DOES_NOT_KNOW)
    else:
        show("No answer passed the checks. The closest passages:" if result["model"] else "The closest passages:")
        for source in result["sources"]:
            show(f"\n{styled(_heading(source), bold=True)}")
            show(plain("\n".join(f"  {line}" for line in source["text"].splitlines())))
            show(dim(f"  {_link(source)}"))
    if causes := result["rejected"]:
        tell(f"Left out {counted(len(causes), 'sentence')} that failed the checks: {', '.join(sorted(set(causes)))}.")


def _show_answer(result: dict[str, Any]) -> None:
    quotes: dict[str, list[str]] = {}  # by the source's id, in the order of first citation
    for sentence in result["answer"]:
        for citation in sentence["citations"]:
            quotes.setdefault(citation["id"], []).append(citation["quote"])
        numbers = sorted({list(quotes).index(citation["id"]) + 1 for citation in sentence["citations"]})
        show(plain(f"{sentence['text']} {''.join(f'[{number}]' for number in numbers)}"))
    show(dim("\nA model wrote this from:"))
    sources = {source["id"]: source for source in result["sources"]}
    for number, (key, quoted) in enumerate(quotes.items(), 1):
        show(plain(f"[{number}] {_heading(sources[key])}"))
        for quote in dict.fromkeys(quoted):
            show(plain(f"    “{quote}”"))
        show(dim(f"    {_link(sources[key])}"))


def _heading(source: dict[str, Any]) -> str:
    who = f"claim ({source['who']})" if source["type"] == "claim" else source["who"] or source["type"]
    return "  ".join(filter(None, (source["date"], who, " ".join(source["title"].split()))))


def _link(source: dict[str, Any]) -> str:
    """The page, and the command that opens it at this place."""
    command = f"why {short_id(source['id'])}" if source["type"] == "claim" else f"read {short_message_id(source['id'])}"
    return f"{source['path']}  (pkmwiki {command})"
