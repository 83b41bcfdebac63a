"""Try lessons out: draw each many times, and typeset it."""

from collections.abc import Sequence

from quizgen.authoring.check import DEFAULT_DRAWS, CheckReport
from quizgen.errors import QuizgenError
from quizgen.lessons.drawing import draw_lesson, draw_text
from quizgen.lessons.guide import render_guide
from quizgen.lessons.lesson_file import LessonFile
from quizgen.system.parallel import parallel_map

# The examples are problems, with checks of their own.
_WITH_EXAMPLES = 5


def _check(source: LessonFile, draws: int) -> CheckReport:
    report, seen = CheckReport(source.path.stem), set()
    try:
        report.id = source.id
        for index in range(draws):
            report.seed = str(index + 1)
            seen.add(tuple(section.text for section in draw_text(source, report.seed)))
            if index < _WITH_EXAMPLES:
                draw_lesson(source, report.seed)
            report.draws += 1
        report.seed = "1"
        render_guide([source], seed=report.seed)
        report.seed, report.variants = None, len(seen)
    except QuizgenError as error:
        report.fault = str(error)
    return report


def check_lessons(sources: Sequence[LessonFile], draws: int = DEFAULT_DRAWS) -> list[CheckReport]:
    """A report on each lesson. Its `seed` reproduces its `fault` in `draw_lesson`."""
    return list(parallel_map(lambda source: _check(source, draws), sources))
