"""The adjustments file. Ann has all 10 points; Raj gives the sensitivity for 1c and has 2 on the essay, so 6."""

import random
import re
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

import quizgen
from quizgen.errors import FileError

FILE = Path("quiz-adjustments.yaml")
FULL = """\
format: 1
void: ["screening:a"]
credit:
  - {part: "screening:d", papers: ["120"], why: It was misprinted.}
accept:
  - part: "screening:c"
    mistake: sensitivity-for-precision
    credit: 50%
students:
  "007":
    late: 10%
    comment: Two days late, Zoë says.
  120:
    2b: {points: 3, why: The working is right.}
  Zoë Kim:
    excused: true
"""


@pytest.fixture
def marked(course):
    course.enter(course.row(0), course.row(1, {"1c": "0.6", "2b points": "2"}))
    return course


@pytest.fixture
def outcome(marked):
    def graded(text):
        FILE.write_text(text, encoding="utf-8")
        results = quizgen.grade(quizgen.read_record("quiz-record.json"), "responses.csv").results
        return [(each.score, each.out_of) for each in results[:2]]

    return graded


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", [(10, 10), (6, 10)]),
        ("void:\nstudents:\n", [(10, 10), (6, 10)]),
        ("void: screening:c", [(8, 8), (6, 8)]),
        ("credit: [essay]", [(10, 10), (8, 10)]),
        ("void: [{part: essay, papers: 120}]", [(10, 10), (3, 5)]),
        ("void: [essay]\ncredit: [{part: essay, papers: 120}]", [(5, 5), (8, 10)]),
        ("accept: [{part: 'screening:c', answer: 3/5}]", [(10, 10), (8, 10)]),
        ("accept: [{part: 'screening:c', answer: [0.5, 60%], credit: 0.25}]", [(10, 10), (6.5, 10)]),
        ("accept: [{part: 'screening:c', answer: 0.6, papers: ['007']}]", [(10, 10), (6, 10)]),
        ("accept: [{part: 'screening:c', answer: 0.61}]", [(10, 10), (6, 10)]),
        ("accept: [{part: 'screening:c', answer: 0.24, credit: 0}]", [(10, 10), (6, 10)]),
        ("accept: [{part: screening, mistake: sensitivity-for-precision, credit: 50%}]", [(10, 10), (7, 10)]),
        ("students: {7: {1a: 0}, raj rao: {2b: {points: 3.5}}}", [(9, 10), (7.5, 10)]),
        ("students: {120: {1: {points: 1}, 2b: {excused: yes}}}", [(10, 10), (2, 6)]),
        ("students: {7: {late: 2 points}, 120: {late: 50%, bonus: 1}}", [(8, 10), (4, 10)]),
        ("students: {120: {late: 20 points}}", [(10, 10), (0, 10)]),
        ("out_of: 20\nscale: 125%\nbonus: 10%", [(27, 20), (17, 20)]),
        (FULL, [(Fraction(81, 10), 9), (7, 9)]),
    ],
)
def test_each_decision_through_the_api(outcome, text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("void:\n  - essay\n  - screning:c", "3: This record has no problem 'screning'. Did you mean 'screening'?"),
        ("\nvoid: [screening:z]", "2: screening has no part 'z'"),
        ("void: [1c]", "1: .* it is screening:c"),
        ("void: [screening:a,b]", "1: .*one pair of quotes"),
        ("void: [essay]\ncredit: ['essay:a']", "2: essay:a cannot be both"),
        ("void:\n- part: essay\n  papers: [Q]", "3: No paper has"),
        ("void:\n- part: essay\n  papers:", "3: 'papers' is empty"),
        ("viod: [essay]", "1: There is no key 'viod'"),
        ("accept:\n- part: screening:c\n  mistake: sensitivity-for-precison", "3: .*Did you mean"),
        ("accept:\n- part: screening:c\n  answer: lots", "3: 'lots' cannot be marked"),
        ("accept:\n- part: screening:c\n  answer: 0.6\n  credit: 50", "4: '50' should be a share"),
        ("accept:\n- part: screening:c", "2: Say what is accepted"),
        ("accept:\n- {part: screening, answer: 1}", "2: An answer is to one part"),
        ("students:\n  7: {late: 5%}\n  1200: {late: 5%}", "3: No student or paper here goes by '1200'"),
        ("students:\n  7: {late: 5%}\n  Ann Lee: {bonus: 1}", "3: Ann Lee .* is on line 2 too"),
        ("students:\n  7:\n    3a: 1", "3: The paper of Ann Lee .* has no 3a"),
        ("students:\n  7:\n    1a: 2", "3: This is more than 1"),
        ("students:\n  7:\n    late: 10", "3: '10' is unclear"),
        ("students:\n  7:\n    lat: 10%", "3: There is no key 'lat'"),
        ("scale: 20", "1: .*write 'out_of'"),
        ("format: 2", "1: This file has format 2"),
    ],
)
def test_a_slip_is_an_error_with_its_line(outcome, text, message):
    with pytest.raises(FileError, match=f"^quiz-adjustments.yaml:{message}"):
        outcome(text)


def test_it_says_what_changed_and_shows_each_student_their_own(marked, run):
    FILE.write_text(FULL, encoding="utf-8")
    said = run("grade", "quiz-record.json", "responses.csv", "--split", "-o", "quiz.html").output
    assert ":2: screening:a (Number of true positives) is not counted for 2 students." in said
    assert ":6: Accepting sensitivity-for-precision for screening:c raises the score of Raj Rao (120)." in said
    assert "Raj Rao (120): 2b gets 3 in place of 2. The score is 7 of 9." in said
    assert "2 graded, 1 excused." in said
    ann, raj = (path.read_text("utf-8") for path in sorted(Path("quiz-feedback").iterdir()))
    for text in ("Late (10%): \N{MINUS SIGN}0.9", "Two days late", "8.1 of 9 points"):
        assert (text in ann, text in raj) == (True, False)
    for text in ("Regraded", "The working is right.", "It was misprinted.", "Partly right"):
        assert (text in ann, text in raj) == (False, True)
    assert FILE.read_text("utf-8") == FULL


def test_an_accepted_answer_lifts_a_markers_points_but_not_a_regrade(course):
    name = course.enter(*(course.row(index, {"1c": "0.6", "1c points": "0.5"}) for index in range(2)))
    FILE.write_text("accept: [{part: 'screening:c', answer: 0.6}]\nstudents: {120: {1c: 1}}")
    assert course.scores(name) == ["10", "9", ""]


def test_a_letter_must_be_one_option_on_all_the_papers(hand_out, write):
    write(
        "pick.yaml",
        "title: Pick\nquestion: Which?\nparts:\n- {ask: Even, choices: [{text: Two, correct: true}, One, Five]}",
    )
    write("set.yaml", "problems: [pick.yaml, essay.yaml]")
    course = hand_out("--versions", 12)
    letters = [
        next(one.letter for one in each.problems[0].parts[0].choices if one.text == "Five")
        for each in course.record.papers
    ]
    name = course.enter(
        *({"code": code, "1a": letter, "2 points": "0"} for code, letter in zip(course.codes, letters, strict=True))
    )
    FILE.write_text("accept: [{part: pick, answer: B}]")
    assert "B is not the same option" in course.grade(name)[0].stderr
    FILE.write_text("accept: [{part: pick, answer: Five}]")
    assert course.scores(name, "--as-entered", "all") == ["1"] * 12
    FILE.write_text(f"accept: [{{part: pick, answer: {letters[1]}, papers: {course.codes[1]}}}]")
    assert course.scores(name, "--as-entered", "all") == ["0", "1"] + ["0"] * 10


def test_the_starter_changes_nothing_and_all_its_examples_work(marked):
    assert marked.scores("responses.csv") == marked.scores("responses.csv") == ["10", "6", ""]
    examples = re.compile(r"^# (?=\w+:|  )", re.MULTILINE)
    for block in FILE.read_text().split("\n\n")[1:]:
        FILE.write_text(examples.sub("", block))
        result, _ = marked.grade("responses.csv")
        assert (result.exit_code, "Note: quiz-adjustments.yaml" in result.stderr) == (0, True), result.output


@pytest.mark.parametrize(
    "typed",
    [
        None,
        "# Mine\nvoid: ['essay:a']  # asked by Zoë\nbonus: 0",
        "void:\n- part: essay:a   # why\n  why: |\n    Two\n\n    lines\n# after\nbonus: 0\n",
        "---\n  bonus: 0\n  void: essay:a\n",
        "credit: [essay]\r\nvoid:\r\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_option_is_remembered_and_nothing_typed_is_lost(marked, typed, encoding):
    if typed:
        FILE.write_bytes(typed.encode(encoding))
    first = marked.grade("responses.csv", "--void", "screening:c", "--void", "essay:a")[1]
    kept = FILE.read_bytes()
    assert marked.grade("responses.csv")[1] == marked.grade("responses.csv", "--void", "screening:c")[1] == first
    assert (first[0]["out_of"], FILE.read_bytes()) == ("7", kept)
    assert all(line in kept.decode() for line in (typed or "").splitlines())


def test_a_later_option_overrules_an_earlier_one(marked):
    marked.grade("responses.csv", "--void", "screening")
    marked.grade("responses.csv", "--credit", "screening:c")
    assert yaml.safe_load(FILE.read_text()) == {"format": 1, "void": ["screening:a,b,d"], "credit": ["screening:c"]}
    assert marked.scores("responses.csv") == ["7", "5", ""]


def test_a_file_that_cannot_be_added_to_is_left_alone(marked):
    FILE.write_text("{bonus: 1}")
    result, rows = marked.grade("responses.csv", "--void", "essay")
    assert ("Type essay in it" in result.stderr, rows, FILE.read_text()) == (True, [], "{bonus: 1}")


def test_an_extended_record_keeps_its_originals_decisions(marked, run, write):
    marked.grade("responses.csv", "--void", "essay")
    write("roster.csv", "name,id\nAnn Lee,007\nRaj Rao,120\nZoë Kim,121\nMei Wu,122")
    run("worksheet", "set.yaml", "--roster", "roster.csv", "--extend", "quiz-record.json", "-o", "late.md")
    run("worksheet", "set.yaml", "--roster", "roster.csv", "-o", "other.md")
    write("other-adjustments.yaml", "bonus: 1")
    ann = quizgen.grade(quizgen.read_record("late-record.json"), "responses.csv").results[0]
    assert (ann.score, ann.out_of) == (5, 5)


def test_a_damaged_file_is_applied_or_refused_but_never_crashes(marked):
    chance, record = random.Random(15), quizgen.read_record("quiz-record.json")
    pieces = [
        *"[]{}:,-#%&*'\"\n \t0",
        "1e999",
        "-1",
        "1/0",
        "²",
        "\n  ",
        "<<: ",
        "null",
        "1a",
        "papers: ",
        "answer: ",
        "9" * 5000,
    ]
    words, applied = re.findall(r"\w+|\W", FULL), 0
    for _ in range(400):
        changed = list(words)
        for _ in range(chance.randint(1, 3)):
            changed[chance.randrange(len(changed))] = chance.choice([chance.choice(pieces), chance.choice(words), ""])
        FILE.write_text("".join(changed), encoding="utf-8")
        try:
            results = quizgen.grade(record, "responses.csv").results
        except FileError as error:
            place = error.place
        else:
            applied += 1
            place = None
            assert all(0 <= (each.score or 0) <= each.out_of for each in results)
        assert place is None or (place.file == FILE.name and place.line)
    assert applied > 10


def test_a_folder_of_problems_may_hold_adjustments(marked):
    marked.grade("responses.csv", "--void", "essay")
    assert [each.id for each in quizgen.load_bank(".").problems] == ["essay", "screening"]


def test_feedback_has_the_courses_words_and_only_the_steps_that_were_missed(hand_out, write, run):
    write(
        "set.yaml",
        "terms: {precision: yield}\ndecimal: comma\nlabels: {late: Zu spät}\nproblems: [screening.yaml, essay.yaml]",
    )
    course = hand_out("--roster", "roster.csv")
    FILE.write_text("students: {7: {late: 5%}}")
    run("grade", "quiz-record.json", course.enter(course.row(0, {"1c": "0,6", "2a": "7,4074"})), "-o", "quiz.html")
    sheet = Path("quiz-feedback.html").read_text("utf-8")
    assert all(text in sheet for text in ("Zu spät (5%): \N{MINUS SIGN}0,4", "7,6 of 10 points", "the yield"))
    solution = sheet.partition("Solution")[2].partition("<h2>")[0]
    assert ("<strong>(c)" in solution, "<strong>(d)" in solution) == (True, False)


def test_a_record_that_was_not_read_from_its_file_still_has_its_decisions(marked):
    FILE.write_text("void: [essay]")
    assert quizgen.grade(marked.record.on_paper("a4"), "responses.csv").results[0].out_of == 5


def test_a_versions_letter_stands_for_all_its_named_copies(hand_out):
    course = hand_out("--roster", "roster.csv", "--versions", 2)
    FILE.write_text("void: [{part: essay, papers: [a]}]")
    rows = course.grade(course.enter(*map(course.row, range(3))))[1]
    assert [row["out_of"] for row in rows] == ["5" if each.version == "A" else "10" for each in course.record.papers]
    assert len({row["out_of"] for row in rows}) == 2


def test_naming_the_file_says_that_it_is_found_by_itself(marked, run):
    FILE.write_text(FULL, encoding="utf-8")
    assert "Leave out quiz-adjustments.yaml." in run("grade", "quiz-record.json", "responses.csv", FILE).stderr
