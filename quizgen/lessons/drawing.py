"""Draw a lesson: its values, its text, and its examples and exercises."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from quizgen.bank import ProblemFile
from quizgen.bank.problems.plan import Drawn
from quizgen.errors import FileError
from quizgen.generate.drawing import Reporting
from quizgen.generate.rewording import reworded_figure
from quizgen.generate.variants import draw_problem
from quizgen.lessons.examples import as_example
from quizgen.lessons.glossary import terms_of
from quizgen.lessons.lesson_file import LessonFile, SectionPlan
from quizgen.lessons.selection import prerequisites
from quizgen.lessons.values import draw_values
from quizgen.model.lesson import Lesson, Section
from quizgen.model.problem import Problem
from quizgen.render.page import question_of
from quizgen.system.streams import Stream, seed_text
from quizgen.text.phrases import counted


def _stream(source: LessonFile, seed: str) -> Stream:
    # Named apart from a paper's streams, so that a guide never works the very problems of a quiz with its seed.
    return Stream(seed).child("lesson").child(source.id)


def draw_text(source: LessonFile, seed: str) -> Iterator[Section]:
    """The sections, as yet without their examples."""
    scope = draw_values(source, _stream(source, seed))
    conventions = source.entry.conventions
    for plan in source.sections:
        scope.figures = []
        with Reporting(scope, source.place):
            heading, text = " ".join(plan.heading(scope).split()), plan.text(scope)
        figures = tuple(reworded_figure(figure, conventions.reword_plain) for figure in scope.figures)
        yield Section(conventions.reword_plain(heading), conventions.reword(text), figures)


def _problem(source: LessonFile, problem: ProblemFile, stream: Stream, given: Mapping[str, Drawn]) -> Problem:
    entry = replace(source.entry, pool=(problem,), given={problem.id: given} if given else {})
    return draw_problem(problem, stream, entry)


def _with_example(source: LessonFile, plan: SectionPlan, section: Section, stream: Stream) -> Section:
    if plan.example is None:
        return section
    problem = _problem(source, plan.example, stream, plan.given)
    if plan.leave > (parts := len(question_of(problem).blocks)):
        raise FileError(plan.place, f"{problem.id} has only {counted(parts, 'part')} to leave.")
    return replace(section, example=as_example(problem, plan.leave))


def draw_sections(source: LessonFile, seed: str) -> Iterator[Section]:
    """The sections, with their examples."""
    for index, section in enumerate(draw_text(source, seed)):
        yield _with_example(source, source.sections[index], section, _stream(source, seed).child(f"example {index}"))


def draw_lesson(source: LessonFile, seed: str | int | None = None) -> Lesson:
    """The lesson with numbers of its own. The same seed gives the same ones."""
    seed = seed_text(seed)
    stream = _stream(source, seed)
    exercises = (
        _problem(source, problem, stream.child(f"exercise {index}"), {})
        for index, problem in enumerate(source.exercises)
    )
    return Lesson(
        topic=source.topic,
        title=source.title,
        sections=tuple(draw_sections(source, seed)),
        builds_on=tuple(each.title for each in prerequisites(source)),
        terms=tuple(terms_of(source)),
        exercises=tuple(exercises),
    )
