"""Ask an OpenAI-compatible endpoint."""

import json
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

from pkmwiki import web
from pkmwiki.llm.config import KEY_VARIABLE, ModelConfig, ModelError
from pkmwiki.llm.exchange import Reply, Request, chat_body, field, is_about_length, items, one_line, read_completion

MAX_RESPONSE_BYTES = 8_000_000
_ABOUT_FORMAT = re.compile(r"response_format|json_object|schema|maxItems", re.IGNORECASE)
# No tokenizer joins two words, or more than about three Chinese characters, into one token.
_AT_LEAST_A_TOKEN = re.compile(r"[\u2e80-\ud7ff]{1,3}|[^\W_]{1,20}")
# Ollama cuts a prompt to its context size, or to half of that plus two. The size is usually a power of two.
_CUT_SIZES = frozenset(2**power + extra for power in range(10, 18) for extra in (-1, 0, 2))


class Endpoint:
    def __init__(self, config: ModelConfig, *, with_key: bool = True) -> None:
        self.config, self.key = config, config.api_key() if with_key else ""
        self.address = urlsplit(config.endpoint)
        self.place = self.address.netloc
        self.refused: set[str] = set()  # the parameters that this service has turned down

    def __call__(self, request: Request) -> Reply:
        while True:
            body = self._body(request)
            try:
                response, answer = self._fetch("chat/completions", {"Content-Type": "application/json"}, body)
            except web.WebError as error:
                if error.cause == "timeout":
                    return Reply(failure="timeout", detail=f"no answer in {self.config.timeout} s", retry=True)
                return Reply(failure=error.cause, detail=f"{self.place}: {self._error_text(error)}", retry=True)
            holds_error = isinstance(answer, dict) and answer.get("error") and not answer.get("choices")
            if response.status == 200 and not holds_error:
                return _unless_cut(read_completion(answer), answer, request)
            said = self._error_text(answer)
            status = _status_meant(answer["error"], said) if response.status == 200 else response.status
            if status not in (400, 422) or is_about_length(said):
                return self._failure(status, response, said)
            if "content_filter" in said:
                return Reply(failure="refused")
            if not self._give_way(body, said):
                return Reply(failure="bad-request", detail=f"HTTP {response.status}: {said}")

    def models(self) -> list[str]:
        """The names of the service's chat models; none if it does not answer or does not say."""
        try:
            # Anthropic's list needs this header, and other services ignore it.
            _, answer = self._fetch("models", {"anthropic-version": "2023-06-01"})
        except web.WebError:
            return []
        names = (one_line(field(model, "id"), 200) for model in items(answer, "data"))
        return [name for name in names if name and "embed" not in name.lower()]

    def _body(self, request: Request) -> dict[str, Any]:
        has_no_schema = "json_schema" in self.refused
        body = chat_body(request.with_schema_in_words() if has_no_schema else request, self.config.model)
        # Ollama knows only the old name, and OpenAI's reasoning models only the new one.
        new_name = "max_tokens" in self.refused or self.config.host == "api.openai.com"
        body["max_completion_tokens" if new_name else "max_tokens"] = self.config.max_output_tokens
        if "temperature" not in self.refused:
            body["temperature"] = 0
        if "json_object" in self.refused:
            del body["response_format"]
        elif has_no_schema:
            body["response_format"] = {"type": "json_object"}
        return body

    def _give_way(self, body: dict[str, Any], said: str) -> bool:
        """Stop sending a parameter that the error names. False if there is none."""
        named = {
            "max_tokens": "max_tokens" in body and "max_completion_tokens" in said,
            "temperature": "temperature" in body and "temperature" in said,
        }
        if "response_format" in body:
            named[body["response_format"]["type"]] = bool(_ABOUT_FORMAT.search(said))
        self.refused.update(name for name, is_named in named.items() if is_named)
        return any(named.values())

    def _fetch(self, path: str, headers: dict[str, str], body: object = None) -> tuple[web.Response, Any]:
        base = self.address.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        response = web.fetch(
            self.address._replace(path=f"{base}/{path}", fragment="").geturl(),
            headers | ({"Authorization": f"Bearer {self.key}"} if self.key else {}),
            body=None if body is None else json.dumps(body).encode(),
            seconds=self.config.timeout,
            limit=MAX_RESPONSE_BYTES,
            direct=self.config.is_local,
        )
        try:
            return response, json.loads(response.data)
        except (ValueError, RecursionError):
            return response, response.data[:500].decode(errors="replace")

    def _error_text(self, answer: Any) -> str:
        error = answer.get("error", answer) if isinstance(answer, dict) else answer
        if isinstance(error, dict) and "message" in error:
            kind = error.get("code") if isinstance(error.get("code"), str) else error.get("type")
            error = f"{error['message']} ({kind})" if kind else error["message"]
        return one_line(str(error).replace(self.key, "[masked]") if self.key else error, 500)

    def _failure(self, status: int, response: web.Response, said: str) -> Reply:
        detail, headers = f"{self.place} answered HTTP {response.status}: {said}", response.headers
        if status in (401, 403):
            raise ModelError(f"{detail}; check the key in {self.config.api_key_env or KEY_VARIABLE}")
        if status == 402 or "insufficient_quota" in said:
            raise ModelError(f"{detail}; the account is out of credit")
        if status in (404, 405):
            raise ModelError(f"{detail}; check the endpoint's path and the model's name")
        if 300 <= status < 400:
            raise ModelError(f"{self.place} answered with a redirect, which is not followed; give the final address")
        if status == 413 or (status != 429 and is_about_length(said)):
            return Reply(failure="too-long", detail=detail)
        if status == 429:
            return Reply(failure="rate-limited", detail=detail, retry=True, wait=_retry_after(headers))
        passing = status in (408, 409) or status >= 500
        return Reply(failure="server-error", detail=detail, retry=passing, wait=_retry_after(headers))


def _status_meant(error: object, said: str) -> int:
    """For an error inside a 200 reply. OpenRouter gives the status as its code, and LM Studio gives only words."""
    if re.fullmatch(r"[45]\d\d", code := field(error, "code")):
        return int(code)
    if "unexpected endpoint" in said.lower():
        return 404
    return 400 if _ABOUT_FORMAT.search(said) else 500


def _unless_cut(reply: Reply, answer: Any, request: Request) -> Reply:
    """Ollama drops what does not fit without a word, and only its count of the prompt's tokens shows it."""
    if reply.failure or not reply.tokens_in:
        return reply
    # Some gateways count cached tokens apart from the rest.
    cached = field(answer["usage"].get("prompt_tokens_details"), "cached_tokens")
    counted = reply.tokens_in + (int(cached) if cached.isdecimal() else 0)
    fewest = len(_AT_LEAST_A_TOKEN.findall(f"{request.instructions} {request.material}"))
    if counted < fewest or (reply.tokens_in in _CUT_SIZES and reply.tokens_in < request.tokens):
        detail = f"the server read only {reply.tokens_in:,} tokens of the prompt; give it a context of 8,192 or more"
        return reply._replace(text="", failure="too-long", detail=detail)
    return reply


def _retry_after(headers: Mapping[str, str]) -> float:
    """Retry-After holds seconds or a date."""
    value = headers.get("Retry-After", "").strip()
    try:
        if value.replace(".", "", 1).isdecimal():
            return float(value)
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        return 0
