"""Keep several requests in flight, within the cap, and back off together when the service asks."""

import queue
import random
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from pkmwiki.llm.config import ModelConfig, ModelError
from pkmwiki.llm.exchange import Ask, Reply, Request

FIRST_WAIT = 0.5  # seconds; it doubles with each attempt
LONGEST_WAIT = 120
GIVE_UP_AFTER = 5  # requests in a row that the service failed
_UNBILLED = frozenset({"rate-limited", "unreachable"})
SERVICE_FAULTS = _UNBILLED | {
    "connection-lost",
    "timeout",
    "server-error",
    "bad-response",
    "bad-request",
    "command-failed",
}

Job = TypeVar("Job")


def connect(config: ModelConfig) -> Ask:
    """The way to ask the model. It is loaded late, since `pkmwiki ask` often has none."""
    from pkmwiki.llm.command import Command
    from pkmwiki.llm.endpoint import Endpoint

    return Command(config) if config.command else Endpoint(config)


class Dispatcher(Generic[Job]):
    def __init__(self, ask: Ask, config: ModelConfig) -> None:
        self.ask, self.config = ask, config
        self.tokens_sent = self.tokens_received = 0
        self.capped = False
        self.stopped = ""  # why the service was given up on
        self._lock = threading.Lock()
        self._quiet_until = 0.0
        self._faults = 0

    def run(self, jobs: deque[Job], request_for: Callable[[Job], Request]) -> Iterator[tuple[Job, Reply]]:
        """Yield replies as they come. The caller may add jobs meanwhile; those never sent stay in `jobs`."""
        done: queue.Queue[tuple[Job, Reply | Exception]] = queue.Queue()
        flying = 0
        while True:
            while jobs and flying < self.config.concurrency and not (self.capped or self.stopped):
                # A few chats that always fail must not look like a service that is down: try the other end.
                jobs.rotate(1 if self._faults >= 2 else 0)
                request = request_for(jobs[0])
                if self._reserve(request):
                    # Daemon threads, so that Ctrl-C does not wait for a slow answer.
                    threading.Thread(target=self._work, args=(jobs.popleft(), request, done), daemon=True).start()
                    flying += 1
            if not flying:
                return
            job, reply = done.get()
            flying -= 1
            if isinstance(reply, ModelError):
                self.stopped = self.stopped or str(reply)
                jobs.append(job)
                continue
            if isinstance(reply, Exception):
                raise reply
            self._faults = self._faults + 1 if reply.failure in SERVICE_FAULTS else 0
            if self._faults >= GIVE_UP_AFTER or reply.failure == "unreachable" or reply.wait > LONGEST_WAIT:
                self.stopped = self.stopped or f"{reply.failure}: {reply.detail}"
            yield job, reply

    def _work(self, job: Job, request: Request, done: "queue.Queue[tuple[Job, Reply | Exception]]") -> None:
        try:
            done.put((job, self._ask_with_retries(request)))
        except Exception as error:
            done.put((job, error))

    def _ask_with_retries(self, request: Request) -> Reply:
        attempt = 0
        while True:
            time.sleep(max(0.0, self._quiet_until - time.monotonic()))
            reply = self.ask(request)
            self._correct_count(request, reply)
            hopeless = not reply.retry or attempt == self.config.retries or reply.wait > LONGEST_WAIT
            if hopeless or self.stopped or not self._reserve(request):
                return reply
            # A rate limit lasts longer than a hiccup, and holds for every request.
            limited = reply.failure == "rate-limited"
            wait = reply.wait or min(LONGEST_WAIT, FIRST_WAIT * (4 if limited else 1) * 2**attempt)
            if limited:
                self._quiet_until = max(self._quiet_until, time.monotonic() + wait)
            time.sleep(wait * random.uniform(1, 1.25))
            attempt += 1

    def _reserve(self, request: Request) -> bool:
        tokens = request.tokens + self.config.overhead
        with self._lock:
            if self.config.max_tokens is not None and self.tokens_sent + tokens > self.config.max_tokens:
                self.capped = True
                return False
            self.tokens_sent += tokens
            return True

    def _correct_count(self, request: Request, reply: Reply) -> None:
        """Replace the estimate by the service's count where that is higher."""
        reserved = request.tokens + self.config.overhead
        with self._lock:
            self.tokens_received += reply.tokens_out
            self.tokens_sent += -reserved if reply.failure in _UNBILLED else max(0, reply.tokens_in - reserved)
