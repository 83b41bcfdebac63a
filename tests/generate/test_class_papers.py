import json
from collections import Counter
from pathlib import Path

import pytest

import quizgen
from quizgen import QuizgenError, Student, load_bank, make_papers
from quizgen.generate.late_papers import extend_record


@pytest.fixture
def problem(write):
    def problem(id, variants=1, difficulty=2, parts=1):
        asked = ", ".join(["{ask: Double, answer: 2 * k}"] * parts)
        body = f"draw:\n  k: between(1, {variants})\nquestion: {id} {{{{ k }}}}\nparts: [{asked}]"
        return write(f"pool/{id}.yaml", f"title: T\ndifficulty: {difficulty}\n{body}")

    return problem


def questions(record):
    return [problem.question for paper in record.papers for problem in paper.problems]


@pytest.mark.parametrize("seed", range(5))
def test_papers_from_a_pool_are_equally_hard_and_repeat_no_problem(problem, write, seed):
    for index in range(12):
        problem(f"p{index}", 50, difficulty=1 + index % 3, parts=1 + index % 2)
    bank = load_bank(write("set.yaml", "problems: [{from: pool, count: 3}, {from: pool, count: 2}, pool/p0.yaml]"))
    papers = make_papers(bank, seed=seed, versions=12).papers
    assert len({tuple((each.difficulty, each.worth) for each in paper.problems) for paper in papers}) == 1
    assert {len({each.id for each in paper.problems}) for paper in papers} == {6}


@pytest.mark.parametrize("seed", range(5))
def test_fixed_problems_in_a_pool_take_turns(problem, write, seed):
    for id in "abc":
        problem(id)
    record = make_papers(load_bank(write("set.yaml", "problems: [pool]")), seed=seed, versions=3)
    assert sorted(questions(record)) == ["a 1", "b 1", "c 1"]


def test_too_few_variants_are_spread_evenly_with_a_notice(problem):
    record = make_papers(load_bank(problem("a", 3)), 1, seed=1, versions=7)
    assert sorted(Counter(questions(record)).values()) == [2, 2, 3]
    assert record.notices == ("a has only 3 variants, so papers share them evenly.",)


@pytest.mark.parametrize("seed", [1, 2])
def test_late_papers_use_the_variants_that_are_left(problem, seed):
    bank = load_bank(problem("a", 6))
    record = make_papers(bank, 1, seed=1, versions=4, choices=True)
    longer = extend_record(record, bank, seed=seed, versions=2)
    assert longer.papers[:4] == record.papers
    assert len(set(questions(longer))) == len({paper.code for paper in longer.papers}) == 6
    assert {paper.problems[0].parts[0].kind for paper in longer.papers} == {"choice"}


def test_extending_one_record_twice_gives_different_papers(problem):
    bank = load_bank(problem("a", 10**12))
    record = make_papers(bank, 1, seed=1)
    assert questions(extend_record(record, bank)) != questions(extend_record(record, bank))


def test_only_students_without_a_paper_are_added(problem):
    bank, ann = load_bank(problem("a", 50)), Student("Ann Lee", "")
    record = make_papers(bank, 1, seed=1, students=[Student("Raj", "007"), ann])
    longer = extend_record(record, bank, students=[ann, Student("Raj Rao", "7"), ann, Student("Raj", "8")])
    assert [paper.student for paper in longer.papers[2:]] == [ann, Student("Raj", "8")]
    with pytest.raises(QuizgenError, match="already has a paper"):
        extend_record(record, bank, students=[ann])


def test_a_late_student_is_drawn_one_paper_whoever_else_is_late(problem):
    bank, (ann, mei, sam) = load_bank(problem("a", 10**12)), (Student(name, name) for name in ("Ann", "Mei", "Sam"))
    record = make_papers(bank, 1, students=[ann])
    first = extend_record(record, bank, students=[ann, mei])
    second = extend_record(record, bank, students=[ann, sam, mei])
    assert (first.papers[1], len(set(questions(second)))) == (second.papers[2], 3)


def test_a_second_extension_goes_on_from_the_first(problem, run, write):
    papers = "worksheet", problem("a", 3), "-n", 1, "--roster", "class.csv"
    for names, output in (("Ann", "quiz.md"), ("Ann\nMei", "late.md"), ("Ann\nSam\nMei", "later.md")):
        write("class.csv", f"name\n{names}")
        result = run(*papers, "-o", output, *(["--extend", "quiz-record.json"] if "Mei" in names else []))
    late, later = (quizgen.read_record(f"{name}-record.json").papers for name in ("late", "later"))
    assert (later[:2], later[2].student.name, "late-record.json has already" in result.stderr) == (late, "Sam", True)
    assert "Mei" not in Path("later.md").read_text()


@pytest.mark.parametrize(
    ("roster", "added"),
    [
        ("name,email\nAnn Lee,al@x.edu\nRaj Rao,rr@x.edu\nMei Wu,mw@x.edu", ["Mei Wu"]),
        ("name,id\nAnn Lee,9001\nRaj Rao,9002\nMei Wu,9003", None),
        ("email\nal@x.edu\nrr@x.edu\nmw@x.edu", None),
        ("id\n9001\n9002\n9003", None),
        ("id\n3", [""]),
    ],
)
def test_a_changed_id_column_gives_nobody_a_second_paper(problem, run, write, roster, added):
    papers = "worksheet", problem("a", 50), "-n", 1, "--roster"
    run(*papers, write("class.csv", "name,id\nAnn Lee,1\nRaj Rao,2"), "-o", "quiz.json")
    result = run(*papers, write("class.csv", roster), "--extend", "quiz.json", "-o", "late.json")
    if added:
        assert [paper.student.name for paper in quizgen.read_record("late.json").papers[2:]] == added
    else:
        assert (result.exit_code, "Use the roster that" in result.stderr) == (1, True)


def test_a_changed_style_is_pointed_out(problem, write):
    problem("a", 9)
    record = make_papers(load_bank(write("quiz.yaml", "problems: [pool]")))
    longer = extend_record(record, load_bank(write("quiz.yaml", "style: {size: 14}\nproblems: [pool]")))
    assert (longer.settings.style.size, "set's style changed" in longer.notices[0]) == (10.5, True)


@pytest.mark.parametrize("entries", ["[pool/b.yaml]", "[{from: pool/a.yaml, points: 9}]", "[pool/a.yaml, pool/b.yaml]"])
def test_late_papers_need_the_same_set(problem, write, entries):
    problem("a", 9), problem("b", 9)
    record = make_papers(load_bank(write("quiz.yaml", "problems: [pool/a.yaml]")), seed=1)
    with pytest.raises(QuizgenError, match=r"the set quiz\.yaml"):
        extend_record(record, load_bank(write("other.yaml", f"problems: {entries}")))


def test_a_make_up_and_its_late_papers_never_use_the_exams_variants(problem):
    bank = load_bank(problem("a", 6))
    exam = make_papers(bank, 1, seed=1, versions=4)
    make_up = extend_record(make_papers(bank, 1, seed=1, avoid=[exam]), bank, versions=5)
    assert set(questions(make_up)) == {f"a {k}" for k in range(1, 7)} - set(questions(exam))
    with pytest.raises(QuizgenError, match="Every variant of a has been used"):
        make_papers(bank, 1, avoid=[exam, make_up])


def test_a_make_up_has_other_numbers_whatever_the_story_or_wording(write):
    text = "title: T\ndraw: {s: story(), k: 'between(1, 6)'}\nparts: [{ask: A, answer: k / 7}]\nquestion: "
    exam = make_papers(load_bank(write("a.yaml", text + "Of {{ s.cases }}, {{ k }}.")), 1, seed=1, versions=3)
    reworded = load_bank(write("a.yaml", text + "There are {{ k }} {{ s.cases }}."))
    make_up = make_papers(reworded, 1, seed=2, versions=30, avoid=[exam])
    seen, new = ({paper.problems[0].drawn["k"] for paper in record.papers} for record in (exam, make_up))
    assert new == set("123456") - seen


@pytest.mark.parametrize("seed", range(5))
def test_a_make_up_is_as_hard_and_passes_over_spent_problems(problem, write, seed):
    for index in range(6):
        problem(f"p{index}", difficulty=1 + index % 3)
    bank = load_bank(write("set.yaml", "problems: [pool]"))
    exam = make_papers(bank, seed="exam")
    (first,), (second,) = exam.papers[0].problems, make_papers(bank, seed=seed, avoid=[exam]).papers[0].problems
    assert (first.difficulty, first.id != second.id) == (second.difficulty, True)


def test_extend_prints_the_late_papers_only(problem, run, write):
    what = problem("a", 50), "-n", 2
    run("worksheet", *what, "--roster", write("class.csv", "name,id\nAnn,1"), "-o", "quiz.md")
    write("class.csv", "name,id\nAnn,1\nRaj,2")
    late = "worksheet", *what, "--roster", "class.csv", "--extend", "quiz-record.json"
    assert run(*late, "-o", "late.md").exit_code == 0
    assert [("Ann" in text, "Raj" in text) for text in map(Path.read_text, Path().glob("late*.md"))] == [(0, 1)] * 2
    old, new = (json.loads(Path(f"{name}-record.json").read_text())["papers"] for name in ("quiz", "late"))
    assert (new[:1], len(new)) == (old, 2)
    assert run(*late, "-o", "quiz.md", "--force").exit_code == 1
    assert len(quizgen.read_record("quiz-record.json").papers) == 1


@pytest.mark.parametrize(
    ("words", "warned"),
    [
        (["--versions", 2, "--seed", "412"], True),
        (["--versions", 2, "--seed", "correct-horse-battery"], False),
        (["--versions", 2], False),
        (["--seed", "412"], False),
    ],
)
def test_a_short_seed_on_class_papers_gets_a_warning(problem, run, words, warned):
    assert ("seed is short" in run("worksheet", problem("a", 9), "-n", 1, *words, "-o", "q.json").stderr) == warned
