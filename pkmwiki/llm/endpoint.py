"""Ask an OpenAI-compatible endpoint."""

import json
import time
import urllib.request
from email.message import Message as Headers
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from typing import Any
from urllib.error import URLError
from urllib.parse import urlsplit

from pkmwiki.llm.config import KEY_VARIABLE, ModelConfig, ModelError
from pkmwiki.llm.exchange import Reply, Request, chat_body, is_about_length, one_line, read_completion

MAX_RESPONSE_BYTES = 8_000_000


class Endpoint:
    def __init__(self, config: ModelConfig) -> None:
        self.config, self.key = config, config.api_key()
        parts = urlsplit(config.endpoint)
        base = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self.url = parts._replace(path=f"{base}/chat/completions", fragment="").geturl()
        self.place = parts.netloc
        # Built from bare handlers, so that no redirect is followed and the key goes nowhere else.
        self.opener = urllib.request.OpenerDirector()
        self.opener.add_handler(urllib.request.HTTPHandler())
        self.opener.add_handler(urllib.request.HTTPSHandler())
        if not config.is_local:
            self.opener.add_handler(urllib.request.ProxyHandler())
        self.refused: set[str] = set()  # the parameters that this service has turned down

    def __call__(self, request: Request) -> Reply:
        while True:
            body = self._body(request)
            try:
                status, headers, data = self._post(body)
            except (OSError, HTTPException) as error:
                reason = getattr(error, "reason", error)
                if isinstance(reason, TimeoutError):
                    return Reply(failure="timeout", detail=f"no answer in {self.config.timeout} s", retry=True)
                # urllib wraps what goes wrong before the request is out, and nothing after.
                cause = "unreachable" if isinstance(error, URLError) else "connection-lost"
                return Reply(failure=cause, detail=f"{self.place}: {one_line(reason)}", retry=True)
            try:
                answer = json.loads(data)
            except (ValueError, RecursionError):
                answer = data[:500].decode(errors="replace")
            if status == 200:
                return read_completion(answer)
            said = self._error_text(answer)
            if status not in (400, 422) or is_about_length(said):
                return self._failure(status, headers, said)
            if "content_filter" in said:
                return Reply(failure="refused")
            if not self._give_way(body, said):
                return Reply(failure="bad-request", detail=f"HTTP {status}: {said}")

    def _body(self, request: Request) -> dict[str, Any]:
        body = chat_body(request, self.config.model)
        # Ollama knows only the old name, and OpenAI's reasoning models only the new one.
        new_name = "max_tokens" in self.refused or self.config.host == "api.openai.com"
        body["max_completion_tokens" if new_name else "max_tokens"] = self.config.max_output_tokens
        if "temperature" not in self.refused:
            body["temperature"] = 0
        if "json_schema" in self.refused:
            body["response_format"] = {"type": "json_object"}
        return body

    def _give_way(self, body: dict[str, Any], said: str) -> bool:
        """Stop sending a parameter that the error names. False if there is none."""
        named = {
            "max_tokens": "max_tokens" in body and "max_completion_tokens" in said,
            "temperature": "temperature" in body and "temperature" in said,
            "json_schema": "json_schema" in body["response_format"]
            and ("json_schema" in said or "response_format" in said),
        }
        self.refused.update(name for name, is_named in named.items() if is_named)
        return any(named.values())

    def _post(self, body: dict[str, Any]) -> tuple[int, Headers, bytes]:
        headers = {"Content-Type": "application/json", "User-Agent": "pkmwiki"}
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        post = urllib.request.Request(self.url, json.dumps(body).encode(), headers)
        deadline, data = time.monotonic() + self.config.timeout, bytearray()
        with self.opener.open(post, timeout=self.config.timeout) as response:
            while len(data) < MAX_RESPONSE_BYTES and (chunk := response.read1(65536)):
                data += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
            return response.status, response.headers, bytes(data)

    def _error_text(self, answer: Any) -> str:
        error = answer.get("error", answer) if isinstance(answer, dict) else answer
        if isinstance(error, dict) and "message" in error:
            kind = error.get("code") if isinstance(error.get("code"), str) else error.get("type")
            error = f"{error['message']} ({kind})" if kind else error["message"]
        return one_line(str(error).replace(self.key, "[masked]") if self.key else error, 500)

    def _failure(self, status: int, headers: Headers, said: str) -> Reply:
        detail = f"{self.place} answered HTTP {status}: {said}"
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


def _retry_after(headers: Headers) -> float:
    """Retry-After holds seconds or a date."""
    value = headers.get("Retry-After", "").strip()
    try:
        if value.replace(".", "", 1).isdecimal():
            return float(value)
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        return 0
