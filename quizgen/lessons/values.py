"""Draw a lesson's named values."""

from quizgen.generate.drawing import Failures, draws, never_holds
from quizgen.language import Scope
from quizgen.lessons.lesson_file import LessonFile
from quizgen.system.streams import Stream


def draw_values(source: LessonFile, stream: Stream) -> Scope:
    failures = Failures()
    for scope, _ in draws(source, source.entry, stream, failures):
        return scope
    raise never_holds(failures)
