"""Spread independent work over the processor's cores, with a pool of processes."""

import gc
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 4
# Enough to keep the workers busy past a slow item; few enough to bound the memory, and the wait after an error.
_ITEMS_AHEAD = 16
# A spawned worker must import quizgen and compile its problems afresh, which a short job would not repay.
_SECONDS_BEFORE_SPAWNING = 1.0

# In a worker, the work and its items.
_job: tuple[Callable[[Any], Any], Sequence[Any]] | None = None


def cores() -> int:
    """How many workers `parallel_map` uses."""
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(available, _MOST_WORKERS)


def can_fork() -> bool:
    """Whether forking is safe: only on Linux, and with no other thread, whether Python's or a library's."""
    with suppress(OSError):
        return sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1
    return False


def _end_with_caller(lifeline: "Connection") -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)


def _start_worker(work: Callable[[T], R], items: Sequence[T], lifeline: "Connection", other_end: "Connection") -> None:
    """Set a worker up. Only the caller keeps the `lifeline`'s `other_end` open, so a worker knows if it is killed."""
    from threading import Thread

    global _job
    _job = work, items
    other_end.close()
    Thread(target=_end_with_caller, args=[lifeline], daemon=True).start()
    # Ctrl-C is for the caller to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The collector then leaves inherited pages shared, and frees new garbage while it is still in the cache.
    gc.freeze()
    gc.set_threshold(3_000, 100, 100)


def _work_on(index: int) -> Any:
    assert _job is not None
    work, items = _job
    return work(items[index])


def _pool(workers: int, fork: bool, arguments: tuple[Any, ...]) -> "Executor":
    if fork:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        return ProcessPoolExecutor(workers, get_context("fork"), initializer=_start_worker, initargs=arguments)
    # Python's own spawned workers would run the caller's script again, and cannot be sent a closure.
    import loky

    pool: Executor = loky.ProcessPoolExecutor(workers, initializer=_start_worker, initargs=arguments)
    return pool


def _results(pool: "Executor", count: int) -> Iterator[Any]:
    waiting: deque[Future[Any]] = deque()
    try:
        for index in range(count):
            waiting.append(pool.submit(_work_on, index))
            if len(waiting) > _ITEMS_AHEAD:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _in_pool(work: Callable[[T], R], items: Sequence[T], workers: int, fork: bool) -> Iterator[R]:
    from concurrent.futures import BrokenExecutor
    from multiprocessing import Pipe, current_process

    # A worker of ours starts no more, and a daemon process, such as a worker of the caller's, may not.
    if _job is not None or current_process().daemon:
        yield from map(work, items)
        return
    lifeline, other_end = Pipe(duplex=False)
    with lifeline, other_end:
        try:
            pool = _pool(workers, fork, (work, items, lifeline, other_end))
        except (OSError, NotImplementedError):
            # Some hosts, such as those for serverless functions, have no locks that processes can share.
            yield from map(work, items)
            return
        try:
            with pool:
                yield from _results(pool, len(items))
        except BrokenExecutor:
            raise QuizgenError("A worker stopped early, perhaps for lack of memory.") from None


def parallel_map(work: Callable[[T], R], items: Sequence[T], light: bool = False) -> Iterator[R]:
    """Like `map`, in order. Nothing may depend on the side effects of `work`.

    Results must pickle. So must `work` and `items` where workers are spawned, though they may hold closures.
    A few `light` jobs, which need little memory, all start at once: taken in turn, the last of five would leave one
    of two cores idle.
    """
    fork, done, started = can_fork(), 0, time.monotonic()
    while not fork and done < len(items) and time.monotonic() - started < _SECONDS_BEFORE_SPAWNING:
        yield work(items[done])
        done += 1
    items = items[done:]
    workers = min(cores(), len(items))
    if light and fork and workers > 1 and len(items) < 3 * workers:
        workers = len(items)
    yield from _in_pool(work, items, workers, fork) if workers > 1 else map(work, items)
