"""Time a whole process, and find the peak memory of it and its workers."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import psutil

_SECONDS_BETWEEN_SAMPLES = 0.01
_SECONDS_WORTH_REPEATING = 8
_RUNS = 5
_CLOSE_RUNS = 41


class Measured(NamedTuple):
    seconds: float
    megabytes: float


def to_the_end(command: Sequence[str]) -> float:
    start = time.perf_counter()
    finished = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if finished.returncode:
        raise SystemExit(f"{' '.join(command)} failed:\n{finished.stderr}")
    return time.perf_counter() - start


def peak_memory(command: Sequence[str]) -> float:
    """The largest total over the process tree. Proportional sizes count the pages that workers share once."""
    peak = 0
    quiet = subprocess.DEVNULL
    with psutil.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                sizes = [each.memory_full_info() for each in (process, *process.children(recursive=True))]
                peak = max(peak, sum(getattr(size, "pss", size.rss) for size in sizes))
            time.sleep(_SECONDS_BETWEEN_SAMPLES)
    return peak / 1e6


def measure(
    command: Sequence[str], clock: Callable[[Sequence[str]], float] = to_the_end, closely: bool = False
) -> Measured:
    """Sampling slows a process down, so memory has a run of its own, which also warms the disk cache.

    A job that is near its target is timed `closely`: a busy spell of the host can outlast five short runs.
    """
    megabytes = peak_memory(command)
    times = [clock(command) for _ in range(_CLOSE_RUNS if closely else 1)]
    while len(times) < _RUNS and sum(times) < _SECONDS_WORTH_REPEATING:
        times.append(clock(command))
    return Measured(statistics.median(times), megabytes)


def in_a_terminal(command: Sequence[str], answer: bytes = b"") -> float:
    """Seconds from the start to the first question or, given an `answer`, from typing it to the next prompt."""
    ours, theirs = os.openpty()

    def read_until(text: bytes) -> None:
        seen = b""
        while text not in seen:
            seen += os.read(ours, 65536)

    start = time.perf_counter()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        read_until(b"> " if answer else b"(a)")
        if answer:
            # A student takes at least this long to read the question.
            time.sleep(1)
            start = time.perf_counter()
            os.write(ours, answer + b"\n")
            read_until(b"> ")
        seconds = time.perf_counter() - start
        process.kill()
    os.close(ours)
    os.close(theirs)
    return seconds
