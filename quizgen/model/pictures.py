"""Keep each of an author's images once in a stored record, however many papers show it."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from quizgen.model.figure import Figure
from quizgen.model.problem import Problem


def pictures_in(problems: Iterable[Problem]) -> dict[str, bytes]:
    """Each picture's content, by its name."""
    return {each.picture.name: each.picture.content for problem in problems for each in problem.figures if each.picture}


def with_contents(problem: Problem, contents: Mapping[str, bytes]) -> Problem:
    """The problem with these contents in its pictures. Any other picture is left empty."""

    def filled(figure: Figure) -> Figure:
        if picture := figure.picture:
            return replace(figure, picture=replace(picture, content=contents.get(picture.name, b"")))
        return figure

    return replace(problem, figures=tuple(map(filled, problem.figures)))
