"""Spread independent work over the processor's cores."""

import gc
import os
import pickle
import select
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, BinaryIO, NoReturn, TypeVar

from quizgen.errors import QuizgenError

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 4
_NUMBER_BYTES = 8


def cores() -> int:
    """How many workers `spread` uses. Forking is safe only on Linux, and only with no other thread."""
    with suppress(OSError):
        if sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1:
            return min(len(os.sched_getaffinity(0)), _MOST_WORKERS)
    return 1


def _serve(work: Callable[[T], R], items: Sequence[T], baton: tuple[int, int], pipe: BinaryIO) -> NoReturn:
    """The `baton` pipe holds the index of the next item, so a worker that finishes early takes more."""
    # The collector then leaves inherited pages shared, and frees new garbage while it is still in the cache.
    gc.freeze()
    gc.set_threshold(3_000, 100, 100)
    try:
        while True:
            index = int.from_bytes(os.read(baton[0], _NUMBER_BYTES))
            os.write(baton[1], (index + 1).to_bytes(_NUMBER_BYTES))
            if index >= len(items):
                break
            try:
                message = pickle.dumps((index, work(items[index]), None))
            except Exception as error:
                message = pickle.dumps((index, None, error))
            pipe.writelines((len(message).to_bytes(_NUMBER_BYTES), message))
            pipe.flush()
    finally:
        os._exit(0)


def _read(pipe: int, size: int) -> bytes:
    """Nothing, if the worker ends first."""
    pieces = []
    while size and (piece := os.read(pipe, size)):
        pieces.append(piece)
        size -= len(piece)
    return b"" if size else b"".join(pieces)


def _in_order(pipes: list[int], count: int) -> Iterator[Any]:
    arrived = {}
    for wanted in range(count):
        while wanted not in arrived:
            if not pipes:
                raise QuizgenError("A worker stopped early, perhaps for lack of memory.")
            for pipe in select.select(pipes, [], [])[0]:
                if message := _read(pipe, int.from_bytes(_read(pipe, _NUMBER_BYTES))):
                    index, *arrived[index] = pickle.loads(message)
                else:
                    pipes.remove(pipe)
        result, error = arrived.pop(wanted)
        if error is not None:
            raise error
        yield result


def _stop(worker: int) -> None:
    os.kill(worker, signal.SIGKILL)
    os.waitpid(worker, 0)


def spread(work: Callable[[T], R], items: Sequence[T], light: bool = False) -> Iterator[R]:
    """Like `map`, in order. Results must pickle; `work` need not, and its side effects are lost.

    A bare fork starts in a millisecond with the bank already compiled, where importing and starting a process pool
    would take a tenth of a short command's time. A few `light` jobs, which need little memory, all start at once:
    taken in turn, the last of five would leave one of two cores idle.
    """
    workers = min(cores(), len(items))
    if light and workers > 1 and len(items) < 3 * workers:
        workers = len(items)
    if workers < 2:
        yield from map(work, items)
        return
    with ExitStack() as stack:
        baton, pipes = os.pipe(), []
        for end in baton:
            stack.callback(os.close, end)
        os.write(baton[1], bytes(_NUMBER_BYTES))
        for _ in range(workers):
            read_end, write_end = os.pipe()
            pipes.append(read_end)
            if (worker := os.fork()) == 0:
                # With no reader left in the workers, they end when this process does.
                for pipe in pipes:
                    os.close(pipe)
                _serve(work, items, baton, os.fdopen(write_end, "wb"))
            os.close(write_end)
            stack.callback(os.close, read_end)
            stack.callback(_stop, worker)
        yield from _in_order(pipes, len(items))
