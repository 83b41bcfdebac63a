"""Time the main jobs in turns against another checkout: `python benchmarks/against.py FOLDER [--runs 9]`.

Times differ by far more between machines and hours than between versions, so only such ratios are compared.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FIVE = [
    "all-negative-predictions",
    "rates-from-counts",
    "matrix-from-rates",
    "low-prevalence-screening",
    "tie-at-threshold",
]
SEEDED = ["--seed", "a benchmark's long seed"]
JOBS = {
    "A worksheet of 5 problems, with its key": ["worksheet", *FIVE, "-n", "5", *SEEDED, "-o", "one.pdf"],
    "30 such papers, with keys": ["worksheet", *FIVE, "-n", "5", "--versions", "30", *SEEDED, "-o", "class.pdf"],
    "500 Moodle questions": ["export", *FIVE, "--to", "moodle", "--variants", "100", *SEEDED, "-o", "bank.xml"],
}


def timed(checkout: Path, words: list[str]) -> tuple[float, float]:
    """Seconds on the clock and of the processor."""
    with tempfile.TemporaryDirectory() as folder:
        before, start = sum(os.times()[2:4]), time.perf_counter()
        environment = os.environ | {"PYTHONPATH": str(checkout)}
        subprocess.run(
            [sys.executable, "-m", "quizgen", *words], cwd=folder, env=environment, capture_output=True, check=True
        )
        return time.perf_counter() - start, sum(os.times()[2:4]) - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path)
    parser.add_argument("--runs", type=int, default=9)
    arguments = parser.parse_args()
    checkouts = [arguments.other.resolve(), Path(__file__).resolve().parents[1]]
    for checkout in checkouts:
        compileall.compile_dir(checkout / "quizgen", quiet=1)
    print("| Job | Other, s | This, s | Ratio | Ratio of processor time |\n|---|--:|--:|--:|--:|")
    for job, words in JOBS.items():
        turns = [[timed(checkout, words) for checkout in checkouts] for _ in range(arguments.runs)]
        other, this = (
            [statistics.median(each) for each in zip(*runs, strict=True)] for runs in zip(*turns, strict=True)
        )
        print(
            f"| {job} | {other[0]:.2f} | {this[0]:.2f} | {this[0] / other[0]:.2f} | {this[1] / other[1]:.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
