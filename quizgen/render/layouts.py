"""Fill in the Jinja layouts. Whatever a layout prints is escaped for its target, unless marked as markup."""

from collections.abc import Callable, Sequence
from functools import cache

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from quizgen.model.figure import Figure
from quizgen.model.record import Settings, Style
from quizgen.render.layout_cache import layout_cache
from quizgen.render.markdown_walker import Writer
from quizgen.system.resources import TEMPLATES
from quizgen.text.labels import LABELS


def _as_markup(write: Callable[[str, Sequence[Figure]], str]) -> Callable[..., Markup]:
    return lambda markdown, figures=(): Markup(write(markdown, figures))


@cache
def _environment(writer: Writer, autoescape: bool) -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        autoescape=autoescape,
        finalize=None if autoescape else lambda value: value if isinstance(value, Markup) else writer.text(str(value)),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,
        bytecode_cache=layout_cache(f"{type(writer).__name__}-{autoescape}"),
    )
    environment.filters |= {
        "block": _as_markup(writer.block),
        "inline": _as_markup(writer.inline),
        "grid": lambda grid: Markup(writer.grid(grid)),
        "labelled_grid": lambda grid: Markup(
            writer.filled(grid, {each: writer.text(f"({each})") for each in grid.boxes})
        ),
        **writer.filters(),
    }
    environment.globals |= {"labels": LABELS, "static": static, "usual_style": Style()}
    return environment


def fill(layout: str, writer: Writer, **values: object) -> str:
    """Fill in a file of templates/. Its `block`, `inline` and `grid` filters write through `writer`.

    Its `labels` are those of the `settings`, if it is given any.
    """
    if isinstance(settings := values.get("settings"), Settings):
        values = {"labels": settings.labels} | values
    # Word's XML is escaped as HTML is.
    is_escaped = ".html" in layout or layout.startswith("word/")
    return _environment(writer, is_escaped).get_template(layout).render(values)


def static(name: str) -> Markup:
    """A file in templates/ that needs no filling in, such as a style sheet."""
    return Markup((TEMPLATES / name).read_text(encoding="utf-8"))
