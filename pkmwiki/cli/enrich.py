"""`pkmwiki enrich`: choose a model, see the cost, set a cap, and read."""

from typing import TYPE_CHECKING, Any

import click

from pkmwiki.cli.common import common_options, counted, current_wiki, tell, yes_option
from pkmwiki.cli.consolidate import report, run_with_progress
from pkmwiki.cli.encoder import is_at_terminal
from pkmwiki.cli.model_options import naming_options, report_model, with_prompts
from pkmwiki.errors import PkmwikiError

if TYPE_CHECKING:
    from pkmwiki.actions.models.choosing import ModelChoices

_COSTS = {"nobody": "free", "account": "uses your plan or account", "key": "billed by the token"}
_MOST_NAMES = 30
_FIRST_CAP = 500_000  # tokens


@click.command()
@click.option("--choose", is_flag=True, help="Offer the models again, even if one is saved.")
@naming_options
@click.option("--max-tokens", type=click.IntRange(0), metavar="N", help="Send at most this many tokens in this run.")
@yes_option
@common_options
def enrich(choose: bool, yes: bool, as_json: bool, max_tokens: int | None, **named: str | None) -> None:
    """Let a language model read your chats.

    At a terminal it offers the models that you already have, shows the cost and asks for a cap. The chats most
    likely to hold something are read first, and the next run goes on from there.
    """
    wiki, may_ask = current_wiki(), is_at_terminal() and not yes
    if choose and (not may_ask or any(named.values())):
        raise click.UsageError("--choose needs a terminal, and does not go with --yes or a model's options.")
    wiki.status()  # a missing wiki is reported before any question
    choices = wiki._model_choices()
    named["command"] = named.pop("model_command")
    model: dict[str, Any] = {name: value for name, value in named.items() if value}
    if may_ask and not model and (choose or not choices.has_saved()):
        model = _chosen(choices)
        if click.confirm("Save it in your settings, for `enrich` and `ask`?", default=True, err=True):
            tell(f"Saved in {choices.save(model)}")
    if may_ask and max_tokens is None:
        config = choices.config(model)
        plan = wiki.consolidate(dry_run=True, model={**model, "dry_run": True})["model"]
        if plan["requests"]:
            _tell_cost(plan, config.command or f"{config.model} at {config.host}", is_local=config.is_local)
            max_tokens = _cap(config.max_tokens or _FIRST_CAP)
    result = run_with_progress(wiki, (), model=with_prompts({**model, "max_tokens": max_tokens}, yes=yes))
    report(result, as_json=as_json)
    report_model(result, as_json=as_json)


def _chosen(choices: "ModelChoices") -> dict[str, Any]:
    if not (offers := choices.offers()):
        raise PkmwikiError(
            "found no model: start Ollama or LM Studio, install claude, codex or llm, set a service's key "
            "such as OPENAI_API_KEY, or pass --endpoint URL --model NAME"
        )
    tell("You have these models. The one that you choose is sent your chats, with secrets masked.")
    for number, offer in enumerate(offers, 1):
        tell(f"{number:>3}. {offer.name}: {_COSTS[offer.paid_by]}")
    offer = offers[click.prompt("Which one?", type=click.IntRange(1, len(offers)), prompt_suffix=" ", err=True) - 1]
    if offer.paid_by != "key":
        return dict(offer.model)
    if names := choices.names_at(offer):
        tell(f"Its models: {', '.join(names[:_MOST_NAMES])}{', …' * (len(names) > _MOST_NAMES)}")
    return {**offer.model, "model": click.prompt("The model's name", err=True).strip()}


def _tell_cost(plan: dict[str, Any], to: str, *, is_local: bool) -> None:
    tokens = plan["tokens_estimated"]
    tell(f"What is unread takes {counted(plan['requests'], 'request')} to {to}, about {tokens:,} tokens.")
    if not is_local:
        tell(f"At $1 for a million tokens, that is ${max(tokens / 1e6, 0.01):,.2f}. Its answers come on top.")


def _cap(default: int) -> int:
    """Ctrl-C or 0 sends nothing."""
    question = "The most tokens to send now (0 stops)"
    if not (cap := click.prompt(question, default, type=click.IntRange(0), err=True)):
        raise click.Abort
    return int(cap)
