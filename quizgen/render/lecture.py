"""Problems outside a paper, each a bare question and then its solution: as Markdown for slides, or in a notebook."""

import re
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.model.figure import Figure, Picture
from quizgen.model.problem import Problem
from quizgen.model.record import Settings
from quizgen.render.html.writer import HtmlWriter
from quizgen.render.layouts import fill
from quizgen.render.markdown.writer import MarkdownWriter
from quizgen.render.page import question_of
from quizgen.system.files import Written, write_files
from quizgen.system.output_names import file_named

_ENDINGS = (".md", ".qmd")
_HTML = HtmlWriter()


class _LectureWriter(MarkdownWriter):
    """Puts each figure in `files`. A chart is a PNG, which Quarto takes into every format with no other tool."""

    def __init__(self, stem: str) -> None:
        self._stem = re.sub(r"[^\w.-]+", "-", stem)
        self.files: dict[str, bytes] = {}

    def _image(self, content: bytes, ending: str, alt: str, points: float) -> str:
        names = {each: name for name, each in self.files.items()}
        name = names.get(content, f"{self._stem}-figure-{len(names) + 1}{ending}")
        self.files[name] = content
        # Text in the brackets would be printed as a caption, and may give an answer away.
        described = " ".join(alt.split()).replace("\\", "\\\\").replace('"', '\\"')
        return f'![]({name}){{fig-alt="{described}" width="{points / 72:.1f}in"}}'

    def figure(self, figure: Figure) -> str:
        from quizgen.render.figures.drawing import png
        from quizgen.render.figures.layout import drawing

        return self._image(png(figure), ".png", figure.alt, drawing(figure).width)

    def picture(self, figure: Figure, picture: Picture) -> str:
        return self._image(picture.content, Path(picture.name).suffix, figure.alt, picture.width)

    def download(self, figure: Figure, name: str) -> str:
        assert figure.file
        self.files[name] = figure.file[1]
        return self.link(self.code(name, block=False), name)


def write_lecture(
    problems: Sequence[Problem],
    output: str | PathLike[str],
    force: bool = False,
    inputs: Iterable[Path] = (),
    *,
    settings: Settings | None = None,
) -> Written:
    """Write .md or .qmd, with the figures beside it, all or none. The fixed words are those of the `settings`."""
    path, settings = file_named(output, "question.md"), settings or Settings()
    if path.suffix.lower() not in _ENDINGS:
        raise QuizgenError(f"End the name with .md or .qmd. For a {path.suffix} file, use `quizgen worksheet`.")
    questions = [question_of(problem, number, settings.labels) for number, problem in enumerate(problems, 1)]
    writer = _LectureWriter(path.stem)
    text = fill("markdown/lecture.md.j2", writer, settings=settings, questions=questions).strip() + "\n"
    files = {path.with_name(name): content for name, content in writer.files.items()}
    return write_files({path: text.encode()} | files, force, inputs)


def notebook_html(problem: Problem) -> str:
    """The question, with its solution folded away. Its styles reach nothing else on the page."""
    return fill("html/notebook.html.j2", _HTML, question=question_of(problem))
