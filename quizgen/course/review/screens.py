"""What all screens share: finding what an address is about, and filling in a template."""

from flask import abort, current_app, request, url_for

from quizgen.course.collect.collection import Cell, ReturnedPaper
from quizgen.course.collect.store import Page
from quizgen.course.review.desk import Desk
from quizgen.course.review.entries import Refused
from quizgen.course.review.tasks import Task, is_open
from quizgen.errors import QuizgenError
from quizgen.model.problem import show_points
from quizgen.render.html.writer import HtmlWriter
from quizgen.render.layouts import fill
from quizgen.render.page import points_text
from quizgen.text.phrases import counted

_WRITER = HtmlWriter()


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def find_page(page_id: str) -> Page:
    return next((page for page in desk().collection.pages if page.id == page_id), None) or abort(404)


def find_paper(page_id: str) -> ReturnedPaper:
    return desk().tasks.paper_with(page_id) or abort(404)


def find_cell(returned: ReturnedPaper, part: str) -> Cell:
    return next((cell for cell in returned.cells if cell.name == part), None) or abort(404)


def address_of(task: Task, back: str | None = None) -> str:
    """`back` is the list, "paper" or "question", to which the screen returns."""
    return url_for(f"settling.{task.screen}", page_id=task.page, part=task.part or None, back=back)


def show(template: str, refused: Refused | None = None, **values: object) -> tuple[str, int]:
    """A screen and its status. If an entry was `refused`, it says why."""
    html = fill(
        f"review/{template}.html.j2",
        _WRITER,
        desk=desk(),
        tasks=desk().tasks,
        refused=refused,
        form=request.form,
        url_for=url_for,
        address_of=address_of,
        counted=counted,
        number=show_points,
        is_open=is_open,
        points_text=points_text,
        **values,
    )
    return html, 422 if refused else 200


def explain_error(error: Exception) -> tuple[str, int]:
    is_fault = isinstance(error, QuizgenError | OSError)
    return show("error", fault=str(error) if is_fault else "")[0], 500 if is_fault else 404
