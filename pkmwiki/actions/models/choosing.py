"""What `enrich` needs to offer a model, and to keep the choice in the user's own settings."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pkmwiki import decoding, yamlio
from pkmwiki.errors import FileError
from pkmwiki.llm.config import ModelConfig, choose_model, has_saved_model, saved_model
from pkmwiki.llm.endpoint import Endpoint
from pkmwiki.llm.offers import Offer, find_offers
from pkmwiki.store import files, properties
from pkmwiki.store.layout import user_settings_path
from pkmwiki.store.settings import user_settings

_LIST_SECONDS = 10
_NAMING = ("endpoint", "command", "model", "api_key_env")


class ModelChoices:
    def has_saved(self) -> bool:
        return has_saved_model(user_settings())

    def offers(self) -> list[Offer]:
        return find_offers()

    def names_at(self, offer: Offer) -> list[str]:
        """Ask a hosted service for its models. This sends it its own key, so the user must have chosen it."""
        endpoint, variable = str(offer.model["endpoint"]), str(offer.model["api_key_env"])
        return Endpoint(ModelConfig(endpoint, api_key_env=variable, timeout=_LIST_SECONDS)).models()

    def config(self, flags: Mapping[str, Any]) -> ModelConfig:
        return choose_model(user_settings(), flags)

    def save(self, model: Mapping[str, Any]) -> Path:
        """It becomes the `memory` model. That model's limits, the other settings and all comments stay."""
        path = user_settings_path().resolve()  # it may be a link into the user's dotfiles
        text = decoding.decode(files.read_if_there(path) or b"", str(path)).replace("\r\n", "\n")
        settings = yamlio.load(text, str(path))
        limits = {name: value for name, value in saved_model(settings).items() if name not in _NAMING}
        memory = {name: str(value) for name, value in {**limits, **model}.items() if value is not None}
        models = {**(settings.get("models") or {}), "memory": memory}
        written = properties.update(text, settings, {"models": models})
        if saved_model(yamlio.load(written, str(path))) != memory:
            raise FileError(str(path), "cannot add the model to this file; write it under `models` yourself")
        path.parent.mkdir(parents=True, exist_ok=True)
        files.replace(path, written.encode(), path.with_name(f".{path.name}.{os.urandom(6).hex()}"), sync=True)
        return path
