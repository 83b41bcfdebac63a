"""Find the lessons that a command's WHAT stands for."""

import os
from collections.abc import Iterable
from os import PathLike, fspath
from pathlib import Path

from quizgen.bank import Bank, ProblemFile, load_bank
from quizgen.bank.document import Document
from quizgen.bank.problems.problem_file import LESSON_FILE, is_lesson
from quizgen.bank.problems.sources import built_in, is_problem, is_yaml_file, yaml_files_in
from quizgen.errors import FileError, QuizgenError, nearest
from quizgen.lessons.lesson_file import LessonFile
from quizgen.model.subject import default_subject, subjects
from quizgen.system.resources import PROBLEM_BANK


def _in_order(paths: Iterable[Path]) -> list[LessonFile]:
    return sorted(map(LessonFile, sorted(paths)), key=lambda lesson: lesson.spec.order)


def _distinct(lessons: Iterable[LessonFile]) -> list[LessonFile]:
    by_path: dict[Path, LessonFile] = {}
    for lesson in lessons:
        by_path.setdefault(lesson.path.resolve(), lesson)
    return list(by_path.values())


def _built_in_paths() -> dict[str, Path]:
    return {path.parent.name: path for path in PROBLEM_BANK.glob(f"*/{LESSON_FILE}")}


def built_in_lessons(*subject_names: str) -> list[LessonFile]:
    """The lessons of these subjects, in the order to read them."""
    paths = _built_in_paths()
    return [LessonFile(paths[topic]) for name in subject_names for topic in subjects()[name].topics if topic in paths]


def topics_before(topic: str) -> list[str]:
    """The topics that a built-in topic's lesson builds on. Any other topic has none."""
    path = _built_in_paths().get(topic)
    return list(LessonFile(path).spec.builds_on) if path else []


def _in_reading_order(lessons: Iterable[LessonFile]) -> list[LessonFile]:
    """Built-in topics in their subject's order, since each builds on those before it; then the user's own."""
    topics = [topic for subject in subjects().values() for topic in subject.topics]
    return sorted(lessons, key=lambda lesson: topics.index(lesson.topic) if lesson.topic in topics else len(topics))


def lesson_for(problem: ProblemFile, bank: Bank) -> LessonFile | None:
    """The lesson of a problem's topic: the one in its folder, or else the built-in one."""
    entry, path = bank.entry_for(problem), problem.path.with_name(LESSON_FILE)
    if is_yaml_file(path) and (problem.built_in or is_lesson(Document(path))):
        return LessonFile(path, entry)
    standard = _built_in_paths().get(problem.topic)
    return LessonFile(standard, entry) if standard else None


def named_lessons(*what: str | PathLike[str]) -> tuple[list[LessonFile], list[str]]:
    """The lessons named as subjects, topics, files or folders; and the names that may stand for problems."""
    if not what:
        return built_in_lessons(default_subject()), []
    lessons, rest, standard = [], [], _built_in_paths()
    for name in [fspath(each) for each in what]:
        path = Path(name.replace("\\", "/"))
        documents = []
        if name.lower() in standard:
            lessons.append(LessonFile(standard[name.lower()]))
        elif is_yaml_file(path):
            documents = [Document(path)]
        elif name and os.path.isdir(path) and all(name.lower() != each.id for each in built_in()):  # noqa: PTH112
            documents = [Document(each) for each in yaml_files_in(path)]
        elif name.lower() in subjects():
            lessons += built_in_lessons(name.lower())
        found = _in_order(document.path for document in documents if is_lesson(document))
        lessons += found
        if not found or any(map(is_problem, documents)):
            rest.append(name)
    return _distinct(lessons), rest


def load_lessons(*what: str | PathLike[str]) -> list[LessonFile]:
    """The lessons of any mix of subjects, topics, problems, lesson files and folders, or of one set.

    With nothing named, the default subject's, in the order to read them.
    """
    lessons, rest = named_lessons(*what)
    if rest:
        bank = load_bank(*rest)
        covered = {lesson.topic for lesson in lessons}
        found = (lesson_for(problem, bank) for problem in bank.problems if problem.topic not in covered)
        lessons = _distinct([*lessons, *_in_reading_order(filter(None, found))])
    if not lessons:
        raise QuizgenError(f"These problems have no lesson. To give them one, write {LESSON_FILE} in their folder.")
    return lessons


def prerequisites(lesson: LessonFile) -> list[LessonFile]:
    """The lessons that this one says it builds on."""
    found, standard = [], _built_in_paths()
    for index, name in enumerate(lesson.spec.builds_on):
        path = standard.get(name.lower()) or lesson.path.parent / name.replace("\\", "/")
        if not is_yaml_file(path):
            place = lesson.document.place("builds_on", index)
            raise FileError(place, f"There is no built-in topic or lesson file '{name}'.{nearest(name, standard)}")
        found.append(LessonFile(path, lesson.entry))
    return found
