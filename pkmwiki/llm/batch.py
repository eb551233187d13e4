"""Write requests as OpenAI Batch JSONL, and read the results back."""

import io
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pkmwiki import decoding
from pkmwiki.errors import FileError
from pkmwiki.llm.config import ModelConfig
from pkmwiki.llm.exchange import Reply, Request, chat_body, field, one_line, read_completion

# What OpenAI takes in one file.
MAX_REQUESTS = 50_000
MAX_BYTES = 200_000_000


def write_batch(path: Path, requests: Iterable[Request], config: ModelConfig) -> list[Request]:
    """Write as many of the requests as one file and the cap allow, and return those."""
    written: list[Request] = []
    size = tokens = 0
    try:
        with path.open("wb") as file:
            for request in requests:
                # No temperature: some models refuse one, and a batch cannot be asked again without it.
                body = {**chat_body(request, config.model), "max_completion_tokens": config.max_output_tokens}
                row = {"custom_id": request.id, "method": "POST", "url": "/v1/chat/completions", "body": body}
                line = json.dumps(row).encode() + b"\n"
                size, tokens = size + len(line), tokens + request.tokens
                capped = config.max_tokens is not None and tokens > config.max_tokens
                if capped or size > MAX_BYTES or len(written) == MAX_REQUESTS:
                    break
                file.write(line)
                written.append(request)
    except OSError as error:
        raise FileError(str(path), error.strerror or str(error)) from None
    return written


def read_batch(path: Path) -> Iterator[tuple[str, Reply]]:
    """Each result's `custom_id` and reply. A broken line is a failure of its own, and stops nothing."""
    results = 0
    try:
        with path.open("rb") as data, io.TextIOWrapper(data, decoding.encoding_of(data.peek(4)), "replace") as file:
            for number, line in enumerate(file, 1):
                if not line.strip():
                    continue
                try:
                    row = json.loads(line)
                except (ValueError, RecursionError):
                    row = None
                if not field(row, "custom_id"):
                    yield "", Reply(failure="bad-line", detail=f"{path}:{number}: not a batch result")
                elif "response" not in row and "error" not in row:
                    raise FileError(str(path), "this is a file of requests; give the file of results", number)
                else:
                    results += 1
                    yield field(row, "custom_id"), _reply(row)
    except OSError as error:
        raise FileError(str(path), error.strerror or str(error)) from None
    if not results:
        raise FileError(str(path), "it holds no batch results: no line has a `custom_id`")


def _reply(row: dict[str, Any]) -> Reply:
    response = row["response"] if isinstance(row.get("response"), dict) else {}
    body = response.get("body", response)  # early vLLM releases put the completion in `response` itself
    error = row.get("error") or (body.get("error") if isinstance(body, dict) else None)
    if error or response.get("status_code", 200) != 200:
        return Reply(failure="batch-error", detail=one_line(field(error, "message") or error or "no cause given"))
    return read_completion(body)
