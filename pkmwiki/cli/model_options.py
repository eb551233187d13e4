"""The options and the report of `consolidate --extractor model`, and `pkmwiki rejected`."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pkmwiki.cli.common import common_options, counted, current_wiki, dim, plain, show, show_json, styled, tell
from pkmwiki.errors import PkmwikiError, RefusedError

if TYPE_CHECKING:
    from pkmwiki.actions.models.run import Plan

_FILE = click.Path(dir_okay=False, path_type=Path)
_OPTIONS: dict[str, dict[str, Any]] = {
    "endpoint": {"metavar": "URL", "help": "An OpenAI-compatible endpoint. Its key is $PKMWIKI_API_KEY."},
    "model_command": {"metavar": "COMMAND", "help": "A program to ask instead: claude, codex, llm or your own."},
    "model": {"metavar": "NAME", "help": "The model's name."},
    "max_tokens": {"type": click.IntRange(0), "metavar": "N", "help": "Send at most this many tokens in this run."},
    "max_output_tokens": {"type": click.IntRange(16), "metavar": "N", "help": "The longest answer."},
    "window_tokens": {"type": click.IntRange(100), "metavar": "N", "help": "How much of a chat a request holds."},
    "concurrency": {"type": click.IntRange(1), "metavar": "N", "help": "How many requests are in flight."},
    "timeout": {"type": click.IntRange(1), "metavar": "SECONDS", "help": "How long to wait for an answer."},
    "retries": {"type": click.IntRange(0), "metavar": "N", "help": "How often to ask again after a passing fault."},
    "reread": {"is_flag": True, "help": "Also read what only other models have read."},
    "no_leads": {"is_flag": True, "help": "Ask only for claims: no digests, articles or proposals."},
    "batch_out": {"type": _FILE, "help": "Write the requests as OpenAI Batch JSONL, and send nothing."},
    "batch_in": {"type": _FILE, "multiple": True, "help": "Read a batch's results."},
}


def model_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, settings in reversed(_OPTIONS.items()):
        command = click.option(f"--{name.replace('_', '-')}", **settings)(command)
    choice = click.Choice(["offline", "model"])
    return click.option("--extractor", type=choice, help="With `model`, a language model reads too.")(command)


def naming_options(command: Callable[..., None]) -> Callable[..., None]:
    """Only the options that say which model to use."""
    for name in ("model", "model_command", "endpoint"):
        command = click.option(f"--{name.replace('_', '-')}", **_OPTIONS[name])(command)
    return command


def model_arguments(options: dict[str, Any], *, yes: bool) -> dict[str, Any] | None:
    """Take the model's options out of `options`. None if no model is to be used."""
    extractor, values = options.pop("extractor"), {name: options.pop(name) for name in _OPTIONS}
    given = {name: value for name, value in values.items() if value is not None and value is not False and value != ()}
    if extractor != "model" and (extractor or not {"batch_out", "batch_in"} & given.keys()):
        if given:
            raise click.UsageError(f"--{next(iter(given)).replace('_', '-')} needs --extractor model")
        return None
    given["leads"], given["command"] = not given.pop("no_leads", False), given.pop("model_command", None)
    given["dry_run"] = options["dry_run"]
    return with_prompts(given, yes=yes)


def with_prompts(model: Mapping[str, Any], *, yes: bool) -> dict[str, Any]:
    """Add the callbacks that ask before sending, and that show progress."""
    return {**model, "approve": lambda plan: _approve(plan, yes=yes), "answered": _count_up}


def _approve(plan: "Plan", *, yes: bool) -> None:
    cap = "" if plan.cap is None else f", capped at {plan.cap:,}"
    tell(f"To send to {plan.to}: {counted(plan.requests, 'request')}, about {plan.tokens:,} tokens{cap}.")
    if yes or plan.is_local or plan.cap is not None:
        return
    if not sys.stdin.isatty():
        raise RefusedError("the chats are imported, but nothing was sent; give --yes or --max-tokens N to send them")
    click.confirm("Send them?", abort=True, err=True)


def _count_up(done: int, total: int) -> None:
    if sys.stderr.isatty():
        click.echo(f"\rThe model has answered {done:,} of {total:,}.", nl=done == total, err=True)
    elif done % 50 == 0:
        tell(f"The model has answered {done:,} of {total:,}.")


def report_model(result: Mapping[str, Any], *, as_json: bool) -> None:
    """Print the model's part of a result, if it has one. A run that was stopped ends with exit status 1."""
    if not (model := result.get("model")):
        return
    if not as_json:
        for line in _lines(model, result["rejected"], dry_run=result["dry_run"]):
            show(plain(line))
    if model["stopped"]:
        raise PkmwikiError(f"the model's run stopped: {model['stopped']}")


def _lines(model: Mapping[str, Any], rejected: Mapping[str, int], *, dry_run: bool) -> list[str]:
    if dry_run:
        return [f"Would send {counted(model['requests'], 'request')}, about {model['tokens_estimated']:,} tokens."]
    lines = []
    if model["answered"]:
        sent = f", for about {model['tokens_sent']:,} tokens" if model["tokens_sent"] else ""
        lines.append(f"The model gave {counted(model['answered'], 'answer')}{sent}.")
    if model["accepted"]:
        parts = (
            counted(count, name[:-1]) if name.endswith("s") else f"{count:,} {name}"
            for name, count in model["accepted"].items()
        )
        lines.append(f"  Accepted: {', '.join(parts).replace('_', ' ')}.")
    if rejected:
        lines.append(f"  Rejected: {_listed(rejected)}. See `pkmwiki rejected`.")
    for cause, count in model["failed"].items():
        detail = f" ({model['errors'][cause]})" if cause in model["errors"] and not model["stopped"] else ""
        lines.append(f"{counted(count, 'request')} failed: {cause}{detail}")
    if (batch := model.get("batch")) and batch["requests"]:
        lines.append(
            f"Wrote {counted(batch['requests'], 'request')}, about {batch['tokens']:,} tokens, to {batch['path']}"
        )
        lines.append("Read its results with `pkmwiki consolidate --batch-in FILE`.")
    if model["capped"] and not (model["tokens_sent"] or (batch and batch["requests"])):
        lines.append("The cap is below the size of one request. Raise --max-tokens.")
    elif model["capped"]:
        lines.append("The cap was reached. Run it again for the rest.")
    elif model["unread"] and not batch:
        lines.append(f"{counted(model['unread'], 'window')} still unread. The next run asks for no more than that.")
    return lines or ["The model has nothing new to read."]


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in sorted(counts.items(), key=lambda item: -item[1]))


@click.command()
@click.option("--cause", default="", metavar="CAUSE", help="Only those rejected for this cause.")
@common_options
def rejected(cause: str, as_json: bool) -> None:
    """Show what a model proposed and the evidence gate refused."""
    rows = current_wiki().rejected(cause)
    if as_json:
        show_json(rows)
        return
    for row in rows:
        show(f"{styled(row['cause'], fg='red')}  {plain(row['what'])}: {plain(row['text'])}")
        show(dim(f"    “{row['quote']}” in {row['where']}" if row["quote"] else f"    for {row['where']}"))
    if not rows:
        tell(
            f"No proposal was rejected for the cause {plain(cause)}."
            if cause
            else "No rejected proposals are on record."
        )
