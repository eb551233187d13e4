"""`pkmwiki encoder`, and the offer that the first `consolidate` makes."""

import sys

import click

from pkmwiki.cli.common import common_options, current_wiki, plain, show, show_json, tell
from pkmwiki.errors import PkmwikiError
from pkmwiki.wiki import Wiki

_WHY = "A small sentence encoder (23 MB, runs on this machine) finds and groups chats by meaning."
_LATER = "Working on words alone. `pkmwiki encoder download` gets the encoder at any time."


@click.group()
def encoder() -> None:
    """Get the sentence encoder, for search by meaning."""


@encoder.command()
@common_options
def download(as_json: bool) -> None:
    """Download the encoder from Hugging Face, without asking.

    It is used from then on, unless PKMWIKI_ENCODER=off or `encoder` in your own settings says otherwise.
    """
    result = current_wiki().download_encoder()
    if as_json:
        show_json(result)
        return
    show(plain(f"{result['encoder']} is in {result['path']}"))
    tell("The next `pkmwiki consolidate` starts using it." if result["in_use"] else "It is switched off for now.")


def is_at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def offer_encoder(wiki: Wiki, *, may_ask: bool) -> None:
    at_terminal = may_ask and is_at_terminal()
    if not wiki._is_first_encoder_offer(at_terminal=at_terminal):
        return
    tell(_WHY)
    if at_terminal and click.confirm("Download it from Hugging Face now?", default=True, err=True):
        try:
            wiki.download_encoder()
            return
        except PkmwikiError as error:
            tell(f"Error: {error}")
    tell(_LATER)
