"""Download an encoder from Hugging Face into the user's cache folder. This is the only download that pkmwiki makes."""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from pkmwiki.language.encoder import DEFAULT, DESCRIPTION, MODEL, TOKENIZER, Encoder, EncoderError, encoder_folder

_FILES = {MODEL: "onnx/model_quantized.onnx", TOKENIZER: "tokenizer.json"}


class Pin(NamedTuple):
    revision: str
    sha256: dict[str, str]
    english_only: bool = False


PINS = {
    DEFAULT: Pin(
        "751bff37182d3f1213fa05d7196b954e230abad9",
        {
            MODEL: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
            TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        },
        english_only=True,
    )
}


def download(name: str) -> Path:
    """Fetch `OWNER/NAME[@REVISION]`, unless a sound copy is here. The folder appears whole or not at all."""
    folder = encoder_folder(name)
    repository, _, revision = name.partition("@")
    pin = PINS.get(name) or Pin(revision or "main", {})
    try:
        _verify(folder, pin)
        return folder
    except EncoderError:
        folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
        new = Path(temporary, "encoder")
        new.mkdir()
        for ours, theirs in _FILES.items():
            _fetch(repository, theirs, pin.revision, Path(temporary)).rename(new / ours)
        description = {"name": repository, "revision": pin.revision, "english_only": pin.english_only}
        (new / DESCRIPTION).write_text(json.dumps(description))
        _verify(new, pin)
        shutil.rmtree(folder, ignore_errors=True)
        new.rename(folder)
    return folder


def _fetch(repository: str, file: str, revision: str, folder: Path) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(repository, file, revision=revision, local_dir=folder))
    except Exception as error:  # the hub's errors and its HTTP client's have no base in common
        cause = str(error).strip().partition("\n")[0]
        raise EncoderError(f"could not download {file} of {repository}: {cause}") from error


def _verify(folder: Path, pin: Pin) -> None:
    encoder = Encoder(folder)
    for name, expected in pin.sha256.items():
        if hashlib.sha256((folder / name).read_bytes()).hexdigest() != expected:
            raise EncoderError(f"the downloaded {name} is not the pinned one; try again")
    encoder.load()
