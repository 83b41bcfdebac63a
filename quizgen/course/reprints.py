"""Find the papers that someone asks for by name."""

from collections.abc import Iterable

from quizgen.errors import QuizgenError, nearest
from quizgen.model.class_list import ClassList
from quizgen.model.record import Paper, Record, Student


def _papers_called(word: str, record: Record) -> list[Paper]:
    if by_code := [paper for paper in record.papers if paper.code == word.upper()]:
        return by_code
    named = [paper for paper in record.papers if paper.student]
    students = ClassList(paper.student for paper in named if paper.student)
    for who in (Student("", word), Student(word, "")):
        match = students.find(who)
        if match.position is not None:
            return [named[match.position]]
        if match.doubt:
            options = ", ".join(f"{named[each].code} for {named[each].student}" for each in match.suspects)
            raise QuizgenError(f"More than one student is '{word}'. Give a paper's code: {options}.")
    if by_version := [paper for paper in record.papers if word and paper.version == word.upper()]:
        return by_version
    # A near id is likely to be someone else's, so only names are suggested.
    hint = nearest(word, [student.name for student in students.students if student.name])
    what = "a student's id, email or name, a paper's code" if named else "a paper's code"
    raise QuizgenError(f"No paper in this record is for '{word}'.{hint} Give {what}, or a version's letter.")


def papers_called(words: Iterable[str], record: Record) -> list[Paper]:
    """Each word is a paper's code, a student's id or name, or a version's letter."""
    return list({paper.code: paper for word in words for paper in _papers_called(word.strip(), record)}.values())
