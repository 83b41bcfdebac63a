"""Spread independent work over the processor's cores."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import BinaryIO, NoReturn, TypeVar

from quizgen.errors import QuizgenError

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 8


def cores() -> int:
    """How many workers `spread` uses. Forking is safe only on Linux, and only with no other thread."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_WORKERS)


def _serve(work: Callable[[T], R], items: Sequence[T], pipe: BinaryIO) -> NoReturn:
    try:
        for item in items:
            try:
                outcome: tuple[R | None, Exception | None] = (work(item), None)
            except Exception as error:
                outcome = (None, error)
            pickle.dump(outcome, pipe)
            pipe.flush()
    finally:
        os._exit(0)


def _stop(worker: int) -> None:
    os.kill(worker, signal.SIGKILL)
    os.waitpid(worker, 0)


def spread(work: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    """Like `map`, in order. Results must pickle; `work` need not, and its side effects are lost.

    A bare fork starts in a millisecond with the bank already compiled, where importing and starting a
    process pool would take a tenth of a short command's time. Do not compile Typst in `work`: its own
    threads do not survive a fork.
    """
    workers = min(cores(), len(items))
    if workers < 2:
        yield from map(work, items)
        return
    with ExitStack() as stack:
        pipes = []
        for index in range(workers):
            read_end, write_end = os.pipe()
            if (worker := os.fork()) == 0:
                os.close(read_end)
                _serve(work, items[index::workers], os.fdopen(write_end, "wb"))
            os.close(write_end)
            stack.callback(_stop, worker)
            pipes.append(stack.enter_context(os.fdopen(read_end, "rb")))
        for index in range(len(items)):
            try:
                result, error = pickle.load(pipes[index % workers])
            except EOFError:
                raise QuizgenError("A worker stopped early, perhaps for lack of memory.") from None
            if error is not None:
                raise error
            yield result
