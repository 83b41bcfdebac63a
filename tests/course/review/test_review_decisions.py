import mimetypes
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
from msgspec.structs import replace

import quizgen
from quizgen.course.collect.as_responses import write_responses

UNSURE = {"readings": (("0.29", 0.9), ("0.240", 0.1))}
PROSE = {"has_prose": True}


def test_a_finished_review_gives_the_grades(returns):
    quiz = returns()
    quiz.paper(0, {"1b": UNSURE, "2b": PROSE})
    quiz.paper(1, {"1b": UNSURE})
    pat = quiz.marker()
    assert pat.left == [("box", "p0-1", "1b"), ("box", "p1-1", "1b"), ("written", "p0-2", "2b")]
    pat.post("box/p0-1/1b", text="24%")
    pat.post("box/p1-1/1b", text="0.29")
    pat.post("written/p0-2/2b", points="1,5")
    assert "quizgen grade quiz-record.json" in pat.get().text
    write_responses(quiz.collection(), "responses.csv")
    assert [each.score for each in quizgen.grade(quiz.record, "responses.csv").results] == [6.5, 3, None]


@pytest.mark.parametrize(
    ("path", "form", "advice"),
    [
        ("box/p0-1/1b", {"text": "0.2 or 0.3"}, "Give one answer only."),
        ("box/p0-1/1b", {"text": " "}, "Type what the student wrote"),
        ("box/p0-1/1c", {"text": "Q"}, "cannot be marked"),
        *(("written/p0-2/2b", {"points": text}, "from 0 to 2") for text in ("", "3", "-1", "1/2", "50%", "undefined")),
        ("owner/p0-1", {"page": "p0-1"}, "Choose a student"),
        ("owner/p0-1", {"name": "Ann Lee"}, "Tick at least one page"),
        ("owner/p0-1", {"page": "p0-1", "name": "Ann Lee", "id": "042"}, "José Núñez"),
    ],
)
def test_a_bad_entry_is_refused_with_advice(returns, path, form, advice):
    quiz = returns()
    quiz.paper(0)
    response = quiz.marker().post(path, **form)
    assert response.status_code == 422
    assert advice in response.text.partition('role="alert"')[2].partition("</p>")[0]
    assert quiz.store.decisions() == []


@pytest.mark.parametrize(("typed", "points"), [("", Fraction(2, 3)), ("0.67", Fraction(2, 3)), ("0.5", 0.5)])
def test_a_checklist_gives_exact_points_unless_others_are_typed(returns, typed, points):
    quiz = returns()
    quiz.paper(0, {"2b": PROSE})
    quiz.marker().post("written/p0-2/2b", tick="1", points=typed)
    assert quiz.cell(0, "2b").points == points


def test_points_by_hand_can_be_taken_back_in_a_later_sitting(returns):
    quiz = returns()
    quiz.paper(0, {"1b": "0.2 or 0.24"}, typed=True)
    quiz.marker().post("box/p0-1/1b", points="1", comment="Give one answer.")
    assert (quiz.cell(0, "1b").points, quiz.cell(0, "1b").scored.text) == (1, "Give one answer.")
    later = quiz.marker()
    assert later.left == []
    later.post("unscore/p0-1/1b")
    assert later.left == [("box", "p0-1", "1b")]


def test_a_missing_page_is_typed_in_whole_or_not_at_all(returns):
    quiz = returns()
    quiz.page(0, 1)
    pat = quiz.marker()
    assert pat.post("missing/p0-1", **{"2a": "7.4", "2b": "9"}).status_code == 422
    assert quiz.store.decisions() == []
    pat.post("missing/p0-1", **{"2a": "7.4"})
    assert pat.left == [("missing", "p0-1", "")]
    pat.post("missing/p0-1", **{"2b": "1"})
    assert (pat.left, quiz.cell(0, "2a").text, quiz.cell(0, "2b").points) == ([], "7.4", 1)


def test_a_page_that_comes_after_it_was_given_up_is_looked_at(returns):
    quiz = returns()
    quiz.page(0, 1)
    pat = quiz.marker()
    pat.post("missing/p0-1", rest="-")
    assert pat.left == []
    quiz.page(0, 2, {"2a": "7.41", "2b": "Words"})
    assert pat.left == [("box", "p0-2", "2a"), ("written", "p0-2", "2b")]
    assert 'value="7.41"' in pat.get("box/p0-2/2a").text
    pat.post("box/p0-2/2a", text="7.41", seen=quiz.cell(0, "2a").answered.id)
    pat.post("written/p0-2/2b", points="2", seen=quiz.cell(0, "2b").answered.id)
    assert (pat.left, quiz.collection().faults, quiz.cell(0, "2b").text) == ([], [], "Words")


def test_one_copy_is_kept_and_the_other_can_be_brought_back(returns):
    quiz = returns()
    quiz.paper(0)
    quiz.page(0, 1, {"1a": "63"}, id="second")
    pat = quiz.marker()
    assert pat.left == [("doubled", "p0-1", "")]
    pat.post("doubled/p0-1", keep="second")
    assert (pat.left, quiz.cell(0, "1a").text) == ([], "63")
    assert "restore/p0-1" in pat.get("papers").text
    pat.post("restore/p0-1")
    assert pat.left == [("doubled", "p0-1", "")]


def test_a_blank_paper_is_an_absence_or_a_zero(returns):
    quiz = returns()
    quiz.paper(0, dict.fromkeys(("1a", "1b", "1c", "2a"), ""))
    pat, pages = quiz.marker(), ["p0-1", "p0-2"]
    pat.post("owner/p0-1", page=pages, discard="")
    assert quiz.collection().returned == []
    pat.undo()
    assert pat.left == [("owner", "p0-1", "")]
    pat.post("owner/p0-1", page=pages, id="41")
    [returned] = quiz.collection().returned
    assert (returned.student, returned.is_settled, len(returned.pages)) == (quiz.students[0], True, 2)


def test_someone_elses_paper_goes_to_whoever_wrote_it(returns):
    quiz = returns()
    quiz.paper(0, sender=quiz.students[1])
    pat = quiz.marker()
    assert "José Núñez (042) handed in the paper of Ann Lee" in pat.get("owner/p0-1").text
    pat.post("owner/p0-1", page=["p0-1", "p0-2"], name="josé núñez")
    assert [each.student for each in quiz.collection().returned] == [quiz.students[1]]


def test_loose_pages_join_under_a_typed_name(returns):
    quiz = returns(versions=2)
    quiz.page(0, 1, batch="monday")
    quiz.page(0, 2, batch="tuesday")
    pat = quiz.marker()
    pat.post("owner/p0-1", page="p0-1", name=" Mei  Wu", id="007")
    pat.post("owner/p0-2", page="p0-2", id="7")
    assert [(str(each), each.is_settled) for each in quiz.collection().returned] == [("Mei Wu (007)", True)]


def test_a_question_is_marked_together_whatever_its_number(returns):
    quiz = returns()
    first, second, third = quiz.record.papers
    Path(quiz.record_path).write_bytes(
        quiz.record.only([first, replace(second, problems=second.problems[::-1]), third]).to_json()
    )
    quiz.paper(0, {"2b": PROSE})
    page = next(page for page in quiz.store.pages() if page.id == "p0-2")
    answers = tuple(replace(answer, part=answer.part.replace("2", "1")) for answer in page.answers)
    quiz.store.add_page(replace(page, id="moved", code=second.code, answers=answers), quiz.picture)
    assert quiz.marker().post("written/p0-2/2b", points="2").location == "/secret/written/moved/1b"


def test_marking_shows_no_name_and_that_students_model_answer(returns):
    quiz = returns()
    quiz.paper(1, {"2b": "<script>mine</script>"}, typed=True, sender=quiz.students[1])
    for path in ("written/p1-2/2b", "question?problem=essay&label=b"):
        html = quiz.marker().get(path).text
        assert "&lt;script&gt;mine" in html
        assert "José" not in html and "p1-2.jpg" not in html
    year = quiz.record.papers[1].problems[1].drawn["year"]
    assert f"In {year}," in quiz.marker().get("written/p1-2/2b").text


def test_two_markers_on_one_folder_see_each_others_work(returns):
    quiz = returns()
    for paper in range(3):
        quiz.paper(paper, {"2b": PROSE})
    pat, sam = quiz.marker("Pat"), quiz.marker("Sam")
    pat.post("written/p0-2/2b", points="1", comment="Name the class.")
    assert len(sam.left) == 2
    assert 'value="Name the class."' in sam.get("written/p1-2/2b").text
    assert "Pat settled this while you had it open" in sam.post("written/p0-2/2b", points="2").text
    assert quiz.cell(0, "2b").points == 1
    sam.post("written/p0-2/2b", points="2", seen=quiz.cell(0, "2b").scored.id)
    assert (quiz.cell(0, "2b").points, quiz.cell(0, "2b").scored.by) == (2, "Sam")
    sam.undo()
    assert quiz.cell(0, "2b").points == 1


@pytest.mark.parametrize("options", [{}, {"versions": 3}])
def test_shares_marked_on_copies_merge_with_no_gap_or_overlap(returns, options):
    quiz = returns(**options)
    for paper in range(3):
        quiz.paper(paper, {"2b": PROSE}, signature=quiz.students[paper])
    shutil.copytree(".", "../copy")
    markers = [quiz.marker("Pat", (1, 2)), quiz.marker("Sam", (2, 2), "../copy/quiz-record.json")]
    for marker in markers:
        for screen, page, part in marker.left:
            marker.post(f"{screen}/{page}/{part}", points="2")
    shutil.copytree("../copy/quiz-collected", "quiz-collected", dirs_exist_ok=True)
    assert sorted(each.page for each in quiz.store.decisions()) == ["p0-2", "p1-2", "p2-2"]
    assert "All done" in markers[0].get().text


def test_a_long_list_opens_where_the_marker_left_it(returns):
    quiz = returns(students=[quizgen.Student(f"Student {n}", str(n)) for n in range(30)])
    for paper in range(30):
        quiz.page(paper, 1)
    pat = quiz.marker()
    for paper in range(30):
        back = pat.post(f"box/p{paper}-1/1a?back=question", text="35").location
        assert f'id="at-p{paper}-1"' in pat.get(back.removeprefix("/secret/")).text
    assert "Answers 1 to 24 of 30" in pat.get("question?problem=screening&label=a").text


def test_a_decision_that_cannot_be_written_is_not_shown_as_saved(returns):
    quiz = returns()
    quiz.paper(0)
    pat = quiz.marker()
    (quiz.store.folder / "decisions").write_text("in the way")
    response = pat.post("box/p0-1/1a", text="35")
    assert response.status_code == 500
    assert "That did not work" in response.text and "Saved" not in response.text


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        ("http://127.0.0.1:8000/", "http://127.0.0.1:8000"),
        ("http://127.0.0.1:8000/é/box/p0-1/1a", "http://127.0.0.1:8000"),
        ("http://other.example:8000/secret/box/p0-1/1a", "http://other.example:8000"),
        ("http://127.0.0.1:8000/secret/box/p0-1/1a", "http://127.0.0.1:9000"),
        ("http://127.0.0.1:8000/secret/box/p0-1/1a", "null"),
    ],
)
def test_other_sites_and_users_are_kept_out(returns, address, origin):
    quiz = returns()
    quiz.paper(0)
    client = quiz.marker().client
    for response in (
        client.get(address, headers={"Origin": origin}),
        client.post(address, data={"text": "1"}, headers={"Origin": origin}),
        client.post(address, data={"text": "1"}),
    ):
        assert response.status_code == 403
        assert "secret" not in response.text
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert quiz.store.decisions() == []


@pytest.mark.parametrize(("name", "media_type"), [("review.js", "text/javascript"), ("review.css", "text/css")])
def test_the_page_works_where_the_windows_registry_has_a_wrong_type(returns, name, media_type):
    mimetypes.add_type("text/plain", Path(name).suffix)
    quiz = returns()
    quiz.paper(0)
    with quiz.marker().get(f"static/{name}") as response:
        assert response.mimetype == media_type


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((), "First run: quizgen collect quiz-record.json"),
        (("--share", "3/2"), "1/2 or 2/2"),
        (("--share", "a"), "1/2"),
    ],
)
def test_the_command_says_why_it_cannot_start(returns, run, options, message):
    result = run("review", returns().record_path, *options)
    assert result.exit_code and message in result.output
