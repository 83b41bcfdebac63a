"""The names that come with quizgen, for help and completion."""

from pathlib import Path
from typing import NamedTuple

from quizgen.model.subject import subjects, yaml_files
from quizgen.system.resources import TEMPLATES


class BuiltInNames(NamedTuple):
    """`load_bank` takes the subjects, topics, problems and tracks. `new_file` copies the problems, sets and tracks."""

    subjects: list[str]
    topics: list[str]
    problems: list[str]
    sets: list[str]
    tracks: list[str]


def example_sets() -> dict[str, Path]:
    """The sets that `new_file` can copy, by name."""
    return {path.stem: path for path in (TEMPLATES / "sets").glob("*.yaml")}


def built_in_names() -> BuiltInNames:
    # Help lists the `schema_kinds`, and should not wait for the YAML reader.
    from quizgen.bank.problems.sources import built_in
    from quizgen.bank.tracks import track_names

    return BuiltInNames(
        subjects=list(subjects()),
        topics=sorted({problem.topic for problem in built_in()}),
        problems=sorted(problem.id for problem in built_in()),
        sets=sorted(example_sets()),
        tracks=track_names(),
    )


def schema_kinds() -> list[str]:
    """The kinds of file that `json_schema` describes."""
    return ["problem", "set", "lesson", *yaml_files()]
