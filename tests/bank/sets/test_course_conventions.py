"""What a course says once: defaults, terms, rates, the decimal mark, the field, data and labels."""

import re
from fractions import Fraction

import pytest

import quizgen
from quizgen.errors import FileError

EVERYTHING = "problems: [{from: classification, weight: 1}]\n"
KNOWN = "problems: [{from: rates-from-counts, given: {m: 'matrix(tp=45, fp=30, fn=15, tn=210)'}}]\n"
FROM_A_FILE = """\
title: Mean amount
data: {rows: {file: own.csv, numbers: [amount]}}
draw: {sample: rows_from(rows)}
question: Find the mean of {{ sample[0].amount }} and {{ sample[1].amount }}.
parts:
  - ask: Mean
    answer: (sample[0].amount + sample[1].amount) / 2
"""


@pytest.fixture
def paper(write):
    def paper(text, seed=1):
        bank = quizgen.load_bank(write("set.yaml", text))
        return quizgen.make_papers(bank, len(bank.problems) if bank.track else None, seed=seed).papers[0].problems

    return paper


def prose_of(problem):
    texts = [problem.title, problem.question, problem.solution, problem.takeaway]
    for part in problem.parts:
        texts += [part.prompt, part.reason, part.working, *part.hints, *part.checklist]
        texts += [text for each in part.choices for text in (each.text, each.say)]
        texts += [text for each in part.mistakes for text in (each.name, each.say)]
    texts += [text for figure in problem.figures for text in (figure.alt, figure.x.label, figure.y.label)]
    texts += [cell for grid in problem.grids for row in grid.rows for cell in row]
    return re.sub(r"(?s)```.*?```|`.*?`", "", "\n".join(texts))


def keys_of(problems):
    return [(each.variant, [(part.exact, part.value, part.follows) for part in each.parts]) for each in problems]


def test_a_set_wins_over_its_defaults_and_paths_start_at_their_own_file(write):
    write("course/paper.yaml", "paper: a4\n")
    write(
        "course/course.yaml",
        "defaults: paper.yaml\ncourse: BIO 1\nshuffle: true\nstyle: {size: 12, margin: 3}\n"
        "terms: {sensitivity: recall, precision: PPV}\n",
    )
    text = "defaults: ../course.yaml\nshuffle: false\nstyle: {size: 9}\nterms: {ppv: precision}\n" + KNOWN
    bank = quizgen.load_bank(write("course/week1/quiz.yaml", text))
    settings = bank.settings
    assert (settings.course, settings.paper, settings.style.size, settings.style.margin) == ("BIO 1", "a4", 9, 3)
    assert not bank.shuffle
    assert bank.conventions.reword("sensitivity and precision") == "recall and precision"
    assert [path.name for path in bank.files[:3]] == ["quiz.yaml", "course.yaml", "paper.yaml"]


@pytest.mark.parametrize(
    ("defaults", "line", "message"),
    [
        ("course: A\nproblems: [thresholds]", 2, "but 'problems'"),
        ("course: A\nrate: percent", 2, "Did you mean 'rates'"),
        ("course: A\nfield: medicine", 2, "The fields are: finance, health, industry, insurance, technology."),
        ("terms:\n  sensitivty: recall", 2, "Did you mean 'sensitivity'"),
        ("terms:\n  sensitivity: precision", 2, "already means precision"),
        ("terms:\n  sensitivity: hit\n  specificity: hit", 3, "already means sensitivity"),
        ("terms:\n  sensitivity: $x$", 2, "plain words"),
        ("labels:\n  qestion: Aufgabe", 2, "Did you mean 'question'"),
        ("labels:\n  name: '{} Name'", 2, "as many {}"),
        ("defaults: course.yaml", 1, "lead back"),
        ("defaults: none.yaml", 1, "no file of defaults"),
        ("- a list", 1, "keys of a set"),
    ],
)
def test_a_fault_in_the_defaults_is_reported_there(write, defaults, line, message):
    write("course.yaml", defaults)
    with pytest.raises(FileError, match=re.escape(message)) as caught:
        quizgen.load_bank(write("quiz.yaml", "defaults: course.yaml\n" + KNOWN))
    assert f"course.yaml:{line}" in str(caught.value)


def test_defaults_may_be_all_comments(write, paper):
    write("course.yaml", "# rates: percent\n")
    assert paper("defaults: course.yaml\n" + KNOWN) == paper(KNOWN)


def test_defaults_may_sit_among_problems(write):
    write("own/course.yaml", "course: A\nrates: percent\n")
    write("own/sum.yaml", "title: Sum\nquestion: Add.\nparts: [{ask: Sum, answer: 1 + 1}]")
    assert [problem.id for problem in quizgen.load_bank("own").problems] == ["sum"]


@pytest.mark.parametrize(
    ("terms", "gone"),
    [
        ("{sensitivity: recall, cutoff: threshold}", r"sensitivit|cutoff"),
        ("{recall: sensitivity, ppv: positive predictive value}", r"(?<!average )precision(?!-recall)|(?<!-)recall"),
    ],
)
def test_the_whole_bank_takes_the_courses_terms_and_keeps_its_keys(paper, terms, gone):
    problems = paper(f"terms: {terms}\n" + EVERYTHING)
    assert keys_of(problems) == keys_of(paper(EVERYTHING))
    assert [each.id for each in problems if re.search(gone, prose_of(each), re.IGNORECASE)] == []
    doubled = r"(recall|sensitivity|predictive value)(?: \(|, or | is (?:the|another name for) )\1"
    assert [each.id for each in problems if re.search(doubled, prose_of(each), re.IGNORECASE)] == []


def test_the_standard_formula_sheet_takes_the_terms(write):
    bank = quizgen.load_bank(write("set.yaml", "terms: {sensitivity: recall}\nformula_sheet: true\n" + KNOWN))
    assert "| Recall |" in bank.settings.formulas
    assert "sensitivity" not in bank.settings.formulas.lower()


def test_a_course_heads_the_matrix(paper):
    terms = "terms: {actual positive: Disease present, predicted_positive: Test positive, total: All}\n"
    (problem,) = paper(terms + "layout: actual-rows\n" + KNOWN)
    assert "| Disease present | 45 | 15 |" in problem.question
    assert re.search(r"\| Test positive \| Predicted: [^|]+ \| All \|", problem.solution)


def test_a_metric_is_called_what_the_problem_calls_it_and_still_follows_through(write):
    text = (
        "title: T\ndraw: {m: 'matrix(tp=45, fp=30, fn=15, tn=210)'}\nquestion: '{{ m | table }}'\n"
        "parts: [m.recall, m.ppv, {ask: Miss rate, answer: 1 - m.sensitivity}]"
    )
    (problem,) = quizgen.make_papers(quizgen.load_bank(write("own.yaml", text)), 1, seed=1).papers[0].problems
    assert [part.prompt for part in problem.parts[:2]] == ["Recall", "Positive predictive value"]
    assert (problem.parts[0].metric, problem.parts[0].answer) == ("sensitivity", "0.7500")
    assert "sensitivity" not in problem.parts[0].working + "".join(problem.parts[0].hints)
    assert quizgen.mark(problem, "c", {"a": "0.6", "c": "0.4"}).status == "follow-through"


def test_rates_in_percent_with_a_decimal_comma_are_keyed_and_marked_alike(paper):
    (problem,) = paper("rates: percent\ndecimal: comma\nplaces: 5\n" + KNOWN)
    part = next(part for part in problem.parts if part.metric == "npv")
    assert (part.exact, part.printed(part.answer)) == ("14/15", "93,333%")
    assert r"93{,}333\%" in part.working
    for typed in ("93,333", "93,333 %", "93.333%", "14/15"):
        assert quizgen.mark(problem, part.label, {part.label: typed}).status == "right"
    assert quizgen.mark(problem, part.label, {part.label: "87,500"}).status == "wrong"


def test_only_rates_become_percentages(paper):
    problems = {each.id: each for each in paper("rates: percent\n" + EVERYTHING)}
    in_percent = {
        id: "".join(part.label for part in each.parts if part.unit == "percent") for id, each in problems.items()
    }
    expected = {"pre-test-to-post-test": "d", "f1-score": "ab", "brier-score": "", "cutoff-for-a-target": "b"}
    assert {id: in_percent[id] for id in expected} == expected
    assert keys_of(problems.values()) == keys_of(paper(EVERYTHING))


def test_no_decimal_point_is_left_in_the_bank(paper):
    assert [each.id for each in paper("decimal: comma\n" + EVERYTHING) if re.search(r"\d\.\d", prose_of(each))] == []


def test_a_field_overrules_the_problems_own(paper):
    stories = {each.drawn.get("s") for each in paper("field: Health\n" + EVERYTHING)}
    assert {"readmission", "sepsis-alerts"} <= stories
    assert not stories & {"claim-fraud", "policy-lapse", "weld-inspection", "tax-audit", "smoker-checks"}


def test_labels_pages_and_the_answer_sheet_reach_the_record(write):
    text = "labels: {question: Aufgabe, points: Punkte, in unit: 'in {}'}\npages: 2\nanswer_sheet: yes\n" + KNOWN
    settings = quizgen.load_bank(write("set.yaml", text)).settings
    assert (settings.labels.question, settings.labels.points) == ("Aufgabe", "{} Punkte")
    assert (settings.pages, settings.answer_sheet) == (2, True)


@pytest.mark.parametrize("data", ["ours.csv", "{rows: {file: ours.csv}}"])
def test_a_set_replaces_a_problems_data_file(write, paper, data):
    write("bank/mean.yaml", FROM_A_FILE)
    write("bank/own.csv", "amount\n1\n2\n")
    write("ours.csv", "amount\n10\n25\n")
    (problem,) = paper(f"data: {data}\nproblems: [bank/mean.yaml]")
    assert Fraction(problem.parts[0].exact) == Fraction(35, 2)


def test_a_built_in_problem_can_be_given_a_sets_data(write, paper):
    write("scores.csv", "y,p\n1,0.9\n1,0.6\n1,0.3\n0,0.6\n0,0.4\n0,0.1\n")
    data = "data: {ours: {file: scores.csv, label: y, score: p}}\n"
    (problem,) = paper(data + "problems: [{from: auc-by-pairs, given: {cases: cases_from(ours)}}]")
    assert Fraction(problem.parts[1].exact) == Fraction(13, 18)


def test_cases_from_a_sets_data_are_drawn_until_they_are_as_the_problem_expects(write):
    """Only 0.5 is in both classes, and the problem expects one tie."""
    write("scores.csv", "y,p\n1,0.9\n1,0.8\n1,0.7\n1,0.5\n1,0.35\n0,0.6\n0,0.5\n0,0.4\n0,0.3\n0,0.2\n0,0.1\n")
    data = "data: {ours: {file: scores.csv, label: y, score: p}}\n"
    entry = "{from: auc-by-pairs, given: {cases: 'cases_from(ours, positives=3, negatives=4, places=2)'}}"
    record = quizgen.make_papers(quizgen.load_bank(write("set.yaml", f"{data}problems: [{entry}]")), versions=6, seed=1)
    for (problem,) in (each.problems for each in record.papers):
        assert (problem.question.count("0.50"), problem.parts[0].answer) == (2, "12")


def test_the_words_for_a_percentage_are_a_label(write):
    bank = quizgen.load_bank(write("set.yaml", "rates: percent\nlabels: {in_percent: in Prozent}\n" + KNOWN))
    assert b"in Prozent, 2 decimals" in quizgen.render_papers(quizgen.make_papers(bank, seed=1), "md").papers


def test_a_data_file_that_nothing_draws_from_is_an_error(write, paper):
    write("ours.csv", "amount\n10\n")
    with pytest.raises(FileError, match="No problem here draws from"):
        paper("data: ours.csv\n" + KNOWN)


def test_a_sets_matrices_have_one_layout_whatever_its_pools_give(write):
    bank = quizgen.load_bank(
        write("set.yaml", "problems: [{from: [confusion-matrix, reporting], count: 6, points: 2}]")
    )
    questions = [
        problem.question for each in quizgen.make_papers(bank, versions=6, seed=1).papers for problem in each.problems
    ]
    assert set(re.findall(r"^\| (Actual|Predicted):", "\n".join(questions), re.MULTILINE)) == {"Actual"}


def test_with_no_set_all_versions_have_one_layout_and_seeds_give_both():
    bank = quizgen.load_bank("rates-from-counts", "error-rates", "zero-or-undefined")
    seen = set()
    for seed in range(8):
        papers = quizgen.make_papers(bank, 3, versions=6, seed=seed).papers
        (layout,) = {problem.drawn["layout"] for each in papers for problem in each.problems}
        seen.add(layout)
    assert seen == {"actual-rows", "predicted-rows"}
