"""Lessons as a study guide: contents, lessons with exercises, a formula sheet, a glossary and the answers."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.lessons.chapters import guide_chapters
from quizgen.lessons.drawing import draw_lesson
from quizgen.lessons.glossary import terms_of
from quizgen.lessons.lesson_file import LessonFile
from quizgen.lessons.selection import prerequisites
from quizgen.render.documents import render_document
from quizgen.system.files import write_files
from quizgen.system.output_names import file_named
from quizgen.system.streams import seed_text

_FORMATS = ("pdf", "html", "md")


def render_guide(
    sources: Sequence[LessonFile], format: str = "pdf", *, seed: str | int | None = None, paper: str = "letter"
) -> bytes:
    """The guide as "pdf", "html" or "md". `paper` is "letter" or "a4"."""
    if format not in _FORMATS:
        raise QuizgenError(f"Cannot write a guide as .{format}. End the name with one of: .{', .'.join(_FORMATS)}.")
    seed = seed_text(seed)
    earlier = {each.path: each for source in sources for each in prerequisites(source)}
    included = {source.path for source in sources}
    terms = [term for path, each in earlier.items() if path not in included for term in terms_of(each)]
    chapters = guide_chapters([draw_lesson(source, seed) for source in sources], terms)
    return render_document("guide", format, chapters=chapters, paper=paper)


def write_guide(
    sources: Sequence[LessonFile],
    output: str | PathLike[str],
    force: bool = False,
    *,
    seed: str | int | None = None,
    paper: str = "letter",
) -> Path:
    """Write the guide as .pdf, .html or .md. Other content is replaced only with `force`."""
    path = file_named(output, "guide.pdf")
    content = render_guide(sources, path.suffix.lower().removeprefix("."), seed=seed, paper=paper)
    return write_files({path: content}, force, [source.path for source in sources])[0]
