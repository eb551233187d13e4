"""Spread work over the cores, where that is both cheap and safe: by forking, on Linux, with no other thread running."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_WORKERS = 4
_WAITING_PER_WORKER = 4  # bounds the memory that queued items take
_work: Callable[[Any], Any]  # set in each worker


def workers() -> int:
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(len(os.sched_getaffinity(0)), MOST_WORKERS)


def mapped(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """`map`, in order. The items and results are pickled; `work` is inherited, so it may be a closure."""
    count = workers()
    if count == 1:
        yield from map(work, items)
        return
    import multiprocessing
    from concurrent.futures import Future, ProcessPoolExecutor

    waiting: deque[Future[Result]] = deque()
    with ProcessPoolExecutor(count, multiprocessing.get_context("fork"), _start, (work,)) as pool:
        for item in items:
            waiting.append(pool.submit(_call, item))
            if len(waiting) > count * _WAITING_PER_WORKER:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _start(work: Callable[[Any], Any]) -> None:
    import multiprocessing
    import signal

    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _call(item: Any) -> Any:
    return _work(item)
