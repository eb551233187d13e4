"""What every request is made of: a file of instructions, and a JSON schema for the answer."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

TEXT = {"type": "string"}


def record(**fields: dict[str, Any]) -> dict[str, Any]:
    """Strict structured output wants every field required, and no others allowed."""
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def array(item: dict[str, Any], most: int) -> dict[str, Any]:
    return {"type": "array", "items": item, "maxItems": most}


def one_of(choices: Sequence[str]) -> dict[str, Any]:
    return {"type": "string", "enum": list(choices)}


@cache
def instructions(name: str) -> str:
    return (Path(__file__).with_name("instructions") / f"{name}.md").read_text(encoding="utf-8")
