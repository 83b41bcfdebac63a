"""Answers on the wrong paper, and cells that a spreadsheet has spoiled, are listed and not scored."""

from pathlib import Path

import pytest
from msgspec.structs import replace

import quizgen

SUMS = """
    title: Sums
    draw: {a: "between(1000, 9000)", b: "between(1000, 9000)"}
    question: Take {{ a }} and {{ b }}.
    parts:
      - {ask: Sum, answer: a + b}
      - {ask: Twice the first, answer: 2 * a}
      - {ask: Twice the second, answer: 2 * b}
      - {ask: Ratio, answer: a / b}
      - {ask: Share, answer: a / (a + b)}
"""
JUNK = {"1a": "3", "1b": "17", "1c": "250", "1d": "55.5", "1e": "0.0001"}
IDS = ["1", "2", "3", "4", "5"]


def keys(paper):
    return {f"1{part.label}": part.answer for part in paper.problems[0].parts}


@pytest.fixture
def sums(hand_out, write):
    """Five students, each with their own numbers."""
    write("sums.yaml", SUMS)
    write("set.yaml", "problems: [sums.yaml]")
    write("roster.csv", "name,id\nAnn Lee,1\nRaj Rao,2\nZoë Kim,3\nMei Wu,4\nSam Ito,5")
    return hand_out("--roster", "roster.csv")


def enter(course, answers, name="responses.csv"):
    return course.enter(*({"id": id, **cells} for id, cells in zip(IDS, answers, strict=False)), name=name)


def test_swapped_rows_are_listed_until_vouched_for(sums):
    ann, raj, *others = map(keys, sums.record.papers)
    name = enter(sums, [raj, ann, *others])
    result, rows = sums.grade(name)
    assert (result.exit_code, [row["status"] for row in rows]) == (1, ["check"] * 2 + ["graded"] * 3)
    assert (
        f"responses.csv:2: Ann Lee (1): 0 of 5 answers fit paper {sums.codes[0]}, but 5 fit paper {sums.codes[1]}, "
        "which was made for Raj Rao (2)."
    ) in result.stderr
    assert sums.scores(name, "--as-entered", "1") == ["0", "", "5", "5", "5"]
    assert sums.scores(name, "--as-entered", sums.codes[1].lower()) == ["", "0", "5", "5", "5"]
    assert sums.scores(name, "--as-entered", "all") == ["0", "0", "5", "5", "5"]
    assert "not '77'" in sums.grade(name, "--as-entered", "77")[0].stderr


def test_a_weak_row_is_listed_when_another_row_has_its_answers(sums):
    ann, _, *others = map(keys, sums.record.papers)
    assert sums.scores(enter(sums, [JUNK, ann, *others])) == ["", "", "5", "5", "5"]


def test_one_weak_student_is_simply_graded(sums):
    ann, raj, *others = map(keys, sums.record.papers)
    assert sums.scores(enter(sums, [JUNK, raj, *others])) == ["0", "5", "5", "5", "5"]
    assert sums.scores(enter(sums, [JUNK])) == ["0", "", "", "", ""]
    assert sums.scores(enter(sums, [{**JUNK, "1a": raj["1a"]}, raj])) == ["0", "5", "", "", ""]
    assert sums.scores(enter(sums, [{**ann, "1b": raj["1b"], "1c": raj["1c"]}, raj])) == ["3", "5", "", "", ""]


def test_last_weeks_record_stops_the_run(sums):
    other = quizgen.make_papers(quizgen.load_bank("set.yaml"), versions=5, seed="another week")
    name = enter(sums, map(keys, other.papers))
    result, _ = sums.grade(name)
    assert (result.exit_code, Path("grades.csv").exists()) == (1, False)
    assert "compared, 0 match a key or a known mistake" in result.stderr
    assert sums.scores(name, "--as-entered", "all") == ["0"] * 5


def test_one_file_from_another_week_stops_the_run(sums):
    this_week = enter(sums, map(keys, sums.record.papers[:2]))
    stray = sums.enter(*({"id": id, **JUNK} for id in IDS[2:]), name="stray.csv")
    assert "The answers in stray.csv do not fit" in sums.grade(this_week, stray)[0].stderr


def test_the_wrong_versions_code_is_listed(sums, hand_out):
    for path in Path().glob("quiz*"):
        path.unlink()
    course = hand_out("--versions", 2)
    first, second = map(keys, course.record.papers)
    rows = ({"code": course.codes[0], "id": id, **cells} for id, cells in zip(IDS, (first, second, JUNK), strict=False))
    assert course.scores(course.enter(*rows)) == ["5", "", "0"]


def test_a_class_that_makes_known_mistakes_is_graded(course):
    mistakes = {"1a": "24", "1b": "24", "1c": "0.6", "1d": "B"}
    assert course.scores(course.enter(*(course.row(index, mistakes) for index in range(3)))) == ["5"] * 3


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("#N/A", "error, not an answer"),
        ("#DIV/0!", "error, not an answer"),
        ("Err:502", "error, not an answer"),
        ("2027-09-10", "made a date of it"),
        ("9/10/27", "made a date of it"),
        ("46640", "number for a date"),
        ("46640.00", "number for a date"),
        ("14855", "number for a date"),
        ("0.267361111111111", "number for a time"),  # 6:25
    ],
)
def test_a_spoiled_cell_is_listed(course, cell, message):
    result, rows = course.grade(course.enter(course.row(0, {"1c": cell}), course.row(1, {"1c": cell, "1c points": 1})))
    assert [(row["status"], row["score"]) for row in rows[:2]] == [("check", ""), ("graded", "9")]
    assert message in result.stderr


def test_five_digits_are_an_answer_where_the_key_is_large(sums):
    assert sums.scores(enter(sums, [{**keys(sums.record.papers[0]), "1a": "46640"}]))[0] == "4"


@pytest.mark.parametrize("shown", ["{:.2f}", "{:.0%}", "{:.1f}"])
def test_a_column_saved_rounded_is_listed_once(sums, shown):
    answers = [{**cells, "1e": shown.format(float(cells["1e"]))} for cells in map(keys, sums.record.papers)]
    result, rows = sums.grade(name := enter(sums, answers))
    assert [row["status"] for row in rows] == ["check"] * 5
    assert result.stderr.count("No answer under 1e has the decimals") == 1
    assert sums.scores(name, "--as-entered", "1e") == ["4"] * 5


def test_students_who_round_too_far_are_graded(sums):
    answers = list(map(keys, sums.record.papers))
    for cells in answers[:4]:
        cells["1e"] = f"{float(cells['1e']):.2f}"
    assert sums.scores(enter(sums, answers)) == ["4", "4", "4", "4", "5"]
    assert sums.scores(enter(sums, answers[:1]))[0] == "4"


def test_a_deleted_or_cleared_column_is_not_a_column_of_zeros(course):
    deleted = {key: cell for key, cell in course.row(0).items() if key != "1c"}
    result, rows = course.grade(course.enter(deleted), "--blank-is-zero")
    assert (rows[0]["status"], "There is no column 1c" in result.stderr) == ("check", True)
    assert course.scores(course.enter(course.row(0, {"1c": ""})), "--blank-is-zero")[0] == "8"
    cleared = course.enter(*(course.row(index, {"1c": ""}) for index in range(3)))
    assert course.scores(cleared, "--blank-is-zero") == [""] * 3
    assert course.scores(cleared, "--blank-is-zero", "--as-entered", "1c") == ["8"] * 3
    assert course.scores(course.enter(deleted), "--blank-is-zero", "--void", "screening:c")[0] == "8"


@pytest.fixture
def versions(hand_out, write):
    write("sums.yaml", SUMS)

    def versions(problems, count):
        write("set.yaml", f"problems: {problems}")
        return hand_out("--versions", count)

    return versions


def all_keys(paper):
    return {f"{n}{part.label}": part.answer for n, problem in enumerate(paper.problems, 1) for part in problem.parts}


def test_letters_alone_show_the_wrong_version(versions, write):
    part = "{ask: Which, choices: [{text: One, correct: true}, {text: Two}, {text: Three}, {text: Four}]}"
    draw = 'draw: {year: "between(1000, 9000)"}\nquestion: It is {{ year }}.'
    write("letters.yaml", f"title: T\n{draw}\nparts: [{', '.join([part] * 20)}]")
    course = versions("[letters.yaml]", 2)
    first, second = map(all_keys, course.record.papers)
    rows = {"code": course.codes[0], "id": "1", **first}, {"code": course.codes[0], "id": "2", **second}
    assert course.scores(course.enter(*rows)) == ["20", ""]


def test_a_question_that_never_changes_does_not_hide_the_wrong_record(versions):
    course = versions("[sums.yaml, {from: sums.yaml, given: {a: 1234, b: 4321}}]", 4)
    rows = ({"code": paper.code, **all_keys(paper), **JUNK} for paper in course.record.papers)
    assert "compared, 0 match" in course.grade(course.enter(*rows))[0].stderr


def test_one_markers_slip_is_seen_beside_the_others_right_rows(versions):
    course = versions("[sums.yaml, sums.yaml]", 2)
    own, other = map(all_keys, course.record.papers)
    first = {"code": course.codes[0], **{key: cell for key, cell in own.items() if key < "2"}}
    second = {"code": course.codes[0], **{key: cell for key, cell in other.items() if key > "2"}}
    result, _ = course.grade(course.enter(first, name="first.csv"), course.enter(second, name="second.csv"))
    assert f"second.csv:2: Paper {course.codes[0]}: 0 of 5 answers fit" in result.stderr


def test_follow_through_is_no_evidence_for_another_paper(versions, write):
    """A student who miscounts may hit on another paper's count, and then on all that follows from it."""
    later = ", ".join(f"{{ask: Next, answer: b * {factor}}}" for factor in (37, 73, 111))
    draw = 'draw: {a: "between(11, 98)"}\nquestion: Take {{ a }}.'
    write("chain.yaml", f"title: T\n{draw}\nparts: [{{ask: First, id: b, answer: a + 1}}, {later}]")
    course = versions("[chain.yaml]", 2)
    assert course.scores(course.enter({"code": course.codes[0], **all_keys(course.record.papers[1])}))[0] == "3"


def test_arithmetic_and_percentages_are_compared_by_value(versions, write):
    write("sums.yaml", SUMS.replace("a / b}", "a / b, unit: percent}").replace("b)}", "b), unit: percent}"))
    course = versions("[sums.yaml]", 2)
    other = keys(course.record.papers[1])
    typed = {"1a": f"{other['1a']} + 0", "1b": "-", "1c": "-", "1d": other["1d"].rstrip("%"), "1e": other["1e"]}
    assert "but 3 fit paper" in course.grade(course.enter({"code": course.codes[0], **typed}))[0].stderr


def test_a_column_of_percentages_saved_rounded(versions, write):
    write("sums.yaml", SUMS.replace("b)}", "b), unit: percent}"))
    course = versions("[sums.yaml]", 2)
    rows = [{"code": paper.code, **keys(paper)} for paper in course.record.papers]
    assert course.scores(course.enter(*({**row, "1e": row["1e"].rstrip("%")} for row in rows))) == ["5", "5"]
    assert course.scores(course.enter(*({**row, "1e": f"{float(row['1e'][:-1]):.0f}"} for row in rows))) == ["", ""]


def test_the_usual_answer_points_to_no_paper(sums):
    """Where four papers in five have one key, a student may give it from hearsay or habit."""
    odd, usual, *others = sums.record.papers
    record = sums.record.only([odd, usual, *(replace(each, problems=usual.problems) for each in others)])
    typed = {**JUNK, "1d": keys(usual)["1d"], "1e": keys(usual)["1e"]}
    result, *_ = quizgen.grade(record, enter(sums, [typed])).results
    assert (result.status, result.score) == ("graded", 0)
