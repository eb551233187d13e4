"""One HTTP request, within a deadline and a size. No redirect is followed, so a key goes nowhere else."""

import time
from collections.abc import Mapping
from typing import NamedTuple

import httpx2


class WebError(Exception):
    """No whole response came. `cause` is `timeout`, `unreachable` (nothing was sent) or `connection-lost`."""

    def __init__(self, cause: str, message: object) -> None:
        super().__init__(str(message))
        self.cause = cause


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]  # a name matches in any case
    charset: str | None
    data: bytes
    is_cut: bool  # it was larger than the limit, and `data` is only its start


def fetch(
    url: str, headers: Mapping[str, str], *, body: bytes | None = None, seconds: float, limit: int, direct: bool
) -> Response:
    """GET, or POST if there is a body. `direct` ignores the environment's proxies, for a server on this machine."""
    if seconds <= 0:
        raise WebError("timeout", "timed out")
    deadline, data = time.monotonic() + seconds, bytearray()
    try:
        # A client with a transport of its own reads no proxy variable.
        client = httpx2.Client(transport=httpx2.HTTPTransport() if direct else None, timeout=seconds)
    except (ImportError, ValueError, OSError, httpx2.InvalidURL) as error:
        # Only the type is told, as the message may hold the proxy's password.
        message = f"the environment's proxy or certificate settings cannot be used ({type(error).__name__})"
        raise WebError("unreachable", message) from None
    method, sent = "GET" if body is None else "POST", {"User-Agent": "pkmwiki", **headers}
    try:
        with client, client.stream(method, url, headers=sent, content=body, follow_redirects=False) as response:
            for chunk in response.iter_bytes():
                data += chunk
                # The client's timeout is for each read, which a server that trickles bytes never reaches.
                if time.monotonic() > deadline:
                    raise WebError("timeout", "timed out")
                if len(data) > limit:
                    break
    except httpx2.TimeoutException:
        raise WebError("timeout", "timed out") from None
    except (httpx2.ConnectError, httpx2.ProxyError, httpx2.InvalidURL, UnicodeError) as error:
        raise WebError("unreachable", error) from None
    except httpx2.HTTPError as error:
        raise WebError("connection-lost", error) from None
    charset = response.charset_encoding
    return Response(response.status_code, response.headers, charset, bytes(data[:limit]), len(data) > limit)
