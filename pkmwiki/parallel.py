"""Spread work over the cores."""

import gc
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_WORKERS = 4
_WAITING_PER_WORKER = 4  # bounds the memory that queued items take
_hiding = threading.Lock()
_work: Callable[[Any], Any]  # set in each worker


def start_method() -> str:
    """Forking is far quicker, but it is safe only on Linux, and only with no other thread running."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def workers() -> int:
    import multiprocessing

    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    # A worker in the caller's own pool may not have children.
    return 1 if multiprocessing.current_process().daemon else min(cores, MOST_WORKERS)


def mapped(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """`map`, in order. `work` is pickled like the items, so it is a module's function or a `partial` of one."""
    count = workers()
    if count == 1:
        yield from map(work, items)
        return
    import multiprocessing
    from concurrent.futures import Future, ProcessPoolExecutor

    waiting: deque[Future[Result]] = deque()
    with ProcessPoolExecutor(count, multiprocessing.get_context(start_method()), _start, (work,)) as pool:
        for item in items:
            with _main_module_hidden():  # workers are started as items are submitted
                waiting.append(pool.submit(_call, item))
            if len(waiting) > count * _WAITING_PER_WORKER:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A spawned process first runs the main script again, which a program that uses `Wiki` should not have to guard."""
    with _hiding:
        main, stand_in = sys.modules["__main__"], ModuleType("__main__")
        # It has all but the script's whereabouts, for any other thread that looks into it meanwhile.
        vars(stand_in).update(vars(main), __file__=None, __spec__=None)
        sys.modules["__main__"] = stand_in
        try:
            yield
        finally:
            sys.modules["__main__"] = main


def _start(work: Callable[[Any], Any]) -> None:
    import multiprocessing
    import signal

    global _work
    _work = work
    gc.set_threshold(50_000)  # as in the command's own process
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _call(item: Any) -> Any:
    return _work(item)
