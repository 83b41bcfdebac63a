import json
import re
from pathlib import Path

import pytest

import quizgen


def test_a_mistake_is_explained_with_this_problems_numbers(drill, screening):
    words = drill(screening, ["36", "114", "0.6"], 1).words
    assert re.search(r"Incorrect\. That is the sensitivity: 36 of the 60 .* over the 150 ", words)
    assert "Answer: 0.2400" in words
    assert "Score: 2/3" in words
    assert "Giving the sensitivity for the precision (1c)" in words
    assert "quizgen drill screening.yaml -n 2" in words


def test_follow_through_is_shown_as_such(drill, screening):
    words = drill(screening, ["36", "120", "0.2308"], 1).words
    assert "Follow-through. This follows from your earlier answers" in words
    assert "it is 0.2400" in words
    assert "Score: 2/3 Follow-through: 1 part" in words


def test_the_first_of_two_tries_is_scored(drill, screening, exported):
    words = drill(screening, ["36", "114", "0.6", "0.24", ""], 1, interactive=True).words
    assert "Try once more. > 0.24 Correct." in words
    assert "Score: 2/3" in words
    answer = exported()["attempts"][0]["answers"][2]
    assert (answer["typed"], answer["second_try"], answer["points"]) == ("0.6", "0.24", 0)


def test_the_key_is_kept_back_until_the_second_try_fails(drill, screening):
    first, second = drill(screening, ["36", "114", "0.5", "0.7"], 1, interactive=True).words.split("> 0.7")
    assert "0.2400" not in first
    assert "Answer: 0.2400" in second
    assert "Try once more" not in second


@pytest.mark.parametrize(("lines", "score"), [(["24", "y"], 3), (["24", "24%"], 3), (["24", "24"], 2)])
def test_a_slip_of_form_is_asked_about_once(drill, screening, lines, score):
    words = drill(screening, ["36", "114", *lines], 1, interactive=True).words
    assert words.count("Did you mean 24%?") == 1
    assert f"Score: {score}/3" in words


def test_hints_go_from_the_group_to_the_formula_to_the_numbers(drill, screening):
    held = drill(screening, ["36", "114", "hint", "?", "HINT", "hint", "6/25"], 1)
    group, formula, numbers = re.split(r"Hint \d of 3\.", held.words.partition("no more hints")[0])[1:]
    assert "predicted positives" in group and "TP" not in group
    assert "TP / (TP + FP)" in formula and "36" not in formula
    assert "36 / (36 + 114)" in numbers and "0.24" not in numbers
    assert "Score: 3/3 Right with a hint: 1 part" in held.words
    assert held.works[0].rating == "hard"


@pytest.mark.parametrize(
    ("lines", "score", "shown"),
    [
        (["skip", "114", "0.24"], "2/3", "Answer: 36"),
        (["36", "solution"], "1/3", "Solution Method."),
        (["36", "next"], "1/1", "Finished 0 of 1"),
        (["36", "quit", "114"], "1/1", "Finished 0 of 1"),
        (["36", "help", "114", "0.24"], "3/3", "skip: give up this part"),
        (["36", "back", "114", "0.24"], "3/3", "back is not on offer"),
        (["36", "question", "114", "0.24"], "3/3", "> question Of 1200 people"),
    ],
)
def test_commands(drill, screening, lines, score, shown):
    words = drill(screening, lines, 1).words
    assert f"Score: {score} " in words
    assert shown in words


def test_an_option_wins_over_a_command_of_the_same_name(drill, write):
    choices = "[{text: Skip, correct: true}, Quit, Stay]"
    file = write("verbs.yaml", f"title: T\nquestion: Q\nparts:\n  - {{ask: What now, choices: {choices}}}")
    assert "Score: 1/1" in drill(file, ["skip"], 1).words
    assert "Score: 0/1" in drill(file, ["quit"], 1).words
    assert "Score: 0/0" in drill(file, ["/quit", "skip"], 1).words


def test_two_options_leave_no_second_try(drill, write):
    file = write("two.yaml", "title: T\nquestion: Q\nparts:\n  - {ask: Which, answer: '\"Up\"', choices: [Up, Down]}")
    words = drill(file, ["down"], 1, interactive=True).words
    assert "Incorrect. Answer:" in words


def test_writing_comes_before_the_model_answer_and_is_counted_apart(drill, essay, stored):
    lines = ["75", "It flags 150.", "Few are ill.", "", "7", "what", "1, 3 and 4", ""]
    words = drill(essay, lines, 1, interactive=True).words
    assert words.index("Few are ill.") < words.index("Most flags are false alarms.") < words.index("4. Admits")
    assert "Score: 1/1 Self-marked: 3/4" in words
    assert stored()[1] == ("b", "It flags 150.\nFew are ill.", "self-marked")


def test_a_piped_written_answer_is_one_line_and_unmarked(run, essay):
    output = run("drill", essay, "-n", 2, input="75\n\nSome words.\n74\nMore words.\n").stdout
    assert "\nScore: 1/2\nWritten but not marked: 2 parts\n" in output


def test_piped_input_gets_no_second_try_or_query_and_unreadable_lines_cost_nothing(run, screening, stored):
    result = run("drill", screening, "-n", 3, input=b"\xef\xbb\xbf36\r\n\r\nabc\n1_0\n\xff\xfe\n114\r24\n35")
    assert result.exit_code == 0
    assert "\nScore: 2/4\n" in result.stdout
    assert "Did you mean" not in result.stdout
    assert "Leaving the % off a percentage (1c)" in result.stdout
    assert [status for _, _, status in stored()] == ["right", "right", "wrong", "wrong"]


def test_a_faulty_problem_ends_the_drill_after_the_score_so_far(run, write, screening):
    faulty = write("faulty.yaml", "title: T\ndifficulty: 3\nquestion: Q\nparts: [{ask: X, answer: nothing}]")
    result = run("drill", screening, faulty, input="36\n114\n0.24\n")
    assert (result.exit_code, "\nScore: 3/3\n" in result.stdout) == (1, True)
    assert "faulty.yaml:4" in result.stderr


def test_no_input_at_all(run, stored):
    result = run("drill", input="")
    assert (result.exit_code, stored()) == (0, [])
    assert "\nScore: 0/0\n" in result.stdout


def test_typed_text_cannot_drive_the_terminal(run, essay):
    output = run("drill", essay, "-n", 1, "--exam", input="75\n\x1b]0;title\x07 **x** $y$\n").stdout
    assert "\x1b" not in output and "\x07" not in output
    assert "**x** $y$" in output.rpartition("You answered:")[2]


@pytest.mark.parametrize("options", [["-n", "6"], ["undefined-metrics", "-n", "4", "--choices"], ["quiz.yaml"]])
@pytest.mark.parametrize("mode", [[], ["--exam"]])
def test_a_seed_gives_the_worksheets_problems(run, write, exported, options, mode):
    write(
        "quiz.yaml", "problems:\n  - {from: thresholds, count: 2, points: 5}\n  - {from: empty-sample, choices: true}"
    )
    run("worksheet", *options, "--seed", "spring", "-o", "paper.json")
    problems = json.loads(Path("paper.json").read_text(encoding="utf-8"))["papers"][0]["problems"]
    parts = [part for problem in problems for part in problem["parts"]]
    keys = "".join(" ".join(part["answer"].split()) + "\n" for part in parts)
    points = round(sum(part["points"] for part in parts if part["kind"] != "written"), 2)
    assert f"\nScore: {points:g}/{points:g}\n" in run("drill", *options, *mode, "--seed", "spring", input=keys).stdout
    assert [each["variant"] for each in exported()["attempts"]] == [problem["variant"] for problem in problems]


def test_a_set_is_served_as_listed_or_as_a_pool(drill, write, perfect):
    quiz = write("quiz.yaml", "title: Week 3\nproblems:\n  - {from: tie-at-threshold, choices: true}\n  - empty-sample")
    listed = drill(quiz, perfect)
    assert [pick.id for pick in listed.picks] == ["tie-at-threshold", "empty-sample"]
    assert "Week 3" in listed.words
    problems = [work.problem for work in drill(quiz, perfect, 4).works]
    assert {(each.id, each.parts[0].kind) for each in problems} == {
        ("tie-at-threshold", "choice"),
        ("empty-sample", "number"),
    }


def test_the_title_comes_only_after_the_answers(drill, screening):
    words = drill(screening, ["36", "114", "0.24"], 1).words
    assert words.index("Screening: 3/3") > words.index("> 0.24")


def test_practice_against_the_clock_ends_between_problems(drill, sums, clock):
    def slow(problem, part):
        clock.pass_(seconds=25)
        return part.answer

    held = drill(sums(1, 1), slow, minutes=5)
    assert "Time is up." in held.words
    assert "Score: 12/12" in held.words


@pytest.mark.parametrize("width", [40, 79])
def test_every_built_in_problem_reads_as_plain_text_that_fits(drill, width):
    count = len(quizgen.load_bank().problems)
    asked = set()

    def lost(problem, part):
        first = (problem.variant, part.label) not in asked
        asked.add((problem.variant, part.label))
        return "hint" if first else "solution" if part is problem.parts[-1] else "skip"

    text = drill([], lost, count, seed=str(width), width=width).text
    assert not re.findall(r".*(?:\\[a-zA-Z({]|\*\*\w|\$\$|\|\s*:?--+:?\s*\||[\x00-\x09\x0b-\x1f]).*", text)
    # A program's printout and the suggested command are not wrapped.
    prose = [line for line in text.splitlines() if width == 79 or not line.startswith("  ")]
    assert [line for line in prose if len(line) > width and "quizgen drill" not in line] == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--minutes", "0"], "more than 0 minutes"),
        (["--minutes", "nan"], "more than 0 minutes"),
        (["--until", "03/04/2099"], "year-month-day"),
        (["--until", "2099-02-30"], "year-month-day"),
        (["--until", "2001-01-01"], "has passed"),
        (["treshholds"], "Did you mean 'thresholds'"),
    ],
)
def test_bad_options(run, options, message):
    result = run("drill", *options, input="")
    assert result.exit_code != 0
    assert message in result.stderr
    assert result.stdout == ""
