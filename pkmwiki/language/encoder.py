"""The sentence encoder: a text becomes a vector, and texts that mean the same get vectors that are close.

An encoder is a folder with `model.onnx` and `tokenizer.json`. An `encoder.json` beside them may say
`{"english_only": true}`. NumPy and onnxruntime load only when an encoder does.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pkmwiki.errors import PkmwikiError
from pkmwiki.text import digest

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Vectors = NDArray[np.float32]

DEFAULT = "Xenova/all-MiniLM-L6-v2"
MODEL, TOKENIZER, DESCRIPTION = "model.onnx", "tokenizer.json", "encoder.json"
MOST_TOKENS = 96  # 128 found and grouped no better on real histories, and takes a third longer
MOST_CHARACTERS = 6 * MOST_TOKENS  # more than that many tokens hold, so the rest need not be tokenised
_PROVIDERS = ["CPUExecutionProvider"]
_LATIN_WORD = re.compile(r"[a-zA-Z\u00c0-\u024f]+")
# Two signs of Chinese or Japanese say about as much as a word; other scripts put spaces between their words.
_OTHER_WORD = r"[\u3040-\u9fff]{1,2}|[^\W\d_a-zA-Z\u00c0-\u024f\u3040-\u9fff]+"  # compiled when needed


class EncoderError(PkmwikiError):
    """An encoder that cannot be downloaded or loaded."""


def downloads_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(base) / "pkmwiki" / "encoders"


def encoder_folder(choice: str) -> Path:
    """Where the chosen encoder is. `choice` is a folder's path, or a name on Hugging Face, such as DEFAULT."""
    if is_hub_name(choice):
        return downloads_folder() / choice.replace("/", "--").replace("@", "--")
    return Path(choice).expanduser()


def is_hub_name(choice: str) -> bool:
    return bool(re.fullmatch(r"\w[\w.-]*/\w[\w.-]*(@\w+)?", choice))


def text_key(text: str) -> int:
    """What a text's vector is cached under: a positive number that fits 64 bits."""
    return int(digest(text[:MOST_CHARACTERS], length=15), 16) + 1


class Encoder:
    """What is known of an encoder without loading it. The model loads at the first `encode`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            sizes = [str((folder / name).stat().st_size) for name in (MODEL, TOKENIZER)]
            description = json.loads((folder / DESCRIPTION).read_bytes()) if (folder / DESCRIPTION).exists() else {}
            self.name = str(description.get("name") or folder.name)
        except (OSError, ValueError, AttributeError) as error:
            raise EncoderError(f"the encoder in {folder} cannot be read: {error}") from error
        self.english_only = bool(description.get("english_only"))
        # Vectors of two encoders do not compare, so each is cached under its encoder's id.
        self.id = digest(self.name, str(description.get("revision", "")), *sizes)

    def can_read(self, text: str) -> bool:
        """On another script an English encoder does worse than matching words, so it is not given such text."""
        text = text[:MOST_CHARACTERS]
        latin, other = len(_LATIN_WORD.findall(text)), 0 if text.isascii() else len(re.findall(_OTHER_WORD, text))
        return latin > 4 * other if self.english_only else latin + other > 0

    def load(self) -> None:
        """Raises EncoderError if the files are damaged."""
        _runner(self.folder, self.id)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A row of length 1 for each text, so that a dot product is a cosine. Only a text's start is read."""
        import numpy as np

        return np.stack(list(self.encode_each(texts))) if texts else np.zeros((0, self.dimensions), np.float32)

    def encode_each(self, texts: Sequence[str]) -> Iterator[Vectors]:
        """The vectors in turn, computed on every core."""
        runner = _runner(self.folder, self.id)
        if len(texts) < 4:
            yield from map(runner.vector, texts)
            return
        from concurrent.futures import ThreadPoolExecutor

        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            yield from pool.map(runner.vector, texts)
        finally:
            pool.shutdown(cancel_futures=True)

    @property
    def dimensions(self) -> int:
        return _runner(self.folder, self.id).dimensions


class _Runner:
    """Runs one text at a time. A quantised model scales by its whole batch, so in a batch a text's vector would
    depend on its neighbours."""

    def __init__(self, folder: Path) -> None:
        from concurrent.futures import ThreadPoolExecutor

        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        try:
            with ThreadPoolExecutor(1) as pool:  # the two load side by side
                model = pool.submit(onnxruntime.InferenceSession, str(folder / MODEL), options, _PROVIDERS)
                from tokenizers import Tokenizer

                self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
                self._model = model.result()
            self._tokenizer.no_padding()
            self._tokenizer.enable_truncation(MOST_TOKENS)
            self._inputs = [given.name for given in self._model.get_inputs()]
            self.dimensions = len(self.vector("test"))
        except Exception as error:  # both libraries raise plain Exceptions
            raise EncoderError(f"the encoder in {folder} cannot be loaded: {error}") from error

    def vector(self, text: str) -> Vectors:
        import numpy as np

        readable = text[:MOST_CHARACTERS].encode(errors="replace").decode()
        ids = np.array([self._tokenizer.encode(readable).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        (output,) = self._model.run(None, {name: inputs[name] for name in self._inputs})[0]
        mean: Vectors = np.atleast_2d(output).mean(axis=0, dtype=np.float32)  # some models pool the tokens themselves
        mean /= np.linalg.norm(mean) or 1
        return mean


@cache
def _runner(folder: Path, encoder_id: str) -> _Runner:
    return _Runner(folder)
