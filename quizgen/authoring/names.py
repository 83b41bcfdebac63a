"""The names that come with quizgen, for help and completion."""

from pathlib import Path
from typing import NamedTuple

from quizgen.model.subject import subjects, yaml_files
from quizgen.system.resources import TEMPLATES


class BuiltInNames(NamedTuple):
    """`load_bank` takes the subjects, topics and problems. `new_file` copies the problems and sets."""

    subjects: list[str]
    topics: list[str]
    problems: list[str]
    sets: list[str]


def example_sets() -> dict[str, Path]:
    """The sets that `new_file` can copy, by name."""
    return {path.stem: path for path in (TEMPLATES / "sets").glob("*.yaml")}


def built_in_names() -> BuiltInNames:
    # Help lists the `schema_kinds`, and should not wait for the YAML reader.
    from quizgen.bank.problems.sources import built_in

    return BuiltInNames(
        subjects=list(subjects()),
        topics=sorted({problem.topic for problem in built_in()}),
        problems=sorted(problem.id for problem in built_in()),
        sets=sorted(example_sets()),
    )


def schema_kinds() -> list[str]:
    """The kinds of file that `json_schema` describes."""
    return ["problem", "set", "lesson", *yaml_files()]
