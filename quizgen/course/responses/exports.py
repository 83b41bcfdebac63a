"""Turn each system's export of responses into one shape: a submission, with a cell for each of its questions."""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from html import unescape
from string import ascii_lowercase
from typing import NamedTuple

from quizgen.course.responses.answer_columns import Column, column_headed
from quizgen.course.roster.student_columns import StudentColumns
from quizgen.tables import Row, Table

_POINTS = r"(?P<out_of>\d{1,6}(?:[.,]\d{1,9})?)"
_NUMBER = r"(?P<question>\d{1,4})(?:\.(?P<part>[1-9]|1\d|2[0-6]))?"
_GRADESCOPE_POINTS = re.compile(rf"{_NUMBER}: (?P<title>.*) \({_POINTS} pts?\)", re.DOTALL)
_GRADESCOPE_ONLINE = re.compile(rf"Question {_NUMBER} (?P<what>Response|Score|Weight|Graded\?|Submitted At)")
_MOODLE_POINTS = re.compile(rf"Q\. (?P<question>\d{{1,4}}) /{_POINTS}")
_CANVAS_QUESTION = re.compile(r"\d+: (.*)", re.DOTALL)
_GOOGLE_EXTRA = re.compile(r"(.*) \[[^][]*\]", re.DOTALL)
_NUMBERED_ANSWER = re.compile(r"(?:Response|Answer)( \d+)?")
_TAG = re.compile(r"</?(?:p|div|span|br|b|i|em|strong)\b[^<>]*>")
_NO_ANSWER = "-"


class Question(NamedTuple):
    """A question in an export. `heading` is as the file has it, and `title` is the teacher's own text in it.

    Where the system numbers the questions, `column` is the part that it means, and `out_of` the points that it gives.
    """

    heading: str
    title: str
    column: Column | None = None
    out_of: Fraction | None = None


class Submission(NamedTuple):
    """One attempt, with a cell for each of its `questions`. `row` says whose it is."""

    row: Row
    questions: tuple[Question, ...]
    cells: list[str]


def submissions(table: Table, who: StudentColumns) -> Iterator[Submission]:
    if table.find("q text") is not None and table.find("answer match") is not None:
        return _from_brightspace(table, who)
    if table.find("question id") is not None and table.find("answer") is not None:
        return _from_blackboard_by_question(table, who)
    if pairs := _pairs(table):
        return _from_pairs(table, pairs)
    return _from_columns(table, who)


def _without_html(cell: str) -> str:
    return _NO_ANSWER if cell == "<Unanswered>" else unescape(_TAG.sub(" ", cell)).strip()


def _asked(text: str) -> Question:
    return Question(text, _without_html(text))


def _numbered_part(match: re.Match[str]) -> Column:
    """The part that Gradescope's number stands for: 1.2 is 1b."""
    return Column(int(match["question"]), ascii_lowercase[int(match["part"]) - 1] if match["part"] else "")


def _out_of(match: re.Match[str]) -> Fraction:
    return Fraction(match["out_of"].replace(",", "."))


def _question(heading: str) -> Question | None:
    """What a column holds, or None for one that only accompanies an answer."""
    if match := _GRADESCOPE_POINTS.fullmatch(heading):
        titled = column_headed(match["title"]) or column_headed(f"{match['title']} points")
        return Question(heading, heading, (titled or _numbered_part(match))._replace(points=True), _out_of(match))
    if match := _MOODLE_POINTS.fullmatch(heading):
        return Question(heading, heading, Column(int(match["question"]), "", points=True), _out_of(match))
    if match := _GRADESCOPE_ONLINE.fullmatch(heading):
        if match["what"] == "Response":
            part = _numbered_part(match)
            return Question(heading, heading, part._replace(label=part.label or "a"))
        return None
    return Question(heading, heading)


def _questions(table: Table) -> dict[int, Question]:
    headings = dict(enumerate(table.header))
    if table.find("n correct") is not None:
        # Canvas heads a question "1234: text", and the column after it with the question's points.
        asked = {index: match for index, each in headings.items() if (match := _CANVAS_QUESTION.fullmatch(each))}
        if asked:
            return {index: Question(match[0], _without_html(match[1])) for index, match in asked.items()}
    # A Google Forms quiz follows "1a" with "1a [Score]" and "1a [Feedback]".
    bases = {index: match[1] for index, each in headings.items() if (match := _GOOGLE_EXTRA.fullmatch(each))}
    extras = Counter(base for base in bases.values() if base in table.header)
    is_online = any(heading.endswith("Response") for heading in table.header)
    questions = {}
    for index, heading in headings.items():
        question = _question(heading or f"column {index + 1}")
        if question is None and not is_online:
            question = Question(heading, heading)
        if question and extras[bases.get(index, "")] < 2:
            questions[index] = question
    return questions


def _from_columns(table: Table, who: StudentColumns) -> Iterator[Submission]:
    """Read a table with a column for each question, headed with its title."""
    found = {index: each for index, each in _questions(table).items() if index not in (*who.names, *who.ids)}
    questions = tuple(found.values())
    for row in table.rows():
        yield Submission(row, questions, [row.cells[index] for index in found])


def _pairs(table: Table) -> list[tuple[int, int]]:
    """The columns of Moodle's and Blackboard's "Question 1" and the answer that goes with it."""
    answers = {index: match for index, each in enumerate(table.header) if (match := _NUMBERED_ANSWER.fullmatch(each))}
    texts = {index: table.find(f"Question{match[1]}") for index, match in answers.items()}
    return [(text, answer) for answer, text in texts.items() if text is not None]


def _from_pairs(table: Table, pairs: list[tuple[int, int]]) -> Iterator[Submission]:
    """Read a table in which each row has its own questions' text, since their order may be shuffled."""
    for row in table.rows():
        asked = [(row.cells[text], row.cells[answer]) for text, answer in pairs if row.cells[text]]
        yield Submission(row, tuple(_asked(text) for text, _ in asked), [_without_html(cell) for _, cell in asked])


def _attempts(table: Table, who: StudentColumns) -> list[list[Row]]:
    """The rows of each attempt, where an export has one row for each answer."""
    attempt = table.find("attempt")
    columns = [*who.names, *who.ids] if attempt is None else [*who.names, *who.ids, attempt]
    attempts: dict[tuple[str, ...], list[Row]] = {}
    for row in table.rows():
        attempts.setdefault(tuple(row.cells[column] for column in columns), []).append(row)
    return list(attempts.values())


def _from_blackboard_by_question(table: Table, who: StudentColumns) -> Iterator[Submission]:
    text, answer = table.column("question"), table.column("answer")
    for rows in _attempts(table, who):
        # With no attempt number, a question that comes round again starts a new attempt.
        start = 0
        for end in range(1, len(rows) + 1):
            if end == len(rows) or rows[end].cells[text] == rows[start].cells[text]:
                questions = tuple(_asked(row.cells[text]) for row in rows[start:end])
                yield Submission(rows[start], questions, [_without_html(row.cells[answer]) for row in rows[start:end]])
                start = end


def _from_brightspace(table: Table, who: StudentColumns) -> Iterator[Submission]:
    """Read a row for each answer or option. A short answer is under "Answer Match", and an essay under "Answer"."""
    kind, text, answer, match = map(table.column, ("q type", "q text", "answer", "answer match"))
    title = table.find("q title")
    for rows in _attempts(table, who):
        given: dict[Question, list[str]] = {}
        for row in rows:
            cells = row.cells
            naming = title if title is not None and column_headed(cells[title]) else text
            typed = given.setdefault(_asked(cells[naming]), [])
            if cells[kind] in ("WR", "LA") or cells[match].lower() == "checked":
                typed.append(_without_html(cells[answer]))
            elif cells[match].lower() != "unchecked":
                typed.append(cells[match])
        yield Submission(rows[0], tuple(given), [", ".join(filter(None, each)) for each in given.values()])
