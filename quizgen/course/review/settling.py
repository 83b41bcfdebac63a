"""The screens on which a person decides. Each shows its form, and saves it."""

from collections.abc import Callable, Sequence

import msgspec
from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.course.collect.collection import Cell, ReturnedPaper
from quizgen.course.collect.store import Decision
from quizgen.course.review import entries
from quizgen.course.review.desk import Action
from quizgen.course.review.entries import Refused
from quizgen.course.review.screens import address_of, desk, find_cell, find_page, find_paper, show
from quizgen.course.review.tasks import Task, doubled_pages, question_of
from quizgen.render.page import points_text
from quizgen.text.phrases import counted

pages = Blueprint("settling", __name__)

_FORM = ("GET", "POST")
# A summary for the marker, and the decisions to save.
Outcome = tuple[str, Sequence[Decision]]


def _list_address(task: Task) -> str | None:
    """The list from which the marker came to this screen, if they did."""
    back, returned = request.args.get("back"), desk().tasks.paper_with(task.page)
    if not back:
        return None
    if not returned:
        return url_for("browsing.papers")
    if back == "question" and task.part:
        problem, label = question_of(find_cell(returned, task.part))
        return url_for("browsing.question", problem=problem, label=label, at=task.page, _anchor=f"at-{task.page}")
    return url_for("browsing.paper", page_id=task.page, _anchor=f"at-{task.part}" if task.part else None)


def _screen(task: Task, decide: Callable[[], Outcome], **values: object) -> ResponseReturnValue:
    """Show the task. Or `decide` on the form that was sent, save that, and go on to the next."""
    refused = None
    if request.method == "POST":
        try:
            summary, decisions = decide()
        except Refused as error:
            refused = error
        else:
            desk().act(Action(summary, address_of(task, request.args.get("back")), tuple(decisions)))
            rest = desk().tasks.around(task)
            return redirect(_list_address(task) or (address_of(rest[0]) if rest else url_for("browsing.overview")), 303)
    return show(task.screen, refused, task=task, list_address=_list_address(task), **values)


def _latest(cell: Cell) -> Decision | None:
    return max(filter(None, (cell.answered, cell.scored)), key=lambda decision: decision.at, default=None)


def _refuse_if_overtaken(cell: Cell) -> None:
    if (latest := _latest(cell)) and latest.id != request.form.get("seen"):
        raise Refused(f"{latest.by or 'Someone'} settled this while you had it open. Enter yours again to overrule.")


def _answer(returned: ReturnedPaper, cell: Cell, typed: str) -> Decision:
    return Decision("answer", cell.anchor, cell.name, entries.checked_answer(returned, cell, typed))


def _points(cell: Cell) -> Outcome:
    ticks = tuple(index for index in range(len(cell.part.checklist)) if str(index) in request.form.getlist("tick"))
    given = entries.checked_points(cell, request.form.get("points", ""), len(ticks))
    comments = dict.fromkeys(" ".join(comment.split()) for comment in request.form.getlist("comment"))
    text = "\n".join(filter(None, comments))
    decisions = [Decision("points", cell.anchor, cell.name, text=text, points=str(given), ticks=ticks)]
    if cell.came_late and cell.answered:
        # What was entered while the page was missing gives way to what is on it.
        decisions.append(Decision("answer", cell.anchor, cell.name, cell.copies[0][1].text))
    return f"{cell.name} has {points_text(given)}.", decisions


@pages.route("/box/<page_id>/<part>", methods=_FORM)
def box(page_id: str, part: str) -> ResponseReturnValue:
    returned = find_paper(page_id)
    cell = find_cell(returned, part)

    def decide() -> Outcome:
        _refuse_if_overtaken(cell)
        if "points" in request.form:
            return _points(cell)
        decision = _answer(returned, cell, request.form.get("text", ""))
        return f"{part} is {decision.text or 'empty'}.", [decision]

    return _screen(
        desk().tasks.about_cell(returned, cell),
        decide,
        returned=returned,
        cell=cell,
        latest=_latest(cell),
        reading=entries.offer(returned, cell, cell.text),
        key=entries.offer(returned, cell, cell.part.answer),
        other=entries.other_reading(returned, cell),
    )


@pages.route("/written/<page_id>/<part>", methods=_FORM)
def written(page_id: str, part: str) -> ResponseReturnValue:
    returned = find_paper(page_id)
    cell = find_cell(returned, part)

    def decide() -> Outcome:
        _refuse_if_overtaken(cell)
        return _points(cell)

    items = len(cell.part.checklist)
    return _screen(
        desk().tasks.about_cell(returned, cell),
        decide,
        cell=cell,
        latest=_latest(cell),
        sums=[entries.checklist_points(cell.part, ticked) for ticked in range(items + 1)] if items else [],
        comments=entries.comments_on(desk().collection.returned, question_of(cell)),
    )


@pages.route("/owner/<page_id>", methods=_FORM)
def owner(page_id: str) -> ResponseReturnValue:
    returned = find_paper(page_id)
    known = entries.known_students(desk().collection)
    # A place in the list would mean someone else once another marker has added a name.
    students = {msgspec.json.encode(student).decode(): student for student in known}

    def decide() -> Outcome:
        if not (chosen := [page for page in returned.pages if page.id in request.form.getlist("page")]):
            raise Refused("Tick at least one page.")
        how_many = counted(len(chosen), "page")
        if "discard" in request.form:
            return f"Set aside {how_many} of {returned}.", [Decision("discard", page.id) for page in chosen]
        student = students.get(request.form.get("student", "")) or entries.checked_student(
            known, request.form.get("name", ""), request.form.get("id", "")
        )
        return f"{student} wrote {how_many}.", [Decision("owner", page.id, student=student) for page in chosen]

    return _screen(
        desk().tasks.about_page("owner", page_id),
        decide,
        returned=returned,
        students=students,
        held={each.student: each.paper.code for each in desk().collection.returned if each is not returned},
        is_blank=all(answer.is_empty for page in returned.pages for answer in page.answers),
    )


@pages.route("/doubled/<page_id>", methods=_FORM)
def doubled(page_id: str) -> ResponseReturnValue:
    returned = find_paper(page_id)
    copies = next((each for each in doubled_pages(returned) if each[0].id == page_id), None) or abort(404)

    def decide() -> Outcome:
        kept = next((page for page in copies if page.id == request.form.get("keep")), None) or abort(404)
        return f"Kept {kept.place}.", [Decision("discard", page.id) for page in copies if page is not kept]

    return _screen(desk().tasks.about_page("doubled", page_id), decide, returned=returned, copies=copies)


@pages.route("/missing/<page_id>", methods=_FORM)
def missing(page_id: str) -> ResponseReturnValue:
    returned = find_paper(page_id)
    cells = [cell for cell in returned.cells if cell.is_missing] or abort(404)

    def entered(cell: Cell, typed: str) -> Decision:
        if cell.part.kind != "written" or typed == "-":
            return _answer(returned, cell, typed)
        return Decision("points", cell.anchor, cell.name, points=str(entries.checked_points(cell, typed)))

    def decide() -> Outcome:
        typed = [request.form.get(cell.name, "").strip() or request.form.get("rest", "") for cell in cells]
        if not (decisions := [entered(cell, text) for cell, text in zip(cells, typed, strict=True) if text]):
            raise Refused("Type an answer, or skip this paper until its page is collected.")
        return f"Entered {counted(len(decisions), 'part')} of {returned}.", decisions

    return _screen(desk().tasks.about_page("missing", page_id), decide, returned=returned, cells=cells)


@pages.route("/unread/<page_id>", methods=_FORM)
def unread(page_id: str) -> ResponseReturnValue:
    page = find_page(page_id)

    def decide() -> Outcome:
        return f"Set aside {page.place}.", [Decision("discard", page.id, text=page.fault)]

    return _screen(desk().tasks.about_page("unread", page_id), decide, page=page)


@pages.post("/undo")
def undo() -> ResponseReturnValue:
    """Only the action that the screen showed is undone, whatever has happened in another tab."""
    action = {each.decisions[0].id: each for each in desk().actions}.get(request.form["action"]) or abort(404)
    desk().take_back(action.decisions)
    return redirect(action.address, 303)


@pages.post("/restore/<page_id>")
def restore(page_id: str) -> ResponseReturnValue:
    desk().take_back(desk().standing("discard", [find_page(page_id)]))
    return redirect(url_for("browsing.papers"), 303)


@pages.post("/unscore/<page_id>/<part>")
def unscore(page_id: str, part: str) -> ResponseReturnValue:
    returned = find_paper(page_id)
    task = desk().tasks.about_cell(returned, find_cell(returned, part))
    desk().take_back(desk().standing("points", returned.pages, part))
    return redirect(address_of(task, "paper"), 303)
