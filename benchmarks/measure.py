"""Time a whole Python process, and find the peak memory of it and its workers. For Linux and macOS."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread
from typing import NamedTuple

import psutil

THIS_CHECKOUT = Path(__file__).resolve().parents[1]

_SECONDS_BETWEEN_SAMPLES = 0.05
_SECONDS_WORTH_REPEATING = 1.5
_MOST_RUNS = 5

Wait = Callable[[subprocess.Popen, int], None]
"""Returns when a process has done what its user waits for. It is also given the terminal that the process reads."""


class Run(NamedTuple):
    """Seconds on the clock and of the processor, and peak megabytes if they were sampled."""

    seconds: float
    processor: float
    megabytes: float


def environment(checkout: Path = THIS_CHECKOUT) -> dict[str, str]:
    """Modules are compiled once, as pip leaves them, and the drill's history is in the job's own folder."""
    own = {"PYTHONPATH": str(checkout), "QUIZGEN_HOME": "home", "PYTHONUNBUFFERED": "1"}
    return {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"} | own


def _output(screen: int) -> Iterator[str]:
    """What the process prints, until it ends. On Linux, that end is an error."""
    with suppress(OSError):
        while printed := os.read(screen, 65536):
            yield printed.decode(errors="replace")


def _read_until(pattern: str, screen: int) -> re.Match[str]:
    seen = ""
    for printed in _output(screen):
        if match := re.search(pattern, seen := seen + printed):
            return match
    raise SystemExit(f"The job stopped early:\n{seen}")


def the_end(process: subprocess.Popen, screen: int) -> None:
    printed = "".join(_output(screen))
    if process.wait():
        raise SystemExit(f"{' '.join(process.args)} failed:\n{printed}")


def a_prompt(process: subprocess.Popen, screen: int) -> None:
    _read_until(r"> ", screen)


def the_first_page(process: subprocess.Popen, screen: int) -> None:
    """Of the server whose address the process prints."""
    port, path = _read_until(r"http://127\.0\.0\.1:(\d+)(\S+)\s", screen).groups()
    with closing(HTTPConnection("127.0.0.1", int(port))) as connection:
        connection.request("GET", path)
        if (status := connection.getresponse().status) != 200:
            raise SystemExit(f"The page gave status {status}.")


def _sample(process: subprocess.Popen, sizes: list[int]) -> None:
    """Proportional sizes count the pages that workers share once."""
    while process.returncode is None:
        with suppress(psutil.Error):
            parent = psutil.Process(process.pid)
            family = [each.memory_full_info() for each in (parent, *parent.children(recursive=True))]
            sizes.append(sum(getattr(size, "pss", size.rss) for size in family))
        time.sleep(_SECONDS_BETWEEN_SAMPLES)


@contextmanager
def _copy_of(inputs: Path | None) -> Iterator[str]:
    """No run finds what an earlier one wrote."""
    with tempfile.TemporaryDirectory() as folder:
        if inputs:
            shutil.copytree(inputs, folder, dirs_exist_ok=True)
        yield folder


def run(
    arguments: Sequence[str],
    inputs: Path | None = None,
    until: Wait = the_end,
    checkout: Path = THIS_CHECKOUT,
    sampled: bool = False,
) -> Run:
    """Run Python once, in a terminal and in a copy of the folder of `inputs`."""
    screen, terminal = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    sizes = [0]
    with _copy_of(inputs) as folder:
        before, start = sum(os.times()[2:4]), time.perf_counter()
        with subprocess.Popen(
            [sys.executable, *arguments], cwd=folder, env=environment(checkout), **streams
        ) as process:
            os.close(terminal)
            if sampled:
                Thread(target=_sample, args=(process, sizes), daemon=True).start()
            try:
                until(process, screen)
                seconds = time.perf_counter() - start
            finally:
                process.kill()
                os.close(screen)
    return Run(seconds, sum(os.times()[2:4]) - before, max(sizes) / 1e6)


def typical(arguments: Sequence[str], inputs: Path | None = None, until: Wait = the_end) -> Run:
    """The median run, of as many as are quick to make. Sampling slows a process a little, so only the first has it."""
    runs = [run(arguments, inputs, until, sampled=True)]
    while len(runs) < _MOST_RUNS and sum(each.seconds for each in runs) < _SECONDS_WORTH_REPEATING:
        runs.append(run(arguments, inputs, until))
    return statistics.median_low(runs)._replace(megabytes=runs[0].megabytes)
