"""Fill in the Jinja layouts. Whatever a layout prints is escaped for its target, unless marked as markup."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.runtime import LoopContext
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from quizgen.exact import Number
from quizgen.model.figure import Figure
from quizgen.model.problem import Choice, Grid, Part, Problem, show_points
from quizgen.model.record import Paper
from quizgen.render.markdown_walker import Writer
from quizgen.system.resources import TEMPLATES


@lru_cache(maxsize=1024)
def points(worth: Number) -> str:
    return f"{show_points(worth)} {'point' if worth == 1 else 'points'}"


def short_answer(part: Part) -> str:
    """The key as a table of answers shows it."""
    if part.kind == "written":
        return "written"
    if part.kind == "choice" and (part.exact or part.value or part.reason):
        return f"{part.answer}: {next(choice.text for choice in part.choices if choice.letter == part.answer)}"
    return part.answer


def grid_note(grid: Grid, problem: Problem) -> str:
    """The points and the instruction for a grid. Cells that were turned into choices carry their own."""
    cells = [part for part in problem.parts if part.label in grid.boxes and part.kind == "number"]
    if not cells:
        return "for your working"
    return "; ".join([points(sum(part.worth for part in cells)), *dict.fromkeys(part.instruction for part in cells)])


def options_across(part: Part) -> int:
    """How many of a part's options fit side by side."""
    longest = max(len(choice.text) for choice in part.choices)
    return min(len(part.choices), 5) if longest <= 11 else 2 if longest <= 36 else 1


def _as_markup(write: Callable[[str, Sequence[Figure]], str]) -> Callable[..., Markup]:
    return lambda markdown, figures=(): Markup(write(markdown, figures))


class _Sandbox(SandboxedEnvironment):
    """Jinja's checks are slow, and the public fields of these plain values need none."""

    _PLAIN = frozenset({Paper, Problem, Part, Choice, Grid, LoopContext})

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) in self._PLAIN and attribute[0] != "_":
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)


@cache
def _environment(writer: Writer, autoescape: bool) -> SandboxedEnvironment:
    environment = _Sandbox(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        autoescape=autoescape,
        finalize=None if autoescape else lambda value: value if isinstance(value, Markup) else writer.text(str(value)),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,
    )
    environment.filters |= {
        "block": _as_markup(writer.block),
        # A class's papers share most of their prompts and options.
        "inline": lru_cache(maxsize=1024)(_as_markup(writer.inline)),
        "grid": lambda grid: Markup(writer.grid(grid)),
        "points": points,
        "grid_note": grid_note,
        "options_across": options_across,
        "short_answer": short_answer,
        **writer.filters,
    }
    environment.tests["grid"] = lambda block: isinstance(block, Grid)
    return environment


def fill(layout: str, writer: Writer, **values: object) -> str:
    """`layout` is a file in templates/. Its `block`, `inline` and `grid` filters write through `writer`."""
    return _environment(writer, ".html" in layout).get_template(layout).render(values)


@cache
def static(name: str) -> Markup:
    """A file in templates/ that needs no filling in, such as a style sheet."""
    return Markup((TEMPLATES / name).read_text(encoding="utf-8"))
