import subprocess
import sys

import pytest

SCRIPT = """
import os
from quizgen import QuizgenError, parallel
parallel.cores = lambda: 2
def work(item):
    {}
try:
    print([len(each) for each in parallel.spread(work, range(5))])
except QuizgenError as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="work is spread on Linux only")
@pytest.mark.parametrize(
    ("body", "printed"),
    [
        ("return 'x' * 10 ** (6 - item)", "[1000000, 100000, 10000, 1000, 100]"),
        ("raise QuizgenError(f'item {item} is bad')", "item 0 is bad"),
        ("return os._exit(9) if item == 3 else 'x'", "A worker stopped early, perhaps for lack of memory."),
    ],
    ids=["in order", "first error", "dead worker"],
)
def test_workers(body, printed):
    finished = subprocess.run([sys.executable, "-c", SCRIPT.format(body)], capture_output=True, text=True, timeout=60)
    assert (finished.stdout.strip(), finished.stderr) == (printed, "")
