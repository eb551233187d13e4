"""What goes to a model and what comes back, whichever way it travels."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

_THOUGHTS = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)
_JSON_PART = re.compile(r'"(?:[^"\\]|\\.)*"?|[{}\[\]]', re.DOTALL)


class Request(NamedTuple):
    id: str
    instructions: str
    material: str
    schema: dict[str, Any]

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.with_schema_in_words().instructions + self.material)

    def with_schema_in_words(self) -> "Request":
        """For a model that cannot be held to a schema."""
        schema = json.dumps(self.schema, separators=(",", ":"))
        return self._replace(instructions=f"{self.instructions}\n\nAnswer with JSON only, in this schema: {schema}")


class Reply(NamedTuple):
    text: str = ""
    failure: str = ""  # the cause, when there is no answer
    detail: str = ""
    retry: bool = False  # asking again may help
    wait: float = 0  # seconds, when the service names them
    tokens_in: int = 0  # as the service counted them
    tokens_out: int = 0


Ask = Callable[[Request], Reply]


def estimate_tokens(text: str) -> int:
    """Three bytes a token errs on the high side for prose, which suits a cap. A digit may be a token by itself."""
    digits = sum(map(text.count, "0123456789"))
    return (len(text.encode("utf-8", "replace")) - digits) // 3 + digits + 1


def one_line(text: object, limit: int = 300) -> str:
    """A service's own words, fit to be shown in a terminal."""
    return " ".join("".join(c if c.isprintable() else " " for c in str(text)[: limit * 2]).split())[:limit]


def is_about_length(error: str) -> bool:
    """Services share no code for a prompt that does not fit."""
    return bool(re.search(r"context[ _](length|size|window)|too long", error, re.IGNORECASE))


def chat_body(request: Request, model: str) -> dict[str, Any]:
    """The part of a chat completion request that every service takes."""
    return {
        "model": model,
        "messages": [
            {"role": "system", "content": request.instructions},
            {"role": "user", "content": request.material},
        ],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "memory", "strict": True, "schema": request.schema},
        },
    }


def read_completion(body: Any) -> Reply:
    try:
        choice = body["choices"][0]
        message, usage = choice["message"], body.get("usage") or {}
        text = message.get("content") or ""
        if isinstance(text, list):
            text = "".join(part.get("text", "") for part in text)
        reply = Reply(
            str(text),
            tokens_in=int(usage.get("prompt_tokens") or 0),
            tokens_out=int(usage.get("completion_tokens") or 0),
        )
    except (LookupError, TypeError, AttributeError, ValueError):
        return Reply(failure="bad-response", detail="not a chat completion", retry=True)
    if message.get("refusal") or choice.get("finish_reason") == "content_filter":
        return reply._replace(text="", failure="refused")
    if choice.get("finish_reason") == "length" and not reply.text.strip():
        return reply._replace(failure="cut-off", detail="the answer's tokens ran out before it began")
    return reply


def read_answer(text: str) -> tuple[dict[str, Any] | None, bool]:
    """The JSON object in a model's text, and whether it is whole. Of a cut-off one, the finished items are kept."""
    text = _THOUGHTS.sub("", text)
    opening = re.search(r'\{\s*(?:"|\}|\Z)', text)
    if not opening:
        return None, True
    text = text[opening.start() :]
    depth = last_item = 0
    for part in _JSON_PART.finditer(text):
        if part[0] in ("{", "["):
            depth += 1
        elif part[0] in ("}", "]"):
            depth -= 1
            if depth == 0:
                return _loads(text[: part.end()]), True
            if depth == 2:
                last_item = part.end()
    return (_loads(text[:last_item] + "]}") if last_item else None), False


def _loads(text: str) -> dict[str, Any] | None:
    try:
        return dict(json.loads(text, strict=False))
    except (ValueError, RecursionError):
        return None


def items(value: Any, key: str) -> list[Any]:
    """A list in an answer. A model without a grammar may put anything anywhere."""
    found = value.get(key) if isinstance(value, dict) else None
    return found if isinstance(found, list) else []


def field(value: Any, key: str) -> str:
    found = value.get(key) if isinstance(value, dict) else None
    text = str(found) if isinstance(found, str | int | float) else ""
    return text.encode("utf-8", "replace").decode().strip()
