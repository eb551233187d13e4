"""Which model reads, and within what limits. Only flags and the user's own settings file can say."""

import ipaddress
import os
import shlex
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from pkmwiki.errors import PkmwikiError

KEY_VARIABLE = "PKMWIKI_API_KEY"
_PLACES = ("endpoint", "command")
# Tokens that a program adds to each request. Codex 0.177 sends 13 kB of its own; Claude Code's figure is an allowance.
_OVERHEADS = {"codex": 4300, "claude": 500}
_LOWEST = {"max_tokens": 0, "max_output_tokens": 16, "window_tokens": 100, "concurrency": 1, "timeout": 1, "retries": 0}


class ModelError(PkmwikiError):
    """The model cannot be asked, and asking again would not help."""


class ModelConfig(NamedTuple):
    endpoint: str = ""
    command: str = ""
    model: str = ""
    api_key_env: str = ""
    max_tokens: int | None = None  # the cap on what one run sends
    max_output_tokens: int = 4000
    window_tokens: int = 2000
    concurrency: int = 4
    timeout: int = 300
    retries: int = 4

    @property
    def name(self) -> str:
        """What the kept answers record. It holds no address or path, because they are shared with the wiki."""
        return self.model or "command"

    @property
    def host(self) -> str:
        return urlsplit(self.endpoint).hostname or ""

    @property
    def is_local(self) -> bool:
        try:
            return self.host == "localhost" or ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return False

    @property
    def command_words(self) -> list[str]:
        try:
            words = shlex.split(self.command, posix=os.name != "nt")
        except ValueError as error:
            raise ModelError(f"cannot read the model's command: {error}") from None
        return [word.strip('"') for word in words] if os.name == "nt" else words

    @property
    def overhead(self) -> int:
        """The tokens that each request takes on top of our own."""
        return _OVERHEADS.get(PurePath(self.command_words[0]).stem.lower(), 0) if self.command else 0

    def api_key(self) -> str:
        # OpenAI's key goes to OpenAI alone, unless the user names it for another host.
        names = [self.api_key_env] if self.api_key_env else [KEY_VARIABLE]
        names += ["OPENAI_API_KEY"] * (self.host == "api.openai.com" and not self.api_key_env)
        key = next((os.environ[name].strip() for name in names if os.environ.get(name)), "")
        if self.api_key_env and not key:
            raise ModelError("the environment variable that `api_key_env` names is not set")
        if not (key.isascii() and key.isprintable()):
            raise ModelError("the API key in the environment holds characters that a key cannot have")
        return key


def saved_model(settings: Mapping[str, Any]) -> Mapping[str, Any]:
    """The `memory` model of the user's settings, or else the `primary` one. Empty if there is neither."""
    models = settings.get("models") or {}
    chosen = (models.get("memory") or models.get("primary") or {}) if isinstance(models, Mapping) else None
    if not isinstance(chosen, Mapping):
        raise ModelError("in your settings, `models` must hold `memory` or `primary`, each with `key: value` lines")
    return chosen


def has_saved_model(settings: Mapping[str, Any]) -> bool:
    return any(saved_model(settings).get(place) for place in _PLACES)


def choose_model(settings: Mapping[str, Any], flags: Mapping[str, Any], *, will_call: bool = True) -> ModelConfig:
    """The saved model, with the flags laid over it."""
    chosen = saved_model(settings)
    if unknown := sorted(set(chosen) - set(ModelConfig._fields)):
        hint = "; put the key in the environment" if "key" in unknown[0] else ""
        raise ModelError(f"in your settings, a model has no setting `{unknown[0]}`{hint}")
    given = {name: value for name, value in flags.items() if value is not None}
    if any(place in given and given[place] != chosen.get(place) for place in _PLACES):
        # Another service must not be sent this one's key.
        chosen = {name: value for name, value in chosen.items() if name in _LOWEST}
    values = {name: _typed(name, value) for name, value in {**chosen, **given}.items() if value is not None}
    config = ModelConfig(**values)
    if will_call:
        _check_place(config)
    return config


def _typed(name: str, value: Any) -> Any:
    if name not in _LOWEST:
        if not isinstance(value, str):
            raise ModelError(f"the model's `{name}` must be one line of text")
        return value.strip()
    digits = str(value).replace("_", "").replace(",", "")
    if not digits.isdecimal() or int(digits) < _LOWEST[name]:
        raise ModelError(f"the model's `{name}` must be a whole number, {_LOWEST[name]} or more")
    return int(digits)


def _check_place(config: ModelConfig) -> None:
    if config.endpoint and config.command:
        raise ModelError("give the model an endpoint or a command, not both")
    if config.command:
        return
    if not config.endpoint:
        raise ModelError(
            "no model is set: run `pkmwiki enrich` at a terminal to choose one, "
            "or pass --endpoint URL --model NAME, or --model-command COMMAND"
        )
    try:
        parts = urlsplit(config.endpoint)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not config.endpoint.isascii() or len(config.endpoint.split()) > 1:
        raise ModelError("the endpoint must be an http or https address, such as http://localhost:8080/v1")
    if parts.username:
        raise ModelError(f"the endpoint must not hold a user name or key; put the key in {KEY_VARIABLE}")
    if not config.model:
        raise ModelError("an endpoint needs the model's name: pass --model NAME")
