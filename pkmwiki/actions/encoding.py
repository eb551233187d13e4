"""Which encoder this user has chosen, and a wiki's cache of vectors. A wiki's own settings have no say in either."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pkmwiki.errors import FileError
from pkmwiki.language.encoder import DEFAULT, Encoder, EncoderError, encoder_folder, is_hub_name
from pkmwiki.store import layout

if TYPE_CHECKING:
    from pkmwiki.language.vectors import Progress, VectorCache

OFF = "off"


def chosen_encoder() -> str:
    """$PKMWIKI_ENCODER, else `encoder` in the user's settings: a name on Hugging Face, a folder, or "off"."""
    choice: Any = os.environ.get("PKMWIKI_ENCODER")
    path = layout.user_settings_path()
    # A look at the bytes spares most searches the loading of YAML.
    if not choice and path.is_file() and b"encoder" in path.read_bytes().replace(b"\0", b""):
        from pkmwiki.store.settings import user_settings

        choice = user_settings().get("encoder")
        if choice and not isinstance(choice, str):
            raise FileError(str(path), "`encoder` must be a name on Hugging Face, a folder, or off")
    return OFF if str(choice).casefold() == OFF else str(choice or DEFAULT)


def load_encoder() -> Encoder | None:
    """The chosen encoder, ready to run. None if it is off, not downloaded, or damaged, which is logged once."""
    choice = chosen_encoder()
    if choice == OFF or (choice == DEFAULT and not encoder_folder(choice).exists()):
        return None
    try:
        encoder = Encoder(encoder_folder(choice))
        encoder.load()
    except EncoderError as error:
        advice = "; `pkmwiki encoder download` mends that" if is_hub_name(choice) else ""
        _warn_once(f"Working on words alone: {error}{advice}")
        return None
    return encoder


@cache
def _warn_once(message: str) -> None:
    import logging

    logging.getLogger("pkmwiki").warning("%s", message)


def vector_cache(root: Path) -> VectorCache | None:
    """None without an encoder. The wiki must have been opened, which makes its cache folder."""
    encoder = load_encoder()
    if encoder is None:
        return None
    from pkmwiki.language.vectors import VectorCache

    return VectorCache(layout.cache_folder(root) / "vectors.sqlite", encoder)


def complete_vectors(root: Path, progress: Progress | None = None) -> None:
    """Compute the vectors that the index lacks. It takes no lock, so other commands go on meanwhile."""
    if vectors := vector_cache(root):
        from pkmwiki.actions.looking.searching import texts_without_vectors

        vectors.fill(texts_without_vectors(root, vectors), progress)


def encoder_name() -> str | None:
    encoder = load_encoder()
    return encoder.name if encoder else None


def download_encoder() -> dict[str, Any]:
    """Download the chosen encoder, or the default one while it is off."""
    from pkmwiki.language.encoder_download import download

    choice = chosen_encoder()
    name = DEFAULT if choice == OFF else choice
    folder = download(name) if is_hub_name(name) else encoder_folder(name)
    encoder = Encoder(folder)
    encoder.load()
    return {"encoder": encoder.name, "path": str(folder), "in_use": choice != OFF}


def is_first_offer(*, at_terminal: bool) -> bool:
    """Whether to offer the download (or, with no terminal, to mention it). True once for each, for each user."""
    if chosen_encoder() != DEFAULT or encoder_folder(DEFAULT).exists():
        return False
    folder = encoder_folder(DEFAULT).parent
    if (folder / "offered").exists():
        return False
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ("offered" if at_terminal else "mentioned")).touch(exist_ok=False)
    except OSError:
        return False
    return True
