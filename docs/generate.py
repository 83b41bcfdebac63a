"""Write the pages that come from the code and the bank: `python docs/generate.py`."""

import inspect
import re
from itertools import groupby
from pathlib import Path

import quizgen
from quizgen.language import FUNCTIONS

CATALOGUE = """# Catalog

The {count} built-in problems, by topic. Any topic or id can be named in a command, and `quizgen show ID` prints a
variant with its solution. Difficulty runs from 1 to 3.

They cover the evaluation of classifiers, which is one part of the Society of Actuaries' Exam PA. They leave out the
rest of that exam: framing the business problem, exploring and preparing data, fitting and interpreting GLMs,
regularization, growing and pruning trees beyond the choice of one split, ensembles, principal components, clustering,
and measures for numeric targets. quizgen has no tie to the Society, and none of these is a past exam question.
"""
REFERENCE = """# Functions

Everything that a formula can call. `f(x, y)` can also be written `x | f(y)`. Functions that draw at random work only
under `draw:`. What the subject's functions return is described in [counts and rates](counts-and-rates.md) and
[scores and figures](scores-and-figures.md).
"""


def catalogue() -> str:
    problems = sorted(quizgen.load_bank().problems, key=lambda each: (each.topic, each.difficulty, each.id))
    lines = [CATALOGUE.format(count=len(problems))]
    for topic, members in groupby(problems, key=lambda each: each.topic):
        lines += [f"## {topic}\n", "| Id | Title | Difficulty |", "|---|---|--:|"]
        lines += [*(f"| `{each.id}` | {each.title} | {each.difficulty} |" for each in members), ""]
    return "\n".join(lines)


def usage(name: str) -> str:
    parameters = inspect.signature(FUNCTIONS[name].call).parameters.values()
    written = ", ".join(str(each.replace(annotation=each.empty)) for each in parameters if each.name != "scope")
    written = re.sub(r"Fraction\((\d+), (\d+)\)", lambda match: str(int(match[1]) / int(match[2])), written)
    return f"{name}({written})".replace("None", "none").replace("True", "true").replace("False", "false")


def functions() -> str:
    quizgen.load_bank()
    lines = [REFERENCE]
    for heading, package in (("Any subject", "quizgen.language"), ("Classifiers", "quizgen.subjects.classification")):
        lines += [f"## {heading}\n", "| Call | Gives |", "|---|---|"]
        for name, (call, _) in sorted(FUNCTIONS.items()):
            if call.__module__.startswith(package):
                description = " ".join(inspect.getdoc(call).split()).replace("|", r"\|")
                lines.append(f"| `{usage(name)}` | {description} |")
        lines.append("")
    return "\n".join(lines)


PAGES = {"catalogue.md": catalogue, "functions.md": functions}

if __name__ == "__main__":
    for name, page in PAGES.items():
        Path(__file__).with_name(name).write_text(page(), encoding="utf-8")
