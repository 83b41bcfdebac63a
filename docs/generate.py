"""Write the pages that come from the code and the bank: `python docs/generate.py`."""

import inspect
import re
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

import quizgen
from quizgen.generate.bank_index import bank_index
from quizgen.language import FUNCTIONS
from quizgen.language.attributes import DECLARATIONS
from quizgen.model.subject import load_subjects, subjects

CATALOGUE = """# Catalog

The {count} built-in problems, by topic. Any topic or id can be named in a command, and `quizgen show ID` prints a
variant with its solution. Difficulty runs from 1 to 3.

They cover the evaluation of classifiers in depth, and the five areas of the Society of Actuaries' Exam PA more briefly.
`risk-and-treatment` is for the `clinical` track.
`worksheet`, `drill` and `export` stay on classifiers unless you name something else, such as the `exam-pa`
[track](tracks.md).

| Area of Exam PA | Weight | Topics |
|---|---|---|
| Defining the problem | 10–20% | `model-building` |
| Exploring data | 20–30% | `exploring-data` |
| Unsupervised learning | 10–20% | `unsupervised-learning` |
| Generalized linear models | 25–35% | `glms`, `regularization` |
| Trees | 10–20% | `trees` |

The weights are from a secondary source on the April 2026 syllabus, and a third party's copy of the October 2026
syllabus has the same ones. They were not checked against the Society's own document, so read that for your sitting.

Left out are the exam's form, which is one long business case answered in writing; weighing a project's cost, technology
and implementation; unstructured data; sampling design; and writing R. quizgen has no tie to the Society, and none of
these is a past exam question.
"""
REFERENCE = """# Functions

Everything that a formula can call. `f(x, y)` can also be written `x | f(y)`. Functions that draw at random work only
under `draw:`. [Attributes](attributes.md) lists what can be read from their results. For advice, see
[counts and rates](counts-and-rates.md), [scores and figures](scores-and-figures.md) and [statistics](statistics.md).
"""
ATTRIBUTES = """# Attributes

Everything that a problem file can read after a dot, as in `m.precision`. `m[name]` takes one by a drawn name. Any
other name is an error. [Functions](functions.md) says how to get each of these values.
"""


def catalogue() -> str:
    with_problems = [name for name, subject in subjects().items() if subject.topics]
    problems = sorted(
        quizgen.load_bank(*with_problems).problems, key=lambda each: (each.topic, each.difficulty, each.id)
    )
    lines = [CATALOGUE.format(count=len(problems))]
    for topic, members in groupby(problems, key=lambda each: each.topic):
        lines += [f"## {topic}\n", "| Id | Title | Difficulty |", "|---|---|--:|"]
        lines += [*(f"| `{each.id}` | {each.title} | {each.difficulty} |" for each in members), ""]
    return "\n".join(lines)


def usage(name: str, call: Callable[..., object]) -> str:
    """A call as a problem file writes it, with its defaults."""
    parameters = [each for each in inspect.signature(call).parameters.values() if each.name not in ("self", "scope")]
    written = ", ".join(str(each.replace(annotation=each.empty)) for each in parameters)
    written = re.sub(r"Fraction\((\d+), (\d+)\)", lambda match: str(int(match[1]) / int(match[2])), written)
    return f"{name}({written})".replace("None", "none").replace("True", "true").replace("False", "false")


def row(heading: str, description: str) -> str:
    return "| {} | {} |".format(heading, " ".join(description.split()).replace("|", r"\|"))


def subject_of(defined: Callable[..., object]) -> str:
    """The heading under which a function or a class is listed."""
    for name in subjects():
        if defined.__module__.startswith(f"quizgen.subjects.{name}."):
            return name.capitalize()
    return "Any subject"


def functions() -> str:
    load_subjects()
    lines = [REFERENCE]
    for heading in ("Any subject", *map(str.capitalize, subjects())):
        lines += [f"## {heading}\n", "| Call | Gives |", "|---|---|"]
        for name, (call, _) in sorted(FUNCTIONS.items()):
            if subject_of(call) == heading:
                if not call.__doc__:
                    raise SystemExit(
                        f"Give {call.__module__}.{call.__name__} a docstring: it is its entry in the manual."
                    )
                lines.append(row(f"`{usage(name, call)}`", call.__doc__))
        lines.append("")
    return "\n".join(lines)


def origin(cls: type) -> str:
    """Which functions give a class's values, and whose attributes they also have."""
    makers = [
        f"`{name}`"
        for name, (call, _) in sorted(FUNCTIONS.items())
        if call.__annotations__.get("return") in (cls, cls.__name__)
    ]
    sentences = [f"From {', '.join(makers)}."] if makers else []
    bases = [DECLARATIONS[base].title for base in cls.__mro__[1:] if base in DECLARATIONS]
    return " ".join([*sentences, *(f"It also has all that is listed under “{title}”." for title in bases)])


def attributes_of(cls: type) -> list[str]:
    title, meanings = DECLARATIONS[cls]
    lines = [f"### {title}\n"]
    if sentences := origin(cls):
        lines.append(f"{sentences}\n")
    lines += ["| Attribute | Meaning or example |", "|---|---|"]
    for meaning, names in groupby(meanings, key=meanings.get):
        members = {name: getattr(cls, name, None) for name in names}
        written = [usage(name, each) if inspect.isfunction(each) else name for name, each in members.items()]
        lines.append(row(", ".join(f"`{each}`" for each in written), meaning))
    return [*lines, ""]


def attributes() -> str:
    load_subjects()
    lines = [ATTRIBUTES]
    for heading, classes in groupby(sorted(DECLARATIONS, key=lambda cls: cls.__module__), key=subject_of):
        lines.append(f"## {heading}\n")
        for cls in classes:
            lines += attributes_of(cls)
    return "\n".join(lines)


PAGES = {
    "reference/attributes.md": attributes,
    "reference/catalogue.md": catalogue,
    "reference/functions.md": functions,
    "../problem_bank/_index.json": bank_index,
}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (Path(__file__).parent / name).write_text(page(), encoding="utf-8")
