"""Lessons as chapters of Markdown, which every printed form lays out in the same way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizgen.lessons.examples import answered, asked
from quizgen.lessons.glossary import alphabetical
from quizgen.model.figure import Figure
from quizgen.model.lesson import Lesson, Section, Term
from quizgen.text.labels import LABELS
from quizgen.text.markup import capitalised, escape, paragraphs, series

_USES_OF_A_SHARED_LEGEND = 5


class Passage(NamedTuple):
    """With no `heading`, it runs on from the passage before. One that is `kept` stays on one page if it can."""

    heading: str
    text: str
    figures: tuple[Figure, ...] = ()
    kept: bool = False


class Chapter(NamedTuple):
    """`formulas` follow the passages, as a table. Each is a line about it, and then the formula."""

    title: str
    passages: Sequence[Passage]
    formulas: Sequence[tuple[str, str]] = ()


def read_first(lesson: Lesson) -> str:
    titles = series(f"“{escape(title)}”" for title in lesson.builds_on)
    return f"*This lesson builds on {titles}.*" if titles else ""


def passages(section: Section) -> Iterator[Passage]:
    """All that a section shows before it asks anything."""
    if section.text or not section.example:
        yield Passage(section.heading, section.text, section.figures)
    if example := section.example:
        yield Passage("" if section.text else section.heading, example.worked, example.problem.figures)


def _teaching(lesson: Lesson) -> Iterator[Passage]:
    if note := read_first(lesson):
        yield Passage("", note)
    for section in lesson.sections:
        yield from passages(section)
        if (example := section.example) and example.left:
            yield Passage("", paragraphs("**Now you.**", asked(example.problem, example.left)), example.problem.figures)


def _left_answers(lesson: Lesson, prefix: str) -> Iterator[Passage]:
    for section in lesson.sections:
        if (example := section.example) and example.left:
            yield Passage(prefix + section.heading, answered(example.problem, example.left), example.problem.figures)


def in_full(lesson: Lesson) -> list[Passage]:
    """A lesson on its own, with the answers at its end."""
    return [*_teaching(lesson), *_left_answers(lesson, "Answers: ")]


def _formula_sheet(terms: Sequence[Term]) -> Chapter:
    """A legend that many formulas share goes at the top, and any other beside its formula."""
    [(commonest, uses)] = Counter(term.legend for term in terms).most_common(1)
    shared = commonest if uses >= _USES_OF_A_SHARED_LEGEND else ""
    formulas = []
    for term in terms:
        name = f"**{escape(capitalised(term.name))}**"
        about = name if term.legend in ("", shared) else f"{name}. {term.legend}"
        formula = term.formula.replace(r"\frac", r"\dfrac")
        formulas.append((" ".join(about.split()), f"${' '.join(formula.split())}$"))
    return Chapter(LABELS.formula_sheet, [Passage("", shared)], formulas)


def guide_chapters(lessons: Sequence[Lesson], earlier_terms: Sequence[Term] = ()) -> list[Chapter]:
    """Each lesson with its exercises, then the formula sheet, the glossary and the answers.

    `earlier_terms` are those that the lessons use but do not teach.
    """
    chapters = []
    answers: list[Passage] = []
    for number, lesson in enumerate(lessons, 1):
        body = list(_teaching(lesson))
        answers += _left_answers(lesson, f"Lesson {number}. ")
        for index, problem in enumerate(lesson.exercises, 1):
            heading, labels = f"Exercise {number}.{index}", [part.label for part in problem.parts]
            question = paragraphs(problem.question, asked(problem, labels))
            body.append(Passage(heading, question, problem.figures, kept=True))
            answers.append(Passage(f"{heading}. {problem.title}", problem.solution, problem.figures))
        chapters.append(Chapter(f"{number}. {lesson.title}", body))
    terms = list({term.name: term for term in (*earlier_terms, *(t for each in lessons for t in each.terms))}.values())
    if with_formulas := [term for term in terms if term.formula]:
        chapters.append(_formula_sheet(with_formulas))
    if terms:
        chapters.append(Chapter("Glossary", [Passage("", term.definition) for term in alphabetical(terms)]))
    if answers:
        chapters.append(Chapter(LABELS.answers, answers))
    return chapters
