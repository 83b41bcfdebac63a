"""Time the main jobs in turns against another checkout: `python benchmarks/against.py FOLDER [WORD...] [--runs 9]`.

Times differ by far more between machines and hours than between versions, so only such ratios are compared. Both
checkouts are given the same problems. Given words, it runs only the rows that hold one of them.
"""

import argparse
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from inputs import RECORD, RESPONSES, answered_class
from measure import THIS_CHECKOUT, Run, Wait, a_prompt, run, the_end

FIVE = (
    "all-negative-predictions",
    "rates-from-counts",
    "matrix-from-rates",
    "low-prevalence-screening",
    "tie-at-threshold",
)
SEEDED = ("--seed", "a benchmark's long seed")
# A job that takes many seconds varies less, and is not repeated past this many in all.
_SECONDS_WORTH_REPEATING = 40


class Job(NamedTuple):
    """`inputs` are made by each checkout for itself."""

    words: list[str]
    inputs: Callable[[Path], Path | None] = lambda checkout: None
    until: Wait = the_end


def jobs(shared: list[str]) -> dict[str, Job]:
    """`shared` names the problems that both banks have."""
    five, graded = [*FIVE, "-n", "5", *SEEDED], ["grade", RECORD, RESPONSES, "-o"]
    return {
        "A worksheet of 5 problems, with its key": Job(["worksheet", *five, "-o", "one.pdf"]),
        "30 such papers, with keys": Job(["worksheet", *five, "--versions", "30", "-o", "class.pdf"]),
        "500 Moodle questions": Job(["export", *FIVE, "--to", "moodle", "--variants", "100", *SEEDED]),
        "A worksheet with nothing named": Job(["worksheet", *SEEDED]),
        "The drill's first question": Job(["drill", *SEEDED], until=a_prompt),
        "Grades alone, for 300 papers": Job([*graded, "grades.csv"], partial(answered_class, 300, FIVE)),
        "Feedback for 60 papers": Job([*graded, "graded.pdf"], partial(answered_class, 60, FIVE)),
        f"A check of {len(shared)} problems": Job(["check", *shared]),
        f"A practice page of {len(shared)} problems": Job(["export", *shared, "--to", "web", *SEEDED]),
    }


def problems_in(checkout: Path) -> set[str]:
    return {path.stem for path in checkout.glob("problem_bank/*/*.yaml")} - {"lesson"}


def medians(job: Job, checkouts: list[Path], runs: int) -> list[Run]:
    def turn() -> list[Run]:
        return [run(["-m", "quizgen", *job.words], job.inputs(each), job.until, each) for each in checkouts]

    # The first turn compiles the modules and warms the disk cache.
    first = turn()
    runs = min(runs, max(3, int(_SECONDS_WORTH_REPEATING / sum(each.seconds for each in first))))
    turns = [turn() for _ in range(runs)]
    return [Run(*map(statistics.median, zip(*own, strict=True))) for own in zip(*turns, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--runs", type=int, default=9)
    arguments = parser.parse_args()
    checkouts = [arguments.other.resolve(), THIS_CHECKOUT]
    # Python would quietly run the installed package in its place.
    if not (checkouts[0] / "quizgen" / "__main__.py").is_file():
        parser.error(f"{arguments.other} is not a checkout of quizgen")
    print("| Job | Other, s | This, s | Ratio | Ratio of processor time |\n|---|--:|--:|--:|--:|")
    for name, job in jobs(sorted(set.intersection(*map(problems_in, checkouts)))).items():
        if any(word in name for word in arguments.words or [""]):
            other, this = medians(job, checkouts, arguments.runs)
            ratios = f"{this.seconds / other.seconds:.2f} | {this.processor / other.processor:.2f}"
            print(f"| {name} | {other.seconds:.2f} | {this.seconds:.2f} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
