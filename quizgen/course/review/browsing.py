"""The screens that only show: what is left, the papers, and everyone's answers to a question."""

from collections import defaultdict
from typing import NamedTuple

from flask import Blueprint, abort, request, send_file
from flask.typing import ResponseReturnValue

from quizgen.course.collect.collection import Cell, ReturnedPaper
from quizgen.course.review.entries import known_students, verdict_on
from quizgen.course.review.screens import desk, find_page, find_paper, show
from quizgen.course.review.tasks import Question, question_of
from quizgen.text.phrases import command_line

pages = Blueprint("browsing", __name__)

# Each answer is cut from a whole page's picture, which the browser has to hold.
ANSWERS_AT_ONCE = 24


class Answered(NamedTuple):
    returned: ReturnedPaper
    cell: Cell


def by_question() -> dict[Question, list[Answered]]:
    """Everyone's answers, with a problem's parts together."""
    problems: dict[str, dict[Question, list[Answered]]] = defaultdict(lambda: defaultdict(list))
    for returned in desk().collection.returned:
        for cell in returned.cells:
            problems[cell.problem.id][question_of(cell)].append(Answered(returned, cell))
    return {question: answers for parts in problems.values() for question, answers in parts.items()}


@pages.get("/")
def overview() -> ResponseReturnValue:
    collection = desk().collection
    firsts = {question: answers[0].cell for question, answers in by_question().items()}
    return show(
        "overview",
        written={key: cell for key, cell in firsts.items() if cell.part.kind == "written" and cell.part.worth},
        settled=sum(returned.is_settled for returned in collection.returned),
        command=command_line("grade", collection.record_path),
    )


@pages.get("/papers")
def papers() -> ResponseReturnValue:
    collection = desk().collection
    present = {returned.student for returned in collection.returned}
    return show("papers", absent=[student for student in known_students(collection) if student not in present])


@pages.get("/paper/<page_id>")
def paper(page_id: str) -> ResponseReturnValue:
    return show("paper", returned=find_paper(page_id), verdict_on=verdict_on)


@pages.get("/questions")
def questions() -> ResponseReturnValue:
    return show("questions", questions=by_question())


@pages.get("/question")
def question() -> ResponseReturnValue:
    key = request.args.get("problem", ""), request.args.get("label", "")
    answers = by_question().get(key) or abort(404)
    answers.sort(key=lambda answered: desk().tasks.about_cell(*answered).order)
    # The list opens at the answer from which the marker comes back.
    start = next((index for index, each in enumerate(answers) if each.cell.anchor == request.args.get("at")), 0)
    start -= start % ANSWERS_AT_ONCE
    return show("question", answers=answers, start=start, at_once=ANSWERS_AT_ONCE, verdict_on=verdict_on)


@pages.get("/page/<page_id>")
def page(page_id: str) -> ResponseReturnValue:
    return show("page", page=find_page(page_id))


@pages.get("/picture/<page_id>")
def picture(page_id: str) -> ResponseReturnValue:
    path = desk().collection.store.picture_path(find_page(page_id).id).absolute()
    return send_file(path) if path.exists() else abort(404)
