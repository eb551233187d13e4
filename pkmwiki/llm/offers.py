"""Find the models that this user already has. Nothing of the wiki is sent, and no key leaves for this."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from pkmwiki.llm.config import ModelConfig
from pkmwiki.llm.endpoint import Endpoint

OLLAMA, LM_STUDIO = "http://127.0.0.1:11434/v1", "http://127.0.0.1:1234/v1"
SERVICES = {
    "OPENAI_API_KEY": ("OpenAI", "https://api.openai.com/v1"),
    "ANTHROPIC_API_KEY": ("Anthropic", "https://api.anthropic.com/v1"),
    "GEMINI_API_KEY": ("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai"),
    "OPENROUTER_API_KEY": ("OpenRouter", "https://openrouter.ai/api/v1"),
}
_PROGRAMS = {"claude": "Claude Code", "codex": "Codex", "llm": "llm, with its default model"}
_PROBE_SECONDS = 2


class Offer(NamedTuple):
    name: str
    paid_by: str  # "nobody", "account" (whatever the program is signed in to) or "key"
    model: dict[str, str | int]  # the settings that name it; a hosted service's lack the model's name


def find_offers() -> list[Offer]:
    """Those that keep the chats on the user's own machines come first."""
    offers: list[Offer] = []
    with suppress(ValueError):  # $OLLAMA_HOST is not an address
        offers += _served("Ollama", _ollama_address())
    offers += _served("LM Studio", LM_STUDIO)
    offers += [Offer(name, "account", {"command": word}) for word, name in _PROGRAMS.items() if shutil.which(word)]
    for variable, (name, endpoint) in SERVICES.items():
        if os.environ.get(variable, "").strip():
            offers.append(Offer(f"{name}, with ${variable}", "key", {"endpoint": endpoint, "api_key_env": variable}))
    return offers


def _served(name: str, endpoint: str) -> Iterator[Offer]:
    config = ModelConfig(endpoint, timeout=_PROBE_SECONDS)
    # $PKMWIKI_API_KEY is meant for a service that the user has named.
    for model in Endpoint(config, with_key=False).models():
        # Ollama lists its hosted models among the local ones, under tags such as `120b-cloud`.
        is_hosted = model.endswith((":cloud", "-cloud"))
        where = "in its cloud" if is_hosted else "on this machine" if config.is_local else f"on {config.host}"
        # A small server answers one request at a time, and the others would time out waiting.
        settings: dict[str, str | int] = {"endpoint": endpoint, "model": model, "concurrency": 1}
        yield Offer(f"{model} ({name}, {where})", "account" if is_hosted else "nobody", settings)


def _ollama_address() -> str:
    """$OLLAMA_HOST is a host, with or without a scheme and a port. `0.0.0.0` is how a server says "everywhere"."""
    given, default = os.environ.get("OLLAMA_HOST", "").strip().rstrip("/"), urlsplit(OLLAMA)
    if "://" in given:
        return f"{given.replace('//0.0.0.0', f'//{default.hostname}')}/v1"
    host, _, port = given.rpartition(":") if ":" in given.rpartition("]")[2] else (given, "", "")
    return f"http://{default.hostname if host in ('', '0.0.0.0') else host}:{port or default.port}/v1"
